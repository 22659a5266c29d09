package cardrule

// Moment is when a trigger goes off.
type Moment uint8

// The moments. The first are an attacker's, and the next are a target's.
const (
	Attacks Moment = iota
	RollsHit
	RollsMiss
	RollsDamage
	Slams
	Hits
	Misses
	Damages
	Disables
	Boxes
	Destroys
	IsTargeted
	IsDirectlyHit
	IsHit
	IsMissed
	TakesDamageRoll
	IsDamaged
	IsDisabled
	IsBoxed
	IsDestroyed
	Casts
	SpendsPoints
	IsKnockedDown
	IsHealed
	FrenzyBegins
	LeavesPlay
	EndsAdvance
	Moves
	EntersArea
	BeginsActivation
	EndsActivation
	BeginsTurn
	EndsTurn
	InControlPhase
	BeginsGame
	MomentCount
)

// OfAttacker reports whether m happens to a model that attacks.
func (m Moment) OfAttacker() bool { return m <= Destroys }

// OfTarget reports whether m happens to a model that is attacked or damaged.
func (m Moment) OfTarget() bool { return IsTargeted <= m && m <= IsDestroyed }

// moments follow the word "when".
var moments = [MomentCount]phrase{
	Attacks:          {"when {set} attacks", "An attack is declared."},
	RollsHit:         {"when {set} rolls a hit", "The dice are seen, and nothing has followed from them. So for the next two."},
	RollsMiss:        {"when {set} rolls a miss", ""},
	RollsDamage:      {"when {set} rolls damage", ""},
	Slams:            {"when {set} slams", "By a power attack or a rule. The model slammed is `target`."},
	Hits:             {"when {set} hits", "Directly or by a blast, before damage is rolled."},
	Misses:           {"when {set} misses", ""},
	Damages:          {"when {set} damages", ""},
	Disables:         {"when {set} disables", "The target has no box left, and Tough has not saved it."},
	Boxes:            {"when {set} boxes", "Nothing has saved the target. One removed from play now is never destroyed."},
	Destroys:         {"when {set} destroys", ""},
	IsTargeted:       {"when {set} is targeted", "By an attack."},
	IsDirectlyHit:    {"when {set} is directly hit", "Before `is hit`, so that another can be hit instead."},
	IsHit:            {"when {set} is hit", ""},
	IsMissed:         {"when {set} is missed", ""},
	TakesDamageRoll:  {"when {set} suffers a damage roll", "Even if it does no damage, but not if no dice are rolled."},
	IsDamaged:        {"when {set} is damaged", "By anything but a penalty, like the next three."},
	IsDisabled:       {"when {set} is disabled", "Healing it now saves it."},
	IsBoxed:          {"when {set} is boxed", "Healing it now still saves it."},
	IsDestroyed:      {"when {set} is destroyed", ""},
	Casts:            {"when {set} casts", "A spell or an animus is declared. Its target is `target`."},
	SpendsPoints:     {"when {set} spends points", "Or is forced. `damage dealt` is how many, and `if spell` holds if they are for one."},
	EndsTurn:         {"when {set} ends its turn", "After all activations."},
	IsKnockedDown:    {"when {set} is knocked down", ""},
	IsHealed:         {"when {set} is healed", "By a rule, even if another leaves nothing of it."},
	FrenzyBegins:     {"when {set} frenzies", "Before it moves."},
	LeavesPlay:       {"when {set} leaves play", "Destroyed or removed. Conditions on the attack hold if one did it."},
	EndsAdvance:      {"when {set} ends an advance", "A run, a charge, or an advance that a rule gave, too."},
	Moves:            {"when {set} moves", "By any means."},
	EntersArea:       {"when {set} enters the area", ""},
	BeginsActivation: {"when {set} begins its activation", "For each trooper of a unit."},
	EndsActivation:   {"when {set} ends its activation", "For a model that does not activate, as its turn ends."},
	BeginsTurn:       {"when {set} begins its turn", "The maintenance phase, before the control phase's defaults."},
	InControlPhase:   {"when {set} is in its control phase", "After the defaults."},
	BeginsGame:       {"when {set} begins the game", "After deployment."},
}

// Timing is when an action can be used.
type Timing uint8

// The timings.
const (
	SpecialAction Timing = iota
	Order
	AreaAttack
	AnyTime
	AsActivationOpens
	AsActivationEnds
	DuringControl
	Stratagem
)

var timings = []phrase{
	SpecialAction:     {"special action", "In place of its attacks."},
	Order:             {"order", "As its unit's activation opens, in place of running or charging."},
	AreaAttack:        {"attack with no target", "A special attack that is taken with `use`. More melee attacks can be bought after it."},
	AnyTime:           {"any time", "In its activation."},
	AsActivationOpens: {"as its activation opens", "Before it, or its unit, has done anything else."},
	AsActivationEnds:  {"as its activation ends", "It can then do no more."},
	DuringControl:     {"in the control phase", "Before its player's first activation."},
	Stratagem:         {"stratagem", "In any player's turn, with no activation. A campaign keeps its price."},
}

// IsDying reports whether m comes while a model has no box left, and can still be saved.
func (m Moment) IsDying() bool { return m == Disables || m == Boxes || m == IsDisabled || m == IsBoxed }

// NeedsTarget reports whether m is what an attack does to a model, and not the making of that attack.
func (m Moment) NeedsTarget() bool { return Slams <= m && m <= IsDestroyed }

// IsDeath reports whether m comes as an attack's target, or a model that is damaged, dies.
func (m Moment) IsDeath() bool { return m.IsDying() || m == Destroys || m == IsDestroyed }

// Activates reports whether an action of that timing is part of its model's activation.
func (t Timing) Activates() bool { return t < DuringControl }
