package gauge

import (
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
)

// Lasting is what a rule does for as long as a model bears it.
type Lasting struct {
	Own   Boon
	Auras []Aura
}

// Aura is a boon for the models of a set.
type Aura struct {
	Who *cardrule.Set
	Boon
}

// Book remembers the rules that it has gauged. The zero value is ready.
type Book struct{ known map[bookKey]*Lasting }

type bookKey struct {
	rule   *cardrule.Rule
	marked bool
}

// OfMark gauges a rule's mark.
func (b *Book) OfMark(r *cardrule.Rule) *Lasting { return b.find(bookKey{r, true}) }

// OfGift gauges having a rule as if it were on the card.
func (b *Book) OfGift(r *cardrule.Rule) *Lasting { return b.find(bookKey{r, false}) }

func (b *Book) find(key bookKey) *Lasting {
	const mostKnown = 1 << 12
	if l := b.known[key]; l != nil {
		return l
	}
	if b.known == nil || len(b.known) == mostKnown {
		b.known = map[bookKey]*Lasting{}
	}
	l := gaugeRule(key.rule, key.marked, 0)
	b.known[key] = &l
	return &l
}

func gaugeRule(r *cardrule.Rule, marked bool, depth int) (l Lasting) {
	for i := range r.Clauses {
		c := &r.Clauses[i]
		// A clause on the card can be about a marked model too: "if target is marked".
		atMarked := marked && !c.Marked && c.Kind == cardrule.Standing && targetIs(c, cardrule.MarkedByThis)
		if c.Marked != marked && !atMarked {
			continue
		}
		boon := gaugeClause(c, depth)
		switch role, isRole := c.Who.Role(); {
		case atMarked, targetIs(c, cardrule.Self), isRole && role == cardrule.Attacker && !targetIs(c, cardrule.Enemy):
			l.Own = l.Own.plus(boon.ofOpponent())
		case c.Who.Empty(), c.Kind != cardrule.Standing, isRole && role == cardrule.Attacker:
			l.Own = l.Own.plus(boon)
		default:
			l.Auras = append(l.Auras, Aura{&c.Who, boon})
		}
	}
	return l
}

// targetIs reports whether a clause holds only for attacks on a target that passes a check.
func targetIs(c *cardrule.Clause, check cardrule.Check) bool {
	for i := range c.If {
		if role, is := c.If[i].Subject.IsRole(); is && role == cardrule.Target && c.If[i].Set.Needs(check) {
			return true
		}
	}
	return false
}

func gaugeClause(c *cardrule.Clause, depth int) (b Boon) {
	for i := range c.Effects {
		switch e := &c.Effects[i]; {
		case e.Op.NamesRule():
			b = b.plus(gaugeGift(e, depth))
		case e.Op.Stands():
			b = b.plus(ofStanding(e))
		default:
			b = b.plus(ofDeed(c, e))
		}
	}
	for i := range c.If {
		b = narrowed(b, &c.If[i].Set)
	}
	return b
}

// gaugeGift gauges a rule that an effect grants, with its auras counted as the bearer's own.
func gaugeGift(e *cardrule.Effect, depth int) Boon {
	const deepest = 3
	if e.Rule == nil || depth == deepest {
		return speed(3)
	}
	gift := gaugeRule(e.Rule, false, depth+1)
	b := gift.Own
	for _, aura := range gift.Auras {
		if aura.Who.Needs(cardrule.Enemy) {
			aura.Boon = aura.ofOpponent()
		}
		b = b.plus(aura.Boon)
	}
	switch e.Op {
	case cardrule.MeleeGainRule:
		b.Ranged, b.Magic = 0, 0
	case cardrule.RangedGainRule:
		b.Melee, b.Magic = 0, 0
	default:
	}
	return b
}

