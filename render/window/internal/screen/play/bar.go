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
	undo, cost := l.buttons.CutRight(68), s.client.UndoCost()
	if f.Button(undo, "Undo", ui.Disabled.If(cost == table.CannotUndo)) {
		s.undo()
	}
	if cost == table.AgreedUndo {
		f.Tip(undo, "Dice were rolled or a turn ended since, so any other people at the table must agree")
	}

	bar, state := s.view.TopBar, s.state
	write := func(text string, style ui.Style) { bar.CutLeft(f.Label(bar, text, style) + 16) }
	stage := map[sim.Phase]string{
		sim.RollingOff: "Roll-off", sim.PlacingTerrain: "Terrain", sim.Deploying: "Deployment", sim.AdvanceDeploying: "Advance Deployment",
	}[state.Phase]
	write(cmp.Or(stage, fmt.Sprintf("Round %d of %d", state.Round, state.LastRound)), ui.Heading)
	if stage == "" && state.LastRound <= 10 && bar.W > 480 {
		for round := 1; round <= state.LastRound; round++ {
			c := ui.Border
			if round <= state.Round {
				c = ui.Ink
			}
			f.Rounded(bar.CutLeft(16).Centered(12, 6), 3, c)
		}
		bar.CutLeft(16)
	}
	bar.CutRight(f.Label(bar.Pad(ui.Gap, 0), killbox(state), ui.Body.In(ui.Bad).Right()) + 24)
	switch state.Phase {
	case sim.RollingOff:
	case sim.Over:
		write(narrate.Outcome(state), ui.Heading.In(ui.Good))
	default:
		write(narrate.Glyph(state.Turn)+" "+narrate.Player(state, state.Turn)+"’s turn", ui.Heading.In(palette.Seat(state.Turn)))
	}
}

func killbox(s *sim.State) string {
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
