package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// contextMenu holds every override for what is under the pointer.
func (s *Screen) contextMenu(f *ui.Frame, p pointer) []ui.MenuItem {
	m := p.model
	switch {
	case s.seat() == sim.NoSeat || s.state.Phase == sim.Over || s.state.Phase == sim.RollingOff:
		return s.view.Context
	case m != nil && m.Status == sim.Built:
		return slices.Concat(s.structureMenu(m), s.view.Context)
	case m != nil:
		return slices.Concat(s.modelMenu(f, m), s.view.Context, s.photoMenu(f, m))
	}
	return slices.Concat(s.tableMenu(p.at), s.view.Context)
}

func (s *Screen) actionItem(label string, a sim.Action) ui.MenuItem {
	return ui.MenuItem{Label: label, Do: func() { s.act(a) }}
}

// counts offers an action with each N in a range.
func (s *Screen) counts(least, most int, a sim.Action) (items []ui.MenuItem) {
	for a.N = least; a.N <= most; a.N++ {
		items = append(items, s.actionItem(strconv.Itoa(a.N), a))
	}
	return items
}

// appendSub adds a submenu, unless it is empty.
func appendSub(items []ui.MenuItem, label string, sub []ui.MenuItem) []ui.MenuItem {
	if len(sub) == 0 {
		return items
	}
	return append(items, ui.MenuItem{Label: label, Sub: sub})
}

func (s *Screen) modelMenu(f *ui.Frame, m *sim.Model) []ui.MenuItem {
	on := func(v sim.Verb) sim.Action { return sim.Action{Verb: v, Model: m.ID} }
	items := []ui.MenuItem{{Label: s.name(m)}, s.dialogItem("Read its whole card", s.wholeCard(m.ID)), s.places("Place anywhere", m)}
	if s.state.Phase == sim.Playing {
		items = append(items, s.dialogItem("Push…", s.push(m)))
	}
	items = appendSub(items, "Damage", append(s.counts(1, min(12, m.BoxesLeft()), on(sim.Damage)), s.dialogItem("More, or by whom…", s.damage(m))))
	items = appendSub(items, "Heal", s.counts(1, m.Damage, on(sim.Heal)))
	var conditions []ui.MenuItem
	for i, name := range enum.Names[sim.Condition]() {
		a := on(sim.SetState)
		a.Condition = sim.Condition(i)
		a.Yes = !m.Conditions.Has(a.Condition)
		item := s.actionItem(plan.Capital(name), a)
		item.Ticked = !a.Yes
		conditions = append(conditions, item)
	}
	items = appendSub(items, "Condition", conditions)
	items = appendSub(items, "Set "+m.Resource().String(), s.counts(0, max(12, s.state.StatOf(m, sim.Power)), on(sim.SetPool)))
	items = append(items, s.markMenu(m)...)
	if s.fullReferee() && s.state.Phase == sim.Playing {
		items = append(items, ui.MenuItem{Label: "Grant an attack", Do: func() { s.selectModel(m.ID); s.act(on(sim.Grant)) }})
	}
	if m.Seat == s.state.Turn && s.state.Phase == sim.Playing {
		items = append(items, s.actionItem("Reopen its activation", on(sim.Reopen)))
	}
	items = s.appendAttack(items, m)
	return append(items, ui.MenuItem{Label: "Add another like it", Do: func() { s.recruit(f, *m.Recruit) }}, s.actionItem("Remove from play", on(sim.Remove)))
}

func (s *Screen) structureMenu(m *sim.Model) []ui.MenuItem {
	items := []ui.MenuItem{{Label: s.name(m)}, s.dialogItem("Read its whole card", s.wholeCard(m.ID))}
	return append(s.appendAttack(items, m), s.actionItem("Remove from play", sim.Action{Verb: sim.Remove, Model: m.ID}))
}

// appendAttack adds the selected model's attack on m, if it may make one.
func (s *Screen) appendAttack(items []ui.MenuItem, m *sim.Model) []ui.MenuItem {
	me := s.selection()
	if !s.mayAttack(me) || me.ID == m.ID {
		return items
	}
	return append(items, ui.MenuItem{Label: "Attack it with " + s.name(me) + "…", Do: func() { s.enter(&attacking{target: m.ID}) }})
}

func (s *Screen) places(label string, m *sim.Model) ui.MenuItem {
	return ui.MenuItem{Label: label, Do: func() {
		s.enter(&moving{hand: hand{movers: []sim.ModelID{m.ID}, request: plan.Request{Verb: sim.Place}}, loose: true})
	}}
}

