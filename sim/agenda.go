package sim

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// An action is resolved in steps: walk a leg, offer a free strike, roll to hit, roll
// damage. The agenda is a stack of the steps that are left. A step that has consequences
// adds steps of its own with [Game.then], and those are run before anything that was
// already waiting. So when a blast covers three models, the first one's damage is rolled,
// reduced and marked before the second one's is rolled.
//
// A step can stop at a question for a player. The rest of the agenda then goes into the
// [Question], is saved with it, and is put back when the answer comes.

// step is a part of an action that is still to be resolved. It is plain data, so
// that a game can stop at a question and be saved with its steps.
type step struct {
	kind    stepKind
	cause   Cause
	weapon  WeaponNumber
	spell   SpellNumber
	model   ModelID // who acts
	target  ModelID
	via     ModelID
	lender  ModelID
	options Set[Option]
	facing  geometry.Bearing
	n       int
	at      geometry.Point

	other  ModelID // the model at which the target is thrown
	facts  Set[fact]
	length geometry.Length // what is left of a charge's allowance
	boosts *namedBoosts    // nil unless the action named some; never changed

	// The rest is for card rules, and for overrides of one attack.
	using                 *cardrule.Rule // an attack's type, or the rule that deals damage
	call                  *call          // never changed
	qualities             Set[Quality]   // of a rule's damage
	pow                   int8           // of a rule's damage, or of collateral damage
	system                System         // to which a rule's damage goes
	chain                 uint8          // how many rules in a row have led to it
	hitBonus, damageBonus int8
	rolled                int16 // the damage, until it is settled that it is not rolled again
}

// onlyMarks reports whether st is part of a spell that rolls no damage.
func (st *step) onlyMarks() bool { return st.spell != 0 || st.facts.Has(ruleSpell) }

// source returns where an attack comes from, for arcs, walls and cover.
func (st *step) source(origin *Model) geometry.Circle {
	switch st.cause {
	case ByBlast:
		return geometry.Circle{Center: st.at}
	case ByTrample:
		return origin.baseAt(st.at)
	default:
		return origin.Base
	}
}

// fact is something about an attack or a move that its later steps need to know.
// Saves hold the numbers, so a new one goes at the end.
type fact uint8

const (
	chargeAttack fact = iota // the first attack after a charge of 3 in or more
	criticalHit
	withImpact // a cavalry charge stops here for its impact attacks

	moving       // the step stands for a move, which began at its point
	givenMove    // a move that is not its model's own
	givenAttack  // an attack that a card rule gave
	spreadAttack // one of the attacks that a rule made of one
	specialAttack
	combinedAttack
	boostedByRule
	ruleSpell // an action that is a spell
	blastDamage
	stoppedShort // a rule's slam met something
	areaAttack   // a rule's damage that counts as an attack's
	sprayed      // a rule has made it a spray of the step's length
	rolledHit    // the roll that may yet be made again has hit
	rerolled
	boostPaid // for the roll that is made again
	boxedOut  // the target is destroyed only if it still has no box
	unrolled  // no damage is rolled for it
	fromAfar  // a rule makes via the spell's origin, and its caster still looks
	deviating // a blast is about to deviate from the step's point
)

type stepKind uint8

const (
	stepWalk       stepKind = iota // model goes to at, facing
	stepFreeStrike                 // model may strike target
	stepArrive                     // model's move by cause is over; n is 1 after a full run-up
	stepStrike                     // model rolls to hit target; n is the troopers combined, or a slam's run-up
	stepDamageRoll                 // model's weapon or cause rolls damage on target
	stepHarm                       // target is about to take n boxes from model
	stepWound                      // target takes n boxes, with no more to say
	stepAfflict                    // fire or corrosion (cause) on target
	stepControl                    // the control phase's defaults
	stepThreshold                  // model tests for frenzy
	stepFrenzyEnd                  // model calms down
	stepEndTurn
	stepHit      // model has hit target
	stepChargeOn // model goes on toward at, after its impact attacks
	stepExhaust  // model can do no more

	// These are taken only in a game with card rules, which have their say between them.
	stepRule         // the effect in hand of a call
	stepMoment       // the moment n comes for a whole army
	stepCloseTurn    // all activations end
	stepFrenzy       // model charges the nearest
	stepAdvanced     // model has ended an advance that began at at
	stepDeclare      // model makes an attack that a rule has planned
	stepCasting      // model declares a spell
	stepSpell        // a spell that only marks takes effect, or rolls to hit
	stepDeclared     // model has declared an attack on target
	stepRolledToHit  // the dice are seen, and may be rolled again
	stepRolledDamage // likewise
	stepStruck       // target is hit directly, and no other instead
	stepLanded       // what the hit does to target is settled, and damage follows
	stepDisable      // target has no box left
	stepBox          // nothing has saved target yet
	stepDestroy      // target leaves the table
	stepAttackEnd    // it marks the end of an attack on the agenda

	stepKindCount
)

