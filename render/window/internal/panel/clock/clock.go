// Package clock shows the chess clock on the table screen.
package clock

import (
	"fmt"
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/table/clock"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Panel shows the table's chess clock, and takes orders for it.
type Panel struct {
	table   *table.Client
	reading clock.Reading
	setting bool
	minutes int
}

// defaultMinutes is what the settings first offer each player.
const defaultMinutes = 30

// New returns the clock of a table.
func New(t *table.Client) *Panel {
	return &Panel{table: t, minutes: defaultMinutes}
}

// Update follows the table's readings, and puts those that matter in the log.
func (c *Panel) Update(f *ui.Frame, v *play.View, u table.Update) {
	if u.Reset {
		c.reading = clock.Reading{}
		for _, l := range c.table.Record().Lines() {
			c.read(v, l)
		}
	}
	if u.Line == nil || !c.read(v, u.Line) || u.Replayed {
		return
	}
	c.reading.At = f.Now // the host's watch need not agree with ours
	if c.reading.Why == clock.RanOut {
		f.Toast(narrate.Player(v.State, u.Line.Note.From) + " has run out of time")
	}
}

func (c *Panel) read(v *play.View, l *record.Line) bool {
	r, ok := clock.ReadingOf(l.Note)
	if !ok {
		return false
	}
	c.reading = r
	if words, ok := r.Words(v.State, l.Note.From); ok {
		v.Log(l.Number, narrate.Line{Seat: l.Note.From, Headline: words})
	}
	return true
}

// Ticking reports whether someone's time is running.
func (c *Panel) Ticking() bool { return c.reading.Ticking() }

// Open shows the clock's settings.
func (c *Panel) Open() { c.setting = c.table.Seats() != 0 }

// Toggle pauses the clock, or starts it again.
func (c *Panel) Toggle() {
	switch {
	case !c.reading.On:
		c.Open()
	case c.reading.Paused:
		c.order(clock.Resume)
	default:
		c.order(clock.Pause)
	}
}

func (c *Panel) order(change clock.Change) {
	c.table.Note(clock.Order{Change: change, Minutes: c.minutes}.Note(play.Acting(c.table)))
	c.setting = false
}

// Faces cuts the four times and a pause button off the top of a column, if the clock is set.
func (c *Panel) Faces(f *ui.Frame, column *ui.Rect) {
	r := c.reading.Until(f.Now)
	if !r.On {
		return
	}
	faces := column.Row(ui.RowHeight)
	if c.table.Seats() != 0 {
		c.pauseButton(f, faces.CutRight(ui.Target(28)))
		faces.CutRight(4)
	}
	f.Rounded(faces, ui.Corner, ui.Surface)
	if f.Clicked(faces, ui.Left) {
		c.Open()
	}
	seats := slices.Collect(scene.Contenders(c.table.State()).All())
	for i, cell := range faces.Columns(len(seats), 0) {
		seat, style := seats[i], ui.Small
		if seat == r.Running {
			style = ui.Small.Strong().In(ui.Ink)
			f.Outline(cell, ui.Corner, 1.5, palette.Seat(seat))
		}
		if r.Left[seat] < time.Minute {
			style = style.In(ui.Bad)
		}
		f.Tip(cell, narrate.Player(c.table.State(), seat)+"’s time")
		cell.CutLeft(4)
		f.Label(cell.CutLeft(12), narrate.Glyph(seat), ui.Small.Sized(10).In(palette.Seat(seat)))
		f.Label(cell, clock.Face(shown(r.Left[seat])), style)
	}
}

// shown rounds a time up: to ten seconds, in its last minute to five, and at the very end not at all.
// Each change of a digit has the whole window presented four times, which is dear without a graphics card.
func shown(left time.Duration) time.Duration {
	step := 10 * time.Second
	if left <= step {
		return left
	}
	if left <= time.Minute {
		step /= 2
	}
	return (left + step - 1).Truncate(step)
}

func (c *Panel) pauseButton(f *ui.Frame, r ui.Rect) {
	if f.Button(r, "", ui.Primary.If(c.reading.Paused)) {
		c.Toggle()
	}
	name, icon := "Pause the clock", r.Centered(10, 12)
	if c.reading.Paused {
		name = "Resume the clock"
		f.Label(r, "▶", ui.Small.In(ui.Sunken).Centered())
	} else {
		f.Fill(icon.CutLeft(3), ui.Ink)
		f.Fill(icon.CutRight(3), ui.Ink)
	}
	f.Name(r, name)
	f.Tip(r, name+" (Z)")
}

// Frame shows the settings, if they are open.
func (c *Panel) Frame(f *ui.Frame) {
	if c.setting && f.Popup("Chess clock", 440, func(body *ui.Rect) {
		f.Paragraph(body, fmt.Sprintf("A player’s time runs while the game waits for them, from round 1. Running out ends "+
			"their turn, and gives them %.0f seconds for each turn after.", clock.Overtime.Seconds()), ui.Body.In(ui.Muted))
		body.CutTop(ui.Padding)
		row := body.Row(ui.RowHeight)
		f.Number(row.CutRight(150), &c.minutes, 1, clock.MaxMinutes)
		f.Label(row, "Minutes for each player", ui.Body)
		body.CutTop(ui.Gap)
		row = body.CutTop(ui.RowHeight)
		if f.Button(row.CutRight(140), "Start the clock", ui.Primary) {
			c.order(clock.Set)
		}
		if c.reading.On && f.Button(row.CutLeft(120), "Put it away", ui.Danger) {
			c.order(clock.Off)
		}
	}) {
		c.setting = false
	}
}
