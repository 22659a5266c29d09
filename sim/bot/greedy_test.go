package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

var kit = strings.NewReplacer(
	"+sword", `weapons = [{ name = "sword", kind = "melee", range = 1, pow = 14 }]`,
	"+rifle", `weapons = [{ name = "rifle", kind = "ranged", range = 12, pow = 14 }]`,
	"+mortar", `weapons = [{ name = "mortar", kind = "ranged", range = 12, pow = 14, blast = 4 }]`,
	"; ", "\n",
)

// draw returns a position in sw's turn of round 3. A line is TOML for the top of
// the file, or a model: "ID SEAT TYPE X Y" and then any keys. One in ambush is at "- -".
func draw(t *testing.T, lines ...string) *sim.State {
	t.Helper()
	top, models := "round = 3\n", ""
	for _, line := range lines {
		if f := append(strings.SplitN(line, " ", 6), ""); f[1] == "=" {
			top += line + "\n"
		} else {
			models += fmt.Sprintf("[[model]]\nid = %q\nseat = %q\ntype = %q\nat = [%s, %s]\n%s\n", f[0], f[1], f[2], f[3], f[4], kit.Replace(f[5]))
		}
	}
	if !strings.Contains(top, "turn =") {
		top += "turn = \"sw\"\n"
	}
	setup, err := notation.ParsePosition(top+strings.ReplaceAll(models, "at = [-, -]\n", ""), nil)
	require.NoError(t, err)
	s, err := sim.NewState(setup)
	require.NoError(t, err)
	return s
}

// turn has a bot play out the turn, and returns the state and its actions as typed.
func turn(t *testing.T, name string, stance bot.Stance, from *sim.State) (*sim.State, string) {
	t.Helper()
	return seededTurn(t, name, stance, from, 1)
}

func seededTurn(t *testing.T, name string, stance bot.Stance, from *sim.State, seed uint64) (*sim.State, string) {
	t.Helper()
	b, err := bot.New(name, seed)
	require.NoError(t, err)
	b.Stance = stance
	g, typed := game(from, seed), ""
	for a := (sim.Action{Verb: sim.Ready}); a.Verb != sim.End && a.Verb != sim.Retreat && g.State().Phase != sim.Over; {
		a = b.Next(g.State())
		typed += notation.Format(g.State(), a) + "\n"
		_, err := g.Do(a)
		require.NoError(t, err)
	}
	return g.State(), typed
}

func greedyTurn(t *testing.T, lines ...string) (*sim.State, string) {
	t.Helper()
	return turn(t, "greedy", bot.Stance{}, draw(t, lines...))
}

const rivalInZone = "rival ne solo 27 21"

func TestItTakesAnOpenFlagButNotItsOwn(t *testing.T) {
	s, typed := greedyTurn(t, "a sw solo 12 22", "b sw solo 24 26 spd = 0", rivalInZone)
	assert.Equal(t, sim.AllSeats.Without(sim.NW), s.Flags, typed)
	assert.Equal(t, 1, s.Players[sim.SW].Points)
}

func TestItFindsItsWayRoundAnObstructionToTheZone(t *testing.T) {
	s, typed := greedyTurn(t, "flags = []", "a sw solo 24 11", rivalInZone,
		`terrain = [{ kind = "obstruction", at = [24, 14], size = [5, 2] }]`)
	assert.True(t, s.SeatsInZone().Has(sim.SW), typed)
}

func TestItWalksRoundAMeleeRangeRatherThanTakeAFreeStrike(t *testing.T) {
	s, typed := greedyTurn(t, "flags = []", "a sw solo 24 11", "brute ne solo 24.2 15 facing = 180; +sword", rivalInZone)
	assert.True(t, s.SeatsInZone().Has(sim.SW), typed)
	assert.Equal(t, sim.NoModel, s.Named("a").LastAttacker, typed)
}

func TestACasterLeavesTheKillboxAndRunsIfItMust(t *testing.T) {
	for _, at := range []string{"10 10", "6 20", "40 8"} {
		s, typed := greedyTurn(t, "flags = []", "k sw caster "+at, "a sw solo 22 24", rivalInZone)
		assert.Zero(t, s.Named("k").Damage, typed)
	}
}

func TestACasterHemmedInByItsOwnArmyWaitsForItToMove(t *testing.T) {
	s, typed := greedyTurn(t, "flags = []", "k sw caster 11 11", "z sw solo 22 24", rivalInZone,
		"a sw solo 12.2 11", "b sw solo 11.6 12.04", "c sw solo 10.4 12.04", "d sw solo 9.8 11", "e sw solo 10.4 9.96", "f sw solo 11.6 9.96")
	assert.Zero(t, s.Named("k").Damage, typed)
}

func TestACasterThatTwoPenaltiesWouldKillRisksAFreeStrike(t *testing.T) {
	for friend, risks := range map[string]bool{"a sw solo 4 4 spd = 0": true, "a sw solo 22 24": false} {
		s, typed := greedyTurn(t, "flags = []", "k sw caster 11.5 11.5 boxes = 9", friend, rivalInZone,
			"brute ne solo 10.4 10.4 facing = 45; mat = 2; +sword")
		assert.Equal(t, risks, s.Named("k").LastAttacker != sim.NoModel, typed)
	}
}

