package army

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/hbollon/go-edlib"

	"github.com/kommandant/kommandant/sim"
)

// find returns the card of a name or of a caster's tag, or nil. It forgives case,
// accents, punctuation, plurals and word order, but no wrong or missing word.
func (c *Catalog) find(name, tag, faction string) *catalogCard {
	if c == nil || len(stems(name)) == 0 {
		return nil
	}
	for _, found := range [][]*catalogCard{c.exact[key(name)], c.loose[looseKey(name)], c.loose[looseKey(tag)]} {
		if len(found) > 0 {
			return slices.MinFunc(found, preferring(faction))
		}
	}
	return nil
}

// preferring orders cards: those with stats first, then a faction's own, and then
// those that are up to date.
func preferring(faction string) func(a, b *catalogCard) int {
	own := factionOf(faction).name
	rank := func(o *catalogCard) int {
		n := 0
		if o.profile().StandIn {
			n += 4
		}
		if !strings.EqualFold(o.faction, own) {
			n += 2
		}
		if o.profile().Outdated {
			n++
		}
		return n
	}
	return func(a, b *catalogCard) int { return rank(a) - rank(b) }
}

// cardFor returns the card that an entry of a list means, or nil. If none has its
// name, that is the only card in its faction with nearly that name.
func (c *Catalog) cardFor(e *Entry, faction string) *catalogCard {
	if c == nil {
		return nil
	}
	if o := c.find(e.hints.like, "", faction); o != nil {
		return o
	}
	if o := c.find(e.Name, e.hints.tag, faction); o != nil && o.fits(e) {
		return o
	}
	tests := []nearness{misspelt, reworded}
	if e.hints.laterEdition {
		// It has many new models whose names build on old ones.
		tests = []nearness{misspelt}
	}
	candidates := slices.DeleteFunc(slices.Clone(c.cards), func(o *catalogCard) bool { return !o.mayBe(e) })
	return onlyNear(spellingOf(e.Name), faction, candidates, tests)
}

// fits reports whether o can be what a list means. A name may be a caster's in one
// edition and a solo's in another, and a unit's name is often a solo's in the plural.
func (o *catalogCard) fits(e *Entry) bool {
	switch {
	case e.hints.caster || e.BattlegroupPoints > 0:
		return o.profile().Type.Leads()
	case e.hints.size == smallest || e.hints.size == largest:
		return o.isUnit() || o.maxModels > 1
	case e.hints.size == unsized && o.isUnit() && o.namedForItsTroopers():
		return isPlural(e.Name) || key(e.Name) == key(o.name) || e.hints.times > 1
	}
	return true
}

// namedForItsTroopers tells "Shield Wardens" from "Mortar Crew" and "Old Marta & Piglets",
// which people also call by the first part alone.
func (o *catalogCard) namedForItsTroopers() bool {
	return isPlural(withoutCompanions(o.name)) && !slices.Contains(words(o.name), "crew")
}

// mayBe is [catalogCard.fits] for a card of another name, of which more must agree:
// its place in the list, a caster's version, and roughly its cost.
func (o *catalogCard) mayBe(e *Entry) bool {
	t := o.profile().Type
	switch {
	case e.hints.caster || e.BattlegroupPoints > 0:
		return t == sim.Caster && (versionOf(e.hints.tag) == "" || o.version() == "" || versionOf(e.hints.tag) == o.version())
	case e.Under != nil && (t == sim.Caster || o.isUnit()):
		return false
	case t == sim.Caster:
		return e.Points == 0
	}
	return o.fits(e) && o.mayCost(e)
}

// mayCost allows for the changes of cost that an edition sees.
func (o *catalogCard) mayCost(e *Entry) bool {
	if e.Points == 0 || o.unpriced || o.profile().Outdated || e.hints.cheap {
		return true
	}
	const leeway = 2
	most := max(o.maxPoints, o.cost(e.hints.models)) * max(1, e.hints.times)
	return o.points*2/3-leeway <= e.Points && e.Points <= most*3/2+leeway
}

func (o *catalogCard) isUnit() bool { return o.profile().Type == sim.Trooper && !o.attaches }

// version returns the number in a caster's tag, if it has one.
func (o *catalogCard) version() string {
	for _, alias := range o.aliases {
		if v := versionOf(alias); v != "" {
			return v
		}
	}
	return ""
}

func versionOf(tag string) string { return tag[len(strings.TrimRightFunc(tag, unicode.IsDigit)):] }

// A nearness is one way in which a written name can be near one of a card's names.
type nearness func(written, printed spelling, o *catalogCard) bool

