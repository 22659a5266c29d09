package findings

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASweepShowsTheRulesAsSetOnceAndExplainsItsColumns(t *testing.T) {
	study := rotated("aaaa", "wxyz", []int{0}, []int{1})
	study.RuleSets[1].Swept = true
	rows := Of(study).SweepTable().Rows
	require.Len(t, rows, 2)
	assert.Equal(t, []string{"As set", "5"}, []string{rows[0][0], rows[1][0]})
	assert.Contains(t, Of(study).Text(), "Gap is the best seat's")

	study.RuleSets[1].Same = true
	rows = Of(study).SweepTable().Rows
	require.Len(t, rows, 1)
	assert.Equal(t, "5 (as set)", rows[0][0])
}
