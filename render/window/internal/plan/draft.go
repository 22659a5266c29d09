// Package plan turns what a player points at into actions, and the referee's
// answers into words. It tries each action on the referee, and draws nothing.
package plan

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Batch is a player's last moves, while they can still be changed for free.
type Batch struct {
	Before  *sim.State
	Actions []sim.Action
}

// LastMoves returns the last steps of a record, if they are moves by those seats
// and no dice were rolled for them.
func LastMoves(r *record.Record, seats sim.Set[sim.Seat]) Batch {
	n, steps := r.Undoable(), r.Steps()
	if n == 0 || !r.FreeToUndo(n) || r.State().Question != nil || r.State().Rules.Referee != sim.FullReferee {
		return Batch{}
	}
	var b Batch
	for _, step := range steps[len(steps)-n:] {
		a := step.Action
		if !seats.Has(a.Seat) || !slices.Contains([]sim.Verb{sim.Move, sim.Run, sim.Charge}, a.Verb) {
			return Batch{}
		}
		b.Actions = append(b.Actions, a)
	}
	b.Before = r.StateAt(len(steps) - n)
	return b
}

// Verb returns how a model moved in the batch, if it did.
func (b Batch) Verb(id sim.ModelID) (sim.Verb, bool) {
	for _, a := range b.Actions {
		if a.Model == id {
			return a.Verb, true
		}
	}
	return sim.Move, false
}

// Draft is some models picked up. If they have only just moved, it changes that
// move: the last batch is undone, and made again with their new places.
type Draft struct {
	Movers []sim.ModelID // the first is the one held
	// From has the movers where their move begins, and all others where they stand.
	From   *sim.State
	Amends bool

	seat        sim.Seat
	now, before *sim.State
	kept        []sim.Action
	charged     bool // the move that it changes is a charge
}

// Pick starts a draft for a seat.
func Pick(s *sim.State, last Batch, seat sim.Seat, movers ...sim.ModelID) *Draft {
	d := &Draft{Movers: movers, From: s, seat: seat, now: s, before: s}
	picked := func(a sim.Action) bool { return slices.Contains(movers, a.Model) }
	d.Amends = slices.ContainsFunc(last.Actions, picked)
	if d.Amends {
		verb, _ := last.Verb(movers[0])
		d.charged = verb == sim.Charge
		d.before, d.From = last.Before, last.Before.Clone()
		d.kept = slices.DeleteFunc(slices.Clone(last.Actions), picked)
		for _, a := range d.kept {
			stand(d.From, s.Model(a.Model))
		}
	}
	return d
}

// stand puts a model of a scratch state where its copy stands.
func stand(scratch *sim.State, like *sim.Model) {
	_ = scratch.Apply(sim.Event{Kind: sim.Placed, Seat: like.Seat, Model: like.ID, At: like.Base.Center, Facing: like.Facing}) // both are the referee's own
}

// Request is where the player wants the held model.
type Request struct {
	To  geometry.Point
	Via []geometry.Point
	// Verb is how it gets there. Move turns to Charge or Run when it must, unless Strict is set.
	Verb   sim.Verb
	Strict bool
	// Exact refuses a place that cannot be reached, rather than stopping short of it.
	Exact  bool
	Target sim.ModelID     // of a charge; with none, any that is in reach of To
	Snap   geometry.Length // how near a base draws it into contact

	Facing    geometry.Bearing
	Faces     bool
	Wheel     geometry.Bearing // how far the others turn round it
	Formation Formation
}

// Plan is what a request comes to.
type Plan struct {
	Actions []sim.Action // none if it cannot be done
	Legs    []Leg        // the held model's first
	After   *sim.State
	// Why is the reason that the held model does not end where it was wanted.
	Why error

	ordered bool // Actions holds the whole of a changed batch, in an order that works
}

// Leg is one model's part in a plan.
type Leg struct {
	Action      sim.Action
	Path        []geometry.Point // from where it starts; only the end for a placement
	Cost, Limit geometry.Length  // there is no limit for a placement
	Strikers    []sim.ModelID
	Impacts     bool // a rider makes its impact attacks
	Points      int  // that it pays, or is forced to take
}

// End returns where the leg ends.
func (l *Leg) End() geometry.Point { return l.Path[len(l.Path)-1] }

