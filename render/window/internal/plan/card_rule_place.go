package plan

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

// Spot is where the player wants a card rule's advance, charge, placing or area.
type Spot struct {
	At     geometry.Point
	Via    []geometry.Point // the waypoints of an advance
	Snap   geometry.Length  // how near a base draws a model into contact
	Facing geometry.Bearing
	Faces  bool
}

// Placement is what a [Spot] comes to.
type Placement struct {
	Action sim.Action
	Err    error // why the referee would refuse it
	Why    error // it is not just where it was wanted

	End      geometry.Point   // where it is put down
	Ghost    *sim.Model       // the model where it would end, if one moves
	Path     []geometry.Point // of an advance or a charge, from where it starts
	Areas    []sim.Terrain    // that it would make
	Builds   bool             // those can be attacked
	Strikers []sim.ModelID
}

// Place works out an offer's action at a spot, or else as near to it as the rule allows.
// The action of a charge must have its target.
func Place(s *sim.State, o Offer, want Spot) Placement {
	m, kind := s.Model(o.Actor()), o.Prompt.Kind
	a := o.Action
	a.Facing, a.Faces = want.Facing, want.Faces
	to := s.Rules.Table().Clamp(want.At).Snap()
	if kind != sim.Laying {
		to = snap(s, m, within(s, m, to), want.Snap)
	}
	p := Placement{Action: along(a, m, o, append(slices.Clip(want.Via), to)...)}
	p.Why = refusal(s, p.Action)
	p.Err = p.Why
	for path := range fallbacks(s, o, want.Via, to) {
		if p.Err == nil {
			break
		}
		if other := along(a, m, o, path...); Allowed(s, other) {
			p.Action, p.Err = other, nil
		}
		if kind == sim.Advancing && p.Err == nil && path[len(path)-1] == to {
			p.Why = nil // it only goes round something
		}
	}
	p.foresee(s, m, kind)
	return p
}

// along returns a with a path. A short advance keeps the model's facing, as any short move does.
func along(a sim.Action, m *sim.Model, o Offer, path ...geometry.Point) sim.Action {
	a.Path = path
	if o.Prompt.Kind == sim.Advancing && !a.Faces && m.Base.Center.Within(path[len(path)-1], shuffle+geometry.Inch/100) {
		a.Facing, a.Faces = m.Facing, true
	}
	return a
}

// fallbacks yields the paths to try when the straight one to a point is refused, the best first.
func fallbacks(s *sim.State, o Offer, via []geometry.Point, to geometry.Point) iter.Seq[[]geometry.Point] {
	if o.Prompt.Kind == sim.Advancing {
		return advancesToward(s, o, via, to)
	}
	if o.Prompt.Kind == sim.Charging {
		lane := tactics.LaneTo(s, s.Model(o.Actor()), s.Model(o.Action.Target))
		return slices.Values([][]geometry.Point{{lane.Stop}, nil}) // with no point, it goes straight at its target
	}
	return func(yield func([]geometry.Point) bool) {
		const pitch, tries = geometry.Inch / 10, 60
		around := s.Model(cmp.Or(o.Prompt.Around, o.Actor())).Base
		farthest := around.Radius + o.Reach
		if o.Prompt.Kind == sim.Placing {
			radius := s.Model(o.Actor()).Base.Radius
			farthest = max(farthest-radius-geometry.Grid, around.Radius+radius+sim.Contact/2) // or touching
		}
		length := min(around.Center.Distance(to), farthest)
		for range tries {
			if length <= 0 || !yield([]geometry.Point{around.Center.Toward(to, length).Snap()}) {
				return
			}
			length -= pitch
		}
	}
}

