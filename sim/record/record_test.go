package record_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
	"github.com/kommandant/kommandant/sim/record"
)

func TestASyncedSaveCanBeParsedWhileItIsOpenAndWhenItIsCut(t *testing.T) {
	setup, err := notation.ParsePosition(`model = [{ id = "kara", seat = "sw", at = [10, 10] }]`, nil)
	require.NoError(t, err)
	game, err := record.Start(setup, sim.SeedOf(1))
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "game.jsonl")
	require.NoError(t, game.SaveAs(path))
	defer game.Close()
	play(game, "move kara 10 12")
	play(game, "end")
	require.NoError(t, game.Sync())

	data, err := os.ReadFile(path)
	require.NoError(t, err)
	whole, err := record.Parse(data)
	require.NoError(t, err)
	assert.False(t, whole.Cut())
	assert.Equal(t, game.Record().State().Hash(), whole.State().Hash())

	cut, err := record.Parse(data[:len(data)-10])
	require.NoError(t, err)
	assert.True(t, cut.Cut())
	assert.Equal(t, whole.StateAt(1).Hash(), cut.State().Hash())
}
