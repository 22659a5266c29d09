package replay

import (
	"cmp"
	"math"
	"slices"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Swing is a turning point: a turn in which one player's chance leapt or fell.
type Swing struct {
	Turn     Turn
	Seat     sim.Seat
	From, To float64
	Cause    Entry // the weightiest thing that happened in it
}

// Swings returns up to three of the largest, in order. It leaves out those that
// are small, or that the noise of so few playouts could have made.
func (r *Reel) Swings(c Chances) []Swing {
	const most, least, deviations = 3, 0.1, 2.5
	var swings []Swing
	for i := 1; i < len(c.Points); i++ {
		a, b := c.Points[i-1], c.Points[i]
		best := Swing{Turn: r.Turns[r.TurnAt(a.Moment)]}
		for seat := range sim.AllSeats.All() {
			if from, to := a.Wins[seat], b.Wins[seat]; math.Abs(to-from) > best.size() {
				best.Seat = seat
				best.From = from
				best.To = to
			}
		}
		mean := (best.From + best.To) / 2
		if noise := math.Sqrt(2 * mean * (1 - mean) / float64(c.Playouts)); best.size() >= max(least, deviations*noise) {
			best.Cause = r.cause(&best)
			swings = append(swings, best)
		}
	}
	slices.SortStableFunc(swings, func(a, b Swing) int { return cmp.Compare(b.size(), a.size()) })
	swings = swings[:min(most, len(swings))]
	slices.SortFunc(swings, func(a, b Swing) int { return a.Turn.From - b.Turn.From })
	return swings
}

func (s *Swing) size() float64 { return math.Abs(s.To - s.From) }

func (r *Reel) cause(s *Swing) Entry {
	last := r.Record.State()
	cause, most := Entry{Moment: s.Turn.To}, 0
	cause.Seat, cause.Headline = s.Turn.Seat, narrate.Player(last, s.Turn.Seat)+" manoeuvres"
	for _, e := range s.Turn.Entries {
		weight := map[narrate.Kind]int{narrate.Score: 1000, narrate.Penalty: 4, narrate.Betrayal: 3}[e.Kind]
		m := last.Model(e.Model)
		if e.Kind == narrate.Kill {
			weight = 1 + m.Recruit.Cost
			if m.Profile.Type == sim.Caster {
				weight = 2000
			}
		}
		if most == 0 && e.Measure.Of == narrate.Attack && e.Seat == s.Turn.Seat {
			cause.Headline = narrate.Player(last, e.Seat) + " attacks"
		}
		if weight > most {
			cause, most = e, weight
		}
	}
	return cause
}
