package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

// overshoot is how far past its advance a model can be dragged before it runs, so
// that a full advance needs no steady hand.
const overshoot = geometry.Inch

// shortestStop is the least that a model moves when it cannot get where it was dragged.
// To move less would spend its activation for nothing.
const shortestStop = geometry.Inch / 2

// shuffle is the length below which a move keeps the model's facing. A longer one faces
// the way that it goes.
const shuffle = geometry.Inch

// march plans the held model's move, and has the others keep their places round it.
func (d *Draft) march(r Request) Plan {
	r = d.underOrders(r)
	inWay := d.without(d.Movers[1:]) // they are about to move
	m := inWay.Model(d.Movers[0])
	r.To = within(inWay, m, r.To)
	if !r.Exact {
		r.To = snap(inWay, m, r.To, r.Snap)
	}
	if d.remarches() {
		inWay = d.without(slices.Concat(d.Movers[1:], d.keptModels()))
	}
	lead, ok, why := d.lead(inWay, inWay.Model(m.ID), r)
	p := Plan{After: d.From, Why: why}
	if !ok {
		return p
	}
	end := Destination(inWay, lead)
	switch {
	case lead.Faces || !walks(inWay, lead.Verb):
	case m.Base.Center.Within(end, shuffle):
		lead.Facing, lead.Faces = m.Facing, true
	case len(d.Movers) > 1:
		lead.Facing, lead.Faces = m.Base.Center.BearingTo(end), true // whatever each must go round
	}
	switch {
	case d.remarches():
		return d.remarch(lead, d.postings(end, r), why)
	case len(d.Movers) == 1:
		p.add(lead)
	case walks(inWay, lead.Verb):
		p.walk(lead, d.postings(end, r))
	default:
		p.place(lead, d.postings(end, r))
	}
	return p
}

// underOrders returns a request with the verb that the rest of the unit has already chosen.
func (d *Draft) underOrders(r Request) Request {
	m := d.From.Model(d.Movers[0])
	if r.Verb != sim.Move || r.Strict {
		return r
	}
	if !d.From.CanMove(m, sim.Move) && d.From.CanMove(m, sim.Run) {
		r.Verb = sim.Run
	}
	for _, a := range d.kept {
		if mate := d.From.Model(a.Model); mate.Group == m.Group && !d.before.Straggles(mate) {
			r.Strict = true
			if a.Verb != sim.Move {
				r.Verb = sim.Run
			}
		}
	}
	return r
}

// without returns the table that the draft starts from, less some models.
func (d *Draft) without(ids []sim.ModelID) *sim.State {
	if len(ids) == 0 {
		return d.From
	}
	s := d.From.Clone()
	for _, id := range ids {
		_ = s.Apply(sim.Event{Kind: sim.Left, Seat: d.seat, Model: id}) // it may be off the table already
	}
	return s
}

// lead returns the held model's action, and why it falls short if it does.
func (d *Draft) lead(s *sim.State, m *sim.Model, r Request) (a sim.Action, ok bool, why error) {
	a = sim.Action{Verb: r.Verb, Seat: d.seat, Model: m.ID, Path: r.Via, Facing: r.Facing, Faces: r.Faces}
	exact, why := reach(s, a, r.To)
	if why == nil || !walks(s, a.Verb) {
		return exact, why == nil, why
	}
	path := tactics.Way(s, m, a.Path, r.To, s.Rules.TableSize)
	if a.Verb == sim.Move && !r.Strict && s.CanMove(m, sim.Run) && s.Cost(m, path...) > s.MoveLimit(m, sim.Move)+overshoot {
		a.Verb = sim.Run
		exact, why = reach(s, a, r.To)
		if why == nil {
			return exact, true, nil
		}
	}
	if r.Exact || !s.CanMove(m, a.Verb) {
		return a, false, why
	}
	a.Path = tactics.StopShort(s, m, path, s.MoveLimit(m, a.Verb))
	if a.Path == nil || s.Cost(m, a.Path...) < shortestStop {
		return a, false, fmt.Errorf("%v is boxed in that way: %w", m, why)
	}
	if err := refusal(s, a); err != nil {
		return a, false, err
	}
	return a, true, why
}

// reach returns a with its path carried on to a point, round whatever is in the way.
func reach(s *sim.State, a sim.Action, to geometry.Point) (sim.Action, error) {
	via := a.Path
	if !walks(s, a.Verb) && a.Verb != sim.Move {
		via = nil
	}
	a.Path = append(slices.Clip(via), to)
	err := refusal(s, a)
	if m := s.Model(a.Model); err != nil && walks(s, a.Verb) && s.CanMove(m, a.Verb) {
		a.Path = tactics.Way(s, m, via, to, 2*s.MoveLimit(m, a.Verb))
		err = refusal(s, a)
	}
	return a, err
}

