package online

import (
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// dragLife is how long a drag is shown with no more news of it.
const dragLife = 20 * time.Second

// drags shows the models that other players are holding.
type drags struct{ held []drag }

type drag struct {
	table.Signal
	until time.Time
}

func (d *drags) forget(gone func(drag) bool) { d.held = slices.DeleteFunc(d.held, gone) }

func (d *drags) frame(f *ui.Frame, v *play.View) {
	for _, u := range v.Updates {
		g := u.Signal
		switch {
		case g != nil && g.Kind == table.Drag:
			d.forget(func(old drag) bool { return old.Model == g.Model })
			d.held = append(d.held, drag{*g, f.Now.Add(dragLife)})
		case g != nil && g.Kind == table.DragEnd:
			d.forget(func(old drag) bool { return old.Seat == g.Seat })
		case u.Line != nil && u.Line.Step != nil:
			d.forget(func(old drag) bool { return old.Seat == u.Line.Step.Action.Seat })
		}
	}
	away := v.Client.Status().Away
	d.forget(func(old drag) bool {
		return f.Now.After(old.until) || away.Has(old.Seat) || v.State.Model(old.Model) == nil
	})
	for _, held := range d.held {
		held.draw(f, v, v.State.Model(held.Model))
	}
}

func (d *drag) draw(f *ui.Frame, v *play.View, m *sim.Model) {
	end := d.Path[len(d.Path)-1]
	ghost := m.StandingAt(end)
	ghost.Facing = d.Facing
	v.Layers.Ghosts = append(v.Layers.Ghosts, board.Ghost{Model: ghost, Opacity: 0.6})
	if m.OnTable() {
		way := append(canvas.Path(m.Base.Center), canvas.Path(d.Path...)...)
		v.Layers.Under = append(v.Layers.Under, canvas.Line(way...).Edged(palette.Seat(d.Seat), 1.5).Dashed(4))
	}
	f.Name(ui.Around(v.Board.At(end), 4), "dragged "+m.Name())
}
