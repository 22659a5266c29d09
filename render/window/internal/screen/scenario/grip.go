package scenario

import (
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
)

// The steps to which a drag is rounded, in inches and degrees: as usual, and with Shift.
const (
	usualStep = 0.5
	fineStep  = 0.1
	usualTurn = 15.0
	fineTurn  = 1.0

	minSide = 1.0 // of a zone
	// turnStalk is how far from a rectangle the handle that turns it is.
	turnStalk = 2.0
)

// grip is where a piece is held, and so what dragging does to it.
type grip struct {
	action action
	corner canvas.Point // of a rectangle that is sized: ±1 each way, before it is turned
}

type action uint8

const (
	moving action = iota
	sizing
	turning
)

// handle is a grip that has a mark on the table.
type handle struct {
	grip
	at canvas.Point
}

// local returns the point so far across and along a piece from its centre.
func (it *item) local(across, along float64) canvas.Point {
	return it.at.Add(canvas.Point{X: across, Y: along}.Turned(it.facing))
}

func (it *item) handles() []handle {
	var all []handle
	switch it.kind {
	case circleZone:
		for _, bearing := range []float64{45, 135, 225, 315} {
			all = append(all, handle{grip{action: sizing}, it.at.Step(bearing, it.width/2)})
		}
	case rectZone:
		for _, c := range []canvas.Point{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: -1, Y: 1}} {
			all = append(all, handle{grip{sizing, c}, it.local(c.X*it.width/2, c.Y*it.depth/2)})
		}
		all = append(all, handle{grip{action: turning}, it.local(it.width/2+turnStalk, 0)})
	case flag:
	}
	return all
}

// drag is a piece in the hand.
type drag struct {
	grip
	was  item
	from canvas.Point // where the pointer was pressed
}

// to returns the piece as it is with the pointer at p, on a table of a side.
func (d *drag) to(p canvas.Point, side float64, fine bool) item {
	step, turn := usualStep, usualTurn
	if fine {
		step, turn = fineStep, fineTurn
	}
	it := d.was
	switch {
	case d.action == moving:
		it.at = canvas.Point{X: roundTo(it.at.X+p.X-d.from.X, step), Y: roundTo(it.at.Y+p.Y-d.from.Y, step)}
		it.keepOnTable(side)
	case d.action == turning:
		// The handle is on the rectangle's right, a quarter turn from where it faces.
		bearing := math.Atan2(p.X-it.at.X, p.Y-it.at.Y) * 180 / math.Pi
		it.facing = math.Mod(roundTo(bearing-90, turn)+360, 360)
	case it.kind == circleZone:
		it.width = min(max(roundTo(2*it.at.Distance(p), step), minSide), side)
		it.depth = it.width
	default:
		// The opposite corner stays where it is.
		c := d.corner
		fixed := it.local(-c.X*it.width/2, -c.Y*it.depth/2)
		span := p.Add(fixed.Times(-1)).Turned(-it.facing)
		it.width = min(max(roundTo(c.X*span.X, step), minSide), side)
		it.depth = min(max(roundTo(c.Y*span.Y, step), minSide), side)
		it.at = fixed.Add(canvas.Point{X: c.X * it.width / 2, Y: c.Y * it.depth / 2}.Turned(it.facing))
	}
	return it
}

func roundTo(x, step float64) float64 { return math.Round(x/step) * step }

// keepOnTable moves a piece that hangs over an edge back in, if it fits.
func (it *item) keepOnTable(side float64) {
	shape := it.shape()
	outline := canvas.Outline(&shape)
	low, high := outline.Bounds()
	inside := func(x, extent float64) float64 {
		// Rounded up, so that the grid cannot leave a sliver over the edge.
		margin := math.Ceil(tidy(extent/2/fineStep)) * fineStep
		return max(min(x, side-margin), min(margin, side/2))
	}
	it.at = canvas.Point{X: inside(it.at.X, high.X-low.X), Y: inside(it.at.Y, high.Y-low.Y)}
}
