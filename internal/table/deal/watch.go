package deal

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// Watch reads the events of an action, numbered from 1 and taken in a round, with the
// state that they led to. It returns the deals that the action broke.
func (l *Ledger) Watch(step, round int, events []sim.Event, after *sim.State) []Deal {
	var broken []Deal
	for i := range l.Deals {
		d := &l.Deals[i]
		if !d.struck() || d.Breach != nil || d.ranOut(round) {
			continue
		}
		if breach, ok := d.firstBreach(events, after); ok {
			breach.Step = step
			if victim := after.Model(breach.Other); victim != nil {
				breach.Blow = cmp.Or(after.Model(breach.Model), victim).Base.Span(victim.Base)
			}
			if m := after.Model(breach.Model); m != nil {
				breach.Zone = max(0, slices.IndexFunc(after.Zones(), func(z sim.Zone) bool { return z.Holds(m.Base) }))
			}
			d.Breach = &breach
			broken = append(broken, *d)
		}
	}
	return broken
}

// AtStake returns a deal that an event would break, if s were the state after it.
func (l *Ledger) AtStake(e sim.Event, s *sim.State) *Deal {
	for i := range l.Deals {
		if d := &l.Deals[i]; d.Status(s) == InForce {
			if _, broke := d.firstBreach([]sim.Event{e}, s); broke {
				return d
			}
		}
	}
	return nil
}

func (d *Deal) firstBreach(events []sim.Event, after *sim.State) (Breach, bool) {
	for i := range events {
		for _, t := range d.Terms {
			if e := &events[i]; e.Seat != sim.NoSeat && t.By.Has(e.Seat) {
				if model, other, broke := d.breaks(t, e, after); broke {
					return Breach{Seat: e.Seat, Term: t, Model: model, Other: other}, true
				}
			}
		}
	}
	return Breach{}, false
}

// breaks reports whether e, the doing of a player who gave a promise, breaks it.
func (d *Deal) breaks(t Term, e *sim.Event, s *sim.State) (model, other sim.ModelID, broke bool) {
	switch {
	case t.Kind == NoAttacks:
		model, other = attack(e)
		victim := s.Model(other)
		isModel := victim != nil && !s.IsStructure(victim) // terrain is nobody's, whoever built it
		return model, other, isModel && victim.Seat != e.Seat && d.Parties().Has(victim.Seat)
	case t.Kind == LeaveFlag && e.Kind == sim.FlagTaken:
		return sim.NoModel, sim.NoModel, s.FlagOf(e) != nil && s.FlagOf(e).Name == t.Flag
	case t.Kind == LeaveFlag:
		m, flag := mover(e, s), t.FlagIn(s)
		return e.Model, sim.NoModel, m != nil && s.Stands(flag.ID) && flag.Base.Within(m.Base, sim.Contact)
	case e.Kind == sim.TurnEnded:
		for m := range s.Army(e.Seat) {
			if s.InAnyZone(m.Base) {
				return m.ID, sim.NoModel, true
			}
		}
		return sim.NoModel, sim.NoModel, false
	default:
		m := mover(e, s)
		return e.Model, sim.NoModel, m != nil && s.InAnyZone(m.Base)
	}
}

// attack returns who attacks whom in e, if its player chose to. A frenzy is no
// choice, and a free strike is provoked.
func attack(e *sim.Event) (attacker, victim sim.ModelID) {
	switch {
	case e.Cause == sim.ByFrenzy || e.Cause == sim.ByFreeStrike:
		return sim.NoModel, sim.NoModel
	case e.Kind == sim.Attacked, e.Kind == sim.Hit, e.Kind == sim.Missed, e.Kind == sim.MoveBegan:
		return e.Model, e.Other
	case e.Kind == sim.Damaged && e.Cause == sim.ByOverride:
		// Attacks that the players resolve themselves show only as damage.
		return e.Other, e.Model
	default:
		return sim.NoModel, sim.NoModel
	}
}

// mover returns the model that its own player moves in e, where it came to rest.
func mover(e *sim.Event, s *sim.State) *sim.Model {
	chosen := e.Kind == sim.Placed || e.Kind == sim.MoveBegan && e.Cause != sim.ByFrenzy &&
		e.Cause != sim.ByAim && e.Cause != sim.ByStanding
	if m := s.Model(e.Model); chosen && m != nil && m.Seat == e.Seat && m.OnTable() && s.Question == nil {
		return m
	}
	return nil
}
