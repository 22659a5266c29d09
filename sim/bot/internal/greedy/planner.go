// Package greedy plays a turn one model at a time, each doing what is worth most right now.
//
// A turn is a queue of groups, and a group's activation a list of tasks: every model moves,
// then casts, then attacks. For its move a model weighs a few options, such as staying,
// charging one of its best targets or going to a flag, all in one currency: see [worth].
// Card rules are weighed in that currency too, by their kinds of effect: see package gauge.
// It looks no further ahead than that, but for its caster's safety.
//
// An [intent.Plan] can take any of these choices out of a model's hands, and leave it the rest.
package greedy

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/gauge"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Planner decides a turn's actions. It remembers only how far through the turn it is, and
// can start from anywhere.
type Planner struct {
	*view.Table
	plan     intent.Plan
	promises intent.Promises
	// Work counts its dearer searches, each as so many refereed actions. Only its owner resets it.
	Work int

	action      sim.Action // the last that it proposed
	paths       view.PointBlock
	options     []sim.ActionOption // memory for the referee's lists
	repertoires []repertoire       // by model
	waypoints   []geometry.Point
	copy        *sim.Game // on which to try an action

	surveyed   bool // it has sized up the turn
	controlled bool // the control phase is seen to
	fights     bool // the referee takes attacks
	survey
	queue
	deedsDone []bool        // by the plan's deeds
	scores    []targetScore // by model
	threats   threatList

	// For card rules.
	book   gauge.Book
	used   []usedPower
	aimed  []aimedPower
	offers []sim.ActionOption
}

// Begin forgets the last turn, and sets the plan for what is left of this one.
func (p *Planner) Begin(plan *intent.Plan) {
	p.plan = *plan
	p.used = p.used[:0]
	p.surveyed = false
	p.controlled = false
	p.postponed = false
	p.deedsDone = append(p.deedsDone[:0], make([]bool, len(plan.Deeds))...)
	if plan.AllIn {
		p.plan.Style.Caution = 0
	}
}

// Plan returns the plan that it is following.
func (p *Planner) Plan() *intent.Plan { return &p.plan }

// Next returns the next action of the turn, in memory that the next call reuses.
// Refused says that the referee would not take the last one.
func (p *Planner) Next(s *sim.State, promises *intent.Promises, refused bool) *sim.Action {
	p.Show(s)
	if !p.surveyed || *promises != p.promises || len(p.scores) != 1+len(s.Models) {
		p.promises = *promises
		p.surveyTurn()
	}
	if refused {
		p.noteRefusal()
	}
	if p.Ruled && !refused && p.takeOffer() {
		return &p.action
	}
	if s.InControl && !p.controlled && p.control() {
		return &p.action
	}
	p.controlled = true
	if p.started == 0 {
		p.resequence()
	}
	for p.task < len(p.tasks) || p.nextGroup() {
		if p.perform(p.tasks[p.task]) {
			return &p.action
		}
		p.nextTask()
	}
	p.surveyed = refused
	p.endTurn(refused)
	return &p.action
}

// mostRefusedTargets is how many targets a model tries before it gives up attacking.
const mostRefusedTargets = 4

// noteRefusal makes sure that a refused action is not proposed for ever. An attacker tries
// another target, a mover tries once more with half its move, and the rest give up.
func (p *Planner) noteRefusal() {
	if !p.controlled || p.task >= len(p.tasks) {
		p.controlled = true
		return
	}
	p.refusals++
	switch stage := p.tasks[p.task].stage; {
	case stage == attacking && p.action.Target != sim.NoModel && p.refusals < mostRefusedTargets:
		p.scores[p.action.Target].refusedIn = p.taskSerial
	case stage != moving || p.refusals > 1:
		p.nextTask()
	}
}

// perform decides on the next action of a task, if it has one.
func (p *Planner) perform(t task) bool {
	me := p.Model(t.model)
	if me.Act.Spent || me.Act.Done || !me.OnTable() {
		return false
	}
	switch t.stage {
	case opening:
		return p.doDeed(me, false) || !p.waits(me) && p.usePower(me, opening)
	case moving:
		return me.Act.Moved == sim.NoCause && !p.waits(me) && p.move(me)
	case casting:
		return p.doDeed(me, true) || !p.waits(me) && (p.usePower(me, casting) || me.Casts && p.cast(me, false))
	case attacking:
		return !p.waits(me) && p.orderOf(me).Fighting != intent.HoldFire && p.attack(me)
	case controlling:
	case finishing:
		return !p.waits(me) && (p.usePower(me, finishing) || me.Casts && p.spendLeftovers(me)) ||
			p.Ruled && p.closeActivation(me) || p.takePenalty(me)
	}
	return false
}

// decide starts the action to propose. An action is large, so it is filled in where
// it is kept, and the functions that choose one only report whether they did.
func (p *Planner) decide(verb sim.Verb, me *view.Model) *sim.Action {
	p.action = sim.Action{}
	p.action.Verb = verb
	p.action.Seat = p.Seat
	p.action.Model = me.ID
	return &p.action
}

// decideOn starts the action of one of the referee's options.
func (p *Planner) decideOn(option *sim.ActionOption) *sim.Action {
	p.action = option.Action()
	return &p.action
}

// accepted reports whether the referee would take the action decided on. It plays the action
// on a copy, so it is for the rare ones whose conditions no quicker query covers.
func (p *Planner) accepted() bool {
	if p.copy == nil {
		p.copy = sim.NewGame(p.State, &sim.Cup{})
	}
	p.Work++
	p.copy.Rewind(p.State)
	_, err := p.copy.Do(p.action)
	return err == nil
}
