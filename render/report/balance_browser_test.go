//go:build !js

package report

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/testkit/pagetest"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim/balance"
)

// labelGaps finds the room after each label that an axis shows, but for its last.
const labelGaps = `[...document.querySelectorAll(".scale")].flatMap(scale => {
	const boxes = [...scale.children].map(label => label.getBoundingClientRect()).filter(box => box.width > 0)
	return boxes.slice(1).map((box, i) => box.left - boxes[i].right)
})`

func TestABalanceReportFitsADeskAPhoneAndPaper(t *testing.T) {
	testenv.Need(t, "chromium")
	result, err := balance.Run(t.Context(), balance.Experiment{
		Games: 24, Against: []balance.Change{{Name: "advance_deploy_range", Value: "20"}},
		Sweep: balance.Sweep{Name: "rounds", Values: []string{"1", "2"}},
	}, balance.Options{})
	require.NoError(t, err)
	page := pagetest.OpenText(t, balanceHTML(t, internalbalance.ReportOf(result)))
	count := func(list string) int { return page.MustEval("() => " + list + ".length").Int() }
	// cutOff returns how each card begins that is too narrow for what it holds.
	cutOff := func(cards string) string {
		return page.MustEval(`cards => [...document.querySelectorAll(cards)].filter(c => c.scrollWidth > c.clientWidth).
			map(c => c.innerText.slice(0, 30)).join()`, cards).Str()
	}

	for _, width := range []int{375, 1200} {
		page.MustSetViewport(width, 800, 1, false)
		assert.Empty(t, cutOff(".card:not(.screen-only, .sweep)"), "cut off at %d", width)
		assert.Zero(t, count(labelGaps+".filter(gap => gap < 2)"), "labels touch at %d", width)
	}
	assert.Zero(t, count(`[...document.querySelectorAll(".scale small")].filter(label => !label.offsetWidth)`), "a desk has room for every label")

	page.MustEval(`() => document.querySelectorAll("details").forEach(fold => fold.open = true)`)
	assert.Empty(t, pagetest.UnreadableOnAPhone(page))

	const a4 = 715 // pixels within the margins
	require.NoError(t, proto.EmulationSetEmulatedMedia{Media: "print"}.Call(page))
	page.MustSetViewport(a4, 800, 1, false)
	assert.Empty(t, cutOff(".card"), "cut off on paper")
}
