package sim

import "github.com/kommandant/kommandant/geometry"

// Cost returns how much of m's movement a path takes from where m stands. Each
// inch with any part of the base in rough ground counts twice.
func (s *State) Cost(m *Model, path ...geometry.Point) geometry.Length {
	return s.costOver(m, s.slowedBy(m, gait{verb: Move}), path...)
}

func (s *State) costOver(m *Model, slowing Set[TerrainKind], path ...geometry.Point) geometry.Length {
	units, from := 0.0, m.Base.Center
	for _, to := range path {
		units += s.legCost(m, geometry.Segment{From: from, To: to}, slowing)
		from = to
	}
	return geometry.RoundUp(units)
}

func (s *State) legCost(m *Model, way geometry.Segment, slowing Set[TerrainKind]) float64 {
	var room [8]geometry.Stretch
	share := 1.0
	for _, rough := range s.appendRough(room[:0], m, way, slowing) {
		share += rough.To - rough.From
	}
	return float64(share * way.Units())
}

// everyKind is the terrain that can slow a model which is not moving under its own power.
const everyKind = ^Set[TerrainKind](0)

// slowedBy returns the kinds of terrain that slow m's own moves, if they are rough.
func (s *State) slowedBy(m *Model, how gait) Set[TerrainKind] {
	switch {
	case !s.full(), s.hasTraitAt(m, Pathfinder, how), s.hasTraitAt(m, Flight, how), s.HasTrait(m, Incorporeal):
		return 0
	case s.HasTrait(m, Amphibious):
		return everyKind.Without(Water)
	default:
		return everyKind
	}
}

// appendRough adds the stretches of a way that cost m double, in order.
func (s *State) appendRough(stretches []geometry.Stretch, m *Model, way geometry.Segment, slowing Set[TerrainKind]) []geometry.Stretch {
	if slowing == 0 {
		return stretches
	}
	for t := range s.terrainNear(s.along(way, m.Base.Radius), roughGround) {
		if at, hit := t.Shape.Sweep(way, m.Base.Radius); hit && slowing.Has(t.Kind) {
			stretches = append(stretches, at)
		}
	}
	if s.book != nil && slowing.Has(RoughGround) {
		stretches = s.appendMired(stretches, m, way)
		if free, has := s.freeStretch(m, way); has {
			stretches = without(stretches, free)
		}
	}
	return geometry.Merge(stretches)
}

// affordable returns how far along a way m gets on a budget.
func (s *State) affordable(m *Model, way geometry.Segment, budget geometry.Length, slowing Set[TerrainKind]) float64 {
	var room [8]geometry.Stretch
	t := float64(budget) / way.Units()
	for _, rough := range s.appendRough(room[:0], m, way, slowing) {
		if t > rough.From {
			t -= min(float64((t-rough.From)/2), rough.To-rough.From)
		}
	}
	return min(1, t)
}

// checkPath refuses a path that m cannot take by that verb.
func (s *State) checkPath(m *Model, path []geometry.Point, how gait) (geometry.Length, error) {
	return s.checkPathWithin(m, path, how, s.allowanceFor(m, how))
}

func (s *State) checkPathWithin(m *Model, path []geometry.Point, how gait, allowed geometry.Length) (geometry.Length, error) {
	from, end := m.Base.Center, path[len(path)-1]
	pass := s.passageOf(m, how)
	cost := s.costOver(m, pass.slowing, path...)
	if cost > allowed {
		return 0, tooFar(m, path, how.verb, cost, allowed)
	}
	for _, to := range path {
		way := geometry.Segment{From: from, To: to}
		if !s.Rules.Table().Contains(m.baseAt(to)) {
			return 0, s.checkFits(m, to)
		}
		if why := s.edgeBar(m, way); why != "" {
			return 0, refuseAlong(way, "%v cannot advance toward that edge: %s", m.Recruit, why)
		}
		if t, o := s.firstInWay(m, way, pass); o.exists() {
			if to == end && o == s.underfoot(m, end, passage{}) {
				break
			}
			stop := geometry.Segment{From: from, To: way.At(t)}
			return 0, refuseAlong(stop, "%v cannot pass %v, which it meets at %v", m.Recruit, o.String(), stop.To)
		}
		from = to
	}
	return cost, s.checkFits(m, end)
}

func tooFar(m *Model, path []geometry.Point, verb Verb, cost, allowed geometry.Length) error {
	name := verb.String()
	if verb == Move {
		name = "advance"
	}
	units, from := 0.0, m.Base.Center
	for _, to := range path {
		units += geometry.Segment{From: from, To: to}.Units()
		from = to
	}
	straight := geometry.Segment{From: m.Base.Center, To: from}
	if length := geometry.RoundUp(units); length < cost {
		return refuseAlong(straight, "%v can %s %v, this path is %v and costs %v with rough ground", m.Recruit, name, allowed, length, cost)
	}
	return refuseAlong(straight, "%v can %s %v, this path is %v", m.Recruit, name, allowed, cost)
}

// Farthest returns the last legal point that m reaches, moving straight toward a
// point on the table by that verb. It is where m stands if it cannot move at all.
func (s *State) Farthest(m *Model, toward geometry.Point, verb Verb) geometry.Point {
	return s.farthestWithin(m, toward, gait{verb: verb}, s.MoveLimit(m, verb))
}

func (s *State) farthestWithin(m *Model, toward geometry.Point, how gait, budget geometry.Length) geometry.Point {
	way := geometry.Segment{From: m.Base.Center, To: toward}
	if way.From == way.To || s.edgeBar(m, way) != "" {
		return way.From
	}
	pass := s.passageOf(m, how)
	at, _ := s.lastLegal(m, way, s.affordable(m, way, budget, pass.slowing), pass, budget)
	return at
}

// unlimited is a budget that no way exceeds.
const unlimited = 8 * geometry.MaxExtent

// lastLegal returns the last grid point on a way, up to a fraction t of it, at
// which m can stop, and what it ran into.
func (s *State) lastLegal(m *Model, way geometry.Segment, t float64, pass passage, budget geometry.Length) (geometry.Point, obstacle) {
	if way.From == way.To {
		return way.From, obstacle{}
	}
	inside, met := way.Until(s.Rules.Table().Expanded(-m.Base.Radius)), obstacle{}
	if inside < t {
		t, met = inside, obstacle{edge: true}
	}
	if contact, o := s.firstInWay(m, way, pass); o.exists() && contact < t {
		t, met = contact, o
	}
	// Rounding to the grid can land a hair too far, so back off until all is well.
	for back := float64(geometry.Grid) / 2 / way.Units(); t > 0; back = float64(back * 1.25) {
		actual := geometry.Segment{From: way.From, To: way.At(t)}
		if o := s.underfoot(m, actual.To, pass); o.exists() {
			if on, hit := o.sweep(way, m.Base.Radius); hit && on.From < t {
				t = on.From
				continue
			}
		} else if _, o := s.firstInWay(m, actual, pass); !o.exists() && (budget == unlimited || s.costOver(m, pass.slowing, actual.To) <= budget) {
			return actual.To, met
		}
		t -= back
	}
	return way.From, met
}
