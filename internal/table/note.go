package table

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/support/escape"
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
	maxKindLength = 32
	maxNoteData   = 4 << 10
	maxNotes      = 1 << 20 // bytes from one seat, or from all spectators, in a game; and as many of photos
)

// receiveNote takes a note from someone with an entry's link.
func (t *Table) receiveNote(e Entry, r *NoteRequest) error {
	n := record.Note{Kind: r.Kind, From: r.From, To: r.To, OpenAtEnd: r.OpenAtEnd, Text: escape.Text(r.Text), Data: r.Data}
	if n.Kind == Chat {
		n.Text, n.Data = escape.Line(n.Text), nil
		if length := utf8.RuneCountInString(n.Text); length < 1 || length > MaxChatLength {
			return fmt.Errorf("a message has 1 to %d characters, not %d", MaxChatLength, length)
		}
	}
	seats := t.seatsOf(e)
	switch {
	case n.Kind == Notice || n.Kind == record.PlayerNote || n.Kind == "" || len(n.Kind) > maxKindLength || n.To&^sim.AllSeats != 0 || len(n.Data) > mostData(n.Kind):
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
	if n.Kind == Chat {
		n.Data = t.sign(n.From)
	}
	return t.note(n)
}

func mostData(kind record.NoteKind) int {
	if kind == photo.Kind {
		return photo.MaxData
	}
	return maxNoteData
}

// account is what a note is counted against. Photos are counted apart, so that they
// cannot leave a player with no room to chat or deal.
type account struct {
	from sim.Seat
	what string
}

func accountOf(n *record.Note) account {
	if n.Kind == photo.Kind {
		return account{n.From, "photos"}
	}
	return account{n.From, "messages"}
}

// noteMeter adds up the notes from each seat, and from none.
type noteMeter struct {
	lines int // read so far
	bytes map[account]int
}

func (m *noteMeter) follow(r *record.Record) {
	for _, l := range r.Lines()[m.lines:] {
		m.lines++
		if l.Note != nil && l.Note.Kind != Notice {
			m.bytes[accountOf(l.Note)] += len(l.Bytes())
		}
	}
}

// note records a note that the check for its kind allows.
func (t *Table) note(n record.Note) error {
	t.noteSizes.follow(t.session.Record)
	if charged := accountOf(&n); t.noteSizes.bytes[charged] >= maxNotes {
		return fmt.Errorf("a game keeps %d MB of %s from each seat, and that much has been sent", maxNotes>>20, charged.what)
	}
	for _, h := range t.hooks {
		if err := h.checkNote(t.hookInput(), &n); err != nil {
			return err
		}
	}
	_, err := t.session.Note(n)
	return err
}
