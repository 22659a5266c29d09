package play

import (
	"time"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func (s *Screen) rightColumn(f *ui.Frame, side, below ui.Rect) {
	s.recapPanel(f, &side)
	s.drawLog(f, side)
	s.endButton(f, below.CutBottom(endHeight))

	height := 0.0
	if remarks := s.known.outlook; len(remarks) > 0 && (!in[readyMode](s) || in[*confirming](s)) {
		height = 2*ui.Padding + 18 + ui.Gap
		for _, r := range remarks {
			height += f.Height(r.Text, ui.Small, below.W-2*ui.Padding) + 2
		}
		box := below.CutBottom(height)
		box.H -= ui.Gap
		inner := f.Panel(box)
		inner.Y -= 2
		f.Section(&inner, "If you end your turn now")
		for _, r := range remarks {
			f.Paragraph(&inner, r.Text, ui.Small.In(tones[r.Tone]))
			inner.CutTop(2)
		}
	}
	if height != s.panels.outlook {
		s.panels.outlook = height
		f.Again()
	}

	below.H = max(0, below.H-ui.Gap)
	f.Scroll(f.Panel(below), &s.panels.task, func(area *ui.Rect) { s.task(f, area) })
	if in[*confirming](s) || s.state.Question != nil && s.seat() == s.state.ToAct() || len(s.wanted(s.known.passing)) > 0 {
		f.Outline(below, ui.Corner+2, 2, ui.Warning)
	}
}

var tones = [...]ui.Color{plan.Neutral: ui.Ink, plan.Good: ui.Good, plan.Warning: ui.Warning, plan.Bad: ui.Bad}

// task fills the panel for whatever is to be decided now. It may leave it empty.
func (s *Screen) task(f *ui.Frame, r *ui.Rect) {
	m, hasPanel := s.modePanel()
	if in[selecting](s) || in[*attacking](s) {
		s.offersPanel(f, r)
	}
	switch {
	case s.state.Question != nil && !in[*confirming](s):
		s.question(f, r)
	case hasPanel:
		m.panel(s, f, r)
	case !s.myTurn():
	case s.state.Phase == sim.PlacingTerrain:
		s.terrainPanel(f, r)
	default:
		s.controlPanel(f, r)
		s.reservesPanel(f, r)
	}
}

// modePanel returns the mode, if it has controls of its own.
func (s *Screen) modePanel() (panelMode, bool) {
	if a, ok := s.mode.(*aiming); ok && len(a.listed(s)) == 0 {
		return nil, false
	}
	m, ok := s.mode.(panelMode)
	return m, ok
}

// ending returns the words and the action of the big button. Without an action it is off.
func (s *Screen) ending() (string, *sim.Action) {
	state := s.state
	switch {
	case state.Phase == sim.RollingOff && s.seat() != sim.NoSeat:
		return "Roll off", &sim.Action{Verb: sim.RollOff}
	case state.Question != nil && s.seat() == state.ToAct():
		return "Answer first", nil
	case !s.myTurn():
		return "Waiting for " + narrate.Player(state, state.ToAct()), nil
	case state.Phase == sim.Playing:
		return "End turn", &sim.Action{Verb: sim.End}
	case plan.Allowed(state, sim.Action{Verb: sim.End, Seat: state.Turn}):
		return "Done", &sim.Action{Verb: sim.End}
	}
	return "Done", nil
}

// handOver is how long the big button is off in a new turn, so that a double click
// actionItem not end the next player's too.
const handOver = 350 * time.Millisecond

func (s *Screen) endButton(f *ui.Frame, r ui.Rect) {
	if s.state.Phase == sim.Over {
		if f.Button(r, "Show the result", ui.Primary) {
			s.dialog = s.resultDialog
		}
		return
	}
	fresh := f.Now.Sub(s.turnBegan) < handOver
	if fresh {
		f.Wake()
	}
	label, _ := s.ending()
	if f.Button(r, label, ui.Primary, ui.Disabled.If(!s.can(cmdEndTurn) || fresh)) {
		s.run(f, cmdEndTurn)
	}
}
