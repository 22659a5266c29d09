package planner

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// useOptions proposes each thing beyond moving and attacking that the referee lists for a
// model, on each target that it might reach. What comes of it is for the trial to show.
func (id *ideas) useOptions(m *view.Model) {
	for _, o := range id.from.AppendRepertoire(nil, m.Model) {
		switch o.Verb {
		case sim.Move, sim.Run, sim.Charge, sim.Aim, sim.Attack, sim.Shed, sim.Rile:
		case sim.Slam:
			id.slam(m, &o)
		case sim.Trample:
			id.trample(m, &o)
		default:
			id.aimOption(m, &o)
		}
	}
}

func (id *ideas) slam(m *view.Model, o *sim.ActionOption) {
	for foe := range id.root.Within(m.At, m.R+view.Inches(o.Reach)+1, id.targetSeats()) {
		if m.Gap(m.At, foe) > view.RunUp {
			order := intent.Order{Model: m.ID, When: intent.First, Move: intent.Slam, Target: foe.ID, Points: intent.Lavishly}
			id.order(id.relevance(foe, id.pick(plausible/2, obvious)), order)
		}
	}
}

// trample proposes going through small models to a foe or a flag beyond them.
func (id *ideas) trample(m *view.Model, o *sim.ActionOption) {
	reach := view.Inches(o.Reach)
	propose := func(goal view.Goal) {
		if goal.Remaining(m.At) < reach {
			id.order(id.pick(farFetched, plausible), intent.Order{Model: m.ID, Move: intent.Trample, Goal: goal})
		}
	}
	for _, foe := range id.focus {
		propose(view.Goal{At: foe.At, Within: m.R + foe.R + m.Reach - view.Margin})
		if foe.R < m.R {
			beyond, d := m.At.Toward(foe.At)
			propose(view.Goal{At: m.At.Step(beyond, d+foe.R+m.R+view.Margin)})
			propose(view.Goal{At: m.At.Step(beyond, reach-view.Margin)})
		}
	}
	for i := range id.root.Flags {
		if f := &id.root.Flags[i]; id.from.Stands(f.ID) {
			propose(f.Touch(m.R))
			propose(id.root.Contest(f, m.R))
		}
	}
	for i := range id.root.Zones {
		z := &id.root.Zones[i]
		propose(view.Goal{At: z.Spine(m.At), Within: z.Radius})
	}
}

func (id *ideas) aimOption(m *view.Model, o *sim.ActionOption) {
	_, clause := id.root.ClauseOf(o)
	if o.Verb == sim.Use && clause == nil || !id.from.IsOpen(o) {
		return
	}
	if clause != nil && clause.On.Empty() {
		o.Aim = sim.AtNothing // Whatever else it asks, greedy chooses.
	} else if clause != nil && o.Verb == sim.Use {
		o.Reach = geometry.Inches(min(id.root.RangeOf(o, clause), id.root.Size))
	}
	reach := m.R + m.Speed + view.Inches(o.Reach)
	if o.Verb == sim.Cast {
		reach += id.extraReach(m) - stretch
	}
	switch o.Aim {
	case sim.AtNothing:
		w := id.pick(plausible, promising)
		if o.Verb == sim.Mend {
			w = id.pick(farFetched, plausible)
		}
		if o.Verb == sim.Use && m.Recruit.Unit != "" && id.from.Leader(m.Model).ID != m.ID {
			w = farFetched
		}
		id.deed(w, m, intent.Deed{Option: *o})
		id.deed(max(farFetched, w/2), m, intent.Deed{Option: *o, AfterMoving: true})
	case sim.AtFriend:
		for friend := range id.root.Within(m.At, reach, sim.SetOf(m.Seat)) {
			if (id.from.Leader(friend.Model).ID == friend.ID || id.runs(friend)) && id.mayAim(m, o, friend) {
				id.deed(id.helpfulness(friend), m, intent.Deed{Option: *o, Target: friend.ID})
			}
		}
	case sim.AtEnemy, sim.AtModel:
		for foe := range id.root.Within(m.At, reach, id.targetSeats()) {
			if id.mayAim(m, o, foe) {
				id.aimAtFoe(m, o, foe)
			}
		}
	case sim.AtPlace:
	}
}

// mayAim reports whether a model is of the kind that an option's card rule asks for, if it has one.
func (id *ideas) mayAim(m *view.Model, o *sim.ActionOption, target *view.Model) bool {
	rule, clause := id.root.ClauseOf(o)
	return clause == nil || id.root.InSet(&view.Roles{Rule: rule, Bearer: m, Target: target}, new(view.AtAnyRange(&clause.On)), target)
}

func (id *ideas) aimAtFoe(m *view.Model, o *sim.ActionOption, foe *view.Model) {
	w := id.relevance(foe, id.pick(plausible, promising))
	id.deed(w, m, intent.Deed{Option: *o, Target: foe.ID})
	if o.Verb != sim.Throw {
		return
	}
	for _, mark := range id.focus {
		if mark != foe && foe.Near(foe.At, mark, float64(m.Stat(sim.STR))) {
			id.deed(id.pick(plausible, promising), m, intent.Deed{Option: *o, Target: foe.ID, Toward: mark.ID})
		}
	}
}

// runs reports whether the aim pursued has an errand for a model.
func (id *ideas) runs(m *view.Model) bool {
	return id.pursued != nil && slices.ContainsFunc(id.pursued.errands, func(o intent.Order) bool { return o.Model == m.ID })
}

// helpfulness returns the weight of a change that helps a friend.
func (id *ideas) helpfulness(friend *view.Model) weight {
	if id.runs(friend) || id.nearFocus(friend, friend.Threat+stretch) {
		return id.pick(farFetched, promising)
	}
	if friend.Is(sim.Caster) {
		return plausible
	}
	return farFetched
}

// deed proposes that a model go first and do a deed, after an advance if its target is out of reach.
func (id *ideas) deed(w weight, m *view.Model, deed intent.Deed) {
	order := intent.Order{Model: m.ID, When: intent.First}
	if target := id.root.Standing(deed.Target); target != nil {
		reach := view.Inches(deed.Option.Reach) - 2*view.Margin
		if !m.Near(m.At, target, reach) || target != m && !m.Faces(target.At) {
			order.Move = intent.Advance
			order.Goal = view.Goal{At: target.At, Within: m.R + target.R + reach}
		}
	}
	if m.Role.Serves() && deed.Option.Price > 0 {
		order.Points = intent.Lavishly
	}
	id.add(w, func(plan *intent.Plan) {
		plan.Perform(deed)
		plan.Give(order)
		id.fuelHelped(plan, &deed)
	})
}

// fuelHelped has the warjacks that a deed may bring into reach of the prey handed points. The
// control phase is over by the time that they could ask for them.
func (id *ideas) fuelHelped(plan *intent.Plan, deed *intent.Deed) {
	if id.pursued == nil || deed.Option.Aim != sim.AtNothing && deed.Option.Aim != sim.AtFriend {
		return
	}
	for _, m := range id.root.Friends {
		helped := deed.Target == m.ID || deed.Target == sim.NoModel && m.Controller == deed.Option.Model
		if helped && m.Role.Serves() && !id.nearFocus(m, m.Threat) && id.nearFocus(m, m.Threat+stretch) {
			plan.Give(intent.Order{Model: m.ID, Points: intent.Lavishly})
		}
	}
}
