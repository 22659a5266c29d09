package view

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/internal/inside"
)

// Numbers are a model's halves of the odds of an attack, as the referee gives them.
//
// A bot weighs some thousands of attacks in a game, and asking the referee about each would
// double the game's cost. But the odds are a sum: the attacker brings its skill, POW and
// dice, and the target its DEF and ARM. So the referee is asked once for each [look] of a
// model, face to face with its twin on an empty table, and planning adds the halves up.
// What depends on where two models stand is asked when it matters: see [Table.Estimate].
type Numbers struct {
	Defence
	melee, charge, freeStrike, missile offence

	Speed       float64 // how far it advances
	ChargeReach float64 // how far from its base it can strike in melee next turn
	Threat      float64 // how far from its base it can strike in any way
	// Punch is how many typical attacks all of its own in a turn are worth, in parts of [Sure].
	Punch int

	Parries    bool // it draws no free strikes
	visibility visibility

	going sim.Going
	look  look
}

// Defence is a target's half of the odds.
type Defence struct {
	def, arm int32
	tough    bool
	helpless bool // melee attacks hit it without a roll
}

// offence is an attacker's half of the odds.
type offence struct{ skill, hitDice, pow, damageDice int32 }

// look is all of a model that its [Numbers] depend on.
type look struct {
	profile    *sim.Profile
	stats      sim.Stats
	traits     sim.Set[sim.Trait]
	conditions sim.Set[sim.Condition]
	crippled   sim.Set[sim.System]
}

func (m *Model) lookNow() look {
	l := look{m.Profile, m.Stats, m.Traits | m.shift.traits, m.Conditions, m.Crippled}
	if m.shift.stats != (sim.Stats{}) {
		for stat, change := range &m.shift.stats {
			l.stats[stat] += change
		}
	}
	return l
}

// mostLooks bounds the memory that a long run of games gives to [Numbers].
const mostLooks = 1 << 13

func (t *Table) numbersOf(m *Model, l look) *Numbers {
	if n := t.numbers[l]; n != nil {
		return n
	}
	if t.numbers == nil || len(t.numbers) == mostLooks {
		t.numbers = map[look]*Numbers{}
	}
	n := t.askNumbers(m, l)
	n.look = l
	m.Numbers = n
	n.Punch = punchOf(m)
	t.numbers[l] = n
	return n
}

func (t *Table) askNumbers(m *Model, l look) *Numbers {
	s := t.bare()
	attacker, twin := faceToFace(m.Model, l)
	ask := func(kind sim.Cause, w *sim.Weapon) sim.Odds {
		return s.Estimate(&sim.Proposal{Attacker: attacker, Target: twin, Kind: kind, Weapon: NumberOf(m.Profile, w)})
	}
	unarmed := ask(sim.ByAttack, nil)
	n := &Numbers{
		Defence: Defence{def: int32(unarmed.DEF), arm: int32(unarmed.ARM), helpless: unarmed.Certain},
		Speed:   Inches(attacker.Allowance(sim.Move)),
		Parries: l.traits.Has(sim.Parry),
		going:   s.Going(attacker),
	}
	if s.HasTrait(attacker, sim.Stealth) {
		n.visibility = stealthy
	}
	n.tough = twin.Survival(m.Profile.Boxes) > 0
	if m.Melee != nil {
		n.melee = offenceOf(ask(sim.ByAttack, m.Melee))
		n.charge = offenceOf(ask(sim.ByCharge, m.Melee))
		n.freeStrike = offenceOf(ask(sim.ByFreeStrike, m.Melee))
		n.ChargeReach = max(n.Speed+m.Reach, Inches(s.ChargeThreat(attacker)))
	}
	if m.Missile != nil {
		n.missile = offenceOf(ask(sim.ByAttack, m.Missile))
	}
	n.Threat = max(n.ChargeReach, n.Speed+m.Farthest)
	return n
}

// faceToFace returns two fresh copies of m, with a look, that touch and face each other.
func faceToFace(m *sim.Model, l look) (south, north *sim.Model) {
	south = m.StandingAt(geometry.Point{})
	south.Stats = l.stats
	south.Traits = l.traits
	south.Act = sim.Activation{}
	south.Damage = 0
	south.Pool = 0
	south.Facing = 0
	north = south.StandingAt(geometry.Point{Y: 2 * m.Base.Radius})
	north.Facing = 180 * geometry.Degree
	return south, north
}

func offenceOf(o sim.Odds) offence {
	return offence{skill: int32(o.Skill), hitDice: int32(o.HitDice), pow: int32(o.POW), damageDice: int32(o.DamageDice)}
}

// bare returns the state in which to ask what is kept from game to game.
func (t *Table) bare() *sim.State { return inside.Bare(t.State).(*sim.State) }
