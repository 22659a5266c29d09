package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/sim"
)

// Offer is an action with the words for its button.
type Offer struct {
	Label, About string
	Action       sim.Action
	Err          error           // why the referee would refuse it
	Aim          sim.Aiming      // what the player has yet to pick for it
	Reach        geometry.Length // how far it carries, if it is aimed
	Prompt       *sim.Prompt     // set if a card rule defines it
}

// offer returns an offer that needs no aiming.
func offer(s *sim.State, label, about string, a sim.Action) Offer {
	return Offer{Label: label, About: about, Action: a, Err: refusal(s, a)}
}

// choice is one of the things that a model's card lets it do.
type choice struct {
	sim.ActionOption
	open   bool // the model may do it now
	weapon *sim.Weapon
	spell  *sim.Spell
}

// choices asks the referee for all that m can do, now or at another time.
func choices(s *sim.State, m *sim.Model) []choice {
	var all []choice
	open := s.AppendOptions(nil, m)
	for _, o := range s.AppendRepertoire(nil, m) {
		card := s.Model(cmp.Or(o.Lender, o.Model)).Profile
		all = append(all, choice{o, slices.Contains(open, o), card.Weapon(o.Weapon), card.Spell(o.Spell)})
	}
	return all
}

func (c *choice) isSpell() bool {
	return c.spell != nil || c.weapon != nil && c.weapon.Kind == sim.Magic
}

func (c *choice) isFeat() bool { return c.spell != nil && c.spell.Feat }

// isMove reports whether the choice is one of the four ways to use a move.
func (c *choice) isMove() bool {
	return c.Verb == sim.Move || c.Verb == sim.Run || c.Verb == sim.Charge || c.Verb == sim.Aim
}

// isAttack reports whether the choice is made on an enemy, with odds to show first.
func (c *choice) isAttack() bool { return c.Aim == sim.AtEnemy || c.Aim == sim.AtModel }

// isAttackType reports whether the choice is a weapon's attack with a card rule that is picked for it.
func (c *choice) isAttackType() bool { return c.Verb == sim.Attack && c.Rule != "" }

func (c *choice) name(s *sim.State) string {
	switch {
	case c.Verb == sim.Use:
		return c.Rule
	case c.isAttackType() && c.Rule != c.weapon.Name:
		return c.weapon.Name + ": " + c.Rule
	case c.isFeat():
		return "Feat: " + c.spell.Name
	case c.spell != nil:
		return c.spell.Name
	case c.Verb == sim.Attack && c.Options.Has(sim.Buy):
		return "Buy " + c.weapon.Name
	case c.Verb == sim.Attack:
		return c.weapon.Name
	case c.Verb == sim.Sweep:
		return "Sweep with " + c.weapon.Name
	case c.Verb == sim.Marshal:
		return "Marshal: " + Capital(c.Benefit.String())
	case c.Verb == sim.Summon:
		return "Summon " + s.Model(c.Lender).Profile.Name
	case c.Verb == sim.Mend:
		return "Heal " + narrate.Model(s, s.Model(c.Target))
	}
	return cmp.Or(verbNames[c.Verb], Capital(c.Verb.String()))
}

var verbNames = map[sim.Verb]string{sim.HeadButt: "Head-butt", sim.PowerStrike: "Power strike"}

var verbHelp = map[sim.Verb]string{
	sim.Trample: "Go straight through small bases, and attack each of them",
	sim.Sweep:   "Attack every model in this arm’s reach",
	sim.Rile:    "Force it for a point of fury, and nothing else",
	sim.Shed:    "Discard a point of fury",
	sim.Marshal: "Its marshal gives it one benefit in each activation",
	sim.Summon:  "Put a new horror in place of a marked soul",
}

func (c *choice) about() string {
	if c.weapon != nil {
		rules, _ := cardrule.Compile(c.weapon.Rules) // the card has been checked
		for _, r := range rules {
			if r.Acts() && cardrule.SameName(r.Name, cmp.Or(c.Rule, c.weapon.Name)) {
				return RuleWords(r)
			}
		}
	}
	switch {
	case c.spell != nil:
		return c.spell.Text
	case c.Verb == sim.Attack:
		return c.weapon.Text
	}
	return verbHelp[c.Verb]
}

