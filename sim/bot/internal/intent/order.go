package intent

import (
	"cmp"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Order is what one model or unit is told to do. Each zero field leaves that matter to the model.
type Order struct {
	Model sim.ModelID
	Unit  bool // it is for the whole unit, of which Model is the first trooper

	When Timing
	Move Movement
	Goal view.Goal
	// Target is the model that it faces, and attacks for as long as it can.
	Target   sim.ModelID
	Fighting Fighting
	Points   Spending
}

// Timing is a place in the order of activation.
type Timing uint8

// The timings.
const (
	InItsTurn Timing = iota
	First
	Last
)

// Movement is a way to use a model's move.
type Movement uint8

// The movements.
const (
	AsItLikes Movement = iota // for the best attack on its Target, if it has one
	Stay                      // it aims if it can
	Advance                   // toward the Goal
	Hurry                     // to the Goal, at a run if an advance falls short
	Slam                      // the Target
	Trample                   // toward the Goal
	Charge                    // the Target, and stop at the Goal
)

// Fighting is a way to use a model's attacks.
type Fighting uint8

// The ways to fight.
const (
	AsItPays Fighting = iota
	HoldFire
	BoostHits
	BoostDamage
	BoostBoth
	BoostNothing
	Combine // every trooper that can joins in one attack
)

// Spending is how freely a model has points to spend.
type Spending uint8

// The ways to spend.
const (
	AsNeeded Spending = iota
	Lavishly          // a warjack is handed all that it can hold, and a caster hands out none, and bleeds for more
	NotAtAll
)

// Waits reports whether the order is to do nothing at all.
func (o *Order) Waits() bool { return o.Move == Stay && o.Fighting == HoldFire }

func (o Order) isForSame(other Order) bool { return o.Model == other.Model && o.Unit == other.Unit }

// over fills in what o leaves open from an earlier order.
func (o Order) over(earlier Order) Order {
	if o.Move == AsItLikes && o.Target == sim.NoModel {
		o.Move = earlier.Move
		o.Goal = earlier.Goal
	}
	if o.Target == sim.NoModel {
		o.Target = earlier.Target
		o.Fighting = cmp.Or(o.Fighting, earlier.Fighting)
	}
	o.When = cmp.Or(o.When, earlier.When)
	o.Points = cmp.Or(o.Points, earlier.Points)
	return o
}

// Deed is one of the referee's options that a model is to take: a spell, a feat, a throw or
// any other. The model takes it at the first moment of its activation that the referee allows.
type Deed struct {
	Option sim.ActionOption
	Target sim.ModelID
	Toward sim.ModelID // the model at which Target is thrown
	// AfterMoving has the model move first, even if it could do the deed from where it stands.
	AfterMoving bool
}
