package army

import (
	"bytes"
	"compress/gzip"
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

func cardOf(t *testing.T, c *Catalog, name string) *sim.Profile {
	o := c.find(name, "", "Foundry")
	require.NotNil(t, o, name)
	return o.profile()
}

func zipped(t testing.TB, text string) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, err := w.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return b.Bytes()
}

func TestAWHACWarjackGetsItsGridForceFieldAndWeapons(t *testing.T) {
	p := cardOf(t, catalogOf(t, "whac.json"), "anvil")
	assert.Equal(t, 50*geometry.Millimetre, p.Base)
	assert.Equal(t, []string{"xxFFxx", "FFFFFF", "xx..xx", "x....x", ".LGGR.", "LLMCRR", "xMMCCx"}, p.Grid.Rows())
	fist := sim.Weapon{Name: "Fist", Range: geometry.Inch, POW: 15, Mount: sim.LeftArm, Qualities: sim.SetOf(sim.WeaponMaster)}
	assert.Equal(t, []sim.Weapon{fist, fist, {
		Name: "Steam Jet", Kind: sim.Ranged, Range: 8 * geometry.Inch, POW: 12, ROF: 3, Qualities: sim.SetOf(sim.Spray),
		Text: "Scald: It stings.", Rules: cardrule.Unapplied("ROF [d3+1]") + cardrule.Unapplied("Scald"),
	}}, p.Weapons)
}

func TestAColossalsTwoGridsBecomeOneAndWhatItLaunchesStaysText(t *testing.T) {
	o := catalogOf(t, "whac.json").find("Citadel", "", "")
	assert.Equal(t, []int{1, 36}, []int{o.models, o.profile().Boxes})
	assert.Equal(t, 120*geometry.Millimetre, o.profile().Base)
	assert.Equal(t, "Other profile: Sentry Pod", o.profile().Abilities[0].Name)
}

func TestASpellChangesStatsOnlyIfItsTextSetsNoCondition(t *testing.T) {
	p := cardOf(t, catalogOf(t, "whac.json"), "Marshal Edda Voss")
	type applied struct {
		sim.Scope
		sim.Effect
	}
	got := map[string]applied{}
	for _, s := range p.Spells {
		got[s.Name] = applied{s.Affects, s.Effect}
	}
	assert.Equal(t, map[string]applied{
		"Heavy Plate": {sim.OnFriend, sim.Effect{Changes: sim.Stats{sim.STR: 2, sim.ARM: 2, sim.SPD: -1}, Lasts: sim.WhileUpkept}},
		"Smoke":       {sim.OnFriend, sim.Effect{Lasts: sim.WhileUpkept}},
		"Rust":        {sim.OnEnemy, sim.Effect{Changes: sim.Stats{sim.ARM: -2}}},
		"Drill":       {sim.OnSelf, sim.Effect{Lasts: sim.ForTurn}},
		"Hold":        {sim.OnFriends, sim.Effect{Changes: sim.Stats{sim.ARM: 3}, Grants: sim.SetOf(sim.Tough)}},
	}, got)
	assert.Equal(t, []int{2, 3}, []int{p.Weapons[0].Cost, int(p.Weapons[0].Blast / geometry.Inch)})
	assert.Equal(t, sim.SetOf(sim.Ignites), p.Weapons[0].Qualities)
	assert.Equal(t, sim.SetOf(sim.Tough, sim.Undead), p.Traits)
	assert.Empty(t, p.Abilities)
}

func TestALesserWarlockBringsItsCompanionAndAnOldCardSaysSo(t *testing.T) {
	l := read(t, "Old Marta [9]", catalogOf(t, "whac.json"))[0]
	models := l.Army().Models
	require.Len(t, models, 2)
	marta, tusk := models[0].Profile, models[1].Profile
	assert.True(t, marta.Outdated && marta.Traits.Has(sim.Ambusher) && marta.Resource == sim.Fury)
	assert.Equal(t, []any{"marta", sim.Warbeast, 30}, []any{models[1].Controller, tusk.Type, tusk.Boxes})
}

func TestACardOfTheSecondEditionGetsItsWeaponsRulesAsThatEditionMeantThem(t *testing.T) {
	l := read(t, "Old Marta [9]", catalogOf(t, "whac.json"))[0]
	text := card.Text(l.Army().Models[0].Profile)
	assert.Contains(t, text, "Axe: ranged, 8 in, POW 4. Thrown – + STR damage\n")
	assert.Contains(t, text, "Whistle: ranged, 6 in, no POW. ROF [d3] – rate of fire is d3. Knockdown – ")
	assert.Contains(t, text, "Shrill is by hand")
	assert.Contains(t, text, "\n  Ambush\n      She arrives late.\n")
}

