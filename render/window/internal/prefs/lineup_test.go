package prefs

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
)

func TestPlayersAndTheirOwnListsAreRemembered(t *testing.T) {
	home := t.TempDir()
	t.Setenv("KOMMANDANT_HOME", home)
	players := Usual()
	require.NoError(t, players.Remember())
	assert.NoFileExists(t, filepath.Join(home, file), "nothing has changed")

	own := players[3].List.Clone()
	own.Name = "Mine"
	own.Remove(own.Entries[len(own.Entries)-1])
	players[0] = Player{Name: "Жанна", List: own, AllowOver: true}
	players[1].Bot = ""
	players[2].TakeSample(army.Samples()[6])
	require.NoError(t, players.Remember())

	again := LastPlayers()
	assert.Equal(t, players.kept(), again.kept())
	assert.Equal(t, own.Models(), again[0].List.Models())
	assert.False(t, again[0].AllowOver)
}

func TestWhatCannotBeRecalledIsAsUsual(t *testing.T) {
	home, usual := t.TempDir(), Usual()
	t.Setenv("KOMMANDANT_HOME", home)
	for text, name := range map[string]string{
		`{"kommandant_players":1,"players":[{"name":"Ana","bot":"gone","army":"gone"},{"bot":"greedy"},{"bot":"greedy"},{"bot":"greedy"}]}`: "Ana",
		`{"kommandant_players":2,"players":[{"name":"Ana"}]}`:                                                                               "",
		`{"kommandant_play`: "",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(home, file), []byte(text), 0o600))
		players := LastPlayers()
		usual[0].Name = name
		assert.Equal(t, usual.kept(), players.kept(), text)
	}
}
