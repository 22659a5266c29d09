package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// gait is the kind of move that a model makes, as far as the rules of movement care.
type gait struct {
	verb   Verb
	target ModelID // of a charge or a slam, if it is known
	given  bool    // by a card rule, beside the model's own move
}

// stepOf returns the step by which a rule's conditions know m's move.
func (how gait) stepOf(m *Model) step {
	st := step{cause: cmp.Or(how.verb.powerCause(), ByAdvance), model: m.ID, target: how.target, at: m.Base.Center, facts: SetOf(moving)}
	switch how.verb {
	case Run:
		st.cause = ByRun
	case Charge:
		st.cause = ByCharge
	default:
	}
	if how.given {
		st.facts = st.facts.With(givenMove)
	}
	return st
}

func (s *State) duringMove(m *Model, st *step) scope {
	return scope{step: st, attacker: m, origin: m, target: s.Model(st.target)}
}

// hasTraitAt is [State.HasTrait] for a model on the move.
func (s *State) hasTraitAt(m *Model, t Trait, how gait) bool {
	if s.book == nil || !s.mayHold(s.book.traits[t], m) {
		return s.HasTrait(m, t)
	}
	st := how.stepOf(m)
	sc := s.duringMove(m, &st)
	return s.traitHolds(m, t, &sc)
}

// banAt is [State.banBy] for a model on the move.
func (s *State) banAt(op cardrule.Op, m *Model, how gait) string {
	if !s.mayHold(s.sites(op), m) {
		return ""
	}
	st := how.stepOf(m)
	sc := s.duringMove(m, &st)
	return s.banBy(op, m, &sc)
}

// ruledAllowance returns how far m may go in a game with card rules.
func (s *State) ruledAllowance(m *Model, how gait) geometry.Length {
	st := how.stepOf(m)
	sc := s.duringMove(m, &st)
	if s.ruleGiving(cardrule.OnlyTurns, m, &sc) != "" {
		return 0
	}
	return max(0, allowanceAt(s.ruledStat(m, SPD, &sc), how.verb)+s.total(cardrule.AddMovement, m, &sc).length())
}

// ruleMoveBar returns why a card rule forbids a move, whether m's own or one that it is given.
func (s *State) ruleMoveBar(m *Model, how gait) string {
	switch how.verb {
	case Aim:
		return ""
	case Run:
		return cmp.Or(s.banAt(cardrule.CannotMove, m, how), s.banAt(cardrule.CannotRun, m, how))
	case Charge:
		return cmp.Or(s.banAt(cardrule.CannotMove, m, how), s.banAt(cardrule.CannotCharge, m, how))
	default:
		return s.banAt(cardrule.CannotMove, m, how)
	}
}

// ruledOwnMoveBar returns why card rules keep m from its own move by a verb.
func (s *State) ruledOwnMoveBar(m *Model, verb Verb) string {
	switch {
	case m.Act.forfeits.Has(ownMove):
		return "it has given up its move"
	case m.Act.specialActions > m.Act.magicActions && !s.movesLast(m, verb):
		return "it has taken a special action"
	case m.Act.actsAgain:
		return "it has used its action"
	case verb != Move && m.Act.forfeits.Has(ownAction):
		return "it has given up its action, and can only advance"
	}
	if why := s.ruleMoveBar(m, gait{verb: verb}); why != "" {
		return why
	}
	var sc scope
	switch verb {
	case Move:
		return s.hurryBar(m)
	case Aim:
		return cmp.Or(s.banBy(cardrule.MoveOrAction, m, &sc), s.hurryBar(m))
	default:
		return cmp.Or(s.banBy(cardrule.MoveOrAction, m, &sc), s.banBy(cardrule.NoAction, m, &sc), s.unitOrderBar(m))
	}
}

// unitOrderBar returns why a trooper cannot take the order to run or charge.
func (s *State) unitOrderBar(m *Model) string {
	if m.Recruit.Unit == "" {
		return ""
	}
	return s.banBy(cardrule.NoOrders, m, &scope{})
}

