package table

// This file is about tables of two or three players, at which some places stay unused.

import (
	"errors"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// SeatingFor is [NewSeating] for a new game. The last places are unused if the rules
// seat fewer than four.
func SeatingFor(rules *sim.Settings) Seating {
	s := NewSeating(nil)
	for i := rules.Seats().Len(); i < sim.SeatCount; i++ {
		s.Chairs[i].Unused = true
	}
	return s
}

func (s *Seating) unused(e Entry) bool { return s.Chairs[e].Unused }

// EntryAt returns the place of whoever sits in a seat that is in play.
func (s *Seating) EntryAt(state *sim.State, seat sim.Seat) Entry {
	return entryAt(state, seat, s.unused)
}

// EntryAt is [Seating.EntryAt] for a client.
func (r *Room) EntryAt(state *sim.State, seat sim.Seat) Entry {
	return entryAt(state, seat, func(e Entry) bool { return r.Places[e].Unused })
}

// entryAt finds a player's place. Any place may be left unused, while the rules say which
// seats stay empty. So the places in use, in order, were set up in the seats in play, in order.
func entryAt(state *sim.State, seat sim.Seat, unused func(Entry) bool) Entry {
	setUpIn := sim.Seat(state.Players[seat].Entry)
	seats := slices.Collect(state.Rules.Seats().All())
	places := placesInUse(unused)
	if nth := slices.Index(seats, setUpIn); 0 <= nth && nth < len(places) {
		return places[nth]
	}
	return Entry(setUpIn)
}

func placesInUse(unused func(Entry) bool) []Entry {
	places := make([]Entry, 0, sim.SeatCount)
	for e := range Entry(sim.SeatCount) {
		if !unused(e) {
			places = append(places, e)
		}
	}
	return places
}

// rulesOfNewGame returns the host's rules, for as many players as there are places in use.
func (t *Table) rulesOfNewGame() sim.Settings {
	rules := t.host.Rules
	rules.EmptySeats = sim.SeatCount - len(placesInUse(t.seating.unused))
	return rules
}

// leaveUnused has the game go ahead without a place.
func (t *Table) leaveUnused(e Entry) error {
	const fewestPlayers = 2
	chair := &t.seating.Chairs[e]
	switch {
	case chair.Unused:
		return nil
	case t.session != nil:
		return errors.New("the saved game has an army for that place: give it to a bot")
	case t.host.Rules.Teams:
		return errors.New("teams need four players: give that place to a bot")
	case len(placesInUse(t.seating.unused)) <= fewestPlayers:
		return errors.New("a game needs two players")
	}
	chair.Place = Place{Holder: Nobody, Unused: true}
	chair.List = ""
	return nil
}

// use is the reverse of [Table.leaveUnused].
func (t *Table) use(e Entry) error {
	chair := &t.seating.Chairs[e]
	if !chair.Unused {
		return nil
	}
	if t.session != nil {
		return errors.New("the saved game has no army for that place")
	}
	chair.Unused = false
	return new(t.rulesOfNewGame()).Check()
}
