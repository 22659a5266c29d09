package planner

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/eval"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// aim is a way to score in this turn: some foes to be rid of, and some models to get somewhere.
type aim struct {
	prey    []sim.ModelID
	errands []intent.Order
	flags   sim.Set[sim.FlagID] // that it takes
	points  int
	// hope is how much of it could be done if all went well, in parts of [view.Sure].
	hope int
	// wins is set if it would win the game in this turn.
	wins bool
}

// leastHope is the hope below which an aim is not worth a trial.
const leastHope = view.Sure * 45 / 100

// stretch is how many inches a spell or a feat might add to a model's reach.
const stretch = 2

func (a *aim) apply(plan *intent.Plan) {
	plan.Hunt(a.prey...)
	for _, errand := range a.errands {
		plan.Give(errand)
	}
}

// findAims returns every way to score that has some hope, the most hopeful first.
func (e *Expert) findAims() (aims []*aim) {
	t := &e.root
	s := t.State
	for foe := range t.Army(e.targetSeats()) {
		if foe.Is(sim.Caster) && s.Rules.CasterPoints() > 0 {
			aims = append(aims, e.aimAtCaster(foe))
		}
	}
	for i := range t.Zones {
		if z := &t.Zones[i]; z.Points > 0 && s.Round >= z.FromRound && !e.promises.AvoidZone {
			aims = append(aims, e.aimToClear(view.Holding{Zones: sim.SetOf(z.ID)}, z.Points))
		}
	}
	for i := range t.Flags {
		if f := &t.Flags[i]; f.Points > 0 && s.Round >= f.FromRound && e.mayTake(f) {
			aims = e.appendFlagAims(aims, f)
		}
	}
	aims = slices.DeleteFunc(aims, func(a *aim) bool { return a.hope < leastHope })
	slices.SortStableFunc(aims, byHope)
	return aims
}

func byHope(a, b *aim) int { return cmp.Compare(b.hope, a.hope) }

func (e *Expert) targetSeats() sim.Set[sim.Seat] {
	if e.from.Rules.Referee != sim.FullReferee {
		return 0
	}
	return e.root.Enemies &^ e.promises.Spare
}

func (e *Expert) mayTake(f *view.Flag) bool {
	return e.from.Stands(f.ID) && e.from.MayTake(e.from.Turn, f.Flag) && !e.promises.Avoids(f.Flag)
}

// canAct reports whether one of the bot's models has its activation to come.
func (e *Expert) canAct(m *view.Model) bool {
	return e.from.CanActivate(m.Model) && m.Group != e.from.Active || e.from.ToAmbush(m.Model)
}

func (e *Expert) aimAtCaster(foe *view.Model) *aim {
	share := e.shareOfAmbushers(foe)
	for _, m := range e.root.Friends {
		if e.canAct(m) {
			share += m.ShareAtBest(foe, e.extraReach(m))
		}
	}
	// An army that could only just do it with every roll a hit has little hope.
	const enough = view.Sure * 5 / 4
	hope := min(enough, share) * view.Sure / enough
	return &aim{prey: []sim.ModelID{foe.ID}, points: e.from.Rules.CasterPoints(), hope: hope * hope / view.Sure}
}

// shareOfAmbushers returns how much of a foe the models in ambush could destroy, at best.
func (e *Expert) shareOfAmbushers(foe *view.Model) (share int) {
	for i := range e.from.Models {
		if m := &e.from.Models[i]; e.from.ToAmbush(m) {
			arrived := *e.root.Model(m.ID)
			arrived.At = e.startOf(&arrived, foe.At)
			share += arrived.ShareAtBest(foe, 0)
		}
	}
	return share
}

// extraReach returns how much farther than usual a model could strike, with help.
func (e *Expert) extraReach(m *view.Model) float64 {
	for i := 0; i < len(e.root.Friends) && m.AttackSpell != nil; i++ {
		if node := e.root.Friends[i]; node.Controller == m.ID && e.from.HasTrait(node.Model, sim.ArcNode) {
			return view.Inches(m.ControlRange())
		}
	}
	return stretch
}

// aimToClear returns the aim of being rid of all the foes that hold something.
func (e *Expert) aimToClear(held view.Holding, points int) *aim {
	t := &e.root
	a := &aim{points: points}
	var holders view.Holders
	if !t.FindHolders(&holders, held, t.Enemies) {
		return a
	}
	gone := t.Clear(&holders, t.Seat, func(m, foe *view.Model) int {
		if m.Knows(sim.Slam) && foe.R <= m.R && m.Near(m.At, foe, m.ChargeReach) {
			return view.Sure // It need not die, if it can be moved.
		}
		return m.ShareAtBest(foe, e.extraReach(m))
	})
	// One blast or slam can do for two, so a foe that nobody is left to attack only halves the hope.
	a.hope = view.Sure
	for i, foe := range holders.All() {
		if !e.targetSeats().Has(foe.Seat) {
			return &aim{}
		}
		gone[i] = min(view.Sure, gone[i]+e.shareOfAmbushers(foe))
		a.prey = append(a.prey, foe.ID)
		a.hope = a.hope * (view.Sure*19/20 + gone[i]) / (2 * view.Sure)
	}
	if len(a.prey) == 1 {
		a.hope = gone[0]
	}
	return a
}

