package army

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

// bases gives an entry's members as "count×base/boxes", and then what is guessed.
func bases(e *Entry) string {
	var parts []string
	for _, m := range e.Members {
		parts = append(parts, fmt.Sprintf("%d×%d/%d", m.Count, m.Profile.Base/geometry.Millimetre, m.Profile.Boxes))
	}
	if e.StandIn() {
		parts = append(parts, "stand-in")
	}
	return strings.Join(append(parts, card.Names(e.Guessed())...), " ")
}

func entryOf(t *testing.T, line string, c *Catalog) *Entry {
	return read(t, "Foundry Army\n"+line, c)[0].Entries[0]
}

func TestStatsComeFromWHACAndBasesAndBoxesFromClickNFeat(t *testing.T) {
	for _, c := range []*Catalog{catalogOf(t, "whac.json", "clicknfeat.json"), catalogOf(t, "clicknfeat.json", "whac.json")} {
		for line, want := range map[string]string{
			"Marshal Edda Voss [+28]":       "1×40/19 1×50/8",
			"Shield Wardens (max) [12]":     "1×40/1 9×40/1",
			"Warden Officer & Standard [4]": "1×40/8 1×30/1",
			"Page [3]":                      "1×30/1 base",
		} {
			assert.Equal(t, want, bases(entryOf(t, line, c)), line)
		}
		falconet := cardOf(t, c, "Falconet")
		assert.Equal(t, []string{"xxFFxx", "x....x", "......", "LLMCRR", "xMMCCx"}, falconet.Grid.Rows())
		assert.EqualValues(t, 15, falconet.Stats[sim.ARM])
	}
}

func TestAModelThatOnlyClickNFeatHasIsAStandInOnTheRightBase(t *testing.T) {
	c := catalogOf(t, "whac.json", "clicknfeat.json")
	for line, want := range map[string]string{
		"[Ruhl 2] Ruhl, Master of Smiths [+27]": "1×120/30 stand-in",
		"Slag Riders (max) [20]":                "5×50/5 stand-in",
		"Bombard Crew [4]":                      "1×50/1 1×30/1 stand-in size",
		"Outrider [8]":                          "1×50/10 stand-in",
		"Siege Tower [0(17)]":                   "1×120/38 stand-in",
		"Warden Pavisier (2) [4]":               "2×30/1 stand-in",
		"Stoat [4]":                             "1×30/9 stand-in",
	} {
		l := read(t, "Foundry Army\n"+line, c)[0]
		assert.Equal(t, want, bases(l.Entries[0]), line)
		assert.NotContains(t, strings.Join(l.Warnings(), " "), "in the catalog", "it has no costs to differ from")
	}
	fieldEveryCard(t, c)
}

func TestACorrectionWinsOverBothCatalogs(t *testing.T) {
	c := &Catalog{}
	require.NoError(t, c.Add("own", []byte("[[card]]\nname = 'Falconet'\nbase = 80\n[[card]]\nname = 'Page'\nbase = 30\n"+
		"[[card]]\nname = 'Outrider'\npoints = 8\nspd = 8\ndef = 13\narm = 17")))
	for _, name := range []string{"clicknfeat.json", "whac.json"} {
		require.NoError(t, c.Add(name, []byte(file(t, name))))
	}
	assert.Equal(t, "1×80/22", bases(entryOf(t, "Falconet [8]", c)))
	assert.Equal(t, "1×30/1", bases(entryOf(t, "Page [3]", c)), "a base that is written is no guess")
	assert.Equal(t, "1×50/10", bases(entryOf(t, "Outrider [8]", c)), "stats join the base that was known")
}

func TestAFolderOfClickNFeatIsOneCatalog(t *testing.T) {
	dir := t.TempDir()
	put := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	c := &Catalog{}
	put("scenarios.json", `{"other": []}`)
	require.ErrorIs(t, c.AddFile(dir), ErrNoCatalog)
	put("foundry.json", "\ufeff"+file(t, "clicknfeat.json"))
	require.NoError(t, c.AddFile(dir))
	assert.Equal(t, []string{dir}, c.Files())
	put("marsh.json", `{"models": {"solos": {"a": {"name": "A", "base": "vast"}}}}`)
	assert.ErrorContains(t, c.AddFile(dir), `marsh.json: solos, "a": its base is "vast"`)
}

