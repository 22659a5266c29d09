package bot

import (
	"github.com/kommandant/kommandant/sim"
)

// errand is somewhere that a model would like to be.
type errand struct {
	goal
	slack float64 // how far short of the goal still counts
	span  float64 // from how far away it draws
	value worth
	flag  sim.Seat // that it is a raid on, or NoSeat
}

// valueAt is the whole value on arrival, and up to half of it on the way.
func (e *errand) valueAt(p vec) worth {
	if e.value == 0 {
		return 0
	}
	return e.pull(p)
}

func (e *errand) pull(p vec) worth {
	switch {
	case p.within(e.at, e.within+e.slack):
		return e.value
	case !p.within(e.at, e.within+e.span):
		return 0
	default:
		return worth(mul(float64(e.value/2)/e.span, e.span-e.remaining(p)))
	}
}

// occupying is the worth of standing in the zone, by how many friends will too.
var occupying = [...]worth{1200, 300, 100, 40}

// taking is the chance in percent that a flag will come free, by the effort it takes.
var taking = [...]worth{100, 25, 12}

// assign gives the chooser its reasons to be somewhere: the zone, and one errand.
func (c *chooser) assign() {
	k, me := c.mind, c.me
	held := &k.held[k.seat]
	switch inZone := held.inZone - oneIf(me.inZone); {
	case k.stance.AvoidZone || me.leads && inZone > 0:
	case inZone >= k.style.crowd:
		c.standOff = k.style.reserve
	default:
		if others := inZone + (k.coming(me)+1)/2; others == 0 || !me.leads {
			c.zoneWorth = occupying[min(others, len(occupying)-1)].percent(k.style.zone)
		}
		if inZone == 0 && c.zoneWorth > 0 && k.absenceKills() {
			c.zoneWorth += lifeWorth
		}
	}

	c.errand.flag = sim.NoSeat
	if k.quarry != sim.NoModel && !me.leads {
		c.offer(errand{goal{k.lair, 4 + mul(me.farthest, 0.7)}, 1, 30, worth(100).percent(k.style.stalk), sim.NoSeat})
	}
	guarded := k.state.Flags
	if !k.matchPoint {
		guarded &= sim.SetOf(k.seat)
	}
	for owner := range guarded.All() {
		if held.effort[owner] == me.bulk*oneIf(me.contests.Has(owner)) {
			c.offerGuard(owner)
		}
	}
	touch := k.flagRadius + me.r + 0.006
	for owner := range k.openFlags(len(taking) - 1).All() {
		far := !me.at.within(k.flags[owner], touch+c.run)
		if (!far || k.raids < k.style.raiders && !k.claimed.Has(owner) && k.raider(me)) && held.touching[owner] == oneIf(me.touches.Has(owner)) {
			c.offerFlag(owner, touch, far)
		}
	}
}

// coming counts the other friends that have yet to move, and could advance into the zone.
func (k *mind) coming(me *body) (n int) {
	for _, o := range k.friends {
		if o.Act.Moved == sim.NoCause && !o.Act.Done && !o.inZone && o != me && o.at.within(k.center, k.zoneRadius+o.speed()) {
			n++
		}
	}
	return n
}

func (c *chooser) offer(e errand) {
	if e.value > c.errand.value {
		c.errand = e
	}
}

func (c *chooser) offerFlag(owner sim.Seat, touch float64, far bool) {
	k, me := c.mind, c.me
	e := errand{goal: goal{k.flags[owner], touch}, slack: 0.003, span: mul(c.run, 3), flag: sim.NoSeat}
	e.value = pointWorth.percent(taking[k.nearFlag[owner].effort]).percent(k.style.flags[owner])
	if k.state.Round < k.state.Rules.FlagFromRound {
		e.value /= 4
	}
	if far {
		e.value, e.flag = worth(mul(float64(e.value/2), c.run)/e.remaining(me.at)), owner
	}
	c.offer(e)
}

// raider reports whether a model can be spared for a flag that is turns away.
func (k *mind) raider(me *body) bool {
	return (me.price < 500 && me.speed() >= 6 || len(k.friends) < 4) && !me.is(sim.Caster)
}

// offerGuard has the model contest a flag that an opponent could take: its own, or
// any that would win the game.
func (c *chooser) offerGuard(owner sim.Seat) {
	k, me := c.mind, c.me
	e := errand{goal: goal{k.flags[owner], k.flagRadius + k.contestRange + me.r - 0.2}, slack: 0.19, span: mul(c.run, 2), flag: sim.NoSeat}
	for taker := range sim.AllSeats.Without(owner).Without(k.seat).All() {
		if k.nearFlag[owner].seats.Without(taker) != 0 {
			continue
		}
		if k.aboutToWin(taker) {
			e.value = max(e.value, 900)
		} else if owner == k.seat && k.state.Round > 1 {
			e.value = max(e.value, 350)
		}
	}
	e.value = e.value.percent(k.style.guard)
	if e.value > 0 && me.at.within(e.at, e.within+c.run) {
		c.offer(e)
	}
}
