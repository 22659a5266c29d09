package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// quantity is the value of a rule's amount, in thousandths of one or of an inch.
type quantity int

// mostQuantity keeps whatever a rule multiplies far from overflowing.
const mostQuantity quantity = cardrule.MaxNumber * cardrule.One

func quantityOf(n int) quantity             { return quantity(n * cardrule.One) }
func quantityIn(l geometry.Length) quantity { return quantity(l / geometry.Grid) }
func (q quantity) whole() int               { return int(q / cardrule.One) }
func (q quantity) length() geometry.Length  { return geometry.Length(q) * geometry.Grid }

func (s *State) whole(a *cardrule.Amount, sc *scope) int { return s.amount(a, 0, sc).whole() }

func (s *State) length(a *cardrule.Amount, sc *scope) geometry.Length {
	return max(0, s.amount(a, 0, sc).length())
}

// amount returns the value of a, given what its dice came to.
func (s *State) amount(a *cardrule.Amount, rolled quantity, sc *scope) quantity {
	sum := rolled
	for i := range a.Terms {
		if t := &a.Terms[i]; t.Negative {
			sum -= s.term(t, sc)
		} else {
			sum += s.term(t, sc)
		}
	}
	if a.Each != nil {
		sum *= quantity(s.term(a.Each, sc).whole())
	}
	most := cmp.Or(quantity(a.Most), mostQuantity)
	return max(-most, min(sum, most))
}

func (s *State) term(t *cardrule.Term, sc *scope) quantity {
	switch t.Kind {
	case cardrule.Number:
		return quantity(t.Value)
	case cardrule.Dice:
		return 0
	case cardrule.Count:
		var found few[ModelID]
		s.addMembers(&found, &t.Set, sc, MaxModels)
		return quantityOf(found.n)
	case cardrule.DamageDealt:
		if sc.step == nil {
			return 0
		}
		return quantityOf(sc.step.n)
	case cardrule.MoveLength:
		if sc.step == nil {
			return 0
		}
		return quantityIn(sc.step.length)
	case cardrule.WeaponPOW:
		return quantityOf(s.weaponPOW(sc))
	case cardrule.WeaponRange:
		return quantityIn(cmp.Or(s.weaponOfRule(sc), &bareHands).Range)
	default:
	}
	whose := sc.model(s, s.firstID(&t.Set, sc))
	if whose == nil {
		return 0
	}
	inner := s.deeper()
	switch t.Kind {
	case cardrule.Tokens:
		return quantityOf(int(whose.Tokens[t.Word]))
	case cardrule.Points:
		return quantityOf(whose.Pool)
	case cardrule.PrintedStat:
		return quantityOf(int(whose.Profile.Stats[t.Word]))
	case cardrule.StatValue:
		return quantityOf(inner.StatOf(whose, Stat(t.Word)))
	case cardrule.ControlRange:
		return quantityIn(inner.controlRange(whose))
	case cardrule.CommandRange:
		return quantityIn(inner.commandRange(whose))
	case cardrule.Distance:
		return quantityOf(int(max(0, sc.self.Base.Gap(whose.Base)) / geometry.Inch))
	default:
		return quantityOf(inner.StatOf(cmp.Or(sc.model(s, sc.actor), whose), SPD))
	}
}

// weaponOfRule returns the weapon that has the scope's rule or made its mark, or else the one
// in hand, or nil.
func (s *State) weaponOfRule(sc *scope) *Weapon {
	_, w := s.cardAndWeapon(sc)
	return w
}

func (s *State) cardAndWeapon(sc *scope) (*Profile, *Weapon) {
	holder, n := sc.bearing.Card, sc.bearing.Weapon
	switch mark := s.markOfSerial(sc.bearing.Mark); {
	case n != AnyWeapon:
	case mark != nil && !mark.Gives && mark.Weapon != AnyWeapon && mark.By != NoModel:
		holder, n = mark.By, mark.Weapon
	case sc.step != nil && sc.step.isAttack():
		holder, n = cmp.Or(sc.step.lender, sc.step.model), sc.step.weapon
	default:
		return nil, nil
	}
	card := s.Model(holder).Profile
	return card, card.Weapon(n)
}

// weaponPOW returns the POW, without STR, of [State.weaponOfRule].
func (s *State) weaponPOW(sc *scope) int {
	switch card, w := s.cardAndWeapon(sc); {
	case w == nil:
		return 0
	case w.addsSTR():
		return max(0, w.POW-int(card.Stats[STR]))
	default:
		return w.POW
	}
}

// rollAmount returns the value of a, and rolls its dice for the rule's bearer.
func (g *Game) rollAmount(a *cardrule.Amount, sc *scope) quantity {
	const d3 = 3
	sum := 0
	for _, t := range a.Terms {
		if t.Kind != cardrule.Dice {
			continue
		}
		e := sc.self.event(Rolled, ByRule)
		e.Dice = g.roll(e.Seat, t.Count)
		for _, face := range e.Dice.All() {
			if t.Value == d3 {
				e.N += asD3(face)
			} else {
				e.N += int(face)
			}
		}
		g.emit(e)
		if t.Negative {
			sum -= e.N
		} else {
			sum += e.N
		}
	}
	return g.state.amount(a, quantityOf(sum), sc)
}