// recruit puts a new model in hand, under an id that is free.
func (s *Screen) recruit(f *ui.Frame, r sim.Recruit) {
	r.Start, r.Cost = nil, 0
	for n := len(s.state.Models) + 1; r.Name == "" || s.state.Named(r.Name) != nil; n++ {
		r.Name = "added" + strconv.Itoa(n)
	}
	if !f.Failed(s.state.Clone().Apply(sim.Event{Kind: sim.Added, Detail: &sim.Detail{Recruit: &r}})) {
		s.enter(&moving{hand: hand{movers: make([]sim.ModelID, 1), recruit: &r, request: plan.Request{Verb: sim.Place}}, loose: true})
	}
}

func (s *Screen) tableMenu(at geometry.Point) []ui.MenuItem {
	state := s.state
	items := appendSub([]ui.MenuItem{{Label: "Overrides"}}, "Roll dice", s.counts(1, sim.MaxDice, sim.Action{Verb: sim.Roll}))
	items = append(items, s.dialogItem("Enter real dice…", s.realDice()))
	var kinds, returns, scores []ui.MenuItem
	for i := range usualPieces {
		kind := sim.TerrainKind(i)
		kinds = append(kinds, ui.MenuItem{Label: plan.Capital(kind.String()), Do: func() { s.takePiece(kind) }})
	}
	items = appendSub(items, "Add terrain", kinds)
	if n := s.pieceAt(at); n > 0 {
		kind := state.Terrain[n-1].Kind.String()
		items = append(items, ui.MenuItem{Label: "Move this " + kind, Do: func() { s.liftPiece(n, at).loose = true }},
			s.actionItem("Remove this "+kind, sim.Action{Verb: sim.RemoveTerrain, N: n}))
	}
	if state.Phase == sim.PlacingTerrain {
		return items
	}
	for seat := range state.Rules.Seats().All() {
		var absent []ui.MenuItem
		for i := range state.Models {
			if m := &state.Models[i]; m.Seat == seat && !m.OnTable() && !state.IsStructure(m) {
				absent = append(absent, s.places(s.name(m), m))
			}
		}
		returns = appendSub(returns, narrate.Player(state, seat), absent)
		most := min(20, max(state.Rules.PointsToWin, state.Players[seat].Points))
		scores = appendSub(scores, narrate.Player(state, seat), s.counts(0, most, sim.Action{Verb: sim.SetScore, Whose: seat}))
	}
	items = append(appendSub(items, "Return a model", returns), s.dialogItem("Add a model…", s.newModel()))
	if state.Phase == sim.Playing {
		items = appendSub(items, "Correct the score", scores)
	}
	return items
}

// damage is the dialog for any amount of damage, and who gets the credit for it.
func (s *Screen) damage(m *sim.Model) ui.Dialog {
	a, by := sim.Action{Verb: sim.Damage, Model: m.ID, N: 1}, 0
	ids, labels := []sim.ModelID{sim.NoModel}, []string{"The player whose turn it is"}
	for o := range s.state.Standing() {
		ids, labels = append(ids, o.ID), append(labels, fmt.Sprintf("%s %s", narrate.Glyph(o.Seat), s.name(o)))
	}
	return func(f *ui.Frame) bool {
		return form(f, "Damage "+s.name(m), 420, "Deal it", func(body *ui.Rect) {
			f.Number(labelled(f, body, "Boxes"), &a.N, 1, sim.MaxBoxes)
			f.Select(labelled(f, body, "Dealt by"), &by, labels...)
		}, func() bool {
			a.Target = ids[by]
			s.act(a)
			return true
		})
	}
}

// push is the dialog for pushing a model straight away from another, or toward it.
func (s *Screen) push(m *sim.Model) ui.Dialog {
	others := slices.DeleteFunc(slices.Collect(s.state.Standing()), func(o *sim.Model) bool { return o.ID == m.ID })
	slices.SortStableFunc(others, func(a, b *sim.Model) int { return cmp.Compare(m.Base.Gap(a.Base), m.Base.Gap(b.Base)) })
	var labels []string
	for _, o := range others {
		labels = append(labels, narrate.Glyph(o.Seat)+" "+s.name(o))
	}
	from := max(0, slices.Index(others, s.selection()))
	inches, toward := 1, 0
	return func(f *ui.Frame) bool {
		return len(others) == 0 || form(f, "Push "+s.name(m), 420, "Push it", func(body *ui.Rect) {
			f.Number(labelled(f, body, "Inches"), &inches, 1, int(s.state.Rules.TableSize/geometry.Inch))
			f.Choice(labelled(f, body, "Straight"), &toward, "Away from", "Toward")
			f.Select(labelled(f, body, "The model"), &from, labels...)
		}, func() bool {
			s.act(sim.Action{Verb: sim.Push, Model: m.ID, Target: others[from].ID, Length: geometry.Length(inches) * geometry.Inch, Yes: toward == 1})
			return true
		})
	}
}
