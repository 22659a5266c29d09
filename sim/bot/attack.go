package bot

import "github.com/kommandant/kommandant/sim"

// strike is an attack that a model could make.
type strike struct {
	from   *body // the attacker, or its arc node
	foe    *body
	weapon *sim.Weapon
	blow   blow
	value  worth
}

// attack decides on a model's next attack: its blades, else its guns, and then what
// it can buy or cast.
func (k *mind) attack(me *body) bool {
	s := k.state
	k.target = sim.NoModel
	pays := me.Pool > 0 || me.is(sim.Warbeast)
	if !pays && me.spent() {
		return false
	}
	inReach, engaged := false, false
	for foe := range k.within(me.at, me.sense, k.enemies) {
		inReach = inReach || me.near(me.at, foe, me.reach+margin)
		engaged = engaged || me.inMeleeWith(foe, margin)
	}
	if !inReach && me.farthest == 0 || !s.CanAttack(me.Model) {
		return false
	}
	canShoot := me.gun != nil && (!engaged || !s.InMelee(me.Model))
	for i := range me.card.Weapons {
		w, n := &me.card.Weapons[i], sim.WeaponNumber(i+1)
		granted := w == me.blade && me.Act.Granted > 0 && me.Act.Fought
		if (w.Kind == sim.Melee && inReach || w.Kind == sim.Ranged && canShoot) && (me.AttacksLeft(n) > 0 || granted) {
			if st, ok := k.bestStrike(me, me, w); ok {
				return k.declare(me, &st, n, 0)
			}
		}
	}
	if !pays {
		return false
	}
	return k.paidAttack(me, inReach)
}

// spent reports whether b has made all the attacks that cost nothing.
func (b *body) spent() bool {
	for i := range b.card.Weapons {
		if b.AttacksLeft(sim.WeaponNumber(i+1)) > 0 {
			return false
		}
	}
	return b.Act.Granted == 0
}

// paidAttack buys a melee attack or casts an offensive spell, if one is worth its points.
func (k *mind) paidAttack(me *body, inReach bool) bool {
	var best strike
	var number sim.WeaponNumber
	try := func(from *body, i, cost int) {
		if st, ok := k.bestStrike(me, from, &me.card.Weapons[i]); ok {
			st.value -= k.priceOf(me, 0, cost)
			if st.value > best.value {
				best, number = st, sim.WeaponNumber(i+1)
			}
		}
	}
	points := k.state.Spendable(me.Model)
	for i := range me.card.Weapons {
		switch w := &me.card.Weapons[i]; {
		case w == me.blade && inReach && !me.Act.Shot && points > 0:
			try(me, i, 1)
		case w.Kind == sim.Magic && w.Cost <= points && (w.Cost > 0 || !me.Act.Cast):
			try(me, i, w.Cost)
			if k.arcNode(me) != nil {
				try(k.arcNode(me), i, w.Cost)
			}
		}
	}
	if best.foe == nil {
		return false
	}
	if best.weapon.Kind == sim.Magic {
		return k.declare(me, &best, number, best.weapon.Cost)
	}
	return k.declare(me, &best, number, 1)
}

// arcNode returns a model through which a caster can cast, or nil.
func (k *mind) arcNode(me *body) *body {
	for i := 0; i < len(k.friends) && me.leads; i++ {
		node := k.friends[i]
		if node.Traits.Has(sim.ArcNode) && node != me && !node.Crippled.Has(sim.Node) &&
			me.Base.Within(node.Base, me.ControlRange()) && !k.state.InMelee(node.Model) {
			return node
		}
	}
	return nil
}

// bestStrike returns the best target for a weapon, of those that it plainly can attack.
func (k *mind) bestStrike(me, from *body, w *sim.Weapon) (strike, bool) {
	var targets shortlist
	front, reach := from.facing(), inchesOf(w.Range)+from.r-hair
	for foe := range k.within(from.at, reach, k.prey()) {
		if front.dot(from.at.to(foe.at)) > 0.05 && foe.shunned != k.attempt {
			// A blast that cannot hurt its target may yet hurt others.
			targets.offer(foe, max(worth(oneIf(w.Blast > 0)), k.valueOf(foe, k.reckon(me, from, foe, w).harm())))
		}
	}
	for _, t := range &targets {
		if t.foe == nil {
			break
		}
		if w.Kind == sim.Melee && k.state.Rules.CommandGroups && !k.state.Reaches(me.Model, w, t.foe.Model) {
			continue
		}
		// In melee there may be no other target for turns, so a sliver of sight is worth looking for.
		if !k.inView(from, from.at, t.foe) && (w.Kind != sim.Melee || !k.state.Sees(me.Model, t.foe.Model)) {
			continue
		}
		st := strike{from, t.foe, w, k.reckon(me, from, t.foe, w), t.value}
		st.value += k.splash(me, &st)
		if st.value > 0 {
			return st, true
		}
	}
	return strike{}, false
}

func (k *mind) reckon(me, from, foe *body, w *sim.Weapon) blow {
	b := me.aimAt(foe, w)
	switch {
	case w.Kind == sim.Melee:
		if me.Act.Charged == foe.ID {
			b.damage.dice++
		}
	case w.Qualities.Has(sim.Spray):
	case foe.Traits.Has(sim.Stealth) && !from.near(from.at, foe, stealthRange):
		b.damage.against = impossible
	case me.Act.Moved == sim.ByAim && w.Kind == sim.Ranged:
		b.hit.against += k.shelter(foe) - 2
	default:
		b.hit.against += k.shelter(foe)
	}
	return b
}