// deedShares are what a deed that may come to pass does for the model that it is done to.
var deedShares = [cardrule.OpCount]intent.Percent{
	cardrule.KnockDown: -8, cardrule.Inflict: -6, cardrule.DamageRoll: -6, cardrule.Wound: -4, cardrule.LosePoints: -3,
	cardrule.Push: -2, cardrule.Pull: -2, cardrule.SlamAway: -8, cardrule.ThrowAway: -8, cardrule.Remove: -3, cardrule.Destroy: -10,
	cardrule.ForfeitMove: -5, cardrule.ForfeitAction: -8, cardrule.Dispel: -2,
	cardrule.Cure: 2, cardrule.Heal: 4, cardrule.GainPoints: 5, cardrule.GainTokens: 3, cardrule.Redirect: 3, cardrule.Negate: 5,
	cardrule.Arc: 8, cardrule.AttackEach: -10, cardrule.AddGrunt: 8, cardrule.ReturnGrunts: 8,
	cardrule.Advance: 4, cardrule.Place: 4, cardrule.PlaceTouching: 3, cardrule.Charge: 4, cardrule.Attack: 8,
	cardrule.MakeHeadButt: 4, cardrule.MakeThrow: 4, cardrule.SprayFrom: 6,
	cardrule.EndUpkeepsOf: -5, cardrule.ActAgain: 25, cardrule.GainMagicAction: 3, cardrule.HealEachSystem: 4, cardrule.KeepLastBox: 6,
	cardrule.DestroyInstead: 6, cardrule.Reroll: 4, cardrule.ScatterBlast: 4,
	cardrule.ReturnTroopers: 8, cardrule.Return: 8, cardrule.BringIn: 8,
}

// ShareOf returns what a kind of deed usually does for the model that it is done to, as a share of its price.
func ShareOf(op cardrule.Op) intent.Percent { return deedShares[op] }

// ofDeed gauges, for its bearer, a deed that a trigger or an action holds in store.
func ofDeed(c *cardrule.Clause, e *cardrule.Effect) Boon {
	share := deedShares[e.Op]
	role, isRole := e.Set.Role()
	if isRole && (role == cardrule.Target || role == cardrule.Attacker) || e.Set.Needs(cardrule.Enemy) || e.Op == cardrule.AttackEach ||
		isRole && role == cardrule.It && c.Who.Needs(cardrule.Enemy) {
		share = -share
	}
	if c.Kind == cardrule.Trigger && c.Moment.OfAttacker() {
		return offence(share)
	}
	if c.Kind == cardrule.Trigger && c.Moment != cardrule.BeginsActivation {
		return defence(share)
	}
	return speed(share)
}

// narrowed returns what is left of a boon that holds only on a condition.
func narrowed(b Boon, condition *cardrule.Set) Boon {
	// What is left of it for each test that often fails, or that seldom passes.
	const often, seldom intent.Percent = 60, 20
	var kinds Boon
	left := intent.Percent(100)
	for _, t := range condition.Tests {
		switch {
		case t.Not, t.Check == cardrule.InFormation, t.Check == cardrule.Active, t.Check == cardrule.Enemy, t.Check == cardrule.Self:
		case t.Check == cardrule.Melee:
			kinds.Melee = 1
		case t.Check == cardrule.Ranged:
			kinds.Ranged = 1
		case t.Check == cardrule.Magic, t.Check == cardrule.Spell:
			kinds.Magic = 1
		case t.Check == cardrule.Critical, t.Check == cardrule.FreeStrike, t.Check == cardrule.Blast, t.Check == cardrule.Slam:
			left = min(left, seldom)
		default:
			left = min(left, often)
		}
	}
	if kinds != (Boon{}) {
		b.Melee *= kinds.Melee
		b.Ranged *= kinds.Ranged
		b.Magic *= kinds.Magic
		b.Defence = b.Defence * (meleeShare*kinds.Melee + rangedShare*kinds.Ranged + magicShare*kinds.Magic) / 100
	}
	return b.times(left)
}

// SubjectOf returns the models that a deed is done to.
func SubjectOf(e *cardrule.Effect) *cardrule.Set {
	if e.Op == cardrule.MarkUnit || e.Op == cardrule.GiveUnit {
		return &e.Of
	}
	return &e.Set
}
