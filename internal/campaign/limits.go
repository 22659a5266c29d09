package campaign

import (
	"fmt"
	"unicode/utf8"

	"github.com/kommandant/kommandant/sim"
)

const (
	maxFileSize = 32 << 20
	maxItems    = 300_000 // in all the file's arrays
	maxPlayers  = 64
	maxUnits    = 200 // in one Order of Battle, the fallen included
	maxMatches  = 2000
	maxMapSide  = 26
	maxEntries  = 100 // of each kind in the rules
	maxAward    = 100
	maxAmount   = 1_000_000
	maxAgendas  = 2 // for a player in a match
)

// d6 is the number of faces on the die for tests and retreats.
const d6 = 6

// checkRange refuses a number that is out of range.
func checkRange(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s is %d, and must be from %d to %d", what, n, least, most)
	}
	return nil
}

func checkText(text string) error {
	return checkRange("the length of a text", utf8.RuneCountInString(text), 0, sim.MaxTextLength)
}