func TestAPackedCatalogGivesTheSameCardsAndNoPaths(t *testing.T) {
	c := catalogOf(t, "whac.json", "clicknfeat.json", "catalog-v1.toml")
	again, err := Unpack(c.Pack())
	require.NoError(t, err)
	assert.Equal(t, c.cards, again.cards)
	assert.NotContains(t, again.Files(), "whac.json")
	_, err = Unpack([]byte("<html>"))
	assert.ErrorContains(t, err, "no packed catalog")
}

func TestANearNameIsTakenWithANoteIfItIsTheOnlyOneInItsFaction(t *testing.T) {
	c := catalogOf(t, "whac.json")
	require.NoError(t, c.Add("more", []byte("[[card]]\nname = 'Slag Hauler'\nfaction = 'Foundry'\npoints = 5\n"+
		"[[card]]\nname = 'Slag Mauler'\nfaction = 'Foundry'\npoints = 5\n[[card]]\nname = 'Marsh Lurker'\nfaction = 'Marsh'\npoints = 5")))
	for line, want := range map[string]string{
		"Sheild Wardens (max) [12]":       "Shield Wardens",
		"Gate Shield Wardens (min) [8]":   "Shield Wardens",
		"Falconett [8]":                   "Falconet",
		"Pell [4]":                        "Cadet Ines Pell",
		"Cadet Ines Pell, the Bold [4]":   "Cadet Ines Pell",
		"Slag Fauler [5]":                 "", // near two
		"Marsh Lurkr [5]":                 "", // another faction's
		"Shield Warden Champion [5]":      "", // an attachment is not its unit
		"Anvil Prime [40]":                "", // far from its cost
		"Grand Marshal Edda Voss [+28]":   "", // a later version
		"[Voss 2] Marshal Eda Voss [+28]": "",
	} {
		l := read(t, "Foundry Army\n"+line, c)[0]
		e := l.Entries[0]
		assert.Equal(t, want, e.CardName(), line)
		if want != "" {
			assert.Contains(t, notes(l, false), "line 2: "+e.Name+" is taken for the card "+want)
		}
	}
}

func TestABattleEngineIsNeverASmallSolo(t *testing.T) {
	for _, text := range []string{"Siege Tower [17]", "Keeper of Gates [20]", "Iron Chariot [0(14)]", "[[model]]\nname = 'Tower'\ntype = 'Battle Engine'"} {
		assert.Equal(t, card.HugeBase, read(t, text, nil)[0].Entries[0].Members[0].Profile.Base, text)
	}
}

func TestAGuessIsMarkedUntilItIsPutRightAndThenStaysRight(t *testing.T) {
	l := read(t, "Foundry Army\nRuhl [+27]\n - Crusher [14]\nOutrider [8]\nSlag Riders (max) [20]", nil)[0]
	outrider, riders := l.Entries[2], l.Entries[3]
	assert.Equal(t, "1×30/5 stand-in type base size", bases(outrider))
	assert.Contains(t, card.Trust(riders.Members[0].Profile), "Guessed: base, size.")

	outrider.SetBase(0, 80*geometry.Millimetre)
	riders.Resize(4)
	assert.Equal(t, "1×80/5 stand-in type size", bases(outrider))
	later := read(t, l.TOML(), catalogOf(t, "clicknfeat.json"))[0]
	assert.Equal(t, "1×80/10 stand-in", bases(later.Entries[2]))
	assert.Equal(t, "4×50/5 stand-in", bases(later.Entries[3]))
}

func TestAStandInKeptWithoutItsGuessesTakesItsBaseFromACatalog(t *testing.T) {
	const kept = "[[model]]\nname = 'Outrider'\ntype = 'solo'\nbase = 30\nspd = 6\ndef = 14\narm = 14\nstand_in = true\npoints = 8"
	assert.Equal(t, "1×30/5 stand-in type base", bases(read(t, kept, nil)[0].Entries[0]))
	assert.Equal(t, "1×50/10 stand-in", bases(read(t, kept, catalogOf(t, "clicknfeat.json"))[0].Entries[0]))
}
