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
	if subject.Nearest.Rolls() && len(members) > 0 {
		members = s.keepNearest(members, g.rollAmount(&subject.Nearest, &sc).whole(), &sc)
	}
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
	case cardrule.Replace:
		g.replace(st, e, s.Model(members[0]))
	case cardrule.AddGrunt:
		g.addGrunt(st, e, s.Model(members[0]))
	case cardrule.ReturnGrunts, cardrule.ReturnTroopers:
		g.returnGrunts(st, e, s.Model(members[0]))
	case cardrule.Redirect, cardrule.DestroyInstead, cardrule.Reroll, cardrule.Negate, cardrule.AreaOfBlast, cardrule.ScatterBlast:
		g.alterPending(st, e.Op, members[0])
	default:
		for _, id := range members {
			g.markOrAct(st, e, s.Model(id))
		}
	}
}

// members returns the models of a set, or the bearer for one that is empty. If dice say how
// many of the nearest count, it returns all.
func (s *State) members(set *cardrule.Set, sc *scope) []ModelID {
	var found few[ModelID]
	s.addMembers(&found, set, sc, MaxModels)
	ids := slices.Clone(found.all())
	if set.Nearest.Given() && !set.Nearest.Rolls() {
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
		g.makeArea(st.call, e, m.ID, s.discAt(m.Base.Center, g.rollAmount(&e.Amount, &sc).length()))
	case cardrule.AreaAround:
		g.makeArea(st.call, e, m.ID, s.discAt(m.Base.Center, 2*(m.Base.Radius+g.rollAmount(&e.Amount, &sc).length())))
	case cardrule.Remove:
		g.removeByRule(st, m)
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
	case cardrule.Heal, cardrule.HealEachSystem:
		g.healByRule(m, n+s.total(cardrule.AddHealing, m, sc).whole(), e, doer.Seat)
	case cardrule.MovePoints, cardrule.MoveTokens:
		g.handOn(e, m, n, sc)
	case cardrule.TakeBase:
		if base := geometry.Length(n) * geometry.Millimetre; base < m.Profile.Base && slices.Contains(baseSizes, base) {
			g.emit(Event{Kind: BaseChanged, Cause: ByRule, Seat: m.Seat, Model: m.ID, Length: base})
		}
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
	case cardrule.EndAreas:
		g.endAreas(m, amount.length(), e.How)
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
	if e.How.Has(cardrule.BoostedRolls) {
		st.facts = st.facts.With(boostedByRule)
	}
	if e.How.Has(cardrule.Boostable) && c.Boosts {
		st.options = SetOf(BoostDamage)
	}
	if clause := s.clauseOf(c); clause.Kind == cardrule.Action && clause.Timing == cardrule.AreaAttack {
		st.facts = st.facts.With(areaAttack)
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

func (g *Game) healByRule(m *Model, n int, e *cardrule.Effect, by Seat) {
	s, grid := &g.state, m.Profile.Grid
	if n <= 0 || m.Damage == 0 || !m.CanHeal() || s.under(m, cardrule.Unhealable) {
		return
	}
	if !e.HasWord && (e.Op == cardrule.Heal || grid == nil) {
		g.restore(m, n, by, ByRule)
		return
	}
	var boxes BoxSet
	for system := Hull; grid != nil && system <= Field; system++ {
		if e.HasWord && system == System(e.Word) || !e.HasWord && system != Hull && system != Field {
			boxes = boxes.or(grid.mend(m.Marked.and(grid.systems[system]), n))
		}
	}
	if boxes.len() > 0 {
		g.emit(Event{Kind: Healed, Cause: ByRule, Seat: by, Model: m.ID, N: boxes.len(), Boxes: boxes})
	}
}

// handOn moves up to n of a model's points or tokens to another.
func (g *Game) handOn(e *cardrule.Effect, from *Model, n int, sc *scope) {
	s := &g.state
	to := s.firstOf(&e.Near, sc)
	switch {
	case to == nil || !to.OnTable() || to.ID == from.ID:
	case e.Op == cardrule.MovePoints:
		g.handOver(from, to, min(n, from.Pool, s.roomForPoints(to, e, sc)), ByRule)
	default:
		token := Token(e.Word)
		n = min(n, int(from.Tokens[token]), s.tokenRoom(to, token))
		g.changeTokens(from, token, -n)
		g.changeTokens(to, token, n)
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

func (g *Game) removeByRule(st *step, m *Model) {
	by := g.state.killer(st, m)
	if m.Status == Destroyed {
		g.emit(Event{Kind: Left, Cause: ByConsuming, Seat: by.Seat, Model: m.ID, Other: by.ID})
	}
	if !m.OnTable() {
		return
	}
	g.fire(cardrule.LeavesPlay, m.ID, st)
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
	case op == cardrule.DestroyInstead && pending.kind == stepDestroy && s.standing(m) != nil && m != pending.target:
		saved := s.Model(pending.target)
		pending.target = m
		pending.facts = pending.facts.Without(boxedOut)
		g.takePlaceOf(saved, s.Model(m))
	case op == cardrule.Reroll && (pending.kind == stepRolledToHit || pending.kind == stepRolledDamage):
		pending.kind = map[stepKind]stepKind{stepRolledToHit: stepStrike, stepRolledDamage: stepDamageRoll}[pending.kind]
		pending.facts = pending.facts.With(rerolled)
		g.agenda = g.agenda[:at+1]
	case op == cardrule.Negate && (pending.kind == stepSpell || pending.kind == stepDeclared):
		g.agenda = slices.Delete(g.agenda, at, at+1)
	case (op == cardrule.AreaOfBlast || op == cardrule.ScatterBlast) && pending.kind == stepStrike && !pending.onlyMarks():
		pending.call = st.call
	}
}

// takePlaceOf gives a model that has no box left the boxes, conditions and marks of another.
func (g *Game) takePlaceOf(m, other *Model) {
	g.restore(m, max(1, other.BoxesLeft()), m.Seat, ByRule)
	for _, c := range [...]Condition{KnockedDown, Stationary, OnFire, Corroding} {
		g.setCondition(m, c, other.Conditions.Has(c), ByRule)
	}
	isOn := func(id ModelID) func(*Mark) bool {
		return func(k *Mark) bool {
			return k.Model == id && !k.Unit && k.Area == nil && k.Origin != FromLimit && k.Origin != FromHouseRule
		}
	}
	g.expire(isOn(m.ID), ByRule)
	g.renew(isOn(other.ID), func(k *Mark) { k.Model = m.ID })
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
		strike, err := s.planRuleAttack(st, e, self, id, &pick{Weapon: st.call.Pick.Weapon})
		if err != nil {
			continue
		}
		strike.kind = stepDeclare
		strike.chain = st.chain
		strike.facts = strike.facts.With(spreadAttack)
		if st.model == self.ID && st.weapon == strike.weapon {
			strike.using = st.using
			strike.boosts = st.boosts
		} else if st.call.Boosts {
			strike.options = SetOf(BoostDamage)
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
