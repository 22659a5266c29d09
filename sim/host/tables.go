package host

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/sim"
)

// MaxTables is how many unfinished tables a host runs.
const MaxTables = 200

// Table is how one of a host's tables stands.
type Table struct {
	Number   int // from 1, and never used again
	Opened   time.Time
	Rules    sim.Settings
	Status   string // in words, such as the round or the result
	Finished bool
	Save     string // the file, which exists once the game has begun
	Players  [sim.SeatCount]Player
	// Watch is the spectators' link. When the game is over it is the replay's.
	Watch      string
	LocalWatch string // as for [Player.LocalLink]
}

// Player is a place at a table. The roll-off decides which seat it gets.
type Player struct {
	Name    string // empty if nobody has the place
	Bot     bool
	Present bool   // a person has the place, and is connected
	Unused  bool   // the game goes ahead without this place
	Link    string // whoever has it has the place
	// LocalLink is Link for the host's own machine, round any tunnel or proxy.
	LocalLink string
}

// Tables returns the host's tables, oldest first.
func (h *Host) Tables() []Table {
	var tables []Table
	for _, r := range h.allRooms() {
		if !r.readFile().Closed {
			tables = append(tables, r.describe())
		}
	}
	return tables
}

func (r *room) describe() Table {
	c, addresses := r.readFile(), r.host.addresses
	t := Table{
		Number: c.Number, Opened: c.Opened, Status: c.Result, Finished: c.Result != "",
		Save: r.savePath(), Watch: addresses.public + "/t/" + c.Seating.Spectator, LocalWatch: addresses.local + "/t/" + c.Seating.Spectator,
	}
	t.Rules, _ = c.rules() // Settings that cannot be read keep the table from opening.
	s, loaded := r.summary()
	switch {
	case !loaded:
		s.Seating, t.Status = c.Seating, cmp.Or(t.Status, "It cannot be opened")
	case s.State == nil:
		t.Status = "In the lobby"
	case s.Finished:
		t.Status, t.Finished = resultOf(&s), true
	case s.State.Round == 0:
		t.Status = "Setting up"
	default:
		t.Status = fmt.Sprintf("Round %d", s.State.Round)
	}
	names := c.Names
	if s.State != nil {
		names = namesByEntry(&s)
	}
	for i, chair := range s.Seating.Chairs {
		if i < len(names) {
			chair.Name = names[i]
		}
		path := "/t/" + chair.Token
		t.Players[i] = Player{Bot: chair.Bot != "", Unused: chair.Unused, Link: addresses.public + path, LocalLink: addresses.local + path}
		if !chair.Empty() {
			t.Players[i].Name, t.Players[i].Present = chair.Name, loaded && chair.Holder != table.Nobody && !chair.Away
		}
	}
	return t
}

// Open opens a table, with a lobby in which the players gather.
//
// The game is saved in the host's folder, or at the path save if that is not
// empty. If a save is there already, the table goes on with that game and its
// settings, and if the host has had it before, under the same links.
func (h *Host) Open(rules sim.Settings, save string) (Table, error) {
	if err := rules.Check(); err != nil {
		return Table{}, err
	}
	if save == "" {
		return h.add(tableFile{Settings: settingsOf(&rules), Seating: table.SeatingFor(&rules)}, nil)
	}
	save, err := filepath.Abs(save)
	if err != nil {
		return Table{}, err
	}
	for _, r := range h.allRooms() {
		if path := r.savePath(); !r.readFile().Closed && (path == save || files.Same(path, save)) {
			if err := r.withTable(func(*table.Table) {}); err != nil {
				return Table{}, err
			}
			return r.describe(), nil
		}
	}
	if _, err := os.Lstat(save); err == nil {
		return h.adopt(save)
	}
	if _, err := os.Stat(filepath.Dir(save)); err != nil {
		return Table{}, fmt.Errorf("%s: there is no such save, nor such a folder to keep a new one in", save)
	}
	return h.add(tableFile{Save: save, Settings: settingsOf(&rules), Seating: table.SeatingFor(&rules)}, nil)
}

// adopt opens a table for a game that was begun elsewhere.
func (h *Host) adopt(save string) (Table, error) {
	// Read first, as opening a downloaded save gives it a seed.
	saved, err := record.Read(save)
	if err != nil {
		return Table{}, err
	}
	if saved.State().Phase == sim.Over {
		return Table{}, fmt.Errorf("%s: that game is over: watch it with kommandant replay", save)
	}
	session, err := record.Open(save)
	if err != nil {
		return Table{}, err
	}
	t, err := h.add(tableFile{Save: save, Begun: true, Settings: settingsOf(session.State().Rules), Seating: table.NewSeating(session.Record)}, session)
	if err != nil {
		session.Close()
	}
	return t, err
}

func (h *Host) add(c tableFile, session *record.Session) (Table, error) {
	r, err := h.newRoom(c, session)
	if err != nil {
		return Table{}, err
	}
	return r.describe(), nil
}

func (h *Host) newRoom(c tableFile, session *record.Session) (*room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, table.ErrClosed
	}
	running := 0
	for _, r := range h.rooms {
		other := r.readFile()
		c.Number = max(c.Number, other.Number)
		if other.Result == "" && !other.Closed {
			running++
		}
	}
	if running >= MaxTables {
		return nil, fmt.Errorf("a host runs at most %d unfinished tables: close one first", MaxTables)
	}
	// Files that could not be read keep their numbers.
	c.Number++
	for exists(tableFilePath(h.config.Folder, c.Number)) || exists(filepath.Join(h.config.Folder, saveName(c.Number))) {
		c.Number++
	}
	c.Format, c.Opened = formatVersion, time.Now().Truncate(time.Second)
	c.Save = cmp.Or(c.Save, saveName(c.Number))
	r := &room{host: h, file: c}
	if err := store(tableFilePath(h.config.Folder, c.Number), c); err != nil {
		return nil, err
	}
	if err := r.load(session); err != nil {
		return nil, err
	}
	h.rooms = append(h.rooms, r)
	return r, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// CloseTable takes a table off the host for good. Its links stop working, and its save stays.
func (h *Host) CloseTable(number int) error {
	for _, r := range h.allRooms() {
		if c := r.readFile(); c.Number == number && !c.Closed {
			return errors.Join(r.updateFile(func(c *tableFile) { c.Closed = true }), r.close())
		}
	}
	return fmt.Errorf("there is no table %d", number)
}
