package army

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// The WHAC app has stats and no bases, and Click'n Feat has bases and no stats. Each
// spells its names in its own way, so merging them is a matter of pairing their cards.

// merge gives each card with stats the bases and boxes of its twin among the cards
// with bases. It returns those of the latter that are nobody's twin.
func merge(withStats, withBases []*catalogCard) (unpaired []*catalogCard) {
	if len(withBases) == 0 {
		return nil
	}
	twins := pair(withStats, withBases)
	paired := map[string]bool{}
	for _, o := range withStats {
		if twin := twins[o]; twin != nil {
			o.takeBases(twin)
			paired[key(twin.name)] = true
		}
		o.takeCompanionBases(withBases)
	}
	for _, o := range withBases {
		if paired[key(o.name)] {
			continue
		}
		if i := slices.IndexFunc(withStats, o.differsByEpithet); i >= 0 {
			withStats[i].takeNames(o)
		} else {
			unpaired = append(unpaired, o)
		}
	}
	return unpaired
}

// differsByEpithet reports whether two solos are one, such as "Old Marta" and "Old
// Marta, the Swineherd". A caster with a new epithet is a new model.
func (o *catalogCard) differsByEpithet(other *catalogCard) bool {
	if !o.sameFaction(other) || o.kind() != soloKind || other.kind() != soloKind {
		return false
	}
	return strings.HasPrefix(o.name, other.name+",") || strings.HasPrefix(other.name, o.name+",")
}

func (o *catalogCard) takeNames(twin *catalogCard) {
	o.aliases = slices.Concat(o.aliases, []string{twin.name}, twin.aliases)
	o.spellings = slices.Concat(o.spellings, twin.spellings)
}

// pair finds twins in rounds, the surest first. The looser rounds look only among the
// cards that have no twin yet.
func pair(withStats, withBases []*catalogCard) map[*catalogCard]*catalogCard {
	twins := map[*catalogCard]*catalogCard{}
	taken := map[string]bool{}
	round := func(twinOf func(o *catalogCard, free []*catalogCard) *catalogCard) {
		free := slices.DeleteFunc(slices.Clone(withBases), func(o *catalogCard) bool { return taken[key(o.name)] })
		for _, o := range withStats {
			if twins[o] != nil {
				continue
			}
			twins[o] = twinOf(o, free)
			if twins[o] != nil {
				taken[key(twins[o].name)] = true
			}
		}
	}
	byName := indexByName(withBases)
	round(func(o *catalogCard, _ []*catalogCard) *catalogCard { return byName.namesakeOf(o) })
	round(func(o *catalogCard, free []*catalogCard) *catalogCard {
		return onlyNear(spellingOf(o.name), o.faction, o.sameKind(free), []nearness{misspelt, reworded})
	})
	round(func(o *catalogCard, free []*catalogCard) *catalogCard {
		twin := o.mostAlike(free)
		if twin == nil {
			return nil
		}
		rivals := slices.DeleteFunc(slices.Clone(withStats), func(rival *catalogCard) bool { return twins[rival] != nil })
		if twin.mostAlike(rivals) != o {
			return nil
		}
		return twin
	})
	// WHAC has some cards twice: for two factions, or under names that differ a little.
	round(func(o *catalogCard, _ []*catalogCard) *catalogCard {
		for _, other := range withStats {
			if twins[other] != nil && other.name == o.name {
				return twins[other]
			}
		}
		unthemed, _, _ := strings.Cut(o.name, "(")
		return onlyNear(spellingOf(unthemed), "", o.sameKind(withBases), []nearness{misspelt, reworded})
	})
	return twins
}

// nameIndex holds cards by the loose keys of their names and aliases.
type nameIndex map[string][]*catalogCard

func indexByName(cards []*catalogCard) nameIndex {
	index := nameIndex{}
	for _, o := range cards {
		index[looseKey(o.name)] = append(index[looseKey(o.name)], o)
	}
	// Aliases go after all names, so that a name wins.
	for _, o := range cards {
		for _, alias := range o.aliases {
			index[looseKey(alias)] = append(index[looseKey(alias)], o)
		}
	}
	return index
}

// namesakeOf returns a card that shares a name with o. WHAC repeats a card for a
// theme, with a remark in brackets.
func (index nameIndex) namesakeOf(o *catalogCard) *catalogCard {
	unthemed, _, _ := strings.Cut(o.name, "(")
	for _, name := range slices.Concat([]string{o.name, unthemed}, o.aliases) {
		found := slices.DeleteFunc(slices.Clone(index[looseKey(name)]), func(twin *catalogCard) bool {
			isTag := versionOf(name) != "" && name != o.name
			return (twin.kind() == casterKind) != (o.kind() == casterKind) || isTag && !o.sameFaction(twin)
		})
		if len(found) > 0 {
			return slices.MinFunc(found, preferring(o.faction))
		}
	}
	return nil
}

// cardKind is as much of a card's type as the two catalogs agree on.
type cardKind uint8

const (
	casterKind cardKind = iota
	battlegroupKind
	unitKind
	soloKind // or an attachment
)

func (o *catalogCard) kind() cardKind {
	switch t := o.profile().Type; {
	case t == sim.Caster:
		return casterKind
	case t.Serves():
		return battlegroupKind
	case o.isUnit():
		return unitKind
	}
	return soloKind
}

