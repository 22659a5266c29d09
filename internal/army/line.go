package army

import (
	"fmt"
	"html"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/kommandant/kommandant/internal/support/files"
)

// line is a line of a paste, without what forums, mail and blogs add to it.
type line struct {
	number int
	indent int    // columns before the text or its marks
	marks  int    // dashes or bullets before the text
	text   string // never empty
}

// maxLineLength is past any entry. A longer line is someone talking.
const maxLineLength = 250

var (
	// An event site stores a line break as ||.
	lineBreak = regexp.MustCompile(`\n| ?\|\| ?|(?i:<br ?/?>)\n?`)
	markup    = regexp.MustCompile("(?i)```(?:ini|text)?|\\*\\*|" +
		`\[/?(?:b|i|u|code|quote|spoiler|url|size|color|font|list)(?:=[^\]]*)?\]|</?(?:b|i|p|pre|code|strong|em|div|span)>`)
	quoting   = regexp.MustCompile(`^(?:> ?)+`)
	typeset   = strings.NewReplacer("–", "-", "—", "-", "−", "-", `\[`, "[", `\]`, "]", `\-`, "-", "[*]", "-", "\t", "    ")
	childMark = "-*•·◦▪‣●○\uf0b7"
)

func splitLines(text string) ([]line, error) {
	raw := lineBreak.Split(text, maxLines+1)
	if len(raw) > maxLines {
		return nil, fmt.Errorf("it has more lines than the limit of %d", maxLines)
	}
	var lines []line
	for i, s := range raw {
		if runsTogether(s) {
			return nil, fmt.Errorf("line %d holds several entries, as if the list had lost its line breaks: "+
				"copy it again, or put each entry on a line of its own", i+1)
		}
		s = typeset.Replace(html.UnescapeString(clip(strings.TrimRightFunc(s, unicode.IsSpace), maxLineLength)))
		s = quoting.ReplaceAllString(markup.ReplaceAllString(strings.ReplaceAll(s, "\u00a0", " "), ""), "")
		bare := strings.TrimLeft(s, " "+childMark)
		before := s[:len(s)-len(bare)]
		bare = strings.TrimSpace(bare)
		if strings.ContainsFunc(bare, isWordChar) {
			indent := len(before) - len(strings.TrimLeft(before, " "))
			lines = append(lines, line{i + 1, indent, len(strings.Fields(before)), bare})
		}
	}
	return lines, nil
}

// costMark is a cost or a heading in any format. An entry has at most one.
var costMark = regexp.MustCompile(`(?i)\[\+?\d+(?:\([\d-]*\))?\]|\b(?:PC|WJ|WB) ?: ?\+?\d+|\(\*?\d+ ?pts?\)|\d+ ?/ ?\d+ points|PC +CARD|TOTAL POINTS|` +
	`\pL \+\d\d\b|\((?:min|max)\) \d+\b`)

// runsTogether reports whether a line is several lines of a list. A remark may quote
// a few entries.
func runsTogether(text string) bool {
	const mostQuoted = 4
	marks := len(costMark.FindAllStringIndex(text[:min(len(text), files.HeadSize)], mostQuoted+1))
	return marks > mostQuoted || marks > 1 && !remarkWords.MatchString(text)
}

// deeperThan reports whether l is written as a child of a line like top.
func (l line) deeperThan(top line) bool {
	return l.marks > top.marks || l.marks == top.marks && l.indent > top.indent+1
}

// number reads digits. None are 0, and too many are more than any limit.
func number(digits string) int {
	if digits == "" {
		return 0
	}
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return math.MaxInt32
	}
	return int(n)
}
