package bot

import "github.com/kommandant/kommandant/sim"

// Fallback returns a legal action that moves the game on, for a seat whose bot has
// nothing better: it answers the question, ends the turn, or ends the activation
// that keeps the turn from ending. A seat that can do none of these, such as one
// with a model for which the table has no room, concedes.
//
// It reports false if the referee accepts nothing at all, as when the game is over.
func Fallback(s *sim.State) (sim.Action, bool) {
	for _, a := range [...]sim.Action{
		{Verb: sim.Answer},
		{Verb: sim.Answer, Yes: true},
		{Verb: sim.RollOff},
		{Verb: sim.End},
		{Verb: sim.Done, Model: s.Active},
		{Verb: sim.Concede},
	} {
		a.Seat = s.ToAct()
		if _, err := s.Try(a); err == nil {
			return a, true
		}
	}
	return sim.Action{}, false
}

// Trouble is how often the referee has refused what a bot meant to do. A bot never
// hands a refused action on: it tries something else, then gives up on that model,
// and in the end plays the [Fallback]. The random bot guesses at places and targets, so
// for it refusals are usual.
type Trouble struct {
	Refusals  int   // actions refused
	Fallbacks int   // times that it played the Fallback
	Last      error // the last refusal, or nil
}

// Trouble returns b's trouble since it was made or reseeded.
func (b *Bot) Trouble() Trouble { return b.trouble }
