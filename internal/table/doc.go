// Package table is where people and bots meet the referee.
//
// A [Table] is the one authority on a game: it holds the record and the dice,
// plays the bots, and decides who may do what. A [Client] is all that a window
// sees. It sends a [Request] and later gets a [Message] with numbered lines of
// the save, which it folds into a record of its own. The two are joined by a
// function call on one machine and by a WebSocket between several, and behave
// alike. docs/contributing/protocol.md describes what passes between them.
package table
