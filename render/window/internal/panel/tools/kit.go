// Package tools puts the measuring tools on a board, for the table and the replay
// alike. Measuring is private: nothing here reaches the other players but
// a ping or an arrow.
package tools

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/board/motion"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Kit is the tools of one screen. Its zero value is ready.
type Kit struct {
	// Motion plays what the screen gives it, and pings and arrows.
	Motion motion.Player

	hand   *pin // what is being placed
	pins   []pin
	ghosts []measure.Ghost
	sizes  [toolCount]int // the latest used, in inches
	washes washes
	help   bool

	// When the latest measurement was put down, and whether it was a ghost.
	pinnedAt  time.Time
	ghostLast bool
	// The last digit typed, which the next may follow.
	digit   int
	digitAt time.Time
	// Of the press in progress: whether it is the kit's, whether it chose a first end, and where.
	holding, anchoring bool
	pressed            measure.End
}

// View is what a screen shows the kit in each frame.
type View struct {
	State    *sim.State // which must not change afterwards
	Board    *board.Board
	Layers   *board.Layers // to which the kit adds
	Toolbar  ui.Rect
	Seat     sim.Seat // for whom the screen acts, or NoSeat
	Selected sim.ModelID
	Dragged  *sim.Model // where it is being held, or nil
	// Buttons are the screen's own, for the toolbar, and Keys its own, for the list.
	Buttons []Button
	Keys    []ui.Binding
	// Gesture, if set, shares a ping of one point or an arrow of two.
	Gesture func(path ...geometry.Point)
}

// pin is a measurement on the table.
type pin struct {
	tool     tool
	from, to measure.End
	size     int
	turn     geometry.Bearing
	anchored bool // from has been chosen
}

const (
	maxPins     = 24
	readingTime = 8 * time.Second
)

// Frame runs the toolbar, the keys and the tool in hand. Call it after the board
// is placed and before the screen reads its own input. It returns the words for
// the hint line, if it has any, and whether the pointer is taken.
func (k *Kit) Frame(f *ui.Frame, v *View) (hint string, tookPointer bool) {
	k.forget(v.State)
	pins, ghosts := slices.Clone(k.pins), k.ghosts
	k.toolbar(f, v)
	k.keys(f, v)
	k.holding = k.holding && (f.Down(ui.Left) || f.Released(ui.Left)) || k.hand != nil && f.Pressed(v.Board.Area, ui.Left)
	tookPointer = k.hand != nil || k.holding
	var shown []pin
	if k.hand != nil {
		k.sizeStrip(f, v)
		shown = k.handle(f, v)
	}
	if placed := !slices.Equal(ghosts, k.ghosts); placed || len(k.pins) >= len(pins) && !slices.Equal(pins, k.pins) {
		k.pinnedAt, k.ghostLast = f.Now, placed
	}
	hint = k.draw(f, v, shown)
	if k.help {
		k.help = !listKeys(f, v)
	}
	return hint, tookPointer
}

// forget drops what was pinned to models that have left, and a ghost once its
// model has come to stand there.
func (k *Kit) forget(s *sim.State) {
	gone := func(id sim.ModelID) bool {
		m := s.Model(id)
		return id != sim.NoModel && (m == nil || !m.OnTable())
	}
	k.pins = slices.DeleteFunc(k.pins, func(p pin) bool { return gone(p.from.Model) || gone(p.to.Model) })
	k.ghosts = slices.DeleteFunc(k.ghosts, func(g measure.Ghost) bool {
		return gone(g.Model) || s.Model(g.Model).Base.Center.Within(g.At, s.Model(g.Model).Base.Radius)
	})
	if k.hand != nil && gone(k.hand.from.Model) {
		k.hand = nil
	}
}

func (k *Kit) clear() {
	k.hand = nil
	k.pins = nil
	k.ghosts = nil
}

func (k *Kit) keys(f *ui.Frame, v *View) {
	for t := range toolCount {
		if key := specs[t].key; key != 0 && k.offers(v, t) && f.Typed(key) {
			k.choose(v, t, k.subject(f, v))
		}
	}
	for _, b := range v.Buttons {
		if f.Typed(b.Key) {
			b.Do()
		}
	}
	for digit := range 10 {
		if f.Typed('0' + rune(digit)) {
			k.typeRing(f, v, digit)
		}
	}
	switch {
	case f.Typed('?') || f.Key(ebiten.KeyF1):
		k.help = true
	case f.Typed('x'):
		k.clear()
	case k.hand != nil && f.Key(ebiten.KeyEscape):
		k.hand = nil
	}
}

