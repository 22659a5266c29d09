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
	// The others are about to move, so they are not in its way.
	alone := d.From
	if len(d.Movers) > 1 {
		alone = d.From.Clone()
		for _, id := range d.Movers[1:] {
			_ = alone.Apply(sim.Event{Kind: sim.Left, Seat: d.seat, Model: id}) // it may be off the table already
		}
	}
	m := alone.Model(d.Movers[0])
	r.To = within(alone, m, r.To)
	if !r.Exact {
		r.To = snap(alone, m, r.To, r.Snap)
	}
	lead, ok, why := d.lead(alone, m, r)
	p := Plan{After: d.From, Why: why}
	if !ok {
		return p
	}
	if walks(alone, lead.Verb) && !lead.Faces && m.Base.Center.Within(destination(alone, lead), shuffle) {
		lead.Facing, lead.Faces = m.Facing, true
	}
	if len(d.Movers) == 1 {
		p.add(lead)
		return p
	}
	end := destination(alone, lead)
	places := d.places(end, r)
	if !lead.Faces && walks(alone, lead.Verb) && r.Formation != AsTheyStand {
		lead.Facing, lead.Faces = m.Base.Center.BearingTo(end), true // ranks face their front
	}
	for _, id := range d.frontFirst(end) {
		a := lead
		a.Model, a.Path = id, nil
		for _, via := range r.Via {
			a.Path = append(a.Path, within(p.After, p.After.Model(id), via.Add(places[id].Sub(end))))
		}
		if a, ok := follow(p.After, a, places[id]); ok {
			p.add(a)
		}
	}
	return p
}

// lead returns the held model's action, and why it falls short if it does.
func (d *Draft) lead(s *sim.State, m *sim.Model, r Request) (a sim.Action, ok bool, why error) {
	a = sim.Action{Verb: r.Verb, Seat: d.seat, Model: m.ID, Path: r.Via, Facing: r.Facing, Faces: r.Faces}
	exact, why := reach(s, a, r.To)
	if why == nil || !walks(s, a.Verb) {
		return exact, why == nil, why
	}
	path := way(s, m, a.Path, r.To, s.Rules.TableSize)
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
	a, ok = stopShort(s, a, path)
	if !ok || s.Cost(m, a.Path...) < shortestStop {
		return a, false, fmt.Errorf("%v is boxed in that way: %w", m, why)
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
		a.Path = way(s, m, via, to, 2*s.MoveLimit(m, a.Verb))
		err = refusal(s, a)
	}
	return a, err
}

// way returns the waypoints and then the shortest way on to a point, or else a straight one.
func way(s *sim.State, m *sim.Model, via []geometry.Point, to geometry.Point, limit geometry.Length) []geometry.Point {
	from := m
	if len(via) > 0 {
		from = m.StandingAt(via[len(via)-1])
	}
	if rest, _, ok := tactics.Shortest(s, from, to, limit); ok && len(rest) > 0 {
		return slices.Concat(via, rest)
	}
	return append(slices.Clip(via), to)
}

// stopShort returns a as far along a path as the referee allows.
func stopShort(s *sim.State, a sim.Action, path []geometry.Point) (sim.Action, bool) {
	m := s.Model(a.Model)
	limit := s.MoveLimit(m, a.Verb)
	low, high := geometry.Length(0), limit+geometry.Grid
	for high-low > geometry.Grid/2 {
		if mid := (low + high) / 2; s.Cost(m, cut(m.Base.Center, path, mid)...) <= limit {
			low = mid
		} else {
			high = mid
		}
	}
	for ; low > 0; low -= geometry.Inch / 10 {
		a.Path = cut(m.Base.Center, path, low)
		if s.Fits(m, a.Path[len(a.Path)-1]) && Allowed(s, a) {
			return a, true
		}
	}
	return a, false
}

// cut returns the start of a path, up to a length.
func cut(from geometry.Point, path []geometry.Point, length geometry.Length) []geometry.Point {
	for i, to := range path {
		if from.Distance(to) > length {
			return append(slices.Clip(path[:i]), from.Toward(to, length).Snap())
		}
		length, from = length-from.Distance(to), to
	}
	return path
}

