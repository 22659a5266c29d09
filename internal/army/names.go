package army

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

func isWordChar(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) }

// words splits a name as it is compared: in lower case, with no accents or punctuation.
func words(name string) []string {
	bare := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) || strings.ContainsRune("'’`", c) {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFD.String(strings.ReplaceAll(name, "&", " and ")))
	return strings.FieldsFunc(bare, func(c rune) bool { return !isWordChar(c) })
}

// key returns the same text for names that differ only in how they were typed.
func key(name string) string { return strings.Join(words(name), "") }

// stems is [stemsInOrder], sorted and without repeats.
func stems(name string) []string {
	return slices.Compact(slices.Sorted(slices.Values(stemsInOrder(name))))
}

// gluedVersion is a caster's tag with no space in it: "Voss2".
var gluedVersion = regexp.MustCompile(`(\pL)(\d)`)

// stemsInOrder returns the words that tell a name from others, in the singular.
func stemsInOrder(name string) []string {
	if strings.ContainsFunc(name, unicode.IsDigit) {
		name = gluedVersion.ReplaceAllString(name, "$1 $2")
	}
	var all []string
	for _, word := range words(name) {
		if slices.Contains([]string{"the", "and", "of", "bearer"}, word) {
			continue
		}
		for _, ending := range [][2]string{{"ves", "f"}, {"men", "man"}, {"ies", "y"}, {"antry", ""}, {"s", ""}} {
			if stem, ok := strings.CutSuffix(word, ending[0]); ok && len(stem) > 1 {
				word = stem + ending[1]
				break
			}
		}
		all = append(all, word)
	}
	return all
}

// looseKey is [key], blind to plurals, small words and their order.
func looseKey(name string) string { return strings.Join(stems(name), " ") }

// trigrams is a name as its likeness to others is measured: sorted runs of three bytes.
type trigrams []uint32

func trigramsOf(name string) trigrams {
	var t trigrams
	for _, stem := range stems(name) {
		for word := " " + stem + " "; len(word) >= 3; word = word[1:] {
			t = append(t, uint32(word[0])<<16|uint32(word[1])<<8|uint32(word[2]))
		}
	}
	slices.Sort(t)
	return slices.Compact(t)
}

// likeness runs from 0 to 1. It gives some weight to one name lying within the other.
func (t trigrams) likeness(u trigrams) float64 {
	shared := 0
	for i, j := 0, 0; i < len(t) && j < len(u); {
		switch {
		case t[i] < u[j]:
			i++
		case t[i] > u[j]:
			j++
		default:
			shared++
			i++
			j++
		}
	}
	if shared == 0 {
		return 0
	}
	return float64(shared)/float64(len(t)+len(u)) + float64(shared)/float64(2*min(len(t), len(u)))
}

// tidy makes outside text a name that a game can hold.
func tidy(name string) string {
	return clip(escape.Line(strings.ToValidUTF8(name, "")), sim.MaxNameLength)
}

// tidyText is [tidy] for a card's rules.
func tidyText(text string) string {
	return clip(escape.Line(strings.ToValidUTF8(strings.ReplaceAll(text, "˝", "″"), "")), sim.MaxTextLength)
}

// clip cuts text to a number of characters.
func clip(text string, limit int) string {
	n, cut := 0, 0
	for i := range text {
		n++
		if n == limit {
			cut = i
		} else if n > limit {
			return text[:cut] + "…"
		}
	}
	return text
}

// withoutCompanions returns "Old Marta" for "Old Marta & Tusk".
func withoutCompanions(name string) string { return warRoomAnd.Split(name, 2)[0] }
