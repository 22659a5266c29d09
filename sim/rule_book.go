package sim

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// The rules on cards are text, which package cardrule compiles. The files named rule_*.go give
// them their effect, in three ways:
//
//   - A standing clause is never stored. The core rule that it changes asks for it, so an aura
//     follows every move by itself (rule_standing.go).
//   - A trigger goes off at a named moment, and becomes a step on the agenda (rule_trigger.go).
//   - An action or a spell is started by its player (rule_use.go), and then goes on as a trigger does.
//
// All of them emit ordinary events, so a replay runs no card rule. A game with none has no
// book, and pays only for the tests of s.book against nil.

// book indexes the card rules of a game by what they do. Copies of a state share it, so a
// new rule or a new model makes a new book.
type book struct {
	rules []*bookRule
	known map[string]*bookRule // by their text
	cards []bookCard           // by model

	standing [cardrule.OpCount][]site
	stats    [statCount][]site // the standing effects on each stat
	traits   [maxTraits][]site // likewise
	triggers [cardrule.MomentCount][]site
	actions  []site
	choices  []site // attack types and special attacks
	takers   []site // the effects that gain tokens

	altersWeapons, altersSight, hasPointBlank bool // whether any rule can
}

const maxTraits = 32

// bookRule is a rule, and the ways in which a model can have it, marks aside.
type bookRule struct {
	*cardrule.Rule
	id             ruleID
	onCards        []bearing
	sites          []site // its own standing effects, triggers, actions and ways to attack
	grants, losses []site
	slots          slotSet // of those, and of the rules that they grant
	hasAura        bool    // likewise
	// picked is set if its clauses hold only for an attack that is made using it.
	picked  bool
	follows bool // its area stays on a model

	// These are made once, so that a use or a refusal allocates nothing for them.
	named Detail
	ban   string
}

type bookCard struct {
	rules    ruleFilter
	slots    slotSet // the standing effects that can reach it from any card
	keywords []string
}

// site is a clause in the book and, if it is a standing one, one of its effects.
type site struct {
	rule   *bookRule
	clause *cardrule.Clause
	effect *cardrule.Effect
	line   int // the clause's index in its rule
	place  int // the effect's index in its clause

	slot      slot
	friendly  bool // it reaches only its bearer's friends
	inMelee   bool // it reaches only those in its bearer's melee range
	onTarget  bool // it holds only for an attack on its bearer
	redirects bool // it has another model hit instead
	reaps     bool // it gains soul tokens
}

// ruleID counts the rules of a book from 1. A rule keeps its id in every later book.
type ruleID int32

// ruleFilter is a set of rules that may seem to hold a few more than were put in.
type ruleFilter [4]uint64

func (f *ruleFilter) add(id ruleID)          { f[id>>6&3] |= 1 << (id & 63) }
func (f *ruleFilter) mayHave(id ruleID) bool { return f[id>>6&3]&(1<<(id&63)) != 0 }

// HasCardRules reports whether the referee applies any card rule in this game.
func (s *State) HasCardRules() bool { return s.book != nil }

// makeBook indexes the rules on the models' cards, those of the last book, and any more texts.
func (s *State) makeBook(more ...string) {
	if !s.full() {
		return
	}
	var b book
	if s.book != nil {
		for _, r := range s.book.rules {
			b.enter(r.Rule)
		}
		for text, r := range s.book.known {
			b.known[text] = b.rules[r.id-1]
		}
	}
	for i := range s.Models {
		b.enterCard(&s.Models[i])
	}
	for _, text := range more {
		b.enterText(text)
	}
	b.hasPointBlank = slices.ContainsFunc(s.Models, func(m Model) bool { return m.Profile.firstWith(PointBlank) != AnyWeapon })
	if len(b.rules) == 0 && !b.hasPointBlank {
		return
	}
	b.indexCards(s.Models)
	for _, r := range b.rules {
		b.index(r)
	}
	b.indexReach(s)
	b.altersWeapons = b.altersWeapons || b.hasAny(cardrule.GainQuality, cardrule.SetRange, cardrule.AddRange, cardrule.SetBlast)
	for _, pair := range sightOps {
		b.altersSight = b.altersSight || b.hasAny(pair.op)
	}
	s.book = new(b)
	s.noteMarks()
	if b.hasAny(cardrule.SetRange) {
		s.index.reach = max(s.index.reach, longestRuleReach)
	}
}

