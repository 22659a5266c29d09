package plan

import (
	"fmt"

	"github.com/kommandant/kommandant/sim"
)

// refereed returns a copy of s in which the referee rules on everything, to ask it about
// cards in a game where it only keeps score.
func refereed(s *sim.State) *sim.State {
	rules := *s.Rules
	rules.Referee = sim.FullReferee
	s = s.Clone()
	s.Rules = &rules
	return s
}

// Bookkeeping is a spell or a feat in a game where the referee only keeps score. The
// players rule on it. It only spends its points, and leaves its mark.
type Bookkeeping struct {
	Offer
	choice choice
}

// SpellsByHand returns the buttons for m's spells, animi and feat in such a game.
func SpellsByHand(s *sim.State, m *sim.Model) []Bookkeeping {
	var all []Bookkeeping
	full := refereed(s)
	for _, c := range choices(full, full.Model(m.ID)) {
		if !c.isSpell() {
			continue
		}
		b := Bookkeeping{Offer: c.offer(full), choice: c}
		switch {
		case c.isFeat() && m.Conditions.Has(sim.FeatUsed):
			b.Err = fmt.Errorf("%v has used its feat", m)
		case c.Price > full.Spendable(full.Model(m.ID)):
			b.Err = tooDear(full, full.Model(m.ID), c.Price)
		default:
			b.Err = nil
		}
		all = append(all, b)
	}
	return all
}

// Actions returns the overrides that record the spell, for a seat. The target is nil if it takes none.
func (b *Bookkeeping) Actions(s *sim.State, seat sim.Seat, target *sim.Model) []sim.Action {
	c := &b.choice
	m := s.Model(c.Model)
	var actions []sim.Action
	if c.Price > 0 {
		left := m.Pool - c.Price
		if m.Profile.Type == sim.Warbeast {
			left = m.Pool + c.Price // it is forced, and gains fury
		}
		actions = append(actions, sim.Action{Verb: sim.SetPool, Seat: seat, Model: m.ID, N: left})
	}
	if c.isFeat() {
		actions = append(actions, sim.Action{Verb: sim.SetState, Seat: seat, Model: m.ID, Condition: sim.FeatUsed, Yes: true})
	}
	for _, marked := range b.marked(s, m, target) {
		k := sim.Mark{Model: marked.ID, By: m.ID, Effect: sim.Effect{Lasts: sim.ForTurn}}
		if c.spell == nil {
			k.Name = c.weapon.Name
		} else {
			k.Name, k.Effect = c.spell.Name, c.spell.Effect
			k.Unit = target != nil && marked.Recruit.Unit != ""
		}
		actions = append(actions, sim.Action{Verb: sim.PutMark, Seat: seat, Model: marked.ID, Mark: &k})
	}
	return actions
}

func (b *Bookkeeping) marked(s *sim.State, m, target *sim.Model) []*sim.Model {
	var marked []*sim.Model
	spell := b.choice.spell
	switch {
	case target != nil:
		return []*sim.Model{target}
	case spell.Affects == sim.OnFriends:
		marked = Within(s, s.ControlOrigin(m), s.ControlRange(m), s.Team(m.Seat))
	case spell.Affects == sim.OnEnemies:
		marked = Within(s, s.ControlOrigin(m), s.ControlRange(m), s.Enemies(m.Seat))
	}
	if marked == nil {
		return []*sim.Model{m} // as a reminder
	}
	return marked
}

// FellsCaster reports whether an override takes a caster off the table without saying who did it.
func FellsCaster(s *sim.State, a sim.Action) bool {
	m := s.Model(a.Model)
	if m == nil || !m.OnTable() || m.Profile.Type != sim.Caster || s.Phase != sim.Playing || a.Target != sim.NoModel {
		return false
	}
	return a.Verb == sim.Remove || a.Verb == sim.Damage && a.N >= m.BoxesLeft() ||
		a.Verb == sim.ToggleBox && !m.Marked.Has(a.Box) && m.BoxesLeft() == 1
}

// Credited returns such an override as the doing of a seat, or of nobody for NoSeat. The
// referee then says whether that seat scores.
func Credited(s *sim.State, a sim.Action, seat sim.Seat) []sim.Action {
	m := s.Model(a.Model)
	a.Target = slayer(s, m, seat).ID
	switch {
	case a.Verb != sim.Remove:
		return []sim.Action{a}
	case a.Target == m.ID:
		return []sim.Action{{Verb: sim.Remove, Seat: a.Seat, Model: m.ID}}
	}
	// Only a destroyed caster scores. It is knocked down first if Tough could save it.
	a.Verb, a.N = sim.Damage, m.BoxesLeft()
	if m.Survival(a.N) > 0 {
		return []sim.Action{{Verb: sim.SetState, Seat: a.Seat, Model: m.ID, Condition: sim.KnockedDown, Yes: true}, a}
	}
	return []sim.Action{a}
}

// slayer returns the model of a seat that most likely felled m: the last to attack it, or
// else the nearest. For NoSeat it is m itself, for whose doing nobody scores.
func slayer(s *sim.State, m *sim.Model, seat sim.Seat) *sim.Model {
	if last := s.Model(m.LastAttacker); last != nil && last.Seat == seat {
		return last
	}
	nearest := m
	for i := range s.Models {
		o := &s.Models[i]
		if o.Seat == seat && (nearest == m || o.OnTable() && m.Base.Gap(o.Base) < m.Base.Gap(nearest.Base)) {
			nearest = o
		}
	}
	return nearest
}
