package greedy

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// tether ties a model to the one whose command or control it needs.
type tether struct {
	anchor *view.Model // nil if it needs nobody
	length float64
	cost   worth // of ending beyond that
}

// What it costs to end a move too far from an anchor.
const (
	outOfFormationCost worth = 60
	outOfControlCost   worth = 120
	outOfCommandCost   worth = 150
	lostHorrorCost     worth = 700 // its master could not pay its tithe
)

// findTether finds the model that the chooser should stay near.
func (c *moveChooser) findTether() {
	me, t := c.me, &c.tether
	switch {
	case me.Recruit.Unit != "":
		leader := c.Model(c.State.Leader(me.Model).ID)
		*t = tether{leader, view.Inches(leader.CommandRange()), outOfFormationCost}
		if leader.Act.Moved == sim.NoCause && c.movesLater(leader) {
			t.length += leader.Speed
		}
	case me.Controller != sim.NoModel && !me.Conditions.Has(sim.Autonomous) && c.Model(me.Controller).OnTable():
		master := c.Model(me.Controller)
		*t = tether{master, view.Inches(c.State.ControlRange(master.Model)), outOfControlCost}
		if me.Is(sim.Horror) {
			t.cost = lostHorrorCost
		}
	}
	if c.commanderRange > 0 && !me.Leads {
		c.tetherToCommander()
	}
	if t.anchor == me {
		t.anchor = nil
	}
}

func (c *moveChooser) tetherToCommander() {
	caster, t := c.Caster(c.Seat), &c.tether
	if caster == nil {
		return
	}
	t.cost = max(t.cost, outOfCommandCost)
	t.length = c.commanderRange
	if c.me.Recruit.Unit == "" {
		const closingUp = 3 // the caster goes last, and will come this much nearer
		t.anchor = cmp.Or(t.anchor, caster)
		t.length += closingUp
	}
}

// movesLater reports whether a trooper of the unit in hand has yet to choose its move.
func (p *Planner) movesLater(m *view.Model) bool {
	return p.task < len(p.tasks) && slices.Contains(p.tasks[p.task+1:], task{m.ID, moving})
}

func (c *moveChooser) strays(p view.Vec) bool {
	return c.tether.anchor != nil && !c.me.Near(p, c.tether.anchor, c.tether.length)
}

// flock returns the middle of those who need a commander near, and the cost of the
// ones that it would leave out of command at a place.
func (p *Planner) flock(me *view.Model, at view.Vec) (middle view.Vec, cost worth) {
	var sum view.Vec
	n := 0.0
	for _, o := range p.Friends {
		if o.Controller != me.ID && (!o.Is(sim.Solo) || !me.Is(sim.Caster)) {
			continue
		}
		sum = sum.Step(o.At, 1)
		n++
		if !me.Near(at, o, p.commanderRange-view.Margin) {
			cost += price(o) / 3
		}
	}
	if n == 0 {
		return me.At, 0
	}
	return view.Vec{}.Step(sum, 1/n), cost
}
