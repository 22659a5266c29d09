package army

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// openCatalog reads the remembered catalogs and the kept armies in the background.
func (s *Screen) openCatalog(f *ui.Frame) {
	s.catalog, s.loading = &army.Catalog{}, true
	f.Go(func() func(*ui.Frame) {
		catalog, leftOut, err := army.OpenCatalog()
		kept := keptArmies(catalog)
		return func(f *ui.Frame) {
			s.loading, s.sidebar.kept = false, kept
			if !f.Failed(err) {
				s.setCatalog(catalog)
			}
			if len(leftOut) > 0 {
				f.Failed(fmt.Errorf("a catalog is left out: %w", errors.Join(leftOut...)))
			}
		}
	})
}

func (s *Screen) setCatalog(c *army.Catalog) {
	s.catalog = c
	s.near = map[string][]string{}
	s.sidebar.searched = nil
	s.list.UseCatalog(c)
	for _, l := range s.others {
		l.UseCatalog(c)
	}
}

func (s *Screen) nearNames(name string) []string {
	names, ok := s.near[name]
	if !ok && s.near != nil {
		names = s.catalog.Near(name)
		s.near[name] = names
	}
	return names
}

// keptArmy is a file in the folder of armies, which the user may have edited by hand.
type keptArmy struct {
	lists []*army.List
	err   error
}

func keptArmies(catalog *army.Catalog) []keptArmy {
	var kept []keptArmy
	for _, path := range army.KeptArmies() {
		lists, err := army.Open(path, catalog)
		kept = append(kept, keptArmy{lists, err})
	}
	return kept
}

func (s *Screen) openText(f *ui.Frame, text string) {
	s.openFile(f, platform.File{Name: "the pasted text", Data: []byte(text)})
}

// openFile takes a catalog or a list, whichever the file is.
func (s *Screen) openFile(f *ui.Frame, file platform.File) {
	if err := s.addCatalog(f, file); !errors.Is(err, army.ErrNoCatalog) {
		s.showError(err)
		return
	}
	lists, err := army.Read(string(file.Data), s.catalog)
	if s.showError(files.Named(file.Name, err)) {
		return
	}
	s.replace(lists[0], lists)
	s.unsaved = true
}

// showError shows why a file was not read, for as long as the user needs to mend it.
func (s *Screen) showError(err error) bool {
	if err != nil {
		s.dialog = func(f *ui.Frame) bool { return f.Ask("That cannot be read", err.Error(), "OK") >= 0 }
	}
	return err != nil
}

func (s *Screen) addCatalog(f *ui.Frame, file platform.File) error {
	next := *s.catalog
	if err := next.Add(cmp.Or(file.Path, file.Name), file.Data); err != nil {
		return err
	}
	s.setCatalog(&next)
	var err error
	switch {
	case !army.CanKeep():
	case file.Path != "":
		err = army.RememberCatalogs(file.Path)
	default:
		err = army.ImportCatalog(file.Name, file.Data)
	}
	if !f.Failed(err) {
		// Reading them all again keeps the user's corrections on top.
		f.Toast(fmt.Sprintf("The catalog has %d cards", next.Len()))
		if army.CanKeep() {
			s.openCatalog(f)
			s.catalog = &next
		}
	}
	return nil
}

// correct writes the selected entry's stats into the user's own catalog.
func (s *Screen) correct(f *ui.Frame) {
	path, text, err := army.EditCorrections(func(text string) (string, error) { return army.Correct(text, s.selected) })
	next := *s.catalog
	if f.Failed(err) || f.Failed(next.Add(path, []byte(text))) {
		return
	}
	s.setCatalog(&next)
	f.Toast("From now on " + s.selected.Name + " has these stats in any list that you paste")
}
