package bot

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// body is a model, with what a bot has worked out about it.
type body struct {
	disc
	*sim.Model
	holding
	touches sim.Set[sim.Seat] // the owners of the flags that it touches
	cover   int32             // what the ground adds to its DEF, or unknown
	guard
	prowess
	arms
	opinion

	faced geometry.Bearing // when front was worked out
	front vec
}

const unknown = -1

// guard is all that bears on the odds of an attack on a model.
type guard struct {
	def, arm    int16
	stamina     int16 // its boxes, with those that a caster's points will save
	tough, down bool
}

// prowess is all that bears on a model's own attacks, but for its weapons.
type prowess struct {
	skill  [3]int16 // by the kind of weapon
	damage int8
	points int8 // a guess at what it will have next turn, for boosts and extra attacks
}

// assess works out b's guard and prowess again.
func (b *body) assess() {
	const helplessDEF, pointBoxes = 5, 4
	g := &b.guard
	g.def = int16(b.Stats[sim.DEF])
	g.arm = int16(b.Stats[sim.ARM])
	g.stamina = int16(b.BoxesLeft())
	g.tough, g.down = b.Traits.Has(sim.Tough), b.Down()
	if g.down || b.Crippled.Has(sim.Movement) {
		g.def = helplessDEF
	}
	if b.Traits.Has(sim.Shield) {
		g.arm += 2
	}
	bonus := int16(b.Stats[sim.HitBonus])
	b.skill[sim.Melee], b.skill[sim.Ranged] = int16(b.Stats[sim.MAT])+bonus, int16(b.Stats[sim.RAT])+bonus
	b.skill[sim.Magic] = int16(b.Stats[sim.Power]) + bonus
	b.damage = b.Stats[sim.DamageBonus]
	b.points = 0
	switch {
	case b.leads:
		g.stamina, b.points = g.stamina+int16(pointBoxes*b.Pool), b.Stats[sim.Power]/2
	case b.role.Serves() && !b.Conditions.Has(sim.Autonomous):
		b.points = 2
	}
	g.stamina = min(g.stamina, mostStamina)
}

func (b *body) is(t sim.Type) bool { return b.role == t }

func (b *body) speed() float64 { return float64(b.Stat(sim.SPD)) }

// gap returns how far o is from b, were b at a place.
func (b *body) gap(at vec, o *body) float64 { return at.distance(o.at) - b.r - o.r }

// near reports whether o would be within d of b at a place.
func (b *body) near(at vec, o *body, d float64) bool { return at.within(o.at, b.r+o.r+d) }

// engages reports whether b could take a free strike at o, whichever way b faces.
func (b *body) engages(o *body) bool { return b.blade != nil && o.near(o.at, b, b.reach) && !b.Down() }

// inMeleeWith reports whether either of b and o is in the other's reach, with some slack.
func (b *body) inMeleeWith(o *body, slack float64) bool {
	return b.near(b.at, o, b.reach+slack) || b.near(b.at, o, o.reach+slack)
}

// facing returns the direction in which b faces.
func (b *body) facing() vec {
	if b.faced != b.Facing || b.front == (vec{}) {
		b.faced, b.front = b.Facing, vecOf(geometry.Point{}.Step(b.Facing, inch))
	}
	return b.front
}
