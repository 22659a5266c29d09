package sim

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
)

// Position is a game in progress, just before the first activation of Turn and
// with its control phase done. Each model's own part is its [Recruit.Start].
type Position struct {
	Round    int
	Turn     Seat
	Flags    Set[Seat] // the published flags that stand
	Points   [SeatCount]int
	Conceded Set[Seat]
	Orders   [SeatCount][choiceCount]Order
	Marks    []Mark
	// FlagNames are those that stand of a scenario's own flags. If it is nil, all do.
	FlagNames []string
}

// Start is how a model stands in a position.
type Start struct {
	Status     Status
	At         geometry.Point
	Facing     geometry.Bearing
	Damage     int
	Marked     BoxSet // if empty, Damage fills a grid from its first column
	Pool       int
	Conditions Set[Condition]
	HealingBan int  // the round in which it ends
	Activated  bool // already, in this turn
	Tokens     Tokens
}

func (s *State) arrange(p *Position) error {
	err := cmp.Or(checkRange("round", p.Round, 1, s.LastRound), checkRange("turn", int(p.Turn), 0, int(SE)),
		checkRange("the number of marks", len(p.Marks), 0, MaxMarks))
	s.Phase = Playing
	s.Round = p.Round
	s.Turn = p.Turn
	s.InControl = true
	if err := cmp.Or(err, s.arrangeFlags(p), s.arrangePlayers(p)); err != nil {
		return err
	}
	for i := range s.Models {
		if err := s.stand(&s.Models[i]); err != nil {
			return fmt.Errorf("model %q: %w", s.Models[i].Name(), err)
		}
	}
	for i := range p.Marks {
		if err := s.checkMark(&p.Marks[i]); err != nil {
			return err
		}
		s.addMark(p.Marks[i])
	}
	for i := range s.Models {
		m := &s.Models[i]
		switch c := s.Model(m.Controller); {
		case c == nil || c.InPlay():
		case s.heir(c) != nil && m.InPlay():
			m.Controller = s.heir(c).ID
		default:
			m.Conditions = m.Conditions.With(Autonomous)
		}
	}
	return s.skipEmptySeats()
}

func (s *State) arrangeFlags(p *Position) error {
	named, err := s.flagsNamed(p.FlagNames)
	switch {
	case s.Rules.OwnFlags == "":
		s.setStandingFlags(Set[FlagID](p.Flags & AllSeats))
	case p.FlagNames != nil:
		s.setStandingFlags(named)
	}
	return err
}

func (s *State) arrangePlayers(p *Position) error {
	for seat := range AllSeats.All() {
		key, points := "points."+seat.String(), p.Points[seat]
		if err := checkRange(key, points, 0, s.Rules.PointsToWin-1); err != nil {
			return err
		}
		if err := s.Rules.checkSeated(seat); err != nil && points > 0 {
			return fmt.Errorf("%s is %d, but %w", key, points, err)
		}
		// A team's total may be given for either partner.
		for member := range s.Team(seat).All() {
			theirs := p.Points[member]
			if points > 0 && theirs > 0 && points != theirs {
				return fmt.Errorf("%s is %d and points.%v is %d, but partners have one total", key, points, member, theirs)
			}
			points = max(points, theirs)
		}
		player := &s.Players[seat]
		player.Points = points
		player.Conceded = p.Conceded.Has(seat)
		player.Orders = p.Orders[seat]
	}
	return nil
}

func (s *State) stand(m *Model) error {
	start := Start{}
	if m.Recruit.Start != nil {
		start = *m.Recruit.Start
	}
	if start.Status == Built {
		start.Status = Gone // until its mark builds it
	}
	most := m.Profile.Boxes
	if start.Status <= OnTable {
		most--
	}
	if grid := m.Profile.Grid; grid != nil && start.Marked == (BoxSet{}) {
		m.Marked = grid.fill(BoxSet{}, 0, start.Damage)
	} else if grid != nil {
		m.Marked = start.Marked.and(grid.all)
		start.Damage = m.Marked.len()
	}
	err := cmp.Or(checkRange("damage", start.Damage, 0, most), checkRange("pool", start.Pool, 0, MaxStat),
		checkRange("no_heal", start.HealingBan, 0, MaxRounds+1))
	switch {
	case err != nil:
		return err
	case start.Status == Waiting && m.is(Caster):
		return refuse("a caster cannot wait to ambush, so it needs a place")
	case start.Status == OnTable:
		if err := s.checkFits(m, start.At); err != nil {
			return err
		}
	}
	m.Status = start.Status
	m.Base.Center = start.At
	m.Facing = start.Facing
	m.Damage = start.Damage
	m.Pool = start.Pool
	for token, n := range start.Tokens {
		m.Tokens[token] = max(0, min(n, MaxStat))
	}
	m.Conditions, m.banRound = m.Conditions|start.Conditions, start.HealingBan
	m.Act.Done = start.Activated && m.Seat == s.Turn
	// The control phase is done, with its upkeeps and threshold checks.
	m.Act.settled = true
	m.updateCrippled()
	s.indexModel(m)
	return nil
}

func (s *State) skipEmptySeats() error {
	if s.SeatsInPlay().Has(s.Turn) {
		return nil
	}
	for round, seat := range s.TurnsAhead() {
		s.Round, s.Turn = round, seat
		return nil
	}
	return fmt.Errorf("no player has a turn left to take from %v in round %d", s.Turn, s.Round)
}
