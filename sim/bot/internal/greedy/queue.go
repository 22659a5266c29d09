package greedy

import (
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// queue is how far through its turn a planner is.
type queue struct {
	groups    []sim.ModelID // in the order in which they act
	started   int           // how many of them have begun
	postponed bool          // a caster has let the others go first

	tasks      []task // of the group in hand
	task       int    // the one in hand
	taskSerial int    // changes with each task
	refusals   int    // that the task in hand has had
	// holdsGround is set for a unit that will neither run nor charge.
	holdsGround bool

	kindSerial int           // changes with the kind of model that is choosing its move
	kind       *view.Numbers // of that kind
}

// task is one model's share in a stage.
type task struct {
	model sim.ModelID
	stage stage
}

// stage is a part of a group's activation.
type stage uint8

const (
	controlling stage = iota // it comes before all activations
	opening
	moving
	casting
	attacking
	finishing
)

// rank is a place in the order of activation.
type rank int

const (
	alreadyActive rank = iota
	spellsFirst        // casters, whose spells help the rest
	supporters         // before those whom they help
	shooters           // before their targets are in melee
	fighters
	solos   // which take any flag that has come free
	follows // a caster that follows its army, to cast on it and to keep it in command
	ranks
)

func (p *Planner) rankOf(me *view.Model) rank {
	switch {
	case me.Group == p.State.Active:
		return alreadyActive
	case me.Leads && p.State.Round > 1 && p.commanderRange == 0:
		return spellsFirst
	case me.Leads:
		return follows
	case me.Supports:
		return supporters
	case me.Is(sim.Solo):
		return solos
	case me.Gun != nil:
		return shooters
	default:
		return fighters
	}
}

// queueGroups puts the groups that have yet to act in order.
func (p *Planner) queueGroups() {
	p.groups = p.groups[:0]
	p.started = 0
	p.tasks = p.tasks[:0]
	p.task = 0
	p.refusals = 0
	p.taskSerial++
	var ends [ranks]int // where each rank ends in the queue
	for _, me := range p.Friends {
		if me.Act.Done || slices.Contains(p.groups, me.Group) {
			continue
		}
		r := p.rankOf(me)
		p.groups = slices.Insert(p.groups, ends[r], me.Group)
		for ; r < ranks; r++ {
			ends[r]++
		}
	}
}

// nextGroup lists the tasks of the next group in the queue, if there is one.
func (p *Planner) nextGroup() bool {
	p.tasks = p.tasks[:0]
	p.task = 0
	for len(p.tasks) == 0 && p.started < len(p.groups) {
		p.listTasks(p.State.Model(p.groups[p.started]))
		p.started++
	}
	return len(p.tasks) > 0
}

func (p *Planner) listTasks(first *sim.Model) {
	p.kind = nil
	p.holdsGround = false
	for m := range p.State.Group(first) {
		if m.OnTable() {
			p.tasks = append(p.tasks, task{m.ID, moving})
		}
	}
	moves := p.tasks
	if len(moves) > 1 {
		p.planUnit(moves)
	}
	for stage := casting; stage <= finishing && p.fights; stage++ {
		for _, t := range moves {
			if stage == attacking || p.Ruled || p.Model(t.model).Casts || stage == casting && len(p.plan.Deeds) > 0 {
				p.tasks = append(p.tasks, task{t.model, stage})
			}
		}
	}
	var room [16]task
	openers := room[:0]
	for i := 0; p.Ruled && i < len(moves); i++ {
		if me := p.Model(moves[i].model); len(p.repertoireOf(me).powers) > 0 {
			openers = append(openers, task{me.ID, opening})
		}
	}
	for i := range p.plan.Deeds {
		if doer := p.Model(p.plan.Deeds[i].Option.Model); doer.Group == first.Group {
			openers = append(openers, task{doer.ID, opening})
		}
	}
	p.tasks = slices.Insert(p.tasks, 0, openers...)
}

func (p *Planner) nextTask() {
	p.task++
	p.refusals = 0
	p.taskSerial++
}

// postpone sends the group in hand to the back of the queue, once a turn.
func (p *Planner) postpone() bool {
	if p.postponed || p.started == len(p.groups) || p.State.Active == p.groups[p.started-1] {
		return false
	}
	p.groups = append(p.groups, p.groups[p.started-1])
	p.postponed = true
	p.tasks = p.tasks[:0]
	return true
}
