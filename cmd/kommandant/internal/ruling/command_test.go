package ruling

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const division = `stand = [
  { id = "hq", side = "Blue", commands = "Division", corps = "I", division = 1, at = [10, 10], base = 50.8 },
  { id = "a", side = "blue", corps = "i", division = "1", at = [10, 14], size = [3, 3] },
  { id = "b", side = "blue", corps = "I", division = "1", at = [40, 40], size = [3, 3] },
]`

func TestNamesMatchInAnyCaseAndMayBeNumbers(t *testing.T) {
	c, err := ReadCommand(division)
	require.NoError(t, err)
	assert.Equal(t, standRuling{true, "proximity", "hq", "it is 1.5 in from hq, which commands division 1"}, c.Stands["a"])
	assert.Empty(t, c.Stands["b"].Via)
}

func TestRulingSaysWhereACommanderMayJumpOrFollow(t *testing.T) {
	c, err := ReadCommand(strings.Replace(division, `id = "a"`, `id = "a", destroyed = true`, 1))
	require.NoError(t, err)
	assert.Equal(t, []string{"b"}, c.Jumps[0].To)
	c, err = ReadCommand(strings.Replace(division, `id = "a"`, `id = "a", routs = true`, 1))
	require.NoError(t, err)
	assert.Contains(t, c.Lines(), "a routs or retreats: hq is within 3 in, and may go with it or stay.")
}

func TestAJumpThatTwoLossesOfferIsDrawnOnce(t *testing.T) {
	c, err := ReadCommand(strings.Replace(division, `{ id = "a"`,
		`{ id = "c", side = "blue", corps = "I", division = 1, at = [10, 7], base = 30, destroyed = true },
		{ id = "a", destroyed = true`, 1))
	require.NoError(t, err)
	assert.Len(t, c.Jumps, 2)
	assert.Len(t, slices.DeleteFunc(c.Diagram.Lines, func(l Line) bool { return !l.Arrow }), 1)
}

func TestRulingOnAMoveShiftsTheCommanderInItsWay(t *testing.T) {
	c, err := ReadCommand(division + "\n[move]\nstand = 'a'\nto = [10, 4]\nallowance = 12")
	require.NoError(t, err)
	assert.True(t, c.Moves[0].Allowed)
	assert.Contains(t, c.Moves[0].Reasons[1], "may shift it 2.5 in")
}

func TestBadStandsAreRefusedByName(t *testing.T) {
	for change, why := range map[[2]string]string{
		{`id = "b"`, `id = "A"`}:      `stand 3 ("A"): that id is used twice`,
		{"[40, 40]", "[40, nan]"}:     "at is NaN",
		{"[40, 40]", "[40]"}:          "at takes two numbers",
		{"50.8", "-1"}:                "base is -1",
		{", base = 50.8", ""}:         "it needs one shape",
		{`"Division"`, `"brigade"`}:   `commands is "brigade"`,
		{", division = 1,", ","}:      "it needs the key division",
		{`side = "Blue"`, `sid = ""`}: `unknown key "sid"`,
	} {
		_, err := ReadCommand(strings.Replace(division, change[0], change[1], 1))
		assert.ErrorContains(t, err, why)
	}
}

func BenchmarkCommandAtTheLimits(b *testing.B) {
	var text strings.Builder
	for i := range maxStands {
		fmt.Fprintf(&text, "[[stand]]\nid = %d\nside = 1\nat = [%d, %d]\nsize = [2, 2]\n", i, i%20*3, i/20*3)
		if i >= maxMoves {
			text.WriteString("commands = 'army'\n")
		}
	}
	for i := range maxMoves {
		fmt.Fprintf(&text, "[[move]]\nstand = %d\nto = [%d, 24]\nallowance = 24\n", i, i*3)
	}
	for b.Loop() {
		_, err := ReadCommand(text.String())
		require.NoError(b, err)
	}
}

func FuzzCommand(f *testing.F) {
	f.Add(example(f, "corps.toml"))
	f.Add(division)
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := ReadCommand(text); err == nil {
			assert.GreaterOrEqual(t, len(c.Lines()), len(c.Stands))
		}
	})
}
