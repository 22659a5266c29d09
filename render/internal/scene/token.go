package scene

import (
	"image/color"
	"iter"
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/sim"
)

// Token is how a model looks, wherever it stands. Its shapes lie round the origin.
type Token struct {
	seat   sim.Seat
	role   role
	photo  *photo.Face // in place of the role's silhouette, if it has one
	tag    string
	unit   color.NRGBA // of its tag; transparent if it is in no unit
	radius float64
	facing float64 // in whole degrees
	leader bool
	spent  bool // it has activated this turn

	structure bool // it is terrain that can be attacked

	boxes, left int
	pool        int
	resource    sim.Resource
	counters    sim.Tokens
	conditions  sim.Set[sim.Condition]
	banned      bool // from healing
	crippled    bool
	marked      bool
	hampered    bool // by a house rule

	leastLetters float64 // in inches; see [Token.Legible]
}

// Token returns the look of a model. It may be a copy that stands elsewhere.
func (l *Legend) Token(s *sim.State, m *sim.Model) Token {
	e := &l.entries[m.ID-1]
	if e.structure {
		return Token{structure: true, seat: m.Seat, tag: e.tag, radius: m.Base.Radius.Inches(), boxes: m.Profile.Boxes, left: m.BoxesLeft()}
	}
	t := Token{
		seat: m.Seat, role: e.role, photo: l.album.Face(m), tag: e.tag,
		radius: m.Base.Radius.Inches(), facing: math.Round(m.Facing.Degrees()),
		leader: e.unit > 0 && s.Leader(m).ID == m.ID,
		spent:  s.Phase == sim.Playing && m.Seat == s.Turn && (m.Act.Done || m.Act.Spent),
		boxes:  m.Profile.Boxes, left: m.BoxesLeft(), pool: m.Pool, resource: m.Resource(), counters: m.Tokens,
		conditions: m.Conditions.Without(sim.FeatUsed), banned: !m.CanHeal(), crippled: m.Crippled != 0,
	}
	_, t.unit, _ = l.UnitBadge(m)
	for range MarksOn(s, m) {
		t.marked = true
	}
	for _, note := range s.HouseNotes(m) {
		t.hampered = t.hampered || note.Hampered
	}
	return t
}

// MarksOn yields the marks on a model that players see. The rest are the referee's own records.
func MarksOn(s *sim.State, m *sim.Model) iter.Seq[*sim.Mark] {
	return func(yield func(*sim.Mark) bool) {
		for i := range s.Marks {
			k := &s.Marks[i]
			if k.Origin != sim.FromCondition && k.Origin != sim.FromLimit && s.Covers(k, m) && !yield(k) {
				return
			}
		}
	}
}

// PortraitReach is how far from the origin the base of a [Legend.Portrait] reaches.
const PortraitReach = 0.95

// Portrait returns a model's token as its card shows it: fresh, facing up, and of one size.
func (l *Legend) Portrait(m *sim.Model) Token {
	e := &l.entries[m.ID-1]
	t := Token{seat: m.Seat, role: e.role, photo: l.album.Face(m), tag: e.tag, radius: PortraitReach - 0.15, structure: e.structure}
	_, t.unit, _ = l.UnitBadge(m)
	return t
}

// Turned returns t as it looks in a view that is turned clockwise. Only its facing turns.
func (t Token) Turned(degrees float64) Token {
	t.facing = math.Mod(t.facing+degrees, 360)
	return t
}

// Legible returns t with no letters smaller than a size, in inches. Smaller ones grow to
// that, or are left out if they would then hide the model.
func (t Token) Legible(size float64) Token {
	t.leastLetters = size
	return t
}

// letterSize returns the size for letters that would usually have some size, and may grow to
// some share of the base's radius. It is 0 if they are left out.
func (t *Token) letterSize(usual, share float64) float64 {
	if t.leastLetters > max(usual, share*t.radius) {
		return 0
	}
	return max(usual, t.leastLetters)
}

