package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// This file holds what card rules add to a reckoning. Its callers test that there is a book.

func (r *reckoning) scope() scope {
	return scope{step: r.step, attacker: r.attacker, origin: r.origin, target: r.target}
}

var figureWords = [...]string{
	ToHit: "to hit", ToDEF: "DEF", ToHitDice: "dice", ToPOW: "damage", ToARM: "ARM", ToDamageDice: "dice",
}

// addByRule is add for a modifier that the log names too.
func (r *reckoning) addByRule(f Figure, rule string, value int) {
	r.add(f, rule, value)
	if r.notes != nil && r.named == nil && value != 0 {
		*r.notes = append(*r.notes, fmt.Sprintf("%s %+d %s", strings.Clone(rule), value, figureWords[f]))
	}
}

// note says that a rule changes a roll in a way that is no number.
func (r *reckoning) note(rule, what string) {
	if r.notes != nil {
		*r.notes = append(*r.notes, rule+": "+what)
	}
}

// addEffects adds the attacker's effects of a kind to a figure.
func (r *reckoning) addEffects(f Figure, op cardrule.Op) { r.addEffectsOn(r.attacker, f, op) }

func (r *reckoning) addEffectsOn(m *Model, f Figure, op cardrule.Op) {
	if !r.state.mayHold(r.state.sites(op), m) {
		return
	}
	sc := r.scope()
	var room few[holding]
	for _, h := range r.state.holdings(&room, r.state.sites(op), m, &sc) {
		r.addByRule(f, h.rule.Name, h.value.whole())
	}
}

// holding returns an effect of a kind on a model of the attack.
func (r *reckoning) holding(m *Model, op cardrule.Op) (holding, bool) {
	sites := r.state.sites(op)
	if m == nil || !r.state.mayHold(sites, m) {
		return holding{}, false
	}
	sc := r.scope()
	return r.state.firstHolding(sites, m, &sc)
}

// ruleFor returns the name of a rule that has an effect on the attacker, or "".
func (r *reckoning) ruleFor(op cardrule.Op) string {
	if r.state.book == nil {
		return ""
	}
	return r.findRuleFor(op)
}

func (r *reckoning) findRuleFor(op cardrule.Op) string {
	if r.attacker == nil || !r.state.mayHold(r.state.book.standing[op], r.attacker) {
		return ""
	}
	sc := r.scope()
	return r.state.ruleGiving(op, r.attacker, &sc)
}

// noted reports whether an effect holds for the attacker, and notes it if so.
func (r *reckoning) noted(op cardrule.Op, what string) bool {
	if r.attacker == nil || !r.state.mayHold(r.state.sites(op), r.attacker) {
		return false
	}
	rule := r.ruleFor(op)
	if rule != "" {
		r.note(rule, what)
	}
	return rule != ""
}

// addRuledStat adds what card rules do to a stat of m's whose base is already in a figure.
// It returns the base as they leave it.
func (r *reckoning) addRuledStat(f Figure, m *Model, stat Stat, base int) int {
	s := r.state
	if s.book == nil || !s.mayHold(s.book.stats[stat], m) {
		return base
	}
	sc := r.scope()
	var room few[holding]
	changes := s.holdings(&room, s.book.stats[stat], m, &sc)
	ruled := baseStat(base, changes)
	if stat == DEF && base == helplessDEF {
		ruled = min(ruled, base)
	}
	unnamed := ruled - base
	for _, h := range changes {
		if h.effect.Op != cardrule.AddStat {
			r.addByRule(f, h.rule.Name, unnamed)
			unnamed = 0
		} else if value := h.value.whole(); value < 0 || m != r.target || !r.ignoresAsBlessed(h.bearing) {
			r.addByRule(f, h.rule.Name, value)
		}
	}
	return ruled
}

func (r *reckoning) ignoresAsBlessed(b bearing) bool {
	if !r.qualities.Has(Blessed) {
		return false
	}
	mark := r.state.markOfSerial(b.Mark)
	return mark != nil && mark.isMagic()
}

