package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Stratagem returns the stratagem of that name, in any case, or nil.
func (b *Briefing) Stratagem(name string) *Stratagem {
	i := slices.IndexFunc(b.Stratagems, func(s Stratagem) bool { return enum.Key(s.Name) == enum.Key(name) })
	if i < 0 {
		return nil
	}
	return &b.Stratagems[i]
}

// Refusal says why a model's player cannot use a stratagem on it now, or is nil.
func (l *Ledger) Refusal(s *Stratagem, id sim.ModelID) error {
	m := l.state.Model(id)
	sheet := l.sheets[id]
	switch {
	case l.state.Phase != sim.Playing:
		return errors.New("stratagems are used once set-up is over, and until the game is")
	case sheet == nil || !m.OnTable():
		return errors.New("it needs a unit of the campaign that is on the table")
	case !s.Fits(m.Profile.Type):
		return fmt.Errorf("it is only for: %s", strings.Join(s.For, ", "))
	case s.Epic() && sheet.spent:
		return errors.New("a model that an Epic Deed has brought earns none in the same match")
	case s.Epic() && slices.Contains(sheet.Deeds, s.Name):
		return errors.New("this unit has already used it in this match")
	case s.Epic() && sheet.Tallies[s.Deed] < max(1, s.Count):
		return fmt.Errorf("it takes %s, and this unit has %d", s.Deed.Words(max(1, s.Count)), sheet.Tallies[s.Deed])
	case s.Cost > sheet.side.Purse.Points:
		return fmt.Errorf("it costs %d CP, and %s has %d", s.Cost, l.state.Players[m.Seat].Name, sheet.side.Purse.Points)
	}
	return nil
}

// Use returns the actions by which a model's player uses a stratagem on its unit.
// They are to be taken together, and undone together.
func (l *Ledger) Use(s *Stratagem, id sim.ModelID) ([]sim.Action, error) {
	if err := l.Refusal(s, id); err != nil {
		return nil, fmt.Errorf("%s: %w", s.Name, err)
	}
	m := l.state.Model(id)
	actions := []sim.Action{{Verb: sim.Use, Seat: m.Seat, Model: id, Rule: s.Name}}
	if !s.isOn(l.state, m) {
		actions = l.overridesFor(s, m)
	}
	// The actions are tried on a copy, both to catch a refusal and to see where there
	// is room for the model that the stratagem brings.
	game := sim.NewGame(l.state, sim.NewCup(sim.Seed{}))
	for i := 0; i < len(actions); i++ {
		if _, err := game.Do(actions[i]); err != nil {
			return nil, fmt.Errorf("%s: %w", s.Name, err)
		}
		if s.Brings != nil && actions[i].Verb != sim.Add && i == len(actions)-1 {
			actions = append(actions, addNewcomer(game.State(), s, m))
		}
	}
	return actions, nil
}

// overridesFor returns the overrides that stand for a stratagem which the referee does not know.
func (l *Ledger) overridesFor(s *Stratagem, m *sim.Model) []sim.Action {
	sheet := l.sheets[m.ID]
	mark := &sim.Mark{Name: s.Name, Model: m.ID, Seat: m.Seat, Unit: m.Recruit.Unit != "" && (len(sheet.models) > 1 || !s.Epic()), Effect: s.effect()}
	mark.Lasts, _ = s.duration()
	actions := []sim.Action{{Verb: sim.PutMark, Seat: m.Seat, Mark: mark}}
	if s.Refund > 0 {
		actions = append(actions, sim.Action{Verb: sim.Roll, Seat: m.Seat, N: 1})
	}
	for _, member := range sheet.models {
		if s.Destroys && l.state.Model(member).InPlay() {
			actions = append(actions, sim.Action{Verb: sim.Remove, Seat: m.Seat, Model: member})
		}
	}
	return actions
}

