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
	"github.com/kommandant/kommandant/sim"
)

func file(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func catalogOf(t testing.TB, names ...string) *Catalog {
	c := &Catalog{}
	for _, name := range names {
		require.NoError(t, c.Add(name, []byte(file(t, name))))
	}
	return c
}

func read(t testing.TB, text string, c *Catalog) []*List {
	lists, err := Read(text, c)
	require.NoError(t, err)
	return lists
}

// outline gives each entry as "name: type×models cost", marked if it is under another.
func outline(l *List) []string {
	var lines []string
	for _, e := range l.Entries {
		mark := ""
		if e.Under != nil {
			mark = "- "
		}
		lines = append(lines, fmt.Sprintf("%s%s: %v×%d %d", mark, e.Name, e.Type(), e.Models(), e.Points))
	}
	return lines
}

func notes(l *List, warnings bool) []string {
	var all []string
	for _, n := range l.Notes {
		if n.Warning == warnings {
			all = append(all, n.String())
		}
	}
	return all
}

func requirePlayable(t testing.TB, l *List) {
	setup := sim.Setup{Rules: sim.DefaultSettings()}
	setup.Enlist(sim.SW, l.Army())
	setup.Rules.TableSize, setup.Rules.DeployRange = 240*geometry.Inch, 120*geometry.Inch // room for any list
	_, err := sim.NewState(setup)
	require.NoError(t, err)
}

func TestConflictChamberListsAreReadWithTheCatalogsSizesAndCompanions(t *testing.T) {
	lists := read(t, file(t, "chamber.txt"), catalogOf(t, "whac.json"))
	require.Len(t, lists, 2)
	l := lists[0]
	assert.Equal(t, []string{"Foundry", "Hold the Gate", "Conflict Chamber"}, []string{l.Faction, l.About, l.Format})
	assert.Equal(t, []string{
		"Marshal Edda Voss: caster×2 0", "- Anvil: warjack×1 14", "- Anvil: warjack×1 14", "- Page: solo×1 0",
		"Cadet Inès Pell: junior×1 4", "- Falconet: warjack×1 5", "Powder Carrier: solo×2 0",
		"Shield Wardens: trooper×10 12", "- Warden Officer & Standard: trooper×2 4",
	}, outline(l))
	assert.Equal(t, 25, l.Points())
	assert.Equal(t, []string{
		"line 7: Conflict Chamber says: Your army contains a pre-release entry.",
		"line 14: Falconet costs 5 here and 8 in the catalog; the list's cost counts",
	}, notes(l, true))
	assert.Equal(t, "Shield Wardens: trooper×6 8", outline(lists[1])[4])
}

func TestSpareBattlegroupPointsBuyNeitherAnAttachmentNorAJuniorsWarjack(t *testing.T) {
	const text = "Foundry Army\nEdda Voss [+28]\n - Anvil [14]\n - Page [3]\nCadet Ines Pell [4]\n - Falconet [8]"
	for _, c := range []*Catalog{nil, catalogOf(t, "whac.json")} {
		assert.Equal(t, 15, read(t, text, c)[0].Points())
	}
}

func TestTheStatedTotalTellsASmallWarbeastFromAnAttachment(t *testing.T) {
	const text = "Circle Army - %d / 25 points\nYsolde [+28]\n - Moss Bear [16]\n - Stoat [4]"
	assert.Equal(t, "- Stoat: solo×1 4", outline(read(t, fmt.Sprintf(text, 4), nil)[0])[2])
	assert.Equal(t, "- Stoat: warbeast×1 4", outline(read(t, fmt.Sprintf(text, 0), nil)[0])[2])
}

func TestPrintedCostsWinOverTheHeadingWithAWarning(t *testing.T) {
	l := read(t, "Foundry Army - 9 / 25 points\nEdda Voss [+28]\nHermit [3]", nil)[0]
	assert.Equal(t, 3, l.Points())
	assert.Equal(t, []string{"line 1: the list says 9 points, but its printed costs come to 3"}, notes(l, true))
}

func TestWarRoomListsAreReadWhateverTheWordingOfAUnit(t *testing.T) {
	l := read(t, file(t, "warroom.txt"), catalogOf(t, "whac.json"))[0]
	assert.Equal(t, []string{"Foundry", "Gate duty 2", "Hold the Gate"}, []string{l.Faction, l.Name, l.About})
	assert.Equal(t, []string{
		"Marshal Edda Voss: caster×1 0", "- Page: solo×1 3", "- Ember Hound: solo×1 0", "- Anvil: warjack×1 14", "- Anvil: warjack×1 14",
		"Gate Champion: solo×1 0", "Shield Wardens: trooper×10 12", "- Mr. Tallow, the Cook: trooper×1 2",
		"- Pavisiers: trooper×2 3", "Three Ravens: trooper×3 5",
	}, outline(l))
	assert.False(t, l.Entries[2].StandIn(), "the companion comes off its caster's card")
	assert.Equal(t, 25, l.Points())
	assert.Empty(t, notes(l, true))
}

func TestAMk2TotalIncludesBattlegroupPointsAndItsTiersAreNoModels(t *testing.T) {
	l := read(t, "War Room Army\n\nMinions - Bog Pact - 15 Frogs\n\n12 / 21 (15+6)    Warlock(s) : 1/1    Solos : 1\n\n"+
		"Old Croak - WB: +6\n-    Newt - PC: 4\n-    Pike - PC: 5\n\nHermit - PC: 3\n\nTHEME: Bog - Tier 2\n\nTIER 2 - SELECTED\n---Benefits---\nFog.\n", nil)[0]
	assert.Equal(t, []string{"Old Croak: caster×1 0", "- Newt: warbeast×1 4", "- Pike: warbeast×1 5", "Hermit: solo×1 3"}, outline(l))
	assert.Equal(t, 6, l.Points())
	assert.Empty(t, notes(l, true))
}

func TestAWarRoomListThatLostItsChildMarksKeepsItsCompanionAndTotal(t *testing.T) {
	l := read(t, "Edda Voss - WJ: +28\nEmber Hound\nAnvil - PC: 14 (Battlegroup Points Used: 14)\nHermit - PC: 3\nWell?", nil)[0]
	assert.Equal(t, []string{"Edda Voss: caster×1 0", "- Ember Hound: solo×1 0", "- Anvil: warjack×1 14", "Hermit: solo×1 3"}, outline(l))
	assert.Equal(t, 3, l.Points())
}

func TestMk4ListsLeaveOutOptionsAndCommandCardsButPayForThem(t *testing.T) {
	lists := read(t, file(t, "mk4.txt"), nil)
	require.Len(t, lists, 2)
	assert.Equal(t, []string{
		"Supply Crate: solo×1 0", "Supply Crate: solo×1 0", "Marshal Edda Voss: caster×1 0", "- Anvil: warjack×1 14",
		"- Crusher Mark 47: warjack×1 9", "Pike Guards: trooper×3 8", "Pike Guards: trooper×3 8", "- Guard Dog: trooper×1 1",
	}, outline(lists[0]))
	assert.Equal(t, []string{"Night Shift", "Foundry", "Gate Guard"}, []string{lists[0].Name, lists[0].Faction, lists[0].About})
	assert.Equal(t, []int{45, 18}, []int{lists[0].Points(), lists[1].Points()})
	assert.Equal(t, "Ruhl, the Smith", lists[1].Name, "a word between two lists is no title")
	assert.Empty(t, notes(lists[0], true))
}

func TestAListReadsTheSameAfterMailForumsAndBlogs(t *testing.T) {
	replace := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	manglings := map[string]func(string) string{
		"mail":       replace("\n", "  \r\n"),
		"quoted":     func(s string) string { return "> " + strings.ReplaceAll(s, "\n", "\n> ") },
		"indented":   func(s string) string { return "    " + strings.ReplaceAll(s, "\n", "\n    ") },
		"blog":       replace("\n-    ", "\n\n• ", "\n - ", "\n\n– ", " - ", " – ", "\n", "\n\n"),
		"web page":   replace("&", "&amp;", "<!", "&lt;!", "\n", "<br>\n", "  ", "\u00a0\u00a0"),
		"event site": replace("\n", " || "),
		"talk":       func(s string) string { return "\ufeffMy list - be gentle\n\n" + s + "\n\nSent from my phone\n- Sam\n" },
	}
	for _, name := range []string{"chamber.txt", "warroom.txt", "mk4.txt"} {
		clean := read(t, file(t, name), nil)
		for how, mangle := range manglings {
			lists := read(t, mangle(file(t, name)), nil)
			require.Len(t, lists, len(clean), "%s, %s", name, how)
			for i, l := range lists {
				assert.Equal(t, outline(clean[i]), outline(l), "%s, %s", name, how)
				assert.Equal(t, clean[i].Faction, l.Faction, "%s, %s", name, how)
			}
		}
	}
}

func TestTwoListsInOnePasteAreToldApart(t *testing.T) {
	warRoom := file(t, "warroom.txt")
	_, bare, _ := strings.Cut(warRoom, "\n")
	for _, one := range []string{warRoom, bare, "Edda Voss [+28]\n - Anvil [14]\nHermit [25]\n"} {
		lists := read(t, one+"\nand the other:\n\n"+one, nil)
		require.Len(t, lists, 2)
		assert.Equal(t, outline(lists[0]), outline(lists[1]))
		assert.Equal(t, lists[0].Faction, lists[1].Faction)
		assert.Equal(t, 25, lists[1].Points())
	}
}

func TestNoLineIsDroppedInSilence(t *testing.T) {
	for _, name := range []string{"chamber.txt", "warroom.txt", "mk4.txt"} {
		lines := strings.Split(file(t, name), "\n")
		for at := range len(lines) + 1 {
			text := strings.Join(lines[:at], "\n") + "\nZebra\n" + strings.Join(lines[at:], "\n")
			var said []string
			for _, l := range read(t, text, nil) {
				said = append(append(append(said, l.Name, l.Faction), outline(l)...), append(notes(l, true), notes(l, false)...)...)
			}
			assert.Contains(t, strings.Join(said, "\n"), "Zebra", "%s, line %d", name, at+1)
		}
	}
}

func TestAnEntryThatCannotBeReadIsAWarningAndSpecialistsStayOut(t *testing.T) {
	l := read(t, "Foundry Army\nEdda Voss [+28]\n - Anvil [14\nHermit [3]\n\nSpecialists:\nFalconet [8]", nil)[0]
	assert.Equal(t, []string{"line 3: not understood, and left out: Anvil [14"}, notes(l, true))
	assert.Equal(t, []string{"line 7: a specialist, not a model: Falconet [8]"}, notes(l, false))
}

func TestARemarkThatQuotesAnEntryIsNoEntry(t *testing.T) {
	lists := read(t, "I swapped in a Page [3]\nFoundry Army\nEdda Voss [+28]\nHermit [3]\n\nToo few? Room for a Champion [4]", nil)
	require.Len(t, lists, 1)
	assert.Equal(t, 3, lists[0].Points())
	assert.Len(t, notes(lists[0], true), 2)
}

func TestWhatIsNoListIsRefusedWithTheReason(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "no army list found",
		"https://conflictchamber.com/?c0000": "a link holds no names",
		"[[card]]\nname = 'Anvil'":           "it is a catalog",
		"War Room Army\nFoundry - empty":     "names no models",
		"Voss [+28]\nHermit [99999999999]":   "line 2: Hermit: the cost is",
		"Hermit (251) [3]":                   "the number of models is 251",
		"A (200) [3]\nB (51) [3]":            "251 models, and the limit is 250",
		strings.Repeat("Hermit [3]\n", 201):  "the limit is 200",
		strings.Repeat("\n", 2000):           "more lines than the limit",

		strings.Repeat("Foundry Army\nHermit [3]\n", 21):      "21 lists, and the limit is 20",
		"version = 2\n[[model]]\nwings = 2":                   "from a newer Kommandant",
		"[[model]]\nname = 'A'\nspeed = 2":                    `line 3: unknown key "speed"`,
		"[[model]]\nname = 'A'\n[[model]]\nname='B'\nbase=35": `line 3: model "B": base is 35 mm`,
		"[[model]]\nname = 'A'\npoints = -1":                  "points is -1",
		"[[model]]\nname = 'A'\ncount = 0":                    "count is 0",
		"[[model]]\nname = 'A'\nid = 'two words'":             "must be one word",
		"[[model]]\nname = 'A'\ncontroller = 'B'":             `its controller "B" is not in the list`,
		"[[model]]\npoints = 2":                               "it needs a name",
	} {
		_, err := Read(text, nil)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzAListThatIsReadCanBePlayedAndWrittenBack(f *testing.F) {
	for _, name := range []string{"chamber.txt", "warroom.txt", "mk4.txt", "list-v1.toml"} {
		f.Add(file(f, name), true)
		f.Add(file(f, name), false)
	}
	catalogs := map[bool]*Catalog{true: catalogOf(f, "whac.json", "catalog-v1.toml")}
	f.Fuzz(func(t *testing.T, text string, stocked bool) {
		lists, _ := Read(text, catalogs[stocked])
		for _, l := range lists {
			requirePlayable(t, l)
			again := read(t, l.TOML(), nil)[0]
			require.Equal(t, l.Models(), again.Models())
			require.Equal(t, l.paid(), again.paid())
		}
	})
}
