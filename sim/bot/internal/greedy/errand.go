package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// errand is somewhere that a model would like to be.
type errand struct {
	view.Goal
	slack  float64 // how far short of the goal still counts
	span   float64 // from how far away it draws
	value  worth
	friend *view.Model // set if it is to help one
	raid   *view.Flag  // set if it is for a flag that is turns away
}

// valueAt is the whole value on arrival, and up to half of it on the way.
func (e *errand) valueAt(p view.Vec) worth {
	if e.value == 0 {
		return 0
	}
	return e.pull(p)
}

func (e *errand) pull(p view.Vec) worth {
	switch {
	case p.Within(e.At, e.Within+e.slack):
		return e.value
	case !p.Within(e.At, e.Within+e.span):
		return 0
	default:
		// Being near a game-winning flag is no better than being near any other.
		return scaled((e.span-e.Remaining(p))/e.span, min(e.value, 2*pointWorth)/2)
	}
}

// findReasons gives the chooser its reasons to be somewhere: a zone, and one errand.
func (c *moveChooser) findReasons() {
	c.pickZone()
	if c.stalks && !c.me.Leads && c.plan.Style.Stalk > 0 {
		const (
			stalkWorth worth = 100
			// It stops this far off, and farther by a share of its gun's range.
			distance, rangeShare = 4, 0.7
			slack, span          = 1, 30
		)
		goal := view.Goal{At: c.quarryAt, Within: distance + view.Mul(c.me.Farthest, rangeShare)}
		c.offer(errand{Goal: goal, slack: slack, span: span, value: stalkWorth.times(c.plan.Style.Stalk)})
	}
	for i := range c.Flags {
		if f := &c.Flags[i]; c.State.Stands(f.ID) {
			c.offerGuard(f)
			c.offerFlag(f)
		}
	}
}

func (c *moveChooser) offer(e errand) {
	if e.value > c.errand.value {
		c.errand = e
	}
}

// taking is the chance that a flag will come free, by the attacks that it takes to clear it.
var taking = [...]intent.Percent{100, 25, 12}

// offerFlag has the model go for a flag that it could take.
func (c *moveChooser) offerFlag(f *view.Flag) {
	me := c.me
	effort := f.Of(c.Enemies)
	if effort >= len(taking) || !c.wants(f) || f.Touching.Of(c.Team) > oneIf(me.Touches.Has(f.ID)) {
		return
	}
	const turnsAway = 3 // from which a flag draws
	e := errand{Goal: f.Touch(me.R), slack: view.Margin, span: view.Mul(c.run, turnsAway)}
	e.value = (pointWorth * worth(f.Points)).times(taking[effort]).times(c.flagShare(f))
	switch {
	case !me.At.Within(f.At, e.Within+c.run):
		if c.raided.Len() >= c.plan.Style.Raiders || c.raided.Has(f.ID) || !c.isRaider(me) {
			return
		}
		e.raid = f
		e.value = scaled(c.run/e.Remaining(me.At), e.value/2)
	case effort == 0 && c.State.Round >= f.FromRound:
		e.value = max(e.value, c.pointsWorth(c.Seat, f.Points)-pointWorth)
	}
	if c.State.Round < f.FromRound {
		e.value /= 4
	}
	c.offer(e)
}

// isRaider reports whether a model can be spared for a flag that is turns away.
func (p *Planner) isRaider(me *view.Model) bool {
	const cheap, fast, remnant = 500, 6, 4
	return (me.Price < cheap && me.Speed >= fast || len(p.Friends) < remnant) && !me.Is(sim.Caster)
}

// What it is worth to contest a flag that an enemy could come and take.
const (
	guardOwnFlag     worth = 350
	guardWinningFlag worth = 900
	// denialShare is the part of a rival's points that a bot counts as its own loss.
	denialShare intent.Percent = 50
)

// offerGuard has the model contest a flag, if no other friend does: one that an enemy is
// about to score, one that would win an enemy the game, or its side's own.
func (c *moveChooser) offerGuard(f *view.Flag) {
	me := c.me
	goal := c.Contest(f, me.R)
	if !me.At.Within(goal.At, goal.Within+c.run) || f.Of(c.Team) > me.AttacksToKill*oneIf(me.Contests.Has(f.ID)) {
		return
	}
	var value worth
	for taker := range c.Enemies.All() {
		switch s := c.State; {
		case !s.MayTake(taker, f.Flag) || f.Seats&c.Enemies&s.Enemies(taker) != 0:
		case c.takes(taker, f):
			value = max(value, c.pointsWorth(taker, f.Points).times(denialShare))
		case f.Points >= c.needs[taker]:
			value = max(value, guardWinningFlag.times(c.plan.Style.Guard))
		case c.Team.Has(f.Owner) && s.Round > 1:
			value = max(value, guardOwnFlag.times(c.plan.Style.Guard))
		}
	}
	slack := f.R + me.R + c.ContestRange - goal.Within - view.Margin
	c.offer(errand{Goal: goal, slack: slack, span: view.Mul(c.run, 2), value: value})
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
