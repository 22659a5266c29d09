package table

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/plain"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// The kinds of note that the table itself knows.
const (
	// Chat is talk: a whisper if it is addressed, and a spectator's if it is from no seat.
	Chat record.NoteKind = "chat"
	// Notice is the table's own word on votes, objections and who sits where.
	Notice record.NoteKind = "notice"
)

// Limits on notes.
const (
	MaxChatLength = 500 // characters
	maxNoteData   = 4 << 10
	maxNotes      = 1 << 20 // bytes from one seat, or from all spectators, in a game
	maxLobbyChat  = 30      // lines that the lobby remembers
)

// hear takes a note from someone with an entry's link.
func (t *Table) hear(e Entry, r *Remark) error {
	n := record.Note{Kind: r.Kind, From: r.From, To: r.To, OpenAtEnd: r.OpenAtEnd, Text: plain.Text(r.Text), Data: r.Data}
	if n.Kind == Chat {
		n.Text, n.Data = plain.Line(n.Text), nil
		if length := utf8.RuneCountInString(n.Text); length < 1 || length > MaxChatLength {
			return fmt.Errorf("a message has 1 to %d characters, not %d", MaxChatLength, length)
		}
	}
	seats := t.seatsOf(e)
	switch {
	case n.Kind == Notice || n.Kind == "" || len(n.Kind) > 32 || n.To&^sim.AllSeats != 0 || len(n.Data) > maxNoteData:
		return errors.New("the table takes no such note")
	case !t.begun && (n.Kind != Chat || n.To != 0):
		return errNotStarted
	case !t.begun:
		t.chatInLobby(e, n.Text)
		return nil
	case seats == 0 && t.host != nil && (n.Kind != Chat || n.From != sim.NoSeat || n.To != 0):
		return errSpectator
	case n.From == sim.NoSeat && (seats == 0 || t.host == nil):
	case !seats.Has(n.From):
		return errors.New("you can speak only for a seat that you hold")
	}
	return t.note(n)
}

// note records a note that the check for its kind allows.
func (t *Table) note(n record.Note) error {
	size := 0
	for _, l := range t.session.Lines() {
		if l.Note != nil && l.Note.From == n.From && l.Note.Kind != Notice {
			size += len(l.Bytes())
		}
	}
	if size >= maxNotes {
		return fmt.Errorf("a game keeps %d MB of messages from each seat, and that much has been sent", maxNotes>>20)
	}
	for _, a := range t.advisers {
		if err := a.check(t.moment(), &n); err != nil {
			return err
		}
	}
	_, err := t.session.Note(n)
	return err
}

func (t *Table) say(kind record.NoteKind, text string) error {
	_, err := t.session.Note(record.Note{Kind: kind, From: sim.NoSeat, Text: text})
	return err
}

func (t *Table) chatInLobby(e Entry, text string) {
	name := "A spectator"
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
