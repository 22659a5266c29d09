package plan

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// luckiest returns the events of an action if every die shows a six, and nobody is asked
// anything or takes a free strike. So the referee itself says whom an attack can touch.
func luckiest(s *sim.State, a sim.Action) []sim.Event { return withSixes(s, a, manyDice) }

// manyDice is more than any one action rolls.
const manyDice = 20 * sim.MaxDice

// withSixes is luckiest for so many dice. Those after them show ones.
func withSixes(s *sim.State, a sim.Action, sixes int) []sim.Event {
	s = s.Clone()
	s.Queue = nil
	s.InControl = false // no frenzy comes first
	for seat := range s.Players {
		for choice := range s.Players[seat].Orders {
			s.Players[seat].Orders[choice] = sim.Never
		}
	}
	rolls := make([]sim.Event, manyDice/sim.MaxDice)
	for i := range manyDice {
		dice := &rolls[i/sim.MaxDice].Dice
		dice.Faces[dice.Count] = 1
		if i < sixes {
			dice.Faces[dice.Count] = 6
		}
		dice.Count++
	}
	events, _ := s.Rerun(a, rolls) // a refused action has none
	return events
}

// Victim is a model that an attack rolls against, other than its target.
type Victim struct {
	Model sim.ModelID
	sim.Odds
}

// Victims returns the models under an attack's blast or spray, as it would fall on a hit, or
// in the way of a trample or a sweep. Their odds count the boosts that the action names.
func Victims(s *sim.State, a sim.Action) []Victim {
	plain := a
	plain.BoostHits, plain.BoostDamages = nil, nil
	var victims []Victim
	for _, e := range luckiest(s, plain) {
		splashes := slices.Contains([]sim.Cause{sim.ByBlast, sim.BySpray, sim.ByTrample, sim.BySweep}, e.Cause)
		rolled := e.Kind == sim.Hit || e.Kind == sim.DamageRolled
		listed := slices.ContainsFunc(victims, func(v Victim) bool { return v.Model == e.Other })
		if !splashes || !rolled || listed || e.Model != a.Model || e.Other == a.Target {
			continue
		}
		p := sim.Proposal{
			Attacker: s.Model(a.Model), Target: s.Model(e.Other), Via: s.Model(a.Via), Kind: e.Cause, Weapon: a.Weapon, Lender: a.Lender,
		}
		if slices.Contains(a.BoostHits, e.Other) {
			p.Options = p.Options.With(sim.BoostHit)
		}
		if slices.Contains(a.BoostDamages, e.Other) {
			p.Options = p.Options.With(sim.BoostDamage)
		}
		victims = append(victims, Victim{e.Other, s.Estimate(&p)})
	}
	return victims
}

// Flight returns the farthest that an attack can send its target, if it can move it at all.
func Flight(s *sim.State, a sim.Action) (to geometry.Point, ok bool) {
	// A throw must hit and then win a contest, in which the victim rolls last.
	const mostBeforeContest = 6
	for sixes := range mostBeforeContest + 1 {
		if sixes > 0 && a.Verb != sim.Throw {
			break
		}
		for _, e := range withSixes(s, a, cmp.Or(sixes, manyDice)) {
			if e.Kind == sim.Moved && e.Model == a.Target {
				return e.At, true
			}
		}
	}
	return to, false
}

// AimAt returns an offer's action with its place: a point, or as far toward it as is allowed.
func AimAt(s *sim.State, o Offer, at geometry.Point) (sim.Action, error) {
	const backOff = geometry.Inch / 10
	a, from := o.Action, s.Model(o.Action.Model).Base.Center
	a.Path = []geometry.Point{at}
	err := refusal(s, a)
	if err == nil || a.Verb != sim.Trample {
		return a, err
	}
	for length := min(from.Distance(at), o.Reach); length >= shortestStop; length -= backOff {
		shorter := a
		shorter.Path = []geometry.Point{from.Toward(at, length).Snap()}
		if s.Fits(s.Model(a.Model), shorter.Path[0]) && Allowed(s, shorter) {
			return shorter, nil
		}
	}
	return a, err
}

// Touched returns the models that an action would mark, harm or heal, if all went well.
func Touched(s *sim.State, a sim.Action) (ids []sim.ModelID) {
	events := luckiest(s, a)
	for m := range s.Standing() {
		touches := func(e sim.Event) bool {
			if e.Kind == sim.Marked {
				return e.Detail.Mark.Origin != sim.FromLimit && s.Covers(e.Detail.Mark, m)
			}
			return e.Model == m.ID && (e.Kind == sim.Damaged || e.Kind == sim.Healed || e.Kind == sim.Offered)
		}
		if slices.ContainsFunc(events, touches) {
			ids = append(ids, m.ID)
		}
	}
	return ids
}
