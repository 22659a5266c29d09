package play

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// attack is the attack that the player is putting together.
type attack struct {
	target    sim.ModelID
	key       string // of the strike chosen; by default, the first allowed
	boosts    sim.Set[sim.Option]
	overrides sim.Set[sim.Option]
	joiners   int  // troopers who combine with it
	made      bool // one has just been made, and its result is awaited
}

type strikeKey struct {
	model, target sim.ModelID
	overrides     sim.Set[sim.Option]
}

// commands reports whether this screen may attack with m now.
func (s *Screen) commands(m *sim.Model) bool {
	return m != nil && s.full() && s.client.Seats().Has(m.Seat) && (s.state.CanActivate(m) || m.Act.Granted > 0)
}

func (s *Screen) strikes(m, target *sim.Model) []plan.Strike {
	key := strikeKey{m.ID, target.ID, s.attack.overrides}
	if _, ok := s.known.strikes[key]; !ok {
		s.known.strikes[key] = plan.Strikes(s.state, m, target, key.overrides)
	}
	return s.known.strikes[key]
}

// chosenStrike returns the attack as it is set up, if the model has any.
func (s *Screen) chosenStrike() (plan.Strike, bool) {
	strikes := s.strikes(s.selection(), s.standing(s.attack.target))
	if len(strikes) == 0 {
		return plan.Strike{}, false
	}
	k := strikes[max(0, slices.IndexFunc(strikes, func(k plan.Strike) bool { return k.Key == s.attack.key }))]
	a := k.Action
	a.With = k.Joiners[:min(s.attack.joiners, len(k.Joiners))]
	if a.Verb == sim.Charge || s.attack.boosts == 0 && len(a.With) == 0 {
		return k, true
	}
	a.Options |= s.attack.boosts
	return k.With(s.state, a), true
}

// strike makes the attack, and leaves the target chosen for the next.
func (s *Screen) strike(f *ui.Frame) {
	switch k, ok := s.chosenStrike(); {
	case !ok:
	case k.Err != nil:
		s.refuseFor(f, k.Err)
	default:
		s.submit(k.Action)
		s.attack = attack{target: s.attack.target, made: true}
	}
}

// canStrike reports whether m has any attack on a target.
func (s *Screen) canStrike(m, target *sim.Model) bool {
	return s.commands(m) && slices.ContainsFunc(s.strikes(m, target), func(k plan.Strike) bool { return k.Err == nil })
}

// engage sets up an attack on a target: by the selected model or, if it has none
// and its unit is active, by a trooper who has. It reports whether anyone has.
func (s *Screen) engage(target *sim.Model) bool {
	s.attack = attack{target: target.ID}
	m := s.selection()
	if s.canStrike(m, target) {
		return true
	}
	for mate := range s.state.Group(m) {
		if m.Group == s.state.Active && mate.OnTable() && s.canStrike(mate, target) {
			s.choose(mate.ID)
			s.attack.target = target.ID
			return true
		}
	}
	return false
}

// followUp readies the next attack after one has been made, or closes the panel.
func (s *Screen) followUp() {
	if !s.attack.made || s.state.Question != nil {
		return
	}
	if target := s.standing(s.attack.target); target == nil || s.selection() == nil || !s.engage(target) {
		s.attack = attack{}
	}
}

