package notation_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

const position = `round = 2
rules = { killbox_growth = 3 }

[[model]]
id = "kara"
seat = "sw"
type = "caster"
at = [24, 18.5]
pool = 6
weapons = [
  { name = "Storm Blade", kind = "melee", range = 1, pow = 12 },
  { name = "Storm Blade", kind = "melee", range = 1, pow = 12 },
  { name = "Bolt", kind = "spell", range = 10, pow = 11 },
]
spells = [{ name = "Iron Skin", affects = "friend", range = 6, changes = { arm = 2 } }]

[[model]]
id = "buy"
seat = "nw"
at = [24, 20]

[[terrain]]
kind = "forest"
shape = "circle"
at = [10, 30]
size = [5]
`

func state(t testing.TB) *sim.State {
	t.Helper()
	setup, err := notation.ParsePosition(position, nil)
	require.NoError(t, err)
	s, err := sim.NewState(setup)
	require.NoError(t, err)
	return s
}

// typed maps what a person may type to how it is written back.
var typed = map[string]string{
	"MOVE Kara 24 17.50 23 17 Facing -90 # back":             "move kara 24 17.5 23 17 facing 270",
	"attack kara buy storm blade boost damage buy":           `attack kara "buy" 1 buy boost damage`,
	"attack kara buy “Bolt” waive sight":                     `attack kara "buy" "Bolt" waive sight`,
	`cast kara bolt "buy" boost hit`:                         `attack kara "buy" "Bolt" boost hit`,
	"cast kara iron skin kara":                               `cast kara "Iron Skin" kara`,
	"NW: concede":                                            "nw: concede",
	"knockdown kara":                                         "condition kara knocked_down on",
	`mark kara "a # b" def -2 tough for game`:                `mark kara "a # b" def -2 tough for game`,
	"terrain wall rect 5 5 4 0.75 facing 30":                 "terrain wall rect 5 5 4 0.75 facing 30",
	"damage buy 3 by kara":                                   `damage "buy" 3 by kara`,
	"orders free-strike ask":                                 "orders free_strike ask",
	"dice 3, 4,2 + 1":                                        "dice 3 4 2 1",
	"move kara 23,5 17,5":                                    "move kara 23.5 17.5",
	`move kara 24″ 17" facing −90°`:                          "move kara 24 17 facing 270",
	"move kara to (24, 17.5), (23 in, 17 in)":                "move kara 24 17.5 23 17",
	"Orange: End Turn":                                       "nw: end",
	"north west:concede":                                     "nw: concede",
	"roll off":                                               "rolloff",
	"knock down kara":                                        "condition kara knocked_down on",
	"condition kara Knocked Down off":                        "condition kara knocked_down off",
	"score Pink 2":                                           "score ne 2",
	"attack kara buy bolt, boost hit, boost damage":          `attack kara "buy" "Bolt" boost hit boost damage`,
	"mark kara Ward +2 DEF and −1 SPD, arc node for a round": `mark kara "Ward" spd -1 def +2 arc_node for round`,
	"unmark kara Ward, greater":                              `unmark kara "Ward, greater"`,
	"terrain wall rect 5 5 4×0,75":                           "terrain wall rect 5 5 4 0.75",
	"dice 1\t6":                                              "dice 1 6",
	"charge kara buy 24 18.7":                                `charge kara "buy" 24 18.7`,
	`add imp 3 3 { type = "horror", spiral = [1,1,1] }`:      `add "imp" 3 3 {"seat":"sw","name":"imp","type":"horror","base":30,"spd":6,"str":6,"mat":6,"rat":6,"def":14,"arm":14,"cmd":8,"spiral":[1,1,1]}`,
}

func TestTypedActionsAreWrittenBackInOneForm(t *testing.T) {
	s := state(t)
	for line, want := range typed {
		a, err := notation.Parse(s, line)
		require.NoError(t, err, line)
		assert.Equal(t, want, notation.Format(s, a))
		again, err := notation.Parse(s, want)
		require.NoError(t, err, want)
		assert.Equal(t, a, again)
	}
}

func TestASeatIsKnownByTheColourThatTheLogGivesIt(t *testing.T) {
	for seat := range sim.AllSeats.All() {
		a, err := notation.Parse(state(t), narrate.Colour(seat)+": concede")
		require.NoError(t, err)
		assert.Equal(t, seat, a.Seat)
	}
}

func TestAMistypedActionSaysWhatWasWanted(t *testing.T) {
	for line, want := range map[string]string{
		"fly kara":                "unknown action",
		"move kar 1 1":            "did you mean kara?",
		"move kara 1":             "Y is missing: write move ID X Y",
		"move kara 15cm 2":        `"15cm" is not a number of inches`,
		"move kara 24,17":         "write 24 17 for a point, or 24.17 for a decimal",
		"move kara 24,17 23,16":   "can be one number or two",
		"green: end":              `unknown seat "green"`,
		"move kara NaN 2":         "NaN is not a number of inches",
		"move kara 1 2 facing up": `"up" is not a number of degrees`,
		"attack kara buy club":    "it has Storm Blade",
		"attack kara buy boost":   "what to boost is missing",
		"dice 7":                  "1 to 6",
		"end now":                 `"now" is not expected`,
		"heal kara 1.5":           "whole number",
		`mark kara "open`:         "quote is not closed",

		strings.Repeat("x", 257<<10): "longer than the limit of 256 KB",
	} {
		_, err := notation.Parse(state(t), line)
		assert.ErrorContains(t, err, want)
	}
}

func TestAFaultInAPositionIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"pool = 6", "focus = 6", `line 9: unknown key "focus"`},
		{"pool = 6", `pool = "six"`, "line 9: pool must be a whole number"},
		{"pool = 6", "no_heal = true", "line 9: no_heal must be a whole number"},
		{"pool = 6", "spd = -1", `line 5: model "kara": spd is -1`},
		{"pool = 6", "base = 35", `line 5: model "kara": base is 35 mm`},
		{"pool = 6", "damage = 16", `model "kara": damage is 16`},
		{"pool = 6", `traits = ["flying"]`, `unknown trait "flying"`},
		{"pool = 6", "facing = nan", "NaN"},
		{`id = "buy"`, `id = "Kara"`, `line 18: the id "Kara" is used twice`},
		{"[24, 20]", "[24, 19]", `line 18: model "buy": buy at (24, 19) would overlap kara by 0.682 in`},
		{"[24, 20]", "[47.5, 20]", "over the table's edge"},
		{"[24, 20]", "[inf, 20]", `model "buy": at: +Inf`},
		{"[24, 20]", "[10]", "two numbers"},
		{"size = [5]", "size = [-5]", "line 24: terrain 1: its width is -5 in"},
		{"killbox_growth", "kilbox", `line 2: unknown setting "kilbox"`},
		{"growth = 3", "growth = -3", "line 2: killbox_growth is -3 in"},
		{"round = 2", "round = 8", "line 1: round is 8"},
		{"round = 2", "round 2", "line 1"},
		{"round = 2", "x = " + strings.Repeat("[", 1000), "line 1: nested deeper"},
	} {
		_, err := notation.ParsePosition(strings.Replace(position, c.from, c.to, 1), nil)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAPositionReadsTheSameUnderATitleOrInAnotherCase(t *testing.T) {
	for _, text := range []string{"Kara at the ford\n\n" + position, "```toml\n" + position + "```\n",
		"\ufeff" + strings.ReplaceAll(position, "\n", "\r\n"),
		strings.NewReplacer(`"sw"`, `"SW"`, "round", "Round", `"forest"`, "“Forest”").Replace(position)} {
		setup, err := notation.ParsePosition(text, nil)
		require.NoError(t, err)
		s, err := sim.NewState(setup)
		require.NoError(t, err)
		assert.Equal(t, state(t).Hash(), s.Hash())
	}
}

func FuzzParse(f *testing.F) {
	for line := range typed {
		f.Add(line)
	}
	s := state(f)
	f.Fuzz(func(t *testing.T, line string) {
		a, err := notation.Parse(s, line)
		if err != nil {
			return
		}
		events, err := s.Rerun(a, nil)
		if err != nil {
			return
		}
		again, err := notation.Parse(s, notation.Format(s, a))
		require.NoError(t, err)
		same, err := s.Rerun(again, nil)
		require.NoError(t, err)
		require.Equal(t, events, same)
	})
}

func FuzzParsePosition(f *testing.F) {
	f.Add(position)
	f.Add(`turn = "nw"
flags = ["ne"]
points = { sw = 1 }
conceded = ["se"]
players = { nw = { name = "Bo", bot = "greedy", orders = { reduce = "ask" } } }
model = [
  { id = "w", seat = "nw", type = "caster", resource = "fury", at = [9, 9], no_heal = 1, conditions = ["fire"] },
  { id = "x", seat = "nw", type = "warbeast", controller = "w", at = [12, 9], spiral = [2, 2, 2], damage = 2, activated = true },
  { id = "j", seat = "sw", type = "warjack", base = 50, at = [20, 9], grid = ["LLMCRR"], marked = [[1, 1]], damage = 1 },
  { id = "t", seat = "sw", type = "trooper", unit = "u", traits = ["ambush"] },
  { id = "d", seat = "ne", at = [1, 1], status = "destroyed", damage = 5 },
]
mark = [{ name = "m", model = "x", by = "w", changes = { def = 1 }, grants = ["tough"], lasts = "upkeep" }]
terrain = [{ kind = "wall", at = [30, 30], size = [4, 1], facing = 30 }]`)
	f.Fuzz(func(t *testing.T, text string) {
		setup, err := notation.ParsePosition(text, nil)
		if err != nil {
			return
		}
		s, err := sim.NewState(setup)
		require.NoError(t, err)
		written, err := notation.FormatPosition(s)
		require.NoError(t, err)
		setup, err = notation.ParsePosition(written, nil)
		require.NoError(t, err)
		again, err := sim.NewState(setup)
		require.NoError(t, err)
		require.Equal(t, s.Hash(), again.Hash())
		_, err = s.Rerun(sim.Action{Verb: sim.End, Seat: s.Turn}, nil)
		require.NoError(t, err)
	})
}
