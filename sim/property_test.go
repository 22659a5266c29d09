package sim_test

import (
	"flag"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

var (
	soakGames  = flag.Int("soak", 200, "games for the soak to play")
	chaosGames = flag.Int("chaos", 12, "games to play with made-up actions")
	firstSeed  = flag.Uint64("from", 0, "the first seed of either")
)

// maxActions is far more than any game needs, so reaching it is a dead end.
const maxActions = 20_000

// broken returns the first invariant that does not hold after some events.
func broken(s *sim.State, events []sim.Event) error {
	for i := range events {
		e := &events[i]
		switch m := s.Model(e.Model); {
		case e.Kind == sim.TerrainPlaced || e.Kind == sim.GameEnded:
			for m := range s.Standing() {
				if !s.Fits(m, m.Base.Center) {
					return fmt.Errorf("%v does not fit where it stands", m)
				}
			}
		case m == nil:
		case (e.Kind == sim.Moved || e.Kind == sim.Placed) && m.OnTable() && !s.Fits(m, m.Base.Center):
			return fmt.Errorf("%v does not fit where it stands", m)
		case m.Base.Center != m.Base.Center.Snap():
			return fmt.Errorf("%v is off the grid", m)
		case m.Pool < 0 || m.Damage < 0 || m.BoxesLeft() < 0 || m.OnTable() && m.BoxesLeft() == 0:
			return fmt.Errorf("%v has pool %d and damage %d", m, m.Pool, m.Damage)
		}
	}
	for seat := range sim.AllSeats.All() {
		p := &s.Players[seat]
		if s.Phase != sim.Over && s.Question == nil && !p.Conceded && p.Points >= s.Rules.PointsToWin || p.Conceded && s.Winners.Has(seat) {
			return fmt.Errorf("%v has %d points, and the winners are %b", seat, p.Points, s.Winners)
		}
	}
	if s.Round > s.LastRound {
		return fmt.Errorf("it is round %d of %d", s.Round, s.LastRound)
	}
	return nil
}

func newBots(c chaos, seed uint64) (bots [sim.SeatCount]*bot.Bot) {
	names := slices.DeleteFunc(bot.Names(), func(name string) bool { return name == "search" || name == "expert" })
	for i := range bots {
		bots[i], _ = bot.New(oneOf(c, append(names, "random")...), seed)
	}
	return bots
}

// The soak plays bots across all settings, house rules and redesigned scenarios, with the invariants on.
func TestEveryGameEndsWithNoIllegalState(t *testing.T) {
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		t.Run(fmt.Sprint(worker), func(t *testing.T) {
			t.Parallel()
			for n := worker; n < *soakGames; n += workers {
				seed := *firstSeed + uint64(n)
				require.NoError(t, soak(seed), "seed %d", seed)
			}
		})
	}
}

func soak(seed uint64) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	c := newChaos(seed)
	start, err := sim.NewState(c.setup())
	if err != nil {
		return err
	}
	game, actions := sim.NewGame(start, sim.NewCup(sim.SeedOf(seed))), 0
	bots := newBots(c, seed)
	err = bot.Play(game, bots, func(_ sim.Action, events []sim.Event) error {
		actions++
		if actions == maxActions {
			return fmt.Errorf("no end after %d actions", actions)
		}
		return broken(game.State(), events)
	})
	for _, b := range bots {
		// The random bot guesses, and is often refused.
		if trouble := b.Trouble(); err == nil && trouble.Refusals > 0 && b.Name() != "random" {
			err = fmt.Errorf("%s was refused: %w", b.Name(), trouble.Last)
		}
	}
	return err
}

// Made-up actions, overrides and undos are mixed into a bot game that is saved as it goes.
func TestARefusalChangesNothingAndAReplayGivesTheLiveHash(t *testing.T) {
	testenv.Slow(t)
	accepted := map[sim.Verb]int{}
	wanted := []sim.Verb{sim.Charge, sim.Attack, sim.Slam, sim.Throw, sim.Cast, sim.Answer, sim.Add, sim.PutMark}
	lacking := func() bool {
		return slices.ContainsFunc(wanted, func(verb sim.Verb) bool { return accepted[verb] == 0 })
	}
	// Some verbs are rare, so it plays on for a while if it has not met them all.
	for n := uint64(0); n < uint64(*chaosGames) || lacking() && n < 5*uint64(*chaosGames); n++ {
		seed := *firstSeed + n
		c := newChaos(seed)
		session, err := record.Start(record.Header{Setup: c.setup(), Seed: new(sim.SeedOf(seed))})
		require.NoError(t, err)
		// The twin takes the refused actions too, so it would drift if they changed anything.
		twin, bots := sim.NewGame(session.State(), sim.NewCup(sim.SeedOf(seed))), newBots(c, seed)
		for tries := 0; session.State().Phase != sim.Over; tries++ {
			require.Less(t, tries, maxActions, "seed %d", seed)
			s := session.State()
			a, byBot := c.action(s), c.IntN(4) == 0
			if byBot {
				a = bots[s.Players[s.ToAct()].Entry].Next(s)
			}
			events, err := twin.Do(a)
			if err != nil {
				require.False(t, byBot, "seed %d: %v", seed, err)
				require.NotContains(t, err.Error(), "%!", "seed %d", seed)
				continue
			}
			accepted[a.Verb]++
			line, err := session.Do(a)
			require.NoError(t, err, "seed %d", seed)
			require.Equal(t, twin.State().Hash(), line.Step.Hash, "seed %d: %s", seed, line.Step.Text)
			require.NoError(t, broken(twin.State(), events), "seed %d: %s", seed, line.Step.Text)
			if c.IntN(100) == 0 {
				_, err = session.Undo(1)
				require.NoError(t, err)
				twin.Rewind(session.State())
			}
			if c.IntN(200) == 0 {
				requireExportable(t, session.State(), seed)
			}
		}
		again, err := record.Parse(session.Bytes())
		require.NoError(t, err, "seed %d", seed)
		require.Equal(t, twin.State().Hash(), again.State().Hash())
		_, err = again.Verify()
		require.NoError(t, err, "seed %d", seed)
	}
	for _, verb := range wanted {
		require.Positive(t, accepted[verb], "no %v was ever accepted", verb)
	}
}

