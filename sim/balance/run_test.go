package balance

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim"
)

// TestMain keeps the user's own catalogs and armies out of the tests.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "kommandant")
	if err == nil {
		defer os.RemoveAll(home)
		err = os.Setenv("KOMMANDANT_HOME", home)
	}
	if err != nil {
		log.Panic(err)
	}
	m.Run()
}

func played(t testing.TB, e Experiment, o Options) *Result {
	t.Helper()
	r, err := Run(t.Context(), e, o)
	require.NoError(t, err)
	return r
}

// figures returns the JSON of a result, less the given keys and its speed.
func figures(t *testing.T, r *Result, without ...string) string {
	t.Helper()
	data, err := json.Marshal(r)
	require.NoError(t, err)
	var keys map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(data, &keys))
	for _, key := range append(without, "speed") {
		delete(keys, key)
	}
	data, err = json.Marshal(keys)
	require.NoError(t, err)
	return string(data)
}

func written(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// rowsOf reads CSV into a map for each row.
func rowsOf(t *testing.T, text *bytes.Buffer) []map[string]string {
	t.Helper()
	records, err := csv.NewReader(text).ReadAll()
	require.NoError(t, err)
	rows := make([]map[string]string, len(records)-1)
	for i := range rows {
		rows[i] = map[string]string{}
		for column, name := range records[0] {
			rows[i][name] = records[i+1][column]
		}
	}
	return rows
}

// duel is a position whose games take a few actions each, and have dice.
const duel = `round = 7
points = { sw = 2, ne = 2 }
model = [
	{ id = "a", seat = "sw", at = [23.4, 24], boxes = 1, weapons = [{ name = "axe", kind = "melee", range = 1, pow = 20 }] },
	{ id = "b", seat = "ne", at = [24.6, 24], facing = 270, boxes = 1, def = 13, weapons = [{ name = "axe", kind = "melee", range = 1, pow = 20 }] },
]`

func TestWorkersChangeNoFigureAndNoRow(t *testing.T) {
	e := Experiment{Games: 30, Seed: 5, Bots: []string{"greedy", "random", "greedy", "greedy"}, Against: []Change{{"deals", "on"}}}
	var alone, together bytes.Buffer
	one, many := played(t, e, Options{Workers: 1, CSV: &alone}), played(t, e, Options{Workers: 7, CSV: &together})
	assert.Equal(t, figures(t, one), figures(t, many))
	assert.Equal(t, alone.String(), together.String())
	assert.Len(t, rowsOf(t, &alone), 60)
	assert.Positive(t, balance.ReportOf(one).Against.PerGame[balance.DealsMade].Mean)
	assert.Zero(t, balance.ReportOf(one).PerGame[balance.DealsMade].Mean)

	e.Seed++
	assert.NotEqual(t, figures(t, one, "seed", "examples", "against"), figures(t, played(t, e, Options{}), "seed", "examples", "against"))
}

func TestTheRatesAreThoseOfTheRows(t *testing.T) {
	var text bytes.Buffer
	r := balance.ReportOf(played(t, Experiment{Games: 24}, Options{CSV: &text}))
	wins := map[string]float64{}
	for _, row := range rowsOf(t, &text) {
		winners := strings.Fields(row["winners"])
		for _, seat := range winners {
			wins[seat] += 1 / float64(24*len(winners))
			wins[row[seat+"_army"]] += 1 / float64(24*len(winners))
		}
	}
	for seat := range sim.AllSeats.All() {
		assert.InDelta(t, wins[seat.String()], r.Seats[seat].WinRate, 1e-9)
		assert.InDelta(t, wins[r.Players[seat].Army], r.Players[seat].WinRate, 1e-9)
	}
}

func TestUntilStopsAtTheSameGameWhateverTheWorkers(t *testing.T) {
	e := Experiment{Games: 100_000, Until: 0.04, From: written(t, "duel.toml", duel)}
	one := played(t, e, Options{Workers: 1})
	assert.Equal(t, figures(t, one), figures(t, played(t, e, Options{Workers: 5})))
	assert.LessOrEqual(t, balance.Margin(one.study), 0.04)

	e.Games = one.Games() - checkMarginEvery
	assert.Contains(t, played(t, e, Options{}).String(), "short of the ±4.00 asked for")
}

// stopper ends a run once some of its rows have been written.
type stopper struct {
	writes int
	stop   func() error
}

func (s *stopper) Write(p []byte) (int, error) {
	s.writes++
	if s.writes > 2 {
		return len(p), s.stop()
	}
	return len(p), nil
}

func TestARunThatIsStoppedIsExactlyAShorterRun(t *testing.T) {
	e := Experiment{Games: maxGames, From: written(t, "duel.toml", duel)}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stopped, err := Run(ctx, e, Options{Workers: 3, CSV: &stopper{stop: func() error { cancel(); return nil }}})
	require.NoError(t, err)
	assert.Contains(t, stopped.String(), "stopped early")

	e.Games = stopped.Games()
	assert.Equal(t, figures(t, played(t, e, Options{})), figures(t, stopped, "interrupted"))

	none, err := Run(ctx, e, Options{})
	require.NoError(t, err)
	assert.Contains(t, figures(t, none), "No game was finished")
}

func TestAFullDiskEndsTheRun(t *testing.T) {
	full := errors.New("no space left")
	_, err := Run(t.Context(), Experiment{Games: maxGames, From: written(t, "duel.toml", duel)},
		Options{Workers: 3, CSV: &stopper{stop: func() error { return full }}})
	assert.ErrorIs(t, err, full)
}

func TestAResultIsNoLargerForMoreGames(t *testing.T) {
	held := func(games int) int64 {
		r := played(t, Experiment{Games: games, From: written(t, "duel.toml", duel)}, Options{})
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		runtime.KeepAlive(r)
		return int64(stats.HeapAlloc)
	}
	few := held(10)
	assert.Less(t, held(8000)-few, int64(64<<10))
}

func TestASeedGivesItsGameAgainAsASave(t *testing.T) {
	testenv.Slow(t)
	for _, e := range []Experiment{
		{Games: 6, Seed: 3}, {Games: 3, Deals: true, Terrain: "ruins"}, {Games: 3, From: written(t, "duel.toml", duel)},
	} {
		var run, read bytes.Buffer
		played(t, e, Options{CSV: &run})
		rows, dir := rowsOf(t, &run), t.TempDir()
		for _, row := range rows {
			seed, err := strconv.ParseUint(row["seed"], 10, 64)
			require.NoError(t, err)
			session, err := e.Game(seed)
			require.NoError(t, err)
			require.NoError(t, session.Verify())
			require.NoError(t, os.WriteFile(filepath.Join(dir, row["game"]+".jsonl"), session.Bytes(), 0o600))
		}
		_, err := OfSaves(t.Context(), dir, &read)
		require.NoError(t, err)
		saved := rowsOf(t, &read)
		require.Len(t, saved, len(rows))
		for i, row := range rows {
			for column, cell := range row {
				if named := e.From != "" && strings.HasSuffix(column, "_player"); column != "seed" && !named {
					assert.Equal(t, cell, saved[i][column], column)
				}
			}
		}
	}
}

func TestOtherRulesArePlayedOnTheSameDice(t *testing.T) {
	// No game reaches round 8, so this changes the settings and nothing else.
	e := Experiment{Games: 8, Sweep: Sweep{"penalty_from_round", []string{"9", "8"}}, Rules: func(r *sim.Settings) error { return r.Set("penalty_from_round", "9") }}
	r := balance.ReportOf(played(t, e, Options{}))
	require.Len(t, r.Sweep, 2)
	assert.True(t, r.Sweep[0].Set.Same)
	assert.Equal(t, r.Seats, r.Sweep[0].Seats)

	e = Experiment{Games: 200, From: written(t, "duel.toml", duel), Against: []Change{{"Army-Points ", " 30"}}}
	r = balance.ReportOf(played(t, e, Options{}))
	assert.Equal(t, r.PerGame, r.Against.PerGame)
	assert.Contains(t, r.Verdict, "With army_points=30, every game had the same winner.")
}

func TestWhatCannotBePlayedIsRefusedByName(t *testing.T) {
	position := written(t, "duel.toml", duel)
	for message, e := range map[string]Experiment{
		"unknown bot":                      {Bots: []string{"clever"}},
		"not 2":                            {Bots: []string{"greedy", "random"}},
		"unknown setting":                  {Against: []Change{{"killbox", "3"}}},
		`rounds: "many"`:                   {Sweep: Sweep{"rounds", []string{"5", "many"}}},
		"with flag_inset=24: flag_inset":   {Sweep: Sweep{"flag_inset", []string{"18", "24"}}},
		"with army_points=10":              {Against: []Change{{"army_points", "10"}}},
		"1 to 20 values":                   {Sweep: Sweep{"rounds", make([]string, 21)}},
		"terrain or deals":                 {Against: []Change{{"terain", "bare"}}},
		"rounds is changed twice":          {Against: []Change{{"rounds", "3"}, {"Rounds", "4"}}},
		"the sweep has rounds=3 twice":     {Sweep: Sweep{"rounds", []string{"3", "4", "03"}}},
		"not on or off":                    {Against: []Change{{"deals", "maybe"}}},
		"use placed, bare":                 {Terrain: "moon"},
		"takes no armies":                  {From: position, Armies: []string{"fen"}},
		"takes no layout":                  {From: position, Terrain: "woods"},
		"with rounds=3: " + position + ":": {From: position, Against: []Change{{"rounds", "3"}}},
	} {
		e.Games = 1
		_, err := Run(t.Context(), e, Options{})
		assert.ErrorContains(t, err, message)
	}
}

// BenchmarkGame plays and counts full games of the sample armies on one core.
func BenchmarkGame(b *testing.B) {
	b.ReportAllocs()
	played(b, Experiment{Games: b.N, Seed: 1}, Options{Workers: 1})
}
