package replay_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

// openReplay opens the replay screen on a save of the skirmish, and returns the save's path.
func openReplay(t *testing.T, args ...string) (*windowtest.Window, string) {
	home := t.TempDir()
	path := filepath.Join(home, "game.jsonl")
	require.NoError(t, os.WriteFile(path, gametest.Script(t, gametest.Skirmish, gametest.SkirmishPlay).Bytes(), 0o644))
	return windowtest.Start(t, windowtest.Options{Home: home, Args: append([]string{"replay", path}, args...),
		Env: []string{"KOMMANDANT_HOME=" + home}}), path
}

func TestScrubbingMovesTheGameEitherWay(t *testing.T) {
	w, _ := openReplay(t)
	line := w.See("Timeline").Area
	at := func(moment int) image.Point { return image.Pt(line.Min.X+line.Dx()*moment/7, line.Max.Y-5) }
	shows := func(moment int) { t.Helper(); w.See(fmt.Sprintf("Action %d of 7", moment)) }
	shows(0)
	start := w.See("model anvil").Area

	// The table follows while the button is still down.
	w.Move(at(0))
	w.Press(windowtest.Left)
	w.Move(at(5))
	shows(5)
	w.Gone("model warden")
	assert.Greater(t, w.See("model anvil").Area.Min.X, start.Max.X)
	w.Move(at(1).Sub(image.Pt(0, 300)))
	shows(1)
	w.See("model warden")
	w.Release(windowtest.Left)
	assert.Equal(t, start, w.See("model anvil").Area)

	for _, step := range []struct {
		key    string
		moment int
	}{{"Right", 2}, {"Left", 1}, {"Down", 6}, {"End", 7}, {"Up", 6}, {"Home", 0}} {
		w.Key(step.key)
		shows(step.moment)
	}
	w.Click("mark Warden is destroyed")
	shows(4)
	w.Click("Marshal advances")
	shows(1)

	// 7 in between centres, less a 50 mm base's radius and a 30 mm one's, and 1 in aside.
	w.Hover("model anvil")
	w.Key("m")
	w.Click("model warden")
	w.See("5.497")

	w.Key("f", "f", "f", "space")
	shows(7)
	w.See("Winner")
	w.See("An estimate")
}

func TestPlayFromHereCanTakeABotsSeat(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	bots := `players = { sw = { bot = "greedy" }, ne = { bot = "greedy" } }`
	require.NoError(t, os.WriteFile(path, gametest.Script(t, bots+gametest.Skirmish).Bytes(), 0o644))
	w := windowtest.Start(t, windowtest.Options{Args: []string{"replay", path}})
	w.Click("Play from here")
	w.Click("Take over from ● Blue")
	w.See("End turn")
	assert.Equal(t, []bool{false, true}, []bool{w.Has("Blue · bot"), w.Has("Pink · bot")})
}

func TestALongLogOpensAtTheMomentOnShow(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	require.NoError(t, os.WriteFile(path, gametest.SevenRounds(t).Bytes(), 0o644))
	w := windowtest.Start(t, windowtest.Options{Args: []string{"replay", path, "--at", "3.nw"}})
	w.Until("the turn's heading in the log", func(m *screenmap.Map) bool { return slices.Contains(m.Names(), "Round 3 · Orange’s turn") })
}

var pictures = flag.String("pictures", "", "write the pictures of the docs to this folder")

func TestThePictureOfTheDocs(t *testing.T) {
	if *pictures == "" {
		t.Skip("it runs with -pictures")
	}
	path := filepath.Join(t.TempDir(), "game.jsonl")
	game := gametest.Bots(t, "greedy", sim.DefaultSettings(), 4)
	require.NoError(t, os.WriteFile(path, game.Bytes(), 0o644))
	w := windowtest.Start(t, windowtest.Options{Args: []string{"replay", path, "--at", "3.nw"}})
	w.Key("shift+Right", "shift+Right", "shift+Right")
	w.Click("Pin a comment here")
	w.Type("Orange commits to the zone.")
	w.Key("Return")
	w.Move(image.Point{})
	picture := filepath.Join(*pictures, "replay.png")
	w.Screenshot(picture)
	require.NoError(t, exec.Command("mogrify", "+dither", "-colors", "255", picture).Run())
}

func TestCommentsExportsAndBranchesLeaveTheGameAsItWas(t *testing.T) {
	w, path := openReplay(t, "--at", "3.ne")
	w.See("Action 6 of 7")
	w.Click("Pin a comment here")
	w.Type("Pink must contest")
	w.Key("Return")
	w.See("“Pink must contest”")
	commented, err := record.Read(path)
	require.NoError(t, err)
	entries := replay.New(commented).Until(6)
	assert.Equal(t, "Pink must contest", entries[len(entries)-1].Headline)

	for label, name := range map[string]string{"Position": "-action-6.toml", "PNG picture": "-action-6.png", "Animated GIF": ".gif"} {
		w.Click("Export")
		w.Click(label)
		w.See("game" + name)
		assert.FileExists(t, filepath.Join(w.Home, "game"+name))
	}
	for label, name := range map[string]string{"SVG picture": "game-action-6.svg", "Battle report": "game.html"} {
		w.Click("Export")
		w.Click(label)
		w.See(name)
		exported, err := os.ReadFile(filepath.Join(w.Home, name))
		require.NoError(t, err)
		assert.Contains(t, string(exported), "Pink must contest")
	}

	w.Click("Play from here")
	w.See("End turn")
	var saves []string
	require.Eventually(t, func() bool {
		saves, _ = filepath.Glob(filepath.Join(w.Home, "saves", "*.jsonl"))
		return len(saves) == 1
	}, time.Minute, 50*time.Millisecond)
	branch, err := record.Read(saves[0])
	require.NoError(t, err)
	assert.Equal(t, commented.StateAt(6).Hash(), branch.State().Hash())
	assert.Equal(t, entries, replay.New(branch).Entries)

	// The table has the branch's file open, so a comment in its replay goes by way of it.
	w.Click("Menu")
	w.Click("Watch the replay")
	w.Click("Pin a comment here")
	w.Type("Second try")
	w.Key("Return")
	w.See("“Second try”")
	require.Eventually(t, func() bool {
		data, _ := os.ReadFile(saves[0])
		return bytes.Contains(data, []byte("Second try"))
	}, time.Minute, 50*time.Millisecond)
	w.Click("Remove the comment")
	w.Gone("“Second try”")

	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, commented.Bytes(), after)
}

func TestTheExpertsTurnOpensOverTheGameAndLeavesIt(t *testing.T) {
	w, _ := openReplay(t)
	w.Click("Expert’s turn")
	w.See("What the Expert would have played")
	w.Key("Escape")
	w.See("Action 0 of 7")
}
