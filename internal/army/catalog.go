package army

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// Limits on a catalog.
const (
	maxCatalogSize = 16 << 20 // unzipped
	maxCards       = 10_000
	maxProfiles    = 20_000 // in the WHAC app's file
	maxMembers     = 20     // profiles on a card
	maxNamesakes   = 100    // cards that answer to one name
)

// ErrNoCatalog is the error for a file that is not even a faulty catalog.
var ErrNoCatalog = errors.New("it is no catalog: give the WHAC app's card file, or TOML with a [[card]] for each model")

// Catalog holds the stats of models, by name. The zero Catalog is empty, and so is nil.
type Catalog struct {
	sources []source
	cards   []*catalogCard
	exact   map[string][]*catalogCard
	loose   map[string][]*catalogCard
}

// source is one file of a catalog: the WHAC app's cards, or our own.
type source struct {
	name        string
	cards       []*catalogCard
	corrections []cardFile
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
	likeness          trigrams
}

// Add reads a catalog file: the WHAC app's cards or our TOML, gzipped or not. It
// replaces an earlier file of that name. TOML files correct the app's cards, and
// later files win. After an error c is as it was.
func (c *Catalog) Add(name string, data []byte) error {
	s, err := readSource(data)
	if err != nil {
		return files.Named(name, err)
	}
	s.name = name
	next := Catalog{sources: slices.DeleteFunc(slices.Clone(c.sources), func(old source) bool { return old.name == name })}
	next.sources = append(next.sources, s)
	if err := next.build(); err != nil {
		return err
	}
	*c = next
	return nil
}

func readSource(data []byte) (source, error) {
	if bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		unzipped, err := gzip.NewReader(bytes.NewReader(data))
		if err == nil {
			data, err = files.ReadAll(unzipped, maxCatalogSize)
		}
		if err != nil {
			return source{}, fmt.Errorf("cannot unzip it: %w", err)
		}
	}
	if err := files.CheckSize(len(data), maxCatalogSize); err != nil {
		return source{}, err
	}
	start := files.Head(data)
	if !whacStart.MatchString(start) && !cardHeading.MatchString(start) {
		return source{}, ErrNoCatalog
	}
	text, err := files.Decode(data)
	if err != nil {
		return source{}, err
	}
	if at := whacStart.FindStringSubmatchIndex(head(text)); at != nil {
		cards, err := readWHAC(text[at[2]:])
		return source{cards: cards}, err
	}
	corrections, err := readCards(text)
	return source{corrections: corrections}, err
}

func (c *Catalog) build() error {
	c.exact, c.loose = map[string][]*catalogCard{}, map[string][]*catalogCard{}
	for _, s := range slices.Backward(c.sources) {
		for _, o := range s.cards {
			if err := c.index(new(*o)); err != nil {
				return files.Named(s.name, err)
			}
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

func (c *Catalog) index(o *catalogCard) error {
	o.likeness = trigramsOf(o.name)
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

// Files returns the names of the files that were added.
func (c *Catalog) Files() []string {
	var names []string
	for _, s := range cmp.Or(c, &Catalog{}).sources {
		names = append(names, s.name)
	}
	return names
}

// find returns the card of a name or of a caster's tag, or nil.
func (c *Catalog) find(name, tag, faction string) *catalogCard {
	if c == nil {
		return nil
	}
	for _, found := range [][]*catalogCard{c.exact[key(name)], c.loose[looseKey(name)], c.loose[looseKey(tag)]} {
		if len(found) > 0 && len(stems(name)) > 0 {
			return slices.MinFunc(found, preferring(faction))
		}
	}
	return nil
}

// preferring orders cards: a faction's own first, and then those that are up to date.
func preferring(faction string) func(a, b *catalogCard) int {
	own := factionOf(faction).name
	rank := func(o *catalogCard) int {
		n := 0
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

func (o *catalogCard) profile() *sim.Profile { return o.members[0].Profile }

// Near returns the names of up to three cards that a name may mean, the likeliest first.
func (c *Catalog) Near(name string) []string {
	const enough, most = 0.6, 3
	wanted, scores := trigramsOf(name), map[string]float64{}
	var names []string
	for _, o := range cmp.Or(c, &Catalog{}).cards {
		if score := wanted.likeness(o.likeness); score >= enough && scores[o.name] == 0 {
			names, scores[o.name] = append(names, o.name), score
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(scores[b], scores[a]) })
	return names[:min(most, len(names))]
}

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