func (o *catalogCard) sameFaction(other *catalogCard) bool {
	return strings.EqualFold(o.faction, other.faction)
}

func (o *catalogCard) sameKind(cards []*catalogCard) []*catalogCard {
	return slices.DeleteFunc(slices.Clone(cards), func(other *catalogCard) bool {
		otherVersion := o.version() != "" && other.version() != "" && o.version() != other.version()
		return other.kind() != o.kind() || o.kind() == casterKind && otherVersion
	})
}

// mostAlike returns the card of o's kind and faction whose name is most like o's, if
// any is like enough.
func (o *catalogCard) mostAlike(cards []*catalogCard) (best *catalogCard) {
	most := 0.6
	for _, other := range o.sameKind(cards) {
		score := o.likeness.likeness(other.likeness)
		if o.sameFaction(other) && score > most {
			best, most = other, score
		}
	}
	return best
}

// takeBases gives o's members the bases and boxes of their counterparts on twin, and
// makes twin's names o's too.
func (o *catalogCard) takeBases(twin *catalogCard) {
	o.takeNames(twin)
	o.members = slices.Clone(o.members)
	for i, counterpart := range o.counterparts(twin) {
		if counterpart < 0 {
			continue
		}
		theirs := twin.members[counterpart]
		o.members[i].Profile = onBaseOf(o.members[i].Profile, theirs.Profile)
		// WHAC lists a companion once, even if there are several.
		if i > 0 && o.members[i].Profile.Type != sim.Trooper && theirs.Count > 1 {
			o.setCount(i, theirs.Count)
		}
	}
	if twin.boughtTogether > 1 && o.models == 1 && isPlural(o.name) {
		o.setCount(0, twin.boughtTogether)
	}
}

// setCount changes the number of a member's models to one that is not certain.
func (o *catalogCard) setCount(member, count int) {
	more := count - o.members[member].Count
	o.members[member].Count = count
	o.models += more
	o.maxModels += more
	o.members[0].Profile = withGuess(o.profile(), sim.GuessedSize)
}

// counterparts returns, for each member of o, the index of the same model on twin, or -1.
func (o *catalogCard) counterparts(twin *catalogCard) []int {
	const alikeEnough = 0.5
	found := slices.Repeat([]int{-1}, len(o.members))
	grunts := -1
	if last := twin.memberNames[twin.grunts]; twin.members[twin.grunts].Count > 1 || featGrunts.MatchString(last) {
		grunts = twin.grunts
	}
	// The first comes last, since it is often named for the whole card.
	for i, m := range slices.Backward(o.members) {
		best := alikeEnough
		for k, name := range twin.memberNames {
			score := trigramsOf(o.memberNames[i]).likeness(trigramsOf(name))
			if score > best && (i > 0 || !slices.Contains(found[1:], k)) {
				found[i], best = k, score
			}
		}
		isGrunt := m.Count > 1 || featGrunts.MatchString(o.memberNames[i])
		leadsGrunts := grunts >= 0 && strings.HasPrefix(key(twin.memberNames[grunts]), "leader")
		if m.Profile.Type == sim.Trooper && grunts >= 0 && (isGrunt || leadsGrunts) {
			found[i] = grunts
		}
	}
	if len(twin.members) == 1 {
		for i, m := range o.members {
			found[i] = -1
			if m.Profile.Type == o.profile().Type {
				found[i] = 0
			}
		}
	}
	// What is left on the one card is what is left on the other, in order.
	for k := range twin.members {
		if i := slices.Index(found, -1); i >= 0 && !slices.Contains(found, k) {
			found[i] = k
		}
	}
	return found
}

// takeCompanionBases looks up the companions that Click'n Feat lists on their own.
func (o *catalogCard) takeCompanionBases(withBases []*catalogCard) {
	for i, m := range o.members {
		if i == 0 || !m.Profile.Type.Serves() {
			continue
		}
		name := key(m.Profile.Name)
		if k := slices.IndexFunc(withBases, func(other *catalogCard) bool { return key(other.name) == name }); k >= 0 {
			o.members = slices.Clone(o.members)
			o.members[i].Profile = onBaseOf(m.Profile, withBases[k].profile())
		}
	}
}

// onBaseOf returns a copy of p with the base and the boxes of another profile.
func onBaseOf(p, other *sim.Profile) *sim.Profile {
	merged := *p
	if !other.Guessed.Has(sim.GuessedBase) {
		merged.Base = other.Base
		merged.Guessed = p.Guessed.Without(sim.GuessedBase)
	}
	// One box is what Click'n Feat has where it says nothing, and a grid suits one type only.
	sameTrack := other.Type == p.Type || other.Grid == nil && p.Grid == nil
	if sameTrack && other.Boxes > 1 && (p.Type != sim.Warjack || !losesSystem(p.Grid, other.Grid)) {
		merged.Grid = other.Grid
		merged.Boxes = other.Boxes
	}
	return &merged
}

// losesSystem reports whether a new grid lacks the old one's cortex or arc node. Click'n
// Feat has other letters for a few of those.
func losesSystem(old, next *sim.Grid) bool {
	has := func(g *sim.Grid, letter string) bool {
		return g != nil && strings.Contains(strings.Join(g.Rows(), ""), letter)
	}
	return has(old, "C") && !has(next, "C") || has(old, "A") && !has(next, "A")
}
