package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked says that someone else holds a file's lock.
var ErrLocked = errors.New("it is open in another window or command: close that first")

// Lock takes the right to write path, waiting up to patience for it. The system
// frees it if the program dies.
//
// The lock is on a file beside path: on Windows a lock also shuts out readers,
// and [Write] replaces the file that a lock on path would be holding.
func Lock(path string, patience time.Duration) (unlock func(), err error) {
	dir, name := filepath.Split(resolve(path))
	beside := filepath.Join(dir, "."+name+".lock")
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		lock, held := flock.New(beside), false
		err := RetryIfBusy(func() (err error) {
			share(beside)
			held, err = lock.TryLock()
			return err
		})
		if _, inOpening := errors.AsType[*os.PathError](err); err != nil && !inOpening {
			return nil, fmt.Errorf("%s: its drive cannot lock files, so keep it on another: %w", path, err)
		} else if err != nil {
			return nil, Named(path, err)
		}
		if held && current(lock) {
			return sync.OnceFunc(func() { release(lock) }), nil
		}
		lock.Close()
		if !held && time.Now().After(deadline) {
			return nil, Named(path, ErrLocked)
		}
	}
}

// share creates a lock's file so that the others who use its folder can open it.
// Package flock would keep it to its owner.
func share(path string) {
	if f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666); err == nil {
		f.Close()
	}
}

// current reports whether the file locked is still the one of that name, which
// its last holder may have removed meanwhile.
func current(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

func release(lock *flock.Flock) {
	// Windows cannot remove an open file, so there it goes only if nobody is waiting.
	if runtime.GOOS == "windows" {
		lock.Close()
	}
	os.Remove(lock.Path())
	lock.Close()
}
