package play

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// selecting is the mode in which nothing has been begun.
type selecting struct{}

func (selecting) point(s *Screen, f *ui.Frame, p pointer) {
	if p.model != nil || s.onHandle(f) {
		f.Cursor(ebiten.CursorShapePointer)
	}
	switch {
	case p.secondary:
		s.menu.Open(f.Pointer.Add(ui.Point{X: 2, Y: 2}), s.contextMenu(f, p)...)
	case p.drag:
		s.beginDrag(f, p)
	case p.click:
		s.click(p)
	}
}

// beginDrag picks up whatever the press began on, or else starts a box.
func (s *Screen) beginDrag(f *ui.Frame, p pointer) {
	m := s.standing(p.from.model)
	given, onOffer := s.moveOnOffer(m)
	switch {
	case p.from.handle && s.selection() != nil:
		s.enter(newTurning(s, s.selection()))
	case onOffer:
		s.selectModel(m.ID)
		s.enter(&placingByRule{offer: given, grip: m.Base.Center.Sub(p.from.at)})
	case m != nil:
		s.selectModel(m.ID)
		move := s.pickUp(m, p.single, anyPace)
		if move == nil {
			s.leaveMode()
			return
		}
		move.grip = m.Base.Center.Sub(p.from.at)
	case !s.pickUpPiece(p.from.at):
		s.enter(boxing{from: p.from.at})
	}
	s.mode.point(s, f, p)
}

func (s *Screen) click(p pointer) {
	s.view.Ruling = narrate.Measure{}
	m, me := s.target(p.from.model), s.selection()
	switch {
	case m == nil:
		s.back()
	case p.adds && me != nil && me.ID != m.ID && m.OnTable():
		s.toggleInParty(m.ID)
	case s.unitMayAttack(me) && plan.IsFoe(s.state, me.Seat, m):
		s.engage(m)
	case m.Status == sim.Built:
		s.dialog = s.wholeCard(m.ID) // a finger has no other way to its card
	default:
		s.party = nil
		s.switchTo(m)
	}
}

// back takes one step out of whatever the player is doing.
func (s *Screen) back() {
	s.view.Ruling = narrate.Measure{}
	switch m := s.mode.(type) {
	case selecting:
		s.selectModel(sim.NoModel)
	case *confirming:
		m.decline(s)
	default:
		s.leaveMode()
	}
}

func (selecting) draw(s *Screen, f *ui.Frame) {
	s.drawSelection(f)
	s.lightOffers()
	if m := s.subject(); m != nil {
		s.drawAuras(m)
	}
	if m := s.selection(); m != nil {
		s.drawTargets(m)
		if given, onOffer := s.moveOnOffer(m); !onOffer {
			s.drawReach(s.state, m, sim.Move, true)
		} else if around := s.standing(given.Origin()); around != nil {
			s.drawRange(around, given.Reach)
		}
		s.glanceAtOdds(f, m)
	}
}

func (selecting) hint(s *Screen) string {
	state := s.state
	switch {
	case state.Phase == sim.Over:
		return narrate.Outcome(state)
	case state.Phase == sim.RollingOff:
		return "Roll off: the highest die goes first"
	case s.myQuestion() != nil && s.myQuestion().Moves():
		return s.myQuestion().Label + ": drag the ringed model, or answer on the right. Menu has standing orders."
	case state.Question != nil && s.seat() == state.ToAct():
		return "Answer the question on the right. Menu has standing orders, so that nobody need wait."
	case s.seat() == sim.NoSeat:
		return "Waiting for " + narrate.Player(state, state.ToAct()) + ". You are watching: you can measure, read any card, or chat."
	case !s.myTurn():
		return "Waiting for " + narrate.Player(state, state.ToAct()) + ". You can measure in private, read any card, or offer a deal."
	case len(s.wanted(s.known.passing)) > 0:
		return s.offerHint(s.wanted(s.known.passing)[0])
	case state.Phase == sim.Playing:
		return s.turnHint()
	case state.TerrainToPlace(state.Turn) > 0:
		return "Drag terrain from the right into your lit quarter"
	case len(reserves(state)) > 0:
		return "Drag your models from the right into your lit corner"
	}
	return "Drag anything to adjust it (a leader brings its unit), then click Done"
}

func (s *Screen) turnHint() string {
	state, m := s.state, s.selection()
	caster := state.Caster(state.Turn)
	_, justMoved := s.known.last.Verb(s.selected)
	othersWait := len(plan.Unactivated(state)) > 0
	switch {
	case !s.fullReferee():
		return "Drag any model · its card has its boxes, points and spells · right-click to roll dice"
	case m != nil && state.Opposes(state.Turn, m.Seat) && othersWait:
		return "To attack it, select one of your own models first, or drag one onto it to charge"
	case caster != nil && (m == nil || m == caster) && state.CanMove(caster, sim.Move) && state.Rules.InKillbox(caster.Base, state.Round):
		return "Drag " + s.name(caster) + " to the red line or inside it, or the killbox hurts it · U shows where it is safe"
	case s.mayAttack(m) && state.CanMove(m, sim.Move):
		return "Drag it to move, further to run, or onto an enemy to charge · click an enemy to attack"
	case s.mayAttack(m) && justMoved && m.Recruit.Unit != "":
		return "Drag any trooper to touch up its place · click an enemy to attack"
	case s.mayAttack(m) && justMoved:
		return "Click an enemy to attack, or drag it again to change its move · Tab for the next model"
	case s.mayAttack(m) && othersWait:
		return "Click an enemy to attack, or go on with another model (Tab)"
	case !othersWait:
		return "Everyone has activated: see what ending would do, and click End turn"
	case caster == nil: // so no penalty can fall
	case state.Round < state.Rules.PenaltyFromRound:
		return "Drag your models toward the middle: soon the edges hurt your caster, and you need one in " + narrate.AnyZone(state)
	case state.Absent(state.Turn):
		return "Drag a model into " + narrate.AnyZone(state) + ", or your caster takes damage when the turn ends"
	}
	return "Drag one of your models. Zones, flags and enemy casters are worth points."
}
