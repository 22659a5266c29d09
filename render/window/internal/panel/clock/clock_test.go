package clock

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTheFaceChangesSeldomUntilTheLastSeconds(t *testing.T) {
	for left, want := range map[time.Duration]time.Duration{601: 610, 600: 600, 61: 70, 54: 55, 11: 15, 9: 9} {
		assert.Equal(t, want*time.Second, shown(left*time.Second))
	}
}
