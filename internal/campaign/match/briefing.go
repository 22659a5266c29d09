// Package match is a campaign's match at the table: command points, stratagems,
// and what each unit has done.
//
// The referee knows nothing of any of it. A save starts with a [Briefing] in a
// note, a stratagem is an ordinary mark of its name, and a [Ledger] works out the
// rest from the recorded events. So undo, replay and hosting need nothing more.
package match

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/enum"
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
	// Forces are in the order of [sim.Setup.Players].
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
	if err == nil && len(b.Forces) > sim.SeatCount {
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

// Tally is something that a unit does, which agendas and deeds count.
type Tally uint8

// The tallies.
const (
	NoTally  Tally = iota
	Kills          // enemy units destroyed
	Models         // enemy models destroyed
	Casters        // enemy casters destroyed
	Heavies        // enemy warjacks, warbeasts and horrors destroyed
	Damage         // boxes marked on enemies
	Flags          // taken while it touched them
	Zone           // points scored while it stood there
	Survived       // 1 if it ends the game on the table
	tallyCount
)

var tallyNames = []string{"none", "kills", "models", "casters", "heavies", "damage", "flags", "zone", "survived"}

func (t Tally) String() string { return enum.Name(t, tallyNames) }

// MarshalText writes t's name.
func (t Tally) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a tally's name.
func (t *Tally) UnmarshalText(text []byte) (err error) {
	*t, err = enum.Parse[Tally]("tally", string(text))
	return err
}

// Words says what n of a tally are: "2 enemy units destroyed".
func (t Tally) Words(n int) string {
	words := [tallyCount][2]string{
		Kills: {"enemy unit", "destroyed"}, Models: {"enemy model", "destroyed"}, Casters: {"caster", "destroyed"},
		Heavies: {"battlegroup model", "destroyed"}, Damage: {"point", "of damage dealt"}, Flags: {"flag", "taken"},
		Zone: {"point", "scored from the zone"}, Survived: {"battle", "survived"},
	}[t%tallyCount]
	if n != 1 {
		words[0] += "s"
	}
	return fmt.Sprintf("%d %s %s", n, words[0], words[1])
}

// Tallies holds a count for each [Tally].
type Tallies [tallyCount]int