// offer returns the choice as a button. Whether an aimed one is allowed depends on its
// target, so it is refused here only if no target would do.
func (c *choice) offer(s *sim.State) Offer {
	o := Offer{Label: c.name(s), About: c.about(), Action: c.Action(), Aim: c.Aim, Reach: c.Reach}
	if c.Price > 0 {
		o.Label += fmt.Sprintf(" · %d", c.Price)
	}
	if p, ok := s.PromptFor(&c.ActionOption); ok {
		o = o.ruled(s, p)
	}
	m := s.Model(c.Model)
	switch {
	case o.Aim == sim.AtNothing:
		o.Err = refusal(s, o.Action)
	case c.open:
	case c.Price > s.Spendable(m):
		o.Err = tooDear(s, m, c.Price)
	case o.Prompt != nil && (c.Verb == sim.Use || o.Aim == sim.AtPlace):
		o.Err = cmp.Or(refusal(s, o.Prompt.Usual), fmt.Errorf("%v cannot do that now", m))
	default:
		o.Err = fmt.Errorf("%v cannot do that now", m)
	}
	return o
}

func tooDear(s *sim.State, m *sim.Model, price int) error {
	return fmt.Errorf("it costs %d %v, and %v can pay %d", price, m.Resource(), m, s.Spendable(m))
}

// Powers returns the buttons of m's card: its spells, animi and feat, its card rules' actions
// and attack types, and whatever else it may do now besides moving and attacking.
func Powers(s *sim.State, m *sim.Model) []Offer {
	var offers []Offer
	for _, c := range choices(s, m) {
		printed := c.isSpell() || c.Verb == sim.Use || c.isAttackType()
		shown := printed && s.CanActivate(m) || c.open && !c.isMove() && (!c.isAttack() || c.Verb == sim.Use)
		if !shown {
			continue
		}
		// Twin weapons share a button, and so do an action and the offer that it has made.
		o := c.offer(s)
		twin := slices.IndexFunc(offers, func(other Offer) bool { return other.Label == o.Label && (c.isAttackType() || isSameClause(other, o)) })
		switch {
		case twin < 0:
			offers = append(offers, o)
		case offers[twin].Err != nil:
			offers[twin] = o
		}
	}
	tellApart(offers)
	if s.CanLeave(m) {
		offers = append(offers, offer(s, "Leave the field", "In a Fighting Retreat", sim.Action{Verb: sim.Leave, Seat: m.Seat, Model: m.ID}))
	}
	return offers
}

func isSameClause(a, b Offer) bool {
	return a.Action.Verb == sim.Use && a.Prompt != nil && b.Prompt != nil && a.Prompt.Text == b.Prompt.Text && a.Prompt.Line == b.Prompt.Line
}

// Sweeping reports whether an action attacks several models, and has no one target.
func Sweeping(a sim.Action) bool { return a.Verb == sim.Trample || a.Verb == sim.Sweep }

// IsFoe reports whether pointing at m means a seat's attack or charge: it is an enemy, or anyone's structure.
func IsFoe(s *sim.State, seat sim.Seat, m *sim.Model) bool {
	return s.Opposes(seat, m.Seat) || m.Status == sim.Built
}

// Targets returns the enemies, and their structures, that some weapon or spell of m's reaches from where it stands.
func Targets(s *sim.State, m *sim.Model) []sim.ModelID {
	var ids []sim.ModelID
	all := choices(s, m)
	for foe := range scene.Shown(s) {
		reaches := func(c choice) bool { return c.open && c.weapon != nil && s.InReach(m, &c.ActionOption, foe) }
		if s.Opposes(m.Seat, foe.Seat) && slices.ContainsFunc(all, reaches) {
			ids = append(ids, foe.ID)
		}
	}
	return ids
}

// Aim returns a with a target, through an arc node if only that reaches.
func Aim(s *sim.State, a sim.Action, target *sim.Model) (sim.Action, error) {
	a.Target = target.ID
	err := refusal(s, a)
	if a.Verb != sim.Cast && a.Verb != sim.Attack || err == nil && !isHopeless(s, a) {
		return a, err
	}
	for node := range s.Army(a.Seat) {
		channelled := a
		channelled.Via = node.ID
		if s.CanChannel(s.Model(a.Model), node) && Allowed(s, channelled) && (err != nil || !isHopeless(s, channelled)) {
			return channelled, nil
		}
	}
	return a, err
}

// isHopeless reports whether an attack is allowed but must miss, as a blast may from out of range.
func isHopeless(s *sim.State, a sim.Action) bool {
	if a.Verb != sim.Attack {
		return false
	}
	forecast, err := s.Forecast(a)
	return err == nil && forecast.Hopeless
}
