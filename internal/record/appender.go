package record

import (
	"bytes"
	"os"

	"github.com/kommandant/kommandant/internal/safefile"
	"github.com/kommandant/kommandant/internal/textfile"
)

// appender adds lines to a save that it alone may write.
type appender struct {
	path    string
	file    *os.File
	unlock  func()
	size    int64  // of the whole lines in the file
	waiting []byte // lines that are not in it yet
	torn    bool   // the file may hold part of a line past size
}

func createAppender(path string, data []byte) (*appender, error) {
	return lockAppender(path, func() (int, error) { return len(data), safefile.Create(path, data) })
}

// openAppender changes no byte of a save as we wrote it until a line is added.
func openAppender(path string) (a *appender, r *Record, err error) {
	a, err = lockAppender(path, func() (int, error) {
		data, err := readFile(path)
		if err == nil {
			r, err = Parse(data)
		}
		if err != nil {
			return 0, textfile.Named(path, err)
		}
		clean := r.Bytes()
		if bytes.HasPrefix(data, clean) {
			return len(clean), nil
		}
		// An editor has been at it, or the last line end is missing.
		return len(clean), safefile.Write(path, clean)
	})
	if err == nil {
		a.torn = true
	}
	return a, r, err
}

func lockAppender(path string, prepare func() (size int, err error)) (*appender, error) {
	unlock, err := safefile.Lock(path, 0)
	if err != nil {
		return nil, err
	}
	size, err := prepare()
	if err != nil {
		unlock()
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		unlock()
		return nil, textfile.Named(path, err)
	}
	return &appender{path: path, file: file, unlock: unlock, size: int64(size)}, nil
}

// add writes a line at once. If that fails, sync will try again and say so.
func (a *appender) add(line []byte) {
	a.waiting = append(append(a.waiting, line...), '\n')
	_ = a.write()
}

func (a *appender) write() error {
	if len(a.waiting) == 0 {
		return nil
	}
	if a.torn {
		if err := a.file.Truncate(a.size); err != nil {
			return err
		}
	}
	_, err := a.file.WriteAt(a.waiting, a.size)
	if a.torn = err != nil; !a.torn {
		a.size, a.waiting = a.size+int64(len(a.waiting)), a.waiting[:0]
	}
	return err
}

func (a *appender) sync() error {
	err := a.write()
	if err == nil {
		err = a.file.Sync()
	}
	return textfile.Named(a.path, err)
}

func (a *appender) close() {
	a.file.Close()
	a.unlock()
}
