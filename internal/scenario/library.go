// Package scenario finds, reads and writes scenario files: those that come with the
// program, those that the editor has saved, and any other.
package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/kommandant/kommandant/assets"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

const (
	folder    = "scenarios" // in the data folder
	extension = ".toml"
	maxSaved  = 200 // files that are listed
)

// Entry is a scenario that can be chosen by its name.
type Entry struct {
	Key   string // what --scenario takes
	About string // the comment on its file's first line
	Path  string // empty if it comes with the program
	Rules sim.Settings
	Err   error // why its file makes no game

	text string
}

// Title returns what to call it in a list.
func (e *Entry) Title() string {
	if e.Path == "" {
		return Title(&e.Rules)
	}
	return cmp.Or(e.Rules.Name, e.Key)
}

// Shipped returns the scenarios that come with the program, the published one first.
func Shipped() []Entry {
	names, _ := fs.Glob(assets.Scenarios(), "*"+extension) // The pattern is well formed.
	var entries []Entry
	for _, name := range names {
		text, _ := fs.ReadFile(assets.Scenarios(), name) // It is built in.
		_, key, _ := strings.Cut(strings.TrimSuffix(name, extension), "-")
		entries = append(entries, entryOf(key, string(text)))
	}
	return entries
}

// Saved returns the scenarios in the user's data folder, by the names of their files.
func Saved() []Entry {
	dir, err := files.DataPath(folder)
	if err != nil {
		return nil
	}
	names, _ := fs.Glob(os.DirFS(dir), "*"+extension) // The pattern is well formed.
	var entries []Entry
	for _, name := range names[:min(len(names), maxSaved)] {
		path := filepath.Join(dir, name)
		text, err := files.ReadText(path)
		entry := Read(path, text)
		entry.Err = cmp.Or(err, entry.Err)
		entries = append(entries, entry)
	}
	return entries
}

// Read takes the text of a file as changes to the published scenario.
func Read(path, text string) Entry {
	e := entryOf(strings.TrimSuffix(filepath.Base(path), extension), text)
	e.Path = path
	e.Err = files.Named(path, e.Err)
	return e
}

func entryOf(key, text string) Entry {
	e := Entry{Key: key, Rules: sim.DefaultSettings(), text: text}
	firstLine, _, _ := strings.Cut(text, "\n")
	if comment, ok := strings.CutPrefix(firstLine, "#"); ok {
		e.About = strings.TrimSpace(comment)
	}
	e.Err = notation.ParseSettings(text, &e.Rules)
	if e.Err == nil {
		e.Err = e.Rules.Check()
	}
	return e
}

// Keys returns the names by which scenarios can be chosen.
func Keys() []string {
	var keys []string
	for _, e := range slices.Concat(Shipped(), Saved()) {
		if !slices.Contains(keys, e.Key) {
			keys = append(keys, e.Key)
		}
	}
	return keys
}

// Apply changes rules by a file, or if there is none at that path, by the shipped or saved
// scenario of that name. Whether they then make a game is for [sim.Settings.Check].
func Apply(pathOrName string, rules *sim.Settings) error {
	text, err := files.ReadText(pathOrName)
	if info, statErr := os.Stat(pathOrName); statErr != nil || info.IsDir() {
		known := slices.Concat(Shipped(), Saved())
		if i := slices.IndexFunc(known, func(e Entry) bool { return keyOf(e.Key) == keyOf(pathOrName) }); i >= 0 && isName(pathOrName) {
			return files.Named(cmp.Or(known[i].Path, pathOrName), notation.ParseSettings(known[i].text, rules))
		}
	}
	switch {
	case errors.Is(err, fs.ErrNotExist) && isName(pathOrName):
		return fmt.Errorf("no scenario or file is called %.80q: use %s or a file", pathOrName, strings.Join(Keys(), ", "))
	case err != nil:
		return err
	}
	return files.Named(pathOrName, notation.ParseSettings(text, rules))
}

// isName reports whether what was typed can be a scenario's name, and not only a path.
func isName(typed string) bool { return !strings.ContainsAny(typed, `./\`) }

// keyOf turns a name into one that is safe for a file and easy to type: "Two fords" is two-fords.
func keyOf(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	return strings.Join(words, "-")
}

// FileName returns the name of the file for a scenario of that name.
func FileName(name string) string {
	// File systems limit a name in bytes, and a letter may take four.
	const longest = 60
	return fmt.Sprintf("%.*s%s", longest, cmp.Or(keyOf(name), "scenario"), extension)
}

// PathFor returns where in the data folder a scenario of that name is saved.
func PathFor(name string) (string, error) {
	switch {
	case keyOf(name) == "":
		return "", errors.New("give the scenario a name, with a letter or a digit in it")
	case slices.ContainsFunc(Shipped(), func(e Entry) bool { return e.Key == keyOf(name) }):
		return "", fmt.Errorf("%s comes with the program: give yours another name", name)
	}
	return files.DataPath(folder, FileName(name))
}

// Save writes a scenario to [PathFor] its name, over any that is there.
func Save(rules *sim.Settings) (path string, err error) {
	path, err = PathFor(rules.Name)
	if err := cmp.Or(err, rules.Check()); err != nil {
		return "", err
	}
	if _, err := files.DataFolder(folder); err != nil {
		return "", err
	}
	return path, files.Write(path, []byte(Format(rules, rules.Changed())))
}
