package narrate

import (
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Zone names a zone in a sentence: "the zone" if it is the only one, or "the west zone".
func Zone(s *sim.State, z *sim.Zone) string {
	if z == nil || len(s.Zones()) == 1 {
		return "the zone"
	}
	return called(z.Name, "zone")
}

// AnyZone is "the zone" or "a zone", as the scenario has one or several.
func AnyZone(s *sim.State) string {
	if len(s.Zones()) == 1 {
		return "the zone"
	}
	return "a zone"
}

// Flag names a flag in a sentence: "Ann’s flag" if it is named for her seat, or "the mill flag".
func Flag(s *sim.State, f *sim.Flag) string {
	if f.Name == f.Owner.String() && s.Rules.Seats().Has(f.Owner) {
		return Player(s, f.Owner) + "’s flag"
	}
	return called(f.Name, "flag")
}

// called says the kind of a piece after its name, unless the name says it already.
func called(name, kind string) string {
	if strings.Contains(strings.ToLower(name), kind) {
		return name
	}
	return "the " + name + " " + kind
}

// nearestToZone measures to a zone from whichever is nearest of a caster, which may just
// have fallen, and its army.
func nearestToZone(s *sim.State, caster *sim.Model) (nearest Measure, found bool) {
	bases := []geometry.Circle{caster.Base}
	for m := range s.Army(caster.Seat) {
		bases = append(bases, m.Base)
	}
	var least geometry.Length
	for i := range s.Zones() {
		shape := &s.Zones()[i].Shape
		for _, base := range bases {
			edge := shape.Bounds()
			if !shape.Round() {
				edge = geometry.Circle{Center: shape.Nearest(base.Center)}
			}
			if gap := edge.Gap(base); !found || gap < least {
				nearest = between(base, edge)
				nearest.Area = shape
				least = gap
				found = true
			}
		}
	}
	return nearest, found
}
