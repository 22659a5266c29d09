package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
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
	s.over(canvas.Disc(canvas.At(m.Base.Center), m.Base.Radius.Inches()+3.5/s.board.Scale()).Edged(c, 2))
}

func line(path ...geometry.Point) canvas.Shape { return canvas.Line(canvas.Path(path...)...) }

func (s *Screen) drawBoard(f *ui.Frame) {
	shown := s.state
	s.lightLegalArea()
	switch over := f.Hovered(s.board.Area); {
	case s.sent.preview != nil:
		shown = s.sent.preview
	case s.hand != nil && s.hand.draft != nil:
		shown = s.hand.draft.From
		s.drawHand(f, over)
	case s.piece != nil && over:
		s.drawPiece(f)
	default:
		s.drawSelection(f)
	}
	if ruling := s.view.Ruling; !ruling.Empty() {
		s.view.Layers.Add(measure.Ruling(ruling))
	}
	s.board.Draw(f, shown, s.view.Layers)
	s.board.Buttons(f, s.state)
	if s.gesture.boxing {
		box := ui.Between(s.board.At(s.gesture.at), f.Pointer).Intersect(s.board.Area)
		f.Fill(box, ui.Fade(ui.Ink, 0.1))
		f.Outline(box, 0, 1, ui.Ink)
	}
}

// lightLegalArea shows where terrain or ambushers may go. The ground shows where armies deploy.
func (s *Screen) lightLegalArea() {
	r, seat := s.state.Rules, s.state.Turn
	c, half := palette.Seat(seat), r.TableSize/2
	corner := func(x, y geometry.Length) canvas.Point { return canvas.At(r.FromCorner(seat, x, y)) }
	switch depth := sim.AmbushDepth; {
	case s.state.Phase == sim.PlacingTerrain:
		s.under(canvas.Rect(corner(0, 0), corner(half, half)).Filled(ui.Fade(c, 0.16)).Edged(c, 1.5))
		for _, out := range []geometry.Circle{r.Zone(), r.Flag(seat)} {
			s.under(canvas.Circle(out).Filled(ui.Fade(palette.Ink, 0.35)))
		}
	case s.hand != nil && s.hand.request.Verb == sim.Ambush:
		band := canvas.Polygon(corner(0, 0), corner(half, 0), corner(half, depth), corner(depth, depth), corner(depth, half), corner(0, half))
		s.under(band.Filled(ui.Fade(c, 0.25)).Edged(c, 1.5))
	}
}

// drawReach rings where m's centre can get to in the open: filled for the verb, and dashed for a run.
func (s *Screen) drawReach(from *sim.State, m *sim.Model, verb sim.Verb) {
	if !s.full() || !from.CanMove(m, verb) {
		return
	}
	c, at := palette.Seat(m.Seat), canvas.At(m.Base.Center)
	s.under(canvas.Disc(at, (from.MoveLimit(m, verb)+m.Base.Radius).Inches()).Filled(ui.Fade(c, 0.16)).Edged(ui.Fade(c, 0.9), 1.3))
	if verb == sim.Move && s.pace == anyPace && from.CanMove(m, sim.Run) {
		s.under(canvas.Disc(at, (from.MoveLimit(m, sim.Run)+m.Base.Radius).Inches()).Edged(ui.Fade(c, 0.6), 1.2).Dashed(5))
	}
}

