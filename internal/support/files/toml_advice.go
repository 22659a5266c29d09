package files

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A slip is a common way to mistype TOML. Its advice may use the pattern's groups.
type slip struct {
	pattern *regexp.Regexp
	advice  string
}

// The decoder says which character it met, which tells a player little. The first
// of these slips that matches around that character says what to write instead.
var slips = []slip{
	{regexp.MustCompile(`(\w+)\s*=\s*\(?\s*(-?[\d.]+),\s+(-?[\d.]+)\)?\s*(?:$|[,}#])`), "a list stands in square brackets: write $1 = [$2, $3]"},
	{regexp.MustCompile(`(\w+)\s*=\s*([1-9]\d{0,2}),(000)\b`), "a number has no comma: write $1 = $2$3"},
	{regexp.MustCompile(`(\w+)\s*=\s*(-?\d+),(\d+)\s*[^\s=]?`), "a number has no comma: write $1 = $2.$3, or [$2, $3] for two numbers"},
	{regexp.MustCompile(`[=\[,]\s*(-?[\d.]+)\s*(?:″|"|''|°|%|mm\b|in\b|inch|pts\b|points\b)`), "a number has no unit: write $1"},
	{regexp.MustCompile(`[−–]([\d.]+)`), "a minus is a plain hyphen: write -$1"},
	{regexp.MustCompile(`[=\[,]\s*(-?)\.(\d+)`), "a number starts with a digit: write ${1}0.$2"},
	{regexp.MustCompile(`[=\[,]\s*0+([1-9]\d*)`), "a number has no zero before it: write $1"},
	{regexp.MustCompile(`(?i)(\w+)\s*=\s*(?:true|yes|on)\s*(?:$|[,}#])`), "write $1 = true"},
	{regexp.MustCompile(`(?i)(\w+)\s*=\s*(?:false|no|off)\s*(?:$|[,}#])`), "write $1 = false"},
	{regexp.MustCompile(`(\w+)\s*=\s*(\pL(?:[^,}#="]{0,60}[^,}#="\s])?)\s*(?:$|[,}#])`), `text stands in quotes: write $1 = "$2"`},
	{regexp.MustCompile(`[\[,]\s*(\pL[\pL\d_ ]{0,40})[,\]]`), `text stands in quotes: write "$1"`},
	{regexp.MustCompile(`"([^"]{0,60}\\[^"]{0,60})"`), "text with a backslash stands in single quotes: write '$1'"},
	{regexp.MustCompile(`(?:^|[{,])\s*(\w+)\s*:\s*([^,}#=]{1,60})`), "write $1 = $2"},
	{regexp.MustCompile(`^\s*(\w+) (\w+)\s*=`), "a key is one word: write ${1}_$2"},
	{regexp.MustCompile(`^\s*(\w+)\s+([^=#]{1,60})$`), "write $1 = $2"},
	{regexp.MustCompile(`^\s*(\w+)\s*=\s*$`), "$1 has no value: write one after the ="},
	{regexp.MustCompile(`[,;]\s*(?:#.*)?$`), "a line does not end in a comma or a semicolon: take it away"},
	{regexp.MustCompile(`//`), "a comment starts with #"},
}

// rewordings put the decoder's other complaints, by how they start, in a player's words.
var rewordings = []struct{ start, advice string }{
	{"basic strings cannot have new lines", `a quote is not closed: end the text with "`},
	{"unterminated basic string", `a quote is not closed: end the text with "`},
	{"array is incomplete", "a list is not closed: end it with ]"},
	{"inline table is incomplete", "a table is not closed: end it with }"},
	{"expected ',' or ']'", "write a comma between the values of a list, and ] after the last"},
	{"expected ',' or '}'", "write a comma between the keys of a table, and } after the last"},
	{"expected newline", "there is more after the value: write one key to a line, and text in quotes"},
	{"expected '=' after key", "write a key, = and a value, or start the line with # to make it a comment"},
	{"invalid character at start of key", "write a key, = and a value, or start the line with # to make it a comment"},
	{"unexpected character", "write a number, text in quotes, true or false, or a list in [ ]"},
	{"expected value", "write a number, text in quotes, true or false, or a list in [ ]"},
}

// longestAdvisedLine keeps the search for a slip quick on a file that is one long line.
const longestAdvisedLine = 4096

// codePoint is how the decoder names a character: U+002C ','.
var codePoint = regexp.MustCompile(`U\+[0-9A-F]{4,6} ('.')`)

// syntaxAdvice says what to write where a text is not TOML.
func syntaxAdvice(text string, bad *toml.DecodeError) string {
	number, column := bad.Position()
	if line := lineOf(text, number); len(line) <= longestAdvisedLine {
		for _, s := range slips {
			for _, match := range s.pattern.FindAllStringSubmatchIndex(line, -1) {
				if match[0] < column && column <= match[1]+1 {
					return strings.TrimSpace(string(s.pattern.ExpandString(nil, s.advice, line, match)))
				}
			}
		}
	}
	complaint := strings.TrimPrefix(bad.Error(), "toml: ")
	for _, r := range rewordings {
		if strings.HasPrefix(complaint, r.start) {
			return r.advice
		}
	}
	return codePoint.ReplaceAllString(complaint, "$1")
}

// lineOf returns the line of that number, from 1, without its line end.
func lineOf(text string, number int) string {
	for line := range strings.Lines(text) {
		number--
		if number == 0 {
			return strings.TrimRight(line, "\r\n")
		}
	}
	return ""
}

var (
	typeMismatch = regexp.MustCompile(`cannot decode TOML (\w+(?: \w+)?) into struct field \S+\.(\w+) of type (\S+)`)
	wordStart    = regexp.MustCompile(`([a-z])([A-Z])`)
)

// valueAdvice takes Go's names out of a complaint about a value of the wrong type.
func valueAdvice(bad *toml.DecodeError) string {
	m := typeMismatch.FindStringSubmatch(bad.Error())
	if m == nil {
		return strings.TrimPrefix(bad.Error(), "toml: ")
	}
	key := strings.ToLower(wordStart.ReplaceAllString(m[2], "${1}_$2"))
	want := "a table in { }"
	switch goType := strings.TrimPrefix(m[3], "*"); {
	case strings.HasPrefix(goType, "[]"):
		want = "a list in [ ]"
	case strings.Contains(goType, "int"):
		want = "a whole number"
	case strings.HasPrefix(goType, "float"):
		want = "a number"
	case goType == "string":
		want = "text in quotes"
	case goType == "bool":
		want = "true or false"
	}
	return fmt.Sprintf("%s must be %s, not a TOML %s", key, want, m[1])
}
