// Package clock is a chess clock for four. It is outside the game's state and
// hash: the table writes each change as a note that holds a whole [Reading].
package clock

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// NoteKind is the kind of the notes that hold readings, and orders on their way
// to the table.
const NoteKind record.NoteKind = "clock"

const (
	// MaxMinutes is the most that a player can be given.
	MaxMinutes = 600
	// Overtime is what a player who has run out gets whenever they must act again.
	Overtime = 30 * time.Second
	// checkpoint is how often a running clock is written down, and so the most
	// that a crash can hand back.
	checkpoint = 30 * time.Second
)

// Reading is the clock at one moment. The zero Reading is no clock.
type Reading struct {
	On      bool                         `json:"on"`
	Paused  bool                         `json:"paused,omitempty"`
	Running sim.Seat                     `json:"running"` // whose time it is, or NoSeat outside play
	Left    [sim.SeatCount]time.Duration `json:"left_ns"`
	Out     [sim.SeatCount]bool          `json:"out"` // who is on overtime
	At      time.Time                    `json:"at"`
	Why     Change                       `json:"why,omitempty"`
}

// Change is what made a reading worth a line in the log.
type Change string

// The changes. A player can order the first four.
const (
	Set      Change = "set"
	Pause    Change = "pause"
	Resume   Change = "resume"
	Off      Change = "off"
	RanOut   Change = "ran_out"
	Deserted Change = "deserted"
)

// Order is what a player asks of the clock.
type Order struct {
	Change  Change `json:"order"`
	Minutes int    `json:"minutes,omitempty"` // each, for Set
}

// Note returns the order as a note to submit.
func (o Order) Note(from sim.Seat) record.Note { return note(from, o) }

func note[T Order | Reading](from sim.Seat, body T) record.Note {
	data, _ := json.Marshal(body) // Neither type holds anything that JSON refuses.
	return record.Note{Kind: NoteKind, From: from, Data: data}
}

// ReadingOf returns the reading in a note, if it holds one.
func ReadingOf(n *record.Note) (Reading, bool) {
	var r Reading
	if n == nil || n.Kind != NoteKind || json.Unmarshal(n.Data, &r) != nil || r.Running < sim.NoSeat || r.Running > sim.SE {
		return Reading{}, false
	}
	for _, left := range r.Left {
		if left < 0 || left > MaxMinutes*time.Minute {
			return Reading{}, false
		}
	}
	return r, true
}

// Last returns the latest reading in a record.
func Last(r *record.Record) Reading {
	lines := r.Lines()
	for i := len(lines) - 1; i >= 0; i-- {
		if reading, ok := ReadingOf(lines[i].Note); ok {
			return reading
		}
	}
	return Reading{}
}

// Ticking reports whether someone's time is running.
func (r Reading) Ticking() bool { return r.On && !r.Paused && r.Running != sim.NoSeat }

// Until returns the reading as time alone leaves it at a later moment. No more
// than two checkpoints are charged at once: a machine that slept was not thinking.
func (r Reading) Until(now time.Time) Reading {
	if r.Ticking() {
		r.Left[r.Running] = max(0, r.Left[r.Running]-min(max(0, now.Sub(r.At)), 2*checkpoint))
	}
	r.At, r.Why = now, ""
	return r
}

// Words returns the reading's line in the log, if it has one.
func (r Reading) Words(s *sim.State, by sim.Seat) (string, bool) {
	switch r.Why {
	case Set:
		return fmt.Sprintf("%s sets the clock to %s each", narrate.Player(s, by), Face(r.Left[0])), true
	case Pause:
		return narrate.Player(s, by) + " pauses the clock", true
	case Resume:
		return narrate.Player(s, by) + " starts the clock again", true
	case Off:
		return narrate.Player(s, by) + " puts the clock away", true
	case RanOut:
		return narrate.Player(s, by) + " runs out of time", true
	case Deserted:
		return "The clock is paused, as the players left the table", true
	default:
		return "", false
	}
}

// Face writes a time as minutes and seconds. It reads 0:00 only when none is left.
func Face(d time.Duration) string {
	seconds := (d + time.Second - 1) / time.Second
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
