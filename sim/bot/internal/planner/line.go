package planner

import (
	"math"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/eval"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
)

// line is a lineage of plans, of which only the best so far is kept.
type line struct {
	best candidate
	aim  *aim // what it is bred for, or nil for the bot's share of the win
}

// candidate is a plan, with what came of it on each of the search's dice.
type candidate struct {
	plan     intent.Plan
	outcomes []outcome
}

// outcome is what came of one trial.
type outcome struct {
	chance eval.Chance // of the bot's side
	over   bool
	rolled bool // dice had a part in it
	trace  uint64

	// In a line with an aim: whether it was reached, or else how nearly.
	reached  bool
	progress eval.Chance
}

// How many dice a line's plans are tried on: at first, and at most.
const (
	usualTrials   = 2
	endgameTrials = 4
	pursuitTrials = 8
	mostTrials    = 32
)

func (e *Expert) newLine(plan intent.Plan, a *aim) *line {
	l := &line{best: candidate{plan: plan}, aim: a}
	trials := usualTrials
	switch {
	case a != nil:
		trials = pursuitTrials
	case e.isEndgame():
		trials = endgameTrials
	}
	e.extend(l, e.scaleTrials(trials))
	return l
}

// scaleTrials returns an even number of trials for the effort. More effort goes half to more
// children and half to judging each better, or it would only find those that suit the dice.
func (e *Expert) scaleTrials(usual int) int {
	return 2 * max(1, int(float64(usual)*math.Sqrt(float64(e.Effort)/100)/2))
}

// extend tries a line's best plan on more dice.
func (e *Expert) extend(l *line, trials int) {
	for c := &l.best; len(c.outcomes) < trials; {
		if len(c.outcomes) > 0 && !c.outcomes[0].rolled {
			c.outcomes = append(c.outcomes, c.outcomes[0])
		} else {
			c.outcomes = append(c.outcomes, e.try(&c.plan, len(c.outcomes), l.aim, nil))
		}
	}
}

// try plays a plan on one of the search's dice. A third of all changes turn out to change nothing,
// so it does not judge again a turn that went as the parent's did. The parent can be nil.
func (e *Expert) try(plan *intent.Plan, dice int, a *aim, parent *outcome) outcome {
	for dice >= len(e.dice) {
		e.dice = append(e.dice, luckyPair(e.choices)...)
	}
	b := &e.Sandbox
	b.rewindWith(e.from, e.dice[dice])
	b.player.Work += e.workOfALook()
	if !b.PlayTurn(plan, e.promises) {
		return outcome{}
	}
	if parent != nil && parent.trace == b.trace {
		return *parent
	}
	end, seat := b.State(), e.from.Turn
	o := outcome{chance: e.judge(), over: end.Phase == sim.Over, rolled: b.rolled, trace: b.trace}
	e.sawEnd = e.sawEnd || o.over
	if a != nil {
		scored := end.Players[seat].Points - e.from.Players[seat].Points
		o.reached = o.chance == eval.Certain || scored >= a.points && o.chance > 0
		o.progress = a.progress(&e.root, b.View(), scored)
	}
	return o
}

// workOfALook returns how many actions it costs to copy the state, or to judge it.
func (e *Expert) workOfALook() int {
	const modelsPerAction = 16
	return 1 + len(e.from.Models)/modelsPerAction
}

// judge returns the bot's chance in the state of the trial.
func (e *Expert) judge() eval.Chance {
	b := &e.Sandbox
	b.player.Work += e.workOfALook()
	return e.Judge.Chances(&b.table, b.State())[e.from.Turn]
}

// fitness returns how good an outcome is for what a line is bred for.
func (l *line) fitness(o outcome) eval.Chance {
	switch {
	case l.aim == nil:
		return o.chance
	case o.reached:
		return (eval.Certain + o.chance) / 2
	case l.successes() == 0:
		// An order that only betters the position would stand in the way of those that reach the aim.
		return o.progress / 4
	default:
		return o.progress/4 + o.chance/8
	}
}

// leastGain is what a child must gain in each trial. A plan should not grow for nothing.
const leastGain = eval.Certain / 400

// challenge makes a plan a line's best, if it does better on the same dice, and reports whether it did.
// Most plans are worse, so it gives up on one as soon as that is behind. It starts with the
// dice on which the best plan fell short of winning, since there is nothing to gain on the rest.
func (e *Expert) challenge(l *line, plan intent.Plan) bool {
	parent := l.best.outcomes
	var room [2 * mostTrials]int
	order := room[:0]
	first := e.choices.Below(len(parent))
	for _, won := range [...]bool{false, true} {
		for i := range parent {
			if dice := (first + i) % len(parent); (parent[dice].chance == eval.Certain) == won {
				order = append(order, dice)
			}
		}
	}
	var outcomes []outcome
	var o outcome
	var lead eval.Chance
	for n, dice := range order {
		if n == 0 || o.rolled {
			o = e.try(&plan, dice, l.aim, &parent[dice])
		}
		lead += l.fitness(o) - l.fitness(parent[dice])
		if lead <= leastGain*eval.Chance(min(n+1, endgameTrials)) {
			return false
		}
		if outcomes == nil {
			outcomes = make([]outcome, len(parent))
		}
		outcomes[dice] = o
	}
	l.best = candidate{plan, outcomes}
	return true
}

// breed tries changes to a line's best plan, until some work is done or nothing is left to gain.
func (e *Expert) breed(l *line, changes *changeList, work int) {
	until := e.Sandbox.work() + work
	for e.Sandbox.work() < until && !e.settled(l) {
		child := l.best.plan
		if !changes.mutate(&child, e.choices) {
			return
		}
		if e.challenge(l, child) {
			changes.improved()
		}
	}
}

// settled reports whether a line's plan wins whatever the dice, as far as it can tell. A plan
// that mostly wins is first tried on more dice, to find those on which it could be bettered.
func (e *Expert) settled(l *line) bool {
	for {
		trials := len(l.best.outcomes)
		if trials >= e.scaleTrials(mostTrials) || !l.mostlyWins() {
			return l.wins() == trials
		}
		e.extend(l, 2*trials)
	}
}

// chance returns the bot's share of the win after a line's best plan.
func (l *line) chance() eval.Chance {
	sum := 0
	for _, o := range l.best.outcomes {
		sum += int(o.chance)
	}
	return eval.Chance(sum / len(l.best.outcomes))
}

func (l *line) wins() int { return l.count(func(o outcome) bool { return o.chance == eval.Certain }) }

func (l *line) mostlyWins() bool { return 4*l.wins() >= 3*len(l.best.outcomes) }

func (l *line) successes() int { return l.count(func(o outcome) bool { return o.reached }) }

// canEndBadly reports whether the best plan may end the game with less than the whole win.
func (l *line) canEndBadly() bool {
	return slices.ContainsFunc(l.best.outcomes, func(o outcome) bool { return o.over && o.chance < eval.Certain })
}

func (l *line) count(matches func(outcome) bool) (n int) {
	for _, o := range l.best.outcomes {
		n += oneIf(matches(o))
	}
	return n
}
