package files

import (
	"errors"
	"fmt"
	"reflect"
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
	parses, err := checkTOML(text, v)
	if !parses && strings.ContainsAny(text, "“”") {
		text = strings.NewReplacer("“", `"`, "”", `"`).Replace(text)
		parses, err = checkTOML(text, v)
	}
	if err != nil {
		return err
	}
	err = toml.Unmarshal([]byte(text), v)
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		if parses {
			return fmt.Errorf("line %d: %s", line, valueAdvice(bad))
		}
		return fmt.Errorf("line %d: %s", line, syntaxAdvice(text, bad))
	}
	return err
}

// checkTOML refuses a text that is past a limit or has an unknown key.
func checkTOML(text string, v any) (parses bool, err error) {
	if err := checkExtent(text); err != nil {
		return true, err
	}
	return checkKeys([]byte(text), reflect.TypeOf(v))
}

// blankWrapping empties the lines around the document, keeping the count of lines.
func blankWrapping(text string) string {
	var kept strings.Builder
	kept.Grow(len(text))
	begun := false
	for line := range strings.Lines(text) {
		bare := strings.TrimSpace(line)
		begun = begun || startsDocument(bare)
		if !begun || strings.HasPrefix(bare, "```") {
			line = line[len(strings.TrimSuffix(line, "\n")):]
		}
		kept.WriteString(line)
	}
	return kept.String()
}

// startsDocument reports whether a line is meant as TOML. A mistyped first key, such as
// "round 2" or "round: 2", must not be taken for a title.
func startsDocument(line string) bool {
	if line == "" || line[0] == '#' || strings.HasPrefix(line, "```") {
		return false
	}
	words := strings.Fields(line[:min(len(line), 200)])
	mistyped := words[0] == strings.ToLower(words[0]) && (len(words) == 2 || strings.Contains(words[0], ":"))
	return line[0] == '[' || strings.Contains(line, "=") || mistyped
}
