package online

import (
	"strings"

	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/prefs"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// chatBox is a conversation with a line to type in.
type chatBox struct {
	scroll ui.Scroll
	input  ui.Field
	unsent *prefs.Kept[string]
}

// newChatBox returns the box for a link, with whatever was left half typed there.
func newChatBox(link string) chatBox {
	unsent := prefs.KeepAt[string](link, "unsent")
	return chatBox{scroll: ui.Scroll{Follow: true}, input: ui.Field{Text: unsent.Get()}, unsent: unsent}
}

type chatLine struct {
	speaker      string // on a line of its own, if there is one
	speakerColor ui.Color
	text         string
	color        ui.Color
}

func (l *chatLine) draw(f *ui.Frame, area *ui.Rect) {
	if l.speaker != "" {
		f.Label(area.CutTop(ui.Small.LineHeight()), l.speaker, ui.Small.Strong().In(l.speakerColor))
	}
	f.Paragraph(area, escape.Line(l.text), ui.Body.In(l.color))
}

// frame returns what the user has just entered, if anything.
func (b *chatBox) frame(f *ui.Frame, r ui.Rect, lines []chatLine, hint string) string {
	b.input.Hint, b.input.Limit = hint, table.MaxChatLength
	row, send := r.CutBottom(ui.RowHeight), false
	if f.Compact {
		send = f.Button(row.CutRight(60), "Send", ui.Primary, ui.Disabled.If(b.input.Text == ""))
		row.CutRight(4)
	}
	f.Field(row, &b.input)
	b.unsent.Set(b.input.Text)
	r.CutBottom(ui.Gap)
	f.Scroll(r, &b.scroll, func(area *ui.Rect) {
		for _, line := range lines {
			line.draw(f, area)
			area.CutTop(4)
		}
	})
	if !b.input.Entered && !send {
		return ""
	}
	text := strings.TrimSpace(b.input.Text)
	b.input.Text, b.scroll.Follow = "", true
	if !send {
		f.Focus(&b.input)
	}
	return text
}
