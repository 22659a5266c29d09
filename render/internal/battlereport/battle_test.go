//go:build !js

package battlereport

import (
	"regexp"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/pagetest"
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
	page := pagetest.OpenText(t, written(t, true))
	shown := func() string {
		return page.MustEval(`() => [...document.querySelectorAll(".turn h3")].filter(h => h.checkVisibility()).map(h => h.textContent).join()`).Str()
	}
	assert.Equal(t, "Round 3 · "+hostile+"’s turn", shown())
	page.MustElement("#next").MustClick()
	assert.Equal(t, "Round 3 · Pink’s turn", shown())
	require.NoError(t, page.Keyboard.Type(input.ArrowLeft))
	assert.Contains(t, shown(), hostile)
	page.MustElement("#next").MustClick()
	page.MustReload().MustWaitLoad()
	assert.Equal(t, "Round 3 · Pink’s turn", shown(), "the address keeps the place")

	assert.Empty(t, pagetest.UnreadableOnAPhone(page))
	page.MustElementR("li:has(.when)", "bold").MustElement(".when").MustClick()
	linked := page.MustElementR(".linked", "bold")
	assert.Contains(t, shown(), hostile)
	assert.True(t, linked.MustEval(`() => this.getBoundingClientRect().top >= 0 && this.getBoundingClientRect().bottom <= innerHeight`).Bool())
}
