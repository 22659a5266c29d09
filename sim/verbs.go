package sim

import "github.com/kommandant/kommandant/geometry"

// verbRule holds the facts about a verb that do not depend on the game.
type verbRule struct {
	name           string // in typed actions, and so in saves
	phases         Set[Phase]
	ownTurn        bool
	core           bool // only under the full referee
	duringQuestion bool
	activates      bool // it opens its model's activation
	override       bool // it sets a rule aside, so other players may object
}

const (
	inPlay    Set[Phase] = 1 << Playing
	deploying Set[Phase] = 1<<Deploying | 1<<AdvanceDeploying
	onceSat              = 1<<PlacingTerrain | deploying | inPlay
	anyPhase             = 1<<RollingOff | onceSat
)

var verbRules = [verbCount]verbRule{
	End:           {name: "end", phases: onceSat, ownTurn: true},
	RollOff:       {name: "rolloff", phases: 1 << RollingOff},
	PlaceTerrain:  {name: "terrain", phases: onceSat},
	RemoveTerrain: {name: "unterrain", phases: onceSat},
	Deploy:        {name: "deploy", phases: deploying, ownTurn: true},
	Ambush:        {name: "ambush", phases: inPlay, ownTurn: true},

	Allocate:  {name: "allocate", phases: inPlay, ownTurn: true, core: true},
	Leech:     {name: "leech", phases: inPlay, ownTurn: true, core: true},
	Sacrifice: {name: "sacrifice", phases: inPlay, ownTurn: true, core: true},
	Tithe:     {name: "tithe", phases: inPlay, ownTurn: true, core: true},
	Drop:      {name: "drop", phases: inPlay, ownTurn: true, core: true},
	Shake:     {name: "shake", phases: inPlay, ownTurn: true, core: true},
	Ready:     {name: "ready", phases: inPlay, ownTurn: true},

	Move:   {name: "move", phases: inPlay, ownTurn: true, activates: true},
	Run:    {name: "run", phases: inPlay, ownTurn: true, activates: true},
	Charge: {name: "charge", phases: inPlay, ownTurn: true, activates: true, core: true},
	Aim:    {name: "aim", phases: inPlay, ownTurn: true, activates: true, core: true},
	Attack: {name: "attack", phases: inPlay, ownTurn: true, activates: true, core: true},
	Slam:   {name: "slam", phases: inPlay, ownTurn: true, activates: true, core: true},
	Throw:  {name: "throw", phases: inPlay, ownTurn: true, activates: true, core: true},
	Cast:   {name: "cast", phases: inPlay, ownTurn: true, activates: true, core: true},
	Mend:   {name: "mend", phases: inPlay, ownTurn: true, activates: true, core: true},
	Done:   {name: "done", phases: inPlay, ownTurn: true, activates: true},

	Answer:     {name: "answer", phases: anyPhase, duringQuestion: true},
	GiveOrders: {name: "orders", phases: anyPhase, duringQuestion: true},
	EnterDice:  {name: "dice", phases: anyPhase, duringQuestion: true},
	Concede:    {name: "concede", phases: onceSat, duringQuestion: true},
	CallTime:   {name: "lastround", phases: inPlay},
	Retreat:    {name: "retreat", phases: inPlay, ownTurn: true},
	Leave:      {name: "leave", phases: inPlay, ownTurn: true},

	Place:     {name: "place", phases: deploying | inPlay, override: true},
	Add:       {name: "add", phases: deploying | inPlay, override: true},
	Remove:    {name: "remove", phases: deploying | inPlay, override: true},
	Damage:    {name: "damage", phases: deploying | inPlay, override: true},
	Heal:      {name: "heal", phases: deploying | inPlay, override: true},
	ToggleBox: {name: "box", phases: deploying | inPlay, override: true},
	PutMark:   {name: "mark", phases: deploying | inPlay, override: true},
	Unmark:    {name: "unmark", phases: deploying | inPlay, override: true},
	SetState:  {name: "condition", phases: deploying | inPlay, override: true},
	SetPool:   {name: "pool", phases: deploying | inPlay, override: true},
	SetScore:  {name: "score", phases: inPlay, override: true},
	Roll:      {name: "roll", phases: anyPhase, duringQuestion: true, override: true},
	Grant:     {name: "grant", phases: inPlay, core: true, override: true},
	Reopen:    {name: "reopen", phases: inPlay, override: true},

	HeadButt:    {name: "headbutt", phases: inPlay, ownTurn: true, activates: true, core: true},
	Trample:     {name: "trample", phases: inPlay, ownTurn: true, activates: true, core: true},
	PowerStrike: {name: "powerstrike", phases: inPlay, ownTurn: true, activates: true, core: true},
	Sweep:       {name: "sweep", phases: inPlay, ownTurn: true, activates: true, core: true},
	Rile:        {name: "rile", phases: inPlay, ownTurn: true, activates: true, core: true},
	Shed:        {name: "shed", phases: inPlay, ownTurn: true, activates: true, core: true},
	Marshal:     {name: "marshal", phases: inPlay, ownTurn: true, activates: true, core: true},
	Summon:      {name: "summon", phases: inPlay, ownTurn: true, activates: true, core: true},
	Push:        {name: "push", phases: inPlay, override: true},

	// Whether it opens an activation depends on the rule: see [State.activates].
	Use:       {name: "use", phases: inPlay, core: true, duringQuestion: true},
	SetTokens: {name: "tokens", phases: deploying | inPlay, override: true},
}

