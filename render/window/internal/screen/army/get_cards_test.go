package army

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/army/download"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
)

func sampleCards(t *testing.T, name string) []byte {
	data, err := os.ReadFile("../../../../../internal/army/testdata/" + name)
	require.NoError(t, err)
	return data
}

// mirror stands on loopback for the public catalogs, with the tests' own cards.
type mirror struct {
	requests atomic.Int32
	down     atomic.Bool
}

func newMirror(t *testing.T) *mirror {
	m := &mirror{}
	served := map[string][]byte{}
	public := download.Public
	t.Cleanup(func() { download.Public = public })
	download.Public = nil
	for _, name := range []string{"whac.json", "clicknfeat.json"} {
		data := sampleCards(t, name)
		served[name] = data
		file := download.File{Name: name, Size: int64(len(data)), SHA256: fmt.Sprintf("%x", sha256.Sum256(data))}
		download.Public = append(download.Public, download.Set{Name: "from-" + name, Repo: "a/b", Commit: "c", Files: []download.File{file}})
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.requests.Add(1)
		if m.down.Load() {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write(served[path.Base(r.URL.Path)])
	}))
	t.Cleanup(server.Close)
	t.Setenv(download.MirrorVariable, server.URL)
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	return m
}

func TestGetTheCardsAsksFirstAndThenMendsTheListOnShow(t *testing.T) {
	m := newMirror(t)
	s := New(Options{Limit: 25, Pasted: "Foundry Army\nMarshal Edda Voss [+28]\n - Anvil [14]\nShield Wardens (max) [12]"})
	w := uitest.Open(t, s)
	w.Click(GetCardsLabel, "Not now")
	assert.Zero(t, m.requests.Load())

	m.down.Store(true)
	w.Click(GetCardsLabel, "Download")
	w.See("The cards did not come")
	w.Click("OK")
	assert.Equal(t, 3, s.list.StandIns())

	m.down.Store(false)
	w.Click(GetCardsLabel, "Download")
	w.See("Marshal Edda Voss ×2")
	assert.Zero(t, s.list.StandIns())
	assert.Equal(t, 40*geometry.Millimetre, s.list.Entries[0].Members[0].Profile.Base)
	assert.False(t, w.Has(GetCardsLabel))
}

func TestNamesAloneAreReadOnceTheCardsHaveCome(t *testing.T) {
	newMirror(t)
	w := uitest.Open(t, New(Options{Limit: 25, Pasted: "Marshal Edda Voss\n2x Anvil\nShield Wardens (max)"}))
	w.See("That cannot be read")
	w.Click(GetCardsLabel, "Download")
	w.See("12 of 25 points")
}

func TestEachGuessIsPutRightWithOneClick(t *testing.T) {
	newMirror(t)
	s := New(Options{Limit: 25, Pasted: "Foundry Army\nRuhl [+28]\nGun Team [5]"})
	w := uitest.Open(t, s)
	w.Click("Gun Team", "Type is trooper", "Base is 40 mm", "Models is 3")
	team := s.selected
	assert.Equal(t, []any{sim.Trooper, 40 * geometry.Millimetre, 3, 5}, []any{team.Type(), team.Members[0].Profile.Base, team.Models(), team.Points})
	assert.Zero(t, team.Guessed())
	assert.True(t, team.StandIn(), "its stats are still a guess")
}

func TestClickNFeatsManyFilesDroppedAtOnceAreRememberedAsOneCatalog(t *testing.T) {
	newMirror(t)
	dropped := fstest.MapFS{"a-whac.json": {Data: sampleCards(t, "whac.json")}}
	const factions = 10
	for i := range factions {
		text := fmt.Sprintf(`{"name": "Foundry", "models": {"solos": {"s": {"name": "Scout %d", "type": "solo", "base": "large"}}}}`, i)
		dropped[fmt.Sprintf("faction%d.json", i)] = &fstest.MapFile{Data: []byte(text)}
	}
	s := New(Options{Limit: 25})
	w := uitest.Open(t, s)
	w.Click("Catalog")
	w.Drop(dropped)
	w.Click("Search: name, faction or type")
	w.Type("scout 9")
	w.See("Scout 9")
	catalog, leftOut, err := army.OpenCatalog()
	require.NoError(t, err)
	assert.Empty(t, leftOut)
	assert.True(t, catalog.HasStatsAndBases())
	assert.Len(t, catalog.Search("scout", ""), factions)
}
