package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

var corners = map[sim.Seat]string{
	sim.SW: "a sw solo 3 3", sim.NW: "b nw solo 3 45", sim.NE: "c ne solo 45 45", sim.SE: "d se solo 45 3",
}

// seated draws a position under some rules, with a solo in the corner of each player.
func seated(t *testing.T, rules string, lines ...string) *table {
	t.Helper()
	lines = append(lines, "rules = { "+rules+" }")
	for seat := range new(settings(t, "rules = { "+rules+" }")).Seats().All() {
		lines = append(lines, corners[seat])
	}
	return draw(t, lines...)
}

func settings(t *testing.T, text string) sim.Settings {
	t.Helper()
	rules := sim.DefaultSettings()
	require.NoError(t, notation.ParseSettings(text, &rules))
	return rules
}

// turns ends turns, and returns whose they were, with a bar between the rounds.
func (tb *table) turns(n int) string {
	var seats []string
	for round := tb.state().Round; n > 0; n-- {
		if tb.state().Round > round {
			round++
			seats = append(seats, "|")
		}
		seats = append(seats, tb.state().Turn.String())
		tb.play("end")
	}
	return strings.Join(seats, " ")
}

func TestEachTurnOrderRunsAsItIsNamedAndAsItIsForetold(t *testing.T) {
	for rules, want := range map[string]string{
		`players = 2`:                        "sw ne | sw ne | sw ne",
		`turn_order = "snake"`:               "sw nw ne se | se ne nw sw | sw nw",
		`turn_order = "snake", players = 3`:  "sw nw ne | ne nw sw | sw",
		`turn_order = "rotate"`:              "sw nw ne se | nw ne se sw | ne se",
		`turn_order = "rotate", players = 3`: "sw nw ne | nw ne sw | ne sw nw | sw",
		`turn_order = "rotate", players = 2`: "sw ne | ne sw | sw ne",
		`turn_order = "trailing"`:            "sw nw ne se | nw ne se sw | nw",
	} {
		t.Run(rules, func(t *testing.T) {
			tb := seated(t, rules, "points = { sw = 1 }")
			seats := strings.Fields(strings.ReplaceAll(want, "|", ""))
			foretold := []string{"sw"}
			for _, seat := range tb.state().TurnsAhead() {
				foretold = append(foretold, seat.String())
			}
			assert.Equal(t, seats, foretold[:len(seats)])
			assert.Equal(t, want, tb.turns(len(seats)))
		})
	}
}

func TestTurnsUntilCountsToASeatsNextTurnIfItHasOne(t *testing.T) {
	s := seated(t, `turn_order = "snake", rounds = 2`, `turn = "ne"`).state()
	turns, ok := s.TurnsUntil(sim.NE)
	assert.True(t, ok)
	assert.Equal(t, 3, turns, "se, se, ne")
	_, ok = seated(t, `rounds = 1`, `turn = "ne"`).state().TurnsUntil(sim.SW)
	assert.False(t, ok)
}

func TestATrailingOrderIsFixedAsTheRoundBegins(t *testing.T) {
	tb := seated(t, `turn_order = "trailing"`, `turn = "se"`, "points = { sw = 1 }").play("end", "score ne 2")
	assert.Equal(t, "nw ne se sw | nw se sw ne", tb.turns(8))
}

func TestARolledOrderMovesNobodyAndRerollsTies(t *testing.T) {
	tb := seated(t, `turn_order = "rolled"`, `turn = "se"`).play("dice 2 5 5 6 1 3", "end").wantDiceUsed()
	assert.Equal(t, "se ne nw sw", tb.turns(4))
	assert.Equal(t, sim.SW, tb.model("a").Seat)
}

func TestAnEffectOfASkippedPlayerEndsWhenTheirTurnWouldHaveCome(t *testing.T) {
	tb := seated(t, `turn_order = "snake"`, "round = 2", `turn = "se"`,
		`mark = [{ name = "hex", model = "a", seat = "nw", lasts = "round" }]`).play("remove b", "end")
	assert.Len(t, tb.state().Marks, 1, "ne's turn comes before nw's in an even round")
	assert.Empty(t, tb.play("end").state().Marks)
}

