package sim

// Team returns the seats that play on a seat's side, itself included.
func (s *State) Team(seat Seat) Set[Seat] { return SetOf(seat) }

// Enemies returns the seats whose models are a seat's enemies.
func (s *State) Enemies(seat Seat) Set[Seat] { return AllSeats &^ s.Team(seat) }

// Opposes reports whether two seats are enemies. NoSeat is nobody's enemy.
func (s *State) Opposes(a, b Seat) bool { return a != NoSeat && s.Enemies(a).Has(b) }

// addPoints gives points to a seat's team.
func (s *State) addPoints(seat Seat, n int) {
	for member := range s.Team(seat).All() {
		s.Players[member].Points += n
	}
}
