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
	chamberEntry   = regexp.MustCompile(`^(.*\pL.*?) *\[ *(\+?) *(\d+) *(?:\([\d-]*\))? *\]$`)
	chamberTag     = regexp.MustCompile(`^[\[(]([^\])]*)[\])] *(\S.*)$`)
	chamberSize    = regexp.MustCompile(`(?i)^(.*\S) *\((min|max|\d+)\)$`)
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
		} else if m := chamberEntry.FindStringSubmatch(l.text); m != nil {
			p.add(l, readChamberEntry(m[1], m[2] == "+", number(m[3])))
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

func readChamberEntry(name string, caster bool, points int) *Entry {
	e := &Entry{Name: name, Points: points}
	if caster {
		e.Points = 0
		e.BattlegroupPoints = points
		e.hints.caster = true
	}
	if m := chamberTag.FindStringSubmatch(e.Name); m != nil {
		e.hints.tag, e.Name = m[1], m[2]
	}
	if m := chamberSize.FindStringSubmatch(e.Name); m != nil {
		e.Name = m[1]
		switch strings.ToLower(m[2]) {
		case "min":
			e.hints.size = smallest
		case "max":
			e.hints.size = largest
		default:
			e.hints.size, e.hints.models = copies, max(1, number(m[2]))
		}
	}
	return e
}
