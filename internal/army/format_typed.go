package army

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// A list that was typed by hand has an entry on each line, and little else is certain:
//
//	Foundry, 25 points
//	Marshal Edda Voss +28
//	- 2x Anvil 14
//	Shield Wardens (max)
//
// The list builders of Mk2 wrote much the same:
//
//	Points: 15/15
//	Marshal Edda Voss (*5pts)
//	* Anvil (8pts)
//	Shield Wardens (Leader and 5 Grunts) (4pts)
var (
	typedTotal   = regexp.MustCompile(`(?i)^(?:(?:total|points)(?: points)?[ :=]*(\d+)(?: */ *\d+)?(?: *(?:pts|points))?|(\d+) */ *\d+(?: *(?:pts|points))?)\.?$`)
	typedSize    = regexp.MustCompile(`(?i)^\d+ *(?:pts?|points?)\b`)
	typedField   = regexp.MustCompile(`(?i)^(faction|theme|army name|list|system|tiers?|casters) *: *(.*\d.*|\pL.*)$`)
	typedSection = regexp.MustCompile(`(?i)^(?:war)?(?:caster|lock|jack|beast|battlegroup|unit|solo|battle engine|attachment)s? *(?:: *|$)`)
	typedOrdinal = regexp.MustCompile(`^\d+[.)] +`)
	// typedName has no sign of a sentence, a formula or a link.
	typedName = regexp.MustCompile(`^\pL[\pL\d '’"“”,.&()/-]*$`)
)

// longestName is the most words in a card's name, with some to spare.
const longestName = 12

// typedLine is a line with what it would be as an entry.
type typedLine struct {
	line
	entry typedEntry
	known bool // a card has its name, or it stands where only an entry would
}

func readTypedLines(lines []line, catalog *Catalog) []typedLine {
	var read []typedLine
	for _, l := range lines {
		e := readTypedEntry(typedSection.ReplaceAllString(typedOrdinal.ReplaceAllString(l.text, ""), ""), catalog)
		read = append(read, typedLine{l, e, catalog.find(e.Name, e.hints.tag, "") != nil})
	}
	return read
}

func (l typedLine) mayBeEntry() bool {
	name := l.entry.Name
	return l.known || typedName.MatchString(name) && len(words(name)) <= longestName && !remarkWords.MatchString(name)
}

// isEntry reports whether the line needs no neighbours to be taken for an entry.
func (l typedLine) isEntry() bool {
	h := l.entry.hints
	return l.known || l.mayBeEntry() && (l.entry.priced || h.size != unsized || h.times > 0)
}

// looksTyped tells a typed list from other text with numbers in it.
func looksTyped(lines []line, catalog *Catalog) bool {
	read := readTypedLines(lines, catalog)
	entries := count(read, typedLine.isEntry)
	hasCard := slices.ContainsFunc(read, func(l typedLine) bool { return l.known })
	hasCaster := slices.ContainsFunc(read, func(l typedLine) bool { return l.isEntry() && l.entry.hints.caster })
	capitalised := count(read, func(l typedLine) bool { return l.isEntry() && l.entry.Name != strings.ToLower(l.entry.Name) })
	const enoughToTell = 3
	return hasCard || hasCaster && entries > 1 || capitalised >= enoughToTell && 2*entries > len(read)
}

func parseTyped(lines []line, p *paste) {
	read := readTypedLines(lines, p.catalog)
	isMk2 := slices.ContainsFunc(read, func(l typedLine) bool { return l.entry.hints.cheap })
	p.findUnnamedCaster(read)
	for i, l := range read {
		l.entry.hints.cheap = isMk2
		var next *typedLine
		if i+1 < len(read) {
			next = &read[i+1]
		}
		switch {
		case p.skipEventLine(l.line), !l.known && p.typedHeading(l, next):
		case l.isEntry() || l.mayBeEntry() && p.standsAmongEntries(l, read[i+1:]):
			p.addTyped(l.line, l.entry)
		default:
			p.unknown(l.line)
		}
	}
	for _, d := range p.drafts {
		d.casterUnmarked = true
	}
}

// findUnnamedCaster looks for the caster of a list that gives no caster's full name.
// People write "Voss", or a nickname, right above the other entries. Lines between it
// and the first exact name are entries too, if they are near a card's name.
func (p *paste) findUnnamedCaster(read []typedLine) {
	first := slices.IndexFunc(read, typedLine.isEntry)
	if first < 0 || p.catalog.Len() == 0 || slices.ContainsFunc(read, p.isCaster) {
		return
	}
	for i := first - 1; i >= 0; i-- {
		l := &read[i]
		if !l.mayBeEntry() || namesFaction(l.entry.Name) || typedField.MatchString(l.text) {
			return
		}
		l.known = true
		o := p.catalog.cardFor(l.entry.Entry, "")
		if o == nil || o.profile().Type == sim.Caster {
			return
		}
	}
}

// standsAmongEntries reports whether a name that nothing else speaks for is where only
// an entry would be: marked as a child, above a child, or close between two entries.
func (p *paste) standsAmongEntries(l typedLine, below []typedLine) bool {
	nextToBelow := len(below) > 0 && below[0].number == l.number+1
	if len(p.Entries) == 0 {
		return nextToBelow && below[0].deeperThan(l.line) && !below[0].entry.hints.caster && !p.isCaster(below[0])
	}
	nextToAbove := p.Entries[len(p.Entries)-1].line == l.number-1
	return nextToAbove || slices.ContainsFunc(below, typedLine.isEntry)
}

func (p *paste) isCaster(l typedLine) bool {
	o := p.catalog.find(l.entry.Name, l.entry.hints.tag, p.Faction)
	return l.entry.hints.caster || o != nil && o.profile().Type == sim.Caster
}

// typedHeading takes a line that is about the list, and reports whether it was one.
func (p *paste) typedHeading(l typedLine, next *typedLine) bool {
	atTop := len(p.Entries) == 0
	heading := chamberHeading.FindStringSubmatch(l.text)
	theme := chamberTheme.FindStringSubmatch(l.text)
	sum := typedTotal.FindStringSubmatch(l.text)
	field := typedField.FindStringSubmatch(l.text)
	switch {
	case heading != nil:
		p.beginChamber(l.line, heading[1], heading[2])
	case theme != nil:
		p.About = theme[1]
	case sum != nil:
		p.stated = &total{line: l.number, points: number(sum[1] + sum[2])}
	case field != nil && strings.EqualFold(field[1], "faction"):
		p.begin()
		p.Faction = field[2]
	case field != nil && !p.isCaster(l), typedSize.MatchString(l.text), l.entry.Name == "":
		p.skip(l.line, "a heading")
	case atTop && p.Faction == "" && namesFaction(l.entry.Name):
		p.Faction = l.entry.Name
	case atTop && p.Name == "" && !l.entry.hints.caster && next != nil && p.isCaster(*next):
		p.Name = l.text
	default:
		return false
	}
	return true
}
