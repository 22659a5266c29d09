package play

import (
	"strconv"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// pointButtons sets the points that a model holds, with one click.
func (s *Screen) pointButtons(f *ui.Frame, r *ui.Rect, m *sim.Model) {
	if !m.Profile.Type.Leads() && !m.Profile.Type.Serves() {
		return
	}
	const leastShown = 3 // a warjack's card has no number for it
	buttons := ui.Flow{Area: r, Height: 24}
	f.Label(buttons.Next(50), narrate.Capital(m.Resource().String()), ui.Small)
	for n := range max(leastShown, m.Pool, s.state.StatOf(m, sim.Power)) + 1 {
		cell := buttons.Next(22)
		f.Name(cell, m.Resource().String()+" "+strconv.Itoa(n))
		if f.Button(cell, strconv.Itoa(n), ui.Primary.If(n == m.Pool)) && n != m.Pool {
			s.act(sim.Action{Verb: sim.SetPool, Model: m.ID, N: n})
		}
	}
}

// spellsByHand are the buttons that pay for a spell and leave its mark.
func (s *Screen) spellsByHand(f *ui.Frame, r *ui.Rect, m *sim.Model) {
	if _, ok := s.known.byHand[m.ID]; !ok {
		s.known.byHand[m.ID] = plan.SpellsByHand(s.state, m)
	}
	buttons := ui.Flow{Area: r, Height: 26}
	for _, b := range s.known.byHand[m.ID] {
		aimed, ok := s.mode.(*markingSpell)
		waiting := ok && aimed.spell.Label == b.Label
		cell := buttons.Next(f.Width(b.Label, ui.Small.Strong()) + 18)
		clicked := f.Button(cell, b.Label, ui.Primary.If(waiting), ui.Disabled.If(b.Err != nil))
		switch {
		case !clicked:
		case waiting:
			s.leaveMode()
		case b.Aim == sim.AtNothing || b.Aim == sim.AtPlace:
			s.submit(b.Actions(s.state, s.seat(), nil)...)
		default:
			s.enter(&markingSpell{b})
		}
		s.explainOffer(f, cell, b.Offer)
	}
}

// markingSpell is the mode in which a spell that the players rule on waits for its target.
type markingSpell struct{ spell plan.Bookkeeping }

func (k *markingSpell) point(s *Screen, _ *ui.Frame, p pointer) {
	if !p.click && !p.secondary {
		return
	}
	s.leaveMode()
	if target := s.standing(p.from.model); p.click && target != nil {
		s.submit(k.spell.Actions(s.state, s.seat(), target)...)
	}
}

func (k *markingSpell) draw(s *Screen, f *ui.Frame) {
	s.drawSelection(f)
	if caster := s.standing(k.spell.Action.Model); caster != nil {
		s.drawRange(caster, k.spell.Reach)
	}
}

func (k *markingSpell) hint(*Screen) string {
	return k.spell.Label + ": click its target · Esc cancels"
}

// whoScores is the dialog that asks before an override fells a caster, and who gets the credit.
func (s *Screen) whoScores(a sim.Action) ui.Dialog {
	m := s.state.Model(a.Model)
	rivals := s.state.Enemies(m.Seat) & scene.Contenders(s.state)
	return func(f *ui.Frame) (closed bool) {
		return s.standing(m.ID) == nil || f.Popup("Who destroyed "+s.name(m)+"?", 480, func(body *ui.Rect) {
			answer := func(label string, seat sim.Seat) {
				if f.Button(body.Row(ui.RowHeight), label) {
					s.submit(plan.Credited(s.state, a, seat)...)
					closed = true
				}
			}
			for seat := range rivals.All() {
				answer(narrate.Glyph(seat)+" "+narrate.Player(s.state, seat)+" scores for it", seat)
			}
			answer("Nobody scores for it", sim.NoSeat)
			closed = f.Button(body.Row(ui.RowHeight), "Go back", ui.Primary) || closed
		}) || closed
	}
}
