package plan

import (
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// Faction returns the faction of a seat's first caster, unless the army's name says as much.
func Faction(s *sim.State, seat sim.Seat) string {
	for i := range s.Models {
		m := &s.Models[i]
		if m.Seat != seat || m.Profile.Type != sim.Caster {
			continue
		}
		if strings.Contains(strings.ToLower(s.Players[seat].Army), strings.ToLower(m.Profile.Faction)) {
			return ""
		}
		return m.Profile.Faction
	}
	return ""
}
