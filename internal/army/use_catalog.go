package army

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

// UseCatalog gives a catalog's rules to l, and its cards to the entries that have only stand-ins.
func (l *List) UseCatalog(catalog *Catalog) {
	if err := l.useRulesOf(catalog); err != nil {
		l.warn(0, "the catalog's rules do not go with the list's own, and are left out: %v", err)
	}
	l.useCardsOf(catalog)
}

func (l *List) useCardsOf(catalog *Catalog) {
	l.sawPublicCards = catalog.HasStatsAndBases()
	for _, e := range l.Entries {
		if e.Members != nil && !e.StandIn() {
			l.knowCard(e, catalog)
			continue
		}
		if l.takeCompanion(e) {
			continue
		}
		o := catalog.cardFor(e, l.Faction)
		if o == nil {
			continue
		}
		// A card without stats has nothing for a stand-in that has had it, or whose type and base are known.
		hasShape := e.Members != nil && (e.CardName() == o.name || !e.Guessed().Has(sim.GuessedType) && !e.Guessed().Has(sim.GuessedBase))
		if o.profile().StandIn && hasShape {
			continue
		}
		e.takeCard(o)
		l.noteCard(e)
		l.takeCost(e)
	}
}

// SawPublicCards reports whether both public catalogs were searched for the list's cards.
func (l *List) SawPublicCards() bool { return l.sawPublicCards }

// knowCard finds the card of an entry that has stats of its own, and changes none of
// them. The card still tells what another size costs.
func (l *List) knowCard(e *Entry, catalog *Catalog) {
	if e.card == nil {
		e.card = catalog.cardFor(e, l.Faction)
	}
}

// noteCard says which card an entry was given, if that has another name.
func (l *List) noteCard(e *Entry) {
	if key(e.card.name) != key(e.Name) {
		l.remark(e.line, "%s is taken for the card %s", e.Name, e.card.name)
	}
}

// takeCost gives an entry its card's cost if it has none, and else warns of a difference.
func (l *List) takeCost(e *Entry) {
	o := e.card
	if o.unpriced {
		return
	}
	if e.hints.unpriced {
		e.Points = o.cost(e.Models())
		e.BattlegroupPoints = o.battlegroupPoints
		e.hints.unpriced = false
		return
	}
	if cost := o.cost(e.Models()); e.Points != 0 && e.Points != cost {
		l.warn(e.line, "%s costs %d here and %d in the catalog; the list's cost counts", e.Name, e.Points, cost)
	}
	if e.BattlegroupPoints != 0 && e.BattlegroupPoints != o.battlegroupPoints {
		l.warn(e.line, "%s has %d battlegroup points here and %d in the catalog; the list's count",
			e.Name, e.BattlegroupPoints, o.battlegroupPoints)
	}
}

// Adopt gives an entry the models of the card of that name. Its own name stays, and its cost if it has one.
func (l *List) Adopt(e *Entry, name string, catalog *Catalog) error {
	o := catalog.find(name, "", l.Faction)
	if o == nil {
		return fmt.Errorf("the catalog has no card named %q", name)
	}
	e.takeCard(o)
	l.takeCost(e)
	return nil
}

func (e *Entry) takeCard(o *catalogCard) {
	models, certain := e.sizeOn(o)
	before := e.Members
	e.Members, e.card = o.sized(models), o
	first := *e.Members[0].Profile
	first.Name = e.Name
	e.Members[0].Profile = &first
	switch {
	case !certain:
		first.Guessed = first.Guessed.With(sim.GuessedSize)
	case e.hints.size == counted || e.hints.size == copies:
		first.Guessed = first.Guessed.Without(sim.GuessedSize)
	}
	// A base that was put right stays right.
	if before != nil && !before[0].Profile.Guessed.Has(sim.GuessedBase) {
		first.Base = before[0].Profile.Base
		first.Guessed = first.Guessed.Without(sim.GuessedBase)
	}
	// Some solos may join a unit instead.
	if first.Type == sim.Solo && e.Under != nil && e.Under.hasTroopers() {
		first.Type = sim.Trooper
	}
}

