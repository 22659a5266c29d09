package greedy

import (
	"math"

	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// shortlist holds the best few targets that are worth anything, the best first.
type shortlist [3]struct {
	model *view.Model
	value worth
}

func (l *shortlist) offer(m *view.Model, value worth) {
	if value > l[2].value {
		l.insert(m, value)
	}
}

func (l *shortlist) insert(m *view.Model, value worth) {
	i := len(l) - 1
	for ; i > 0 && value > l[i-1].value; i-- {
		l[i] = l[i-1]
	}
	l[i].model, l[i].value = m, value
}

// never is a gap that no two bases have, even if they overlap.
const never = -100

// lookout is what a scan keeps from foe to foe.
type lookout struct {
	walk         float64
	strike, fire float64 // the gaps within which it can fight, and shoot
	nearest      float64
}

// scan finds the foes that are most worth attacking.
func (c *moveChooser) scan() {
	me := c.me
	if !c.fights {
		return
	}
	// The troopers of a unit are mostly alike, and share what one has worked out.
	if c.kind != me.Numbers {
		c.kind = me.Numbers
		c.kindSerial++
	}
	look := lookout{walk: c.advance, strike: never, fire: never, nearest: math.Inf(1)}
	if me.Down() {
		look.walk = 0
	}
	if me.Melee != nil {
		look.strike = max(look.walk, c.charge) + me.Reach
	}
	if c.mayAttack && (me.Gun != nil || me.AttackSpell != nil && (c.spending > me.AttackSpell.Cost || me.AttackSpell.Cost == 0)) {
		look.fire = look.walk + me.Farthest
	}
	if c.quarry != nil {
		c.sizeUp(c.quarry, &look)
		c.checkShelter()
		return
	}
	var last *view.Model
	horizon, lastSquare := max(look.strike, look.fire, view.UsualReach), 0.0
	for foe := range c.Within(me.At, me.R+horizon, c.Enemies) {
		// Only a great prize is worth a free strike, and closing with a longer weapon draws none.
		if c.partingCost > 0 && !c.isPrize(foe) && (c.opponent != nil && c.mayAttack || !foe.Threatens(me)) {
			continue
		}
		// A trooper is no better a target than a nearer one of its unit that holds the same.
		square := me.At.Squared(foe.At)
		if last != nil && foe.Group == last.Group && foe.Holding == last.Holding && square > lastSquare && c.score(foe).hunted == 0 {
			continue
		}
		c.sizeUp(foe, &look)
		if c.score(foe).promised == 0 {
			last, lastSquare = foe, square
		}
	}
	c.checkShelter()
	if !c.engaged {
		c.safe = max(0, min(horizon, look.nearest)-view.UsualReach)
	}
}

// sizeUp puts a foe on the shortlists that it belongs on. Of two that are worth the
// same, the nearer is the likelier to be reached.
func (c *moveChooser) sizeUp(foe *view.Model, look *lookout) {
	me := c.me
	gap := me.Gap(me.At, foe)
	if gap < look.nearest && !c.engaged {
		c.nearest, look.nearest = foe, gap
	}
	if c.spares(foe) {
		return
	}
	score := c.score(foe)
	if gap < look.strike {
		if score.meleeSerial != c.kindSerial {
			score.meleeSerial = c.kindSerial
			score.melee = c.valueOf(foe, me.MeleeHarm(foe, c.spending, true))
		}
		c.toStrike.offer(foe, score.melee.likely(view.Sure-score.promised)+c.duty(foe)-worth(gap))
	}
	if gap < look.fire && gap < look.walk+c.RangeOn(me, foe) {
		if score.shotSerial != c.kindSerial {
			score.shotSerial = c.kindSerial
			score.shot = c.valueOf(foe, me.RangedHarm(foe, c.spending, score.shelter))
		}
		c.toShoot.offer(foe, score.shot+c.duty(foe)-worth(gap))
	}
}

// checkShelter makes sure of the best target to shoot. The referee is dear to ask, so the rest
// are taken to be in the open until they come to the top.
func (c *moveChooser) checkShelter() {
	for list := &c.toShoot; list[0].model != nil && !c.score(list[0].model).shelterKnown; {
		foe, value := list[0].model, list[0].value
		score := c.score(foe)
		if guess := score.shelter; c.shelter(c.me, foe) == guess {
			return
		}
		value -= score.shot
		score.shot = c.valueOf(foe, c.me.RangedHarm(foe, c.spending, score.shelter))
		*list = shortlist{list[1], list[2]}
		list.offer(foe, value+score.shot)
	}
}

// shelter returns what a foe adds to its DEF against missiles. An army shoots from much the
// same side, so the referee is asked once a turn, for the first shooter.
func (p *Planner) shelter(shooter, foe *view.Model) int32 {
	score := p.score(foe)
	if !score.shelterKnown {
		score.shelterKnown = true
		score.shelter = p.Shelter(shooter, foe)
	}
	return score.shelter
}

// noteMelee notes the foes with which the model is in melee, and the best of them to fight.
func (c *moveChooser) noteMelee() {
	me := c.me
	if !c.fights {
		return
	}
	c.spending = c.sparePoints(me)
	for foe := range c.Within(me.At, me.MeleeHorizon, c.Enemies) {
		if foe.Threatens(me) {
			cost, _ := c.freeStrikeCost(foe, me)
			c.partingCost += cost
			c.engaged, c.nearest = true, foe
		}
		if me.Melee == nil || !me.Near(me.At, foe, me.Reach-view.Hair) {
			continue
		}
		c.engaged, c.nearest = true, foe
		if c.spares(foe) || c.quarry != nil && foe != c.quarry {
			continue
		}
		if value := c.valueOf(foe, me.MeleeHarm(foe, c.spending, false)) + c.duty(foe); value > c.fight {
			c.fight, c.opponent = value, foe
		}
	}
}

// shotFrom returns the best target that is in range and view from p.
func (c *moveChooser) shotFrom(p view.Vec) (*view.Model, worth) {
	for _, t := range &c.toShoot {
		if t.model == nil {
			break
		}
		if c.me.Near(p, t.model, c.RangeOn(c.me, t.model)-view.Margin) && c.Sees(c.me, p, t.model) {
			return t.model, t.value
		}
	}
	return nil, 0
}
