package sim

import "cmp"

// Forecast is the odds of an attack, with each part of them named.
type Forecast struct {
	Odds
	Weapon    *Weapon
	Modifiers []Modifier
	Notes     []string // what card rules do to it that is no number
	Why       Cause    // it is hopeless or harmless, if it is
}

// Forecast returns the odds of an Attack, a hostile Cast or a power attack on one
// target, or the referee's refusal. A slam's or throw's damage is that of one
// that is not stopped short, and a throw's leaves out the test of strength.
func (s *State) Forecast(a Action) (Forecast, error) {
	trial, err := s.Try(a)
	if err != nil {
		return Forecast{}, err
	}
	st := step{cause: a.Verb.powerCause(), model: a.Model, target: a.Target, options: a.Options}
	switch a.Verb {
	case Attack:
		st, err = s.planAttack(&a)
	case Cast:
		st, err = s.planCast(&a)
	case Use, Answer:
		st, err = s.plannedStrike(&a)
	case Slam:
		s = trial.State
	case Throw, HeadButt, PowerStrike:
	default:
		err = refuse("%v is no attack", a.Verb)
	}
	if err != nil {
		return Forecast{}, err
	}
	var f Forecast
	r := s.reckon(&st)
	r.named = &f.Modifiers
	r.notes = &f.Notes
	f.Odds = r.odds()
	f.Weapon, f.Why = r.weapon, r.why
	return f, nil
}

func (r *reckoning) odds() Odds {
	s, target := r.state, r.target
	r.toHit(r.step.boostsHit())
	if r.step.onlyMarks() {
		r.Boxes = target.BoxesLeft()
		return r.Odds
	}
	r.toDamage(r.step.boostsDamage())
	if why := r.protection(); why != NoCause {
		r.Harmless = true
		r.why = cmp.Or(r.why, why)
	}
	r.Tough = r.rollsTough() && !r.knocksDownFirst()
	switch choice, has := s.defence(target); {
	case !has || s.Players[target.Seat].Orders[choice] == Never:
	case choice == Reducing:
		r.Soak = focusReduction
	default:
		r.Soak = s.sturdiest(target).BoxesLeft()
	}
	return r.Odds
}

// knocksDownFirst reports whether the target will be down, and so not Tough, when the damage comes.
func (r *reckoning) knocksDownFirst() bool {
	cause := r.step.cause
	return cause.isPowerAttack() && cause != ByTrample && cause != BySweep
}