// addMagicAbility adds the skill of a model that casts on a rule's number and not on its own points.
func (r *reckoning) addMagicAbility() bool {
	h, has := r.holding(r.attacker, cardrule.MagicAbility)
	st := r.step
	if !has {
		return false
	}
	_, borrowed := r.state.spellLoan(st)
	if r.attacker.Stat(Power) > 0 && !borrowed && st.facts&SetOf(ruleSpell, specialAttack) == 0 {
		return false
	}
	r.addByRule(ToHit, h.rule.Name, h.value.whole())
	return true
}

// addRulesToHit adds what is left once the core rules have added up a roll to hit.
func (r *reckoning) addRulesToHit() {
	r.addEffects(ToHit, cardrule.AddToHit)
	r.addEffects(ToHitDice, cardrule.AddHitDice)
	r.DropsHitDie = r.noted(cardrule.DropHitDie, "the lowest die is dropped")
	r.RerollsMiss = r.RerollsMiss || r.noted(cardrule.RerollMisses, "a miss is rolled again")
	r.RerollsHit = r.noted(cardrule.RerollHits, "a hit is rolled again")
	switch {
	case r.noted(cardrule.AlwaysMisses, "it misses"):
		r.Hopeless = true
		r.why = ByRule
	case r.why != ByRange && r.noted(cardrule.AlwaysHits, "it hits"):
		// An automatic hit beats Stealth's automatic miss.
		r.Certain = true
		r.Hopeless = false
		r.why = NoCause
	}
}

// addRuledPOW adds a POW that a rule puts in place of the weapon's, if one does.
func (r *reckoning) addRuledPOW() bool {
	blast := r.step.cause == ByBlast && r.ruleFor(cardrule.NoBlastDamage) == ""
	if h, holds := r.holding(r.attacker, cardrule.SetBlastPOW); holds && blast {
		r.addByRule(ToPOW, h.rule.Name, h.value.whole())
		return true
	}
	h, holds := r.holding(r.attacker, cardrule.SetPOW)
	if !holds {
		return false
	}
	pow := h.value.whole()
	if blast {
		pow = (pow + 1) / 2
	}
	r.add(ToPOW, h.rule.Name, pow)
	r.note(h.rule.Name, "it sets the POW")
	return true
}

// addRulesToDamage adds what is left once the core rules have added up a damage roll.
func (r *reckoning) addRulesToDamage() {
	if h, holds := r.holding(r.target, cardrule.MostDamage); holds {
		r.MostDamage = max(0, h.value.whole())
		r.Capped = true
		r.note(h.rule.Name, "it limits the damage")
	}
	r.addEffectsOn(r.target, ToPOW, cardrule.AddDamageTaken)
	r.addEffectsOn(r.target, ToDamageDice, cardrule.AddDiceTaken)
	if r.attacker == nil || r.step.cause == ByFire {
		return
	}
	r.addEffects(ToPOW, cardrule.AddDamage)
	r.addEffects(ToDamageDice, cardrule.AddDamageDice)
	r.DropsDamageDie = r.noted(cardrule.DropDamageDie, "the lowest die is dropped")
	r.Doubled = r.noted(cardrule.DoubleDamage, "the damage is doubled")
	if h, holds := r.holding(r.attacker, cardrule.LeastDamage); holds {
		r.LeastDamage = max(0, h.value.whole())
		r.note(h.rule.Name, "it always does damage")
	}
	h, fixed := r.holding(r.attacker, cardrule.FixedDamage)
	if !fixed {
		h, fixed = r.holding(r.attacker, cardrule.MayFixDamage)
		fixed = fixed && r.prefersFixed(&h)
	}
	_, hasPOW := r.holding(r.attacker, cardrule.SetPOW)
	if !fixed && !hasPOW && r.weapon.Kind == Ranged && r.weapon.POW == 0 && r.step.isAttack() {
		r.Fixed = r.ruleFor(cardrule.SetBlastPOW) == "" || r.step.cause != ByBlast // Its card gives it no POW.
	}
	if fixed {
		r.Fixed = true
		r.LeastDamage = max(0, h.value.whole())
		r.note(h.rule.Name, "no damage is rolled")
	}
}

