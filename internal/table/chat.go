package table

import (
	"encoding/json"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

const (
	// MaxChatLength is the limit on a message, in characters.
	MaxChatLength = 500
	maxLobbyChat  = 30 // lines that the lobby remembers
	spectator     = "A spectator"
)

// signature is the data of a chat note from someone who has taken over a seat.
type signature struct {
	Name string `json:"name"`
}

func (t *Table) sign(seat sim.Seat) json.RawMessage {
	if t.host == nil || seat == sim.NoSeat || t.chairAt(seat).Name == t.session.State().Players[seat].Name {
		return nil
	}
	data, _ := json.Marshal(signature{t.chairAt(seat).Name}) // A string always encodes.
	return data
}

// Speaker returns who said a chat note: whoever held its seat at the time.
func Speaker(s *sim.State, n *record.Note) string {
	var signed signature
	switch {
	case n.From == sim.NoSeat:
		return spectator
	case json.Unmarshal(n.Data, &signed) == nil && signed.Name != "":
		return escape.Line(signed.Name)
	default:
		return narrate.Player(s, n.From)
	}
}

func (t *Table) chatInLobby(e Entry, text string) {
	name := spectator
	if e != Nobody {
		name = defaultName(e)
	}
	for _, c := range t.seating.Chairs {
		if e != Nobody && c.Holder == e {
			name = c.Name
			break
		}
	}
	// A fresh slice, as rooms that have been handed out share the old one.
	t.chat = slices.Concat(t.chat[max(0, len(t.chat)+1-maxLobbyChat):], []string{name + ": " + text})
}
