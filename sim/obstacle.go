package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// obstacle is what a base cannot stop on or pass. The zero obstacle is none.
type obstacle struct {
	model   *Model
	terrain *Terrain
	flag    geometry.Circle
	edge    bool
}

func (o obstacle) exists() bool {
	return o.model != nil || o.terrain != nil || o.flag.Radius > 0 || o.edge
}

func (o obstacle) String() string {
	switch {
	case o.model != nil:
		return o.model.Name()
	case o.terrain != nil:
		return "the " + o.terrain.Kind.String() + " at " + o.terrain.Shape.Center().String()
	case o.edge:
		return "the table's edge"
	default:
		return "the flag at " + o.flag.Center.String()
	}
}

// sweep returns where a base of radius r overlaps o on its way.
func (o obstacle) sweep(way geometry.Segment, r geometry.Length) (geometry.Stretch, bool) {
	switch {
	case o.model != nil:
		return o.model.Base.Sweep(way, r)
	case o.terrain != nil:
		return o.terrain.Shape.Sweep(way, r)
	case o.edge:
		return geometry.Stretch{}, false
	default:
		return o.flag.Sweep(way, r)
	}
}

// passage says what a moving base can pass. It can stop on none of them, but for smaller.
type passage struct {
	walls, obstructions bool
	bases               bool
	smallBases          bool    // as a trample does
	smaller             bool    // bases, which it can also stop on, as they will be shifted
	through             ModelID // the thrower

	// These are set for a move under its own power.
	own     bool
	gait    gait
	slowing Set[TerrainKind]
}

// passageOf returns what m can pass under its own power.
func (s *State) passageOf(m *Model, how gait) passage {
	pass := passage{own: true, gait: how, slowing: s.slowedBy(m, how)}
	if s.hasTraitAt(m, Flight, how) || s.HasTrait(m, Incorporeal) {
		pass.walls, pass.obstructions, pass.bases = true, true, true
		return pass
	}
	pass.obstructions = s.book != nil && s.banAt(cardrule.PassesObstructions, m, how) != ""
	pass.walls = !how.verb.rushes() || pass.obstructions || s.hasTraitAt(m, Pathfinder, how)
	pass.smallBases = how.verb == Trample
	return pass
}

func (p passage) shifts(m, o *Model) bool { return p.smaller && o.Base.Radius < m.Base.Radius }

// stopsAt reports whether m, on its way, cannot pass o.
func (s *State) stopsAt(p passage, m, o *Model) bool {
	passes := p.bases || o.ID == p.through || p.smallBases && s.apparentBase(o) == smallBase || p.shifts(m, o)
	return !passes && !s.HasTrait(o, Incorporeal) && (s.book == nil || !p.own || !s.passesThrough(m, o, p.gait))
}

func (p passage) stoppedByTerrain(t *Terrain) bool {
	return t.Kind == Obstruction && !p.obstructions || t.Kind == Wall && !p.walls
}

// Fits reports whether m can stand at p: on the table, and on no base, flag,
// wall or obstruction.
func (s *State) Fits(m *Model, p geometry.Point) bool { return !s.underfoot(m, p, passage{}).exists() }

func (s *State) underfoot(m *Model, p geometry.Point, pass passage) obstacle {
	base := m.baseAt(p)
	if !s.Rules.Table().Contains(base) {
		return obstacle{edge: true}
	}
	box := s.around(base, 0)
	for o := range s.near(box, AllSeats) {
		if base.Overlaps(o.Base) && o.ID != m.ID && !pass.shifts(m, o) {
			return obstacle{model: o}
		}
	}
	if flag, on := s.flagUnder(base, box); on {
		return obstacle{flag: flag}
	}
	for t := range s.terrainNear(box, solidGround) {
		if t.Shape.Overlaps(base) {
			return obstacle{terrain: t}
		}
	}
	return obstacle{}
}

func (s *State) checkFits(m *Model, p geometry.Point) error {
	switch o := s.underfoot(m, p, passage{}); {
	case !o.exists():
		return nil
	case o.edge:
		return refuse("%v's base would hang over the table's edge at %v", m.Recruit, p)
	case o.model != nil:
		centres := geometry.Segment{From: p, To: o.model.Base.Center}
		return refuseAlong(centres, "%v at %v would overlap %v by %v",
			m.Recruit, p, o.model.Recruit, m.Base.Radius+o.model.Base.Radius+1-centres.Length())
	default:
		return refuse("%v cannot stop at %v, on %v", m.Recruit, p, o)
	}
}

// Passable reports whether m can advance along a straight way, however long,
// and wherever it ends.
func (s *State) Passable(m *Model, way geometry.Segment) bool {
	_, o := s.firstInWay(m, way, s.passageOf(m, gait{verb: Move}))
	return !o.exists()
}

// firstInWay returns what m would run into first, and how far along.
func (s *State) firstInWay(m *Model, way geometry.Segment, pass passage) (t float64, first obstacle) {
	t = 1
	free := geometry.Stretch{From: 1}
	if s.book != nil && pass.own {
		if inside, has := s.freeStretch(m, way); has {
			free = inside
		}
	}
	meet := func(o obstacle) {
		at, hit := o.sweep(way, m.Base.Radius)
		if hit && (at.From < free.From || at.To > free.To) && (at.From < t || !first.exists()) {
			t, first = at.From, o
		}
	}
	box := s.along(way, m.Base.Radius)
	for o := range s.near(box, AllSeats) {
		if o.ID != m.ID && way.InteriorWithin(o.Base.Center, o.Base.Radius+m.Base.Radius) && s.stopsAt(pass, m, o) {
			meet(obstacle{model: o})
		}
	}
	for piece := range s.terrainNear(box, solidGround) {
		if pass.stoppedByTerrain(piece) {
			meet(obstacle{terrain: piece})
		}
	}
	return t, first
}

// NearestFit returns the place nearest to p where m can stand, if there is one.
func (s *State) NearestFit(m *Model, p geometry.Point) (geometry.Point, bool) {
	o := s.underfoot(m, p, passage{})
	if !o.exists() {
		return p, true
	}
	// Straight away from what is underfoot is the shortest way, if it is free.
	away := p.BearingTo(s.Rules.Center())
	least := geometry.Length(0)
	under := o.flag
	if o.model != nil {
		under = o.model.Base
	}
	if under.Radius > 0 {
		away, least = under.Center.BearingTo(p), under.Radius+m.Base.Radius-under.Center.Distance(p)-geometry.Grid
	}
	const directions = 120
	inner := geometry.Length(0)
	for outer := geometry.Inch / 20; inner < 2*s.Rules.TableSize; inner, outer = outer, outer+outer/16+geometry.Inch/20 {
		best, found := p, false
		for i := geometry.Bearing(0); i < directions && outer >= least; i++ {
			bearing := away + i*360*geometry.Degree/directions
			if !s.Fits(m, p.Step(bearing, outer)) {
				continue
			}
			free := func(d geometry.Length) bool { return s.Fits(m, p.Step(bearing, d)) }
			if at := p.Step(bearing, bisect(inner, outer, free)); !found || p.Distance(at) < p.Distance(best) {
				best, found = at, true
			}
		}
		if found {
			return best, true
		}
	}
	return p, false
}

// bisect returns a length at which holds is true, within half a grid step of one
// at which it is not. It must hold at yes.
func bisect(no, yes geometry.Length, holds func(geometry.Length) bool) geometry.Length {
	for (yes - no).Abs() > geometry.Grid/2 {
		if mid := (no + yes) / 2; holds(mid) {
			yes = mid
		} else {
			no = mid
		}
	}
	return yes
}
