package play

import (
	"slices"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// knowledge is what has been worked out about the present state.
type knowledge struct {
	last    plan.Batch
	outlook []plan.Remark
	chores  []plan.Chore
	powers  map[sim.ModelID][]plan.Offer
	byHand  map[sim.ModelID][]plan.Bookkeeping
	targets map[sim.ModelID][]sim.ModelID
	strikes map[strikeKey][]plan.Strike
	auras   map[sim.ModelID][]plan.Aura

	question *plan.Offer  // a card rule's, for whichever player
	passing  []plan.Offer // that lapse with the next other action
	parting  []plan.Offer // as the open activation ends
}

// NeedsFrame takes in the table's news, and reports whether there is any to show.
func (s *Screen) NeedsFrame() bool {
	for more := true; more; more = s.sendNext() {
		for _, u := range s.client.Poll() {
			s.takeUpdate(u)
		}
	}
	return len(s.updates) > 0
}

func (s *Screen) takeUpdate(u table.Update) {
	switch {
	case u.Reset:
		s.log.read(s.client.Record())
		s.board.Photos = photo.AlbumOf(s.client.Record())
	case u.Line != nil && u.Line.Note != nil && u.Line.Note.Kind == photo.Kind:
		s.board.Photos = photo.AlbumOf(s.client.Record())
	case u.Refusal != nil:
		s.sent.undos, s.sent.actions = 0, nil
	case u.Line != nil && u.Line.Step != nil:
		var uses match.Uses
		if u.Line.Step.Action.Verb == sim.PutMark {
			uses = match.UsesIn(s.client.Record())
		}
		s.log.tell(uses, u.Before, u.Line.Step)
		s.follow(u.Line.Step)
		rolled := slices.ContainsFunc(u.Line.Step.Events, func(e sim.Event) bool { return e.Rolls() })
		u.Replayed = u.Replayed || s.sent.preview != nil && !rolled
	case u.Line != nil && u.Line.Undo > 0:
		s.log.undo(s.client.Record())
	}
	s.updates = append(s.updates, u)
}

// catchUp brings the screen's own state into line with the game's.
func (s *Screen) catchUp(f *ui.Frame) {
	was, now := s.state, s.client.State()
	if was == now || s.sent.actions != nil {
		return
	}
	s.state = now
	s.known = knowledge{
		last:    plan.LastMoves(s.client.Record(), s.client.Seats()),
		powers:  map[sim.ModelID][]plan.Offer{},
		byHand:  map[sim.ModelID][]plan.Bookkeeping{},
		targets: map[sim.ModelID][]sim.ModelID{},
		strikes: map[strikeKey][]plan.Strike{},
		auras:   map[sim.ModelID][]plan.Aura{},
	}
	s.readOffers()
	if s.myTurn() && now.Phase == sim.Playing {
		s.known.outlook, s.known.chores = plan.Outlook(now), plan.Control(now)
	}
	s.party = slices.DeleteFunc(s.party, func(id sim.ModelID) bool { return s.standing(id) == nil })
	if was != nil {
		s.changeOver(f, was)
	} else {
		s.openRecap()
	}
	s.bringPhotos(f)
	if m, ok := s.mode.(staleMode); ok {
		m.gameChanged(s)
	}
	s.takeUpQuestion()
	over := now.Phase == sim.Over
	if over && !s.resultShown {
		s.dialog = s.resultDialog
	}
	s.resultShown = over
}

// changeOver clears the screen for a new turn of its own, or when an undo has taken a model away.
func (s *Screen) changeOver(f *ui.Frame, was *sim.State) {
	now, seats := s.state, s.client.Seats()
	newTurn := was.Turn != now.Turn || was.Phase != now.Phase || was.Round != now.Round
	if newTurn && (seats.Has(was.Turn) || seats.Has(now.Turn)) || len(was.Models) > len(now.Models) {
		s.leaveMode()
		s.selectModel(sim.NoModel)
	}
	if newTurn {
		s.openRecap()
	}
	if newTurn && s.myTurn() {
		s.turnBegan = f.Now
		s.viewing.reframe = true
		if now.Phase != sim.RollingOff && was.Turn != now.Turn {
			f.Toast(narrate.Glyph(now.Turn) + " Over to " + narrate.Player(now, now.Turn))
		}
	}
}
