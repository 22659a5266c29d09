package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// threat is the harm that a model can do to one target in its next activation: some
// within one distance, by a charge or a shot, and the greater of the two within a shorter.
type threat struct {
	at         view.Vec
	far, near  float64 // squared, to the target's centre
	some, most int32
	seat       sim.Seat
}

func (t *threat) harmAt(p view.Vec) (harm int32) {
	d := t.at.Squared(p)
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

// threatCalc works out the threats to one target.
type threatCalc struct {
	target *view.Model
	slack  float64 // how far the target may move first

	// The troopers of a unit are mostly alike, so the last harms are kept.
	like        *view.Model
	melee, shot int32
}

// from sets t to b's threat, and reports whether there is any.
func (m *threatCalc) from(b *view.Model, t *threat) bool {
	target := m.target
	walk, d := b.R+target.R+b.Speed(), b.At.Squared(target.At)
	charge, fire := walk+b.Reach, walk+b.Farthest
	if !b.Conditions.Has(sim.Autonomous) || b.Is(sim.Horror) {
		charge += view.RunUp
	}
	if b.Farthest > view.StealthRange && target.Traits.Has(sim.Stealth) {
		fire = walk + view.StealthRange
	}
	charges := d <= (charge+m.slack)*(charge+m.slack) && b.Melee != nil
	fires := d <= (fire+m.slack)*(fire+m.slack) && b.Farthest > 0
	if !charges && !fires {
		return false
	}
	if m.like == nil || b.Card != m.like.Card || b.Offence != m.like.Offence {
		m.like = b
		m.melee = view.Unknown
		m.shot = view.Unknown
	}
	if charges && m.melee == view.Unknown {
		m.melee = int32(b.MeleeHarm(target, int(b.Points), true).Boxes)
	}
	if fires && m.shot == view.Unknown {
		m.shot = int32(b.RangedHarm(target, int(b.Points), 0).Boxes)
	}
	melee, shot := m.melee*int32(view.OneIf(charges)), m.shot*int32(view.OneIf(fires))
	t.at = b.At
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
func (k *TurnPlanner) harmInReach(foe *view.Model) int {
	var t threat
	total, m := 0, threatCalc{target: foe}
	for me := range k.Within(foe.At, foe.R+k.Longest, sim.SetOf(k.Seat)) {
		if !me.Act.Done && !me.Act.Spent && m.from(me, &t) {
			total += int(t.harmAt(foe.At))
		}
	}
	return total
}

// risk is the danger at a place.
type risk struct {
	at     view.Vec
	damage int
}

// danger returns the damage that a caster at p should expect before its next turn.
func (k *TurnPlanner) danger(me *view.Model, p view.Vec) int {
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
	if p == me.At {
		k.risk = risk{p, damage}
	}
	return damage
}

func (k *TurnPlanner) listThreats(me *view.Model) {
	k.threatened = me.ID
	k.threats = k.threats[:0]
	k.risk = risk{}
	if !k.fights {
		return
	}
	var t threat
	m := threatCalc{target: me, slack: me.Speed()}
	for foe := range k.Within(me.At, me.R+m.slack+k.Longest, k.Enemies) {
		if m.from(foe, &t) {
			k.threats = append(k.threats, t)
		}
	}
}
