package scene

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Objectives is the layer that shows who holds what: the flags with their
// contest rings, and the state of the zone.
type Objectives struct {
	zone     geometry.Circle
	labelAt  canvas.Point // of the zone
	inZone   sim.Set[sim.Seat]
	holder   string // who is alone in the zone
	scores   bool   // the zone's one holder would score it
	standing sim.Set[sim.Seat]
	flags    [sim.SeatCount]geometry.Circle
	takers   [sim.SeatCount]sim.Seat
	contest  geometry.Length
}

// longestName is what fits across the zone. A longer one gives way to the colour.
const longestName = 10

// ObjectivesOf returns the objectives of a state.
func ObjectivesOf(s *sim.State) Objectives {
	o := Objectives{zone: s.Rules.Zone(), inZone: s.SeatsInZone(), standing: s.Flags, contest: s.Rules.FlagContestRange}
	o.labelAt = clearest(s, canvas.Circle(o.zone))
	_, o.scores = s.ZoneScorer()
	if seat, alone := o.inZone.Only(); alone {
		o.holder = strings.ToUpper(narrate.Player(s, seat))
		if utf8.RuneCountInString(o.holder) > longestName {
			o.holder = strings.ToUpper(narrate.Colour(seat))
		}
	}
	for owner := range sim.AllSeats.All() {
		o.flags[owner], o.takers[owner] = s.Rules.Flag(owner), sim.NoSeat
		if taker, taken := s.FlagScorer(owner); taken {
			o.takers[owner] = taker
		}
	}
	return o
}

// clearest returns the place in the zone where the fewest models hide its label.
func clearest(s *sim.State, zone canvas.Shape) (best canvas.Point) {
	fewest := len(s.Models) + 1
	for _, north := range [...]float64{0.76, -0.76, 0.5, -0.5, 0.25, -0.25, 0} {
		at, hiding := zone.Center.Shift(0, north*zone.Radius), 0
		for m := range s.Standing() {
			if base := canvas.Circle(m.Base); math.Abs(base.Center.X-at.X) < base.Radius+0.4*zone.Radius &&
				math.Abs(base.Center.Y-at.Y) < base.Radius+0.06*zone.Radius {
				hiding++
			}
		}
		if hiding < fewest {
			best, fewest = at, hiding
		}
	}
	return best
}

// Shapes returns the objectives, in the order of painting.
func (o Objectives) Shapes() []canvas.Shape {
	var d drawing
	d.holder(&o)
	for owner := range o.standing.All() {
		base := o.flags[owner]
		ring := canvas.Disc(canvas.At(base.Center), (base.Radius + o.contest).Inches())
		if taker := o.takers[owner]; taker != sim.NoSeat {
			ring = ring.Filled(palette.Alpha(palette.Seat(taker), 0.2))
		}
		d.add(ring.Edged(palette.Alpha(palette.Seat(owner), 0.55), 1.2).Dashed(2.5))
		d.flag(owner, canvas.At(base.Center), base.Radius.Inches())
	}
	return d
}

func (d *drawing) holder(o *Objectives) {
	if o.inZone == 0 {
		return
	}
	zone := canvas.Circle(o.zone)
	label := canvas.Label(o.labelAt, "CONTESTED", zone.Radius/9.5, palette.White)
	if seat, alone := o.inZone.Only(); alone {
		label.Text, label.Fill = narrate.Glyph(seat)+" "+o.holder, palette.Mix(palette.Seat(seat), palette.White, 0.55)
		if o.scores {
			label.Text += " HOLDS"
			d.add(zone.Filled(palette.Alpha(palette.Seat(seat), 0.2)).Edged(palette.Seat(seat), 2.5))
		}
	}
	label.Stroke = palette.Alpha(palette.Ink, 0.45)
	d.add(label.Strong())
}

func (d *drawing) flag(owner sim.Seat, at canvas.Point, r float64) {
	colour := palette.Seat(owner)
	on := func(x, y float64) canvas.Point { return at.Shift(x*r, y*r) }
	d.add(canvas.Disc(at, r).Filled(colour), canvas.Disc(at, 0.87*r).Filled(palette.Panel),
		canvas.Polygon(on(-0.36, 0.58), on(0.6, 0.26), on(-0.36, -0.06)).Filled(colour),
		canvas.Line(on(-0.36, 0.62), on(-0.36, -0.62)).Stroked(palette.White, 0.11*r),
		Glyph(owner, on(0.2, -0.4), 0.19*r))
}
