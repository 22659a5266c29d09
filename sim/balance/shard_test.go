package balance

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/kommandant/kommandant/sim"
)

func shardText(ctx context.Context, t testing.TB, e Experiment, index, of int) string {
	t.Helper()
	r, err := Run(ctx, e, Options{Shard: index, Shards: of})
	require.NoError(t, err)
	data, err := json.MarshalIndent(r, "", " ")
	require.NoError(t, err)
	return string(data)
}

func shardFile(t *testing.T, e Experiment, index, of int) string {
	t.Helper()
	return written(t, "shard.json", shardText(t.Context(), t, e, index, of))
}

func TestShardsInAnyOrderMergeToExactlyTheWholeRun(t *testing.T) {
	for _, e := range []Experiment{
		{Games: 17, Seed: 9, Terrain: "woods", Sweep: Sweep{"rounds", []string{"3", "7"}}, Against: []Change{{"killbox_growth", "4"}}},
		{Games: 2}, // one shard has no game
	} {
		whole := played(t, e, Options{})
		merged, err := Merge(shardFile(t, e, 2, 3), shardFile(t, e, 3, 3), shardFile(t, e, 1, 3))
		require.NoError(t, err)
		assert.Equal(t, figures(t, whole), figures(t, merged))
		assert.Equal(t, whole.String(), merged.String())
		assert.Equal(t, whole.study.RuleSets, merged.study.RuleSets)
	}
}

func TestMergeRefusesWhatIsNotTheWholeOfOneRun(t *testing.T) {
	e := Experiment{Games: 4, Armies: []string{band(t, "Band", "")}}
	text := shardText(t.Context(), t, e, 2, 2)
	first := shardFile(t, e, 1, 2)
	other := func(change func(*Experiment)) string {
		changed := e
		change(&changed)
		return shardFile(t, changed, 2, 2)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, c := range []struct{ message, second string }{
		{"shard 1/2 is doubled", first},
		{"its seed is 2, not 0", other(func(e *Experiment) { e.Seed = 2 })},
		{"part of 6 games, not 4", other(func(e *Experiment) { e.Games = 6 })},
		{"one of 3 shards, not 2", shardFile(t, e, 2, 3)},
		{"another experiment", other(func(e *Experiment) { e.Bots = []string{"random"} })},
		{"another experiment", other(func(e *Experiment) { e.Armies = []string{band(t, "Band", "rat = 7")} })},
		{"another experiment", other(func(e *Experiment) { e.Terrain = "woods" })},
		{"another experiment", other(func(e *Experiment) { e.Deals = true })},
		{"another experiment", other(func(e *Experiment) { e.Against = []Change{{"rounds", "2"}} })},
		{"another experiment", other(func(e *Experiment) { e.Rules = func(r *sim.Settings) error { return r.Set("rounds", "6") } })},
		{"stopped after 0 of its 2 games", written(t, "s", shardText(stopped, t, e, 2, 2))},
		{"cut short", written(t, "s", text[:len(text)/2])},
		{"changed or damaged", written(t, "s", strings.Replace(text, `"total": `, `"total": 1`, 1))},
		{"newer Kommandant", written(t, "s", strings.Replace(text, `"format": 2`, `"format": 3`, 1))},
		{"not a shard", written(t, "s", figures(t, played(t, e, Options{})))},
		{"it is empty", written(t, "s", "")},
	} {
		_, err := Merge(first, c.second)
		require.ErrorContains(t, err, c.message)
		require.ErrorContains(t, err, c.second)
	}
	_, err := Merge(first)
	require.EqualError(t, err, "shard 2/2 is missing")

	// The same list under another file name, saved as PowerShell saves it.
	e.Armies = []string{band(t, "Band", "")}
	text, err = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(shardText(t.Context(), t, e, 2, 2), "\n", "\r\n"))
	require.NoError(t, err)
	_, err = Merge(first, written(t, "s", text))
	assert.NoError(t, err)
}

func TestAShardOfEachFormatMerges(t *testing.T) {
	for file, lacksFigures := range map[string]bool{"shard-v1.json": true, "shard-v2.json": false} {
		r, err := Merge("testdata/" + file)
		require.NoError(t, err)
		assert.Equal(t, 3, r.Games())
		assert.Equal(t, lacksFigures, strings.Contains(r.String(), "An earlier Kommandant"))
	}
}

func FuzzShard(f *testing.F) {
	sample, err := os.ReadFile("testdata/shard-v1.json")
	require.NoError(f, err)
	f.Add(string(sample))
	f.Fuzz(func(t *testing.T, text string) {
		// With its checksum put right, a changed shard gets as far as it can.
		var file struct {
			Shard shard `json:"shard"`
		}
		if json.Unmarshal([]byte(text), &file) == nil {
			require.NoError(t, file.Shard.seal())
			data, err := json.Marshal(file)
			require.NoError(t, err)
			text = string(data)
		}
		if s, err := parseShard(text); err == nil {
			assert.NotEmpty(t, resultOf(s.Study).String())
		}
	})
}
