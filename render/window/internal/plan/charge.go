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

var (
	errNoTarget = errors.New("point at the enemy to charge, or at a clear spot in reach of one")
	errBlocked  = errors.New("the charge would fail: its lane is blocked")
)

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
	if foe == nil || !m.StandingAt(to).Base.Within(foe.Base, s.MeleeRange(m)) || s.MeleeRange(m) == 0 ||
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
	var runners []tactics.Posting
	for _, id := range left {
		m := d.From.Model(id)
		runners = append(runners, tactics.Posting{Model: id, To: within(d.From, m, m.Base.Center.Add(first.End().Sub(first.Path[0])))})
	}
	if len(runners) > 0 {
		p.walk(sim.Action{Verb: sim.Run, Model: first.Action.Model}, runners)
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
	from, farthest, reach := m.Base.Center, Destination(s, a), s.MeleeRange(m)
	for length := max(0, m.Base.Gap(target.Base)-reach); length < from.Distance(farthest); length += pitch {
		stop := from.Toward(farthest, length+geometry.Grid).Snap()
		there := m.StandingAt(stop)
		there.Facing = stop.BearingTo(target.Base.Center)
		shorter := a
		shorter.Path = []geometry.Point{stop}
		if there.Base.Within(target.Base, reach) && m.ChargeKind(stop) == m.ChargeKind(farthest) && s.Sees(there, target) && Allowed(s, shorter) {
			return shorter, nil
		}
	}
	return a, nil
}

// makesImpacts reports whether a charge would stop for a rider's impact attacks.
func makesImpacts(s *sim.State, a sim.Action) bool {
	if !s.HasTrait(s.Model(a.Model), sim.Cavalry) {
		return false
	}
	return slices.ContainsFunc(luckiest(s, a), func(e sim.Event) bool { return e.Kind == sim.Attacked && e.Cause == sim.ByImpact })
}

// closestCharge returns a charge that goes as near to a target as it can: straight at it
// if the way is clear, or else past its side.
func closestCharge(s *sim.State, m, target *sim.Model) (sim.Action, error) {
	a := sim.Action{Verb: sim.Charge, Seat: m.Seat, Model: m.ID, Target: target.ID}
	if err := refusal(s, a); err != nil {
		return a, err
	}
	reach := s.MeleeRange(m)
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
	if makesImpacts(s, a) {
		return a, nil // which may clear the way
	}
	if s.Cost(m, m.Base.Center.Toward(target.Base.Center, max(0, m.Base.Gap(target.Base)-reach))) <= s.ChargeLimit(m, target) {
		return a, errBlocked
	}
	return a, fmt.Errorf("the charge would fail, %s short", narrate.Inches(stop.Gap(target.Base)-reach))
}
