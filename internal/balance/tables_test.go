package balance

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
)

func TestASweepShowsTheRulesAsSetOnceAndExplainsItsColumns(t *testing.T) {
	study := rotated("aaaa", "wxyz", []int{0}, []int{1})
	study.RuleSets[1].Swept = true
	rows := NewReport(study).SweepTable().Rows
	require.Len(t, rows, 2)
	assert.Equal(t, []string{"As set", "5"}, []string{rows[0][0], rows[1][0]})
	assert.Contains(t, NewReport(study).Text(), "Gap is the best seat's")

	study.RuleSets[1].Same = true
	rows = NewReport(study).SweepTable().Rows
	require.Len(t, rows, 1)
	assert.Equal(t, "5 (as set)", rows[0][0])
}

// clubNight is seven games between players with no names, of which five went the distance.
func clubNight() *Study {
	study := &Study{Players: []Player{{}}, RuleSets: []*RuleSet{{Rules: sim.DefaultSettings()}}}
	for _, went := range []int64{1, 1, 1, 1, 1, 0, 0} {
		study.Add([]*Game{{Winners: 1, Counts: Counts{WentTheDistance: went}}})
	}
	return study
}

func TestAShareOfFewGamesHasWilsonsInterval(t *testing.T) {
	assert.Contains(t, NewReport(clubNight()).GameTable().Rows, []string{"Games that go the distance", "71.4%", "35.9% to 91.8%"})
}

func TestSavesWithNoNamesRankNoPlayers(t *testing.T) {
	study := clubNight()
	study.Saves = "club"
	assert.Len(t, NewReport(study).Rankings(), 1)
}

func TestAReportClaimsNoMoreThanWasPlayed(t *testing.T) {
	study := clubNight()
	assert.NotContains(t, NewReport(study).Text(), "all 24 seatings")
	study.From = "ford.toml"
	assert.Equal(t, "From here, all four players", NewReport(study).GameTable().Head[0])
}
