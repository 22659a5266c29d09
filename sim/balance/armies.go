package balance

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// armiesWithin returns each player's army, unless one is over the limit.
func (p *plan) armiesWithin(limit int) (armies [sim.SeatCount]sim.Army, err error) {
	if p.AllowOver {
		limit = math.MaxInt32
	}
	if known, ok := p.armies[limit]; ok {
		return known, nil
	}
	if p.lists, err = forEachPlayer(len(p.players), "armies", p.Armies, army.Samples()); err != nil {
		return armies, err
	}
	for i, list := range p.lists {
		if first := slices.Index(p.lists, list); first < i {
			armies[i] = armies[first]
		} else if armies[i], err = p.loadArmy(list, limit, armies[:i]); err != nil {
			return armies, err
		}
		p.players[i].Army = armies[i].Name
	}
	p.armies[limit] = armies
	return armies, nil
}

// loadArmy reads a list, and notes its warnings for the report.
func (p *plan) loadArmy(name string, limit int, earlier []sim.Army) (sim.Army, error) {
	list, err := army.Load(name, limit, p.Catalogs...)
	if err != nil {
		return sim.Army{}, err
	}
	for _, warning := range list.Warnings() {
		p.note(escape.Line(name + ": " + warning))
	}
	a := list.Army()
	a.Name = distinctName(a, earlier)
	return a, nil
}

// distinctName numbers a list whose name an earlier, different list has, so that the
// two are not counted as one army.
func distinctName(a sim.Army, earlier []sim.Army) string {
	name := cmp.Or(escape.Line(a.Name), "unnamed")
	if slices.ContainsFunc(earlier, func(o sim.Army) bool { return o.Name == name && !reflect.DeepEqual(o.Models, a.Models) }) {
		return fmt.Sprintf("%.70s (%d)", name, len(earlier)+1)
	}
	return name
}

// addIgnored adds the stand-ins and the card rules that a game leaves out.
func addIgnored(ignored []balance.Ignored, s *sim.State) []balance.Ignored {
	add := func(names []string, name string) []string {
		if at, found := slices.BinarySearch(names, escape.Line(name)); !found {
			return slices.Insert(names, at, escape.Line(name))
		}
		return names
	}
	for i := range s.Models {
		m := &s.Models[i]
		name := cmp.Or(escape.Line(s.Players[m.Seat].Army), m.Seat.String()+"'s army")
		entry := balance.Ignored{Army: name, StandIns: []string{}, Rules: []string{}}
		at := slices.IndexFunc(ignored, func(e balance.Ignored) bool { return e.Army == name })
		if at >= 0 {
			entry = ignored[at]
		}
		if m.Profile.StandIn {
			entry.StandIns = add(entry.StandIns, cmp.Or(m.Profile.Name, m.Name()))
		}
		for _, a := range m.Profile.Abilities {
			if !a.Applied {
				entry.Rules = add(entry.Rules, a.Name)
			}
		}
		if at >= 0 {
			ignored[at] = entry
		} else if len(entry.StandIns)+len(entry.Rules) > 0 {
			ignored = append(ignored, entry)
		}
	}
	return ignored
}
