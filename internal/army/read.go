package army

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// Limits on a list. All are well above real use.
const (
	maxLines   = 2000
	maxLists   = 20
	maxEntries = 200
	maxModels  = sim.MaxModels / sim.SeatCount
	maxPoints  = 999 // of one entry
)

// format is the text that one list builder exports.
type format struct {
	name string
	// typical reports whether a line speaks for this format.
	typical func(line) bool
	parse   func([]line, *paste)
	// dashesMatter is set if only a dash shows that an entry is under another.
	dashesMatter bool
}

var formats = []format{
	{name: "Conflict Chamber", typical: typicalOfChamber, parse: parseChamber, dashesMatter: true},
	{name: "War Room", typical: typicalOfWarRoom, parse: parseWarRoom},
	{name: "Mk4 app", typical: typicalOfMk4, parse: parseMk4},
}

// typedFormat is for a list that no list builder wrote.
var typedFormat = format{name: "typed text", parse: parseTyped, dashesMatter: true}

// ErrNoList is the error for a text that is not even a faulty list.
var ErrNoList = errors.New("no army list found: give the whole text that Conflict Chamber, War Room " +
	"or the Mk4 app exports, or a name and its cost on each line, or TOML with a [[model]] for each entry. " +
	"Names alone need a catalog that has them")

// Read returns the lists in a paste or a file, of which there is at least one.
// It detects the format. The catalog may be nil.
func Read(text string, catalog *Catalog) ([]*List, error) {
	text, err := files.Clean(text)
	if err != nil {
		return nil, err
	}
	if modelHeading.MatchString(head(text)) {
		l, err := readTOML(text, catalog)
		if err != nil {
			return nil, err
		}
		return []*List{l}, nil
	}
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	f, ok := detect(lines)
	if !ok {
		if err := whyNoList(head(text), lines, catalog); err != nil {
			return nil, err
		}
		f = typedFormat
	}
	p := newPaste(catalog)
	f.parse(lines, p)
	return p.lists(f)
}

// ReadExact returns the very list that [List.TOML] wrote: no catalog changes it. Its
// notes cite no lines, since nobody has seen that text.
func ReadExact(text string) (*List, error) {
	text, err := files.Clean(text)
	if err != nil {
		return nil, err
	}
	l, err := readTOML(text, nil)
	if err != nil {
		return nil, err
	}
	for i := range l.Notes {
		l.Notes[i].Line = 0
	}
	for _, e := range l.Entries {
		e.line = 0
	}
	l.Format = ""
	return l, nil
}

func detect(lines []line) (best format, found bool) {
	most := 0
	for _, f := range formats {
		if n := count(lines, f.typical); n > most {
			best, most = f, n
		}
	}
	return best, most > 0
}

// whyNoList returns nil if a text that no list builder wrote is a list all the same.
func whyNoList(text string, lines []line, catalog *Catalog) error {
	switch {
	case isOurCatalog(text):
		return errors.New("it is a catalog, not an army list")
	case looksTyped(lines, catalog):
		return nil
	case chamberLink.MatchString(text):
		return errors.New("a link holds no names: open it in Conflict Chamber and copy the list's text")
	}
	return ErrNoList
}

// putUnderCasters gives a caster to each warjack, warbeast and horror that has none.
func (l *List) putUnderCasters() {
	for i, e := range l.Entries {
		if e.Under == nil && e.Type().Serves() {
			e.Under = l.commanderFor(i)
		}
	}
}

// finish gives a list that has its models a name, and checks its size.
func (l *List) finish() error {
	l.putUnderCasters()
	for _, e := range l.Entries {
		if e.Type().Serves() && e.Under != nil && !e.Under.Type().Leads() && l.marshalOf(e) == nil {
			l.warn(e.line, "%s is no caster and cannot marshal %s, which takes its orders from the army's first caster", e.Under.Name, e.Name)
		}
	}
	var leader string
	if first := l.commanderFor(0); first != nil {
		leader = first.Name
	} else {
		l.warn(0, "the list has no caster")
	}
	l.Name, l.Faction = tidy(cmp.Or(l.Name, leader, l.Faction, "Army")), tidy(l.Faction)
	l.About = tidyText(l.About)
	slices.SortStableFunc(l.Notes, func(a, b Note) int { return a.Line - b.Line })
	return l.checkSize()
}

func (l *List) checkSize() error {
	switch {
	case len(l.Entries) > maxEntries:
		return fmt.Errorf("the list has %d entries, and the limit is %d", len(l.Entries), maxEntries)
	case l.Models() > maxModels:
		return fmt.Errorf("the list has %d models, and the limit is %d", l.Models(), maxModels)
	}
	return nil
}

func (l *List) warn(line int, format string, args ...any) {
	l.note(Note{line, fmt.Sprintf(format, args...), true})
}

func (l *List) remark(line int, format string, args ...any) {
	l.note(Note{line, fmt.Sprintf(format, args...), false})
}

// note adds a note once, though each copy of an entry gives it.
func (l *List) note(n Note) {
	if !slices.Contains(l.Notes, n) {
		l.Notes = append(l.Notes, n)
	}
}

func checkRange(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s is %d, and must be from %d to %d", what, n, least, most)
	}
	return nil
}

func count[T any](all []T, f func(T) bool) int {
	n := 0
	for _, v := range all {
		if f(v) {
			n++
		}
	}
	return n
}
