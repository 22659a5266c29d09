package replay

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/internal/snapshot"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// timelineHeight is the least.
const timelineHeight = 132

// axis lays the game's moments across a rectangle.
type axis struct {
	ui.Rect
	end int
}

func (a axis) x(moment int) float64 { return a.X + a.W*float64(moment)/float64(max(1, a.end)) }

func (a axis) moment(x float64) int { return int(math.Round((x - a.X) / a.W * float64(a.end))) }

// span returns the stretch of r between two moments.
func (a axis) span(r ui.Rect, from, to int) ui.Rect {
	return ui.Rect{X: a.x(from), Y: r.Y, W: a.x(to) - a.x(from), H: r.H}
}

// timeline is the graph of chances over the marks over the turns, all on one axis.
func (s *Screen) timeline(f *ui.Frame, r ui.Rect) {
	f.Panel(r)
	r = r.Pad(ui.Padding, ui.Gap)
	s.legend(f, r.CutLeft(190))
	s.scrubber(f, r)
}

func (s *Screen) scrubber(f *ui.Frame, r ui.Rect) {
	r.CutLeft(34)
	a := axis{r, s.reel.End()}
	f.Name(a.Rect, "Timeline")
	turns, marks := r.CutBottom(20), r.CutBottom(32)
	s.graph(f, a, r)
	s.turnStrip(f, a, turns)
	pointed := s.marks(f, a, marks)

	grip := a.Pad(-ui.Gap, -ui.Gap/2)
	if f.Hovered(grip) {
		f.Cursor(ebiten.CursorShapeEWResize)
	}
	_, dragged := f.Dragged(ui.Left)
	if f.Held(grip, ui.Left) || f.Clicked(grip, ui.Left) {
		if pointed != nil && !dragged {
			s.seek(pointed.Moment)
		} else {
			s.seek(a.moment(f.Pointer.X))
		}
	}
	if steps := f.Notches(grip); steps != 0 {
		s.seek(s.moment - steps)
	}
	x := a.x(s.moment)
	f.Fill(ui.Rect{X: x - 1, Y: a.Y - 2, W: 2, H: a.H + 4}, ui.Ink)
	f.Polygon(ui.Ink, ui.Point{X: x - 6, Y: a.Y - 6}, ui.Point{X: x + 6, Y: a.Y - 6}, ui.Point{X: x, Y: a.Y + 2})
}

func (s *Screen) legend(f *ui.Frame, r ui.Rect) {
	f.Label(r.CutTop(18), "CHANCE TO WIN", ui.Caption)
	basis := "An estimate, as the\nExpert bot judges it"
	if len(s.chances.Points) == 0 {
		basis = "No estimate before the first turn"
	}
	about := r.CutTop(44)
	f.Tip(about, "The Expert judges the table at the start of each turn, by what it has learnt from bots’ games. People play differently.")
	f.Paragraph(&about, basis, ui.Small)
	keys := []struct {
		kind narrate.Kind
		word string
	}{{narrate.Score, "point"}, {narrate.Betrayal, "broken deal"}, {narrate.Kill, "kill"}, {narrate.Comment, "comment"}, {narrate.Penalty, "penalty"}}
	for i, key := range keys {
		cell := ui.Rect{X: r.X + 80*float64(i%2), Y: r.Y + 18*float64(i/2), W: 100, H: 18}
		paint(f, cell.CutLeft(12).Center(), snapshot.Mark(key.kind, sim.NoSeat, canvas.Point{}, 4.5)...)
		f.Label(cell.Pad(5, 0), key.word, ui.Small)
	}
}

