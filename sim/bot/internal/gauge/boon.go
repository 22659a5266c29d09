// Package gauge says roughly how much the effects of spells and card rules help a model. It
// knows kinds of effect and never a card, so it gauges a user's own rules too.
package gauge

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
)

// Boon is what something adds to a model in a fight, as shares of its price. A curse's are negative.
type Boon struct {
	Melee, Ranged, Magic intent.Percent // each for a model with attacks of that kind
	Defence, Speed       intent.Percent
}

func offence(share intent.Percent) Boon { return Boon{Melee: share, Ranged: share, Magic: share} }
func melee(share intent.Percent) Boon   { return Boon{Melee: share} }
func missile(share intent.Percent) Boon { return Boon{Ranged: share, Magic: share} }
func magic(share intent.Percent) Boon   { return Boon{Magic: share} }
func defence(share intent.Percent) Boon { return Boon{Defence: share} }
func speed(share intent.Percent) Boon   { return Boon{Speed: share} }

func (b Boon) plus(o Boon) Boon {
	return Boon{b.Melee + o.Melee, b.Ranged + o.Ranged, b.Magic + o.Magic, b.Defence + o.Defence, b.Speed + o.Speed}
}

func (b Boon) times(share intent.Percent) Boon {
	return Boon{b.Melee * share / 100, b.Ranged * share / 100, b.Magic * share / 100, b.Defence * share / 100, b.Speed * share / 100}
}

func (b Boon) repeated(n int) Boon { return b.times(100 * intent.Percent(n)) }

// ofOpponent returns what it means to a model that those whom it fights have b.
func (b Boon) ofOpponent() Boon {
	attacks := (meleeShare*b.Melee + rangedShare*b.Ranged + magicShare*b.Magic) / 100
	return offence(-b.Defence).plus(defence(-attacks))
}

// The shares of the attacks on a model that are of each kind.
const meleeShare, rangedShare, magicShare intent.Percent = 55, 35, 10

// statBoons are for one more of each stat.
var statBoons = [len(sim.Stats{})]Boon{
	sim.SPD: speed(2), sim.STR: melee(4), sim.MAT: melee(3), sim.RAT: {Ranged: 3}, sim.DEF: defence(4), sim.ARM: defence(5),
	sim.Power: offence(4), sim.HitBonus: offence(3), sim.DamageBonus: offence(4),
}

func traitBoon(t sim.Trait) Boon {
	switch t {
	case sim.Pathfinder, sim.Flight, sim.Parry:
		return speed(4)
	case sim.Tough, sim.Stealth, sim.Incorporeal:
		return defence(8)
	case sim.Assault, sim.Gunfighter, sim.EyelessSight, sim.CombinedMelee, sim.CombinedRanged:
		return offence(3)
	default:
		return defence(2)
	}
}

// OfEffect gauges a spell's changes and grants, on a model that has some traits already.
func OfEffect(e *sim.Effect, has sim.Set[sim.Trait]) (b Boon) {
	for stat, change := range &e.Changes {
		if change != 0 {
			b = b.plus(statBoons[stat].repeated(int(change)))
		}
	}
	for trait := range (e.Grants &^ has).All() {
		b = b.plus(traitBoon(trait))
	}
	return b
}

// perUnit holds the standing effects that count for each 1 of their amount.
var perUnit = [cardrule.OpCount]Boon{
	cardrule.AddMovement: speed(2), cardrule.AddControlRange: speed(1), cardrule.AddSpellCost: magic(-8),
	cardrule.AddToHit: offence(3), cardrule.AddDamage: offence(4), cardrule.AddHitDice: offence(9), cardrule.AddDamageDice: offence(14),
	cardrule.AddRange: missile(2), cardrule.AddAttacks: offence(12), cardrule.BuysShots: {Ranged: 6}, cardrule.AddSlamDistance: melee(1),
	cardrule.AddDamageTaken: defence(-5), cardrule.AddDiceTaken: defence(-17), cardrule.AddShelter: defence(1), cardrule.AddHealing: defence(1),
}

// flat holds the other standing effects that matter more than a little, or that are a burden.
var flat = [cardrule.OpCount]Boon{
	cardrule.HasConcealment: defence(3), cardrule.HasCover: defence(6), cardrule.Untargetable: defence(25),
	cardrule.TakesNoDamage: defence(25), cardrule.MostDamage: defence(15), cardrule.ImmuneTo: defence(2),
	cardrule.Unhealable: defence(-2), cardrule.NoTransfers: defence(-3), cardrule.Permeable: defence(-1), cardrule.BlocksNoSight: defence(-1),

	cardrule.PassesThrough: speed(2), cardrule.PassesObstructions: speed(1), cardrule.PaysNothing: speed(5),
	cardrule.Mired: speed(-6), cardrule.CannotMove: speed(-20), cardrule.CannotRun: speed(-2), cardrule.CannotCharge: speed(-8),
	cardrule.MoveOrAction: speed(-15), cardrule.MustHurry: speed(-2), cardrule.NoOrders: speed(-8), cardrule.Frenzies: speed(-15),

	cardrule.NoPowerAttack: melee(-1), cardrule.NoSpecialAttack: offence(-1), cardrule.NoSpecialAction: offence(-1),
	cardrule.NoFreeStrikes: melee(-2), cardrule.NoAction: offence(-40), cardrule.CannotAttack: offence(-40),
	cardrule.CannotCast: magic(-25), cardrule.CannotChannel: speed(-2), cardrule.DoubleSpellCost: magic(-15),
	cardrule.DoubleUpkeep: magic(-4), cardrule.NoRefill: offence(-15), cardrule.ShortSight: missile(-15), cardrule.LoseRule: offence(-2),

	cardrule.BoostHit: offence(8), cardrule.BoostDamage: offence(12), cardrule.Unboostable: offence(-3),
	cardrule.DropHitDie: offence(-4), cardrule.DropDamageDie: offence(-7), cardrule.LateBoosts: offence(4),
	cardrule.AlwaysHits: offence(14), cardrule.AlwaysMisses: offence(-40), cardrule.RerollMisses: offence(8), cardrule.RerollHits: offence(-8),
	cardrule.HalveARM: offence(25), cardrule.DoubleDamage: offence(25), cardrule.LeastDamage: offence(3), cardrule.IgnoresSight: missile(4),

	cardrule.HoldsPoints: offence(4), cardrule.NoBenefit: offence(-6), cardrule.NoAnimus: offence(-3),
	cardrule.OnlyTurns: speed(-20), cardrule.AvoidsEdge: speed(-5), cardrule.DeviatesBadly: {Ranged: -2},
}

