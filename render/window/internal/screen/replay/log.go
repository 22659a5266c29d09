package replay

import (
	"sort"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/internal/snapshot"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// logPanel is the whole game's log. What is yet to come is faint.
type logPanel struct {
	entries []replay.Entry
	scroll  ui.Scroll
	clicked *replay.Entry // whose measurement is on the table
	follows int           // the moment that was last scrolled into view
}

const logRowHeight = 38

func (s *Screen) logPanel(f *ui.Frame, r ui.Rect) {
	l, rowHeight := &s.log, ui.Target(logRowHeight)
	r = f.Panel(r).Pad(-4, 0)
	s.commentField(f, r.CutBottom(ui.RowHeight))
	r.CutBottom(ui.Gap)
	past := sort.Search(len(l.entries), func(i int) bool { return l.entries[i].Moment > s.moment })
	if l.scroll.Height() == 0 && len(l.entries) > 0 {
		f.Again() // It cannot scroll until it has been laid out.
	} else if l.follows != s.moment {
		l.follows, l.scroll.Offset = s.moment, max(0, float64(past)*rowHeight-0.7*r.H)
	}
	var removed *replay.Entry
	f.List(r, &l.scroll, len(l.entries), rowHeight, func(i int, row ui.Rect) {
		e := &l.entries[i]
		if e.Kind == narrate.Comment {
			cross := row.CutRight(ui.Target(26)).Centered(ui.Target(24), ui.Target(24))
			f.Name(cross, "Remove the comment")
			f.Tip(cross, "Remove the comment")
			if f.Button(cross, "×", ui.Quiet) {
				removed = e
			}
		}
		if f.Item(row, e.Moment == s.moment && e.Kind != narrate.Turn) {
			s.seek(e.Moment)
			l.follows, l.clicked = s.moment, e
		}
		logRow(f, row.Pad(4, 2), e, i < past)
	})
	if removed != nil {
		s.keep(f, s.reel.Unpin(removed))
	}
}

func logRow(f *ui.Frame, r ui.Rect, e *replay.Entry, past bool) {
	colour := palette.Seat(e.Seat)
	headline := ui.Body
	detail := ui.Small.Sized(11)
	sign := narrate.Glyph(e.Seat)
	switch {
	case e.Kind == narrate.Turn:
		headline = headline.In(colour).Strong()
	case e.Kind == narrate.Comment:
		headline, sign = headline.In(ui.Warning), ""
		paint(f, ui.Point{X: r.X + 5, Y: r.Center().Y}, snapshot.Mark(narrate.Comment, e.Seat, canvas.Point{}, 4)...)
	case e.Override:
		headline = headline.In(ui.Warning)
	case e.Notable():
		headline = headline.Strong()
	}
	if !past {
		faint := func(c ui.Color) ui.Color { return ui.Mix(c, ui.Surface, 0.5) }
		colour = faint(colour)
		headline.Color = faint(headline.Color)
		detail.Color = faint(detail.Color)
	}
	margin := r.CutLeft(16)
	if e.Detail != "" {
		f.Label(r.CutBottom(16), e.Detail, detail)
	}
	f.Label(margin.CutTop(r.H), sign, ui.Small.Sized(10).In(colour))
	f.Label(r, e.Headline, headline)
}

func (s *Screen) commentField(f *ui.Frame, r ui.Rect) {
	text := strings.TrimSpace(s.comment.Text)
	pinned := f.Button(r.CutRight(48), "Pin", ui.Disabled.If(text == ""))
	r.CutRight(4)
	f.Field(r, &s.comment)
	if f.Focused(&s.comment) {
		s.playing = false
	}
	text = strings.TrimSpace(s.comment.Text)
	if (pinned || s.comment.Entered) && text != "" && s.keep(f, s.reel.Pin(s.moment, text)) {
		s.comment.Text = ""
		f.Focus(nil)
	}
}

// keep adds a note to the game, and reports whether it could.
func (s *Screen) keep(f *ui.Frame, n record.Note) bool {
	r, err := replay.Annotate(s.Record, s.Path, n)
	if f.Failed(err) {
		return false
	}
	if s.Keep != nil {
		s.Keep(n)
	} else if s.Path == "" {
		f.Toast("This game has no file here. To keep the comments, export it as a saved game.")
	}
	s.open(r, s.moment)
	return true
}
