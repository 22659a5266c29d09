package narrate

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

// attack is the attack in hand.
type attack struct {
	model   sim.ModelID
	weapon  *sim.Weapon // nil for a power attack
	bought  bool
	using   string // its attack type or special attack
	waivers sim.Set[sim.Option]
}

// reasons says why something happened, where its headline does not.
var reasons = map[sim.Cause]string{
	sim.ByStealth: "Stealth", sim.ByRange: "out of range", sim.ByBlast: "blast", sim.BySpray: "spray",
	sim.ByCollision: "collision", sim.BySlam: "slam", sim.ByThrow: "throw", sim.ByCharge: "charge",
	sim.ByFire: "fire", sim.ByCorrosion: "corrosion", sim.ByFreeStrike: "free strike", sim.ByFrenzy: "frenzy",
	sim.ByTransfer: "passed on", sim.ByLeeching: "leeching", sim.BySacrifice: "sacrificed", sim.ByTithe: "its tithe is unpaid",
	sim.ByKillbox: "the killbox", sim.ByAbsence: "no model in the zone", sim.ByAmbush: "it never arrived",
	sim.ByAutonomy: "its master is gone", sim.ByRetreat: "in retreat", sim.ByMorale: "morale", sim.ByCrippling: "crippled",
	sim.ByHeadButt: "head-butt", sim.ByTrample: "trample", sim.ByPowerStrike: "power strike", sim.BySweep: "sweep",
	sim.ByImpact: "impact", sim.ByAssault: "assault", sim.ByExtraAttack: "extra attack", sim.BySummoning: "a horror takes its place",
	sim.ByImmunity: "it is immune", sim.ByIncorporeal: "it is incorporeal", sim.ByTrench: "the trench shelters it",
}

var waivers = map[sim.Option]string{
	sim.ExtraHitDie: "an extra die to hit", sim.ExtraDamageDie: "an extra damage die",
	sim.WaiveRange: "range waived", sim.WaiveSight: "sight waived",
	sim.ExtraReroll: "a reroll", sim.WaiveRoll: "an automatic hit",
}

func (t *teller) fight(e *sim.Event) {
	switch name := func() string { return t.name(e.Model) }; e.Kind {
	case sim.Attacked:
		t.attacked(e)
	case sim.Hit, sim.Missed:
		t.rolledToHit(e)
	case sim.TemplatePlaced:
		t.template(e)
	case sim.DamageRolled:
		t.damageRolled(e)
	case sim.Unharmed:
		t.say(Ordinary, "%s is unharmed", name()).note("%s", cmp.Or(rulesOf(e), t.reason(e)))
	case sim.Reduced:
		t.rolled = none
		t.spent(t.say(Ordinary, "%s wards off %d", name(), e.N))
	case sim.Transferred:
		t.rolled = none
		t.measure(t.spent(t.say(Ordinary, "%s passes %d to %s", name(), e.N, t.name(e.Other))), e.Model, e.Other)
	case sim.Damaged:
		t.damaged(e)
	case sim.Healed:
		if e.Cause != sim.ByTough {
			t.spent(t.say(Ordinary, "%s heals %d", name(), e.N)).note("%s", boxesLeft(t.s.Model(e.Model)))
		}
	case sim.Killed:
		l := t.aside(Kill, "%s is destroyed", name())
		if e.Other != sim.NoModel {
			l.note("by %s", t.name(e.Other))
		}
		l.note("%s", t.reason(e))
		if t.was.OnTable() {
			l.Measure.Area = disc(t.was.Base)
		}
	default:
	}
}

// card returns the card from which an event's weapon or spell comes.
func (t *teller) card(e *sim.Event) *sim.Profile {
	if lender := t.s.Model(e.Lender); lender != nil {
		return lender.Profile
	}
	return t.s.Model(e.Model).Profile
}

func (t *teller) attacked(e *sim.Event) {
	if e.Cause == sim.ByCombining {
		t.say(Minor, "%s joins the attack", t.name(e.Model))
		return
	}
	t.interrupted = t.attack
	t.attack = attack{
		model: e.Model, weapon: t.card(e).Weapon(sim.WeaponNumber(e.N)),
		bought: e.Cause == sim.ByBuying, using: rulesOf(e), waivers: sim.Set[sim.Option](e.Bonus),
	}
}

// takeUpAttackOf makes a model's attack the one in hand, or none if it has declared none.
func (t *teller) takeUpAttackOf(model sim.ModelID) {
	if t.attack.model == model {
		return
	}
	t.attack = attack{}
	if t.interrupted.model == model {
		t.attack = t.interrupted
	}
	t.interrupted = attack{}
}