// slight lists the standing effects that help a little, or only now and then.
var slight = []cardrule.Op{
	cardrule.NoBackStrikes, cardrule.Unpushable, cardrule.Unslammable, cardrule.Unplaceable, cardrule.MayTrample, cardrule.MaySlam,
	cardrule.DoubleLeash, cardrule.Forceable, cardrule.KeepsPoints, cardrule.LosesNoPoints, cardrule.FreeUpkeep, cardrule.FreeSpells,
	cardrule.MagicAbility, cardrule.ChannelsFor, cardrule.ChannelsEngaged, cardrule.BorrowsSpells, cardrule.BorrowsAnimi, cardrule.CastsFrom,
	cardrule.UpkeepsWithTokens, cardrule.CrossesArea, cardrule.CountsAsSmall, cardrule.MovesAfterAction, cardrule.YieldsSoul,
	cardrule.YieldsNoSoul, cardrule.Uncontrollable, cardrule.IgnoresCrippling, cardrule.Shelters, cardrule.SlamsInFrenzy,
	cardrule.SharesDamage, cardrule.TakesTransfersWhenFull, cardrule.AnyFaction, cardrule.JoinsBattlegroup,

	cardrule.KeepsPair, cardrule.CombinesIntoMelee, cardrule.SetRange, cardrule.SetPOW, cardrule.SetBlast, cardrule.SetBlastPOW,
	cardrule.NoBlastDamage, cardrule.AllBlastDamage, cardrule.ChargesWithMount, cardrule.GainQuality, cardrule.FixedDamage,
	cardrule.MayFixDamage, cardrule.DeniesTough, cardrule.PicksColumn, cardrule.FillsColumn, cardrule.AllRound, cardrule.SeesThrough,
	cardrule.SeesThroughArea, cardrule.IgnoresClouds, cardrule.IgnoresForests, cardrule.IgnoresStealth, cardrule.IgnoresConcealment,
	cardrule.IgnoresCover, cardrule.IgnoresHills, cardrule.IgnoresMelee, cardrule.ShootsInMelee, cardrule.MixesAttacks, cardrule.SetROF,
	cardrule.BoostsWithTokens, cardrule.BuysWithTokens, cardrule.SpendsPointsOf, cardrule.BoostsWithPointsOf, cardrule.BoostsForDamage,
}

// ofStanding gauges a standing effect that grants no rule.
func ofStanding(e *cardrule.Effect) Boon {
	const doubledBy, usualStat = 7, 10
	switch {
	case e.Op == cardrule.AddStat:
		return statBoons[e.Word].repeated(Rough(&e.Amount))
	case e.Op == cardrule.DoubleStat:
		return statBoons[e.Word].repeated(doubledBy)
	case e.Op == cardrule.SetStat:
		return statBoons[e.Word].repeated(Rough(&e.Amount) - usualStat)
	case e.Op == cardrule.GainTrait:
		return traitBoon(sim.Trait(e.Word))
	case e.Op == cardrule.LoseTrait:
		return traitBoon(sim.Trait(e.Word)).times(-100)
	case perUnit[e.Op] != Boon{}:
		return perUnit[e.Op].repeated(Rough(&e.Amount))
	case flat[e.Op] != Boon{}:
		return flat[e.Op]
	case !slices.Contains(slight, e.Op):
		return Boon{}
	case e.Op.OnAttacks():
		return offence(1)
	default:
		return defence(1)
	}
}

// usualTerms are stand-ins for the parts of an amount that depend on the game.
var usualTerms = [...]int{
	cardrule.Tokens: 2, cardrule.StatValue: 7, cardrule.WeaponPOW: 12, cardrule.ControlRange: 12, cardrule.CommandRange: 8,
	cardrule.Points: 3, cardrule.DamageDealt: 4, cardrule.FullAdvance: 6, cardrule.Distance: 4, cardrule.Count: 2,
}

// Rough returns what an amount usually comes to, in whole numbers or inches.
func Rough(a *cardrule.Amount) int {
	sum := 0
	for i := range a.Terms {
		t := &a.Terms[i]
		value := t.Value
		if t.Kind == cardrule.Dice {
			value = cardrule.One * t.Count * (t.Value + 1) / 2
		} else if t.Kind != cardrule.Number {
			value = cardrule.One * usualTerms[min(int(t.Kind), len(usualTerms)-1)]
		}
		if t.Negative {
			value = -value
		}
		sum += value
	}
	if a.Each != nil {
		sum *= usualTerms[cardrule.Count]
	}
	return sum / cardrule.One
}
