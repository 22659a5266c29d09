package replay

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/internal/snapshot"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/panel/tools"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// stage is the table, with the measuring tools on it.
type stage struct {
	board             board.Board
	grounds           []scene.Ground // of each round, and of the end
	kit               tools.Kit
	selected, pointed sim.ModelID

	// What the last frame showed.
	drawn   *sim.State
	drawnAt int
}

func groundsOf(reel *replay.Reel) []scene.Ground {
	var grounds []scene.Ground
	for i, t := range reel.Turns {
		if i == 0 || t.Round != reel.Turns[i-1].Round {
			grounds = append(grounds, scene.GroundOf(reel.Record.StateAt(t.From)))
		}
	}
	return append(grounds, scene.GroundOf(reel.Record.State()))
}

// fastestAnimated is the speed past which moves would not finish before the next.
const fastestAnimated = 3

func (s *Screen) table(f *ui.Frame, r, toolbar ui.Rect) {
	hintLine := r.CutBottom(22)
	s.board.Place(f, r, s.state)
	if !f.Compact {
		s.frameButton(f, hintLine.CutRight(hintLine.H))
	}
	if s.drawn == nil || s.drawn.Round != s.state.Round {
		s.board.Frame(s.state, sim.NoSeat)
	}
	if s.moment != s.drawnAt && s.moment > 0 {
		s.board.FollowAction(s.state, &s.Record.Steps()[s.moment-1].Action)
	}
	if s.drawn != nil && s.moment == s.drawnAt+1 && (!s.playing || s.speed <= fastestAnimated) {
		s.kit.Motion.Play(f.Now, s.drawn, s.Record.Steps()[s.drawnAt].Events)
	} else if s.moment != s.drawnAt {
		s.kit.Motion.Stop()
	}
	s.drawn, s.drawnAt = s.state, s.moment

	var layers board.Layers
	layers.Under, layers.Over = snapshot.Trails(s.recent())
	hint, tookPointer := s.kit.Frame(f, &tools.View{
		State: s.state, Board: &s.board, Layers: &layers, Toolbar: toolbar, Seat: sim.NoSeat, Selected: s.selected, Keys: keyList,
	})
	s.pointed = sim.NoModel
	if m := s.board.Pointed(f, s.state); m != nil {
		s.pointed = m.ID
	}
	if !tookPointer && f.Clicked(r, ui.Left) {
		s.selected = s.pointed
	}
	if _, dragged := f.Dragged(ui.Left); f.Held(r, ui.Left) && dragged && f.Touch && !tookPointer {
		s.board.Pan(f)
	}
	if m := s.state.Model(s.selected); m != nil && (m.OnTable() || m.Status == sim.Built) {
		layers.Rings = append(layers.Rings, canvas.Disc(canvas.At(m.Base.Center), m.Base.Radius.Inches()+0.2).Edged(palette.Good, 2))
	}
	if e := s.log.clicked; e != nil && e.Moment == s.moment {
		layers.Add(measure.Ruling(e.Measure))
	}
	s.board.Draw(f, s.state, layers)
	s.board.Expect(f, s.grounds)
	f.Label(hintLine, f.Advice(cmp.Or(hint, "Drag the timeline · Space plays · ← → step · ↑ ↓ turns · ? lists the keys")), ui.Small.Centered())

	r = r.Pad(max(0, r.W-440)/2, 30)
	if s.imagined && s.moment >= *s.Moment {
		callout(f, &r, "What the Expert would have played. Back returns to the game.")
	}
	if s.Notice != "" && s.moment == max(*s.Moment, s.reel.Start()) {
		callout(f, &r, "⚠ "+s.Notice)
	}
	for _, e := range s.reel.Between(s.moment-1, s.moment) {
		if e.Kind == narrate.Comment {
			callout(f, &r, "“"+e.Headline+"”")
		}
	}
}

func (s *Screen) frameButton(f *ui.Frame, r ui.Rect) {
	f.Name(r, "Frame the fight")
	f.Tip(r, "Go between the whole table and the fight, where the view follows whoever acts")
	if f.Button(r, "□", ui.Quiet, ui.Primary.If(s.board.Zoomed())) {
		s.board.Toggle(s.state, sim.NoSeat)
	}
}

// callout writes over the top of the table.
func callout(f *ui.Frame, area *ui.Rect, words string) {
	style := ui.Body.In(ui.Warning).Centered()
	if height := f.Height(words, style, area.W-2*ui.Padding) + 2*ui.Gap; height <= area.H {
		box := area.Row(height).Centered(min(area.W, f.Width(words, style)+3*ui.Padding), height)
		f.Rounded(box, ui.Corner, palette.Alpha(palette.Ink, 0.88))
		box = box.Pad(ui.Padding, ui.Gap)
		f.Paragraph(&box, words, style)
	}
}