var phaseTasks = [Over]string{
	RollingOff:       "the players have yet to roll off",
	PlacingTerrain:   "terrain is being placed",
	Deploying:        "armies are being deployed",
	AdvanceDeploying: "it is Advance Deployment",
	Playing:          "set-up is over",
}

// checkPoints refuses a path that is too long, off the grid or far off the table.
func (s *State) checkPoints(a *Action) error {
	if len(a.Path) > MaxPathPoints {
		return refuse("this path has %d points, and the limit is %d", len(a.Path), MaxPathPoints)
	}
	for _, p := range a.Path {
		if p.X%geometry.Grid != 0 || p.Y%geometry.Grid != 0 {
			return refuse("%v is not on the grid of 0.001 in", p)
		}
		if !s.Rules.Table().ContainsPoint(p) {
			return refuse("%v is off the table, which is %v square", p, s.Rules.TableSize)
		}
	}
	return nil
}

// dispatch is a switch, not a table, so that the action stays off the heap.
func (g *Game) dispatch(a *Action) error {
	switch a.Verb {
	case End:
		return g.end(a)
	case RollOff:
		return g.rollOff()
	case PlaceTerrain:
		return g.placeTerrain(a)
	case RemoveTerrain:
		return g.removeTerrain(a)
	case Deploy:
		return g.deploy(a)
	case Ambush:
		return g.ambush(a)
	case Allocate:
		return g.inControl(a, (*Game).allocate)
	case Leech:
		return g.inControl(a, (*Game).leech)
	case Sacrifice:
		return g.inControl(a, (*Game).sacrifice)
	case Tithe:
		return g.chooseTithe(a)
	case Drop:
		return g.inControl(a, (*Game).dropUpkeep)
	case Shake:
		return g.inControl(a, (*Game).shake)
	case Ready:
		return g.ready()
	case Move, Run:
		return g.move(a)
	case Charge, Slam:
		return g.charge(a)
	case Aim:
		return g.aim(a)
	case Attack:
		return g.attack(a)
	case Throw, HeadButt, PowerStrike:
		return g.powerAttack(a)
	case Trample:
		return g.trample(a)
	case Sweep:
		return g.sweep(a)
	case Rile:
		return g.rile(a)
	case Shed:
		return g.shed(a)
	case Marshal:
		return g.takeBenefit(a)
	case Summon:
		return g.summon(a)
	case Push:
		return g.onModel(a, (*Game).overridePush)
	case Cast:
		return g.cast(a)
	case Mend:
		return g.mend(a)
	case Done:
		return g.done(a)
	case Answer:
		return g.answer(a)
	case GiveOrders:
		return g.giveOrders(a)
	case EnterDice:
		return g.enterDice(a)
	case Concede:
		return g.concede(a)
	case CallTime:
		return g.callTime(a)
	case Retreat, Leave:
		return g.surrender(a)
	case Place:
		return g.place(a)
	case Add:
		return g.add(a)
	case Remove:
		return g.overrideRemove(a)
	case Damage:
		return g.onModel(a, (*Game).overrideDamage)
	case Heal:
		return g.onModel(a, (*Game).overrideHeal)
	case ToggleBox:
		return g.onModel(a, (*Game).toggleBox)
	case PutMark:
		return g.overrideMark(a)
	case Unmark:
		return g.onModel(a, (*Game).unmark)
	case SetState:
		return g.onModel(a, (*Game).overrideCondition)
	case SetPool:
		return g.onModel(a, (*Game).setPool)
	case SetScore:
		return g.setScore(a)
	case Roll:
		return g.rollFreely(a)
	case Grant:
		return g.onModel(a, (*Game).grant)
	case Reopen:
		return g.onModel(a, (*Game).reopen)
	case Use:
		return g.use(a)
	case SetTokens:
		return g.onModel(a, (*Game).setTokens)
	case verbCount:
	}
	return refuse("the action has no verb")
}
