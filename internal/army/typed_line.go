package army

import (
	"regexp"
	"strings"

	"github.com/kommandant/kommandant/sim"
)

// The parts of an entry that stand around its name.
var (
	timesBefore = regexp.MustCompile(`(?i)^(?:(\d+) ?[x×]|[x×](\d+)) +`)
	timesAfter  = regexp.MustCompile(`(?i) +\(?(?:[x×] ?(\d+)|(\d+)[x×])\)?$`)
	// bracketCost is [14], a caster's [+28], or a free card's [0(5)].
	bracketCost = regexp.MustCompile(`(?i) *\[ *([+*]?) *(\d+) *(?:\([\d-]*\)|pts?|points?)? *\]$`)
	// wordedCost is (7pts) or 7 points, or a caster's (+28), +28 or, in Mk2, (*5pts).
	wordedCost = regexp.MustCompile(`(?i)[ :,=-]*(?:\( *|\b|\B)(?:([+*]) ?(\d+) *(?:pts?|points?|wjp?|wbp?|bgp?)?|(\d+) *(?:pts?|points?))\.? *\)?$`)
	plainCost  = regexp.MustCompile(`(?:[ :,=]+-* *| *- +|\) *)(\d+)$`)
	sizeWord   = regexp.MustCompile(`(?i)(?:[ ,-]*[(\[] *(min|max|full)(?:imum)?\.?(?: unit)? *[)\]]|[ ,-]+(min|max)(?:imum)?\.?(?: unit)?)$`)
	sizeBefore = regexp.MustCompile(`(?i)^(min|max|full)(?:imum)?\.?(?: unit of)? +`)
	// modelCount is (10 models) or (Leader and 9 Grunts).
	modelCount    = regexp.MustCompile(`(?i) *\(((?:[^()]* (?:and|&) )?\d+ (?:models?|men|grunts?|crew\w*)|[^()]* (?:and|&) (?:\d+ [^()]*|grunt))\)$`)
	bracketNumber = regexp.MustCompile(` *\((\d+)\)$`)
	bracketRemark = regexp.MustCompile(` *(?:\(([^()]*)\)|\[([^\[\]]*)\])$`)
	casterTag     = regexp.MustCompile(`^[\[(]([^\])]*)[\])] *(\S.*)$`)
	versionTag    = regexp.MustCompile(`^\pL[\pL' -]* ?\d$`)
)

// typedEntry is a line that is being read from its end towards its name.
type typedEntry struct {
	*Entry
	priced  bool
	remarks []string
}

// readTypedEntry reads a name with any of a cost, a size, a number of copies and
// remarks in brackets. What belongs to a card's name stays in it, such as the number
// of "Crusher Mark 47".
func readTypedEntry(text string, catalog *Catalog) typedEntry {
	e := typedEntry{Entry: &Entry{Name: text}}
	if m := e.cut(timesBefore); m != nil {
		e.hints.times = number(m[1] + m[2])
	}
	if m := e.cut(sizeBefore); m != nil {
		e.setSize(m[1])
	}
	if m := casterTag.FindStringSubmatch(e.Name); m != nil {
		e.hints.tag, e.Name = m[1], m[2]
	}
	for catalog.find(e.Name, "", "") == nil || e.endsInSize() {
		if !e.cutEnd() {
			break
		}
	}
	if catalog.find(e.Name, "", "") == nil && e.hints.size == unsized {
		if m := e.cut(leadingNumber); m != nil {
			e.hints.numberBefore = number(m[1])
		}
	}
	e.Name = strings.TrimRight(e.Name, " ,:-")
	e.hints.unpriced = !e.priced
	return e
}

// endsInSize is needed because a caster's tag, such as "Voss 2", also answers to "Voss (2)".
func (e *typedEntry) endsInSize() bool {
	return bracketCost.MatchString(e.Name) || wordedCost.MatchString(e.Name) || bracketNumber.MatchString(e.Name)
}

// cut takes a match off the name, unless no letter would be left.
func (e *typedEntry) cut(pattern *regexp.Regexp) []string {
	m := pattern.FindStringSubmatch(e.Name)
	if m == nil {
		return nil
	}
	rest := pattern.ReplaceAllString(e.Name, "")
	if strings.HasPrefix(m[0], ")") {
		rest += ")"
	}
	if !hasLetter.MatchString(rest) {
		return nil
	}
	e.Name = rest
	return m
}

var hasLetter = regexp.MustCompile(`\pL`)

// cutEnd takes one part off the end of the name, and reports whether there was any.
func (e *typedEntry) cutEnd() bool {
	if e.hints.times == 0 {
		if m := e.cut(timesAfter); m != nil {
			e.hints.times = number(m[1] + m[2])
			e.hints.timesAfterCost = !e.priced
			return true
		}
	}
	if !e.priced && e.cutCost() || e.hints.size == unsized && e.cutSize() {
		return true
	}
	m := e.cut(bracketRemark)
	if m == nil {
		return false
	}
	if remark := m[1] + m[2]; versionTag.MatchString(remark) && e.hints.tag == "" {
		e.hints.tag = remark
	} else {
		e.remarks = append(e.remarks, remark)
	}
	return true
}

func (e *typedEntry) cutCost() bool {
	if m := e.cut(bracketCost); m != nil {
		e.setCost(m[1], m[2])
	} else if m := e.cut(wordedCost); m != nil {
		e.setCost(m[1], m[2]+m[3])
	} else if m := e.cut(plainCost); m != nil {
		e.setCost("", m[1])
	} else if m := e.cut(bracketNumber); m != nil {
		e.setCost("", m[1])
		e.hints.costMayBeSize = true
	}
	return e.priced
}

// setCost takes a number with a sign before it for a caster's battlegroup points.
func (e *typedEntry) setCost(sign, digits string) {
	e.priced = true
	if sign == "" {
		e.Points = number(digits)
		return
	}
	e.BattlegroupPoints = number(digits)
	e.hints.caster = true
	e.hints.cheap = sign == "*"
}

func (e *typedEntry) cutSize() bool {
	if m := e.cut(sizeWord); m != nil {
		e.setSize(m[1] + m[2])
	} else if m := e.cut(bracketNumber); m != nil {
		e.hints.size = copies
		e.hints.models = max(1, number(m[1]))
	} else if m := e.cut(modelCount); m != nil {
		e.hints.size, e.hints.models = countModels(m[1])
	}
	return e.hints.size != unsized
}

func (e *typedEntry) setSize(word string) {
	e.hints.size = largest
	if strings.EqualFold(word, "min") {
		e.hints.size = smallest
	}
}

// addTyped adds an entry, with a note for each remark on its line.
func (p *paste) addTyped(l line, e typedEntry) {
	if o := p.catalog.find(e.Name, e.hints.tag, p.Faction); o != nil && o.profile().Type == sim.Caster && !e.priced {
		e.hints.caster = true
	}
	before := len(p.Entries)
	p.add(l, e.Entry)
	if len(p.Entries) == before {
		return
	}
	for _, remark := range e.remarks {
		p.remark(l.number, "a remark, not part of the name: %s", tidy(remark))
	}
}
