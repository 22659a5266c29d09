package balance

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// watched plays actions, parted by semicolons, from a position to the game's end.
func watched(t *testing.T, position, actions string) (*Game, *Totals) {
	t.Helper()
	setup, err := notation.ParsePosition(position, nil)
	require.NoError(t, err)
	start, err := sim.NewState(setup)
	require.NoError(t, err)
	game, g := sim.NewGame(start, sim.NewCup(sim.SeedOf(1))), &Game{}
	g.Begin(GameRef{Number: 1}, start)
	for line := range strings.SplitSeq(actions, ";") {
		a, err := notation.Parse(game.State(), line)
		require.NoError(t, err, line)
		events, err := game.Do(a)
		require.NoError(t, err, line)
		g.Watch(events, game.State())
	}
	require.Equal(t, sim.Over, game.State().Phase)
	var sum Totals
	sum.Add(g)
	return g, &sum
}

func TestPenaltiesAreCountedInTheirRoundAndWhereTheyKill(t *testing.T) {
	g, sum := watched(t, `round = 2
		rules = { rounds = 3 }
		model = [
			{ id = "kara", seat = "sw", type = "caster", at = [2.5, 5.5] },
			{ id = "scout", seat = "sw", at = [10, 10] },
			{ id = "far", seat = "ne", at = [40, 40] },
		]`, "end; end; end; end")

	// Kara takes 5 and 5 in round 2, then 5 and her last box in round 3.
	assert.Equal(t, []int64{5, 5}, []int64{sum.Rounds[2][KillboxDamage], sum.Rounds[3][KillboxDamage]})
	assert.Equal(t, []int64{5, 1}, []int64{sum.Rounds[2][AbsenceDamage], sum.Rounds[3][AbsenceDamage]})
	assert.Equal(t, Counts{
		Rounds: 2, Turns: 4, WentTheDistance: 1, SharedWins: 1, Scoreless: 1, RoundsOut: 4, RoundsWithoutCaster: 3,
		KillboxDamage: 10, AbsenceDamage: 6, CasterDeaths: 1, AbsenceDeaths: 1, ModelDeaths: 1,
	}, g.Counts)
	assert.EqualValues(t, 1, sum.Heat[CastersDie][5*HeatSide+2])
	assert.EqualValues(t, 2, sum.Heat[ModelsStand][10*HeatSide+10])
	assert.EqualValues(t, WholeWin/4, g.Share(sim.NW))
	assert.Equal(t, OnLastRound, g.Ending)
}

func TestALeadChangesHandsOnlyWhenAnotherPlayerLeadsAlone(t *testing.T) {
	g, _ := watched(t, `round = 2
		points = { ne = 1 }
		rules = { penalty_damage = 0 }
		model = [
			{ id = "holder", seat = "sw", at = [24, 24] },
			{ id = "vlad", seat = "ne", type = "caster", at = [34, 24] },
		]`, "end; end; damage vlad 16")

	assert.Equal(t, [4]int64{1, 2, 1, 0}, [4]int64{g.Counts[LeadChanges], g.Counts[ZonePoints], g.Counts[CasterPoints], g.Counts[FlagPoints]})
	assert.Equal(t, OnCaster, g.Ending)
	assert.Equal(t, [sim.SeatCount]int{3, 0, 1, 0}, g.Points)
	assert.Equal(t, sim.SetOf(OnZone), g.Hinged, "the caster ended it, but without the zone ne would be level")
}

func TestAnArmyInTwoSeatsIsOneRecordAGame(t *testing.T) {
	var sum Totals
	sum.Add(&Game{Winners: sim.SetOf(sim.SW, sim.NW, sim.NE), Seats: [4]sim.Entrant{{Army: "a"}, {Army: "b"}, {Army: "a"}, {Army: "b"}}})
	assert.Equal(t, WinsByName{
		"a": {Games: 1, Held: Sum{2, 4}, Won: Sum{8, 64}, Products: 16},
		"b": {Games: 1, Held: Sum{2, 4}, Won: Sum{4, 16}, Products: 8},
	}, sum.Armies)
}

func TestCountingAGameAllocatesNothing(t *testing.T) {
	g, sum := watched(t, `rules = { rounds = 1 }
		model = [{ id = "one", seat = "sw", at = [24, 24] }]`, "end")
	assert.Zero(t, testing.AllocsPerRun(100, func() { sum.Add(g) }))
}

func TestOnlyPlayersWhoCameSpendRoundsKnockedOut(t *testing.T) {
	g, _ := watched(t, `rules = { players = 3, turn_order = "snake", rounds = 3 }
		model = [{ id = "a", seat = "sw", at = [3, 3] }, { id = "c", seat = "ne", at = [45, 45] }]`, "end; end; end; end; end; end")
	assert.EqualValues(t, 3, g.Counts[RoundsOut], "nw, in each round")
	assert.EqualValues(t, WholeWin/3, g.Share(sim.NW))
	assert.Zero(t, g.Share(sim.SE))
}

func TestATeamsWinIsWholeForBothPartnersAndNotShared(t *testing.T) {
	g, _ := watched(t, `round = 2
		rules = { teams = true, points_to_win = 1 }
		model = [{ id = "a", seat = "sw", at = [24, 24] }, { id = "b", seat = "nw", at = [3, 45] }]`, "end")
	assert.Equal(t, []int64{WholeWin, 0, WholeWin}, []int64{g.Share(sim.SW), g.Share(sim.NW), g.Share(sim.NE)})
	assert.Zero(t, g.Counts[SharedWins])
	assert.Equal(t, OnZone, g.Ending)
}
