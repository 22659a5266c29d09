package sim

import "github.com/kommandant/kommandant/internal/cardrule"

// downBar returns why m is down and cannot get up by giving up its move or its attacks.
func (m *Model) downBar() string {
	switch {
	case m.Conditions.Has(Stationary):
		return "it is stationary"
	case m.Conditions.Has(KnockedDown) && m.Act.floored:
		return "it was knocked down in its own turn, and stays down until its next"
	default:
		return ""
	}
}

// stand ends a knockdown, at the price of m's move or its attacks: whichever it does not use first.
func (g *Game) stand(m *Model) { g.setCondition(m, KnockedDown, false, ByStanding) }

func (g *Game) knockDown(m *Model, cause Cause) {
	if !g.state.immuneTo(m, KnockedDown) && !g.state.suffersNo(m, KnockedDown, &step{cause: cause, target: m.ID}) {
		fresh := !m.Conditions.Has(KnockedDown)
		g.setCondition(m, KnockedDown, true, cause)
		if fresh {
			g.fireFor(cardrule.IsKnockedDown, m)
		}
	}
}

// immuneTo reports whether only an override can give m a condition.
func (s *State) immuneTo(m *Model, c Condition) bool {
	if m.Status == Built || s.book != nil && s.suffersNo(m, c, nil) {
		return true
	}
	switch c {
	case KnockedDown, Stationary:
		return m.colossal()
	case OnFire:
		return s.HasTrait(m, ImmuneToFire) || s.HasTrait(m, Incorporeal)
	case Corroding:
		return s.HasTrait(m, ImmuneToCorrosion) || s.HasTrait(m, Incorporeal)
	case Disrupted:
		return !m.is(Warjack)
	case Autonomous, FeatUsed, Corporeal:
	}
	return false
}

func (g *Game) setCondition(m *Model, c Condition, on bool, cause Cause) {
	if m.Conditions.Has(c) == on {
		return
	}
	e := m.event(ConditionLost, cause)
	e.N = int(c)
	if on {
		e.Kind = ConditionGained
	}
	g.emit(e)
	if !on && timedConditions.Has(c) {
		g.expire(func(k *Mark) bool { return k.times(m, c) }, cause)
	}
}

// inflict gives a target a condition as an attacker's doing, unless it is immune.
func (g *Game) inflict(c Condition, attacker, target *Model) {
	if c == KnockedDown {
		g.knockDown(target, ByAttack)
		return
	}
	if g.state.immuneTo(target, c) {
		return
	}
	g.emit(Event{Kind: ConditionGained, Cause: ByAttack, Seat: attacker.Seat, Model: target.ID, Other: attacker.ID, N: int(c)})
	if timedConditions.Has(c) {
		g.timeCondition(target, c, attacker.Seat)
	}
	if c == Disrupted {
		g.changePool(target, -target.Pool, ByDisruption, NoModel)
	}
}

// timedConditions run out after a round. A mark keeps the time, so it is shown and saved
// like any other duration.
const timedConditions Set[Condition] = 1<<Stationary | 1<<Disrupted

func (k *Mark) times(m *Model, c Condition) bool {
	return k.Origin == FromCondition && k.Model == m.ID && k.Name == c.String()
}

func (g *Game) timeCondition(m *Model, c Condition, until Seat) {
	g.putMark(Mark{Name: c.String(), Model: m.ID, Seat: until, Origin: FromCondition}, NoCause)
}

func (s *State) conditionIsTimed(m *Model, c Condition) bool {
	for i := range s.Marks {
		if s.Marks[i].times(m, c) {
			return true
		}
	}
	return false
}

// startConditionClocks gives a round, from the turn that is ending, to each timed condition
// that came with no duration: from an override, or from a position.
func (g *Game) startConditionClocks() {
	for m := range g.state.Standing() {
		for c := range (m.Conditions & timedConditions).All() {
			if !g.state.conditionIsTimed(m, c) {
				g.timeCondition(m, c, g.state.Turn)
			}
		}
	}
}

// endLapsedConditions ends the timed conditions whose marks have run out.
func (g *Game) endLapsedConditions() {
	for m := range g.state.Standing() {
		for c := range (m.Conditions & timedConditions).All() {
			if !g.state.conditionIsTimed(m, c) {
				g.setCondition(m, c, false, ByMaintenance)
			}
		}
	}
}
