package view

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/internal/inside"
)

// Sure is a chance of 1, and also a damage of 1 box. Bots reckon in whole numbers.
const (
	Sure     = 1 << SureBits
	SureBits = 10
)

// Odds are the two rolls of an attack. They are small enough to stay in registers.
type Odds struct {
	Hit, Damage Roll // an attack with 0 dice to hit needs no roll
	boxes       int32
	tough       bool
}

// Roll is some dice, and the total that they are set against.
type Roll struct{ Dice, Against int32 }

// Harm is the damage to expect, and the chance that it destroys, both in parts of [Sure].
type Harm struct{ Boxes, Kill int }

// The dice table has a row for any total that stats can add up to, and its sides are
// powers of two, so that a look-up needs no check.
const (
	diceColumns           = 8
	lowestTotal, diceRows = -512, 1024
	mostHealth            = 255
	// impossible is a total that no dice reach.
	impossible = 6 * diceColumns
)

// chances are the referee's own odds for a roll: to hit, to reach the total, and
// the mean by which it exceeds it.
type chances struct {
	hit, atLeast int16
	over         int32
}

var (
	diceTable [diceRows][diceColumns]chances
	// toughFails is the chance that Tough does not save a model.
	toughFails = int(sim.Odds{Certain: true, Tough: true}.Kill() * Sure)
)

func init() {
	for i := range diceTable {
		total := lowestTotal + i
		diceTable[i][0].hit = Sure
		for column := 1; column < diceColumns; column++ {
			dice := min(column, sim.MaxDice)
			hit := sim.Odds{HitDice: dice, DEF: total}
			damage := sim.Odds{Certain: true, DamageDice: dice, ARM: total}
			diceTable[i][column] = chances{int16(hit.Hit() * Sure), int16(damage.Kill() * Sure), int32(damage.MeanDamage() * Sure)}
		}
	}
}

func (r Roll) chances() *chances {
	return &diceTable[uint32(r.Against-lowestTotal)%diceRows][uint32(r.Dice)%diceColumns]
}

// Chance returns the chance to hit.
func (o Odds) Chance() int { return int(o.Hit.chances().hit) }

// Harm returns what the attack does, counting misses, and no damage beyond the last box.
func (o Odds) Harm() Harm {
	hit := o.Chance()
	fatal := Roll{o.Damage.Dice, o.Damage.Against + o.boxes}.chances()
	h := Harm{
		Boxes: hit * int(o.Damage.chances().over-fatal.over) >> SureBits,
		Kill:  hit * int(fatal.atLeast) >> SureBits,
	}
	if o.tough {
		h.Kill = h.Kill * toughFails >> SureBits
	}
	return h
}

// Boosted returns o with one more die in each roll that is made.
func (o Odds) Boosted() Odds {
	if o.Hit.Dice > 0 {
		o.Hit.Dice++
	}
	o.Damage.Dice++
	return o
}

// Destruction returns the most harm that can be done to m.
func (m *Model) Destruction() Harm { return Harm{Boxes: int(m.Health) * Sure, Kill: Sure} }

// Estimate returns the referee's odds for an attack as the models stand. A caster's points
// count as health, since draining them is worth as much as marking its boxes.
func (t *Table) Estimate(p *sim.Proposal) Odds {
	exact := t.State.Estimate(p)
	return oddsOf(&exact, t.Model(p.Target.ID).Health)
}

func oddsOf(exact *sim.Odds, boxes int32) Odds {
	o := Odds{
		Hit:    Roll{int32(exact.HitDice), int32(exact.DEF - exact.Skill)},
		Damage: Roll{int32(exact.DamageDice), int32(exact.ARM - exact.POW)},
		boxes:  boxes, tough: exact.Tough,
	}
	if exact.Twists != (sim.Twists{}) {
		o.twist(&exact.Twists)
	}
	if exact.Certain {
		o.Hit.Dice = 0
	}
	if exact.Hopeless || exact.Harmless {
		o.Damage.Against = impossible
	}
	return o
}

// twist makes plain rolls stand in for those that card rules change, with about the same mean.
func (o *Odds) twist(by *sim.Twists) {
	const ofReroll, ofChoice, ofDoubling, meanDie = 2, 1, 3, 3
	if by.RerollsMiss {
		o.Hit.Against -= ofReroll
	}
	if by.RerollsHit {
		o.Hit.Against += ofReroll
	}
	if by.DropsHitDie {
		o.Hit = Roll{o.Hit.Dice - 1, o.Hit.Against - ofChoice}
	}
	if by.DropsDamageDie {
		o.Damage = Roll{max(1, o.Damage.Dice-1), o.Damage.Against - ofChoice}
	}
	if by.Doubled {
		o.Damage.Against -= ofDoubling
	}
	if by.Fixed && by.LeastDamage == 0 {
		o.Damage.Against = impossible
	} else if by.Fixed {
		o.Damage = Roll{1, meanDie - int32(by.LeastDamage)}
	}
}

