// Package dice is the table screen's tray for free rolls.
package dice

import (
	"fmt"
	"strconv"
	"time"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Tray is a tray for free rolls. They come from the game's own dice, and every
// screen at the table shows them.
type Tray struct {
	table *table.Client
	Open  bool

	last   sim.Event
	rolled time.Time
}

// New returns the tray for a table.
func New(t *table.Client) *Tray { return &Tray{table: t} }

const diceShown = 5 * time.Second

// Update picks up anyone's free roll.
func (d *Tray) Update(f *ui.Frame, u table.Update) {
	if u.Line != nil && u.Line.Step != nil && u.Line.Step.Action.Verb == sim.Roll && !u.Replayed {
		for _, e := range u.Line.Step.Events {
			if e.Rolls() {
				d.last, d.rolled = e, f.Now
			}
		}
	}
}

// Frame shows the tray, while it is open or a roll is fresh.
func (d *Tray) Frame(f *ui.Frame, v *play.View) {
	if !d.Open && f.Now.Sub(d.rolled) > diceShown {
		return
	}
	const die, buttons, wordsHeight = 26, 6, 22
	height := float64(2*ui.Padding + wordsHeight + die)
	if d.Open {
		height += ui.RowHeight + ui.Gap
	}
	box := v.Banner(f, 400, func(float64) float64 { return height })
	f.Float(box, func() {
		f.Sheet(box)
		r, s := box.Inset(ui.Padding), d.table.State()
		head, words := r.CutTop(wordsHeight), "How many dice?"
		row := r.Row(die)
		for _, face := range d.last.Dice.All() {
			drawDie(f, row.CutLeft(die), face)
			row.CutLeft(4)
			words = fmt.Sprintf("%s rolls %d", narrate.Player(s, d.last.Seat), d.last.Dice.Sum())
		}
		f.Label(head, words, ui.Body.Strong())
		if !d.Open {
			return
		}
		for i, cell := range r.Columns(buttons, 4) {
			if f.Button(cell, strconv.Itoa(i+1)+"d6") {
				d.table.Submit(sim.Action{Verb: sim.Roll, Seat: play.Acting(d.table), N: i + 1})
			}
		}
	})
}

func drawDie(f *ui.Frame, r ui.Rect, face sim.Face) {
	f.Rounded(r, 5, ui.Ink)
	pip := func(x, y float64) { f.Disc(r.Center().Add(ui.Point{X: x, Y: y}.Mul(r.W/4)), r.W/11, ui.Sunken) }
	if face%2 == 1 {
		pip(0, 0)
	}
	for _, pair := range []ui.Point{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: 1}}[:face/2] {
		pip(pair.X, pair.Y)
		pip(-pair.X, -pair.Y)
	}
}
