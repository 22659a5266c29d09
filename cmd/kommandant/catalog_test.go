package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCatalogGetFetchesNothingUnlessTheAnswerIsYes(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	var requests atomic.Int32
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.NotFound(w, r)
	}))
	defer mirror.Close()
	get := func(answer string) (said string, err error) {
		var log strings.Builder
		c := newConsole()
		c.in = strings.NewReader(answer)
		c.log = &log
		c.progress = &log
		err = (&catalogGetCommand{From: mirror.URL}).Run(c)
		return log.String(), err
	}
	for _, answer := range []string{"", "\n", "no\n"} {
		said, err := get(answer)
		require.ErrorContains(t, err, "nothing was downloaded")
		for _, words := range []string{mirror.URL, "3.7 MB", "schlaf/WHAC_by_slaforet", "eauc/clicknfeat", "publisher", "[y/N]"} {
			assert.Contains(t, said, words)
		}
	}
	assert.Zero(t, requests.Load())
	_, err := get(" Yes\r\n")
	require.ErrorContains(t, err, mirror.URL+"/schlaf/WHAC_by_slaforet/3e16daadbead488309f95c24ecf50a17c26d7eae/app/src/main/res/raw/models_json")
}
