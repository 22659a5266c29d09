package bot

import (
	"github.com/kommandant/kommandant/sim"
)

// mind plays a turn one model at a time, each doing what is worth most right now.
// It remembers only how far through the turn it is, and can start from anywhere.
type mind struct {
	*field
	style  style
	stance Stance
	points pointBlock
	action sim.Action // the last that it proposed

	surveyed   bool
	fights     bool // the referee takes attacks
	controlled bool // the control phase is seen to
	hunting    bool // some caster may fall this turn
	matchPoint bool // an opponent is one point from winning
	spite      [sim.SeatCount]worth
	quarry     sim.ModelID // the caster to walk toward
	lair       vec         // where that is
	claimed    sim.Set[sim.Seat]
	raids      int

	queue     []sim.ModelID // the groups in the order in which they act
	next      int           // in the queue
	tasks     []task        // of the group in hand
	task      int           // the one in hand
	postponed bool          // a caster has let the others go first
	stamp     int           // changes with the kind of model that is choosing
	attempt   int           // changes with the model that is attacking
	rating    *sim.Profile
	target    sim.ModelID // of the last attack proposed
	setbacks  int         // refusals that the model in hand has had

	threatened sim.ModelID // the caster that threats are about
	threats    []threat
	risk       risk
}

// begin forgets the last turn.
func (k *mind) begin(st style) {
	k.style = st
	k.surveyed = false
	k.controlled = false
	k.postponed = false
}

// think decides on the next action of the turn.
func (k *mind) think(s *sim.State, stance *Stance, refused bool) {
	if k.stale {
		k.draw(s)
	}
	if !k.surveyed || *stance != k.stance {
		k.stance, k.fights = *stance, s.Rules.Referee == sim.FullReferee
		k.survey()
	}
	if refused {
		k.setBack()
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
	k.surveyed, k.action = refused, k.endTurn(refused)
}

// setBack makes sure that a refused action is not proposed for ever.
func (k *mind) setBack() {
	if !k.controlled || k.task >= len(k.tasks) {
		k.controlled = true
		return
	}
	k.setbacks++
	if stage := k.tasks[k.task].stage; stage == attacking && k.target != sim.NoModel && k.setbacks < 4 {
		k.body(k.target).shunned = k.attempt
	} else if stage != moving || k.setbacks > 1 {
		k.nextTask()
	}
}

// perform decides on the next action of a task, if it has one.
func (k *mind) perform(t task) bool {
	switch me := k.body(t.model); {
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
func (k *mind) decide(verb sim.Verb, me *body) *sim.Action {
	k.action = sim.Action{}
	k.action.Verb = verb
	k.action.Seat = k.seat
	k.action.Model = me.ID
	return &k.action
}
