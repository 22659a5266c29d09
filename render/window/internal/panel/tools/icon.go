package tools

import (
	"math"

	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// pen draws an icon, which reaches 9 points each way from its middle.
type pen struct {
	f   *ui.Frame
	at  ui.Point
	ink ui.Color
}

func (p pen) points(xy []float64) []ui.Point {
	var points []ui.Point
	for i := 0; i < len(xy); i += 2 {
		points = append(points, p.at.Add(ui.Point{X: xy[i], Y: xy[i+1]}))
	}
	return points
}

func (p pen) line(xy ...float64)   { p.f.Line(1.4, p.ink, p.points(xy)...) }
func (p pen) loop(xy ...float64)   { p.f.Loop(1.4, p.ink, p.points(xy)...) }
func (p pen) ring(x, y, r float64) { p.f.Ring(p.at.Add(ui.Point{X: x, Y: y}), r, 1.4, p.ink) }
func (p pen) dot(x, y, r float64)  { p.f.Disc(p.at.Add(ui.Point{X: x, Y: y}), r, p.ink) }

// arc takes its angles in turns, clockwise from the right.
func (p pen) arc(x, y, r, from, sweep float64) {
	p.f.Line(1.4, p.ink, ui.Arc(p.at.Add(ui.Point{X: x, Y: y}), r, 2*math.Pi*from, 2*math.Pi*sweep)...)
}

func icon(p pen, name string) {
	switch name {
	case "Ruler":
		p.loop(-9, -4, 9, -4, 9, 4, -9, 4)
		for _, x := range [...]float64{-4.5, 0, 4.5} {
			p.line(x, -4, x, 0.5)
		}
	case "Ring":
		p.ring(0, 0, 7.5)
		p.dot(0, 0, 2.2)
	case "Ranges":
		p.dot(0, 4, 2.4)
		p.arc(0, 4, 5.5, 0.5, 0.5)
		p.arc(0, 4, 9.5, 0.5, 0.5)
	case "Threat":
		p.dot(-6, 0, 2.6)
		p.line(-6, 0, 4, 0)
		p.line(0.5, -3, 4, 0, 0.5, 3)
		p.arc(-6, 0, 13.5, -0.1, 0.2)
	case "Danger":
		p.loop(0, -8, 8.5, 7, -8.5, 7)
		p.line(0, -2.5, 0, 2)
		p.dot(0, 4.3, 1)
	case "Sight":
		p.arc(0, 6, 11, 0.592, 0.316)
		p.arc(0, -6, 11, 0.092, 0.316)
		p.dot(0, 0, 2.6)
	case "Lanes":
		p.line(-6, 7, -6, -7)
		p.line(6, 7, 6, -7)
		p.line(0, 7, 0, -5)
		p.line(-3, -2, 0, -5.5, 3, -2)
	case "Blast":
		p.loop(0, -8, 2, -3.5, 7, -4, 4, 0, 7, 4, 2, 3.5, 0, 8, -2, 3.5, -7, 4, -4, 0, -7, -4, -2, -3.5)
	case "Spray":
		p.loop(-8, -0.8, 8, -5.5, 8, 5.5, -8, 0.8)
	case "Ghost":
		p.dot(-5.5, 3.5, 3.5)
		for i := range 5 {
			p.arc(3.5, -2, 5, float64(i)/5, 0.12)
		}
	case "Ping":
		p.dot(0, 0, 2.2)
		for _, from := range [...]float64{-0.12, 0.38} {
			p.arc(0, 0, 5, from, 0.24)
			p.arc(0, 0, 8.5, from, 0.24)
		}
	case "Clear":
		p.line(-5.5, -5.5, 5.5, 5.5)
		p.line(-5.5, 5.5, 5.5, -5.5)
	case "Note":
		p.loop(-6.5, -7, 6.5, -7, 6.5, 3, 2.5, 7, -6.5, 7)
		p.line(-3.5, -3, 3.5, -3)
		p.line(-3.5, 1, 1.5, 1)
	case "Dice":
		p.loop(-7, -7, 7, -7, 7, 7, -7, 7)
		for _, d := range [...]float64{-3.4, 0, 3.4} {
			p.dot(d, -d, 1.4)
		}
	case "Clock":
		p.ring(0, 0, 7.5)
		p.line(0, -4.5, 0, 0, 3.5, 2)
	default:
		p.f.Label(ui.Around(p.at, 9), "?", ui.Heading.In(p.ink).Centered())
	}
}
