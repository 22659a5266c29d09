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
		if best.size() >= max(least, deviations*c.noise((best.From+best.To)/2)) {
			best.Cause = r.cause(&best)
			swings = append(swings, best)
		}
	}
	slices.SortStableFunc(swings, func(a, b Swing) int { return cmp.Compare(b.size(), a.size()) })
	swings = swings[:min(most, len(swings))]
	slices.SortFunc(swings, func(a, b Swing) int { return a.Turn.From - b.Turn.From })
	return swings
}

// noise returns the standard error of a difference between two points near a chance.
func (c Chances) noise(chance float64) float64 {
	if c.Playouts == 0 {
		return 0
	}
	return math.Sqrt(2 * chance * (1 - chance) / float64(c.Playouts))
}

func (s *Swing) size() float64 { return math.Abs(s.To - s.From) }

func (r *Reel) cause(s *Swing) Entry {
	last := r.Record.State()
	cause, most := Entry{Moment: s.Turn.To}, 0
	cause.Seat, cause.Headline = s.Turn.Seat, narrate.Player(last, s.Turn.Seat)+" manoeuvres"
	for _, e := range s.Turn.Entries {
		if most == 0 && e.Measure.Of == narrate.Attack && e.Seat == s.Turn.Seat {
			cause.Headline = narrate.Player(last, e.Seat) + " attacks"
		}
		if weight := r.weightOf(&e); weight > most {
			cause, most = e, weight
		}
	}
	return cause
}

// How likely each kind of entry is to be what moved the chances. A kill counts its army points.
const (
	betrayalWeight = 3
	penaltyWeight  = 4
	endWeight      = 500 // the clock running out decides more than the last trooper to fall
	scoreWeight    = 1000
	casterWeight   = 2000
	cutShortWeight = 3000 // calling time, or giving up
)

func (r *Reel) weightOf(e *Entry) int {
	if e.Moment > 0 {
		verb := r.Record.Steps()[e.Moment-1].Action.Verb
		if verb == sim.CallTime && e.Kind == narrate.Ordinary || verb == sim.Concede && e.Kind == narrate.Ending {
			return cutShortWeight
		}
	}
	if e.Kind == narrate.Kill {
		m := r.Record.State().Model(e.Model)
		if m.Profile.Type == sim.Caster {
			return casterWeight
		}
		return 1 + m.Recruit.Cost
	}
	return map[narrate.Kind]int{
		narrate.Score: scoreWeight, narrate.Ending: endWeight, narrate.Penalty: penaltyWeight, narrate.Betrayal: betrayalWeight,
	}[e.Kind]
}
