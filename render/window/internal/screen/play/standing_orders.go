package play

import (
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// stopAskingButton answers a card rule's question, and makes that the standing order for its rule.
func (s *Screen) stopAskingButton(f *ui.Frame, r ui.Rect, q plan.Offer) {
	item := func(label string, order sim.Order) ui.MenuItem {
		return ui.MenuItem{Label: label, Do: func() {
			answer := q.Action
			answer.Yes = order == sim.Always
			s.leaveMode()
			s.client.Submit(answer) // apart, since a batch stops at the next question
			s.client.Submit(sim.Action{Verb: sim.GiveOrders, Seat: answer.Seat, Rule: q.Prompt.Rule, Order: order})
		}}
	}
	if f.Button(r, "Stop asking…", ui.Quiet) {
		s.menu.OpenBelow(r, item("Always, as the referee chooses", sim.Always), item("Never use it", sim.Never))
	}
}

// ordersDialog has the standing orders of each seat played from this screen.
func (s *Screen) ordersDialog(f *ui.Frame) bool {
	seats := s.client.Seats()
	return f.Popup("Standing orders", 540, func(body *ui.Rect) {
		f.Paragraph(body, "These choices fall to you in other players’ turns. With an order for each, nobody waits.", ui.Small)
		for seat := range seats.All() {
			body.CutTop(ui.Gap)
			f.Section(body, narrate.Player(s.state, seat))
			for choice, q := range coreQuestions {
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
