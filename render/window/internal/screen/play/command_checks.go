package play

import (
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/sim"
)

// seated reports whether this screen has a seat in a game that is not over.
func (s *Screen) seated() bool { return s.seat() != sim.NoSeat && s.state.Phase != sim.Over }

// activatesSelection reports whether the selected model is this screen's, in its own refereed turn.
func (s *Screen) activatesSelection() bool {
	return s.fullReferee() && s.state.Phase == sim.Playing && s.mayMove(s.selection())
}

func (s *Screen) canSetPace(p pace) bool {
	if !s.activatesSelection() || in[*placingTerrain](s) {
		return false
	}
	from := s.draft(s.selected).From // a move just made can be made again at another pace
	return from.CanMove(from.Model(s.selected), paceVerbs[p])
}

func (s *Screen) canNudge() bool {
	return s.mayMove(s.selection()) && (in[selecting](s) || in[*attacking](s) || in[*aiming](s))
}

func (s *Screen) canTurn() bool {
	if r, ok := s.mode.(*placingByRule); ok {
		return !r.offer.Charges() // a charger faces its target
	}
	return in[*moving](s) || in[*placingTerrain](s) || s.canNudge()
}

func (s *Screen) canShapePath() bool {
	r, byRule := s.mode.(*placingByRule)
	return in[*moving](s) || byRule && r.advances()
}

// aims returns an action for each of the selected model's company that can aim.
func (s *Screen) aims() (aims []sim.Action) {
	if !s.activatesSelection() {
		return nil
	}
	for _, id := range s.company(s.selection(), false) {
		if s.state.CanMove(s.state.Model(id), sim.Aim) {
			aims = append(aims, sim.Action{Verb: sim.Aim, Seat: s.state.Turn, Model: id})
		}
	}
	return aims
}

func (s *Screen) canMark() bool {
	return s.seated() && s.state.Phase != sim.RollingOff && s.subject() != nil && s.subject().OnTable() && s.hand() == nil
}

func (s *Screen) undo() {
	s.leaveMode()
	if !s.client.Busy() {
		s.client.Undo()
	}
}

func (s *Screen) canEnd() bool {
	_, a := s.ending()
	return a != nil && !in[*confirming](s)
}

func (s *Screen) end() {
	_, a := s.ending()
	s.act(*a)
}

func (s *Screen) canCallTime() bool {
	return s.seated() && s.state.Phase == sim.Playing && s.state.Round < s.state.LastRound
}

func (s *Screen) canRetreat() bool {
	return s.myTurn() && plan.Allowed(s.state, sim.Action{Verb: sim.Retreat, Seat: s.seat()})
}

func (s *Screen) canConcede() bool {
	return s.seated() && s.state.Phase != sim.RollingOff && !s.state.Players[s.seat()].Conceded
}
