package sim

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/house/group"
)

// commandGroups makes a unit with an officer a command group.
type commandGroups struct{}

const (
	supportingMark = "supporting" // the officer has given its attack to a trooper
	supportedMark  = "supported"  // the trooper has yet to make it
	brokenMark     = "broken"     // the unit cannot attack in its next activation
	waveringMark   = "wavering"   // it is broken once the open activation ends
)

// officerOf returns the officer of m's unit, if it has one and a trooper to lead.
func (s *State) officerOf(m *Model) *Model {
	if m.Recruit.Unit == "" {
		return nil
	}
	var officer *Model
	standing := 0
	for mate := range s.Group(m) {
		if mate.OnTable() {
			standing++
			if officer == nil && mate.Traits.Has(Officer) {
				officer = mate
			}
		}
	}
	if standing < 2 {
		return nil
	}
	return officer
}

func (s *State) commandsGroup(m *Model) bool {
	if !m.Traits.Has(Officer) {
		return false
	}
	officer := s.officerOf(m)
	return officer != nil && officer.ID == m.ID
}

// officerStanding also returns the enemy that it touches or the trooper that it supports.
func (s *State) officerStanding(officer *Model) (group.Standing, ModelID) {
	var troopers, enemies []geometry.Circle
	var trooperIDs, enemyIDs []ModelID
	for o := range s.Standing() {
		if s.Opposes(officer.Seat, o.Seat) {
			enemies, enemyIDs = append(enemies, o.Base), append(enemyIDs, o.ID)
		} else if o.Group == officer.Group && o.ID != officer.ID {
			troopers, trooperIDs = append(troopers, o.Base), append(trooperIDs, o.ID)
		}
	}
	switch standing, i := group.StandingOf(officer.Base, troopers, enemies); standing {
	case group.Fighting:
		return standing, enemyIDs[i]
	case group.Supporting:
		return standing, trooperIDs[i]
	default:
		return standing, NoModel
	}
}

func (commandGroups) bars(s *State, m *Model, d deed, target *Model) bool {
	switch d {
	case anyAttack:
		return m.Recruit.Unit != "" && (s.markOn(m, brokenMark) != nil || s.markOn(m, supportingMark) != nil)
	case meleeAttack:
		return (s.commandsGroup(m) || s.commandsGroup(target)) && !group.Touching(m.Base, target.Base)
	default:
		return false
	}
}

func (r commandGroups) forbids(s *State, a *Action) error {
	m, target := s.standing(a.Model), s.standing(a.Target)
	if a.Verb != Attack && a.Verb != Throw && a.Verb != HeadButt && a.Verb != PowerStrike || m == nil || target == nil {
		return nil
	}
	idle, supported := r.bars(s, m, anyAttack, nil), s.markOn(m, supportedMark) != nil
	apart := r.bars(s, m, meleeAttack, target) && !a.Options.Has(WaiveRange)
	if !idle && !supported && !apart {
		return nil
	}
	st, planned := step{}, true
	if a.Verb == Attack {
		var err error
		st, err = s.planAttack(a)
		planned = err == nil
	}
	switch melee := planned && s.weapon(&st).Kind == Melee; {
	case !planned:
		return nil // the core rules say why
	case idle && st.cause != ByGrant && s.markOn(m, brokenMark) != nil:
		return refuse("%v's unit failed its check when its officer fell, and cannot attack in this activation", m.Recruit)
	case idle && st.cause != ByGrant:
		return refuse("%v has given its attack to a trooper", m.Recruit)
	case supported && st.cause == ByGrant && m.Act.Granted == 1 && (!melee || !s.CanActivate(m)):
		return refuse("the officer's support gives %v a melee attack in its activation, and no other", m.Recruit)
	case apart && melee && s.commandsGroup(m):
		return refuseAlong(m.Base.Span(target.Base), "%v is an officer, and fights only enemies that it touches: %v is %v away",
			m.Recruit, target.Recruit, m.Base.Gap(target.Base))
	case apart && melee:
		return refuseAlong(m.Base.Span(target.Base), "%v is an officer, and only enemies touching it can single it out: %v is %v away",
			target.Recruit, m.Recruit, m.Base.Gap(target.Base))
	}
	return nil
}

