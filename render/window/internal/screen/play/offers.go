package play

import (
	"slices"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// offerKey tells one of a card rule's offers from the rest, from one state to the next.
type offerKey struct {
	model sim.ModelID
	rule  string
	line  int
}

func keyOf(o plan.Offer) offerKey { return offerKey{o.Actor(), o.Prompt.Rule, o.Prompt.Line} }

// readOffers finds what card rules ask of this screen, or offer it, in the present state.
func (s *Screen) readOffers() {
	k := &s.known
	if q, asking := plan.Question(s.state); asking {
		k.question = &q
		return
	}
	if s.myTurn() && s.state.Phase == sim.Playing {
		k.passing, k.parting = plan.Passing(s.state), plan.Parting(s.state, s.state.Model(s.state.Active))
	}
	s.passedUp = slices.DeleteFunc(s.passedUp, func(key offerKey) bool {
		return !slices.ContainsFunc(slices.Concat(k.passing, k.parting), func(o plan.Offer) bool { return keyOf(o) == key })
	})
}

func (s *Screen) isPassedUp(o plan.Offer) bool { return slices.Contains(s.passedUp, keyOf(o)) }

// wanted returns the offers that the player has not turned down.
func (s *Screen) wanted(offers []plan.Offer) []plan.Offer {
	return slices.DeleteFunc(slices.Clone(offers), s.isPassedUp)
}

// moveOnOffer returns the card rule's move that dragging m makes, if that is not its ordinary one.
func (s *Screen) moveOnOffer(m *sim.Model) (plan.Offer, bool) {
	if m == nil {
		return plan.Offer{}, false
	}
	offers := s.wanted(s.known.passing)
	if q := s.myQuestion(); q != nil {
		offers = append(offers, *q)
	}
	if _, justMoved := s.known.last.Verb(m.ID); !justMoved && !s.state.CanMove(m, sim.Move) {
		offers = append(offers, s.known.parting...)
	}
	i := slices.IndexFunc(offers, func(o plan.Offer) bool { return o.Moves() && o.Actor() == m.ID })
	if i < 0 {
		return plan.Offer{}, false
	}
	return offers[i], true
}

// offersPanel lists what would be lost by going on to something else.
func (s *Screen) offersPanel(f *ui.Frame, r *ui.Rect) {
	s.offerList(f, r, "On offer until your next action", s.wanted(s.known.passing))
	s.offerList(f, r, "As its activation ends", s.wanted(s.known.parting))
}

func (s *Screen) offerList(f *ui.Frame, r *ui.Rect, title string, offers []plan.Offer) {
	if len(offers) == 0 {
		return
	}
	row := r.CutTop(ui.Target(22))
	pass := row.CutRight(ui.Target(44))
	f.Label(row, title, ui.Small.Strong().In(ui.Warning))
	f.Tip(pass, "Do without, and be reminded no more")
	if f.Button(pass, "Pass") {
		for _, o := range offers {
			s.passedUp = append(s.passedUp, keyOf(o))
		}
	}
	r.CutTop(4)
	s.offerButtons(f, r, offers)
	r.CutTop(ui.Gap)
}

// offerButtons has a button for each of some card rules' offers. A rule that several models have is said once.
func (s *Screen) offerButtons(f *ui.Frame, r *ui.Rect, offers []plan.Offer) {
	for len(offers) > 0 {
		first := offers[0]
		isOther := func(o plan.Offer) bool { return o.Label != first.Label || o.About != first.About }
		alike := slices.DeleteFunc(slices.Clone(offers), isOther)
		offers = slices.DeleteFunc(slices.Clone(offers), func(o plan.Offer) bool { return !isOther(o) })
		buttons := ui.Flow{Area: r, Height: 26}
		if len(alike) > 1 {
			f.Paragraph(r, first.Label, ui.Body.Strong())
		}
		for _, o := range alike {
			m := s.state.Model(o.Actor())
			label := o.Label + ": " + s.name(m)
			if len(alike) > 1 {
				label = s.board.Legend(s.state).Tag(m)
			}
			cell := buttons.Next(f.Width(label, ui.Body.Strong()) + 16)
			f.Name(cell, o.Label+" for "+m.Name())
			if f.Hovered(cell) && m.OnTable() {
				s.light(m, ui.Ink)
			}
			if f.Button(cell, label, ui.Primary.If(s.isAiming(o))) {
				s.leaveMode()
				s.take(o)
			}
		}
		f.Paragraph(r, first.About, detailStyle)
		r.CutTop(4)
	}
}

// offerHead begins the panel of a mode in which a card rule is aimed.
func (s *Screen) offerHead(f *ui.Frame, r *ui.Rect, o plan.Offer) {
	if s.state.Question == nil { // which says as much
		s.panelHead(f, r, s.name(s.state.Model(o.Actor()))+": "+o.Label)
		f.Paragraph(r, o.About, detailStyle)
		r.CutTop(ui.Gap)
	}
}

// lightOffers rings the models that have something on offer.
func (s *Screen) lightOffers() {
	for _, o := range s.wanted(s.known.passing) {
		if m := s.standing(o.Actor()); m != nil {
			s.light(m, ui.Warning)
		}
	}
}

// offerHint says how to take an offer.
func (s *Screen) offerHint(o plan.Offer) string {
	name := s.name(s.state.Model(o.Actor()))
	if o.Moves() && s.standing(o.Actor()) != nil {
		return o.Label + " is on offer: drag " + name + ", or pass it up on the right"
	}
	return o.Label + " is on offer to " + name + ": take it or pass it up on the right"
}
