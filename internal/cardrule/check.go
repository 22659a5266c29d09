package cardrule

// Check is one thing that can be asked of a model.
type Check uint8

// The checks.
const (
	// Roles, each of which is one model.

	Self Check = iota
	It
	Attacker
	Target
	Marker
	Chosen
	Actor
	Origin

	// Sides and ties.

	AnyModel
	Friend
	Enemy
	InArmy
	Faction
	Other
	Mate
	InUnit
	InBattlegroup
	Controller
	Leader

	// What a model is.

	Keyword
	Warrior
	Living
	Construct
	Undead
	Warjack
	Warbeast
	Horror
	Solo
	Trooper
	Grunt
	Caster
	Junior
	Warcaster
	Warlock
	UsesFocus
	UsesFury
	Small
	Medium
	Large
	Huge
	NoLarger

	// How it stands.

	WithTokens
	WithRoom
	WithPoints
	WithCrippled
	WithWeaponCrippled
	WithTrait
	WithRule
	Suffering
	Down
	Floored
	Damaged
	MarkedNamed
	MarkedByThis
	MarkedByUnit
	MarkedByWeapon
	UnderEnemySpell
	Concealed
	InFormation
	AbleToCharge
	AboutToCharge
	Fallen
	FromReserve
	Anywhere
	Active
	YetToActivate
	Ran
	Charged
	Aimed
	Advanced
	UsedMove
	UsedAction
	OnlyBasicAttacks
	Returned

	// Where it is. Without a role, these measure from the bearer.

	CompletelyInArea
	InArea
	InTerrain
	CompletelyWithin
	Within
	UnderTemplate
	Touching
	InControlRange
	InCommandRange
	InMeleeRange
	InSight
	InFront
	ToTheLeft
	ToTheRight
	KeepingUp
	OnTheLine
	CompletelyBetween
	Between
	PassedWithin
	CameWithin
	Engaging
	Engaged

	// The attack in hand, whichever model is asked about.

	ChargeAttack
	PowerAttack
	SpecialAttackMade
	FreeStrike
	ByAttack
	Melee
	Ranged
	Magic
	Spell
	Channelled
	Borrowed
	Basic
	Initial
	Bought
	Given
	ByThisWeapon
	Critical
	Direct
	InRange
	Blast
	Deviating
	Combined
	Slam
	Trample
	HeadButt
	Throw
	Impact
	Collateral
	Continuous
	FromBehind
	Dealing
	ByWeapon

	// The move in hand, and the turn.

	Running
	Charging
	NormalMovement
	Nearer
	Entered
	Farther
	OwnTurn
)

// IsRole reports whether c picks out one model by its part in what is happening.
func (c Check) IsRole() bool { return c <= Origin }

