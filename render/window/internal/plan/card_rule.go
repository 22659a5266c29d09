package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// aims says what the player points at for each kind of prompt.
var aims = [...]sim.Aiming{
	sim.Confirming: sim.AtNothing, sim.Picking: sim.AtModel, sim.Attacking: sim.AtEnemy, sim.Charging: sim.AtEnemy,
	sim.Advancing: sim.AtPlace, sim.Placing: sim.AtPlace, sim.Laying: sim.AtPlace,
}

// ruled returns an offer as a card rule's prompt describes it.
func (o Offer) ruled(s *sim.State, p sim.Prompt) Offer {
	o.Prompt, o.About = &p, promptWords(&p)
	if p.SpendsAction {
		o.About += " It takes the place of attacks."
	}
	if p.EndsActivation {
		o.About += " It ends the activation."
	}
	if o.isAimedSpell() {
		return o // its range is the spell's, and an arc node may add targets
	}
	o.Aim, o.Reach = aims[p.Kind], cmp.Or(p.Reach, o.Reach)
	// What is optional, or has nothing to choose from yet, comes as an offer after the rest.
	later := p.Kind == sim.Advancing && o.Action.Verb == sim.Cast || o.Aim != sim.AtPlace && len(p.Targets) == 0
	if later && !p.Offered && Allowed(s, o.Action) {
		o.Aim = sim.AtNothing
	}
	return o
}

func (o *Offer) isAimedSpell() bool {
	return o.Action.Verb == sim.Cast && o.Aim != sim.AtNothing && o.Aim != sim.AtPlace && o.Prompt.Kind == sim.Picking && o.Reach > 0
}

// Moves reports whether the offer is a card rule's advance or placing.
func (o *Offer) Moves() bool {
	return o.Prompt != nil && o.Aim == sim.AtPlace && o.Prompt.Kind != sim.Laying
}

// Charges reports whether the offer is a card rule's charge, which takes a target and then a place.
func (o *Offer) Charges() bool { return o.Prompt != nil && o.Prompt.Kind == sim.Charging }

// Compulsory reports whether the offer is a card rule's deed that its player cannot turn down.
func (o *Offer) Compulsory() bool {
	if o.Prompt == nil {
		return false
	}
	effects := clauseOf(o.Prompt).Effects
	return o.Prompt.Effect < len(effects) && effects[o.Prompt.Effect].How.Has(cardrule.Compulsory)
}

func clauseOf(p *sim.Prompt) *cardrule.Clause { return &cardrule.First(p.Text).Clauses[p.Line] }

// Actor returns the model that acts if the offer is taken.
func (o *Offer) Actor() sim.ModelID {
	if o.Prompt != nil {
		return o.Prompt.Actor
	}
	return o.Action.Model
}

// Origin returns the model from whose base the offer's reach is measured.
func (o *Offer) Origin() sim.ModelID {
	if o.Prompt != nil && o.Prompt.Around != sim.NoModel {
		return o.Prompt.Around
	}
	return o.Actor()
}

// AimedAt returns the offer's action with a target, or why it cannot have that one.
func (o *Offer) AimedAt(s *sim.State, target *sim.Model) (sim.Action, error) {
	a, err := Aim(s, o.Action, target)
	if err == nil && o.Prompt != nil && !o.isAimedSpell() && !slices.Contains(o.Prompt.Targets, target.ID) {
		err = cannotTarget(o.Prompt, target) // the referee would take it for no choice at all
	}
	return a, err
}

// RollsAgainst reports whether the offer is an attack on a target, with odds to show first.
func (o *Offer) RollsAgainst(s *sim.State, target *sim.Model) bool {
	a := &o.Action
	switch {
	case a.Verb == sim.Use || a.Verb == sim.Answer:
		return len(GivenStrikes(s, *o, target, 0)) > 0
	case a.Verb == sim.Cast && o.Prompt != nil:
		feat := s.Model(cmp.Or(a.Lender, a.Model)).Profile.Spell(a.Spell).Feat
		return !feat && o.isAimedSpell() && s.Opposes(a.Seat, target.Seat)
	}
	return o.Aim == sim.AtEnemy || o.Aim == sim.AtModel
}

