package webclient

import (
	"context"
	"errors"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fetch(s *Server, name string, header ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, "/client/"+name, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	s.ServeHTTP(response, request)
	return response
}

func TestTheProgramIsServedCompressedOnceItIsBuilt(t *testing.T) {
	program, path := strings.Repeat("wasm", 1000), filepath.Join(t.TempDir(), "program")
	require.NoError(t, os.WriteFile(path, []byte(program), 0o600))
	built := make(chan struct{})
	s := NewServer(t.Context(), func(context.Context) (Bundle, error) {
		<-built
		packed, err := gzipFile(path)
		return Bundle{Program: packed}, err
	})
	assert.Equal(t, http.StatusServiceUnavailable, fetch(s, "kommandant.wasm").Code)
	assert.Contains(t, fetch(s, "load.js").Body.String(), "Unpacked-Length")
	close(built)
	require.NoError(t, s.Wait())

	packed := fetch(s, "kommandant.wasm", "Accept-Encoding", "gzip, br")
	assert.Equal(t, "gzip", packed.Header().Get("Content-Encoding"))
	assert.Equal(t, "4000", packed.Header().Get("Unpacked-Length"))
	assert.Less(t, packed.Body.Len(), 100)
	assert.Equal(t, program, fetch(s, "kommandant.wasm").Body.String())
	again := fetch(s, "kommandant.wasm", "Accept-Encoding", "gzip", "If-None-Match", packed.Header().Get("ETag"))
	assert.Equal(t, http.StatusNotModified, again.Code)
}

func TestThePageIsToldWhyThereIsNoProgram(t *testing.T) {
	s := NewServer(t.Context(), func(context.Context) (Bundle, error) { return Bundle{}, errors.New("no clone") })
	require.Error(t, s.Wait())
	response := fetch(s, "kommandant.wasm")
	assert.Equal(t, http.StatusNotImplemented, response.Code)
	assert.Equal(t, "no clone\n", response.Body.String())
}

func TestWithoutGoTheErrorNamesTheInstaller(t *testing.T) {
	t.Setenv("PATH", "")
	_, err := Locate()
	assert.ErrorContains(t, err, "go run ./cmd/install")
}

func TestAScriptKeepsItsTypeWhateverTheSystemSays(t *testing.T) {
	require.NoError(t, mime.AddExtensionType(".js", "application/x-some-editor"))
	assert.Equal(t, "text/javascript; charset=utf-8", fetch(&Server{}, "load.js").Header().Get("Content-Type"))
}
