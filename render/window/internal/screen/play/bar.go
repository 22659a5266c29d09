package play

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func (s *Screen) topBar(f *ui.Frame, l *layout) {
	f.Label(l.brand.Pad(4, 0), "KOMMANDANT", ui.Heading)
	menu := l.buttons.CutRight(68)
	if f.Button(menu, "Menu") {
		s.menu.OpenBelow(menu, s.mainMenu(f)...)
	}
	l.buttons.CutRight(ui.Gap)
	undo := l.buttons.CutRight(68)
	s.commandButton(f, undo, cmdUndo)
	if s.client.UndoCost() == table.AgreedUndo {
		f.Tip(undo, "Dice were rolled or a turn ended since, so any other people at the table must agree")
	}

	bar, state := s.view.TopBar, s.state
	write := func(text string, style ui.Style) { bar.CutLeft(f.Label(bar, text, style) + 16) }
	write(phaseName(state), ui.Heading)
	if state.Phase >= sim.Playing && state.LastRound <= 10 && bar.W > 480 {
		for round := 1; round <= state.LastRound; round++ {
			c := ui.Border
			if round <= state.Round {
				c = ui.Ink
			}
			f.Rounded(bar.CutLeft(16).Centered(12, 6), 3, c)
		}
		bar.CutLeft(16)
	}
	bar.CutRight(f.Label(bar.Pad(ui.Gap, 0), killboxWords(state), ui.Body.In(ui.Bad).Right()) + 24)
	switch state.Phase {
	case sim.RollingOff:
	case sim.Over:
		write(narrate.Outcome(state), ui.Heading.In(ui.Good))
	default:
		write(narrate.Glyph(state.Turn)+" "+narrate.Player(state, state.Turn)+"’s turn", ui.Heading.In(palette.Seat(state.Turn)))
	}
}

// phaseName returns the part of the set-up, or the round.
func phaseName(s *sim.State) string {
	setUp := map[sim.Phase]string{
		sim.RollingOff: "Roll-off", sim.PlacingTerrain: "Terrain", sim.Deploying: "Deployment", sim.AdvanceDeploying: "Advance Deployment",
	}
	return cmp.Or(setUp[s.Phase], fmt.Sprintf("Round %d of %d", s.Round, s.LastRound))
}

func killboxWords(s *sim.State) string {
	now, next := s.Rules.Killbox(s.Round), s.Rules.Killbox(s.Round+1)
	switch {
	case s.Phase != sim.Playing || next == 0:
		return ""
	case now == 0:
		return "Killbox " + narrate.Inches(next) + " next round"
	case s.Round == s.LastRound:
		return "Killbox " + narrate.Inches(now)
	}
	return fmt.Sprintf("Killbox %s · next round %s", narrate.Inches(now), narrate.Inches(next))
}

// hintLine says what to do next, or shows the window's message of the moment in its
// place, where that covers no model.
func (s *Screen) hintLine(f *ui.Frame, r ui.Rect) {
	words, style := s.view.Hint, ui.Body.In(ui.Muted).Centered()
	if f.Compact {
		words, style.Size = f.Advice(words), ui.Small.Size
	}
	if in[*confirming](s) {
		style.Color = ui.Warning
	} else if notice, c := f.Notice(); notice != "" && f.HasKeys() && f.Height(notice, style, r.W) <= r.H {
		f.HideNotice()
		words, style.Color = notice, c
	}
	r = r.Centered(r.W, min(r.H, f.Height(words, style, r.W)))
	f.Paragraph(&r, words, style)
}
