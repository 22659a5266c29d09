package files_test

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/support/files"
)

func TestWritersWhoLockLoseNoUpdate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tally")
	require.NoError(t, files.Create(path, nil))
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			unlock, err := files.Lock(path, time.Minute)
			if assert.NoError(t, err) {
				defer unlock()
				data, _ := os.ReadFile(path)
				assert.NoError(t, files.Write(path, append(data, '|')))
			}
		})
	}
	writers.Wait()
	require.ErrorIs(t, files.Create(path, nil), os.ErrExist)
	data, _ := os.ReadFile(path)
	assert.Equal(t, "||||||||", string(data))
}

func TestAFileKeepsWhoMayUseIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	path := filepath.Join(t.TempDir(), "club")
	mode := func() os.FileMode {
		info, err := os.Stat(path)
		require.NoError(t, err)
		return info.Mode()
	}
	require.NoError(t, files.WritePrivate(path, nil))
	assert.EqualValues(t, 0o600, mode())

	require.NoError(t, os.Chmod(path, 0o666))
	require.NoError(t, files.Write(path, nil))
	assert.EqualValues(t, 0o666, mode())

	require.NoError(t, os.Chmod(path, 0o444))
	assert.ErrorContains(t, files.Write(path, nil), "read-only")
}
