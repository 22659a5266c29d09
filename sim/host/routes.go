package host

import (
	"context"
	"crypto/subtle"
	_ "embed"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"slices"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/internal/table/webclient"
)

const (
	policy      = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' ws: wss:; frame-ancestors 'none'"
	unknownLink = "this link is not known here: ask the host for a new one"
)

// routes use only relative links, so that a proxy may put them under a path.
func (h *Host) routes(ctx context.Context) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintln(w, "This is a Kommandant host. To play or watch, ask whoever runs it for a link.")
	})
	mux.Handle("GET /client/{file}", h.browser)
	mux.HandleFunc("GET /club/{token}", h.serveClub)
	mux.HandleFunc("GET /t/{token}", h.servePage)
	mux.HandleFunc("GET /t/{token}/{$}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Location", "../"+path.Base(r.URL.EscapedPath()))
		w.WriteHeader(http.StatusFound)
	})
	mux.HandleFunc("GET /t/{token}/save", h.serveSave)
	mux.HandleFunc("GET /t/{token}/cards", h.serveCards)
	mux.HandleFunc("GET /t/{token}/list/{entry}", h.serveList)
	mux.HandleFunc("GET /t/{token}/ws", func(w http.ResponseWriter, r *http.Request) { h.serveSocket(ctx, w, r) })
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Referrer-Policy", "no-referrer") // A page's address is its key.
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("X-Robots-Tag", "noindex")
		header.Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	})
}

func notFound(w http.ResponseWriter) { http.Error(w, "Sorry, "+unknownLink+".", http.StatusNotFound) }

func (h *Host) servePage(w http.ResponseWriter, r *http.Request) {
	if room, _ := h.find(r.PathValue("token")); room == nil {
		notFound(w)
		return
	}
	webclient.ServePage(w, r)
}

func (h *Host) serveSave(w http.ResponseWriter, r *http.Request) {
	room, entry := h.find(r.PathValue("token"))
	if room == nil {
		notFound(w)
		return
	}
	var save []byte
	var early error
	if err := room.withTable(func(t *table.Table) { save, early = t.Save(entry) }); err != nil {
		h.log.Print(err)
		http.Error(w, "Sorry, the host cannot open that game.", http.StatusInternalServerError)
		return
	}
	if early != nil {
		http.Error(w, "Sorry, "+early.Error()+".", http.StatusConflict)
		return
	}
	w.Header().Set("Content-Type", "application/jsonl")
	w.Header().Set("Content-Disposition", `attachment; filename="`+saveName(room.readFile().Number)+`"`)
	_, _ = w.Write(save) // It fails only if the browser has gone.
}

//go:embed club.html
var clubHTML string

var clubPage = template.Must(template.New("club").Funcs(template.FuncMap{"token": path.Base}).Parse(clubHTML))

func (h *Host) serveClub(w http.ResponseWriter, r *http.Request) {
	if subtle.ConstantTimeCompare([]byte(r.PathValue("token")), []byte(h.club.Token)) != 1 {
		notFound(w)
		return
	}
	var page struct{ Playing, Finished []Table }
	for _, t := range h.Tables() {
		if t.Finished {
			page.Finished = append(page.Finished, t)
		} else {
			page.Playing = append(page.Playing, t)
		}
	}
	slices.Reverse(page.Finished)
	_ = clubPage.Execute(w, page) // It fails only if the browser has gone.
}
