package army

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// openCatalog reads the remembered catalogs and the kept armies in the background.
func (s *Screen) openCatalog(f *ui.Frame) {
	if s.loading {
		s.loadAgain = true
		return
	}
	s.catalog = cmp.Or(s.catalog, &army.Catalog{})
	s.loading = true
	f.Go(func() func(*ui.Frame) {
		catalog, err := s.readCatalog()
		kept := keptArmies(catalog)
		return func(f *ui.Frame) {
			s.loading = false
			if s.loadAgain {
				s.loadAgain = false
				s.openCatalog(f)
				return
			}
			f.Failed(err)
			s.sidebar.kept = kept
			s.setCatalog(catalog)
		}
	})
}

// readCatalog returns the cards that can be read, and why any others are left out.
func (s *Screen) readCatalog() (*army.Catalog, error) {
	if s.HostCards != nil {
		return s.HostCards, nil
	}
	catalog, leftOut, _ := army.OpenCatalog() // Only a file that it is given can make it fail.
	if len(leftOut) > 0 {
		return catalog, fmt.Errorf("a catalog is left out: %w", errors.Join(leftOut...))
	}
	return catalog, nil
}

// usesOwnCards reports whether the cards are the user's own, and there is a data folder
// to keep more of them in.
func (s *Screen) usesOwnCards() bool { return army.CanKeep() && s.HostCards == nil }

func (s *Screen) setCatalog(c *army.Catalog) {
	s.catalog = c
	s.near = map[string][]string{}
	s.sidebar.searched = nil
	s.list.UseCatalog(c)
	for _, l := range s.others {
		l.UseCatalog(c)
	}
	// Cards also tell what belongs to what, so a paste that is still untouched is read afresh.
	if s.pasted != nil {
		s.readPasted(max(0, s.picked))
	}
}

var errHostsCards = errors.New("it is a catalog, and at this table the cards are the host's")

func (s *Screen) addCatalog(f *ui.Frame, file platform.File) error {
	next := *s.catalog
	if err := next.Add(cmp.Or(file.Path, file.Name), file.Data); err != nil {
		return err
	}
	if s.HostCards != nil {
		return files.Named(file.Name, errHostsCards)
	}
	if next.Rules() > 0 {
		f.Toast(fmt.Sprintf("The catalog has %d cards and %s", next.Len(), narrate.Count(next.Rules(), "rule")))
	} else {
		f.Toast(fmt.Sprintf("The catalog has %d cards", next.Len()))
	}
	if !army.CanKeep() || f.Failed(army.KeepCatalog(file.Name, file.Path, file.Data)) {
		s.setCatalog(&next)
		return nil
	}
	// Reading them all again keeps the user's corrections on top.
	s.openCatalog(f)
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
