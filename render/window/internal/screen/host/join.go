package host

import (
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// JoinScreen asks for a link.
type JoinScreen struct {
	Join Joiner

	link    ui.Field
	problem string
}

// Frame implements [ui.Screen].
func (s *JoinScreen) Frame(f *ui.Frame) {
	area := f.Panel(f.Page("Join a game").Centered(680, 210)).Inset(ui.Padding)
	if s.link.Hint == "" {
		s.link = ui.Field{Hint: "http://…/t/…", Limit: 2000}
		f.Focus(&s.link)
	}
	f.Label(area.Row(28), "Paste the link that the host sent you", ui.Title)
	row := area.Row(40)
	button := row.CutRight(100)
	row.CutRight(ui.Gap)
	f.Field(row, &s.link)
	if f.Button(button, "Join", ui.Primary) || s.link.Entered {
		s.problem = ""
		if err := s.Join(f, s.link.Text, s.link.Text); err != nil {
			s.problem = narrate.Sentence(err.Error())
		}
	}
	f.Paragraph(&area, s.problem, ui.Body.In(ui.Bad))
	f.Label(area.CutBottom(20), "The same link also opens in a browser.", ui.Small)
}
