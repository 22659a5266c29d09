package table

import (
	"cmp"
	"encoding/json"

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

// signature is the data of a chat note at a hosted table: who held the seat at the time.
type signature struct {
	Name string `json:"name"`
}

func signedBy(name string) json.RawMessage {
	data, _ := json.Marshal(signature{name}) // A string always encodes.
	return data
}

func (t *Table) sign(seat sim.Seat) json.RawMessage {
	if t.host == nil || seat == sim.NoSeat {
		return nil
	}
	return signedBy(t.chairAt(seat).Name)
}

// Speaker returns who said a chat note: whoever held its seat at the time.
func Speaker(r *record.Record, n *record.Note) string {
	var signed signature
	if json.Unmarshal(n.Data, &signed) == nil && signed.Name != "" {
		return escape.Line(signed.Name)
	}
	if n.From == sim.NoSeat {
		return spectator
	}
	// A note with no signature is from the player with whom the game began.
	firstName := r.Header().Setup.Players[r.State().Players[n.From].Entry].Name
	return cmp.Or(escape.Line(firstName), narrate.Colour(n.From))
}

// lobbyLine is something said before there is a save to keep it in.
type lobbyLine struct {
	by         Entry
	name, text string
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
	t.lobbyChat = append(t.lobbyChat[max(0, len(t.lobbyChat)+1-maxLobbyChat):], lobbyLine{e, name, text})
}

// lobbyChatText is [Lobby.Chat].
func (t *Table) lobbyChatText() (lines []string) {
	for _, line := range t.lobbyChat {
		lines = append(lines, line.name+": "+line.text)
	}
	return lines
}

// saveLobbyChat carries the lobby's chat into the game that has just begun.
func (t *Table) saveLobbyChat() {
	for _, line := range t.lobbyChat {
		note := record.Note{Kind: Chat, From: first(t.seatsOf(line.by)), Text: line.text, Data: signedBy(line.name)}
		_, _ = t.session.Note(note) // Only a full save refuses it.
	}
	t.lobbyChat = nil
}