// appendFlagAims adds the aim of taking a flag, with each of the two models best placed to touch it.
func (e *Expert) appendFlagAims(aims []*aim, f *view.Flag) []*aim {
	const mostRunners = 2
	runners := e.nearestTo(f.At, func(m *view.Model) view.Goal { return f.Touch(m.R) }, 2*stretch)
	if len(runners) == 0 && !f.Touching.Seats.Has(e.root.Seat) {
		return aims
	}
	cleared := e.aimToClear(view.Holding{Contests: sim.SetOf(f.ID)}, f.Points)
	cleared.flags = sim.SetOf(f.ID)
	if len(runners) == 0 {
		return append(aims, cleared)
	}
	for i, m := range runners[:min(len(runners), mostRunners)] {
		a := *cleared
		a.errands = []intent.Order{{Model: m.ID, When: intent.Last, Move: intent.Hurry, Goal: f.Touch(m.R)}}
		a.hope -= i
		if f.Touch(m.R).Remaining(e.startOf(m, f.At)) > m.Speed+m.Speed {
			a.hope /= 2
		}
		aims = append(aims, &a)
	}
	return aims
}

// decisiveAims returns the few aims, or sets of them, that would win the game or, in the bot's
// last turn, take the lead or a share of it.
func (e *Expert) decisiveAims(aims []*aim) []*aim {
	const most = 3
	s := e.from
	own := s.Players[s.Turn].Points
	needs := []int{s.Rules.PointsToWin - own}
	if e.isLastTurn() {
		best := 0
		for rival := range e.root.Enemies.All() {
			best = max(best, s.Players[rival].Points)
		}
		needs = slices.Compact([]int{min(needs[0], best+1-own), min(needs[0], best-own)})
	}
	var decisive []*aim
	for _, need := range needs {
		if need <= 0 {
			continue
		}
		sets := appendSets(nil, &aim{hope: view.Sure}, aims, need)
		for _, set := range sets {
			set.wins = own+set.points >= s.Rules.PointsToWin || e.isFinalTurn()
		}
		slices.SortStableFunc(sets, byHope)
		decisive = append(decisive, sets[:min(len(sets), most-len(decisive))]...)
	}
	return decisive
}

// appendSets adds each way of joining more aims to one, so that they bring some points in all.
func appendSets(sets []*aim, so *aim, more []*aim, need int) []*aim {
	const mostSets = 64
	for i, next := range more {
		both, ok := so.with(next)
		switch {
		case !ok || both.hope < leastHope || len(sets) >= mostSets:
		case both.points >= need:
			sets = append(sets, both)
		default:
			sets = appendSets(sets, both, more[i+1:], need)
		}
	}
	return sets
}

// with returns two aims as one, unless they want the same flag or the same runner.
func (a *aim) with(b *aim) (*aim, bool) {
	for _, errand := range b.errands {
		if slices.ContainsFunc(a.errands, func(o intent.Order) bool { return o.Model == errand.Model }) {
			return nil, false
		}
	}
	both := &aim{
		prey: slices.Concat(a.prey, b.prey), errands: slices.Concat(a.errands, b.errands),
		flags: a.flags | b.flags, points: a.points + b.points, hope: a.hope * b.hope / view.Sure,
	}
	if len(a.prey) > 0 && len(b.prey) > 0 {
		both.hope = both.hope * 2 / 3 // One army must do for both.
	}
	return both, a.flags&b.flags == 0
}

// progress returns how much of an aim a turn has done, by its points, its prey and its errands.
func (a *aim) progress(before, after *view.Table, scored int) eval.Chance {
	const whole = int(eval.Certain)
	done := whole * min(scored, a.points) / a.points
	for _, id := range a.prey {
		was, is := before.Model(id), after.Model(id)
		if !is.OnTable() || !is.Is(sim.Caster) && is.Holding == (view.Holding{}) {
			done += whole
		} else {
			done += whole * max(0, was.BoxesLeft()-is.BoxesLeft()) / was.BoxesLeft() * 3 / 4
		}
	}
	for _, errand := range a.errands {
		if m := after.Model(errand.Model); m.OnTable() {
			done += int(float64(whole) / (1 + max(0, errand.Goal.Remaining(m.At))))
		}
	}
	return eval.Chance(done / (1 + len(a.prey) + len(a.errands)))
}

// isFinalTurn reports whether nobody will have another.
func (e *Expert) isFinalTurn() bool {
	for range e.from.TurnsAhead() {
		return false
	}
	return true
}
