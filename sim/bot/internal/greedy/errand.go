package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// errand is somewhere that a model would like to be.
type errand struct {
	view.Goal
	slack float64 // how far short of the goal still counts
	span  float64 // from how far away it draws
	value view.Worth
	flag  sim.Seat // that it is a raid on, or NoSeat
}

// valueAt is the whole value on arrival, and up to half of it on the way.
func (e *errand) valueAt(p view.Vec) view.Worth {
	if e.value == 0 {
		return 0
	}
	return e.pull(p)
}

func (e *errand) pull(p view.Vec) view.Worth {
	switch {
	case p.Within(e.At, e.Within+e.slack):
		return e.value
	case !p.Within(e.At, e.Within+e.span):
		return 0
	default:
		return view.Worth(view.Mul(float64(e.value/2)/e.span, e.span-e.Remaining(p)))
	}
}

// occupying is the worth of standing in the zone, by how many friends will too.
var occupying = [...]view.Worth{1200, 300, 100, 40}

// taking is the chance in percent that a flag will come free, by the effort it takes.
var taking = [...]view.Worth{100, 25, 12}

// assign gives the chooser its reasons to be somewhere: the zone, and one errand.
func (c *moveChooser) assign() {
	k, me := c.TurnPlanner, c.me
	held := &k.Held[k.Seat]
	switch inZone := held.InZone - view.OneIf(me.InZone); {
	case k.stance.AvoidZone || me.Leads && inZone > 0:
	case inZone >= k.Style.ZoneModels:
		c.standOff = k.Style.StandOff
	default:
		if others := inZone + (k.coming(me)+1)/2; others == 0 || !me.Leads {
			c.zoneWorth = occupying[min(others, len(occupying)-1)].Percent(k.Style.zone)
		}
		if inZone == 0 && c.zoneWorth > 0 && k.absenceKills() {
			c.zoneWorth += lifeWorth
		}
	}

	c.errand.flag = sim.NoSeat
	if k.quarry != sim.NoModel && !me.Leads {
		c.offer(errand{view.Goal{At: k.quarryAt, Within: 4 + view.Mul(me.Farthest, 0.7)}, 1, 30, view.Worth(100).Percent(k.Style.Stalk), sim.NoSeat})
	}
	guarded := k.State.Flags
	if !k.matchPoint {
		guarded &= sim.SetOf(k.Seat)
	}
	for owner := range guarded.All() {
		if held.Effort[owner] == me.AttacksToKill*view.OneIf(me.Contests.Has(owner)) {
			c.offerGuard(owner)
		}
	}
	touch := k.FlagRadius + me.R + 0.006
	for owner := range k.openFlags(len(taking) - 1).All() {
		far := !me.At.Within(k.Flags[owner], touch+c.run)
		if (!far || k.raids < k.Style.Raiders && !k.claimed.Has(owner) && k.raider(me)) && held.Touching[owner] == view.OneIf(me.Touches.Has(owner)) {
			c.offerFlag(owner, touch, far)
		}
	}
}

// coming counts the other friends that have yet to move, and could advance into the zone.
func (k *TurnPlanner) coming(me *view.Model) (n int) {
	for _, o := range k.Friends {
		if o.Act.Moved == sim.NoCause && !o.Act.Done && !o.InZone && o != me && o.At.Within(k.Center, k.ZoneRadius+o.Speed()) {
			n++
		}
	}
	return n
}

func (c *moveChooser) offer(e errand) {
	if e.value > c.errand.value {
		c.errand = e
	}
}

func (c *moveChooser) offerFlag(owner sim.Seat, touch float64, far bool) {
	k, me := c.TurnPlanner, c.me
	e := errand{Goal: view.Goal{At: k.Flags[owner], Within: touch}, slack: 0.003, span: view.Mul(c.run, 3), flag: sim.NoSeat}
	e.value = pointWorth.Percent(taking[k.NearFlag[owner].Effort]).Percent(k.Style.Flags[owner])
	if k.State.Round < k.State.Rules.FlagFromRound {
		e.value /= 4
	}
	if far {
		e.value, e.flag = view.Worth(view.Mul(float64(e.value/2), c.run)/e.Remaining(me.At)), owner
	}
	c.offer(e)
}

// raider reports whether a model can be spared for a flag that is turns away.
func (k *TurnPlanner) raider(me *view.Model) bool {
	return (me.Price < 500 && me.Speed() >= 6 || len(k.Friends) < 4) && !me.Is(sim.Caster)
}

// offerGuard has the model contest a flag that an opponent could take: its own, or
// any that would win the game.
func (c *moveChooser) offerGuard(owner sim.Seat) {
	k, me := c.TurnPlanner, c.me
	e := errand{Goal: view.Goal{At: k.Flags[owner], Within: k.FlagRadius + k.ContestRange + me.R - 0.2}, slack: 0.19, span: view.Mul(c.run, 2), flag: sim.NoSeat}
	for taker := range sim.AllSeats.Without(owner).Without(k.Seat).All() {
		if k.NearFlag[owner].Seats.Without(taker) != 0 {
			continue
		}
		if k.aboutToWin(taker) {
			e.value = max(e.value, 900)
		} else if owner == k.Seat && k.State.Round > 1 {
			e.value = max(e.value, 350)
		}
	}
	e.value = e.value.Percent(k.Style.Guard)
	if e.value > 0 && me.At.Within(e.At, e.Within+c.run) {
		c.offer(e)
	}
}

func (k *TurnPlanner) wantedFlags() sim.Set[sim.Seat] {
	return k.State.Flags.Without(k.Seat) &^ k.stance.AvoidFlags
}

// openFlags returns the flags that it wants, and could clear with that much effort.
func (k *TurnPlanner) openFlags(effort int) (open sim.Set[sim.Seat]) {
	for owner := range k.NearFlag {
		open |= sim.Set[sim.Seat](view.OneIf(k.NearFlag[owner].Effort <= effort)) << owner
	}
	return open & k.wantedFlags()
}
