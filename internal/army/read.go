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
}

var formats = []format{
	{"Conflict Chamber", typicalOfChamber, parseChamber},
	{"War Room", typicalOfWarRoom, parseWarRoom},
	{"Mk4 app", typicalOfMk4, parseMk4},
}

var errNoList = errors.New("no army list found: give the whole text that Conflict Chamber, War Room " +
	"or the Mk4 app exports, or TOML with a [[model]] for each entry")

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
		return nil, whyNoList(head(text))
	}
	p := newPaste()
	f.parse(lines, p)
	return p.lists(f.name, catalog)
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

func whyNoList(text string) error {
	switch {
	case cardHeading.MatchString(text):
		return errors.New("it is a catalog, not an army list")
	case chamberLink.MatchString(text):
		return errors.New("a link holds no names: open it in Conflict Chamber and copy the list's text")
	}
	return errNoList
}

// finish gives a list that has its models a name, and checks its size.
func (l *List) finish() error {
	for i, e := range l.Entries {
		if e.Under == nil && e.Type().Serves() {
			e.Under = l.commanderFor(i)
		}
		if e.Type().Serves() && e.Under != nil && !e.Under.Type().Leads() {
			l.warn(e.line, "%s is no caster, so %s takes its orders from the army's first caster", e.Under.Name, e.Name)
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
	l.Notes = append(l.Notes, Note{line, fmt.Sprintf(format, args...), true})
}

func (l *List) remark(line int, format string, args ...any) {
	l.Notes = append(l.Notes, Note{line, fmt.Sprintf(format, args...), false})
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
