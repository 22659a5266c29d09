package army

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
)

type catalogFile struct {
	Version int           `toml:"version"`
	Cards   []cardFile    `toml:"card"`
	Rules   []rules.Entry `toml:"rule,omitempty"`
}

// cardFile is a new card, or the keys to change on the card of its name.
type cardFile struct {
	card.Card
	Faction    string   `toml:"faction,omitempty"`
	Like       string   `toml:"like,omitempty"` // the card that it starts from, if not its namesake
	Aliases    []string `toml:"aliases,omitempty"`
	Attachment *bool    `toml:"attachment,omitempty"`
	MaxCount   *int     `toml:"max_count,omitempty"`
	MaxPoints  *int     `toml:"max_points,omitempty"`
	purchase

	line int
}

// isOurCatalog reports whether a text is a TOML catalog. A list can have rules too.
func isOurCatalog(text string) bool {
	return cardHeading.MatchString(text) || ruleHeading.MatchString(text) && !modelHeading.MatchString(text)
}

func readCatalogFile(text string) (catalogFile, error) {
	var f catalogFile
	lineOf, err := decodeFile(text, cardHeading, &f)
	if err != nil {
		return catalogFile{}, err
	}
	for i := range f.Cards {
		f.Cards[i].line = lineOf(i)
	}
	return f, cmp.Or(checkRange("the number of cards", len(f.Cards), 0, maxCards), checkRange("the number of rules", len(f.Rules), 0, rules.MaxEntries))
}

// correct changes every card of f's name and faction, or adds one.
func (c *Catalog) correct(f *cardFile) error {
	faction := factionOf(tidy(f.Faction)).name
	namesakes := slices.DeleteFunc(slices.Clone(c.exact[key(f.Name)]), func(o *catalogCard) bool { return faction != "" && key(o.faction) != key(faction) })
	if len(namesakes) == 0 {
		namesakes = []*catalogCard{nil}
	}
	for _, old := range namesakes {
		if err := c.replace(old, f, faction); err != nil {
			return fmt.Errorf("line %d: card %.40q: %w", f.line, f.Name, err)
		}
	}
	return nil
}

// replace puts f in the place of a card, or for nil adds it.
func (c *Catalog) replace(old *catalogCard, f *cardFile, faction string) error {
	// A card that it is like may be in a catalog that is not at hand. Then f must stand alone.
	like := c.find(f.Like, "", faction)
	if f.Like != "" && like == nil && !complete(&f.Card) {
		return fmt.Errorf("it is like %.40q, which no catalog has", f.Like)
	}
	o, err := f.toCard(cmp.Or(like, old, c.find(f.Name, "", faction)))
	if err != nil {
		return err
	}
	o.faction, o.aliases = cmp.Or(faction, o.faction), f.Aliases
	if old == nil {
		o.prepareNames()
		return c.index(o)
	}
	o.faction = old.faction
	o.aliases = slices.Concat(old.aliases, f.Aliases)
	o.prepareNames()
	*old = *o
	return c.alias(old, f.Aliases)
}

func (f *cardFile) toCard(under *catalogCard) (*catalogCard, error) {
	if key(f.Name) == "" {
		return nil, errors.New("it needs a name")
	}
	o, err := f.over(under, f.Card, tidy(f.Name))
	if err != nil {
		return nil, err
	}
	if under != nil && f.Count != nil && f.With == nil {
		fixed := o.maxModels == o.models
		o.members = o.sized(*f.Count)
		o.models, o.grunts = sumCounts(o.members), min(o.grunts, len(o.members)-1)
		if fixed || o.maxModels < o.models {
			o.maxModels = o.models
		}
	}
	o.attaches = *cmp.Or(f.Attachment, &o.attaches)
	o.maxModels, o.maxPoints = *cmp.Or(f.MaxCount, &o.maxModels), *cmp.Or(f.MaxPoints, &o.maxPoints)
	return o, cmp.Or(checkRange("max_count", o.maxModels, o.models, maxModels), checkRange("max_points", o.maxPoints, 0, maxPoints))
}

// Correct returns the text of a TOML catalog with e's stats on the card of e's
// name, and its other cards and its rules as they were. The text may be empty.
func Correct(catalog string, e *Entry) (string, error) {
	var f catalogFile
	if isOurCatalog(catalog) {
		var err error
		if f, err = readCatalogFile(catalog); err != nil {
			return "", err
		}
	}
	f.Version = fileVersion
	var fix cardFile
	fix.Card, fix.purchase = e.written()
	if e.card != nil {
		// The card keeps its sizes and costs: the list may have had it free, or at full size.
		fix.Points, fix.BattlegroupPoints = new(e.card.points), nil
		if e.card.battlegroupPoints > 0 {
			fix.BattlegroupPoints = new(e.card.battlegroupPoints)
		}
		fix.Faction, fix.Count = e.card.faction, new(e.card.members[0].Count)
		for i := range min(len(fix.With), len(e.card.members)-1) {
			fix.With[i].Count = new(e.card.members[i+1].Count)
		}
		if len(fix.With) == 0 {
			fix.Count = new(e.card.models)
		}
		if e.card.maxModels > e.card.models {
			fix.MaxCount, fix.MaxPoints = new(e.card.maxModels), new(e.card.maxPoints)
		}
		if key(e.card.name) != key(e.Name) {
			fix.Like = e.card.name
		}
	}
	f.Cards = append(slices.DeleteFunc(f.Cards, func(old cardFile) bool { return key(old.Name) == key(e.Name) }), fix)
	text, err := toml.Marshal(f)
	return string(text), err
}
