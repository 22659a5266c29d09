package host

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/sim"
)

// room is a table and its files. A finished table is in memory only while
// someone is at it.
type room struct {
	host *Host

	// mu comes before the table's lock, and fileMu after it.
	mu     sync.Mutex
	table  *table.Table
	closed bool

	fileMu sync.Mutex
	file   tableFile
}

func (r *room) readFile() tableFile {
	r.fileMu.Lock()
	defer r.fileMu.Unlock()
	return r.file
}

// updateFile changes the table file, and stores it.
func (r *room) updateFile(change func(*tableFile)) error {
	r.fileMu.Lock()
	defer r.fileMu.Unlock()
	change(&r.file)
	return store(tableFilePath(r.host.config.Folder, r.file.Number), r.file)
}

func (r *room) savePath() string {
	path := r.readFile().Save
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(r.host.config.Folder, path)
}

// withTable calls use with the table, which it loads if need be.
func (r *room) withTable(use func(*table.Table)) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return table.ErrClosed
	}
	if r.table == nil {
		session, err := r.openSave()
		if err == nil {
			err = r.load(session)
		}
		if err != nil {
			return fmt.Errorf("table %d cannot be opened: %w", r.readFile().Number, err)
		}
	}
	use(r.table)
	return nil
}

// openSave returns nil for a game that has not begun.
func (r *room) openSave() (*record.Session, error) {
	path := r.savePath()
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) && !r.readFile().Begun {
		return nil, nil
	}
	return r.openWithRescued(path)
}

func (r *room) load(session *record.Session) error {
	c := r.readFile()
	rules, err := c.rules()
	if err != nil {
		if session != nil {
			session.Close()
		}
		return err
	}
	r.table = table.Host(session, c.Seating, table.Hosting{
		Rules: rules, Samples: army.Samples(), Usual: army.CardRuleSamples(), Cards: r.host.catalog.Len(),
		Muster: func(list table.List, e table.Entry) (table.Mustered, error) {
			return muster(list, e, r.host.catalog, rules.ArmyPoints)
		},
		Save:          r.createSave,
		SavingChanged: r.reportSaving,
		StoreSeating:  func(s table.Seating) error { return r.updateFile(func(c *tableFile) { c.Seating = s }) },
	}, table.Options{Pace: r.host.config.Pace, Effort: r.host.config.Effort})
	return nil
}

func (r *room) createSave(s *record.Session) error {
	if err := s.SaveAs(r.savePath()); err != nil {
		r.host.log.Printf("Table %d cannot begin, as its game cannot be saved: %v", r.readFile().Number, err)
		return err
	}
	// The save is what counts: the game is on, whatever becomes of the table file.
	if err := r.updateFile(func(c *tableFile) { c.Begun = true }); err != nil {
		r.host.log.Print(err)
	}
	return nil
}

// summary returns how the table stands, if it is in memory.
func (r *room) summary() (table.Summary, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.table == nil {
		return table.Summary{}, false
	}
	return r.table.Summary(), true
}

// resultOf says who won, and gives each player's points beside their name.
func resultOf(s *table.Summary) string {
	var scores []string
	for seat := range s.State.Rules.Seats().All() {
		scores = append(scores, fmt.Sprintf("%s %d", narrate.Player(s.State, seat), s.State.Players[seat].Points))
	}
	return fmt.Sprintf("%s (%s)", narrate.Outcome(s.State), strings.Join(scores, ", "))
}

// namesByEntry returns what the players are called at the table.
func namesByEntry(s *table.Summary) []string {
	names := make([]string, sim.SeatCount)
	for seat := range s.State.Rules.Seats().All() {
		names[s.Seating.EntryAt(s.State, seat)] = narrate.Player(s.State, seat)
	}
	return names
}

// releaseFinished notes the result of a finished game, and lets it go if nobody is there.
func (r *room) releaseFinished() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.table == nil {
		return nil
	}
	s := r.table.Summary()
	if !s.Finished {
		return nil
	}
	if r.readFile().Names == nil {
		err := r.updateFile(func(c *tableFile) {
			c.Result = resultOf(&s)
			c.Names = namesByEntry(&s)
		})
		if err != nil {
			return err
		}
	}
	if s.Peers > 0 {
		return nil
	}
	return r.unload()
}

func (r *room) unload() error {
	t := r.table
	r.table = nil
	if t == nil {
		return nil
	}
	err := t.Close()
	if unsaved, ok := errors.AsType[*table.UnsavedError](err); ok {
		return fmt.Errorf("table %d is not all saved: %w\n%s", r.readFile().Number, err, r.rescue(unsaved.Game))
	}
	if err != nil {
		return fmt.Errorf("table %d: %w", r.readFile().Number, err)
	}
	return nil
}

func (r *room) close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
	return r.unload()
}

func (h *Host) allRooms() []*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.rooms)
}

// find returns the room that a token is for, and the entry in it.
func (h *Host) find(token string) (*room, table.Entry) {
	for _, r := range h.allRooms() {
		c := r.readFile()
		if e, ok := c.Seating.Find(token); ok && !c.Closed {
			return r, e
		}
	}
	return nil, table.Nobody
}

// resume takes up the tables in the folder. One that cannot be read is reported
// and left as it is, so that it does not keep the others from their games.
func (h *Host) resume() error {
	files, err := os.ReadDir(h.config.Folder)
	if err != nil {
		return err
	}
	for _, file := range files {
		if ours, _ := filepath.Match("table-*.json", file.Name()); !ours {
			continue
		}
		c, err := readTableFile(filepath.Join(h.config.Folder, file.Name()))
		if err == nil {
			r := &room{host: h, file: c}
			h.rooms = append(h.rooms, r)
			// A result that was stored without names is worded again from its save.
			if !c.Closed && (c.Result == "" || c.Names == nil && exists(r.savePath())) {
				err = r.withTable(func(*table.Table) {})
			}
		}
		if err != nil {
			h.log.Print(err)
		}
	}
	slices.SortFunc(h.rooms, func(a, b *room) int { return a.readFile().Number - b.readFile().Number })
	return nil
}
