package narrate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// Colour returns the name of a seat's colour.
func Colour(seat sim.Seat) string {
	return enum.Name(seat, []string{"Blue", "Orange", "Pink", "Yellow"})
}

// Glyph returns the sign that tells a seat without its colour.
func Glyph(seat sim.Seat) string { return enum.Name(seat, []string{"●", "▲", "■", "◆"}) }

// Player returns what to call whoever is in a seat: their name, or else the
// seat's colour. A name that two players share has the colour after it.
func Player(s *sim.State, seat sim.Seat) string {
	if !sim.AllSeats.Has(seat) {
		return "Nobody"
	}
	called := func(seat sim.Seat) string { return cmp.Or(escape.Line(s.Players[seat].Name), Colour(seat)) }
	name := called(seat)
	for other := range s.Rules.Seats().Without(seat).All() {
		if name != Colour(seat) && strings.EqualFold(name, called(other)) {
			return name + " (" + Colour(seat) + ")"
		}
	}
	return name
}

// Entrant is [Player] before the roll-off, when nobody has a colour yet.
func Entrant(s *sim.State, seat sim.Seat) string {
	return cmp.Or(escape.Line(s.Players[seat].Name), "Player "+strconv.Itoa(entrantNumber(s, seat)))
}

// entrantNumber counts a player among those who came, from 1, leaving out the empty seats.
func entrantNumber(s *sim.State, seat sim.Seat) int {
	return slices.Index(slices.Collect(s.Rules.Seats().All()), sim.Seat(s.Players[seat].Entry)) + 1
}

// PlayerCount writes a number of players as a word: "three".
func PlayerCount(n int) string { return [...]string{"no", "one", "two", "three", "four"}[n] }

// Players lists the players in some seats: "Blue, Pink and Yellow".
func Players(s *sim.State, seats sim.Set[sim.Seat]) string {
	var names []string
	for seat := range seats.All() {
		names = append(names, Player(s, seat))
	}
	return List(names)
}

// List joins words with commas and a last "and".
func List(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

func cardName(m *sim.Model) string { return cmp.Or(m.Profile.Name, m.Name()) }

// namesakes returns which of its army's models of that name m is, from 1, or 0
// if it is the only one; and whether another army has the name too.
func namesakes(s *sim.State, m *sim.Model) (number int, elsewhere bool) {
	name, count := cardName(m), 0
	for i := range s.Models {
		switch o := &s.Models[i]; {
		case cardName(o) != name:
		case o.Seat != m.Seat:
			elsewhere = true
		default:
			count++
			if o.ID == m.ID {
				number = count
			}
		}
	}
	if count < 2 {
		number = 0
	}
	return number, elsewhere
}

// Model returns the name on a model's card, with a number if its army has several.
func Model(s *sim.State, m *sim.Model) string {
	name := escape.Line(cardName(m))
	if number, _ := namesakes(s, m); number > 0 {
		return name + " " + strconv.Itoa(number)
	}
	return name
}

// Number returns the number in a model's name, or 0 if it has none.
func Number(s *sim.State, m *sim.Model) int {
	number, _ := namesakes(s, m)
	return number
}

// Unit returns the name of a trooper's unit.
func Unit(m *sim.Model) string {
	return Capital(escape.Line(strings.NewReplacer("_", " ", "-", " ").Replace(m.Recruit.Unit)))
}
