package scene

import (
	"image/color"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/sim"
)

// Objectives is the layer that shows who holds what: the flags with their
// contest rings, and the state of each zone.
type Objectives struct {
	zones   [piece.Max]zoneState
	flags   [piece.Max]flagState
	contest geometry.Length
}

// zoneState is a zone with a model in it. The zero value draws nothing.
type zoneState struct {
	shape   geometry.Shape
	label   string
	labelAt canvas.Point
	holder  sim.Seat // NoSeat if it is contested
	scores  bool     // the holder would score it if the turn ended now
}

// flagState is a flag that stands. The zero value draws nothing.
type flagState struct {
	flag  sim.Flag
	taker sim.Seat // who would score it if the turn ended now, or NoSeat
}

// ObjectivesOf returns the objectives of a state.
func ObjectivesOf(s *sim.State) Objectives {
	o := Objectives{contest: s.Rules.FlagContestRange}
	for i := range s.Zones() {
		o.zones[i] = zoneStateOf(s, &s.Zones()[i])
	}
	for flag := range s.StandingFlags() {
		o.flags[flag.ID] = flagState{*flag, sim.NoSeat}
		if taker, taken := s.ScorerOfFlag(flag); taken {
			o.flags[flag.ID].taker = taker
		}
	}
	return o
}

func zoneStateOf(s *sim.State, zone *sim.Zone) zoneState {
	present := s.SeatsIn(zone)
	if present == 0 {
		return zoneState{}
	}
	z := zoneState{shape: zone.Shape, label: "CONTESTED", labelAt: clearest(s, &zone.Shape), holder: sim.NoSeat}
	if seat, alone := s.Rules.Sides(present).Only(); alone {
		z.holder = seat
		z.label = narrate.Glyph(seat) + " " + holderName(s, seat)
		_, z.scores = s.ScorerOfZone(zone)
	}
	if z.scores {
		z.label += " HOLDS"
	}
	return z
}

// holderName is a player's name if that fits across a zone, and else their colour.
func holderName(s *sim.State, seat sim.Seat) string {
	const longest = 10
	name := narrate.Player(s, seat)
	if utf8.RuneCountInString(name) > longest {
		name = narrate.Colour(seat)
	}
	return strings.ToUpper(name)
}

// innerRadius is that of the largest circle in a zone.
func innerRadius(zone *geometry.Shape) float64 {
	width, depth := zone.Size()
	return (min(width, depth) / 2).Inches()
}

// clearest returns the place in a zone where the fewest models hide its label.
func clearest(s *sim.State, zone *geometry.Shape) (best canvas.Point) {
	radius, fewest := innerRadius(zone), len(s.Models)+1
	for _, north := range [...]float64{0.76, -0.76, 0.5, -0.5, 0.25, -0.25, 0} {
		at, hiding := canvas.At(zone.Center()).Shift(0, north*radius), 0
		for m := range s.Standing() {
			if base := canvas.Circle(m.Base); math.Abs(base.Center.X-at.X) < base.Radius+0.4*radius &&
				math.Abs(base.Center.Y-at.Y) < base.Radius+0.06*radius {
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
	for i := range o.zones {
		if o.zones[i].label != "" {
			d.holder(&o.zones[i])
		}
	}
	for _, f := range o.flags {
		if f.flag.Base.Radius > 0 {
			d.flag(f, o.contest)
		}
	}
	return d
}

func (d *drawing) holder(z *zoneState) {
	// The label grows with the zone, between sizes that can be read and do not shout.
	const smallest, largest = 0.45, 1
	size := min(max(innerRadius(&z.shape)/9.5, smallest), largest)
	label := canvas.Label(z.labelAt, z.label, size, palette.White)
	if z.holder != sim.NoSeat {
		label.Fill = palette.Mix(palette.Seat(z.holder), palette.White, 0.55)
	}
	if z.scores {
		colour := palette.Seat(z.holder)
		d.add(canvas.Outline(&z.shape).Filled(palette.Alpha(colour, 0.2)).Edged(colour, 2.5))
	}
	label.Stroke = palette.Alpha(palette.Ink, 0.45)
	d.add(label.Strong())
}

// flag draws a flag in its contest ring. One that stays has a second rim.
func (d *drawing) flag(f flagState, contest geometry.Length) {
	colour := palette.White
	if f.flag.Owner != sim.NoSeat {
		colour = palette.Seat(f.flag.Owner)
	}
	at, r := canvas.At(f.flag.Base.Center), f.flag.Base.Radius.Inches()
	ring := canvas.Disc(at, (f.flag.Base.Radius + contest).Inches())
	if f.taker != sim.NoSeat {
		ring = ring.Filled(palette.Alpha(palette.Seat(f.taker), 0.2))
	}
	on := func(x, y float64) canvas.Point { return at.Shift(x*r, y*r) }
	d.add(ring.Edged(palette.Alpha(colour, 0.55), 1.2).Dashed(2.5),
		canvas.Disc(at, r).Filled(colour), canvas.Disc(at, 0.87*r).Filled(palette.Panel),
		canvas.Polygon(on(-0.36, 0.58), on(0.6, 0.26), on(-0.36, -0.06)).Filled(colour),
		canvas.Line(on(-0.36, 0.62), on(-0.36, -0.62)).Stroked(palette.White, 0.11*r))
	if f.flag.Owner != sim.NoSeat {
		d.add(Glyph(f.flag.Owner, on(0.2, -0.4), 0.19*r))
	}
	if f.flag.Stays {
		d.add(canvas.Disc(at, 1.2*r).Stroked(colour, 0.08*r))
	}
	d.add(FlagCaption(&f.flag, captionInk)...)
}

var captionInk = palette.Alpha(palette.White, 0.8)

// ZoneCaption names a zone above it, with what it gives if that is not one point.
// The published zone needs no caption.
func ZoneCaption(rules *sim.Settings, zone *sim.Zone, ink color.NRGBA) []canvas.Shape {
	name := zone.Name
	if rules.OwnZones == "" {
		name = ""
	}
	outline := canvas.Outline(&zone.Shape)
	_, high := outline.Bounds()
	at := canvas.Point{X: zone.Shape.Center().X.Inches(), Y: min(high.Y+captionSize, rules.TableSize.Inches()-captionSize)}
	return caption(at, name, zone.Points, ink)
}

// FlagCaption is [ZoneCaption] for a flag. One that is named for its owner shows that by its sign.
func FlagCaption(flag *sim.Flag, ink color.NRGBA) []canvas.Shape {
	name := flag.Name
	if name == flag.Owner.String() {
		name = ""
	}
	at := canvas.At(flag.Base.Center).Shift(0, flag.Base.Radius.Inches()+captionSize)
	return caption(at, name, flag.Points, ink)
}

// captionSize is that of a caption's letters, in inches.
const captionSize = 0.95

func caption(at canvas.Point, name string, points int, ink color.NRGBA) []canvas.Shape {
	const longest = 20
	var parts []string
	if runes := []rune(name); len(runes) > longest {
		parts = append(parts, string(runes[:longest-1])+"…")
	} else if name != "" {
		parts = append(parts, name)
	}
	if points != 1 {
		parts = append(parts, narrate.Count(points, "point"))
	}
	if parts == nil {
		return nil
	}
	return []canvas.Shape{canvas.Label(at, strings.Join(parts, " · "), captionSize, ink)}
}
