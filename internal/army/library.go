package army

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/kommandant/kommandant/internal/support/files"
)

const (
	armies        = "armies"
	catalogs      = "catalogs"
	remembered    = "remembered.txt"
	corrections   = "corrections.toml"
	ownClickNFeat = "clicknfeat-added"

	maxRemembered = 8
)

// fileName returns a name that any system takes, and that cannot leave its folder.
func fileName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	stem := []rune(strings.Join(words, "-"))
	// The prefix keeps clear of the names that Windows reserves.
	return "my-" + string(stem[:min(len(stem), 60)])
}

// KeptPath returns where the army of that name is kept, if it is.
func KeptPath(name string) (string, error) { return files.DataPath(armies, FileName(name)) }

// FileName returns the name of an army's file.
func FileName(army string) string { return fileName(army) + ".toml" }

// CanKeep reports whether there is a data folder. A browser has none.
func CanKeep() bool {
	_, err := files.DataPath()
	return err == nil && runtime.GOOS != "js"
}

// KeptArmies returns the paths of the kept armies.
func KeptArmies() []string {
	dir, err := files.DataPath(armies)
	if err != nil {
		return nil
	}
	files, _ := os.ReadDir(dir) // no folder is no armies
	var paths []string
	for _, f := range files {
		if !f.IsDir() && !strings.HasPrefix(f.Name(), ".") {
			paths = append(paths, filepath.Join(dir, f.Name()))
		}
	}
	return paths
}

// Keep stores an army's text. Unless told to replace one of the same name, it
// then fails with [fs.ErrExist].
func Keep(name, text string, replace bool) (path string, err error) {
	if _, err = files.DataFolder(armies); err != nil {
		return "", err
	}
	if path, err = KeptPath(name); err != nil {
		return "", err
	}
	if replace {
		return path, files.Write(path, []byte(text))
	}
	return path, files.Create(path, []byte(text))
}

// CatalogPaths returns the files to read, in order: those remembered, those given,
// and the user's corrections.
func CatalogPaths(given ...string) []string {
	paths := append(slices.DeleteFunc(rememberedPaths(), among(given)), given...)
	if path, err := files.DataPath(catalogs, corrections); err == nil && !among(paths)(path) {
		if _, err := os.Stat(path); err == nil {
			paths = append(paths, path)
		}
	}
	return paths
}

func among(paths []string) func(string) bool {
	return func(path string) bool {
		return slices.ContainsFunc(paths, func(p string) bool { return p == path || files.Same(p, path) })
	}
}

func rememberedPaths() []string {
	path, err := files.DataPath(catalogs, remembered)
	if err != nil {
		return nil
	}
	// Not decoded, which could change a path. No file is no catalogs.
	text, _ := files.ReadBytes(path, files.MaxSize)
	return strings.FieldsFunc(string(text), func(c rune) bool { return c == '\n' || c == '\r' || c == '\ufeff' })
}

// RemembersCatalogs reports whether any catalog is remembered.
func RemembersCatalogs() bool { return len(rememberedPaths()) > 0 }

// RememberCatalogs adds catalog files or folders to those that are read from now on.
func RememberCatalogs(paths ...string) error {
	unlock, err := lockCatalogs()
	if err != nil {
		return err
	}
	defer unlock()
	all := slices.DeleteFunc(rememberedPaths(), among(paths))
	for _, path := range paths {
		full, err := filepath.Abs(path)
		if err != nil {
			return err
		}
		if info, err := os.Stat(full); err == nil && (info.Mode().IsRegular() || info.IsDir()) {
			all = append(all, full)
		}
	}
	_, err = writeCatalogFile(remembered, []byte(strings.Join(all[max(0, len(all)-maxRemembered):], "\n")+"\n"))
	return err
}

// ForgetCatalogs stops reading the remembered catalogs. It removes none of them.
func ForgetCatalogs() error {
	if !RemembersCatalogs() {
		return nil
	}
	_, err := writeCatalogFile(remembered, nil)
	return err
}

// KeepCatalog remembers a catalog file that the user has handed over. One with no path,
// such as a dropped file, is stored first. Click'n Feat's go in one folder, since they
// are many and count as one catalog.
func KeepCatalog(name, path string, data []byte) error {
	var err error
	switch {
	case featStart.MatchString(files.Head(data)):
		path, err = files.DataFolder(catalogs, ownClickNFeat)
		if err == nil {
			err = files.Write(filepath.Join(path, fileName(name)+".json"), data)
		}
	case path == "":
		path, err = writeCatalogFile(fileName(name), data)
	}
	if err != nil {
		return err
	}
	return RememberCatalogs(path)
}

// EditCorrections rewrites the user's own catalog, and returns its path and new text.
func EditCorrections(change func(text string) (string, error)) (path, text string, err error) {
	if path, err = files.DataPath(catalogs, corrections); err != nil {
		return "", "", err
	}
	unlock, err := lockCatalogs()
	if err != nil {
		return "", "", err
	}
	defer unlock()
	if text, err = files.ReadText(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", "", err
	}
	if text, err = change(text); err != nil {
		return "", "", files.Named(path, err)
	}
	_, err = writeCatalogFile(corrections, []byte(text))
	return path, text, err
}

// lockCatalogs keeps two windows from losing each other's changes to the catalogs' folder.
func lockCatalogs() (unlock func(), err error) {
	dir, err := files.DataFolder(catalogs)
	if err != nil {
		return nil, err
	}
	return files.Lock(filepath.Join(dir, remembered), 5*time.Second)
}

func writeCatalogFile(name string, data []byte) (string, error) {
	dir, err := files.DataFolder(catalogs)
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, name)
	return path, files.Write(path, data)
}

// CatalogFolder returns the folder of the catalogs in the data folder. It creates nothing.
func CatalogFolder() (string, error) { return files.DataPath(catalogs) }