func (commandGroups) follow(g *Game, e Event) {
	s := &g.state
	switch m := s.Model(e.Model); {
	case e.Kind == TurnEnded:
		// A unit that sat out its turn has had its activation.
		g.expire(func(k *Mark) bool { return k.isHouseMark(brokenMark) && k.Seat == e.Seat && !s.Model(k.Model).Act.Done }, ByMorale)
	case m == nil || m.Recruit.Unit == "":
	case e.Kind == Killed && m.Traits.Has(Officer) && e.Cause != ByRetreat:
		g.checkMorale(m)
	case e.Kind == Attacked && e.Cause == ByGrant:
		g.dropMark(m, supportedMark, ByCommand)
	case e.Kind == Attacked && e.Cause == ByAttack && m.Act.Fought:
		g.support(m)
	case e.Kind == ActivationEnded:
		g.dropMark(m, brokenMark, ByMorale)
		if s.markOn(m, waveringMark) != nil {
			g.dropMark(m, waveringMark, ByMorale)
			g.markUnit(m, brokenMark)
		}
	}
}

// support gives a supporting officer's attack to the first trooper who fights.
func (g *Game) support(trooper *Model) {
	s := &g.state
	officer := s.officerOf(trooper)
	if officer == nil || officer == trooper || officer.Act.Fought || officer.Act.Shot || officer.Down() || !s.CanAttack(officer) {
		return
	}
	if standing, _ := s.officerStanding(officer); standing.ExtraGroupDice() > 0 {
		g.putMark(officer.mark(supportingMark, ForTurn), ByCommand)
		g.putMark(trooper.mark(supportedMark, ForTurn), ByCommand)
		granted := trooper.event(AttackGranted, ByCommand)
		granted.Other = officer.ID
		g.emit(granted)
	}
}

// checkMorale tests a fallen officer's unit against the CMD of whoever leads it now.
func (g *Game) checkMorale(officer *Model) {
	s := &g.state
	for leader := range s.Group(officer) {
		if !leader.OnTable() {
			continue
		}
		e := leader.event(Rolled, ByMorale)
		e.Dice, e.Against = g.roll(leader.Seat, 2), g.state.StatOf(leader, CMD)
		e.N = oneIf(e.Dice.Sum() <= e.Against)
		g.emit(e)
		if e.N == 0 && s.Active == leader.Group {
			g.markUnit(leader, waveringMark)
		} else if e.N == 0 {
			g.markUnit(leader, brokenMark)
		}
		return
	}
}

func (g *Game) markUnit(m *Model, name string) {
	k := m.mark(name, ForGood)
	k.Unit = true
	g.putMark(k, ByMorale)
}

func (commandGroups) note(s *State, m *Model) (HouseNote, bool) {
	if s.markOn(m, brokenMark) != nil || s.markOn(m, waveringMark) != nil {
		return HouseNote{Label: brokenMark, Why: "its officer fell, so it cannot attack in its next activation", Hampered: true}, true
	}
	if !m.OnTable() || !s.commandsGroup(m) {
		return HouseNote{}, false
	}
	standing, via := s.officerStanding(m)
	note := HouseNote{Label: "officer " + standing.String(), Via: via}
	switch standing {
	case group.Fighting:
		note.Why = fmt.Sprintf("it touches %v: it fights, and can be singled out by, the enemies that it touches", s.Model(via))
	case group.Supporting:
		note.Why = fmt.Sprintf("it is within %v of %v, who touches an enemy: the first trooper to fight gets an extra attack",
			group.SupportRange, s.Model(via))
	default:
		note.Why = "it touches no enemy and supports no trooper: it neither makes nor takes melee attacks"
	}
	return note, true
}