func TestCastersThatShareACardAllHaveItsRulesAndSpells(t *testing.T) {
	const numbers = `"_spd": "6", "_def": "16", "_arm": "13", "_hitpoints": "8"`
	c := &Catalog{}
	require.NoError(t, c.Add("sisters.json", []byte(`[{"full_name": "Two Sisters", "type": "warcaster", "status": "MK3 done", "models": [
		{"basestats": {"_name": "Ann", "_foc": "0", `+numbers+`}, "capacities": [{"_title": "COVEN"}], "spells": [{"_name": "GHOST WALK", "_cost": "2", "_rng": "6"}]},
		{"basestats": {"_name": "Bea", `+numbers+`}},
		{"basestats": {"_name": "Cat", "_spd": "7", "_hitpoints": "5"}}]}]`)))
	members := c.find("Two Sisters", "", "").members
	first, sister := members[0].Profile, members[1].Profile
	assert.Equal(t, []sim.Ability{{Name: "Coven"}}, first.Abilities, "its rule gives its FOCUS, so that is no guess")
	assert.Equal(t, []any{"Bea", sim.Caster, first.Abilities, first.Spells}, []any{sister.Name, sister.Type, sister.Abilities, sister.Spells})
	assert.Equal(t, sim.Solo, members[2].Profile.Type)
}

func TestACardPrintsTheFocusThatItsRuleGivesInPlay(t *testing.T) {
	const numbers = `"_spd": "6", "_def": "16", "_arm": "13", "_hitpoints": "8"`
	c := &Catalog{}
	require.NoError(t, c.Add("sisters.json", []byte(`[{"full_name": "Three Sisters", "type": "warcaster", "status": "MK3 done", "models": [
		{"basestats": {"_name": "Ann", "_foc": "0", `+numbers+`}, "capacities": [{"_title": "COVEN"}]},
		{"basestats": {"_name": "Bea", `+numbers+`}}, {"basestats": {"_name": "Cat", `+numbers+`}}]}]`)))
	members := c.find("Three Sisters", "", "").members
	require.Len(t, members, 3)
	for _, member := range members {
		assert.Contains(t, card.Stats(member.Profile), "FOCUS 9")
	}
}

func TestTheAppsMarkersForSymbolsAreDropped(t *testing.T) {
	var text field
	require.NoError(t, text.UnmarshalJSON([]byte(`"A SILICON hide gives Tough *ICON*, and Stealth ICON at night."`)))
	assert.Equal(t, field("A SILICON hide gives Tough, and Stealth at night."), text)
}

func TestARuleThatACardRepeatsIsReadOnce(t *testing.T) {
	steady := whacRule{Title: "Steady", Text: "It keeps its feet."}
	bold := whacRule{Title: "Bold", Text: "It never runs away."}
	var names []string
	for _, ability := range readRules([]whacRule{steady, bold, steady}, rules.Ability, "Page") {
		names = append(names, ability.Name)
	}
	assert.Equal(t, []string{"Steady", "Bold"}, names)
}

func TestOfTwoCardsOfOneNameTheListsFactionPicks(t *testing.T) {
	c := catalogOf(t, "whac.json")
	for faction, arm := range map[string]int8{"Mercenary": 11, "Foundry": 12} {
		l := read(t, faction+" Army\nPage [3]", c)[0]
		assert.Equal(t, arm, l.Entries[0].Members[0].Profile.Stats[sim.ARM])
	}
}

func TestANameTooFarOffGetsAStandInAndANearNameToAccept(t *testing.T) {
	c := catalogOf(t, "whac.json")
	l := read(t, "Shielded Gate Wardens (max) [12]\nShield Warden [2]", c)[0]
	e := l.Entries[0]
	require.True(t, e.StandIn())
	assert.True(t, l.Entries[1].StandIn(), "a solo is not the unit of its name")
	assert.Equal(t, []string{"Shield Wardens"}, c.Near(e.Name))
	assert.Empty(t, c.Near("Zeppelin"))
	require.NoError(t, l.Adopt(e, "Shield Wardens", c))
	assert.False(t, e.StandIn())
	assert.Equal(t, 10, e.Models())
}

func TestATOMLCatalogChangesOnlyTheKeysItWritesWhicheverIsAddedFirst(t *testing.T) {
	for _, c := range []*Catalog{catalogOf(t, "whac.json", "catalog-v1.toml"), {}} {
		if c.Len() == 0 {
			require.NoError(t, c.Add("own", []byte("[[card]]\nname = 'Anvil'\nbase = 80\narm = 20")))
			require.NoError(t, c.Add("app", zipped(t, "// saved from a forum\n"+file(t, "whac.json"))))
		}
		p := cardOf(t, c, "Anvil")
		assert.Equal(t, []any{80 * geometry.Millimetre, int8(20), 3, false}, []any{p.Base, p.Stats[sim.ARM], len(p.Weapons), p.StandIn})
	}
	l := read(t, "Champion of the Gate [10]\nPike Guards (min) [8]\nPike Guards (max) [11]", catalogOf(t, "whac.json", "catalog-v1.toml"))[0]
	assert.Equal(t, []string{"Champion of the Gate: solo×1 10", "Pike Guards: trooper×4 8", "Pike Guards: trooper×6 11"}, outline(l))
	assert.Equal(t, []string{"the list has no caster"}, notes(l, true))
}

