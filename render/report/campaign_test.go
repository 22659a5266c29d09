package report

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
)

func TestNamesInACampaignStayText(t *testing.T) {
	const hostile = "<b>|*x*"
	c, err := campaign.New(hostile, 3, 3, campaign.DefaultRules(), 1)
	require.NoError(t, err)
	for _, name := range []string{hostile, "=1+1"} {
		p, err := c.Join(name, "")
		require.NoError(t, err)
		list, _ := army.SampleList(army.Samples()[0])
		_, err = p.Enlist(list, hostile)
		require.NoError(t, err)
	}
	m, err := c.Declare("B2", hostile, "=1+1")
	require.NoError(t, err)
	_, err = c.Advance()
	require.NoError(t, err)
	_, err = c.EnterTyped(campaign.TypedResult{Match: m.ID, Winner: hostile, Story: "\x1b[2J" + hostile})
	require.NoError(t, err)

	path := filepath.Join(t.TempDir(), "club.json")
	require.NoError(t, c.Create(path))
	var standings, battle strings.Builder
	require.NoError(t, Campaign(&standings, path))
	require.NoError(t, CampaignMatch(&battle, path, m.ID))
	markdown := text.Battle(c, m).Markdown()
	for _, text := range []string{standings.String(), battle.String(), markdown} {
		assert.NotContains(t, text, "<b>")
		assert.NotContains(t, text, "\x1b")
	}
	assert.Contains(t, standings.String(), "&lt;b&gt;|*x*</text>")
	assert.Contains(t, markdown, `| \<b\>\|\*x\* | 0 |`)
	assert.NotContains(t, text.Battle(c, m).Text(), "\x1b")
}
