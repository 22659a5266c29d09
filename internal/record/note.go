package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// NoteKind says who reads a note: "chat", "comment", "deal", "clock" and so on.
// Readers skip the kinds that they do not know.
type NoteKind string

// Note is anything kept with a game that is no part of its state or hash.
type Note struct {
	Kind NoteKind
	From sim.Seat // NoSeat for the table or a spectator
	// To, unless it is empty, holds the only other seats that may see the note.
	To sim.Set[sim.Seat]
	// OpenAtEnd shows a private note to all once the game is over.
	OpenAtEnd bool
	Text      string
	Data      json.RawMessage

	// Step is how many steps came before it. The record sets it, and lowers it
	// if an undo takes some of them back.
	Step int
}

type savedNote struct {
	Kind      NoteKind        `json:"kind"`
	From      string          `json:"from,omitempty"`
	To        []string        `json:"to,omitempty"`
	OpenAtEnd bool            `json:"open_at_end,omitempty"`
	Text      string          `json:"text,omitempty"`
	Data      json.RawMessage `json:"data,omitempty"`
}

func (n *Note) saved() *savedNote {
	return &savedNote{n.Kind, n.From.String(), card.Names(n.To), n.OpenAtEnd, n.Text, n.Data}
}

func (n *savedNote) read() (*Note, error) {
	if length := utf8.RuneCountInString(n.Text); length > sim.MaxTextLength {
		return nil, fmt.Errorf("a note may have %d characters, not %d", sim.MaxTextLength, length)
	}
	from, fromErr := parseSeat(n.From)
	to, toErr := card.ParseSet[sim.Seat]("seat", n.To)
	return &Note{Kind: n.Kind, From: from, To: to, OpenAtEnd: n.OpenAtEnd, Text: n.Text, Data: n.Data}, cmp.Or(fromErr, toErr)
}

func parseSeat(name string) (sim.Seat, error) {
	if name == "" {
		return sim.NoSeat, nil
	}
	return enum.Parse[sim.Seat]("seat", name)
}

// Notes returns the notes of the given kinds, or all of them, in order.
func (r *Record) Notes(kinds ...NoteKind) []*Note {
	return slices.DeleteFunc(slices.Clone(r.notes), func(n *Note) bool {
		return len(kinds) > 0 && !slices.Contains(kinds, n.Kind)
	})
}
