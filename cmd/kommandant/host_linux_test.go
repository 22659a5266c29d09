package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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

func TestAHostStoppedWithNowhereToWriteSaysWhatIsLostAndStartsAgain(t *testing.T) {
	home := t.TempDir()
	h := startHost(t, home, "--no-browser")
	c := holdOtherSeats(t, h.links[1])
	c.Change(table.Change{Kind: table.Sit})
	c.Change(table.Change{Kind: table.Ready})
	poll(t, c, func() bool { return c.Record() != nil })
	require.NoError(t, unix.Prlimit(h.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: unix.RLIM_INFINITY}, nil))
	c.Submit(sim.Action{Verb: sim.Roll, N: 2}, sim.Action{Verb: sim.Roll, N: 2})
	poll(t, c, func() bool { return !c.Busy() && strings.Contains(h.log.String(), "Table 1 is NOT being saved") })

	require.NoError(t, h.Process.Signal(os.Interrupt))
	require.Error(t, h.Wait())
	assert.Contains(t, h.log.String(), "table-1.jsonl holds 1 of its 3 actions")
	assert.Contains(t, h.log.String(), "the last 2 actions")

	full := exec.Command("sh", "-c", `ulimit -f 0 && exec "$0" host --listen 127.0.0.1:0 --no-browser`, h.Path)
	full.Env = h.Env
	assert.Equal(t, h.links, watchHost(t, full).links)
}
