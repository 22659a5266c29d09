package sim

import "github.com/kommandant/kommandant/geometry"

// Zone returns the circle at the centre of the table.
func (r *Settings) Zone() geometry.Circle {
	return geometry.Circle{Center: r.Center(), Radius: r.ZoneDiameter / 2}
}

// SeatsInZone returns the players with any part of any base in the zone.
func (s *State) SeatsInZone() Set[Seat] { return s.SeatsWithin(s.Rules.Zone(), 0) }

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

// ZoneScorer returns the player who would score the zone if the turn ended now.
func (s *State) ZoneScorer() (Seat, bool) {
	seat, alone := s.SeatsInZone().Only()
	return seat, alone && s.Round >= s.Rules.ZoneFromRound && !s.Players[seat].Conceded
}

func (g *Game) scoreZone() {
	if seat, ok := g.state.ZoneScorer(); ok {
		g.emit(Event{Kind: Scored, Cause: ByZone, Seat: seat, N: 1})
	}
}
