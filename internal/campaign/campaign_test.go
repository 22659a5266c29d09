package campaign_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/campaign"
)

// warband has a card of each kind: boss, ram, ox, pike and scout.
const warband = `name = "Warband"
[[model]]
name = "Boss"
type = "caster"
battlegroup_points = 10
[[model]]
name = "Ram"
type = "warjack"
points = 10
[[model]]
name = "Ox"
type = "warjack"
points = 10
[[model]]
name = "Pike"
type = "trooper"
count = 2
points = 10
[[model]]
name = "Scout"
type = "solo"
points = 5
`

type fixture struct {
	*campaign.Campaign
	t *testing.T
}

// begin returns a campaign of A, B and C, with the shipped rules less any replacements.
func begin(t *testing.T, replacements ...string) fixture {
	t.Helper()
	rules, err := campaign.ParseRules(strings.NewReplacer(replacements...).Replace(campaign.DefaultRules().TOML()))
	require.NoError(t, err)
	c, err := campaign.New("Test", 4, 4, rules, 1)
	require.NoError(t, err)
	for _, hex := range c.Map.Hexes {
		hex.Assets = nil
	}
	lists, err := army.Read(warband, nil)
	require.NoError(t, err)
	for _, name := range []string{"A", "B", "C"} {
		p, err := c.Join(name, "")
		require.NoError(t, err)
		_, err = p.Enlist(lists[0], "")
		require.NoError(t, err)
	}
	return fixture{c, t}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (f fixture) player(name string) *campaign.Player { return must(f.Player(name)) }

func (f fixture) unit(player, id string) *campaign.Unit { return must(f.player(player).Unit(id)) }

// battle declares a match at B2, and opens the phase in which it is played.
func (f fixture) battle(players ...string) *campaign.Match {
	if f.Phase.Tactical {
		must(f.Advance())
	}
	m := must(f.Declare("B2", players...))
	must(f.Advance())
	return m
}

func (f fixture) tryTyping(m *campaign.Match, text string) error {
	typed := must(campaign.ParseResult(text))
	typed.Match = m.ID
	_, err := f.EnterTyped(typed)
	return err
}

func (f fixture) typeIn(m *campaign.Match, text string) {
	f.t.Helper()
	require.NoError(f.t, f.tryTyping(m, text))
}

// snapshot is all that a result can change, with the cards in any order.
func (f fixture) snapshot() string {
	cards := map[string]any{"map": f.Map}
	for _, p := range f.Players {
		cards[p.Name] = []any{p.Assets, len(p.Fallen)}
		for _, u := range p.Units {
			cards[p.Name+"/"+u.ID] = u
		}
	}
	return string(must(json.Marshal(cards)))
}

func TestPhasesDeclareAndThenPlay(t *testing.T) {
	c := begin(t)
	m := must(c.Declare("b2", "a", "b"))
	require.ErrorContains(t, c.tryTyping(m, `winner = "A"`), "played in the Tactical Phase")
	_, err := c.Declare("B2", "A", "C")
	require.ErrorContains(t, err, "already to be fought for")
	must(c.Advance())
	_, err = c.Declare("C3", "A", "C")
	require.ErrorContains(t, err, "declared in a Strategic Phase")
	c.typeIn(m, `winner = "A"`)
	assert.Empty(t, must(c.Advance()))
	assert.Equal(t, "Strategic Phase 2", c.Phase.String())
}

func TestOutstandingMatchGivesTheHexAndNoExperience(t *testing.T) {
	c := begin(t)
	m := c.battle("A", "B", "C")
	before := c.snapshot()
	must(c.Advance(5, 2, 5, 1, 3))
	assert.Equal(t, []string{"C"}, m.Report.Winners)
	assert.Equal(t, "C", must(c.Map.Hex("B2")).Holder)
	assert.Zero(t, c.unit("C", "boss").Experience)

	require.NoError(t, c.GoBack())
	assert.Equal(t, before, c.snapshot())
	assert.Equal(t, "Tactical Phase 1", c.Phase.String())
}

func TestOutstandingMatchTableIsData(t *testing.T) {
	c := begin(t, "[[outstanding.row]]", "[[outstanding.row]]\nmargin = 4\nwinner_experience = 6\nassets = { loot = 2 }\n[[outstanding.row]]")
	c.battle("A", "B")
	must(c.Advance(6, 2))
	assert.Empty(t, must(c.Map.Hex("B2")).Holder)
	assert.Len(t, c.unit("A", "boss").Honours, 1)
	assert.Equal(t, 2, c.player("A").Assets["loot"])
}

func TestExperienceForTakingPartAndEveryThirdKill(t *testing.T) {
	c := begin(t)
	for i, want := range []int{1, 3, 5, 6} {
		c.typeIn(c.battle("A", "B"), `winner = "A"`+"\n"+`unit = [{ player = "A", id = "ram", kills = 2 }]`)
		assert.Equal(t, want, c.unit("A", "ram").Experience)
		assert.Len(t, c.unit("A", "ram").Honours, i/3, "the first Battle Honour comes at 6")
	}
	assert.Zero(t, c.unit("C", "ram").Experience)
}

func TestAgendasTalliesEarnExperience(t *testing.T) {
	c := begin(t)
	m := c.battle("A", "B")
	require.NoError(t, c.Choose(m, c.player("A"), "thin the ranks", "Home by Winter"))
	c.typeIn(m, `draw = true
unit = [{ player = "A", id = "ram", destroyed = true, tallies = { models = 5, flags = 1 } }, { player = "B", id = "ram", tallies = { models = 5 } }]`)
	assert.Equal(t, []int{3, 2, 1}, []int{c.unit("A", "ram").Experience, c.unit("A", "ox").Experience, c.unit("B", "ram").Experience})
}

func TestOutOfActionGivesAScarOnAOne(t *testing.T) {
	c := begin(t)
	c.typeIn(c.battle("A", "B"), `winner = "B"
unit = [{ player = "A", id = "ram", out_of_action = 1 }, { player = "A", id = "ox", out_of_action = 2 }]`)
	assert.Len(t, c.unit("A", "ram").Scars, 1)
	assert.Empty(t, c.unit("A", "ox").Scars)
}

func TestWinnerTakesTheHexAndItsYield(t *testing.T) {
	c := begin(t)
	hex := must(c.Map.Hex("B2"))
	require.NoError(t, c.Build(hex, []string{"ironworks", "powder store"}, nil))
	c.typeIn(c.battle("A", "B"), "winner = 'B'\nhex_assets_gained = ['Old Shrine']")
	assert.Equal(t, campaign.Hex{ID: "B2", Holder: "B", Assets: []string{"Ironworks", "Old Shrine"}}, *hex)
	assert.Equal(t, campaign.Assets{"supply": 3 + 1 + 1 + 2 + 4, "renown": 1}, c.player("B").Assets)
	assert.Equal(t, campaign.Assets{"supply": 4}, c.player("A").Assets)
	assert.Equal(t, "B", c.Standings()[0].Player)
}

func TestTypedKillCreditGoesToTheLastAttackerOrOnlyToTheOpponent(t *testing.T) {
	c := begin(t)
	m := c.battle("A", "B")
	c.typeIn(m, `winner = "B"
unit = [{ player = "A", id = "ram", destroyed = true, last_attacker = "B/scout" }, { player = "A", id = "ox", destroyed = true }]`)
	assert.Equal(t, 1, c.unit("B", "scout").Kills)
	assert.Equal(t, 2, m.Report.Forces[1].Kills)
}

func TestTypedFullRetreatLosesEveryUnitUnlessItReachesSeven(t *testing.T) {
	for roll, tested := range map[string]bool{"3": true, "4": false} {
		c := begin(t)
		m := c.battle("A", "B")
		c.typeIn(m, `player = [{ name = "A", retreat = "full", round = 3, roll = `+roll+` }]`)
		assert.Equal(t, []string{"B"}, m.Report.Winners, "the opponent wins there and then")
		for _, line := range m.Report.Forces[0].Units {
			assert.Equal(t, tested, line.OutOfAction > 0)
		}
	}
}

func TestTypedFightingRetreatGivesExperienceForLeaving(t *testing.T) {
	c := begin(t)
	m := c.battle("A", "B")
	const left = "\n" + `unit = [{ player = "A", id = "ram", left = true }]`
	require.ErrorContains(t, c.tryTyping(m, `player = [{ name = "A", retreat = "fighting", round = 5 }]`), "by round 4")
	require.ErrorContains(t, c.tryTyping(m, `winner = "B"`+left), "only in a Fighting Retreat")
	require.ErrorContains(t, c.tryTyping(m, "winner = 'A'\n"+`player = [{ name = "A", retreat = "fighting", round = 2 }]`), "cannot win")
	c.typeIn(m, `player = [{ name = "A", retreat = "fighting", round = 4 }]`+left)
	assert.Equal(t, 2, c.unit("A", "ram").Experience)
}

func TestEpicDeedIsForGoodAndEachUseAddsACrusadePoint(t *testing.T) {
	c := begin(t)
	for range 2 {
		c.typeIn(c.battle("A", "B"), "winner = 'A'\n"+`unit = [{ player = "A", id = "scout", deeds = ["crownbreaker"] }]`)
	}
	assert.Equal(t, 2, c.CrusadePoints(c.unit("A", "scout")))
	s := c.table(c.battle("A", "B")).State()
	assert.Equal(t, 8, skillOf(s, "scout"))
}

const lastOfThePikes = "winner = 'A'\n" + `unit = [{ player = "A", id = "pike", deeds = ["Last of the Company"] }]`

func veteranPikes(t *testing.T) fixture {
	c := begin(t)
	pikes := c.unit("A", "pike")
	pikes.Experience = 20
	pikes.Honours = []string{"Marching Songs", "Long Stride"}
	pikes.Scars = []string{"Limp"}
	return c
}

func TestEpicDeedThatDestroysAUnitBringsAnHeirWhoSwapsAnHonourItCannotUse(t *testing.T) {
	c := veteranPikes(t)
	c.typeIn(c.battle("A", "B"), lastOfThePikes)
	_, err := c.player("A").Unit("pike")
	require.Error(t, err)
	heir := c.unit("A", "Grim Survivor")
	assert.Equal(t, 21, heir.Experience)
	assert.Equal(t, []string{"Limp"}, heir.Scars)
	require.Len(t, heir.Honours, 2)
	assert.Equal(t, "Long Stride", heir.Honours[0])
	assert.NotContains(t, []string{"Marching Songs", "Long Stride", "Seasoned Plate"}, heir.Honours[1])
}

func TestEpicDeedsHeirMayStartFresh(t *testing.T) {
	c := veteranPikes(t)
	c.typeIn(c.battle("A", "B"), strings.Replace(lastOfThePikes, "deeds", "fresh = true, deeds", 1))
	assert.Zero(t, c.unit("A", "Grim Survivor").Experience)
}

func TestTakingAResultBackUndoesAllThatItChanged(t *testing.T) {
	c := veteranPikes(t)
	require.NoError(t, c.Build(must(c.Map.Hex("B2")), []string{"powder store"}, nil))
	must(c.Map.Hex("B2")).Give(c.player("C"))
	m := c.battle("A", "B")
	before := c.snapshot()
	text := strings.Replace(lastOfThePikes, "}]", `}, { player = "B", id = "ram", kills = 20, out_of_action = 1, deeds = ["Crownbreaker"] }]`, 1)
	c.typeIn(m, text)
	first := c.snapshot()
	require.ErrorIs(t, c.tryTyping(m, text), campaign.ErrEntered)
	assert.Equal(t, first, c.snapshot())

	ram := c.unit("B", "ram")
	require.NoError(t, c.SwapHonour(c.player("B"), ram, ram.Honours[0], map[bool]string{true: "Hard to Pin", false: "Long Stride"}[ram.Honours[0] == "Long Stride"]))
	require.NoError(t, c.Retract(m))
	assert.Equal(t, before, c.snapshot())
	c.typeIn(m, text)
	assert.Equal(t, first, c.snapshot(), "entering it again rolls the same dice")
}

func TestBadResultsAreRefusedAndChangeNothing(t *testing.T) {
	c := begin(t)
	m := c.battle("A", "B")
	before := c.snapshot()
	for text, why := range map[string]string{
		"":                                     "or is a draw, and must say which",
		"winner = 'C'":                         `"C" is not in match 1`,
		"draw = true\nhex_assets_lost = ['x']": "B2 has no x",
		"draw = true\nunit = [{ player = 'A', id = 'ram', kills = -1 }]":                      "kills is -1",
		"draw = true\nunit = [{ player = 'A', id = 'ram', by = 'A/ox' }]":                     "credited to an enemy",
		"draw = true\nunit = [{ player = 'A', id = 'ram' }, { player = 'a', id = 'RAM' }]":    "listed twice",
		"draw = true\nunit = [{ player = 'A', id = 'ram', deeds = ['Last of the Company'] }]": "only for: trooper",
	} {
		require.ErrorContains(t, c.tryTyping(m, text), why)
		assert.Equal(t, before, c.snapshot())
	}
}

func TestBadRulesAreRefusedByName(t *testing.T) {
	_, err := campaign.ParseRules("\n")
	require.ErrorContains(t, err, "it holds no rules")
	for change, why := range map[[2]string]string{
		{"{ def = 1 }", "{ luck = 1 }"}:         `honour 2 ("Hard to Pin"): unknown stat "luck"`,
		{`"Long Stride"`, `"hard to pin"`}:      "that name is used twice",
		{`tally = "zone"`, `tally = "naps"`}:    `unknown tally "naps"`,
		{"die = 6", "die = 1"}:                  "outstanding.die is 1",
		{"surrender = true", "surender = true"}: "surender",
		{"destroys = true", ""}:                 "needs destroys = true",
	} {
		_, err := campaign.ParseRules(strings.Replace(campaign.DefaultRules().TOML(), change[0], change[1], 1))
		assert.ErrorContains(t, err, why)
	}
}

func TestNothingThatWasTypedIsDroppedInSilence(t *testing.T) {
	f := begin(t)
	_, err := f.Advance(4, 2)
	require.ErrorContains(t, err, "none to settle")
	twice := "winner = 'A'\nplayer = [{ name = 'A', points = 3 }, { name = 'a' }]"
	assert.ErrorContains(t, f.tryTyping(f.battle("A", "B"), twice), "listed twice")
}