// damageTypes returns the qualities of the damage in hand that a model can be immune to, or need.
func (s *State) damageTypes(sc *scope) Set[Quality] {
	w := *s.weapon(sc.step)
	if sc.attacker != nil {
		s.wield(&w, sc)
	}
	return sc.step.damageTypes(&w)
}

// notedDetail returns the detail of a roll's event: the card rules that changed it.
func (g *Game) notedDetail() *Detail {
	if len(g.notes) == 0 {
		return nil
	}
	return &Detail{Rule: strings.Join(g.notes, ", ")}
}

// reckonAloud is [State.reckon] for a roll whose event names its card rules.
func (g *Game) reckonAloud(st *step) reckoning {
	r := g.state.reckon(st)
	g.notes = g.notes[:0]
	r.notes = &g.notes
	return r
}

// ruledBoxes picks n boxes of a grid as a card rule says, if one does.
func (g *Game) ruledBoxes(st *step, m *Model, n int) (BoxSet, bool) {
	s, grid := &g.state, m.Profile.Grid
	if st.system != Hull {
		return grid.fillSystem(m.Marked, st.system, n), true
	}
	sc := s.during(st)
	if sc.attacker == nil || m.Profile.HasWeb() {
		return BoxSet{}, false
	}
	picks, fills := s.ruleGiving(cardrule.PicksColumn, sc.attacker, &sc) != "", s.ruleGiving(cardrule.FillsColumn, sc.attacker, &sc) != ""
	var boxes BoxSet
	switch {
	case picks:
		boxes = grid.fill(m.Marked, grid.worstColumn(m.Marked, n), n)
	case fills:
		dice := g.rollFor(m, ByColumn, 1, 0)
		boxes = grid.fill(m.Marked, dice.Sum()-1, n)
	}
	if fills {
		boxes = grid.completeColumns(boxes, m.Marked)
	}
	return boxes, picks || fills
}

// boostsLate reports whether a boost is paid only after its roll. That takes a point: any
// other way of paying can need a roll of its own, which cannot come between.
func (r *reckoning) boostsLate() bool {
	return r.state.book != nil && r.state.Spendable(r.attacker) > 0 && r.noted(cardrule.LateBoosts, "it boosts after rolling")
}

// prefersFixed reports whether an attacker takes the damage that a rule offers in place of the roll.
func (r *reckoning) prefersFixed(h *holding) bool {
	rolled := r.Odds
	rolled.Certain = true
	rolled.Hopeless = false
	rolled.DamageDice = max(1, min(rolled.DamageDice, MaxDice))
	if r.step.using != nil && r.step.using.Text == h.rule.Text {
		return true
	}
	order, given := r.state.RuleOrder(r.attacker.Seat, h.rule.Name)
	if given && order != Ask {
		return order == Always
	}
	return h.value.whole() >= r.Boxes || float64(h.value.whole()) > rolled.MeanDamage()
}

// keepsPair reports whether a card rule lets the attacker drop another die of a hit than the
// lowest, so that it still hits and shows two dice alike.
func (r *reckoning) keepsPair(rolled *Dice) bool {
	if r.ruleFor(cardrule.KeepsPair) == "" {
		return false
	}
	for dropped := range rolled.All() {
		kept := Event{Kind: Hit, Dice: Dice{Count: rolled.Count - 1}}
		copy(kept.Dice.Faces[:], slices.Delete(slices.Clone(rolled.All()), dropped, dropped+1))
		if kept.Dice.Sum() >= r.Needs() && kept.Critical() {
			return true
		}
	}
	return false
}
