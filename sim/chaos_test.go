package sim_test

import (
	"math/rand/v2"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
)

// chaos makes up games and actions with no regard for the rules.
type chaos struct{ *rand.Rand }

func newChaos(seed uint64) chaos { return chaos{rand.New(rand.NewPCG(seed, 7))} }

func oneOf[T any](c chaos, values ...T) T { return values[c.IntN(len(values))] }

var (
	allVerbs = enum.All[sim.Verb]()
	samples  = func() (armies []sim.Army) {
		for _, name := range army.Samples() {
			sample, _ := army.Sample(name)
			armies = append(armies, sample)
		}
		return armies
	}()
	settingList = new(sim.DefaultSettings()).Recorded()
	oddValues   = map[string][]string{
		"table_size": {"40", "60"}, "zone_diameter": {"4", "20"}, "flag_inset": {"6", "12"}, "terrain_pieces": {"0", "5"},
		"terrain_size": {"2", "10"}, "deploy_range": {"6", "18"}, "advance_deploy_range": {"8", "24"}, "zone_from_round": {"1", "4"},
		"flag_contest_range": {"0", "8"}, "flag_from_round": {"2", "9"}, "penalty_from_round": {"1", "9"}, "penalty_damage": {"0", "20"},
		"killbox_depth": {"0", "30"}, "killbox_growth": {"0", "5"}, "points_to_win": {"1", "9"}, "rounds": {"1", "3"}, "army_points": {"35"},
	}
)

// setup draws armies and settings, house rules and redesigned scenarios included.
func (c chaos) setup() sim.Setup {
	u := sim.Setup{Rules: sim.DefaultSettings()}
	for _, s := range settingList {
		if c.IntN(4) == 0 {
			changed := u.Rules
			if changed.Set(s.Name, oneOf(c, append(s.Choices, oddValues[s.Name]...)...)) == nil && changed.Check() == nil {
				u.Rules = changed
			}
		}
	}
	if c.IntN(2) == 0 {
		u.Rules = gametest.Redesigned(u.Rules, c.Rand)
	}
	for seat := range u.Rules.Seats().All() {
		u.Enlist(seat, oneOf(c, samples...))
	}
	return u
}

// near picks a model, mostly one that is close to another.
func (c chaos) near(s *sim.State, to *sim.Model) *sim.Model {
	best := &s.Models[c.IntN(len(s.Models))]
	for range c.IntN(24) {
		if m := &s.Models[c.IntN(len(s.Models))]; m.OnTable() && m != to && to.Base.Gap(m.Base) < to.Base.Gap(best.Base) {
			best = m
		}
	}
	return best
}

// action is anything at all, but plausible often enough to be accepted.
func (c chaos) action(s *sim.State) sim.Action {
	if c.IntN(50) == 0 {
		if a, ok := c.throw(s); ok {
			return a
		}
	}
	m := &s.Models[c.IntN(len(s.Models))]
	for try := 0; try < 8 && !s.CanActivate(m); try++ {
		m = &s.Models[c.IntN(len(s.Models))]
	}
	target := c.near(s, m)
	a := sim.Action{
		Verb: oneOf(c, allVerbs...), Seat: oneOf(c, s.ToAct(), s.ToAct(), s.ToAct(), m.Seat), Model: m.ID,
		N: c.IntN(8) - 1, Yes: c.IntN(2) == 0, Dice: []sim.Face{sim.Face(1 + c.IntN(6))}, Whose: m.Seat,
		Choice: sim.Choice(c.IntN(3)), Order: oneOf(c, sim.Ask, sim.Ask, sim.Always, sim.Never), Condition: oneOf(c, enum.All[sim.Condition]()...),
		Benefit: sim.Benefit(c.IntN(6)), Length: geometry.Inches(4 * c.Float64()),
		Box: sim.Box{Column: c.IntN(7), Row: c.IntN(7)}, Facing: geometry.Degrees(360 * c.Float64()), Faces: c.IntN(2) == 0,
		Weapon: sim.WeaponNumber(c.IntN(4)), Spell: sim.SpellNumber(c.IntN(4)),
	}
	if c.IntN(2) == 0 {
		a.Verb = oneOf(c, sim.Move, sim.Run, sim.Charge, sim.Attack, sim.Attack, sim.Slam, sim.Throw, sim.Cast, sim.Place, sim.HeadButt, sim.Trample)
	}
	if (a.Verb == sim.Concede || a.Verb == sim.Retreat || a.Verb == sim.CallTime || a.Verb == sim.SetScore) && c.IntN(40) > 0 {
		a.Verb = sim.Roll
	}
	c.aim(s, &a, m, target)
	c.furnish(&a, m, target)
	return a
}

// throw finds a model that may throw, with an enemy in its melee range. Chance alone seldom does.
func (c chaos) throw(s *sim.State) (sim.Action, bool) {
	isThrow := func(o sim.ActionOption) bool { return o.Verb == sim.Throw }
	for i := range s.Models {
		m := &s.Models[i]
		if !slices.ContainsFunc(s.AppendOptions(nil, m), isThrow) {
			continue
		}
		for j := range s.Models {
			if s.Engages(m, &s.Models[j]) {
				return sim.Action{Verb: sim.Throw, Seat: m.Seat, Model: m.ID, Target: s.Models[j].ID}, true
			}
		}
	}
	return sim.Action{}, false
}

func (c chaos) aim(s *sim.State, a *sim.Action, m, target *sim.Model) {
	from := m.Base.Center
	if a.Verb == sim.Place {
		from = oneOf(c, s.Rules.Center(), target.Base.Center)
	}
	for range oneOf(c, 0, 1, 1, 1, 1, 3) {
		from = from.Step(geometry.Degrees(360*c.Float64()), geometry.Inches(4*c.Float64()))
		a.Path = append(a.Path, from)
	}
	if c.IntN(8) > 0 {
		a.Target = target.ID
	}
	for range c.IntN(3) {
		a.Options = a.Options.With(oneOf(c, enum.All[sim.Option]()...))
	}
	switch other := c.near(s, m).ID; c.IntN(12) {
	case 0:
		a.Via = other
	case 1:
		a.Lender = other
	case 2:
		a.With = []sim.ModelID{other}
	case 3:
		a.Toward = other
	case 4:
		a.BoostDamages = []sim.ModelID{other}
	}
	if a.Verb == sim.Slam && c.IntN(2) == 0 {
		a.Path = nil
	}
}

func (c chaos) furnish(a *sim.Action, m, target *sim.Model) {
	shape := geometry.Rect(target.Base.Center.Add(geometry.At(2, 2)), geometry.Inches(4*c.Float64()), geometry.Inch, a.Facing)
	a.Terrain = &sim.Terrain{Kind: sim.TerrainKind(c.IntN(8)), Shape: shape}
	a.Mark = &sim.Mark{Name: oneOf(c, "a # note", "buy"), Model: m.ID, Unit: a.Yes, By: a.Target}
	a.Mark.Lasts, a.Mark.Grants = sim.Duration(c.IntN(4)), sim.SetOf(oneOf(c, enum.All[sim.Trait]()...))
	a.Mark.Changes[c.IntN(len(a.Mark.Changes))] = int8(c.IntN(21) - 10)
	a.Recruit = &sim.Recruit{Name: m.Name() + "+", Seat: m.Seat, Profile: m.Profile, Unit: m.Recruit.Unit}
}
