package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

const (
	heavy    = "base = 50; boxes = 30; arm = 19; def = 10; str = 12; mat = 8; spd = 5"
	needsOne = "points = { sw = 2, ne = 2 }"
	noFlags  = "flags = []"
	onlyFlag = `flags = ["nw"]` // at 18, 30
	// Two sides have a model in the zone that nothing can shift, so that the zone scores for neither.
	ownAnchor   = "anchor sw solo 28 20 spd = 0; boxes = 40; arm = 30; weapons = []"
	rivalAnchor = "rock ne solo 29 25 base = 120; spd = 0; boxes = 40; arm = 30; weapons = []"
)

// line returns some models in a row. The format takes each one's number and place in it.
func line(format string, count int, first, step float64) (models []string) {
	for i := range count {
		models = append(models, fmt.Sprintf(format, i, first+float64(i)*step))
	}
	return models
}

// In each of these, sw can win in this turn, by an idea that the planner knows only in single steps.
var winnable = map[string][]string{
	"throw the contester away": {onlyFlag, "runner sw solo 14 24",
		`jack sw warjack 19.5 29 pool = 3; facing = 90; weapons = [{ name = "fist", kind = "melee", range = 1, pow = 4, qualities = ["open_fist"] }]; ` + heavy,
		"k sw caster 24 24 weapons = []", "guard ne solo 21.5 29 boxes = 30; arm = 26; str = 4; def = 10; weapons = []"},
	"hasten the runner": {onlyFlag, "runner sw solo 18 16 spd = 5",
		`k sw caster 21 15 pool = 6; spd = 3; weapons = []; spells = [{ name = "Haste", cost = 2, range = 8, affects = "friend", changes = { spd = 2 }, lasts = "turn" }]`},
	"rust the armour and then shoot": slices.Concat(line("gun%d sw solo %v 22 rat = 9; +rifle", 3, 14, 1.5), []string{noFlags,
		`k sw caster 21 22 pool = 2; power = 8; weapons = []; spells = [{ name = "Rust", cost = 2, range = 12, affects = "enemy", changes = { arm = -12 } }]`,
		"boss ne caster 17 31 arm = 27; def = 10; boxes = 8; pool = 0; weapons = []"}),
	"feat before the guns": slices.Concat(line("gun%d sw solo %v 22 rat = 0; +rifle", 3, 14, 1.5), []string{noFlags,
		`k sw caster 20 20 weapons = []; spells = [{ name = "Steady Hands", feat = true, affects = "friends", changes = { rat = 10 }, lasts = "turn" }]`,
		"boss ne caster 17 31 arm = 12; def = 16; boxes = 8; pool = 0; weapons = []"}),
	"shoot the cork out of the lane": {noFlags, "gun sw solo 17 18 rat = 9; +rifle", "k sw caster 22 20 weapons = []",
		"jack sw warjack 15 21 pool = 3; +sword; " + heavy, "cork ne solo 15 25 def = 8; arm = 10; boxes = 1; base = 50; weapons = []",
		"boss ne caster 15 29.5 def = 10; arm = 12; boxes = 8; pool = 0; weapons = []; traits = [\"stealth\"]",
		`terrain = [{ kind = "obstruction", at = [11.3, 26], size = [5, 2] }, { kind = "obstruction", at = [18.7, 26], size = [5, 2] }]`},
	"shake and then run": {onlyFlag, "k sw caster 22 22 spd = 1; pool = 6; weapons = []",
		`jack sw warjack 18 20 conditions = ["knocked_down"]; +sword; ` + heavy},
	"drain the focus and then strike": slices.Concat(line("gun%d sw solo %v 22 rat = 9; +rifle", 5, 12, 1.5), []string{noFlags,
		"boss ne caster 17 31 arm = 14; def = 10; boxes = 8; pool = 2; weapons = []", "k sw caster 22 20 weapons = []"}),
	"trample through to the flag": slices.Concat(line("wall%d ne solo %v 24.4 boxes = 1; def = 5; arm = 10; weapons = []", 11, 12, 1.25), []string{onlyFlag,
		"k sw caster 22 20 spd = 1; weapons = []", "jack sw warjack 18.25 22.5 pool = 3; +sword; " + heavy}),
	"head-butt and then shoot": slices.Concat(line("gun%d sw solo %v 22 rat = 2; +rifle", 5, 12, 1.5), []string{noFlags, "k sw caster 22 22 weapons = []",
		"jack sw warjack 19 33 facing = 225; base = 50; boxes = 30; mat = 14; str = 1; pool = 3; weapons = []",
		"boss ne caster 17 31 arm = 14; def = 20; boxes = 12; pool = 0; weapons = []"}),
	"spray the trooper in front": {noFlags, "k sw caster 22 20 weapons = []", "screen ne solo 16 26 base = 50; boxes = 30; arm = 30; weapons = []",
		`gun sw solo 16 23.5 spd = 0; rat = 10; weapons = [{ name = "flame", kind = "ranged", range = 8, pow = 16, qualities = ["spray"] }]`,
		"boss ne caster 16 28 arm = 12; def = 12; boxes = 4; pool = 0; weapons = []"},
	"heal before the killbox": {onlyFlag, "rules = { killbox_depth = 18 }", "k sw caster 20 25 boxes = 16; damage = 13; pool = 6; weapons = []"},
	"shell a friend beside the caster": {noFlags, "k sw caster 22 20 weapons = []", "bait sw solo 16 29.8 def = 5; weapons = []",
		`gun sw solo 16 20 spd = 0; rat = 10; weapons = [{ name = "mortar", kind = "ranged", range = 12, pow = 30, blast = 4 }]`,
		`boss ne caster 16 31.5 arm = 12; boxes = 3; pool = 0; weapons = []; traits = ["stealth"]`},
	"combine against armour": slices.Concat(line(`gun%d sw trooper %v 22 unit = "guns"; rat = 6; traits = ["combined_ranged"]; +rifle`, 10, 10, 1.25), []string{noFlags,
		"k sw caster 23 19 weapons = []", "boss ne caster 16 30 arm = 26; def = 12; boxes = 2; pool = 0; weapons = []"}),
	"ambush the caster": {noFlags, "k sw caster 22 20 weapons = []", `lurker sw solo - - traits = ["ambush"]; mat = 10; +sword`,
		"boss ne caster 9 30 arm = 12; def = 12; boxes = 3; pool = 0; weapons = []"},
	"lend the beast's strength": {noFlags, `k sw caster 18 20 resource = "fury"; pool = 4; weapons = []`,
		`helper sw warbeast 13 22 weapons = []; spells = [{ name = "Rage", cost = 2, range = 8, affects = "friend", changes = { damage = 12 }, lasts = "turn" }]; ` + heavy,
		"blade sw solo 16 25 mat = 10; +sword", "boss ne caster 16 31 arm = 26; def = 10; boxes = 4; pool = 0; weapons = []"},
	"bleed for the fury to cast": {noFlags,
		`k sw caster 18 22 resource = "fury"; power = 7; pool = 0; boxes = 6; weapons = [{ name = "bolt", kind = "spell", range = 10, pow = 18, cost = 3 }]`,
		"boss ne caster 16 30 arm = 12; def = 9; boxes = 6; pool = 0; weapons = []"},
	"find a path through the wood": {onlyFlag, `terrain = [{ kind = "forest", at = [18, 24], size = [12, 6] }]`, "runner sw solo 18 18 spd = 6",
		`k sw caster 21 16 pool = 6; spd = 2; weapons = []; spells = [{ name = "Stride", cost = 2, range = 8, affects = "friend", grants = ["pathfinder"], lasts = "turn" }]`},
	"hasten a warjack and hand it focus": {noFlags, "jack sw warjack 15 20 +sword; " + heavy,
		`k sw caster 20 18 pool = 6; spd = 3; weapons = []; spells = [{ name = "Haste", cost = 3, range = 8, affects = "friend", changes = { spd = 2 }, lasts = "turn" }]`,
		"boss ne caster 15 32 def = 10; arm = 15; boxes = 9; pool = 0; weapons = []"},
	"charge the contester and stop at the flag": {onlyFlag, "slow sw solo 18 23.9 spd = 2; mat = 12; +sword", "k sw caster 22 20 spd = 1; weapons = []",
		"guard ne solo 16.6 30 def = 8; arm = 10; boxes = 1; weapons = []"},
	"stand between two contesters": {onlyFlag, "runner sw solo 12 22 weapons = []", "k sw caster 22 20 spd = 1; weapons = []",
		"jack sw warjack 18 37.5 facing = 180; pool = 2; +sword; " + heavy,
		"a ne solo 16.2 32.5 def = 8; arm = 10; boxes = 1; weapons = []", "b ne solo 19.8 32.5 def = 8; arm = 10; boxes = 1; weapons = []"},
	"shoot a friend that cannot leave the lane": {noFlags, "gun sw solo 17 18 rat = 10; +rifle", "k sw caster 22 20 weapons = []",
		"jack sw warjack 15 21 pool = 3; +sword; " + heavy, "cork sw solo 15 26 spd = 0; def = 8; arm = 10; boxes = 1; weapons = []",
		"boss ne caster 15 29.5 def = 10; arm = 12; boxes = 8; pool = 0; weapons = []; traits = [\"stealth\"]",
		`terrain = [{ kind = "obstruction", at = [11.3, 26], size = [5, 2] }, { kind = "obstruction", at = [18.7, 26], size = [5, 2] }]`},
	"kill the contester and take the flag": {onlyFlag, "gun sw solo 14 21 rat = 9; +rifle", "runner sw solo 18 19 weapons = []",
		"guard ne solo 16 32 def = 8; arm = 10; boxes = 1; weapons = []", "bait ne solo 11 27 def = 8; arm = 10; boxes = 5; weapons = []"},
}

