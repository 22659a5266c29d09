package table

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

func (t *Table) nameOf(seat sim.Seat) string { return narrate.Player(t.session.State(), seat) }

// matchNames gives each player one name, in the seating and in the game. A person's is
// the one that they gave. A bot goes by what the game calls its seat.
func (t *Table) matchNames() {
	for seat := range t.session.State().Rules.Seats().All() {
		chair, player := t.chairAt(seat), t.session.State().Players[seat]
		inGame := cmp.Or(player.Name, narrate.Colour(seat))
		switch {
		case chair.Bot != "":
			chair.Name = inGame
		case chair.Holder != Nobody && chair.Name != inGame && chair.Name != Newcomer && !t.revealed:
			_ = t.session.Rename(player.Entry, chair.Name) // Only a full save refuses it.
		}
	}
}
