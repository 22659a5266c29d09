package webclient

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/binary"
	"fmt"
	"io"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

//go:embed page
var page embed.FS

// Server serves the client's files, by the last element of a request's path.
type Server struct {
	ready  chan struct{} // closed once the fields below are set
	bundle Bundle
	tag    string
	err    error
}

// NewServer starts to get the bundle, and returns at once.
func NewServer(ctx context.Context, source Source) *Server {
	s := &Server{ready: make(chan struct{})}
	go func() {
		defer close(s.ready)
		s.bundle, s.err = source(ctx)
		s.tag = fmt.Sprintf(`W/"%.12x"`, sha256.Sum256(s.bundle.Program))
	}()
	return s
}

// Wait returns when the client can be served, or with the reason that it cannot.
func (s *Server) Wait() error {
	<-s.ready
	return s.err
}

// ServePage answers with the page that loads the client from ../client/.
func ServePage(w http.ResponseWriter, r *http.Request) {
	servePageFile(w, r, "table.html")
}

// contentTypes are not left to package mime, which on Windows believes whatever
// other programs have put in the registry. A browser runs no script of another type.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

func servePageFile(w http.ResponseWriter, r *http.Request, name string) {
	w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
	http.ServeFileFS(w, r, page, "page/"+name)
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-cache")
	name := path.Base(r.URL.Path)
	if name != runtimeName && name+".gz" != programName {
		servePageFile(w, r, name)
		return
	}
	select {
	case <-s.ready:
	case <-time.After(time.Second): // an embedded client is ready long before
		w.Header().Set("Retry-After", "1")
		http.Error(w, "The host is building the browser client. The first time takes a minute or two.",
			http.StatusServiceUnavailable)
		return
	}
	if s.err != nil {
		http.Error(w, s.err.Error(), http.StatusNotImplemented)
		return
	}
	w.Header().Set("ETag", s.tag)
	if name == runtimeName {
		w.Header().Set("Content-Type", contentTypes[".js"])
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(s.bundle.Runtime))
		return
	}
	s.serveProgram(w, r)
}

func (s *Server) serveProgram(w http.ResponseWriter, r *http.Request) {
	packed, h := s.bundle.Program, w.Header()
	h.Set("Content-Type", "application/wasm")
	h.Set("Vary", "Accept-Encoding")
	// The loading bar counts unpacked bytes, and gzip ends with their number.
	h.Set("Unpacked-Length", strconv.FormatUint(uint64(binary.LittleEndian.Uint32(packed[len(packed)-4:])), 10))
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(packed))
	} else if program, err := gzip.NewReader(bytes.NewReader(packed)); err == nil {
		_, _ = io.Copy(w, program) // it fails only if the browser has gone
	}
}
