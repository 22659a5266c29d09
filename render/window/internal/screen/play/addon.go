package play

import (
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Addon is a part of the table screen that lives in another package, such as the
// measuring tools or the chat. Its Frame runs before the screen's own, so it has
// first call on the keys. What it paints over the board goes in [ui.Frame.Float].
// If it has a method Close(), that is called with the screen's.
type Addon interface {
	Frame(f *ui.Frame, v *View)
}

// Opener makes the table screen for a client, with the usual addons and any others.
type Opener func(c *table.Client, extra ...Addon) *Screen

// View is one frame of the table screen, as its addons see it.
type View struct {
	Client *table.Client
	State  *sim.State
	Board  *board.Board
	// Seat is who acts from this screen now, or NoSeat for a spectator.
	Seat sim.Seat
	// Updates is the news since the last frame. The first is a Reset. Moves that the
	// user made by hand count as Replayed: they need no animation.
	Updates []table.Update

	Selected, Pointed *sim.Model
	Dragged           *sim.Model // a copy, where it would be put down

	// Addons cut their room from these. Stage is the board's area, and Side the log's.
	// On a compact screen Side is empty while the log is put away: see [View.Page].
	TopBar, Stage, Side ui.Rect

	// Addons add to or replace these.
	Layers      board.Layers
	Hint        string          // the line that says what to do next
	Ruling      narrate.Measure // of the log line last clicked, or the last refusal
	TookPointer bool            // the screen must leave the board's pointer alone
	Menu        []ui.MenuItem   // for the Menu button
	Context     []ui.MenuItem   // for a right-click on the board

	log   *log
	sheet *sheet
}

// Log adds a line to the log, where the record's line of that number belongs. It
// goes if that is a step which is undone, and at a Reset.
func (v *View) Log(number int, line narrate.Line) { v.log.insert(number, line) }

// Banner returns the place for a box that comes unasked, such as a vote or an offer. That is
// at the head of the log if there is room, so that it covers no model, and else over the board.
// height says how tall the box is at some width.
func (v *View) Banner(f *ui.Frame, widest float64, height func(width float64) float64) ui.Rect {
	const forTabs = 36 // that an addon may yet put there
	if h := height(v.Side.W); !f.Compact && h+ui.Gap+forTabs <= v.Side.H {
		return v.Side.Row(h)
	}
	width := min(widest, v.Stage.W-2*ui.Gap)
	return f.Banner(v.Stage, width, height(width))
}

// Acting returns the seat for which a screen acts now: the one to act if the screen
// holds it, else the first that it holds, or NoSeat for a spectator.
func Acting(c *table.Client) sim.Seat { return acting(c.State(), c.Seats()) }

func acting(s *sim.State, held table.Seats) sim.Seat {
	if held.Has(s.ToAct()) {
		return s.ToAct()
	}
	for seat := range held.All() {
		return seat
	}
	return sim.NoSeat
}
