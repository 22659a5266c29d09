package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// threatList is the threats to one of its own casters, worked out once a turn.
type threatList struct {
	to      sim.ModelID
	all     []view.Threat
	scratch []view.Threat

	// The danger where the caster stands, which is asked for again and again.
	at     view.Vec
	damage int
}

// harmInReach returns the damage that the whole army could do to a foe.
func (p *Planner) harmInReach(foe *view.Model) (total int) {
	p.threats.scratch = p.AppendThreats(p.threats.scratch[:0], foe, 0, sim.SetOf(p.Seat))
	for i := range p.threats.scratch {
		total += p.threats.scratch[i].DamageAt(foe.At)
	}
	return total
}

// danger returns the damage that a caster at a place should expect before its next turn.
func (p *Planner) danger(me *view.Model, at view.Vec) int {
	list := &p.threats
	if list.to != me.ID {
		*list = threatList{to: me.ID, all: list.all[:0], scratch: list.scratch}
		list.all = p.AppendThreats(list.all, me, me.Speed, p.stillToPlay())
	}
	if at == list.at {
		return list.damage
	}
	var bySeat [sim.SeatCount]int
	for i := range list.all {
		t := &list.all[i]
		bySeat[uint8(t.Seat)%sim.SeatCount] += t.DamageAt(at)
	}
	// Not all of them will come, and not all that do will get through: it counts two thirds
	// of the worst seat's damage, and a third of each other's.
	worst, sum := 0, 0
	for _, damage := range &bySeat {
		worst = max(worst, damage)
		sum += damage
	}
	damage := (worst + sum) / 3
	if at == me.At {
		list.at, list.damage = at, damage
	}
	return damage
}

// stillToPlay returns the enemies that can attack before the game ends.
func (p *Planner) stillToPlay() (seats sim.Set[sim.Seat]) {
	switch {
	case !p.fights:
		return 0
	case !p.lastRound:
		return p.Enemies
	}
	for _, seat := range p.State.TurnsAhead() {
		seats = seats.With(seat)
	}
	return seats & p.Enemies
}
