package bot

import "github.com/kommandant/kommandant/sim"

// sure is a chance of 1, and also a damage of 1 box. Bots reckon in whole numbers.
const (
	sure     = 1 << sureBits
	sureBits = 10
)

// blow is one attack, reckoned roughly: a bot leaves out what seldom changes its
// choice. It is small enough for the compiler to keep in registers.
type blow struct {
	hit, damage roll // 0 dice hit without a roll
	boxes       int32
	tough       bool
}

// roll is some dice, and the total that they are set against.
type roll struct{ dice, against int32 }

// harm is the damage to expect, and the chance that it destroys.
type harm struct{ boxes, kill int }

// The dice table has a row for any total that stats can add up to, and its sides are
// powers of two, so that a look-up needs no check.
const (
	mostDice, diceColumns = 5, 8
	lowestTotal, diceRows = -512, 1024
	mostStamina           = 255
	// impossible is a total that no dice reach.
	impossible = 6*mostDice + 1
)

// chances are the referee's own odds for a roll: to hit, to reach the total, and
// the mean by which it exceeds it.
type chances struct {
	hit, atLeast int16
	over         int32
}

var diceTable = func() (table [diceRows][diceColumns]chances) {
	for i := range table {
		table[i][0].hit = sure
		for dice, total := 1, lowestTotal+i; dice <= mostDice; dice++ {
			hit := sim.Odds{HitDice: dice, DEF: total}
			damage := sim.Odds{Certain: true, DamageDice: dice, ARM: total}
			table[i][dice] = chances{int16(hit.Hit() * sure), int16(damage.Kill() * sure), int32(damage.MeanDamage() * sure)}
		}
	}
	return table
}()

func (r roll) chances() *chances {
	return &diceTable[uint32(r.against-lowestTotal)%diceRows][uint32(r.dice)%diceColumns]
}

func (b blow) chance() int { return int(b.hit.chances().hit) }

func (b blow) harm() harm {
	hit, fatal := b.chance(), roll{b.damage.dice, b.damage.against + b.boxes}.chances()
	h := harm{hit * int(b.damage.chances().over-fatal.over) >> sureBits, hit * int(fatal.atLeast) >> sureBits}
	if b.tough {
		h.kill = h.kill * 2 / 3
	}
	return h
}

// aimAt reckons b's unboosted attack with a weapon.
func (b *body) aimAt(target *body, w *sim.Weapon) blow {
	return blow{
		roll{int32(2 * oneIf(!target.down || w.Kind != sim.Melee)), int32(target.def - b.skill[w.Kind])},
		roll{2 + int32(w.Qualities>>sim.WeaponMaster&1), int32(target.arm) - int32(w.POW) - int32(b.damage)},
		int32(target.stamina), target.tough,
	}
}

// times returns the harm of n such attacks on a model with that many boxes.
func (h harm) times(n, boxes int) harm {
	if n == 1 {
		return h
	}
	total, survives := n*h.boxes, sure
	for i := 0; i < n && h.kill > 0; i++ {
		survives = survives * (sure - h.kill) >> sureBits
	}
	kill := sure - survives
	if boxes > 1 && 2*total > boxes*sure {
		// From no chance at half of the boxes, to a near certainty at half as much again.
		kill = max(kill, min(sure*9/10, total/boxes-sure/2))
	}
	return harm{min(total, boxes*sure), kill}
}

// brawl returns the harm of all b's melee attacks, with some points to spend.
func (b *body) brawl(target *body, points int, charging bool) harm {
	bl, n := b.aimAt(target, b.blade), b.swings+points
	if points > 0 && bl.chance() < sure*4/10 {
		bl.hit.dice, n = 3, min(points, n/2)
	}
	if !charging {
		return bl.harm().times(n, int(bl.boxes))
	}
	if n == 1 {
		bl.damage.dice++
		return bl.harm()
	}
	// The charge's extra die adds about three boxes, to one attack of them all.
	bl.damage.against -= int32((3 + n/2) / n)
	return bl.harm().times(n, int(bl.boxes))
}

// volley returns the harm of all b's shots, or else of its spells.
func (b *body) volley(target *body, points int, shelter int32) harm {
	w, n := b.gun, b.shots
	if w == nil {
		w = b.bolt
		n = points / (w.Cost + 1)
		points -= n * w.Cost
	}
	bl := b.aimAt(target, w)
	bl.hit.against += shelter
	if n > 0 && points >= n && bl.chance() < sure*6/10 {
		bl.hit.dice, points = 3, points-n
	}
	if points >= n {
		bl.damage.dice++
	}
	return bl.harm().times(n, int(bl.boxes))
}
