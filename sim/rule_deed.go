package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// doDeed carries out an effect that takes no choice. One that finds no model to act on costs nothing.
func (g *Game) doDeed(st *step, e *cardrule.Effect) {
	s := &g.state
	sc := s.scopeOf(st)
	subject := &e.Set
	if subject.Empty() {
		subject = &e.Of
	}
	members := s.members(subject, &sc)
	if len(members) == 0 || e.Op == cardrule.Nothing && s.clauseOf(st.call).Price.Free() && !s.clauseOf(st.call).Limit.Set {
		return
	}
	g.begin(st)
	switch e.Op {
	case cardrule.Push, cardrule.Pull:
		g.pushEach(st, e, members)
	case cardrule.AttackEach:
		g.attackEach(st, e, members)
	case cardrule.Arc:
		g.arc(st, e)
	case cardrule.AddGrunt:
		g.addGrunt(st, e, s.Model(members[0]))
	case cardrule.ReturnGrunts:
		g.returnGrunts(st, e, s.Model(members[0]))
	case cardrule.Redirect, cardrule.Negate, cardrule.AreaOfBlast:
		g.alterPending(st, e.Op, members[0])
	default:
		for _, id := range members {
			g.markOrAct(st, e, s.Model(id))
		}
	}
}

// members returns the models of a set, or the bearer for one that is empty.
func (s *State) members(set *cardrule.Set, sc *scope) []ModelID {
	var found few[ModelID]
	s.addMembers(&found, set, sc, MaxModels)
	ids := slices.Clone(found.all())
	if set.Nearest.Given() {
		return s.keepNearest(ids, s.whole(&set.Nearest, sc), sc)
	}
	return ids
}

// markOrAct does a deed to one model. Marks and areas can concern one that has just left play.
func (g *Game) markOrAct(st *step, e *cardrule.Effect, m *Model) {
	s := &g.state
	sc := s.scopeOf(st)
	switch e.Op {
	case cardrule.Mark, cardrule.MarkUnit, cardrule.Give, cardrule.GiveUnit:
		g.markByRule(st.call, e, m)
	case cardrule.EndMark:
		g.endMark(st.call)
	case cardrule.Unmark:
		name, by := sc.rule.Name, sc.self.ID
		g.expire(func(k *Mark) bool {
			return k.By == by && k.Origin != FromLimit && cardrule.SameName(k.Name, name) && s.Covers(k, m)
		}, ByRule)
	case cardrule.AreaOn:
		g.makeArea(st.call, e, s.discAt(m.Base.Center, g.rollAmount(&e.Amount, &sc).length()))
	case cardrule.AreaAround:
		g.makeArea(st.call, e, s.discAt(m.Base.Center, 2*(m.Base.Radius+g.rollAmount(&e.Amount, &sc).length())))
	default:
		if m.OnTable() {
			g.actOn(st, e, m, &sc)
		}
	}
}

// endMark ends the mark from which a call comes, and those that its spell made with it.
func (g *Game) endMark(c *call) {
	s := &g.state
	if mark := s.markOfSerial(c.Bearing.Mark); mark != nil {
		ended := *mark
		g.expire(func(k *Mark) bool {
			sameSpell := k.Model == ended.Model && k.By == ended.By && k.Name == ended.Name && k.Area == nil && ended.Area == nil
			return k.serial == ended.serial || sameSpell && k.isMagic()
		}, ByRule)
	}
}

