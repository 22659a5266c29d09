// Package record keeps a game as JSON Lines: a header with all that the game
// needs, then a numbered line for each action, undo, note or change of seed.
//
// Lines are only ever appended. Reading folds the recorded events and runs no
// rules, so a fix to a rule never changes an old game; [Record.Verify] is what
// runs them again. A [Session] plays a game on, and saves it as it goes.
// Outside programs see it through sim/record.
package record
