package online

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// pasteBox takes a list for the host to read. It stays open, with the text, if
// the host refuses it.
type pasteBox struct {
	shown, sent bool
	entry       table.Entry
	text        ui.Field
	problem     string
}

func (b *pasteBox) open(f *ui.Frame, e table.Entry) {
	hint := ui.KeyNames("Press Ctrl+V to paste your list here")
	if f.Touch {
		hint = "Touch and hold here, and choose Paste"
	}
	*b = pasteBox{shown: true, entry: e, text: ui.Field{Lines: true, Hint: hint, Limit: table.MaxRequest}}
	f.Focus(&b.text)
}

// refused reports whether a refusal was of the list.
func (b *pasteBox) refused(r *table.Refusal) bool {
	if !b.sent {
		return false
	}
	b.sent, b.problem = false, narrate.Sentence(r.Reason)
	return true
}

func (b *pasteBox) take(f *ui.Frame, file platform.File) {
	text, err := file.Text()
	if len(text) > table.MaxRequest {
		err = fmt.Errorf("%s: it is too large to be sent: the limit is %d KB", file.Name, table.MaxRequest>>10)
	}
	if !f.Failed(err) {
		b.text.Text, b.problem = text, ""
	}
}

func (b *pasteBox) frame(f *ui.Frame, l *Lobby) {
	c := l.client
	if b.sent && !c.Busy() {
		b.shown, b.sent = false, false
	}
	if !b.shown || l.editor.fetching != nil {
		return
	}
	f.Dropped(b.take)
	b.shown = !f.Modal("Your list", 680, 600, func(body ui.Rect) {
		f.Paragraph(&body, "Text from Conflict Chamber, War Room or the Mk4 app, a typed list, or Kommandant's own TOML. "+
			"The host's cards give the stats.", ui.Small)
		body.CutTop(ui.Gap)
		buttons := body.CutBottom(ui.RowHeight)
		body.CutBottom(ui.Gap)
		if b.problem != "" {
			r := body.CutBottom(min(120, f.Height(b.problem, ui.Body, body.W)))
			f.Clip(r, func() { f.Paragraph(&r, b.problem, ui.Body.In(ui.Bad)) })
			body.CutBottom(ui.Gap)
		}
		f.Field(body, &b.text)
		width := min(140, (buttons.W-2*ui.Gap)/3)
		if f.Button(buttons.Column(width), "Open a file…") {
			f.OpenFile("An army list", b.take)
		}
		if f.Button(buttons.Column(width), "Edit or trim…") {
			l.editor.openList(f, l, b.entry, table.List{Text: b.text.Text})
		}
		if f.Button(buttons.CutRight(width), "Use this list", ui.Primary, ui.Disabled.If(b.sent || strings.TrimSpace(b.text.Text) == "")) {
			b.send(c)
		}
	})
}

func (b *pasteBox) send(c *table.Client) {
	c.Change(table.Change{Kind: table.Enlist, Entry: b.entry, Text: b.text.Text})
	b.sent, b.problem = true, ""
}
