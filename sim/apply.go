package sim

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// apply changes the state by one event. It runs no rules, so that a later fix to
// a rule never changes a recorded game.
func (s *State) apply(e *Event) {
	if e.Dice.Entered > 0 {
		s.Queue = s.Queue[e.Dice.Entered:]
	}
	switch e.Kind {
	case Seated:
		s.seat(e.N, e.Seat)
	case SetUpBegan:
		s.Phase, s.Turn = Phase(e.N), e.Seat
	case TerrainPlaced:
		s.Terrain = append(s.Terrain, *e.Detail.Terrain)
		s.indexTerrain(len(s.Terrain) - 1)
	case TerrainRemoved:
		s.Terrain = slices.Concat(s.Terrain[:e.N-1], s.Terrain[e.N:])
		s.indexTerrain(0)
	case Added:
		m := s.enrol(e.Detail.Recruit)
		if e.Cause == ByRule {
			m.Status = Gone // It waits for a card rule, and not to be deployed.
		}
		s.assignController(m)
		s.refresh(m)
		s.indexModels()
		s.makeBook()
	case TurnBegan:
		s.Phase = Playing
		s.Round = e.N
		s.Turn = e.Seat
		s.InControl = true
		s.Active = NoModel
		s.offers = nil
		for i := range s.Models {
			s.Models[i].Act = Activation{}
		}
	case Ordered:
		s.order.put(e.Seat, e.N)
	case ControlEnded:
		s.InControl = false
	case Marked:
		s.addMark(*e.Detail.Mark)
	case Unmarked:
		s.removeMark(e.N - 1)
	case Asked:
		s.Question = e.Detail.Question
	case Answered:
		s.Question = nil
	case OrdersGiven:
		s.Players[e.Seat].Orders[e.N] = Order(e.Bonus)
	case RuleOrderGiven:
		s.applyRuleOrder(e)
	case Offered:
		s.offers = append(slices.Clip(s.offers), e.Detail.Question)
	case OffersClosed:
		s.offers = slices.Concat(s.offers[:e.N-1], s.offers[e.N-1+e.Bonus:])
	case DiceEntered:
		s.Queue = append(slices.Clip(s.Queue), e.Dice.All()...)
		if e.Dice.Count == 0 {
			s.Queue = nil
		}
	case Scored:
		s.addPoints(e.Seat, e.N)
	case FlagTaken:
		s.takeFlag(e.N)
	case Conceded:
		s.Players[e.Seat].Conceded = true
	case LastRoundSet:
		s.LastRound = e.N
	case Won:
		s.Winners = s.Winners.With(e.Seat)
	case GameEnded:
		s.Phase = Over
		s.Active = NoModel
		s.InControl = false
		s.Question = nil
		s.offers = nil
	default:
		if m := s.Model(e.Model); m != nil {
			s.applyToModel(m, e)
		}
	}
}

func (s *State) applyToModel(m *Model, e *Event) {
	switch e.Kind {
	case Placed, Moved:
		m.Status = OnTable
		m.Base.Center = e.At
		m.Facing = e.Facing
		m.Act.summoned = m.Act.summoned || e.Cause == BySummoning
		if e.Cause == ByReturning {
			m.Act.returned = true
			m.Act.Done = s.Model(m.Group).Act.Done
		}
		s.indexModel(m)
	case Damaged:
		if e.Cause == ByOverride {
			s.noteAttack(e.Seat, e.Other, e.Model)
		}
		m.Damage, m.Marked = m.Damage+e.N, m.Marked.or(e.Boxes)
		m.Act.penalised = m.Act.penalised || e.Cause == ByKillbox
		m.updateCrippled()
	case Healed:
		m.Damage, m.Marked = m.Damage-e.N, m.Marked.andNot(e.Boxes)
		m.updateCrippled()
	case Killed:
		s.leave(m, Destroyed)
		if s.Opposes(e.Seat, m.Seat) {
			s.Players[e.Seat].Destroyed += m.Recruit.Cost
		}
	case Left:
		s.leave(m, Gone)
		if e.Cause == ByRule && s.Opposes(e.Seat, m.Seat) {
			s.Players[e.Seat].Destroyed += m.Recruit.Cost
		}
	case BaseChanged:
		card := *m.Profile
		card.Base = e.Length
		m.Profile = &card
		m.Base.Radius = e.Length / 2
		s.indexModel(m)
	case Inherited:
		m.Controller = e.Other
	case TokensChanged:
		m.Tokens[e.Bonus] += int8(e.N)
		if caster := s.Model(e.Other); caster != nil && e.Cause == ByUpkeep {
			caster.Act.paidInTokens = true
		}
	case PoolChanged:
		m.Pool += e.N
		m.Act.notePoints(e)
	case ConditionGained:
		m.Conditions = m.Conditions.With(Condition(e.N))
		m.Act.floored = m.Act.floored || Condition(e.N) == KnockedDown && m.Seat == s.Turn
		if c := Condition(e.N); c == OnFire || c == Corroding {
			m.afflictors[c-OnFire] = e.Other
		}
	case ConditionLost:
		m.Conditions = m.Conditions.Without(Condition(e.N))
		m.Act.stood = m.Act.stood || e.Cause == ByStanding
	case HealingBanned:
		m.banRound = e.N
	case HealingAllowed:
		m.banRound = 0
	default:
		s.applyToActivation(m, e)
	}
}

