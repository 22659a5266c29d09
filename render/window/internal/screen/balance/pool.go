package balance

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	armyscreen "github.com/kommandant/kommandant/render/window/internal/screen/army"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// pool is the armies, and the folders of them, that tables can be drawn from.
type pool struct {
	on      bool
	entries []poolEntry
}

type poolEntry struct {
	label, name string
	ticked      bool
}

// newPool ticks the samples and the players' own lists. Kept armies may be of any size, so they are only offered.
func newPool(lists options) pool {
	var p pool
	for i, name := range lists.names {
		p.add(lists.labels[i], name, true)
	}
	for _, path := range army.KeptArmies() {
		p.add("Kept: "+strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), path, false)
	}
	return p
}

func (p *pool) add(label, name string, ticked bool) {
	p.entries = slices.DeleteFunc(p.entries, func(e poolEntry) bool { return e.name == name })
	p.entries = append(p.entries, poolEntry{escape.Line(label), name, ticked})
}

func (p *pool) names() ([]string, error) {
	var names []string
	for _, e := range p.entries {
		if e.ticked {
			names = append(names, e.name)
		}
	}
	if names == nil {
		return nil, errors.New("tick at least one army for the pool")
	}
	return names, nil
}

func (m *form) poolFrame(f *ui.Frame, area *ui.Rect) {
	for pair := range slices.Chunk(m.pool.entries, 2) {
		cells := area.CutTop(ui.RowHeight).Columns(2, ui.Gap)
		for i := range pair {
			f.Toggle(cells[i], pair[i].label, &pair[i].ticked)
		}
	}
	buttons := area.Row(ui.RowHeight).Columns(2, ui.Gap)
	if f.Button(buttons[0], "Add a list…") {
		f.Push(armyscreen.New(armyscreen.Options{
			Title: "An army for the pool", Limit: m.rules.ArmyPoints,
			Done: func(list *army.List, allowOver bool) {
				if path, err := keep(list); !f.Failed(err) {
					m.pool.add("Own: "+list.Name, path, true)
					m.allowOver = m.allowOver || allowOver
				}
			},
		}))
	}
	if f.Button(buttons[1], "Add a folder…") {
		f.OpenFile("Choose any list in the folder", func(_ *ui.Frame, file platform.File) {
			folder := filepath.Dir(file.Path)
			m.pool.add("Folder: "+filepath.Base(folder), folder, true)
		})
	}
}
