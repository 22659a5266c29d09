package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// Apply changes s by an event from a save or another machine. It runs no rules,
// but refuses an event that does not fit s, and then changes nothing.
func (s *State) Apply(e Event) error {
	if err := cmp.Or(s.checkEventFields(&e), s.checkEventKind(&e)); err != nil {
		return fmt.Errorf("event %v: %w", e.Kind, err)
	}
	s.apply(&e)
	return nil
}

func (s *State) checkEventFields(e *Event) error {
	d := &e.Dice
	switch {
	case e.Kind >= eventKindCount || e.Cause.String() == "":
		return errors.New("it is of no known kind or cause")
	case !s.Rules.Seats().Has(e.Seat) && (e.Seat != NoSeat || !slices.Contains(seatless, e.Kind) || d.Count > 0):
		return errors.New("it names no seat")
	case !s.knows(e.Model, e.Other, e.Lender):
		return errors.New("it names a model that is not in the game")
	case d.Count > MaxDice || d.DropsLowest && d.Count < 2 || d.Entered > d.Count || int(d.Entered) > len(s.Queue) ||
		slices.ContainsFunc(d.All(), func(f Face) bool { return f < 1 || f > dieFaces }):
		return errors.New("its dice cannot have been rolled")
	case !s.Rules.Table().Expanded(geometry.MaxExtent).ContainsPoint(e.At) || e.Length < 0:
		return errors.New("it lies far off the table")
	}
	return nil
}

// seatless events may be the doing of no player.
var seatless = []EventKind{Damaged, Killed, Left, Unmarked, GameEnded}

func (s *State) knows(ids ...ModelID) bool {
	return !slices.ContainsFunc(ids, func(id ModelID) bool { return id != NoModel && s.Model(id) == nil })
}

func (s *State) checkEventKind(e *Event) error {
	detail := Detail{}
	if e.Detail != nil {
		detail = *e.Detail
	}
	switch e.Kind {
	case Seated:
		return cmp.Or(checkRange("the seat", e.N, 0, SeatCount-1), s.Rules.checkSeated(Seat(e.N)))
	case Ordered:
		return checkRange("the place", e.N, 0, SeatCount-1)
	case FlagTaken:
		return checkRange("the flag", e.N, 0, len(s.AllFlags())-1)
	case SetUpBegan:
		return checkRange("the phase", e.N, int(PlacingTerrain), int(AdvanceDeploying))
	case TerrainPlaced:
		return cmp.Or(detail.Terrain.check(s.Rules), checkRange("the piece", len(s.Terrain)+1, 1, MaxTerrain))
	case TerrainRemoved:
		return checkRange("the piece", e.N, 1, len(s.Terrain))
	case Added:
		return s.checkRecruit(detail.Recruit)
	case TurnBegan, LastRoundSet:
		return checkRange("the round", e.N, 1, MaxRounds)
	case Marked:
		return s.checkMark(detail.Mark)
	case Unmarked:
		return checkRange("the mark", e.N, 1, len(s.Marks))
	case Asked:
		return s.checkQuestion(detail.Question)
	case OrdersGiven:
		return cmp.Or(checkRange("the choice", e.N, 0, int(choiceCount)-1), checkRange("the order", e.Bonus, 0, int(Ask)))
	case RuleOrderGiven:
		return cmp.Or(checkRuleName(detail.Rule), checkRange("the order", e.Bonus, 0, int(Ask)), checkRange("the number of orders", len(s.ruleOrders)+e.N, 0, maxRuleOrders))
	case Offered:
		return s.checkOffer(detail.Question)
	case OffersClosed:
		return cmp.Or(checkRange("the offer", e.N, 1, len(s.offers)), checkRange("the number of offers", e.Bonus, 1, len(s.offers)-e.N+1))
	case DiceEntered:
		return checkRange("the queue", len(s.Queue)+int(e.Dice.Count), 0, MaxQueuedDice)
	case Scored:
		return checkRange("the score", e.N, -s.Players[max(0, e.Seat)%SeatCount].Points, MaxBoxes)
	case ControlEnded, TurnEnded, Rolled, DamageRolled, Answered, Conceded, Won, GameEnded:
		return nil
	default:
		return s.checkModelEvent(s.Model(e.Model), e)
	}
}

