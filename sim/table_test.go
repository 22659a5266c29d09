package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// table is a game under test. It plays through a save, so every test also shows
// that its events replay to the live hash and that its actions verify.
type table struct {
	t    *testing.T
	game *record.Session
}

// kit are the words that stand for weapons in a drawn position.
var kit = strings.NewReplacer(
	"+sword", `weapons = [{ name = "sword", kind = "melee", range = 1, pow = 12 }]`,
	"+rifle", `weapons = [{ name = "rifle", kind = "ranged", range = 12, pow = 12 }]`,
	"+both", `weapons = [{ name = "sword", kind = "melee", range = 1, pow = 12 }, { name = "rifle", kind = "ranged", range = 12, pow = 12 }]`,
	"+fist", `weapons = [{ name = "fist", kind = "melee", range = 1, pow = 12, qualities = ["open_fist"] }]`,
)

// draw starts from a position. A line is a setting of the position in TOML, or a
// model: "ID SEAT TYPE X Y" and then any keys. A model at "- -" waits to ambush.
// Models have the position's defaults: SPD, MAT and RAT 6, DEF and ARM 14.
func draw(t *testing.T, lines ...string) *table {
	t.Helper()
	var top, models []string
	for _, line := range lines {
		f := strings.SplitN(kit.Replace(line), " ", 6)
		if f[1] == "=" {
			top = append(top, line)
			continue
		}
		keys := append([]string{fmt.Sprintf("id = %q, seat = %q, type = %q", f[0], f[1], f[2])}, f[5:]...)
		if f[3] != "-" {
			keys = append(keys, fmt.Sprintf("at = [%s, %s]", f[3], f[4]))
		}
		models = append(models, "{ "+strings.Join(keys, ", ")+" }")
	}
	setup, err := notation.ParsePosition(strings.Join(top, "\n")+"\nmodel = [\n"+strings.Join(models, ",\n")+"]", nil)
	require.NoError(t, err)
	return begin(t, setup)
}

func begin(t *testing.T, setup sim.Setup) *table {
	t.Helper()
	game, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(1))})
	require.NoError(t, err)
	t.Cleanup(func() {
		_, err := game.Verify()
		assert.NoError(t, err)
	})
	return &table{t, game}
}

func (tb *table) state() *sim.State { return tb.game.State() }

func (tb *table) model(name string) *sim.Model {
	tb.t.Helper()
	m := tb.state().Named(name)
	require.NotNil(tb.t, m, name)
	return m
}

func (tb *table) action(line string) sim.Action {
	tb.t.Helper()
	a, err := notation.Parse(tb.state(), line)
	require.NoError(tb.t, err, line)
	return a
}

// play takes actions that must all be accepted.
func (tb *table) play(lines ...string) *table {
	tb.t.Helper()
	for _, line := range lines {
		_, err := tb.game.Do(tb.action(line))
		require.NoError(tb.t, err, line)
	}
	return tb
}

// refuses wants an action refused with those words, and the live game unchanged.
func (tb *table) refuses(line, why string) *table {
	tb.t.Helper()
	live := sim.NewGame(tb.state(), sim.NewCup(sim.SeedOf(1)))
	_, err := live.Do(tb.action(line))
	require.ErrorContains(tb.t, err, why, line)
	assert.Equal(tb.t, tb.state().Hash(), live.State().Hash(), "a refusal changes nothing")
	return tb
}

func (tb *table) wantDamage(name string, boxes int) *table {
	tb.t.Helper()
	assert.Equal(tb.t, boxes, tb.model(name).Damage, "damage on %s", name)
	return tb
}

func (tb *table) wantPool(name string, points int) *table {
	tb.t.Helper()
	assert.Equal(tb.t, points, tb.model(name).Pool, "pool of %s", name)
	return tb
}

func (tb *table) wantAt(name string, x, y float64) *table {
	tb.t.Helper()
	assert.Equal(tb.t, geometry.At(x, y).String(), tb.model(name).Base.Center.String(), "place of %s", name)
	return tb
}

func (tb *table) wantPoints(sw, nw, ne, se int) *table {
	tb.t.Helper()
	p := tb.state().Players
	assert.Equal(tb.t, []int{sw, nw, ne, se}, []int{p[0].Points, p[1].Points, p[2].Points, p[3].Points})
	return tb
}

func (tb *table) wantWinners(seats ...sim.Seat) {
	tb.t.Helper()
	assert.Equal(tb.t, sim.Over, tb.state().Phase)
	assert.Equal(tb.t, sim.SetOf(seats...), tb.state().Winners)
}

// wantDiceUsed shows that the rules took exactly the dice that were entered.
func (tb *table) wantDiceUsed() *table {
	tb.t.Helper()
	assert.Empty(tb.t, tb.state().Queue, "dice left over")
	for _, step := range tb.game.Steps() {
		for _, e := range step.Events {
			assert.False(tb.t, e.Rolls() && e.Dice.Entered < e.Dice.Count, "%s rolled dice that were not entered", step.Text)
		}
	}
	return tb
}

func (tb *table) has(name string, c sim.Condition) bool { return tb.model(name).Conditions.Has(c) }

func (tb *table) forecast(line string) sim.Forecast {
	tb.t.Helper()
	f, err := tb.state().Forecast(tb.action(line))
	require.NoError(tb.t, err, line)
	return f
}

// bystander keeps a second player in the game, out of the way.
const bystander = "far se solo 46 2"

// armed returns the key that gives a drawn model one weapon, called w, of POW 12.
func armed(kind string, reach float64, more string) string {
	return fmt.Sprintf(`weapons = [{ name = "w", kind = %q, range = %v, pow = 12, %s }]`, kind, reach, more)
}

// piece returns the line of a drawn position for one rectangle of terrain.
func piece(kind string, x, y, width, depth float64) string {
	return fmt.Sprintf(`terrain = [{ kind = %q, shape = "rect", at = [%v, %v], size = [%v, %v] }]`, kind, x, y, width, depth)
}

func (tb *table) wantCondition(name string, c sim.Condition, has bool) *table {
	tb.t.Helper()
	assert.Equal(tb.t, has, tb.has(name, c), "%v on %s", c, name)
	return tb
}

func (tb *table) wantStatus(name string, status sim.Status) *table {
	tb.t.Helper()
	assert.Equal(tb.t, status.String(), tb.model(name).Status.String(), "status of %s", name)
	return tb
}

func (tb *table) wantMarks(names ...string) *table {
	tb.t.Helper()
	var found []string
	for _, k := range tb.state().Marks {
		found = append(found, k.Name+" on "+tb.state().Model(k.Model).Name())
	}
	assert.Equal(tb.t, names, found)
	return tb
}
