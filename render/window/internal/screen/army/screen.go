// Package army is the army screen: pick, paste, build, trim and correct a list.
package army

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Options say whose army is being chosen.
type Options struct {
	Title   string
	Current *army.List // to start from; nil for an empty list
	Pasted  string     // a list's text to start from, in place of Current
	Limit   int        // of points
	// HostCards are a hosted table's, which stand in place of the user's own.
	HostCards *army.Catalog
	// GetCards opens the screen with the question whether to download the public catalogs.
	GetCards bool
	// Done is given the army, if the user takes one, and whether the players
	// agreed to one over the limit. Without it the screen only edits and keeps.
	Done func(list *army.List, allowOver bool)
	// Edited, if set, is given the list after each change.
	Edited func(*army.List)
}

// Screen is the army screen.
type Screen struct {
	Options

	list     *army.List
	selected *army.Entry
	member   int
	others   []*army.List // of the same paste, the list among them
	picked   int
	undo     []snapshot
	unsaved  bool
	changed  bool           // in this frame
	page     string         // of a compact screen
	pasted   *platform.File // the text that the list came from, until the list is edited

	name, modelName ui.Field

	sidebar   sidebar
	catalog   *army.Catalog
	loading   bool
	loadAgain bool // the catalogs changed while they were being read
	download  *cardDownload
	near      map[string][]string

	dialog                 ui.Dialog
	menu                   ui.Menu
	listScroll, cardScroll ui.Scroll
}

// snapshot is what Undo goes back to.
type snapshot struct {
	list     *army.List
	selected int
	others   []*army.List
	picked   int
}

// New returns the screen, to be pushed.
func New(o Options) *Screen {
	s := &Screen{Options: o, name: ui.Field{Hint: "Army name", Limit: 80}, sidebar: newSidebar(), page: listPage}
	s.show(cmp.Or(o.Current, &army.List{}).Clone())
	if strings.TrimSpace(o.Pasted) != "" {
		s.pasted = pastedText(o.Pasted)
	}
	return s
}

// Frame implements [ui.Screen].
func (s *Screen) Frame(f *ui.Frame) {
	if s.catalog == nil {
		s.openCatalog(f)
		if s.GetCards {
			s.offerCards(f)
		}
	}
	bar, body := f.Bar()
	s.bar(f, bar)
	if f.Compact {
		s.compactFrame(f, body)
	} else {
		s.wideFrame(f, body)
	}

	f.Menu(&s.menu)
	f.Dropped(s.openFile)
	if text, ok := f.Pasted(); ok {
		s.openText(f, text)
	}
	s.dialog.Show(f)
	s.showDownload(f)
	if s.changed && s.Edited != nil && len(s.list.Entries) > 0 {
		s.Edited(s.named())
	}
	s.changed = false
}

func (s *Screen) wideFrame(f *ui.Frame, body ui.Rect) {
	body = body.Inset(ui.Padding)
	if most := 1500.0; body.W > most {
		body = body.Centered(most, body.H)
	}
	s.sidebarPanel(f, f.Panel(body.Column(290)))
	s.listPanel(f, f.Panel(body.Column(max(430, body.W*0.45))))
	s.cardPanel(f, f.Panel(body))
}

func (s *Screen) bar(f *ui.Frame, bar ui.Rect) {
	if f.Back(&bar) {
		s.leave(f)
	}
	empty := ui.Disabled.If(len(s.list.Entries) == 0)
	button := func(label, tip string, looks ...ui.Look) bool {
		r := bar.CutRight(f.ButtonWidth(label))
		bar.CutRight(ui.Gap)
		f.Tip(r, tip)
		return f.Button(r, label, looks...)
	}
	// While cards are being read, the models on show may not be the last word.
	if s.Done != nil && button("Use this army", "", ui.Primary, empty, ui.Disabled.If(s.loading)) {
		s.use(f)
	}
	keep, copyOut := func() { s.keep(f, false) }, func() { f.Copy(s.named().TOML()) }
	if f.Narrow() {
		if button("…", "Keep or copy this army.", empty) {
			s.menu.OpenBelow(bar, ui.MenuItem{Label: "Keep", Do: keep}, ui.MenuItem{Label: "Copy", Do: copyOut})
		}
	} else {
		if button("Keep", "Keep this army, with its stats, for next time.", ui.Primary.If(s.Done == nil), empty) {
			keep()
		}
		if button("Copy", "Copy the army with all its stats, to paste on another machine.", empty) {
			copyOut()
		}
	}
	if button("Undo", ui.KeyNames("Ctrl+Z"), ui.Disabled.If(len(s.undo) == 0)) || len(s.undo) > 0 && f.Shortcut('z') {
		s.undoEdit()
	}
	if !f.Narrow() {
		f.Label(bar.Pad(ui.Gap, 0), cmp.Or(s.Title, "Armies"), ui.BarTitle)
	}
}

