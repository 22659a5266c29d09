package play

import (
	"bytes"
	"fmt"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// owns reports whether this screen may give m a photo. At a table on this machine, that
// includes the bots' armies. Nobody has a seat before the roll-off.
func (s *Screen) owns(m *sim.Model) bool {
	return s.state.Phase != sim.RollingOff && (!s.client.Remote() || s.client.Seats().Has(m.Seat))
}

// sendPhoto shows the table a face for m's card, or takes the face away if that is nil.
func (s *Screen) sendPhoto(m *sim.Model, face *photo.Face) {
	from := m.Seat
	if !s.client.Seats().Has(from) {
		from = sim.NoSeat
	}
	s.client.Note(photo.Note(from, photo.SubjectOf(m), face))
}

// setPhoto is sendPhoto that also keeps the face with m's army, for its later games.
func (s *Screen) setPhoto(f *ui.Frame, m *sim.Model, face *photo.Face) {
	s.sendPhoto(m, face)
	if !army.CanKeep() {
		return
	}
	if err := photo.Keep(s.state.Players[m.Seat].Army, photo.SubjectOf(m).Card, face); err != nil {
		f.Failed(fmt.Errorf("the photo is in this game, but cannot be kept for the next: %w", err))
	}
}

// photoFor returns what makes a file the photo of a model, in the background.
func (s *Screen) photoFor(m *sim.Model) func(*ui.Frame, platform.File) {
	return func(f *ui.Frame, file platform.File) {
		if m == nil || !s.owns(m) {
			f.Warn("To give a model a photo, select one of your own, and then drop the picture on its card")
			return
		}
		f.Go(func() func(*ui.Frame) {
			face, err := photo.Make(file.Data)
			return func(f *ui.Frame) {
				if !f.Failed(files.Named(file.Name, err)) {
					s.setPhoto(f, m, face)
				}
			}
		})
	}
}

func (s *Screen) choosePhoto(f *ui.Frame, m *sim.Model) {
	f.OpenFile("A photo for "+s.name(m), s.photoFor(m))
}

func (s *Screen) photoMenu(f *ui.Frame, m *sim.Model) []ui.MenuItem {
	if !s.owns(m) {
		return nil
	}
	items := []ui.MenuItem{{Label: "Give it a photo…", Do: func() { s.choosePhoto(f, m) }}}
	if s.board.Photos.Face(m) != nil {
		items = append(items, ui.MenuItem{Label: "Remove its photo", Do: func() { s.setPhoto(f, m, nil) }})
	}
	return items
}

// bringPhotos shows the table the photos that are kept with this screen's armies, once
// the players have their seats.
func (s *Screen) bringPhotos(f *ui.Frame) {
	if s.photosBrought || s.state.Phase == sim.RollingOff || s.state.Phase == sim.Over || !army.CanKeep() {
		return
	}
	s.photosBrought = true
	state, models := s.state, map[photo.Subject]*sim.Model{}
	for i := range state.Models {
		if m := &state.Models[i]; s.owns(m) {
			models[photo.SubjectOf(m)] = m
		}
	}
	f.Go(func() func(*ui.Frame) {
		kept := map[*sim.Model]*photo.Face{}
		for subject, m := range models {
			if face := photo.Kept(state.Players[m.Seat].Army, subject.Card); face != nil {
				kept[m] = face
			}
		}
		return func(*ui.Frame) {
			for m, face := range kept {
				if shown := s.board.Photos.Face(m); shown == nil || !bytes.Equal(shown.JPEG, face.JPEG) {
					s.sendPhoto(m, face)
				}
			}
		}
	})
}
