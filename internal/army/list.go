package army

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/sim"
)

// List is an army list: what was bought, for how much, and with what stats.
type List struct {
	Name    string
	Faction string
	About   string   // its theme, or how it plays
	Format  string   // what it was read from, such as "War Room"
	Entries []*Entry // in the order written
	// OtherPoints were paid for what is no model, such as command cards.
	OtherPoints int
	Notes       []Note // what reading it found, by line

	unread *Note // the first line among the entries that was not understood

	sawPublicCards bool

	written     []ownRule      // in its own file
	rules       []ownRule      // those, and then its catalog's
	ruleLibrary *rules.Library // with all of them, or nil
}

// Entry is a line of a list that names models.
type Entry struct {
	Name   string
	Points int // what was paid for all its models
	// BattlegroupPoints come on top of the limit, for a caster's own battlegroup.
	BattlegroupPoints int
	// Under is the caster that it serves or the unit that it joins, if any.
	Under   *Entry
	Members []Member // at least one

	line  int
	id    string // as written, if it was
	hints hints
	card  *catalogCard // the catalog's, if it had one
}

// Member is the models of an entry that share a profile.
type Member struct {
	Count   int
	Profile *sim.Profile
}

// Note is something that the owner of a list should know about a line of it.
type Note struct {
	Line int // from 1; 0 for the whole list
	Text string
	// Warning is set if the army may differ from what was meant. Other notes
	// account for lines that name no models.
	Warning bool
}

func (n Note) String() string {
	if n.Line == 0 {
		return n.Text
	}
	return fmt.Sprintf("line %d: %s", n.Line, n.Text)
}

// Warnings returns the notes that are warnings, with their lines.
func (l *List) Warnings() []string {
	var warnings []string
	for _, n := range l.Notes {
		if n.Warning {
			warnings = append(warnings, n.String())
		}
	}
	return warnings
}

// Type returns the type of e's first model.
func (e *Entry) Type() sim.Type { return e.Members[0].Profile.Type }

// Models returns how many models e puts on the table.
func (e *Entry) Models() int { return sumCounts(e.Members) }

// Models returns how many models l puts on the table.
func (l *List) Models() int {
	n := 0
	for _, e := range l.Entries {
		n += e.Models()
	}
	return n
}

// Points returns what counts against the limit: the costs paid, less the
// battlegroup points used.
func (l *List) Points() int {
	total := l.paid()
	for _, e := range l.Entries {
		total -= l.BattlegroupSpent(e)
	}
	return total
}

func (l *List) paid() int {
	total := l.OtherPoints
	for _, e := range l.Entries {
		total += e.Points
	}
	return total
}

// BattlegroupSpent returns how many of a caster's battlegroup points are used.
// They buy only its own warjacks, warbeasts and horrors.
func (l *List) BattlegroupSpent(caster *Entry) int {
	if caster.BattlegroupPoints == 0 {
		return 0
	}
	cost := 0
	for _, e := range l.Entries {
		if e.Under == caster && e.Type().Serves() {
			cost += e.Points
		}
	}
	return min(cost, caster.BattlegroupPoints)
}

// Check refuses a list that is empty or over a limit of points, and shows the sum.
func (l *List) Check(limit int) error {
	points, paid := l.Points(), l.paid()
	switch {
	case len(l.Entries) == 0:
		return errors.New("the list has no models")
	case points <= limit:
		return l.checkSize()
	case paid == points:
		return fmt.Errorf("the list is %d points, %d over the limit of %d", points, points-limit, limit)
	}
	return fmt.Errorf("the list is %d points (%d paid, less %d battlegroup points), %d over the limit of %d",
		points, paid, paid-points, points-limit, limit)
}

// commanderFor returns the caster that a warjack, warbeast or horror at place i
// serves if the list does not say: the nearest above, or else the first.
func (l *List) commanderFor(i int) *Entry {
	isCaster := func(e *Entry) bool { return e.Type() == sim.Caster }
	for _, e := range slices.Backward(l.Entries[:i]) {
		if isCaster(e) {
			return e
		}
	}
	if first := slices.IndexFunc(l.Entries, isCaster); first >= 0 {
		return l.Entries[first]
	}
	return nil
}
