package army

import (
	"fmt"
	"path/filepath"
	"strconv"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// sidebar is the left panel: whole armies on one tab, and the catalog's cards on the other.
type sidebar struct {
	tab     int
	samples []*army.List
	kept    []keptArmy

	query    ui.Field
	searched *search
	scrolls  [2]ui.Scroll
}

// search is what the catalog gave for a query.
type search struct {
	query, faction string
	found          []*army.Entry
}

const (
	armiesTab = iota
	catalogTab
)

const sidebarRow = 42

func newSidebar() sidebar {
	side := sidebar{query: ui.Field{Hint: "Search: name, faction or type"}}
	for _, name := range army.Samples() {
		l, _ := army.SampleList(name)
		side.samples = append(side.samples, l)
	}
	return side
}

func (s *Screen) sidebarPanel(f *ui.Frame, r ui.Rect) {
	f.Choice(r.Row(ui.RowHeight), &s.sidebar.tab, "Lists", "Catalog")
	if s.sidebar.tab == armiesTab {
		s.armiesTab(f, r)
	} else {
		s.catalogTab(f, r)
	}
}

func (s *Screen) armiesTab(f *ui.Frame, r ui.Rect) {
	buttons := r.Row(ui.RowHeight).Columns(3, 4)
	f.Tip(buttons[0], ui.KeyNames("Read the list on the clipboard. Ctrl+V does the same."))
	if f.Button(buttons[0], "Paste") {
		f.Paste()
	}
	f.Tip(buttons[1], "Or drop a file on this window.")
	if f.Button(buttons[1], "Open…") {
		f.OpenFile("Open an army list", s.openFile)
	}
	f.Tip(buttons[2], "Build a list from the catalog.")
	if f.Button(buttons[2], "New") {
		s.replace(&army.List{}, nil)
		s.sidebar.tab = catalogTab
	}
	f.Paragraph(&r, "From Conflict Chamber, War Room or the Mk4 app, typed, or in TOML.", ui.Small)
	r.CutTop(ui.Gap)
	f.Scroll(r, &s.sidebar.scrolls[armiesTab], func(area *ui.Rect) {
		if len(s.sidebar.kept) > 0 {
			f.Section(area, "Kept")
			for _, k := range s.sidebar.kept {
				if k.err != nil {
					f.Label(area.CutTop(24).Pad(ui.Gap, 0), k.err.Error(), ui.Small.In(ui.Bad))
				} else {
					s.armyRow(f, area.CutTop(ui.Target(sidebarRow)), k.lists)
				}
			}
			area.CutTop(ui.Gap)
		}
		f.Section(area, "Samples")
		for _, l := range s.sidebar.samples {
			s.armyRow(f, area.CutTop(ui.Target(sidebarRow)), []*army.List{l})
		}
	})
}

func (s *Screen) armyRow(f *ui.Frame, r ui.Rect, lists []*army.List) {
	l := lists[0]
	if f.Item(r, l.Name == s.name.Text && !s.unsaved) {
		s.replace(l, lists)
	}
	f.Tip(r, l.About)
	twoLines(f, r, l.Name, detail(l.Faction, models(l.Models())), strconv.Itoa(l.Points()))
}

// twoLines paints a row of a name over a detail, with a figure at the right.
func twoLines(f *ui.Frame, r ui.Rect, name, detail, figure string) {
	r = r.Pad(ui.Gap, 4)
	f.Label(r.CutRight(34), figure, ui.Body.Strong().Right())
	f.Label(r.CutTop(r.H*0.55), name, ui.Body)
	f.Label(r, detail, ui.Small.Sized(11))
}

func (s *Screen) catalogTab(f *ui.Frame, r ui.Rect) {
	switch {
	case s.catalog.Len() == 0:
		s.noCatalog(f, r)
		return
	case s.HostCards != nil:
		f.Label(r.CutBottom(20), fmt.Sprintf("These are the host's %d cards.", s.catalog.Len()), ui.Small)
	default:
		s.catalogButtons(f, &r)
	}
	s.cards(f, r)
}

func (s *Screen) noCatalog(f *ui.Frame, r ui.Rect) {
	if s.loading {
		f.Paragraph(&r, "Reading the catalog…", ui.Body.In(ui.Muted))
		return
	}
	f.Paragraph(&r, "A list has names and costs. Its stats and bases come from cards, and without those stand-ins play.", ui.Body.In(ui.Muted))
	r.CutTop(ui.Padding)
	if s.canGetCards() && f.Button(r.Row(ui.RowHeight), GetCardsLabel, ui.Primary) {
		s.offerCards(f)
	}
	s.addCatalogButton(f, r.Row(ui.RowHeight))
}

func (s *Screen) addCatalogButton(f *ui.Frame, r ui.Rect) {
	if f.Button(r, "Add a catalog…") {
		f.OpenFile("Add a catalog", func(f *ui.Frame, file platform.File) { s.showError(s.addCatalog(f, file)) })
	}
}

// catalogButtons cuts the buttons that change the catalog off the bottom of r.
func (s *Screen) catalogButtons(f *ui.Frame, r *ui.Rect) {
	height := ui.Target(28)
	foot := r.CutBottom(height)
	r.CutBottom(ui.Gap)
	if army.CanKeep() {
		if f.Button(foot.CutRight(70), "Forget") {
			s.dialog = ui.Confirm("Forget the catalogs?", s.catalogNames()+"\nThe files stay where they are, and your corrections stay in use.",
				"Cancel", "Forget them", s.forgetCatalogs)
		}
		foot.CutRight(ui.Gap)
	}
	f.Tip(foot, s.catalogNames())
	s.addCatalogButton(f, foot)
	if s.canGetCards() {
		if f.Button(r.CutBottom(height), GetCardsLabel) {
			s.offerCards(f)
		}
		r.CutBottom(ui.Gap)
	}
}

func (s *Screen) forgetCatalogs(f *ui.Frame) {
	if !f.Failed(army.ForgetCatalogs()) {
		s.openCatalog(f)
	}
}

func (s *Screen) catalogNames() string {
	words := fmt.Sprintf("%d cards, from:", s.catalog.Len())
	for _, file := range s.catalog.Files() {
		words += "\n" + filepath.Base(file)
	}
	return words
}

func (s *Screen) cards(f *ui.Frame, r ui.Rect) {
	side := &s.sidebar
	f.Field(r.Row(ui.RowHeight), &side.query)
	if side.searched == nil || side.searched.query != side.query.Text || side.searched.faction != s.list.Faction {
		side.searched = &search{side.query.Text, s.list.Faction, s.catalog.Search(side.query.Text, s.list.Faction)}
		side.scrolls[catalogTab] = ui.Scroll{}
	}
	found := side.searched.found
	if len(found) == 0 {
		f.Label(r.Row(20), "No card matches.", ui.Small)
		return
	}
	f.Label(r.CutTop(20), f.Advice("Click a card to add it to the list."), ui.Small)
	if side.query.Entered {
		s.add(found[0])
	}
	f.List(r, &side.scrolls[catalogTab], len(found), ui.Target(sidebarRow), func(i int, row ui.Rect) {
		e := found[i]
		if f.Item(row, false) {
			s.add(e)
			if f.Narrow() { // the list is out of sight
				f.Toast(fmt.Sprintf("Added %s: %d of %d points", e.Name, s.list.Points(), s.Limit))
			}
		}
		twoLines(f, row, e.Name, detail(e.Faction(), kind(e), trust(e)), cost(e))
	})
}

func (s *Screen) add(e *army.Entry) {
	s.beforeEdit()
	s.choose(s.list.Add(e, s.selected))
}
