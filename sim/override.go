package sim

import "strings"

// An override stands in for a rule that the referee does not know. It skips the check
// that it replaces, but never the physical ones: a model is placed only where it fits.

// modelRule takes an action once its model has been found. It gets a copy of the
// action, because a pointer passed through a function value would move it to the heap.
type modelRule func(g *Game, m *Model, a Action) error

// onModel takes an override on any model that is on the table.
func (g *Game) onModel(a *Action, take modelRule) error {
	m, err := g.state.onTable(a.Model)
	if err != nil {
		return err
	}
	return take(g, m, *a)
}

// overrideEvent starts an event that a seat causes on any model, by hand.
func overrideEvent(kind EventKind, seat Seat, m *Model) Event {
	return Event{Kind: kind, Cause: ByOverride, Seat: seat, Model: m.ID}
}

func (g *Game) rollFreely(a *Action) error {
	if a.N < 1 || a.N > MaxDice {
		return refuse("roll 1 to %d dice, not %d", MaxDice, a.N)
	}
	g.emit(Event{Kind: Rolled, Cause: ByOverride, Seat: a.Seat, Dice: g.roll(a.Seat, a.N)})
	return nil
}

// overrideRemove takes a model from play, even one that is still waiting to join it.
func (g *Game) overrideRemove(a *Action) error {
	m := g.state.Model(a.Model)
	if m != nil && m.Status == Built {
		g.demolish(m, ByOverride)
		return nil
	}
	if m == nil || !m.InPlay() {
		_, err := g.state.onTable(a.Model)
		return err
	}
	g.remove(m, a.Seat, ByOverride)
	return nil
}

func (g *Game) overrideHeal(m *Model, a Action) error {
	if err := checkHealing(m, a.N); err != nil {
		return err
	}
	g.restore(m, a.N, a.Seat, ByOverride)
	return nil
}

func (g *Game) overrideCondition(m *Model, a Action) error {
	if a.Condition.String() == "" || m.Conditions.Has(a.Condition) == a.Yes {
		return refuse("that changes nothing about %v", m.Recruit)
	}
	e := overrideEvent(ConditionLost, a.Seat, m)
	if a.Yes {
		e.Kind = ConditionGained
	}
	e.N = int(a.Condition)
	g.emit(e)
	return nil
}

func (g *Game) setPool(m *Model, a Action) error {
	if a.N < 0 || a.N > MaxStat {
		return refuse("a model holds 0 to %d points, not %d", MaxStat, a.N)
	}
	e := overrideEvent(PoolChanged, a.Seat, m)
	e.N = a.N - m.Pool
	g.emit(e)
	return nil
}

func (g *Game) grant(m *Model, a Action) error {
	if m.Act.Granted >= MaxStat {
		return refuse("%v already has %d granted attacks", m.Recruit, MaxStat)
	}
	g.emit(overrideEvent(AttackGranted, a.Seat, m))
	return nil
}

func (g *Game) reopen(m *Model, a Action) error {
	if m.Seat != g.state.Turn {
		return refuse("it is not %v's turn: to let it act, place it or grant it an attack", m.Recruit)
	}
	g.emit(overrideEvent(Reopened, a.Seat, m))
	return nil
}

// place puts a model anywhere that it fits. One that had left comes back whole.
func (g *Game) place(a *Action) error {
	s := &g.state
	m, at, err := s.placement(a)
	if err != nil {
		return err
	}
	if m.Status == Built {
		return refuse("%v is terrain, and stays where it is", m.Recruit)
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

func (g *Game) overrideDamage(m *Model, a Action) error {
	by, err := g.state.overrideBlame(&a)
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

func (g *Game) toggleBox(m *Model, a Action) error {
	box := BoxSet{}.With(a.Box)
	if grid := m.Profile.Grid; grid == nil || !grid.all.Has(a.Box) {
		return refuse("%v has no box in column %d, row %d", m.Recruit, a.Box.Column+1, a.Box.Row+1)
	}
	if !m.Marked.Has(a.Box) {
		by, err := g.state.overrideBlame(&a)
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
	k.Origin = FromPlayer
	k.Area = nil
	k.MadeIn = 0
	k.Weapon = AnyWeapon
	if err := g.state.checkMark(&k); err != nil {
		return refuse("%v", err)
	}
	g.putMark(k, ByOverride)
	return nil
}

func (g *Game) unmark(m *Model, a Action) error {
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
	if err := g.state.Rules.checkSeated(a.Whose); err != nil {
		return err
	}
	g.emit(Event{Kind: Scored, Cause: ByOverride, Seat: a.Whose, N: a.N - g.state.Players[a.Whose].Points})
	return nil
}
