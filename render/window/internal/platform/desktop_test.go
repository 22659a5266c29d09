//go:build unix

package platform

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATypedPathMayBeQuotedRelativeOrFromHome(t *testing.T) {
	t.Setenv("HOME", "/home/ana")
	for typed, want := range map[string]string{
		`"/club/a b.jsonl"`: "/club/a b.jsonl", "~/lists": "/home/ana/lists", "~": "/home/ana", "~old": "/here/~old", "../a": "/a",
	} {
		assert.Equal(t, want, Resolve("/here", typed))
	}
}

func TestALinkToAFolderIsListedAsOneAndOnlyFilesAreRead(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.Symlink(t.TempDir(), filepath.Join(folder, "shared")))
	require.NoError(t, syscall.Mkfifo(filepath.Join(folder, "pipe"), 0o600))
	entries, err := List(folder)
	require.NoError(t, err)
	assert.Equal(t, []Entry{{"shared", true}, {"pipe", false}}, entries)

	_, err = Read(filepath.Join(folder, "pipe"))
	require.ErrorContains(t, err, "it is not a file")
	_, err = Read(filepath.Join(folder, "shared"))
	require.ErrorContains(t, err, "it is a folder")
}

func TestAFilePastItsLimitIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "film.txt")
	require.NoError(t, os.WriteFile(path, make([]byte, 5<<20), 0o600))
	file, err := Read(path)
	require.NoError(t, err)
	_, err = file.Text()
	require.EqualError(t, err, "film.txt: it is larger than the limit of 4 MB")

	require.NoError(t, os.Truncate(path, MaxFile+1))
	_, err = Read(path)
	require.EqualError(t, err, "film.txt: it is larger than the limit of 64 MB")
}

func TestAShortcutIsItsLetterOnALatinLayoutAndItsPlaceOnAnyOther(t *testing.T) {
	for event, want := range map[[2]string]rune{
		{"a", "KeyQ"}: 'a', {"Z", "KeyW"}: 'z', {"м", "KeyV"}: 'v', {"Я", "KeyZ"}: 'z', {",", "KeyM"}: 0, {"Enter", "Enter"}: 0,
	} {
		assert.Equal(t, want, shortcutLetter(event[0], event[1]), event)
	}
}
