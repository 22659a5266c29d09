package card

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Rule is a mark on a model or a rule on its card, and how far the referee applies it.
type Rule struct {
	Name, Text, Status string
	Colour             ui.Color // of the status
	// ruled is set if the status is all that the rule does, so that its text can be left out.
	ruled bool
}

// Rules returns the marks and auras on a model, and then the rules of its card.
func Rules(s *sim.State, m *sim.Model) []Rule {
	printed := slices.Concat(weaponRules(m.Profile), spells(m.Profile), abilities(m.Profile))
	if s.Rules.Referee != sim.FullReferee {
		for i := range printed {
			printed[i].leaveToPlayers()
		}
	}
	return append(onIt(s, m), printed...)
}

// leaveToPlayers takes out the claim that the referee applies a rule, for a table where it applies none.
func (rule *Rule) leaveToPlayers() {
	rule.Colour = ui.Muted
	if rule.Text != "" {
		rule.Status, rule.ruled = "", false
	}
}

// ruled returns a rule as the referee applies it, in a line made from its data.
func ruled(name, text string, r *cardrule.Rule) Rule {
	if !r.Acts() {
		return Rule{Name: name, Text: text, Status: "Applied by the referee", Colour: ui.Good}
	}
	return Rule{name, text, plan.RuleWords(r), ui.Good, true}
}

func byHand(name, text string) Rule {
	return Rule{Name: name, Text: text, Status: "By hand: right-click for overrides", Colour: ui.Warning}
}

func onIt(s *sim.State, m *sim.Model) (rules []Rule) {
	var names []string
	for k := range scene.MarksOn(s, m) {
		rules = append(rules, Rule{Name: onItFrom(s, m, k.Name, k.By), Status: markEffect(k), Colour: ui.Accent})
		names = append(names, k.Name)
		if k.Gives {
			names = append(names, cardrule.First(k.Rule).Name)
		}
	}
	for structure := range s.Structures() {
		names = append(names, structure.Profile.Name) // what its rule does to its attackers is on its own card
	}
	for _, held := range s.RulesOn(m) {
		if held.Granted && !slices.Contains(names, held.Name) {
			name := onItFrom(s, m, held.Name, held.From)
			rules = append(rules, Rule{Name: name, Status: reachingPart(cardrule.First(held.Text)), Colour: ui.Accent})
		}
	}
	return rules
}

// onItFrom is the heading of a mark or an aura on m, with the model that it comes from.
func onItFrom(s *sim.State, m *sim.Model, name string, source sim.ModelID) string {
	if from := s.Model(source); from != nil && from.ID != m.ID {
		name += ", from " + narrate.Model(s, from)
	}
	return "On it: " + name
}

func markEffect(k *sim.Mark) string {
	r := cardrule.First(k.Rule)
	switch {
	case r == nil || k.Builds() || !k.Gives && !r.HasMark():
		return narrate.Capital(effect(&k.Effect))
	case k.Gives:
		return r.Name + ", " + effect(&k.Effect) + ". " + plan.RuleWords(r)
	}
	return plan.MarkWords(r) + " " + narrate.Capital(effect(&k.Effect)) + "."
}

// reachingPart returns what a rule does to a model that neither has it on its card nor bears its mark.
func reachingPart(r *cardrule.Rule) string { return cmp.Or(plan.AuraWords(r), plan.RuleWords(r)) }

func weaponRules(p *sim.Profile) (rules []Rule) {
	for _, w := range p.Weapons {
		compiled, _ := cardrule.Compile(w.Rules) // the card has been checked
		if len(compiled) == 0 && w.Text != "" {
			rules = append(rules, Rule{Name: w.Name, Text: w.Text, Status: "The attack is applied; the text is by hand", Colour: ui.Warning})
		}
		text := w.Text // which is for all of them
		for _, r := range compiled {
			name := w.Name
			if !cardrule.SameName(r.Name, w.Name) {
				name += ": " + r.Name
			}
			rule := ruled(name, text, r)
			if r.ByHand {
				rule = byHand(name, w.Text)
			}
			if !slices.ContainsFunc(rules, func(twin Rule) bool { return twin.Name == name }) {
				rules = append(rules, rule)
			}
			text = ""
		}
	}
	return rules
}

func spells(p *sim.Profile) (rules []Rule) {
	for _, spell := range p.Spells {
		name := fmt.Sprintf("%s · cost %d", spell.Name, spell.Cost)
		if spell.Feat {
			name = "Feat: " + spell.Name
		} else if spell.Range > 0 {
			name += " · RNG " + spell.Range.Decimal()
		}
		r := cardrule.First(spell.Rule)
		switch {
		case r != nil && !r.ByHand:
			rules = append(rules, ruled(name, spell.Text, r))
		case spell.Changes == (sim.Stats{}) && spell.Grants == 0:
			rules = append(rules, Rule{Name: name, Text: spell.Text, Status: "Paid for and marked; the rest is by hand", Colour: ui.Warning})
		default:
			rules = append(rules, Rule{Name: name, Text: spell.Text, Status: "Applied: " + effect(&spell.Effect), Colour: ui.Good})
		}
	}
	return rules
}

func abilities(p *sim.Profile) (rules []Rule) {
	for _, a := range p.Abilities {
		r := cardrule.First(a.Rule)
		switch {
		case r != nil && r.IsStratagem(): // The campaign lists those, with their prices.
		case r != nil && !r.ByHand:
			rules = append(rules, ruled(a.Name, a.Text, r))
		case a.Applied:
			rules = append(rules, Rule{Name: a.Name, Text: a.Text, Status: "Applied by the referee", Colour: ui.Good})
		default:
			rules = append(rules, byHand(a.Name, a.Text))
		}
	}
	return rules
}

// Paint cuts the room for a rule off the top of r.
func (rule Rule) Paint(f *ui.Frame, r *ui.Rect) {
	if rule.ruled {
		rule.Text = ""
	}
	rule.PaintWhole(f, r)
}

// PaintWhole is [Rule.Paint] with the catalog's text, even of a rule that has its own line.
func (rule Rule) PaintWhole(f *ui.Frame, r *ui.Rect) {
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