// longestRuleReach is the most that a rule can make a melee range.
const longestRuleReach = 4 * geometry.Inch

func (b *book) enterCard(m *Model) {
	hold := func(text string, weapon WeaponNumber) {
		rules, _ := cardrule.Compile(text) // The profile has been checked.
		for _, r := range rules {
			if r.Acts() {
				entry := b.enter(r)
				entry.onCards = append(entry.onCards, bearing{Model: m.ID, Card: m.ID, Weapon: weapon})
			}
		}
	}
	for i := range m.Profile.Abilities {
		hold(m.Profile.Abilities[i].Rule, AnyWeapon)
	}
	for i := range m.Profile.Weapons {
		hold(m.Profile.Weapons[i].Rules, WeaponNumber(i+1))
	}
	for i := range m.Profile.Spells {
		text := m.Profile.Spells[i].Rule
		r := cardrule.First(text)
		if r == nil || r.ByHand {
			continue
		}
		b.enterText(text)
		if r.HoldsUncast() {
			hold(text, AnyWeapon)
		}
	}
}

// enterText adds the first rule of a spell's or a mark's text, to be found by that text.
func (b *book) enterText(text string) {
	entry := b.enter(cardrule.First(text))
	b.known[text] = entry
}

func (b *book) hasAny(ops ...cardrule.Op) bool {
	return slices.ContainsFunc(ops, func(op cardrule.Op) bool { return len(b.standing[op]) > 0 })
}

// enter adds a rule and all that it grants, unless it is there already.
func (b *book) enter(r *cardrule.Rule) *bookRule {
	if entry := b.known[r.Text]; entry != nil {
		return entry
	}
	entry := &bookRule{Rule: r, id: ruleID(len(b.rules) + 1), picked: r.Choice() != nil}
	entry.named.Rule = r.Name
	entry.ban = r.Name + " forbids it"
	if b.known == nil {
		b.known = map[string]*bookRule{}
	}
	b.known[r.Text] = entry
	b.rules = append(b.rules, entry)
	for i := range r.Clauses {
		for j := range r.Clauses[i].Effects {
			if granted := r.Clauses[i].Effects[j].Rule; granted != nil {
				b.enter(granted)
			}
		}
	}
	return entry
}

func (b *book) indexCards(models []Model) {
	b.cards = make([]bookCard, len(models))
	for _, r := range b.rules {
		for _, on := range r.onCards {
			b.cards[on.Model-1].rules.add(r.id)
		}
	}
	for i := range models {
		if i > 0 && models[i].Profile == models[i-1].Profile {
			b.cards[i].keywords = b.cards[i-1].keywords
		} else {
			b.cards[i].keywords = models[i].Profile.searchWords()
		}
	}
}

