package host

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/sim"
)

func startBare(t *testing.T) *Host {
	t.Helper()
	h, err := Start(Config{Listen: "127.0.0.1:0", Folder: t.TempDir(), NoBrowser: true})
	require.NoError(t, err)
	t.Cleanup(func() { h.Close() })
	return h
}

func TestATablePastTheLimitIsRefused(t *testing.T) {
	h := startBare(t)
	for range MaxTables {
		_, err := h.Open(sim.DefaultSettings(), "")
		require.NoError(t, err)
	}
	_, err := h.Open(sim.DefaultSettings(), "")
	assert.ErrorContains(t, err, "at most 200 unfinished tables")
}

func TestSpectatorsAreTurnedAwayWhileThereIsStillRoomForPlayers(t *testing.T) {
	h, links := startBare(t), 0
	admitted := func(e table.Entry) (n int) {
		for links++; h.countConnection(strconv.Itoa(links), e); links++ {
			n++
		}
		return n
	}
	assert.Equal(t, maxForSpectators, admitted(table.Nobody))
	assert.Equal(t, maxConnections-maxForSpectators, admitted(0))
	h.forgetConnection("1")
	assert.Equal(t, 1, admitted(0))
}

func TestTheSpectatorsLinkTakesAHundredConnections(t *testing.T) {
	h := startBare(t)
	for range 100 {
		require.True(t, h.countConnection("link", table.Nobody))
	}
	assert.False(t, h.countConnection("link", table.Nobody))
}