// In each of these, se has the game's last turn, and wins alone only if it plays it right.
var lastTurns = map[string][]string{
	"slam the rival off the flag": {"points = { se = 1 }", onlyFlag, "rules = { rounds = 3, flag_contest_range = 0 }",
		"jack se warjack 11 31.4 pool = 2; facing = 90; +sword; " + heavy, "thief ne solo 18 31.38 boxes = 30; arm = 30; def = 8; weapons = []"},
	"shoot the rival on the flag": {"points = { se = 1 }", onlyFlag, "rules = { rounds = 3 }", "gun se solo 18 42 spd = 2; rat = 10; facing = 180; +rifle",
		"thief ne solo 18 31.38 boxes = 1; def = 8; arm = 10; weapons = []", "bait ne solo 21 41 boxes = 5; def = 8; arm = 8; weapons = []"},
	"kill the costlier model for the tiebreak": {"points = { se = 1, ne = 1 }", noFlags, `rules = { rounds = 3, tiebreak = "army_points" }`,
		"gun se solo 10 30 rat = 10; +rifle", "dear ne solo 10 40 cost = 9; boxes = 1; def = 8; arm = 10; weapons = []",
		"cheap ne solo 13 38 cost = 0; boxes = 5; def = 8; arm = 8; weapons = []"},
	"draw level and pass with a flag and a kill": {"points = { ne = 1 }", onlyFlag, "rules = { rounds = 3 }", "runner se solo 12 26 weapons = []",
		"gun se solo 22 16 rat = 10; facing = 270; +rifle", "boss ne caster 14 16 def = 8; arm = 10; boxes = 3; pool = 0; weapons = []"},
}