// Question returns the card rule's question that the game waits on, as a yes to be completed.
func Question(s *sim.State) (Offer, bool) {
	p, asking := s.Asking()
	if !asking {
		return Offer{}, false
	}
	return Offer{Label: p.Rule, About: promptWords(&p), Action: p.Action, Aim: aims[p.Kind], Reach: p.Reach, Prompt: &p}, true
}

// Passing returns what card rules offer the player whose turn it is until their next other action.
func Passing(s *sim.State) (offers []Offer) {
	for _, o := range s.AppendOffers(nil) {
		c := choice{ActionOption: o, open: true}
		if offer := c.offer(s); offer.Prompt != nil {
			offers = append(offers, offer)
		}
	}
	return offers
}

// Parting returns what the models of m's group can do as their activation ends.
func Parting(s *sim.State, m *sim.Model) []Offer {
	return groupActions(s, m, func(p *sim.Prompt) bool { return p.EndsActivation })
}

// Opening returns what m's group can have for nothing only as its activation opens: its
// orders, and its choices from a menu.
func Opening(s *sim.State, m *sim.Model) []Offer {
	offers := groupActions(s, m, func(p *sim.Prompt) bool {
		c := clauseOf(p)
		opens := c.Timing == cardrule.Order || c.Timing == cardrule.AsActivationOpens
		return c.Kind == cardrule.Action && opens && c.Price.Free() && !p.Offered
	})
	// One trooper's choice is its unit's.
	listed := map[string]bool{}
	return slices.DeleteFunc(offers, func(o Offer) bool {
		again := listed[o.Label+o.About]
		listed[o.Label+o.About] = true
		return again
	})
}

// groupActions returns the card rules' actions that are open to the models of m's group, and pass a test.
func groupActions(s *sim.State, m *sim.Model, wanted func(*sim.Prompt) bool) (offers []Offer) {
	if m == nil || !s.HasCardRules() {
		return nil
	}
	for mate := range s.Group(m) {
		for _, option := range s.AppendOptions(nil, mate) {
			if option.Verb != sim.Use {
				continue
			}
			c := choice{ActionOption: option, open: true}
			if o := c.offer(s); o.Prompt != nil && wanted(o.Prompt) {
				offers = append(offers, o)
			}
		}
	}
	return offers
}

// tellApart adds what each does to the labels of a rule's several actions.
func tellApart(offers []Offer) {
	count := map[string]int{}
	for _, o := range offers {
		count[o.Label]++
	}
	for i := range offers {
		if o := &offers[i]; count[o.Label] > 1 && o.Prompt != nil {
			_, deeds, _ := strings.Cut(o.Prompt.Words, ":")
			o.Label += ": " + strings.TrimSuffix(sentence(deeds), ".")
		}
	}
}

// GivenStrikes returns the attack that an offer makes on a target: one for each weapon that
// it allows, the referee's usual choice first. It returns none if the offer is no attack.
func GivenStrikes(s *sim.State, o Offer, target *sim.Model, options sim.Set[sim.Option]) []Strike {
	a := o.Action
	a.Target = target.ID
	a.Options |= options
	usual := Strike{Offer: o, Key: StrikeKey(a), open: true}.With(s, a)
	if !usual.HasOdds() {
		return nil
	}
	usual.About = ""
	if o.Prompt.Kind != sim.Attacking {
		usual.spell = true // an action that rolls to hit, and only marks
		return []Strike{usual}
	}
	usual.Label += ": " + usual.Weapon.Name
	strikes := []Strike{usual}
	for i, w := range s.Model(o.Actor()).Profile.Weapons {
		a.Weapon = sim.WeaponNumber(i + 1)
		k := usual.With(s, a)
		k.Label, k.Key = o.Label+": "+w.Name, StrikeKey(a)
		listed := slices.ContainsFunc(strikes, func(other Strike) bool { return other.Label == k.Label })
		if !listed && k.HasOdds() && k.Weapon.Name == w.Name {
			strikes = append(strikes, k)
		}
	}
	return strikes
}

func cannotTarget(p *sim.Prompt, target *sim.Model) error {
	return fmt.Errorf("%s cannot be used on %v", p.Rule, target)
}
