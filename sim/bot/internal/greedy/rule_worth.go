package greedy

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/gauge"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// ruleUse is a use of a card rule that a bot is thinking of.
type ruleUse struct {
	view.Roles
	animus bool
}

// deedsWorth returns what some effects of a clause would be worth, done in order.
func (p *Planner) deedsWorth(u ruleUse, effects []cardrule.Effect) (sum worth) {
	var room memberRoom
	for i := range effects {
		e := &effects[i]
		if e.Op == cardrule.Choose {
			_, value := p.bestChoice(u, effects[i:])
			return sum + value
		}
		for _, m := range p.AppendMembers(room[:0], &u.Roles, gauge.SubjectOf(e), feels(e.Op)) {
			sum += p.deedWorth(&u, e, m)
		}
	}
	return sum
}

// memberRoom holds the models of most sets.
type memberRoom [16]*view.Model

// feels returns a quick test for the models to which an effect could make a difference, or nil for all.
func feels(op cardrule.Op) func(*view.Model) bool {
	switch op {
	case cardrule.Heal:
		return func(m *view.Model) bool { return m.Damage > 0 }
	case cardrule.LosePoints:
		return func(m *view.Model) bool { return m.Pool > 0 }
	default:
		return nil
	}
}

// bestChoice returns the model to choose in the first of some effects, and what the rest are then worth.
func (p *Planner) bestChoice(u ruleUse, effects []cardrule.Effect) (chosen *view.Model, best worth) {
	// A rule that chooses twice would take the square of the work, so only the first choice is weighed.
	rest := effects[1:]
	if again := slices.IndexFunc(rest, func(e cardrule.Effect) bool { return e.Op == cardrule.Choose }); again >= 0 {
		rest = rest[:again]
	}
	var room memberRoom
	for _, m := range p.AppendMembers(room[:0], &u.Roles, &effects[0].Set, nil) {
		then := u
		then.Chosen = m
		if value := p.deedsWorth(then, rest); chosen == nil || value > best {
			chosen, best = m, value
		}
	}
	return chosen, best
}

// What some deeds do for the model that they are done to.
const (
	fallShare      intent.Percent = 12 // of its price, for the turn that it half loses
	conditionShare intent.Percent = 10
	forfeitShare   intent.Percent = 10
	tokenWorth     worth          = 30
	fuelWorth      worth          = 70 // a point for a model that has a fight to spend it in
	gruntWorth     worth          = 135
)

// deedWorth returns what one effect on one model would be worth.
func (p *Planner) deedWorth(u *ruleUse, e *cardrule.Effect, m *view.Model) worth {
	if p.Enemies.Has(m.Seat) && p.spares(m) {
		return -pointWorth
	}
	amount := gauge.Rough(&e.Amount)
	switch e.Op {
	case cardrule.Mark, cardrule.MarkUnit, cardrule.Give, cardrule.GiveUnit:
		return p.markingWorth(u, e, m)
	case cardrule.EndMark:
		return -p.lastingWorth(u.Roles, p.book.OfMark(u.Rule), m, sim.ForRound) - p.lastingWorth(u.Roles, p.book.OfGift(u.Rule), m, sim.ForRound)
	case cardrule.Dispel:
		return p.dispelWorth(e, m)
	case cardrule.EndUpkeepsOf:
		return -p.upkeepsWorth(m)
	case cardrule.ActAgain:
		// It gives back only what has been used.
		return p.givenAttackWorth(m, e) * worth(oneIf(p.Team.Has(m.Seat) && (m.Act.Fought || m.Act.Shot)))
	case cardrule.DamageRoll:
		return p.worthOfHarm(m, m.Blow(amount))
	case cardrule.Wound:
		return p.worthOfHarm(m, m.Wound(amount))
	case cardrule.Remove, cardrule.Destroy:
		return p.worthOfHarm(m, m.Destruction())
	case cardrule.KnockDown, cardrule.SlamAway, cardrule.ThrowAway, cardrule.Push, cardrule.Pull:
		return p.shoveWorth(u.Bearer, e.Op, m, float64(amount))
	case cardrule.Inflict:
		if sim.Condition(e.Word) == sim.Stationary {
			return 2 * p.shoveWorth(u.Bearer, cardrule.KnockDown, m, 0)
		}
	case cardrule.Arc:
		return gruntWorth * worth(amount) / 3
	case cardrule.AttackEach:
		if bearer := u.Bearer; m != bearer && bearer.Melee != nil && bearer.Near(bearer.At, m, bearer.Reach) && bearer.Faces(m.At) {
			return p.worthOfHarm(m, bearer.Swing(m).Harm())
		}
		return 0
	case cardrule.Attack, cardrule.Charge, cardrule.MakeHeadButt, cardrule.MakeThrow:
		return p.givenAttackWorth(m, e)
	case cardrule.AreaOn, cardrule.AreaAround, cardrule.AreaAt:
		return p.areaWorth(u.Bearer, e)
	case cardrule.Advance, cardrule.Place:
		return p.givenMoveWorth(m, float64(amount))
	default:
	}
	if p.Team.Has(m.Seat) {
		return p.goodOf(u, e, m, amount)
	}
	return -p.goodOf(u, e, m, amount)
}

