package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// TurnPlanner plays a turn one model at a time, each doing what is worth most right now.
// It remembers only how far through the turn it is, and can start from anywhere.
type TurnPlanner struct {
	*view.Table
	Style  Style
	stance Promises
	Points view.PointBlock
	Action sim.Action // the last that it proposed

	Surveyed   bool
	fights     bool // the referee takes attacks
	controlled bool // the control phase is seen to
	hunting    bool // some caster may fall this turn
	matchPoint bool // an opponent is one point from winning
	seatWeight [sim.SeatCount]view.Worth
	quarry     sim.ModelID // the caster to walk toward
	quarryAt   view.Vec    // where that is
	claimed    sim.Set[sim.Seat]
	raids      int

	queue       []sim.ModelID // the groups in the order in which they act
	nextInQueue int           // in the queue
	tasks       []task        // of the group in hand
	task        int           // the one in hand
	postponed   bool          // a caster has let the others go first
	stamp       int           // changes with the kind of model that is choosing
	attempt     int           // changes with the model that is attacking
	rating      *sim.Profile
	target      sim.ModelID // of the last attack proposed
	refusals    int         // refusals that the model in hand has had

	threatened sim.ModelID // the caster that threats are about
	threats    []threat
	risk       risk
}

// Begin forgets the last turn.
func (k *TurnPlanner) Begin(st Style) {
	k.Style = st
	k.Surveyed = false
	k.controlled = false
	k.postponed = false
}

// Next decides on the next action of the turn.
func (k *TurnPlanner) Next(s *sim.State, stance *Promises, refused bool) {
	if k.Stale {
		k.Draw(s)
	}
	if !k.Surveyed || *stance != k.stance {
		k.stance, k.fights = *stance, s.Rules.Referee == sim.FullReferee
		k.survey()
	}
	if refused {
		k.noteRefusal()
	}
	if s.InControl && !k.controlled && k.control() {
		return
	}
	k.controlled = true
	for k.task < len(k.tasks) || k.nextGroup() {
		if k.perform(k.tasks[k.task]) {
			return
		}
		k.nextTask()
	}
	k.Surveyed, k.Action = refused, k.endTurn(refused)
}

// noteRefusal makes sure that a refused action is not proposed for ever.
func (k *TurnPlanner) noteRefusal() {
	if !k.controlled || k.task >= len(k.tasks) {
		k.controlled = true
		return
	}
	k.refusals++
	if stage := k.tasks[k.task].stage; stage == attacking && k.target != sim.NoModel && k.refusals < 4 {
		k.Model(k.target).Shunned = k.attempt
	} else if stage != moving || k.refusals > 1 {
		k.nextTask()
	}
}

// perform decides on the next action of a task, if it has one.
func (k *TurnPlanner) perform(t task) bool {
	switch me := k.Model(t.model); {
	case me.Act.Spent || me.Act.Done || !me.OnTable():
		return false
	case t.stage == moving:
		return me.Act.Moved == sim.NoCause && k.move(me)
	case t.stage == casting:
		return k.cast(me, false)
	case t.stage == attacking:
		return k.attack(me)
	default:
		return k.spendLeftovers(me)
	}
}

// decide starts the action to propose. An action is large, so it is filled in where
// it is kept, and the functions that choose one only report whether they did.
func (k *TurnPlanner) decide(verb sim.Verb, me *view.Model) *sim.Action {
	k.Action = sim.Action{}
	k.Action.Verb = verb
	k.Action.Seat = k.Seat
	k.Action.Model = me.ID
	return &k.Action
}