// splash returns what a blast or a spray does to the others under it, friends too.
func (k *mind) splash(me *body, st *strike) worth {
	w, spray := st.weapon, st.weapon.Qualities.Has(sim.Spray)
	if w.Blast == 0 && !spray {
		return 0
	}
	cone := ray{from: st.from.at, length: st.from.r + inchesOf(w.Range)}
	cone.dir, _ = cone.from.toward(st.foe.at)
	var sum worth
	area := disc{st.foe.at, inchesOf(w.Blast / 2)}
	if spray {
		area = disc{cone.from, cone.length + 1}
	}
	for o := range k.within(area.at, area.r, sim.AllSeats) {
		under := true
		if spray {
			_, under = cone.enters(o.at, o.r+0.125+mul(cone.dir.dot(cone.from.to(o.at)), 0.1))
		}
		if !under || o == st.foe || spray && o == st.from {
			continue
		}
		b := me.aimAt(o, w)
		if !spray {
			b.hit.against = st.blow.hit.against - 1
			b.hit.dice = 2
			b.damage.against += int32(w.POW / 2)
		}
		switch {
		case o.Seat == k.seat:
			sum -= k.lossOf(o, b.harm())
		case k.spares(o):
			sum -= pointWorth
		default:
			sum += k.valueOf(o, b.harm())
		}
	}
	return sum
}

// declare decides on a strike, with the boosts and helpers that pay.
func (k *mind) declare(me *body, st *strike, n sim.WeaponNumber, cost int) bool {
	k.target = st.foe.ID
	melee := st.weapon.Kind == sim.Melee
	if melee && k.throw(me, st.foe) {
		return true
	}
	a := k.decide(sim.Attack, me)
	a.Target = st.foe.ID
	a.Weapon = n
	a.Options = k.boosts(me, st, cost)
	if melee && cost > 0 {
		a.Options = a.Options.With(sim.Buy)
	}
	if st.from != me {
		a.Via = st.from.ID
	}
	if cost == 0 && me.Traits&(1<<sim.CombinedMelee|1<<sim.CombinedRanged) != 0 && me.AttacksLeft(n) > 0 {
		a.With = k.combiners(me, st)
	}
	return true
}

// boosts picks the boosts that gain more than their points are worth elsewhere.
func (k *mind) boosts(me *body, st *strike, cost int) (chosen sim.Set[sim.Option]) {
	points := k.state.Spendable(me.Model) - cost
	if points <= 0 {
		return 0
	}
	b := st.blow
	value, floor := k.valueOf(st.foe, b.harm()), worth(0)
	if st.weapon.Kind == sim.Melee && st.foe.stamina > 1 {
		// The point could buy another attack instead.
		floor = k.valueOf(st.foe, me.aimAt(st.foe, me.blade).harm())
	}
	for ; points > 0 && chosen.Len() < 2; points, cost = points-1, cost+1 {
		surer, harder := b, b
		if b.hit.dice == 2 {
			surer.hit.dice++
		}
		if !chosen.Has(sim.BoostDamage) && (me.Act.Charged != st.foe.ID || st.weapon.Kind != sim.Melee) {
			harder.damage.dice++
		}
		option := sim.BoostHit
		next := surer
		gain := k.valueOf(st.foe, surer.harm()) - value
		if more := k.valueOf(st.foe, harder.harm()) - value; more > gain {
			option = sim.BoostDamage
			next = harder
			gain = more
		}
		if gain <= max(floor, k.priceOf(me, cost, 1)) {
			break
		}
		chosen = chosen.With(option)
		b = next
		value += gain
	}
	return chosen
}

// combiners returns the troopers to join an attack, if together they do more than apart.
func (k *mind) combiners(me *body, st *strike) []sim.ModelID {
	const most = 6
	best, size := st.value*sure, 1
	for n := 2; n <= most; n++ {
		b := st.blow
		b.hit.against, b.damage.against = b.hit.against-int32(n), b.damage.against-int32(n)
		if each := k.valueOf(st.foe, b.harm()) * sure / worth(n); each > best {
			best, size = each, n
		}
	}
	var with []sim.ModelID
	reach := inchesOf(st.weapon.Range)
	for i := 0; i < len(k.friends) && len(with) < size-1; i++ {
		if mate := k.friends[i]; mate.Group == me.Group && mate != me && k.canJoin(mate, st, reach) {
			with = append(with, mate.ID)
		}
	}
	return with
}

func (k *mind) canJoin(mate *body, st *strike, reach float64) bool {
	w, trait := mate.blade, sim.CombinedMelee
	if st.weapon.Kind == sim.Ranged {
		w, trait = mate.gun, sim.CombinedRanged
	}
	return w != nil && !mate.Act.Fought && !mate.Act.Shot && mate.near(mate.at, st.foe, reach) && mate.Traits.Has(trait) &&
		!mate.Down() && !st.weapon.Qualities.Has(sim.Spray) && k.state.CanAttack(mate.Model) &&
		k.inView(mate, mate.at, st.foe) && k.state.Reaches(mate.Model, w, st.foe.Model)
}
