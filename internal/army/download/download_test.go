package download

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army"
)

// mirror serves two small sets on loopback. A fault may answer for the last file.
type mirror struct {
	plan     *Plan
	requests atomic.Int32
}

func newMirror(t *testing.T, fault http.HandlerFunc) *mirror {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	served := map[string][]byte{}
	serve := func(s *Set, name, sample string) {
		data, err := os.ReadFile("../testdata/" + sample)
		require.NoError(t, err)
		s.Files = append(s.Files, File{name, int64(len(data)), fmt.Sprintf("%x", sha256.Sum256(data))})
		served[path.Join("/files", s.Repo, s.Commit, s.Folder, name)] = data
	}
	sets := []Set{{Name: "stats", Repo: "a/b", Commit: "c1", Folder: "raw"}, {Name: "bases", Repo: "c/d", Commit: "c2", Folder: "data/model"}}
	serve(&sets[0], "cards", "whac.json")
	serve(&sets[1], "first.json", "clicknfeat.json")
	serve(&sets[1], "last.json", "clicknfeat.json")
	m := &mirror{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		m.requests.Add(1)
		if fault != nil && strings.HasSuffix(r.URL.Path, "last.json") {
			fault(w, r)
			return
		}
		_, _ = w.Write(served[r.URL.Path])
	}))
	t.Cleanup(server.Close)
	var err error
	m.plan, err = New(server.URL+"/files/", sets)
	require.NoError(t, err)
	return m
}

func TestTheCardsAreFetchedOnceAndRemembered(t *testing.T) {
	m := newMirror(t, nil)
	assert.Contains(t, m.plan.Describe(), "http://127.0.0.1")
	assert.Zero(t, m.requests.Load())
	var steps []int64
	require.NoError(t, m.plan.Get(t.Context(), func(n int64) { steps = append(steps, n) }))
	assert.IsNonDecreasing(t, steps)
	assert.Equal(t, m.plan.Size(), steps[len(steps)-1])

	require.NoError(t, m.plan.Get(t.Context(), func(int64) {}))
	assert.EqualValues(t, 3, m.requests.Load())
	catalog, leftOut, err := army.OpenCatalog()
	require.NoError(t, err)
	assert.Empty(t, leftOut)
	assert.Len(t, catalog.Files(), 2)
	assert.True(t, catalog.HasStatsAndBases())
}

func TestAFailureKeepsWhatWasThereAndSaysHowToDoItByHand(t *testing.T) {
	for want, fault := range map[string]http.HandlerFunc{
		"404 Not Found":       http.NotFound,
		"its SHA-256 differs": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>Sign in</html>") },
		"it has more than": func(w http.ResponseWriter, r *http.Request) {
			for r.Context().Err() == nil {
				fmt.Fprint(w, strings.Repeat("x", 4096))
			}
		},
	} {
		m := newMirror(t, fault)
		require.NoError(t, army.RememberCatalogs("../testdata/catalog-v1.toml"))
		before := army.CatalogPaths()
		err := m.plan.Get(t.Context(), func(int64) {})
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, "data/model/*.json from https://github.com/c/d")
		assert.Equal(t, before, army.CatalogPaths())
		root, err := army.CatalogFolder()
		require.NoError(t, err)
		assert.NoDirExists(t, path.Join(root, "stats"))
	}
}

func TestAServerThatSendsNothingIsGivenUpOn(t *testing.T) {
	m := newMirror(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	m.plan.stallLimit = 50 * time.Millisecond
	assert.ErrorContains(t, m.plan.Get(t.Context(), func(int64) {}), "nothing came for 50ms")
}

func TestAMirrorIsAWebAddress(t *testing.T) {
	_, err := New("cards.example", Public)
	assert.ErrorContains(t, err, "starts with http://")
}