// AtStake says so if there are changes that have not been kept.
func (s *Screen) AtStake() string {
	if !s.unsaved || len(s.list.Entries) == 0 {
		return ""
	}
	return "Your changes to this army have not been kept."
}

func (s *Screen) leave(f *ui.Frame) {
	if stake := s.AtStake(); stake != "" {
		s.dialog = ui.Confirm("Leave this army?", stake, "Stay", "Leave", (*ui.Frame).Leave)
	} else {
		f.Leave()
	}
}

// named returns the list under the name typed, or else its first entry's.
func (s *Screen) named() *army.List {
	l := s.list.Clone()
	l.Name = cmp.Or(escape.Line(s.name.Text), l.Entries[0].Name)
	return l
}

func (s *Screen) use(f *ui.Frame) {
	l := s.named()
	if f.Failed(l.Check(l.Points())) {
		return
	}
	err := l.Check(s.Limit)
	done := func(f *ui.Frame) {
		s.Done(l, err != nil)
		f.Leave()
	}
	if err == nil {
		done(f)
		return
	}
	s.dialog = ui.Confirm("Over the limit", fmt.Sprintf("It cannot play unless all the players agree: %v.", err), "Trim it", "We agree to allow it", done)
}

func (s *Screen) keep(f *ui.Frame, replace bool) {
	l := s.named()
	if f.Failed(l.Check(l.Points())) {
		return
	}
	if !army.CanKeep() {
		f.SaveFile(army.FileName(l.Name), []byte(l.TOML()))
		s.unsaved = false
		return
	}
	_, err := army.Keep(l.Name, l.TOML(), replace)
	if errors.Is(err, fs.ErrExist) {
		s.dialog = ui.Confirm("Replace the kept army?", fmt.Sprintf("You have kept one named %q. To keep both, give this one another name.", l.Name),
			"Cancel", "Replace", func(f *ui.Frame) { s.keep(f, true) })
	} else if !f.Failed(err) {
		s.unsaved, s.sidebar.kept = false, keptArmies(s.catalog)
		f.Toast("Kept as " + l.Name)
	}
}

// show makes l the list on the screen.
func (s *Screen) show(l *army.List) {
	s.list = l
	s.name.Text = l.Name
	s.listScroll = ui.Scroll{}
	if len(l.Entries) > 0 {
		s.page = listPage
	}
	s.choose(nil)
	if len(l.Entries) > 0 {
		s.choose(l.Entries[0])
	}
}

func (s *Screen) choose(e *army.Entry) {
	s.selected = e
	s.member = 0
	s.showNextGuess()
	s.cardScroll = ui.Scroll{}
}

// replace shows a copy of a list, in a way that can be undone.
func (s *Screen) replace(l *army.List, others []*army.List) {
	s.beforeEdit()
	s.show(l.Clone())
	s.list.UseCatalog(s.catalog)
	s.others = others
	s.picked = slices.Index(others, l)
	s.unsaved = false
}

// beforeEdit keeps the list as it is, for Undo.
func (s *Screen) beforeEdit() {
	const depth = 200
	before := s.list.Clone()
	before.Name = s.name.Text
	s.undo = append(s.undo[max(0, len(s.undo)-depth):], snapshot{before, slices.Index(s.list.Entries, s.selected), s.others, s.picked})
	s.unsaved = true
	s.changed = true
	s.pasted = nil
}

func (s *Screen) undoEdit() {
	last := s.undo[len(s.undo)-1]
	s.undo = s.undo[:len(s.undo)-1]
	s.changed = true
	s.pasted = nil
	s.list = last.list
	s.others = last.others
	s.name.Text = last.list.Name
	s.list.UseCatalog(s.catalog)
	s.selected = nil
	s.picked = last.picked
	s.unsaved = len(s.undo) > 0
	if last.selected >= 0 {
		s.selected = s.list.Entries[last.selected]
	}
}

// Open pushes the screen with no seat in mind, to edit and keep armies.
func Open(f *ui.Frame, l prefs.Lineup) { f.Push(New(Options{Limit: l.Rules.ArmyPoints})) }
