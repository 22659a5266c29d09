package army

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

// Army returns l's models, ready for [sim.Setup.Enlist]. Each has a short id and
// its share of its entry's cost. A unit's models stand together, its officer first.
func (l *List) Army() sim.Army {
	recruits := l.recruits()
	army := sim.Army{Name: l.Name}
	units := map[string]int{}
	for _, e := range l.Entries {
		if e.joinsUnit() {
			continue
		}
		group := slices.Clone(recruits[e])
		for _, other := range l.Entries {
			switch {
			case other.Under != e || !other.joinsUnit():
			case other.Members[0].Profile.Traits.Has(sim.Officer):
				// An attached officer outranks the unit's own.
				group = slices.Concat(recruits[other][:1], group, recruits[other][1:])
			default:
				group = append(group, recruits[other]...)
			}
		}
		formUnit(group, numbered(e.Name, units))
		army.Models = append(army.Models, group...)
	}
	return army
}

func (e *Entry) hasTroopers() bool { return hasType(e.Members, sim.Trooper) }

func (e *Entry) joinsUnit() bool {
	return e.Under != nil && e.Under.Under == nil && e.Type() == sim.Trooper && e.Under.hasTroopers()
}

func numbered(name string, seen map[string]int) string {
	name = clip(name, sim.MaxNameLength-5)
	seen[name]++
	if seen[name] > 1 {
		return name + " #" + strconv.Itoa(seen[name])
	}
	return name
}

// formUnit makes one unit of the troopers in group. The referee takes the first for its leader.
func formUnit(group []sim.Recruit, name string) {
	rank := func(r sim.Recruit) int {
		switch {
		case r.Profile.Type.Leads():
			return 0
		case r.Profile.Traits.Has(sim.Officer):
			return 1
		}
		return 2
	}
	slices.SortStableFunc(group, func(a, b sim.Recruit) int { return rank(a) - rank(b) })
	for i := range group {
		if group[i].Profile.Type == sim.Trooper {
			group[i].Unit = name
		}
	}
}

// recruits returns each entry's models, with their ids, costs and controllers.
func (l *List) recruits() map[*Entry][]sim.Recruit {
	ids := newIDs(l)
	all := make(map[*Entry][]sim.Recruit, len(l.Entries))
	for _, e := range l.Entries {
		models := e.Models()
		for i, m := range e.Members {
			profile := l.Equipped(m.Profile)
			for range m.Count {
				// Dividing a running total shares out the remainder too.
				left := models - len(all[e])
				cost := e.Points*left/models - e.Points*(left-1)/models
				all[e] = append(all[e], sim.Recruit{Name: ids.next(e.stem(i)), Profile: profile, Cost: cost})
			}
		}
	}
	for _, e := range l.Entries {
		controller := cmp.Or(leaderOf(all[e]), leaderOf(all[e.Under]))
		if marshal := l.marshalOf(e); marshal != nil {
			controller = all[marshal][slices.IndexFunc(all[marshal], func(r sim.Recruit) bool { return isMarshal(r.Profile) })].Name
		}
		for i, r := range all[e] {
			if r.Profile.Type.Serves() {
				all[e][i].Controller = controller
			}
		}
	}
	return all
}

// marshalOf returns the entry that has a warjack's marshal, if it has one: the entry
// above it or, if that is a unit, one of its attachments. A marshal has one warjack,
// and no colossal.
func (l *List) marshalOf(e *Entry) *Entry {
	canServe := func(o *Entry) bool {
		return o.Under == e.Under && o.Type() == sim.Warjack && o.Models() == 1 && o.Members[0].Profile.Base != card.HugeBase
	}
	if e.Under == nil || e.Under.Type().Leads() || !canServe(e) || l.Entries[slices.IndexFunc(l.Entries, canServe)] != e {
		return nil
	}
	for _, o := range l.Entries {
		if (o == e.Under || o.Under == e.Under && o.joinsUnit()) && o.HasMarshal() {
			return o
		}
	}
	return nil
}

// HasMarshal reports whether one of e's models can control a warjack without being a caster.
func (e *Entry) HasMarshal() bool {
	return slices.ContainsFunc(e.Members, func(m Member) bool { return isMarshal(m.Profile) })
}

func isMarshal(p *sim.Profile) bool { return p.Traits.Has(sim.JackMarshal) }

func leaderOf(recruits []sim.Recruit) string {
	for _, r := range recruits {
		if r.Profile.Type.Leads() {
			return r.Name
		}
	}
	return ""
}

// stem returns the id of a member's models, before they are numbered.
func (e *Entry) stem(member int) string {
	if member == 0 && e.id != "" {
		return e.id
	}
	return shortName(cmp.Or(e.Members[member].Profile.Name, e.Name))
}

// shortName picks the word that players would say: "Captain Ada Finch, the Bold" is finch.
func shortName(name string) string {
	name, _, _ = strings.Cut(name, ",")
	name, _, _ = strings.Cut(name, "(")
	short := "model"
	for i, word := range words(name) {
		if i > 0 && slices.Contains([]string{"the", "of", "and"}, word) {
			break
		}
		if _, err := strconv.Atoi(word); err != nil && (i == 0 || len(word) > 2) {
			short = word
		}
	}
	return clip(short, maxIDLength)
}

const maxIDLength = 24

// ids numbers the stems that more than one model has.
type ids struct {
	models, last map[string]int
	taken        map[string]bool
}

func newIDs(l *List) ids {
	d := ids{map[string]int{}, map[string]int{}, map[string]bool{}}
	for _, e := range l.Entries {
		for i, m := range e.Members {
			d.models[e.stem(i)] += m.Count
		}
	}
	for stem, n := range d.models {
		d.taken[stem] = n == 1
	}
	return d
}

func (d ids) next(stem string) string {
	if d.models[stem] == 1 {
		return stem
	}
	for {
		d.last[stem]++
		if id := stem + strconv.Itoa(d.last[stem]); !d.taken[id] {
			d.taken[id] = true
			return id
		}
	}
}
