package sim

// This file reads and checks the zones and flags that a scenario lists for itself.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// minZoneSide is the least width or depth of a zone.
const minZoneSide = geometry.Inch

func (r *Settings) ownZones() ([]Zone, error) {
	list, err := piece.Parse[piece.Zone](r.OwnZones)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", piece.ZoneKey, err)
	}
	zones := make([]Zone, len(list))
	for i, listed := range list {
		name := cmp.Or(strings.TrimSpace(listed.Name), fmt.Sprint("zone ", i+1))
		shape, err := zoneShape(&listed)
		zone := r.usualZone(name, shape)
		err = cmp.Or(err, checkName("its name", name), readWorth(listed.Worth, &zone.Points, &zone.FromRound))
		if err != nil {
			return nil, fmt.Errorf("zone %.40q: %w", name, err)
		}
		zones[i] = zone
	}
	return zones, nil
}

// zoneShape reads a zone's outline. With no shape named, its size decides.
func zoneShape(z *piece.Zone) (geometry.Shape, error) {
	at, atErr := readPoint(z.At)
	facing, facingErr := geometry.CheckedDegrees(z.Facing)
	if err := cmp.Or(atErr, facingErr); err != nil {
		return geometry.Shape{}, err
	}
	var sides []geometry.Length
	for _, size := range z.Size {
		side, err := geometry.CheckedInches(size)
		if err == nil {
			err = checkLength("size", side, minZoneSide, geometry.MaxExtent)
		}
		if err != nil {
			return geometry.Shape{}, err
		}
		sides = append(sides, side)
	}
	switch shape := enum.Key(z.Shape); {
	case len(sides) == 1 && (shape == piece.Circle || shape == ""):
		return geometry.Disc(geometry.Circle{Center: at, Radius: sides[0] / 2}), nil
	case len(sides) == 2 && (shape == piece.Rect || shape == ""):
		return geometry.Rect(at, sides[0], sides[1], facing), nil
	default:
		return geometry.Shape{}, errors.New(`use shape = "circle" with size = [diameter], or "rect" with [width, depth]`)
	}
}

func (r *Settings) ownFlags() ([]Flag, error) {
	list, err := piece.Parse[piece.Flag](r.OwnFlags)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", piece.FlagKey, err)
	}
	flags := make([]Flag, len(list))
	for i, listed := range list {
		at, atErr := readPoint(listed.At)
		owner, ownerErr := readOwner(listed.Owner)
		flag := r.usualFlag(FlagID(i), owner, at)
		flag.Name = cmp.Or(strings.TrimSpace(listed.Name), flag.Name, fmt.Sprint("flag ", i+1))
		flag.Stays = listed.Stays
		err := cmp.Or(atErr, ownerErr, checkName("its name", flag.Name), readWorth(listed.Worth, &flag.Points, &flag.FromRound))
		if err != nil {
			return nil, fmt.Errorf("flag %.40q: %w", flag.Name, err)
		}
		flags[i] = flag
	}
	return flags, nil
}

func readOwner(name string) (Seat, error) {
	if name == "" || enum.Key(name) == "nobody" {
		return NoSeat, nil
	}
	owner, err := enum.Parse[Seat]("owner", name)
	if err != nil {
		return NoSeat, err
	}
	return owner, nil
}

func readPoint(xy []float64) (geometry.Point, error) {
	if len(xy) != 2 {
		return geometry.Point{}, fmt.Errorf("at takes two numbers, such as [24, 18.5], and has %d", len(xy))
	}
	x, xErr := geometry.CheckedInches(xy[0])
	y, yErr := geometry.CheckedInches(xy[1])
	return geometry.Point{X: x, Y: y}, cmp.Or(xErr, yErr)
}

// readWorth replaces what the settings give a piece by what it has of its own.
func readWorth(own piece.Worth, points, fromRound *int) error {
	*points = *cmp.Or(own.Points, points)
	*fromRound = *cmp.Or(own.FromRound, fromRound)
	return cmp.Or(checkRange("points", *points, 0, MaxStat), checkRange("from_round", *fromRound, 1, MaxStat))
}

func (r *Settings) checkZones() error {
	if r.OwnZones == "" {
		if r.ZoneDiameter > r.TableSize {
			return fmt.Errorf("zone_diameter is %v, more than the table_size of %v", r.ZoneDiameter, r.TableSize)
		}
		return nil
	}
	zones, err := r.ownZones()
	for i, zone := range zones {
		if !r.Table().ContainsShape(&zone.Shape) {
			return fmt.Errorf("zone %q at %v is off the table, whose table_size is %v", zone.Name, zone.Shape.Center(), r.TableSize)
		}
		if slices.ContainsFunc(zones[:i], func(earlier Zone) bool { return strings.EqualFold(earlier.Name, zone.Name) }) {
			return fmt.Errorf("two zones are named %q", zone.Name)
		}
	}
	return err
}

func (r *Settings) checkFlags() error {
	if r.OwnFlags == "" {
		if widest := r.TableSize/2 - flagRadius; r.FlagInset > widest {
			return fmt.Errorf("flag_inset is %v: with table_size %v the flags overlap or leave their quadrants beyond %v",
				r.FlagInset, r.TableSize, widest-geometry.Grid)
		}
		return nil
	}
	flags, err := r.ownFlags()
	for i, flag := range flags {
		if !r.Table().Contains(flag.Base) {
			return fmt.Errorf("flag %q at %v is off the table, whose table_size is %v", flag.Name, flag.Base.Center, r.TableSize)
		}
		for _, earlier := range flags[:i] {
			switch {
			case strings.EqualFold(earlier.Name, flag.Name):
				return fmt.Errorf("two flags are named %q", flag.Name)
			case earlier.Base.Overlaps(flag.Base):
				return fmt.Errorf("flag %q overlaps flag %q: their bases are 40 mm across", flag.Name, earlier.Name)
			}
		}
	}
	return err
}

// flagsNamed returns the flags of some names.
func (s *State) flagsNamed(names []string) (Set[FlagID], error) {
	var named Set[FlagID]
	for _, name := range names {
		flag, err := s.FlagNamed(name)
		if err != nil {
			return 0, err
		}
		named = named.With(flag.ID)
	}
	return named, nil
}

// FlagNamed returns the flag of a name, in any case. One that is named for a seat
// answers to whatever the seat does.
func (s *State) FlagNamed(name string) (*Flag, error) {
	var known []string
	for _, flag := range s.AllFlags() {
		known = append(known, flag.Name)
	}
	if len(known) == 0 {
		return nil, fmt.Errorf("unknown flag %.40q: the scenario has none", name)
	}
	i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, strings.TrimSpace(name)) })
	if seat, isSeat := enum.Find[Seat](name); isSeat && i < 0 {
		i = slices.Index(known, seat.String())
	}
	if i < 0 {
		return nil, fmt.Errorf("unknown flag %.40q: use %s", name, strings.Join(known, ", "))
	}
	return &s.AllFlags()[i], nil
}
