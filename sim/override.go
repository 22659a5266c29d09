package sim

import "strings"

// override takes an action that stands in for a card's rule. It skips the check
// that it replaces, but never the physical ones.
func (g *Game) override(a *Action) error {
	switch a.Verb {
	case Place:
		return g.place(a)
	case Add:
		return g.add(a)
	case PutMark:
		return g.overrideMark(a)
	case SetScore:
		return g.setScore(a)
	case Roll:
		if a.N < 1 || a.N > MaxDice {
			return refuse("roll 1 to %d dice, not %d", MaxDice, a.N)
		}
		g.emit(Event{Kind: Rolled, Cause: ByOverride, Seat: a.Seat, Dice: g.roll(a.Seat, a.N)})
		return nil
	default:
		if m := g.state.Model(a.Model); m != nil && m.Status == Waiting && a.Verb == Remove {
			return g.overrideModel(m, a)
		}
		m, err := g.state.onTable(a.Model)
		if err != nil {
			return err
		}
		return g.overrideModel(m, a)
	}
}

func (g *Game) overrideModel(m *Model, a *Action) error {
	e := Event{Cause: ByOverride, Seat: a.Seat, Model: m.ID}
	switch a.Verb {
	case Remove:
		g.remove(m, a.Seat, ByOverride)
	case Damage:
		return g.overrideDamage(m, a)
	case Heal:
		if err := checkHealing(m, a.N); err != nil {
			return err
		}
		g.restore(m, a.N, a.Seat, ByOverride)
	case ToggleBox:
		return g.toggleBox(m, a)
	case Unmark:
		return g.unmark(m, a)
	case SetState:
		if a.Condition.String() == "" || m.Conditions.Has(a.Condition) == a.Yes {
			return refuse("that changes nothing about %v", m.Recruit)
		}
		e.Kind, e.N = ConditionLost, int(a.Condition)
		if a.Yes {
			e.Kind = ConditionGained
		}
		g.emit(e)
	case SetPool:
		if a.N < 0 || a.N > MaxStat {
			return refuse("a model holds 0 to %d points, not %d", MaxStat, a.N)
		}
		e.Kind, e.N = PoolChanged, a.N-m.Pool
		g.emit(e)
	case Grant:
		if m.Act.Granted >= MaxStat {
			return refuse("%v already has %d granted attacks", m.Recruit, MaxStat)
		}
		e.Kind = AttackGranted
		g.emit(e)
	default:
		if m.Seat != g.state.Turn {
			return refuse("it is not %v's turn: to let it act, place it or grant it an attack", m.Recruit)
		}
		e.Kind = Reopened
		g.emit(e)
	}
	return nil
}

// place puts a model anywhere that it fits. One that had left comes back whole.
func (g *Game) place(a *Action) error {
	s := &g.state
	m, at, err := s.placement(a)
	if err != nil {
		return err
	}
	if s.Players[m.Seat].Conceded && !m.OnTable() {
		return refuse("%v has conceded, so %v cannot return", m.Seat, m.Recruit)
	}
	if err := s.checkFits(m, at); err != nil {
		return err
	}
	returning := !m.InPlay()
	if m.BoxesLeft() == 0 {
		g.restore(m, m.Damage, a.Seat, ByOverride)
	}
	g.put(m, at, a.facingOr(m.Facing), a.Seat, ByOverride)
	if returning {
		for o := range s.Army(m.Seat) {
			if c := s.Model(o.Controller); c != nil && (o == m || c == m) {
				g.setCondition(o, Autonomous, !c.InPlay(), ByOverride)
			}
		}
	}
	return nil
}

func (g *Game) add(a *Action) error {
	s := &g.state
	if err := s.checkRecruit(a.Recruit); err != nil {
		return refuse("%v", err)
	}
	r := *a.Recruit
	r.Start = nil
	if len(a.Path) != 1 || s.Players[r.Seat].Conceded {
		return refuse("add takes one point, and a model of a player who has not conceded")
	}
	if err := s.checkController(&r); err != nil {
		return refuse("%v", err)
	}
	newcomer := Model{Recruit: &r}
	newcomer.Base.Radius = r.Profile.Base / 2
	if err := s.checkFits(&newcomer, a.Path[0]); err != nil {
		return err
	}
	g.emit(Event{Kind: Added, Cause: ByOverride, Seat: a.Seat, Detail: &Detail{Recruit: &r}})
	g.put(&s.Models[len(s.Models)-1], a.Path[0], s.facingInward(a, a.Path[0]), a.Seat, ByOverride)
	return nil
}

func (g *Game) overrideDamage(m *Model, a *Action) error {
	by, err := g.state.overrideBlame(a)
	switch {
	case err != nil:
		return err
	case a.N < 0:
		return refuse("damage cannot be negative, as %d is: use heal", a.N)
	case a.N == 0:
		// An attack that did no damage is still an attack.
		g.markBoxes(m, 0, BoxSet{}, by)
	default:
		g.wound(m, a.N, by)
	}
	return nil
}

func (s *State) overrideBlame(a *Action) (blame, error) {
	switch {
	case a.Target == NoModel:
		return blame{seat: s.Turn, cause: ByOverride}, nil
	case s.Model(a.Target) == nil:
		return blame{}, refuse("the damage is by no model of this game")
	default:
		return s.blame(a.Target, ByOverride), nil
	}
}

func (g *Game) toggleBox(m *Model, a *Action) error {
	box := BoxSet{}.With(a.Box)
	if grid := m.Profile.Grid; grid == nil || !grid.all.Has(a.Box) {
		return refuse("%v has no box in column %d, row %d", m.Recruit, a.Box.Column+1, a.Box.Row+1)
	}
	if !m.Marked.Has(a.Box) {
		by, err := g.state.overrideBlame(a)
		if err == nil {
			g.markBoxes(m, 1, box, by)
		}
		return err
	}
	if err := checkHealing(m, 1); err != nil {
		return err
	}
	g.emit(Event{Kind: Healed, Cause: ByOverride, Seat: a.Seat, Model: m.ID, N: 1, Boxes: box})
	return nil
}

func (g *Game) overrideMark(a *Action) error {
	if a.Mark == nil {
		return refuse("the action has no mark")
	}
	k := *a.Mark
	k.Seat = a.Seat
	if err := g.state.checkMark(&k); err != nil {
		return refuse("%v", err)
	}
	g.putMark(k, ByOverride)
	return nil
}

func (g *Game) unmark(m *Model, a *Action) error {
	s := &g.state
	before := len(s.Marks)
	if a.Mark != nil {
		g.expire(func(k *Mark) bool { return strings.EqualFold(k.Name, a.Mark.Name) && s.Covers(k, m) }, ByOverride)
	}
	if len(s.Marks) == before {
		return refuse("%v has no such mark", m.Recruit)
	}
	return nil
}

func (g *Game) setScore(a *Action) error {
	if !a.Whose.valid() || a.N < 0 || a.N > MaxBoxes {
		return refuse("a seat's score is 0 to %d, not %d", MaxBoxes, a.N)
	}
	g.emit(Event{Kind: Scored, Cause: ByOverride, Seat: a.Whose, N: a.N - g.state.Players[a.Whose].Points})
	return nil
}
