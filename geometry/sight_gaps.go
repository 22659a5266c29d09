package geometry

import (
	"math"
	"slices"

	"github.com/golang/geo/r2"
)

// pivot is a circle or a point at which a line, sliding sideways, can change
// from blocked to clear. It is placed from the viewer's centre.
type pivot struct {
	at r2.Point
	r  float64
}

// tryEveryGap finds a clear line however thin its gap, by trying a finite number.
//
// Among parallel lines, all those between the same two edges of pivots are blocked
// or clear alike, so one line in each such strip is enough. As the direction turns,
// the strips change only when two edges swap places, which is when a line is tangent
// to two pivots. So one direction between each two such tangents is enough too.
func (s *search) tryEveryGap() bool {
	var pivotRoom [24]pivot
	var sineRoom [128]float64
	pivots := s.appendPivots(pivotRoom[:0])
	sines := s.appendTangents(sineRoom[:0], pivots)
	slices.Sort(sines)
	for i := 1; i < len(sines); i++ {
		if sines[i] > sines[i-1] && s.tryDirection((sines[i-1]+sines[i])/2, pivots) {
			return true
		}
	}
	return false
}

// tryDirection tries one line in each strip that runs in a direction and meets both bases.
func (s *search) tryDirection(sine float64, pivots []pivot) bool {
	dir := s.direction(sine)
	rFrom, rTo := float64(s.From.Radius), float64(s.To.Radius)
	target := -float64(sine * s.distance)
	lo, hi := max(-rFrom, target-rTo), min(rFrom, target+rTo)

	var room [32]float64
	edges := append(room[:0], lo, hi)
	for _, p := range pivots[2:] {
		aside := cross(dir, p.at)
		for _, edge := range [2]float64{aside - p.r, aside + p.r} {
			if lo < edge && edge < hi {
				edges = append(edges, edge)
			}
		}
	}
	slices.Sort(edges)
	for i := 1; i < len(edges); i++ {
		mid := float64((edges[i-1] + edges[i]) / 2)
		if edges[i] > edges[i-1] && s.try(chord{mid / rFrom, (mid - target) / rTo}) {
			return true
		}
	}
	return false
}

// appendTangents adds the direction, as a sine from the axis, of each line that
// is tangent to two pivots and could meet both bases.
func (s *search) appendTangents(sines []float64, pivots []pivot) []float64 {
	limit := min(1, float64(s.From.Radius+s.To.Radius)/s.distance)
	sines = append(sines, -limit, limit)
	for i, p := range pivots {
		for _, q := range pivots[:i] {
			between := p.at.Sub(q.at)
			d := r2.Point{X: dot(s.axis, between), Y: cross(s.axis, between)}
			length := norm(d)
			square := dot(d, d)
			for _, width := range [4]float64{p.r + q.r, -p.r - q.r, p.r - q.r, q.r - p.r} {
				if length == 0 || math.Abs(width) > length {
					continue
				}
				dir := along(along(r2.Point{}, d, leg(length, width)/square), d.Ortho(), width/square)
				if dir.X < 0 {
					dir.Y = -dir.Y
				}
				if math.Abs(dir.Y) < limit {
					sines = append(sines, dir.Y)
				}
			}
		}
	}
	return sines
}

// appendPivots adds the viewer, the target and then all others.
func (s *search) appendPivots(pivots []pivot) []pivot {
	origin := s.From.Center
	place := func(c Circle) pivot { return pivot{c.Center.Sub(origin).vec(), float64(c.Radius)} }
	ends := [2]pivot{place(s.From), place(s.To)}
	pivots = append(pivots, ends[:]...)
	pivots = appendCuts(pivots, line{dir: s.front.Ortho()}, ends[1])
	for _, base := range s.Bases {
		pivots = append(pivots, place(base))
	}
	for _, screen := range s.Screens {
		if screen.Shape.round {
			p := place(screen.Shape.bounds)
			pivots = appendMeetings(appendMeetings(append(pivots, p), p, ends[0]), p, ends[1])
			continue
		}
		for i, corner := range screen.Shape.corners {
			p := place(Circle{Center: corner})
			edge := screen.Shape.edge(i).vec()
			side := line{p.at, along(r2.Point{}, edge, 1/norm(edge))}
			pivots = appendCuts(appendCuts(append(pivots, p), side, ends[0]), side, ends[1])
		}
	}
	return pivots
}

// appendCuts adds the points where l cuts the rim of base.
func appendCuts(pivots []pivot, l line, base pivot) []pivot {
	if at := l.throughCircle(base.at, base.r); at != nowhere {
		return append(pivots, pivot{at: l.at(at.From)}, pivot{at: l.at(at.To)})
	}
	return pivots
}

// appendMeetings adds the points where the rims of p and base meet.
func appendMeetings(pivots []pivot, p, base pivot) []pivot {
	between := p.at.Sub(base.at)
	d := norm(between)
	if d == 0 {
		return pivots
	}
	dir := along(r2.Point{}, between, 1/d)
	ahead := (float64(d*d) + float64(base.r*base.r) - float64(p.r*p.r)) / (2 * d)
	return appendCuts(pivots, line{along(base.at, dir, ahead), dir.Ortho()}, base)
}

// trimDepth takes the best line that was only too deep in a screen, and slides
// it in ever smaller steps to where it crosses the least.
func (s *search) trimDepth() bool {
	if math.IsInf(s.least, 1) {
		return false
	}
	const (
		finest  = 1. / 4096 // the last step, in radii
		reach   = 2         // steps tried each way
		maxGain = 16        // how many times a step's width all finer steps can still gain
	)
	for step := 0.5; step >= finest; {
		start, before := s.best, s.least
		for i := -reach; i <= reach; i++ {
			for j := -reach; j <= reach; j++ {
				c := chord{start.from + float64(float64(i)*step), start.to + float64(float64(j)*step)}
				if s.try(chord{min(1, max(-1, c.from)), min(1, max(-1, c.to))}) {
					return true
				}
			}
		}
		// Give up on a line that is too deep by more than finer steps could gain.
		if span := float64(step*float64(s.From.Radius+s.To.Radius)) * maxGain; s.least > span {
			return false
		}
		if s.least > before-1 {
			step /= 2
		}
	}
	return false
}
