package bot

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
func (k *mind) queueGroups() {
	k.queue = k.queue[:0]
	k.next = 0
	k.tasks = k.tasks[:0]
	k.task = 0
	k.setbacks = 0
	k.attempt++
	var ranks [6]int // where each rank ends in the queue
	for _, me := range k.friends {
		rank := 3
		switch {
		case me.Act.Done || slices.Contains(k.queue, me.Group):
			continue
		case me.Group == k.state.Active:
			rank = 0
		case me.leads && k.state.Round > 1 && !k.state.Rules.ChainOfCommand:
			rank = 1
		case me.leads:
			rank = 5 // it follows the army, to cast on it and to keep it in command
		case me.is(sim.Solo):
			rank = 4
		case me.gun != nil:
			rank = 2
		}
		k.queue = slices.Insert(k.queue, ranks[rank], me.Group)
		for ; rank < len(ranks); rank++ {
			ranks[rank]++
		}
	}
}

// nextGroup lists the tasks of the next group in the queue, if there is one.
func (k *mind) nextGroup() bool {
	for k.tasks, k.task = k.tasks[:0], 0; len(k.tasks) == 0 && k.next < len(k.queue); k.next++ {
		for m := range k.state.Group(k.state.Model(k.queue[k.next])) {
			if m.OnTable() {
				k.tasks = append(k.tasks, task{m.ID, moving})
			}
		}
		for stage, moves := casting, k.tasks; stage <= mending && k.fights; stage++ {
			for _, t := range moves {
				if stage == attacking || k.body(t.model).casts {
					k.tasks = append(k.tasks, task{t.model, stage})
				}
			}
		}
	}
	return len(k.tasks) > 0
}

func (k *mind) nextTask() {
	k.task++
	k.setbacks = 0
	k.attempt++
}

// postpone sends the group in hand to the back of the queue, once a turn.
func (k *mind) postpone() bool {
	if k.postponed || k.next == len(k.queue) {
		return false
	}
	k.queue = append(k.queue, k.queue[k.next-1])
	k.postponed = true
	k.tasks = k.tasks[:0]
	return true
}
