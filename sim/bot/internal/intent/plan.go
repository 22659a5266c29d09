// Package intent describes a turn as data: what each model or unit tries to do, and in what
// order. Package greedy turns a [Plan] into actions, and package planner searches among plans.
package intent

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// Plan is a way to play a turn. It need say very little: whatever it leaves open, each model
// decides for itself in the plan's style. So one plan fits however the dice fall.
//
// Copies of a plan share its slices, which are replaced and never changed.
type Plan struct {
	Style Style
	// Prey are the foes that matter more than all the rest: to destroy, or to drive from
	// the zones and flags that they hold.
	Prey   []sim.ModelID
	Orders []Order
	Deeds  []Deed
	// AllIn plays as if there were no next turn: every point is spent, and no danger is feared.
	AllIn bool
	// Idle has the models with no order do nothing.
	Idle bool
}

// OrderFor returns a model's own order, or else its unit's, or nil.
func (p *Plan) OrderFor(m *sim.Model) *Order {
	var ofUnit *Order
	for i := range p.Orders {
		switch o := &p.Orders[i]; {
		case o.Unit && o.Model == m.Group:
			ofUnit = o
		case !o.Unit && o.Model == m.ID:
			return o
		}
	}
	return ofUnit
}

// Give adds an order. What it leaves open stays as the model's earlier order had it.
func (p *Plan) Give(order Order) {
	p.Orders = slices.Clone(p.Orders)
	if i := slices.IndexFunc(p.Orders, order.isForSame); i >= 0 {
		order = order.over(p.Orders[i])
		p.Orders = slices.Delete(p.Orders, i, i+1)
	}
	// The newest order is the one that goes at the very start, or at the very end.
	if order.When == First {
		p.Orders = slices.Insert(p.Orders, 0, order)
	} else {
		p.Orders = append(p.Orders, order)
	}
}

// Hunt adds to the prey.
func (p *Plan) Hunt(prey ...sim.ModelID) {
	for _, id := range prey {
		if !slices.Contains(p.Prey, id) {
			p.Prey = append(slices.Clip(p.Prey), id)
		}
	}
}

// Perform adds a deed, in place of any other use of the same option.
func (p *Plan) Perform(deed Deed) {
	p.Deeds = slices.DeleteFunc(slices.Clone(p.Deeds), func(d Deed) bool { return d.Option == deed.Option })
	p.Deeds = append(p.Deeds, deed)
}

// Dismiss takes away the orders and deeds of the models that match.
func (p *Plan) Dismiss(matches func(sim.ModelID) bool) {
	p.Orders = slices.DeleteFunc(slices.Clone(p.Orders), func(o Order) bool { return matches(o.Model) })
	p.Deeds = slices.DeleteFunc(slices.Clone(p.Deeds), func(d Deed) bool { return matches(d.Option.Model) })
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

// Avoids reports whether it has promised to leave a flag alone.
func (p *Promises) Avoids(f *sim.Flag) bool {
	return p.LeaveFlags.Has(f.ID) || f.Owner != sim.NoSeat && p.AvoidFlags.Has(f.Owner)
}