func TestADyingCasterGivesNoRivalAPointByAFreeStrike(t *testing.T) {
	s, typed := greedyTurn(t, "flags = []", "k sw caster 11.5 11.5 boxes = 4; power = 0", "a sw solo 22 24", rivalInZone,
		"brute ne solo 10.4 10.4 facing = 45; mat = 9; +sword")
	assert.Zero(t, s.Players[sim.NE].Points, typed)
	assert.Equal(t, sim.NoModel, s.Named("k").LastAttacker, typed)
}

func TestItLeavesAloneTheModelThatKeepsARivalFromScoring(t *testing.T) {
	position := []string{"flags = []", "gun sw solo 24 9 facing = 0; spd = 0; rat = 9; +rifle", "picket nw solo 24 19 boxes = 1", "rival ne solo 24 28"}
	_, typed := greedyTurn(t, position...)
	assert.NotContains(t, typed, "attack")
	_, typed = greedyTurn(t, append(position, "fourth se solo 27 27")...)
	assert.Contains(t, typed, "attack gun picket")
}

func TestACasterWalksIntoDangerForTheFlagThatWins(t *testing.T) {
	s, typed := greedyTurn(t, `flags = ["nw"]`, "points = { sw = 2 }", "k sw caster 16 25", "a sw solo 24 24 spd = 0", rivalInZone,
		"gun nw solo 10 34 rat = 9; +rifle", "gun2 nw solo 12 36 rat = 9; +rifle", "gun3 nw solo 14 37 rat = 9; +rifle")
	assert.Equal(t, sim.SetOf(sim.SW), s.Winners, typed)
}

func TestACasterInMeleeStepsOutOfTheKillboxWithoutLeavingIt(t *testing.T) {
	s, typed := greedyTurn(t, "flags = []", "k sw caster 13.3 13.3", "a sw solo 22 24", rivalInZone,
		"left ne warjack 12.9 14.9 facing = 165; mat = 9; +sword", "right ne warjack 14.9 12.9 facing = 285; mat = 9; +sword")
	assert.Zero(t, s.Named("k").Damage, typed)
	assert.Equal(t, sim.NoModel, s.Named("k").LastAttacker, typed)
}

func TestItLeavesAFightForTheZoneWhenAbsenceWouldKillItsCaster(t *testing.T) {
	s, typed := greedyTurn(t, "flags = []", "k sw caster 14.5 14.5 boxes = 5; spd = 0", rivalInZone,
		"a sw solo 24 13 facing = 180; boxes = 30; mat = 9; +sword", "prey ne caster 24 11.6 facing = 0; boxes = 2; +sword")
	assert.True(t, s.SeatsInZone().Has(sim.SW), typed)
}

func TestItClosesWithALongerWeapon(t *testing.T) {
	_, typed := greedyTurn(t, "flags = []", "a sw solo 24 11 facing = 0; +sword", "b sw solo 22 24",
		`pike ne solo 24 14 facing = 180; weapons = [{ name = "Pike", kind = "melee", range = 2, pow = 10 }]`)
	assert.Contains(t, typed, "attack a pike")
}

func TestItStrikesRoundACorner(t *testing.T) {
	_, typed := greedyTurn(t, "flags = []", "b sw solo 22 24", rivalInZone, "foe ne solo 24 14 facing = 180; +sword",
		`a sw solo 24 11 facing = 0; spd = 0; weapons = [{ name = "Pike", kind = "melee", range = 2, pow = 10 }]`,
		`terrain = [{ kind = "obstruction", at = [25, 12.5], size = [2.2, 0.5] }]`)
	assert.Contains(t, typed, "attack a foe")
}

func TestItBacksOutOfADeadEnd(t *testing.T) {
	s, typed := greedyTurn(t, "flags = []", "a sw solo 24 12.9 spd = 7", rivalInZone, `terrain = [{ kind = "obstruction", at = [24, 14], size = [3, 1] },`+
		`{ kind = "obstruction", at = [22.9, 12.7], size = [0.8, 1.5] }, { kind = "obstruction", at = [25.1, 12.7], size = [0.8, 1.5] }]`)
	assert.Greater(t, s.Named("a").Base.Center.Y.Inches(), 14.0, typed)
}

func TestACasterInDangerKeepsItsFocusAndOneInSafetyHandsItOut(t *testing.T) {
	army := []string{"flags = []", "k sw caster 14.5 14.5 pool = 6", "jack sw warjack 21 21 base = 50; pool = 1; +sword", "foe ne warjack 25 25 base = 50; boxes = 30"}
	_, typed := greedyTurn(t, army...)
	assert.Contains(t, typed, "allocate jack 2")
	assert.Contains(t, typed, "buy")

	for i := range 6 {
		army = append(army, fmt.Sprintf("gun%d nw solo %d 24 rat = 9; +rifle", i, 6+2*i))
	}
	s, typed := greedyTurn(t, army...)
	assert.Equal(t, 6, s.Named("k").Pool, typed)
}

