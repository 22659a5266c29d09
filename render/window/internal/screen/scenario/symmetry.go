package scenario

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/sim"
)

// symmetry takes the table to itself: it reflects east to west or not, and then turns
// clockwise about the centre.
type symmetry struct {
	reflects bool
	degrees  float64
}

var (
	// mirrors reflect a piece in the two centre lines, and in both.
	mirrors = []symmetry{{true, 0}, {true, 180}, {false, 180}}
	// quarterTurns carry it round the table.
	quarterTurns = []symmetry{{false, 90}, {false, 180}, {false, 270}}
)

func (y symmetry) point(rules *sim.Settings, p canvas.Point) canvas.Point {
	centre := canvas.At(rules.Center())
	offset := p.Add(centre.Times(-1))
	if y.reflects {
		offset.X = -offset.X
	}
	return centre.Add(offset.Turned(y.degrees))
}

// seat returns the seat to whose corner another's is taken.
func (y symmetry) seat(rules *sim.Settings, from sim.Seat) sim.Seat {
	if from == sim.NoSeat {
		return sim.NoSeat
	}
	return nearestSeat(rules, y.point(rules, corner(rules, from)))
}

func corner(rules *sim.Settings, seat sim.Seat) canvas.Point {
	return canvas.At(rules.FromCorner(seat, 0, 0))
}

func nearestSeat(rules *sim.Settings, p canvas.Point) sim.Seat {
	nearest := sim.SW
	for seat := range sim.AllSeats.All() {
		if corner(rules, seat).Distance(p) < corner(rules, nearest).Distance(p) {
			nearest = seat
		}
	}
	return nearest
}

func (y symmetry) item(rules *sim.Settings, it item) item {
	it.at = y.point(rules, it.at)
	if y.reflects {
		it.facing = -it.facing
	}
	// A rectangle turned half round is the same rectangle.
	it.facing = math.Mod(it.facing+y.degrees+720, 180)
	namedForOwner := it.name == it.owner.String()
	it.owner = y.seat(rules, it.owner)
	if namedForOwner {
		it.name = it.owner.String()
	} else {
		it.name = placeName(rules, it.name, it.at)
	}
	return it
}

// compass names the parts of the table, from the south-west, row by row.
var compass = []string{"sw", "south", "se", "west", "centre", "east", "nw", "north", "ne"}

// placeName names a copy for where it lies: that of "mill", or of "mill sw", may be "mill ne".
func placeName(rules *sim.Settings, name string, at canvas.Point) string {
	const longestStem = 60 // leaves room for the place and a number
	third := func(x, middle float64) int {
		switch {
		case tidy(x) < middle:
			return 0
		case tidy(x) > middle:
			return 2
		default:
			return 1
		}
	}
	centre := canvas.At(rules.Center())
	place := compass[3*third(at.Y, centre.Y)+third(at.X, centre.X)]
	stem := slices.DeleteFunc(strings.Fields(name), func(word string) bool { return slices.Contains(compass, word) })
	return strings.TrimSpace(fmt.Sprintf("%.*s %s", longestStem, strings.Join(stem, " "), place))
}

// covers reports whether two pieces are of one kind, and have the same outline.
func (it *item) covers(o *item) bool {
	const slack = 0.01
	if it.kind != o.kind || it.at.Distance(o.at) > slack || math.Abs(it.area()-o.area()) > slack {
		return false
	}
	mine, theirs := it.shape(), o.shape()
	others := canvas.Outline(&theirs).Path
	return !slices.ContainsFunc(canvas.Outline(&mine).Path, func(p canvas.Point) bool {
		return !slices.ContainsFunc(others, func(q canvas.Point) bool { return p.Distance(q) <= slack })
	})
}

// repeat adds a copy of a piece under each symmetry, where there is none yet, and returns how many.
func (p *pieces) repeat(rules *sim.Settings, original item, symmetries []symmetry) (int, error) {
	added := 0
	for _, y := range symmetries {
		image := y.item(rules, original)
		if slices.ContainsFunc(*p, func(o item) bool { return image.covers(&o) }) {
			continue
		}
		if _, err := p.add(image); err != nil {
			return added, err
		}
		added++
	}
	return added, nil
}
