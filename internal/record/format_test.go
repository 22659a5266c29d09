package record_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
)

// These files stand for what users have saved. They are never regenerated.
func TestSavesOfEveryFormatVersionOpenWhole(t *testing.T) {
	for path, hash := range map[string]string{
		"testdata/game-v1.jsonl":     "3aa8ac730fdc3a35d48b381868961be5",
		"testdata/question-v1.jsonl": "3a97e4822a3768035d1b23c6e2ceafd1",
	} {
		r, err := record.Read(path)
		require.NoError(t, err)
		assert.False(t, r.Cut())
		assert.Equal(t, hash, r.State().Hash())
	}
}

func TestAQuestionSavedInVersionOneCanStillBeAnswered(t *testing.T) {
	r, err := record.Read("testdata/question-v1.jsonl")
	require.NoError(t, err)
	s, err := record.Resume(r)
	require.NoError(t, err)
	typeIn(t, s, "answer no")
	assert.Equal(t, "(31, 24)", s.State().Named("warden").Base.Center.String())
}