func (b *book) index(r *bookRule) {
	for line := range r.Clauses {
		at := site{rule: r, clause: &r.Clauses[line], line: line}
		at.friendly = at.clause.Who.IsFriendly()
		at.onTarget = slices.ContainsFunc(at.clause.If, needsSelfAsTarget)
		at.inMelee = needsMeleeRange(&at.clause.Who)
		for i := range at.clause.Effects {
			e := &at.clause.Effects[i]
			b.altersWeapons = b.altersWeapons || e.Op == cardrule.SprayFrom
			r.follows = r.follows || e.How.Has(cardrule.Following)
			if e.Op == cardrule.GainTokens {
				at.reaps = at.reaps || Token(e.Word) == Soul
				b.takers = append(b.takers, site{rule: r, clause: at.clause, effect: e})
			}
		}
		switch at.clause.Kind {
		case cardrule.Standing:
			for at.place = range at.clause.Effects {
				at.effect = &at.clause.Effects[at.place]
				at.slot = slotOf(at.effect)
				r.sites = append(r.sites, at)
				b.indexEffect(at)
			}
		case cardrule.Trigger:
			at.redirects = at.clause.Moment == cardrule.IsDirectlyHit && at.clause.Does(cardrule.Redirect)
			at.slot = firstMomentSlot + slot(at.clause.Moment)
			r.sites = append(r.sites, at)
			b.triggers[at.clause.Moment] = append(b.triggers[at.clause.Moment], at)
		case cardrule.Action:
			at.slot = actionSlot
			r.sites = append(r.sites, at)
			b.actions = append(b.actions, at)
		case cardrule.AttackType, cardrule.SpecialAttack:
			at.slot = choiceSlot
			r.sites = append(r.sites, at)
			b.choices = append(b.choices, at)
		case cardrule.Cast:
		}
	}
}

func (b *book) indexEffect(at site) {
	switch e := at.effect; e.Op {
	case cardrule.AddStat, cardrule.SetStat, cardrule.DoubleStat:
		b.stats[e.Word] = append(b.stats[e.Word], at)
	case cardrule.GainTrait, cardrule.LoseTrait:
		b.traits[e.Word] = append(b.traits[e.Word], at)
	case cardrule.GainRule, cardrule.MeleeGainRule, cardrule.RangedGainRule:
		granted := b.known[e.Rule.Text]
		granted.grants = append(granted.grants, at)
	case cardrule.LoseRule:
		for _, lost := range b.rules {
			if cardrule.SameName(lost.Name, e.Name) {
				lost.losses = append(lost.losses, at)
			}
		}
	default:
		b.standing[e.Op] = append(b.standing[e.Op], at)
		if e.Op == cardrule.MayFixDamage {
			b.choices = append(b.choices, at)
		}
	}
}

// searchWords returns the words by which a rule can pick out a model with this card.
func (p *Profile) searchWords() []string {
	words := []string{p.Name, p.Faction, p.Type.String(), "friendly faction model"}
	switch {
	case p.Type.Leads() && p.Resource == Focus:
		words = append(words, "warcaster")
	case p.Type.Leads() && p.Resource == Fury:
		words = append(words, "warlock")
	case p.Type.Serves() && p.Base == mediumBase:
		words = append(words, "light")
	case p.Type.Serves() && p.Base == largeBase:
		words = append(words, "heavy")
	case !p.Type.Serves():
		words = append(words, "warrior")
	}
	for t := range (p.Traits & SetOf(Undead, Construct, Cavalry)).All() {
		words = append(words, t.String())
	}
	return cardrule.Keywords(strings.Join(slices.Concat(words, p.Keywords), " "))
}

// checkRules refuses a text of rules that does not compile, or defines none.
func checkRules(text string) error {
	rules, err := cardrule.Compile(text)
	if err == nil && text != "" && len(rules) == 0 {
		return errors.New(`the text of its rule must start with a line "rule NAME"`)
	}
	for _, r := range rules {
		err = cmp.Or(err, checkRuleName(r.Name))
	}
	return err
}

func checkRuleName(name string) error {
	if name == "" {
		return errors.New("a rule has no name")
	}
	return checkName("rule", name)
}

// HasCardRules reports whether p has a card rule that gives the referee anything to do.
func (p *Profile) HasCardRules() bool {
	var b book
	b.enterCard(&Model{Profile: p})
	return len(b.rules) > 0 || p.firstWith(PointBlank) != AnyWeapon
}

// KnowsRule reports whether the game has a card rule of that name, on a card or a mark, or
// as one that another grants.
func (s *State) KnowsRule(name string) bool {
	return s.book != nil && slices.ContainsFunc(s.book.rules, func(r *bookRule) bool { return cardrule.SameName(r.Name, name) })
}