// hurryBar returns the ban of a rule by which m must run or charge, if it still can.
func (s *State) hurryBar(m *Model) string {
	why := s.banBy(cardrule.MustHurry, m, &scope{})
	if why == "" || s.moveBar(m, Run) != "" || s.effortPrice(m, Run) > s.Spendable(m) {
		return ""
	}
	return why
}

// ruledActionBar returns why card rules have taken m's action.
func (s *State) ruledActionBar(m *Model) string {
	if m.Act.forfeits.Has(ownAction) {
		return "it has given up its action"
	}
	var sc scope
	if why := s.banBy(cardrule.MoveOrAction, m, &sc); why != "" && m.Act.Moved != NoCause && m.Act.Moved != ByStanding {
		return why
	}
	return cmp.Or(s.banBy(cardrule.NoAction, m, &sc), s.hurryBar(m))
}

// passesThrough reports whether a card rule lets m move through o.
func (s *State) passesThrough(m, o *Model, how gait) bool {
	if !s.mayHold(s.sites(cardrule.PassesThrough), m) && !s.mayHold(s.sites(cardrule.Permeable), o) {
		return false
	}
	st := how.stepOf(m)
	sc := s.duringMove(m, &st)
	_, passes := s.holdsToward(cardrule.PassesThrough, m, o, &sc)
	return passes || s.ruleGiving(cardrule.Permeable, o, &sc) != ""
}

// mireStep is how often along a way a rule that slows a model is asked. Where its answer
// changes, the place is then found to the grid.
const mireStep = geometry.Inch / 2

// appendMired adds the stretches of a way on which a card rule makes open ground rough for m.
func (s *State) appendMired(stretches []geometry.Stretch, m *Model, way geometry.Segment) []geometry.Stretch {
	length := way.Length()
	if length == 0 || !s.isBorne(cardrule.Mired, m) {
		return stretches
	}
	ghost := *m
	isMired := func(d geometry.Length) bool {
		ghost.Base.Center = way.At(float64(d) / float64(length))
		return s.under(&ghost, cardrule.Mired)
	}
	mired, since := isMired(0), geometry.Length(0)
	for from := geometry.Length(0); from < length; from += mireStep {
		to := min(from+mireStep, length)
		if isMired(to) == mired {
			continue
		}
		change := bisect(from, to, func(d geometry.Length) bool { return isMired(d) != mired })
		if mired {
			stretches = append(stretches, geometry.Stretch{From: float64(since) / float64(length), To: float64(change) / float64(length)})
		}
		mired, since = !mired, change
	}
	if mired {
		stretches = append(stretches, geometry.Stretch{From: float64(since) / float64(length), To: 1})
	}
	return stretches
}

// isBorne reports whether any model has a rule whose effect of a kind could reach m.
func (s *State) isBorne(op cardrule.Op, m *Model) bool {
	sites := s.sites(op)
	if !s.mayHold(sites, m) {
		return false
	}
	for i := range sites {
		var room few[bearing]
		if s.mayBeGranted(sites[i].rule) || len(s.bearingsFor(&room, &sites[i], m, &scope{})) > 0 {
			return true
		}
	}
	return false
}

func (a *Action) gait() gait { return gait{verb: a.Verb, target: a.Target} }

// movesLast reports whether a card rule lets m make a move of that verb after its action.
func (s *State) movesLast(m *Model, verb Verb) bool {
	return verb == Move && s.under(m, cardrule.MovesAfterAction)
}

// edgeBar returns the ban of a card rule by which m cannot advance along a way.
func (s *State) edgeBar(m *Model, way geometry.Segment) string {
	if !s.mayHold(s.sites(cardrule.AvoidsEdge), m) {
		return ""
	}
	// In the order of the rules' words.
	toward := [...]bool{way.To.Y > way.From.Y, way.To.X > way.From.X, way.To.Y < way.From.Y, way.To.X < way.From.X}
	var room few[holding]
	for _, h := range s.holdings(&room, s.sites(cardrule.AvoidsEdge), m, &scope{}) {
		if toward[h.effect.Word] {
			return h.rule.ban
		}
	}
	return ""
}