func TestZonesAreScoredWhenTheScenarioSays(t *testing.T) {
	for scoring, want := range map[string][]int{"every_turn": {1, 2, 3, 4}, "own_turn": {0, 1, 1, 1}, "round": {0, 0, 0, 1}} {
		tb := seated(t, fmt.Sprintf("scoring = %q, points_to_win = 9", scoring), "round = 2", "holder nw solo 24 24")
		for turn, points := range want {
			assert.Equal(t, points, tb.play("end").state().Players[sim.NW].Points, "%s, turn %d", scoring, turn+1)
		}
	}
}

func TestARoundsLastTurnIsThatOfTheLastPlayerWithModels(t *testing.T) {
	seated(t, `scoring = "round"`, "round = 2", `turn = "ne"`, "holder nw solo 24 24").play("remove d", "end").wantPoints(0, 1, 0, 0)
}

func TestACasterGivesItsPointsOrNone(t *testing.T) {
	seated(t, "caster_points = 2", "k nw caster 20 20").play("damage k 99").wantPoints(2, 0, 0, 0)
	seated(t, "caster_points = 0", "k nw caster 20 20").play("damage k 99").wantPoints(0, 0, 0, 0)
}

func TestPartnersAreNeverEnemies(t *testing.T) {
	tb := seated(t, "teams = true", "runner sw solo 20 10", "partner ne solo 21.3 10 facing = 270, +sword", "k ne caster 40 20")
	assert.False(t, tb.state().InMelee(tb.model("runner")))
	tb.play("move runner 15 10").wantDiceUsed().play("damage k 99").wantPoints(0, 0, 0, 0)
}

func TestEachPartnerNeedsAModelOfTheirOwnInAZone(t *testing.T) {
	tb := seated(t, `teams = true, scoring = "own_turn"`, "round = 2", "k sw caster 24 14", "holder ne solo 24 24")
	tb.play("end").wantDamage("k", 5).wantPoints(1, 0, 1, 0).play("end").wantPoints(1, 0, 1, 0)
}

func TestATeamPlaysOnUntilBothHaveGone(t *testing.T) {
	tb := seated(t, "teams = true").play("nw: concede")
	assert.Equal(t, sim.Playing, tb.state().Phase)
	tb.play("se: concede").wantWinners(sim.SW, sim.NE)

	tb = seated(t, "teams = true").play("remove b", "remove d", "ne: concede")
	assert.Equal(t, sim.Playing, tb.state().Phase, "a partner's concession wins nothing")
}

func TestATiebreakCountsWhatBothPartnersDestroyed(t *testing.T) {
	tb := seated(t, `teams = true, rounds = 1, tiebreak = "army_points"`, "victim nw solo 10 40 cost = 3")
	tb.play("damage victim 99", "end", "end", "end", "end").wantWinners(sim.SW, sim.NE)
}

func TestAnEmptySeatsFlagIsAnyonesAndTheSeatDoesNothing(t *testing.T) {
	tb := seated(t, "players = 2", "taker sw solo 18 31.38").play("end").wantPoints(1, 0, 0, 0)
	tb.refuses("nw: concede", "nobody sits nw with players = 2").refuses("score se 1", "nobody sits se")
	tb.play("sw: concede").wantWinners(sim.NE)
}

func rollOff(t *testing.T, rules, dice string) *table {
	t.Helper()
	setup := sim.Setup{Rules: settings(t, rules)}
	for seat := range setup.Rules.Seats().All() {
		setup.Players[seat].Name = "first " + seat.String()
		setup.Enlist(seat, samples[seat])
	}
	return begin(t, setup).play("dice "+dice, "rolloff").wantDiceUsed()
}

func (tb *table) names() (names []string) {
	for _, p := range tb.state().Players {
		names = append(names, strings.TrimPrefix(p.Name, "first "))
	}
	return names
}

