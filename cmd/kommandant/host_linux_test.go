package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/sim"
)

func TestAHostWithAFullDiskSaysSoPlaysOnAndSavesWhenItCan(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	h := startHost(t, t.TempDir(), path, "--no-browser")
	c := holdOtherSeats(t, h.links[1])
	c.Change(table.Change{Kind: table.Sit})
	c.Change(table.Change{Kind: table.Ready})
	poll(t, c, func() bool { return c.Record() != nil })
	info, err := os.Stat(path)
	require.NoError(t, err)
	rollWithRoomFor := func(size uint64) {
		require.NoError(t, unix.Prlimit(h.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
		c.Submit(sim.Action{Verb: sim.Roll, N: 2})
		poll(t, c, func() bool { return !c.Busy() })
	}

	rollWithRoomFor(uint64(info.Size()) + 10)
	assert.Contains(t, c.Status().SaveError, "The game is not being saved")
	rollWithRoomFor(unix.RLIM_INFINITY)
	assert.Empty(t, c.Status().SaveError)
	saved, err := record.Read(path)
	require.NoError(t, err)
	assert.Len(t, saved.Steps(), 3)
}
