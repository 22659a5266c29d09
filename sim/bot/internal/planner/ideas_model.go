package planner

import (
	"math"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

const diagonal = 0.7071067812

var compass = [...]view.Vec{
	{X: 0, Y: 1}, {X: diagonal, Y: diagonal}, {X: 1, Y: 0}, {X: diagonal, Y: -diagonal},
	{X: 0, Y: -1}, {X: -diagonal, Y: -diagonal}, {X: -1, Y: 0}, {X: -diagonal, Y: diagonal},
}

// direct proposes orders for one model. A unit is mostly directed as one, through its leader.
func (id *ideas) direct(m *view.Model) {
	own := intent.Order{Model: m.ID}
	switch {
	case m.Recruit.Unit == "":
		id.directGroup(m, own)
	case id.from.Leader(m.Model).ID == m.ID:
		id.directGroup(m, intent.Order{Model: m.Group, Unit: true})
	}
	if m.Recruit.Unit != "" && id.thorough && id.nearFocus(m, view.UsualReach) {
		id.stepAside(m, own, unlikely)
		id.pickTargets(m, own, unlikely)
	}
	if id.pursued != nil && m.Recruit.Unit == "" {
		id.standBetween(m)
	}
	if id.targetSeats() != 0 {
		id.useOptions(m)
	}
}

// matters reports whether a model, or any of its unit, could have a part in the aim pursued.
func (id *ideas) matters(m *view.Model) bool {
	if id.pursued == nil || m.Casts || m.Supports || id.from.HasTrait(m.Model, sim.ArcNode) {
		return true
	}
	for mate := range id.from.Group(m.Model) {
		o := id.root.Standing(mate.ID)
		if o != nil && (o.Holding != view.Holding{} || id.nearFocus(o, o.Threat+stretch) || id.nearErrand(o, o.Threat+view.UsualReach)) {
			return true
		}
	}
	return false
}

// nearFocus reports whether a model is within some inches of a foe on which the turn may hang.
func (id *ideas) nearFocus(m *view.Model, d float64) bool {
	return slices.ContainsFunc(id.focus, func(foe *view.Model) bool { return m.Near(m.At, foe, d) })
}

// directGroup proposes orders for a model or its unit. Blank is an order for it that says nothing.
func (id *ideas) directGroup(m *view.Model, blank intent.Order) {
	propose := func(w weight, fill func(*intent.Order)) {
		order := blank
		fill(&order)
		id.order(w, order)
	}
	involved := id.nearFocus(m, m.Threat+stretch) || id.nearErrand(m, view.UsualReach)
	timing := farFetched
	if involved {
		timing = id.pick(unlikely, plausible)
	}
	propose(timing, func(o *intent.Order) { o.When = intent.First })
	propose(timing, func(o *intent.Order) { o.When = intent.Last })
	stay := blank
	stay.Move = intent.Stay
	if id.thorough || id.isInTheGame(m, m.At) {
		id.move(id.pick(plausible, unlikely), stay)
	}
	propose(id.pick(farFetched, unlikely), func(o *intent.Order) { o.Move, o.Fighting = intent.Stay, intent.HoldFire })

	if id.pursued == nil {
		id.reposition(m, blank)
	}
	if id.thorough {
		id.stepAside(m, blank, timing/3+1)
		id.closeUp(m, blank)
	}
	id.pickTargets(m, blank, id.pick(unlikely, plausible))

	for _, foe := range id.focus {
		if blank.Unit && m.Combines() && m.Near(m.At, foe, m.Threat) {
			propose(id.pick(unlikely, promising), func(o *intent.Order) { o.Target, o.Fighting = foe.ID, intent.Combine })
		}
	}

	if !m.Leads && !m.Role.Serves() {
		return
	}
	if m.Leads {
		propose(unlikely, func(o *intent.Order) { o.Points = intent.NotAtAll })
	}
	if involved {
		propose(id.pick(unlikely, promising), func(o *intent.Order) { o.Points = intent.Lavishly })
		propose(id.pick(farFetched, unlikely), func(o *intent.Order) { o.Points = intent.NotAtAll })
		for _, way := range [...]intent.Fighting{intent.BoostHits, intent.BoostDamage, intent.BoostBoth, intent.BoostNothing} {
			propose(id.pick(farFetched, unlikely), func(o *intent.Order) { o.Fighting = way })
		}
	}
}

// reposition proposes moves that are made for where they end: a caster's to safer places, and
// the others' out of harm's way, once there is any.
func (id *ideas) reposition(m *view.Model, order intent.Order) {
	t := &id.root
	order.Move = intent.Advance
	if !m.Is(sim.Caster) {
		if foe := id.from.NearestOpponent(m.Seat, m.Base); foe != nil && id.from.Round > 1 && !id.from.InMelee(m.Model) {
			away, _ := t.Model(foe.ID).At.Toward(m.At)
			order.Goal = id.spot(m, m.At.Step(away, m.Speed))
			if id.isInTheGame(m, order.Goal.At) {
				id.move(plausible, order)
			}
		}
		return
	}
	// Each place is drawn in to the edge of the killbox.
	const clearance = 0.05
	edge := min(view.Mul(t.Size, 0.5), max(m.R, view.Inches(id.from.Rules.Killbox(id.from.Round))-m.R)+clearance)
	for _, dir := range &compass {
		at := m.At.Step(dir, m.Speed)
		order.Goal = view.Goal{At: view.Vec{X: max(edge, min(t.Size-edge, at.X)), Y: max(edge, min(t.Size-edge, at.Y))}}
		if m.At.Within(order.Goal.At, m.Speed+clearance) {
			id.move(plausible, order)
		}
	}
}

// isInTheGame reports whether a model at a place could run into a zone. The evaluation sees the
// safety of standing farther off and not the turns that it costs, and would leave units at home.
func (id *ideas) isInTheGame(m *view.Model, at view.Vec) bool {
	zones := id.root.Zones
	return len(zones) == 0 || m.Leads || slices.ContainsFunc(zones, func(z view.Zone) bool { return z.Covers(at, m.R+m.Speed+m.Speed) })
}

// spot returns the goal of standing as near to a place as the table's edges allow.
func (id *ideas) spot(m *view.Model, at view.Vec) view.Goal {
	least := m.R + 2*view.Margin
	most := id.root.Size - least
	return view.Goal{At: view.Vec{X: max(least, min(most, at.X)), Y: max(least, min(most, at.Y))}}
}

// stepAside proposes moving first, in each direction: out of a lane, a melee or a line of
// sight, or into a range that another model needs.
func (id *ideas) stepAside(m *view.Model, order intent.Order, w weight) {
	order.When = intent.First
	for i, dir := range &compass {
		order.Move = intent.Advance
		order.Goal = id.spot(m, m.At.Step(dir, m.Speed))
		id.order(w, order)
		if i%2 == 0 {
			order.Move = intent.Hurry
			order.Goal = id.spot(m, m.At.Step(dir, m.Speed+m.Speed))
			id.order(w/2+1, order)
		}
	}
}

// closeUp proposes moving first to where a model lends another its reach: a caster toward its
// warjacks and warbeasts and where they are going, and an arc node toward the foe.
func (id *ideas) closeUp(m *view.Model, order intent.Order) {
	order.When = intent.First
	order.Move = intent.Advance
	for _, servant := range id.root.Friends {
		if m.Leads && servant.Controller == m.ID && !id.from.InControlRange(servant.Model) {
			order.Goal = view.Goal{At: servant.At}
			id.order(promising, order)
		}
	}
	caster := id.root.Standing(m.Controller)
	if caster == nil || caster.AttackSpell == nil || !id.from.HasTrait(m.Model, sim.ArcNode) {
		return
	}
	order.Move = intent.Hurry
	order.Fighting = intent.HoldFire
	for _, foe := range id.focus {
		order.Target = foe.ID
		// No nearer than it must be, to stay in control range and out of melee.
		order.Goal = view.Goal{At: foe.At, Within: m.R + foe.R + id.root.RangeOn(caster, foe) - view.Margin}
		id.order(obvious, order)
		order.Goal.Within = m.R + foe.R + view.UsualReach + 1
		id.order(plausible, order)
	}
}

// pickTargets proposes whom to attack: each foe on which the turn may hang, and what stands by it.
func (id *ideas) pickTargets(m *view.Model, order intent.Order, w weight) {
	if id.targetSeats() == 0 {
		return
	}
	var last *view.Model
	for other := range id.root.Within(m.At, m.R+m.Threat, id.targetSeats()|sim.SetOf(m.Seat)) {
		order.Target = other.ID
		hasTemplate := m.Missile != nil && (m.Missile.Blast > 0 || m.Missile.Qualities.Has(sim.Spray))
		beside := id.nearFocus(other, view.UsualReach)
		switch {
		case other == m:
		case slices.Contains(id.focus, other):
			id.order(w, order)
		case beside && hasTemplate:
			early := order
			early.When = intent.First
			id.order(id.pick(farFetched, 3*w), early)
		case other.Seat == m.Seat:
			if id.pursued != nil && id.isStuck(other) && id.inTheWay(other) {
				early := order
				early.When = intent.First
				id.order(w, early)
			}
		case last == nil || other.Group != last.Group || id.thorough && id.inTheWay(other):
			// It may screen a foe that matters, or stand ready for a free strike.
			early := order
			if id.thorough {
				early.When = intent.First
			}
			id.order(id.relevance(other, w), early)
			last = other
		}
	}
}

// isStuck reports whether a friend cannot just step out of the way, so that it may have to be shot out of it.
func (id *ideas) isStuck(friend *view.Model) bool {
	return !friend.Leads && (friend.Speed == 0 || !id.from.CanMove(friend.Model, sim.Move))
}

// standBetween proposes the places from which a model has two of the foes that matter in reach at once.
func (id *ideas) standBetween(m *view.Model) {
	for i, a := range id.focus {
		for _, b := range id.focus[:i] {
			along, apart := a.At.Toward(b.At)
			reach := m.R + min(a.R, b.R) + m.Reach - 4*view.Margin
			half := view.Mul(apart, 0.5)
			if m.Melee == nil || half >= reach || !m.Near(m.At, a, m.ChargeReach) {
				continue
			}
			aside := math.Sqrt(view.Mul(reach, reach) - view.Mul(half, half))
			for _, side := range [...]float64{aside, -aside} {
				spot := view.Goal{At: a.At.Step(along, half).Step(along.Turned(1, 0), side)}
				id.reachFor(m, spot, a)
			}
		}
	}
}

// reachFor proposes going to a place and attacking a foe from there, by an advance or by a charge.
func (id *ideas) reachFor(m *view.Model, spot view.Goal, foe *view.Model) {
	order := intent.Order{Model: m.ID, Move: intent.Advance, Goal: spot, Target: foe.ID}
	far := spot.Remaining(m.At)
	if far > m.Speed {
		order.Move = intent.Charge
	}
	if far < m.ChargeReach-m.Reach {
		id.order(promising, order)
	}
}

// relevance returns a weight for a change that is aimed at a foe, and less if that seems to be beside the point.
func (id *ideas) relevance(foe *view.Model, w weight) weight {
	if slices.Contains(id.focus, foe) || id.thorough && id.inTheWay(foe) {
		return w
	}
	return farFetched
}

// inTheWay reports whether a model stands by a foe on which the turn may hang, or by a runner's way.
func (id *ideas) inTheWay(m *view.Model) bool {
	const screening = 4
	return id.nearErrand(m, m.Reach) || id.nearFocus(m, screening)
}

// nearErrand reports whether a model is within some inches of the straight way of a runner of the aim pursued.
func (id *ideas) nearErrand(m *view.Model, d float64) bool {
	if id.pursued == nil {
		return false
	}
	for _, errand := range id.pursued.errands {
		runner := id.root.Model(errand.Model)
		way := view.Ray{From: id.startOf(runner, errand.Goal.At)}
		way.Dir, way.Length = way.From.Toward(errand.Goal.At)
		near := runner.R + m.R + d
		if _, meets := way.Enters(m.At, near); meets || way.From.Within(m.At, near) {
			return true
		}
	}
	return false
}

// ambush proposes coming on by each foe on which the turn may hang, or not at all.
func (id *ideas) ambush(m *view.Model) {
	if m.ID != m.Group {
		return
	}
	order := intent.Order{Model: m.ID, Unit: m.Recruit.Unit != ""}
	for _, foe := range id.focus {
		if m.Near(id.startOf(m, foe.At), foe, m.Threat) {
			order.Target = foe.ID
			id.order(id.pick(promising, obvious), order)
		}
	}
	id.order(plausible, intent.Order{Model: order.Model, Unit: order.Unit, Move: intent.Stay, Fighting: intent.HoldFire})
}
