package geometry

import (
	"math"

	"github.com/golang/geo/r2"
)

// Screen is terrain in the way of a line of sight.
type Screen struct {
	Shape *Shape
	// Depth is how much of it a line may cross, if it starts or ends inside.
	// At 0 it blocks every line.
	Depth Length
}

// View asks whether one base can see another. The two, and the Bases between
// them, must not overlap.
type View struct {
	From, To Circle
	Facing   Bearing
	Bases    []Circle
	Screens  []Screen
}

// graze is how near a line may pass and count as touching, in units. It is far
// below any gap that the grid can make, and far above rounding.
const graze = 0.01

// Clear reports whether there is a [View.Line]. It is quicker, the more so if
// many of the bases and screens are out of the way.
func (v *View) Clear() bool {
	axis := Segment{v.From.Center, v.To.Center}
	if v.plain(axis) {
		return true
	}
	// Every line from base to base stays this near the one from centre to centre.
	width := max(v.From.Radius, v.To.Radius)
	var baseRoom [8]Circle
	var screenRoom [4]Screen
	bases, screens := baseRoom[:0], screenRoom[:0]
	for _, base := range v.Bases {
		if axis.Within(base.Center, width+base.Radius) {
			bases = append(bases, base)
		}
	}
	for _, screen := range v.Screens {
		if screen.Shape.Blocks(axis, width+1) {
			screens = append(screens, screen)
		}
	}
	narrow := View{v.From, v.To, v.Facing, bases, screens}
	_, seen := narrow.Line()
	return seen
}

// Obvious reports whether there is a line of sight from centre to centre or along either
// edge, once From has turned to face To. If so the view is [View.Clear]. It misses the
// slivers of sight that take Clear most of its time.
func (v *View) Obvious() bool {
	if len(v.Bases) == 0 && len(v.Screens) == 0 {
		return true
	}
	s := search{View: v, axis: v.To.Center.Sub(v.From.Center).vec()}
	s.distance = norm(s.axis)
	s.axis = r2.Point{X: s.axis.X / s.distance, Y: s.axis.Y / s.distance}
	s.front = s.axis
	return s.try(chord{}) || s.try(chord{1, 1}) || s.try(chord{-1, -1})
}

// plain reports whether the line from centre to centre leads ahead and touches nothing.
func (v *View) plain(axis Segment) bool {
	for _, base := range v.Bases {
		if axis.Within(base.Center, base.Radius+1) {
			return false
		}
	}
	for _, screen := range v.Screens {
		if screen.Shape.Blocks(axis, 1) {
			return false
		}
	}
	return dot(v.Facing.unit(), axis.vec()) > 1
}

// Line returns a straight line from base to base that ends in the front half of
// From and is not blocked, if there is one. A line that grazes is blocked.
func (v *View) Line() (Segment, bool) {
	s := search{View: v, axis: v.To.Center.Sub(v.From.Center).vec(), front: v.Facing.unit(), least: math.Inf(1)}
	if dot(s.front, s.axis) < -float64(v.To.Radius) {
		return Segment{}, false
	}
	s.distance = norm(s.axis)
	s.axis = r2.Point{X: s.axis.X / s.distance, Y: s.axis.Y / s.distance}
	// A target that is mostly behind is likeliest to be seen at its foremost point.
	const justInside = 0.999 // of its radius
	foremost := cross(s.axis, s.front) * justInside
	// First the lines that usually work: through the centres, along either side, and to
	// that point. The full search is needed only if all of them fail.
	seen := s.try(chord{}) || s.try(chord{1, 1}) || s.try(chord{-1, -1}) ||
		s.try(chord{0, foremost}) || s.try(chord{-foremost, foremost}) ||
		!s.eclipsed() && (s.tryEveryGap() || s.trimDepth())
	return s.found, seen
}

// chord names a line by how far left of each base's centre it passes, in radii.
// Every line that meets both bases has both numbers between -1 and 1.
type chord struct{ from, to float64 }

// search is the state of one look for a clear line.
type search struct {
	*View
	axis, front r2.Point // unit vectors
	distance    float64
	found       Segment

	// Of the lines tried that only run too deep through a screen, best is the one with
	// the least excess.
	best  chord
	least float64
}

// direction returns the axis turned left by the angle with the given sine.
func (s *search) direction(sine float64) r2.Point {
	return along(along(r2.Point{}, s.axis, leg(1, sine)), s.axis.Ortho(), sine)
}

// try reports whether the shortest line along c sees the target.
func (s *search) try(c chord) bool {
	rFrom, rTo := float64(s.From.Radius), float64(s.To.Radius)
	offFrom, offTo := float64(c.from*rFrom), float64(c.to*rTo)
	dir := s.direction((offTo - offFrom) / s.distance)
	l := line{along(s.From.Center.vec(), dir.Ortho(), offFrom), dir}
	middle := dot(dir, s.To.Center.vec().Sub(l.origin))
	half := leg(rTo, offTo)
	sight := Stretch{leg(rFrom, offFrom), middle - half}

	// The line must end in the viewer's front half. If it does not, carry it on into the
	// target's base until it does.
	if short := -dot(s.front, l.at(sight.To).Sub(s.From.Center.vec())); short > 0 {
		gain := dot(s.front, dir)
		if gain <= 0 || sight.To+short/gain > middle+half {
			return false
		}
		sight.To += short / gain
	}
	excess, clear := s.crossing(l, sight)
	switch {
	case !clear:
		return false
	case excess > graze:
		if excess < s.least {
			s.best, s.least = c, excess
		}
		return false
	}
	s.found = Segment{nearest(l.at(sight.From)), nearest(l.at(sight.To))}
	return true
}

// crossing reports whether a stretch of a line is clear of all that blocks it outright.
// If so, excess is how much further it runs through screens than their depth allows.
func (s *search) crossing(l line, sight Stretch) (excess float64, clear bool) {
	for _, base := range s.Bases {
		at := l.throughCircle(base.Center.vec(), float64(base.Radius)+graze)
		if at.From <= sight.To && at.To >= sight.From {
			return 0, false
		}
	}
	for _, screen := range s.Screens {
		at := l.throughShape(screen.Shape, graze)
		if at.From > sight.To || at.To < sight.From {
			continue
		}
		if screen.Depth == 0 || at.From > sight.From && at.To < sight.To {
			return 0, false
		}
		excess += max(0, min(at.To, sight.To)-max(at.From, sight.From)-float64(screen.Depth)-graze)
	}
	return excess, true
}

// eclipsed reports whether one base blocks both outermost lines, and so all between them.
func (s *search) eclipsed() bool {
	rFrom, rTo := float64(s.From.Radius), float64(s.To.Radius)
	sine := (rTo - rFrom) / s.distance
	left, right := s.direction(sine), s.direction(-sine)
	for _, base := range s.Bases {
		offset := base.Center.Sub(s.From.Center).vec()
		r := float64(base.Radius) + graze
		if ahead := dot(s.axis, offset); ahead > rFrom && ahead < s.distance-rTo &&
			math.Abs(cross(left, offset)-rFrom) <= r && math.Abs(cross(right, offset)+rFrom) <= r {
			return true
		}
	}
	return false
}
