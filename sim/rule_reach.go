package sim

import (
	"slices"

	"github.com/kommandant/kommandant/internal/cardrule"
)

// The core rules ask for standing effects very often, and mostly there is none. So the book
// knows for each model which kinds could ever reach it from a card, and the state adds those that
// could come from the marks on the table. Any other kind is ruled out by one bit.

// slot numbers the book's lists: of standing effects by op, by stat and by trait, of triggers
// by moment, and then those of actions and of ways to attack.
type slot uint8

const (
	firstStatSlot   = slot(cardrule.Nothing)
	firstTraitSlot  = firstStatSlot + slot(statCount)
	firstMomentSlot = firstTraitSlot + maxTraits
	actionSlot      = firstMomentSlot + slot(cardrule.MomentCount)
	choiceSlot      = actionSlot + 1
)

type slotSet [4]uint64

func (set *slotSet) add(n slot)      { set[n>>6] |= 1 << (n & 63) }
func (set *slotSet) has(n slot) bool { return set[n>>6]&(1<<(n&63)) != 0 }

func (set *slotSet) join(other *slotSet) {
	for i := range set {
		set[i] |= other[i]
	}
}

func slotOf(e *cardrule.Effect) slot {
	switch e.Op {
	case cardrule.AddStat, cardrule.SetStat, cardrule.DoubleStat:
		return firstStatSlot + slot(e.Word)
	case cardrule.GainTrait, cardrule.LoseTrait:
		return firstTraitSlot + slot(e.Word)
	default:
		return slot(e.Op)
	}
}

// mayHold is false if none of a list of standing effects can hold for m.
func (s *State) mayHold(sites []site, m *Model) bool {
	return len(sites) > 0 && m.slots.has(sites[0].slot)
}

// mayChoose is false if m can have no attack type or special attack, and no choice of fixed damage.
func (s *State) mayChoose(m *Model) bool {
	return s.book != nil && (m.slots.has(choiceSlot) || m.slots.has(slot(cardrule.MayFixDamage)))
}

// mayGoOff is false if no trigger of a moment can go off for m.
func (m *Model) mayGoOff(moment cardrule.Moment) bool {
	return m.slots.has(firstMomentSlot + slot(moment))
}

// misses is a quick test that is true for most models which an aura does not reach from a bearer.
func (s *State) misses(aura *site, bearer, m *Model) bool {
	return aura.friendly && s.Opposes(bearer.Seat, m.Seat) || aura.inMelee && !bearer.Base.Within(m.Base, s.index.reach)
}

// needsSelfAsTarget reports whether a condition holds only if the rule's bearer is the target.
func needsSelfAsTarget(c cardrule.Condition) bool {
	role, isRole := c.Subject.IsRole()
	return c.Quantity == cardrule.Is && isRole && role == cardrule.Target && c.Set.Needs(cardrule.Self)
}

// needsMeleeRange reports whether all of a set are in its bearer's melee range.
func needsMeleeRange(set *cardrule.Set) bool {
	ofOthers := func(t cardrule.Test) bool { return t.Check == cardrule.InMeleeRange && !t.Of.Empty() }
	return set.Needs(cardrule.InMeleeRange) && !slices.ContainsFunc(set.Tests, ofOthers)
}

// granted returns the rule that a site's standing effect names, or nil.
func (at *site) granted() *cardrule.Rule {
	if at.effect == nil {
		return nil
	}
	return at.effect.Rule
}

// gather notes in a rule all its slots and those of the rules that it grants.
func (b *book) gather(into, from *bookRule, seen []*bookRule) []*bookRule {
	seen = append(seen, from)
	for _, at := range from.sites {
		into.slots.add(at.slot)
		into.hasAura = into.hasAura || !at.clause.Who.Empty()
		if granted := at.granted(); granted != nil && !slices.Contains(seen, b.known[granted.Text]) {
			seen = b.gather(into, b.known[granted.Text], seen)
		}
	}
	return seen
}

// indexReach works out which standing effects can reach each model from the cards.
func (b *book) indexReach(s *State) {
	for _, r := range b.rules {
		b.gather(r, r, nil)
	}
	var friends [SeatCount]slotSet
	var everyone, lendable slotSet
	for _, r := range b.rules {
		own, forFriends, forAll := b.reachOf(r)
		for _, on := range r.onCards {
			m := s.Model(on.Model)
			b.cards[m.ID-1].slots.join(&own)
			friends[m.Seat].join(&forFriends)
			everyone.join(&forAll)
			if w := m.Profile.Weapon(on.Weapon); w != nil && w.Kind == Magic {
				lendable.join(&own)
			}
		}
	}
	for i := range s.Models {
		b.cards[i].slots.join(&everyone)
		for seat := range AllSeats.All() {
			// Who partners whom is settled only by the roll-off.
			if seat == s.Models[i].Seat || s.Rules.Teams {
				b.cards[i].slots.join(&friends[seat])
			}
		}
		if s.Models[i].Profile.Type.Leads() || b.cards[i].slots.lendsSpells() {
			b.cards[i].slots.join(&lendable)
		}
	}
	for _, r := range b.rules {
		if r.slots.lendsSpells() {
			r.slots.join(&lendable)
		}
	}
}

// lendsSpells reports whether a model may cast from another's card, and so have the rules of those spells.
func (set *slotSet) lendsSpells() bool {
	return set.has(slot(cardrule.BorrowsSpells)) || set.has(slot(cardrule.BorrowsAnimi))
}

// reachOf returns the slots in which a rule on a card affects its bearer, its friends and anyone.
func (b *book) reachOf(r *bookRule) (own, friends, all slotSet) {
	for _, at := range r.sites {
		var slots slotSet
		slots.add(at.slot)
		spreads := false
		if at.granted() != nil {
			granted := b.known[at.granted().Text]
			slots, spreads = granted.slots, granted.hasAura
		}
		switch who := &at.clause.Who; {
		case at.clause.Marked:
		case !spreads && who.Empty():
			own.join(&slots)
		case !spreads && who.IsFriendly():
			friends.join(&slots)
		default:
			all.join(&slots)
		}
	}
	return own, friends, all
}

// markedBits is a set of rules that may seem to hold a few more than were put in.
type markedBits uint64

func (b markedBits) mayHave(id ruleID) bool { return b>>(id&63)&1 != 0 }

// noteMarks works out afresh which rules the marks carry, and what can reach each model.
func (s *State) noteMarks() {
	s.marked = ruleFilter{}
	for i := range s.Models {
		s.Models[i].slots = s.book.cards[i].slots
		s.Models[i].marked = 0
	}
	for i := range s.Marks {
		s.noteMark(&s.Marks[i])
	}
}

// noteMark adds a mark's rule, if it has one, to those that are on the table.
func (s *State) noteMark(k *Mark) {
	if k.rule == 0 {
		return
	}
	r := s.book.rules[k.rule-1]
	s.marked.add(r.id)
	for m := range s.Group(s.Model(k.Model)) {
		if s.Covers(k, m) {
			m.marked |= 1 << (r.id & 63)
			m.slots.join(&r.slots)
		}
	}
	for i := 0; r.hasAura && i < len(s.Models); i++ {
		s.Models[i].slots.join(&r.slots)
	}
}
