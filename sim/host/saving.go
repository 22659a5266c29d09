package host

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/internal/table"
)

// restoreFiles writes again whatever has been deleted of the tables in play. It says
// nothing of a failure: a table reports its own save.
func (h *Host) restoreFiles() {
	h.mu.Lock()
	closed := h.closed
	h.mu.Unlock()
	if closed {
		return
	}
	folder := h.config.Folder
	if !exists(clubPath(folder)) && os.MkdirAll(folder, 0o700) == nil {
		_ = store(clubPath(folder), h.club)
	}
	for _, r := range h.allRooms() {
		r.restoreFiles()
	}
}

func (r *room) restoreFiles() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.table == nil {
		return
	}
	if !exists(tableFilePath(r.host.config.Folder, r.readFile().Number)) {
		_ = r.updateFile(func(*tableFile) {})
	}
	r.table.CheckSave()
}

// reportSaving is [table.Hosting.SavingChanged].
func (r *room) reportSaving(err error) {
	number := r.readFile().Number
	if err == nil {
		r.host.log.Printf("Table %d is being saved again, and nothing was lost.", number)
		return
	}
	r.host.log.Printf("Table %d is NOT being saved: %v. Play goes on in memory. Put that right before you stop the host.", number, err)
}

// rescueFolders are where a game goes that cannot be saved in its place, in the order tried.
// The temporary folder is often on another disk, but may not outlast a reboot.
func rescueFolders() []string {
	var folders []string
	if data, err := files.DataPath(files.Saves); err == nil {
		folders = append(folders, data)
	}
	if home, err := os.UserHomeDir(); err == nil {
		folders = append(folders, home)
	}
	if working, err := os.Getwd(); err == nil {
		folders = append(folders, working)
	}
	return append(folders, os.TempDir())
}

// rescuePrefix starts the name of each rescued copy of this table's game, and of no other's.
func (r *room) rescuePrefix() string {
	file := r.readFile()
	tag := sha256.Sum256(append([]byte("rescue "), file.Seating.Secret[:]...))
	return fmt.Sprintf("kommandant-rescued-table-%d-%.4x-", file.Number, tag)
}

// rescue writes a game to the first other folder that takes it, and says what is where.
func (r *room) rescue(game *record.Record) string {
	saved := 0
	if onDisk, _ := record.Read(r.savePath()); onDisk != nil {
		saved = countActions(onDisk)
	}
	total := countActions(game)
	report := fmt.Sprintf("  %s holds %d of its %s.\n", r.savePath(), saved, narrate.Count(total, "action"))
	for _, folder := range rescueFolders() {
		if path, err := writeRescued(folder, r.rescuePrefix(), game.Bytes()); err == nil {
			return report + fmt.Sprintf("  The whole game is in %s.\n"+
				"  Leave it there and start the host as before, and the table goes on from it, with the same links.", path)
		}
	}
	return report + fmt.Sprintf("  No other folder would take a copy, so the last %s, and any chat and deals since, are lost here.\n"+
		"  Before you start the host again, a player can still keep the whole game with Menu → Save a copy.", narrate.Count(max(0, total-saved), "action"))
}

// countActions counts undos too, as each was acknowledged.
func countActions(game *record.Record) (n int) {
	for _, l := range game.Lines() {
		if l.Step != nil || l.Undo > 0 {
			n++
		}
	}
	return n
}

// writeRescued makes a new file that only its owner may read, as a save holds the secret of the dice.
func writeRescued(folder, prefix string, save []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(folder, prefix+"*.jsonl")
	if err != nil {
		return "", err
	}
	_, err = file.Write(save)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

// openWithRescued opens a save, with whatever an earlier run could only rescue elsewhere.
func (r *room) openWithRescued(path string) (*record.Session, error) {
	file := r.readFile()
	rescued, from := longestRescued(r.rescuePrefix(), &file.Seating)
	if rescued == nil {
		return record.Open(path)
	}
	if !exists(path) {
		_ = files.Create(path, rescued.Bytes()) // If it cannot be, opening it says so.
	}
	session, err := record.OpenAndExtend(path, rescued)
	if err != nil || session.Record != rescued {
		return session, err
	}
	r.host.log.Printf("Table %d goes on from the copy that was rescued as %s. Delete that once the table is being saved.", file.Number, from)
	return session, nil
}

func longestRescued(prefix string, seating *table.Seating) (longest *record.Record, from string) {
	for _, folder := range rescueFolders() {
		entries, _ := os.ReadDir(folder) // Most have no copy, and some do not exist.
		for _, entry := range entries {
			if !strings.HasPrefix(entry.Name(), prefix) || !entry.Type().IsRegular() {
				continue
			}
			path := filepath.Join(folder, entry.Name())
			game, err := record.Read(path)
			if err == nil && seating.Pledged(game) && (longest == nil || len(game.Lines()) > len(longest.Lines())) {
				longest = game
				from = path
			}
		}
	}
	return longest, from
}
