package play

import (
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// hint says what to do next.
func (s *Screen) hint() string {
	switch state := s.state; {
	case state.Phase == sim.Over:
		return narrate.Outcome(state)
	case s.hand != nil:
		return s.hand.hint()
	case s.piece != nil:
		return "Put it down on the table · the wheel, Q and E turn it · Esc cancels"
	case s.aiming != nil:
		return s.aiming.Label + ": click one of the ringed models · Esc cancels"
	case state.Phase == sim.RollingOff:
		return "Roll off: the highest die goes first, from the south-west corner"
	case state.Question != nil && s.seat() == state.ToAct():
		return "Answer the question on the right. Menu has standing orders, so that nobody need wait."
	case !s.myTurn():
		return "Waiting for " + narrate.Player(state, state.ToAct()) + ". You can measure in private, read any card, or offer a deal."
	case state.Phase == sim.Playing:
		return s.turnHint()
	case state.TerrainToPlace(state.Turn) > 0:
		return "Drag terrain from the right into your lit quarter"
	case len(waiting(state)) > 0:
		return "Drag your models from the right into your lit corner"
	}
	return "Drag anything to adjust it (a leader brings its unit), then click Done"
}

func (h *hand) hint() string {
	verb := "Release to put it down"
	if h.loose {
		verb = "Click to put it down"
	}
	switch {
	case h.turning:
		return "Release to face that way · Esc cancels"
	case len(h.plan.Legs) > 0 && h.plan.Legs[0].Action.Verb == sim.Charge:
		return verb + " and charge · A or R to advance or run instead · Esc cancels"
	case h.request.Verb == sim.Charge:
		return "Put it on an enemy to charge · Esc cancels"
	case len(h.movers) > 1:
		return verb + " · F changes formation · Q and E turn · Esc cancels"
	case h.request.Verb == sim.Move || h.request.Verb == sim.Run:
		return verb + " · Space pins a waypoint · Q and E turn · Esc cancels"
	}
	return verb + " · Q and E turn · Esc cancels"
}

func (s *Screen) turnHint() string {
	m, state, caster := s.selection(), s.state, s.state.Caster(s.state.Turn)
	_, moved := s.known.last.Verb(s.selected)
	switch {
	case !s.full():
		return "Drag any model · click its boxes to mark damage · right-click to roll dice"
	case s.standing(s.attack.target) != nil && s.commands(m):
		return "Choose a weapon and boosts on the right, then click the target again or press Enter"
	case m != nil && m.Seat != state.Turn && len(unactivated(state)) > 0:
		return "To attack it, select one of your own models first, or drag one onto it to charge"
	case caster != nil && (m == nil || m == caster) && state.CanMove(caster, sim.Move) && state.Rules.InKillbox(caster.Base, state.Round):
		return "Drag " + s.name(caster) + " out of the hatched killbox, or it takes damage · U shows where it is safe"
	case s.commands(m) && state.CanMove(m, sim.Move):
		return "Drag it to move, further to run, or onto an enemy to charge · click an enemy to attack"
	case s.commands(m) && moved && m.Recruit.Unit != "":
		return "Drag any trooper to touch up its place · click an enemy to attack"
	case s.commands(m) && moved:
		return "Click an enemy to attack, or drag it again to change its move · Tab for the next model"
	case s.commands(m) && len(unactivated(state)) > 0:
		return "Click an enemy to attack, or go on with another model (Tab)"
	case len(unactivated(state)) == 0:
		return "Everyone has activated: see what ending would do, and click End turn"
	case caster == nil: // so no penalty can fall
	case state.Round >= state.Rules.PenaltyFromRound && !state.SeatsInZone().Has(state.Turn):
		return "Drag a model into the zone, or your caster takes damage when the turn ends"
	case state.Round < state.Rules.PenaltyFromRound:
		return "Drag your models toward the middle: soon the edges hurt your caster, and you need one in the zone"
	}
	return "Drag one of your models. The zone, others’ flags and their casters are worth points."
}
