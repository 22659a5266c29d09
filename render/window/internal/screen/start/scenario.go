package start

import (
	editor "github.com/kommandant/kommandant/render/window/internal/screen/scenario"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// scenario is the row in which a scenario is chosen, or sent to the editor.
func (s *Screen) scenario(f *ui.Frame, row ui.Rect) {
	if f.Button(row.CutRight(170), "Scenario editor…") {
		s.edit(f)
	}
	row.CutRight(ui.Padding)
	teams := row.CutRight(96)
	f.Tip(teams, "The first and third players against the second and fourth.")
	if f.Toggle(teams, "Teams", &s.Rules.Teams) && s.Rules.Teams {
		s.Rules.EmptySeats = 0
	}
	row.CutRight(2 * ui.Padding)
	f.Label(row.CutLeft(92), "Scenario", ui.Body.In(ui.Muted))
	s.chooser.Frame(f, row, &s.Rules)
}

func (s *Screen) edit(f *ui.Frame) {
	var uses []editor.Use
	for _, entry := range s.Uses {
		uses = append(uses, editor.Use{Label: entry.Label, Do: func(f *ui.Frame, rules sim.Settings) {
			s.adopt(rules)
			entry.Open(f, s.lineup())
		}})
	}
	uses = append(uses, editor.Use{Label: "Play it", Do: func(f *ui.Frame, rules sim.Settings) {
		s.adopt(rules)
		if !f.Failed(s.check()) {
			s.begin(f, true)
		}
	}})
	f.Push(editor.New(editor.Options{Rules: s.Rules, Uses: uses, Done: s.adopt}))
}

// adopt takes the editor's scenario for the next game.
func (s *Screen) adopt(rules sim.Settings) {
	s.Rules = rules
	s.players.Fit(&s.Rules)
	s.chooser.Refresh()
}
