package toolbox_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/windowtest"
)

func standoff(t *testing.T) *windowtest.Window {
	position, err := filepath.Abs("testdata/standoff.toml")
	require.NoError(t, err)
	return windowtest.Start(t, windowtest.Options{Args: []string{"play", position, "--seed", "1"}})
}

func TestTheRulerAndTheOtherToolsMeasureWithoutMovingAnything(t *testing.T) {
	w := standoff(t)
	w.Click("Ruler")
	w.Drag(w.See("model kara").Center(), w.See("model brute").Center())
	w.See("8.819″ from kara to brute")
	w.Key("x")
	w.Gone("8.819″")

	w.Hover("model kara")
	w.Key("m")
	w.Click("model brute")
	w.See("8.819″ from kara to brute")

	w.Key("9")
	w.See("Within 9″ of brute: kara")
	w.Key("l")
	w.See("brute can charge kara")
	w.Key("u")
	w.See("brute can be charged in the shade")

	w.Hover("model kara")
	w.Key("g")
	w.ClickAt(w.OnTable(20, 13), windowtest.Left)
	w.See("kara there: an advance away · can be charged by nobody")

	w.Key("question")
	w.See("Measure between any two bases")
	w.Key("Escape")
	w.See("model kara")
	assert.False(t, w.Has("kara advances"))
}

func TestADealIsStruckBrokenAndMendedByUndo(t *testing.T) {
	w := standoff(t)
	w.Click("Deals")
	w.Click("To Orange")
	w.Click("No attacks")
	w.Click("Offer in public")
	w.See("In force")
	w.Click("Close")

	w.Click("model kara")
	w.Click("model brute")
	w.See("would break your deal with Orange")
	w.Key("Return")
	w.See("Blue breaks the deal with Orange")
	w.Click("against DEF 14")
	w.See("8.819″")
	w.Key("o")
	w.See("Broken by Blue")
	w.Key("Escape")

	w.Click("Undo")
	w.Click("Agree")
	w.Gone("kara attacked brute")
	w.Key("o")
	w.See("In force")
}

func TestTheClockTokensAndDiceShowOnTheTable(t *testing.T) {
	w := standoff(t)
	w.Click("Clock")
	w.Click("Start the clock")
	w.See("29:5")
	w.Click("Pause the clock")
	w.See("Blue pauses the clock")

	w.Click("Dice")
	w.Click("2d6")
	w.See("Blue rolls")

	w.Hover("model brute")
	w.Key("n")
	w.Click("+ Soul")
	w.See("Take off")
	w.Click("+ Soul")
	w.See("Soul ×2")
	w.Click("+ Blood")
	w.See("Blood")
	w.Click("+ Blood")
	w.Click("Write a note")
	w.Type("<b>wary")
	w.Key("Return")
	w.Gone("Tokens and notes")
	assert.Equal(t, "Blood ×2", w.See("Blood ×2").Name)
	assert.Equal(t, "<b>wary", w.See("<b>wary").Name)
}

var pictures = flag.String("pictures", "", "write the pictures of the docs to this folder")

func TestPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("give -pictures a folder")
	}
	save, position := filepath.Join(t.TempDir(), "game.jsonl"), filepath.Join(t.TempDir(), "round2.toml")
	for _, args := range [][]string{{"run", "--bots", "--seed", "3", "--armies", "lamplighters,ferrymen,drovers,surveyors", "--save", save}, {"replay", save, "--at", "2.sw", "--position", position}} {
		out, err := exec.Command(windowtest.Build(t), args...).CombinedOutput()
		require.NoError(t, err, "%s", out)
	}
	text, err := os.ReadFile(position)
	require.NoError(t, err)
	withPeople := strings.ReplaceAll(string(text), "bot = 'greedy'", "")
	require.NoError(t, os.WriteFile(position, []byte(withPeople), 0o600))
	w := windowtest.Start(t, windowtest.Options{Args: []string{"play", position}})
	shoot := func(name string) {
		path := filepath.Join(*pictures, name)
		w.Screenshot(path)
		require.NoError(t, exec.Command("convert", path, "+dither", "-colors", "255", "PNG8:"+path).Run())
	}
	w.Key("u")
	w.See("in the shade")
	shoot("tools.png")

	for _, control := range []string{"Clear", "Deals", "To Orange", "No attacks", "Offer in public", "Accept", "To Yellow", "Flag of Blue", "Flag of Yellow"} {
		w.Click(control)
	}
	shoot("deals.png")
}
