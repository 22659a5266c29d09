package files

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// DataPath returns a path in the data folder. It creates nothing.
func DataPath(names ...string) (string, error) {
	root, err := root()
	if err != nil {
		return "", fmt.Errorf("there is no data folder: set KOMMANDANT_HOME to one (%w)", err)
	}
	return filepath.Join(append([]string{root}, names...)...), nil
}

// DataFolder is [DataPath] for a folder, which it creates if need be.
func DataFolder(names ...string) (string, error) {
	dir, err := DataPath(names...)
	if err != nil {
		return "", err
	}
	return dir, os.MkdirAll(dir, 0o700)
}

// Saves is the name of the folder of saved games.
const Saves = "saves"

// Balance is the name of the folder for the balance lab's lists and unfinished searches.
const Balance = "balance"

// NewSave returns a path for a new saved game, named for the time.
func NewSave(now time.Time) (string, error) {
	dir, err := DataFolder(Saves)
	if err != nil {
		return "", err
	}
	stem := filepath.Join(dir, now.Format("2006-01-02-150405"))
	for path, n := stem+".jsonl", 2; ; path, n = fmt.Sprintf("%s-%d.jsonl", stem, n), n+1 {
		if _, err := os.Lstat(path); err != nil {
			return path, nil //nolint:nilerr // Free, or else creating it will say what is wrong.
		}
	}
}

func root() (string, error) {
	if dir := os.Getenv("KOMMANDANT_HOME"); dir != "" {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "Kommandant"), err
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "kommandant"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "kommandant"), err
}
