package window_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
)

func TestAFullDiskAndASecondWindowLoseNothing(t *testing.T) {
	t.Parallel()
	// The limit holds for the screen's map too, so the save must be the larger.
	home, game := t.TempDir(), gametest.Script(t, gametest.Skirmish)
	for len(game.Bytes()) < 100_000 {
		gametest.Play(t, game, "place scout 20 10; place scout 26 10")
	}
	path := filepath.Join(home, "saves", "game.jsonl")
	require.NoError(t, os.Mkdir(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, game.Bytes(), 0o600))

	p := sit(t, windowtest.Options{Home: home})
	for _, name := range []string{"Open a file…", "saves/", "game.jsonl"} {
		p.Click(name)
		time.Sleep(400 * time.Millisecond) // or it would be a double click
	}
	p.See("End turn")
	p.WholeTable()

	second := sit(t, windowtest.Options{Home: home})
	second.Click("Resume")
	second.See("open in another window")
	second.Kill()

	fillDisk := func(at uint64) {
		require.NoError(t, unix.Prlimit(p.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: at, Max: unix.RLIM_INFINITY}, nil))
	}
	fillDisk(uint64(len(game.Bytes())) + 10)
	p.drag("scout", 26, 13)
	p.See("The game is not being saved")
	p.drag("anvil", 20, 20)
	p.Click("Menu")
	p.Click("Leave the table")
	p.Click("Stay")

	fillDisk(unix.RLIM_INFINITY)
	p.Gone("The game is not being saved")
	p.Click("Menu")
	p.Click("Leave the table")
	p.See("Quick game")
	standsAt(t, p.state(), "scout", 26, 13)
	standsAt(t, p.state(), "anvil", 20, 20)
}
