package bot

import "github.com/kommandant/kommandant/sim"

// Stance is what a bot has promised the other players, and what it holds against
// them. The zero Stance promises nothing. The random bot ignores it.
type Stance struct {
	// Spare holds the seats whose models it does not attack.
	Spare sim.Set[sim.Seat]
	// AvoidFlags holds the owners of the flags that it does not touch.
	AvoidFlags sim.Set[sim.Seat]
	// AvoidZone keeps its models out of the zone.
	AvoidZone bool
	// Grudge is how much more it likes to hurt each seat, in percent.
	Grudge [sim.SeatCount]int
	// LeaveFlags holds more flags that it does not touch, whoever owns them.
	LeaveFlags sim.Set[sim.FlagID]
}