func TestACorrectionHoldsForLaterListsAndKeepsTheCardsSizes(t *testing.T) {
	c := catalogOf(t, "whac.json")
	l := read(t, "Shielded Gate Wardens (max) [0(12)]", c)[0]
	e := l.Entries[0]
	require.NoError(t, l.Adopt(e, "Shield Wardens", c))
	e.Members[0].Profile.Stats[sim.DEF] = 17
	text, err := Correct(file(t, "catalog-v1.toml"), e)
	require.NoError(t, err)
	require.NoError(t, c.Add("corrections", []byte(text)))
	later := read(t, "Shielded Gate Wardens (min) [8]\nShielded Gate Wardens (max) [12]\nGate Champion [10]", c)[0]
	assert.Equal(t, []int{6, 10}, []int{later.Entries[0].Models(), later.Entries[1].Models()})
	assert.EqualValues(t, 17, later.Entries[0].Members[0].Profile.Stats[sim.DEF])
	assert.False(t, later.Entries[2].StandIn())
	assert.EqualValues(t, 13, cardOf(t, c, "Shield Wardens").Stats[sim.DEF])
}

func TestAFaultyCatalogIsRefusedByPlaceAndChangesNothing(t *testing.T) {
	c, whole := catalogOf(t, "whac.json"), file(t, "whac.json")
	for text, want := range map[string]string{
		"hello":                                        "it is no catalog",
		whole[:len(whole)/2]:                           "cut short",
		strings.TrimSuffix(whole, "]\n"):               "cut short",
		`[{"full_name": "A", "models": 3}]`:            `card 1: "models" holds a JSON number`,
		`[{"title": "A"}]`:                             "card 1: it lacks the full_name",
		"\n[[card]]\nname = 'Anvil'\nspd = 500":        `bad: line 2: card "Anvil": spd is 500`,
		"[[card]]\nname = 'A'\nlike = 'B'":             `it is like "B", which no catalog has`,
		"[[card]]\nname='A'\ncount=4\nmax_count=2":     "max_count is 2",
		string(zipped(t, strings.Repeat(" ", 17<<20))): "larger than the limit of 16 MB",

		"[" + strings.Repeat(`{"name":"A","models":[{}]},`, 101) + `{"name":"B","models":[{}]}]`: `more cards answer to "A" than the limit of 100`,
	} {
		require.ErrorContains(t, c.Add("bad", []byte(text)), want)
		assert.Equal(t, []string{"whac.json"}, c.Files())
	}
}

var realCatalog = flag.String("catalog", "", "a catalog `file` whose every card is to be fielded")

func fieldEveryCard(t *testing.T, c *Catalog) {
	for _, o := range c.cards {
		for _, models := range []int{o.models, o.maxModels} {
			l := &List{Entries: []*Entry{{Name: o.name, Points: o.cost(models), Members: o.sized(models)}}}
			if l.checkSize() == nil {
				requirePlayable(t, l)
				again := read(t, l.TOML(), nil)[0]
				require.Equal(t, l.Entries[0].Members, again.Entries[0].Members, o.name)
			}
		}
	}
}

func TestEveryCardCanBeFieldedAndWrittenBack(t *testing.T) {
	c := catalogOf(t, "whac.json", "catalog-v1.toml")
	if *realCatalog != "" {
		c = &Catalog{}
		require.NoError(t, c.AddFile(*realCatalog))
	}
	fieldEveryCard(t, c)
	t.Log(c.Len(), "cards")
}

func FuzzACatalogThatIsReadFieldsEveryCard(f *testing.F) {
	for card := range strings.Lines(file(f, "whac.json")) {
		f.Add("[" + strings.Trim(card, "[],\n") + "]")
	}
	f.Add(file(f, "catalog-v1.toml"))
	f.Add(string(zipped(f, "[[card]]\nname = 'Anvil'\ncount = 2")))
	base := catalogOf(f, "whac.json")
	f.Fuzz(func(t *testing.T, text string) {
		if c := *base; c.Add("fuzzed", []byte(text)) == nil {
			for _, e := range c.Search("", "") {
				if e.Models() <= maxModels {
					requirePlayable(t, &List{Entries: []*Entry{e}})
				}
			}
		}
	})
}
