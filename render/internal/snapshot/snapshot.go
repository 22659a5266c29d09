// Package snapshot lays out a moment of a game as a picture: the table, and beside it
// the round, the players and what has just happened.
package snapshot

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/internal/svg"
	"github.com/kommandant/kommandant/sim"
)

// The layout, in 48ths of the table's side, so that it suits any table.
const (
	tableSide             = 48.0
	left, right           = -2.5, 72.5
	bottom, top           = -2.0, 49.0
	panelLeft, panelRight = 49.5, 71.3
	cardHeight            = 5.0
)

// Snapshot is a state, and the entries of the log that led to it.
type Snapshot struct {
	State   *sim.State
	Photos  *photo.Album
	Entries []replay.Entry // shown on the table
	Log     []replay.Entry // written beside it, as far as they fit
}

// At returns the snapshot of a moment, with what has happened since an earlier one.
func At(r *replay.Reel, since, moment int) Snapshot {
	entries := r.Between(since, moment)
	return Snapshot{r.Record.StateAt(moment), r.Photos, entries, entries}
}

func (p Snapshot) unit() float64 { return p.State.Rules.TableSize.Inches() / tableSide }

// Sheet returns the extent of the picture, at a width in pixels.
func (p Snapshot) Sheet(pixels int) svg.Sheet {
	return svg.Sheet{Low: canvas.Point{X: left, Y: bottom}.Times(p.unit()), High: canvas.Point{X: right, Y: top}.Times(p.unit()), Pixels: pixels}
}

// Canvas returns a clear image for the picture, and the view that fills it.
func (p Snapshot) Canvas(pixels int) (*image.RGBA, canvas.View) {
	sheet := p.Sheet(pixels)
	view := canvas.View{Left: sheet.Low.X, Top: sheet.High.Y, Scale: float64(pixels) / (sheet.High.X - sheet.Low.X)}
	return image.NewRGBA(image.Rect(0, 0, pixels, int(math.Round(float64(pixels)*(top-bottom)/(right-left))))), view
}

// Back returns the shapes that change only with the scene's ground.
func (p Snapshot) Back() []canvas.Shape {
	w := writer{unit: p.unit()}
	w.box(left-1, bottom-1, right+1, top+1, palette.Backdrop)
	for i := range 9 {
		along := tableSide * float64(i) / 8
		inches := strconv.FormatFloat(math.Round(along*w.unit*10)/10, 'f', -1, 64)
		w.add(w.label(along, -1, inches, 0.7, palette.Muted).Aligned(canvas.Middle),
			w.label(-0.5, along, inches, 0.7, palette.Muted).Aligned(canvas.End))
	}
	return append(w.shapes, scene.GroundOf(p.State).Shapes()...)
}

// Table returns what lies on the ground: the objectives, the trails and the models.
func (p Snapshot) Table() []canvas.Shape {
	under, over := Trails(p.Entries)
	return slices.Concat(scene.ObjectivesOf(p.State).Shapes(), under, scene.LegendOf(p.State, p.Photos).Models(p.State), over)
}

// Front returns the shapes that go over [Snapshot.Back].
func (p Snapshot) Front() []canvas.Shape {
	w := writer{unit: p.unit(), shapes: p.Table()}
	w.heading(p.State)
	y := 42.3
	for seat := range scene.Contenders(p.State).All() {
		w.player(p.State, seat, y)
		y -= cardHeight + 0.5
	}
	w.log(p.Log, y-0.9)
	return w.shapes
}

// writer draws in the layout's units.
type writer struct {
	unit   float64
	shapes []canvas.Shape
}

func (w *writer) add(shapes ...canvas.Shape) { w.shapes = append(w.shapes, shapes...) }

func (w *writer) at(x, y float64) canvas.Point { return canvas.Point{X: x, Y: y}.Times(w.unit) }

func (w *writer) box(x0, y0, x1, y1 float64, c color.NRGBA) {
	w.add(canvas.Rect(w.at(x0, y0), w.at(x1, y1)).Filled(c))
}

func (w *writer) label(x, y float64, text string, size float64, c color.NRGBA) canvas.Shape {
	return canvas.Label(w.at(x, y), text, size*w.unit, c).Aligned(canvas.Start)
}

// fit adds a label, cut short so that it ends before x.
func (w *writer) fit(label canvas.Shape, x float64) {
	if label.Text != "" {
		w.add(canvas.Fitted(label, x*w.unit-label.Center.X))
	}
}

