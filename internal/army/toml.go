package army

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// fileVersion is the version of our TOML lists and catalogs. A file may leave it out.
const fileVersion = 1

type listFile struct {
	Version     int           `toml:"version"`
	Name        string        `toml:"name,omitempty"`
	Faction     string        `toml:"faction,omitempty"`
	About       string        `toml:"about,omitempty"`
	OtherPoints int           `toml:"other_points,omitempty"`
	Models      []entryFile   `toml:"model"`
	Rules       []rules.Entry `toml:"rule,omitempty"`
}

type entryFile struct {
	card.Card
	ID         string `toml:"id,omitempty"`
	Like       string `toml:"like,omitempty"` // its card in a catalog, if not its namesake
	Controller string `toml:"controller,omitempty"`
	Unit       string `toml:"unit,omitempty"`
	purchase
}

// purchase is the keys that an entry of a list and a card of a catalog share.
type purchase struct {
	Count             *int         `toml:"count,omitempty"`
	Points            *int         `toml:"points,omitempty"`
	BattlegroupPoints *int         `toml:"battlegroup_points,omitempty"`
	With              []memberFile `toml:"with,omitempty"`
}

// memberFile is a further profile: a companion, or a unit's grunts.
type memberFile struct {
	card.Card
	Count *int `toml:"count,omitempty"`
}

var (
	modelHeading = headingOf("model")
	cardHeading  = headingOf("card")
	versionKey   = regexp.MustCompile(`(?im)^[ \t]*version[ \t]*=[ \t]*(\d+)`)
	typedID      = regexp.MustCompile(`^[\pL\pN_.-]{1,24}$`)
)

func headingOf(table string) *regexp.Regexp {
	return regexp.MustCompile(`(?im)^[ \t]*(?:\[\[? *` + table + `s? *\]\]?|` + table + `[ \t]*=[ \t]*\[)`)
}

// head returns the part of a text in which its format and version show.
func head(text string) string { return text[:min(len(text), files.HeadSize)] }

// decodeFile reads a list or a catalog. It returns the line of each of its tables.
func decodeFile(text string, heading *regexp.Regexp, file any) (lineOf func(table int) int, err error) {
	if m := versionKey.FindStringSubmatch(head(text)); m != nil && number(m[1]) > fileVersion {
		return nil, fmt.Errorf("it is of version %.9s, from a newer Kommandant: this one reads version %d", m[1], fileVersion)
	}
	if err := files.DecodeTOML(text, file); err != nil {
		return nil, err
	}
	return tableLines(text, heading), nil
}

// tableLines returns the line of each table that has a heading. Past the last, it gives the last's.
func tableLines(text string, heading *regexp.Regexp) func(table int) int {
	lines, n := []int{1}, 0
	for line := range strings.Lines(text) {
		n++
		if strings.Contains(line, "[") && heading.MatchString(line[:min(len(line), maxLineLength)]) {
			lines = append(lines, n)
		}
	}
	// Tables written inline all have the line of their key.
	return func(table int) int { return lines[min(table+1, len(lines)-1)] }
}

func readTOML(text string, catalog *Catalog) (*List, error) {
	var f listFile
	lineOf, err := decodeFile(text, modelHeading, &f)
	if err != nil {
		return nil, err
	}
	err = cmp.Or(checkRange("the number of entries", len(f.Models), 1, maxEntries), checkRange("other_points", f.OtherPoints, 0, maxPoints))
	if err != nil {
		return nil, err
	}
	l := &List{Name: f.Name, Faction: f.Faction, About: f.About, Format: "TOML", OtherPoints: f.OtherPoints}
	l.written = placeRules(f.Rules, text)
	if err := l.useRulesOf(catalog); err != nil {
		return nil, err
	}
	for i := range f.Models {
		e, err := l.readEntry(&f.Models[i], lineOf(i), catalog)
		if err != nil {
			return nil, fmt.Errorf("line %d: model %.40q: %w", lineOf(i), cmp.Or(f.Models[i].Name, f.Models[i].ID), err)
		}
		l.Entries = append(l.Entries, e)
	}
	for i, e := range l.Entries {
		if e.Under, err = l.parentOf(i, f.Models); err != nil {
			return nil, fmt.Errorf("line %d: model %.40q: %w", e.line, e.Name, err)
		}
	}
	// A list may have been kept before there was a catalog.
	if catalog.Len() > 0 {
		l.useCardsOf(catalog)
	}
	return l, l.finish()
}

