package scene

import (
	"image/color"
	"math"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Token is how a model looks, wherever it stands. Its shapes lie round the origin.
type Token struct {
	seat    sim.Seat
	kind    sim.Type
	radius  float64
	facing  float64 // in whole degrees
	initial string
	leader  bool
	spent   bool // it has activated this turn

	boxes, left int
	pool        int
	resource    sim.Resource
	conditions  sim.Set[sim.Condition]
	banned      bool // from healing
	crippled    bool
	marked      bool
	hampered    bool // by a house rule
}

// TokenOf returns the look of a model. It may be a copy that stands elsewhere.
func TokenOf(s *sim.State, m *sim.Model) Token {
	p := m.Profile
	t := Token{
		seat: m.Seat, kind: p.Type, radius: m.Base.Radius.Inches(), facing: math.Round(m.Facing.Degrees()),
		spent: s.Phase == sim.Playing && m.Seat == s.Turn && (m.Act.Done || m.Act.Spent),
		boxes: p.Boxes, left: m.BoxesLeft(), pool: m.Pool, resource: m.Resource(), leader: p.Type == sim.Trooper && m.Group == m.ID,
		conditions: m.Conditions.Without(sim.FeatUsed), banned: !m.CanHeal(), crippled: m.Crippled != 0,
	}
	if p.Type != sim.Trooper && !p.Type.Leads() {
		t.initial = narrate.Initial(s, m)
	}
	for i := range s.Marks {
		t.marked = t.marked || s.Covers(&s.Marks[i], m)
	}
	for _, note := range s.HouseNotes(m) {
		t.hampered = t.hampered || note.Hampered
	}
	return t
}

// Extent returns how far from the origin the token's shapes reach, in inches.
func (t Token) Extent() float64 { return t.radius + 0.65 }

// Base returns the base itself, at its true size. Its front arc is white, with a
// point where it faces; its face tells the type.
func (t Token) Base() []canvas.Shape {
	var (
		d      drawing
		origin canvas.Point
	)
	r, rim := t.radius, 0.09+0.04*t.radius
	face, front := palette.Seat(t.seat), palette.White
	if t.spent {
		face, front = palette.Mix(face, palette.RGB(0x3b4148), 0.42), palette.RGB(0x9aa0a8)
	}
	inner := r - rim - 0.02
	d.add(canvas.Disc(origin.Shift(0.05, -0.07), r+0.03).Filled(shade), canvas.Disc(origin, r).Filled(palette.Ink),
		canvas.Sector(origin, r-0.02, t.facing-90, t.facing+90).Filled(front),
		canvas.Disc(origin, inner+0.025).Filled(palette.Ink), canvas.Disc(origin, inner).Filled(face))
	d.collar(&t, inner, face)
	point := canvas.Polygon(origin.Step(t.facing, r+0.17), origin.Step(t.facing-11/r, r-0.06), origin.Step(t.facing+11/r, r-0.06))
	d.add(point.Filled(front))
	d.emblem(&t, inner)
	if t.conditions.Has(sim.KnockedDown) {
		d.add(canvas.Disc(origin, r).Filled(palette.Alpha(palette.Ink, 0.35)))
		for _, bearing := range [...]float64{45, 135} {
			d.add(canvas.Line(origin.Step(bearing, -r), origin.Step(bearing, r)).Stroked(palette.White, 0.09))
		}
	}
	return d
}

// collar rings a battlegroup's models: a cog for a warjack, fangs for a warbeast
// and a hexagram for a horror.
func (d *drawing) collar(t *Token, r float64, face color.NRGBA) {
	var cut canvas.Shape
	switch t.kind {
	case sim.Warjack:
		cut = canvas.Star(canvas.Point{}, 8, t.facing-7.5, 0.96*r, 0.96*r, 0.96*r, 0.74*r, 0.74*r, 0.74*r)
	case sim.Warbeast:
		cut = canvas.Star(canvas.Point{}, 11, t.facing, r, 0.68*r)
	case sim.Horror:
		cut = canvas.Star(canvas.Point{}, 6, t.facing, r, 0.6*r)
	default:
		return
	}
	d.add(canvas.Disc(canvas.Point{}, r).Filled(palette.Mix(face, palette.Ink, 0.55)), cut.Filled(face))
}

// emblem is a star for a caster, the seat's sign for a trooper, and else an initial.
func (d *drawing) emblem(t *Token, r float64) {
	var origin canvas.Point
	switch t.kind {
	case sim.Caster:
		d.add(canvas.Star(origin, 5, 0, 0.92*r, 0.4*r).Filled(palette.Ink))
	case sim.Junior:
		d.add(canvas.Star(origin, 5, 0, 0.76*r, 0.35*r).Stroked(palette.Ink, 0.15*r))
	case sim.Trooper:
		if t.leader {
			d.add(canvas.Disc(origin, 0.76*r).Stroked(palette.Ink, 0.1*r))
		}
		d.add(Glyph(t.seat, origin, 0.4*r).Filled(palette.Ink))
	default:
		size := 1.4 * r
		if t.kind.Serves() {
			size = 1.05 * r
		}
		if len([]rune(t.initial)) > 1 {
			size *= 0.75
		}
		d.add(canvas.Label(origin, t.initial, size, palette.Ink).Strong())
	}
}
