package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

// inFolder returns a command to run in dir. TestMain has put kommandant on the path.
func inFolder(t *testing.T, dir string, words ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir, command.Env = dir, append(os.Environ(), "HOME="+dir, "KOMMANDANT_HOME="+dir)
	return command
}

func TestShardsRunByGNUParallelMergeToTheSingleRun(t *testing.T) {
	testenv.Need(t, "parallel")
	dir := t.TempDir()
	output := func(words ...string) string {
		out, err := inFolder(t, dir, words...).CombinedOutput()
		require.NoError(t, err, string(out))
		return string(out)
	}
	output("parallel", "kommandant balance --games 25 --workers 1 --shard {}/3 > shard-{}.json", ":::", "1", "2", "3")
	assert.Equal(t, output("kommandant", "balance", "--games", "25"), output("kommandant", "balance", "merge", "shard-*.json"))
}

func TestCtrlCPrintsTheResultsSoFar(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("one process cannot send another Ctrl-C")
	}
	dir := t.TempDir()
	var out strings.Builder
	command := inFolder(t, dir, "kommandant", "balance", "--games", "1000000000", "--csv", "games.csv")
	command.Stdout = &out
	require.NoError(t, command.Start())
	require.Eventually(t, func() bool {
		info, err := os.Stat(filepath.Join(dir, "games.csv"))
		return err == nil && info.Size() > 2000
	}, time.Minute, 10*time.Millisecond)
	require.NoError(t, command.Process.Signal(os.Interrupt))
	require.NoError(t, command.Wait())

	rows, err := os.ReadFile(filepath.Join(dir, "games.csv"))
	require.NoError(t, err)
	assert.Contains(t, out.String(), balance.Count(int64(bytes.Count(rows, []byte("\n"))-1))+" games, seed 1, stopped early")
	assert.Contains(t, out.String(), "sw (first)")
}
