package scene

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// Legend tells the models of a game apart: it gives each a silhouette, a tag and a short
// name. It holds until a model is added.
type Legend struct {
	entries []entry // by model
	album   *photo.Album
}

type entry struct {
	recruit   *sim.Recruit
	role      role
	tag       string
	unit      int // which of its army's units it is in, from 1, or 0
	attached  bool
	structure bool
	name      string
}

// unitColours tell one army's units apart. They are far from the seats' colours, and from
// each other in lightness.
var unitColours = [...]color.NRGBA{
	palette.White, palette.RGB(0xc4262e), palette.RGB(0x35e0b0), palette.RGB(0x5b34c9), palette.RGB(0xb9a27a), palette.RGB(0x17633a),
}

// LegendOf returns the legend of a game, with the photos in an album, which may be nil.
func LegendOf(s *sim.State, album *photo.Album) *Legend {
	l := &Legend{entries: make([]entry, len(s.Models)), album: album}
	for seat := range Contenders(s).All() {
		l.addArmy(s, seat)
	}
	return l
}

// Fits reports whether l is still the legend of a game and an album. A nil one is not.
func (l *Legend) Fits(s *sim.State, album *photo.Album) bool {
	return l != nil && l.album == album && slices.EqualFunc(l.entries, s.Models, func(e entry, m sim.Model) bool { return e.recruit == m.Recruit })
}

// addArmy tags a trooper with its unit's letter and its own number, and any other model
// with two letters of its name.
func (l *Legend) addArmy(s *sim.State, seat sim.Seat) {
	var units []sim.ModelID
	letters := map[string]string{} // by card
	for i := range s.Models {
		m := &s.Models[i]
		if m.Seat != seat {
			continue
		}
		card, number := photo.SubjectOf(m).Card, ""
		if n := narrate.Number(s, m); n > 0 {
			number = strconv.Itoa(n)
		}
		e := entry{recruit: m.Recruit, role: roleOf(m.Profile), structure: s.IsStructure(m)}
		if m.Recruit.Unit == "" {
			e.name = shortName(card, m.Profile.Type.Leads())
			if letters[card] == "" {
				letters[card] = twoLetters(e.name, letters)
			}
			e.tag = letters[card] + number
			e.name = strings.TrimSpace(e.name + " " + number)
		} else {
			if !slices.Contains(units, m.Group) {
				units = append(units, m.Group)
			}
			e.unit = slices.Index(units, m.Group) + 1
			e.attached = isAttached(s, m)
			if e.attached {
				number = "+"
			}
			e.tag = unitLetter(e.unit) + number
			e.name = shortName(narrate.Unit(m), false)
		}
		l.entries[i] = e
	}
}

func unitLetter(unit int) string { return string(rune('A' + (unit-1)%26)) }

// Name returns a short name for m, or for its unit if it is in one.
func (l *Legend) Name(m *sim.Model) string { return l.entries[m.ID-1].name }

// Tag returns the few letters on a model's base.
func (l *Legend) Tag(m *sim.Model) string { return l.entries[m.ID-1].tag }

// UnitBadge returns the letter and the colour of m's unit, if it is in one.
func (l *Legend) UnitBadge(m *sim.Model) (letter string, c color.NRGBA, ok bool) {
	unit := l.entries[m.ID-1].unit
	if unit == 0 {
		return "", c, false
	}
	return unitLetter(unit), unitColours[(unit-1)%len(unitColours)], true
}

// isAttached reports whether m's card is not the commonest in its unit.
func isAttached(s *sim.State, m *sim.Model) bool {
	counts := map[string]int{}
	for mate := range s.Group(m) {
		counts[mate.Profile.Name]++
	}
	for _, n := range counts {
		if n > counts[m.Profile.Name] {
			return true
		}
	}
	return false
}

// twoLetters returns a name's first letter and the next that no other card has with it.
func twoLetters(name string, taken map[string]string) string {
	letters := slices.DeleteFunc([]rune(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	if len(letters) == 0 {
		return "?"
	}
	first := string(unicode.ToUpper(letters[0]))
	used := map[string]bool{}
	for _, tag := range taken {
		used[tag] = true
	}
	for _, c := range letters[1:] {
		if tag := first + string(unicode.ToLower(c)); !used[tag] {
			return tag
		}
	}
	return first
}

// longestLabel is the most letters of a name that are written on the table.
const longestLabel = 22

// shortName keeps what players call a model by. A card's name has its rank first and its
// epithet last, as in "Captain Orla Venn, the Unbowed", so that is the end of what comes
// before any epithet. Of a person's name it keeps one word.
func shortName(name string, person bool) string {
	name = escape.Line(name)
	if !person && len([]rune(name)) <= longestLabel {
		return name
	}
	for _, epithet := range [...]string{",", " the ", " of ", " & "} {
		if before, _, _ := strings.Cut(name, epithet); strings.TrimSpace(before) != "" {
			name = before
		}
	}
	words := strings.Fields(name)
	for len(words) > 1 && (person || len([]rune(strings.Join(words, " "))) > longestLabel) {
		words = words[1:]
	}
	short := []rune(strings.Join(words, " "))
	if len(short) > longestLabel {
		return string(short[:longestLabel-1]) + "…"
	}
	return string(short)
}
