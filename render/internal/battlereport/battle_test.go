//go:build !js

package battlereport

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
)

const hostile = `<img src=x onerror=alert(1)>`

func written(t *testing.T, graphed bool) string {
	game := gametest.Script(t, `players = { sw = { name = "`+hostile+`", army = "</script>" } }`+gametest.Skirmish, gametest.SkirmishPlay)
	_, err := game.Note(replay.New(game.Record).Pin(2, "A <b>bold</b> charge"))
	require.NoError(t, err)
	reel := replay.New(game.Record)
	var chances replay.Chances
	if graphed {
		chances = reel.Chances()
	}
	var page strings.Builder
	require.NoError(t, Write(&page, reel, chances))
	return page.String()
}

func TestTheReportHoldsAllThatItShows(t *testing.T) {
	page := written(t, true)
	links := regexp.MustCompile(`href="([^"]*)"`).FindAllStringSubmatch(page, -1)
	require.NotEmpty(t, links)
	for _, link := range links {
		assert.Contains(t, page, `id="`+strings.TrimPrefix(link[1], "#")+`"`)
	}
	assert.NotRegexp(t, `<(img|link|b)\b|url\(|ZgotmplZ`, page)
	assert.Equal(t, 1, strings.Count(page, "</script>"))
	for _, words := range []string{"A &lt;b&gt;bold&lt;/b&gt; charge", "(an estimate)", "expert bot judged", "Dice luck", "Warden is destroyed"} {
		assert.Contains(t, page, words)
	}
	assert.NotContains(t, written(t, false), "Chance to win")
}

func TestABrowserStepsThroughTheTurns(t *testing.T) {
	start := launcher.New().Bin(testenv.Need(t, "chromium")).Leakless(false).NoSandbox(os.Geteuid() == 0).
		Set("host-resolver-rules", "MAP * ~NOTFOUND")
	browser := rod.New().ControlURL(start.MustLaunch()).Timeout(2 * time.Minute).MustConnect()
	defer start.Cleanup()
	defer browser.MustClose()
	page := browser.MustPage().MustSetDocumentContent(written(t, false)).MustWaitLoad()
	shown := func() string {
		return page.MustEval(`() => [...document.querySelectorAll(".turn h3")].filter(h => h.checkVisibility()).map(h => h.textContent).join()`).Str()
	}
	assert.Equal(t, "Round 3 · "+hostile+"’s turn", shown())
	page.MustElement("#next").MustClick()
	assert.Equal(t, "Round 3 · Pink’s turn", shown())
	require.NoError(t, page.Keyboard.Type(input.ArrowLeft))
	assert.Contains(t, shown(), hostile)
	page.MustElement(`.when[href="#turn-3-ne"]`).MustClick()
	assert.Equal(t, "Round 3 · Pink’s turn", shown())
}