// stepNames are part of the save format.
var stepNames = []string{
	stepWalk:       "walk",
	stepFreeStrike: "free_strike",
	stepArrive:     "arrive",
	stepStrike:     "strike",
	stepDamageRoll: "damage_roll",
	stepHarm:       "harm",
	stepWound:      "wound",
	stepAfflict:    "afflict",
	stepControl:    "control",
	stepThreshold:  "threshold",
	stepFrenzyEnd:  "frenzy_end",
	stepEndTurn:    "end_turn",
	stepHit:        "hit",
	stepChargeOn:   "charge_on",
	stepExhaust:    "exhaust",

	stepRule:         "rule",
	stepMoment:       "moment",
	stepCloseTurn:    "close_turn",
	stepFrenzy:       "frenzy",
	stepAdvanced:     "advanced",
	stepDeclare:      "declare",
	stepCasting:      "casting",
	stepSpell:        "spell",
	stepDeclared:     "declared",
	stepRolledToHit:  "rolled_to_hit",
	stepRolledDamage: "rolled_damage",
	stepStruck:       "struck",
	stepLanded:       "landed",
	stepDisable:      "disable",
	stepBox:          "box",
	stepDestroy:      "destroy",
	stepAttackEnd:    "attack_end",
}

func (k stepKind) String() string { return enum.Name(k, stepNames) }

// then adds a step to follow the one in hand, before all that was already waiting.
func (g *Game) then(st step) {
	st.chain = max(st.chain, g.chain)
	g.next = append(g.next, st)
}

// thenAs is [Game.then] for a copy of st of another kind.
func (g *Game) thenAs(kind stepKind, st *step) {
	next := *st
	next.kind = kind
	g.then(next)
}

// runOrQueue is [Game.then] for a step that cannot stop at a question. If no other
// step is queued before it, it is run at once, which saves the trip through the agenda.
func (g *Game) runOrQueue(st *step) {
	if len(g.next) > 0 {
		g.then(*st)
	} else if !g.state.stepIsObsolete(st) {
		g.runStep(st)
	}
}

// resolve takes steps until none is left, or one stops at a question.
func (g *Game) resolve() {
	for {
		for _, st := range slices.Backward(g.next) {
			g.agenda = append(g.agenda, st)
		}
		g.next = g.next[:0]
		last := len(g.agenda) - 1
		if last < 0 || g.state.Phase == Over {
			g.agenda = g.agenda[:0]
			return
		}
		st := g.agenda[last]
		g.agenda = g.agenda[:last]
		if g.state.stepIsObsolete(&st) {
			continue
		}
		g.chain = st.chain
		g.runStep(&st)
	}
}

// stepIsObsolete reports whether what has happened since st was planned leaves it nothing to do.
func (s *State) stepIsObsolete(st *step) bool {
	m, target := s.standing(st.model), s.exposed(st.target)
	switch st.kind {
	case stepWalk:
		return m == nil || m.Down()
	case stepFreeStrike:
		return m == nil || m.Down() || target == nil || target.Down()
	case stepStrike, stepDeclare, stepDeclared, stepRolledToHit:
		return m == nil || target == nil
	case stepRule:
		return s.callIsObsolete(st)
	case stepDisable, stepBox:
		return !s.isDying(st.target)
	case stepDestroy:
		return target == nil || st.facts.Has(boxedOut) && target.BoxesLeft() > 0
	case stepThreshold, stepFrenzyEnd, stepFrenzy, stepAdvanced, stepCasting, stepSpell:
		return m == nil
	case stepHit, stepDamageRoll, stepHarm, stepWound, stepAfflict, stepLanded, stepRolledDamage:
		return target == nil
	case stepArrive, stepChargeOn, stepExhaust, stepControl, stepEndTurn, stepMoment, stepCloseTurn, stepStruck, stepAttackEnd, stepKindCount:
	}
	return false
}

func (g *Game) runStep(st *step) {
	switch st.kind {
	case stepWalk:
		g.moveTo(g.state.Model(st.model), st.at, st.facing, st.cause)
	case stepFreeStrike:
		g.offer(FreeStrikes, st)
	case stepArrive:
		g.arrive(st)
	case stepStrike:
		g.strike(st)
	case stepHit:
		g.hit(st)
	case stepChargeOn:
		g.chargeOn(st)
	case stepExhaust:
		g.exhaust(g.state.Model(st.model))
	case stepDamageRoll:
		g.rollDamage(st)
	case stepHarm:
		g.harm(st)
	case stepWound:
		g.woundIn(st)
	case stepAfflict:
		g.afflict(st)
	case stepControl:
		g.controlDefaults()
	case stepThreshold:
		g.testThreshold(g.state.Model(st.model))
	case stepFrenzyEnd:
		g.endFrenzy(g.state.Model(st.model))
	case stepEndTurn:
		g.endTurn()
	case stepRule:
		g.runCall(st)
	case stepMoment:
		g.fireForArmy(cardrule.Moment(st.n))
	case stepCloseTurn:
		g.closeTurn()
	case stepFrenzy:
		g.frenzy(g.state.Model(st.model))
	case stepAdvanced:
		g.fire(cardrule.EndsAdvance, st.model, st)
	case stepDeclare:
		g.declare(*st)
	case stepCasting:
		g.casting(st)
	case stepSpell:
		g.takeEffect(st)
	case stepDeclared:
		g.fireBoth(cardrule.Attacks, cardrule.IsTargeted, st)
		g.thenAs(stepStrike, st)
	case stepRolledToHit:
		g.settleStrike(st)
	case stepRolledDamage:
		g.settleDamage(st)
	case stepStruck:
		g.struck(st)
	case stepLanded:
		g.landed(st)
	case stepDisable:
		g.disableIn(st)
	case stepBox:
		g.boxIn(st)
	case stepDestroy:
		g.fireBoth(cardrule.Destroys, cardrule.IsDestroyed, st)
		g.fire(cardrule.LeavesPlay, st.target, st)
		g.destroy(g.state.Model(st.target), g.state.blame(st.model, st.cause))
	case stepAttackEnd, stepKindCount:
	}
}
