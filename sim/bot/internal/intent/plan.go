// Package intent describes a turn as data: what each model or unit tries to do, and in what
// order. Package greedy turns a [Plan] into actions, and package planner searches among plans.
package intent

import "github.com/kommandant/kommandant/sim"

// Plan is a way to play a turn.
type Plan struct {
	Style Style
}

// Promises are what a bot has agreed with the other players, and what it holds against
// them. They have the fields of bot.Stance, which says what each means.
type Promises struct {
	Spare      sim.Set[sim.Seat]
	AvoidFlags sim.Set[sim.Seat]
	AvoidZone  bool
	Grudge     [sim.SeatCount]int
	LeaveFlags sim.Set[sim.FlagID]
}

// AvoidsAnyFlag reports whether it has promised to leave some flag alone.
func (p *Promises) AvoidsAnyFlag() bool { return p.AvoidFlags != 0 || p.LeaveFlags != 0 }
