package bot

import (
	"math"

	"github.com/kommandant/kommandant/sim"
)

// shortlist holds the best few targets that are worth anything, the best first.
type shortlist [3]struct {
	foe   *body
	value worth
}

func (l *shortlist) offer(foe *body, value worth) {
	if value > l[2].value {
		l.insert(foe, value)
	}
}

func (l *shortlist) insert(foe *body, value worth) {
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
func (c *chooser) scan() {
	k, me := c.mind, c.me
	if k.rating != me.card || me.Recruit.Unit == "" || me.ID == me.Group {
		k.rating, k.stamp = me.card, k.stamp+1
	}
	if !k.fights {
		return
	}
	walk := c.advance
	if me.Down() {
		walk = 0
	}
	look := lookout{strike: never, fire: never, spot: walk + stealthRange, nearest: math.Inf(1)}
	if me.blade != nil {
		look.strike = max(walk, c.charge) + me.reach
	}
	if me.gun != nil || me.bolt != nil && c.spending > me.bolt.Cost {
		look.fire = walk + me.farthest
	}
	var like *body
	horizon, likeSquare := max(look.strike, look.fire, usualReach), 0.0
	for foe := range k.within(me.at, me.r+horizon, k.enemies) {
		// Only a great prize is worth a free strike, and closing with a longer weapon draws none.
		if c.parting > 0 && !k.prize(foe) && (c.opponent != nil || !foe.engages(me)) {
			continue
		}
		// A trooper is no better a target than a nearer one of its unit that holds the same.
		square := me.at.squared(foe.at)
		if like != nil && foe.Group == like.Group && foe.holding == like.holding && square > likeSquare {
			continue
		}
		c.sizeUp(foe, &look)
		if foe.promised == 0 {
			like, likeSquare = foe, square
		}
	}
	if !c.engaged && min(horizon, look.nearest) > usualReach {
		c.safe = min(horizon, look.nearest) - usualReach
	}
}

// never is a gap that no two bases have, even if they overlap.
const never = -100

// lookout is what a scan keeps from foe to foe.
type lookout struct {
	strike, fire, spot float64 // the gaps within which it can fight, shoot, and shoot at Stealth
	nearest            float64

	// The troopers of a unit are mostly alike, so the last harms are kept.
	struck, shot *body
	blows, shots harm
}

// sizeUp puts a foe on the shortlists that it belongs on. Of two that are worth the
// same, the nearer is the likelier to be reached.
func (c *chooser) sizeUp(foe *body, look *lookout) {
	gap := c.me.gap(c.me.at, foe)
	if gap < look.nearest && !c.engaged {
		c.nearest, look.nearest = foe, gap
	}
	if c.spares(foe) {
		return
	}
	if gap < look.strike {
		if foe.meleeRated != c.stamp {
			c.rateBrawl(foe, look)
		}
		c.brawls.offer(foe, foe.melee*worth(sure-foe.promised)>>sureBits-worth(gap))
	}
	if gap < look.fire && (gap < look.spot || !foe.Traits.Has(sim.Stealth)) {
		if foe.shotRated != c.stamp {
			c.rateVolley(foe, look)
		}
		c.aims.offer(foe, foe.shot-worth(gap))
	}
}

func (c *chooser) rateBrawl(foe *body, look *lookout) {
	if look.struck == nil || foe.guard != look.struck.guard {
		look.struck, look.blows = foe, c.me.brawl(foe, c.spending, true)
	}
	foe.meleeRated, foe.melee = c.stamp, c.valueOf(foe, look.blows)
}

func (c *chooser) rateVolley(foe *body, look *lookout) {
	if shelter := c.shelter(foe); look.shot == nil || foe.guard != look.shot.guard || shelter != look.shot.shelter {
		look.shot, look.shots = foe, c.me.volley(foe, c.spending, shelter)
	}
	foe.shotRated, foe.shot = c.stamp, c.valueOf(foe, look.shots)
}

// feel notes the foes with which the model is in melee, and the best of them to fight.
func (c *chooser) feel() {
	k, me := c.mind, c.me
	if !k.fights {
		return
	}
	c.spending = k.spare(me)
	for foe := range k.within(me.at, me.sense, k.enemies) {
		if foe.engages(me) {
			c.engaged, c.nearest, c.parting = true, foe, c.parting+2*k.lossOf(me, foe.freeStrike(me))
		}
		if me.blade == nil || !me.near(me.at, foe, me.reach-hair) {
			continue
		}
		c.engaged, c.nearest = true, foe
		if !k.spares(foe) {
			if value := k.valueOf(foe, me.brawl(foe, c.spending, false)); value > c.fight {
				c.fight, c.opponent = value, foe
			}
		}
	}
}

// freeStrike returns the harm of b's free strike at a model.
func (b *body) freeStrike(at *body) harm {
	bl := b.aimAt(at, b.blade)
	bl.hit.against, bl.damage.dice = bl.hit.against-2, bl.damage.dice+1
	bl.boxes = min(bl.boxes, int32(at.BoxesLeft()+5))
	return bl.harm()
}

// shotFrom returns the best target that is in range and view from p.
func (c *chooser) shotFrom(p vec) (*body, worth) {
	for _, aim := range &c.aims {
		if aim.foe == nil {
			break
		}
		if c.me.near(p, aim.foe, c.me.rangeOn(aim.foe)-margin) && c.inView(c.me, p, aim.foe) {
			return aim.foe, aim.value
		}
	}
	return nil, 0
}

func (b *body) rangeOn(foe *body) float64 {
	if foe.Traits.Has(sim.Stealth) {
		return min(b.farthest, stealthRange)
	}
	return b.farthest
}
