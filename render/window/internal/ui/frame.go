package ui

import (
	"cmp"
	"image"
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
)

// Frame is one pass over the screen: its input, and the record of what to paint.
type Frame struct {
	*App
	Bounds  Rect
	Pointer Point
	Scale   float64 // pixels to a point
	Now     time.Time
	Compact bool // the layout is a phone's or a tablet's
	Touch   bool // the pointer is a finger

	in            input
	presses       [buttonCount]press
	buttonHeld    bool // any, even one whose press is being dropped
	droppingClick bool
	bannersEnd    float64 // how far down this frame's banners reach
	wheelRest     float64
	pasted        string
	again         bool
	cursor        ebiten.CursorShapeType

	ops    []op
	meshes []mesh
	names  []named
	clip   Rect

	layer, layers  layer   // the one being drawn; how many have been opened
	pointed, keyed layer   // the topmost under the pointer, and the lowest with the keys
	covers         []cover // of this frame, which decide those two in the next

	focus      *Field
	focusSeen  bool
	focusGiven bool     // by the screen, in this frame
	edited     *Field   // had the focus as the frame began
	fields     []*Field // in the order of Tab
	typable    []typable
	popups     map[string]*popup // by title
	tab        int
	number     numberEdit
	dropdown   dropdown
	tip        tip
	typesetter typesetter
}

// layer orders what is painted, and what gets the pointer: higher is nearer.
type layer int

// The bands of layers. Within one, what is opened later is nearer.
const (
	floatingBand layer = (iota + 1) << 16
	modalBand
	menuBand
	tipBand
)

type cover struct {
	area  Rect
	layer layer
	keys  bool
}

type named struct {
	name    string
	area    Rect
	layer   layer
	control bool
	off     bool
	target  Point // its whole size, if it is something to tap
}

func (f *Frame) begin(in input, width, height, scale float64) {
	setSizes(f.Compact)
	f.in = in
	f.Touch = in.touch
	f.Scale = scale
	f.Now = time.Now()
	f.again = false
	f.Bounds = Rect{0, 0, width / scale, height / scale}
	f.Pointer = in.pointer.Mul(1 / scale)
	f.pointed, f.keyed = f.topAt(f.Pointer), 0
	for _, c := range f.covers {
		if c.keys {
			f.keyed = max(f.keyed, c.layer)
		}
	}
	f.trackPresses()
	f.ops = f.ops[:0]
	f.meshes = nil
	f.names = f.names[:0]
	f.covers = f.covers[:0]
	f.fields = f.fields[:0]
	f.typable = f.typable[:0]
	f.edited = f.focus
	if in.leftField {
		f.focus = nil
	}
	f.clip = f.Bounds
	f.layer = 0
	f.layers = 0
	f.bannersEnd = 0
	f.cursor = ebiten.CursorShapeDefault
	f.focusSeen = false
	f.focusGiven = false
	f.pasted = ""
}

func (f *Frame) topAt(p Point) (top layer) {
	for _, c := range f.covers {
		if c.area.Contains(p) {
			top = max(top, c.layer)
		}
	}
	return top
}

func (f *Frame) end() {
	f.tip.frame(f)
	f.moveFocus()
	if !f.dropdown.seen {
		f.dropdown = dropdown{}
	}
	f.dropdown.seen = false
	f.forgetPopups()
	slices.SortStableFunc(f.ops, func(a, b op) int { return cmp.Compare(a.layer, b.layer) })
}

// forget drops what belonged to a screen that is no longer on top.
func (f *Frame) forget() { f.focus, f.dropdown, f.in = nil, dropdown{}, f.in.atRest() }

// Again has the frame laid out once more before it is shown, when a size that it
// went by has turned out to be wrong.
func (f *Frame) Again() { f.again = true }

// Clip runs draw with painting and the pointer kept to r.
func (f *Frame) Clip(r Rect, draw func()) {
	outer := f.clip
	f.clip = outer.Intersect(r)
	draw()
	f.clip = outer
}

// Visible reports whether any of r would be painted.
func (f *Frame) Visible(r Rect) bool { return !r.Intersect(f.clip).Empty() }

// Float runs draw over the screen's other content, which does not get the
// pointer within r. An empty r lets the pointer through.
func (f *Frame) Float(r Rect, draw func()) { f.above(floatingBand, cover{area: r}, draw) }

func (f *Frame) above(band layer, c cover, draw func()) {
	outer, clip := f.layer, f.clip
	f.layers++
	f.layer, f.clip = max(band, outer&^0xffff)+f.layers, f.Bounds
	c.layer = f.layer
	f.covers = append(f.covers, c)
	draw()
	f.layer, f.clip = outer, clip
}

// Cursor sets the pointer's shape for this frame.
func (f *Frame) Cursor(shape ebiten.CursorShapeType) { f.cursor = shape }

// Name puts something that has no text of its own on the screen's map, by which
// tests find it. All text is there already.
func (f *Frame) Name(r Rect, name string) { f.name(r, name, true) }

// Landmark puts a point on the screen's map, even if it is hidden or out of view.
func (f *Frame) Landmark(at Point, name string) {
	f.names = append(f.names, named{name: name, area: Around(at, 2), layer: tipBand})
}

// Unfinished says on the screen's map that a picture is still being made.
func (f *Frame) Unfinished() { f.Name(Rect{W: 1, H: 1}, screenmap.Unfinished) }

// Watched reports whether anyone reads the map, so that names are worth making.
func (f *Frame) Watched() bool { return f.watch != nil }

func (f *Frame) name(r Rect, name string, control bool) {
	if f.Watched() && f.Visible(r) && name != "" {
		f.names = append(f.names, named{name: name, area: r.Intersect(f.clip), layer: f.layer, control: control})
	}
}

// nameTarget puts a widget on the screen's map, with its size.
func (f *Frame) nameTarget(r Rect, name string, off bool) {
	if f.Watched() && f.Visible(r) {
		f.names = append(f.names, named{name: name, area: r.Intersect(f.clip), layer: f.layer, control: true, off: off, target: Point{r.W, r.H}})
	}
}

func (f *Frame) screenMap() screenmap.Map {
	m := screenmap.Map{
		Size: f.pixels(f.Bounds).Max, Pointer: image.Pt(round(f.in.pointer.X), round(f.in.pointer.Y)),
		Down: f.buttonHeld, JustClicked: f.isSecondClick(), Frame: f.Now.UnixNano(),
	}
	for _, n := range f.names {
		covered := f.topAt(n.area.Center()) > n.layer
		m.Items = append(m.Items, screenmap.Item{
			Name: n.name, Area: f.pixels(n.area), Control: n.control, Covered: covered, Off: n.off,
			Target: image.Pt(round(n.target.X), round(n.target.Y)),
		})
	}
	for i := range f.ops {
		if face := f.ops[i].face; face != nil && (m.SmallestText == 0 || face.Size/f.Scale < m.SmallestText) {
			m.SmallestText = face.Size / f.Scale
		}
	}
	return m
}

func (f *Frame) pixels(r Rect) image.Rectangle {
	if r.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(round(r.X*f.Scale), round(r.Y*f.Scale), round(r.Right()*f.Scale), round(r.Bottom()*f.Scale))
}

func round(x float64) int { return int(math.Round(x)) }