func (k *Kit) offers(v *View, t tool) bool { return t != ping || v.Gesture != nil }

// pointed returns the base, ghost, flag or point under the pointer.
func (k *Kit) pointed(f *ui.Frame, v *View) measure.End {
	at, supposed := v.State.Rules.Table().Clamp(v.Board.ToTable(f.Pointer)), measure.Suppose(v.State, k.ghosts)
	if m := v.Board.ModelAt(supposed, at); m != nil && m.OnTable() {
		return measure.EndOf(supposed, m)
	}
	return measure.EndAt(supposed, at)
}

// subject returns what a key applies to: the model that is dragged, pointed at or selected.
func (k *Kit) subject(f *ui.Frame, v *View) *sim.Model {
	if v.Dragged != nil {
		return v.State.Model(v.Dragged.ID)
	}
	if m := v.State.Model(k.pointed(f, v).Model); m != nil && f.Hovered(v.Board.Area) {
		return m
	}
	return selected(v)
}

func selected(v *View) *sim.Model {
	if m := v.State.Model(v.Selected); m != nil && m.OnTable() {
		return m
	}
	return nil
}

// choose applies a tool to a model at once if that is all that it needs, and
// otherwise takes it in hand. Choosing it again steps through a template's
// sizes, and puts any other tool down.
func (k *Kit) choose(v *View, t tool, m *sim.Model) {
	spec := &specs[t]
	if k.hand != nil && k.hand.tool == t {
		next := slices.Index(spec.sizes, k.hand.size) + 1
		if t != ring && spec.sizes != nil {
			k.hand.size = spec.sizes[next%len(spec.sizes)]
		} else {
			k.hand = nil
		}
		return
	}
	if t == danger && m == nil && v.Seat != sim.NoSeat {
		m = v.State.Caster(v.Seat)
	}
	p := pin{tool: t, size: cmp.Or(templateOf(m, t), k.sizes[t])}
	if p.size == 0 && spec.sizes != nil {
		p.size = spec.sizes[0]
	}
	if m != nil && (spec.grip == onModel || spec.grip == fromModel) {
		p.from, p.anchored = measure.EndOf(v.State, m), true
	}
	k.hand = nil
	switch {
	case spec.grip != onModel:
		k.hand = &p
	case m != nil:
		k.toggle(p)
	case k.showing(t):
		k.pins = slices.DeleteFunc(k.pins, func(o pin) bool { return o.tool == t })
	default:
		k.hand = &p
	}
}

func (k *Kit) showing(t tool) bool {
	return slices.ContainsFunc(k.pins, func(p pin) bool { return p.tool == t })
}

// toggle pins a measurement, or takes it off if it is there already.
func (k *Kit) toggle(p pin) {
	same := func(o pin) bool {
		return o.tool == p.tool && o.size == p.size && o.from.Is(p.from) && o.to.Is(p.to)
	}
	if i := slices.IndexFunc(k.pins, same); i >= 0 {
		k.pins = slices.Delete(k.pins, i, i+1)
		return
	}
	if specs[p.tool].wash {
		k.pins = slices.DeleteFunc(k.pins, func(o pin) bool { return o.tool == p.tool })
	}
	k.pins = append(k.pins[max(0, len(k.pins)+1-maxPins):], p)
}

// typeRing toggles a ring. Two digits in quick succession make one number, and 0 alone is 10.
func (k *Kit) typeRing(f *ui.Frame, v *View, digit int) {
	const together = 600 * time.Millisecond
	p := pin{tool: ring, size: digit, from: k.pointed(f, v)}
	if m := k.subject(f, v); m != nil {
		p.from = measure.EndOf(v.State, m)
	} else if !f.Hovered(v.Board.Area) {
		k.hand = &pin{tool: ring}
	}
	follows := (k.digit == 1 || k.digit == 2) && f.Now.Sub(k.digitAt) < together
	first := p
	first.size = k.digit
	k.digit = digit
	k.digitAt = f.Now
	if follows {
		p.size, k.digit = 10*first.size+digit, 0
	} else if digit == 0 {
		p.size = 10
	}
	if k.hand != nil && k.hand.tool == ring {
		k.hand.size = p.size
		return
	}
	if follows {
		k.toggle(first) // which takes back what the first digit did
	}
	k.toggle(p)
}
