package play

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// coreQuestions has the words for each choice that the core rules give a player out of turn.
var coreQuestions = [...]struct{ title, yes, no string }{
	sim.FreeStrikes:  {"Free strikes", "Strike", "Let it go"},
	sim.Reducing:     {"Reducing damage with focus", "Spend 1 focus", "Take it all"},
	sim.Transferring: {"Passing damage on", "Pass it on", "Take it all"},
}

// question puts a choice that has fallen to a player out of turn.
func (s *Screen) question(f *ui.Frame, r *ui.Rect) {
	state, q := s.state, s.state.Question
	mine, other := state.Model(q.Model), state.Model(q.Other)
	if mine.OnTable() {
		s.light(mine, ui.Warning)
	}
	f.Section(r, "A question for "+narrate.Player(state, q.Seat))
	if s.known.question != nil {
		s.ruleQuestion(f, r, *s.known.question)
		return
	}
	words := fmt.Sprintf("%s is about to take %d damage, with %d boxes and %d %v left.", s.name(mine), q.Damage, mine.BoxesLeft(), state.Keeper(mine).Pool, mine.Resource())
	if q.Choice == sim.FreeStrikes {
		words = fmt.Sprintf("%s is leaving %s’s reach. Take a free strike?", s.name(other), s.name(mine))
		s.light(other, ui.Warning)
	}
	f.Paragraph(r, words, ui.Body)
	if !s.client.Seats().Has(q.Seat) {
		return
	}
	r.CutTop(ui.Gap)
	answer := sim.Action{Verb: sim.Answer, Seat: q.Seat, Yes: true}
	for m := range state.Army(q.Seat) {
		if q.Choice == sim.Transferring && state.CanTakeFor(m, mine) && f.Button(r.Row(ui.Target(26)), fmt.Sprintf("To %s, with %d boxes", s.name(m), m.BoxesLeft())) {
			answer.Target = m.ID
			s.client.Submit(answer)
		}
	}
	for i, cell := range r.CutTop(ui.RowHeight).Columns(2, 4) {
		answer.Yes = i == 0
		if f.Button(cell, []string{coreQuestions[q.Choice].yes, coreQuestions[q.Choice].no}[i], ui.Primary.If(answer.Yes)) {
			s.client.Submit(answer)
		}
	}
}

// myQuestion returns the card rule's question that this screen is to answer, or nil.
func (s *Screen) myQuestion() *plan.Offer {
	if q := s.known.question; q != nil && s.client.Seats().Has(q.Action.Seat) {
		return q
	}
	return nil
}

// takeUpQuestion shows who a new question is about, and lights its targets. A move waits
// to be dragged, or a click that was meant for something else would make it.
func (s *Screen) takeUpQuestion() {
	q := s.myQuestion()
	if q == nil {
		return
	}
	s.leaveMode()
	if m := s.standing(q.Actor()); m != nil {
		s.selectModel(m.ID)
		s.board.Reveal(m.Base.Center)
	}
	if q.Aim != sim.AtNothing && q.Aim != sim.AtPlace {
		s.take(*q)
	}
}

// ruleQuestion is a card rule's question, with the panel of the mode in which it is being answered.
func (s *Screen) ruleQuestion(f *ui.Frame, r *ui.Rect, q plan.Offer) {
	can := " can use "
	if q.Compulsory() {
		can = " must use "
	}
	f.Paragraph(r, s.name(s.state.Model(q.Actor()))+can+q.Label+".", ui.Body.Strong())
	f.Paragraph(r, q.About, detailStyle)
	if s.myQuestion() == nil {
		return
	}
	r.CutTop(ui.Gap)
	s.answerButtons(f, r.Row(ui.RowHeight), q)
	if m, hasPanel := s.modePanel(); hasPanel {
		m.panel(s, f, r)
	} else if q.Aim != sim.AtNothing && f.Button(r.Row(ui.RowHeight), "Choose on the table", ui.Primary) {
		s.take(q)
	}
	if slices.Contains(s.state.OptionalRules(q.Action.Seat), q.Prompt.Rule) && !q.Compulsory() {
		s.stopAskingButton(f, r.Row(ui.Target(24)), q)
	}
	if s.client.Remote() {
		f.Paragraph(r, "If you take too long, the referee says yes for you.", detailStyle)
	}
}

// answerButtons say yes to a card rule's question, with the referee's choices, or no if that is allowed.
func (s *Screen) answerButtons(f *ui.Frame, r ui.Rect, q plan.Offer) {
	const noWidth = 80
	answer := func(yes bool) {
		a := q.Action
		a.Yes = yes
		s.leaveMode()
		s.submit(a)
	}
	if !q.Compulsory() {
		if f.Button(r.CutRight(noWidth), "No") {
			answer(false)
		}
		r.CutRight(4)
	}
	label := "Yes"
	if q.Aim != sim.AtNothing {
		label = "Yes, choose for me"
	}
	if usual := s.state.Model(q.Prompt.Usual.Target); usual != nil {
		f.Tip(r, "That is "+s.name(usual))
	}
	if f.Button(r, label, ui.Primary.If(q.Aim == sim.AtNothing)) {
		answer(true)
	}
}