func (s *State) applyToActivation(m *Model, e *Event) {
	act := &m.Act
	switch e.Kind {
	case ActivationBegan:
		s.Active = m.Group
	case ActivationEnded:
		for mate := range s.Group(m) {
			mate.Act.Done = true
		}
		if s.Active == m.Group {
			s.Active = NoModel
		}
	case Reopened:
		for mate := range s.Group(m) {
			mate.Act = Activation{penalised: mate.Act.penalised, settled: true, summoned: mate.Act.summoned}
		}
	case Exhausted:
		act.Spent = true
	case MoveBegan:
		if e.Cause == ByRuleMove {
			return
		}
		act.Moved = e.Cause
		act.Overpowered = act.Overpowered || e.Cause == ByTrample
		s.noteOrder(m, e.Cause)
	case Straggled:
		act.straggler = true
	case AssaultEarned:
		act.assault = e.Other
	case BenefitTaken:
		act.benefit = SetOf(Benefit(e.N))
	case ChargeFailed:
		act.fellShort = true
	case ChargeLanded:
		act.mustStrike = e.Other
		if e.N == 1 {
			act.Charged = e.Other
		}
	case Hit, Missed:
		s.noteAttack(e.Seat, e.Model, e.Other)
	case DamageRolled:
		s.noteAttack(e.Seat, e.Model, e.Other)
		if e.Other == act.Charged && e.Cause == ByCharge {
			act.Charged = NoModel
		}
	case Attacked:
		s.noteAttack(e.Seat, e.Model, e.Other)
		act.noteAttack(m.Profile, e)
		s.noteOrder(m, e.Cause)
	case SpellCast:
		act.Cast = true
	case RuleUsed:
		s.noteUse(m, cardrule.Timing(e.N-1))
	case WeaponSpent:
		w := m.Profile.Weapon(WeaponNumber(e.N))
		act.used[e.N-1] = int8(max(1, w.ROF))
		act.noteKind(w.Kind)
		s.noteOrder(m, ByRule)
	case ShotsRolled:
		n := WeaponNumber(e.N)
		act.used[n-1] += int8(max(1, m.Profile.Weapon(n).ROF) - e.Bonus)
		act.shotsRolled = act.shotsRolled.With(n)
	case ActionRegained:
		act.regainAction()
	case Forfeited:
		act.forfeits = act.forfeits.With(part(e.N))
	case MagicActionGained:
		act.magicActions = min(act.magicActions+1, MaxStat)
	case TitheWaived:
		act.waived = e.N == 1
	case AttackGranted:
		act.Granted++
	default:
	}
}

func (s *State) noteAttack(seat Seat, by, on ModelID) {
	if target := s.Model(on); target != nil && s.Opposes(seat, target.Seat) {
		target.LastAttacker, target.attackedBy = by, SetOf(seat)
	}
}

func (s *State) noteUse(m *Model, timing cardrule.Timing) {
	if timing == cardrule.SpecialAction {
		m.Act.specialActions = min(m.Act.specialActions+1, MaxStat)
	}
	if timing == cardrule.AreaAttack {
		m.Act.Overpowered = true
		m.Act.Fought = true
		m.Act.mustStrike = NoModel
	}
	if timing <= cardrule.AreaAttack {
		s.noteOrder(m, ByRule)
	}
}

func (s *State) leave(m *Model, status Status) {
	m.Status, m.Pool = status, 0
	m.Tokens = Tokens{}
	s.indexModel(m)
	m.Conditions &= 1<<Autonomous | 1<<FeatUsed
}

func (m *Model) updateCrippled() {
	switch grid := m.Profile.Grid; {
	case grid == nil:
	case m.Profile.HasWeb():
		m.Crippled = grid.crippledRings(m.Marked)
	default:
		m.Crippled = grid.crippled(m.Marked)
	}
}

// seat swaps an entry, with its models, into a seat.
func (s *State) seat(entry int, to Seat) {
	from := Seat(slices.IndexFunc(s.Players[:], func(p Player) bool { return p.Entry == entry }))
	s.Players[from], s.Players[to] = s.Players[to], s.Players[from]
	// A head start stays with its seat.
	gain := s.Rules.StartingPoints(to) - s.Rules.StartingPoints(from)
	s.Players[to].Points += gain
	s.Players[from].Points -= gain
	for i := range s.Models {
		switch m := &s.Models[i]; m.Seat {
		case from:
			m.Seat = to
		case to:
			m.Seat = from
		default:
			continue
		}
		s.indexModel(&s.Models[i])
	}
}
