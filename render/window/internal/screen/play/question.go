package play

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

var questions = [...]struct{ title, yes, no string }{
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
	words := fmt.Sprintf("%s is about to take %d damage, with %d boxes and %d %v left.", s.name(mine), q.Damage, mine.BoxesLeft(), mine.Pool, mine.Resource())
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
		if f.Button(cell, []string{questions[q.Choice].yes, questions[q.Choice].no}[i], ui.Primary.If(answer.Yes)) {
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
	s.rest()
	if m := s.standing(q.Actor()); m != nil {
		s.choose(m.ID)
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
		s.rest()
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

// stopAskingButton answers a card rule's question, and makes that the standing order for its rule.
func (s *Screen) stopAskingButton(f *ui.Frame, r ui.Rect, q plan.Offer) {
	item := func(label string, order sim.Order) ui.MenuItem {
		return ui.MenuItem{Label: label, Do: func() {
			answer := q.Action
			answer.Yes = order == sim.Always
			s.rest()
			s.client.Submit(answer) // apart, since a batch stops at the next question
			s.client.Submit(sim.Action{Verb: sim.GiveOrders, Seat: answer.Seat, Rule: q.Prompt.Rule, Order: order})
		}}
	}
	if f.Button(r, "Stop asking…", ui.Quiet) {
		s.menu.OpenBelow(r, item("Always, as the referee chooses", sim.Always), item("Never use it", sim.Never))
	}
}

// orders is the dialog of standing orders, for each seat played from this screen.
func (s *Screen) orders(f *ui.Frame) bool {
	seats := s.client.Seats()
	return f.Popup("Standing orders", 540, func(body *ui.Rect) {
		f.Paragraph(body, "These choices fall to you in other players’ turns. With an order for each, nobody waits.", ui.Small)
		for seat := range seats.All() {
			body.CutTop(ui.Gap)
			f.Section(body, narrate.Player(s.state, seat))
			for choice, q := range questions {
				order := int(s.state.Players[seat].Orders[choice])
				if f.Choice(f.Labelled(body, 220, q.title), &order, orderNames[:sim.Ask+1]...) {
					s.submit(sim.Action{Verb: sim.GiveOrders, Seat: seat, Choice: sim.Choice(choice), Order: sim.Order(order)})
				}
			}
			s.ruleOrders(f, body, seat)
		}
	})
}

// ruleOrders has a row for each of a seat's card rules on which its player has a say.
func (s *Screen) ruleOrders(f *ui.Frame, body *ui.Rect, seat sim.Seat) {
	const usual = int(sim.Ask) + 1
	names := s.state.OptionalRules(seat)
	if len(names) > 0 {
		f.Paragraph(body, "Usual uses a card rule unasked if it is free and leaves nothing to choose. With Always, the referee chooses for you.", ui.Small)
		body.CutTop(4)
	}
	for _, name := range names {
		chosen := usual
		if order, given := s.state.RuleOrder(seat, name); given {
			chosen = int(order)
		}
		row := f.Labelled(body, 220, name)
		for i, cell := range row.Columns(len(orderNames), 0) {
			f.Name(cell, orderNames[i]+" for "+name)
		}
		if f.Choice(row, &chosen, orderNames...) {
			a := sim.Action{Verb: sim.GiveOrders, Seat: seat, Rule: name, Yes: chosen == usual}
			if !a.Yes {
				a.Order = sim.Order(chosen)
			}
			s.submit(a)
		}
	}
}

var orderNames = []string{sim.Always: "Always", sim.Never: "Never", sim.Ask: "Ask", sim.Ask + 1: "Usual"}
