// Package download fetches the public catalogs into the user's data folder. The
// program ships none of their data, and its callers ask before they fetch any.
package download

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/files"
)

// github serves each file of a repository as OWNER/REPOSITORY/COMMIT/PATH.
const github = "https://raw.githubusercontent.com"

// MirrorVariable names the environment variable that holds a mirror's address.
const MirrorVariable = "KOMMANDANT_MIRROR"

// Limits on a download. The whole takes a few seconds on a usual line.
const (
	timeLimit  = 10 * time.Minute
	stallLimit = 30 * time.Second
)

// Set is one catalog, as of one commit of its repository.
type Set struct {
	Name   string // of its folder in the data folder
	About  string // whose it is, and what it gives
	Repo   string // OWNER/REPOSITORY
	Commit string
	Folder string // in the repository
	Files  []File
}

// File is a file of a set, as it must arrive.
type File struct {
	Name   string
	Size   int64
	SHA256 string
}

// Plan is what is to be fetched, and from where.
type Plan struct {
	from       *url.URL
	sets       []Set
	stallLimit time.Duration
}

// New plans to fetch sets from a mirror. Without one, it is the mirror that the
// environment names, or else GitHub. It fetches nothing.
func New(mirror string, sets []Set) (*Plan, error) {
	address := cmp.Or(strings.TrimSpace(mirror), os.Getenv(MirrorVariable), github)
	from, err := url.Parse(address)
	if err != nil || from.Host == "" || from.Scheme != "http" && from.Scheme != "https" {
		return nil, fmt.Errorf("the mirror %.80q is no address that starts with http:// or https://", address)
	}
	return &Plan{from: from, sets: sets, stallLimit: stallLimit}, nil
}

// Size returns the number of bytes in all the files.
func (p *Plan) Size() (total int64) {
	for _, s := range p.sets {
		total += s.size()
	}
	return total
}

func (s *Set) size() (total int64) {
	for _, f := range s.Files {
		total += f.Size
	}
	return total
}

// Describe says what would be fetched, from where, and whose it is.
func (p *Plan) Describe() string {
	var b strings.Builder
	fmt.Fprintf(&b, "This downloads %.1f MB from %s into your data folder:\n\n", float64(p.Size())/1e6, p.from.Redacted())
	for _, s := range p.sets {
		fmt.Fprintf(&b, "• %s From the GitHub repository %s, as of commit %.7s.\n", s.About, s.Repo, s.Commit)
	}
	b.WriteString("\nThe files are their authors' work, and the game's data is its publisher's. Neither is part of Kommandant.")
	return b.String()
}

// Get fetches the sets, checks them, stores them, and remembers them for every command
// and screen. It stores nothing unless all have arrived whole, and does not fetch a file
// that it has already. It tells progress how many bytes of [Plan.Size] it has.
func (p *Plan) Get(ctx context.Context, progress func(bytes int64)) error {
	ctx, cancel := context.WithTimeoutCause(ctx, timeLimit, fmt.Errorf("it takes longer than the limit of %v", timeLimit))
	defer cancel()
	root, err := army.CatalogFolder()
	if err != nil {
		return err
	}
	fetched := map[string][]byte{}
	var done int64
	for _, s := range p.sets {
		for _, f := range s.Files {
			target := filepath.Join(root, s.Name, f.Name)
			if old, err := files.ReadBytes(target, f.Size); err != nil || !f.matches(old) {
				address := p.from.JoinPath(s.Repo, s.Commit, s.Folder, f.Name)
				fetched[target], err = p.fetch(ctx, address, f, func(n int64) { progress(done + n) })
				if err != nil {
					return fmt.Errorf("%s: %w\nNothing was changed. %s", address.Redacted(), err, p.byHand())
				}
			}
			done += f.Size
			progress(done)
		}
	}
	return p.store(root, fetched)
}

func (f *File) matches(data []byte) bool {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:]) == f.SHA256
}

func (p *Plan) fetch(ctx context.Context, address *url.URL, f File, progress func(bytes int64)) ([]byte, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stall := time.AfterFunc(p.stallLimit, func() { cancel(fmt.Errorf("nothing came for %v", p.stallLimit)) })
	defer stall.Stop()
	explain := func(err error) error {
		if failed, ok := errors.AsType[*url.Error](err); ok {
			err = failed.Err // It repeats the address.
		}
		return cmp.Or(context.Cause(ctx), err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, explain(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the server answers %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	// One byte more than is expected shows that there are too many.
	body := &watchedReader{Reader: io.LimitReader(response.Body, f.Size+1), watch: func(n int64) {
		stall.Reset(p.stallLimit)
		progress(min(n, f.Size))
	}}
	data, err := io.ReadAll(body)
	switch {
	case err != nil:
		return nil, explain(err)
	case int64(len(data)) > f.Size:
		return nil, fmt.Errorf("it is not the expected file: it has more than %d bytes", f.Size)
	case !f.matches(data):
		return nil, errors.New("it is not the expected file: its SHA-256 differs")
	}
	return data, nil
}

// watchedReader says after each read how many bytes have come in all.
type watchedReader struct {
	io.Reader
	watch func(total int64)
	total int64
}

func (r *watchedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.total += int64(n)
	r.watch(r.total)
	return n, err
}

func (p *Plan) store(root string, fetched map[string][]byte) error {
	for target, data := range fetched {
		if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
			return err
		}
		if err := files.Write(target, data); err != nil {
			return err
		}
	}
	var catalogs []string
	for _, s := range p.sets {
		catalogs = append(catalogs, filepath.Join(root, s.Name, s.onlyFile()))
	}
	return army.RememberCatalogs(catalogs...)
}

// onlyFile returns the name of a set's file, or "" if it is a folder of several.
func (s *Set) onlyFile() string {
	if len(s.Files) == 1 {
		return s.Files[0].Name
	}
	return ""
}

func (p *Plan) byHand() string {
	text := "To get the cards by hand, save"
	for _, s := range p.sets {
		text += fmt.Sprintf("\n  %s from https://github.com/%s", path.Join(s.Folder, cmp.Or(s.onlyFile(), "*.json")), s.Repo)
	}
	return text + "\nThen drop the files on the army screen, or run: kommandant army --catalog FILE --catalog FOLDER"
}
