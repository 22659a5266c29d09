package balance

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/balance"
)

func TestAnOrganiserComparesRulesStopsAndOpensTheReport(t *testing.T) {
	// In place of a browser, a script that keeps the page it is given.
	bin := t.TempDir()
	opened := filepath.Join(bin, "opened.html")
	script := "#!/bin/sh\ncp \"$1\" '" + opened + ".part' && mv '" + opened + ".part' '" + opened + "'\n"
	require.NoError(t, os.WriteFile(filepath.Join(bin, "xdg-open"), []byte(script), 0o700))
	w := windowtest.Start(t, windowtest.Options{Env: []string{"PATH=" + bin + string(os.PathListSeparator) + os.Getenv("PATH")}})

	w.Click("Balance lab")
	w.Click("Count saved games")
	w.See("holds no save of a finished game")

	w.Click("bot 2")
	w.Click("Random")
	w.Click("Nothing")
	w.Click("deploy_shape")
	w.Click("Fine, ±0.5%")
	w.Click("Play the games")
	w.See("of 24,000 games")
	w.Click("Stop, and show the results so far")
	w.See("stopped early")
	w.See("With deploy_shape=square")

	w.Click("Open the report")
	var page []byte
	require.Eventually(t, func() bool {
		page, _ = os.ReadFile(opened) // It is not there until the script has run.
		return page != nil
	}, 30*time.Second, 20*time.Millisecond)
	assert.Contains(t, string(page), "Player 2 (random")

	w.Click("Save as CSV")
	w.See("balance.csv")
	rows, err := os.ReadFile(filepath.Join(w.Home, "balance.csv"))
	require.NoError(t, err)
	assert.Contains(t, string(rows), ",random,")

	w.Click("Watch a typical game")
	w.Gone("Play the games")
}

func usualForm(t *testing.T) form {
	m, err := newForm(prefs.Lineup{Rules: sim.DefaultSettings(), Players: prefs.Usual()})
	require.NoError(t, err)
	return m
}

func TestTheFormBeginsFromTheStartScreensArmiesAndBots(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	players := prefs.Usual()
	players[1].Bot = "random"
	players[2].Sample = ""
	players[2].List.Name = "Mine"
	players[3].TakeSample(army.Samples()[7])
	m, err := newForm(prefs.Lineup{Rules: sim.DefaultSettings(), Players: players})
	require.NoError(t, err)
	e := experimentOf(t, m)
	assert.Equal(t, []string{"greedy", "random", "greedy", "greedy"}, e.Bots)
	assert.Equal(t, army.Samples()[7], e.Armies[3])
	own, err := os.ReadFile(e.Armies[2])
	require.NoError(t, err)
	assert.Equal(t, players[2].List.TOML(), string(own))
}

func TestSeveralValuesMakeASweep(t *testing.T) {
	m := usualForm(t)
	m.games = 1
	m.comparison.name = "rounds"
	m.comparison.values.Text = "2, 3; 4"
	r, err := balance.Run(t.Context(), experimentOf(t, m), balance.Options{})
	require.NoError(t, err)
	assert.Len(t, internalbalance.ReportOf(r).Sweep, 3)
}

func TestEachSuggestedComparisonCanBePlayed(t *testing.T) {
	m := usualForm(t)
	for _, s := range m.comparable() {
		m.games = 1
		m.comparison.name = s.Name
		m.comparison.values.Text = suggested(s)
		r, err := balance.Run(t.Context(), experimentOf(t, m), balance.Options{})
		require.NoError(t, err, s.Name)
		assert.False(t, internalbalance.ReportOf(r).Comparisons()[0].Set.Same, s.Name)
	}
}

func experimentOf(t *testing.T, m form) balance.Experiment {
	t.Helper()
	e, err := m.experiment()
	require.NoError(t, err)
	return e
}

func TestACommaBetweenTwoDigitsIsNotGuessedAt(t *testing.T) {
	m := usualForm(t)
	m.comparison.name = "killbox_growth"
	m.comparison.values.Text = "2,5"
	_, err := m.experiment()
	assert.ErrorContains(t, err, "write 2.5, or 2, 5")
}

func openLab(t *testing.T, rules sim.Settings) (*uitest.Window, *screen) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	m, err := newForm(prefs.Lineup{Rules: rules, Players: prefs.Usual()})
	require.NoError(t, err)
	s := &screen{form: m}
	return uitest.Open(t, s), s
}

func TestTheLabFightsThoughTheStartScreenOnlyKeepsScore(t *testing.T) {
	rules := sim.DefaultSettings()
	rules.Referee = sim.ScenarioReferee
	w, s := openLab(t, rules)
	s.form.games = 4
	w.Click("Play the games")
	w.See("Open the report")
	assert.Greater(t, s.job.report.PerGame[internalbalance.ModelDeaths].Mean, 10.0)
}

func TestTablesAreDrawnFromTheArmiesThatAreTicked(t *testing.T) {
	w, s := openLab(t, sim.DefaultSettings())
	s.form.games = 11
	w.Click("Draw armies from a pool", "Foundry Guard", "Play the games")
	w.See("Open the report")
	require.Len(t, s.job.report.Armies, 11)
	for _, a := range s.job.report.Armies {
		assert.NotEqual(t, "Foundry Guard", a.Name)
	}
}

func TestASearchEndsInAScenarioToKeep(t *testing.T) {
	rules := sim.DefaultSettings()
	rules.Rounds = 1
	rules.HeadStart[sim.NW] = 2
	rules.Tiebreak = sim.ByArmyPoints
	w, s := openLab(t, rules)
	s.form.budget = 200
	w.Click("Find fairer settings")
	for _, row := range s.form.space.rows {
		row.ticked = false
	}
	w.Click("Search")
	w.See("at least one setting")

	s.form.space.row("nw.head_start").values.Text = "0..2"
	w.Click("Search")
	w.See("Make 1 change: nw.head_start=0")
	w.Click("Keep this scenario")
	saved := scenario.Saved()
	require.Len(t, saved, 1)
	assert.Equal(t, s.form.rules, saved[0].Rules)
	assert.Zero(t, saved[0].Rules.HeadStart)
}
