package sim

import (
	"iter"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// Activation is what a model has done in this turn.
type Activation struct {
	Done        bool  // its group's activation is over
	Spent       bool  // it can do no more, though its unit goes on
	Moved       Cause // how it used its movement, if it has
	Fought      bool  // it made a melee attack
	Shot        bool  // it made a ranged attack
	Cast        bool  // it used a spell or a feat
	Overpowered bool  // a power attack took the place of its weapons' attacks
	Granted     int8  // attacks that an override gave it
	Allocated   int8  // points that its caster handed it
	Leeched     int8  // fury that its warlock took from it
	// Charged is the model that it charged from 3 in or more, until a charge attack rolls damage on it.
	Charged ModelID

	// used counts each weapon's attacks against the ROF on its card. A rate of fire that is
	// rolled moves the count by the difference, so it can be below 0.
	used        [MaxWeapons]int8
	shotsRolled Set[WeaponNumber]

	stood       bool // it stood up, so it may move or attack but not both
	tithed      bool
	waived      bool // its master will not pay its tithe
	settled     bool // its control phase is behind it, with its upkeeps and threshold check
	penalised   bool // the killbox has struck it
	straggler   bool // it was out of formation as its unit's activation opened
	hasSummoned bool
	summoned    bool         // in this turn, so it makes no attacks
	assault     ModelID      // the charge target at which it may still shoot
	benefit     Set[Benefit] // the one that its marshal gave it
	extras      [Magic]int8  // the melee and ranged attacks made beyond its weapons' own

	forfeits       Set[part] // what card rules have taken from it
	specialActions int8
	magicActions   int8 // that it may take beyond its one special action
	paidInTokens   bool // for an upkeep
	actsAgain      bool // a card rule gave its action back
	returned       bool // a card rule brought it into play

	// The rest follow from events that saves of the first revision hold too, so they
	// are left out of the hash, which would otherwise change for those saves.

	order      unitOrder // kept on a unit's first trooper
	mustStrike ModelID   // the charge target, until its first attack
	fellShort  bool      // its charge failed
	floored    bool      // it was knocked down in its own turn
	shaken     int8      // points paid for shaking
	upkept     int8      // points paid for upkeeps
}

func (a *Activation) usedAction() bool {
	return a.Fought || a.Shot || a.Overpowered || a.specialActions > 0
}

// charging reports whether its action is the one that follows a charge.
func (a *Activation) charging() bool { return a.Moved == ByCharge && !a.actsAgain }

func (a *Activation) regainAction() {
	a.actsAgain = true
	a.Fought, a.Shot, a.Overpowered = false, false, false
	a.used, a.shotsRolled = [MaxWeapons]int8{}, 0
	a.extras = [Magic]int8{}
	a.specialActions = 0
	a.mustStrike, a.assault, a.Charged = NoModel, NoModel, NoModel
}

// AttacksLeft returns how many attacks m has yet to make with a weapon, without
// buying any.
func (m *Model) AttacksLeft(n WeaponNumber) int {
	w, act := m.Profile.Weapon(n), &m.Act
	if w == nil || w.Kind == Magic || act.Overpowered || w.Kind == Melee && act.Shot || w.Kind == Ranged && act.Fought {
		return 0
	}
	return max(0, max(1, w.ROF)-int(act.used[n-1]))
}

// HasRolledShots reports whether a weapon's rate of fire has been rolled for m's action. Until
// then, [Model.AttacksLeft] counts the one on its card.
func (m *Model) HasRolledShots(n WeaponNumber) bool { return m.Act.shotsRolled.Has(n) }

// CanActivate reports whether m may still act in this turn.
func (s *State) CanActivate(m *Model) bool {
	return s.Phase == Playing && m.Seat == s.Turn && m.OnTable() && !m.Act.Done && !m.Act.Spent
}

// Group yields the models that activate with m, in list order, wherever they are.
func (s *State) Group(m *Model) iter.Seq[*Model] {
	return func(yield func(*Model) bool) {
		for i, end := int(m.Group)-1, int(s.Models[m.Group-1].groupEnd); i < end; i++ {
			if mate := &s.Models[i]; mate.Group == m.Group && !yield(mate) {
				return
			}
		}
	}
}

func (a *Activation) noteAttack(card *Profile, e *Event) {
	w := card.Weapon(WeaponNumber(e.N))
	switch {
	case e.Cause == BySpell:
		a.Cast = true
		return
	case e.Cause == ByAssault:
		a.assault = NoModel
		return
	case e.Cause == ByImpact || e.Cause == ByFreeStrike || e.Cause == ByRuleAttack:
		return
	case e.Cause == ByGrant:
		a.Granted--
	case e.Cause.isPowerAttack():
		a.Overpowered = true
		a.Fought = true
	case e.Cause == ByBuying && w != nil && w.Kind == Ranged:
		a.used[e.N-1] = max(a.used[e.N-1], int8(max(1, w.ROF))) + 1
		a.Shot = true
	case e.Cause == ByBuying:
		a.Fought = true
	case w == nil || w.Kind == Magic:
	case e.Cause == BySpecialAttack:
		a.Overpowered = true
		a.noteKind(w.Kind)
	case e.Cause == ByExtraAttack:
		a.extras[w.Kind]++
		a.noteKind(w.Kind)
	case e.Cause == ByAttack || e.Cause == ByCombining:
		a.used[e.N-1]++
		a.noteKind(w.Kind)
	}
	a.mustStrike = NoModel
	a.assault = NoModel
}

func (a *Activation) noteKind(kind WeaponKind) {
	a.Fought = a.Fought || kind == Melee
	a.Shot = a.Shot || kind == Ranged
}

func (a *Activation) notePoints(e *Event) {
	switch e.Cause {
	case ByAllocation:
		a.Allocated += int8(e.N)
	case ByLeeching:
		a.Leeched -= int8(e.N)
	case ByTithe:
		a.tithed = e.N < 0
	case BySummoning:
		a.hasSummoned = true
	case ByShaking:
		a.shaken++
	case ByUpkeep:
		a.upkept -= int8(e.N)
	default:
	}
}

// onTable returns the model of that id, or refuses.
func (s *State) onTable(id ModelID) (*Model, error) {
	m := s.Model(id)
	switch {
	case m == nil:
		return nil, refuse("the action names no model of this game")
	case m.Status == Destroyed:
		return nil, refuse("%v is destroyed", m.Recruit)
	case m.Status == Built:
		return nil, refuse("%v is terrain: it can only be attacked or charged", m.Recruit)
	case !m.OnTable():
		return nil, refuse("%v is not on the table", m.Recruit)
	}
	return m, nil
}

// own returns the action's model, if it is on the table and the seat's own.
func (s *State) own(a *Action) (*Model, error) {
	m, err := s.onTable(a.Model)
	if err == nil && m.Seat != a.Seat {
		return nil, refuse("%v belongs to %v, not to %v", m.Recruit, m.Seat, a.Seat)
	}
	return m, err
}

// actor returns the action's model, if it may act.
func (s *State) actor(a *Action) (*Model, error) {
	m, err := s.own(a)
	if err == nil && !s.CanActivate(m) {
		return nil, refuse("%v has ended its activation", m.Recruit)
	}
	return m, err
}

// activate opens m's activation, ending the one that was open.
func (g *Game) activate(m *Model) {
	if g.state.Active == m.Group {
		return
	}
	g.closeControl()
	g.closeActivation()
	g.emit(g.state.Model(m.Group).event(ActivationBegan, NoCause))
	for mate := range g.state.Group(m) {
		if !mate.OnTable() {
			continue
		}
		g.setCondition(mate, Corporeal, false, ByMaintenance)
		if !g.state.InCommand(mate) && g.state.full() {
			g.emit(mate.event(Straggled, NoCause))
		}
	}
	if s := &g.state; s.book != nil {
		group := m.Group
		g.expire(func(k *Mark) bool { return k.Lasts == UntilActivation && s.Model(k.Model).Group == group }, ByMaintenance)
		g.fireForGroup(cardrule.BeginsActivation, m)
	}
}

func (g *Game) fireForGroup(moment cardrule.Moment, m *Model) {
	for mate := range g.state.Group(m) {
		if mate.OnTable() {
			g.fireFor(moment, mate)
		}
	}
}

// noteActivationEnd does what card rules and marks do as a group's activation ends.
func (g *Game) noteActivationEnd(first *Model) {
	if g.state.book != nil {
		g.fireForGroup(cardrule.EndsActivation, first)
	}
	if len(g.state.Marks) > 0 {
		g.expire(func(k *Mark) bool { return k.Lasts == ForActivation }, ByMaintenance)
	}
}

func (g *Game) closeActivation() {
	if first := g.state.Model(g.state.Active); first != nil {
		g.endActivation(first)
	}
}

func (g *Game) endActivation(first *Model) {
	g.noteActivationEnd(first)
	g.emit(first.event(ActivationEnded, NoCause))
	for m := range g.state.Group(first) {
		// One that is still knocked down has done nothing, which is enough to stand.
		if m.OnTable() && m.Down() && m.downBar() == "" && g.state.full() {
			g.stand(m)
		}
		g.killbox(m)
	}
}

// exhaust ends m's part in its activation, and the activation with the last part.
func (g *Game) exhaust(m *Model) {
	if g.state.Active != m.Group {
		return
	}
	for mate := range g.state.Group(m) {
		if mate.ID != m.ID && g.state.CanActivate(mate) {
			g.emit(m.event(Exhausted, NoCause))
			return
		}
	}
	g.closeActivation()
}

func (g *Game) done(a *Action) error {
	m, err := g.state.own(a)
	if err != nil {
		return err
	}
	if m.Act.Done {
		return refuse("%v has already ended its activation", m.Recruit)
	}
	g.activate(m)
	g.closeActivation()
	return nil
}
