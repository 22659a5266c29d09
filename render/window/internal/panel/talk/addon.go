// Package talk adds to the table screen what players do besides moving models:
// deals, the clock, tokens, free dice and the measuring tools.
package talk

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/panel/tools"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

type addon struct {
	table  *table.Client
	kit    tools.Kit
	deals  *dealPanel
	clock  *chessClock
	tokens tokenBox
	dice   diceTray
}

// New returns the addon for a table.
func New(t *table.Client) play.Addon {
	return &addon{table: t, deals: &dealPanel{table: t}, clock: newChessClock(t), tokens: tokenBox{table: t}, dice: diceTray{table: t}}
}

var keys = append(play.Keys(), ui.Binding{Press: "O", Does: "Offer a deal, or see the deals so far"})

const toolbarWidth = 44

func (a *addon) Frame(f *ui.Frame, v *play.View) {
	for _, u := range v.Updates {
		a.hear(f, v, u)
	}
	a.deals.Button(f, v.TopBar.CutRight(84))
	if f.Typed('o') {
		a.deals.Open()
	}
	a.clock.Faces(f, &v.Side)

	view := tools.View{
		State: v.State, Board: v.Board, Layers: &v.Layers, Toolbar: v.Stage.CutLeft(toolbarWidth),
		Seat: v.Seat, Dragged: v.Dragged, Keys: keys,
	}
	if v.Selected != nil {
		view.Selected = v.Selected.ID
	}
	if v.Seat != sim.NoSeat {
		view.Buttons = a.buttons(f, v)
		view.Gesture = func(path ...geometry.Point) { a.gesture(f, v.Seat, path) }
	}
	v.Layers.Over = append(v.Layers.Over, tokenLabels(v.State, 1/v.Board.Scale())...)
	hint, took := a.kit.Frame(f, &view)
	v.TookPointer = v.TookPointer || took
	if !took {
		hint = cmp.Or(a.deals.Warning(v), hint)
	}
	v.Hint = cmp.Or(hint, v.Hint)
	a.deals.Frame(f, v.Board.Area)
	a.dice.Frame(f, v.Board.Area)
	a.clock.Frame(f)
	a.tokens.Frame(f)
}

func (a *addon) buttons(f *ui.Frame, v *play.View) []tools.Button {
	if m := v.Pointed; m != nil {
		v.Context = append(v.Context, ui.MenuItem{Label: "Tokens and notes…", Note: "N", Do: func() { a.tokens.Open(m.ID) }})
	}
	note := func() {
		if m := cmp.Or(v.Pointed, v.Selected); m != nil {
			a.tokens.Open(m.ID)
		} else {
			f.Toast("Select a model first, or point at one and press N")
		}
	}
	return []tools.Button{
		{Name: "Note", About: "Tokens and notes on a model", Key: 'n', Do: note},
		{Name: "Dice", About: "Roll free dice", Key: 'i', On: a.dice.Open, Do: func() { a.dice.Open = !a.dice.Open }},
		{Name: "Clock", About: "Set the chess clock, or pause it", Key: 'z', On: a.clock.reading.Ticking(), Do: a.clock.Toggle},
	}
}

func (a *addon) gesture(f *ui.Frame, seat sim.Seat, path []geometry.Point) {
	g := table.Signal{Kind: table.Ping, Seat: seat, Path: path}
	if len(path) > 1 {
		g.Kind = table.Arrow
	}
	a.table.Signal(g)
	a.show(f, &g)
}

func (a *addon) show(f *ui.Frame, g *table.Signal) {
	switch g.Kind {
	case table.Ping:
		a.kit.Motion.Ping(f.Now, a.table.State(), g.Seat, g.Path[0])
	case table.Arrow:
		a.kit.Motion.Point(f.Now, g.Seat, geometry.Segment{From: g.Path[0], To: g.Path[1]})
	default:
	}
}

func (a *addon) hear(f *ui.Frame, v *play.View, u table.Update) {
	a.deals.Hear(f, v, u)
	a.clock.Hear(f, v, u)
	a.dice.Hear(f, u)
	switch l := u.Line; {
	case u.Signal != nil:
		a.show(f, u.Signal)
	case u.Reset || l != nil && l.Undo > 0:
		a.kit.Motion.Stop()
	case l != nil && l.Step != nil && !u.Replayed:
		a.kit.Motion.Play(f.Now, u.Before, l.Step.Events)
	}
}