func (g *Game) actOn(st *step, e *cardrule.Effect, m *Model, sc *scope) {
	s := &g.state
	doer := s.doer(st.call)
	amount := g.rollAmount(&e.Amount, sc)
	n := max(0, amount.whole())
	switch e.Op {
	case cardrule.KnockDown:
		g.knockDown(m, ByRule)
	case cardrule.Inflict:
		g.inflict(Condition(e.Word), doer, m)
	case cardrule.Cure:
		g.setCondition(m, Condition(e.Word), false, ByRule)
	case cardrule.Dispel:
		g.dispel(m, doer.Seat, e.How)
	case cardrule.DamageRoll:
		g.thenDamage(s.ruleDamage(st.call, e, m.ID, n))
	case cardrule.Wound:
		g.woundByRule(st.call, e, m, n)
	case cardrule.Heal:
		g.healByRule(m, n, doer.Seat)
	case cardrule.GainPoints:
		g.changePool(m, min(n, s.roomForPoints(m, e, sc)), ByRule, doer.ID)
	case cardrule.LosePoints:
		g.changePool(m, -min(n, m.Pool), ByRule, doer.ID)
	case cardrule.GainTokens:
		g.changeTokens(m, Token(e.Word), max(0, min(n, s.whole(&e.Second, sc)-int(m.Tokens[e.Word]))))
	case cardrule.LoseTokens:
		g.changeTokens(m, Token(e.Word), -n)
	case cardrule.SlamAway, cardrule.ThrowAway:
		g.fling(st, e, m, max(0, amount.length()))
	case cardrule.Remove:
		g.removeByRule(m, s.killer(st, m))
	case cardrule.Destroy:
		g.then(step{kind: stepDestroy, cause: ByRule, model: s.killer(st, m).ID, target: m.ID})
	case cardrule.EndActivation:
		g.then(step{kind: stepExhaust, model: m.ID})
	case cardrule.ForfeitMove:
		g.forfeit(m, ownMove)
	case cardrule.ForfeitAction:
		g.forfeit(m, ownAction)
	case cardrule.GainMagicAction:
		g.emit(m.event(MagicActionGained, ByRule))
	default:
	}
}

func (g *Game) dispel(m *Model, by Seat, how cardrule.How) {
	s := &g.state
	g.expire(func(k *Mark) bool {
		return k.Area == nil && s.Covers(k, m) && k.canBeDispelled(how) && (!how.Has(cardrule.Hostile) || s.Opposes(k.Seat, by))
	}, ByRule)
}

// ruleDamage returns the step of damage that a rule deals with no attack.
func (s *State) ruleDamage(c *call, e *cardrule.Effect, target ModelID, pow int) step {
	st := step{
		cause: ByRule, model: s.doer(c).ID, target: target, using: s.ruleOf(c).Rule,
		pow: int8(min(pow, MaxStat)), qualities: Set[Quality](e.Qualities),
	}
	if mark := s.markOfSerial(c.Bearing.Mark); c.Origin.isMagic() || mark != nil && mark.isMagic() {
		st.qualities = st.qualities.With(Magical)
	}
	if e.How.Has(cardrule.AsBlast) {
		st.facts = SetOf(blastDamage)
	}
	return st
}

func (g *Game) woundByRule(c *call, e *cardrule.Effect, m *Model, n int) {
	s := &g.state
	st := s.ruleDamage(c, e, m.ID, 0)
	st.kind = stepHarm
	st.facts = st.facts.With(unrolled)
	st.n = n
	if e.HasWord {
		st.system = System(e.Word)
	}
	// A price in its own damage is paid even by a model that only magic can hurt.
	r := s.reckon(&st)
	if n > 0 && (m.ID == st.model || r.protection() == NoCause) {
		g.then(st)
	}
}

func (g *Game) healByRule(m *Model, n int, by Seat) {
	s := &g.state
	n += s.total(cardrule.AddHealing, m, &scope{}).whole()
	if n > 0 && m.Damage > 0 && m.CanHeal() && !s.under(m, cardrule.Unhealable) {
		g.restore(m, n, by, ByRule)
	}
}

// roomForPoints returns how many points an effect can give m.
func (s *State) roomForPoints(m *Model, e *cardrule.Effect, sc *scope) int {
	most := MaxStat
	switch {
	case m.is(Warbeast):
		most = s.StatOf(m, Power)
	case m.Profile.Type.Serves() && !m.takesFocus():
		most = 0
	case m.Profile.Type.Serves():
		most = m.poolLimit()
	}
	if e.Second.Given() {
		most = min(most, s.whole(&e.Second, sc))
	}
	return max(0, most-m.Pool)
}

