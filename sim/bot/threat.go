package bot

import "github.com/kommandant/kommandant/sim"

const stealthRange = 5

// threat is the harm that a model can do to one target in its next activation: some
// within one distance, by a charge or a shot, and the greater of the two within a shorter.
type threat struct {
	at         vec
	far, near  float64 // squared, to the target's centre
	some, most int32
	seat       sim.Seat
}

func (t *threat) harmAt(p vec) (harm int32) {
	d := t.at.squared(p)
	some := t.some
	most := t.most
	if d <= t.far {
		harm = some
	}
	if d <= t.near {
		harm = most
	}
	return harm
}

// menace works out the threats to one target.
type menace struct {
	target *body
	slack  float64 // how far the target may move first

	// The troopers of a unit are mostly alike, so the last harms are kept.
	like        *body
	melee, shot int32
}

// from sets t to b's threat, and reports whether there is any.
func (m *menace) from(b *body, t *threat) bool {
	target := m.target
	walk, d := b.r+target.r+b.speed(), b.at.squared(target.at)
	charge, fire := walk+b.reach, walk+b.farthest
	if !b.Conditions.Has(sim.Autonomous) || b.is(sim.Horror) {
		charge += runUp
	}
	if b.farthest > stealthRange && target.Traits.Has(sim.Stealth) {
		fire = walk + stealthRange
	}
	charges := d <= (charge+m.slack)*(charge+m.slack) && b.blade != nil
	fires := d <= (fire+m.slack)*(fire+m.slack) && b.farthest > 0
	if !charges && !fires {
		return false
	}
	if m.like == nil || b.card != m.like.card || b.prowess != m.like.prowess {
		m.like = b
		m.melee = unknown
		m.shot = unknown
	}
	if charges && m.melee == unknown {
		m.melee = int32(b.brawl(target, int(b.points), true).boxes)
	}
	if fires && m.shot == unknown {
		m.shot = int32(b.volley(target, int(b.points), 0).boxes)
	}
	melee, shot := m.melee*int32(oneIf(charges)), m.shot*int32(oneIf(fires))
	t.at = b.at
	t.seat = b.Seat
	t.most = max(melee, shot)
	t.far = charge * charge
	t.near = fire * fire
	t.some = melee
	if fire > charge {
		t.far, t.near, t.some = t.near, t.far, shot
	}
	return t.most > 0
}

// harmInReach returns the damage that the whole army could do to a foe.
func (k *mind) harmInReach(foe *body) int {
	var t threat
	total, m := 0, menace{target: foe}
	for me := range k.within(foe.at, foe.r+k.longest, sim.SetOf(k.seat)) {
		if !me.Act.Done && !me.Act.Spent && m.from(me, &t) {
			total += int(t.harmAt(foe.at))
		}
	}
	return total
}

// risk is the danger at a place.
type risk struct {
	at     vec
	damage int
}

// danger returns the damage that a caster at p should expect before its next turn.
func (k *mind) danger(me *body, p vec) int {
	if k.threatened != me.ID {
		k.listThreats(me)
	}
	// It is asked about where the caster stands again and again.
	if p == k.risk.at {
		return k.risk.damage
	}
	var bySeat [sim.SeatCount]int
	threats := k.threats
	for i := range threats {
		bySeat[uint8(threats[i].seat)%sim.SeatCount] += int(threats[i].harmAt(p))
	}
	// Not all of them will come, and not all that do will get through.
	damage := (max(bySeat[0], bySeat[1], bySeat[2], bySeat[3]) + bySeat[0] + bySeat[1] + bySeat[2] + bySeat[3]) / 3
	if p == me.at {
		k.risk = risk{p, damage}
	}
	return damage
}

func (k *mind) listThreats(me *body) {
	k.threatened = me.ID
	k.threats = k.threats[:0]
	k.risk = risk{}
	if !k.fights {
		return
	}
	var t threat
	m := menace{target: me, slack: me.speed()}
	for foe := range k.within(me.at, me.r+m.slack+k.longest, k.enemies) {
		if m.from(foe, &t) {
			k.threats = append(k.threats, t)
		}
	}
}
