package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/sim"
)

// Title returns a scenario's name, or says what it is if it has none.
func Title(rules *sim.Settings) string {
	apartFromSides := *rules
	apartFromSides.EmptySeats = 0
	apartFromSides.Teams = false
	switch {
	case rules.Name != "":
		return rules.Name
	case apartFromSides != sim.DefaultSettings():
		return "Own settings"
	case rules.Teams:
		return "As published, in teams"
	case rules.EmptySeats > 0:
		return fmt.Sprintf("As published, for %d", rules.Seats().Len())
	default:
		return "As published"
	}
}

// Brief returns a setting's value for a reader: a list of zones or flags is cut down to their names.
func Brief(s sim.Setting) string {
	if !IsList(s) || s.Value == "" {
		return s.Value
	}
	rules := sim.DefaultSettings()
	var names []string
	if s.Name == piece.ZoneKey {
		rules.OwnZones = s.Value
		for _, zone := range rules.Zones() {
			names = append(names, zone.Name)
		}
	} else {
		rules.OwnFlags = s.Value
		for _, flag := range rules.Flags() {
			names = append(names, flag.Name)
		}
	}
	return cmp.Or(strings.Join(names, " + "), "none")
}

// Changes returns how a scenario's rules differ from the published ones, with each value [Brief].
func Changes(rules *sim.Settings) []sim.Setting {
	changes := slices.DeleteFunc(rules.Changed(), func(s sim.Setting) bool { return s.Name == nameKey })
	for i := range changes {
		changes[i].Value = Brief(changes[i])
	}
	return changes
}
