package view

import "github.com/kommandant/kommandant/sim"

// sure is a chance of 1, and also a damage of 1 box. Bots reckon in whole numbers.
const (
	Sure     = 1 << SureBits
	SureBits = 10
)

// AttackOdds is one attack, reckoned roughly: a bot leaves out what seldom changes its
// choice. It is small enough for the compiler to keep in registers.
type AttackOdds struct {
	Hit, Damage roll // 0 dice hit without a roll
	boxes       int32
	tough       bool
}

// roll is some dice, and the total that they are set against.
type roll struct{ Dice, Against int32 }

// Harm is the damage to expect, and the chance that it destroys.
type Harm struct{ Boxes, Kill int }

// The dice table has a row for any total that stats can add up to, and its sides are
// powers of two, so that a look-up needs no check.
const (
	mostDice, diceColumns = 5, 8
	lowestTotal, diceRows = -512, 1024
	mostStamina           = 255
	// Impossible is a total that no dice reach.
	Impossible = 6*mostDice + 1
)

// chances are the referee's own odds for a roll: to hit, to reach the total, and
// the mean by which it exceeds it.
type chances struct {
	hit, atLeast int16
	over         int32
}

var diceTable = func() (table [diceRows][diceColumns]chances) {
	for i := range table {
		table[i][0].hit = Sure
		for dice, total := 1, lowestTotal+i; dice <= mostDice; dice++ {
			hit := sim.Odds{HitDice: dice, DEF: total}
			damage := sim.Odds{Certain: true, DamageDice: dice, ARM: total}
			table[i][dice] = chances{int16(hit.Hit() * Sure), int16(damage.Kill() * Sure), int32(damage.MeanDamage() * Sure)}
		}
	}
	return table
}()

func (r roll) chances() *chances {
	return &diceTable[uint32(r.Against-lowestTotal)%diceRows][uint32(r.Dice)%diceColumns]
}

func (b AttackOdds) Chance() int { return int(b.Hit.chances().hit) }

func (b AttackOdds) Harm() Harm {
	hit, fatal := b.Chance(), roll{b.Damage.Dice, b.Damage.Against + b.boxes}.chances()
	h := Harm{hit * int(b.Damage.chances().over-fatal.over) >> SureBits, hit * int(fatal.atLeast) >> SureBits}
	if b.tough {
		h.Kill = h.Kill * 2 / 3
	}
	return h
}

// Attack reckons b's unboosted attack with a weapon.
func (b *Model) Attack(target *Model, w *sim.Weapon) AttackOdds {
	return AttackOdds{
		roll{int32(2 * OneIf(!target.down || w.Kind != sim.Melee)), int32(target.def - b.skill[w.Kind])},
		roll{2 + int32(w.Qualities>>sim.WeaponMaster&1), int32(target.arm) - int32(w.POW) - int32(b.damage)},
		int32(target.Health), target.tough,
	}
}

// times returns the harm of n such attacks on a model with that many boxes.
func (h Harm) times(n, boxes int) Harm {
	if n == 1 {
		return h
	}
	total, survives := n*h.Boxes, Sure
	for i := 0; i < n && h.Kill > 0; i++ {
		survives = survives * (Sure - h.Kill) >> SureBits
	}
	kill := Sure - survives
	if boxes > 1 && 2*total > boxes*Sure {
		// From no chance at half of the boxes, to a near certainty at half as much again.
		kill = max(kill, min(Sure*9/10, total/boxes-Sure/2))
	}
	return Harm{min(total, boxes*Sure), kill}
}

// MeleeHarm returns the harm of all b's melee attacks, with some points to spend.
func (b *Model) MeleeHarm(target *Model, points int, charging bool) Harm {
	bl, n := b.Attack(target, b.Melee), b.swings+points
	if points > 0 && bl.Chance() < Sure*4/10 {
		bl.Hit.Dice, n = 3, min(points, n/2)
	}
	if !charging {
		return bl.Harm().times(n, int(bl.boxes))
	}
	if n == 1 {
		bl.Damage.Dice++
		return bl.Harm()
	}
	// The charge's extra die adds about three boxes, to one attack of them all.
	bl.Damage.Against -= int32((3 + n/2) / n)
	return bl.Harm().times(n, int(bl.boxes))
}

// RangedHarm returns the harm of all b's shots, or else of its spells.
func (b *Model) RangedHarm(target *Model, points int, shelter int32) Harm {
	w, n := b.Gun, b.shots
	if w == nil {
		w = b.AttackSpell
		n = points / (w.Cost + 1)
		points -= n * w.Cost
	}
	bl := b.Attack(target, w)
	bl.Hit.Against += shelter
	if n > 0 && points >= n && bl.Chance() < Sure*6/10 {
		bl.Hit.Dice, points = 3, points-n
	}
	if points >= n {
		bl.Damage.Dice++
	}
	return bl.Harm().times(n, int(bl.boxes))
}
