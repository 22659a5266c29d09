package balance

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/sim"
)

// handicapped is a quick duel that ne's head start decides. With no caster hurt so soon, no_heal_until does nothing.
func handicapped(t *testing.T, vary ...Sweep) Search {
	rules := ruled("players = 2\nrounds = 1\nterrain_pieces = 0\nne.head_start = 2")
	return Search{Experiment: Experiment{Games: 1000, Seed: 1, Armies: []string{band(t, "Band", "")}, Rules: rules}, Vary: vary}
}

var (
	headStarts = Sweep{"ne.head_start", []string{"0..2"}}
	idle       = Sweep{"no_heal_until", []string{"start"}}
)

func tunedBy(t *testing.T, s Search, o Options) *Result {
	t.Helper()
	r, err := Tune(t.Context(), s, o)
	require.NoError(t, err)
	return r
}

func TestTuneFindsAPlantedSettingAndChangesNoOther(t *testing.T) {
	r := tunedBy(t, handicapped(t, headStarts, idle), Options{})
	var printed struct {
		Games int
		Best  struct {
			Settings map[string]string
			SeatGap  float64 `json:"seat_gap"`
		}
	}
	require.NoError(t, json.Unmarshal([]byte(figures(t, r)), &printed))
	assert.Equal(t, map[string]string{"ne.head_start": "0"}, printed.Best.Settings)
	assert.Less(t, printed.Best.SeatGap, 0.5)
	assert.LessOrEqual(t, printed.Games, 1000)
	best, finished := r.Best()
	assert.True(t, finished)
	assert.Zero(t, best.HeadStart)
}

func TestTuneFindsNothingAmongSettingsThatDoNotMatter(t *testing.T) {
	r := tunedBy(t, handicapped(t, idle, Sweep{"army_points", []string{"25..30"}}), Options{})
	assert.Empty(t, balance.ReportOf(r).Tuned().Best.Settings)
	assert.Contains(t, r.String(), "Change nothing")
}

func TestTheConfirmingRunIsAPlainRunThatTheSearchNeverSaw(t *testing.T) {
	s := handicapped(t, headStarts)
	confirming := balance.ReportOf(tunedBy(t, s, Options{}))
	plain := s.Experiment
	plain.Games = int(confirming.Games)
	plain.Against = []Change{{"ne.head_start", "0"}}
	assert.Equal(t, balance.ReportOf(played(t, plain, Options{})).Against.Set.Totals, confirming.Against.Set.Totals)
	assert.Greater(t, firstSearchGame, maxGames)
}

func TestWorkersShardsAndStopsChangeNoFigureOfASearch(t *testing.T) {
	s := handicapped(t, headStarts, idle)
	want := figures(t, tunedBy(t, s, Options{Workers: 1}))
	assert.Equal(t, want, figures(t, tunedBy(t, s, Options{Workers: 5})))

	t.Run("in shards", func(t *testing.T) {
		s.Folder = t.TempDir()
		for round := 1; round <= 7; round++ {
			for _, shard := range []int{3, 1, 2} {
				tunedBy(t, s, Options{Shard: shard, Shards: 3})
			}
		}
		merged := tunedBy(t, s, Options{})
		assert.Zero(t, merged.study.Tuning.Played, "the shards left nothing to play")
		assert.Equal(t, want, figures(t, merged))
	})

	t.Run("stopped, with a line cut short", func(t *testing.T) {
		s.Folder = t.TempDir()
		s.Tidy = true
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		stopped, err := Tune(ctx, s, Options{Workers: 1, Stage: func(string, int, int) { stop() }})
		require.NoError(t, err)
		_, finished := stopped.Best()
		require.False(t, finished)
		assert.Contains(t, stopped.String(), "has confirmed nothing yet")

		journals, _ := filepath.Glob(filepath.Join(s.Folder, "*"))
		require.Len(t, journals, 1)
		lines, err := os.ReadFile(journals[0])
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(journals[0], append(lines, lines[:len(lines)/2]...), 0o600))

		resumed := tunedBy(t, s, Options{})
		assert.Equal(t, want, figures(t, resumed))
		assert.Equal(t, resumed.study.Tuning.Games-stopped.study.Tuning.Played, resumed.study.Tuning.Played)
		assert.NoFileExists(t, journals[0])
	})
}

func TestRangesAreSpeltOut(t *testing.T) {
	for want, vary := range map[string]Sweep{
		`["5","6","7","8"]`:                      {"Rounds", []string{"5..8"}},
		`["1","1.375","1.75","2","2.125","2.5"]`: {"killbox_growth", []string{"1..2,5"}},
		`["fixed","snake"]`:                      {"turn_order", []string{"Snake", "snake"}},
		`["10","","14"]`:                         {"nw.deploy_range", []string{"14", "10"}},
	} {
		axis, err := axisOf(vary, sim.DefaultSettings())
		require.NoError(t, err)
		spelt, _ := json.Marshal(axis.Values)
		assert.JSONEq(t, want, string(spelt))
	}
	wide, err := axisOf(Sweep{"penalty_damage", []string{"0..100"}}, sim.DefaultSettings())
	require.NoError(t, err)
	assert.Len(t, wide.Values, 14)
}

func TestTheUsualSpaceSuitsAnyScenario(t *testing.T) {
	for _, text := range []string{"rounds = 7", "points_to_win = 1\nrounds = 1\nkillbox_growth = 0.5\nzone = []"} {
		rules := sim.DefaultSettings()
		require.NoError(t, ruled(text)(&rules))
		space, err := spaceOf(nil, rules)
		require.NoError(t, err)
		assert.GreaterOrEqual(t, len(space), 12)
	}
}

func TestWhatCannotBeSearchedIsRefusedByName(t *testing.T) {
	for message, vary := range map[string][]Sweep{
		`unknown setting "round"`: {{"round", []string{"3"}}},
		`rounds: "many"`:          {{"rounds", []string{"many"}}},
		"the lower first":         {{"rounds", []string{"9..5"}}},
		"not LOW..HIGH":           {{"rounds", []string{"1..inf"}}},
		"cannot vary players":     {{"players", []string{"3"}}},
		"rounds is varied twice":  {{"rounds", []string{"3"}}, {"rounds", []string{"4"}}},
		"has no values":           {{"rounds", nil}},
		"more than 20 values":     {{"penalty_damage", []string{"0..12", "13..25"}}},
	} {
		_, err := Tune(t.Context(), handicapped(t, vary...), Options{})
		require.ErrorContains(t, err, message)
	}
	r := tunedBy(t, handicapped(t, Sweep{"points_to_win", []string{"2"}}), Options{})
	assert.Contains(t, r.String(), "By itself, points_to_win=2 makes no game")
}
