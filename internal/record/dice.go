package record

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// diceAudit is what comes of drawing a game's dice again.
type diceAudit struct {
	cup       *sim.Cup // as the game left it, or nil if the seed is secret
	dishonest *Step    // the first whose dice the seed did not give
	unchecked int      // steps that rolled dice from a secret seed
}

// replayDice draws every recorded roll from the game's seeds, undone ones too,
// since an undo never rewinds the dice.
func (r *Record) replayDice() diceAudit {
	var a diceAudit
	if r.header.Seed != nil {
		a.cup = sim.NewCup(*r.header.Seed)
	}
	for i, l := range r.lines {
		switch {
		case l.Seed != nil:
			a.cup = sim.NewCup(*l.Seed)
		case l.Pledge != nil:
			a.cup = l.Pledge.cup(r.lines[i+1:])
		case l.Step == nil || !slices.ContainsFunc(l.Step.Events, func(e sim.Event) bool { return e.Rolls() }):
		case a.cup == nil:
			a.unchecked++
		case !l.Step.drawnFrom(a.cup) && a.dishonest == nil:
			a.dishonest = l.Step
		}
	}
	return a
}

func (s *Step) drawnFrom(cup *sim.Cup) bool {
	honest, round := true, s.round
	for i := range s.Events {
		e := &s.Events[i]
		if e.Kind == sim.TurnBegan {
			round = e.N
		}
		honest = cup.Confirm(round, e) && honest
	}
	return honest
}