// follow returns a taking its model to a place, or as near to it as it can get.
func follow(s *sim.State, a sim.Action, place geometry.Point) (sim.Action, bool) {
	m := s.Model(a.Model)
	if a.Verb == sim.Run && !s.CanMove(m, sim.Run) {
		a.Verb = sim.Move
	}
	place, found := nearest(within(s, m, place), func(p geometry.Point) bool {
		return s.Fits(m, p) && (a.Verb != sim.Deploy || s.InDeployment(m, p)) && (a.Verb != sim.Ambush || s.InAmbushArea(m, p))
	})
	exact, err := reach(s, a, place)
	if err == nil || !found || !walks(s, a.Verb) || !s.CanMove(m, a.Verb) {
		return exact, err == nil
	}
	return stopShort(s, a, way(s, m, a.Path, place, 2*s.MoveLimit(m, a.Verb)))
}

// nearest searches in widening rings for a point that passes a test.
func nearest(p geometry.Point, passes func(geometry.Point) bool) (geometry.Point, bool) {
	const pitch, rings = geometry.Inch / 5, 40
	for ring := range rings {
		for i, n := 0, max(1, 6*ring); i < n; i++ {
			if q := p.Step(geometry.Degrees(360*float64(i)/float64(n)), geometry.Length(ring)*pitch).Snap(); passes(q) {
				return q, true
			}
		}
	}
	return p, false
}

// frontFirst orders the movers so that none wants a place that another has yet to
// leave, with each unit's together, and the unit that is active first.
func (d *Draft) frontFirst(end geometry.Point) []sim.ModelID {
	held := d.From.Model(d.Movers[0])
	heading := end.Sub(held.Base.Center)
	ahead := func(m *sim.Model) float64 {
		return m.Base.Center.X.Inches()*heading.X.Inches() + m.Base.Center.Y.Inches()*heading.Y.Inches()
	}
	rank := func(m *sim.Model) float64 {
		if m.Group == d.From.Active {
			return 1e9
		}
		return ahead(d.From.Model(m.Group))
	}
	return slices.SortedStableFunc(slices.Values(d.Movers), func(x, y sim.ModelID) int {
		a, b := d.From.Model(x), d.From.Model(y)
		return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(a.Group, b.Group), cmp.Compare(ahead(b), ahead(a)))
	})
}

// within returns the point nearest to p at which m's base is on the table.
func within(s *sim.State, m *sim.Model, p geometry.Point) geometry.Point {
	return s.Rules.Table().Expanded(-m.Base.Radius - geometry.Grid).Clamp(p).Snap()
}

// snap returns p, or the point of base contact with a flag or a model that m would
// overlap there or only just miss.
func snap(s *sim.State, m *sim.Model, p geometry.Point, slack geometry.Length) geometry.Point {
	var bases []geometry.Circle
	for flag := range s.StandingFlags() {
		bases = append(bases, flag.Base)
	}
	for o := range s.Standing() {
		if o.ID != m.ID {
			bases = append(bases, o.Base)
		}
	}
	gap := func(c geometry.Circle) geometry.Length { return p.Distance(c.Center) - c.Radius - m.Base.Radius }
	if len(bases) == 0 {
		return p
	}
	base := slices.MinFunc(bases, func(a, b geometry.Circle) int { return cmp.Compare(gap(a), gap(b)) })
	if gap(base) > slack {
		return p
	}
	side := base.Center.BearingTo(p)
	if m.OnTable() && p.Within(base.Center, base.Radius*2/3) {
		side = base.Center.BearingTo(m.Base.Center) // on its middle, the near side is meant
	}
	for _, q := range around(base, m.Base.Radius+sim.Contact/2, side) {
		if s.Fits(m, q) {
			return q
		}
	}
	return p
}

// around returns points at a distance from the edge of a base, from one side outwards.
func around(base geometry.Circle, distance geometry.Length, side geometry.Bearing) []geometry.Point {
	var points []geometry.Point
	for degrees := 0.0; degrees <= 100; degrees += 5 {
		for _, turn := range [...]float64{degrees, 360 - degrees} {
			points = append(points, base.Center.Step(side.Turn(geometry.Degrees(turn)), base.Radius+distance).Snap())
		}
	}
	return points[1:]
}
