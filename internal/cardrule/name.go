package cardrule

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key returns a rule's name as it is compared: its letters and digits in lower case, without
// its parameter. So "Reposition [3]" is called by "reposition".
func Key(name string) string {
	var key strings.Builder
	for c, rest := nextOfKey(name); c != 0; c, rest = nextOfKey(rest) {
		key.WriteRune(c)
	}
	return key.String()
}

// SameName reports whether two names have one [Key]. It allocates nothing.
func SameName(a, b string) bool {
	if a == b {
		return true
	}
	for {
		var inA, inB rune
		inA, a = nextOfKey(a)
		inB, b = nextOfKey(b)
		if inA != inB || inA == 0 {
			return inA == inB
		}
	}
}

// nextOfKey returns the first character that counts in a name, or 0, and what follows it.
func nextOfKey(name string) (rune, string) {
	for name != "" && name[0] != '[' {
		c, size := utf8.DecodeRuneInString(name)
		name = name[size:]
		if isAlphanumeric(c) {
			return unicode.ToLower(c), name
		}
	}
	return 0, ""
}

func isAlphanumeric(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

// Keywords splits a name into words as they are compared, so that "Doom Reavers" finds a
// "Doom Reaver Swordsman".
func Keywords(name string) []string {
	words := strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !isAlphanumeric(c) })
	for i, word := range words {
		if start, plural := strings.CutSuffix(word, "men"); plural {
			word = start + "man"
		}
		words[i] = stem(word)
	}
	return words
}
