package army

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/kommandant/kommandant/sim"
)

// paste collects the lists that a parser finds. It accounts for every line: as
// an entry, as a heading, or with a note.
type paste struct {
	drafts  []*draft
	*draft  // the last
	catalog *Catalog
}

// draft is a list with its names and costs, but no models yet.
type draft struct {
	List
	top     line // its first entry's
	stray   []line
	stated  *total
	headed  bool // a heading began it
	reserve bool // what follows are specialists
	// casterUnmarked is set in a format that need not say which entry is the caster.
	casterUnmarked bool
	// dashesMatter is set in a format that has only dashes to put one entry under another.
	dashesMatter bool
}

// total is the sum that a list states for itself.
type total struct {
	line, points int
	gross        bool // battlegroup points are not taken off
}

// hints are what a line says of an entry besides its name and cost.
type hints struct {
	tag     string // a caster's short name, such as "Finch 2"
	like    string // the name of its card, if a file gives it
	caster  bool
	warlock bool
	size    size
	models  int  // if the size is counted or named
	serves  bool // battlegroup points were spent on it
	cheap   bool // its edition has warjacks at the price of an attachment
	options []string

	casterGuessed bool
	laterEdition  bool // than any catalog's
	unpriced      bool // no cost was written

	times          int  // the line stands for so many entries, as with "2x"
	timesAfterCost bool // so the cost is for each
	numberBefore   int  // as in "2 Anvils" and "14 Anvil": a count or a cost
	costMayBeSize  bool // as in "Shield Wardens (10)"
}

// size is how a line tells the number of its models.
type size uint8

const (
	unsized size = iota
	smallest
	largest
	copies  // so many of the card
	counted // so many models in all
	named   // they are listed by name, which a catalog counts better
	several // a plural is all there is to go by
	guessed // a stand-in's, as it was kept
)

func newPaste(catalog *Catalog) *paste {
	d := &draft{}
	return &paste{[]*draft{d}, d, catalog}
}

// begin starts another list, unless the last is still empty.
func (p *paste) begin() {
	if len(p.Entries) > 0 {
		p.draft = &draft{}
		p.drafts = append(p.drafts, p.draft)
	}
	p.reserve = false
}

// lastTop returns the last entry that is under no other, if there is one.
func (d *draft) lastTop() *Entry {
	if len(d.Entries) == 0 {
		return nil
	}
	return topOf(d.Entries[len(d.Entries)-1])
}

var (
	objective   = regexp.MustCompile(`(?i)\(objective\)|steamroller objective|^objective\b`)
	specialists = regexp.MustCompile(`(?i)^\W*specialists?\W*(?:\d.*)?$`)
	specialist  = regexp.MustCompile(`(?i)[(\[]specialist[)\]]`)
)

// skipEventLine takes the lines that Mk3 events add to a list, which name no models of the army.
func (p *paste) skipEventLine(l line) bool {
	switch {
	case objective.MatchString(l.text):
		p.skip(l, "an objective")
	case specialists.MatchString(l.text):
		p.reserve = true
	case specialist.MatchString(l.text):
		p.skip(l, "a specialist")
	default:
		return false
	}
	return true
}

// remarkWords tells a remark that quotes an entry, such as "maybe drop the Page [3]", from the entry.
var remarkWords = regexp.MustCompile(`\?|^(?:I|[Mm]aybe|[Ss]hould|[Ww]hat)\b |\b(?:my|you|could|would|should|maybe|is|was|for|instead|or|it|to|but|if|drop|swap)\b `)

// add takes an entry from a format that marks its children.
func (p *paste) add(l line, e *Entry) {
	if remarkWords.MatchString(e.Name) && p.catalog.find(e.Name, "", "") == nil {
		p.unknown(l)
		return
	}
	// With no heading between two lists, the second shows by its caster.
	if last := p.lastTop(); e.hints.caster && last != nil && !last.hints.caster && !p.headed && p.Entries[0].hints.caster {
		p.begin()
	}
	switch {
	case p.reserve:
		p.skip(l, "a specialist")
		return
	case len(p.Entries) == 0:
		p.top = l
	case (l.deeperThan(p.top) || e.hints.serves && p.lastTop().hints.caster) && !e.hints.caster:
		e.Under = p.lastTop()
	}
	p.append(l, e)
}

