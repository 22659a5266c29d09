package play

import (
	"cmp"
	"errors"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// A carrier is a mode in which something follows the pointer until it is put down.
// For a finger, that is a draft.
type carrier interface {
	mode
	// startingPoint returns where the cursor begins, if no drag has put it anywhere.
	startingPoint(s *Screen) geometry.Point
	// restingPoint returns the cursor that stands for the draft as it is shown.
	restingPoint(s *Screen) geometry.Point
	// tapped returns where a tap sends the cursor.
	tapped(s *Screen, p pointer) geometry.Point
	// objection returns why the draft cannot be confirmed, if it cannot.
	objection(s *Screen) error
}

var errNowhere = errors.New("drag it to where it should go")

// suggestion returns where a bot would put the first thing that passes a test, which is a
// legal place, or else the middle of the view.
func (s *Screen) suggestion(place func(a *sim.Action) (geometry.Point, bool)) geometry.Point {
	if s.myTurn() {
		for _, a := range bot.Arrange(s.state, 0) {
			if at, ok := place(&a); ok {
				return at
			}
		}
	}
	return s.board.ToTable(s.board.Area.Center())
}

func (m *moving) startingPoint(s *Screen) geometry.Point {
	if held := s.standing(m.movers[0]); held != nil {
		return held.Base.Center
	}
	return s.suggestion(func(a *sim.Action) (geometry.Point, bool) {
		if a.Model != m.movers[0] || len(a.Path) == 0 {
			return geometry.Point{}, false
		}
		return a.Path[len(a.Path)-1], true
	})
}

// restingPoint is not the cursor itself, as the model may have stopped short of that.
func (m *moving) restingPoint(s *Screen) geometry.Point {
	if ghost := m.ghost(); ghost != nil {
		return ghost.Base.Center.Sub(m.grip)
	}
	return s.cursor.at
}

func (m *moving) tapped(s *Screen, p pointer) geometry.Point {
	if foe := s.target(p.from.model); foe != nil && m.pace == charging && plan.IsFoe(s.state, s.seat(), foe) {
		return foe.Base.Center
	}
	return p.at
}

func (m *moving) objection(*Screen) error {
	if len(m.plan.Actions) > 0 {
		return nil
	}
	return cmp.Or(m.plan.Why, errNowhere)
}

func (*placingTerrain) startingPoint(s *Screen) geometry.Point {
	return s.suggestion(func(a *sim.Action) (geometry.Point, bool) {
		if a.Terrain == nil {
			return geometry.Point{}, false
		}
		return a.Terrain.Shape.Center(), true
	})
}

func (*placingTerrain) restingPoint(s *Screen) geometry.Point { return s.cursor.at }

func (t *placingTerrain) tapped(_ *Screen, p pointer) geometry.Point { return p.at.Sub(t.grip) }

func (t *placingTerrain) objection(s *Screen) error {
	_, err := t.actions(s.state, s.seat())
	return err
}

func (a *aimingAtPlace) startingPoint(s *Screen) geometry.Point {
	return s.state.Model(a.offer.Action.Model).Base.Center
}

func (*aimingAtPlace) restingPoint(s *Screen) geometry.Point { return s.cursor.at }

func (*aimingAtPlace) tapped(_ *Screen, p pointer) geometry.Point { return p.at }

func (a *aimingAtPlace) objection(s *Screen) error {
	_, err := plan.AimAt(s.state, a.offer, s.cursor.at)
	return err
}

func (r *placingByRule) startingPoint(s *Screen) geometry.Point {
	if r.offer.Charges() {
		return s.state.Model(r.offer.Action.Target).Base.Center
	}
	if usual := r.offer.Prompt.Usual.Path; len(usual) > 0 {
		return usual[len(usual)-1]
	}
	return s.state.Model(r.offer.Actor()).Base.Center
}

// restingPoint is not the cursor itself, as the rule may not reach that far.
func (r *placingByRule) restingPoint(s *Screen) geometry.Point {
	if r.worked == nil {
		return s.cursor.at
	}
	return r.worked.End.Sub(r.grip)
}

func (*placingByRule) tapped(_ *Screen, p pointer) geometry.Point { return p.at }

func (r *placingByRule) objection(*Screen) error {
	if r.worked == nil {
		return errNowhere
	}
	return r.worked.Err
}