// Extent returns how far from the origin the token's shapes reach, in inches.
func (t Token) Extent() float64 { return t.radius + 0.65 + t.letterSize(0, badgeShare) }

var (
	gold = palette.RGB(0xffd24a)
	dull = palette.RGB(0x3b4148) // of a model that has activated
)

// Base returns the base itself, at its true size. Its front arc is white, with a point
// where it faces, and on it stand its silhouette and its tag.
func (t Token) Base() []canvas.Shape {
	var (
		d      drawing
		origin canvas.Point
	)
	if t.structure {
		d.structure(t.seat, t.radius)
		d.tag(&t)
		return d
	}
	r := t.radius
	rim := 0.06 + 0.04*r
	front := palette.White
	if t.role == caster {
		front = gold
	}
	if t.spent {
		front = palette.Mix(front, dull, 0.5)
	}
	point := canvas.Polygon(origin.Step(t.facing, r+0.17), origin.Step(t.facing-11/r, r-0.06), origin.Step(t.facing+11/r, r-0.06))
	d.add(canvas.Disc(origin.Shift(0.05, -0.08), r+0.04).Filled(shade))
	if t.role == caster {
		d.add(canvas.Star(origin, 12, t.facing, r+0.16, r-0.02).Filled(front))
	}
	d.add(canvas.Disc(origin, r).Filled(palette.Ink), canvas.Sector(origin, r-0.02, t.facing-90, t.facing+90).Filled(front), point.Filled(front))
	d.face(&t, r-rim-0.02)
	if t.conditions.Has(sim.KnockedDown) {
		d.add(canvas.Disc(origin, r).Filled(palette.Alpha(palette.Ink, 0.35)))
		for _, bearing := range [...]float64{45, 135} {
			d.add(canvas.Line(origin.Step(bearing, -r), origin.Step(bearing, r)).Stroked(palette.White, 0.09))
		}
	}
	d.tag(&t)
	return d
}

// face is the top of the base, in the seat's colour and lit from above.
func (d *drawing) face(t *Token, r float64) {
	var origin canvas.Point
	colour := palette.Seat(t.seat)
	if t.spent {
		colour = palette.Mix(colour, dull, 0.45)
	}
	d.add(canvas.Disc(origin, r+0.02).Filled(palette.Ink), canvas.Disc(origin, r).Filled(palette.Mix(colour, palette.Ink, 0.25)),
		canvas.Disc(origin.Shift(-0.04*r, 0.05*r), 0.93*r).Filled(colour))
	if t.photo == nil {
		d.silhouette(t.role, 0.98*r, colour)
		return
	}
	portrait := canvas.Disc(origin, 0.75*r) // in a band of the seat's colour that shows at any zoom
	d.add(portrait.Showing((*canvas.Photo)(t.photo)))
	if t.spent {
		d.add(portrait.Filled(palette.Alpha(dull, 0.5)))
	}
}

// How large the letters of a tag and of a badge may grow, as shares of the base's radius.
const tagShare, badgeShare = 1.0, 1.8

// tag is the label at the foot of the base, in the colour of the model's unit. With no
// room for its letters, only a unit's colour is left.
func (d *drawing) tag(t *Token) {
	const lettersToHeight = 0.98
	height := 0.26 + 0.14*min(t.radius, 1.2)
	size := t.letterSize(lettersToHeight*height, tagShare)
	height = max(height, size/lettersToHeight)
	at := canvas.Point{Y: height/2 - t.radius}
	ground, letters := palette.Ink, palette.White
	if t.unit.A > 0 {
		ground = t.unit
		letters = palette.Against(ground)
	}
	plate := func(half float64) canvas.Shape {
		return canvas.Lane(at.Shift(-half, 0), at.Shift(half, 0), height/2).Filled(ground).Stroked(palette.Ink, 0.035)
	}
	if size > 0 {
		label := canvas.Label(at, t.tag, size, letters).Strong()
		d.add(plate(max(canvas.TextWidth(label)/2-height/4, 0.3*t.radius)), label)
	} else if t.unit.A > 0 {
		d.add(plate(0.3 * t.radius))
	}
}
