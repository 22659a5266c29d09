package play

import (
	"cmp"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/palette"
	"github.com/kommandant/kommandant/internal/story"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// layout is the parts of the screen.
type layout struct {
	brand, bar, buttons ui.Rect
	left, stage, hint   ui.Rect
	side, right         ui.Rect // the log, and what is below it
}

// panels is how the panels stand.
type panels struct {
	card, glance, roster, task ui.Scroll
	outlook                    float64 // its height
	calloutSide                int
}

const (
	endHeight  = 44
	leastLog   = 130
	hintHeight = 26
)

func (s *Screen) layout(f *ui.Frame) (l layout) {
	all := f.Bounds
	l.bar = all.CutTop(ui.BarHeight)
	f.Fill(l.bar, ui.Surface)
	l.bar = l.bar.Pad(ui.Padding, ui.Gap)
	column := max(268, min(340, (all.W-all.H-60)/2))
	l.brand, l.buttons = l.bar.CutLeft(146), l.bar.CutRight(2*(68+ui.Gap))

	all = all.Inset(ui.Gap)
	l.left, l.side = all.Column(column), all.CutRight(column)
	all.CutRight(ui.Gap)
	l.hint = all.CutBottom(hintHeight)
	l.stage = all

	below := endHeight + s.panels.outlook
	if task := s.panels.task.Height(); task > 0 {
		below += task + 2*ui.Padding + ui.Gap
	}
	l.right = l.side.CutBottom(min(below, l.side.H-leastLog))
	l.side.CutBottom(ui.Gap)
	return l
}

func (s *Screen) topBar(f *ui.Frame, l *layout) {
	f.Label(l.brand.Pad(4, 0), "KOMMANDANT", ui.Heading)
	menu := l.buttons.CutRight(68)
	if f.Button(menu, "Menu") {
		s.menu.Open(ui.Point{X: menu.X, Y: menu.Bottom() + 4}, s.mainMenu(f)...)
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
		write(story.Outcome(state), ui.Heading.In(ui.Good))
	default:
		write(story.Glyph(state.Turn)+" "+story.Player(state, state.Turn)+"’s turn", ui.Heading.In(palette.Seat(state.Turn)))
	}
}

func killbox(s *sim.State) string {
	now, next := s.Rules.Killbox(s.Round), s.Rules.Killbox(s.Round+1)
	switch {
	case s.Phase != sim.Playing || next == 0:
		return ""
	case now == 0:
		return "Killbox " + story.Inches(next) + " next round"
	case s.Round == s.LastRound:
		return "Killbox " + story.Inches(now)
	}
	return fmt.Sprintf("Killbox %s · next round %s", story.Inches(now), story.Inches(next))
}

func (s *Screen) undo() {
	if s.putDown(); !s.client.Busy() && s.client.UndoCost() != table.CannotUndo {
		s.client.Undo()
	}
}

func (s *Screen) rightColumn(f *ui.Frame, side, below ui.Rect) {
	s.drawLog(f, side)
	s.endButton(f, below.CutBottom(endHeight))

	height := 0.0
	if remarks := s.known.outlook; len(remarks) > 0 {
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
}

var tones = [...]ui.Color{plan.Neutral: ui.Ink, plan.Good: ui.Good, plan.Warning: ui.Warning, plan.Bad: ui.Bad}

// task fills the panel for whatever is to be decided now. It may leave it empty.
func (s *Screen) task(f *ui.Frame, r *ui.Rect) {
	switch state := s.state; {
	case state.Question != nil:
		s.question(f, r)
	case s.piece != nil || s.myTurn() && state.Phase == sim.PlacingTerrain:
		s.terrainPanel(f, r)
	case s.standing(s.attack.target) != nil && s.commands(s.selection()):
		s.attackPanel(f, r)
	case s.myTurn():
		s.controlPanel(f, r)
		s.reserves(f, r)
	}
}

// ending returns the words and the action of the big button. Without an action it is off.
func (s *Screen) ending() (string, *sim.Action) {
	switch state := s.state; {
	case state.Phase == sim.RollingOff && s.seat() != sim.NoSeat:
		return "Roll off", &sim.Action{Verb: sim.RollOff}
	case state.Question != nil && s.seat() == state.ToAct():
		return "Answer first", nil
	case !s.myTurn():
		return "Waiting for " + story.Player(state, state.ToAct()), nil
	case state.Phase == sim.Playing:
		return "End turn", &sim.Action{Verb: sim.End}
	case plan.Allowed(state, sim.Action{Verb: sim.End, Seat: state.Turn}):
		return "Done", &sim.Action{Verb: sim.End}
	}
	return "Done", nil
}

// handOver is how long the big button is off in a new turn, so that a double click
// does not end the next player's too.
const handOver = 350 * time.Millisecond

func (s *Screen) endButton(f *ui.Frame, r ui.Rect) {
	if s.state.Phase == sim.Over {
		if f.Button(r, "Show the result", ui.Primary) {
			s.dialog = s.winners
		}
		return
	}
	fresh := f.Now.Sub(s.turnBegan) < handOver
	if fresh {
		f.Wake()
	}
	if label, a := s.ending(); f.Button(r, label, ui.Primary, ui.Disabled.If(a == nil || fresh)) {
		s.act(*a)
	}
}
