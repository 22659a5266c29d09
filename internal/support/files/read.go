// Package files reads text as people really save it, writes and locks files so that
// nothing is lost, and finds the user's data folder.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"
	"time"
)

// MaxSize is the limit on a file that a person types or pastes.
const MaxSize = 4 << 20

// ReadText returns the text of a file of up to [MaxSize]. Errors name the file.
func ReadText(path string) (string, error) {
	data, err := ReadBytes(path, MaxSize)
	if err != nil {
		return "", err
	}
	text, err := Decode(data)
	return text, Named(path, err)
}

// ReadTextFrom is [ReadText] for a stream.
func ReadTextFrom(r io.Reader) (string, error) {
	data, err := ReadAll(r, MaxSize)
	if err != nil {
		return "", err
	}
	return Decode(data)
}

// ReadBytes returns a file as it is, but refuses more than limit bytes. Errors name the file.
func ReadBytes(path string, limit int64) ([]byte, error) {
	var f *os.File
	err := RetryIfBusy(func() (err error) {
		f, err = os.Open(path)
		return err
	})
	if err != nil {
		return nil, Named(path, err)
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil || info.Size() == 0 { // A pipe tells no size.
		data, err := ReadAll(f, limit)
		return data, Named(path, err)
	}
	if err := CheckSize(info.Size(), limit); err != nil {
		return nil, Named(path, err)
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(f, limit))
	return data.Bytes(), Named(path, err)
}

// ReadAll reads to the end, but refuses more than limit bytes.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	}
	if err := CheckSize(len(data), limit); err != nil {
		return nil, err
	}
	return data, nil
}

// CheckSize refuses a size over a limit, which is a whole number of megabytes.
func CheckSize[N int | int64](size N, limit int64) error {
	if int64(size) > limit {
		return fmt.Errorf("it is larger than the limit of %d MB", limit>>20)
	}
	return nil
}

// RetryIfBusy calls use, and on Windows again for up to a second while the file is busy.
// There a file cannot be replaced while anyone reads it, such as a virus scanner,
// nor opened while it is being replaced or removed.
func RetryIfBusy(use func() error) error {
	const sharingViolation = syscall.Errno(32)
	for try := 1; ; try++ {
		err := use()
		busy := runtime.GOOS == "windows" && (errors.Is(err, sharingViolation) || errors.Is(err, fs.ErrPermission))
		if !busy || try == 20 {
			return err
		}
		time.Sleep(40 * time.Millisecond)
	}
}

// Named puts a file's name before an error, once. It returns nil for nil.
func Named(path string, err error) error {
	if err == nil {
		return nil
	}
	if system, ok := errors.AsType[*os.PathError](err); ok {
		err = system.Err
	} else if system, ok := errors.AsType[*os.LinkError](err); ok {
		err = system.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
