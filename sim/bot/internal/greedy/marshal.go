package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// takeBenefit has a marshal's warjack take the benefit that suits what it is about to do.
func (p *Planner) takeBenefit(me *view.Model) bool {
	if !me.Is(sim.Warjack) || me.Controller == sim.NoModel || p.Model(me.Controller).Leads || p.refusals > 0 {
		return false
	}
	want := p.bestBenefit(me)
	options := p.optionsOf(me)
	for i := range options {
		if o := &options[i]; o.Verb == sim.Marshal && o.Benefit == want && p.State.IsOpen(o) {
			p.decideOn(o)
			return true
		}
	}
	return false
}

func (p *Planner) bestBenefit(me *view.Model) sim.Benefit {
	if me.Down() {
		return sim.ShakeOff
	}
	benefit := sim.Hurry
	for foe := range p.Within(me.At, me.R+me.Threat, p.targetSeats()) {
		switch gap := me.Gap(me.At, foe); {
		case me.Melee != nil && gap < float64(me.Speed/2)+me.Reach:
			return sim.Crush
		case me.Gun == nil:
		case gap < p.RangeOn(me, foe) && me.Faces(foe.At) && p.SeesNow(me, foe):
			benefit = sim.TakeAim
		case gap < me.Speed+p.RangeOn(me, foe) && benefit == sim.Hurry:
			benefit = sim.StrikeTrue
		}
	}
	return benefit
}
