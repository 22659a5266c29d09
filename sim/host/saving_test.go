package host_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/host"
)

func TestFilesThatAreLostInMidGameAreWrittenAgainThoughNobodyActs(t *testing.T) {
	for name, lose := range map[string]func(save string) error{
		"the save is deleted":   os.Remove,
		"the save is emptied":   func(save string) error { return os.Truncate(save, 0) },
		"the folder is deleted": func(save string) error { return os.RemoveAll(filepath.Dir(save)) },
	} {
		t.Run(name, func(t *testing.T) {
			config := host.Config{Folder: t.TempDir()}
			h, stop := start(t, config)
			opened, club := open(t, h), h.ClubLink()
			before := begin(t, opened.Players[0].Link, "Ana")
			require.NoError(t, lose(opened.Save))
			stop()

			h, _ = start(t, config)
			require.Len(t, h.Tables(), 1)
			require.Equal(t, "Setting up", h.Tables()[0].Status)
			assert.Equal(t, filepath.Base(club), filepath.Base(h.ClubLink()))
			after := join(t, h.Tables()[0].Players[0].Link)
			until(t, after, func() bool { return after.Record() != nil })
			assert.Equal(t, before.State().Hash(), after.State().Hash())
		})
	}
}

func TestAGameThatCannotBeSavedIsRescuedElsewhereAndGoesOnFromThere(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	var log strings.Builder
	config := host.Config{Listen: "127.0.0.1:0", NoBrowser: true, Folder: t.TempDir(), Log: &log}
	h, err := host.Start(config)
	require.NoError(t, err)
	defer h.Close()
	drive := filepath.Join(t.TempDir(), "drive")
	require.NoError(t, os.Mkdir(drive, 0o700))
	opened, err := h.Open(sim.DefaultSettings(), filepath.Join(drive, "game.jsonl"))
	require.NoError(t, err)
	c := begin(t, opened.Players[0].Link, "Ana")
	early, err := os.ReadFile(opened.Save)
	require.NoError(t, err)

	require.NoError(t, os.RemoveAll(drive))
	act(t, c, sim.Action{Verb: sim.Roll, N: 2})
	c.Close()
	require.ErrorContains(t, h.Close(), "The whole game is in "+os.Getenv("KOMMANDANT_HOME"))
	assert.Contains(t, log.String(), "Table 1 is NOT being saved: "+opened.Save)

	require.NoError(t, os.Mkdir(drive, 0o700))
	require.NoError(t, os.WriteFile(opened.Save, early, 0o600))
	h, err = host.Start(config)
	require.NoError(t, err)
	require.NoError(t, h.Close())
	saved, err := record.Read(opened.Save)
	require.NoError(t, err)
	assert.Len(t, saved.Steps(), 2)
}
