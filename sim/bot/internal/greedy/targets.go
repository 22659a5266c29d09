package greedy

import (
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// shortlist holds the best few targets that are worth anything, the best first.
type shortlist [3]struct {
	foe   *view.Model
	value view.Worth
}

func (l *shortlist) offer(foe *view.Model, value view.Worth) {
	if value > l[2].value {
		l.insert(foe, value)
	}
}

func (l *shortlist) insert(foe *view.Model, value view.Worth) {
	at := &l[2]
	if value > l[1].value {
		l[2], at = l[1], &l[1]
		if value > l[0].value {
			l[1], at = l[0], &l[0]
		}
	}
	at.foe, at.value = foe, value
}

// scan finds the foes that are most worth attacking.
func (c *moveChooser) scan() {
	k, me := c.TurnPlanner, c.me
	if k.rating != me.Card || me.Recruit.Unit == "" || me.ID == me.Group {
		k.rating, k.stamp = me.Card, k.stamp+1
	}
	if !k.fights {
		return
	}
	walk := c.advance
	if me.Down() {
		walk = 0
	}
	look := lookout{strike: never, fire: never, spot: walk + view.StealthRange, nearest: math.Inf(1)}
	if me.Melee != nil {
		look.strike = max(walk, c.charge) + me.Reach
	}
	if me.Gun != nil || me.AttackSpell != nil && c.spending > me.AttackSpell.Cost {
		look.fire = walk + me.Farthest
	}
	var like *view.Model
	horizon, likeSquare := max(look.strike, look.fire, view.UsualReach), 0.0
	for foe := range k.Within(me.At, me.R+horizon, k.Enemies) {
		// Only a great prize is worth a free strike, and closing with a longer weapon draws none.
		if c.partingCost > 0 && !k.prize(foe) && (c.opponent != nil || !foe.Engages(me)) {
			continue
		}
		// A trooper is no better a target than a nearer one of its unit that holds the same.
		square := me.At.Squared(foe.At)
		if like != nil && foe.Group == like.Group && foe.Holding == like.Holding && square > likeSquare {
			continue
		}
		c.sizeUp(foe, &look)
		if foe.Promised == 0 {
			like, likeSquare = foe, square
		}
	}
	if !c.engaged && min(horizon, look.nearest) > view.UsualReach {
		c.safe = min(horizon, look.nearest) - view.UsualReach
	}
}

// never is a gap that no two bases have, even if they overlap.
const never = -100

// lookout is what a scan keeps from foe to foe.
type lookout struct {
	strike, fire, spot float64 // the gaps within which it can fight, shoot, and shoot at Stealth
	nearest            float64

	// The troopers of a unit are mostly alike, so the last harms are kept.
	struck, shot *view.Model
	blows, shots view.Harm
}

// sizeUp puts a foe on the shortlists that it belongs on. Of two that are worth the
// same, the nearer is the likelier to be reached.
func (c *moveChooser) sizeUp(foe *view.Model, look *lookout) {
	gap := c.me.Gap(c.me.At, foe)
	if gap < look.nearest && !c.engaged {
		c.nearest, look.nearest = foe, gap
	}
	if c.spares(foe) {
		return
	}
	if gap < look.strike {
		if foe.MeleeRated != c.stamp {
			c.rateBrawl(foe, look)
		}
		c.brawls.offer(foe, foe.MeleeWorth*view.Worth(view.Sure-foe.Promised)>>view.SureBits-view.Worth(gap))
	}
	if gap < look.fire && (gap < look.spot || !foe.Traits.Has(sim.Stealth)) {
		if foe.ShotRated != c.stamp {
			c.rateVolley(foe, look)
		}
		c.aims.offer(foe, foe.ShotWorth-view.Worth(gap))
	}
}

func (c *moveChooser) rateBrawl(foe *view.Model, look *lookout) {
	if look.struck == nil || foe.Defence != look.struck.Defence {
		look.struck, look.blows = foe, c.me.MeleeHarm(foe, c.spending, true)
	}
	foe.MeleeRated, foe.MeleeWorth = c.stamp, c.valueOf(foe, look.blows)
}

func (c *moveChooser) rateVolley(foe *view.Model, look *lookout) {
	if shelter := c.Shelter(foe); look.shot == nil || foe.Defence != look.shot.Defence || shelter != look.shot.Shelter {
		look.shot, look.shots = foe, c.me.RangedHarm(foe, c.spending, shelter)
	}
	foe.ShotRated, foe.ShotWorth = c.stamp, c.valueOf(foe, look.shots)
}

// noteMelee notes the foes with which the model is in melee, and the best of them to fight.
func (c *moveChooser) noteMelee() {
	k, me := c.TurnPlanner, c.me
	if !k.fights {
		return
	}
	c.spending = k.spare(me)
	for foe := range k.Within(me.At, me.MeleeHorizon, k.Enemies) {
		if foe.Engages(me) {
			c.engaged, c.nearest, c.partingCost = true, foe, c.partingCost+2*k.lossOf(me, foe.FreeStrike(me))
		}
		if me.Melee == nil || !me.Near(me.At, foe, me.Reach-view.Hair) {
			continue
		}
		c.engaged, c.nearest = true, foe
		if !k.spares(foe) {
			if value := k.valueOf(foe, me.MeleeHarm(foe, c.spending, false)); value > c.fight {
				c.fight, c.opponent = value, foe
			}
		}
	}
}

// shotFrom returns the best target that is in range and view from p.
func (c *moveChooser) shotFrom(p view.Vec) (*view.Model, view.Worth) {
	for _, aim := range &c.aims {
		if aim.foe == nil {
			break
		}
		if c.me.Near(p, aim.foe, c.me.RangeOn(aim.foe)-view.Margin) && c.InView(c.me, p, aim.foe) {
			return aim.foe, aim.value
		}
	}
	return nil, 0
}
