package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// aimCall gives an action's or a spell's first step the target and the point that its player
// named, and checks them. A reach of 0 leaves the range to the clause.
func (s *State) aimCall(st *step, a *Action, reach geometry.Length) error {
	c, clause := *st.call, s.clauseOf(st.call)
	c.Pick = pickOf(a)
	c.Pick.Weapon = AnyWeapon
	c.Boosts = a.Options.Has(BoostDamage)
	if st.onlyMarks() {
		c.Pick.Options = 0 // They are for the spell's own roll.
	} else {
		c.Pick.Weapon = a.Weapon
	}
	if !clause.On.Empty() {
		st.target = cmp.Or(a.Target, st.model)
		c.Pick.Target = NoModel
		if err := s.checkAimedAt(st, reach); err != nil {
			return err
		}
	} else if a.Target == st.model && !clause.Does(cardrule.Choose) {
		c.Pick.Target = NoModel
	}
	st.call = &c
	return s.checkPick(st, a)
}

// checkAimedAt refuses a target that a clause cannot be aimed at.
func (s *State) checkAimedAt(st *step, reach geometry.Length) error {
	target, err := s.onTable(st.target)
	if err != nil {
		return err
	}
	clause, sc := s.clauseOf(st.call), s.scopeOf(st)
	if !s.inSet(&clause.On, target, &sc) || !s.allHold(clause.If, &sc) {
		return refuse("%s cannot be used on %v: it reads %q", sc.rule.Name, target.Recruit, clause.Text)
	}
	if why := s.banBy(cardrule.CannotAttack, sc.self, &sc); why != "" && s.rollsToHit(st) {
		return refuse("%v cannot attack with %s: %s", sc.self.Recruit, sc.rule.Name, why)
	}
	if target.ID == s.origin(st).ID && !st.facts.Has(fromAfar) {
		return nil
	}
	aimed := *st
	if clause.Unseen {
		aimed.options = aimed.options.With(WaiveSight)
	}
	return s.checkReach(&Weapon{Name: sc.rule.Name, Kind: Magic, Range: cmp.Or(reach, unlimited)}, &aimed)
}

// firstChoice returns the step at which a call will come to its first choice, if it has one.
// Its actor is set only if the clause leaves no doubt which model that is.
func (s *State) firstChoice(st *step) (step, bool) {
	c, clause := *st.call, s.clauseOf(st.call)
	c.Next = slices.IndexFunc(clause.Effects, func(e cardrule.Effect) bool { return e.Op.TakesChoice() })
	if c.Next < 0 {
		return step{}, false
	}
	e, sc := &clause.Effects[c.Next], s.scopeOf(st)
	_, isRole := e.Set.Role()
	switch {
	case e.Op == cardrule.Choose || e.Set.Empty():
		c.Actor = sc.self.ID
	case (isRole || e.Op == cardrule.BringIn) && s.firstOf(&e.Set, &sc) != nil:
		c.Actor = s.firstOf(&e.Set, &sc).ID
	}
	c.Alone = c.Actor != NoModel
	return st.carrying(c), true
}

// checkPick refuses what a player named for a call's first choice, before anything is paid.
func (s *State) checkPick(st *step, a *Action) error {
	p, name := st.call.Pick, s.ruleOf(st.call).Name
	choice, has := s.firstChoice(st)
	switch {
	case !has && len(p.Path) > 0:
		return refuse("%s takes no point", name)
	case !has && p.Target != NoModel:
		return refuse("%s takes no target", name)
	case !has || !choice.call.Alone:
		return nil
	}
	// An effect that comes earlier may change what is possible, so only a point is checked then.
	first, kind := choice.call.Next == 0, s.kindOf(choice.call)
	if first && a.Verb == Use && !s.rollsToHit(st) || kind == Laying {
		if err := s.checkPointNamed(&choice, a); err != nil {
			return err
		}
	}
	if !first && len(p.Path) == 0 || !s.answers(&choice, &p) && s.canChoose(&choice) {
		return nil
	}
	if !first && (kind == Picking || kind == Attacking) {
		return nil
	}
	p = s.completed(&choice, p)
	_, err := s.planChoice(&choice, &p)
	return err
}

func (s *State) canChoose(st *step) bool {
	_, possible := s.usualPick(st)
	return possible
}

// rollsToHit reports whether a step is a spell that only marks, and is aimed at an enemy.
// A feat that a rule defines needs no roll.
func (s *State) rollsToHit(st *step) bool {
	target := s.Model(st.target)
	if !st.onlyMarks() || target == nil || st.call != nil && st.call.Origin == FromFeat {
		return false
	}
	return s.Opposes(s.Model(st.model).Seat, target.Seat)
}
