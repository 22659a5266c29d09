package record

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLinesThatCouldNotBeWrittenAreReportedAndWrittenLater(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.jsonl")
	a, err := createAppender(path, []byte("head\n"))
	require.NoError(t, err)
	defer a.close()

	// A file that takes no writes stands for a disk that filled in mid-line.
	working := a.file
	_, err = working.WriteAt([]byte("a torn line, longer than the rest"), a.safe)
	require.NoError(t, err)
	a.file, err = os.Open(path)
	require.NoError(t, err)
	a.add([]byte("one"))
	require.ErrorContains(t, a.sync(nil), path)
	a.file.Close()

	a.file = working
	a.add([]byte("two"))
	require.NoError(t, a.sync(nil))
	saved, _ := os.ReadFile(path)
	assert.Equal(t, "head\none\ntwo\n", string(saved))
}
