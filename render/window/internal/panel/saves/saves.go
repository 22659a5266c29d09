// Package saves is the start screen's list of saved games.
package saves

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/screen/replay"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Panel lists the games in the user's saves folder, and opens any that is dropped
// on the window. It reads only those in view, one at a time, in the background.
type Panel struct {
	// Play opens the table. A session with no file yet is for it to save.
	Play func(*ui.Frame, *record.Session)

	files    []file
	err      error
	listedAt time.Time
	cards    map[file]*card
	revealed map[file]bool // the finished games whose results have been asked for
	busy     bool
	scroll   ui.Scroll
}

// card is what a row shows. It does not keep the record, which may be large.
type card struct {
	state           *sim.State
	picture         *ebiten.Image // of a finished game, as it began
	damaged         bool
	trouble, detail string
}

const (
	rowHeight, pictureSize = 104, 88
	listEvery              = 2 * time.Second
	maxCards               = 200
)

// Frame shows the list.
func (s *Panel) Frame(f *ui.Frame, r ui.Rect) {
	f.Dropped(s.Open)
	if f.Now.Sub(s.listedAt) > listEvery {
		s.refresh(f)
	}
	r = f.Panel(r)
	top := r.Row(28)
	if f.Button(top.CutRight(110), "Open a file…") {
		f.OpenFile("Open a saved game", s.Open)
	}
	f.Label(top, "SAVED GAMES", ui.Caption)
	switch {
	case s.err != nil:
		f.Paragraph(&r, "The saved games cannot be listed: "+s.err.Error(), ui.Body.In(ui.Bad))
	case len(s.files) == 0:
		f.Paragraph(&r, "Every game is saved as it is played, and will be listed here. You can also drop a save on this window.", ui.Small)
	}
	f.List(r, &s.scroll, len(s.files), rowHeight, func(i int, row ui.Rect) { s.row(f, row, s.files[i]) })
}

// work runs a job in the background, unless one is running, and then what it returns.
func (s *Panel) work(f *ui.Frame, job func() (done func())) {
	if s.busy {
		return
	}
	s.busy = true
	f.Go(func() func(*ui.Frame) {
		done := job()
		return func(*ui.Frame) {
			s.busy = false
			done()
		}
	})
}

func (s *Panel) refresh(f *ui.Frame) {
	now := f.Now
	s.work(f, func() func() {
		var saves []file
		folder, err := files.DataPath(files.Saves)
		if err == nil {
			saves, err = list(folder)
		}
		return func() {
			s.files = saves
			s.err = err
			s.listedAt = now
		}
	})
}

func (s *Panel) read(f *ui.Frame, save file) {
	pixels := int(pictureSize*f.Scale + 0.5)
	s.work(f, func() func() {
		g := save.read()
		c := &card{damaged: g.damaged, trouble: g.trouble, detail: g.detail}
		var picture *image.RGBA
		if g.record != nil {
			c.state = g.record.State()
			pictured := c.state
			if c.state.Phase == sim.Over {
				pictured = g.record.StateAt(roundOne(g.record))
			}
			picture = thumbnail(pictured, pixels)
		}
		return func() {
			if picture != nil {
				c.picture = ebiten.NewImageFromImage(picture)
			}
			if s.cards == nil || len(s.cards) >= maxCards {
				s.cards = map[file]*card{}
			}
			s.cards[save] = c
		}
	})
}

