package plan

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Aura is the reach round one model of some card rules.
type Aura struct {
	Rules []string
	From  sim.ModelID
	Reach geometry.Length
}

// Auras returns m's own auras, and those of other models that it is in. Rules that reach as far share one.
func Auras(s *sim.State, m *sim.Model) (auras []Aura) {
	add := func(a sim.Aura) {
		i := slices.IndexFunc(auras, func(o Aura) bool { return o.From == a.From && o.Reach == a.Reach })
		if i < 0 {
			auras = append(auras, Aura{[]string{a.Rule}, a.From, a.Reach})
		} else if !slices.Contains(auras[i].Rules, a.Rule) {
			auras[i].Rules = append(auras[i].Rules, a.Rule)
		}
	}
	for _, a := range s.Auras(m) {
		add(a)
	}
	for _, held := range s.RulesOn(m) {
		from := s.Model(held.From)
		if from == nil || from.ID == m.ID || !from.OnTable() {
			continue
		}
		for _, a := range s.Auras(from) {
			if a.Rule == held.Name {
				add(a)
			}
		}
	}
	return auras
}
