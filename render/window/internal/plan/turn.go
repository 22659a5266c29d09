package plan

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Turn is a way to take an action on a target that the model has its back to.
type Turn struct {
	// The game goes back so many batches, to From, and Actions are taken from there.
	Undos   int
	From    *sim.State
	Actions []sim.Action
	Caution Caution
}

// TurnToAim finds how a refused action could be aimed at a target if its model faced that
// way. A model that has moved ends that move facing the target, provided that no dice have
// been rolled since and that all it has done since is still legal. One that has yet to move
// turns on the spot.
func TurnToAim(r *record.Record, a sim.Action, target *sim.Model) (Turn, bool) {
	s := r.State()
	m := s.Model(a.Model)
	if m == nil || m.ID == target.ID || s.Sees(m, target) {
		return Turn{}, false
	}
	name, other := narrate.Model(s, m), narrate.Model(s, target)
	t := Turn{From: s, Caution: Caution{Title: "Turn to face it?", Yes: "Turn, and go ahead", Models: []sim.ModelID{m.ID, target.ID}}}
	if s.CanMove(m, sim.Move) {
		t.Actions = []sim.Action{{Verb: sim.Move, Seat: m.Seat, Model: m.ID, Path: []geometry.Point{m.Base.Center}}}
		t.Caution.Text = fmt.Sprintf("%s is behind %s, who can turn on the spot. That uses up its move.", other, name)
	} else {
		t.goBackToMove(r, m)
		t.Caution.Text = fmt.Sprintf("%s is behind %s, whose move can end facing that way instead.", other, name)
	}
	move := slices.IndexFunc(t.Actions, func(a sim.Action) bool { return a.Verb == sim.Move && a.Model == m.ID })
	if move < 0 {
		return Turn{}, false
	}
	t.Actions[move].Facing = m.Base.Center.BearingTo(target.Base.Center)
	t.Actions[move].Faces = true
	after := t.From
	for _, again := range t.Actions {
		trial, err := after.Try(again)
		if err != nil || trial.Rolls {
			return Turn{}, false
		}
		after = trial.State
	}
	aimed, err := Aim(after, a, after.Model(target.ID))
	t.Actions = append(t.Actions, aimed)
	return t, err == nil
}

// goBackToMove takes back batches of m's player as far as m's advance, while that is free.
func (t *Turn) goBackToMove(r *record.Record, m *sim.Model) {
	steps := r.Steps()
	var actions []sim.Action
	moved := false
	for i, step := range slices.Backward(steps) {
		if step.Action.Seat != m.Seat || !r.FreeToUndo(len(steps)-i) {
			return
		}
		actions = slices.Insert(actions, 0, step.Action)
		moved = moved || step.Action.Verb == sim.Move && step.Action.Model == m.ID
		if step.Joined {
			continue // the batch began earlier
		}
		t.Undos++
		if moved {
			t.From, t.Actions = r.StateAt(i), actions
			return
		}
	}
}