// Plan works out a request.
func (d *Draft) Plan(r Request) Plan {
	var p Plan
	a, ok := d.chargeToSpot(r)
	switch {
	case ok:
		p.After = d.From
		p.add(a)
	case r.Verb != sim.Charge:
		p = d.march(r)
	case r.Target == sim.NoModel:
		p.Why = errNoTarget
	default:
		p = d.charge(r)
	}
	if len(p.Legs) == 0 {
		return p
	}
	if d.Amends && !p.ordered {
		var err error
		if p.Actions, err = order(d.before, slices.Concat(d.kept, p.Actions)); err != nil {
			return Plan{Why: err}
		}
	}
	if i := slices.IndexFunc(p.Legs, func(l Leg) bool { return l.Action.Model == d.Movers[0] }); i > 0 {
		p.Legs[0], p.Legs[i] = p.Legs[i], p.Legs[0]
	}
	return p
}

// order finds a sequence in which the referee takes all the actions.
func order(s *sim.State, actions []sim.Action) (ordered []sim.Action, why error) {
	for len(actions) > 0 {
		i := slices.IndexFunc(actions, func(a sim.Action) bool {
			mates := func(o sim.Action) bool { return s.Model(o.Model).Group == s.Active }
			if !mates(a) && slices.ContainsFunc(actions, mates) {
				return false // it would end their activation
			}
			after, err := try(s, a)
			why = err
			if err == nil {
				s = after
			}
			return err == nil
		})
		if i < 0 {
			return nil, why
		}
		ordered, actions = append(ordered, actions[i]), slices.Delete(actions, i, i+1)
	}
	return ordered, nil
}

// try returns the state after a move, as if no free strike or frenzy stopped it.
func try(s *sim.State, a sim.Action) (*sim.State, error) {
	t, err := s.Try(a)
	if err != nil || !t.Rolls && t.State.Question == nil {
		return t.State, err
	}
	after, m := s.Clone(), s.Model(a.Model)
	ghost := m.StandingAt(Destination(s, a))
	ghost.Facing = a.Facing
	if !a.Faces {
		ghost.Facing = m.Base.Center.BearingTo(ghost.Base.Center)
	}
	stand(after, ghost)
	return after, nil
}

// Destination returns where a move ends. A charge or a slam with no path goes straight at its target.
func Destination(s *sim.State, a sim.Action) geometry.Point {
	if len(a.Path) == 0 {
		return s.ChargeStop(s.Model(a.Model), s.Model(a.Target))
	}
	return a.Path[len(a.Path)-1]
}

// add takes a leg that the referee has allowed into the plan.
func (p *Plan) add(a sim.Action) {
	s := p.After
	m, l := s.Model(a.Model), Leg{Action: a, Path: a.Path}
	if len(a.Path) == 0 {
		l.Path = []geometry.Point{Destination(s, a)}
	}
	if m.OnTable() && (walks(s, a.Verb) || a.Verb == sim.Move) {
		l.Cost = s.Cost(m, l.Path...)
		if walks(s, a.Verb) {
			l.Limit, l.Strikers = s.MoveLimit(m, a.Verb), s.AppendFreeStrikers(nil, m, l.Path...)
		}
		l.Impacts = a.Verb == sim.Charge && makesImpacts(s, a)
		l.Path = slices.Concat([]geometry.Point{m.Base.Center}, l.Path)
	}
	if after, err := try(s, a); err == nil {
		l.Points = max(m.Pool-after.Model(m.ID).Pool, after.Model(m.ID).Pool-m.Pool)
		p.Actions = append(p.Actions, a)
		p.Legs = append(p.Legs, l)
		p.After = after
	}
}

// walks reports whether a verb follows a path of limited length, as opposed to placing.
func walks(s *sim.State, v sim.Verb) bool {
	return s.Rules.Referee == sim.FullReferee && (v == sim.Move || v == sim.Run || v == sim.Charge)
}

func refusal(s *sim.State, a sim.Action) error {
	_, err := s.Rerun(a, nil)
	return err
}

// Allowed reports whether the referee would take an action.
func Allowed(s *sim.State, a sim.Action) bool { return refusal(s, a) == nil }
