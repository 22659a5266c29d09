package bot

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// ground is the terrain, sorted by what it does.
type ground struct {
	pieces                []piece
	screens, solid, rough []*piece
}

// piece is terrain, with the circle around it.
type piece struct {
	disc
	*sim.Terrain
	round       bool
	half, front vec // of a rectangle: half its width and depth, and the direction of its depth
}

func (g *ground) draw(terrain []sim.Terrain) {
	g.pieces = g.pieces[:0]
	g.screens = g.screens[:0]
	g.solid = g.solid[:0]
	g.rough = g.rough[:0]
	for i := range terrain {
		shape := &terrain[i].Shape
		p := piece{disc: disc{vecOf(shape.Center()), inchesOf(shape.Bounds().Radius)}, Terrain: &terrain[i], round: shape.Round()}
		width, depth := shape.Size()
		if !p.round {
			corners := shape.Corners()
			p.half = vec{inchesOf(width / 2), inchesOf(depth / 2)}
			p.front, _ = vecOf(corners[0]).toward(vecOf(corners[3]))
		}
		g.pieces = append(g.pieces, p)
	}
	for i := range g.pieces {
		p := &g.pieces[i]
		if p.Kind == sim.Forest || p.Kind == sim.Cloud || p.Kind == sim.Obstruction {
			g.screens = append(g.screens, p)
		}
		if p.Kind.Solid() {
			g.solid = append(g.solid, p)
		} else if p.Kind.Rough() {
			g.rough = append(g.rough, p)
		}
	}
}

// local returns an offset by how far it goes along p's width and depth.
func (p *piece) local(offset vec) vec { return vec{offset.cross(p.front), offset.dot(p.front)} }

// within reports whether a place is within d of p.
func (p *piece) within(at vec, d float64) bool {
	if near := at.within(p.at, p.r+d); !near || p.round {
		return near
	}
	at = p.local(p.at.to(at))
	return vec{max(0, math.Abs(at.x)-p.half.x), max(0, math.Abs(at.y)-p.half.y)}.within(vec{}, d)
}

// through returns from where to where a way is within d of p, if anywhere.
func (p *piece) through(way *ray, d float64) (from, to float64, crosses bool) {
	ahead, half := way.ahead(p.at), leg(p.r+d, way.aside(p.at))
	from, to = ahead-half, ahead+half
	if half > 0 && to > 0 && from < way.length && !p.round {
		from, to = p.throughRect(way, d)
	}
	from, to = max(0, from), min(way.length, to)
	return from, to, from < to
}

// throughRect is through for the whole line of a way.
func (p *piece) throughRect(way *ray, d float64) (from, to float64) {
	line := ray{from: p.local(p.at.to(way.from)), dir: p.local(way.dir)}
	westward, eastward := slab(line.from.x, line.dir.x, p.half.x+d)
	southward, northward := slab(line.from.y, line.dir.y, p.half.y+d)
	from, to = max(westward, southward), min(eastward, northward)
	if from >= to {
		return 0, 0
	}
	// That is for square corners. Where it meets one, the round corner is what counts.
	for _, end := range [...]struct {
		at   *float64
		side float64
	}{{&from, -1}, {&to, 1}} {
		if at := line.from.step(line.dir, *end.at); math.Abs(at.x) > p.half.x && math.Abs(at.y) > p.half.y {
			corner := vec{math.Copysign(p.half.x, at.x), math.Copysign(p.half.y, at.y)}
			half := leg(d, line.aside(corner))
			if half == 0 {
				return 0, 0
			}
			*end.at = line.ahead(corner) + mul(end.side, half)
		}
	}
	return from, to
}

// slab returns between which distances a line from x, at a pace, is within half of 0.
func slab(x, pace, half float64) (from, to float64) {
	const least = 1e-9
	per := 1 / math.Copysign(math.Abs(pace)+least, pace)
	middle, spread := mul(-x, per), mul(half, math.Abs(per))
	return middle - spread, middle + spread
}