func advancesToward(s *sim.State, o Offer, via []geometry.Point, to geometry.Point) iter.Seq[[]geometry.Point] {
	return func(yield func([]geometry.Point) bool) {
		m := s.Model(o.Actor())
		way := tactics.Way(s, m, via, to, 2*o.Reach)
		if !yield(way) {
			return
		}
		if short := tactics.StopShort(s, m, way, o.Reach); short != nil && !yield(short) {
			return
		}
		// The rule may say which way it goes, which is then that of the referee's usual answer.
		from, usual := m.Base.Center, o.Prompt.Usual.Path
		if len(usual) != 1 {
			return
		}
		if usual[0] == from || yield([]geometry.Point{from.Toward(usual[0], min(from.Distance(to), from.Distance(usual[0]))).Snap()}) {
			yield(usual)
		}
	}
}

// foresee fills in what the placement's action would do.
func (p *Placement) foresee(s *sim.State, m *sim.Model, kind sim.PromptKind) {
	a := &p.Action
	way := a.Path
	if len(way) == 0 {
		way = []geometry.Point{s.ChargeStop(m, s.Model(a.Target))}
	}
	p.End = way[len(way)-1]
	if kind != sim.Laying {
		p.Ghost = m.StandingAt(p.End)
	}
	if kind == sim.Advancing || kind == sim.Charging {
		p.Path = slices.Concat([]geometry.Point{m.Base.Center}, way)
		p.Ghost.Facing = p.Path[len(p.Path)-2].BearingTo(p.End)
	}
	if kind == sim.Charging {
		p.Ghost.Facing = p.End.BearingTo(s.Model(a.Target).Base.Center)
	} else if p.Ghost != nil && a.Faces {
		p.Ghost.Facing = a.Facing
	}
	if p.Err != nil {
		return
	}
	if p.Path != nil && drawsFreeStrike(s, *a) {
		p.Strikers = s.AppendFreeStrikers(nil, m, way...)
	}
	for _, e := range luckiest(s, *a) {
		if e.Detail != nil && e.Detail.Mark != nil && e.Detail.Mark.Area != nil && !slices.Contains(s.Terrain, *e.Detail.Mark.Area) {
			p.Areas = append(p.Areas, *e.Detail.Mark.Area)
			p.Builds = e.Detail.Mark.Builds()
		}
	}
}

// drawsFreeStrike reports whether the referee would ask anyone for a free strike. Some rules' moves are safe.
func drawsFreeStrike(s *sim.State, a sim.Action) bool {
	s = s.Clone()
	for seat := range s.Players {
		s.Players[seat].Orders[sim.FreeStrikes] = sim.Ask
	}
	t, err := s.Try(a)
	return err == nil && t.State.Question != nil && t.State.Question.Rule == "" && t.State.Question.Choice == sim.FreeStrikes
}

// Headline says what the placement does: "Overtake: 0.8″ of 1″".
func (p *Placement) Headline(s *sim.State, o Offer) string {
	switch {
	case p.Err != nil:
		return "Not here"
	case o.Prompt.Kind == sim.Advancing:
		return fmt.Sprintf("%s: %s of %s", o.Prompt.Rule, narrate.Tenths(s.Cost(s.Model(o.Actor()), p.Action.Path...)), narrate.Inches(o.Reach))
	case o.Prompt.Kind == sim.Charging && !p.Ghost.Base.Within(s.Model(p.Action.Target).Base, s.MeleeRange(p.Ghost)):
		return o.Prompt.Rule + ": it falls short"
	}
	return o.Prompt.Rule
}

// Remarks says what the player should know of the placement, the worst first.
func (p *Placement) Remarks(s *sim.State) []Remark {
	var r remarks
	if p.Why != nil {
		r.add(Warning, "%s", Reason(s, p.Why.Error()))
	}
	for _, id := range p.Strikers {
		r.add(Bad, "Free strike from %s", narrate.Model(s, s.Model(id)))
	}
	if p.Err == nil && p.Ghost != nil && s.Model(p.Ghost.ID).OnTable() {
		after := s.Clone()
		stand(after, p.Ghost)
		r.place(after, after.Model(p.Ghost.ID))
	}
	slices.SortStableFunc(r, func(a, b Remark) int { return int(b.Tone) - int(a.Tone) })
	return r
}
