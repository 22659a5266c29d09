package narrate

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/support/escape"
)

// Capital returns s with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Sentence is [escape.Text] with a capital and a full stop, for showing an error on its own.
func Sentence(s string) string {
	if s == "" {
		return ""
	}
	return escape.Text(Capital(strings.TrimSuffix(s, ".")) + ".")
}
