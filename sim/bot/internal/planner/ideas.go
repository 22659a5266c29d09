package planner

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/setup"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// ideas lists the changes that make sense in a position. It proposes single steps, such as
// "this model goes first" or "that one slams its neighbour", and knows no combination of them.
type ideas struct {
	*Expert
	*changeList
	pursued *aim // or nil
	// focus holds the foes on which the turn may hang.
	focus []*view.Model
}

// listChanges returns the changes for the main line, which may take up some aims, or for the pursuit of one.
func (e *Expert) listChanges(aims []*aim, pursued *aim, thorough bool) *changeList {
	id := ideas{Expert: e, changeList: &changeList{thorough: thorough}, pursued: pursued}
	if pursued != nil {
		aims = []*aim{pursued}
	}
	for _, a := range aims {
		for _, prey := range a.prey {
			if foe := e.root.Model(prey); !slices.Contains(id.focus, foe) {
				id.focus = append(id.focus, foe)
			}
		}
	}
	if pursued == nil {
		id.takeUpAims(aims)
		id.varyStyle()
	}
	id.add(id.pick(farFetched, plausible), func(plan *intent.Plan) { plan.AllIn = !plan.AllIn })
	id.add(id.pick(farFetched, promising), func(plan *intent.Plan) { plan.Idle = !plan.Idle })
	id.playObjectives()
	for i := range e.from.Models {
		m := e.root.Model(sim.ModelID(i + 1))
		if m.Seat == e.root.Seat && m.OnTable() && e.canAct(m) && id.matters(m) {
			id.involved++
			id.direct(m)
		} else if e.from.ToAmbush(m.Model) {
			id.ambush(m)
		}
	}
	return id.changeList
}

// pick returns one weight for an ordinary turn, and another for one on which the game hangs.
func (id *ideas) pick(ordinary, thorough weight) weight {
	if id.thorough {
		return thorough
	}
	return ordinary
}

// pickByRound returns one weight while the armies are still closing, and another after that.
func (id *ideas) pickByRound(early, late weight) weight {
	const closing = 2
	if id.from.Round <= closing {
		return early
	}
	return late
}

func (id *ideas) takeUpAims(aims []*aim) {
	for _, a := range aims {
		if len(a.prey)+len(a.errands) == 0 {
			continue
		}
		id.add(max(promising, 2*obvious*weight(a.hope*a.hope/view.Sure)/view.Sure), a.apply)
	}
}

func (id *ideas) varyStyle() {
	id.style(id.pickByRound(promising, unlikely), func(st *intent.Style) { st.StandOff, st.Clear = 9, 15 })
	id.style(promising, func(st *intent.Style) { st.StandOff, st.Clear = 2, 120 })
	id.style(plausible, func(st *intent.Style) { st.ZoneModels, st.Guard = 2, 300 })
	if id.from.Round == 1 {
		return
	}
	id.style(plausible, func(st *intent.Style) { st.ZoneModels, st.StandOff, st.Clear = 3, 1, 250 })
	id.style(farFetched, func(st *intent.Style) { st.Flags, st.Raiders = 300, 3 })
	if id.root.Caster(id.root.Seat) != nil {
		id.style(2*promising, func(st *intent.Style) { st.Caution = 20 })
		id.style(promising, func(st *intent.Style) { st.Caution = 400 })
		if !id.root.Caster(id.root.Seat).Conditions.Has(sim.FeatUsed) {
			id.style(obvious, func(st *intent.Style) { st.SaveFeat = !st.SaveFeat })
		}
	}
	id.style(farFetched, func(st *intent.Style) { st.KillThreshold, st.Chip = 1000, 20 })
	for seat := range id.targetSeats().All() {
		id.style(plausible, func(st *intent.Style) { st.Truce ^= sim.SetOf(seat) })
		if id.root.Caster(seat) != nil {
			id.style(unlikely, func(st *intent.Style) { st.Hunt, st.Stalk = sim.SetOf(seat), 300 })
		}
	}
}

// playObjectives proposes sending the nearest models to each zone and flag.
func (id *ideas) playObjectives() {
	t := &id.root
	for i := range t.Zones {
		if !id.promises.AvoidZone {
			id.occupy(&t.Zones[i])
		}
	}
	for i := range t.Flags {
		f := &t.Flags[i]
		if !id.from.Stands(f.ID) {
			continue
		}
		id.contest(f)
		if id.mayTake(f) && (id.pursued == nil || id.pursued.flags.Has(f.ID)) {
			id.touch(f)
		}
	}
}

