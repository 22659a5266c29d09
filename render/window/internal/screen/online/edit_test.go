package online

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/host"
)

const twoLists = `Foundry Army
Ruhl [+20]

Foundry Army - 45 / 75 points
[Voss 1] Edda, Who Holds [+28]
 - Anvil [14]
Page [3]
Siege Tower [30]
Shield Wardens (max) [12]
`

func TestAGuestEditsWithTheHostsCardsAndTheOthersAgreeToAListOverTheLimit(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	cards := []string{"../../../../../internal/army/testdata/whac.json"}
	h, err := host.Start(host.Config{Listen: "127.0.0.1:0", NoBrowser: true, Catalogs: cards})
	require.NoError(t, err)
	defer h.Close()
	opened, err := h.Open(sim.DefaultSettings(), "")
	require.NoError(t, err)
	other, err := table.Join(opened.Players[1].Link, nil)
	require.NoError(t, err)
	defer other.Close()
	lobby, err := Join(opened.Players[0].Link, "")
	require.NoError(t, err)
	w := uitest.Open(t, lobby)
	otherSees := func(what string, so func(*table.Room) bool) {
		w.Until(what, func(*screenmap.Map) bool {
			other.Poll()
			return other.Room().Lobby != nil && so(other.Room())
		})
	}
	otherSees("the lobby", func(*table.Room) bool { return true })
	other.Change(table.Change{Kind: table.Sit, Entry: 1})
	other.Change(table.Change{Kind: table.Ready, Entry: 1})
	otherSees("himself ready", func(r *table.Room) bool { return r.Places[1].Ready })

	w.Click("Take this seat", "Paste a list…")
	w.Drop(fstest.MapFS{"list.txt": {Data: []byte(twoLists)}})
	w.Click("Use this list")
	w.See("first of the 2 lists")
	w.Click("Edit…", "List 2: Edda, Who Holds", "Page", "Base is 40 mm", "Use this army", "We agree to allow it")
	otherSees("the list", func(r *table.Room) bool { return strings.Contains(r.Places[0].Remarks, "20 points over the limit") })
	assert.False(t, other.Room().Places[1].Ready, "he has yet to agree")
	assert.False(t, w.Has("Use this list"))

	w.Click("Edit…", "Remove Siege Tower", "Use this army")
	otherSees("the trimmed list", func(r *table.Room) bool { return strings.Contains(r.Places[0].Army, "15 points") })
	assert.NotContains(t, other.Room().Places[0].Remarks, "Stand-in")
	sent, err := platform.Fetch(lobby.editor.link.JoinPath("list", "0"))
	require.NoError(t, err)
	assert.Contains(t, string(sent), `"exact":true`)
	w.Click("Edit…", "Page")
	w.See("40 mm")

	for link, path := range map[string]string{opened.Players[1].Link: "list/0", opened.Watch: "cards"} {
		address, err := table.FindLink(link)
		require.NoError(t, err)
		_, err = platform.Fetch(address.JoinPath(path))
		require.Error(t, err, path)
	}
}
