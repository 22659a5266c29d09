package online

import (
	"github.com/kommandant/kommandant/internal/army"

	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// listDraft keeps a list that is being pasted or trimmed across a reload, which a phone
// may do while its owner is in the app that has the list.
type listDraft struct {
	kept    *prefs.Kept[keptList]
	resumed bool
}

type keptList struct {
	Entry   table.Entry `json:"entry"`
	Pasting bool        `json:"pasting"`
	Text    string      `json:"text"`   // in the paste box
	Edited  string      `json:"edited"` // on the army screen, as TOML
}

func newListDraft(link string) listDraft {
	return listDraft{kept: prefs.KeepAt[keptList](link, "list")}
}

// frame runs only while the lobby is on top, so the army screen's list is dropped once that has been left.
func (d *listDraft) frame(f *ui.Frame, l *Lobby) {
	switch {
	case !d.resumed:
		d.resumed = true
		d.resume(f, l)
	case l.editor.fetching != nil:
	case l.paste.shown:
		d.kept.Set(keptList{Entry: l.paste.entry, Pasting: true, Text: l.paste.text.Text})
	default:
		d.kept.Set(keptList{})
	}
}

func (d *listDraft) resume(f *ui.Frame, l *Lobby) {
	last := d.kept.Get()
	if last.Entry < 0 || int(last.Entry) >= len(l.places) {
		return
	}
	if last.Pasting {
		l.paste.open(f, last.Entry)
		l.paste.text.Text = last.Text
	}
	if last.Edited != "" {
		l.editor.openList(f, l, last.Entry, table.List{Text: last.Edited, ListTerms: table.ListTerms{Exact: true}})
	}
}

// edited notes the list as it stands on the army screen.
func (d *listDraft) edited(e table.Entry, list *army.List) {
	draft := d.kept.Get()
	draft.Entry, draft.Edited = e, list.TOML()
	d.kept.Set(draft)
}
