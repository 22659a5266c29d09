package play

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func (s *Screen) controlPanel(f *ui.Frame, r *ui.Rect) {
	chores := s.known.chores
	if !slices.ContainsFunc(chores, func(c plan.Chore) bool { return c.Offers != nil }) {
		return
	}
	ready := ui.Rect{X: r.Right() - 56, Y: r.Y, W: 56, H: ui.Target(22)}
	r.CutTop(3)
	f.Section(r, "Control phase")
	r.CutTop(ready.H - 22)
	if f.Button(ready, "Ready") {
		s.act(sim.Action{Verb: sim.Ready})
	}
	f.Tip(ready, "Close the control phase. Your first activation does so too.")
	for _, c := range chores {
		row, m := r.CutTop(ui.Target(24)+2), s.state.Model(c.Model)
		if f.Hovered(row) {
			s.light(m, ui.Ink)
		}
		for _, o := range slices.Backward(c.Offers) {
			button := row.CutRight(max(ui.Target(26)+2, f.Width(o.Label, ui.Small)+18)).Pad(1, 1)
			f.Name(button, o.Label+" "+m.Name())
			s.offerButton(f, button, o)
		}
		if c.Frenzy {
			f.Label(row, c.Text+" · may frenzy", ui.Small.In(ui.Warning))
		} else {
			f.Label(row, c.Text, ui.Small.In(ui.Ink))
		}
	}
}

var questions = [...]struct{ title, yes, no string }{
	sim.FreeStrikes:  {"Free strikes", "Strike", "Let it go"},
	sim.Reducing:     {"Reducing damage with focus", "Spend 1 focus", "Take it all"},
	sim.Transferring: {"Passing damage on", "Pass it on", "Take it all"},
}

// question puts a choice that has fallen to a player out of turn.
func (s *Screen) question(f *ui.Frame, r *ui.Rect) {
	state, q := s.state, s.state.Question
	mine, other := state.Model(q.Model), state.Model(q.Other)
	s.light(mine, ui.Warning)
	f.Section(r, "A question for "+narrate.Player(state, q.Seat))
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
				if f.Choice(f.Labelled(body, 260, q.title), &order, "Always", "Never", "Ask") {
					s.submit(sim.Action{Verb: sim.GiveOrders, Seat: seat, Choice: sim.Choice(choice), Order: sim.Order(order)})
				}
			}
		}
	})
}
