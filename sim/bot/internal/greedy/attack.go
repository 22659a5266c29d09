package greedy

import (
	"cmp"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// strike is an attack that a model could make.
type strike struct {
	option   *sim.ActionOption
	weapon   *sim.Weapon
	from     *view.Model // the attacker, or its arc node
	foe      *view.Model
	proposal sim.Proposal
	odds     view.Odds
	value    worth
	splash   worth // the part of its value that comes from others under its template
}

// attack decides on a model's next attack: those that cost nothing, in the order of its
// card, and then the best that it can buy or cast.
func (p *Planner) attack(me *view.Model) bool {
	if p.outOfAttacks(me) {
		return false
	}
	inReach := p.foeInReach(me)
	if p.orderedTarget(me) != nil {
		inReach = me.Melee != nil // Its target may be a friend.
	} else if !inReach && !p.foeInRange(me) {
		return false
	}
	options := p.optionsOf(me)
	var paid strike
	for i := range options {
		o := &options[i]
		if o.Verb != sim.Attack {
			continue
		}
		w := p.cardFor(o).Weapon(o.Weapon)
		switch {
		case w.Kind == sim.Melee && !inReach:
		case w.Kind == sim.Magic:
			// A spell that costs nothing could be cast for ever.
			if (o.Price > 0 || !me.Act.Cast) && p.costOf(me, 0, o.Price) < p.mostForASpell() && p.State.IsOpen(o) {
				p.weighPaid(me, me, o, &paid)
				p.weighPaid(me, p.arcNode(me), o, &paid)
			}
		case o.Options.Has(sim.Buy):
			if (w == me.Melee || w.Kind == sim.Ranged) && p.State.IsOpen(o) {
				p.weighPaid(me, me, o, &paid)
			}
		case me.Act.Granted > 0 && p.State.AttacksLeft(me.Model, o.Weapon) <= 0 && (w != me.Melee || !me.Act.Fought):
			// A granted attack is kept for its best melee weapon.
		case o.Rule != "":
			// It has been weighed beside the weapon's plain attack.
		case p.State.IsOpen(o):
			var free strike
			p.bestStrike(me, me, o, &free)
			if p.Ruled {
				p.weighWays(me, o, &free)
			}
			if free.foe != nil {
				return w.Kind == sim.Melee && p.Enemies.Has(free.foe.Seat) && p.powerAttack(me, free.foe, options) || p.declare(me, &free)
			}
		}
	}
	return paid.foe != nil && p.declare(me, &paid)
}

// foeInRange reports whether a model's guns or spells could have a target. A caster's could be anywhere.
func (p *Planner) foeInRange(me *view.Model) bool {
	if me.Leads {
		return me.Missile != nil || me.Profile.Resource == sim.Fury
	}
	longest := me.LongestRange
	if p.Ruled && me.Seat == p.Seat {
		longest = p.repertoireOf(me).longestRange
	}
	return longest > 0 && p.AnyWithin(me.At, me.R+longest, p.targetSeats())
}

// mostForASpell returns a cost that no attack spell could repay.
func (p *Planner) mostForASpell() worth {
	if p.prizeAtLarge() {
		return winWorth
	}
	return shieldPoint
}

// outOfAttacks is a quick test that saves asking for the options of a model that has finished.
func (p *Planner) outOfAttacks(me *view.Model) bool {
	if me.Act.Granted > 0 || !me.Act.Fought && !me.Act.Shot {
		return false
	}
	// A caster may spend from a pool that another holds.
	hasPoints := me.Pool > 0 || me.Leads && p.State.Spendable(me.Model) > 0
	if hasPoints || me.Tokens != (sim.Tokens{}) || me.Role.Serves() && (me.Act.Fought || p.Ruled) {
		return false
	}
	for i := range me.Profile.Weapons {
		if p.State.AttacksLeft(me.Model, sim.WeaponNumber(i+1)) > 0 {
			return false
		}
	}
	return true
}

// cardFor returns the profile that holds an option's weapon or spell.
func (p *Planner) cardFor(o *sim.ActionOption) *sim.Profile {
	return p.Model(cmp.Or(o.Lender, o.Model)).Profile
}

// weighPaid keeps an option's best strike from a place, if that beats the best so far after its price.
func (p *Planner) weighPaid(me, from *view.Model, o *sim.ActionOption, best *strike) {
	var st strike
	if from == nil || !p.bestStrike(me, from, o, &st) {
		return
	}
	st.value -= p.costOf(me, 0, o.Price)
	if st.value > best.value {
		*best = st
	}
}

// arcNode returns a model through which a caster can cast, or nil.
func (p *Planner) arcNode(me *view.Model) *view.Model {
	for i := 0; i < len(p.Friends) && me.Leads; i++ {
		if node := p.Friends[i]; p.State.CanChannel(me.Model, node.Model) {
			return node
		}
	}
	return nil
}

// bestStrike finds the best target for an option, of those that it plainly can attack.
// Rough odds make the shortlist, and the referee's own decide.
func (p *Planner) bestStrike(me, from *view.Model, o *sim.ActionOption, best *strike) bool {
	w := p.cardFor(o).Weapon(o.Weapon)
	template := w.Blast > 0 || w.Qualities.Has(sim.Spray)
	targets := p.shortlistFor(me, from, o, w)
	for _, t := range &targets {
		if t.model == nil || best.foe != nil && !template {
			break
		}
		if !p.canTarget(from, o, w, t.model) {
			continue
		}
		if !template && p.hasNoChoiceToMake(me, o, t.model) {
			*best = strike{option: o, weapon: w, from: from, foe: t.model, value: t.value}
			break
		}
		st := p.strikeAt(me, from, o, t.model)
		if t.model == p.orderedTarget(me) {
			st.value = max(st.value, 0) + shieldPoint
			*best = st
			break
		}
		if st.value > best.value {
			*best = st
		}
	}
	return best.foe != nil
}

// strikeAt returns an attack on a foe, by the referee's odds.
func (p *Planner) strikeAt(me, from *view.Model, o *sim.ActionOption, foe *view.Model) strike {
	w := p.cardFor(o).Weapon(o.Weapon)
	st := strike{option: o, weapon: w, from: from, foe: foe, proposal: o.Against(me.Model, foe.Model)}
	if from != me {
		st.proposal.Via = from.Model
	}
	st.odds = p.Estimate(&st.proposal)
	st.value = p.valueOf(foe, st.odds.Harm())
	if w.Blast > 0 || w.Qualities.Has(sim.Spray) {
		st.splash = p.splash(&st)
		st.value += st.splash
	}
	if w.Kind == sim.Magic && w.Rules != "" && p.Ruled {
		st.value += p.ridersOfSpell(me, &st)
	}
	return st
}

// hasNoChoiceToMake reports whether an attack is free, and can be neither boosted nor combined,
// so that its exact odds would change nothing.
func (p *Planner) hasNoChoiceToMake(me *view.Model, o *sim.ActionOption, foe *view.Model) bool {
	if o.Price > 0 || p.State.Spendable(me.Model) > 0 || p.combines(me) || foe.Traits.Has(sim.Incorporeal) {
		return false
	}
	return !p.Ruled || me.Tokens == sim.Tokens{} && !me.Role.Serves() && !p.repertoireOf(me).ways
}

func (p *Planner) combines(me *view.Model) bool {
	return p.State.HasTrait(me.Model, sim.CombinedMelee) || p.State.HasTrait(me.Model, sim.CombinedRanged)
}

func (p *Planner) shortlistFor(me, from *view.Model, o *sim.ActionOption, w *sim.Weapon) (targets shortlist) {
	if charged := p.State.ChargeTarget(me.Model); charged != nil && w.Kind != sim.Magic {
		if p.score(p.Model(charged.ID)).refusedIn != p.taskSerial {
			targets.offer(p.Model(charged.ID), 1)
		}
		return targets
	}
	reach := view.Inches(o.Reach) - view.Hair
	if target := p.orderedTarget(me); target != nil && target != from && from.Near(from.At, target, reach) {
		if p.score(target).refusedIn != p.taskSerial {
			targets.offer(target, 2*winWorth)
		}
	}
	for foe := range p.Within(from.At, from.R+reach, p.targetSeats()) {
		if w.Kind != sim.Melee && !from.Faces(foe.At) || p.score(foe).refusedIn == p.taskSerial {
			continue
		}
		var value worth
		switch {
		case w.Kind == sim.Melee:
			value = p.valueOf(foe, me.Swing(foe).Harm())
		case me.Missile == nil:
			value = price(foe) // a borrowed spell, of which its card knows nothing
		case p.hitsAtThatRange(me, from, w, foe):
			value = p.valueOf(foe, me.Shot(foe, p.score(foe).shelter).Harm())
		}
		if w.Blast > 0 && value >= 0 {
			value++ // a blast that cannot hurt its target may yet hurt others
		}
		targets.offer(foe, value)
	}
	return targets
}

func (p *Planner) hitsAtThatRange(me, from *view.Model, w *sim.Weapon, foe *view.Model) bool {
	if w != me.Missile {
		return from.Near(from.At, foe, view.Inches(p.State.HitRange(me.Model, w, foe.Model)))
	}
	// An attack type can carry farther than the weapon's own range.
	reach := p.RangeOn(me, foe)
	return reach >= me.Farthest || from.Near(from.At, foe, reach)
}

func (p *Planner) canTarget(from *view.Model, o *sim.ActionOption, w *sim.Weapon, foe *view.Model) bool {
	// In melee there may be no other target for turns, so a sliver of sight is worth looking for.
	if w.Kind != sim.Melee && !p.SeesNow(from, foe) {
		return false
	}
	if w.Kind == sim.Magic {
		// Only a card rule can keep a spell from a target in plain sight.
		return !p.Ruled || p.maySpellTarget(from, o, foe)
	}
	return p.State.InReach(from.Model, o, foe.Model)
}

func (p *Planner) maySpellTarget(from *view.Model, o *sim.ActionOption, foe *view.Model) bool {
	if from.ID == o.Model {
		return p.State.InReach(from.Model, o, foe.Model)
	}
	a := p.decideOn(o)
	a.Target = foe.ID
	a.Via = from.ID
	return p.accepted()
}

// splash returns what a blast or a spray does to the others under it, friends too.
func (p *Planner) splash(st *strike) (sum worth) {
	w := st.weapon
	spray := w.Qualities.Has(sim.Spray)
	cone := view.Ray{From: st.from.At, Length: st.from.R + view.Inches(w.Range)}
	cone.Dir, _ = cone.From.Toward(st.foe.At)
	area := view.Disc{At: st.foe.At, R: view.Inches(w.Blast / 2)}
	proposal := st.proposal
	proposal.Kind = sim.ByBlast
	if spray {
		area = view.Disc{At: cone.From, R: cone.Length + 1}
		proposal.Kind = sim.ByAttack
	}
	for o := range p.Within(area.At, area.R, sim.AllSeats) {
		if o == st.foe || spray && (o == st.from || !inCone(&cone, o)) {
			continue
		}
		proposal.Target = o.Model
		odds := p.Estimate(&proposal)
		if !spray {
			// The template stays put if the shot hits, and a short miss often covers it too.
			odds.Hit = st.odds.Hit
			odds.Hit.Against--
		}
		sum += p.worthOfHarm(o, odds.Harm())
	}
	return sum
}

// inCone reports whether a model is roughly under a spray.
func inCone(axis *view.Ray, m *view.Model) bool {
	const halfMouth, flare = 0.125, 0.1 // in inches, and in inches for each inch
	ahead := axis.Dir.Dot(axis.From.To(m.At))
	_, under := axis.Enters(m.At, m.R+halfMouth+view.Mul(ahead, flare))
	return under
}

// declare decides on a strike, with the boosts and helpers that pay.
func (p *Planner) declare(me *view.Model, st *strike) bool {
	a := p.decideOn(st.option)
	a.Target = st.foe.ID
	a.Options |= p.boosts(me, st)
	if st.from != me {
		a.Via = st.from.ID
	}
	if me.Recruit.Unit != "" && st.option.Price == 0 && st.option.Rule == "" && p.State.AttacksLeft(me.Model, st.option.Weapon) > 0 {
		a.With = p.combiners(me, st)
	}
	return true
}

// boosts picks the boosts that gain more than their points are worth elsewhere.
func (p *Planner) boosts(me *view.Model, st *strike) (chosen sim.Set[sim.Option]) {
	spent := st.option.Price
	points := p.State.Spendable(me.Model)
	if st.weapon.Kind == sim.Melee && !st.option.Options.Has(sim.Buy) {
		points = p.State.Boosts(me.Model)
	}
	if spent >= points {
		return 0
	}
	if ordered, told := p.orderedBoosts(me, points-spent); told {
		return ordered
	}
	if st.splash == 0 && p.costOf(me, spent, 1) >= p.valueOf(st.foe, st.foe.Destruction())-st.value {
		return 0
	}
	odds, boosted := st.odds, p.boostedOdds(st)
	valueAt := func(odds view.Odds) worth {
		value := p.valueOf(st.foe, odds.Harm())
		if st.weapon.Blast > 0 {
			value += st.splash * worth(odds.Chance()) / worth(max(1, st.odds.Chance()))
		}
		return value
	}
	value := valueAt(odds)
	var otherUse worth
	if st.weapon.Kind == sim.Melee && st.foe.Health > 1 {
		// The point could buy another attack instead.
		otherUse = p.valueOf(st.foe, me.Swing(st.foe).Harm())
	}
	for ; spent < points; spent++ {
		surer, harder := odds, odds
		surer.Hit = boosted.Hit
		harder.Damage = boosted.Damage
		boost, next := sim.BoostHit, surer
		nextValue := valueAt(surer)
		if v := valueAt(harder); v > nextValue {
			boost, next = sim.BoostDamage, harder
			nextValue = v
		}
		if nextValue-value <= max(0, otherUse, p.costOf(me, spent, 1)) {
			break
		}
		chosen = chosen.With(boost)
		odds, value = next, nextValue
	}
	return chosen
}

// boostedOdds returns a strike's odds with both of its rolls boosted. The referee is asked only
// if a roll has so many dice that one of them may be its boost.
func (p *Planner) boostedOdds(st *strike) view.Odds {
	const usualDice = 2
	if st.odds.Hit.Dice <= usualDice && st.odds.Damage.Dice <= usualDice {
		return st.odds.Boosted()
	}
	proposal := st.proposal
	proposal.Options |= sim.SetOf(sim.BoostHit, sim.BoostDamage)
	return p.Estimate(&proposal)
}

// mostCombined is the most troopers that bots put into one attack.
const mostCombined = 6

// combiners returns the troopers to join an attack, if together they do more than apart.
func (p *Planner) combiners(me *view.Model, st *strike) []sim.ModelID {
	if p.orderOf(me).Fighting == intent.Combine {
		return p.State.AppendCombiners(nil, me.Model, st.weapon, st.foe.Model)
	}
	if !p.combines(me) || st.odds.Harm().Kill > view.Sure/2 {
		return nil
	}
	proposal := st.proposal
	proposal.Combined = 2
	odds := p.Estimate(&proposal)
	// Each further trooper adds as much as each of the first two.
	toHit, toDamage := (odds.Hit.Against-st.odds.Hit.Against)/2, (odds.Damage.Against-st.odds.Damage.Against)/2
	best, size := st.value*view.Sure, 1
	for troopers := 2; troopers <= mostCombined; troopers++ {
		each := p.valueOf(st.foe, odds.Harm()) * view.Sure / worth(troopers)
		if each < best {
			break
		}
		best, size = each, troopers
		odds.Hit.Against += toHit
		odds.Damage.Against += toDamage
	}
	if size == 1 {
		return nil
	}
	able := p.State.AppendCombiners(nil, me.Model, st.weapon, st.foe.Model)
	return able[:min(len(able), size-1)]
}
