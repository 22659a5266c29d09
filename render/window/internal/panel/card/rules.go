package card

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Rule is a mark on a model or a rule on its card, and how far the referee applies it.
type Rule struct {
	Name, Text, Status string
	Colour             ui.Color // of the status
}

// Rules returns the marks on a model, and then the rules of its card.
func Rules(s *sim.State, m *sim.Model) (rules []Rule) {
	add := func(name, text, status string, c ui.Color) { rules = append(rules, Rule{name, text, status, c}) }
	for i := range s.Marks {
		if k := &s.Marks[i]; s.Covers(k, m) && k.Origin != sim.FromCondition {
			add("On it: "+k.Name, "", effect(&k.Effect), ui.Accent)
		}
	}
	for _, w := range m.Profile.Weapons {
		if w.Text != "" {
			add(w.Name, w.Text, "The attack is applied; the text is by hand", ui.Warning)
		}
	}
	for _, spell := range m.Profile.Spells {
		name := fmt.Sprintf("%s · cost %d", spell.Name, spell.Cost)
		if spell.Feat {
			name = "Feat: " + spell.Name
		} else if spell.Range > 0 {
			name += " · RNG " + spell.Range.Decimal()
		}
		if spell.Changes == (sim.Stats{}) && spell.Grants == 0 {
			add(name, spell.Text, "Paid for and marked; the rest is by hand", ui.Warning)
		} else {
			add(name, spell.Text, "Applied: "+effect(&spell.Effect), ui.Good)
		}
	}
	for _, a := range m.Profile.Abilities {
		if a.Applied {
			add(a.Name, a.Text, "Applied by the referee", ui.Good)
		} else {
			add(a.Name, a.Text, "By hand: right-click for overrides", ui.Warning)
		}
	}
	return rules
}

// Paint cuts the room for a rule off the top of r.
func (rule Rule) Paint(f *ui.Frame, r *ui.Rect) {
	r.CutTop(6)
	f.Paragraph(r, rule.Name, ui.Small.Strong().In(ui.Ink))
	f.Paragraph(r, rule.Text, ui.Small.Sized(11.5))
	f.Paragraph(r, f.Advice(rule.Status), ui.Small.Sized(11).In(rule.Colour))
}

// Durations are the words for each [sim.Duration].
var Durations = [...]string{
	sim.ForRound: "for a round", sim.ForTurn: "this turn", sim.WhileUpkept: "while upkept", sim.ForGood: "until removed",
	sim.ForActivation: "this activation", sim.UntilActivation: "until it activates", sim.ThroughNextTurn: "through its next turn",
}

func effect(e *sim.Effect) string {
	var parts []string
	for stat, change := range e.Changes {
		if change != 0 {
			parts = append(parts, fmt.Sprintf("%+d %s", change, strings.ToUpper(sim.Stat(stat).String())))
		}
	}
	for t := range e.Grants.All() {
		parts = append(parts, plan.Capital(t.String()))
	}
	return strings.Join(append(parts, Durations[e.Lasts]), ", ")
}