func (t *teller) rolledToHit(e *sim.Event) {
	verb := "hits"
	if e.Kind == sim.Missed {
		verb = "misses"
	}
	l := t.say(Ordinary, "%s %s %s", t.name(e.Model), verb, t.name(e.Other))
	t.takeUpAttackOf(e.Model)
	if t.attack.waivers != 0 {
		t.overridden(l)
	}
	switch sum := e.Dice.Sum() + e.Bonus; {
	case e.Dice.Count > 0:
		l.dice(e.Dice, "%s = %d against DEF %d", t.skill(e), sum, e.Against)
		if e.Kind == sim.Hit && sum < e.Against {
			l.note("all sixes hit")
		} else if e.Kind == sim.Missed && sum >= e.Against {
			l.note("all ones miss")
		}
	case e.Kind == sim.Hit:
		l.note("no roll needed")
	}
	if e.Critical() {
		l.note("critical hit")
	}
	if w := t.attack.weapon; w != nil {
		l.note("%s", w.Name)
	}
	if w := t.attack.weapon; w == nil || w.Name != t.attack.using {
		l.note("%s", t.attack.using)
	}
	l.note("%s", rulesOf(e))
	l.note("%s", t.reason(e))
	t.noteModifiers(l, e, hitFigures)
	if t.attack.bought {
		l.note("bought")
	}
	for option := range t.attack.waivers.All() {
		l.note("%s", waivers[option])
	}
	t.measure(t.spent(l), e.Model, e.Other)
	l.Measure.Of = Attack
}

// skill writes what is added to a roll to hit: the stat, and any modifiers.
func (t *teller) skill(e *sim.Event) string {
	m, w := t.s.Model(e.Model), t.attack.weapon
	name, stat := "MAT", sim.MAT
	switch {
	case w == nil && e.Cause == sim.BySpell:
		return signed(e.Bonus)
	case w != nil && w.Kind == sim.Ranged:
		name, stat = "RAT", sim.RAT
	case w != nil && w.Kind == sim.Magic:
		name, stat = points(m), sim.Power
	}
	printed := int(m.Profile.Stats[stat])
	if printed == 0 {
		return signed(e.Bonus) // it casts by a card rule
	}
	return fmt.Sprintf(" + %s %d%s", name, printed, signed(e.Bonus-printed))
}

func (t *teller) template(e *sim.Event) {
	if e.Cause == sim.BySpray {
		area := sim.SprayTemplate(e.At, e.Facing, e.Length)
		t.say(Ordinary, "%s sprays at %s", t.name(e.Model), t.name(e.Other)).note("%s long", Inches(e.Length)).
			Measure = Measure{Of: Attack, Area: &area}
		return
	}
	t.say(Ordinary, "%s’s blast lands", t.name(e.Model)).note("%s across", Inches(e.Length)).
		Measure = Measure{Of: Attack, Area: disc(geometry.Circle{Center: e.At, Radius: e.Length / 2})}
}

// damageRolled leaves its line open: if the damage is marked as rolled, that is one line.
func (t *teller) damageRolled(e *sim.Event) {
	var l *Line
	if e.N == 0 {
		l, t.rolled = t.say(Ordinary, "%s is unhurt", t.name(e.Other)), none
	} else {
		l = t.say(Ordinary, "%s faces %d damage", t.name(e.Other), e.N)
		t.rolled, t.damage = len(t.lines)-1, e.N
	}
	l.Model = e.Other
	if e.Dice.Count > 0 {
		l.dice(e.Dice, " + POW %d against ARM %d", e.Bonus, e.Against)
	}
	l.note("%s", reasons[e.Cause]).note("%s", rulesOf(e))
	t.noteModifiers(l, e, damageFigures)
	t.measure(t.spent(l), e.Model, e.Other)
}

func (t *teller) damaged(e *sim.Event) {
	var l *Line
	m := t.s.Model(e.Model)
	switch {
	case e.Cause == sim.ByKillbox || e.Cause == sim.ByAbsence:
		l = t.penalty(e)
	case t.rolled != none && t.lines[t.rolled].Model == e.Model:
		l = &t.lines[t.rolled]
		l.Headline = fmt.Sprintf("%s takes %d", t.name(e.Model), t.damage)
	default:
		l = t.say(Ordinary, "%s takes %d", t.name(e.Model), e.N).note("%s", t.reason(e))
	}
	t.rolled = none
	if m.BoxesLeft() > 0 {
		l.note("%s", boxesLeft(m))
	}
	for system := range (m.Crippled &^ t.was.Crippled).All() {
		l.note("%s crippled", card.Word(system))
	}
}

func boxesLeft(m *sim.Model) string { return Count(m.BoxesLeft(), "box") + " left" }
