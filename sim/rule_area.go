package sim

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// areaFavours reports whether a mark's area has an effect of a kind on m.
func (s *State) areaFavours(k *Mark, op cardrule.Op, m *Model) bool {
	sites := s.sites(op)
	var sc scope
	for i := range sites {
		if sites[i].rule.id == k.rule && s.applies(&sites[i], bearing{Model: k.Model, Mark: k.serial, Marker: k.By}, m, &sc) {
			return true
		}
	}
	return false
}

// seesThroughArea reports whether a piece of terrain is an area that a rule lets m see through.
func (s *State) seesThroughArea(m *Model, t *Terrain) bool {
	for i := 0; i < len(s.Marks) && len(s.sites(cardrule.SeesThroughArea)) > 0; i++ {
		if k := &s.Marks[i]; k.Area != nil && *k.Area == *t && s.areaFavours(k, cardrule.SeesThroughArea, m) {
			return true
		}
	}
	return false
}

// freeStretch returns the part of a way on which m is in an area that a rule lets it cross freely.
func (s *State) freeStretch(m *Model, way geometry.Segment) (geometry.Stretch, bool) {
	for i := 0; i < len(s.Marks) && len(s.sites(cardrule.CrossesArea)) > 0; i++ {
		if k := &s.Marks[i]; k.Area != nil && s.areaFavours(k, cardrule.CrossesArea, m) {
			if inside, crosses := k.Area.Shape.Sweep(way, m.Base.Radius); crosses {
				return inside, true
			}
		}
	}
	return geometry.Stretch{}, false
}

// without returns what is left of some stretches outside another.
func without(stretches []geometry.Stretch, cut geometry.Stretch) []geometry.Stretch {
	for i := range len(stretches) {
		whole := stretches[i]
		stretches[i].To = min(whole.To, cut.From)
		stretches = append(stretches, geometry.Stretch{From: max(whole.From, cut.To), To: whole.To})
	}
	return slices.DeleteFunc(stretches, func(part geometry.Stretch) bool { return part.To <= part.From })
}

// deviationFor returns the die of the direction in which a blast deviates. It is the one rolled,
// unless a card rule lets an opponent choose: then it is the one that catches most of that
// player's enemies, and fewest of their friends.
func (s *State) deviationFor(st *step, rolled Face, landing func(Face) geometry.Circle) Face {
	sc := s.during(st)
	h, chosen := s.firstHolding(s.sites(cardrule.DeviatesBadly), sc.attacker, &sc)
	if !chosen {
		return rolled
	}
	seat := s.Model(h.bearing.Model).Seat
	worth := func(die Face) (n int) {
		template := landing(die)
		for m := range s.Standing() {
			if template.Within(m.Base, 0) {
				n += 2*oneIf(s.Opposes(seat, m.Seat)) - 1
			}
		}
		return n
	}
	best := rolled
	for die := Face(1); die <= dieFaces; die++ {
		if worth(die) > worth(best) {
			best = die
		}
	}
	return best
}
