package record_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// These files stand for what users have saved. They are never regenerated.
func TestSavesOfEveryFormatVersionOpenWhole(t *testing.T) {
	for path, hash := range map[string]string{
		"testdata/game-v1.jsonl":               "3aa8ac730fdc3a35d48b381868961be5",
		"testdata/question-v1.jsonl":           "3a97e4822a3768035d1b23c6e2ceafd1",
		"testdata/revision-1.jsonl":            "743b935b05e10f7017e034ab04b108e5",
		"testdata/revision-1-unfinished.jsonl": "220584c81f6ad64f3fba9147547e102f",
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

func TestAGameOfTheFirstRulesRevisionVerifiesAsOutdatedAndCanBePlayedOn(t *testing.T) {
	r, err := record.Read("testdata/revision-1-unfinished.jsonl")
	require.NoError(t, err)
	before, err := r.Verify()
	require.NoError(t, err)
	assert.Positive(t, before.Outdated)
	assert.True(t, before.Dice)

	s, err := record.Resume(r)
	require.NoError(t, err)
	player, err := bot.New("greedy", 1)
	require.NoError(t, err)
	for s.State().Phase != sim.Over {
		_, err := s.Do(player.Next(s.State()))
		require.NoError(t, err)
	}
	again, err := record.Parse(s.Bytes())
	require.NoError(t, err)
	after, err := again.Verify()
	require.NoError(t, err)
	assert.Equal(t, before.Outdated, after.Outdated, "the new actions follow today's rules")
	assert.Greater(t, after.Actions, before.Actions)
}
