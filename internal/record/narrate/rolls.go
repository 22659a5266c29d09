package narrate

import (
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

// roll tells the dice that are neither to hit nor for damage.
func (t *teller) roll(e *sim.Event) {
	switch {
	case e.Kind == sim.DiceEntered && e.Dice.Count == 0:
		t.say(Ordinary, "%s clears the entered dice", t.player(e.Seat))
	case e.Kind == sim.DiceEntered:
		t.say(Ordinary, "%s enters real dice", t.player(e.Seat)).note("%s", faces(e.Dice, ", "))
	case e.Kind == sim.Rolled:
		t.rolledFor(e)
	}
}

func (t *teller) rolledFor(e *sim.Event) {
	name, sum := t.name(e.Model), e.Dice.Sum()+e.Bonus
	either := func(yes, no string) *Line {
		if e.N == 1 {
			return t.say(Ordinary, "%s %s", name, yes)
		}
		return t.say(Ordinary, "%s %s", name, no)
	}
	switch e.Cause {
	case sim.ByRollOff:
		if t.s.Phase == sim.Playing {
			t.say(Ordinary, "%s rolls %s for the order", t.player(e.Seat), faces(e.Dice, " + ")).entered(e.Dice)
			return
		}
		// The seats are not settled yet, so a colour would mislead.
		t.say(Ordinary, "%s rolls %s for the order", Entrant(t.s, e.Seat), faces(e.Dice, " + ")).entered(e.Dice).Seat = sim.NoSeat
	case sim.ByColumn:
		if t.rolled == none {
			t.say(Minor, "%s is struck in column %s", name, faces(e.Dice, "")).entered(e.Dice)
		} else {
			t.lines[t.rolled].note("column %s", faces(e.Dice, ""))
		}
	case sim.ByTough:
		either("is Tough, and lives", "fails its Tough roll").dice(e.Dice, ", needing %d", e.Against)
	case sim.ByFire:
		either("burns on", "beats out the fire").dice(e.Dice, ", and it stays on %d or more", e.Against)
	case sim.ByCorrosion:
		either("corrodes on", "sheds the corrosion").dice(e.Dice, ", and it stays on %d or more", e.Against)
	case sim.ByThreshold:
		either("frenzies", "keeps its temper").dice(e.Dice, " + fury %d = %d against threshold %d", e.Bonus, sum, e.Against-1)
	case sim.ByStrength:
		if e.Against == 0 {
			t.say(Ordinary, "%s heaves", name).dice(e.Dice, " + STR %d = %d", e.Bonus, sum)
		} else {
			either("breaks free", "is lifted").dice(e.Dice, " + STR %d = %d against %d", e.Bonus, sum, e.Against)
		}
	case sim.ByDeviation:
		t.say(Ordinary, "%s’s shot goes wide", name).note("distance and direction: %s", faces(e.Dice, " and ")).entered(e.Dice)
	case sim.ByPush:
		t.say(Ordinary, "%s slams for %s″", name, faces(e.Dice, "")).entered(e.Dice)
	case sim.ByReroll:
		either("would hit, and must roll again", "would miss, and rolls again").dice(e.Dice, "%s = %d against DEF %d", signed(e.Bonus), sum, e.Against)
	case sim.ByRule:
		t.say(Minor, "%s rolls %d", name, e.N).dice(e.Dice, "").note("%s", t.rule)
	case sim.ByOverride:
		t.aside(Ordinary, "%s rolls %d", t.player(e.Seat), sum).dice(e.Dice, "").note("a free roll")
	case sim.ByMorale:
		either("holds the unit steady", "fails a morale test").dice(e.Dice, " = %d, needing %d or less", sum, e.Against)
	case sim.ByRetreat:
		name = t.player(e.Seat)
		either("gets away", "is caught in retreat").dice(e.Dice, " + round %d = %d, needing %d", e.Bonus, sum, e.Against)
	default:
		t.say(Ordinary, "%s rolls for %s", t.player(e.Seat), card.Word(e.Cause)).dice(e.Dice, "%s = %d", signed(e.Bonus), sum)
	}
}
