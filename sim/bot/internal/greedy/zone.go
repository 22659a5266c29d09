package greedy

import (
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// occupying is the worth of standing in a zone, by how many friends will too.
var occupying = [...]worth{1200, 300, 100, 40}

// pickZone picks the zone that the model plays for: the one that needs it most, for the
// turns that it would take to get there.
func (c *moveChooser) pickZone() {
	me := c.me
	best := math.Inf(-1)
	for i := range c.Zones {
		z := &c.Zones[i]
		value, full := c.zoneNeed(z)
		merit := 0.0
		if len(c.Zones) > 1 {
			turns := max(0, me.At.Distance(z.Spine(me.At))-z.Radius-me.R) / max(1, c.run)
			merit = float64(value+trifle) / (1 + view.Mul(turns, turns))
		}
		if merit <= best {
			continue
		}
		best = merit
		c.zone, c.zoneWorth = z, value
		if !me.Leads && !c.promises.AvoidZone {
			c.standOff = view.Mul(c.plan.Style.StandOff, float64(oneIf(full)))
		}
	}
}

// zoneNeed returns what it is worth for the model to be in a zone, and whether that has enough without it.
func (c *moveChooser) zoneNeed(z *view.Zone) (value worth, full bool) {
	me, style := c.me, &c.plan.Style
	inside := z.Of(c.Team) - oneIf(me.Zones.Has(z.ID))
	absent := c.absentWithout(me)
	if absent {
		inside = 0 // a partner's models do not save its caster
	}
	if c.promises.AvoidZone || me.Leads && inside > 0 || inside >= style.ZoneModels {
		return 0, true
	}
	others := inside + (c.comingTo(z)+1)/2
	if me.Leads && others > 0 {
		return 0, false
	}
	value = occupying[min(others, len(occupying)-1)].times(style.Zone) * worth(max(1, z.Points))
	if absent && c.absenceKills() {
		value += lifeWorth
	}
	if others == 0 && c.State.Round >= z.FromRound {
		value += c.zoneStake(z)
	}
	return value, false
}

// zoneStake returns the points that hang on a zone with no friend in it: the bot's own if
// it is empty, and a rival's if that is alone there.
func (c *moveChooser) zoneStake(z *view.Zone) worth {
	foes := z.Seats & c.Enemies
	if foes == 0 {
		return c.pointsWorth(c.Seat, z.Points)
	}
	if rival, alone := c.loneSide(foes); alone {
		return c.pointsWorth(rival, z.Points).times(denialShare)
	}
	return 0
}

// absentWithout reports whether no model of its own but this one is in a zone.
func (p *Planner) absentWithout(me *view.Model) bool {
	return len(p.Zones) > 0 && p.InZones[p.Seat] == oneIf(me.Zones != 0)
}

// comingTo counts the other friends that have yet to move, and could advance into a zone.
func (c *moveChooser) comingTo(z *view.Zone) (n int) {
	for _, o := range c.Friends {
		if o.Act.Moved == sim.NoCause && !o.Act.Done && o.Zones == 0 && o != c.me && z.Covers(o.At, o.Speed) {
			n++
		}
	}
	return n
}

// rally returns the middle of the model's zone as seen from p, and how far from that its
// base is still in. With no zone, armies make for the middle of the table.
func (c *moveChooser) rally(p view.Vec) (middle view.Vec, rim float64) {
	if c.zone == nil {
		return c.Center, c.Size / 8
	}
	return c.zone.Spine(p), c.zone.Radius + c.me.R
}