func TestTheRollOffSeatsThoseWhoCameAndAHeadStartStaysWithItsSeat(t *testing.T) {
	tb := rollOff(t, "players = 2\nne.head_start = 1", "1 6").wantPoints(0, 0, 1, 0)
	assert.Equal(t, []string{"ne", "", "sw", ""}, tb.names())
	assert.Zero(t, tb.state().TerrainToPlace(sim.NW))
}

func TestTheRollOffKeepsPartnersTogether(t *testing.T) {
	tb := rollOff(t, "teams = true\nnw.head_start = 1", "1 5 2 6").wantPoints(0, 1, 0, 1)
	assert.Equal(t, []string{"se", "ne", "nw", "sw"}, tb.names())
}

func TestASeatsOwnRangeMovesItsAdvanceDeploymentToo(t *testing.T) {
	rules := settings(t, "nw.deploy_range = 14")
	assert.Equal(t, geometry.Inches(14), rules.DeployArea(sim.NW, sim.Deploying).Reach)
	assert.Equal(t, geometry.Inches(20), rules.DeployArea(sim.NW, sim.AdvanceDeploying).Reach)
	assert.Equal(t, geometry.Inches(12), rules.DeployArea(sim.NE, sim.Deploying).Reach)

	tb := rollOff(t, "sw.deploy_range = 14\nterrain_pieces = 0", "6 5 4 3")
	name := tb.state().Models[0].Name()
	tb.refuses("deploy "+name+" 10 10", "within 14 in of its corner").play("deploy " + name + " 9 9")
}

const fords = `zone = [{ name = "west", at = [12, 24], size = [6, 12] }, { name = "east", at = [36, 24], size = [8], points = 2, from_round = 3 }]`

func TestEachZoneIsScoredByItselfFromItsOwnRound(t *testing.T) {
	tb := seated(t, fords, "round = 2", `turn = "se"`, "w sw solo 12 24", "e nw solo 36 24", "middle ne solo 24 24")
	tb.play("end").wantPoints(1, 0, 0, 0).play("end").wantPoints(2, 2, 0, 0)
}

func TestWithNoZoneNobodyIsAbsent(t *testing.T) {
	seated(t, "zone = []", "round = 2", "k sw caster 24 14").play("end").wantDamage("k", 0)
}

func TestAFlagThatStaysIsScoredAgainAndNoBaseStopsOnIt(t *testing.T) {
	tb := seated(t, `flag = [{ name = "mill", at = [20, 37], stays = true }, { owner = "sw", at = [22.8, 37] }]`, "m sw solo 21.385 37")
	tb.play("end", "end").wantPoints(2, 0, 0, 0)
	assert.False(t, tb.state().Fits(tb.model("a"), geometry.At(19.5, 37)))
	assert.True(t, tb.state().Fits(tb.model("a"), geometry.At(18, 18)), "the published flags are gone")
	assert.Zero(t, tb.state().Flags)
}

func TestAPositionKeepsAScenarioAndTheFlagsThatStand(t *testing.T) {
	rules := fords + `, name = "1e3", nw.deploy_range = 14, flag = [{ name = "mill", at = [20, 37] }, { name = "well", at = [9, 9] }]`
	tb := seated(t, rules, "m sw solo 21.385 37").play("end")
	text, err := notation.FormatPosition(tb.state())
	require.NoError(t, err)
	setup, err := notation.ParsePosition(text, nil)
	require.NoError(t, err, text)
	again := begin(t, setup).state()
	assert.Equal(t, *tb.state().Rules, *again.Rules)
	assert.False(t, again.Stands(0))
	assert.True(t, again.Stands(1))
}

func TestTerrainKeepsOffTheScenariosOwnPieces(t *testing.T) {
	tb := rollOff(t, fords+"\nflag = [{ name = \"mill\", at = [20, 6] }]", "6 5 4 3")
	check := func(x, y float64) error {
		return tb.state().CheckTerrain(sim.SW, new(geometry.Disc(geometry.Circle{Center: geometry.At(x, y), Radius: geometry.Inch})))
	}
	require.ErrorContains(t, check(12, 17.5), "zone")
	require.ErrorContains(t, check(20, 7), "flag")
	assert.NoError(t, check(22, 22))
}