// Blow returns the harm to m of a damage roll that is no attack.
func (m *Model) Blow(pow int) Harm {
	const dice = 2
	return (&offence{pow: int32(pow), damageDice: dice}).on(m).Harm()
}

// Wound returns the harm to m of some damage that needs no roll.
func (m *Model) Wound(boxes int) Harm {
	if boxes >= int(m.Health) {
		return m.Destruction()
	}
	return Harm{Boxes: boxes * Sure}
}

// on returns the odds of an attack with no terrain or other model near.
func (a *offence) on(target *Model) Odds {
	return Odds{
		Hit:    Roll{a.hitDice, target.def - a.skill},
		Damage: Roll{a.damageDice, target.arm - a.pow},
		boxes:  target.Health, tough: target.tough,
	}
}

func (a *offence) inMelee(target *Model) Odds {
	o := a.on(target)
	if target.helpless {
		o.Hit.Dice = 0
	}
	return o
}

// Swing returns the odds of m's best melee attack on a target, in the open.
func (m *Model) Swing(target *Model) Odds { return m.melee.inMelee(target) }

// Shot returns the odds of m's missile on a target with some shelter: see [Table.Shelter].
func (m *Model) Shot(target *Model, shelter int32) Odds {
	o := m.missile.on(target)
	o.Hit.Against += shelter
	return o
}

// Shelter returns what terrain and melee add to a foe's DEF against a shooter's missile.
func (t *Table) Shelter(shooter, foe *Model) int32 {
	weapon := NumberOf(shooter.Profile, shooter.Missile)
	return int32(inside.DEFAtRange(t.State, int(shooter.ID), int(weapon), int(foe.ID))) - foe.def
}

// FreeStrike returns the harm of a foe's free strike at a model.
func (t *Table) FreeStrike(foe, at *Model) Harm {
	if at.Parries {
		return Harm{}
	}
	if !at.Leads {
		return foe.freeStrike.inMelee(at).Harm()
	}
	// One blow can be turned aside only once, so for a caster the exact figure matters.
	exact := t.State.Estimate(&sim.Proposal{Attacker: foe.Model, Target: at.Model, Kind: sim.ByFreeStrike})
	return oddsOf(&exact, int32(min(mostHealth, exact.Boxes+exact.Soak))).Harm()
}

// times returns the harm of n such attacks on a model with that many boxes.
func (h Harm) times(n, boxes int) Harm {
	if n == 1 {
		return h
	}
	survives := Sure
	for i := 0; i < n && h.Kill > 0; i++ {
		survives = survives * (Sure - h.Kill) >> SureBits
	}
	all := Harm{Boxes: n * h.Boxes, Kill: Sure - survives}
	if boxes > 1 && 2*all.Boxes > boxes*Sure {
		// Damage adds up: from no chance at half of the boxes, to a near certainty at half as much again.
		const nearCertainty = Sure * 9 / 10
		all.Kill = max(all.Kill, min(nearCertainty, all.Boxes/boxes-Sure/2))
	}
	all.Boxes = min(all.Boxes, boxes*Sure)
	return all
}

// A model with points is expected to boost attacks that are less likely to hit than this.
const (
	boostMeleeBelow   = Sure * 4 / 10
	boostMissileBelow = Sure * 6 / 10
)

// MeleeHarm returns the harm of all m's melee attacks, with some points to spend.
func (m *Model) MeleeHarm(target *Model, points int, charging bool) Harm {
	o := m.Swing(target)
	attacks := m.swings + points
	if charging && attacks == 1 {
		return m.charge.inMelee(target).Harm()
	}
	if points > 0 && o.Chance() < boostMeleeBelow {
		o.Hit.Dice++
		attacks = min(points, attacks/2)
	}
	if charging && attacks > 0 {
		// What the charge adds to one attack is spread over them all.
		const boxesPerDie = 3
		extra := int(m.charge.damageDice-m.melee.damageDice) * boxesPerDie
		o.Damage.Against -= int32((extra + attacks/2) / attacks)
	}
	return o.Harm().times(attacks, int(o.boxes))
}

// RangedHarm returns the harm of all m's shots, or else of its spells.
func (m *Model) RangedHarm(target *Model, points int, shelter int32) Harm {
	attacks := m.shots
	if m.Gun == nil && m.Missile.Cost == 0 {
		attacks = 1
	} else if m.Gun == nil {
		// Each casting comes with a point for a boost.
		attacks = points / (m.Missile.Cost + 1)
		points -= attacks * m.Missile.Cost
	}
	o := m.Shot(target, shelter)
	if attacks > 0 && points >= attacks && o.Chance() < boostMissileBelow {
		o.Hit.Dice++
		points -= attacks
	}
	if points >= attacks {
		o.Damage.Dice++
	}
	return o.Harm().times(attacks, int(o.boxes))
}
