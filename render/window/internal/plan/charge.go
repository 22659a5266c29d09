package plan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

// spread is how far from a unit's target its troopers look for others to charge.
const spread = 3 * geometry.Inch

var errNoTarget = errors.New("point at the enemy to charge, or at a clear spot in reach of one")

// chargeToSpot returns the charge of a lone model that ends just where it is wanted,
// on the nearest enemy in reach of there. It is not offered in place of an advance,
// unless the draft changes a charge.
func (d *Draft) chargeToSpot(r Request) (a sim.Action, ok bool) {
	s, m := d.From, d.From.Model(d.Movers[0])
	asked := r.Verb == sim.Charge && r.Target == sim.NoModel
	if len(d.Movers) > 1 || !walks(s, r.Verb) || !asked && (r.Verb != sim.Move || r.Strict || r.Via != nil) {
		return a, false
	}
	to := snap(s, m, within(s, m, r.To), r.Snap)
	foe := s.NearestOpponent(m.Seat, m.StandingAt(to).Base)
	if foe == nil || !m.StandingAt(to).Base.Within(foe.Base, m.Profile.MeleeRange()) || m.Profile.MeleeRange() == 0 ||
		!asked && !d.charged && s.Cost(m, to) <= s.MoveLimit(m, sim.Move) {
		return a, false
	}
	a = sim.Action{Verb: sim.Charge, Seat: d.seat, Model: m.ID, Target: foe.ID, Path: []geometry.Point{to}}
	return a, Allowed(s, a)
}

// charge sends each mover at the target, or else at an enemy beside it. Those who
// can reach none run after the rest.
func (d *Draft) charge(r Request) Plan {
	p, target := Plan{After: d.From}, d.From.Model(r.Target)
	targets := []*sim.Model{target}
	for o := range d.From.Standing() {
		if len(d.Movers) > 1 && d.From.Opposes(d.seat, o.Seat) && o != target && o.Base.Within(target.Base, spread) {
			targets = append(targets, o)
		}
	}
	gap := func(id sim.ModelID) geometry.Length { return d.From.Model(id).Base.Gap(target.Base) }
	var left []sim.ModelID
	for _, id := range slices.SortedStableFunc(slices.Values(d.Movers), func(a, b sim.ModelID) int { return cmp.Compare(gap(a), gap(b)) }) {
		if !slices.ContainsFunc(targets, func(t *sim.Model) bool {
			a, err := Charge(p.After, p.After.Model(id), t)
			p.Why = cmp.Or(p.Why, err)
			if err == nil {
				p.add(a)
			}
			return err == nil
		}) {
			left = append(left, id)
		}
	}
	if len(p.Legs) == 0 {
		return p
	}
	p.Why = nil
	first := p.Legs[0]
	for _, id := range left {
		place := d.From.Model(id).Base.Center.Add(first.End().Sub(first.Path[0]))
		if a, ok := follow(p.After, sim.Action{Verb: sim.Run, Seat: d.seat, Model: id}, place); ok {
			p.add(a)
		}
	}
	return p
}

// Charge returns a charge that ends with a target at the edge of m's melee range, or as
// much closer as earns the boost. The error says why there is none.
func Charge(s *sim.State, m, target *sim.Model) (sim.Action, error) {
	a, err := closestCharge(s, m, target)
	if err != nil {
		return a, err
	}
	const pitch = geometry.Inch / 20
	from, farthest := m.Base.Center, destination(s, a)
	best := chargeResult(s, a)
	for length := max(0, m.Base.Gap(target.Base)-m.Profile.MeleeRange()); length < from.Distance(farthest); length += pitch {
		shorter := a
		shorter.Path = []geometry.Point{from.Toward(farthest, length+geometry.Grid).Snap()}
		inReach := m.StandingAt(shorter.Path[0]).Base.Within(target.Base, m.Profile.MeleeRange())
		if inReach && chargeResult(s, shorter) >= best {
			return shorter, nil
		}
	}
	return a, nil
}

// landing is how well a charge ends. A greater one is better.
type landing uint8

const (
	refused landing = iota
	fails
	lands
	landsWithBoost
)

// chargeResult has the referee make a charge, as if nobody took a free strike.
func chargeResult(s *sim.State, a sim.Action) landing {
	if len(s.AppendFreeStrikers(nil, s.Model(a.Model), destination(s, a))) > 0 {
		s = s.Clone()
		for seat := range s.Players {
			s.Players[seat].Orders[sim.FreeStrikes] = sim.Never
		}
	}
	events, err := s.Rerun(a, nil)
	i := slices.IndexFunc(events, func(e sim.Event) bool { return e.Kind == sim.ChargeLanded && e.Model == a.Model })
	switch {
	case err != nil:
		return refused
	case i < 0:
		return fails
	case events[i].N == 1:
		return landsWithBoost
	}
	return lands
}

// closestCharge returns a charge that goes as near to a target as it can: straight at it
// if the way is clear, or else past its side.
func closestCharge(s *sim.State, m, target *sim.Model) (sim.Action, error) {
	a := sim.Action{Verb: sim.Charge, Seat: m.Seat, Model: m.ID, Target: target.ID}
	if err := refusal(s, a); err != nil {
		return a, err
	}
	reach := m.Profile.MeleeRange()
	stop := m.StandingAt(s.ChargeStop(m, target)).Base
	switch {
	case reach == 0:
		return a, fmt.Errorf("%s has no melee weapon", narrate.Model(s, m))
	case stop.Within(target.Base, reach):
		return a, nil
	}
	if lane := tactics.LaneTo(s, m, target); lane.Lands {
		a.Path = []geometry.Point{lane.Stop}
		return a, refusal(s, a)
	}
	return a, fmt.Errorf("the charge would fail, %s short", narrate.Inches(stop.Gap(target.Base)-reach))
}
