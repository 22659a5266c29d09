package campaign_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

// game is a match at the table. Its first player's models have plain ids, the
// second's end in .2 and the third's in .3.
type game struct {
	*record.Session
	t *testing.T
}

// peaceful rules have no penalties, and no terrain to place.
var peaceful = []string{"surrender = true", "surrender = true\npenalty_from_round = 70\nterrain_pieces = 0"}

// table plays the set-up, with the players seated in order.
func (f fixture) table(m *campaign.Match) game {
	g := game{must(f.Play(m, filepath.Join(f.t.TempDir(), "game.jsonl"), nil, new(sim.SeedOf(1)))), f.t}
	f.t.Cleanup(func() { g.Close() })
	g.do("dice "+"6 5 4 3"[:2*len(m.Sides)-1], "rolloff")
	for b := must(bot.New(bot.Default, 1)); g.State().Phase != sim.Playing; {
		must(g.Do(b.Next(g.State())))
	}
	return g
}

func (g game) do(lines ...string) {
	g.t.Helper()
	for _, line := range lines {
		_, err := g.Do(must(notation.Parse(g.State(), line)))
		require.NoError(g.t, err, line)
	}
}

func (g game) ledger() *match.Ledger { return match.Read(g.Record, must(match.BriefingOf(g.Record))) }

func (g game) points() int { return g.ledger().Sides[0].Purse.Points }

func (g game) use(name, model string) error {
	l := g.ledger()
	actions, err := l.Use(l.Briefing.Stratagem(name), g.State().Named(model).ID)
	for _, a := range actions {
		must(g.Do(a))
	}
	return err
}

// skillOf returns all that a model adds to a roll to hit with its first weapon.
func skillOf(s *sim.State, model string) int {
	m := s.Named(model)
	return s.Estimate(&sim.Proposal{Attacker: m, Target: m, Kind: sim.ByAttack, Weapon: min(1, sim.WeaponNumber(len(m.Profile.Weapons)))}).Skill
}

func TestHonoursAndScarsAreRulesAtTheTable(t *testing.T) {
	c := begin(t, peaceful...)
	pikes := c.unit("A", "pike")
	pikes.Honours, pikes.Scars = []string{"Steady Hands", "Too Stubborn to Die"}, []string{"Limp"}
	s := c.table(c.battle("A", "B")).State()
	veteran, recruit := s.Named("pike2"), s.Named("pike2.2")
	assert.Equal(t, skillOf(s, "pike2.2")+1, skillOf(s, "pike2"))
	assert.Equal(t, s.StatOf(recruit, sim.SPD)-1, s.StatOf(veteran, sim.SPD))
	assert.True(t, veteran.Traits.Has(sim.Tough))
}

func TestSquadronIsOneUnitOnlyIfAllHaveEachWholeUnitUpgrade(t *testing.T) {
	c := begin(t, peaceful...)
	a, m := c.player("A"), c.battle("A", "B")
	require.ErrorContains(t, a.Form(c.unit("A", "pike"), "Beasts"), "single models")
	require.NoError(t, a.Grant(campaign.Assets{"supply": 4}))
	together := func() bool {
		s := c.table(m).State()
		return s.Named("ram").Group == s.Named("ox").Group
	}
	for _, id := range []string{"ram", "ox"} {
		require.NoError(t, a.Form(c.unit("A", id), "Beasts"))
		require.NoError(t, a.Assign(c.unit("A", id), "Division of "+id))
	}
	require.NoError(t, c.Upgrade(a, c.unit("A", "ram"), "Whetted Edges"))
	assert.True(t, together())
	require.NoError(t, c.Upgrade(a, c.unit("A", "ram"), "Mud Cleats"))
	assert.False(t, together())
	require.NoError(t, c.Upgrade(a, c.unit("A", "ox"), "Mud Cleats"))
	require.ErrorContains(t, c.Upgrade(a, c.unit("A", "scout"), "Mud Cleats"), "takes 2 supply, and A has 0")

	g := c.table(m)
	g.do("damage ox 99 by scout.2", "concede")
	must(c.EnterGame(g.Record, nil, false))
	assert.Equal(t, 1, c.unit("B", "scout").Kills, "each member has its own card")
}

func TestDivisionsChooseAForceWithinTheLimit(t *testing.T) {
	c := begin(t, "surrender = true", "army_points = 10")
	a, m := c.player("A"), c.battle("A", "B")
	_, err := c.Play(m, filepath.Join(t.TempDir(), "game.jsonl"), nil, nil)
	require.ErrorContains(t, err, "A would field 25 points, and the limit is 10")
	for _, id := range []string{"boss", "ram"} {
		require.NoError(t, a.Assign(c.unit("A", id), "Van"))
	}
	require.NoError(t, c.Field(m, a, "van", "scout"))
	assert.Equal(t, 5, c.Force(m.Sides[0]).Points)
}