func (s *State) checkModelEvent(m *Model, e *Event) error {
	if m == nil {
		return errors.New("it names no model")
	}
	card := m.Profile
	if lender := s.Model(e.Lender); lender != nil {
		card = lender.Profile
	}
	switch e.Kind {
	case Placed, Moved:
		if !s.Rules.Table().ContainsPoint(e.At) {
			return errors.New("it lies off the table")
		}
	case Damaged:
		return checkRange("the damage", e.N, 0, m.BoxesLeft())
	case Healed:
		return checkRange("the healing", e.N, 0, m.Damage)
	case PoolChanged:
		return checkRange("the change", e.N, -m.Pool, MaxStat)
	case ConditionGained, ConditionLost:
		return checkRange("the condition", e.N, 0, len(conditionNames)-1)
	case RuleUsed:
		if e.Detail == nil {
			return errors.New("it names no rule")
		}
		return cmp.Or(checkRuleName(e.Detail.Rule), checkRange("the timing", e.N, 0, int(cardrule.Stratagem)+1))
	case TokensChanged:
		if err := checkRange("the token", e.Bonus, 0, int(tokenCount)-1); err != nil {
			return err
		}
		held := int(m.Tokens[e.Bonus])
		return checkRange("the change", e.N, -held, MaxStat-held)
	case WeaponSpent:
		return checkRange("the weapon", e.N, 1, len(m.Profile.Weapons))
	case ShotsRolled:
		return cmp.Or(checkRange("the weapon", e.N, 1, len(m.Profile.Weapons)), checkRange("the number of shots", e.Bonus, 1, maxROF))
	case BaseChanged:
		if !slices.Contains(baseSizes, e.Length) {
			return errors.New("no base has that size")
		}
	case Inherited:
		if heir := s.Model(e.Other); heir == nil || heir.Seat != m.Seat || !heir.Profile.Type.Leads() || !m.Profile.Type.Serves() {
			return errors.New("it names no battlegroup that the model can join")
		}
	case Forfeited:
		return checkRange("the part", e.N, int(ownMove), int(ownAction))
	case BenefitTaken:
		return checkRange("the benefit", e.N, 0, len(benefitNames)-1)
	case Attacked:
		return checkRange("the weapon", e.N, 0, len(card.Weapons))
	case SpellCast:
		return checkRange("the spell", e.N, 1, len(card.Spells))
	default:
	}
	return nil
}

func (s *State) checkQuestion(q *Question) error {
	if q == nil || !q.Seat.valid() || q.Choice >= choiceCount || s.Model(q.Model) == nil || q.Rule == "" && s.standing(q.Model) == nil || len(q.Rest.steps) == 0 {
		return errors.New("its question is incomplete")
	}
	for i := range q.Rest.steps {
		if st := &q.Rest.steps[i]; !s.plausible(st) {
			return fmt.Errorf("its step %v does not fit the game", st.kind)
		}
	}
	if s.stepIsObsolete(q.asked()) || !s.asks(q.asked(), q) {
		return errors.New("its question does not fit its steps")
	}
	return nil
}

func (s *State) checkOffer(q *Question) error {
	if err := s.checkQuestion(q); err != nil {
		return err
	}
	if q.Rule == "" || len(q.Rest.steps) > 1 || len(s.offers) >= maxOffers {
		return errors.New("its offer is no one step of a card rule, or is one too many")
	}
	return nil
}

// asks reports whether st is a step that puts that question.
func (s *State) asks(st *step, q *Question) bool {
	if q.Rule != "" {
		return st.kind == stepRule && (st.call.Alone || s.needsConsent(st.call)) && q.Seat == s.decider(st.call)
	}
	if st.kind == stepFreeStrike {
		return q.Choice == FreeStrikes
	}
	choice, has := s.defence(s.Model(q.Model))
	return st.kind == stepHarm && st.target == q.Model && has && choice == q.Choice
}

// plausible reports whether st can be taken without a panic.
func (s *State) plausible(st *step) bool {
	if !s.knows(st.model, st.target, st.via, st.lender, st.other) || st.length < 0 || st.length > unlimited || !s.Rules.Table().ContainsPoint(st.at) ||
		st.n < 0 || st.n > MaxBoxes+MaxModels {
		return false
	}
	if !s.fitsTheBook(st) {
		return false
	}
	switch st.kind {
	case stepArrive:
		return st.model != NoModel && (st.target != NoModel || st.cause == ByAdvance || st.cause == ByRun || st.cause == ByRuleMove)
	case stepMoment:
		return st.n < int(cardrule.MomentCount)
	case stepSpell:
		return st.model != NoModel && st.onlyMarks()
	case stepChargeOn:
		return st.model != NoModel && st.target != NoModel
	case stepExhaust:
		return st.model != NoModel
	case stepStrike, stepHit, stepDamageRoll, stepDeclare, stepCasting, stepDeclared, stepStruck, stepLanded, stepRolledToHit, stepRolledDamage:
		return st.model != NoModel || st.kind == stepDamageRoll && st.cause == ByFire
	default:
		return true
	}
}

// fitsTheBook reports whether a step's weapon, spell and card rules are the game's.
func (s *State) fitsTheBook(st *step) bool {
	switch {
	case st.model == NoModel && (st.weapon != AnyWeapon || st.spell != 0):
		return false
	case st.model != NoModel && (int(st.weapon) > len(s.card(st).Weapons) || int(st.spell) > len(s.card(st).Spells)):
		return false
	case st.using != nil && (s.book == nil || s.book.known[st.using.Text] == nil), st.system > Field:
		return false
	case st.call != nil:
		return s.callIsPlausible(st.call)
	default:
		return st.kind != stepRule && !st.facts.Has(ruleSpell)
	}
}