func (s *Screen) drawSelection(f *ui.Frame) {
	for _, id := range s.party {
		s.light(s.state.Model(id), ui.Ink)
	}
	if s.aiming != nil {
		for target := range s.state.Standing() {
			if _, err := plan.Aim(s.state, s.aiming.Action, target); err == nil {
				s.light(target, ui.Good)
			}
		}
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
	if target := s.standing(s.attack.target); target != nil && s.commands(m) {
		span := m.Base.Span(target.Base)
		s.light(target, ui.Bad)
		s.over(line(span.From, span.To).Edged(ui.Bad, 1.6))
		s.drawTemplate(m, target)
	} else if s.aiming == nil {
		s.drawTargets(m)
		s.drawReach(s.state, m, sim.Move)
	}
	if at, ok := s.handle(); ok {
		s.over(canvas.Disc(at, 4/s.board.Scale()).Filled(ui.Ink).Edged(palette.Ink, 1))
		f.Name(ui.Around(s.board.ToScreen(at), 4), "facing handle")
	}
	if foe := s.view.Pointed; foe != nil && foe.Seat != m.Seat && foe.ID != s.attack.target && s.commands(m) && s.aiming == nil && !s.view.TookPointer && !s.menu.IsOpen() {
		s.glanceAtOdds(f, m, foe)
	}
}

// drawTargets marks the enemies that m's weapons reach from where it stands.
func (s *Screen) drawTargets(m *sim.Model) {
	if !s.commands(m) || !s.state.CanAttack(m) {
		return
	}
	for foe := range s.state.Standing() {
		for i := range m.Profile.Weapons {
			w := &m.Profile.Weapons[i]
			ready := m.AttacksLeft(sim.WeaponNumber(i+1)) > 0 || w.Kind == sim.Magic && w.Cost <= s.state.Spendable(m)
			if foe.Seat != m.Seat && ready && s.state.Reaches(m, w, foe) {
				s.under(canvas.Disc(canvas.At(foe.Base.Center), foe.Base.Radius.Inches()+4/s.board.Scale()).Filled(ui.Fade(ui.Bad, 0.6)))
				break
			}
		}
	}
}

// drawTemplate lays the chosen attack's blast or spray, as it would fall on a hit.
func (s *Screen) drawTemplate(m, target *sim.Model) {
	var sketch measure.Sketch
	switch k, _ := s.chosenStrike(); {
	case !k.HasOdds() || k.Action.Verb != sim.Attack:
	case k.Weapon.Blast > 0:
		sketch = measure.Blast(s.state, target.Base.Center, k.Weapon.Blast)
	case k.Weapon.Qualities.Has(sim.Spray):
		sketch = measure.Spray(s.state, measure.EndOf(s.state, s.state.Model(cmp.Or(k.Action.Via, m.ID))), target.Base.Center, k.Weapon.Range)
	}
	s.under(sketch.Under...)
	for _, id := range sketch.Lit {
		s.light(s.state.Model(id), ui.Warning)
	}
}

func (s *Screen) glanceAtOdds(f *ui.Frame, m, foe *sim.Model) {
	var remarks []plan.Remark
	strikes := s.strikes(m, foe)
	for _, k := range strikes {
		if k.Err == nil {
			remarks = append(remarks, plan.Remark{Text: strings.TrimSuffix(k.Label+": "+strings.ReplaceAll(k.Chances(), " ", "\u00a0"), ": ")})
		}
	}
	if remarks == nil && len(strikes) > 0 {
		remarks = []plan.Remark{{Text: s.reason(strikes[0].Err), Tone: plan.Warning}}
	}
	s.callout(f, foe.Base, s.name(foe)+" · "+narrate.Inches(m.Base.Gap(foe.Base)), remarks)
}

func (s *Screen) drawHand(f *ui.Frame, over bool) {
	h, ghost := s.hand, s.hand.ghost()
	verb := h.request.Verb
	if len(h.plan.Legs) > 0 {
		verb = h.plan.Legs[0].Action.Verb
	}
	if verb != sim.Place {
		s.drawReach(h.draft.From, h.draft.From.Model(h.movers[0]), verb)
	}
	if !over {
		return
	}
	layers := &s.view.Layers
	layers.Faded = func(id sim.ModelID) bool { return slices.Contains(h.movers, id) }
	for i, l := range h.plan.Legs {
		moved := *h.plan.After.Model(l.Action.Model)
		moved.Act = sim.Activation{} // or a run would grey it
		layers.Ghosts = append(layers.Ghosts, board.Ghost{Model: &moved, Opacity: 1})
		s.under(line(l.Path...).Edged(ui.Fade(ui.Ink, 1/float64(1+min(i, 1))), 1.8).Dashed(3))
		for _, id := range l.Strikers {
			s.light(s.state.Model(id), ui.Bad)
		}
	}
	for _, via := range h.request.Via {
		s.over(canvas.Disc(canvas.At(via), 3/s.board.Scale()).Filled(ui.Ink))
	}
	remarks := h.plan.Remarks()
	if len(h.plan.Legs) == 0 {
		layers.Ghosts = append(layers.Ghosts, board.Ghost{Model: ghost, Opacity: 0.5})
		s.light(ghost, ui.Bad)
	} else {
		s.light(ghost, ui.Good)
	}
	if h.plan.Why != nil {
		remarks = slices.Insert(remarks, 0, plan.Remark{Text: plan.Reason(h.draft.From, h.plan.Why.Error()), Tone: plan.Warning})
	}
	if h.request.Formation != plan.AsTheyStand && len(h.movers) > 1 {
		remarks = append(remarks, plan.Remark{Text: plan.Capital(h.request.Formation.String())})
	}
	s.callout(f, ghost.Base, h.plan.Headline(), remarks)
}

func (s *Screen) drawPiece(f *ui.Frame) {
	t, c := s.piece.terrain(), ui.Good
	remark := plan.Remark{Text: terrainRules[t.Kind]}
	if _, err := s.piece.actions(s.state, s.seat()); err != nil {
		c, remark = ui.Bad, plan.Remark{Text: s.reason(err), Tone: plan.Warning}
	}
	// Scenery is scattered by its place, so it is made at one and carried, or it would flicker.
	still := *s.piece
	still.at = geometry.Point{}
	s.over(canvas.AppendAt(nil, canvas.At(s.piece.at), scene.Piece(still.terrain()))...)
	s.over(canvas.Outline(&t.Shape).Edged(c, 2))
	s.callout(f, t.Shape.Bounds(), plan.Capital(t.Kind.String()), []plan.Remark{remark})
}
