package hexmap

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/internal/campaign"
)

func TestPlayersWhoseNamesStartAlikeCanBeToldApart(t *testing.T) {
	var players []*campaign.Player
	for _, name := range []string{
		"Bo", "Alexandria Roe", "Alexandria Fry", "Alexandria", "Thunderhead1", "Thunderhead2",
		"Northern Guard Company A", "Northern Guard Company B", "Northern Watch Company A", "Northern Watch Company B",
	} {
		players = append(players, &campaign.Player{Name: name})
	}
	short := shortNames(players)
	seen := map[string]bool{}
	for _, text := range short {
		assert.False(t, seen[text], text)
		assert.Equal(t, text, fit(text))
		seen[text] = true
	}
	assert.Equal(t, "Bo", short["Bo"])
	assert.Equal(t, "Al…Roe", short["Alexandria Roe"])
	assert.Equal(t, "Th…ad2", short["Thunderhead2"])
}
