package army

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
)

func TestAHandWrittenListTakesWhatItLeavesOutFromTheCatalog(t *testing.T) {
	l := read(t, file(t, "list-v1.toml"), catalogOf(t, "whac.json"))[0]
	assert.Equal(t, []string{
		"Marshal Edda Voss: caster×2 0", "- Anvil: warjack×2 28", "Shield Wardens: trooper×10 12",
		"- Warden Officer & Standard: trooper×2 4", "Hermit: solo×3 3",
	}, outline(l))
	assert.Equal(t, 19, l.Points())
	voss := l.Entries[0].Members[0].Profile
	assert.Equal(t, []int8{16, 15}, []int8{voss.Stats[sim.DEF], voss.Stats[sim.ARM]})
	assert.False(t, l.Entries[4].StandIn())
}

func TestTroopersThatShareAWordForTheirUnitFormOne(t *testing.T) {
	models := read(t, "[[model]]\nid = 'a'\nunit = 'rifles'\n[[model]]\nid = 'b'\nunit = 'Rifles'", nil)[0].Army().Models
	assert.Equal(t, []string{"a", "a"}, []string{models[0].Unit, models[1].Unit})
}

func TestAnArmyHasShortIDsItsCostsSharedAndItsAttachedOfficerLeading(t *testing.T) {
	l := read(t, file(t, "chamber.txt"), catalogOf(t, "whac.json"))[0]
	var names, controllers []string
	cost, models := 0, l.Army().Models
	for _, r := range models {
		names = append(names, r.Name)
		controllers = append(controllers, r.Controller)
		cost += r.Cost
	}
	assert.Equal(t, []string{"voss", "hound", "anvil1", "anvil2", "page", "pell", "falconet", "carrier1", "carrier2", "officer1", "wardens1"}, names[:11])
	assert.Equal(t, []string{"", "", "voss", "voss", "", "", "pell"}, controllers[:7])
	assert.Equal(t, 53, cost)
	for _, r := range models[9:] {
		assert.Equal(t, "Shield Wardens", r.Unit)
	}
}

func TestAListWrittenAsTOMLGivesTheSameArmyWithNoCatalog(t *testing.T) {
	for _, name := range []string{"chamber.txt", "warroom.txt", "mk4.txt", "list-v1.toml"} {
		for _, l := range read(t, file(t, name), catalogOf(t, "whac.json")) {
			again := read(t, l.TOML(), nil)[0]
			assert.Equal(t, l.Army(), again.Army(), name)
			assert.Equal(t, l.Points(), again.Points(), name)
		}
	}
}

func TestAListKeptWithStandInsGetsItsStatsWhenACatalogComes(t *testing.T) {
	kept := read(t, "Pike Guards (max) [11]\nThree Ravens [5]\nPage (2) [6]", nil)[0].TOML()
	l := read(t, kept, catalogOf(t, "whac.json", "catalog-v1.toml"))[0]
	assert.Equal(t, []string{"Pike Guards: trooper×6 11", "Three Ravens: trooper×3 5", "Page: solo×2 6"}, outline(l))
}

func TestAListIsBuiltAndTrimmedWithARunningTotal(t *testing.T) {
	c, l := catalogOf(t, "whac.json"), &List{}
	add := func(query string, near *Entry) *Entry { return l.Add(c.Search(query, l.Faction)[0], near) }
	add("anvil", nil)
	assert.Equal(t, 14, l.Points())
	wardens, pell := add("shield", nil), add("junior", nil)
	add("voss", nil)
	add("standard", nil)
	add("falconet", pell)
	add("page", pell)
	assert.Equal(t, []string{
		"Marshal Edda Voss & Ember Hound: caster×2 0", "- Anvil: warjack×1 14", "- Page: solo×1 3",
		"Shield Wardens: trooper×6 8", "- Warden Officer & Standard: trooper×2 4", "Cadet Ines Pell: junior×1 4", "- Falconet: warjack×1 8",
	}, outline(l))
	require.EqualError(t, l.Check(25), "the list is 27 points (41 paid, less 14 battlegroup points), 2 over the limit of 25")
	l.Remove(pell)
	assert.Equal(t, 15, l.Points(), "the junior's warjack joins the caster's battlegroup")
	wardens.Resize(10)
	assert.Equal(t, 19, l.Points())
	l.Remove(wardens)
	assert.Equal(t, 3, l.Points(), "the officer goes with the unit")
}

