package army

import (
	"regexp"
	"strings"
)

// Conflict Chamber exports a Mk3 list as:
//
//	Foundry Army - 25 / 25 points
//	[Theme] Hold the Gate
//
//	[Voss 1] Marshal Edda Voss [+28]
//	 - Anvil [14]
//	Shield Wardens (max) [10]
//	Powder Carrier (2) [0(6)]
var (
	chamberLink    = regexp.MustCompile(`(?i)conflictchamber\.com/`)
	chamberHeading = regexp.MustCompile(`(?i)^(\pL+(?: \pL+){0,3}) Army(?: *- *(\d+)(?: */ *\d+)? *(?:points?|pts))?$`)
	chamberTheme   = regexp.MustCompile(`(?i)^(?:[\[(]Theme[\])]|Theme:) *(.*)$`)
	// chamberEntry allows for what people add after the cost: "x2" or a remark.
	chamberEntry = regexp.MustCompile(`(?i)^.*\pL.*\[ *\+? *\d+ *(?:\([\d-]*\))? *\](?: *(?:[x×] ?\d+|\d+[x×]|\([^()]*\)|\[[^\[\]]*\]))*$`)
)

func typicalOfChamber(l line) bool { return chamberEntry.MatchString(l.text) }

func parseChamber(lines []line, p *paste) {
	for _, l := range lines {
		if p.skipEventLine(l) {
			continue
		}
		if m := chamberHeading.FindStringSubmatch(l.text); m != nil {
			p.beginChamber(l, m[1], m[2])
		} else if m := chamberTheme.FindStringSubmatch(l.text); m != nil {
			p.About = m[1]
		} else if warning, ok := strings.CutPrefix(l.text, "!!!"); ok {
			p.warn(l.number, "Conflict Chamber says: %s", tidy(warning))
		} else if e := readTypedEntry(l.text, p.catalog); typicalOfChamber(l) || p.wasAddedByHand(l, e) {
			p.addTyped(l, e)
		} else {
			p.unknown(l)
		}
	}
}

func (p *paste) beginChamber(l line, faction, points string) {
	p.begin()
	if p.headed {
		p.remark(l.number, "this heading replaces the one above it, for %s", tidy(p.Faction))
	}
	p.headed = true
	p.Faction = faction
	p.stated = nil
	if points != "" {
		p.stated = &total{line: l.number, points: number(points)}
	}
}

// wasAddedByHand reports whether a line with no cost in brackets names a card, right
// below an entry.
func (p *paste) wasAddedByHand(l line, e typedEntry) bool {
	follows := len(p.Entries) > 0 && p.Entries[len(p.Entries)-1].line == l.number-1
	return follows && p.catalog.find(e.Name, "", p.Faction) != nil
}
