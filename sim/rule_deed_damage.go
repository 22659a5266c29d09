package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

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

// shareHarm spreads a step's damage over the models that a rule names, and reports whether one does.
func (g *Game) shareHarm(st *step) bool {
	s := &g.state
	outer := s.during(st)
	h, shares := s.firstHolding(s.sites(cardrule.SharesDamage), outer.target, &outer)
	if !shares {
		return false
	}
	sc := outer.within(s, h.rule.Rule, h.bearing, outer.target)
	takers := s.members(&h.effect.Set, &sc)
	left, spare := make([]int, len(takers)), 0
	for i, id := range takers {
		left[i] = s.Model(id).BoxesLeft()
		spare += left[i] - 1
	}
	// One that may keep the damage does so, rather than take others down with it.
	if len(takers) == 0 || slices.Contains(takers, st.target) && (len(takers) == 1 || st.n > spare) {
		return false
	}
	for range st.n {
		left[slices.Index(left, slices.Max(left))]--
	}
	g.emit(h.rule.used(sc.self, st.target, 0))
	for i, id := range takers {
		g.passHarm(st, id, s.Model(id).BoxesLeft()-left[i], st.cause)
	}
	return true
}

func (g *Game) healByRule(m *Model, n int, e *cardrule.Effect, by Seat) {
	s, grid := &g.state, m.Profile.Grid
	if m.Damage == 0 || !m.CanHeal() || s.under(m, cardrule.Unhealable) {
		return
	}
	g.fireFor(cardrule.IsHealed, m)
	if n <= 0 {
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
	g.settleEstate(m)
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
