// Package match is a campaign's match at the table: command points, stratagems,
// and what each unit has done.
//
// To the referee, Honours, Scars and stratagems are rules on the models' cards, and it knows
// nothing of command points. A save starts with a [Briefing] in a note, and a [Ledger] works
// out the rest from the recorded events. So undo, replay and hosting need nothing more.
package match

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// NoteKind is that of the note which holds a [Briefing].
const NoteKind record.NoteKind = "campaign"

// Briefing is what a save knows of its campaign.
type Briefing struct {
	Campaign string `json:"campaign"` // its id
	Title    string `json:"title"`
	Match    int    `json:"match"`
	// Forces are in the order of the seats in play, as the game was set up.
	Forces        []Force       `json:"forces"`
	CommandPoints CommandPoints `json:"command_points"`
	Stratagems    []Stratagem   `json:"stratagems,omitempty"`
}

// Force is what a player brought.
type Force struct {
	Player  string   `json:"player"`
	Agendas []string `json:"agendas,omitempty"`
	// Units gives the ids of each unit's models, by the id of its card.
	Units map[string][]string `json:"units"`
}

// CommandPoints says how players come by them.
type CommandPoints struct {
	Start int `toml:"start" json:"start"`
	Free  int `toml:"free" json:"free"` // each round
	// GainedBy lists the tallies that bring one more, within Tactical Restraint.
	GainedBy []Tally `toml:"gained_by" json:"gained_by,omitempty"`
}

// Note returns b as the note that opens a save.
func (b *Briefing) Note() (record.Note, error) {
	data, err := json.Marshal(b)
	return record.Note{Kind: NoteKind, From: sim.NoSeat, Text: b.Title, Data: data}, err
}

// BriefingOf returns a save's briefing, or nil if it is of no campaign.
func BriefingOf(r *record.Record) (*Briefing, error) {
	notes := r.Notes(NoteKind)
	if len(notes) == 0 || notes[0].From != sim.NoSeat {
		return nil, nil
	}
	var b Briefing
	err := json.Unmarshal(notes[0].Data, &b)
	if err == nil && len(b.Forces) > r.State().Rules.Seats().Len() {
		err = errors.New("it has too many players")
	}
	for i := 0; i < len(b.Stratagems) && err == nil; i++ {
		err = b.Stratagems[i].Check()
	}
	if err != nil {
		return nil, fmt.Errorf("the save's campaign note is damaged: %w", err)
	}
	return &b, nil
}
