package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Strike is one way to attack a target, with its odds.
type Strike struct {
	Offer
	sim.Forecast
	// Key is the same for the same weapon or spell, however it is paid for.
	Key string
	// Joiners are the troopers who could make it a combined attack.
	Joiners []sim.ModelID

	spell bool
	open  bool // the model may make it now, on some target
}

// Strikes returns each way in which m might attack a target, those that the
// referee allows first. The options are overrides, or none.
func Strikes(s *sim.State, m, target *sim.Model, options sim.Set[sim.Option]) []Strike {
	var strikes []Strike
	for _, c := range choices(s, m) {
		if c.Verb == sim.Use && c.open && c.isAttack() {
			if o := c.offer(s); o.Prompt != nil && slices.Contains(o.Prompt.Targets, target.ID) {
				strikes = append(strikes, GivenStrikes(s, o, target, options)...)
			}
			continue
		}
		// Weapons and spells are always listed, so that the player can see why not.
		printed := (c.weapon != nil || c.spell != nil) && !c.Options.Has(sim.Buy)
		if !c.isAttack() || !c.open && !printed || c.isFeat() {
			continue
		}
		k := strikeOf(s, &c, target, options)
		if ride, ok := k.withImpacts(s, m, target); ok {
			strikes = append(strikes, ride)
		}
		// A weapon has one line: its free attack while it has one, and then a bought one.
		same := slices.IndexFunc(strikes, func(o Strike) bool { return o.Key == k.Key })
		switch {
		case same < 0 && c.isAttackType() && slices.ContainsFunc(strikes, k.isLike):
			// A pair of weapons has one line for their special attack.
		case same < 0:
			strikes = append(strikes, k)
		case !strikes[same].open:
			strikes[same] = k
		}
	}
	slices.SortStableFunc(strikes, func(a, b Strike) int { return cmp.Compare(a.rank(), b.rank()) })
	return strikes
}

func strikeOf(s *sim.State, c *choice, target *sim.Model, options sim.Set[sim.Option]) Strike {
	m := s.Model(c.Model)
	k := Strike{Offer: Offer{Label: c.name(s)}, Key: StrikeKey(c.Action()), spell: c.isSpell(), open: c.open}
	if c.Price > 0 {
		k.Label += fmt.Sprintf(" · %d %v", c.Price, m.Resource())
	}
	if c.Verb == sim.Charge {
		return k.charging(s, m, target)
	}
	a := c.Action()
	a.Options |= options
	a, _ = Aim(s, a, target) // its refusal comes with the odds
	if a.Via != sim.NoModel {
		k.Label += " through " + narrate.Model(s, s.Model(a.Via))
	}
	if c.Verb == sim.Attack && c.Price == 0 {
		k.Joiners = s.AppendCombiners(nil, m, c.weapon, target)
	}
	return k.With(s, a)
}

func (k *Strike) isLike(o Strike) bool {
	return k.Label == o.Label && k.HasOdds() == o.HasOdds() && k.Odds == o.Odds
}

// StrikeKey returns the [Strike.Key] of an action.
func StrikeKey(a sim.Action) string {
	return fmt.Sprint(a.Verb, a.Weapon, a.Spell, a.Lender, a.Rule, a.N)
}

// rank puts first what would lapse, then what costs nothing, and spells last.
func (k *Strike) rank() int {
	a := &k.Action
	switch {
	case k.Err != nil:
		return 6
	case k.Hopeless:
		return 5
	case k.Prompt != nil && k.Prompt.Offered:
		return -1
	case k.spell:
		return 4
	case a.Verb == sim.Charge:
		return 2
	case a.Verb != sim.Attack || a.Rule != "":
		return 3
	case a.Options.Has(sim.Buy):
		return 1
	}
	return 0
}

// charging returns k as a charge, with the odds of the first attack after it.
func (k Strike) charging(s *sim.State, m, target *sim.Model) Strike {
	k.Action, k.Err = Charge(s, m, target)
	if k.Err != nil {
		return k
	}
	var strikers []string
	for _, id := range s.AppendFreeStrikers(nil, m, Destination(s, k.Action)) {
		strikers = append(strikers, narrate.Model(s, s.Model(id)))
		k.About = "Free strike from " + narrate.List(strikers)
	}
	if after, err := try(s, k.Action); err == nil {
		k.Forecast, _ = after.Forecast(sim.Action{Verb: sim.Attack, Seat: m.Seat, Model: m.ID, Target: target.ID}) // none if dice come first
	}
	return k
}

// withImpacts returns a rider's charge as one that goes on into contact, if that adds impact attacks.
func (k Strike) withImpacts(s *sim.State, m, target *sim.Model) (Strike, bool) {
	if k.Action.Verb != sim.Charge || k.Err != nil || makesImpacts(s, k.Action) {
		return k, false
	}
	k.Action, k.Err = closestCharge(s, m, target)
	k.Label = "Charge, with impact attacks"
	k.Key += " impact"
	return k, k.Err == nil && makesImpacts(s, k.Action)
}

