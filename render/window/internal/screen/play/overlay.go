package play

import (
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func (s *Screen) under(shapes ...canvas.Shape) {
	s.view.Layers.Under = append(s.view.Layers.Under, shapes...)
}
func (s *Screen) over(shapes ...canvas.Shape) {
	s.view.Layers.Over = append(s.view.Layers.Over, shapes...)
}

// light rings a model.
func (s *Screen) light(m *sim.Model, c ui.Color) {
	ring := canvas.Disc(canvas.At(m.Base.Center), m.Base.Radius.Inches()+3.5/s.board.Scale())
	s.view.Layers.Rings = append(s.view.Layers.Rings, ring.Edged(c, 2))
}

func line(path ...geometry.Point) canvas.Shape { return canvas.Line(canvas.Path(path...)...) }

func (s *Screen) drawBoard(f *ui.Frame) {
	s.shown = s.state
	s.lightLegalArea()
	if s.sent.preview != nil {
		s.shown = s.sent.preview
	} else {
		s.mode.draw(s, f)
	}
	if ruling := s.view.Ruling; !ruling.Empty() {
		s.view.Layers.Add(measure.Ruling(ruling))
	}
	s.board.Draw(f, s.shown, s.view.Layers)
}

// lightLegalArea shows where terrain or ambushers may go. The ground shows where armies deploy.
func (s *Screen) lightLegalArea() {
	r, seat := s.state.Rules, s.state.Turn
	c, half := palette.Seat(seat), r.TableSize/2
	corner := func(x, y geometry.Length) canvas.Point { return canvas.At(r.FromCorner(seat, x, y)) }
	depth := sim.AmbushDepth
	switch {
	case s.state.Phase == sim.PlacingTerrain:
		s.under(canvas.Rect(corner(0, 0), corner(half, half)).Filled(ui.Fade(c, 0.16)).Edged(c, 1.5))
		closed := ui.Fade(palette.Ink, 0.35)
		for _, zone := range s.state.Zones() {
			s.under(canvas.Outline(&zone.Shape).Filled(closed))
		}
		for flag := range s.state.StandingFlags() {
			s.under(canvas.Circle(flag.Base).Filled(closed))
		}
	case s.hand() != nil && s.hand().request.Verb == sim.Ambush:
		band := canvas.Polygon(corner(0, 0), corner(half, 0), corner(half, depth), corner(depth, depth), corner(depth, half), corner(0, half))
		s.under(band.Filled(ui.Fade(c, 0.25)).Edged(c, 1.5))
	}
}

// drawReach rings where m's centre can get to in the open: filled for the verb, and dashed for a
// run if the move may become one.
func (s *Screen) drawReach(from *sim.State, m *sim.Model, verb sim.Verb, mayRun bool) {
	if !s.fullReferee() || !from.CanMove(m, verb) {
		return
	}
	c, at := palette.Seat(m.Seat), canvas.At(m.Base.Center)
	s.under(canvas.Disc(at, (from.MoveLimit(m, verb)+m.Base.Radius).Inches()).Filled(ui.Fade(c, 0.16)).Edged(ui.Fade(c, 0.9), 1.3))
	if verb == sim.Move && mayRun && from.CanMove(m, sim.Run) {
		s.under(canvas.Disc(at, (from.MoveLimit(m, sim.Run)+m.Base.Radius).Inches()).Edged(ui.Fade(c, 0.6), 1.2).Dashed(5))
	}
}

// drawRange shades what is within a distance of m's base.
func (s *Screen) drawRange(m *sim.Model, d geometry.Length) {
	s.under(canvas.Disc(canvas.At(m.Base.Center), (m.Base.Radius+d).Inches()).Filled(ui.Fade(ui.Ink, 0.08)).Edged(ui.Ink, 1.2))
}

func (s *Screen) drawSelection(f *ui.Frame) {
	for _, id := range s.party {
		s.light(s.state.Model(id), ui.Ink)
	}
	m := s.selection()
	if m == nil {
		return
	}
	s.light(m, ui.Ink)
	for _, note := range s.state.HouseNotes(m) {
		if via := s.standing(note.Via); via != nil {
			s.under(line(m.Base.Center, via.Base.Center).Edged(ui.Fade(ui.Ink, 0.6), 1).Dashed(3))
		}
	}
	if at, ok := s.handle(); ok {
		s.over(canvas.Disc(at, 4/s.board.Scale()).Filled(ui.Ink).Edged(palette.Ink, 1))
		f.Name(ui.Around(s.board.ToScreen(at), 4), "facing handle")
	}
}

// drawAuras rings the reach of m's auras, and of those that it is in.
func (s *Screen) drawAuras(m *sim.Model) {
	if _, ok := s.known.auras[m.ID]; !ok {
		s.known.auras[m.ID] = plan.Auras(s.state, m)
	}
	for _, aura := range s.known.auras[m.ID] {
		origin := s.state.Model(aura.From).Base
		at, radius := canvas.At(origin.Center), (origin.Radius + aura.Reach).Inches()
		name := strings.Join(aura.Rules, ", ") + " " + narrate.Inches(aura.Reach)
		s.under(canvas.Disc(at, radius).Edged(ruleColour, 1.5).Dashed(7))
		s.over(canvas.Label(s.emptiestOnRing(at, radius), name, 0, ruleColour).Strong().Edged(palette.Ink, 11))
	}
}

// emptiestOnRing returns the point just outside a ring that is in view and farthest from any model, for its label.
func (s *Screen) emptiestOnRing(center canvas.Point, radius float64) (best canvas.Point) {
	const places, labelHalfWidth = 12, 60 // the width is in points
	most := geometry.Length(-1)
	for i := range places {
		at := center.Step(360*float64(i)/places, radius+10/s.board.Scale())
		room := geometry.MaxExtent
		for m := range s.state.Standing() {
			room = min(room, m.Base.Center.Distance(board.Snap(at)))
		}
		if !s.board.Area.Pad(labelHalfWidth, ui.Gap).Contains(s.board.ToScreen(at)) {
			room = 0
		}
		if room > most {
			best, most = at, room
		}
	}
	return best
}

// ruleColour is for the reach of a card rule or a mark. It is no seat's.
var ruleColour = palette.RGB(0xc9b8ff)

// drawTargets marks the enemies that m's weapons reach from where it stands.
func (s *Screen) drawTargets(m *sim.Model) {
	if !s.mayAttack(m) {
		return
	}
	if _, ok := s.known.targets[m.ID]; !ok {
		s.known.targets[m.ID] = plan.Targets(s.state, m)
	}
	for _, id := range s.known.targets[m.ID] {
		base := s.state.Model(id).Base
		s.under(canvas.Disc(canvas.At(base.Center), base.Radius.Inches()+4/s.board.Scale()).Filled(ui.Fade(ui.Bad, 0.6)))
	}
}

// glanceAtOdds shows m's chances against the enemy under the pointer.
func (s *Screen) glanceAtOdds(f *ui.Frame, m *sim.Model) {
	foe := s.view.Pointed
	if foe == nil || foe.ID == s.justAttacked || !plan.IsFoe(s.state, m.Seat, foe) || !s.mayAttack(m) || s.view.TookPointer || s.menu.IsOpen() {
		return
	}
	var remarks []plan.Remark
	strikes := s.strikes(m, foe, 0)
	for _, k := range strikes {
		if k.Err == nil && !k.Hopeless {
			remarks = append(remarks, plan.Remark{Text: strings.TrimSuffix(k.Label+": "+strings.ReplaceAll(k.Chances(), " ", "\u00a0"), ": ")})
		}
	}
	if remarks == nil && len(strikes) > 0 {
		why := strikes[0].Label + " would miss: " + strikes[0].Why.String()
		if strikes[0].Err != nil {
			why = s.reason(strikes[0].Err)
		}
		remarks = []plan.Remark{{Text: why, Tone: plan.Warning}}
	}
	if len(strikes) > 0 && !in[*attacking](s) {
		s.drawTemplate(&strikes[0])
	}
	s.callout(f, foe.Base, s.name(foe)+" · "+narrate.Roughly(m.Base.Gap(foe.Base)), remarks)
}
