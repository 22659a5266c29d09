package balance

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/notation"
)

func ruled(text string) func(*sim.Settings) error {
	return func(r *sim.Settings) error { return notation.ParseSettings(text, r) }
}

func TestThePlayersTakeEverySeatingAndEachSeatBeforeAnyTwice(t *testing.T) {
	for text, want := range map[string]int{"players = 4": 24, "players = 3": 6, "players = 2": 2, "teams = true": 8} {
		rules := sim.DefaultSettings()
		require.NoError(t, ruled(text)(&rules))
		players, all := rules.Seats().Len(), map[balance.Seating]bool{}
		for run := range slices.Chunk(balance.Seatings(&rules), players) {
			sat := map[[2]int]bool{}
			for _, seating := range run {
				all[seating] = true
				for seat := range rules.Seats().All() {
					sat[[2]int{int(seat), seating[seat]}] = true
				}
				assert.True(t, !rules.Teams || seating[sim.SW]%2 == seating[sim.NE]%2, "partners stay partners")
			}
			assert.Len(t, sat, players*players, text)
		}
		assert.Len(t, all, want, text)
		assert.Zero(t, (&plan{Experiment: &Experiment{Seed: 7}}).firstSeed()%uint64(want), text)
	}
}

func TestSidesAreJudgedAgainstTheirOwnFairShare(t *testing.T) {
	strong, weak := band(t, "Strong", "mat = 10\ndef = 17\narm = 19"), band(t, "Weak", "")
	for _, c := range []struct {
		rules, fair   string
		armies, seats []string
	}{
		{"players = 2", "50%", []string{strong, weak}, []string{"ne", "sw"}},
		{"players = 3", "33.3%", []string{strong, weak, weak}, []string{"ne", "nw", "sw"}},
		{"teams = true", "50%", []string{strong, weak, strong, weak}, []string{"ne", "nw", "se", "sw"}},
	} {
		result := played(t, Experiment{Games: 96, Seed: 1, Armies: c.armies, Rules: ruled(c.rules)}, Options{})
		r := balance.ReportOf(result)
		assert.Contains(t, strings.Join(r.Verdict, " "), "Above a fair "+c.fair+": Strong at", c.rules)
		assert.Equal(t, []float64{r.FairShare, r.FairShare}, []float64{r.Bots[0].Low, r.Bots[0].High}, c.rules)

		var printed struct{ Seats map[string]balance.Rate }
		require.NoError(t, json.Unmarshal([]byte(figures(t, result)), &printed))
		assert.Equal(t, c.seats, slices.Sorted(maps.Keys(printed.Seats)), c.rules)
	}
}

func TestTheNumberOfPlayersCanBeSwept(t *testing.T) {
	var rows bytes.Buffer
	e := Experiment{Games: 24, Armies: []string{band(t, "Band", "")}, Rules: ruled("players = 3"), Sweep: Sweep{"players", []string{"2", "4"}}}
	r := balance.ReportOf(played(t, e, Options{CSV: &rows}))
	table := r.SweepTable()
	assert.Equal(t, []string{"players", "sw", "nw", "ne", "se"}, table.Head[:5])
	assert.Equal(t, []string{"–", "–"}, []string{table.Rows[1][2], table.Rows[1][4]})
	assert.NotContains(t, r.Text(), "Player 4", "as set, three play")
	assert.Contains(t, rows.String(), ",,,,,")
}

func TestFromBeforeTheRollOffItIsThePlayersWhoAreFollowed(t *testing.T) {
	setup := sim.Setup{Rules: sim.DefaultSettings()}
	require.NoError(t, ruled("players = 3")(&setup.Rules))
	for seat := range setup.Rules.Seats().All() {
		sample, _ := army.Sample(army.Samples()[seat])
		setup.Enlist(seat, sample)
	}
	session, err := record.Start(record.Header{Setup: setup})
	require.NoError(t, err)
	r := balance.ReportOf(played(t, Experiment{Games: 12, From: written(t, "match.jsonl", string(session.Bytes()))}, Options{}))
	assert.Contains(t, strings.Join(r.Method(), " "), "They rolled off for their seats, placed the terrain themselves")
	assert.NotContains(t, r.Seats, sim.SE)
	assert.Equal(t, "Army", r.Rankings()[1].Title)
}

func TestSavesOfFewerPlayersAreDueMore(t *testing.T) {
	dir := t.TempDir()
	for _, rules := range []string{"players = 2", "players = 4"} {
		e := Experiment{Armies: []string{band(t, "Band", "")}, Rules: ruled(rules)}
		game, err := e.Game(1)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, rules+".jsonl"), game.Bytes(), 0o600))
	}
	result, err := OfSaves(t.Context(), dir, nil)
	require.NoError(t, err)
	seats := result.study.RuleSets[0].Totals.Seats
	assert.Equal(t, []int64{2, 1}, []int64{seats[sim.SW].Games, seats[sim.NW].Games})
	assert.Equal(t, []int64{balance.WholeWin / 4, 0}, []int64{seats[sim.SW].ExtraDue, seats[sim.NW].ExtraDue})
}

func TestArmiesWhosePartnersNeverChangeAreNotToldApart(t *testing.T) {
	verdict := func(armies ...string) string {
		result := played(t, Experiment{Games: 1, Armies: armies, Rules: ruled("teams = true\nrounds = 1")}, Options{})
		return strings.Join(balance.ReportOf(result).Verdict, " ")
	}
	assert.Contains(t, verdict(), "Partners never changed")
	assert.NotContains(t, verdict(AllSamples), "Partners never changed")
}