// tests are the phrases of which sets are made.
var tests = []phrase{
	Self:     {"self", "The model that bears the rule or its mark."},
	It:       {"it", "The model that the clause affects, or to which the moment happens."},
	Attacker: {"attacker", "The model that attacks, charges or casts."},
	Target:   {"target", "The model attacked, or aimed at by an action or a spell."},
	Marker:   {"marker", "The model that made the mark."},
	Chosen:   {"chosen", "The model picked by `choose`."},
	Actor:    {"that model", "The model that has just taken a `may` effect."},
	Origin:   {"origin", "The attacker, or its arc node."},

	AnyModel:      {"model", "Any model."},
	Friend:        {"friend", "On the bearer's side, itself included. `friendly` is the same."},
	Enemy:         {"enemy", "Of any opponent."},
	InArmy:        {"in army", "Of the bearer's own player, and not of a partner."},
	Faction:       {"faction [of {role}]", "A friend of the bearer's faction."},
	Other:         {"other", "Not the bearer."},
	Mate:          {"mate", "Another trooper of the bearer's unit."},
	InUnit:        {"in unit [of {role}]", "The model itself too."},
	InBattlegroup: {"in battlegroup [of {role}]", "Its caster too. For a marshal, its warjack."},
	Controller:    {"controller [of {role}]", "Its caster or marshal. For any other model, its army's first caster."},
	Leader:        {"leader [of {role}]", "The leader of its unit."},

	Keyword:   {"{name}", "Every quoted word is among its keywords, or in its name: `\"Winter Guard\"`."},
	Warrior:   {"warrior", "No warjack, warbeast or horror, and not on a huge base."},
	Living:    {"living", "Neither a construct nor undead."},
	Construct: {"construct", "Every warjack too."},
	Undead:    {"undead", ""},
	Warjack:   {"warjack", ""},
	Warbeast:  {"warbeast", ""},
	Horror:    {"horror", ""},
	Solo:      {"solo", ""},
	Trooper:   {"trooper", ""},
	Grunt:     {"grunt", "A trooper with the same card as its unit's commonest, that does not lead."},
	Caster:    {"caster", "A warcaster, warlock or master. `junior` is not one."},
	Junior:    {"junior", ""},
	Warcaster: {"warcaster", "A caster with focus."},
	Warlock:   {"warlock", "A caster with fury."},
	UsesFocus: {"with focus", "Its points are focus: a warcaster, a junior or a warjack."},
	UsesFury:  {"with fury", ""},
	Small:     {"small", "A 30 mm base."},
	Medium:    {"medium", "40 mm."},
	Large:     {"large", "50 or 80 mm."},
	Huge:      {"huge", "120 mm."},
	NoLarger:  {"no larger [than {role}]", "By its base."},

	WithTokens:         {"with {amount} {token} tokens", "At least that many."},
	WithRoom:           {"with room for {token} tokens", "It has a rule that gains them, and is below that rule's limit."},
	MarkedByUnit:       {"marked by its unit", "The same as `marked`, from any trooper of the bearer's unit, standing or not."},
	AbleToCharge:       {"able to charge", "No rule or crippled system forbids it."},
	WithPoints:         {"with {amount} points", "At least that many."},
	WithCrippled:       {"with crippled {system}", ""},
	WithWeaponCrippled: {"with this weapon crippled", "The one that has the rule."},
	MarkedByWeapon:     {"marked by this weapon", "The same as `marked`, from the weapon that has the rule."},
	AboutToCharge:      {"about to charge", "In its own turn, it has yet to move, or has charged and not yet attacked."},
	FromReserve:        {"from the reserve", "It `starts in reserve`, wherever it is now."},
	OnTheLine:          {"on the line to {role}", "From centre to centre."},
	Fallen:             {"destroyed", "Only a set with this test or one of the next two holds models that are off the table."},
	Anywhere:           {"in play or not", ""},
	WithTrait:          {"with {trait}", ""},
	WithRule:           {"with {name}", "It has that rule, by any means."},
	Suffering:          {"suffering {condition}", ""},
	Down:               {"down", "Knocked down or stationary."},
	Floored:            {"knocked down this turn", "In its own turn, so that it cannot stand."},
	Damaged:            {"damaged", "It has boxes marked."},
	MarkedNamed:        {"marked {name}", "It bears a mark of that name, or one that gives that rule."},
	MarkedByThis:       {"marked", "It bears this rule's mark, from the bearer."},
	UnderEnemySpell:    {"under enemy spell", "An upkeep or an animus of the bearer's enemies is on it."},
	Concealed:          {"concealed", "It has concealment."},
	InFormation:        {"in formation", ""},
	Active:             {"active", "Its activation is open."},
	YetToActivate:      {"yet to activate", "Its activation has not opened in this turn."},
	Ran:                {"ran", "In this activation, like the next six."},
	Charged:            {"charged", ""},
	Aimed:              {"aimed", ""},
	Advanced:           {"advanced", "It made an ordinary advance."},
	UsedMove:           {"used its move", ""},
	UsedAction:         {"used its action", "It has attacked, or taken a special action."},
	OnlyBasicAttacks:   {"made only basic attacks", "At least one, and nothing else with its action."},
	Returned:           {"returned", "A rule brought it into play in this turn."},

	CompletelyInArea:  {"completely in the area", "Of an area that the bearer made by this rule."},
	InArea:            {"in the area", ""},
	InTerrain:         {"in {terrain}", "Completely."},
	CompletelyWithin:  {"completely within {amount} [of {role}]", ""},
	Within:            {"within {amount} [of {role}]", ""},
	UnderTemplate:     {"under a {amount} template [on {role}]", "Of that diameter."},
	Touching:          {"touching [{role}]", "Base to base, and not the same model."},
	InControlRange:    {"in control range [of {role}]", ""},
	InCommandRange:    {"in command range [of {role}]", ""},
	InMeleeRange:      {"in melee range [of {role}]", ""},
	InSight:           {"in sight [of {role}]", ""},
	InFront:           {"in front [of {role}]", "Not completely in its back arc."},
	ToTheLeft:         {"completely to the left [of {role}]", "In that quarter of its front."},
	ToTheRight:        {"completely to the right [of {role}]", ""},
	KeepingUp:         {"keeping up a spell [on {role}]", ""},
	Between:           {"between {role}", "It is on a line from one to another of exactly two models, or overlaps the triangle of exactly three."},
	CompletelyBetween: {"completely between {role}", "In the triangle of exactly three models' centres."},
	PassedWithin:      {"passed within {amount}", "At `moves`: it is that near to the way just gone."},
	CameWithin:        {"came within {amount}", "At `moves`: the model that moved began farther from the bearer, and has been that near."},
	Engaging:          {"engaging [{role}]", "Without a role, any enemy."},
	Engaged:           {"engaged [by {role}]", "Without a role, by any enemy."},

	ChargeAttack:      {"charge attack", ""},
	PowerAttack:       {"power attack", ""},
	SpecialAttackMade: {"special attack", ""},
	FreeStrike:        {"free strike", ""},
	ByAttack:          {"attack", "The damage is an attack's, and not fire, collateral or a rule's."},
	Melee:             {"melee", ""},
	Ranged:            {"ranged", ""},
	Magic:             {"magic", "A magic attack."},
	Spell:             {"spell", "Any spell or animus, offensive or not."},
	Channelled:        {"channelled", ""},
	Borrowed:          {"borrowed", "The spell is on another model's card."},
	Basic:             {"basic", "No power attack or special attack."},
	Initial:           {"initial", "One of its weapons' own attacks in its activation."},
	Bought:            {"bought", ""},
	Given:             {"given by a rule", ""},
	ByThisWeapon:      {"by this weapon", "The one that has the rule."},
	Critical:          {"critical", ""},
	Direct:            {"direct", "Not a hit by a blast."},
	InRange:           {"aimed in range", "Its target is within its range, as rules leave that."},
	Blast:             {"blast", ""},
	Deviating:         {"deviating within {amount}", "A blast is about to deviate from a point that is so near the bearer."},
	Combined:          {"combined", ""},
	Slam:              {"slam", "The attack, or the move for it. So is `trample`."},
	Trample:           {"trample", ""},
	HeadButt:          {"head-butt", ""},
	Throw:             {"throw", ""},
	Impact:            {"impact", ""},
	Collateral:        {"collateral", ""},
	Continuous:        {"continuous effect", "The damage is from being on fire, or corroding."},
	FromBehind:        {"from behind", "It comes from completely in the target's back arc."},
	Dealing:           {"dealing {quality}", "It has that quality or type of damage: `dealing spray`, `dealing magical`."},
	ByWeapon:          {"by {name}", "The weapon, spell or rule that does it has that name."},

	Running:        {"running", "The move that is asked about, or has just ended."},
	Charging:       {"charging", ""},
	NormalMovement: {"normal movement", "Its own move of any kind, and not one that a rule gave."},
	Nearer:         {"nearer", "It ended nearer to the bearer than it began."},
	Entered:        {"entered melee range", "It began outside the bearer's, and ended in it."},
	Farther:        {"gone over {amount}", "The move was longer than that."},
	OwnTurn:        {"own turn", "It is the turn of the bearer's player."},
}

// IsRelation reports whether c holds a model against another: the bearer, or a role that it names.
func (c Check) IsRelation() bool {
	return InUnit <= c && c <= Leader || c == NoLarger || CompletelyWithin <= c && c <= Engaged && c != Between && c != CompletelyBetween && c != PassedWithin && c != CameWithin
}

// IsOfStep reports whether c asks about the attack or the move in hand, and not about a model.
func (c Check) IsOfStep() bool { return ChargeAttack <= c && c <= Farther }

// AsksOtherRules reports whether other rules can change the answer to c, which is no relation.
func (c Check) AsksOtherRules() bool {
	return Living <= c && c <= Undead || c == WithTrait || c == WithRule || c == WithRoom || c == FromReserve || c == AbleToCharge || Small <= c && c <= Large || c == Concealed || c == InFormation
}