// findsTheWin checks that the player to move wins alone in this turn, on most dice.
func findsTheWin(t *testing.T, from *sim.State) {
	const seeds, least = 5, 4
	wins, failed := 0, ""
	for seed := range uint64(seeds) {
		if s, typed := seededTurn(t, "expert", bot.Stance{}, from, seed); s.Winners == sim.SetOf(from.Turn) {
			wins++
		} else {
			failed = typed
		}
	}
	assert.GreaterOrEqual(t, wins, least, failed)
}

func TestExpertFindsTheWin(t *testing.T) {
	for idea, models := range winnable {
		t.Run(idea, func(t *testing.T) {
			findsTheWin(t, draw(t, slices.Concat([]string{needsOne, ownAnchor, rivalAnchor}, models)...))
		})
	}
	for idea, models := range lastTurns {
		t.Run(idea, func(t *testing.T) {
			findsTheWin(t, draw(t, slices.Concat([]string{`turn = "se"`, ownAnchor, rivalAnchor}, models)...))
		})
	}
}

func TestExpertLaysTerrainThatSheltersItsArmyAndHindersNone(t *testing.T) {
	g := game(start(t, sim.DefaultSettings(), 0), 1)
	s := g.State()
	for bots := hire(t, 1, [...]string{"expert", "expert", "expert", "expert"}); s.Phase <= sim.PlacingTerrain; {
		step(t, g, bots)
	}
	for seat := range sim.AllSeats.All() {
		first := slices.IndexFunc(s.Terrain, func(piece sim.Terrain) bool { return piece.Owner == seat })
		assert.Contains(t, []sim.TerrainKind{sim.Trench, sim.Hill}, s.Terrain[first].Kind)
	}
}

