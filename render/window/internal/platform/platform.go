// Package platform is what the window needs from a desktop or a browser: files,
// the clipboard, and opening a page. Screens mostly reach it through package ui.
package platform

import (
	"fmt"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/support/files"
)

// MaxFile is the size of the largest file that the window reads.
const MaxFile = 64 << 20

// File is a file that the user chose or dropped.
type File struct {
	Name string
	Path string // empty in a browser
	Data []byte
}

// Text decodes a file that a person typed, and refuses one too large to be that. Errors name it.
func (f File) Text() (string, error) {
	if err := files.CheckSize(len(f.Data), files.MaxSize); err != nil {
		return "", files.Named(f.Name, err)
	}
	text, err := files.Decode(f.Data)
	return text, files.Named(f.Name, err)
}

// Entry is a name in a folder.
type Entry struct {
	Name   string
	Folder bool
}

// ReadDropped hands got each file that was dropped. It may block.
func ReadDropped(dropped fs.FS, got func(File, error)) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		got(File{}, err)
	}
	for _, entry := range entries {
		file, err := read(dropped, entry.Name())
		if located, ok := entry.(interface{ AbsPath() string }); ok {
			file.Path = located.AbsPath()
		}
		got(file, err)
	}
}

func read(folder fs.FS, name string) (File, error) {
	f, err := folder.Open(name)
	if err != nil {
		return File{}, files.Named(name, err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return File{}, fmt.Errorf("%s: it is a folder, not a file", name)
	} else if err == nil && info.Size() > MaxFile {
		return File{}, files.Named(name, files.CheckSize(info.Size(), MaxFile))
	}
	data, err := files.ReadAll(f, MaxFile)
	return File{Name: name, Data: data}, files.Named(name, err)
}

// shortcutLetter returns the letter of a browser's key event, or 0. A layout with no
// Latin letters has its shortcuts where a US keyboard has them.
func shortcutLetter(key, code string) rune {
	letter, size := utf8.DecodeRuneInString(strings.ToLower(key))
	if size != len(key) {
		return 0
	}
	if 'a' <= letter && letter <= 'z' {
		return letter
	}
	if place, isLetterKey := strings.CutPrefix(code, "Key"); isLetterKey && len(place) == 1 && letter > unicode.MaxASCII {
		return unicode.ToLower(rune(place[0]))
	}
	return 0
}
