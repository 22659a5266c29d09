package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Chore is a line of the control phase: how something stands, and how to change it.
type Chore struct {
	Model  sim.ModelID
	Text   string
	Offers []Offer
	Frenzy bool // the model has fury left, and must check its threshold
}

// Control returns what the player whose turn it is can still decide in the control phase.
func Control(s *sim.State) []Chore {
	if !s.InControl || s.Phase != sim.Playing || s.Rules.Referee != sim.FullReferee {
		return nil
	}
	var chores []Chore
	for m := range s.Army(s.Turn) {
		chores = append(chores, choresOf(s, m)...)
	}
	return chores
}

func choresOf(s *sim.State, m *sim.Model) (chores []Chore) {
	act := func(v sim.Verb, n int) sim.Action { return sim.Action{Verb: v, Seat: m.Seat, Model: m.ID, N: n} }
	add := func(text string, offers ...Offer) {
		chores = append(chores, Chore{Model: m.ID, Text: text, Offers: offers})
	}
	name := narrate.Model(s, m)
	// One point more and one less are shown as a pair, so that neither button moves when
	// the other is refused.
	var pair, others []Offer
	for _, o := range s.AppendControlOptions(nil, m) {
		leeched := int(m.Act.Leeched)
		switch {
		case o.Verb == sim.Allocate:
			pair = []Offer{offer(s, "−", "Hand a point back", act(sim.Allocate, -1)), offer(s, "+", "Allocate a point", act(sim.Allocate, 1))}
		case o.Verb == sim.Leech && !m.Profile.Type.Leads():
			pair = []Offer{offer(s, "−", "Leech one more", act(sim.Leech, leeched+1)), offer(s, "+", "Leave one more on it", act(sim.Leech, leeched-1))}
		case o.Verb == sim.Shake && m.Conditions.Has(sim.KnockedDown) && m.Conditions.Has(sim.Stationary):
			for _, c := range [...]sim.Condition{sim.KnockedDown, sim.Stationary} {
				shake := sim.Action{Verb: sim.Shake, Seat: m.Seat, Model: m.ID, Condition: c, Yes: true}
				add(name+": "+strings.ToLower(Capital(c.String())), offer(s, "Shake", "Each is shaken for its own point", shake))
			}
		default:
			others = append(others, controlOffer(s, m, o))
		}
	}
	holdsItsOwn := m.Profile.Type.Leads() && s.Keeper(m) == m
	if holdsItsOwn || pair != nil || m.Pool > 0 {
		holds := Chore{Model: m.ID, Text: fmt.Sprintf("%s · %d %v", name, m.Pool, m.Resource()), Offers: pair}
		if pair == nil && len(others) == 1 {
			holds.Offers, others = others, nil
		}
		holds.Frenzy = m.Profile.Type == sim.Warbeast && m.Pool > 0
		chores = slices.Insert(chores, 0, holds)
	}
	if others != nil {
		add(name, others...)
	}
	pay := act(sim.Tithe, 0)
	pay.Yes = true
	if waive := offer(s, "Withhold", "Keep the point, and let the horror leave", act(sim.Tithe, 0)); waive.Err == nil {
		add(name+"’s tithe", waive)
	} else if Allowed(s, pay) {
		add(name+" will leave", offer(s, "Pay tithe", "", pay))
	}
	kept := map[string]bool{}
	for _, k := range s.Marks {
		if k.Lasts == sim.WhileUpkept && k.By == m.ID && k.Origin != sim.FromLimit && !kept[k.Name] {
			drop := act(sim.Drop, 0)
			drop.Mark, kept[k.Name] = &sim.Mark{Name: k.Name}, true
			add("Upkeep: "+k.Name, offer(s, "Drop", "Let it lapse, and keep the point", drop))
		}
	}
	return chores
}

func controlOffer(s *sim.State, m *sim.Model, option sim.ActionOption) Offer {
	o := Offer{Label: Capital(option.Verb.String()), Action: option.Action(), Aim: option.Aim, Reach: option.Reach}
	switch option.Verb {
	case sim.Leech:
		o.Label = fmt.Sprintf("Bleed %d", option.N)
		o.About = fmt.Sprintf("Take damage to regain as much %v", m.Resource())
	case sim.Sacrifice:
		o.About = "Give up a friendly model in control range, and refill"
	default:
	}
	if option.Price > 0 {
		o.About = fmt.Sprintf("For %d %v", option.Price, m.Resource())
	}
	if o.Aim == sim.AtNothing {
		o.Err = refusal(s, o.Action)
	}
	return o
}