// goodOf returns what an effect does for the side of the model that it is done to.
func (p *Planner) goodOf(u *ruleUse, e *cardrule.Effect, m *view.Model, amount int) worth {
	switch e.Op {
	case cardrule.Heal, cardrule.HealEachSystem:
		perBox := price(m) / worth(m.Profile.Boxes)
		if m.Is(sim.Caster) {
			perBox = 2 * chipWorth
		}
		return perBox * worth(min(amount, m.Damage)*oneIf(m.CanHeal()))
	case cardrule.Inflict:
		return -price(m).times(conditionShare) * worth(oneIf(!m.Conditions.Has(sim.Condition(e.Word))))
	case cardrule.Cure:
		return price(m).times(conditionShare) * worth(oneIf(m.Conditions.Has(sim.Condition(e.Word))))
	case cardrule.GainPoints:
		return p.pointsGood(m, amount)
	case cardrule.LosePoints:
		return p.pointsGood(m, -min(amount, m.Pool))
	case cardrule.GainTokens:
		return tokenWorth * worth(max(0, min(amount, gauge.Rough(&e.Second)-int(m.Tokens[e.Word]))))
	case cardrule.ForfeitMove, cardrule.ForfeitAction, cardrule.EndActivation:
		return -price(m).times(forfeitShare) * worth(oneIf(!m.Act.Done && m.Act.Moved == sim.NoCause))
	case cardrule.GainMagicAction:
		return tokenWorth
	case cardrule.AddGrunt:
		return gruntWorth
	case cardrule.ReturnGrunts, cardrule.ReturnTroopers:
		fallen := 0
		for i := range p.State.Models {
			mate := &p.State.Models[i]
			fallen += oneIf(!mate.InPlay() && mate.Group == cmp.Or(u.Target, m).Group)
		}
		return gruntWorth * worth(min(amount, fallen))
	default:
		return price(m).times(gauge.ShareOf(e.Op))
	}
}

// pointsGood returns what some more points, or fewer, do for a model's side.
func (p *Planner) pointsGood(m *view.Model, more int) worth {
	switch {
	case m.Is(sim.Warbeast) && m.Seat == p.Seat:
		// Fury on a beast helps only as far as its warlock can leech it.
		room := p.furyRoom(p.State.Model(m.Controller))
		return frenzyPoint * worth(min(0, room-more)-min(0, room)) / 2
	case m.Leads:
		return fuelWorth * worth(more)
	case m.Role.Serves() && !m.Act.Done && p.nearTheFight(m):
		return fuelWorth * worth(min(more, p.State.AllocationRoom(m.Model)))
	default:
		return 0
	}
}

// markingWorth returns what it is worth to mark a model or its unit, or to give it a rule.
func (p *Planner) markingWorth(u *ruleUse, e *cardrule.Effect, m *view.Model) worth {
	mark := newMark{u.Rule.Name, sim.Duration(e.Lasts), u.animus}
	roles, lasting := u.Roles, p.book.OfMark(u.Rule)
	if e.Rule != nil {
		roles.Rule, lasting = e.Rule, p.book.OfGift(e.Rule)
	}
	value := p.lastingWorth(roles, lasting, m, mark.lasts)
	if value == 0 || p.wasted(mark, m) {
		return 0
	}
	if e.Op == cardrule.MarkUnit || e.Op == cardrule.GiveUnit {
		return value * worth(p.sizeOfUnit(m))
	}
	return value
}

func (p *Planner) sizeOfUnit(m *view.Model) (n int) {
	for mate := range p.State.Group(m.Model) {
		n += oneIf(mate.OnTable())
	}
	return n
}

// lastingWorth returns what it is worth that a model bears a rule for some time, by the doing of the roles' bearer.
func (p *Planner) lastingWorth(roles view.Roles, l *gauge.Lasting, m *view.Model, lasts sim.Duration) worth {
	sum := p.boonWorth(m, l.Own, lasts)
	roles.Marker, roles.Bearer = roles.Bearer, m
	var room memberRoom
	for i := range l.Auras {
		for _, other := range p.AppendMembers(room[:0], &roles, l.Auras[i].Who, nil) {
			sum += p.boonWorth(other, l.Auras[i].Boon, lasts)
		}
	}
	return sum
}

