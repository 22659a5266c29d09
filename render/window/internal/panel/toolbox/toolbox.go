// Package toolbox adds to the table screen what players do besides moving models:
// deals, the clock, tokens, free dice and the measuring tools.
package toolbox

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/panel/clock"
	"github.com/kommandant/kommandant/render/window/internal/panel/deals"
	"github.com/kommandant/kommandant/render/window/internal/panel/dice"
	"github.com/kommandant/kommandant/render/window/internal/panel/tokens"
	"github.com/kommandant/kommandant/render/window/internal/panel/tools"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

type addon struct {
	table  *table.Client
	kit    tools.Kit
	deals  *deals.Panel
	clock  *clock.Panel
	tokens *tokens.Box
	dice   *dice.Tray
}

// New returns the addon for a table.
func New(t *table.Client) play.Addon {
	return &addon{table: t, deals: deals.New(t), clock: clock.New(t), tokens: tokens.New(t), dice: dice.New(t)}
}

var tableKeys = slices.Clip(play.Keys())

const toolbarWidth = 44

func (a *addon) Frame(f *ui.Frame, v *play.View) {
	for _, u := range v.Updates {
		a.update(f, v, u)
	}
	a.deals.Button(f, v.TopBar.CutRight(76))
	if f.Typed('o') {
		a.deals.Open()
	}
	var toolbar ui.Rect
	if f.Compact {
		a.clock.Faces(f, &v.Stage)
		if room, open := v.Page("Tools", "Tools"); open {
			toolbar = f.Panel(room)
		}
	} else {
		a.clock.Faces(f, &v.Side)
		toolbar = v.Stage.CutLeft(toolbarWidth)
	}

	view := tools.View{
		State: v.State, Board: v.Board, Layers: &v.Layers, Toolbar: toolbar,
		Seat: v.Seat, Dragged: v.Dragged, Keys: append(tableKeys, ui.Binding{Press: "O", Does: a.deals.Purpose()}),
	}
	if v.Selected != nil {
		view.Selected = v.Selected.ID
	}
	if v.Seat != sim.NoSeat {
		view.Buttons = a.buttons(f, v)
		view.Gesture = func(path ...geometry.Point) { a.gesture(f, v.Seat, path) }
	}
	v.Layers.Over = append(v.Layers.Over, tokens.Labels(v.State, 1/v.Board.Scale())...)
	hint, took := a.kit.Frame(f, &view)
	v.TookPointer = v.TookPointer || took
	if !took {
		hint = cmp.Or(a.deals.Warning(v), hint)
	}
	v.Hint = cmp.Or(hint, v.Hint)
	a.deals.Frame(f, v)
	a.dice.Frame(f, v)
	a.clock.Frame(f)
	a.tokens.Frame(f)
}

func (a *addon) buttons(f *ui.Frame, v *play.View) []tools.Button {
	if m := v.Pointed; m != nil && m.OnTable() {
		v.Context = append(v.Context, ui.MenuItem{Label: "Tokens and notes…", Note: "N", Do: func() { a.tokens.Open(m.ID) }})
	}
	note := func() {
		if m := cmp.Or(v.Pointed, v.Selected); m != nil {
			a.tokens.Open(m.ID)
		} else {
			f.Toast(f.Advice("Select a model first · N does this for the model under the pointer"))
		}
	}
	return []tools.Button{
		{Name: "Note", About: "Tokens and notes on a model", Key: 'n', Do: note},
		{Name: "Dice", About: "Roll free dice", Key: 'i', On: a.dice.Open, Do: func() { a.dice.Open = !a.dice.Open }},
		{Name: "Clock", About: "Set the chess clock, or pause it", Key: 'z', On: a.clock.Ticking(), Do: a.clock.Toggle},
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

func (a *addon) update(f *ui.Frame, v *play.View, u table.Update) {
	a.deals.Update(f, v, u)
	a.clock.Update(f, v, u)
	a.dice.Update(f, u)
	l := u.Line
	switch {
	case u.Signal != nil:
		a.show(f, u.Signal)
	case u.Reset || l != nil && l.Undo > 0:
		a.kit.Motion.Stop()
	case l != nil && l.Step != nil && !u.Replayed:
		a.kit.Motion.Play(f.Now, u.Before, l.Step.Events)
	}
}
