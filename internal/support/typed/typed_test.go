package typed_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/support/typed"
)

func TestWholeNumbers(t *testing.T) {
	for text, want := range map[string]int{"10,000": 10000, "1 000 000": 1000000, "10_000": 10000, "−2": -2, "+3": 3, " 010 ": 10} {
		n, err := typed.Int(text)
		require.NoError(t, err)
		assert.Equal(t, want, n, text)
	}
	for text, want := range map[string]string{
		"10.000": "for thousands, write 10000", "1,5": "not a whole number", "0,500": "not a whole number",
		"10,00": "not a whole number", "99999999999999999999": "too many digits",
	} {
		_, err := typed.Int(text)
		require.ErrorContains(t, err, want)
	}
}

func TestLengths(t *testing.T) {
	for text, want := range map[string]float64{"15,5": 15.5, "15″": 15, `1,250"`: 1.25, "7.25 IN": 7.25, "−2 inches": -2} {
		x, ok := typed.Inches(text)
		assert.True(t, ok, text)
		assert.InDelta(t, want, x, 0, text)
	}
	for _, text := range []string{"15 cm", "15'", "1,2,3", "1,000.5", "in", "90°"} {
		_, ok := typed.Inches(text)
		assert.False(t, ok, text)
	}
}

func TestLists(t *testing.T) {
	for text, want := range map[string][]string{
		"2,3,4": {"2", "3", "4"}, "2, 3, 4,": {"2", "3", "4"}, "2 3 4 5": {"2", "3", "4", "5"},
		"2,5; 3": {"2,5", "3"}, "2,5 3,5": {"2,5", "3,5"}, "3 in, 4 in": {"3 in", "4 in"}, "army points": {"army points"},
	} {
		values, err := typed.List(text)
		require.NoError(t, err)
		assert.Equal(t, want, values, text)
	}
	_, err := typed.List("2,5, 3")
	assert.ErrorContains(t, err, "two ways")
}
