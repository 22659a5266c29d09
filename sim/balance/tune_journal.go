package balance

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/balance/search"
	"github.com/kommandant/kommandant/internal/support/files"
)

// batch is some games of a search, which are played and stored as one.
type batch struct {
	Changes string `json:"changes"`
	First   int    `json:"first"`
	Games   int    `json:"games"`
}

// batchResult is a line of a journal. It has a Study if it is of the confirming run.
type batchResult struct {
	batch
	Tally search.Tally   `json:"tally,omitzero"`
	Study *balance.Study `json:"study,omitempty"`
}

func (r *batchResult) whole() bool {
	if r.Study == nil {
		return r.Tally.Games == int64(r.Games)
	}
	broken := func(set *balance.RuleSet) bool { return set == nil || set.Totals.Games != int64(r.Games) }
	return len(r.Study.RuleSets) > 0 && !slices.ContainsFunc(r.Study.RuleSets, broken)
}

// journal keeps the batches that have been played.
//
// A search is a function of its games, so nothing else need be stored: to go on, it starts
// again, and finds what it asks for here. Each process appends to a file of its own, and
// reads all the others', so shards need no lock. A line that a crash cut short is played again.
type journal struct {
	folder, prefix string // with no folder, nothing is kept
	// lines are kept as they were read, which is a fraction of their size when decoded.
	lines map[batch][]byte
	file  *os.File
}

const journalExtension = ".jsonl"

func openJournal(folder, fingerprint string) (*journal, error) {
	j := &journal{folder: folder, prefix: "tune-" + fingerprint + "-", lines: map[batch][]byte{}}
	if folder == "" {
		return j, nil
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, files.Named(folder, err)
	}
	paths, err := j.paths()
	for _, path := range paths {
		err = cmp.Or(err, files.Named(path, j.read(path)))
	}
	return j, err
}

func (j *journal) paths() ([]string, error) {
	entries, err := os.ReadDir(j.folder)
	var paths []string
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), j.prefix) && strings.HasSuffix(entry.Name(), journalExtension) {
			paths = append(paths, filepath.Join(j.folder, entry.Name()))
		}
	}
	return paths, files.Named(j.folder, err)
}

func (j *journal) read(path string) error {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // The same search has just finished elsewhere.
	} else if err != nil {
		return err
	}
	defer f.Close()
	lines := bufio.NewScanner(f)
	lines.Buffer(nil, maxShardSize)
	for lines.Scan() {
		var r batchResult
		if json.Unmarshal(lines.Bytes(), &r) == nil && r.whole() {
			j.lines[r.batch] = slices.Clone(lines.Bytes())
		}
	}
	return lines.Err()
}

func (j *journal) has(b batch) bool { return j.lines[b] != nil }

// result returns a batch that the journal has.
func (j *journal) result(b batch) (r batchResult) {
	_ = json.Unmarshal(j.lines[b], &r) // It was read or written before.
	return r
}

func (j *journal) add(r *batchResult) error {
	line, err := json.Marshal(r)
	if err != nil {
		return err
	}
	j.lines[r.batch] = line
	if j.folder == "" {
		return nil
	}
	if j.file == nil {
		if j.file, err = os.CreateTemp(j.folder, j.prefix+"*"+journalExtension); err != nil {
			return files.Named(j.folder, err)
		}
	}
	_, err = j.file.Write(append(line, '\n'))
	return files.Named(j.file.Name(), err)
}

func (j *journal) close() error {
	if j.file == nil {
		return nil
	}
	return files.Named(j.file.Name(), j.file.Close())
}

// remove deletes a closed journal's files.
func (j *journal) remove() error {
	if j.folder == "" {
		return nil
	}
	paths, err := j.paths()
	for _, path := range paths {
		if failed := os.Remove(path); !errors.Is(failed, fs.ErrNotExist) {
			err = cmp.Or(err, failed)
		}
	}
	return err
}