func TestKillCreditFromASave(t *testing.T) {
	for players, objectives := range map[int]int{2: 4, 3: 3} {
		c := begin(t, peaceful...)
		m := c.battle([]string{"A", "B", "C"}[:players]...)
		g := c.table(m)
		g.do("damage pike1 99 by ox.2", "damage pike2 99 by ram.2") // A unit's kill is for its last model.
		g.do("damage ram 1 by ox.2", "damage ram 1 by scout.2", "damage ram 99 by boss")
		g.do("damage ox 99 by boss") // No enemy has attacked it.
		g.do("end", "damage scout 99", "lastround")
		for g.State().Phase != sim.Over {
			g.do("end")
		}
		must(c.EnterGame(g.Record, nil, false))
		kills := func(id string) int { return c.unit("B", id).Kills }
		assert.Equal(t, []int{0, 1, 1, 0}, []int{kills("ox"), kills("ram"), kills("scout"), kills("boss")})
		assert.Equal(t, objectives, m.Report.Forces[1].Kills, players)
	}
}

func TestFightingRetreatStopsAgendaTalliesAndRewardsLeaving(t *testing.T) {
	c := begin(t, peaceful...)
	m := c.battle("A", "B", "C")
	require.NoError(t, c.Choose(m, c.player("A"), "Scrap Merchants"))
	g := c.table(m)
	edge := fmt.Sprintf("place scout %.3f 20", g.State().Named("scout").Base.Radius.Inches()+0.005)
	g.do("damage ram.2 99 by scout", "retreat fighting", "end", "end", "damage ox.2 99 by scout", edge, "leave scout", "ne: concede")
	must(c.EnterGame(g.Record, m, false))
	assert.Equal(t, []campaign.Award{{For: "taking part", Experience: 1}, {For: "Scrap Merchants", Experience: 2}, {For: "Retreat!", Experience: 1}},
		m.Report.Forces[0].Units[4].Awards)
	assert.Zero(t, m.Report.Forces[0].Units[4].OutOfAction)
	assert.Equal(t, 2, c.unit("A", "scout").Kills)
}

func TestFailedFullRetreatGivesEachUnitToTheClosestEnemy(t *testing.T) {
	c := begin(t, peaceful...)
	m := c.battle("A", "B")
	g := c.table(m)
	g.do("place scout.2 16 16", "place ox.2 40 24", "place ram 42 20", "dice 5", "retreat full")
	must(c.EnterGame(g.Record, nil, false))
	assert.Equal(t, []int{4, 1}, []int{c.unit("B", "scout").Kills, c.unit("B", "ox").Kills})
	assert.Equal(t, []string{"B"}, m.Report.Winners)
}

func TestTacticalRestraintAtTheTable(t *testing.T) {
	c := begin(t, peaceful...)
	g := c.table(c.battle("A", "B"))
	assert.Equal(t, 2, g.points())
	g.do("damage ram.2 99 by scout", "damage ox.2 99 by scout", "dice 6")
	assert.Equal(t, 3, g.points(), "one gain a round")
	require.NoError(t, g.use("Make It Count", "scout"))
	assert.Equal(t, 1, g.points(), "no refund after a gain")
	require.ErrorContains(t, g.use("Make It Count", "ram"), "it costs 2 CP, and A has 1")

	g.do("end", "end", "dice 5")
	usual := skillOf(g.State(), "pike2")
	require.NoError(t, g.use("Make It Count", "pike1"))
	assert.Equal(t, usual+2, skillOf(g.State(), "pike2"))
	g.do("damage boss.2 99 by scout")
	assert.Equal(t, 2, g.points(), "a whole refund is the round's only gain")
}

func TestUndoGivesCommandPointsBack(t *testing.T) {
	c := begin(t, peaceful...)
	g := c.table(c.battle("A", "B"))
	require.NoError(t, g.use("Double Time", "scout"))
	assert.Equal(t, 1, g.points())
	must(g.Undo(1))
	assert.Equal(t, 2, g.points())
}