func (s *Panel) row(f *ui.Frame, r ui.Rect, save file) {
	f.Fill(r.CutTop(1), ui.Border)
	r = r.Pad(0, (r.H-pictureSize)/2)
	picture, c := r.CutLeft(pictureSize), s.cards[save]
	r.CutLeft(ui.Padding)
	f.Tip(picture, save.path)
	when := time.Unix(0, save.modified).Format("2 Jan 2006, 15:04")
	if c == nil || c.state == nil {
		f.Fill(picture, ui.Sunken)
		f.Label(r.CutTop(20), filepath.Base(save.path), ui.Body.In(ui.Muted))
		if c == nil {
			s.read(f, save)
		} else {
			f.Label(r.CutTop(18), c.trouble+" · "+when, ui.Small.In(ui.Bad))
			f.Label(r.CutTop(18), c.detail, ui.Small)
		}
		return
	}
	if f.Item(picture, false) {
		s.replay(f, save.read(), save.path)
	}
	f.Image(picture, c.picture)
	secret := s.headline(f, r.CutTop(20), save, c)
	buttons := r.CutBottom(26)
	r = r.CutLeft(min(r.W, 320)).Pad(0, 2)
	cells := slices.Concat(r.CutTop(17).Columns(2, ui.Gap), r.CutTop(17).Columns(2, ui.Gap))
	for i, seat := range slices.Collect(scene.Contenders(c.state).All()) {
		words := fmt.Sprintf("%s %d · %s", narrate.Glyph(seat), c.state.Players[seat].Points, narrate.Player(c.state, seat))
		if secret {
			words = narrate.Glyph(seat) + " " + narrate.Player(c.state, seat)
		}
		f.Label(cells[i], words, ui.Small.In(palette.Seat(seat)))
	}
	s.buttons(f, &buttons, save, c)
	if c.trouble == "" {
		f.Label(buttons, when, ui.Small)
	} else {
		f.Label(buttons, "⚠ "+c.trouble, ui.Small.In(ui.Warning))
		f.Tip(buttons, c.detail)
	}
}

// headline says how a game stands. It keeps the result of a finished one for those who ask,
// since they may want to watch it first, and reports whether it has.
func (s *Panel) headline(f *ui.Frame, r ui.Rect, save file, c *card) (secret bool) {
	if c.state.Phase != sim.Over || s.revealed[save] {
		f.Label(r, narrate.Outcome(c.state), ui.Body.Strong())
		return false
	}
	if f.Button(r.CutRight(110), "Show who won", ui.Quiet) {
		if s.revealed == nil {
			s.revealed = map[file]bool{}
		}
		s.revealed[save] = true
	}
	f.Label(r, "A finished game", ui.Body.Strong())
	return true
}

func (s *Panel) buttons(f *ui.Frame, r *ui.Rect, save file, c *card) {
	button := func(label string) (ui.Rect, bool) {
		area := r.CutRight(72)
		r.CutRight(4)
		f.Name(area, label+" "+filepath.Base(save.path))
		return area, f.Button(area, label)
	}
	if _, clicked := button("Replay"); clicked {
		s.replay(f, save.read(), save.path)
	}
	switch {
	case c.state.Phase == sim.Over:
	case c.damaged:
		area, clicked := button("Salvage")
		f.Tip(area, "Play on from just before the damage, in a new save. This one stays as it is.")
		if clicked {
			s.resume(f, save.read(), save.path)
		}
	default:
		if _, clicked := button("Resume"); clicked {
			s.resume(f, save.read(), save.path)
		}
	}
}

// Open resumes the game in a file, or replays it if it is over or damaged.
func (s *Panel) Open(f *ui.Frame, save platform.File) {
	g := gameOf(record.Parse(save.Data))
	switch {
	case g.record == nil:
		f.Failed(fmt.Errorf("%s: %s", save.Name, g.detail))
	case g.damaged || g.record.State().Phase == sim.Over:
		s.replay(f, g, save.Path)
	default:
		s.resume(f, g, save.Path)
	}
}

func (s *Panel) replay(f *ui.Frame, g game, path string) {
	if g.record == nil {
		f.Toast(g.detail)
		return
	}
	o := replay.Options{Record: g.record, Path: path, Notice: g.detail, Play: s.Play}
	if g.damaged {
		o.Path, o.Moment = "", new(len(g.record.Steps()))
	}
	f.Push(replay.New(o))
}

// resume plays on in the game's own file if it can, and otherwise from a copy.
func (s *Panel) resume(f *ui.Frame, g game, path string) {
	if g.detail != "" {
		f.Toast(g.detail)
	}
	if g.record == nil {
		return
	}
	var session *record.Session
	var err error
	if g.damaged || path == "" {
		session, err = record.Resume(g.record)
	} else {
		session, err = record.Open(path)
	}
	if !f.Failed(err) {
		s.Play(f, session)
	}
}
