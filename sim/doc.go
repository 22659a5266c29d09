// Package sim is the referee of Kommandant: actions go in and events come out.
//
// A [Setup] makes a [State], which holds no secret and changes only by events.
// A [Game] is a state and a [Cup] of dice: [Game.Do] checks an [Action], and
// either refuses it and changes nothing, or returns the events that it caused.
// The package reads no file and no clock, so equal inputs give equal games.
//
// Queries take a *[Model] rather than an id, so that a caller can ask about a
// copy that stands somewhere else: see [Model.StandingAt].
package sim

// Revision counts the changes to the rules that can alter the course of a game.
const Revision = 2
