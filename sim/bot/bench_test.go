package bot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

// horde returns a start with several copies of each default army. The table grows
// with them, so that it is no more crowded than usual.
func horde(b *testing.B, copies int, scale geometry.Length) *sim.State {
	u := sim.Setup{Rules: sim.DefaultSettings()}
	r := &u.Rules
	for _, l := range []*geometry.Length{&r.TableSize, &r.ZoneDiameter, &r.FlagInset, &r.DeployRange, &r.AdvanceDeployRange} {
		*l *= scale
	}
	// The armies have further to walk before they fight.
	late := int(scale-1) * 2
	r.Rounds += late
	r.PenaltyFromRound += late
	r.ZoneFromRound += late
	for seat := range sim.AllSeats.All() {
		for n := range copies {
			sample, _ := army.Sample(army.Samples()[seat])
			first := len(u.Models)
			u.Enlist(seat, sample)
			for i := first; i < len(u.Models); i++ {
				if m := &u.Models[i]; m.Unit != "" {
					m.Unit += fmt.Sprint(n)
				} else if m.Controller == "" && m.Profile.Type.Serves() {
					m.Controller = u.Models[first].Name
				}
			}
		}
	}
	s, err := sim.NewState(u)
	require.NoError(b, err)
	return s
}

// eachSize runs a benchmark on the usual table, and on one with ten times the models.
func eachSize(b *testing.B, run func(*testing.B, *sim.State)) {
	b.Run("usual", func(b *testing.B) { run(b, horde(b, 1, 1)) })
	b.Run("tenfold", func(b *testing.B) { run(b, horde(b, 10, 3)) })
}

// BenchmarkGame is whole games of four greedy bots, from the roll-off: with the plain default
// armies, with ten times as many, and with the samples that have card rules or the lists of -lists.
func BenchmarkGame(b *testing.B) {
	eachSize(b, func(b *testing.B, s *sim.State) { playGames(b, s, "greedy") })
	b.Run("card-rules", func(b *testing.B) {
		armies := samples()[plainSamples:]
		if *lists != "" {
			armies = ladderArmies(b)
		}
		playGames(b, startWith(b, sim.DefaultSettings(), armies, 0), "greedy")
	})
}

// BenchmarkThinking is whole games of four bots that search.
func BenchmarkThinking(b *testing.B) {
	for _, name := range []string{"expert", "search"} {
		b.Run(name, func(b *testing.B) { playGames(b, horde(b, 1, 1), name) })
	}
}

func playGames(b *testing.B, s *sim.State, name string) {
	g := game(s, 0)
	bots := hire(b, 0, [...]string{name, name, name, name})
	seed := uint64(0)
	actions := 0
	count := func(sim.Action, []sim.Event) error {
		actions++
		return nil
	}
	b.ReportAllocs()
	for b.Loop() {
		seed++
		g.Rewind(s)
		g.Reseed(sim.SeedOf(seed))
		for _, player := range bots {
			player.Reseed(seed)
		}
		if err := bot.Play(g, bots, count); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(float64(actions)/float64(b.N), "actions/game")
}

// record plays a game, and returns its actions and its state when the fight is thickest.
func record(b *testing.B, s *sim.State) (actions []sim.Action, fight *sim.State) {
	g := game(s, 1)
	require.NoError(b, bot.Play(g, hire(b, 1, fourGreedy), func(a sim.Action, _ []sim.Event) error {
		actions = append(actions, a)
		if fight == nil && g.State().Round > s.Rules.PenaltyFromRound {
			fight = g.State().Clone()
		}
		return nil
	}))
	require.NotNil(b, fight)
	return actions, fight
}

// BenchmarkAction is the referee alone, on the actions of a game in turn.
func BenchmarkAction(b *testing.B) {
	eachSize(b, func(b *testing.B, s *sim.State) {
		actions, _ := record(b, s)
		g, next := game(s, 1), 0
		b.ReportAllocs()
		for b.Loop() {
			if _, err := g.Do(actions[next]); err != nil {
				b.Fatal(err)
			}
			next++
			if next == len(actions) {
				g.Rewind(s)
				g.Reseed(sim.SeedOf(1))
				next = 0
			}
		}
	})
}

// BenchmarkSightLine is exact sight between each two enemies within 12 in, in a fight.
func BenchmarkSightLine(b *testing.B) {
	eachSize(b, func(b *testing.B, s *sim.State) {
		_, s = record(b, s)
		s = game(s, 1).State()
		var pairs [][2]*sim.Model
		for m := range s.Standing() {
			for o := range s.Standing() {
				if m.Seat != o.Seat && m.Base.Within(o.Base, 12*geometry.Inch) {
					pairs = append(pairs, [2]*sim.Model{m, o})
				}
			}
		}
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			s.Sees(pairs[i%len(pairs)][0], pairs[i%len(pairs)][1])
		}
	})
}

// BenchmarkStateCopy is what a search does before each trial.
func BenchmarkStateCopy(b *testing.B) {
	eachSize(b, func(b *testing.B, s *sim.State) {
		_, s = record(b, s)
		g := game(s, 1)
		b.ReportAllocs()
		for b.Loop() {
			g.Rewind(s)
		}
	})
}

// BenchmarkTurn is the wait for a searching bot's first action of a turn, in a fight.
func BenchmarkTurn(b *testing.B) {
	for _, name := range []string{"expert", "search"} {
		b.Run(name, func(b *testing.B) {
			eachSize(b, func(b *testing.B, s *sim.State) {
				_, s = record(b, s)
				player, err := bot.New(name, 1)
				require.NoError(b, err)
				for b.Loop() {
					player.Reseed(1)
					player.Next(s)
				}
			})
		})
	}
}
