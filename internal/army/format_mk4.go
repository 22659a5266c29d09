package army

import (
	"regexp"
	"slices"
	"strings"
)

// The Mk4 app exports a list as:
//
//	Foundry - Gate Guard
//	Skirmish - 30 pts
//
//	PC      CARD
//	        Marshal Edda Voss
//	14          Anvil
//	  5             RIGHT ARM - Drop Hammer
//	8       Shield Wardens 1
//
//	PC      COMMAND CARD
//	        Stand Fast
//	TOTAL POINTS  22/30
var (
	mk4Size    = regexp.MustCompile(`(?i)^.+ - \d+ *(?:pts|points)\.?$`)
	mk4Section = regexp.MustCompile(`(?i)^PC +(COMMAND +)?CARDS?$`)
	mk4Total   = regexp.MustCompile(`(?i)^TOTAL +POINTS:? *(\d+)`)
	mk4Cost    = regexp.MustCompile(`^(\d+) +`)
	mk4Column  = regexp.MustCompile(`^\d+ {3,}\S`)
	mk4Option  = regexp.MustCompile(`^[A-Z][A-Z0-9 '/&()-]{2,} -(?: |$)`)
	mk4Copy    = regexp.MustCompile(`^(.*\S) (\d{1,2})$`)
)

// mk4Indent is less than the column of any name, and more than a stray space or two.
const mk4Indent = 4

func typicalOfMk4(l line) bool {
	return mk4Section.MatchString(l.text) || mk4Total.MatchString(l.text) || mk4Column.MatchString(l.text)
}

type mk4Part uint8

const (
	mk4Outside mk4Part = iota
	mk4Cards
	mk4Commands
)

type mk4 struct {
	*paste
	part mk4Part
	// aligned is unset where a web page has squeezed the columns out.
	aligned bool
	columns map[*Entry]int
}

func parseMk4(lines []line, p *paste) {
	r := mk4{paste: p, columns: map[*Entry]int{}}
	r.aligned = slices.ContainsFunc(lines, inColumns)
	margin := slices.MinFunc(lines, func(a, b line) int { return a.indent - b.indent }).indent
	for i := range lines {
		lines[i].indent -= margin
	}
	for len(lines) > 0 {
		if n := r.heading(lines); n > 0 {
			lines = lines[n:]
		} else {
			r.line(lines[0])
			lines = lines[1:]
		}
	}
	for _, d := range p.drafts {
		unnumberCopies(d.Entries)
		markLeader(d.Entries)
	}
}

func inColumns(l line) bool { return l.indent >= mk4Indent || mk4Column.MatchString(l.text) }

// heading reads a title, a faction and a game's size, of which any may be
// missing. It returns how many lines they take.
func (r *mk4) heading(lines []line) int {
	free := func(i int) bool { return i < len(lines) && !inColumns(lines[i]) && !typicalOfMk4(lines[i]) }
	isSize := func(i int) bool { return free(i) && mk4Size.MatchString(lines[i].text) }
	isFaction := func(i int) bool {
		cardsFollow := i+1 < len(lines) && mk4Section.MatchString(lines[i+1].text) && r.part == mk4Outside
		return free(i) && strings.Contains(lines[i].text, " - ") && (isSize(i+1) || cardsFollow && !isSize(i))
	}
	var title, faction string
	n := 0
	// A title stands as close to the faction as the next line does. A remark stands apart.
	adjoins := func() bool { return lines[1].number-lines[0].number <= lines[2].number-lines[1].number }
	if free(0) && isFaction(1) && adjoins() && (r.aligned || r.part != mk4Cards) {
		title, n = lines[0].text, 1
	}
	if isFaction(n) {
		faction, n = lines[n].text, n+1
	}
	if isSize(n) {
		n++
	}
	if n > 0 {
		r.begin()
		r.Faction, r.About, _ = strings.Cut(faction, " - ")
		r.Name = title
		r.headed = true
		r.part = mk4Cards
	}
	return n
}

func (r *mk4) line(l line) {
	if m := mk4Section.FindStringSubmatch(l.text); m != nil {
		r.part = mk4Commands
		if m[1] == "" {
			r.begin()
			r.part = mk4Cards
		}
		return
	}
	if m := mk4Total.FindStringSubmatch(l.text); m != nil {
		r.stated, r.part = &total{line: l.number, points: number(m[1])}, mk4Outside
		return
	}
	if r.part == mk4Outside && inColumns(l) && len(r.Entries) == 0 {
		r.part = mk4Cards
	}
	cost := mk4Cost.FindString(l.text)
	name, points := l.text[len(cost):], number(strings.TrimSpace(cost))
	switch {
	case r.part == mk4Outside || r.aligned && l.indent+len(cost) < mk4Indent:
		r.unknown(l)
	case r.part == mk4Commands:
		r.OtherPoints = min(r.OtherPoints+min(points, maxLines), maxLines)
		r.skip(l, "a command card")
	case mk4Option.MatchString(name) && len(r.Entries) > 0:
		last := r.Entries[len(r.Entries)-1]
		last.hints.options = append(last.hints.options, name)
		r.skip(l, "an option")
	default:
		r.card(l, &Entry{Name: name, Points: points, hints: hints{cheap: true, laterEdition: true}}, l.indent+len(cost))
	}
}

func (r *mk4) card(l line, e *Entry, column int) {
	r.columns[e] = column
	if r.aligned && len(r.Entries) > 0 {
		for e.Under = r.Entries[len(r.Entries)-1]; e.Under != nil && r.columns[e.Under] >= column-1; {
			e.Under = e.Under.Under
		}
	}
	r.append(l, e)
}

// unnumberCopies takes the number off "Sapper 1" and "Sapper 2", but not off a
// name that ends in one.
func unnumberCopies(entries []*Entry) {
	first := map[string]bool{}
	for _, e := range entries {
		if m := mk4Copy.FindStringSubmatch(e.Name); m != nil && (number(m[2]) <= 2 || first[m[1]]) {
			e.Name, first[m[1]] = m[1], true
		}
		if e.Under == nil && isPlural(e.Name) {
			e.hints.size = several
		}
	}
}

// markLeader finds the caster. It is free, and other free cards may stand above it.
func markLeader(entries []*Entry) {
	var leader *Entry
	for _, e := range entries {
		if e.Points > 0 {
			break
		}
		if e.Under == nil {
			leader = e
		}
	}
	if leader != nil {
		leader.hints.caster, leader.hints.size = true, unsized
	}
}
