// Package host serves tables to players on other machines.
//
// A [Host] is the referee for any number of tables. Each has a link for every
// player and one for spectators, which open in a browser or with
// "kommandant join". All that it knows is in one folder, so a host that is
// started again goes on where the last one stopped, with the same links.
package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/internal/table/webclient"
	"github.com/kommandant/kommandant/sim/bot"
)

// defaultAddress can be reached only from this machine.
const defaultAddress = "127.0.0.1:7747"

// upkeepInterval is how often the host looks for lost files and finished games.
const upkeepInterval = 2 * time.Second

// Config says how to host. The zero Config serves this machine alone.
type Config struct {
	// Listen is the address to listen on: by default 127.0.0.1:7747. Port 0 is any
	// free one: that of the last run, if it can be had.
	Listen string
	// PublicURL is where players reach the host, if that is through a tunnel or a proxy.
	PublicURL string
	// CertFile and KeyFile, in PEM, turn TLS on.
	CertFile, KeyFile string
	// Folder keeps the tables. By default it is in the user's data folder.
	Folder string
	// Catalogs give stats to pasted lists. They come on top of those remembered.
	Catalogs []string
	// Pace is how long a bot lets a move be seen.
	Pace time.Duration
	// Effort is how many times their usual work expert bots do, up to 100. 0 is the usual.
	Effort int
	// NoBrowser leaves the browser client out, and so never builds it.
	NoBrowser bool
	// Log is told of what goes wrong while the host runs. It may be nil.
	Log io.Writer
}

// Host serves tables. It is safe for concurrent use.
type Host struct {
	config      Config
	addresses   addresses
	club        club
	catalog     *army.Catalog
	packedCards func() []byte
	log         *log.Logger

	server  *http.Server
	browser *webclient.Server
	// noBrowser says why there is no browser client, if there is none.
	noBrowser error

	cancel     context.CancelFunc
	background sync.WaitGroup
	unlock     func()

	mu          sync.Mutex
	closed      bool
	rooms       []*room
	connections map[string]int // by token
	connected   int
}

// Start listens, takes up the tables in the folder, and serves until [Host.Close].
// If it cannot listen, it has touched no save.
func Start(config Config) (_ *Host, err error) {
	if err := bot.CheckEffort(cmp.Or(config.Effort, 1)); err != nil {
		return nil, err
	}
	h := &Host{config: config, connections: map[string]int{}, log: log.New(cmp.Or(config.Log, io.Discard), "", 0)}
	if h.config.Folder == "" {
		if h.config.Folder, err = files.DataPath("host"); err != nil {
			return nil, err
		}
	}
	var leftOut []error
	if h.catalog, leftOut, err = army.OpenCatalog(config.Catalogs...); err != nil {
		return nil, err
	}
	h.packedCards = sync.OnceValue(h.catalog.Pack)
	for _, problem := range leftOut {
		h.log.Print(problem)
	}
	if h.club, err = readClub(h.config.Folder); err != nil {
		return nil, err
	}
	var listener net.Listener
	if listener, h.addresses, err = listen(&config, h.club.Port); err != nil {
		return nil, err
	}
	if err := h.claimFolder(); err != nil {
		listener.Close()
		return nil, err
	}
	h.serve(listener)
	return h, nil
}

func (h *Host) claimFolder() (err error) {
	folder := h.config.Folder
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	if h.unlock, err = files.Lock(clubPath(folder), 0); errors.Is(err, files.ErrLocked) {
		return fmt.Errorf("another host is using %s: stop it, or give this one a folder of its own", folder)
	} else if err != nil {
		return err
	}
	if err = h.storeClub(); err == nil {
		err = h.resume()
	}
	if err != nil {
		h.unlock()
	}
	return err
}

// storeClub fails only for a new folder. A host that has run before starts even on a
// full disk, as all that it then loses is which port it had.
func (h *Host) storeClub() error {
	path := clubPath(h.config.Folder)
	h.club.Port = h.addresses.port
	err := store(path, h.club)
	if err != nil && exists(path) {
		h.log.Printf("The host cannot write to its folder: %v. Games go on, and are saved as soon as they can be.", err)
		return nil
	}
	return err
}

func (h *Host) serve(listener net.Listener) {
	ctx, cancel := context.WithCancel(context.Background())
	h.cancel = cancel
	source, err := webclient.Locate()
	if h.config.NoBrowser {
		err = errors.New("this host was started without the browser client. Give this link to `kommandant join`")
	}
	h.noBrowser = err
	if err != nil {
		source = func(context.Context) (webclient.Bundle, error) { return webclient.Bundle{}, err }
	}
	h.browser = webclient.NewServer(ctx, func(ctx context.Context) (webclient.Bundle, error) {
		bundle, err := source(ctx)
		if err == nil || h.noBrowser != nil || ctx.Err() != nil {
			return bundle, err
		}
		// The compiler's complaint names the host's paths, so visitors are not shown it.
		h.log.Printf("The browser client could not be built: %v", err)
		return bundle, errors.New("the host could not build its browser client. Give this link to `kommandant join`")
	})
	h.server = &http.Server{
		Handler:           h.routes(ctx),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 32 << 10,
		// Strangers' failed handshakes are no news to the user.
		ErrorLog: log.New(io.Discard, "", 0),
	}
	go func() {
		if err := h.server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			h.log.Printf("The host has stopped listening: %v", err)
		}
	}()
	h.background.Go(func() { _ = h.browser.Wait() }) // A failure has been logged.
	h.background.Go(func() { h.upkeep(ctx) })
}

// NoBrowser returns why links do not open in a browser, or nil if they do.
func (h *Host) NoBrowser() error { return h.noBrowser }

// ClubLink returns the page that lists every table for spectators, and the
// replays of those that are finished.
func (h *Host) ClubLink() string { return h.addresses.public + "/club/" + h.club.Token }

// Close stops serving. The games are on disk, for the next [Start]. If one could not
// be saved, the error says how much of it is, and where a copy has gone. It may be called again.
func (h *Host) Close() error {
	h.restoreFiles()
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	errs := []error{h.server.Close()}
	for _, r := range h.allRooms() {
		errs = append(errs, r.close())
	}
	h.cancel()
	h.background.Wait()
	h.unlock()
	return errors.Join(errs...)
}

// upkeep writes lost files again, notes the results of finished games, and frees their memory.
func (h *Host) upkeep(ctx context.Context) {
	ticker := time.NewTicker(upkeepInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		h.restoreFiles()
		for _, r := range h.allRooms() {
			if err := r.releaseFinished(); err != nil {
				h.log.Print(err)
			}
		}
	}
}
