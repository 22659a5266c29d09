package army

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnArmyStaysInItsFolderWhateverItsNameAndIsNotReplacedUnasked(t *testing.T) {
	home := t.TempDir()
	t.Setenv("KOMMANDANT_HOME", home)
	path, err := Keep("../../NUL: Ärger", "first", false)
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(home, "armies", "my-nul-ärger.toml"), path)
	_, err = Keep("nul ärger", "second", false)
	require.ErrorIs(t, err, fs.ErrExist)
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "first", string(text))
	assert.Equal(t, []string{path}, KeptArmies())
}

func TestCatalogsComeRememberedThenGivenThenCorrections(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	require.NoError(t, KeepCatalog("a", "", nil))
	require.NoError(t, KeepCatalog("b", "", nil))
	both := CatalogPaths()
	require.Len(t, both, 2)
	own, _, err := EditCorrections(func(text string) (string, error) { return text + "mine", nil })
	require.NoError(t, err)
	assert.Equal(t, []string{both[1], both[0], own}, CatalogPaths(both[0]))

	_, _, err = EditCorrections(func(string) (string, error) { return "", errors.New("unreadable") })
	require.Error(t, err)
	_, text, err := EditCorrections(func(text string) (string, error) { return text, nil })
	require.NoError(t, err)
	assert.Equal(t, "mine", text)

	require.NoError(t, ForgetCatalogs())
	assert.Equal(t, []string{own}, CatalogPaths())
}