func TestItShootsTheLeaderFirst(t *testing.T) {
	for leader, want := range map[string]string{"nw": "attack a left", "se": "attack a right"} {
		_, typed := greedyTurn(t, "flags = []", "points = { "+leader+" = 2 }", "a sw solo 24 20 facing = 0; +rifle", "left nw solo 22 27", "right se solo 26 27")
		assert.Contains(t, typed, want)
	}
}

func TestItContestsTheFlagThatWouldWinTheGame(t *testing.T) {
	s, typed := greedyTurn(t, `flags = ["sw"]`, "points = { nw = 2 }", "a sw solo 26 24", "b sw solo 26 12", "thief nw solo 10 22", rivalInZone)
	assert.True(t, s.SeatsWithin(s.Rules.Flag(sim.SW), s.Rules.FlagContestRange).Has(sim.SW), typed)
}

func TestItDropsNoBlastOnItsOwnCaster(t *testing.T) {
	_, typed := greedyTurn(t, "flags = []", "gun sw solo 24 19 facing = 0; +mortar", "k sw caster 24 25 spd = 0; arm = 8; pool = 0; damage = 14",
		"near ne solo 25.3 25 boxes = 1", "far ne solo 29 22 boxes = 9")
	assert.Contains(t, typed, "attack gun far")
}

func TestAStanceSparesASeatAndLeavesFlagsAndTheZoneAlone(t *testing.T) {
	from := draw(t, "a sw solo 14 24 +sword", "b sw solo 22 22 +rifle", "friend ne solo 25 25")
	s, typed := turn(t, "greedy", bot.Stance{}, from)
	require.Contains(t, typed, "attack b friend")
	require.NotEqual(t, sim.AllSeats, s.Flags)

	s, typed = turn(t, "greedy", bot.Stance{Spare: sim.SetOf(sim.NE), AvoidFlags: sim.AllSeats, AvoidZone: true}, from)
	assert.NotContains(t, typed, "friend")
	assert.Equal(t, sim.AllSeats, s.Flags, typed)
	assert.False(t, s.SeatsInZone().Has(sim.SW), typed)
}

func TestAGrudgePicksTheTarget(t *testing.T) {
	from := draw(t, "flags = []", "a sw solo 24 20 facing = 0; +rifle", "left nw solo 22 27", "right se solo 26 27")
	_, typed := turn(t, "greedy", bot.Stance{Grudge: [4]int{sim.SE: 50}}, from)
	assert.Contains(t, typed, "attack a right")
}

func TestThePersonasSendASpareModelToTheirOwnGoals(t *testing.T) {
	from := draw(t, `flags = ["nw"]`, "post sw solo 24 22", "a sw solo 24 10 +sword", "k se caster 40 15", "guard nw solo 16 32", rivalInZone)
	end := func(name string) *sim.Model {
		s, _ := turn(t, name, bot.Stance{}, from)
		return s.Named("a")
	}
	assert.True(t, from.Rules.Zone().Within(end("holder").Base, 0))
	assert.Greater(t, end("assassin").Base.Center.X.Inches(), 30.0)

	from = draw(t, `flags = ["nw"]`, "post sw solo 24 22 spd = 0", "a sw solo 14 10 +sword", "guard nw solo 16 32", rivalInZone)
	assert.Less(t, from.Rules.Flag(sim.NW).Gap(end("runner").Base), from.Rules.Flag(sim.NW).Gap(end("holder").Base))
}

func TestItRetreatsOnlyWhenAllIsLost(t *testing.T) {
	rules := "rules = { surrender = true }"
	_, typed := greedyTurn(t, rules, "flags = []", "points = { ne = 2 }", "a sw solo 22 24", rivalInZone, "b nw solo 5 40")
	assert.Contains(t, typed, "retreat fighting")
	_, typed = greedyTurn(t, rules, "flags = []", "points = { ne = 1 }", "a sw solo 22 24", rivalInZone, "b nw solo 5 40")
	assert.NotContains(t, typed, "retreat")
}

func TestSearchIsBlindToDiceThatHaveBeenTypedIn(t *testing.T) {
	g := game(start(t, sim.DefaultSettings(), 0), 3)
	playUntil(t, g, 3, 3)
	var plans []string
	for _, face := range []sim.Face{1, 6} {
		s := g.State().Clone()
		for range sim.MaxQueuedDice {
			s.Queue = append(s.Queue, face)
		}
		b, _ := bot.New("search", 1)
		plans = append(plans, notation.Format(s, b.Next(s))+b.Doctrine())
	}
	assert.Equal(t, plans[0], plans[1])
}

// Replaying runs no rules, so an edited save can hold what no game does.
func TestItPlaysOnWhenAnUnarmedModelStandsOnAFoe(t *testing.T) {
	s := draw(t, "idle sw solo 24 20 base = 50", "foe nw solo 24 28 base = 50")
	require.NoError(t, s.Apply(sim.Event{Kind: sim.Placed, Model: s.Named("idle").ID, At: s.Named("foe").Base.Center}))
	after, _ := turn(t, "greedy", bot.Stance{}, s)
	assert.Equal(t, sim.NW, after.Turn)
}