func (l *List) readEntry(f *entryFile, line int, catalog *Catalog) (*Entry, error) {
	e := &Entry{Name: cmp.Or(tidy(f.Name), f.ID), id: strings.ToLower(f.ID), line: line, hints: hints{like: tidy(f.Like)}}
	switch {
	case f.ID != "" && !typedID.MatchString(f.ID):
		return nil, fmt.Errorf("the id %.40q must be one word of up to %d letters and digits", f.ID, maxIDLength)
	case e.Name == "":
		return nil, errors.New("it needs a name")
	case f.Unit != "":
		f.Type = cmp.Or(f.Type, sim.Trooper.String())
	}
	if !complete(&f.Card) {
		e.card = catalog.cardFor(&Entry{Name: e.Name, hints: hints{size: counted, like: e.hints.like}}, l.Faction)
	}
	if e.card != nil {
		l.noteCard(e)
	}
	o, err := f.over(e.card, f.Card, e.Name)
	if err != nil {
		return nil, err
	}
	e.Members = o.members
	if e.card != nil && f.Count != nil && f.With == nil {
		e.Members = o.sized(*f.Count)
	}
	if f.Count != nil && f.Guessed == nil {
		e.confirmSize()
	}
	// A stand-in of an earlier release does not say what was guessed.
	sizeGuessed := e.Guessed().Has(sim.GuessedSize) || f.Guessed == nil
	if complete(&f.Card) && e.StandIn() && sizeGuessed {
		e.hints.size, e.hints.models = guessed, e.Models()
	} else if f.Count != nil || complete(&f.Card) {
		e.hints.size, e.hints.models = counted, e.Models()
	}
	e.Points, e.BattlegroupPoints = *cmp.Or(f.Points, new(o.cost(e.Models()))), o.battlegroupPoints
	if f.Points == nil && (e.card == nil || e.card.unpriced) && e.Type() != sim.Caster {
		l.warn(line, "%s has no points, so it is free", e.Name)
	}
	return e, nil
}

// complete reports whether a card stands alone, and takes nothing from a catalog or a stand-in.
func complete(c *card.Card) bool { return c.SPD != nil && c.DEF != nil && c.ARM != nil }

// over returns the card that a file writes, on top of a catalog's if there is one.
func (f *purchase) over(under *catalogCard, first card.Card, name string) (*catalogCard, error) {
	o := &catalogCard{}
	if under != nil {
		*o = *under
	}
	o.name, first.Name = name, name
	o.points, o.battlegroupPoints = *cmp.Or(f.Points, &o.points), *cmp.Or(f.BattlegroupPoints, &o.battlegroupPoints)
	o.unpriced = o.unpriced && f.Points == nil && f.BattlegroupPoints == nil
	err := cmp.Or(checkRange("points", o.points, 0, maxPoints), checkRange("battlegroup_points", o.battlegroupPoints, 0, maxPoints),
		checkRange("count", *cmp.Or(f.Count, new(1)), 1, maxModels), checkRange("the number of profiles", len(f.With)+1, 1, maxMembers))
	if err != nil {
		return nil, err
	}
	files := append([]memberFile{{first, f.Count}}, f.With...)
	if f.With == nil && under != nil {
		files[0].Count = nil // it counts the whole card, and is the caller's to apply
		o.members = slices.Clone(o.members)
	} else {
		o.members = make([]Member, len(files))
		copy(o.members, cmp.Or(under, &catalogCard{}).members)
		if o.grunts >= len(files) || under == nil {
			o.grunts = len(files) - 1
		}
	}
	for i := range files {
		if o.members[i], err = files[i].over(o.members[i], o.points); err != nil {
			return nil, err
		}
	}
	fixed := o.maxModels == o.models
	o.models = sumCounts(o.members)
	if fixed || o.maxModels < o.models {
		o.maxModels, o.maxPoints = o.models, o.points
	}
	return o, nil
}

