package sim

import "github.com/kommandant/kommandant/geometry"

// Zone is an area that scores for the only side with a model in it.
type Zone struct {
	Name      string
	Shape     geometry.Shape
	Points    int
	FromRound int
}

// Holds reports whether any part of a base is in the zone.
func (z *Zone) Holds(base geometry.Circle) bool { return z.Shape.Within(base, 0) }

// Zone returns the circle at the centre of the published scenario's table. A
// scenario may have other zones in its place: see [Settings.Zones].
func (r *Settings) Zone() geometry.Circle {
	return geometry.Circle{Center: r.Center(), Radius: r.ZoneDiameter / 2}
}

// Zones works out the scenario's zones. In a game, [State.Zones] has them at hand.
func (r *Settings) Zones() []Zone {
	if r.OwnZones == "" {
		return []Zone{r.usualZone("centre", geometry.Disc(r.Zone()))}
	}
	zones, _ := r.ownZones() // What is wrong with them is for Check to say.
	return zones
}

// usualZone returns a zone that is worth what the settings say.
func (r *Settings) usualZone(name string, shape geometry.Shape) Zone {
	return Zone{Name: name, Shape: shape, Points: usualPoints + r.ExtraZonePoints, FromRound: r.ZoneFromRound}
}

// Zones returns the game's zones, which the caller must not change.
func (s *State) Zones() []Zone {
	if s.objectives == nil { // A state of nothing but rules can still check terrain.
		return s.Rules.Zones()
	}
	return s.objectives.zones
}

// InAnyZone reports whether any part of a base is in a zone.
func (s *State) InAnyZone(base geometry.Circle) bool {
	for i := range s.Zones() {
		if s.Zones()[i].Holds(base) {
			return true
		}
	}
	return false
}

// SeatsIn returns the players with any part of any base in a zone.
func (s *State) SeatsIn(z *Zone) Set[Seat] {
	var seats Set[Seat]
	for m := range s.near(s.around(z.Shape.Bounds(), 0), AllSeats) {
		if !seats.Has(m.Seat) && z.Holds(m.Base) {
			seats = seats.With(m.Seat)
		}
	}
	return seats
}

// SeatsInZone returns the players with any part of any base in any zone.
func (s *State) SeatsInZone() Set[Seat] {
	var seats Set[Seat]
	for i := range s.Zones() {
		seats |= s.SeatsIn(&s.Zones()[i])
	}
	return seats
}

// ZoneHolder returns the player whose side is alone in a zone, whether or not it is scored now.
func (s *State) ZoneHolder(z *Zone) (Seat, bool) { return s.holder(s.SeatsIn(z)) }

// ScorerOfZone returns the player who would score a zone if the turn ended now.
func (s *State) ScorerOfZone(z *Zone) (Seat, bool) {
	if s.Round < z.FromRound || z.Points == 0 {
		return NoSeat, false
	}
	seat, held := s.ZoneHolder(z)
	return seat, held && s.ScoredThisTurn().Has(seat)
}

// ZoneScorer is [State.ScorerOfZone] for the published scenario's one zone.
func (s *State) ZoneScorer() (Seat, bool) {
	if s.Rules.OwnZones != "" {
		return NoSeat, false
	}
	centre := &s.Zones()[0]
	holder, _ := s.ZoneHolder(centre)
	_, scores := s.ScorerOfZone(centre)
	return holder, scores
}

func (g *Game) scoreZones() {
	s := &g.state
	for i := range s.Zones() {
		zone := &s.Zones()[i]
		if seat, ok := s.ScorerOfZone(zone); ok {
			g.emit(Event{Kind: Scored, Cause: ByZone, Seat: seat, N: zone.Points, Bonus: i})
		}
	}
}

// ZoneOf returns the zone for which an event scores, or nil.
func (s *State) ZoneOf(e *Event) *Zone {
	if e.Kind != Scored || e.Cause != ByZone || e.Bonus < 0 || e.Bonus >= len(s.Zones()) {
		return nil
	}
	return &s.Zones()[e.Bonus]
}
