package replay

import (
	"errors"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/thread"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// ExpertsTurn returns the game as it was when a turn began, followed by that turn as the expert
// bot plays it, on other dice. The same turn always gives the same record.
func (r *Reel) ExpertsTurn(t Turn) (*record.Record, error) {
	if t.Round == 0 {
		return nil, errors.New("the expert shows a turn of play, and this is the set-up")
	}
	branch, err := r.Record.Branch(t.From, otherDice(uint64(t.From)))
	if err != nil {
		return nil, err
	}
	expert, err := bot.New("expert", uint64(t.From))
	if err != nil {
		return nil, err
	}
	expert.Rest = thread.Sharer()
	for s := branch.State(); t.goesOnIn(s); s = branch.State() {
		if _, err := branch.Do(expert.Next(s)); err != nil {
			return nil, err
		}
	}
	return branch.Record, nil
}

func (t Turn) goesOnIn(s *sim.State) bool {
	return s.Phase == sim.Playing && s.Round == t.Round && s.Turn == t.Seat
}
