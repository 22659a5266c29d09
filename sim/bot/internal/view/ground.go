package view

import (
	"math"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// ground is the terrain that can hinder a move.
type ground struct {
	solid, rough, hazards []piece
}

// piece is a shape, with the circle around it.
type piece struct {
	Disc
	shape       *geometry.Shape
	kind        sim.TerrainKind
	round       bool
	half, front Vec // of a rectangle: half its width and depth, and the direction of its depth
}

func pieceOf(shape *geometry.Shape) piece {
	p := piece{Disc: Disc{VecOf(shape.Center()), Inches(shape.Bounds().Radius)}, shape: shape, round: shape.Round()}
	if !p.round {
		width, depth := shape.Size()
		corners := shape.Corners()
		p.half = Vec{Inches(width / 2), Inches(depth / 2)}
		p.front, _ = VecOf(corners[0]).Toward(VecOf(corners[3]))
	}
	return p
}

func (g *ground) draw(terrain []sim.Terrain) {
	g.solid = g.solid[:0]
	g.rough = g.rough[:0]
	g.hazards = g.hazards[:0]
	for i := range terrain {
		kind := terrain[i].Kind
		if kind == sim.Hazard {
			g.hazards = append(g.hazards, pieceOf(&terrain[i].Shape))
		}
		if !kind.Solid() && !kind.Rough() {
			continue
		}
		p := pieceOf(&terrain[i].Shape)
		p.kind = kind
		if kind.Solid() {
			g.solid = append(g.solid, p)
		} else {
			g.rough = append(g.rough, p)
		}
	}
}

// HasHazards reports whether a card rule has left any on the table.
func (g *ground) HasHazards() bool { return len(g.hazards) > 0 }

// InHazard reports whether a base at a place would be in one.
func (g *ground) InHazard(at Vec, radius float64) bool {
	return slices.ContainsFunc(g.hazards, func(p piece) bool { return p.within(at, radius) })
}

// local returns an offset by how far it goes along p's width and depth.
func (p *piece) local(offset Vec) Vec { return Vec{offset.cross(p.front), offset.Dot(p.front)} }

// within reports whether a place is within d of p.
func (p *piece) within(at Vec, d float64) bool {
	if near := at.Within(p.At, p.R+d); !near || p.round {
		return near
	}
	at = p.local(p.At.To(at))
	return Vec{max(0, math.Abs(at.X)-p.half.X), max(0, math.Abs(at.Y)-p.half.Y)}.Within(Vec{}, d)
}

// through returns from where to where a way is within d of p, if anywhere.
func (p *piece) through(way *Ray, d float64) (from, to float64, crosses bool) {
	ahead, half := way.ahead(p.At), leg(p.R+d, way.Aside(p.At))
	from, to = ahead-half, ahead+half
	if half > 0 && to > 0 && from < way.Length && !p.round {
		from, to = p.throughRect(way, d)
	}
	from, to = max(0, from), min(way.Length, to)
	return from, to, from < to
}

// throughRect is through for the whole line of a way.
func (p *piece) throughRect(way *Ray, d float64) (from, to float64) {
	line := Ray{From: p.local(p.At.To(way.From)), Dir: p.local(way.Dir)}
	westward, eastward := Slab(line.From.X, line.Dir.X, p.half.X+d)
	southward, northward := Slab(line.From.Y, line.Dir.Y, p.half.Y+d)
	from, to = max(westward, southward), min(eastward, northward)
	if from >= to {
		return 0, 0
	}
	// That is for square corners. Where it meets one, the round corner is what counts.
	for _, end := range [...]struct {
		at   *float64
		side float64
	}{{&from, -1}, {&to, 1}} {
		if at := line.From.Step(line.Dir, *end.at); math.Abs(at.X) > p.half.X && math.Abs(at.Y) > p.half.Y {
			corner := Vec{math.Copysign(p.half.X, at.X), math.Copysign(p.half.Y, at.Y)}
			half := leg(d, line.Aside(corner))
			if half == 0 {
				return 0, 0
			}
			*end.at = line.ahead(corner) + Mul(end.side, half)
		}
	}
	return from, to
}

// Slab returns between which distances a line from x, at a pace, is within half of 0.
func Slab(x, pace, half float64) (from, to float64) {
	const least = 1e-9
	per := 1 / math.Copysign(math.Abs(pace)+least, pace)
	middle, spread := Mul(-x, per), Mul(half, math.Abs(per))
	return middle - spread, middle + spread
}
