package army

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// maxFieldBoxes is well above any force field's.
const maxFieldBoxes = 36

// interleave makes one grid of a colossal's two, their rows taking turns.
func interleave(left, right []string) (rows []string) {
	for i := range min(len(left), len(right)) {
		rows = append(rows, left[i], right[i])
	}
	return rows
}

// withForceField returns the rows of a grid that have any box, below a force field's.
func withForceField(rows []string, fieldBoxes int) []string {
	for n := fieldBoxes; n > 0; n -= sim.GridColumns {
		boxes := min(n, sim.GridColumns)
		gap := strings.Repeat("x", sim.GridColumns-boxes)
		rows = append([]string{gap[:len(gap)/2] + strings.Repeat("F", boxes) + gap[len(gap)/2:]}, rows...)
	}
	return slices.DeleteFunc(rows, func(row string) bool { return row == "xxxxxx" })
}
