package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// worth is how much a bot wants something. A plain trooper is about 135.
type worth int

const (
	// pointWorth is what a control point is worth.
	pointWorth worth = 3000
	// winWorth is what points are worth that decide the game, whoever gets them.
	winWorth worth = 20_000
	// lifeWorth is what a bot's own caster is worth to it.
	lifeWorth worth = 5000
	// inertia is the least gain for which a model moves, so that it does not fidget.
	inertia worth = 20
	// trifle is a gain too small to look for another way.
	trifle worth = 30
)

func (w worth) times(share intent.Percent) worth { return w * worth(share) / 100 }

// likely returns w at a chance in parts of [view.Sure].
func (w worth) likely(chance int) worth { return w * worth(chance) >> view.SureBits }

// scaled returns a length times a rate for each inch.
func scaled(inches float64, rate worth) worth { return worth(view.Mul(inches, float64(rate))) }

func price(m *view.Model) worth { return worth(m.Price) }

// pointsWorth returns what it means to a seat, or costs its rivals, that it scores some points.
func (p *Planner) pointsWorth(seat sim.Seat, points int) worth {
	if points >= p.needs[seat] {
		return winWorth
	}
	return pointWorth * worth(points)
}

// targetScore is what a bot makes of a foe in this turn.
type targetScore struct {
	hunted int32 // the health of prey, or of a caster that may fall this turn; otherwise 0
	prey   bool

	// What a box of it and its end are worth, as of a version of the table.
	version        int
	perBox, finish worth
	bounty         worth

	shelterKnown bool
	shelter      int32
	promised     int // the chance that attacks already lined up will destroy it

	// What one kind of model can do to it, each worked out for the kind with that serial.
	meleeSerial, shotSerial int
	melee, shot             worth
	refusedIn               int // the serial of a task in which the referee refused it as a target
}

func (p *Planner) score(foe *view.Model) *targetScore { return &p.scores[foe.ID] }

// worthBits is the precision of an appraisal, which a heavy model's single box needs.
const worthBits = 4

// valueOf returns what some harm to a foe is worth. It is negative if a rival would gain more.
func (p *Planner) valueOf(foe *view.Model, h view.Harm) worth {
	score := p.appraised(foe)
	return (score.perBox*worth(h.Boxes) + score.finish*worth(h.Kill)) >> (view.SureBits + worthBits)
}

func (p *Planner) appraised(foe *view.Model) *targetScore {
	score := p.score(foe)
	if score.version != p.Version {
		p.appraise(foe, score)
	}
	return score
}

const (
	// chipWorth is what a box is worth, of a caster that will survive.
	chipWorth worth = 45
	// finishShare is the part of a model's worth that comes with its last box.
	finishShare intent.Percent = 40
	// lastRoundShare is what is left of a model's price once there is little game for it to play.
	lastRoundShare intent.Percent = 25
)

func (p *Planner) appraise(foe *view.Model, score *targetScore) {
	score.version = p.Version
	score.bounty = 0
	if foe.Holding != (view.Holding{}) {
		score.bounty = p.bounty(foe, foe.Holding)
	}
	whole := price(foe)
	if p.lastRound {
		whole = whole.times(lastRoundShare)
	}
	whole += score.bounty
	if foe.Is(sim.Caster) {
		whole += min(2*pointWorth, p.pointsWorth(p.Seat, p.State.Rules.CasterPoints()))
	}
	if score.prey {
		whole = max(whole, 0) + preyWorth
	}
	weight := p.seatWeight[foe.Seat] << worthBits
	whole = whole.times(weight)
	switch {
	case score.hunted > 0:
		// Two thirds are spread over its boxes, since each is a step toward the kill.
		score.finish = whole / 3
		score.perBox = 2 * score.finish / worth(score.hunted)
	case foe.Is(sim.Caster):
		score.finish = whole
		score.perBox = chipWorth.times(p.plan.Style.Chip).times(weight)
	default:
		score.finish = whole.times(finishShare)
		score.perBox = (whole - score.finish) / worth(foe.Profile.Boxes)
	}
}

// clearing is the bounty on each of the last few that stand between a bot and a point.
var clearing = [...]worth{1200, 500, 250, 140, 90, 60, 40, 30}

func clearingBounty(left int) worth { return clearing[max(1, min(left, len(clearing)))-1] }

// A zone scores again and again, and a flag once.
const zoneBounty, flagBounty intent.Percent = 250, 125

