package replay

import (
	"encoding/json"
	"errors"
	"slices"
	"sort"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// MaxComment is the most characters that a comment may be typed with.
const MaxComment = 280

const commentKind record.NoteKind = "comment"

// pin is the data of a comment's note. It names a line of the save, not a moment,
// as an undo renumbers moments and never lines.
type pin struct {
	After *int `json:"after,omitempty"`
	// Removes is set if the note takes away the comment with its text and moment.
	Removes bool `json:"removes,omitempty"`
}

// Pin returns the note that pins a comment to a moment.
func (r *Reel) Pin(moment int, text string) record.Note { return r.note(moment, text, false) }

// Unpin returns the note that takes a comment away.
func (r *Reel) Unpin(comment *Entry) record.Note {
	return r.note(comment.Moment, comment.Headline, true)
}

func (r *Reel) note(moment int, text string, removes bool) record.Note {
	after := 0
	if moment > 0 {
		after = r.Record.Steps()[moment-1].Line
	}
	data, _ := json.Marshal(pin{&after, removes}) // A number and a flag always encode.
	return record.Note{Kind: commentKind, From: sim.NoSeat, Text: text, Data: data}
}

// Annotate returns a game with one more note, and leaves r alone. If the game has a
// save, the note goes there, and the game is what the save then holds.
func Annotate(r *record.Record, path string, n record.Note) (*record.Record, error) {
	var session *record.Session
	var err error
	if path != "" {
		session, err = record.Open(path)
	} else if r, err = record.Parse(r.Bytes()); err == nil {
		session, err = record.Resume(r)
	}
	if err != nil {
		return nil, err
	}
	_, err = session.Note(n)
	return session.Record, errors.Join(err, session.Close())
}

// Branch is [record.Record.Branch] with new dice, and with the comments that stand
// up to the moment, even if they were written or removed later.
func (r *Reel) Branch(moment int, people ...sim.Seat) (*record.Session, error) {
	branch, err := r.Record.Branch(moment, record.FreshSeed(), people...)
	if err != nil {
		return nil, err
	}
	wanted := slices.DeleteFunc(comments(r.Record), func(c comment) bool { return c.moment > moment })
	copied := comments(branch.Record)
	settle := func(these, unless []comment, removes bool) {
		for _, c := range these {
			n := r.note(c.moment, c.text, removes)
			if err == nil && !slices.Contains(unless, c) {
				n.From = c.by
				_, err = branch.Note(n)
			}
		}
	}
	settle(copied, wanted, true)
	settle(wanted, copied, false)
	return branch, err
}

type comment struct {
	moment int
	text   string
	by     sim.Seat
}

// comments returns those that stand. One with no pin belongs where it was written.
// A player can remove only their own, and whoever holds the file can remove any.
func comments(r *record.Record) []comment {
	var standing []comment
	steps, removed := r.Steps(), map[comment]bool{}
	for _, n := range slices.Backward(r.Notes(commentKind)) {
		var p pin
		if json.Unmarshal(n.Data, &p) != nil {
			p = pin{}
		}
		c := comment{n.Step, escape.Line(n.Text), n.From}
		if p.After != nil {
			c.moment = sort.Search(len(steps), func(i int) bool { return steps[i].Line > *p.After })
		}
		switch {
		case c.text == "" || !r.Visible(n, 0):
		case p.Removes:
			removed[c] = true
		case !removed[c] && !removed[comment{c.moment, c.text, sim.NoSeat}]:
			standing = append(standing, c)
		}
	}
	slices.Reverse(standing)
	return standing
}
