package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

func TestTheWordsOfCardRulesAreInTheRefereesOrder(t *testing.T) {
	assert.Equal(t, map[string][]string{
		"stat":      enum.Names[sim.Stat]()[:sim.HitBonus],
		"trait":     enum.Names[sim.Trait](),
		"quality":   enum.Names[sim.Quality](),
		"condition": enum.Names[sim.Condition](),
		"edge":      {"north", "east", "south", "west"},
		"token":     enum.Names[sim.Token](),
		"terrain":   enum.Names[sim.TerrainKind](),
		"system":    enum.Names[sim.System](),
	}, cardrule.Lists)
	for theirs, ours := range map[cardrule.Duration]sim.Duration{
		cardrule.ForRound: sim.ForRound, cardrule.ForTurn: sim.ForTurn, cardrule.ForUpkeep: sim.WhileUpkept, cardrule.ForGame: sim.ForGood,
		cardrule.ForActivation: sim.ForActivation, cardrule.UntilActivation: sim.UntilActivation, cardrule.ThroughNextTurn: sim.ThroughNextTurn,
	} {
		assert.EqualValues(t, ours, theirs)
	}
}
