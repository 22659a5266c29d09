package narrate

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// A roll's event has its totals, and names only card rules. The other modifiers are taken from
// the action's odds, as long as those come to the same totals.

// rollFigures are the parts of one of an attack's two rolls.
type rollFigures struct{ dice, bonus, against sim.Figure }

var (
	hitFigures    = rollFigures{sim.ToHitDice, sim.ToHit, sim.ToDEF}
	damageFigures = rollFigures{sim.ToDamageDice, sim.ToPOW, sim.ToARM}

	figureWords = [...]string{
		sim.ToHit: "to hit", sim.ToDEF: "DEF", sim.ToHitDice: "die", sim.ToPOW: "damage", sim.ToARM: "ARM", sim.ToDamageDice: "die",
	}
)

// noteModifiers adds to a roll's line each modifier that it does not name yet.
func (t *teller) noteModifiers(l *Line, e *sim.Event, roll rollFigures) {
	if t.modifiers == nil || e.Dice.Count == 0 || e.Other != t.action.Target || t.attack.model != t.action.Model {
		return
	}
	var totals [len(figureWords)]int
	var words []string
	begun := map[sim.Figure]bool{roll.dice: true} // the others begin with their stat
	for _, m := range t.modifiers() {
		totals[m.Figure] += m.Value
		isStat := !begun[m.Figure]
		begun[m.Figure] = true
		switch {
		case m.Figure != roll.dice && m.Figure != roll.bonus && m.Figure != roll.against:
		case isStat && m.Figure == sim.ToDEF && m.Name != figureWords[sim.ToDEF]:
			words = append(words, m.Name)
		case isStat, m.Name == "boost": // a boost is told by its price
		case m.Figure == roll.dice && strings.Contains(l.Detail, m.Name), strings.Contains(rulesOf(e), m.Name):
		default:
			words = append(words, fmt.Sprintf("%s %+d %s", m.Name, m.Value, figureWords[m.Figure]))
		}
	}
	if totals[roll.bonus] == e.Bonus && totals[roll.against] == e.Against {
		l.note("%s", strings.Join(words, ", "))
	}
}
