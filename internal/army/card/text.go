package card

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// Rule is a weapon, a spell or an ability.
type Rule struct {
	Name    string
	Applied string // what the referee does, if anything
	Text    string // as the catalog has it: what Applied does not cover takes overrides
}

// applied stands for an ability that leaves nothing to do by hand, and has no clauses to show.
const applied = "applied"

// RulesOn returns the weapons, spells and abilities on a card.
func RulesOn(p *sim.Profile) []Rule {
	var rules []Rule
	for _, w := range p.Weapons {
		rules = append(rules, Rule{w.Name, weapon(&w) + weaponRules(&w), w.Text})
	}
	for _, s := range p.Spells {
		rules = append(rules, Rule{s.Name, spell(&s), s.Text})
	}
	for _, a := range p.Abilities {
		if r := cardrule.First(a.Rule); r != nil && r.IsStratagem() {
			continue // The campaign lists those, with their prices.
		}
		rules = append(rules, Rule{Name: a.Name, Text: a.Text})
		if r := cardrule.First(a.Rule); r != nil && r.Acts() {
			rules[len(rules)-1].Applied = r.Line()
		} else if a.Applied {
			rules[len(rules)-1].Applied = applied
		}
	}
	return rules
}

// Stats returns a card's numbers on one line.
func Stats(p *sim.Profile) string {
	var parts []string
	for stat := sim.SPD; stat <= sim.CMD; stat++ {
		parts = append(parts, fmt.Sprintf("%s %d", strings.ToUpper(stat.String()), p.Stats[stat]))
	}
	if p.Type.Leads() {
		parts = append(parts, fmt.Sprintf("%s %d", strings.ToUpper(p.Resource.String()), p.Stats[sim.Power]))
	} else if p.Type == sim.Warbeast {
		parts = append(parts, fmt.Sprintf("FURY %d", p.Stats[sim.Power]), fmt.Sprintf("THR %d", p.Stats[sim.Threshold]))
	}
	return strings.Join(append(parts, fmt.Sprintf("BOXES %d", p.Boxes)), "  ")
}

// Trust says why a card may be wrong, or is empty.
func Trust(p *sim.Profile) string {
	var doubts []string
	switch {
	case p.StandIn:
		doubts = append(doubts, "Stand-in: no catalog has this model's stats, so they are a guess.")
	case p.Outdated:
		doubts = append(doubts, "The catalog marks this card as out of date.")
	}
	if p.Guessed != 0 {
		doubts = append(doubts, "Guessed: "+strings.Join(Names(p.Guessed), ", ")+".")
	}
	return strings.Join(doubts, " ")
}

// Text returns a whole card, for a terminal.
func Text(p *sim.Profile) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s (%v, %d mm)\n", p.Name, p.Type, p.Base/geometry.Millimetre)
	for _, line := range []string{Trust(p), Stats(p), strings.Join(names(p.Traits), ", ")} {
		if line != "" {
			fmt.Fprintf(&b, "  %s\n", line)
		}
	}
	for _, r := range RulesOn(p) {
		if r.Applied == applied {
			fmt.Fprintf(&b, "  %s\n", r.Name)
		} else {
			fmt.Fprintf(&b, "  %s: %s\n", r.Name, cmp.Or(r.Applied, "by hand"))
		}
		if r.Text != "" {
			fmt.Fprintf(&b, "      %s\n", r.Text)
		}
	}
	return b.String()
}

// Word returns the name of a trait, a quality or the like as a card prints it.
func Word(name fmt.Stringer) string { return strings.ReplaceAll(name.String(), "_", " ") }

func names[T interface {
	~uint8
	fmt.Stringer
}](set sim.Set[T]) []string {
	var all []string
	for v := range set.All() {
		all = append(all, Word(v))
	}
	return all
}

func weapon(w *sim.Weapon) string {
	parts := []string{w.Kind.String(), w.Range.String(), fmt.Sprintf("POW %d", w.POW)}
	if w.Kind == sim.Ranged && w.POW == 0 {
		parts[2] = "no POW"
	}
	if w.Kind == sim.Magic {
		parts = append(parts, fmt.Sprintf("cost %d", w.Cost))
	}
	if w.ROF > 1 && RuledROF(w) == "" {
		parts = append(parts, fmt.Sprintf("ROF %d", w.ROF))
	}
	if w.Blast > 0 {
		parts = append(parts, fmt.Sprintf("blast %v", w.Blast))
	}
	return strings.Join(append(parts, names(w.Qualities)...), ", ")
}

// RuledROF returns the rate of fire that a weapon's own rule gives it, such as "d3+1", or else "".
func RuledROF(w *sim.Weapon) string {
	rules, _ := cardrule.Compile(w.Rules) // The profile has been checked.
	for _, r := range rules {
		for _, c := range r.Clauses {
			i := slices.IndexFunc(c.Effects, func(e cardrule.Effect) bool { return e.Op == cardrule.SetROF })
			if i >= 0 && len(c.If) == 0 {
				return cmp.Or(c.Effects[i].Amount.Numerals(), "by its rule")
			}
		}
	}
	return ""
}

func weaponRules(w *sim.Weapon) string {
	var words string
	rules, _ := cardrule.Compile(w.Rules) // The profile has been checked.
	for _, r := range rules {
		switch {
		case r.ByHand:
			words += ". " + r.Name + " is by hand"
		case r.Acts():
			words += ". " + r.Name + " – " + r.Line()
		}
	}
	return words
}

var (
	scopes = map[sim.Scope]string{
		sim.OnSelf: "itself", sim.OnFriend: "a friend", sim.OnEnemy: "an enemy",
		sim.OnFriends: "friends in control range", sim.OnEnemies: "enemies in control range",
	}
	durations = map[sim.Duration]string{
		sim.ForRound: "for a round", sim.ForTurn: "for a turn", sim.WhileUpkept: "upkeep", sim.ForGood: "for good",
		sim.ForActivation: "for the activation", sim.UntilActivation: "until its next activation", sim.ThroughNextTurn: "through its next turn",
	}
)

func spell(s *sim.Spell) string {
	price, target := fmt.Sprintf("cost %d", s.Cost), scopes[s.Affects]
	if s.Feat {
		price = "feat"
	}
	if r := cardrule.First(s.Rule); r != nil && !r.ByHand {
		if s.Range > 0 {
			price += fmt.Sprintf(", %v", s.Range)
		}
		return price + ", " + r.Line()
	}
	if s.Affects == sim.OnFriend || s.Affects == sim.OnEnemy {
		target += fmt.Sprintf(" within %v", s.Range)
	}
	var effects []string
	for stat, change := range s.Changes {
		if change != 0 {
			effects = append(effects, fmt.Sprintf("%+d %s", change, strings.ToUpper(sim.Stat(stat).String())))
		}
	}
	effects = append(effects, names(s.Grants)...)
	if len(effects) == 0 {
		return fmt.Sprintf("%s, only a mark on %s, %s", price, target, durations[s.Lasts])
	}
	return fmt.Sprintf("%s, %s on %s, %s", price, strings.Join(effects, " and "), target, durations[s.Lasts])
}
