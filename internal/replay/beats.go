package replay

import (
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Start returns the first moment to show, which is just after the roll-off. Before it
// the players are not in their seats, and would have one another's colours.
func (r *Reel) Start() int {
	return 1 + slices.IndexFunc(r.Record.Steps(), func(step *record.Step) bool { return step.Action.Verb == sim.RollOff })
}

// RoundOne returns the moment at which set-up is over, or 0 if the game has not come so far.
func RoundOne(r *record.Record) int {
	moment, _ := r.TurnStart(1, sim.NoSeat)
	return moment
}

// Beats returns the moments at which a viewer should pause: after each activation,
// each end of a turn, each seat's part of set-up, and each comment.
func (r *Reel) Beats() []int {
	beats := []int{0}
	actors := r.actors()
	shows := false
	for i, step := range r.Record.Steps() {
		last := i+1 == len(actors)
		pause := last || step.Action.Verb == sim.End || actors[i] != actors[i+1]
		for _, e := range r.Between(i, i+1) {
			shows, pause = shows || e.Kind != narrate.Minor, pause || e.Kind == narrate.Comment
		}
		if pause && shows || last {
			beats, shows = append(beats, i+1), false
		}
	}
	return beats
}

// actor is a model or a unit, or with no group the player.
type actor struct {
	seat  sim.Seat
	group sim.ModelID
}

// actors returns whose each step is. An answer goes with the step that asked, and
// entered dice with the one that follows.
func (r *Reel) actors() []actor {
	steps, last := r.Record.Steps(), r.Record.State()
	actors := make([]actor, len(steps))
	for i, step := range steps {
		a := &step.Action
		actors[i].seat = a.Seat
		m := last.Model(a.Model)
		if a.Verb == sim.Answer && i > 0 {
			actors[i] = actors[i-1]
		} else if m != nil && a.Verb != sim.Deploy {
			actors[i].group = m.Group
		}
	}
	for i, step := range slices.Backward(steps) {
		if step.Action.Verb == sim.EnterDice && i+1 < len(steps) {
			actors[i] = actors[i+1]
		}
	}
	return actors
}
