package online

import (
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const (
	shownLines = 200
	// A message floats over the board for bubbleTime, while the chat is not showing.
	bubbleTime, maxBubbles = 10 * time.Second, 3
)

// chat is what is said at the table, and its whispers to this screen.
type chat struct {
	box   chatBox
	lines []chatLine
	// audience is whom the player has chosen to address. Nothing else changes it.
	audience *prefs.Kept[audience]
	unread   int
	fresh    []bubble
}

type audience struct {
	Whisper bool     `json:"whisper"`
	To      sim.Seat `json:"to"`
}

func newChat(link string) chat {
	return chat{box: newChatBox(link), audience: prefs.KeepAt[audience](link, "audience")}
}

type bubble struct {
	chatLine
	until time.Time
}

func (c *chat) update(f *ui.Frame, v *play.View) {
	for _, u := range v.Updates {
		if u.Reset {
			c.lines = nil
			for _, n := range v.Client.Record().Notes(table.Chat, table.Notice) {
				c.lines = append(c.lines, lineOf(v, n))
			}
			break // The record has all the rest already.
		}
		if u.Line == nil || u.Line.Note == nil || u.Line.Note.Kind != table.Chat && u.Line.Note.Kind != table.Notice {
			continue
		}
		n := u.Line.Note
		c.lines, c.fresh = append(c.lines, lineOf(v, n)), append(c.fresh, bubble{lineOf(v, n), f.Now.Add(bubbleTime)})
		if n.Kind == table.Chat {
			c.unread++
		}
	}
	c.lines = c.lines[max(0, len(c.lines)-shownLines):]
	c.fresh = slices.DeleteFunc(c.fresh[max(0, len(c.fresh)-maxBubbles):], func(b bubble) bool { return f.Now.After(b.until) })
}

func lineOf(v *play.View, n *record.Note) chatLine {
	line := chatLine{text: escape.Line(n.Text), color: ui.Ink, speaker: "A spectator", speakerColor: ui.Muted}
	if n.Kind == table.Notice {
		return chatLine{text: line.text, color: ui.Muted}
	}
	if n.From != sim.NoSeat {
		line.speaker, line.speakerColor = narrate.Glyph(n.From)+" "+table.Speaker(v.Client.Record(), n), palette.Seat(n.From)
	}
	if n.To != 0 {
		line.speaker, line.color = line.speaker+" whispers to "+narrate.Players(v.State, n.To), ui.Warning
	}
	return line
}

func (c *chat) frame(f *ui.Frame, r ui.Rect, v *play.View) {
	c.unread, c.fresh = 0, nil
	// Someone who loses their seat in mid-whisper keeps the choice, and the table refuses the line.
	if v.Seat != sim.NoSeat || c.audience.Get().Whisper {
		c.chooseAudience(f, r.CutBottom(ui.RowHeight), v)
		r.CutBottom(ui.Gap)
	}
	note, hint := record.Note{Kind: table.Chat, From: v.Seat}, "Say something to everyone"
	if chosen := c.audience.Get(); chosen.Whisper {
		note.To = sim.SetOf(chosen.To)
		hint = "Whisper something"
	}
	note.Text = c.box.frame(f, r, c.lines, hint)
	if note.Text != "" {
		v.Client.Note(note)
	}
}

// chooseAudience keeps a whisper's seat on the list whatever becomes of it, so
// that what is being typed never turns public by itself.
func (c *chat) chooseAudience(f *ui.Frame, r ui.Rect, v *play.View) {
	labels := []string{"To everyone"}
	seats := []sim.Seat{sim.NoSeat}
	chosen := 0
	for seat := range sim.AllSeats.All() {
		if c.audience.Get() == (audience{Whisper: true, To: seat}) {
			chosen = len(seats)
		} else if (v.Client.Seats() | v.Client.Bots()).Has(seat) {
			continue
		}
		labels, seats = append(labels, "Whisper to "+narrate.Player(v.State, seat)), append(seats, seat)
	}
	if f.Select(r, &chosen, labels...) {
		c.audience.Set(audience{Whisper: chosen > 0, To: seats[chosen]})
		f.Focus(&c.box.input)
	}
}

// bubbles floats the latest messages over the foot of the log, or else of the board, and lets the pointer through.
func (c *chat) bubbles(f *ui.Frame, v *play.View) {
	area := v.Stage.Inset(ui.Gap)
	area = area.CutRight(min(area.W, 300))
	if !f.Compact && !v.Side.Empty() {
		area = v.Side
	}
	f.Float(ui.Rect{}, func() {
		for _, b := range slices.Backward(c.fresh) {
			height := f.Height(b.text, ui.Body, area.W-2*ui.Gap)
			if b.speaker != "" {
				height += ui.Small.LineHeight()
			}
			box := area.CutBottom(height + 2*ui.Gap)
			area.CutBottom(4)
			f.Sheet(box)
			box = box.Inset(ui.Gap)
			b.draw(f, &box)
		}
	})
}
