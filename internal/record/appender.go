package record

import (
	"bytes"
	"errors"
	"io/fs"
	"os"

	"github.com/kommandant/kommandant/internal/support/files"
)

// appender adds lines to a save that it alone may write. It writes at offsets, as
// Windows cannot truncate a file that is open for appending.
type appender struct {
	path   string
	file   *os.File
	unlock func()
	safe   int64 // how much of the file is known to be on disk
	// tail is the lines after that. It is kept until a sync succeeds, as a system
	// that fails to sync may drop what it had taken.
	tail    []byte
	written int  // how much of the tail the file has taken
	torn    bool // the file may hold more than that
	// shortened is set once another program has cut off lines that were safe.
	shortened bool
}

func createAppender(path string, data []byte) (*appender, error) {
	return lockAppender(path, func() (int, error) { return len(data), files.Create(path, data) })
}

// openAppender opens a save to add to it. The file is rewritten only if an editor has
// changed its form. A line that a crash cut short stays until the next is added.
func openAppender(path string) (a *appender, r *Record, err error) {
	a, err = lockAppender(path, func() (int, error) {
		data, err := files.ReadBytes(path, MaxSize)
		if err != nil {
			return 0, err
		}
		if r, err = Parse(data); err != nil {
			return 0, files.Named(path, err)
		}
		clean := r.Bytes()
		if bytes.HasPrefix(data, clean) {
			return len(clean), nil
		}
		// An editor has been at it, or the last line end is missing.
		return len(clean), files.Write(path, clean)
	})
	if err == nil {
		a.torn = true
	}
	return a, r, err
}

func lockAppender(path string, prepare func() (size int, err error)) (*appender, error) {
	unlock, err := files.Lock(path, 0)
	if err != nil {
		return nil, err
	}
	a := &appender{path: path, unlock: unlock}
	size, err := prepare()
	if err == nil {
		err = a.attach(size)
	}
	if err != nil {
		unlock()
		return nil, err
	}
	return a, nil
}

// attach opens the file at the path, to append after its first size bytes.
func (a *appender) attach(size int) error {
	var file *os.File
	err := files.RetryIfBusy(func() (err error) {
		file, err = os.OpenFile(a.path, os.O_WRONLY, 0)
		return err
	})
	if err != nil {
		return files.Named(a.path, err)
	}
	if a.file != nil {
		a.file.Close()
	}
	a.file = file
	a.safe = int64(size)
	a.tail = nil
	a.written = 0
	a.torn = false
	a.shortened = false
	return nil
}

// add writes a line at once. If that fails, sync will try again and say so.
func (a *appender) add(line []byte) {
	a.tail = append(append(a.tail, line...), '\n')
	a.checkSize() // To write past the end would hide that the file is short.
	if !a.shortened {
		_ = a.write()
	}
}

func (a *appender) checkSize() {
	if held, err := a.file.Stat(); err == nil && held.Mode().IsRegular() && held.Size() < a.safe {
		a.shortened = true
	}
}

func (a *appender) write() error {
	if a.written == len(a.tail) {
		return nil
	}
	end := a.safe + int64(a.written)
	if a.torn {
		if err := a.file.Truncate(end); err != nil {
			return err
		}
	}
	_, err := a.file.WriteAt(a.tail[a.written:], end)
	a.torn = err != nil
	if !a.torn {
		a.written = len(a.tail)
	}
	return err
}

// sync puts the tail on disk. If the file has been deleted, replaced or cut short
// behind its back, it writes the whole save again, even with no new line to add.
func (a *appender) sync(whole func() []byte) error {
	if a.orphaned() {
		data := whole()
		if err := files.Create(a.path, data); err != nil {
			return err
		}
		return a.attach(len(data))
	}
	a.checkSize()
	if a.shortened {
		a.tail = whole()
		a.safe = 0
		a.written = 0
		a.torn = true
		a.shortened = false
	}
	if len(a.tail) == 0 {
		return nil
	}
	if err := a.write(); err != nil {
		return files.Named(a.path, err)
	}
	if err := a.file.Sync(); err != nil {
		a.written = 0
		return files.Named(a.path, err)
	}
	a.safe += int64(len(a.tail))
	a.tail = a.tail[:0]
	a.written = 0
	return nil
}

// orphaned reports whether the path no longer leads to the open file.
func (a *appender) orphaned() bool {
	named, err := os.Stat(a.path)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	// Some network drives give one file several identities, but not several sizes.
	held, err := a.file.Stat()
	return err == nil && !os.SameFile(named, held) && named.Size() != held.Size()
}

func (a *appender) close() {
	a.file.Close()
	a.unlock()
}