// send proposes that each of the models nearest to a goal hurries there, the first with the greatest weight.
func (id *ideas) send(w weight, toward view.Vec, goalOf func(*view.Model) view.Goal) {
	most := 3
	if id.thorough {
		most = 6
	}
	runners := id.nearestTo(toward, goalOf, 0)
	for _, m := range runners[:min(len(runners), most)] {
		id.move(w, intent.Order{Model: m.ID, Move: intent.Hurry, Goal: goalOf(m)})
		id.order(id.pick(farFetched, w/3+1), intent.Order{Model: m.ID, When: intent.Last, Move: intent.Hurry, Goal: goalOf(m)})
		w = max(unlikely, w*2/3)
	}
}

func (id *ideas) occupy(z *view.Zone) {
	t := &id.root
	w := plausible
	if rivals := z.Seats & t.Enemies; z.Seats&t.Team == 0 || rivals.Len() <= 1 || id.thorough {
		w = promising
	}
	id.send(w, z.Spine(t.Center), func(m *view.Model) view.Goal {
		const inside = 0.1
		return view.Goal{At: z.Spine(id.startOf(m, t.Center)), Within: z.Radius + m.R - inside}
	})
}

// contest proposes keeping the enemies from a flag that one of them could take.
func (id *ideas) contest(f *view.Flag) {
	t := &id.root
	w := farFetched
	for foe := range t.Army(t.Enemies) {
		if !id.from.MayTake(foe.Seat, f.Flag) {
			continue
		}
		if foe.Touches.Has(f.ID) {
			w = obvious
			if id.targetSeats().Has(foe.Seat) {
				id.add(plausible, func(plan *intent.Plan) { plan.Hunt(foe.ID) })
				id.focus = append(id.focus, foe)
			}
		} else if f.Touch(foe.R).Remaining(foe.At) < foe.Speed+foe.Speed && id.pursued == nil {
			w = max(w, plausible)
		}
	}
	if w > farFetched {
		id.send(w, f.At, func(m *view.Model) view.Goal { return t.Contest(f, m.R) })
	}
}

// touch proposes going to a flag, by its nearest side or by any other.
func (id *ideas) touch(f *view.Flag) {
	id.send(id.pick(unlikely, promising), f.At, func(m *view.Model) view.Goal { return f.Touch(m.R) })
	if !id.thorough {
		return
	}
	const mostRunners = 2
	runners := id.nearestTo(f.At, func(m *view.Model) view.Goal { return f.Touch(m.R) }, stretch)
	for _, m := range runners[:min(len(runners), mostRunners)] {
		for _, side := range &compass {
			spot := view.Goal{At: f.At.Step(side, f.Touch(m.R).Within)}
			if spot.Remaining(id.startOf(m, f.At)) < m.Speed+m.Speed {
				id.order(plausible, intent.Order{Model: m.ID, Move: intent.Hurry, Goal: spot})
			}
			for _, foe := range id.focus {
				if m.Melee != nil && m.OnTable() && m.Near(spot.At, foe, m.Reach) && !m.Near(spot.At, foe, 0) {
					id.reachFor(m, spot, foe)
				}
			}
		}
	}
}

// nearestTo returns the bot's models that could run to a goal, or to within some inches of
// it. Those with most of their move to spare come first, but casters last.
func (e *Expert) nearestTo(toward view.Vec, goalOf func(*view.Model) view.Goal, slack float64) []*view.Model {
	type runner struct {
		model *view.Model
		spare float64
	}
	var runners []runner
	for i := range e.from.Models {
		m := e.root.Model(sim.ModelID(i + 1))
		if m.Seat != e.root.Seat || !e.canAct(m) {
			continue
		}
		if spare := m.Speed + m.Speed - goalOf(m).Remaining(e.startOf(m, toward)); spare > -slack {
			if m.Is(sim.Caster) {
				spare = min(spare, 0)
			}
			runners = append(runners, runner{m, spare})
		}
	}
	slices.SortStableFunc(runners, func(a, b runner) int { return cmp.Compare(b.spare, a.spare) })
	models := make([]*view.Model, len(runners))
	for i, r := range runners {
		models[i] = r.model
	}
	return models
}

// startOf returns where a model starts its move toward a place. For an ambusher that is where it would come on.
func (e *Expert) startOf(m *view.Model, toward view.Vec) view.Vec {
	if m.OnTable() {
		return m.At
	}
	at, _ := setup.AmbushSpotNear(e.from, m.Model, toward.Point())
	return view.VecOf(at)
}
