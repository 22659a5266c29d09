package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/kommandant/kommandant/internal/support/files"
)

// DamageError says that a save cannot be read from some line on. The record that
// comes with it holds the game up to there.
type DamageError struct {
	Line int // of the file
	Err  error
}

func (e *DamageError) Error() string { return fmt.Sprintf("line %d is damaged: %v", e.Line, e.Err) }

func (e *DamageError) Unwrap() error { return e.Err }

// Read reads the save at path, as [Parse] does. Errors name the file.
func Read(path string) (*Record, error) {
	data, err := files.ReadBytes(path, MaxSize)
	if err != nil {
		return nil, err
	}
	r, err := Parse(data)
	return r, files.Named(path, err)
}

// sniffSize is how much of a file is read to tell whether it is a save.
const sniffSize = 256

// IsSave reports whether the start of a file looks like that of a save, however soon it is cut off.
func IsSave(data []byte) bool {
	opening, head := []byte(`{"kommandant"`), bytes.TrimSpace(normalise(data[:min(len(data), sniffSize)]))
	return bytes.HasPrefix(head, opening) || len(head) > 0 && bytes.HasPrefix(opening, head)
}

// Parse reads a save. One that was cut off opens at its last whole line, which
// [Record.Cut] tells. One damaged earlier gives a *[DamageError], and also the record of
// what came before.
func Parse(data []byte) (*Record, error) {
	if err := files.CheckSize(len(data), MaxSize); err != nil {
		return nil, err
	}
	head, rest, _ := bytes.Cut(normalise(data), []byte("\n"))
	if len(head) == 0 {
		return nil, errors.New("the file is empty, so it holds no game")
	}
	// An editor may have put a blank line or two after each.
	if n := bytes.Count(rest, []byte("\n")); n > 3*maxLines || bytes.Count(rest, []byte("\n{")) >= maxLines {
		return nil, fmt.Errorf("it has %d lines, and the limit is %d", n, maxLines)
	}
	r, err := start(bytes.TrimSpace(head))
	if err != nil {
		return nil, err
	}
	number := 1
	for line := range bytes.Lines(rest) {
		number++
		text := bytes.TrimSpace(line)
		if len(text) == 0 {
			continue
		}
		if _, err := r.Append(text); err != nil {
			r.cut = !bytes.HasSuffix(line, []byte("\n"))
			if !r.cut {
				return r, &DamageError{number, err}
			}
		}
	}
	return r, nil
}

// normalise undoes what an editor or a shell may have done to a save's start,
// encoding and line ends. It leaves the text alone, as the hashes cover names.
func normalise(data []byte) []byte {
	if bytes.IndexByte(data[:min(len(data), 8)], 0) >= 0 {
		data = files.ToUTF8(data)
	}
	if bytes.IndexByte(data, '\n') < 0 && bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return bytes.TrimLeft(data, "\ufeff \t\r\n")
}

// IsSaveFile reports whether path is a file that starts as a save does, or is empty and named as one.
func IsSaveFile(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, sniffSize)) // Whoever reads it next will meet the error.
	return IsSave(head) || len(head) == 0 && strings.EqualFold(filepath.Ext(path), ".jsonl")
}