// With returns the strike as another action, such as a boosted one, with its odds.
func (k Strike) With(s *sim.State, a sim.Action) Strike {
	k.Action = a
	if a.Verb != sim.Charge {
		k.Forecast, k.Err = s.Forecast(a)
	}
	m, target := s.Model(a.Model), s.Model(a.Target)
	if k.Err == nil && a.Verb == sim.Slam {
		t, _ := s.Try(a)
		if slices.ContainsFunc(t.Events, func(e sim.Event) bool { return e.Kind == sim.ChargeFailed }) {
			k.Err = fmt.Errorf("the slam would fail: %s is %s away", narrate.Model(s, target), narrate.Inches(m.Base.Gap(target.Base)))
		}
	}
	return k
}

// IsSpell reports whether the strike is a spell.
func (k *Strike) IsSpell() bool { return k.spell }

// IsWeapon reports whether the strike is made with a weapon, from where the model stands.
func (k *Strike) IsWeapon() bool {
	return !k.spell && (k.Action.Verb == sim.Attack && k.Action.Rule == "" || k.Prompt != nil && k.Prompt.Offered)
}

// HasOdds reports whether the strike's odds are known.
func (k *Strike) HasOdds() bool { return k.Err == nil && k.Weapon != nil }

// Harms reports whether the strike rolls for damage.
func (k *Strike) Harms() bool {
	return k.HasOdds() && k.Action.Verb != sim.Cast && (k.Prompt == nil || k.Prompt.Kind == sim.Attacking)
}

// Chances says how likely the strike is to hit and to kill.
func (k *Strike) Chances() string {
	switch {
	case !k.HasOdds():
		return ""
	case !k.Harms():
		return "hit " + Percent(k.Hit())
	}
	return Chances(k.Odds)
}

// Chances says how likely an attack that rolls for damage is to hit and to kill. Of one
// that cannot kill, it gives the average damage, which is then what tells weapons apart.
func Chances(o sim.Odds) string {
	if o.Kill() == 0 {
		return fmt.Sprintf("hit %s · %.1f dmg", Percent(o.Hit()), o.MeanDamage())
	}
	return fmt.Sprintf("hit %s · kill %s", Percent(o.Hit()), Percent(o.Kill()))
}

// Percent writes a chance, never rounding it to certainty either way.
func Percent(p float64) string {
	switch {
	case p > 0 && p < 0.005:
		return "<1%"
	case p < 1 && p >= 0.995:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*p)
}

// Sums writes out the rolls, naming each part, and then what else card rules do to the strike.
func (k *Strike) Sums() []string {
	if !k.HasOdds() {
		return nil
	}
	return append(k.rolls(), k.Notes...)
}

func (k *Strike) rolls() []string {
	hit := fmt.Sprintf("%s + %s against %s: needs %d", k.dice(k.HitDice, sim.ToHitDice), k.sum(sim.ToHit), k.sum(sim.ToDEF), k.Needs())
	if k.Certain {
		hit = "Hits without a roll"
	} else if k.Hopeless {
		hit = "Misses without a roll: " + Capital(k.Why.String())
	}
	if !k.Harms() {
		return []string{hit}
	}
	if k.Harmless {
		return []string{hit, "It can do no damage: " + Capital(k.Why.String())}
	}
	damage := fmt.Sprintf("%s + %s against %s", k.dice(k.DamageDice, sim.ToDamageDice), k.sum(sim.ToPOW), k.sum(sim.ToARM))
	if k.Fixed {
		damage = fmt.Sprintf("%d damage on a hit", k.LeastDamage)
	}
	if k.Soak > 0 {
		damage += fmt.Sprintf(", and it can turn aside %d", k.Soak)
	}
	damage += fmt.Sprintf(": %.1f on average, of %d left", k.MeanDamage(), k.Boxes)
	if k.Tough {
		damage += ", Tough"
	}
	return []string{hit, damage}
}

// sum writes the parts of one figure: "DEF 13 − Blight 2 + cover 4".
func (k *Strike) sum(figure sim.Figure) string {
	var text strings.Builder
	for _, m := range k.Modifiers {
		switch {
		case m.Figure != figure:
		case m.Value < 0:
			fmt.Fprintf(&text, " − %s\u00a0%d", m.Name, -m.Value)
		default:
			fmt.Fprintf(&text, " + %s\u00a0%d", m.Name, m.Value)
		}
	}
	return cmp.Or(strings.TrimPrefix(text.String(), " + "), "0")
}

func (k *Strike) dice(n int, figure sim.Figure) string {
	var names []string
	for _, m := range k.Modifiers {
		if m.Figure == figure {
			names = append(names, m.Name)
		}
	}
	if names == nil {
		return fmt.Sprintf("%dd6", n)
	}
	return fmt.Sprintf("%dd6 (%s)", n, strings.Join(names, ", "))
}
