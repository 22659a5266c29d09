package replay

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// Chances is an estimate of who would win from the start of each turn, and from the last moment.
type Chances struct {
	Playouts int // the games from each point on which it rests, or 0 for the expert bot's evaluation
	Points   []Chance
}

// Chance is each seat's chance to win from a moment. A win shared by rivals counts in part.
type Chance struct {
	Moment int
	Wins   [sim.SeatCount]float64
}

// Chances returns what the expert bot makes of each turn. A game still in set-up has no points.
func (r *Reel) Chances() (c Chances) {
	for _, moment := range r.judgedMoments() {
		c.Points = append(c.Points, Chance{moment, bot.Chances(r.Record.StateAt(moment))})
	}
	return c
}

func (r *Reel) judgedMoments() (moments []int) {
	for _, t := range r.Turns {
		if t.Round > 0 {
			moments = append(moments, t.From)
		}
	}
	if len(moments) == 0 {
		return nil
	}
	return slices.Compact(append(moments, r.End()))
}

// At returns the last point at or before a moment.
func (c Chances) At(moment int) (Chance, bool) {
	for _, p := range slices.Backward(c.Points) {
		if p.Moment <= moment {
			return p, true
		}
	}
	return Chance{}, false
}