// postings returns where each mover is wanted when the held one goes to a point.
func (d *Draft) postings(end geometry.Point, r Request) []tactics.Posting {
	var postings []tactics.Posting
	places := d.places(end, r)
	for _, id := range d.Movers {
		m := d.From.Model(id)
		p := tactics.Posting{Model: id, To: within(d.From, m, places[id])}
		for _, via := range r.Via {
			p.Via = append(p.Via, within(d.From, m, via.Add(places[id].Sub(end))))
		}
		postings = append(postings, p)
	}
	return postings
}

// walk adds moves like the lead's, to some postings. It moves a unit at a time, since a move by
// another ends a unit's activation: first the one that is active, and then from the front.
func (p *Plan) walk(lead sim.Action, postings []tactics.Posting) {
	s := p.After
	goal := postings[0].To
	rank := func(o tactics.Posting) geometry.Length {
		if group := s.Model(o.Model).Group; group != s.Active {
			return s.Model(group).Base.Center.Distance(goal.Add(goal.Sub(s.Model(lead.Model).Base.Center)))
		}
		return 0
	}
	postings = slices.SortedStableFunc(slices.Values(postings), func(a, b tactics.Posting) int { return cmp.Compare(rank(a), rank(b)) })
	for len(postings) > 0 {
		group := s.Model(postings[0].Model).Group
		inOthers := func(o tactics.Posting) bool { return s.Model(o.Model).Group != group }
		for _, a := range tactics.March(p.After, lead.Verb, slices.DeleteFunc(slices.Clone(postings), inOthers)) {
			a.Facing, a.Faces = lead.Facing, lead.Faces
			p.add(a)
		}
		postings = slices.DeleteFunc(postings, func(o tactics.Posting) bool { return !inOthers(o) })
	}
}

// place adds placements like the lead's, each at the free place nearest to a posting. Those
// whose places are free go first, since the rest may be waiting for them to leave.
func (p *Plan) place(lead sim.Action, postings []tactics.Posting) {
	for len(postings) > 0 {
		s := p.After
		i := max(0, slices.IndexFunc(postings, func(o tactics.Posting) bool { return s.Fits(s.Model(o.Model), o.To) }))
		a, m := lead, s.Model(postings[i].Model)
		at, _ := tactics.Nearest(postings[i].To, func(at geometry.Point) bool {
			return s.Fits(m, at) && (a.Verb != sim.Deploy || s.InDeployment(m, at)) && (a.Verb != sim.Ambush || s.InAmbushArea(m, at))
		})
		a.Model, a.Path = m.ID, []geometry.Point{at}
		p.add(a)
		postings = slices.Delete(postings, i, i+1)
	}
}

func (d *Draft) keptModels() (ids []sim.ModelID) {
	for _, a := range d.kept {
		ids = append(ids, a.Model)
	}
	return ids
}

// remarches reports whether the draft changes part of a march. All of it is then planned
// again, since a trooper's new way may need the others to go in another order.
func (d *Draft) remarches() bool {
	return len(d.kept) > 0 && !d.charged && !slices.ContainsFunc(d.kept, func(a sim.Action) bool { return a.Verb == sim.Charge })
}

// remarch plans the last batch again, with the movers' postings in place of their moves.
func (d *Draft) remarch(lead sim.Action, postings []tactics.Posting, why error) Plan {
	for _, a := range d.kept {
		last := len(a.Path) - 1
		postings = append(postings, tactics.Posting{Model: a.Model, Via: a.Path[:last], To: a.Path[last]})
	}
	draft := Plan{After: d.before}
	draft.walk(lead, postings)
	p := Plan{After: d.before, Why: why, ordered: true}
	for _, a := range draft.Actions {
		if !slices.Contains(d.Movers, a.Model) {
			a.Facing, a.Faces = d.now.Model(a.Model).Facing, true
		}
		p.add(a)
	}
	for _, id := range d.keptModels() {
		if was := d.now.Model(id); p.After.Model(id).Base != was.Base {
			return Plan{Why: fmt.Errorf("%v could then not get to its place", was)}
		}
	}
	p.Legs = slices.DeleteFunc(p.Legs, func(l Leg) bool { return !slices.Contains(d.Movers, l.Action.Model) })
	if len(p.Legs) == 0 {
		return Plan{Why: fmt.Errorf("%v is boxed in that way", d.now.Model(d.Movers[0]))}
	}
	return p
}
