package report

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	internalbalance "github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/balance"
)

// embeddedPicture can spell any word by chance.
var embeddedPicture = regexp.MustCompile(`base64,[^"]*`)

func balanceHTML(t *testing.T, r *internalbalance.Report) string {
	t.Helper()
	var b strings.Builder
	require.NoError(t, writeBalancePage(&b, r))
	assert.NotContains(t, b.String(), "ZgotmplZ", "the template refused a value")
	assert.NotContains(t, embeddedPicture.ReplaceAllString(b.String(), ""), "NaN")
	return b.String()
}

func TestABalanceReportShowsItsFiguresAndEndsWithTheScenarioAsSet(t *testing.T) {
	result, err := balance.Run(t.Context(), balance.Experiment{
		Games: 4, Terrain: "ruins",
		Sweep: balance.Sweep{Name: "rounds", Values: []string{"3", "7"}}, Against: []balance.Change{{Name: "deals", Value: "on"}},
		Rules: func(r *sim.Settings) error {
			r.KillboxGrowth = 0
			r.FlagFromRound = 9
			r.KillCredit = true
			return nil
		},
	}, balance.Options{})
	require.NoError(t, err)
	r := internalbalance.ReportOf(result)
	html := balanceHTML(t, r)

	for _, want := range []string{r.Seats[sim.NE].Interval(), "as rounds changes", "What deals=on changes", "Player 1 (greedy", r.ReplayCommand()} {
		assert.Contains(t, html, want)
	}
	assert.Equal(t, 6, strings.Count(html, `href="data:image/png;base64,`))
	assert.Equal(t, 6, strings.Count(html, "href=")+strings.Count(html, "src=")+strings.Count(html, "url("), "it loads nothing")
	sheet := html[strings.LastIndex(html, "<h2>"):]
	for _, want := range []string{"<b>killbox_growth = 0</b>", "that is 12 in.", "Flags: not in this game.", "obstruction 4 × 3 at (20, 11)", "its last attacker"} {
		assert.Contains(t, sheet, want)
	}
}

func oneGameStudy(name string) *internalbalance.Study {
	study := &internalbalance.Study{
		Saves: name, Notes: []string{name}, Players: []internalbalance.Player{{Name: name}}, Ignored: []internalbalance.Ignored{{Army: name, Rules: []string{name}}},
		RuleSets: []*internalbalance.RuleSet{{Rules: sim.DefaultSettings()}},
	}
	study.Add([]*internalbalance.Game{{GameRef: internalbalance.GameRef{Number: 1, File: name}, Winners: 1, Seats: [4]sim.Entrant{{Name: name, Army: name, Bot: name}}}})
	return study
}

func TestNamesInABalanceReportStayText(t *testing.T) {
	r := internalbalance.NewReport(oneGameStudy("<script>\x1b[2J\u202e"))
	html := balanceHTML(t, r)
	assert.Contains(t, html, "&lt;script&gt;")
	assert.NotContains(t, html, "<script>")
	assert.False(t, strings.ContainsAny(html+r.Text(), "\x1b\u202e"))
}

func TestABalanceReportOfNoGamesStillHasItsSheet(t *testing.T) {
	html := balanceHTML(t, internalbalance.NewReport(&internalbalance.Study{RuleSets: []*internalbalance.RuleSet{{Rules: sim.DefaultSettings()}}}))
	assert.Contains(t, html, "No game was finished.")
	assert.Contains(t, html, "12, 14, 16, 18, 20, 22 in")
}

func TestNorthIsUpOnAHeatMap(t *testing.T) {
	study := oneGameStudy("one")
	study.RuleSets[0].Totals.Heat[internalbalance.ModelsStand][40*internalbalance.HeatSide+5] = 1
	encoded := regexp.MustCompile(`base64,([^"]+)`).FindStringSubmatch(balanceHTML(t, internalbalance.NewReport(study)))[1]
	data, err := base64.StdEncoding.DecodeString(encoded)
	require.NoError(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(t, err)
	light := func(p image.Point) uint8 { return color.GrayModel.Convert(picture.At(p.X, p.Y)).(color.Gray).Y }
	assert.Greater(t, light(image.Pt(5, 7)), uint8(240))
	assert.Less(t, light(image.Pt(5, 40)), uint8(10))
}

func TestASearchsReportShowsItsTradeOffsAndEndsWithTheBestScenario(t *testing.T) {
	search := balance.Search{Vary: []balance.Sweep{{Name: "nw.head_start", Values: []string{"0"}}}}
	search.Games = 100
	search.Rules = func(r *sim.Settings) error {
		r.Rounds = 1
		r.HeadStart[sim.NW] = 2
		return nil
	}
	result, err := balance.Tune(t.Context(), search, balance.Options{})
	require.NoError(t, err)
	html := balanceHTML(t, internalbalance.ReportOf(result))
	for _, want := range []string{"Make 1 change: nw.head_start=0", "Gap, by number of changes", "--against nw.head_start=0 --stronger"} {
		assert.Contains(t, html, want)
	}
	assert.Contains(t, html, "It differs from the published scenario in <b>rounds = 1</b>.")
}
