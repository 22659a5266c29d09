package tools

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/board/motion"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// handle moves the tool in hand with the pointer, and puts it down at a click or
// at the end of a drag. It returns the pin as it would be, if it can be shown yet.
func (k *Kit) handle(f *ui.Frame, v *View) []pin {
	p, area := k.hand, v.Board.Area
	if !f.Hovered(area) && !k.holding {
		return nil
	}
	f.Cursor(ebiten.CursorShapeCrosshair)
	here, grip := k.pointed(f, v), specs[p.tool].grip
	// Only a ruler and a ring snap to flags and the zone, and an arrow or a ghost to nothing.
	if p.tool != ruler && p.tool != ring && (here.Model == sim.NoModel || p.tool == ping || p.tool == ghost && p.anchored) {
		here = measure.End{Base: geometry.Circle{Center: v.State.Rules.Table().Clamp(v.Board.ToTable(f.Pointer))}}
	}
	if p.tool == ghost {
		p.turn = p.turn.Turn(board.TurnKeys(f))
	}
	_, dragged := f.Dragged(ui.Left)
	released := k.holding && f.Released(ui.Left)
	switch {
	case grip == onModel || grip == onPoint:
		p.from = here
		if grip == onModel && here.Model == sim.NoModel {
			return nil
		}
	case f.Pressed(area, ui.Left) && (!p.anchored || p.tool == ruler):
		// A drag measures from where it starts, even if the ruler had an end already.
		k.pressed = here
		if !p.anchored {
			p.from = here
			p.anchored = p.tool != ghost || here.Model != sim.NoModel
			k.anchoring = true
		}
	case p.tool == ruler && k.holding && dragged:
		p.from = k.pressed
	}
	if grip == fromModel || grip == fromPoint {
		p.to = here
		// The click that chooses the first end does not also choose the second.
		first := k.anchoring && !dragged && p.tool != ping
		k.anchoring = k.anchoring && !released
		if !p.anchored || first {
			return nil
		}
	}
	if released {
		k.putDown(f, v, dragged)
		return nil
	}
	if p.tool == ping {
		v.Layers.Over = append(v.Layers.Over, motion.Arrow(v.Seat, p.way(), 0.7)...)
		return nil
	}
	return []pin{*p}
}

func (p *pin) way() geometry.Segment {
	return geometry.Segment{From: p.from.Base.Center, To: p.to.Base.Center}
}

// ghost faces the way that it would have come, until it is turned.
func (p *pin) ghost(s *sim.State) measure.Ghost {
	at := p.to.Base.Center
	return measure.Ghost{Model: p.from.Model, At: at, Facing: s.Model(p.from.Model).Base.Center.BearingTo(at).Turn(p.turn)}
}

func withGhost(ghosts []measure.Ghost, g measure.Ghost) []measure.Ghost {
	return append(slices.DeleteFunc(slices.Clone(ghosts), func(o measure.Ghost) bool { return o.Model == g.Model }), g)
}

// putDown leaves the tool's measurement on the table. With Shift it stays in hand.
func (k *Kit) putDown(f *ui.Frame, v *View, dragged bool) {
	p := *k.hand
	k.sizes[p.tool] = p.size
	switch {
	case p.tool == ghost:
		k.ghosts = withGhost(k.ghosts, p.ghost(v.State))
	case p.tool == ping && dragged:
		v.Gesture(p.way().From, p.way().To)
	case p.tool == ping:
		v.Gesture(p.way().To)
	case p.tool == ruler && !f.Shift():
		k.pins = slices.DeleteFunc(k.pins, func(o pin) bool { return o.tool == ruler })
		fallthrough
	default:
		k.toggle(p)
	}
	k.hand = nil
	if f.Shift() {
		k.hand = &pin{tool: p.tool, size: p.size}
	}
}

// sizeStrip offers the sizes of the tool in hand, at the top of the board.
func (k *Kit) sizeStrip(f *ui.Frame, v *View) {
	sizes := specs[k.hand.tool].sizes
	if sizes == nil {
		return
	}
	margin, gap := 6.0, 4.0
	if f.Compact {
		margin, gap = 2, 2 // for eight sizes across a phone
	}
	width := (44+gap)*float64(len(sizes)) - gap + 2*margin
	strip := f.Banner(v.Board.Area, width, ui.Target(28)+2*margin)
	f.Float(strip, func() {
		f.Sheet(strip)
		for i, cell := range strip.Inset(margin).Columns(len(sizes), gap) {
			if f.Button(cell, strconv.Itoa(sizes[i])+"″", ui.Primary.If(sizes[i] == k.hand.size)) {
				k.hand.size = sizes[i]
			}
		}
	})
}
