package record

import (
	"encoding/json"
	"unicode/utf8"

	"github.com/kommandant/kommandant/sim"
)

// PlayerNote is the kind of the note by which a table renames a player, as when
// someone takes over a seat. Names are outside the hash, so it changes no game.
const PlayerNote NoteKind = "player"

type renaming struct {
	Entry int    `json:"entry"`
	Name  string `json:"name"`
}

// Rename gives a new name to the player at an index of the header. It holds in every
// state of the record, earlier ones too, so that a replay knows a seat by one name.
func (s *Session) Rename(entry int, name string) error {
	data, err := json.Marshal(renaming{entry, name})
	if err != nil {
		return err
	}
	_, err = s.Note(Note{Kind: PlayerNote, From: sim.NoSeat, Data: data})
	return err
}

// readRenaming skips a note that it cannot use, as a note never spoils a save.
func (r *Record) readRenaming(n *Note) {
	var change renaming
	if n.Kind != PlayerNote || n.From != sim.NoSeat || json.Unmarshal(n.Data, &change) != nil {
		return
	}
	if change.Entry < 0 || change.Entry >= len(r.names) || utf8.RuneCountInString(change.Name) > sim.MaxNameLength {
		return
	}
	r.names[change.Entry] = change.Name
	r.state = r.state.Clone() // The old one may have been handed out.
	r.applyNames(r.state)
}

func (r *Record) applyNames(s *sim.State) {
	for seat := range s.Players {
		player := &s.Players[seat]
		if name := r.names[player.Entry]; name != "" {
			player.Name = name
		}
	}
}