// worthOfMark returns what a mark that is in play is worth to the bot.
func (p *Planner) worthOfMark(k *sim.Mark) worth {
	m := p.Model(k.Model)
	for mate := range p.State.Group(m.Model) {
		if k.Unit && !m.OnTable() {
			m = p.Model(mate.ID)
		}
	}
	if !m.OnTable() || k.Origin == sim.FromLimit {
		return 0
	}
	value := p.boonWorth(m, gauge.OfEffect(&k.Effect, 0), k.Lasts)
	if rule := cardrule.First(k.Rule); rule != nil {
		lasting := p.book.OfMark(rule)
		if k.Gives {
			lasting = p.book.OfGift(rule)
		}
		value += p.lastingWorth(view.Roles{Rule: rule, Bearer: cmp.Or(p.Standing(k.By), m)}, lasting, m, k.Lasts)
	}
	if k.Unit {
		value *= worth(p.sizeOfUnit(m))
	}
	return value
}

func (p *Planner) dispelWorth(e *cardrule.Effect, m *view.Model) (sum worth) {
	for i := range p.State.Marks {
		k := &p.State.Marks[i]
		ends := k.Lasts == sim.WhileUpkept || k.Origin == sim.FromAnimus
		if ends && k.Model == m.ID && (!e.How.Has(cardrule.Hostile) || !p.Team.Has(k.Seat)) {
			sum -= p.worthOfMark(k)
		}
	}
	return sum
}

// upkeepsWorth returns what the spells that a model keeps up are worth to the bot.
func (p *Planner) upkeepsWorth(m *view.Model) (sum worth) {
	for i := range p.State.Marks {
		if k := &p.State.Marks[i]; k.Lasts == sim.WhileUpkept && k.By == m.ID {
			sum += p.worthOfMark(k)
		}
	}
	return sum
}

// shoveWorth returns what it is worth to knock a model down or to move it against its will.
func (p *Planner) shoveWorth(by *view.Model, op cardrule.Op, m *view.Model, distance float64) (sum worth) {
	falls := op != cardrule.Push && op != cardrule.Pull && !m.Down()
	if p.Team.Has(m.Seat) {
		return -price(m).times(fallShare) * worth(oneIf(falls))
	}
	if op == cardrule.Pull {
		distance = -distance
	}
	if distance != 0 && m != by {
		sum = p.dislodgingWorth(by, m, distance)
	}
	if falls {
		sum += p.fallWorth(m)
	}
	return sum
}

// givenAttackWorth returns what an extra attack by a model is worth, on the best foe that it can reach.
func (p *Planner) givenAttackWorth(m *view.Model, e *cardrule.Effect) (best worth) {
	if !p.Team.Has(m.Seat) {
		return gruntWorth / 2 // It is made under the bot's control, on whoever stands near.
	}
	if m.Melee != nil && !e.How.Has(cardrule.AtRange) {
		for foe := range p.Within(m.At, m.R+m.Reach, p.targetSeats()) {
			best = max(best, p.valueOf(foe, m.Swing(foe).Harm()))
		}
	}
	if m.Gun != nil && !e.How.Has(cardrule.InMelee) {
		for foe := range p.Within(m.At, m.R+m.Farthest, p.targetSeats()) {
			best = max(best, p.valueOf(foe, m.Shot(foe, p.score(foe).shelter).Harm()))
		}
	}
	return best
}

// givenMoveWorth returns what an extra move of some inches is worth.
func (p *Planner) givenMoveWorth(m *view.Model, inches float64) worth {
	const perInch intent.Percent = 2
	switch {
	case !p.Team.Has(m.Seat):
		return p.bounty(m, m.Holding) / 4
	case m.Is(sim.Caster) && p.exposure(m, m.At) > shieldPoint:
		c := p.chooseGivenMove(m, inches, false)
		return c.place(c.best.End) - c.place(m.At)
	case m.Act.Moved == sim.NoCause && !m.Act.Done && p.nearTheFight(m):
		return scaled(inches, price(m).times(perInch))
	default:
		return 0
	}
}

// areaWorth returns what it is worth to make terrain: a hazard near a foe, or a screen for a model in danger.
func (p *Planner) areaWorth(maker *view.Model, e *cardrule.Effect) worth {
	const hazardWorth, screenWorth, nearby = 45, 20, 14
	foe := p.State.NearestOpponent(maker.Seat, maker.Base)
	switch {
	case foe == nil || !maker.Near(maker.At, p.Model(foe.ID), nearby):
		return 0
	case sim.TerrainKind(e.Word) == sim.Hazard:
		return hazardWorth
	case maker.Is(sim.Caster):
		return casterDamageCost(maker, p.danger(maker, maker.At)) / 8
	default:
		return screenWorth
	}
}
