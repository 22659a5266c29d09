package sim

import "github.com/kommandant/kommandant/internal/support/enum"

// Guess is a fact about a model that no catalog gave, and no player has confirmed.
// The referee plays by it all the same.
type Guess uint8

// What can be guessed.
const (
	GuessedType Guess = iota
	GuessedBase
	GuessedSize // how many models came with it
)

var guessNames = []string{GuessedType: "type", GuessedBase: "base", GuessedSize: "size"}

func (g Guess) String() string { return enum.Name(g, guessNames) }