// onlyNear returns the candidate that a name is near, unless there are several. The
// faction's own come before those that it can hire, and earlier tests before later ones.
func onlyNear(name spelling, faction string, candidates []*catalogCard, tests []nearness) *catalogCard {
	own := factionOf(faction).name
	isOwn := func(o *catalogCard) bool { return own == "" || o.faction == "" || strings.EqualFold(o.faction, own) }
	isForHire := func(o *catalogCard) bool { return factionOf(o.faction).forHire && !o.profile().Type.Serves() }
	for _, near := range tests {
		for _, inPool := range []func(*catalogCard) bool{isOwn, isForHire} {
			var found []*catalogCard
			for _, o := range candidates {
				if inPool(o) && slices.ContainsFunc(o.spellings, func(s spelling) bool { return s.digits == name.digits && near(name, s, o) }) {
					found = append(found, o)
				}
			}
			if len(found) == 0 {
				continue
			}
			if slices.ContainsFunc(found, func(o *catalogCard) bool { return !o.sameModel(found[0]) }) {
				return nil
			}
			return slices.MinFunc(found, preferring(faction))
		}
	}
	return nil
}

// sameModel reports whether two cards are one model's. It may be printed for several
// factions, and not always under the same one of its names.
func (o *catalogCard) sameModel(other *catalogCard) bool {
	return o.answersTo(other.name) || other.answersTo(o.name)
}

func (o *catalogCard) answersTo(name string) bool {
	return key(o.name) == key(name) || slices.ContainsFunc(o.aliases, func(alias string) bool { return key(alias) == key(name) })
}

// spelling is a name as it is searched for a near one.
type spelling struct {
	words  []string // its stems, in order
	joined string
	// The number of words before a comma, and before a companion's name.
	beforeEpithet, beforeCompanions int
	digits                          string // a number tells two models apart, however alike the rest
}

func spellingOf(name string) spelling {
	s := spelling{words: stemsInOrder(name)}
	s.joined = strings.Join(s.words, "")
	s.digits = strings.Join(strings.FieldsFunc(s.joined, unicode.IsLetter), "")
	plain, _, _ := strings.Cut(name, ",")
	s.beforeEpithet = len(stemsInOrder(plain))
	s.beforeCompanions = len(stemsInOrder(withoutCompanions(name)))
	return s
}

// The shortest texts in which one slip, and two, are forgiven.
const (
	lettersForOneSlip  = 6
	lettersForTwoSlips = 14
)

// withinSlips reports whether two texts differ only by letters added, dropped,
// changed or swapped, and by few of those for their length.
func withinSlips(a, b string) bool {
	allowed := 0
	switch longer := max(len(a), len(b)); {
	case longer >= lettersForTwoSlips:
		allowed = 2
	case longer >= lettersForOneSlip:
		allowed = 1
	}
	if allowed == 0 || len(a) > len(b)+allowed || len(b) > len(a)+allowed {
		return a == b
	}
	return edlib.OSADamerauLevenshteinDistance(a, b) <= allowed
}

func misspelt(written, printed spelling, _ *catalogCard) bool {
	return withinSlips(written.joined, printed.joined)
}

// attachmentWords tell an attachment from the unit whose name it bears.
var attachmentWords = []string{"officer", "standard", "commander", "captain", "chieftain", "champion", "sergeant", "leader"}

// reworded reports whether one name is the other with more words.
func reworded(written, printed spelling, o *catalogCard) bool {
	if len(written.words) == 0 || len(printed.words) == 0 {
		return false
	}
	added, dropped := wordsNotIn(written, printed), wordsNotIn(printed, written)
	namesAttachment := slices.ContainsFunc(slices.Concat(added, dropped), func(word string) bool { return slices.Contains(attachmentWords, word) })
	switch {
	case namesAttachment && o.profile().Type == sim.Trooper:
		return false
	case len(added) == 0:
		return true
	case len(dropped) > 0:
		return false
	}
	// A longer name is often a new model's, so only some additions leave the model the same.
	sameStart := withinSlips(written.words[0], printed.words[0])
	sameEnd := withinSlips(written.words[len(written.words)-1], printed.words[len(printed.words)-1])
	switch {
	case sameStart && written.beforeCompanions == len(printed.words):
		return true
	case o.profile().Type == sim.Caster:
		// A new rank in front, or a new epithet behind, is a later version.
		return sameStart && len(added) == 1
	case o.profile().Type == sim.Trooper:
		return sameEnd && len(added) <= 2
	}
	return len(added) == 1 || sameEnd && len(added) == 2 || sameStart && written.beforeEpithet == len(printed.words)
}

func wordsNotIn(name, other spelling) (missing []string) {
	for _, word := range name.words {
		if !slices.ContainsFunc(other.words, func(w string) bool { return withinSlips(word, w) }) {
			missing = append(missing, word)
		}
	}
	return missing
}

// Near returns the names of up to three cards that a name may mean, the likeliest first.
// It leaves out cards that have no stats.
func (c *Catalog) Near(name string) []string {
	const enough, most = 0.6, 3
	wanted, scores := trigramsOf(name), map[string]float64{}
	var names []string
	for _, o := range cmp.Or(c, &Catalog{}).cards {
		score := wanted.likeness(o.likeness)
		if score >= enough && scores[o.name] == 0 && !o.profile().StandIn {
			names = append(names, o.name)
			scores[o.name] = score
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(scores[b], scores[a]) })
	return names[:min(most, len(names))]
}