func requireExportable(t *testing.T, s *sim.State, seed uint64) {
	t.Helper()
	if s.Phase != sim.Playing || s.Question != nil || !s.SeatsInPlay().Has(s.Turn) {
		return
	}
	text, err := notation.FormatPosition(s)
	require.NoError(t, err)
	setup, err := notation.ParsePosition(text, nil)
	require.NoError(t, err, "seed %d", seed)
	read, err := sim.NewState(setup)
	require.NoError(t, err)
	for i := range s.Models {
		if m, o := &s.Models[i], &read.Models[i]; m.OnTable() {
			require.Equal(t, []any{m.Base, m.Facing, m.Seat, m.Stats, m.Marked, m.Damage, m.Pool},
				[]any{o.Base, o.Facing, o.Seat, o.Stats, o.Marked, o.Damage, o.Pool}, "seed %d: %v", seed, m)
		}
	}
}

func TestRoughGroundCostsAgreeWithWalkingInSmallSteps(t *testing.T) {
	const steps = 2000
	c := newChaos(1)
	anywhere := func() geometry.Point { return geometry.At(5+10*c.Float64(), 5+10*c.Float64()) }
	for range 100 {
		tb := draw(t, "a sw solo 10 10", bystander)
		for range 3 {
			p := anywhere()
			tb.play(fmt.Sprintf("terrain %s %s", oneOf(c, "forest", "rubble", "water", "hill"), oneOf(c,
				fmt.Sprintf("circle %s %s 4", p.X.Decimal(), p.Y.Decimal()),
				fmt.Sprintf("rect %s %s 5 2 facing %d", p.X.Decimal(), p.Y.Decimal(), c.IntN(180)))))
		}
		s := tb.state()
		m := tb.model("a")
		path := []geometry.Point{anywhere(), anywhere()}
		want := 0.0
		for _, way := range []geometry.Segment{{From: m.Base.Center, To: path[0]}, {From: path[0], To: path[1]}} {
			for i := range steps {
				base := m.StandingAt(way.At((float64(i) + 0.5) / steps)).Base
				want += way.Length().Inches() / steps
				if slices.ContainsFunc(s.Terrain, func(t sim.Terrain) bool {
					return t.Kind != sim.Hill && t.Shape.Overlaps(base)
				}) {
					want += way.Length().Inches() / steps
				}
			}
		}
		require.InDelta(t, want, s.Cost(m, path...).Inches(), 0.03)
	}
}

func TestBlastsAgreeWithPlainTrigonometry(t *testing.T) {
	c, struck := newChaos(2), 0
	for range 200 {
		lines, far := []string{mortar}, 9+10*c.Float64()
		lines = append(lines, fmt.Sprintf("t nw solo %.3f %.3f", 8+4*c.Float64(), far))
		for i := range 12 {
			lines = append(lines, fmt.Sprintf("m%d ne solo %.3f %.3f", i, 5+9*float64(i%2)+c.Float64(), far-3+1.5*float64(i/2)))
		}
		inches, direction := 1+c.IntN(6), 1+c.IntN(6)
		tb := draw(t, lines...)
		before, target := tb.state(), tb.model("t").Base.Center
		dx := target.X.Inches() - 10
		dy := target.Y.Inches() - 5
		radius := 15 / 25.4
		shot := min(10, math.Hypot(dx, dy)-2*radius)
		out := math.Hypot(dx, dy)
		if shot == 10 {
			out = 10 + radius
		} else {
			tb.play("dice 1 1")
		}
		tb.play(fmt.Sprintf("dice %d %d", inches, direction), "attack a t")
		aim, carry := math.Atan2(dx, dy), min(float64(inches), shot/2)
		x := 10 + out*math.Sin(aim) + carry*math.Sin(aim+float64(direction-1)*math.Pi/3)
		y := 5 + out*math.Cos(aim) + carry*math.Cos(aim+float64(direction-1)*math.Pi/3)

		events := tb.game.Steps()[len(tb.game.Steps())-1].Events
		for m := range before.Standing() {
			rolled := slices.ContainsFunc(events, func(e sim.Event) bool { return e.Kind == sim.DamageRolled && e.Other == m.ID })
			if gap := math.Hypot(m.Base.Center.X.Inches()-x, m.Base.Center.Y.Inches()-y) - radius - 1.5; math.Abs(gap) > 0.003 {
				require.Equal(t, gap < 0, rolled, "%v is %f from the template", m, gap)
			}
			if rolled {
				struck++
			}
		}
	}
	require.Greater(t, struck, 100)
}
