package host

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/sim"
)

// formatVersion is the version of the files in a host's folder.
const formatVersion = 1

// maxFileSize holds four lists of the largest size, with every character escaped.
const maxFileSize = 16 << 20

// club is what a host keeps about itself.
type club struct {
	Format int    `json:"kommandant_host"`
	Token  string `json:"token"`
	Port   int    `json:"port"` // of the last run
}

// tableFile is what a host keeps about a table, beside its save.
type tableFile struct {
	Format int       `json:"kommandant_host"`
	Number int       `json:"number"`
	Opened time.Time `json:"opened"`
	// Save is absolute, or else in the host's folder.
	Save     string            `json:"save"`
	Settings map[string]string `json:"settings,omitempty"`
	Seating  table.Seating     `json:"seating"`
	// Begun is set once there is a save, so that a missing one is not taken for a new game.
	Begun bool `json:"begun,omitempty"`
	// Result is set once the game is over, and Closed if it was taken off the list.
	Result string `json:"result,omitempty"`
	Closed bool   `json:"closed,omitempty"`
	// Names are what the players were called when it ended, by entry.
	Names []string `json:"names,omitempty"`
}

func clubPath(folder string) string { return filepath.Join(folder, "club.json") }

func tableFilePath(folder string, number int) string {
	return filepath.Join(folder, fmt.Sprintf("table-%d.json", number))
}

func readClub(folder string) (club, error) {
	var c club
	err := load(clubPath(folder), &c)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !validToken(c.Token) {
		return club{Format: formatVersion, Token: rand.Text()}, nil
	}
	return c, err
}

// validToken reports whether a stored token is still too long to guess.
func validToken(token string) bool { return len(token) >= minTokenLength }

// minTokenLength is 100 bits in base 32.
const minTokenLength = 20

func readTableFile(path string) (tableFile, error) {
	var c tableFile
	if err := load(path, &c); err != nil {
		return c, err
	}
	whole := validToken(c.Seating.Spectator) && c.Save != "" && path == tableFilePath(filepath.Dir(path), c.Number)
	for _, chair := range c.Seating.Chairs {
		whole = whole && validToken(chair.Token) && table.Nobody <= chair.Holder && chair.Holder < sim.SeatCount
	}
	if !whole {
		return c, fmt.Errorf("%s: it is damaged", path)
	}
	return c, nil
}

func (c *tableFile) rules() (sim.Settings, error) {
	rules := sim.DefaultSettings()
	for name, value := range c.Settings {
		if err := rules.Set(name, value); err != nil {
			return rules, err
		}
	}
	return rules, rules.Check()
}

func settingsOf(rules *sim.Settings) map[string]string {
	settings := map[string]string{}
	for _, s := range rules.Recorded() {
		settings[s.Name] = s.Value
	}
	return settings
}

func load[T club | tableFile](path string, into *T) error {
	data, err := files.ReadBytes(path, maxFileSize)
	if err != nil {
		return err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var version club
	if err := json.Unmarshal(data, &version); err == nil && version.Format > formatVersion {
		return fmt.Errorf("%s: it was written by a newer Kommandant: please upgrade", path)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s: it is damaged: %w", path, err)
	}
	return nil
}

func store[T club | tableFile](path string, content T) error {
	data, err := json.MarshalIndent(content, "", "\t")
	if err != nil {
		return err
	}
	return files.WritePrivate(path, append(data, '\n'))
}

func saveName(number int) string { return fmt.Sprintf("table-%d.jsonl", number) }