func TestTheLogTellsAStratagemFromAnOverrideOfItsName(t *testing.T) {
	c := begin(t, peaceful...)
	g := c.table(c.battle("A", "B"))
	require.NoError(t, g.use("Double Time", "scout"))
	g.do(`mark ram "Double Time" spd 9`)
	entries := replay.New(g.Record).Entries
	assert.Regexp(t, "^A’s Scout uses Double Time", entries[len(entries)-3].Headline)
	assert.Regexp(t, "^Override: ", entries[len(entries)-1].Headline)
	assert.Equal(t, 1, g.points(), "a mark of its name is no stratagem")
}

func TestAStratagemThatIsNotEarnedIsNotPermitted(t *testing.T) {
	c := begin(t, peaceful...)
	g := c.table(c.battle("A", "B"))
	use := sim.Action{Verb: sim.Use, Model: g.State().Named("scout").ID, Rule: "crownbreaker"}
	require.ErrorContains(t, match.Permit(g.Record, &use), "it takes 1 caster destroyed")
	g.do("damage boss.2 99 by scout")
	require.NoError(t, match.Permit(g.Record, &use))
}

func TestAMarkStandsForAStratagemWhereTheRefereeOnlyKeepsScore(t *testing.T) {
	c := begin(t, append([]string{"kill_credit = true", "kill_credit = true\nreferee = 'scenario'"}, peaceful...)...)
	g := c.table(c.battle("A", "B"))
	require.NoError(t, g.use("Double Time", "scout"))
	entries := replay.New(g.Record).Entries
	assert.Regexp(t, "^A uses Double Time on ", entries[len(entries)-1].Headline)
	assert.Equal(t, 1, g.points())
}

func TestEpicDeedsAreEarnedInPlay(t *testing.T) {
	c := begin(t, peaceful...)
	m := c.battle("A", "B")
	g := c.table(m)
	require.ErrorContains(t, g.use("Crownbreaker", "scout"), "it takes 1 caster destroyed")
	g.do(`use ram Crownbreaker`, "damage boss.2 99 by scout")
	assert.Contains(t, g.ledger().Remarks[0], "does not count as the stratagem")
	require.NoError(t, g.use("Crownbreaker", "scout"))
	require.ErrorContains(t, g.use("Crownbreaker", "scout"), "already used it")

	g.do("damage pike1.2 99 by pike1", "damage pike2.2 99 by pike2", "damage pike1 99 by ox.2")
	require.NoError(t, g.use("Last of the Company", "pike2"))
	assert.Equal(t, "Grim Survivor", g.State().Named("pike2.risen").Profile.Name)
	g.do("ne: concede")
	must(g.Verify())
	must(c.EnterGame(g.Record, nil, false))
	assert.Equal(t, []string{"Crownbreaker"}, c.unit("A", "scout").Deeds)
	assert.Empty(t, c.unit("A", "ram").Deeds)
	assert.Equal(t, "pike", c.player("A").Fallen[0].ID)
	assert.Equal(t, 1, c.CrusadePoints(c.unit("A", "pike-heir")))
	assert.Equal(t, 1, c.unit("B", "ox").Kills, "a unit lost to its own doing goes to its last attacker")
}

func TestAGameOfNoCampaignIsMatchedByItsModels(t *testing.T) {
	c := begin(t, peaceful...)
	m := c.battle("A", "B")
	g := c.table(m)
	g.do("damage ram.2 99 by scout", "ne: concede")
	plain := must(record.Start(g.Header()))
	for _, step := range g.Steps() {
		must(plain.Do(step.Action))
	}
	_, err := c.EnterGame(plain.Record, nil, false)
	require.ErrorContains(t, err, "say which match")
	must(c.EnterGame(plain.Record, m, false))
	assert.Equal(t, 1, c.unit("A", "scout").Kills)
}

func TestAGameOfAnotherCampaignIsRefused(t *testing.T) {
	c := begin(t, peaceful...)
	m := c.battle("A", "B")
	g := c.table(m)
	g.do("concede")
	path := g.Path()
	require.NoError(t, g.Close())
	c.Seed++
	_, err := c.EnterGame(g.Record, nil, false)
	require.ErrorContains(t, err, "another campaign")
	_, err = c.Play(m, path, nil, nil)
	require.ErrorContains(t, err, "the save of another game")
}

func TestAMatchSeatsOnlyThoseWhoPlayIt(t *testing.T) {
	c := begin(t, peaceful...)
	g := c.table(c.battle("A", "B"))
	assert.Equal(t, sim.SetOf(sim.SW, sim.NE), g.State().Rules.Seats())
	assert.Equal(t, "B", g.State().Players[sim.NE].Name)
	assert.Equal(t, sim.NE, g.ledger().Sides[1].Seat)
}
