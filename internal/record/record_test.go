package record_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

const duel = `
players = { sw = { name = "Ελένη <script>" } }
model = [
  { id = "ада", seat = "sw", at = [10, 10], boxes = 40, weapons = [{ name = "sabre` + "\u00a0" + `no. 2", kind = "melee", range = 1, pow = 12 }] },
  { id = "bo", seat = "nw", at = [10, 12], facing = 180, boxes = 40, weapons = [{ name = "axe", kind = "melee", range = 1, pow = 12 }] },
]`

func startDuel(t testing.TB, script ...string) *record.Session {
	t.Helper()
	setup, err := notation.ParsePosition(duel, nil)
	require.NoError(t, err)
	s, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(3))})
	require.NoError(t, err)
	typeIn(t, s, script...)
	return s
}

func typeIn(t testing.TB, s *record.Session, script ...string) (last *record.Step) {
	t.Helper()
	for _, text := range script {
		a, err := notation.Parse(s.State(), text)
		require.NoError(t, err)
		line, err := s.Do(a)
		require.NoError(t, err, text)
		last = line.Step
	}
	return last
}

func TestAnUndoIsALineAndNeverRewindsTheDice(t *testing.T) {
	straight := startDuel(t, "roll 12")
	first, second := straight.Steps()[0].Events, typeIn(t, straight, "roll 12").Events

	s := startDuel(t, "roll 12")
	_, err := s.Undo(1)
	require.NoError(t, err)
	assert.Empty(t, s.Steps())
	assert.Len(t, s.Lines(), 2)

	read, err := record.Parse(s.Bytes())
	require.NoError(t, err)
	resumed, err := record.Resume(read)
	require.NoError(t, err)
	for _, game := range []*record.Session{s, resumed} {
		again := typeIn(t, game, "roll 12").Events
		assert.NotEqual(t, first, again)
		assert.Equal(t, second, again)
	}
}

func TestUndoIsFreeUntilDiceAreRolledOrTheTurnEnds(t *testing.T) {
	assert.True(t, startDuel(t, "move ада 10 10").FreeToUndo(1))
	assert.False(t, startDuel(t, "attack ада bo").FreeToUndo(1))
	assert.False(t, startDuel(t, "end").FreeToUndo(1))
}

func TestAGameSavedInMidQuestionGoesOn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	s := startDuel(t)
	require.NoError(t, s.SaveAs(path))
	typeIn(t, s, "nw: orders free_strike ask", "move ада 10 6")
	require.NoError(t, s.Close())

	resumed, err := record.Open(path)
	require.NoError(t, err)
	defer resumed.Close()
	assert.Equal(t, typeIn(t, s, "answer yes").Hash, typeIn(t, resumed, "answer yes").Hash)
	assert.Equal(t, "(10, 6)", resumed.State().Named("ада").Base.Center.String())
}

func TestTwoSessionsCannotWriteOneSave(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "game.jsonl")
	s := startDuel(t)
	require.NoError(t, s.SaveAs(path))
	_, err := record.Open(path)
	require.ErrorIs(t, err, files.ErrLocked)
	_, err = record.Read(path)
	require.NoError(t, err, "but anyone may read it")

	require.NoError(t, s.Close())
	require.ErrorIs(t, startDuel(t).SaveAs(path), os.ErrExist)
	left, _ := os.ReadDir(dir)
	assert.Len(t, left, 1, "no lock is left behind")
}

func TestABranchLeavesTheOldGameAloneAndVerifies(t *testing.T) {
	s := startDuel(t, "roll 12", "end", "roll 12")
	before := s.Bytes()
	branch, err := s.Branch(2, sim.SeedOf(99))
	require.NoError(t, err)
	assert.NotEqual(t, s.Steps()[2].Events, typeIn(t, branch, "roll 12").Events)
	assert.Equal(t, before, s.Bytes())
	_, err = branch.Verify()
	assert.NoError(t, err)
}

func TestEveryMomentCanBeSoughtAfterUndos(t *testing.T) {
	s := startDuel(t)
	for i := range 150 {
		typeIn(t, s, []string{"place ада 20 20", "place ада 30 20", "place bo 5 5", "place bo 9 5"}[i%4])
		if i == 70 {
			_, err := s.Undo(10)
			require.NoError(t, err)
		}
	}
	for i, step := range s.Steps() {
		require.Equal(t, step.Hash, s.StateAt(i+1).Hash())
	}
}

func TestASaveThatIsDeletedInMidGameIsWrittenAgainButAnotherInItsPlaceIsNot(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be deleted")
	}
	path := filepath.Join(t.TempDir(), "game.jsonl")
	s := startDuel(t, "move ада 10 10")
	require.NoError(t, s.SaveAs(path))
	require.NoError(t, files.Write(path, []byte("another")))
	typeIn(t, s, "end")
	require.ErrorIs(t, s.Sync(), os.ErrExist)

	require.NoError(t, os.Remove(path))
	require.NoError(t, s.Sync())
	typeIn(t, s, "end")
	require.NoError(t, s.Close())
	saved, _ := os.ReadFile(path)
	assert.Equal(t, string(s.Bytes()), string(saved))
}

func TestABranchCanGiveABotsSeatToAPerson(t *testing.T) {
	header := startDuel(t).Header()
	header.Setup.Players[sim.SW].Bot, header.Setup.Players[sim.NW].Bot = "greedy", "greedy"
	s, err := record.Start(header)
	require.NoError(t, err)
	typeIn(t, s, fight...)
	branch, err := s.Branch(2, sim.SeedOf(1), sim.NW)
	require.NoError(t, err)
	players := branch.Header().Setup.Players
	assert.Equal(t, []string{"greedy", "", "greedy"}, []string{players[sim.SW].Bot, players[sim.NW].Bot, s.Header().Setup.Players[sim.NW].Bot})
}
