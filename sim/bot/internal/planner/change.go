package planner

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
)

// change is one way in which a child may differ from its parent.
type change struct {
	apply  func(*intent.Plan)
	weight weight
	tried  bool
	move   *intent.Order // if all that it does is to say where a model ends
}

// weight is how soon a change is likely to be tried.
type weight int

// The weights, by how often such a change turns out to help.
const (
	farFetched weight = 1
	unlikely   weight = 3
	plausible  weight = 10
	promising  weight = 30
	obvious    weight = 120
)

// changeList is the changes that make sense in a position. It hands them out in a partly random
// order, the weightier sooner, and none again until all have been tried.
type changeList struct {
	changes []change
	untried weight // the sum of their weights
	// thorough is set where the game hangs on the turn, and odd ideas are worth their trials.
	thorough bool
	// involved counts the models for which it has orders.
	involved int
	// barren counts the passes through the list since a child last did better.
	barren int
}

func (l *changeList) add(w weight, apply func(*intent.Plan)) {
	if w > farFetched || l.thorough {
		l.changes = append(l.changes, change{apply: apply, weight: w})
	}
}

func (l *changeList) order(w weight, order intent.Order) {
	l.add(w, func(plan *intent.Plan) { plan.Give(order) })
}

// move adds an order that is given for where it leaves a model.
func (l *changeList) move(w weight, order intent.Order) {
	l.changes = append(l.changes, change{apply: func(plan *intent.Plan) { plan.Give(order) }, weight: w, move: &order})
}

func (l *changeList) style(w weight, vary func(*intent.Style)) {
	l.add(w, func(plan *intent.Plan) { vary(&plan.Style) })
}

// mutate makes a change to a plan, and a second or third once single ones have stopped helping.
// It reports false if there is no use in going on.
func (l *changeList) mutate(plan *intent.Plan, choices *rng.Stream) bool {
	const mostBarren, oneInDrops = 12, 20
	if l.untried == 0 {
		l.restart()
		l.barren++
	}
	if l.untried == 0 || l.barren > mostBarren {
		return false
	}
	if len(plan.Orders) > 1 && choices.OneIn(oneInDrops) {
		dropped := rng.Pick(choices, plan.Orders).Model
		plan.Dismiss(func(id sim.ModelID) bool { return id == dropped })
		return true
	}
	l.draw(choices).apply(plan)
	for extra := 0; extra < 2 && l.barren > 1 && (extra == 0 || choices.OneIn(3)); extra++ {
		rng.Pick(choices, l.changes).apply(plan)
	}
	return true
}

// draw returns a change that has not been tried. With few trials to spend it takes about the
// weightiest. With many it gives every change some chance, since after each gain all are tried again.
func (l *changeList) draw(choices *rng.Stream) *change {
	var drawn *change
	if l.thorough {
		drawn = l.anyByWeight(choices)
	} else {
		drawn = l.weightiest(choices)
	}
	drawn.tried = true
	l.untried -= drawn.weight
	return drawn
}

func (l *changeList) anyByWeight(choices *rng.Stream) *change {
	left := weight(choices.Below(int(l.untried)))
	for i := 0; ; i++ {
		c := &l.changes[i]
		if c.tried {
			continue
		}
		left -= c.weight
		if left < 0 {
			return c
		}
	}
}

// weightiest compares the weights after multiplying each by a random number from 1 to 3.
func (l *changeList) weightiest(choices *rng.Stream) (best *change) {
	const least, spread = 100, 200
	most := 0
	for i := range l.changes {
		c := &l.changes[i]
		if c.tried {
			continue
		}
		if merit := int(c.weight) * (least + choices.Below(spread)); merit > most {
			best, most = c, merit
		}
	}
	return best
}

// improved notes that a child did better. Where changes depend on each other, as the steps
// of a kill do, all are worth trying again.
func (l *changeList) improved() {
	l.barren = 1
	if l.thorough {
		l.restart()
	}
}

func (l *changeList) restart() {
	l.untried = 0
	for i := range l.changes {
		l.changes[i].tried = false
		l.untried += l.changes[i].weight
	}
}