func TestExpertKeepsItsPromisesEvenAgainstAWin(t *testing.T) {
	from := draw(t, slices.Concat([]string{needsOne, ownAnchor, rivalAnchor}, winnable["drain the focus and then strike"])...)
	s, typed := turn(t, "expert", bot.Stance{Spare: sim.SetOf(sim.NE)}, from)
	assert.Zero(t, s.Named("boss").Damage, typed)
}

func TestExpertIsBlindToDiceThatHaveBeenTypedIn(t *testing.T) {
	g := game(start(t, sim.DefaultSettings(), 0), 3)
	playUntil(t, g, 3, 3)
	var plans []string
	for _, face := range []sim.Face{1, 6} {
		s := g.State().Clone()
		s.Queue = slices.Repeat([]sim.Face{face}, sim.MaxQueuedDice)
		b, _ := bot.New("expert", 1)
		plans = append(plans, notation.Format(s, b.Next(s))+b.Doctrine())
	}
	assert.Equal(t, plans[0], plans[1])
}

func TestEffortMultipliesTheTrials(t *testing.T) {
	g := game(start(t, sim.DefaultSettings(), 0), 3)
	playUntil(t, g, 3, 3)
	trialsAt := func(effort int) (trials int) {
		b, _ := bot.New("expert", 1)
		require.NoError(t, b.SetEffort(effort))
		b.Rest = func() { trials++ }
		b.Next(g.State())
		return trials
	}
	assert.InEpsilon(t, 4*trialsAt(1), trialsAt(4), 0.3)
	b, _ := bot.New("expert", 1)
	assert.EqualError(t, b.SetEffort(0), "the effort is 0, and must be from 1 to 100")
}

func TestChancesAddUpAndRiseWithAPoint(t *testing.T) {
	models := []string{"a sw caster 20 20", "b ne caster 28 28"}
	level := bot.Chances(draw(t, models...))
	ahead := bot.Chances(draw(t, append(models, "points = { sw = 1 }")...))
	assert.InDelta(t, 1, level[0]+level[1]+level[2]+level[3], 1e-3)
	assert.Greater(t, ahead[sim.SW], level[sim.SW])
}
