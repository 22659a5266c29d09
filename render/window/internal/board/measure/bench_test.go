package measure_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

// roundTwo is the sample armies once they have closed in.
func roundTwo(b *testing.B) *sim.State {
	setup := sim.Setup{Rules: sim.DefaultSettings()}
	var bots [sim.SeatCount]*bot.Bot
	for seat := range sim.AllSeats.All() {
		sample, _ := army.Sample(army.Samples()[seat])
		setup.Enlist(seat, sample)
		bots[seat], _ = bot.New(bot.Default, 1)
	}
	s, err := sim.NewState(setup)
	require.NoError(b, err)
	g := sim.NewGame(s, sim.NewCup(sim.SeedOf(1)))
	there := errors.New("there")
	require.ErrorIs(b, bot.Play(g, bots, func(sim.Action, []sim.Event) error {
		if g.State().Round == 2 {
			return there
		}
		return nil
	}), there)
	return g.State()
}

func BenchmarkSketch(b *testing.B) {
	s := roundTwo(b)
	for name, sketch := range map[string]func(*sim.State, *sim.Model) measure.Sketch{
		"distances": func(s *sim.State, m *sim.Model) measure.Sketch { return measure.Distances(s, m, 20, 0) }, "exposure": measure.Exposure, "lanes": measure.Lanes,
		"safety": measure.Safety, "sight": measure.Sight,
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				sketch(s, s.Caster(sim.SW))
			}
		})
	}
}
