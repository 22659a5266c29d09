package match

import (
	"fmt"

	"github.com/kommandant/kommandant/internal/support/enum"
)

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
