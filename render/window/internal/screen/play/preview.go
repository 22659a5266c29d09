package play

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// preview is an attack, with all that it may touch.
type preview struct {
	plan.Strike
	victims []plan.Victim
	flies   bool
	landing geometry.Point // the farthest that the target can be sent, if it flies
}

func previewOf(s *sim.State, k plan.Strike) *preview {
	p := &preview{Strike: k, victims: plan.Victims(s, k.Action)}
	if k.Err == nil && k.Action.Target != sim.NoModel {
		p.landing, p.flies = plan.Flight(s, k.Action)
	}
	return p
}

// draw lays the attack's template, the way of its rush, and the flight of its target.
func (p *preview) draw(s *Screen) {
	if p.Err != nil {
		return
	}
	m := s.state.Model(p.Actor())
	s.drawTemplate(&p.Strike)
	if a := p.Action; len(a.Path) == 1 || a.Verb == sim.Charge || a.Verb == sim.Slam {
		s.drawLane(m, plan.Destination(s.state, a), ui.Ink)
	}
	if p.flies {
		s.drawLane(s.state.Model(p.Action.Target), p.landing, ui.Warning)
	}
	if mark := s.standing(p.Action.Toward); mark != nil {
		s.light(mark, ui.Warning)
	}
	for _, v := range p.victims {
		s.light(s.state.Model(v.Model), ui.Warning)
	}
}

// drawLane shows the ground that m's base would cross on a straight way, and m at its end.
func (s *Screen) drawLane(m *sim.Model, to geometry.Point, c ui.Color) {
	s.under(canvas.Lane(canvas.At(m.Base.Center), canvas.At(to), m.Base.Radius.Inches()).Filled(ui.Fade(c, 0.25)).Edged(c, 1.2))
	s.view.Layers.Ghosts = append(s.view.Layers.Ghosts, board.Ghost{Model: m.StandingAt(to), Opacity: 0.5})
}

// drawTemplate lays an attack's blast or spray, as it would fall on a hit.
func (s *Screen) drawTemplate(k *plan.Strike) {
	var sketch measure.Sketch
	a := &k.Action
	target := s.state.Model(a.Target)
	switch {
	case !k.Harms() || a.Verb != sim.Attack && k.Prompt == nil:
	case k.Weapon.Blast > 0:
		sketch = measure.Blast(s.state, target.Base.Center, k.Weapon.Blast)
	case k.Weapon.Qualities.Has(sim.Spray):
		sketch = measure.Spray(s.state, measure.EndOf(s.state, s.state.Model(cmp.Or(a.Via, k.Actor()))), target.Base.Center, k.Weapon.Range)
	}
	s.view.Layers.Add(sketch)
}

// namedBoosts are the rolls to boost against models other than an attack's target.
type namedBoosts struct{ hits, damages []sim.ModelID }

func (b *namedBoosts) addTo(a *sim.Action) { a.BoostHits, a.BoostDamages = b.hits, b.damages }

// rows lists the victims of an attack with their odds, and a boost for each roll if the attacker has points.
func (b *namedBoosts) rows(s *Screen, f *ui.Frame, r *ui.Rect, p *preview) {
	attacker := s.state.Model(p.Actor())
	if len(p.victims) > 0 && p.HasOdds() && p.Weapon.Blast > 0 {
		f.Paragraph(r, "Under the blast, if it does not go wide:", detailStyle)
	}
	for _, v := range p.victims {
		m, row := s.state.Model(v.Model), r.CutTop(ui.Target(24)+10)
		if f.Hovered(row) {
			s.light(m, ui.Ink)
		}
		toggle := func(label, roll string, boosted *[]sim.ModelID) {
			cell, on := row.CutRight(ui.Target(40)+2).Pad(1, 5), slices.Contains(*boosted, m.ID)
			f.Name(cell, "boost "+roll+" on "+m.Name())
			f.Tip(cell, "Boost the "+roll+" roll against this model")
			clicked := f.Button(cell, label, ui.Primary.If(on))
			switch {
			case clicked && on:
				*boosted = slices.DeleteFunc(slices.Clone(*boosted), func(id sim.ModelID) bool { return id == m.ID })
			case clicked:
				*boosted = append(slices.Clip(*boosted), m.ID)
			}
		}
		if s.state.Boosts(attacker) > 0 {
			toggle("Dmg", "damage", &b.damages)
			if !v.Certain {
				toggle("Hit", "hit", &b.hits)
			}
		}
		style := ui.Small.In(ui.Ink)
		if !s.state.Opposes(attacker.Seat, m.Seat) {
			style.Color = ui.Warning
		}
		f.Label(row.CutTop(18), s.name(m), style)
		f.Label(row, plan.Chances(v.Odds), ui.Small.Sized(11))
	}
}