func (f *memberFile) over(m Member, points int) (Member, error) {
	m.Count = *cmp.Or(f.Count, new(max(1, m.Count)))
	own, err := f.Profile()
	switch {
	case m.Profile != nil && m.Profile.StandIn && complete(&f.Card) && f.StandIn == nil:
		// Stats for a card that had none keep its type, base and boxes.
		known := card.Default(m.Profile.Type)
		known.Name = m.Profile.Name
		known.Base = m.Profile.Base
		known.Resource = m.Profile.Resource
		known.Grid, known.Boxes = m.Profile.Grid, m.Profile.Boxes
		m.Profile, err = f.Over(known)
	case m.Profile != nil && !complete(&f.Card):
		m.Profile, err = f.Over(*m.Profile)
	case err == nil && !complete(&f.Card):
		m.Profile, err = f.Over(*standInProfile(own.Name, own.Type, points/max(1, m.Count)))
	case err == nil && own.StandIn && f.Guessed == nil:
		m.Profile = withGuess(withGuess(own, sim.GuessedType), sim.GuessedBase)
	default:
		m.Profile = own
	}
	return m, cmp.Or(err, checkRange("count", m.Count, 1, maxModels))
}

// parentOf finds the entry that the ith names: the nearest above, or else the first below.
func (l *List) parentOf(i int, files []entryFile) (*Entry, error) {
	f := &files[i]
	wanted := key(cmp.Or(f.Controller, f.Unit))
	switch {
	case f.Controller != "" && f.Unit != "":
		return nil, errors.New("it has a controller or a unit, not both")
	case f.Controller == "" && f.Unit == "":
		return nil, nil //nolint:nilnil // Most entries are under none.
	}
	order := slices.Clone(l.Entries[:i])
	slices.Reverse(order)
	for _, e := range append(order, l.Entries[i+1:]...) {
		if (key(e.Name) == wanted || e.id != "" && key(e.id) == wanted) && !e.within(l.Entries[i]) && (f.Unit == "" || e.Under == nil) {
			return e, nil
		}
	}
	if f.Controller != "" {
		return nil, fmt.Errorf("its controller %.40q is not in the list", f.Controller)
	}
	// As in a position, troopers may share any word for their unit.
	first := slices.IndexFunc(files, func(o entryFile) bool { return key(o.Unit) == wanted })
	if first == i || l.Entries[first].within(l.Entries[i]) {
		return nil, nil //nolint:nilnil // It heads the unit.
	}
	return l.Entries[first], nil
}

// TOML returns l with all its stats and the user's rules for them, so that [Read] needs no catalog for it.
func (l *List) TOML() string {
	f := listFile{fileVersion, l.Name, l.Faction, l.About, l.OtherPoints, nil, l.usedRules()}
	for _, e := range l.Entries {
		m := entryFile{ID: e.id, Like: e.hints.like}
		if e.card != nil && key(e.card.name) != key(e.Name) {
			m.Like = e.card.name
		}
		m.Card, m.purchase = e.written()
		if e.Under != nil && e.Type() == sim.Trooper && e.Under.Under == nil {
			m.Unit = e.Under.Name
		} else if e.Under != nil {
			m.Controller = e.Under.Name
		}
		f.Models = append(f.Models, m)
	}
	return string(must(toml.Marshal(f)))
}

func (e *Entry) written() (card.Card, purchase) {
	var files []memberFile
	for _, m := range e.Members {
		f := memberFile{Card: card.Of(m.Profile)}
		if m.Count > 1 {
			f.Count = new(m.Count)
		}
		files = append(files, f)
	}
	p := purchase{Count: files[0].Count, Points: new(e.Points), With: files[1:]}
	if e.BattlegroupPoints > 0 {
		p.BattlegroupPoints = new(e.BattlegroupPoints)
	}
	files[0].Name = e.Name
	return files[0].Card, p
}
