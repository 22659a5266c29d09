package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
)

// MenuItem is a line of a [Menu]. With no Do and no Sub, it is a caption.
type MenuItem struct {
	Label  string
	Note   string // at the right, such as its key
	Ticked bool
	Do     func()
	Sub    []MenuItem
}

// Menu is a list of things to do that opens at a point. Its zero value is closed.
type Menu struct {
	at     Point
	width  float64
	items  []MenuItem
	scroll Scroll
	sub    *Menu
	subOf  int
	parent *Menu // in a compact layout, where a submenu takes its place
}

// Open shows the items, with the menu's top left corner at a point.
func (m *Menu) Open(at Point, items ...MenuItem) { *m = Menu{at: at, items: items} }

// OpenBelow shows the items under the button that opens them.
func (m *Menu) OpenBelow(button Rect, items ...MenuItem) {
	m.Open(Point{button.X, button.Bottom() + 4}, items...)
}

// IsOpen reports whether m is showing.
func (m *Menu) IsOpen() bool { return len(m.items) > 0 }

// Menu shows m if it is open, and runs the item that is clicked.
func (f *Frame) Menu(m *Menu) {
	if !m.IsOpen() {
		return
	}
	var chosen func()
	f.above(menuBand, cover{area: f.Bounds, keys: true}, func() {
		var over bool
		chosen, over = f.menuList(m, 0)
		// The press that opened the menu came before it was there.
		pressed := func(b Button) bool { return f.Pressed(f.Bounds, b) && f.presses[b].layer >= menuBand }
		if chosen != nil || !over && (pressed(Left) || pressed(Right)) || f.takeKey(ebiten.KeyEscape) {
			*m = Menu{}
		}
	})
	if chosen != nil {
		f.presses[Left].spent = true
		chosen()
	}
}

// menuList shows one level of a menu, beside a parent of that width.
func (f *Frame) menuList(m *Menu, parent float64) (chosen func(), over bool) {
	menuRow := Target(26)
	width := max(140, m.width)
	for _, item := range m.items {
		width = max(width, min(520, f.Bounds.W-8, f.Width(item.Label, Body)+f.Width(item.Note, Small)+76))
	}
	box := Rect{m.at.X, m.at.Y, width, min(float64(len(m.items))*menuRow+12, f.Bounds.H-16)}
	if parent > 0 && box.Right() > f.Bounds.W {
		box.X -= parent + width
	}
	box = box.Within(f.Bounds.Inset(4))
	f.Sheet(box)
	var next *Menu
	f.List(box.Inset(6), &m.scroll, len(m.items), menuRow, func(i int, row Rect) {
		item := &m.items[i]
		if item.Do == nil && item.Sub == nil {
			f.Label(row.Pad(8, 0), item.Label, Caption)
			return
		}
		if !f.Compact && f.Hovered(row) && (m.sub == nil || m.subOf != i) {
			m.sub, m.subOf = &Menu{at: Point{box.Right(), row.Y - 6}, items: item.Sub}, i
		}
		if f.Item(row, m.sub != nil && m.subOf == i && item.Sub != nil) {
			chosen = item.Do
			if f.Compact && item.Sub != nil {
				next = m.enter(i)
			}
		}
		f.Name(row, item.Label)
		mark := row.CutLeft(26)
		if item.Ticked {
			f.tick(mark.Center(), Accent)
		}
		end := row.CutRight(16).Center()
		if len(item.Sub) > 0 {
			f.Line(1.5, Muted, end.Add(Point{-3, -4}), end.Add(Point{1, 0}), end.Add(Point{-3, 4}))
		}
		row.CutRight(f.Label(row, item.Note, Small.Right()))
		f.Label(row, item.Label, Body)
	})
	if next != nil {
		*m = *next
	}
	if m.sub != nil && m.sub.IsOpen() {
		var below func()
		below, over = f.menuList(m.sub, width)
		if below != nil {
			chosen = below
		}
	}
	return chosen, over || box.Contains(f.Pointer)
}

// enter returns the menu that takes m's place when an item with a submenu is chosen.
// Its first line leads back.
func (m *Menu) enter(item int) *Menu {
	if m.parent != nil && item == 0 {
		return m.parent
	}
	back := MenuItem{Label: "‹ " + m.items[item].Label, Sub: []MenuItem{}}
	return &Menu{at: m.at, width: m.width, items: append([]MenuItem{back}, m.items[item].Sub...), parent: new(*m)}
}

// dropdown is the one [Frame.Select] that is open.
type dropdown struct {
	at     Rect
	menu   Menu
	picked int
	seen   bool
}

// Select is a choice from a list that drops down, and reports whether one was picked.
func (f *Frame) Select(r Rect, chosen *int, labels ...string) bool {
	d := &f.dropdown
	if f.Button(r, "") {
		items := make([]MenuItem, len(labels))
		for i, label := range labels {
			items[i] = MenuItem{Label: label, Ticked: i == *chosen, Do: func() { d.picked = i }}
		}
		*d = dropdown{at: r, menu: Menu{at: Point{r.X, r.Bottom() + 2}, width: r.W, items: items}}
		// A long list opens under the pointer, and must not take the same click.
		f.in.released[Left] = false
	}
	inner := r.Pad(10, 0)
	end := inner.CutRight(12).Center()
	f.Line(1.5, Muted, end.Add(Point{-4, -2}), end.Add(Point{0, 2}), end.Add(Point{4, -2}))
	if *chosen >= 0 && *chosen < len(labels) {
		f.Label(inner, labels[*chosen], Body)
	}
	if d.at != r {
		return false
	}
	d.seen, d.picked = true, -1
	f.Menu(&d.menu)
	if d.picked < 0 || d.picked >= len(labels) {
		return false
	}
	*chosen = d.picked
	return true
}
