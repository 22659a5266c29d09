package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLettersAreKernedByTheirSizeAndJoinedToTheirAccents(t *testing.T) {
	f := &Frame{App: &App{}, Scale: 1}
	kerning := func(s Style) float64 { return f.Width("AV", s) - f.Width("A", s) - f.Width("V", s) }
	assert.Negative(t, kerning(Body))
	assert.InDelta(t, 4*kerning(Body), kerning(Body.Sized(4*Body.Size)), 0.1)
	assert.InDelta(t, f.Width("Zoë", Body), f.Width("Zoe\u0308", Body), 0.01)
}
