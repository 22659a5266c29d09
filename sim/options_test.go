package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// overRandomPlay shows each state of some games, in which made-up actions are mixed with bots'.
func overRandomPlay(t *testing.T, games uint64, look func(c chaos, s *sim.State)) {
	for seed := range games {
		c := newChaos(seed)
		setup := c.setup()
		setup.Rules.Referee = sim.FullReferee
		start, err := sim.NewState(setup)
		require.NoError(t, err)
		game, bots := sim.NewGame(start, sim.NewCup(sim.SeedOf(seed))), newBots(c, seed)
		for s := game.State(); s.Phase != sim.Over; {
			if s.Phase == sim.Playing && s.Question == nil {
				look(c, s)
			}
			if _, err := game.Do(c.action(s)); err != nil {
				_, err = game.Do(bots[s.Players[s.ToAct()].Entry].Next(s))
				require.NoError(t, err, "seed %d", seed)
			}
		}
	}
}

// settled reports whether an action would be judged in s itself, with no prelude before it.
func settled(s *sim.State, m *sim.Model) bool {
	return !s.InControl && (s.Active == m.Group || s.Active == sim.NoModel)
}

func someModel(c chaos, s *sim.State) *sim.Model {
	if open := s.Model(s.Active); open != nil {
		group := slices.Collect(s.Group(open))
		return oneOf(c, group...)
	}
	return s.Model(c.action(s).Model)
}

// aimings returns an option aimed in every way, with range and sight set aside.
func aimings(s *sim.State, o *sim.ActionOption) []sim.Action {
	a := o.Action()
	switch o.Aim {
	case sim.AtNothing:
		return []sim.Action{a}
	case sim.AtPlace:
		ahead := a
		m := s.Model(o.Model)
		a.Path = []geometry.Point{m.Base.Center}
		ahead.Path = []geometry.Point{m.Base.Center.Step(m.Facing, geometry.Inch)}
		return []sim.Action{a, ahead}
	case sim.AtEnemy, sim.AtFriend, sim.AtModel:
	}
	var all []sim.Action
	a.Options |= sim.SetOf(sim.WaiveRange, sim.WaiveSight)
	for target := range s.Standing() {
		a.Target = target.ID
		all = append(all, a)
	}
	return all
}

func TestEveryListedOptionIsAcceptedAtItsPrice(t *testing.T) {
	// These can lack any target or place that suits.
	choosy := []sim.Verb{sim.Slam, sim.Throw, sim.HeadButt, sim.Trample, sim.Charge, sim.Sacrifice, sim.Summon}
	seen := map[sim.Verb]int{}
	overRandomPlay(t, 6, func(c chaos, s *sim.State) {
		var options []sim.ActionOption
		for m := range s.Army(s.Turn) {
			options = s.AppendControlOptions(options, m)
		}
		if m := someModel(c, s); settled(s, m) {
			options = s.AppendOptions(options, m)
		}
		for _, o := range options {
			m := s.Model(o.Model)
			var trial sim.Trial
			var err error
			for _, a := range aimings(s, &o) {
				trial, err = s.Try(a)
				if err == nil {
					break
				}
			}
			// So can whatever a card rule aims.
			isRuled := o.Rule != "" || o.Verb == sim.Cast && s.HasCardRules()
			if err != nil && (slices.Contains(choosy, o.Verb) || isRuled && o.Aim != sim.AtNothing) {
				continue
			}
			require.NoError(t, err, "%+v", o)
			seen[o.Verb]++
			if o.Verb != sim.Allocate && o.Verb != sim.Leech && o.Verb != sim.Sacrifice && m.Act.Granted == 0 {
				assert.Equal(t, o.Price, firstPayment(trial.Events, m), "%+v", o)
			}
		}
	})
	for _, verb := range []sim.Verb{sim.Move, sim.Run, sim.Charge, sim.Aim, sim.Attack, sim.Slam, sim.Throw, sim.Cast, sim.Mend, sim.Allocate, sim.Leech, sim.HeadButt, sim.Trample, sim.Rile, sim.Shed} {
		assert.Positive(t, seen[verb], verb)
	}
}

func firstPayment(events []sim.Event, m *sim.Model) int {
	for _, e := range events {
		if e.Kind == sim.PoolChanged && e.Model == m.ID {
			return max(e.N, -e.N)
		}
	}
	return 0
}

func TestEveryAcceptedActionIsAListedOption(t *testing.T) {
	testenv.Slow(t)
	accepted := 0
	overRandomPlay(t, 6, func(c chaos, s *sim.State) {
		m := someModel(c, s)
		if !settled(s, m) {
			return
		}
		open := s.AppendOptions(nil, m)
		for _, o := range s.AppendRepertoire(nil, m) {
			if slices.Contains(open, o) {
				accepted++
				continue
			}
			for _, a := range aimings(s, &o) {
				a.Options = o.Options
				_, err := s.Try(a)
				require.Error(t, err, "%s is not listed", notation.Format(s, a))
			}
		}
	})
	assert.Greater(t, accepted, 1000)
}

func TestTheEstimateAgreesWithTheForecast(t *testing.T) {
	compared := 0
	overRandomPlay(t, 10, func(c chaos, s *sim.State) {
		m := someModel(c, s)
		for _, o := range s.AppendOptions(nil, m) {
			a := o.Action()
			target := c.near(s, m)
			a.Target = target.ID
			a.Options |= oneOf(c, 0, sim.SetOf(sim.BoostHit), sim.SetOf(sim.BoostDamage))
			p := o.Against(m, target)
			p.Options = a.Options
			if forecast, err := s.Forecast(a); err == nil && o.Verb != sim.Slam && o.Aim != sim.AtNothing && o.Aim != sim.AtFriend {
				require.Equal(t, forecast.Odds, s.Estimate(&p), notation.Format(s, a))
				compared++
			}
		}
	})
	assert.Greater(t, compared, 300)
}

func TestAnEstimateOfAChargeIsTheForecastAfterItAndAllocatesNothing(t *testing.T) {
	tb := draw(t, "a sw solo 10 10 +sword", `t nw solo 10 17 facing = 180, traits = ["buckler"]`)
	s, a, target := tb.state(), tb.model("a"), tb.model("t")
	stop := s.ChargeStop(a, target)
	p := sim.Proposal{Attacker: a.StandingAt(stop), Target: target, Kind: a.ChargeKind(stop), Weapon: 1}
	odds := s.Estimate(&p)
	assert.Zero(t, testing.AllocsPerRun(10, func() { s.Estimate(&p) }))

	assert.Equal(t, tb.play("charge a t").forecast("attack a t").Odds, odds)
	assert.Equal(t, []int{3, 15}, []int{odds.DamageDice, odds.ARM})
}

func TestOnlyOverridesAreOverrides(t *testing.T) {
	s := draw(t, "a sw solo 10 10", bystander).state()
	var overrides []string
	for _, verb := range allVerbs {
		if (&sim.Action{Verb: verb}).Overrides(s) {
			overrides = append(overrides, verb.String())
		}
	}
	assert.Equal(t, []string{
		"terrain", "unterrain", "place", "add", "remove", "damage", "heal", "box", "mark", "unmark", "condition",
		"pool", "score", "roll", "grant", "reopen", "push", "tokens",
	}, overrides)
}
