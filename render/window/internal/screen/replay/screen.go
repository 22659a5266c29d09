// Package replay is the replay screen: a saved game to scrub through, measure,
// comment on, export and branch from.
package replay

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Options say what to show.
type Options struct {
	Record *record.Record // which must not change while it is shown
	// Comments go to the save at Path, or to Keep if a table has the game open.
	// With neither they last until the screen closes, or go into an exported copy.
	Path   string
	Keep   func(record.Note)
	Moment *int   // how many steps in to start; at round 1 if nil
	Notice string // what the user should know about the save
	// Play opens the table on a game that has branched from this one.
	Play func(*ui.Frame, *record.Session)
}

// CutNotice says so if a save was cut short, and is otherwise empty.
func CutNotice(r *record.Record) string {
	if !r.Cut() {
		return ""
	}
	return fmt.Sprintf("The save was cut short. It opens at its last whole action, number %d.", len(r.Steps()))
}

// Screen is the replay screen.
type Screen struct {
	Options
	playhead
	stage

	lastFrame time.Time
	chances   replay.Chances
	thinking  bool // the expert is playing a turn
	imagined  bool // the record ends in such a turn
	closed    bool

	log          logPanel
	comment      ui.Field
	left, glance ui.Scroll
	menu         ui.Menu
	pages        ui.Pages // of a compact screen
	export       string   // what is being exported, if anything
}

// New returns the screen for a game.
func New(o Options) *Screen {
	s := &Screen{Options: o, comment: ui.Field{Hint: "Pin a comment here", Limit: replay.MaxComment}}
	s.speed = 1
	s.pages.Open = timelinePage
	if s.Moment == nil {
		s.Moment = new(replay.RoundOne(o.Record))
	}
	s.open(o.Record, *s.Moment)
	return s
}

func (s *Screen) open(r *record.Record, moment int) {
	s.Record = r
	s.load(replay.New(r), moment)
	s.board.Photos = s.reel.Photos
	s.grounds = groundsOf(s.reel)
	s.chances = s.reel.Chances()
	s.log = logPanel{entries: replay.Brief(s.reel.Entries), follows: -1}
}

// Close has a turn that the expert is still playing thrown away.
func (s *Screen) Close() { s.closed = true }

// Frame implements [ui.Screen].
func (s *Screen) Frame(f *ui.Frame) {
	// After a stall, such as another screen on top, play goes on from where it was.
	s.advance(min(f.Now.Sub(s.lastFrame), 200*time.Millisecond))
	s.lastFrame = f.Now

	s.keys(f)
	if f.Compact {
		s.compactFrame(f)
	} else {
		s.wideFrame(f)
	}
	f.Menu(&s.menu)
	if s.playing {
		f.Wake()
	}
}

func (s *Screen) wideFrame(f *ui.Frame) {
	bar, body := f.Bar()
	body = body.Inset(ui.Gap)
	timeline := body.CutBottom(max(timelineHeight, min(240, 0.2*body.H)))
	body.CutBottom(ui.Gap)
	left := body.Column(max(250, min(340, (body.W-body.H)*0.36)))
	right := body.CutRight(max(290, min(440, (body.W-body.H)*0.7)))
	body.CutRight(ui.Gap)

	toolbar := body.CutLeft(44)
	s.timeline(f, timeline)
	s.logPanel(f, right)
	s.table(f, body, toolbar)
	s.expertButton(f, left.CutBottom(ui.RowHeight))
	left.CutBottom(ui.Gap)
	s.standings(f, left)
	s.topBar(f, bar) // last, as a tool in hand has the first claim to Escape
}

// name is what the game's exports are named after.
func (s *Screen) name() string {
	if s.Path == "" {
		return "kommandant"
	}
	return strings.TrimSuffix(filepath.Base(s.Path), filepath.Ext(s.Path))
}
