package scene

import (
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

// Piece returns the picture of a piece of terrain. Its outline is the one that
// the rules measure, and the scenery stays inside it.
func Piece(t sim.Terrain) []canvas.Shape {
	width, depth := t.Shape.Size()
	p := plot{
		chance: newChance(uint64(width), uint64(depth)+uint64(t.Kind)),
		round:  t.Shape.Round(), long: width.Inches() / 2, short: depth.Inches() / 2, turn: t.Shape.Facing().Degrees(),
	}
	if p.short > p.long {
		p.long, p.short, p.turn = p.short, p.long, p.turn+90
	}
	painters := [...]func(){
		sim.Forest: p.forest, sim.Hill: p.hill, sim.Rubble: p.rubble, sim.Water: p.water,
		sim.Trench: p.trench, sim.Wall: p.wall, sim.Obstruction: p.obstruction, sim.Cloud: p.cloud,
		sim.RoughGround: p.rubble, sim.Hazard: p.hazard, sim.MarkedArea: p.markedArea,
	}
	painters[t.Kind]()
	for i, s := range p.drawing {
		p.drawing[i] = s.Placed(canvas.At(t.Shape.Center()), p.turn)
	}
	return p.drawing
}

// plot is a piece being painted, round the origin with its long side running east.
type plot struct {
	drawing
	chance
	round       bool
	long, short float64 // half its sides
	turn        float64 // how it will be turned onto the table
}

// edge returns the outline, drawn in by a margin.
func (p *plot) edge(margin float64) canvas.Shape {
	if p.round {
		return canvas.Disc(canvas.Point{}, p.long-margin)
	}
	corner := canvas.Point{X: p.long - margin, Y: p.short - margin}
	return canvas.Rect(corner.Times(-1), corner)
}

// floor paints the outline, with its line just inside.
func (p *plot) floor(fill, line uint32) {
	p.add(p.edge(0).Filled(palette.RGB(line)), p.edge(min(0.07, p.short/4)).Filled(palette.RGB(fill)))
}

// lit returns the point that is d from at toward the light, which is in the north-west.
func (p *plot) lit(at canvas.Point, d float64) canvas.Point { return at.Step(315-p.turn, d) }

// scatter returns uneven spots about a pitch apart, each at least a margin inside.
func (p *plot) scatter(pitch, margin float64) []canvas.Point {
	const most = 14 // to a side, however large the piece
	long, short := max(0, p.long-margin), max(0, p.short-margin)
	pitch = max(pitch, 2*long/most)
	var spots []canvas.Point
	if p.round {
		rings := int(math.Round(long / pitch))
		for ring := rings; ring >= 0; ring-- {
			r, first := long*float64(ring)/float64(max(1, rings)), p.between(0, 360)
			count := max(1, int(2*math.Pi*r/pitch))
			for i := range count {
				bearing := first + 360*(float64(i)+p.between(-0.2, 0.2))/float64(count)
				spots = append(spots, canvas.Point{}.Step(bearing, max(0, r-p.between(0, pitch/4))))
			}
		}
		return spots
	}
	for _, y := range spaced(short, pitch) {
		for _, x := range spaced(long, pitch) {
			x, y := x+p.between(-pitch, pitch)/4, y+p.between(-pitch, pitch)/4
			spots = append(spots, canvas.Point{X: max(-long, min(long, x)), Y: max(-short, min(short, y))})
		}
	}
	return spots
}

// spaced returns places from -half to half, about a pitch apart.
func spaced(half, pitch float64) []float64 {
	const most = 60
	gaps := min(most, int(math.Round(2*half/pitch)))
	if gaps < 1 {
		return []float64{0}
	}
	places := make([]float64, gaps+1)
	for i := range places {
		places[i] = half * (2*float64(i)/float64(gaps) - 1)
	}
	return places
}

// rim returns a smooth, uneven line that follows the outline at a share of its size.
func (p *plot) rim(share, unevenness float64) canvas.Shape {
	const corners = 48
	a := p.between(0, 6)
	b := p.between(0, 6)
	path := make([]canvas.Point, corners)
	for i := range path {
		angle := 2 * math.Pi * float64(i) / corners
		y, x := math.Sincos(angle)
		if !p.round {
			k := math.Pow(x*x*x*x+y*y*y*y, -0.25)
			x, y = k*x, k*y
		}
		k := share * (1 - unevenness*(2+math.Sin(3*angle+a)+math.Sin(2*angle+b))/4)
		path[i] = canvas.Point{X: k * x * p.long, Y: k * y * p.short}
	}
	return canvas.Polygon(path...)
}
