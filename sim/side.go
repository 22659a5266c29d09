package sim

import (
	"errors"
	"fmt"
)

// minPlayers is the fewest who can play.
const minPlayers = 2

// Seats returns the seats in which somebody sits.
func (r *Settings) Seats() Set[Seat] {
	switch r.EmptySeats {
	case 0:
		return AllSeats
	case 1:
		return 1<<SW | 1<<NW | 1<<NE
	default:
		return 1<<SW | 1<<NE
	}
}

// Team returns the seats that play on a seat's side, itself included.
func (r *Settings) Team(seat Seat) Set[Seat] {
	team := Set[Seat](0).With(seat)
	if r.Teams && seat != NoSeat {
		return team.With(seat.opposite())
	}
	return team
}

// Sides returns one seat for each side among some seats: its first.
func (r *Settings) Sides(among Set[Seat]) Set[Seat] {
	var firsts Set[Seat]
	for seat := range among.All() {
		if firsts&r.Team(seat) == 0 {
			firsts = firsts.With(seat)
		}
	}
	return firsts
}

// opposite returns the seat across the table.
func (s Seat) opposite() Seat { return (s + SeatCount/2) % SeatCount }

// Neighbours returns the seats on either side, clockwise first, whether or not they are in play.
func (s Seat) Neighbours() [2]Seat {
	return [2]Seat{(s + 1) % SeatCount, (s + SeatCount - 1) % SeatCount}
}

// Team is [Settings.Team].
func (s *State) Team(seat Seat) Set[Seat] { return s.Rules.Team(seat) }

// Enemies returns the seats whose models are a seat's enemies.
func (s *State) Enemies(seat Seat) Set[Seat] { return s.Rules.Seats() &^ s.Rules.Team(seat) }

// Opposes reports whether two seats are enemies. NoSeat is nobody's enemy.
func (s *State) Opposes(a, b Seat) bool { return a != NoSeat && s.Enemies(a).Has(b) }

// oneSide returns the first of some seats, if there are any and they are all on one side.
func (s *State) oneSide(seats Set[Seat]) (Seat, bool) {
	if first, alone := s.Rules.Sides(seats).Only(); alone {
		return first, true
	}
	return NoSeat, false
}

// StartingPoints returns the points with which a seat begins. Partners pool their head starts.
func (r *Settings) StartingPoints(seat Seat) int {
	sum := 0
	for member := range (r.Team(seat) & r.Seats()).All() {
		sum += r.HeadStart[member]
	}
	return sum
}

// addPoints gives points to a seat's team.
func (s *State) addPoints(seat Seat, n int) {
	for member := range s.Team(seat).All() {
		s.Players[member].Points += n
	}
}

// checkSeated refuses a seat that the settings leave empty.
func (r *Settings) checkSeated(seat Seat) error {
	if seat.valid() && !r.Seats().Has(seat) {
		return refuse("nobody sits %v with players = %d", seat, r.Seats().Len())
	}
	return nil
}

func (r *Settings) checkSides() error {
	if r.Teams && r.EmptySeats > 0 {
		return errors.New("teams needs players = 4: sw and ne play against nw and se")
	}
	for seat := range r.Seats().All() {
		if points := r.StartingPoints(seat); points >= r.PointsToWin && r.HeadStart[seat] > 0 {
			return fmt.Errorf("%v.head_start gives its side %d points, and points_to_win is %d", seat, points, r.PointsToWin)
		}
		if reach := r.SeatDeployRange[seat]; reach > r.TableSize {
			return fmt.Errorf("%v.deploy_range is %v, more than the table_size of %v", seat, reach, r.TableSize)
		}
	}
	return nil
}
