package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

const flagRadius = 20 * geometry.Millimetre

// Flag returns the base of a seat's flag.
func (r *Settings) Flag(owner Seat) geometry.Circle {
	return geometry.Circle{Center: r.FromCorner(owner, r.FlagInset, r.FlagInset), Radius: flagRadius}
}

// FlagScorer returns the opponent who would take a flag if the turn ended now.
func (s *State) FlagScorer(owner Seat) (Seat, bool) {
	if !s.Flags.Has(owner) || s.Round < s.Rules.FlagFromRound {
		return NoSeat, false
	}
	flag := s.Rules.Flag(owner)
	seat, touching := s.SeatsWithin(flag, Contact).Only()
	return seat, touching && seat != owner && !s.Players[seat].Conceded &&
		s.SeatsWithin(flag, s.Rules.FlagContestRange).Without(seat) == 0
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

func (g *Game) scoreFlags() {
	s := &g.state
	for owner := range s.Flags.All() {
		seat, ok := s.FlagScorer(owner)
		if !ok {
			continue
		}
		flag := s.Rules.Flag(owner)
		taken := Event{Kind: FlagTaken, Seat: seat, N: int(owner)}
		if rival := s.NearestOpponent(seat, flag); rival != nil {
			taken.Other, taken.Length = rival.ID, flag.Gap(rival.Base)
		}
		g.emit(taken)
		g.emit(Event{Kind: Scored, Cause: ByFlag, Seat: seat, N: 1})
	}
}

// flagUnder returns the standing flag that a base overlaps, if any.
func (s *State) flagUnder(base geometry.Circle, _ spatial.Box) (geometry.Circle, bool) {
	for owner := range s.Flags.All() {
		if flag := s.Rules.Flag(owner); flag.Overlaps(base) {
			return flag, true
		}
	}
	return geometry.Circle{}, false
}

func (s *State) takeFlag(n int) { s.Flags = s.Flags.Without(Seat(n)) }
