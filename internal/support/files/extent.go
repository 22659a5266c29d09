package files

import (
	"fmt"
	"strings"
)

// Limits on a TOML document. Decoding takes far more memory than the text, and
// time that grows with the square of a table's keys, so they are checked first.
const (
	maxLines    = 500_000
	maxNesting  = 32 // of brackets, and of the parts of a dotted key
	maxKeys     = 500
	maxHeadings = 2000   // [table]
	maxTables   = 40_000 // [[table]] and { }
	maxValues   = 300_000
)

// extent counts the parts of a TOML document without decoding it.
type extent struct {
	keys                           []int // in each open table or array
	dots, headings, tables, values int
}

func checkExtent(text string) error {
	e := extent{keys: []int{0}}
	for i, lineStart := 0, true; i < len(text); i++ {
		switch c := text[i]; c {
		case '#':
			i = skipTo(text, i, "\n") - 1
		case '"', '\'':
			i = endOfString(text, i) - 1
		default:
			e.count(c, lineStart, strings.HasPrefix(text[i:], "[["))
		}
		if problem := e.excess(); problem != "" {
			return fmt.Errorf("line %d: %s", 1+strings.Count(text[:i], "\n"), problem)
		}
		lineStart = text[i] == '\n' || lineStart && (text[i] == ' ' || text[i] == '\t')
	}
	return nil
}

func (e *extent) count(c byte, lineStart, doubled bool) {
	top := len(e.keys) - 1
	switch c {
	case '[', '{':
		heading := c == '[' && top == 0 && lineStart
		if heading {
			e.keys[0] = 0
		}
		if heading && !doubled {
			e.headings++
		} else if heading || c == '{' {
			e.tables++
		}
		e.keys = append(e.keys, 0)
	case ']', '}':
		e.keys = e.keys[:max(1, top)]
	case '.':
		e.dots++
	case '=':
		e.keys[top]++
		e.dots, e.values = 0, e.values+1
	case ',':
		e.dots, e.values = 0, e.values+1
	case '\n':
		e.dots = 0
	}
}

func (e *extent) excess() string {
	switch {
	case max(len(e.keys)-1, e.dots) > maxNesting:
		return fmt.Sprintf("nested deeper than the limit of %d", maxNesting)
	case e.keys[len(e.keys)-1] > maxKeys:
		return fmt.Sprintf("more keys in one table than the limit of %d", maxKeys)
	case e.headings > maxHeadings:
		return fmt.Sprintf("more headings than the limit of %d", maxHeadings)
	case e.tables > maxTables:
		return fmt.Sprintf("more tables than the limit of %d", maxTables)
	case e.values > maxValues:
		return fmt.Sprintf("more values than the limit of %d", maxValues)
	}
	return ""
}

// skipTo returns the index of the next end after i, or the text's length.
func skipTo(text string, i int, end string) int {
	if n := strings.Index(text[i:], end); n >= 0 {
		return i + n
	}
	return len(text)
}

// endOfString returns the index after the string that opens at i.
func endOfString(text string, i int) int {
	quote := text[i : i+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(text[i:], triple) {
		quote = triple
	}
	for i += len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\' && quote[0] == '"':
			i++
		case strings.HasPrefix(text[i:], quote):
			return i + len(quote)
		case text[i] == '\n' && len(quote) == 1:
			return i
		}
	}
	return len(text)
}
