package plan

import (
	"fmt"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Offer is an action with the words for its button.
type Offer struct {
	Label, About string
	Action       sim.Action
	Err          error // why the referee would refuse it
	// Aimed is set if the player has yet to pick the action's Target.
	Aimed bool
}

func offer(s *sim.State, label, about string, a sim.Action) Offer {
	return Offer{Label: label, About: about, Action: a, Err: refusal(s, a)}
}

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
	holds := fmt.Sprintf("%s · %d %v", name, m.Pool, m.Resource())
	switch t := m.Profile.Type; {
	case t.Leads() && m.Resource() == sim.Essence:
		add(holds)
		add("Refill", Offer{Label: "Sacrifice", About: "Destroy a friendly model in control range, and refill", Action: act(sim.Sacrifice, 0), Aimed: true},
			offer(s, "Bleed 1", "Take 1 damage to regain 1 essence", act(sim.Leech, 1)))
	case t.Leads():
		add(holds)
	case !t.Serves() || m.Conditions.Has(sim.Autonomous):
	case t == sim.Warbeast:
		leeched := int(m.Act.Leeched)
		add(holds, offer(s, "−", "Leech one more", act(sim.Leech, leeched+1)), offer(s, "+", "Leave one more on it", act(sim.Leech, leeched-1)))
		chores[0].Frenzy = m.Pool > 0
	default:
		add(holds, offer(s, "−", "Hand a point back", act(sim.Allocate, -1)), offer(s, "+", "Allocate a point", act(sim.Allocate, 1)))
	}
	pay := act(sim.Tithe, 0)
	pay.Yes = true
	if waive := offer(s, "Withhold", "Keep the point, and let the horror leave", act(sim.Tithe, 0)); waive.Err == nil {
		add(name+"’s tithe", waive)
	} else if Allowed(s, pay) {
		add(name+" will leave", offer(s, "Pay tithe", "", pay))
	}
	if m.Down() && (m.Profile.Type.Leads() || m.Profile.Type.Serves()) {
		add(name+" is down", offer(s, "Shake", "Pay 1 point to stand", act(sim.Shake, 0)))
	}
	kept := map[string]bool{}
	for _, k := range s.Marks {
		if k.Lasts == sim.WhileUpkept && k.By == m.ID && !kept[k.Name] {
			drop := act(sim.Drop, 0)
			drop.Mark, kept[k.Name] = &sim.Mark{Name: k.Name}, true
			add("Upkeep: "+k.Name, offer(s, "Drop", "Let it lapse, and keep the point", drop))
		}
	}
	return chores
}