// rushShare is how much a style wants a flag that it rushes.
const rushShare intent.Percent = 700

func (p *Planner) flagShare(f *view.Flag) intent.Percent {
	if p.plan.Style.Rush.Has(f.ID) {
		return rushShare
	}
	return p.plan.Style.Flags
}

// bounty returns what it is worth to have a foe gone from some of the places that it holds.
func (p *Planner) bounty(foe *view.Model, held view.Holding) (sum worth) {
	for id := range held.Zones.All() {
		z := &p.Zones[id]
		if rival, scores := p.scoresWithout(foe, &z.Presence, 1); scores && p.State.Round >= z.FromRound {
			sum -= p.pointsWorth(rival, z.Points)
		} else if !p.promises.AvoidZone {
			sum += worth(z.Points) * clearingBounty(z.Of(p.Enemies)).times(p.plan.Style.Clear).times(zoneBounty)
		}
	}
	for id := range held.Contests.All() {
		f := &p.Flags[id]
		if rival, scores := p.scoresWithout(foe, &f.Presence, foe.AttacksToKill); scores && p.takes(rival, f) {
			sum -= p.pointsWorth(rival, f.Points)
		} else if p.wants(f) {
			sum += worth(f.Points) * clearingBounty(f.Of(p.Enemies)).times(p.flagShare(f)).times(flagBounty)
		}
	}
	return sum
}

// scoresWithout returns the rival who would be alone at an objective, were a foe of that weight gone.
func (p *Planner) scoresWithout(foe *view.Model, at *view.Presence, weight int) (sim.Seat, bool) {
	if at.Weight[foe.Seat] > weight {
		return sim.NoSeat, false
	}
	rival, alone := p.loneSide(at.Seats.Without(foe.Seat))
	return rival, alone && p.Enemies.Has(rival) && p.State.Opposes(rival, foe.Seat)
}

// takes reports whether a seat's side touches a flag that it could score now.
func (p *Planner) takes(seat sim.Seat, f *view.Flag) bool {
	s := p.State
	return f.Touching.Seats&s.Team(seat) != 0 && s.Stands(f.ID) && s.MayTake(seat, f.Flag) && s.Round >= f.FromRound
}

// isPrize reports whether a foe's end would about bring a point.
func (p *Planner) isPrize(foe *view.Model) bool {
	if p.score(foe).hunted > 0 {
		return true
	}
	return foe.Holding != (view.Holding{}) && p.appraised(foe).bounty >= pointWorth/3
}

// prizeAtLarge reports whether any foe could be a prize.
func (p *Planner) prizeAtLarge() bool {
	for i := range p.Zones {
		if foes := p.Zones[i].Of(p.Enemies); foes == 1 || foes == 2 {
			return true
		}
	}
	for i := range p.Flags {
		if f := &p.Flags[i]; f.Seats&p.Enemies != 0 && f.Of(p.Enemies) == 1 && p.wants(f) {
			return true
		}
	}
	return p.hunting
}

// worthOfHarm returns what some harm to any model is worth: a loss, if that is a friend or one to spare.
func (p *Planner) worthOfHarm(victim *view.Model, h view.Harm) worth {
	switch {
	case p.Team.Has(victim.Seat):
		return -p.lossOf(victim, h)
	case p.spares(victim):
		return -pointWorth
	default:
		return p.valueOf(victim, h)
	}
}

// lossOf returns what some harm to a friend costs.
func (p *Planner) lossOf(me *view.Model, h view.Harm) worth {
	if me.Is(sim.Caster) {
		const share intent.Percent = 67 // the two terms overlap
		return (casterDamageCost(me, h.Boxes) + lifeWorth.likely(h.Kill)).times(share)
	}
	return price(me).likely(h.Boxes/me.Profile.Boxes+h.Kill) / 2
}

// freeStrikeCost returns what it costs to take a foe's free strike, and the chance to die of it.
func (p *Planner) freeStrikeCost(foe, me *view.Model) (worth, int) {
	h := p.FreeStrike(foe, me)
	// The harm is done at once, and for nothing in return.
	cost := 2 * p.lossOf(me, h)
	if me.Is(sim.Caster) {
		// A caster that falls to a penalty scores for nobody, and one that is struck down does.
		const gift = 3
		cost += (gift * p.pointsWorth(foe.Seat, p.State.Rules.CasterPoints())).likely(h.Kill)
	}
	return cost, h.Kill
}
