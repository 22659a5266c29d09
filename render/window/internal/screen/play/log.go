package play

import (
	"slices"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// log is the game in words.
type log struct {
	entries []entry
	rows    []row // the entries as shown; nil when they have changed
	width   float64
	verbose bool
	scroll  ui.Scroll
}

type entry struct {
	narrate.Line
	number int // of its line in the record
}

type row struct {
	narrate.Line
	height float64
}

// read starts again from the whole of a record.
func (l *log) read(r *record.Record) {
	l.entries = nil
	l.rows = nil
	l.scroll = ui.Scroll{Follow: true}
	uses := match.UsesIn(r)
	for i, step := range r.Steps() {
		l.tell(uses, r.StateAt(i), step)
	}
}

func (l *log) tell(uses match.Uses, before *sim.State, step *record.Step) {
	for _, line := range uses.Tell(before, step) {
		l.insert(step.Line, line)
	}
}

func (l *log) insert(number int, line narrate.Line) {
	at := len(l.entries)
	for at > 0 && l.entries[at-1].number > number {
		at--
	}
	l.entries, l.rows = slices.Insert(l.entries, at, entry{line, number}), nil
}

// undo drops the entries of steps that no longer stand.
func (l *log) undo(r *record.Record) {
	last, lines := 0, r.Lines()
	if steps := r.Steps(); len(steps) > 0 {
		last = steps[len(steps)-1].Line
	}
	l.rows = nil
	l.entries = slices.DeleteFunc(l.entries, func(e entry) bool {
		return e.number > last && e.number <= len(lines) && lines[e.number-1].Step != nil
	})
}

const glyphWidth = 18

var detailStyle = ui.Small

func (l *log) arrange(f *ui.Frame, width float64) {
	if l.rows != nil && l.width == width {
		return
	}
	l.rows, l.width = []row{}, width
	for _, e := range l.entries {
		if e.Kind == narrate.Minor && !l.verbose {
			continue
		}
		if last := len(l.rows) - 1; last >= 0 {
			if joined, ok := l.rows[last].Joined(e.Line); ok {
				l.rows[last].Line = joined
				continue
			}
		}
		l.rows = append(l.rows, row{Line: e.Line})
	}
	for i := range l.rows {
		r := &l.rows[i]
		r.height = f.Height(r.Headline, headlineStyle(&r.Line), width-glyphWidth) + f.Height(r.Detail, detailStyle, width-glyphWidth) + 6
		if !r.Measure.Empty() {
			r.height = ui.Target(r.height)
		}
		if r.Kind == narrate.Turn {
			r.height += ui.Gap
		}
	}
}

func headlineStyle(l *narrate.Line) ui.Style {
	switch {
	case l.Override:
		return ui.Body.In(ui.Warning)
	case l.Kind == narrate.Turn:
		return ui.Small.Strong().In(palette.Seat(l.Seat))
	case l.Kind == narrate.Score || l.Kind == narrate.Ending:
		return ui.Body.Strong().In(ui.Good)
	case l.Kind == narrate.Deal:
		return ui.Body.In(ui.Accent)
	case l.Kind == narrate.Kill || l.Kind == narrate.Penalty || l.Kind == narrate.Betrayal:
		return ui.Body.In(ui.Bad)
	case l.Kind == narrate.Minor:
		return ui.Small
	}
	return ui.Body
}

func (s *Screen) drawLog(f *ui.Frame, r ui.Rect) {
	if r.Empty() {
		return // an addon has taken its room
	}
	l, inner := &s.log, f.Panel(r)
	details := ui.Rect{X: inner.Right() - 60, Y: inner.Y - 3, W: 60, H: ui.Target(22)}
	f.Section(&inner, "Log")
	inner.CutTop(details.H - 22)
	if f.Button(details, "Details", ui.Quiet, ui.Primary.If(l.verbose)) {
		l.verbose, l.rows = !l.verbose, nil
	}
	l.arrange(f, inner.W-10)
	f.Scroll(inner, &l.scroll, func(area *ui.Rect) {
		for i := range l.rows {
			if box := area.CutTop(l.rows[i].height); f.Visible(box) {
				box.W = l.width
				s.logRow(f, box, &l.rows[i].Line)
			}
		}
	})
}

func (s *Screen) logRow(f *ui.Frame, r ui.Rect, l *narrate.Line) {
	if l.Kind == narrate.Turn {
		f.Fill(r.CutTop(ui.Gap).Centered(r.W, 1), ui.Border)
	}
	if m := s.target(l.Model); m != nil && f.Hovered(r) {
		s.light(m, ui.Ink)
	}
	if !l.Measure.Empty() && f.Item(r, false) {
		s.view.Ruling = l.Measure
	}
	r.CutTop(3)
	glyph := r.CutLeft(glyphWidth)
	if l.Seat != sim.NoSeat {
		f.Label(glyph.CutTop(18), narrate.Glyph(l.Seat), ui.Small.Sized(10).In(palette.Seat(l.Seat)))
	}
	f.Paragraph(&r, l.Headline, headlineStyle(l))
	f.Paragraph(&r, l.Detail, detailStyle)
}
