//go:build !js

package report

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/testkit/pagetest"
)

func TestACampaignsPageReadsOnAPhoneAndPrintsWhole(t *testing.T) {
	c, err := campaign.New("The Long Winter", 7, 5, campaign.DefaultRules(), 1)
	require.NoError(t, err)
	for _, name := range []string{"Alexandra", "Alexander"} {
		p, err := c.Join(name, "")
		require.NoError(t, err)
		list, _ := army.SampleList(army.Samples()[0])
		_, err = p.Enlist(list, "")
		require.NoError(t, err)
	}
	_, err = c.Declare("B2", "Alexandra", "Alexander")
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "club.json")
	require.NoError(t, c.Create(path))
	var html strings.Builder
	require.NoError(t, Campaign(&html, path))

	page := pagetest.OpenText(t, html.String())
	hiddenTables := func() int {
		return page.MustEval(`() => [...document.querySelectorAll("table")].filter(table => !table.checkVisibility()).length`).Int()
	}
	assert.Positive(t, hiddenTables(), "on a screen the orders are folded")
	require.NoError(t, proto.EmulationSetEmulatedMedia{Media: "print"}.Call(page))
	assert.Zero(t, hiddenTables())

	require.NoError(t, proto.EmulationSetEmulatedMedia{Media: "screen"}.Call(page))
	page.MustEval(`() => document.querySelectorAll("details").forEach(fold => fold.open = true)`)
	assert.Empty(t, pagetest.UnreadableOnAPhone(page))
}
