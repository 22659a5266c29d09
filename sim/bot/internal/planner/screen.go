package planner

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/eval"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// screen weighs the changes that only send a model somewhere, of which there are too many to
// try. It plays the best plan once, puts each model where a change would leave it, and judges
// that position. This costs a fifth of a trial, and overlooks the way there and the attacks given
// up, so it only decides which changes are tried first.
func (e *Expert) screen(l *line, changes *changeList) {
	b := &e.Sandbox
	usual := e.try(&l.best.plan, 0, nil, nil)
	if usual.over || b.State().Turn == e.from.Turn {
		return
	}
	for i := range changes.changes {
		c := &changes.changes[i]
		if c.move != nil && c.weight < obvious {
			c.weight = weightOfGain(e.chanceAfter(c.move) - usual.chance)
		}
	}
}

// weightOfGain returns the weight of a change that seems to add something to the bot's chance.
func weightOfGain(gain eval.Chance) weight {
	const ofWholeWin = 6000
	return min(2*obvious, farFetched+weight(max(0, int(gain))*ofWholeWin/int(eval.Certain)))
}

// chanceAfter returns the bot's chance if the last trial had ended with an order's move made.
func (e *Expert) chanceAfter(order *intent.Order) eval.Chance {
	b := &e.Sandbox
	var back []sim.Event
	for m := range b.State().Group(b.State().Model(order.Model)) {
		if m.OnTable() && (order.Unit || m.ID == order.Model) {
			moved := sim.Event{Kind: sim.Moved, Seat: m.Seat, Model: m.ID, At: m.Base.Center, Facing: m.Facing}
			back = append(back, moved)
			moved.At = e.endOfMove(e.root.Model(m.ID), order).Point()
			b.edit(moved)
		}
	}
	chance := e.judge()
	for _, moved := range back {
		b.edit(moved)
	}
	return chance
}

// endOfMove returns where an order would take a model if nothing were in its way.
func (e *Expert) endOfMove(m *view.Model, order *intent.Order) view.Vec {
	start := e.startOf(m, order.Goal.At)
	switch order.Move {
	case intent.Advance:
		return order.Goal.ReachedFrom(start, m.Speed)
	case intent.Hurry:
		return order.Goal.ReachedFrom(start, m.Speed+m.Speed)
	default:
		return start
	}
}
