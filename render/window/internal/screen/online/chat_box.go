package online

import (
	"strings"

	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// chatBox is a conversation with a line to type in.
type chatBox struct {
	scroll ui.Scroll
	input  ui.Field
	begun  bool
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
	if !b.begun {
		b.begun, b.scroll.Follow = true, true
	}
	b.input.Hint, b.input.Limit = hint, table.MaxChatLength
	f.Field(r.CutBottom(ui.RowHeight), &b.input)
	r.CutBottom(ui.Gap)
	f.Scroll(r, &b.scroll, func(area *ui.Rect) {
		for _, line := range lines {
			line.draw(f, area)
			area.CutTop(4)
		}
	})
	if !b.input.Entered {
		return ""
	}
	text := strings.TrimSpace(b.input.Text)
	b.input.Text, b.scroll.Follow = "", true
	f.Focus(&b.input)
	return text
}
