package host

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/sim"
)

// bothEnds returns a host's catalog, and the copy that a guest gets.
func bothEnds(t *testing.T) (host, guest *army.Catalog) {
	host = &army.Catalog{}
	for _, name := range []string{"whac.json", "clicknfeat.json"} {
		require.NoError(t, host.AddFile("../../internal/army/testdata/"+name))
	}
	guest, err := army.Unpack(host.Pack())
	require.NoError(t, err)
	return host, guest
}

func exactly(l *army.List) table.List {
	return table.List{Text: l.TOML(), ListTerms: table.ListTerms{Exact: true}}
}

// randomList returns a line for each entry. Some have cards, some only bases, some are
// misspelt and some unknown.
func randomList(dice *rand.Rand) []string {
	pick := func(lines ...string) string { return lines[dice.IntN(len(lines))] }
	lines := []string{pick("[Voss 1] Marshal Edda Voss [+28]", "[Voss 1] Edda, Who Holds [+28]", "[Ruhl 2] Ruhl, Master of Smiths [+27]", "Nobody Known [+25]")}
	for range dice.IntN(4) {
		lines = append(lines, " - "+pick("Anvil [14]", "Anvill [14]", "Falconet [8]", "Citadel [36]", "Page [3]", "Crusher [12]"))
	}
	for range 1 + dice.IntN(5) {
		lines = append(lines, strings.Split(pick(
			"Shield Wardens (max) [12]\n - Warden Officer & Standard [4]\n - Warden Pavisier (2) [4]", "Shield Wardens (min) [8]",
			"Cadet Ines Pell [4]\n - Falconet [8]", "Old Marta & Tusk [9]", "The Three Ravens [5]", "Slag Riders (max) [20]",
			"Siege Tower [0(17)]", "Outrider [8]", "Stranger [4]", "Odd Fellows (min) [7]"), "\n")...)
	}
	return lines
}

// trimOnce makes the same change to a list on the screen and to the lines of its paste.
func trimOnce(dice *rand.Rand, l *army.List, lines []string) []string {
	at := 1 + dice.IntN(len(lines)-1)
	e := l.Entries[at]
	if lines[at] == "Shield Wardens (max) [12]" && dice.IntN(2) == 0 {
		e.Resize(6)
		lines[at] = "Shield Wardens (min) [8]"
		return lines
	}
	end := at + 1
	for end < len(lines) && l.Entries[end].Under == e {
		end++
	}
	for _, gone := range slices.Backward(slices.Clone(l.Entries[at:end])) {
		l.Remove(gone)
	}
	return slices.Delete(lines, at, end)
}

func TestAListTrimmedInTheLobbyGivesTheModelsOfThatListPastedDirectly(t *testing.T) {
	const anyPoints = 999
	hosts, guests := bothEnds(t)
	paste := func(lines []string) string { return "Foundry Army\n" + strings.Join(lines, "\n") }
	dice := rand.New(rand.NewPCG(16, 1))
	for range 200 {
		lines := randomList(dice)
		whole := paste(lines)
		lists, err := army.Read(whole, guests)
		require.NoError(t, err)
		onScreen := lists[0]
		require.Len(t, onScreen.Entries, len(lines))
		for trims := dice.IntN(5); trims > 0 && len(lines) > 1; trims-- {
			lines = trimOnce(dice, onScreen, lines)
			if dice.IntN(3) == 0 { // The player sends it, and opens it again.
				onScreen, err = army.ReadExact(onScreen.TOML())
				require.NoError(t, err)
				onScreen.UseCatalog(guests)
			}
		}
		trimmed, err := muster(exactly(onScreen), 0, hosts, anyPoints)
		require.NoError(t, err)
		pasted, err := muster(table.List{Text: paste(lines)}, 0, hosts, anyPoints)
		require.NoError(t, err)
		story := fmt.Sprintf("%s\n\ntrimmed to\n\n%s", whole, paste(lines))
		require.Equal(t, pasted.Army, trimmed.Army, story)
		require.Equal(t, onScreen.Army(), trimmed.Army, story)
		require.Equal(t, pasted.Summary, trimmed.Summary, story)
		require.NotContains(t, trimmed.Remarks, "Not as on", story)
	}
}

func TestTheHostFieldsAnEditedListAsItIsAndSaysWhatDiffers(t *testing.T) {
	hosts, guests := bothEnds(t)
	lists, err := army.Read("Foundry Army\nMarshal Edda Voss [+28]\n - Anvil [14]\nPage [3]\nShield Wardens (max) [12]", guests)
	require.NoError(t, err)
	l := lists[0]
	l.Entries[1].SetBase(0, 80*geometry.Millimetre)
	l.Entries[2].SetBase(0, 40*geometry.Millimetre)
	l.Entries[3].Resize(3)
	l.Add(army.NewEntry("Falconet", sim.Solo, 1), nil)

	m, err := muster(exactly(l), 0, hosts, 25)
	require.NoError(t, err)
	assert.Equal(t, l.Army(), m.Army)
	assert.Equal(t, "Stand-ins, with guessed stats: Falconet.\nNot as on the host's cards: Anvil.", m.Remarks)
}

func TestAListOverTheLimitIsTakenOnlyIfItSaysSo(t *testing.T) {
	list := table.List{Text: "[[model]]\nname = 'Dear'\npoints = 30"}
	_, err := muster(list, 0, nil, 25)
	require.ErrorContains(t, err, "5 over the limit")
	list.Over = true
	list.Exact = true
	m, err := muster(list, 0, nil, 25)
	require.NoError(t, err)
	assert.True(t, m.Over)
	assert.Contains(t, m.Remarks, "5 points over the limit")
	assert.NotContains(t, m.Remarks, "line ")
}
