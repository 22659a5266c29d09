package main

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
)

// variations are the settings that a training game may change, each with the values that it may take.
var variations = [][]string{
	{"players", "2", "3", "3"},
	{"teams", "true"},
	{"points_to_win", "2", "4", "5"},
	{"rounds", "5", "6", "8"},
	{"turn_order", "snake", "rotate", "trailing", "rolled"},
	{"scoring", "own_turn", "round"},
	{"zone_diameter", "8", "16"},
	{"flag_inset", "14", "16"},
	{"flag_contest_range", "2", "6"},
	{"penalty_damage", "0", "3"},
	{"killbox_growth", "0", "1"},
	{"tiebreak", "army_points"},
	{"terrain_pieces", "0", "4"},
}

// drawRules returns the published scenario half of the time, and otherwise one that ships with
// the program or a few changes to the published one.
func drawRules(choices *rng.Stream, shipped []sim.Settings) sim.Settings {
	const changes = 3
	rules := sim.DefaultSettings()
	if choices.OneIn(2) {
		return rules
	}
	if choices.OneIn(3) {
		return rng.Pick(choices, shipped)
	}
	for range changes {
		changed, variation := rules, rng.Pick(choices, variations)
		if changed.Set(variation[0], rng.Pick(choices, variation[1:])) == nil && changed.Check() == nil {
			rules = changed
		}
	}
	return rules
}

// drawArmy returns a sample army or, as often, one sample's battlegroup with another's troops.
func drawArmy(choices *rng.Stream, samples []string) sim.Army {
	own, _ := army.Sample(rng.Pick(choices, samples))
	if choices.OneIn(2) {
		return own
	}
	other, _ := army.Sample(rng.Pick(choices, samples))
	inBattlegroup := func(r sim.Recruit) bool { return r.Profile.Type.Leads() || r.Profile.Type.Serves() }
	own.Models = slices.DeleteFunc(slices.Clone(own.Models), func(r sim.Recruit) bool { return !inBattlegroup(r) })
	for _, recruit := range other.Models {
		taken := slices.ContainsFunc(own.Models, func(r sim.Recruit) bool { return r.Name == recruit.Name })
		if !inBattlegroup(recruit) && !taken {
			own.Models = append(own.Models, recruit)
		}
	}
	return own
}

// drawMatch returns the start of a training game.
func drawMatch(choices *rng.Stream, shipped []sim.Settings) (*sim.State, error) {
	setup := sim.Setup{Rules: drawRules(choices, shipped)}
	// Games with card rules take twice as long, so they are the fewer.
	const oneInWithRules = 3
	samples := slices.Clone(army.Samples())
	if !choices.OneIn(oneInWithRules) {
		samples = slices.DeleteFunc(samples, hasCardRules)
	}
	for seat := range setup.Rules.Seats().All() {
		setup.Enlist(seat, drawArmy(choices, samples))
	}
	return sim.NewState(setup)
}

func hasCardRules(sample string) bool {
	list, _ := army.Sample(sample)
	return slices.ContainsFunc(list.Models, func(r sim.Recruit) bool { return r.Profile.HasCardRules() })
}