func (d *draft) append(l line, e *Entry) {
	e.Name, e.line = tidy(e.Name), l.number
	d.Entries = append(d.Entries, e)
}

func (d *draft) skip(l line, what string) {
	d.remark(l.number, "%s, not a model: %s", what, tidy(l.text))
}

// unknown takes a line that is no part of the format.
func (d *draft) unknown(l line) { d.stray = append(d.stray, l) }

// looksPriced tells an entry that could not be read from the talk around a list.
var looksPriced = regexp.MustCompile(`(?i)\[[+-]?\d|\b(?:PC|WJ|WB) ?:|^\d+ {2,}`)

func (d *draft) noteStrays() {
	first, last := d.Entries[0].line, d.Entries[len(d.Entries)-1].line
	for _, l := range d.stray {
		priced := looksPriced.MatchString(l.text)
		among := first < l.number && l.number < last || priced && (l.number == first-1 || l.number == last+1)
		if among || priced || l.number == last+1 {
			d.warn(l.number, "not understood, and left out: %s", tidy(l.text))
			if among && d.unread == nil {
				d.unread = new(d.Notes[len(d.Notes)-1])
			}
		} else {
			d.remark(l.number, "not part of the list: %s", tidy(l.text))
		}
	}
}

func (p *paste) lists(f format) ([]*List, error) {
	if len(p.Entries) == 0 {
		p.drafts = p.drafts[:len(p.drafts)-1]
		if len(p.drafts) == 0 {
			return nil, fmt.Errorf("it reads like a list from %s, but names no models", f.name)
		}
		last := p.drafts[len(p.drafts)-1]
		last.stray, last.Notes = slices.Concat(last.stray, p.stray), slices.Concat(last.Notes, p.Notes)
		if p.headed {
			last.warn(0, "another list begins after this one, but names no models")
		}
	}
	if len(p.drafts) > maxLists {
		return nil, fmt.Errorf("it holds %d lists, and the limit is %d", len(p.drafts), maxLists)
	}
	var lists []*List
	for _, d := range p.drafts {
		d.Format = f.name
		d.dashesMatter = f.dashesMatter
		if err := d.complete(p.catalog); err != nil {
			return nil, err
		}
		lists = append(lists, &d.List)
	}
	return lists, nil
}

func (d *draft) complete(catalog *Catalog) error {
	if err := d.checkSize(); err != nil {
		return err
	}
	for _, e := range d.Entries {
		err := cmp.Or(checkRange("the cost", e.Points, 0, maxPoints), checkRange("the number of models", e.hints.models, 0, maxModels),
			checkRange("the number of copies", max(e.hints.times, e.hints.numberBefore), 0, maxEntries),
			checkRange("the number of battlegroup points", e.BattlegroupPoints, 0, maxPoints))
		if err != nil {
			return fmt.Errorf("line %d: %s: %w", e.line, e.Name, err)
		}
	}
	if err := checkRange("the cost of the command cards", d.OtherPoints, 0, maxPoints); err != nil {
		return err
	}
	d.noteStrays()
	d.guessFaction(catalog)
	unsure := d.expandCopies(catalog)
	if err := d.checkSize(); err != nil {
		return err
	}
	d.UseCatalog(catalog)
	d.guessCaster()
	guessed := d.arrange()
	d.guessTheRest()
	d.putUnderCasters()
	d.settleCopies(unsure)
	d.settleBattlegroup(guessed)
	for _, e := range d.Entries {
		if e.hints.unpriced && e.Type() == sim.Caster {
			d.warn(e.line, "%s has no battlegroup points here or in a catalog: write them after the name, as +28", e.Name)
		} else if e.hints.unpriced {
			d.warn(e.line, "%s has no cost here or in a catalog, so it is free", e.Name)
		}
	}
	if d.stated != nil && d.sum() != d.stated.points {
		d.warn(d.stated.line, "the list says %d points, but its printed costs come to %d", d.stated.points, d.sum())
	}
	return d.finish()
}

// sum adds up the costs in the way that the stated total does.
func (d *draft) sum() int {
	if d.stated.gross {
		return d.paid()
	}
	return d.Points()
}
