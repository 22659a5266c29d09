// Package inside gives this module's bots the referee's answers that cannot be exported,
// because they are in the types of internal packages.
//
// Package sim sets every function. It imports this package, so a *sim.State is passed as any,
// and a model by its id.
package inside

import (
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// Roles are the models that the words of a clause refer to. 0 is none.
type Roles struct{ Bearer, Marker, Target, Chosen int }

var (
	// Models returns the referee's index of the models on the table, which must not be changed.
	Models func(state any) spatial.Sieve
	// Bare returns a *sim.State with the same models, and nothing else to bear on a model:
	// no neighbour, terrain, mark, card rule or house rule.
	Bare func(state any) any
	// DEFAtRange returns the DEF of an estimate for a gun or a spell, without the cost of the rest.
	DEFAtRange func(state any, attacker, weapon, target int) int
	// InSet reports whether a model is in one of a rule's sets.
	InSet func(state any, rule *cardrule.Rule, set *cardrule.Set, roles Roles, model int) bool
	// Action returns the rule of that name which has an action for a model on a line, or nil.
	Action func(state any, model int, name string, line int) *cardrule.Rule
	// WayToAttack returns a model's attack type or special attack of that name, or nil.
	WayToAttack func(state any, model int, name string) *cardrule.Rule
)
