package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// Scoring is when zones and flags are scored.
type Scoring uint8

// The times of scoring.
const (
	EveryTurn  Scoring = iota // for all, at the end of every turn
	OwnTurn                   // for the side whose turn ends
	EveryRound                // for all, at the end of a round's last turn
)

var scoringNames = []string{EveryTurn: "every_turn", OwnTurn: "own_turn", EveryRound: "round"}

func (s Scoring) String() string { return enum.Name(s, scoringNames) }

// usualPoints is what a zone, a flag or a caster gives as published.
const usualPoints = 1

// CasterPoints returns what destroying an enemy's caster gives.
func (r *Settings) CasterPoints() int { return usualPoints + r.ExtraCasterPoints }

// objectives are the zones and flags that a game began with. They never change,
// so all copies of a state share them.
type objectives struct {
	zones     []Zone
	flags     []Flag
	flagIndex spatial.Sieve
}

// layOut puts the scenario's zones and flags on the table.
func (s *State) layOut() {
	o := &objectives{zones: s.Rules.Zones(), flags: s.Rules.Flags()}
	o.flagIndex.Reset(len(o.flags))
	var all Set[FlagID]
	for i, flag := range o.flags {
		o.flagIndex.Put(i, s.around(flag.Base, 0), anyFlag)
		all = all.With(flag.ID)
	}
	s.objectives = o
	s.setStandingFlags(all)
}

// ScoredThisTurn returns the seats for which zones and flags are scored when this turn ends.
func (s *State) ScoredThisTurn() Set[Seat] {
	switch {
	case s.Rules.Scoring == OwnTurn:
		return s.Team(s.Turn)
	case s.Rules.Scoring == EveryRound && !s.lastTurnOfRound():
		return 0
	default:
		return s.Rules.Seats()
	}
}

// holder returns the player who holds an objective at which some seats have models:
// they must all be on one side, and one who has conceded holds nothing.
func (s *State) holder(present Set[Seat]) (Seat, bool) {
	if _, alone := s.oneSide(present); !alone {
		return NoSeat, false
	}
	return s.oneSide(present & s.contenders())
}

// SeatsWithin returns the players with a model within d of c.
func (s *State) SeatsWithin(c geometry.Circle, d geometry.Length) Set[Seat] {
	var seats Set[Seat]
	for m := range s.near(s.around(c, d), AllSeats) {
		if c.Within(m.Base, d) {
			seats = seats.With(m.Seat)
		}
	}
	return seats
}

// NearestOpponent returns the seat's enemy that is nearest to c, or nil.
func (s *State) NearestOpponent(seat Seat, c geometry.Circle) *Model {
	var nearest *Model
	for m := range s.Standing() {
		if s.Opposes(seat, m.Seat) && (nearest == nil || c.Gap(m.Base) < c.Gap(nearest.Base)) {
			nearest = m
		}
	}
	return nearest
}
