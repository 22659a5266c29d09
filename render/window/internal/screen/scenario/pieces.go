package scenario

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/sim"
)

// kind is what a piece is.
type kind uint8

const (
	circleZone kind = iota
	rectZone
	flag
)

// item is a zone or a flag in the editor's hands. Lengths are in inches.
type item struct {
	kind         kind
	name         string
	at           canvas.Point
	width, depth float64 // a circle or a flag has them equal
	facing       float64
	owner        sim.Seat
	stays        bool
	worth        piece.Worth // what it has of its own
	// What it is worth, by that or else by the settings.
	points, fromRound int
}

func (it *item) isFlag() bool { return it.kind == flag }

// shape returns the piece's outline.
func (it *item) shape() geometry.Shape {
	at := geometry.At(it.at.X, it.at.Y)
	if it.kind == rectZone {
		return geometry.Rect(at, geometry.Inches(it.width), geometry.Inches(it.depth), geometry.Degrees(it.facing))
	}
	return geometry.Disc(geometry.Circle{Center: at, Radius: geometry.Inches(it.width) / 2})
}

// pieces are a scenario's zones, and after them its flags.
type pieces []item

// piecesOf returns the pieces of a scenario, whether its own or the published ones.
func piecesOf(rules *sim.Settings) pieces {
	// The referee fills in what a list leaves to the settings. Only the list says what it left.
	listedZones, _ := piece.Parse[piece.Zone](rules.OwnZones)
	listedFlags, _ := piece.Parse[piece.Flag](rules.OwnFlags)
	var all pieces
	for i, zone := range rules.Zones() {
		width, depth := zone.Shape.Size()
		it := item{
			kind: rectZone, name: zone.Name, at: canvas.At(zone.Shape.Center()), owner: sim.NoSeat,
			width: width.Inches(), depth: depth.Inches(), facing: zone.Shape.Facing().Degrees(),
			points: zone.Points, fromRound: zone.FromRound,
		}
		if zone.Shape.Round() {
			it.kind = circleZone
		}
		if i < len(listedZones) {
			it.worth = listedZones[i].Worth
		}
		all = append(all, it)
	}
	for i, f := range rules.Flags() {
		across := 2 * f.Base.Radius.Inches()
		it := item{
			kind: flag, name: f.Name, at: canvas.At(f.Base.Center), width: across, depth: across,
			owner: f.Owner, stays: f.Stays, points: f.Points, fromRound: f.FromRound,
		}
		if i < len(listedFlags) {
			it.worth = listedFlags[i].Worth
		}
		all = append(all, it)
	}
	return all
}

// lists returns the zones and the flags as the settings hold them.
func (p pieces) lists() (zoneList, flagList string) {
	var zones []piece.Zone
	var flags []piece.Flag
	for _, it := range p {
		at := []float64{tidy(it.at.X), tidy(it.at.Y)}
		switch it.kind {
		case circleZone:
			zones = append(zones, piece.Zone{Name: it.name, Shape: piece.Circle, At: at, Size: []float64{tidy(it.width)}, Worth: it.worth})
		case rectZone:
			size := []float64{tidy(it.width), tidy(it.depth)}
			zones = append(zones, piece.Zone{Name: it.name, Shape: piece.Rect, At: at, Size: size, Facing: tidy(it.facing), Worth: it.worth})
		case flag:
			flags = append(flags, piece.Flag{Name: it.name, At: at, Owner: it.owner.String(), Stays: it.stays, Worth: it.worth})
		}
	}
	return piece.Format(zones), piece.Format(flags)
}

// tidy rounds to the referee's grid, so that a file does not show the dust of arithmetic.
func tidy(x float64) float64 { return math.Round(x*1000) / 1000 }

// store puts the pieces into rules. A list that is as it was is left alone, so that
// published pieces go on following zone_diameter and flag_inset until one is changed.
func (p pieces) store(rules *sim.Settings) {
	oldZones, oldFlags := piecesOf(rules).lists()
	zones, flags := p.lists()
	if zones != oldZones {
		rules.OwnZones = zones
	}
	if flags != oldFlags {
		rules.OwnFlags = flags
	}
}

// add puts a piece after the others of its sort, under a name that none of them has,
// and returns its index.
func (p *pieces) add(it item) (int, error) {
	alike := slices.DeleteFunc(slices.Clone(*p), func(o item) bool { return o.isFlag() != it.isFlag() })
	if len(alike) == piece.Max {
		return 0, fmt.Errorf("a scenario can have %d zones and %d flags", piece.Max, piece.Max)
	}
	wanted := it.name
	for n := 2; slices.ContainsFunc(alike, func(o item) bool { return strings.EqualFold(o.name, it.name) }); n++ {
		it.name = fmt.Sprintf("%s %d", wanted, n)
	}
	index := len(alike)
	if it.isFlag() {
		index = len(*p)
	}
	*p = slices.Insert(*p, index, it)
	return index, nil
}

// at returns the index of the piece at a point, or none. Of several it is the smallest,
// since a larger one can be picked up elsewhere.
func (p pieces) at(point canvas.Point) int {
	found := none
	for i := range p {
		shape := p[i].shape()
		if shape.ContainsPoint(geometry.At(point.X, point.Y)) && (found == none || p[i].area() <= p[found].area()) {
			found = i
		}
	}
	return found
}

func (it *item) area() float64 { return it.width * it.depth }

// none is the index of no piece.
const none = -1
