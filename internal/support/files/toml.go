package files

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// DecodeTOML fills v from decoded text. It refuses an unknown key, and its errors
// name the line. It forgives a title above the first key, a code fence, and the
// curly quotes of a word processor.
func DecodeTOML(text string, v any) error {
	if n := strings.Count(text, "\n"); n > maxLines {
		return fmt.Errorf("it has %d lines, and the limit is %d", n, maxLines)
	}
	text = blankWrapping(text)
	parses, err := vet(text, v)
	if !parses && strings.ContainsAny(text, "“”") {
		text = strings.NewReplacer("“", `"`, "”", `"`).Replace(text)
		_, err = vet(text, v)
	}
	if err != nil {
		return err
	}
	err = toml.Unmarshal([]byte(text), v)
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return fmt.Errorf("line %d: %s", line, inPlainWords(bad))
	}
	return err
}

func vet(text string, v any) (parses bool, err error) {
	if err := checkExtent(text); err != nil {
		return true, err
	}
	return checkKeys([]byte(text), reflect.TypeOf(v))
}

var mismatch = regexp.MustCompile(`cannot decode TOML (\w+(?: \w+)?) into struct field \S+\.(\w+) of type (\S+)`)

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

// inPlainWords takes Go's names out of the decoder's commonest complaint.
func inPlainWords(bad *toml.DecodeError) string {
	m := mismatch.FindStringSubmatch(bad.Error())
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

// blankWrapping empties the lines around the document, keeping the count of lines.
func blankWrapping(text string) string {
	var kept strings.Builder
	kept.Grow(len(text))
	begun := false
	for line := range strings.Lines(text) {
		bare := strings.TrimSpace(line)
		begun = begun || begins(bare)
		if !begun || strings.HasPrefix(bare, "```") {
			line = line[len(strings.TrimSuffix(line, "\n")):]
		}
		kept.WriteString(line)
	}
	return kept.String()
}

// begins reports whether a line is meant as TOML. A mistyped first key, such as
// "round 2" or "round: 2", must not be taken for a title.
func begins(line string) bool {
	if line == "" || line[0] == '#' || strings.HasPrefix(line, "```") {
		return false
	}
	words := strings.Fields(line[:min(len(line), 200)])
	mistyped := words[0] == strings.ToLower(words[0]) && (len(words) == 2 || strings.Contains(words[0], ":"))
	return line[0] == '[' || strings.Contains(line, "=") || mistyped
}