func TestAScenarioThatCannotMakeAGameIsRefusedByName(t *testing.T) {
	for text, why := range map[string]string{
		"players = 1":               "players is 1, and must be from 2 to 4",
		"players = 3\nteams = true": "teams needs players = 4",
		"se.head_start = 3":         "se.head_start gives its side 3 points, and points_to_win is 3",
		"teams = true\nsw.head_start = 1\nne.head_start = 2": "sw.head_start gives its side 3 points",
		"nw.deploy_range = 50":                               "nw.deploy_range is 50 in, more than the table_size",
		"nw.deploy_range = 0":                                "nw.deploy_range: it is 0 in",

		`zone = [{ name = "cliff", at = [44, 24], size = [6, 12], facing = 45 }]`:                    `zone "cliff" at (44, 24) is off the table`,
		`zone = [{ name = "a", at = [9, 9], size = [4] }, { name = "A", at = [30, 9], size = [4] }]`: `two zones are named "A"`,
		`zone = [{ name = "a", shape = "rect", at = [9, 9], size = [4] }]`:                           `zone "a": use shape`,
		`zone = [{ name = "a", at = [9, 9], size = 4 }]`:                                             `"a": size must be [diameter] or`,
		`zone = [{ name = "a", at = [9, 9], size = [4], pionts = 2 }]`:                               `"a": unknown key "pionts"`,
		`zone = [{ name = "all", at = [36, 36], size = [24, 24] }]`:                                  "no room for them beside the zones and flags in ne's quadrant",

		`flag = [{ name = "edge", at = [0.5, 9] }]`:                              `flag "edge" at (0.5, 9) is off the table`,
		`flag = [{ name = "a", at = [9, 9] }, { name = "b", at = [10, 9] }]`:     `flag "b" overlaps flag "a"`,
		`flag = [{ owner = "nw", at = [9, 9] }, { owner = "nw", at = [20, 9] }]`: `two flags are named "nw"`,
		`flag = [{ name = "a", owner = "north", at = [9, 9] }]`:                  `flag "a": unknown owner "north"`,
		strings.Repeat("[[flag]]\nat = [9, 9]\n", 17):                            "there are 17, and the limit is 16",
	} {
		rules := sim.DefaultSettings()
		err := notation.ParseSettings(text, &rules)
		if err == nil {
			err = rules.Check()
		}
		assert.ErrorContains(t, err, why, text)
	}
}

func TestAPositionMustFitItsPlayers(t *testing.T) {
	const models = "\nmodel = [{ id = \"a\", seat = \"sw\", at = [3, 3] }, { id = \"b\", seat = \"nw\", at = [3, 45] }]"
	for top, why := range map[string]string{
		"rules = { players = 2 }":                               `model "b": nobody sits nw with players = 2`,
		"rules = { players = 3 }\npoints = { se = 1 }":          "points.se is 1, but nobody sits se",
		"rules = { teams = true }\npoints = { sw = 1, ne = 2 }": "partners have one total",
		"rules = { flag = [] }\nflags = [\"sw\"]":               `unknown flag "sw": the scenario has none`,
	} {
		_, err := notation.ParsePosition(top+models, nil)
		require.ErrorContains(t, err, why)
	}
	seated(t, "teams = true, sw.head_start = 2", "points = { ne = 1 }").wantPoints(1, 0, 1, 0)
}

func TestASaveSpellsOutOnlyTheDesignSettingsThatAreChanged(t *testing.T) {
	published, teams := sim.DefaultSettings(), settings(t, "teams = true")
	recorded := published.Recorded()
	assert.Equal(t, "chain_of_command", recorded[len(recorded)-1].Name)
	assert.Equal(t, append(recorded, teams.Changed()...), teams.Recorded())
}
