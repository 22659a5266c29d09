//go:build !js

package platform

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/atotto/clipboard"

	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
)

// Mac is whether the keyboard and the mouse follow a Mac's conventions.
const Mac = runtime.GOOS == "darwin"

var errNoClipboard = errors.New("the clipboard needs xclip, xsel or wl-clipboard installed; or drop a file on the window")

// ReadClipboard returns the text on the clipboard. It may block.
func ReadClipboard() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	text, err := clipboard.ReadAll()
	if err != nil || text == "" {
		return "", errors.New("there is no text on the clipboard")
	}
	return text, nil
}

// WriteClipboard puts text on the clipboard. It may block.
func WriteClipboard(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	return clipboard.WriteAll(text)
}

// OnPaste has got called with what the system itself pastes. Only browsers do.
func OnPaste(func(string)) {}

// OnShortcut does nothing: on a desktop, Ebiten knows the keyboard's layout.
func OnShortcut(func(letter rune)) {}

// Choose opens the system's file chooser, if there is one. Only browsers have.
func Choose(func(File, error)) bool { return false }

// Folder returns where the user most likely keeps what they have fetched.
func Folder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	if downloads := filepath.Join(home, "Downloads"); isFolder(downloads) {
		return downloads
	}
	return home
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Resolve returns the path that a user means by what they typed or pasted in a folder.
// It may start with ~, or be in quotes, as Windows' "Copy as path" gives it.
func Resolve(folder, typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `"'`)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path)+"/", "~/") {
		return filepath.Join(home, path[1:])
	}
	if drive := filepath.VolumeName(path); drive != "" && drive == path {
		return drive + string(filepath.Separator)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(folder, path)
}

// List returns what is in a folder and not hidden, folders first.
func List(folder string) ([]Entry, error) {
	found, err := os.ReadDir(folder)
	var entries []Entry
	for _, e := range found {
		if !strings.HasPrefix(e.Name(), ".") {
			linked := e.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(folder, e.Name()))
			entries = append(entries, Entry{e.Name(), e.IsDir() || linked})
		}
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(rank[a.Folder]-rank[b.Folder], strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)))
	})
	return entries, files.Named(folder, err)
}

// Read returns the file at a path.
func Read(path string) (File, error) {
	// To open a pipe would hang the window.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return File{}, fmt.Errorf("%s: it is not a file", path)
	}
	file, err := read(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	file.Path = path
	return file, err
}

// Export writes a new file in [Folder], numbering its name if that is taken, and
// returns its path.
func Export(name string, data []byte) (string, error) {
	name = strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '-'
		}
		return r
	}, name)
	ext := filepath.Ext(name)
	path := filepath.Join(Folder(), name)
	for n := 2; ; n++ {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = filepath.Join(Folder(), fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext))
			continue
		}
		if err != nil {
			return "", files.Named(path, err)
		}
		_, err = f.Write(data)
		if err = errors.Join(err, f.Close()); err != nil {
			return "", files.Named(path, errors.Join(err, os.Remove(path)))
		}
		return path, nil
	}
}

// Show opens a URL, or a file by its absolute path, in the user's own program for it.
func Show(target string) error {
	command := exec.Command("xdg-open", target)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", target)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", target)
	}
	if err := command.Start(); err != nil {
		return fmt.Errorf("open %s yourself: %w", target, err)
	}
	go command.Wait() //nolint:errcheck // The program is the user's now.
	return nil
}

// Watcher returns where to send the screen's map, or nil if nobody wants it.
func Watcher() func([]byte) {
	path := os.Getenv(screenmap.Variable)
	if path == "" {
		return nil
	}
	return func(data []byte) {
		if os.WriteFile(path+".new", data, 0o600) == nil {
			_ = os.Rename(path+".new", path) // the next frame tries again
		}
	}
}