func (s *Screen) attackPanel(f *ui.Frame, r *ui.Rect) {
	m, target := s.selection(), s.standing(s.attack.target)
	head := r.CutTop(22)
	if f.Button(head.CutRight(22), "×", ui.Quiet) {
		defer s.back()
	}
	f.Label(head, s.name(m)+" → "+s.name(target), ui.Body.Strong())
	chosen, ok := s.chosenStrike()
	if !ok {
		f.Paragraph(r, "It has nothing to attack with.", ui.Small)
		return
	}
	for _, k := range s.strikes(m, target) {
		if k.Key == chosen.Key {
			k = chosen
		}
		s.strikeRow(f, r, &k, k.Key == chosen.Key)
	}
	r.CutTop(4)
	if chosen.Err != nil {
		f.Paragraph(r, s.reason(chosen.Err), ui.Small.In(ui.Bad))
	}
	f.Paragraph(r, chosen.About, ui.Small.In(ui.Bad))
	for _, sum := range chosen.Sums() {
		f.Paragraph(r, sum, detailStyle)
		r.CutTop(2)
	}
	if chosen.Action.Verb != sim.Charge {
		s.boost(f, r, &chosen, sim.BoostHit, "Boost hit")
		s.boost(f, r, &chosen, sim.BoostDamage, "Boost damage")
	}
	if n := len(chosen.Joiners); n > 0 {
		row := r.CutTop(26)
		f.Number(row.CutRight(92).Pad(0, 1), &s.attack.joiners, 0, n)
		if f.Button(row.CutRight(40).Pad(2, 1), "All") {
			s.attack.joiners = n
		}
		f.Label(row, "Troopers who join", ui.Small.In(ui.Ink))
	}
	r.CutTop(4)
	row := r.CutTop(ui.RowHeight)
	if more := row.CutRight(84); f.Button(more, "Override…", ui.Quiet, ui.Danger.If(s.attack.overrides != 0)) {
		s.menu.OpenBelow(more, s.attackOverrides()...)
	}
	row.CutRight(4)
	label := "Attack"
	if chosen.Action.Verb == sim.Charge {
		label = "Charge in"
	}
	if f.Button(row, label, ui.Primary, ui.Disabled.If(chosen.Err != nil)) || f.Key(ebiten.KeyEnter) {
		s.strike(f)
	}
}

// strikeRow has a strike's odds beside its name, or under one that is too long.
func (s *Screen) strikeRow(f *ui.Frame, area *ui.Rect, k *plan.Strike, chosen bool) {
	const height, margin = 21, 6
	style, chances := ui.Small.In(ui.Ink), k.Chances()
	name := area.CutTop(height)
	odds, whole := name, name
	if chances != "" && f.Width(k.Label+"  "+chances, style) > area.W-2*margin {
		odds = area.CutTop(height - 5)
		odds.Y, whole.H = odds.Y-3, whole.H+odds.H
	}
	if f.Item(whole, chosen) {
		s.attack.key, s.attack.boosts = k.Key, 0
	}
	if k.Err != nil {
		style.Color = ui.Faint
		if f.Hovered(whole) {
			f.Tip(whole, s.reason(k.Err))
		}
	}
	f.Label(odds.Pad(margin, 0), chances, style.Right())
	f.Label(name.Pad(margin, 0), k.Label, style)
}

// boost offers a boost with what it would add, if it can be paid for and does anything.
func (s *Screen) boost(f *ui.Frame, r *ui.Rect, k *plan.Strike, option sim.Option, label string) {
	on, gain := s.attack.boosts.Has(option), ""
	if !on {
		a := k.Action
		a.Options = a.Options.With(option)
		boosted := k.With(s.state, a)
		if !k.HasOdds() || !boosted.HasOdds() || boosted.Odds == k.Odds {
			return
		}
		gain = boosted.Chances()
		if option == sim.BoostDamage {
			gain = fmt.Sprintf("%+.1f · kill %s", boosted.MeanDamage()-k.MeanDamage(), plan.Percent(boosted.Kill()))
		}
	}
	row := r.CutTop(24)
	row.CutRight(f.Label(row, gain, ui.Small.Sized(11.5).In(ui.Good).Right()))
	if f.Toggle(row, label, &on) {
		s.attack.boosts ^= sim.SetOf(option)
	}
}

func (s *Screen) attackOverrides() (items []ui.MenuItem) {
	for i, label := range []string{"An extra die to hit", "An extra die for damage", "Waive range", "Waive line of sight"} {
		option := sim.ExtraHitDie + sim.Option(i)
		items = append(items, ui.MenuItem{Label: label, Ticked: s.attack.overrides.Has(option), Do: func() { s.attack.overrides ^= sim.SetOf(option) }})
	}
	return items
}
