package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// strike is an attack that a model could make.
type strike struct {
	from   *view.Model // the attacker, or its arc node
	foe    *view.Model
	weapon *sim.Weapon
	blow   view.AttackOdds
	value  view.Worth
}

// attack decides on a model's next attack: its blades, else its guns, and then what
// it can buy or cast.
func (k *TurnPlanner) attack(me *view.Model) bool {
	s := k.State
	k.target = sim.NoModel
	pays := me.Pool > 0 || me.Is(sim.Warbeast)
	if !pays && me.Spent() {
		return false
	}
	inReach, engaged := false, false
	for foe := range k.Within(me.At, me.MeleeHorizon, k.Enemies) {
		inReach = inReach || me.Near(me.At, foe, me.Reach+view.Margin)
		engaged = engaged || me.InMeleeWith(foe, view.Margin)
	}
	if !inReach && me.Farthest == 0 || !s.CanAttack(me.Model) {
		return false
	}
	canShoot := me.Gun != nil && (!engaged || !s.InMelee(me.Model))
	for i := range me.Card.Weapons {
		w, n := &me.Card.Weapons[i], sim.WeaponNumber(i+1)
		granted := w == me.Melee && me.Act.Granted > 0 && me.Act.Fought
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

// paidAttack buys a melee attack or casts an offensive spell, if one is worth its points.
func (k *TurnPlanner) paidAttack(me *view.Model, inReach bool) bool {
	var best strike
	var number sim.WeaponNumber
	try := func(from *view.Model, i, cost int) {
		if st, ok := k.bestStrike(me, from, &me.Card.Weapons[i]); ok {
			st.value -= k.priceOf(me, 0, cost)
			if st.value > best.value {
				best, number = st, sim.WeaponNumber(i+1)
			}
		}
	}
	points := k.State.Spendable(me.Model)
	for i := range me.Card.Weapons {
		switch w := &me.Card.Weapons[i]; {
		case w == me.Melee && inReach && !me.Act.Shot && points > 0:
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
func (k *TurnPlanner) arcNode(me *view.Model) *view.Model {
	for i := 0; i < len(k.Friends) && me.Leads; i++ {
		node := k.Friends[i]
		if node.Traits.Has(sim.ArcNode) && node != me && !node.Crippled.Has(sim.Node) &&
			me.Base.Within(node.Base, me.ControlRange()) && !k.State.InMelee(node.Model) {
			return node
		}
	}
	return nil
}

// bestStrike returns the best target for a weapon, of those that it plainly can attack.
func (k *TurnPlanner) bestStrike(me, from *view.Model, w *sim.Weapon) (strike, bool) {
	var targets shortlist
	front, reach := from.Front(), view.Inches(w.Range)+from.R-view.Hair
	for foe := range k.Within(from.At, reach, k.targetSeats()) {
		if front.Dot(from.At.To(foe.At)) > 0.05 && foe.Shunned != k.attempt {
			// A blast that cannot hurt its target may yet hurt others.
			targets.offer(foe, max(view.Worth(view.OneIf(w.Blast > 0)), k.valueOf(foe, k.odds(me, from, foe, w).Harm())))
		}
	}
	for _, t := range &targets {
		if t.foe == nil {
			break
		}
		if w.Kind == sim.Melee && k.State.Rules.CommandGroups && !k.State.Reaches(me.Model, w, t.foe.Model) {
			continue
		}
		// In melee there may be no other target for turns, so a sliver of sight is worth looking for.
		if !k.InView(from, from.At, t.foe) && (w.Kind != sim.Melee || !k.State.Sees(me.Model, t.foe.Model)) {
			continue
		}
		st := strike{from, t.foe, w, k.odds(me, from, t.foe, w), t.value}
		st.value += k.splash(me, &st)
		if st.value > 0 {
			return st, true
		}
	}
	return strike{}, false
}

func (k *TurnPlanner) odds(me, from, foe *view.Model, w *sim.Weapon) view.AttackOdds {
	b := me.Attack(foe, w)
	switch {
	case w.Kind == sim.Melee:
		if me.Act.Charged == foe.ID {
			b.Damage.Dice++
		}
	case w.Qualities.Has(sim.Spray):
	case foe.Traits.Has(sim.Stealth) && !from.Near(from.At, foe, view.StealthRange):
		b.Damage.Against = view.Impossible
	case me.Act.Moved == sim.ByAim && w.Kind == sim.Ranged:
		b.Hit.Against += k.Shelter(foe) - 2
	default:
		b.Hit.Against += k.Shelter(foe)
	}
	return b
}

// splash returns what a blast or a spray does to the others under it, friends too.
func (k *TurnPlanner) splash(me *view.Model, st *strike) view.Worth {
	w, spray := st.weapon, st.weapon.Qualities.Has(sim.Spray)
	if w.Blast == 0 && !spray {
		return 0
	}
	cone := view.Ray{From: st.from.At, Length: st.from.R + view.Inches(w.Range)}
	cone.Dir, _ = cone.From.Toward(st.foe.At)
	var sum view.Worth
	area := view.Disc{At: st.foe.At, R: view.Inches(w.Blast / 2)}
	if spray {
		area = view.Disc{At: cone.From, R: cone.Length + 1}
	}
	for o := range k.Within(area.At, area.R, sim.AllSeats) {
		under := true
		if spray {
			_, under = cone.Enters(o.At, o.R+0.125+view.Mul(cone.Dir.Dot(cone.From.To(o.At)), 0.1))
		}
		if !under || o == st.foe || spray && o == st.from {
			continue
		}
		b := me.Attack(o, w)
		if !spray {
			b.Hit.Against = st.blow.Hit.Against - 1
			b.Hit.Dice = 2
			b.Damage.Against += int32(w.POW / 2)
		}
		switch {
		case o.Seat == k.Seat:
			sum -= k.lossOf(o, b.Harm())
		case k.spares(o):
			sum -= pointWorth
		default:
			sum += k.valueOf(o, b.Harm())
		}
	}
	return sum
}

// declare decides on a strike, with the boosts and helpers that pay.
func (k *TurnPlanner) declare(me *view.Model, st *strike, n sim.WeaponNumber, cost int) bool {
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
func (k *TurnPlanner) boosts(me *view.Model, st *strike, cost int) (chosen sim.Set[sim.Option]) {
	points := k.State.Spendable(me.Model) - cost
	if points <= 0 {
		return 0
	}
	b := st.blow
	value, floor := k.valueOf(st.foe, b.Harm()), view.Worth(0)
	if st.weapon.Kind == sim.Melee && st.foe.Health > 1 {
		// The point could buy another attack instead.
		floor = k.valueOf(st.foe, me.Attack(st.foe, me.Melee).Harm())
	}
	for ; points > 0 && chosen.Len() < 2; points, cost = points-1, cost+1 {
		surer, harder := b, b
		if b.Hit.Dice == 2 {
			surer.Hit.Dice++
		}
		if !chosen.Has(sim.BoostDamage) && (me.Act.Charged != st.foe.ID || st.weapon.Kind != sim.Melee) {
			harder.Damage.Dice++
		}
		option := sim.BoostHit
		next := surer
		gain := k.valueOf(st.foe, surer.Harm()) - value
		if more := k.valueOf(st.foe, harder.Harm()) - value; more > gain {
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
func (k *TurnPlanner) combiners(me *view.Model, st *strike) []sim.ModelID {
	const most = 6
	best, size := st.value*view.Sure, 1
	for n := 2; n <= most; n++ {
		b := st.blow
		b.Hit.Against, b.Damage.Against = b.Hit.Against-int32(n), b.Damage.Against-int32(n)
		if each := k.valueOf(st.foe, b.Harm()) * view.Sure / view.Worth(n); each > best {
			best, size = each, n
		}
	}
	var with []sim.ModelID
	reach := view.Inches(st.weapon.Range)
	for i := 0; i < len(k.Friends) && len(with) < size-1; i++ {
		if mate := k.Friends[i]; mate.Group == me.Group && mate != me && k.canJoin(mate, st, reach) {
			with = append(with, mate.ID)
		}
	}
	return with
}

func (k *TurnPlanner) canJoin(mate *view.Model, st *strike, reach float64) bool {
	w, trait := mate.Melee, sim.CombinedMelee
	if st.weapon.Kind == sim.Ranged {
		w, trait = mate.Gun, sim.CombinedRanged
	}
	return w != nil && !mate.Act.Fought && !mate.Act.Shot && mate.Near(mate.At, st.foe, reach) && mate.Traits.Has(trait) &&
		!mate.Down() && !st.weapon.Qualities.Has(sim.Spray) && k.State.CanAttack(mate.Model) &&
		k.InView(mate, mate.At, st.foe) && k.State.Reaches(mate.Model, w, st.foe.Model)
}
