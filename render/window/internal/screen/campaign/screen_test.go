package campaign

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

func TestAnOrganiserRunsACampaignInTheWindow(t *testing.T) {
	w := windowtest.Start(t, windowtest.Options{})
	w.Click("Campaign")
	w.Click("Campaign name")
	w.Type("The Long Winter")
	w.Click("Start the campaign")
	for _, name := range []string{"North", "South"} {
		w.Click("Add a player")
		w.See("Player's name")
		w.Type(name)
		w.Key("Return")
		w.Gone("Join")
	}
	w.Click("D3")
	w.Click("Declare a match")
	w.Click("North, with Foundry Guard")
	w.Click("South, with Bramble Pack")
	w.Click("Declare")
	w.Click("Force of North")
	w.Click("Cut Off the Head")
	w.Click("Field them")
	w.See("Played in the next phase")
	w.Click("Next phase")
	w.See("Play at the table")
	w.Click("Type a result")
	w.Click("South won")
	w.Click("Enter it")
	w.See("South takes D3.")

	w.Click("Take back")
	w.Click("Take it back")
	w.See("Play at the table")
	w.Click("Next phase")
	w.Click("Roll off")
	w.See("Strategic Phase 2")
	w.See("won the roll-off")
}

// underWay returns a campaign whose match 4 is in play, with North to act, and where North's caster is.
func underWay(t *testing.T) (path string, caster *sim.Model) {
	c, err := campaign.Read("../../../../../internal/campaign/testdata/version-1.json")
	require.NoError(t, err)
	m, err := c.Declare("D3", "North", "East")
	require.NoError(t, err)
	_, err = c.Advance()
	require.NoError(t, err)
	path = filepath.Join(t.TempDir(), "club.json")
	require.NoError(t, c.Create(path))
	game, err := c.Play(m, campaign.SavePath(path, m), nil, new(sim.SeedOf(1)))
	require.NoError(t, err)
	b, err := bot.New(bot.Default, 1)
	require.NoError(t, err)
	for s := game.State(); s.Phase != sim.Playing || s.Players[s.Turn].Name != "North"; s = game.State() {
		_, err := game.Do(b.Next(s))
		require.NoError(t, err)
	}
	require.NoError(t, game.Close())
	return path, game.State().Caster(game.State().Turn)
}

func TestAPlayerUsesAStratagemAndTheResultIsEnteredFromTheSave(t *testing.T) {
	path, caster := underWay(t)
	w := windowtest.Start(t, windowtest.Options{Args: []string{"campaign", "open", path}})
	w.Click("Match 1 at C3")
	w.Click("South")
	w.Click("Crown Elk")
	w.See("Retire…")
	w.Key("Escape")
	w.Click("Match 4 at D3")
	w.Click("Go on with the game")
	w.See("COMMAND POINTS")
	w.ClickAt(w.OnTable(caster.Base.Center.X.Inches(), caster.Base.Center.Y.Inches()), windowtest.Left)
	w.Click("Stratagems for Marshal Edda Voss")
	w.See("Use Double Time")
	w.Click("Use Double Time")
	w.See("North used Double Time")
	w.Click("Menu")
	w.Click("Concede…")
	w.See("Nobody scores for them")
	w.Click("Concede")
	w.See("East wins")
	w.Key("Escape")
	w.Click("Menu")
	w.Click("Leave the table")
	w.Click("Enter the result")
	w.See("East takes D3.")

	c, err := campaign.Read(path)
	require.NoError(t, err)
	assert.Contains(t, c.Matches[3].Report.Remarks[0], "North used Double Time")
}
