package army

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/support/files"
)

var picked = regexp.MustCompile(`^(.+)#(\d+)$`)

// Load returns the list that a user names, as [Open] finds it: the first of a
// file's lists, or with "FILE#2" the second. It refuses one over the limit of
// points and, since it is to be played as it stands, one with a line among its entries that was not
// understood. Stats come from the catalogs that [OpenCatalog] gives.
func Load(name string, limit int, catalogs ...string) (*List, error) {
	return (&Loader{Catalogs: catalogs}).Load(name, limit)
}

// Loader loads many lists, and reads the catalogs at most once.
type Loader struct {
	Catalogs []string
	catalog  *Catalog
}

// Load is the function [Load], with the loader's catalogs.
func (r *Loader) Load(name string, limit int) (*List, error) {
	if err := r.prepare(name); err != nil {
		return nil, err
	}
	file, n := name, 1
	if m := picked.FindStringSubmatch(name); m != nil && !exists(name) {
		file, n = m[1], number(m[2])
	}
	lists, err := Open(file, r.catalog)
	if err != nil {
		return nil, err
	}
	if n < 1 || n > len(lists) {
		return nil, fmt.Errorf("%s: there is no list %d: it holds %d", file, n, len(lists))
	}
	l := lists[n-1]
	if l.unread != nil {
		return nil, fmt.Errorf("%s: line %d is not understood: mend it, or see the list with the army command and --keep it", name, l.unread.Line)
	}
	if err := l.Check(limit); err != nil {
		return nil, files.Named(name, err)
	}
	return l, nil
}

// Names returns the name by which [Loader.Load] takes each of the lists in a file.
// The error is the catalogs'. What is wrong with the file is for Load to say.
func (r *Loader) Names(file string) ([]string, error) {
	if err := r.prepare(file); err != nil {
		return nil, err
	}
	lists, _ := Open(file, r.catalog)
	names := []string{file}
	for n := 2; n <= len(lists); n++ {
		names = append(names, fmt.Sprintf("%s#%d", file, n))
	}
	return names, nil
}

// prepare reads the catalogs. A sample needs none, but a wrong one is still refused.
func (r *Loader) prepare(name string) (err error) {
	if _, isSample := SampleList(name); r.catalog == nil && (!isSample || len(r.Catalogs) > 0) {
		r.catalog, _, err = OpenCatalog(r.Catalogs...)
	}
	return err
}

// Open returns the lists of a name: a sample's, a file's, or else that of an
// army kept in the user's data folder.
func Open(name string, catalog *Catalog) ([]*List, error) {
	if l, ok := SampleList(name); ok {
		return []*List{l}, nil
	}
	path := name
	if kept, err := KeptPath(name); err == nil && !exists(name) && exists(kept) {
		path = kept
	}
	text, err := files.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file, kept army or sample (the samples are %s)", name, strings.Join(Samples(), ", "))
	}
	if err != nil {
		return nil, err
	}
	lists, err := Read(text, catalog)
	return lists, files.Named(path, err)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// OpenCatalog reads the catalogs that are remembered in the user's data folder,
// then the files given, then the user's corrections. Only a fault in a file given
// is an error: the others that cannot be read are left out, each with its reason.
func OpenCatalog(paths ...string) (c *Catalog, leftOut []error, err error) {
	c = &Catalog{}
	for _, path := range CatalogPaths(paths...) {
		if err := c.AddFile(path); err != nil && slices.Contains(paths, path) {
			return nil, nil, err
		} else if err != nil {
			leftOut = append(leftOut, err)
		}
	}
	return c, leftOut, nil
}
