package escape

import (
	"regexp"
	"runtime"
	"strings"
)

var bareWord = regexp.MustCompile(`^[\pL\pN_.,:=/+-]+$`)

// ShellWord quotes a word for a command that the user is to paste.
func ShellWord(word string) string {
	switch {
	case bareWord.MatchString(word):
		return word
	case runtime.GOOS == "windows":
		// Its command prompt knows no single quotes, and its paths hold no double ones.
		return `"` + word + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
