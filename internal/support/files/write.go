package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path all at once: a crash leaves the old or the new.
func Write(path string, data []byte) error { return replace(path, data, 0o666) }

// WritePrivate is [Write] for a file that, if it is new, only its owner may read.
func WritePrivate(path string, data []byte) error { return replace(path, data, 0o600) }

func replace(path string, data []byte, mode fs.FileMode) error {
	target := resolve(path)
	old, err := os.Stat(target)
	if err == nil {
		mode = old.Mode().Perm()
		if !old.Mode().IsRegular() {
			// A pipe or a device cannot be replaced, and a folder gives its own error.
			return Named(path, os.WriteFile(path, data, mode))
		}
		if mode&0o222 == 0 {
			// Windows would refuse to replace it, and others would not ask.
			return fmt.Errorf("%s: it is read-only", path)
		}
	}
	temp := filepath.Join(filepath.Dir(target), ".kommandant-"+rand.Text()[:10]+".tmp")
	if err := create(temp, data, mode); err != nil {
		return Named(path, err)
	}
	if old != nil {
		_ = os.Chmod(temp, mode) // The umask may have shut out those who share it. Some drives have no modes.
	}
	if err := RetryIfBusy(func() error { return os.Rename(temp, target) }); err != nil {
		os.Remove(temp)
		return Named(path, err)
	}
	syncFolder(target)
	return nil
}

// Create writes a file that must not exist yet. After an error there is none.
func Create(path string, data []byte) error {
	err := create(path, data, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s: %w: choose another name, or delete it first", path, fs.ErrExist)
	}
	syncFolder(path)
	return Named(path, err)
}

// Same reports whether two paths lead to one existing file.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func create(path string, data []byte, mode fs.FileMode) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = cmp.Or(err, f.Sync(), f.Close()); err != nil {
		os.Remove(path)
	}
	return err
}

// syncFolder makes a new name last, where the system can.
func syncFolder(path string) {
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync() // Windows and some file systems cannot.
		dir.Close()
	}
}

// resolve follows links, so that a file has one name.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