func (s *Screen) graph(f *ui.Frame, a axis, r ui.Rect) {
	r = r.Pad(0, 3)
	at := func(moment int, chance float64) ui.Point { return ui.Point{X: a.x(moment), Y: r.Bottom() - chance*r.H} }
	for _, level := range [...]float64{0, 0.5, 1} {
		y := at(0, level).Y
		f.Fill(ui.Rect{X: r.X, Y: y, W: r.W, H: 1}, ui.Fade(ui.Border, 0.7))
		f.Label(ui.Rect{X: r.X - 46, Y: y - 7, W: 40, H: 14}, percent(level), ui.Small.Sized(10).Right())
	}
	for i, swing := range s.reel.Swings(s.chances) {
		band := a.span(r, swing.Turn.From, swing.Turn.To)
		f.Fill(band, ui.Fade(ui.Ink, 0.08))
		f.Label(ui.Rect{X: band.Center().X - 6, Y: band.Y - 11, W: 12, H: 12}, strconv.Itoa(i+1), ui.Caption.In(ui.Ink).Centered())
	}
	for seat := range scene.Contenders(s.Record.State()).All() {
		var line []ui.Point
		for i, p := range s.chances.Points {
			// Each seat's sign marks a different turn of the round.
			line = append(line, at(p.Moment, p.Wins[seat]))
			if i%sim.SeatCount == int(seat) {
				paint(f, line[i], scene.Glyph(seat, canvas.Point{}, 3))
			}
		}
		if len(line) > 1 {
			f.Line(1.75, palette.Seat(seat), line...)
		}
	}
}

func (s *Screen) turnStrip(f *ui.Frame, a axis, r ui.Rect) {
	room := 0.0 // where the next round's number fits
	for i, t := range s.reel.Turns {
		block := a.span(r, t.From, t.To)
		f.Fill(block.Pad(min(0.5, block.W/4), 0), ui.Mix(ui.Surface, palette.Seat(t.Seat), 0.36))
		label := "Set-up"
		if t.Round > 0 {
			label = "R" + strconv.Itoa(t.Round)
		}
		if opens := i == 0 || t.Round != s.reel.Turns[i-1].Round; opens && block.X >= room {
			f.Fill(ui.Rect{X: block.X - 0.5, Y: a.Y, W: 1, H: a.H}, ui.Border)
			room = block.X + 8 + f.Width(label, ui.Caption)
		} else if block.X < room || block.W < 16 {
			label = ""
		} else {
			label = narrate.Glyph(t.Seat)
		}
		defer f.Label(ui.Rect{X: block.X + 4, Y: r.Y, W: 50, H: r.H}, label, ui.Caption.In(ui.Ink))
	}
}

// marks paints the notable entries, with the kills in a lane of their own, and
// returns the one under the pointer.
func (s *Screen) marks(f *ui.Frame, a axis, r ui.Rect) (pointed *replay.Entry) {
	const reach = 7.0
	last, nearest := s.Record.State(), reach
	var spot ui.Point
	free := math.Inf(1) // marks of one moment stand side by side
	for i := range slices.Backward(s.reel.Entries) {
		e := &s.reel.Entries[i]
		if !e.Notable() || e.Kind == narrate.Ending && e.Moment == s.reel.End() {
			continue
		}
		at := ui.Point{X: a.x(e.Moment), Y: r.Y + 9}
		size := 4.5
		seat := e.Seat
		if e.Kind == narrate.Kill {
			// A kill has the colour of the fallen.
			victim := last.Model(e.Model)
			at.Y, seat = r.Y+23, victim.Seat
			if victim.Profile.Type != sim.Caster {
				size = 3
			} else {
				size = 6
			}
		} else {
			at.X = max(min(at.X, free), at.X-5*reach)
			free = at.X - 11
		}
		paint(f, at, snapshot.Mark(e.Kind, seat, canvas.Point{}, size)...)
		if f.Watched() {
			f.Name(ui.Around(at, 2), "mark "+e.Headline)
		}
		if d := f.Pointer.Sub(at).Norm(); d < nearest && f.Hovered(r.Pad(-ui.Gap, 0)) {
			pointed = e
			nearest = d
			spot = at
		}
	}
	if pointed != nil {
		f.Ring(spot, reach+1, 1, ui.Ink)
		f.Tip(ui.Around(spot, reach), pointed.Headline)
	}
	return pointed
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// paint draws small shapes, measured in points round a spot of the window.
func paint(f *ui.Frame, origin ui.Point, shapes ...canvas.Shape) {
	f.Shapes(ui.Projection{Origin: origin, Scale: 1}, shapes...)
}