// killer returns who is to have a model that a call takes from play. If its own side's rule
// does so in an enemy's attack, that is the enemy.
func (s *State) killer(st *step, m *Model) *Model {
	doer, attacker := s.doer(st.call), s.Model(st.model)
	if !s.Opposes(doer.Seat, m.Seat) && attacker != nil && s.clauseOf(st.call).Moment.OfTarget() {
		return attacker
	}
	return doer
}

func (g *Game) removeByRule(m, by *Model) {
	g.fireFor(cardrule.LeavesPlay, m)
	g.emit(Event{Kind: Left, Cause: ByRule, Seat: by.Seat, Model: m.ID, Other: by.ID})
	if g.state.Opposes(by.Seat, m.Seat) {
		g.scoreCaster(m, by.Seat)
	}
	g.expireMarksOf(m)
	g.freeBattlegroup(m)
}

// arcRange is how far lightning jumps from one model to the next.
const arcRange = 4 * geometry.Inch

func (g *Game) arc(st *step, e *cardrule.Effect) {
	s := &g.state
	sc := s.scopeOf(st)
	from := cmp.Or(sc.target, sc.self)
	spared := []ModelID{from.ID, st.model}
	for range g.rollAmount(&e.Amount, &sc).whole() {
		var next *Model
		for o := range s.near(s.around(from.Base, arcRange), AllSeats) {
			nearer := next == nil || from.Base.Gap(o.Base) < from.Base.Gap(next.Base)
			if nearer && from.Base.Within(o.Base, arcRange) && !slices.Contains(spared, o.ID) {
				next = o
			}
		}
		if next == nil {
			return
		}
		shock := s.ruleDamage(st.call, e, next.ID, max(0, s.whole(&e.Second, &sc)))
		shock.qualities = shock.qualities.With(ElectricalDamage)
		g.thenDamage(shock)
		spared = append(spared, next.ID)
		from = next
	}
}

// alterPending is for the deeds that change the attack or the spell which set them off.
func (g *Game) alterPending(st *step, op cardrule.Op, m ModelID) {
	s := &g.state
	pending, at := g.pending()
	switch {
	case op == cardrule.Redirect && pending.kind == stepStruck && s.standing(m) != nil:
		pending.target = m
		// Any other rule that would have stepped in is too late.
		g.agenda = g.agenda[:at+1]
	case op == cardrule.Negate && (pending.kind == stepSpell || pending.kind == stepDeclared):
		g.agenda = slices.Delete(g.agenda, at, at+1)
	case op == cardrule.AreaOfBlast && pending.kind == stepStrike && !pending.onlyMarks():
		pending.call = st.call
	}
}

// attackEach has the bearer attack some models, straight after the attack in hand if that is its own.
func (g *Game) attackEach(st *step, e *cardrule.Effect, targets []ModelID) {
	s := &g.state
	if st.facts.Has(spreadAttack) {
		return
	}
	self := s.Model(st.call.Bearing.Model)
	var strikes []step
	for _, id := range targets {
		strike, err := s.planRuleAttack(st, e, self, id, &pick{})
		if err != nil {
			continue
		}
		strike.kind = stepDeclare
		strike.chain = st.chain
		strike.facts = strike.facts.With(spreadAttack)
		if st.model == self.ID && st.weapon == strike.weapon {
			strike.using = st.using
		}
		strikes = append(strikes, strike)
	}
	if pending, at := g.pending(); pending.kind == stepStrike && pending.model == self.ID {
		slices.Reverse(strikes)
		g.agenda = slices.Insert(g.agenda, at, strikes...)
		return
	}
	g.next = append(g.next, strikes...)
}
