package balance

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// addIgnored adds each army's stand-ins and card rules, sorted by whether the referee applies them.
func addIgnored(ignored []balance.Ignored, s *sim.State) []balance.Ignored {
	for i := range s.Models {
		m := &s.Models[i]
		name := cmp.Or(escape.Line(s.Players[m.Seat].Army), m.Seat.String()+"'s army")
		at := slices.IndexFunc(ignored, func(e balance.Ignored) bool { return e.Army == name })
		if at < 0 {
			at = len(ignored)
			ignored = append(ignored, balance.Ignored{Army: name, StandIns: []string{}, Rules: []string{}, Applied: []string{}})
		}
		entry := &ignored[at]
		if m.Profile.StandIn {
			addSorted(&entry.StandIns, cmp.Or(m.Profile.Name, m.Name()))
		}
		for _, rule := range rules.Shipped().StatusOn(m.Profile) {
			if rule.Applied {
				addSorted(&entry.Applied, rule.Name)
			} else {
				addSorted(&entry.Rules, rule.Name)
			}
		}
	}
	return ignored
}

func addSorted(names *[]string, name string) {
	name = escape.Line(name)
	if at, found := slices.BinarySearch(*names, name); !found {
		*names = slices.Insert(*names, at, name)
	}
}
