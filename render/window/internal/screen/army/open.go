package army

import (
	"errors"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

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
	s.openFile(f, *pastedText(text))
}

func pastedText(text string) *platform.File {
	return &platform.File{Name: "the pasted text", Data: []byte(text)}
}

// openFile takes a catalog or a list, whichever the file is.
func (s *Screen) openFile(f *ui.Frame, file platform.File) {
	if err := s.addCatalog(f, file); !errors.Is(err, army.ErrNoCatalog) {
		s.showError(err)
		return
	}
	s.pasted = &file
	s.picked = 0
	if !s.loading {
		s.readPasted(0)
	}
}

// readPasted shows one of the lists of the last paste, as read with the present cards.
func (s *Screen) readPasted(nth int) {
	pasted := s.pasted
	lists, err := army.Read(string(pasted.Data), s.catalog)
	if errors.Is(err, army.ErrNoList) && s.canGetCards() {
		s.dialog = func(f *ui.Frame) bool {
			answer := f.Ask("That cannot be read", files.Named(pasted.Name, err).Error(), "OK", GetCardsLabel)
			switch answer {
			case 0:
				s.pasted = nil
			case 1:
				s.offerCards(f)
			}
			return answer >= 0
		}
		return
	}
	if s.showError(files.Named(pasted.Name, err)) {
		s.pasted = nil
		return
	}
	s.replace(lists[min(nth, len(lists)-1)], lists)
	s.pasted = pasted
	s.unsaved = true
}

// showError shows why a file was not read, for as long as the user needs to mend it.
func (s *Screen) showError(err error) bool {
	if err != nil {
		s.tell("That cannot be read", err)
	}
	return err != nil
}

func (s *Screen) tell(title string, err error) {
	s.dialog = func(f *ui.Frame) bool { return f.Ask(title, err.Error(), "OK") >= 0 }
}
