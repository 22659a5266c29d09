package army

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// Limits on a catalog.
const (
	maxCatalogSize    = 16 << 20 // unzipped
	maxCards          = 10_000
	maxCardsWithBases = 4000   // pairing takes time with the square of it
	maxProfiles       = 20_000 // in the WHAC app's file
	maxMembers        = 20     // profiles on a card
	maxNamesakes      = 100    // cards that answer to one name
)

// Catalog holds the stats of models, by name. The zero Catalog is empty, and so is nil.
type Catalog struct {
	sources     []source
	cards       []*catalogCard
	exact       map[string][]*catalogCard
	loose       map[string][]*catalogCard
	rules       []ownRule // a later file's first
	ruleLibrary *rules.Library
}

// catalogCard is an entry that a list can buy.
type catalogCard struct {
	name, faction     string
	aliases           []string
	points, maxPoints int
	models, maxModels int // the same unless it is a unit of two sizes
	battlegroupPoints int
	members           []Member // at the smallest size
	grunts            int      // the member that grows with the unit
	attaches          bool     // to a caster if a solo, and to a unit if troopers
	unpriced          bool     // its catalog has no costs
	boughtTogether    int      // how many of a solo may come on one card
	memberNames       []string // as its catalog has them, for pairing the members of two cards

	likeness  trigrams
	spellings []spelling // of its name and aliases
}

func (c *Catalog) build() error {
	c.exact, c.loose = map[string][]*catalogCard{}, map[string][]*catalogCard{}
	var withStats, withBases []*catalogCard
	for _, s := range slices.Backward(c.sources) {
		// Copies, since merging and correcting change them.
		for _, o := range s.withStats {
			withStats = append(withStats, new(*o))
		}
		for _, o := range s.withBases {
			withBases = append(withBases, new(*o))
		}
	}
	if err := c.buildLibrary(); err != nil {
		return err
	}
	if len(withBases) > maxCardsWithBases {
		return fmt.Errorf("Click'n Feat's files have %d cards in all, and the limit is %d", len(withBases), maxCardsWithBases) //nolint:staticcheck // A name.
	}
	unpaired := merge(withStats, withBases)
	for _, o := range slices.Concat(withStats, unpaired) {
		if err := c.index(o); err != nil {
			return files.Named(c.sources[len(c.sources)-1].name, err)
		}
	}
	for _, s := range c.sources {
		for i := range s.corrections {
			if err := c.correct(&s.corrections[i]); err != nil {
				return files.Named(s.name, err)
			}
		}
	}
	return nil
}

func (c *Catalog) buildLibrary() (err error) {
	for _, s := range slices.Backward(c.sources) {
		for _, r := range s.rules {
			r.file = s.name
			c.rules = append(c.rules, r)
		}
	}
	c.ruleLibrary, err = libraryWith(c.rules)
	return err
}

// prepareNames works out what searches compare of o's names.
func (o *catalogCard) prepareNames() {
	o.likeness = trigramsOf(o.name)
	o.spellings = nil
	for _, name := range append([]string{o.name}, o.aliases...) {
		o.spellings = append(o.spellings, spellingOf(name))
	}
}

func (c *Catalog) index(o *catalogCard) error {
	c.cards = append(c.cards, o)
	c.exact[key(o.name)] = append(c.exact[key(o.name)], o)
	return c.alias(o, append([]string{o.name}, o.aliases...))
}

func (c *Catalog) alias(o *catalogCard, names []string) error {
	for _, name := range names {
		k := looseKey(name)
		if slices.Contains(c.loose[k], o) {
			continue
		}
		c.loose[k] = append(c.loose[k], o)
		if len(c.loose[k]) > maxNamesakes {
			return fmt.Errorf("more cards answer to %.40q than the limit of %d", name, maxNamesakes)
		}
	}
	return nil
}

// Len returns the number of cards.
func (c *Catalog) Len() int {
	if c == nil {
		return 0
	}
	return len(c.cards)
}

// HasStatsAndBases reports whether c has cards of both the WHAC app and Click'n Feat.
func (c *Catalog) HasStatsAndBases() bool {
	sources := cmp.Or(c, &Catalog{}).sources
	return slices.ContainsFunc(sources, func(s source) bool { return s.withStats != nil }) &&
		slices.ContainsFunc(sources, func(s source) bool { return s.withBases != nil })
}

// Files returns the names of the files that were added.
func (c *Catalog) Files() []string {
	var names []string
	for _, s := range cmp.Or(c, &Catalog{}).sources {
		names = append(names, s.name)
	}
	return names
}

func (o *catalogCard) profile() *sim.Profile { return o.members[0].Profile }

// Search returns an entry for each size of each card whose name, faction or type
// holds every word of the query. A faction's own come first, by type and name.
func (c *Catalog) Search(query, faction string) []*Entry {
	wanted, own := words(query), factionOf(faction).name
	var found []*catalogCard
	for _, o := range cmp.Or(c, &Catalog{}).cards {
		text := key(o.name) + " " + key(o.faction) + " " + o.profile().Type.String()
		matches := !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
		if matches && o == slices.MinFunc(c.exact[key(o.name)], preferring(faction)) {
			found = append(found, o)
		}
	}
	rank := func(o *catalogCard) int {
		n := slices.Index([]sim.Type{sim.Caster, sim.Warjack, sim.Warbeast, sim.Horror, sim.Junior, sim.Solo, sim.Trooper}, o.profile().Type)
		if !strings.EqualFold(o.faction, own) {
			n += 100
		}
		return n
	}
	slices.SortStableFunc(found, func(a, b *catalogCard) int { return cmp.Or(rank(a)-rank(b), strings.Compare(a.name, b.name)) })
	var entries []*Entry
	for _, o := range found {
		for _, models := range slices.Compact([]int{o.models, o.maxModels}) {
			entries = append(entries, &Entry{
				Name: o.name, Points: o.cost(models), BattlegroupPoints: o.battlegroupPoints, Members: o.sized(models), card: o,
			})
		}
	}
	return entries
}
