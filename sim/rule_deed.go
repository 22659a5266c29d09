package sim

import (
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
	if len(members) > 1 && subject.Needs(cardrule.Controller) {
		members = s.oneOfEachCircle(members)
	}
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
	case cardrule.Muster:
		st.setActor(g.spareModel(st, e.Rule, sc.self.Name()))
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
		g.makeArea(st, e, m.ID, s.discAt(m.Base.Center, g.rollAmount(&e.Amount, &sc).length()))
	case cardrule.AreaAround:
		around := s.baseFor(&e.Amount, m)
		g.makeArea(st, e, m.ID, s.discAt(around.Center, 2*(around.Radius+g.rollAmount(&e.Amount, &sc).length())))
	case cardrule.Remove:
		g.removeByRule(st, m)
	default:
		if m.OnTable() {
			g.actOn(st, e, m, &sc)
		}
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
	case cardrule.EndUpkeepsOf:
		g.expire(func(k *Mark) bool { return k.Lasts == WhileUpkept && s.actAsOne(m, k.By) }, ByRule)
	case cardrule.DamageRoll:
		g.thenDamage(s.ruleDamage(st.call, e, m.ID, n))
	case cardrule.Wound:
		g.woundByRule(st.call, e, m, n)
	case cardrule.Heal, cardrule.HealEachSystem:
		g.healByRule(m, n+s.total(cardrule.AddHealing, m, sc).whole(), e, doer.Seat)
	case cardrule.KeepLastBox:
		if m.BoxesLeft() == 0 {
			g.restore(m, 1, m.Seat, ByRule)
		}
	case cardrule.MovePoints, cardrule.MoveTokens:
		g.handOn(e, m, n, sc)
	case cardrule.TakeBase:
		if base := geometry.Length(n) * geometry.Millimetre; base < m.Profile.Base && slices.Contains(baseSizes, base) {
			g.emit(Event{Kind: BaseChanged, Cause: ByRule, Seat: m.Seat, Model: m.ID, Length: base})
		}
	case cardrule.GainPoints:
		g.changePool(s.Keeper(m), min(n, s.roomForPoints(s.Keeper(m), e, sc)), ByRule, doer.ID)
	case cardrule.LosePoints:
		g.changePool(m, -min(n, s.losable(m)), ByRule, doer.ID)
	case cardrule.GainTokens:
		g.gainTokens(s.clauseOf(st.call), e, m, n, sc)
	case cardrule.LoseTokens:
		g.changeTokens(m, Token(e.Word), -n)
	case cardrule.SlamAway, cardrule.ThrowAway:
		g.fling(st, e, m, max(0, amount.length()))
	case cardrule.EndAreas:
		g.endAreas(s.originFor(&e.Amount, m), amount.length(), e.How)
	case cardrule.Destroy:
		g.then(step{kind: stepDestroy, cause: ByRule, model: s.killer(st, m).ID, target: m.ID})
	case cardrule.EndActivation:
		g.then(step{kind: stepExhaust, model: m.ID})
	case cardrule.ForfeitMove:
		g.forfeit(m, ownMove)
	case cardrule.ForfeitAction:
		g.forfeit(m, ownAction)
	case cardrule.ActAgain:
		g.emit(m.event(ActionRegained, ByRule))
	case cardrule.GainMagicAction:
		g.emit(m.event(MagicActionGained, ByRule))
	default:
	}
}