// Permit refuses an action that uses a stratagem which its player has not earned, or cannot pay for.
func Permit(r *record.Record, a *sim.Action) error {
	if a.Verb != sim.Use || r.State().Model(a.Model) == nil {
		return nil
	}
	b, _ := BriefingOf(r) // With a damaged briefing there are no stratagems.
	if b == nil {
		return nil
	}
	for i := range b.Stratagems {
		if s := &b.Stratagems[i]; cardrule.SameName(s.Name, a.Rule) && s.isOn(r.State(), r.State().Model(a.Model)) {
			if err := Read(r, b).Refusal(s, a.Model); err != nil {
				return fmt.Errorf("%s: %w", s.Name, err)
			}
		}
	}
	return nil
}

// addNewcomer adds a stratagem's newcomer as near as it fits to where a model stood.
func addNewcomer(state *sim.State, s *Stratagem, old *sim.Model) sim.Action {
	profile, _ := s.Newcomer() // Check has passed it.
	recruit := &sim.Recruit{Name: fmt.Sprintf("%.60s.risen", old.Name()), Seat: old.Seat, Profile: profile}
	ghost := sim.Model{Recruit: recruit, Profile: profile}
	ghost.Base.Radius = profile.Base / 2
	at, _ := state.NearestFit(&ghost, old.Base.Center)
	return sim.Action{Verb: sim.Add, Seat: old.Seat, Recruit: recruit, Path: []geometry.Point{at}, Facing: old.Facing, Faces: true}
}

// followUse follows the events that can be part of a stratagem.
func (l *Ledger) followUse(e *sim.Event) {
	switch u := l.pending; {
	case e.Kind == sim.RuleUsed:
		if s := l.Briefing.Stratagem(e.Detail.Rule); s != nil && e.N > 0 && s.isOn(l.state, l.state.Model(e.Model)) {
			l.spend(s, l.state.Model(e.Model), e.Seat)
		}
	case e.Kind == sim.Marked && e.Cause == sim.ByOverride:
		l.followMark(e.Detail.Mark)
	case e.Kind == sim.Placed:
		// An override can bring back a unit that was destroyed.
		if sheet := l.sheets[e.Model]; sheet != nil && !sheet.spent {
			sheet.Destroyed = false
		}
	case u == nil || e.Seat != u.sheet.side.Seat:
	case e.Kind == sim.Rolled && u.refunding:
		u.refunding = false
		if int(e.Dice.Faces[0]) < u.Refund {
			return
		}
		if back := u.sheet.side.Purse.Refund(u.Cost); back > 0 {
			l.remark("a %d refunds its %d CP", e.Dice.Faces[0], back)
		} else {
			l.remark("a %d would refund it, but for Tactical Restraint", e.Dice.Faces[0])
		}
	case e.Kind == sim.Added && u.Brings != nil:
		id := sim.ModelID(len(l.state.Models))
		u.sheet.models = []sim.ModelID{id}
		u.sheet.Destroyed = false
		l.sheets[id] = u.sheet
		l.pending = nil
		u.sheet.lastAttacker = actor{}
	}
}

// followMark counts a mark with a stratagem's name as a use of it, where a mark stands for one.
func (l *Ledger) followMark(k *sim.Mark) {
	s, m := l.Briefing.Stratagem(k.Name), l.state.Model(k.Model)
	if s != nil && !s.isOn(l.state, m) && l.spend(s, m, k.Seat) {
		// A mark typed by hand may have the name but another effect. The log then shows an override.
		l.uses[l.line] = k.Changes == s.effect().Changes && k.Grants == s.effect().Grants
	}
}

// spend enters a player's use of a stratagem on a model, and reports whether it was allowed.
func (l *Ledger) spend(s *Stratagem, m *sim.Model, by sim.Seat) bool {
	player := l.state.Players[by].Name
	err := l.Refusal(s, m.ID)
	if err == nil && m.Seat != by {
		err = errors.New("that is another player's model")
	}
	if err != nil {
		l.remark("%s put %s on %s, which does not count as the stratagem: %v", player, s.Name, m.Profile.Name, err)
		return false
	}
	sheet := l.sheets[m.ID]
	sheet.side.Purse.Spend(s.Cost)
	if s.Epic() {
		sheet.Deeds = append(sheet.Deeds, s.Name)
		sheet.spent = s.Destroys
	}
	l.pending = &use{s, sheet, s.Refund > 0}
	l.remark("%s used %s on %s, for %d CP", player, s.Name, m.Profile.Name, s.Cost)
	return true
}
