package plan

import (
	"fmt"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// lenders returns the models whose spells m can cast: itself, and its warbeasts.
func lenders(s *sim.State, m *sim.Model) []*sim.Model {
	all := []*sim.Model{m}
	for o := range s.Army(m.Seat) {
		if o.Controller == m.ID && o.Profile.Type == sim.Warbeast {
			all = append(all, o)
		}
	}
	return all
}

func borrowing(m, lender *sim.Model, v sim.Verb) sim.Action {
	a := sim.Action{Verb: v, Seat: m.Seat, Model: m.ID}
	if lender != m {
		a.Lender = lender.ID
	}
	return a
}

// Powers returns what m can do besides moving and attacking: its spells, animi
// and feat, healing, and leaving the field.
func Powers(s *sim.State, m *sim.Model) []Offer {
	var offers []Offer
	for _, lender := range lenders(s, m) {
		for i, spell := range lender.Profile.Spells {
			a := borrowing(m, lender, sim.Cast)
			a.Spell = sim.SpellNumber(i + 1)
			o := offer(s, fmt.Sprintf("%s · %d", spell.Name, spell.Cost), spell.Text, a)
			if spell.Feat {
				o.Label = "Feat: " + spell.Name
			}
			o.Aimed = spell.Affects == sim.OnFriend || spell.Affects == sim.OnEnemy
			if o.Aimed && spell.Cost <= s.Spendable(m) {
				o.Err = nil // that depends on the target
			}
			offers = append(offers, o)
		}
		if lender.Damage > 0 && m.Profile.Type.Leads() {
			a := sim.Action{Verb: sim.Mend, Seat: m.Seat, Model: m.ID, Target: lender.ID, N: 1}
			offers = append(offers, offer(s, "Heal "+narrate.Model(s, lender)+" · 1", "Pay 1 point to heal 1 box", a))
		}
	}
	if s.CanLeave(m) {
		offers = append(offers, offer(s, "Leave the field", "In a Fighting Retreat", sim.Action{Verb: sim.Leave, Seat: m.Seat, Model: m.ID}))
	}
	return offers
}

// Aim returns a with a target, through an arc node if only that reaches.
func Aim(s *sim.State, a sim.Action, target *sim.Model) (sim.Action, error) {
	a.Target = target.ID
	err := refusal(s, a)
	if err == nil || a.Verb != sim.Cast && a.Verb != sim.Attack {
		return a, err
	}
	for node := range s.Army(a.Seat) {
		channelled := a
		channelled.Via = node.ID
		if node.Traits.Has(sim.ArcNode) && Allowed(s, channelled) {
			return channelled, nil
		}
	}
	return a, err
}
