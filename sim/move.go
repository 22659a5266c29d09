package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// rushes reports whether v is a straight move of SPD + 3.
func (v Verb) rushes() bool { return v == Charge || v == Slam || v == Trample }

// Allowance returns how far m may go by a verb of movement.
func (m *Model) Allowance(verb Verb) geometry.Length { return allowanceAt(m.Stat(SPD), verb) }

func (s *State) allowance(m *Model, verb Verb) geometry.Length {
	return s.allowanceFor(m, gait{verb: verb})
}

func (s *State) allowanceFor(m *Model, how gait) geometry.Length {
	if s.book == nil {
		return m.Allowance(how.verb)
	}
	return s.ruledAllowance(m, how)
}

func allowanceAt(spd int, verb Verb) geometry.Length {
	switch {
	case verb == Run:
		return 2 * inches(spd)
	case verb.rushes():
		return inches(spd) + chargeBonus
	default:
		return inches(spd)
	}
}

// effortPrice returns the points that m pays to run, to charge or to make a power attack.
func (s *State) effortPrice(m *Model, verb Verb) int { return s.priceAt(m, gait{verb: verb}) }

// priceAt is [State.effortPrice] for a move whose target may be known.
func (s *State) priceAt(m *Model, how gait) int {
	switch {
	case how.verb == Move || how.verb == Aim || m.Act.benefit.Has(Hurry):
		return 0
	case s.book != nil && m.Profile.Type.Serves() && s.banAt(cardrule.PaysNothing, m, how) != "":
		return 0
	case m.is(Horror):
		return oneIf(s.crippled(m).Has(OuterRing))
	default:
		return oneIf(m.is(Warjack) || m.is(Warbeast))
	}
}

// CanMove reports whether m may start to move by a verb, wherever to.
func (s *State) CanMove(m *Model, verb Verb) bool {
	return s.CanActivate(m) && (!s.full() || s.moveBar(m, verb) == "" && s.effortPrice(m, verb) <= s.Spendable(m)) &&
		(!verb.rushes() || !s.barred(m, fullMove, nil))
}

// moveBar returns why m cannot move by a verb, if there is a reason but points.
func (s *State) moveBar(m *Model, verb Verb) string {
	if why := s.ownMoveBar(m, verb); why != "" {
		return why
	}
	if verb == Aim && s.InMelee(m) {
		return "it is in melee"
	}
	return s.unitMoveBar(m, verb)
}

// ownMoveBar is the part of [State.moveBar] that does not depend on other models.
func (s *State) ownMoveBar(m *Model, verb Verb) string {
	switch {
	case m.Act.Moved != NoCause:
		return "it has already used its movement"
	case (m.Act.Fought || m.Act.Shot) && !s.movesLast(m, verb):
		return "it has already attacked"
	case m.downBar() != "":
		return m.downBar()
	case verb == Run && m.Act.Cast:
		return "it has used a spell or feat"
	case (verb == Run || verb.rushes()) && s.crippled(m).Has(Movement):
		return "its movement is crippled"
	case (m.Down() || m.Act.stood) && verb != Move:
		return "to stand up it must give up its move or its attacks, and can only advance"
	case verb == Charge && s.MeleeRange(m) == 0:
		return "it has no melee range"
	}
	var why string
	if s.book != nil {
		why = s.ruledOwnMoveBar(m, verb)
	}
	if why == "" && (verb == Slam || verb == Trample) {
		return s.powerAttackBar(m, verb)
	}
	return why
}

// mover returns the action's model, if it may start that kind of move.
func (s *State) mover(a *Action) (*Model, error) {
	m, err := s.actor(a)
	if err != nil {
		return nil, err
	}
	if why := s.moveBar(m, a.Verb); why != "" {
		return nil, refuse("%v cannot %v: %s", m.Recruit, a.Verb, why)
	}
	return m, s.checkPay(m, s.priceAt(m, a.gait()), "that move")
}

func (g *Game) move(a *Action) error {
	s := &g.state
	if len(a.Path) == 0 {
		return refuse("%v takes at least one point", a.Verb)
	}
	if !s.full() {
		return g.drag(a)
	}
	m, err := s.mover(a)
	if err != nil {
		return err
	}
	r := route{to: a.Path[len(a.Path)-1], facing: a.finalFacing(m), cause: ByAdvance}
	if r.cost, err = s.checkPath(m, a.Path, gait{verb: a.Verb}); err != nil {
		return err
	}
	if err := s.checkRegrouping(m, a); err != nil {
		return err
	}
	if a.Verb == Run {
		r.cause = ByRun
	}
	if s.book != nil {
		r.allowed = s.allowance(m, a.Verb)
	}
	g.activate(m)
	g.stand(m)
	g.pay(m, s.effortPrice(m, a.Verb), r.cause)
	g.travel(m, r, a.Path[:len(a.Path)-1])
	return nil
}

// finalFacing is the action's own, or else along the last leg that has a length.
func (a *Action) finalFacing(m *Model) geometry.Bearing {
	from, last := m.Base.Center, geometry.Segment{}
	for _, to := range a.Path {
		if to != from {
			last, from = geometry.Segment{From: from, To: to}, to
		}
	}
	if a.Faces || last.From == last.To {
		return a.facingOr(m.Facing)
	}
	return last.From.BearingTo(last.To)
}

// drag is a move under the scenario referee: any model, wherever it fits.
func (g *Game) drag(a *Action) error {
	m, err := g.state.onTable(a.Model)
	if err != nil {
		return err
	}
	to := a.Path[len(a.Path)-1]
	if err := g.state.checkFits(m, to); err != nil {
		return err
	}
	g.emit(Event{Kind: MoveBegan, Cause: ByAdvance, Seat: a.Seat, Model: m.ID, Length: g.state.Cost(m, a.Path...)})
	g.moveTo(m, to, a.finalFacing(m), ByAdvance)
	return nil
}

func (g *Game) aim(a *Action) error {
	m, err := g.state.mover(a)
	if err == nil {
		g.activate(m)
		g.emit(m.event(MoveBegan, ByAim))
	}
	return err
}
