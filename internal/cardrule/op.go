package cardrule

// Op is a kind of effect. Saves hold rules as text, so the numbers are free to change: put a
// new one in its group.
type Op uint8

// The kinds of effect.
const (
	// Standing effects on a model.

	AddStat Op = iota
	SetStat
	DoubleStat
	GainTrait
	LoseTrait
	GainRule
	MeleeGainRule
	RangedGainRule
	LoseRule
	HasConcealment
	HasCover
	BlocksNoSight
	NoBackStrikes
	Untargetable
	TakesNoDamage
	MostDamage
	ImmuneTo
	Unpushable
	Unslammable
	Unplaceable
	Unhealable
	AddHealing
	NoTransfers
	AddMovement
	PassesThrough
	Permeable
	PassesObstructions
	Mired
	CannotMove
	CannotRun
	CannotCharge
	NoPowerAttack
	MayTrample
	NoSpecialAttack
	NoSpecialAction
	NoAction
	MoveOrAction
	MustHurry
	NoOrders
	CannotCast
	CannotChannel
	NoFreeStrikes
	PaysNothing
	Frenzies
	AddControlRange
	DoubleLeash
	Forceable
	KeepsPoints
	NoRefill
	AddSpellCost
	DoubleSpellCost
	DoubleUpkeep
	FreeUpkeep
	MagicAbility
	ChannelsFor
	BorrowsSpells
	BorrowsAnimi
	ShortSight
	StartsInReserve
	AvoidsEdge
	NoAnimus
	CrossesArea
	CountsAsSmall
	MovesAfterAction
	FreeSpells
	YieldsSoul
	YieldsNoSoul
	Uncontrollable
	IgnoresCrippling
	ChannelsEngaged
	Shelters
	AnyFaction
	JoinsBattlegroup
	UpkeepsWithTokens
	SlamsInFrenzy
	OnlyTurns
	MaySlam
	CastsFrom
	SharesDamage
	TakesTransfersWhenFull
	AddShelter
	AddDamageTaken
	AddDiceTaken
	HoldsPoints
	NoBenefit
	MarkOutlasts
	OneCasterWith
	KeepsFocusOn
	ControlsFrom
	LosesNoPoints
	IsModel
	HasBoxes

	// Standing effects on a model's attacks. On a weapon, they hold for that weapon only.

	AddToHit
	AddDamage
	AddHitDice
	AddDamageDice
	BoostHit
	BoostDamage
	Unboostable
	DropHitDie
	DropDamageDie
	KeepsPair
	CombinesIntoMelee
	LateBoosts
	AlwaysHits
	AlwaysMisses
	RerollMisses
	RerollHits
	AddRange
	SetRange
	SetPOW
	SetBlast
	SetBlastPOW
	NoBlastDamage
	AllBlastDamage
	ChargesWithMount
	GainQuality
	HalveARM
	DoubleDamage
	LeastDamage
	FixedDamage
	MayFixDamage
	DeniesTough
	PicksColumn
	FillsColumn
	AddSlamDistance
	IgnoresSight
	AllRound
	SeesThrough
	SeesThroughArea
	DeviatesBadly
	IgnoresClouds
	IgnoresForests
	IgnoresStealth
	IgnoresConcealment
	IgnoresCover
	IgnoresHills
	IgnoresMelee
	ShootsInMelee
	MixesAttacks
	CannotAttack
	AddAttacks
	SetROF
	BuysShots
	BoostsWithTokens
	BuysWithTokens
	SpendsPointsOf
	BoostsWithPointsOf
	BoostsForDamage

	// Deeds, for a trigger, an action or a cast. They happen in the order written.

	Nothing
	Roll
	OnlyOnRoll
	MarkUnit
	Mark
	GiveUnit
	Give
	EndMark
	Unmark
	KnockDown
	Inflict
	Cure
	Dispel
	EndUpkeepsOf
	EndAreas
	DamageRoll
	Wound
	Heal
	HealEachSystem
	KeepLastBox
	GainPoints
	LosePoints
	MovePoints
	GainTokens
	LoseTokens
	MoveTokens
	Push
	Pull
	SlamAway
	ThrowAway
	Arc
	AttackEach
	Redirect
	DestroyInstead
	Reroll
	Negate
	Remove
	Destroy
	EndActivation
	ForfeitMove
	ForfeitAction
	GainMagicAction
	ActAgain
	TakeBase
	Replace
	ScatterBlast
	Muster
	AddGrunt
	ReturnGrunts
	ReturnTroopers
	AreaOn
	AreaAround
	AreaOfBlast

	// Deeds with a choice. The effects after one happen only if it is taken.

	Choose
	Advance
	PlaceTouching
	Place
	Return
	BringIn
	Charge
	SprayFrom
	Attack
	MakeHeadButt
	MakeThrow
	AreaAt
	OpCount
)

// String returns op's phrase in the vocabulary.
func (op Op) String() string { return effects[op].pattern }

// Stands reports whether op is a standing effect, and not a deed.
func (op Op) Stands() bool { return op < Nothing }

// OnAttacks reports whether op is a standing effect on a model's attacks.
func (op Op) OnAttacks() bool { return AddToHit <= op && op < Nothing }

// TakesChoice reports whether op is a deed that a player decides on.
func (op Op) TakesChoice() bool { return op >= Choose }

// NamesRule reports whether op's name is that of another rule.
func (op Op) NamesRule() bool {
	return op == GainRule || op == MeleeGainRule || op == RangedGainRule || op == Give || op == GiveUnit || op == Muster
}

// Marks reports whether op leaves a mark or an area for a time.
func (op Op) Marks() bool {
	return MarkUnit <= op && op <= Give || AreaOn <= op && op <= AreaOfBlast || op == AreaAt
}