func (w *writer) heading(s *sim.State) {
	title := fmt.Sprintf("Round %d of %d", s.Round, s.LastRound)
	line := narrate.Player(s, s.Turn) + "’s turn"
	colour := palette.Seat(s.Turn)
	switch s.Phase {
	case sim.Playing:
	case sim.Over:
		winner, alone := s.Winners.Only()
		line, colour = narrate.Outcome(s), palette.Text
		if alone {
			colour = palette.Seat(winner)
		}
	case sim.RollingOff:
		title = "Set-up"
		line = "Rolling for the order"
		colour = palette.Text
	default:
		title = "Set-up"
	}
	w.add(w.label(panelLeft, 47, title, 1.8, palette.Text).Strong())
	w.fit(w.label(panelLeft, 44.3, line, 1.35, colour).Strong(), panelRight)
	if depth := s.Rules.Killbox(s.Round); depth > 0 && s.Phase >= sim.Playing {
		w.add(w.label(panelRight, 46.8, "Killbox "+narrate.Inches(depth), 1.05, palette.Danger).Aligned(canvas.End))
	}
}

// player draws a seat's card, downward from y.
func (w *writer) player(s *sim.State, seat sim.Seat, y float64) {
	player, colour := s.Players[seat], palette.Seat(seat)
	w.box(panelLeft, y-cardHeight, panelRight, y, palette.Panel)
	if s.Winners.Has(seat) || s.Turn == seat && s.Phase != sim.Over && s.Phase != sim.RollingOff {
		w.box(panelLeft, y-cardHeight, panelLeft+0.25, y, colour)
	}
	w.add(scene.Glyph(seat, w.at(panelLeft+1.4, y-1.25), 0.42*w.unit))
	x := panelRight - 1.2
	if goal := max(s.Rules.PointsToWin, player.Points); goal > 5 {
		w.add(w.label(x+0.5, y-1.25, fmt.Sprintf("%d/%d", player.Points, s.Rules.PointsToWin), 1.2, colour).Strong().Aligned(canvas.End))
		x -= 3.5
	} else {
		for point := goal; point > 0; point, x = point-1, x-1.35 {
			pip := canvas.Disc(w.at(x, y-1.25), 0.46*w.unit).Stroked(colour, 0.09*w.unit)
			if point <= player.Points {
				pip = pip.Filled(colour)
			}
			w.add(pip)
		}
	}
	army := escape.Line(player.Army)
	if player.Bot != "" {
		army = strings.TrimPrefix(army+" · "+escape.Line(player.Bot)+" bot", " · ")
	}
	w.fit(w.label(panelLeft+2.4, y-1.25, narrate.Player(s, seat), 1.2, colour).Strong(), x)
	w.fit(w.label(panelLeft+1, y-2.75, army, 0.95, palette.Text), panelRight-0.5)
	w.fit(w.label(panelLeft+1, y-4.05, narrate.Strength(s, seat), 0.95, palette.Muted), panelRight-0.5)
}

// log writes the comments, and then as many of the weightiest lines as fit.
func (w *writer) log(entries []replay.Entry, y float64) {
	const lineHeight, entryHeight = 1.35, 3.1
	var lines []replay.Entry
	for _, e := range replay.Brief(entries) {
		switch e.Kind {
		case narrate.Turn:
		case narrate.Comment:
			for _, part := range canvas.Wrapped(w.label(0, 0, "“"+e.Headline+"”", 1, palette.Warning), (panelRight-panelLeft)*w.unit) {
				part.Center = w.at(panelLeft, y)
				if y > 0 {
					w.add(part)
				}
				y -= lineHeight
			}
			y -= 0.6
		default:
			lines = append(lines, e)
		}
	}
	for room := max(0, int((y+1.5)/entryHeight)); len(lines) > room; {
		dullest := max(0, slices.IndexFunc(lines, func(e replay.Entry) bool { return !e.Notable() }))
		lines = slices.Delete(lines, dullest, dullest+1)
	}
	for _, e := range lines {
		headline := w.label(panelLeft+1.3, y, e.Headline, 1.05, palette.Text)
		headline.Bold = e.Notable()
		if e.Override {
			headline.Fill = palette.Warning
		}
		w.add(scene.Glyph(e.Seat, w.at(panelLeft+0.4, y), 0.3*w.unit))
		w.fit(headline, right-0.3)
		// A detail's last parts matter least, and go whole.
		detail := w.label(panelLeft+1.3, y-lineHeight, e.Detail, 0.85, palette.Muted)
		for strings.Contains(detail.Text, " · ") && detail.Center.X+canvas.TextWidth(detail) > (right-0.3)*w.unit {
			detail.Text = detail.Text[:strings.LastIndex(detail.Text, " · ")]
		}
		w.fit(detail, right-0.3)
		y -= entryHeight
	}
}