// sizeOn returns how many models of a card an entry means.
func (e *Entry) sizeOn(o *catalogCard) (models int, certain bool) {
	switch e.hints.size {
	case smallest:
		return o.models, true
	case largest:
		return o.maxModels, true
	case counted:
		return e.hints.models, true
	case copies:
		if len(o.members) > 1 && o.models == o.maxModels && e.hints.models < o.models {
			return e.hints.models * o.models, true
		}
		return e.hints.models, true
	case guessed:
		if o.models == 1 {
			return e.hints.models, true
		}
		if e.Points > o.points && !o.unpriced || o.unpriced && e.hints.models > usualSmallest {
			return o.maxModels, o.models == o.maxModels
		}
	default:
	}
	return o.models, o.models == o.maxModels || !o.unpriced && e.Points == o.points
}

// takeCompanion moves a model from the card above to the free line that names it
// again, so that it is not fielded twice.
func (l *List) takeCompanion(e *Entry) bool {
	if e.Under == nil || e.Members != nil && e.card != nil || e.Points > 0 || e.Under.hasTroopers() {
		return false
	}
	for i, m := range e.Under.Members {
		const enough = 0.55
		if i > 0 && trigramsOf(m.Profile.Name).likeness(trigramsOf(e.Name)) >= enough {
			p := *m.Profile
			p.Name = e.Name
			e.Members, e.Under.Members = []Member{{m.Count, &p}}, slices.Delete(e.Under.Members, i, i+1)
			e.hints.unpriced = false
			return true
		}
	}
	return false
}

// sized returns o's members with so many models in all.
func (o *catalogCard) sized(models int) []Member {
	members := slices.Clone(o.members)
	members[o.grunts].Count += models - o.models
	if members[o.grunts].Count < 1 {
		members = members[:min(models, len(members))]
		for i := range members {
			members[i].Count = 1
		}
	}
	return members
}

// cost returns what so many models of o come to.
func (o *catalogCard) cost(models int) int {
	switch {
	case models <= o.models:
		return o.points
	case o.maxModels > o.models:
		return o.maxPoints
	}
	return min(o.points*models/o.models, maxPoints)
}

// Faction returns the faction of e's card in a catalog, if it has one.
func (e *Entry) Faction() string { return cmp.Or(e.card, &catalogCard{}).faction }

// StandIn reports whether e's stats are a guess.
func (e *Entry) StandIn() bool { return e.Members[0].Profile.StandIn }

// Guessed returns what is only guessed of any of e's models.
func (e *Entry) Guessed() (guessed sim.Set[sim.Guess]) {
	for _, m := range e.Members {
		guessed |= m.Profile.Guessed
	}
	return guessed
}

// CardName returns the name of e's card in a catalog, if it has one.
func (e *Entry) CardName() string { return cmp.Or(e.card, &catalogCard{}).name }

// StandIns returns the number of entries whose stats are a guess.
func (l *List) StandIns() int { return count(l.Entries, (*Entry).StandIn) }

// HasGuesses reports whether any entry has guessed stats, or a guessed type, base or size.
func (l *List) HasGuesses() bool {
	return slices.ContainsFunc(l.Entries, func(e *Entry) bool { return e.StandIn() || e.Guessed() != 0 })
}

// OwnStats reports whether an entry that is no stand-in has stats that are not on its
// card in a catalog. Putting a guess right does not count.
func (l *List) OwnStats(e *Entry, catalog *Catalog) bool {
	if e.StandIn() {
		return false
	}
	var printed []Member
	// A companion is on the card of the entry above it.
	for owner := e; owner != nil; owner = owner.Under {
		if o := cmp.Or(owner.card, catalog.cardFor(owner, l.Faction)); o != nil {
			printed = append(printed, o.members...)
		}
	}
	return slices.ContainsFunc(e.Members, func(m Member) bool {
		return !slices.ContainsFunc(printed, func(original Member) bool { return playsLike(m.Profile, original.Profile) })
	})
}

// playsLike reports whether a profile is as printed, but for its name, its place in the
// army and what was guessed.
func playsLike(p, printed *sim.Profile) bool {
	same := *p
	same.Name = printed.Name
	same.Type = printed.Type
	same.Guessed = printed.Guessed
	if printed.Guessed.Has(sim.GuessedBase) {
		same.Base = printed.Base
	}
	return reflect.DeepEqual(card.Of(&same), card.Of(printed))
}

func withGuess(p *sim.Profile, guess sim.Guess) *sim.Profile {
	marked := *p
	marked.Guessed = p.Guessed.With(guess)
	return &marked
}

func sumCounts(members []Member) int {
	n := 0
	for _, m := range members {
		n += m.Count
	}
	return n
}

func hasType(members []Member, t sim.Type) bool {
	return slices.ContainsFunc(members, func(m Member) bool { return m.Profile.Type == t })
}
