package view

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Model is a model, with what a bot has worked out about it.
type Model struct {
	Disc
	*sim.Model
	Holding
	Touches sim.Set[sim.Seat] // the owners of the flags that it touches
	cover   int32             // what the ground adds to its DEF, or unknown
	Defence
	Offence
	weaponSummary
	TargetScore

	faced geometry.Bearing // when front was worked out
	front Vec
}

const Unknown = -1

// Defence is all that bears on the odds of an attack on a model.
type Defence struct {
	def, arm    int16
	Health      int16 // its boxes, with those that a caster's points will save
	tough, down bool
}

// Offence is all that bears on a model's own attacks, but for its weapons.
type Offence struct {
	skill  [3]int16 // by the kind of weapon
	damage int8
	Points int8 // a guess at what it will have next turn, for boosts and extra attacks
}

// assess works out b's guard and prowess again.
func (b *Model) assess() {
	const helplessDEF, pointBoxes = 5, 4
	g := &b.Defence
	g.def = int16(b.Stats[sim.DEF])
	g.arm = int16(b.Stats[sim.ARM])
	g.Health = int16(b.BoxesLeft())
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
	b.Points = 0
	switch {
	case b.Leads:
		g.Health, b.Points = g.Health+int16(pointBoxes*b.Pool), b.Stats[sim.Power]/2
	case b.Role.Serves() && !b.Conditions.Has(sim.Autonomous):
		b.Points = 2
	}
	g.Health = min(g.Health, mostStamina)
}

func (b *Model) Is(t sim.Type) bool { return b.Role == t }

func (b *Model) Speed() float64 { return float64(b.Stat(sim.SPD)) }

// Gap returns how far o is from b, were b at a place.
func (b *Model) Gap(at Vec, o *Model) float64 { return at.Distance(o.At) - b.R - o.R }

// Near reports whether o would be within d of b at a place.
func (b *Model) Near(at Vec, o *Model, d float64) bool { return at.Within(o.At, b.R+o.R+d) }

// Engages reports whether b could take a free strike at o, whichever way b faces.
func (b *Model) Engages(o *Model) bool {
	return b.Melee != nil && o.Near(o.At, b, b.Reach) && !b.Down()
}

// InMeleeWith reports whether either of b and o is in the other's reach, with some slack.
func (b *Model) InMeleeWith(o *Model, slack float64) bool {
	return b.Near(b.At, o, b.Reach+slack) || b.Near(b.At, o, o.Reach+slack)
}

// Front returns the direction in which b faces.
func (b *Model) Front() Vec {
	if b.faced != b.Facing || b.front == (Vec{}) {
		b.faced, b.front = b.Facing, VecOf(geometry.Point{}.Step(b.Facing, Inch))
	}
	return b.front
}

// Spent reports whether b has made all the attacks that cost nothing.
func (b *Model) Spent() bool {
	for i := range b.Card.Weapons {
		if b.AttacksLeft(sim.WeaponNumber(i+1)) > 0 {
			return false
		}
	}
	return b.Act.Granted == 0
}

func (b *Model) PaysToRun() bool { return b.Is(sim.Warjack) || b.Is(sim.Warbeast) }

// FreeStrike returns the harm of b's free strike at a model.
func (b *Model) FreeStrike(at *Model) Harm {
	bl := b.Attack(at, b.Melee)
	bl.Hit.Against, bl.Damage.Dice = bl.Hit.Against-2, bl.Damage.Dice+1
	bl.boxes = min(bl.boxes, int32(at.BoxesLeft()+5))
	return bl.Harm()
}

func (b *Model) RangeOn(foe *Model) float64 {
	if foe.Traits.Has(sim.Stealth) {
		return min(b.Farthest, StealthRange)
	}
	return b.Farthest
}

const StealthRange = 5

// TargetScore is what a bot makes of a foe in this turn.
type TargetScore struct {
	Hunted int // the stamina of a caster that may fall this turn, or 0
	// What a box of it and its end are worth, as of an era of the field.
	Appraised      int
	PerBox, Finish Worth
	Bounty         Worth

	sheltered bool // Shelter is known
	Shelter   int32
	Promised  int // the chance that attacks already lined up will destroy it

	// What the models of the active group can do to it, each once it is rated with the group's stamp.
	MeleeRated, ShotRated int
	MeleeWorth, ShotWorth Worth
	Shunned               int // the stamp of an attacker that the referee would not let at it
}
