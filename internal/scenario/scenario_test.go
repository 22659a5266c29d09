package scenario_test

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

func applied(t *testing.T, name string) sim.Settings {
	t.Helper()
	rules := sim.DefaultSettings()
	require.NoError(t, scenario.Apply(name, &rules))
	return rules
}

func TestEachShippedScenarioIsChosenByNameAndPlaysToAWinner(t *testing.T) {
	shipped := scenario.Shipped()
	assert.Equal(t, sim.DefaultSettings(), shipped[0].Rules)
	for _, e := range shipped {
		require.NoError(t, e.Err, e.Key)
		assert.NotEmpty(t, e.About, e.Key)
		assert.Equal(t, e.Rules, applied(t, e.Key))
		assert.NotZero(t, gametest.Bots(t, "greedy", e.Rules, 1).State().Winners, e.Key)
	}
	assert.Equal(t, "Two fords", applied(t, "Two Fords").Name)
}

func TestAFileComesBeforeAScenarioOfItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("duel", []byte("rounds = 3"), 0o600))
	assert.Equal(t, 3, applied(t, "duel").Rounds)
	require.NoError(t, os.Mkdir("partners", 0o700))
	assert.True(t, applied(t, "partners").Teams, "a folder is no file")
}

func TestAnUnknownNameIsAnsweredWithThoseThereAre(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	rules := sim.DefaultSettings()
	require.ErrorContains(t, scenario.Apply("dual", &rules), `no scenario or file is called "dual": use published, fair, three-way`)
	assert.ErrorIs(t, scenario.Apply("duel.toml", &rules), os.ErrNotExist)
}

func TestAnyScenarioIsReadBackAsItWasWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		rules := gametest.Redesigned(sim.DefaultSettings(), random)
		rules.Name = `"Dogs’ <day>" \ #1`
		for _, settings := range [][]sim.Setting{rules.Changed(), rules.List()} {
			text, read := scenario.Format(&rules, settings), sim.DefaultSettings()
			require.NoError(t, notation.ParseSettings(text, &read), text)
			require.Equal(t, rules, read, text)
		}
	}
}

func TestASavedScenarioIsListedAndChosenByItsName(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	rules := applied(t, "two-fords")
	_, err := scenario.Save(&rules)
	require.ErrorContains(t, err, "comes with the program")

	rules.Name = "../Club night!"
	_, err = scenario.Save(&rules)
	require.NoError(t, err)
	saved := scenario.Saved()
	require.Len(t, saved, 1)
	assert.Equal(t, []string{"club-night", rules.Name}, []string{saved[0].Key, saved[0].Title()})
	assert.Equal(t, rules, applied(t, "club night"))
}
