package record

import (
	"encoding/json"

	"github.com/kommandant/kommandant/sim"
)

// Line is one line of a save after the header. It holds a step, an undo, a note,
// a seed, a pledge or a revealed secret, or nothing at all if it stands for what
// this copy may not see.
type Line struct {
	Number int // from 1
	Step   *Step
	Undo   int // how many steps it takes back
	Note   *Note
	Seed   *sim.Seed // of the dice from here on
	Pledge *Pledge
	Reveal *sim.Seed // the secret of the last pledge
	// Ref names the request that made the line, so that a host can tell one sent twice.
	Ref string

	data []byte
}

// Bytes returns the line as it is saved and sent, without its line end.
func (l *Line) Bytes() []byte { return l.data }

// Step is an action and what came of it.
type Step struct {
	Action sim.Action
	Text   string // the action as it is typed
	Events []sim.Event
	Hash   string // of the state after it
	// Joined steps are undone with the one before: the moves of a unit, say.
	Joined bool
	Line   int // its line's Number

	round int // in which it began
}

type savedLine struct {
	Number int          `json:"n"`
	Seat   string       `json:"seat,omitempty"`
	Action string       `json:"action,omitempty"`
	Joined bool         `json:"joined,omitempty"`
	Events []savedEvent `json:"events,omitempty"`
	Undo   int          `json:"undo,omitempty"`
	Hash   string       `json:"hash,omitempty"`
	Note   *savedNote   `json:"note,omitempty"`
	Hidden bool         `json:"hidden,omitempty"`
	Seed   *savedSeed   `json:"seed,omitempty"`
	Pledge *savedPledge `json:"pledge,omitempty"`
	Reveal *savedSeed   `json:"reveal,omitempty"`
	Ref    string       `json:"ref,omitempty"`
}

func (l *savedLine) encode() ([]byte, error) { return json.Marshal(l) }
