package ui

import (
	"cmp"
	"path/filepath"

	"github.com/kommandant/kommandant/render/window/internal/platform"
)

// OpenFile lets the user choose a file, and hands it to got in a later frame.
func (a *App) OpenFile(title string, got func(*Frame, platform.File)) {
	if !platform.Choose(a.deliver(got)) {
		a.picker = &filePicker{title: title, got: got}
		a.picker.enter(cmp.Or(a.folder, platform.Folder()))
		a.frame.Focus(&a.picker.path)
	}
}

// filePicker stands in for the system's own, which cannot be had without cgo.
type filePicker struct {
	title   string
	got     func(*Frame, platform.File)
	path    Field
	folder  string
	entries []platform.Entry
	err     error
	scroll  Scroll
}

func (p *filePicker) enter(folder string) {
	p.folder = folder
	p.path = Field{Text: folder, Hint: "Path", Limit: 4096}
	p.scroll = Scroll{}
	p.entries, p.err = platform.List(folder)
}

func (p *filePicker) choose(f *Frame, path string) {
	if _, err := platform.List(path); err == nil {
		p.enter(path)
		return
	}
	file, err := platform.Read(path)
	p.err = err
	if err == nil {
		f.picker, f.folder = nil, filepath.Dir(path)
		p.got(f, file)
	}
}

func (p *filePicker) frame(f *Frame) {
	if f.Modal(p.title, 640, 520, func(body Rect) {
		row := body.Row(RowHeight)
		if f.RepeatButton(row.Column(56), "Up") {
			p.enter(filepath.Dir(p.folder))
		}
		f.Field(row, &p.path)
		if p.path.Entered {
			p.choose(f, platform.Resolve(p.folder, p.path.Text))
		}
		f.Label(body.CutBottom(20), "Click a file, or type its path and press Enter.", Small)
		if p.err != nil {
			f.Paragraph(&body, p.err.Error(), Body.In(Bad))
		}
		if p.err == nil && len(p.entries) == 0 {
			f.Paragraph(&body, "This folder is empty.", Small)
		}
		chosen := ""
		f.List(body, &p.scroll, len(p.entries), Target(28), func(i int, r Rect) {
			name, style := p.entries[i].Name, Body
			// By habit people double-click a folder, which must not open what is then under the pointer.
			if f.Item(r, false) && !f.DoubleClicked(r) {
				chosen = name
			}
			if p.entries[i].Folder {
				name, style = name+string(filepath.Separator), Body.In(Accent)
			}
			f.Label(r.Pad(Gap, 0), name, style)
		})
		if chosen != "" {
			p.choose(f, filepath.Join(p.folder, chosen))
		}
	}) {
		f.picker = nil
	}
}