func TestAnyEditsLeaveAListThatPlaysAndIsKeptAsItIs(t *testing.T) {
	c := catalogOf(t, "whac.json")
	cards, dice := c.Search("", ""), rand.New(rand.NewPCG(1, 2))
	for range 60 {
		l := read(t, file(t, "chamber.txt"), c)[0]
		anyEntry := func() *Entry { return l.Entries[dice.IntN(len(l.Entries))] }
		for range 12 {
			switch e, other := anyEntry(), anyEntry(); dice.IntN(4) {
			case 0:
				l.Add(cards[dice.IntN(len(cards))], e)
			case 1:
				l.Add(NewEntry("Own", sim.Solo, 3), nil)
				l.Remove(e)
			case 2:
				e.Resize(1 + dice.IntN(10))
			case 3:
				if e.Type().Serves() && other.Type().Leads() {
					l.Move(e, other)
				}
			}
		}
		requirePlayable(t, l)
		again := read(t, l.TOML(), nil)[0]
		require.Equal(t, outline(l), outline(again))
		require.Equal(t, l.Army(), again.Army())
		require.Equal(t, l.Points(), again.Points())
	}
}

func TestLoadFindsSamplesFilesAndKeptArmiesWithTheRememberedCatalog(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	chamber := filepath.Join("testdata", "chamber.txt")
	_, err := Keep("My Watch", file(t, "list-v1.toml"), false)
	require.NoError(t, err)
	gone := filepath.Join(t.TempDir(), "gone.json")
	require.NoError(t, os.WriteFile(gone, nil, 0o600))
	require.NoError(t, RememberCatalogs(gone, filepath.Join("testdata", "whac.json")))
	require.NoError(t, os.Remove(gone))
	for name, models := range map[string]int{"FOUNDRY": 12, chamber: 21, chamber + "#2": 10, "my watch": 19} {
		list, err := Load(name, 25)
		require.NoError(t, err)
		assert.Len(t, list.Army().Models, models, name)
	}
	for name, want := range map[string]string{"foundry": "1 over the limit of 24", chamber + "#3": "there is no list 3", "fondry": "the samples are foundry"} {
		_, err := Load(name, 24)
		require.ErrorContains(t, err, want)
	}
	_, err = Keep("torn", "Edda Voss [+28]\n - Anvil [14", false)
	require.NoError(t, err)
	_, err = Load("torn", 25)
	require.ErrorContains(t, err, "torn: line 2 is not understood")
	_, err = Load(chamber, 25, gone)
	assert.ErrorContains(t, err, "gone.json")
}

func TestAMarshalControlsTheFirstWarjackUnderIt(t *testing.T) {
	c := catalogOf(t, "whac.json")
	require.NoError(t, c.Add("own", []byte("[[card]]\nname = 'Warden Officer & Standard'\ntraits = ['officer', 'jack_marshal']")))
	l := read(t, "Marshal Edda Voss [+28]\nShield Wardens (min) [8]\n - Falconet [8]\n - Anvil [14]\n - Warden Officer & Standard [4]", c)[0]
	controllers := map[string]string{}
	for _, m := range l.Army().Models {
		controllers[m.Name] = m.Controller
	}
	assert.Equal(t, []string{"officer1", ""}, []string{controllers["falconet"], controllers["anvil"]})
	assert.Equal(t, []string{"line 4: Shield Wardens is no caster and cannot marshal Anvil, which takes its orders from the army's first caster"}, l.Warnings())
	requirePlayable(t, l)
}
