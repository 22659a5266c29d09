package record

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// Undoable returns how many steps one undo takes back: the last, and those that
// it is joined to. It is 0 if there is nothing to undo.
func (r *Record) Undoable() int {
	n := min(1, len(r.steps))
	for n < len(r.steps) && r.steps[len(r.steps)-n].Joined {
		n++
	}
	return n
}

// FreeToUndo reports whether the last n steps rolled no dice and ended no turn.
// To undo others, the players must agree.
func (r *Record) FreeToUndo(n int) bool {
	for _, step := range r.steps[max(0, len(r.steps)-n):] {
		if step.Action.Verb == sim.End || slices.ContainsFunc(step.Events, func(e sim.Event) bool {
			return e.Rolls() || e.Kind == sim.TurnEnded || e.Kind == sim.SetUpBegan || e.Kind == sim.GameEnded
		}) {
			return false
		}
	}
	return true
}

func (r *Record) takeBack(n int, hash string) error {
	if n < 1 || n > len(r.steps) {
		return fmt.Errorf("there are %d actions to undo, not %d", len(r.steps), n)
	}
	left := len(r.steps) - n
	state := r.StateAt(left)
	if state.Hash() != hash {
		return errHash
	}
	r.steps = slices.Clip(r.steps[:left])
	r.keyframes = r.keyframes[:left/r.stride+1]
	r.state = state
	for i := len(r.notes) - 1; i >= 0 && r.notes[i].Step > left; i-- {
		r.notes[i].Step = left
	}
	return nil
}
