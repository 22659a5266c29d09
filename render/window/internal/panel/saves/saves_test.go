package saves_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
)

func TestTheStartScreenListsSavesAndSaysWhatIsWrongWithThem(t *testing.T) {
	home := t.TempDir()
	whole := gametest.Script(t, gametest.Skirmish, gametest.SkirmishPlay).Bytes()
	saves := map[string][]byte{
		"won.jsonl":     whole,
		"cut.jsonl":     whole[:len(whole)-20],
		"damaged.jsonl": bytes.Replace(whole, []byte(`{"n":3`), []byte("oops"), 1),
		"newer.jsonl":   bytes.Replace(whole, []byte(`"kommandant":1`), []byte(`"kommandant":99`), 1),
	}
	folder := filepath.Join(home, "saves")
	require.NoError(t, os.Mkdir(folder, 0o755))
	for name, data := range saves {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}
	w := windowtest.Start(t, windowtest.Options{Home: home, Env: []string{"KOMMANDANT_HOME=" + home}})
	w.See("A finished game")
	assert.False(t, w.Has("Blue wins"))
	w.Click("Show who won")
	for _, words := range []string{"Blue wins", "Cut short", "Resume cut.jsonl", "Damaged at line 4", "Cannot be read", "saved by a newer"} {
		w.See(words)
	}
	assert.False(t, w.Has("Resume won.jsonl"))

	w.Click("Replay damaged.jsonl")
	w.See("Action 2 of 2")
	w.Key("Escape")
	w.Click("Salvage damaged.jsonl")
	w.See("End turn")
	listed, err := filepath.Glob(filepath.Join(folder, "*.jsonl"))
	require.NoError(t, err)
	assert.Len(t, listed, len(saves)+1)
	damaged, err := os.ReadFile(filepath.Join(folder, "damaged.jsonl"))
	require.NoError(t, err)
	assert.Equal(t, saves["damaged.jsonl"], damaged)
}
