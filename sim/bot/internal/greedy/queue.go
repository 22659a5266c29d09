package greedy

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// task is one model's share in a stage.
type task struct {
	model sim.ModelID
	stage stage
}

// stage is a part of a group's activation.
type stage uint8

const (
	moving stage = iota
	casting
	attacking
	mending
)

// queueGroups orders the army: casters for their spells, guns before anyone is in
// melee, then the rest, and solos last to take any flag that has come free.
func (k *TurnPlanner) queueGroups() {
	k.queue = k.queue[:0]
	k.nextInQueue = 0
	k.tasks = k.tasks[:0]
	k.task = 0
	k.refusals = 0
	k.attempt++
	var ranks [6]int // where each rank ends in the queue
	for _, me := range k.Friends {
		rank := 3
		switch {
		case me.Act.Done || slices.Contains(k.queue, me.Group):
			continue
		case me.Group == k.State.Active:
			rank = 0
		case me.Leads && k.State.Round > 1 && !k.State.Rules.ChainOfCommand:
			rank = 1
		case me.Leads:
			rank = 5 // it follows the army, to cast on it and to keep it in command
		case me.Is(sim.Solo):
			rank = 4
		case me.Gun != nil:
			rank = 2
		}
		k.queue = slices.Insert(k.queue, ranks[rank], me.Group)
		for ; rank < len(ranks); rank++ {
			ranks[rank]++
		}
	}
}

// nextGroup lists the tasks of the next group in the queue, if there is one.
func (k *TurnPlanner) nextGroup() bool {
	for k.tasks, k.task = k.tasks[:0], 0; len(k.tasks) == 0 && k.nextInQueue < len(k.queue); k.nextInQueue++ {
		for m := range k.State.Group(k.State.Model(k.queue[k.nextInQueue])) {
			if m.OnTable() {
				k.tasks = append(k.tasks, task{m.ID, moving})
			}
		}
		for stage, moves := casting, k.tasks; stage <= mending && k.fights; stage++ {
			for _, t := range moves {
				if stage == attacking || k.Model(t.model).Casts {
					k.tasks = append(k.tasks, task{t.model, stage})
				}
			}
		}
	}
	return len(k.tasks) > 0
}

func (k *TurnPlanner) nextTask() {
	k.task++
	k.refusals = 0
	k.attempt++
}

// postpone sends the group in hand to the back of the queue, once a turn.
func (k *TurnPlanner) postpone() bool {
	if k.postponed || k.nextInQueue == len(k.queue) {
		return false
	}
	k.queue = append(k.queue, k.queue[k.nextInQueue-1])
	k.postponed = true
	k.tasks = k.tasks[:0]
	return true
}
