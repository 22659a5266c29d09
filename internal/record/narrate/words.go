package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Inches writes a length as the log does. It never rounds down onto a limit.
func Inches(l geometry.Length) string { return l.Decimal() + "″" }

const tenth = geometry.Inch / 10

// Tenths writes a length to a tenth of an inch, as a player would say how far a model went.
func Tenths(l geometry.Length) string { return Inches((l + tenth/2) / tenth * tenth) }

// Roughly is [Tenths] for a length that a rule is about to be applied to. Limits are whole or
// half inches, so just beside one of those it keeps a second figure, which shows the side.
func Roughly(l geometry.Length) string {
	const half, hundredth = geometry.Inch / 2, geometry.Inch / 100
	near := (l + tenth/2) / tenth * tenth
	switch {
	case near%half != 0 || near == l:
		return Inches(near)
	case l > near:
		return Inches((l + hundredth - 1) / hundredth * hundredth)
	}
	return Inches(l / hundredth * hundredth)
}

// Count writes a number of things: "1 box", "2 models".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "x"):
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// faces writes dice with a separator. Real ones that were typed in are in brackets.
func faces(d sim.Dice, separator string) string {
	parts := make([]string, d.Count)
	for i, face := range d.All() {
		parts[i] = strconv.Itoa(int(face))
		if i < int(d.Entered) {
			parts[i] = "[" + parts[i] + "]"
		}
	}
	return strings.Join(parts, separator)
}

// signed writes what is added to a sum: " + 2", " − 4" or nothing.
func signed(n int) string {
	switch {
	case n > 0:
		return " + " + strconv.Itoa(n)
	case n < 0:
		return " − " + strconv.Itoa(-n)
	}
	return ""
}

// dice notes a roll, and what follows it in the sum.
func (l *Line) dice(d sim.Dice, format string, args ...any) *Line {
	return l.note("%s%s", faces(d, " + "), fmt.Sprintf(format, args...)).entered(d)
}

func (l *Line) entered(d sim.Dice) *Line {
	if d.DropsLowest {
		l.note("without the lowest")
	}
	if d.Entered > 0 {
		l.note("dice entered")
	}
	return l
}

// place says where on the table a point is, by the player whose corner is nearest.
func place(s *sim.State, p geometry.Point) string {
	if p.Within(s.Rules.Center(), s.Rules.TableSize/6) {
		return "in the middle"
	}
	distance := func(seat sim.Seat) geometry.Length { return p.Distance(s.Rules.DeployArea(seat, sim.Deploying).Corner) }
	nearest := slices.MinFunc(slices.Collect(s.Rules.Seats().All()), func(a, b sim.Seat) int { return cmp.Compare(distance(a), distance(b)) })
	return "on " + Player(s, nearest) + "’s side"
}

func between(a, b geometry.Circle) Measure {
	span := a.Span(b)
	return Measure{Path: []geometry.Point{span.From, span.To}, Label: Inches(a.Gap(b))}
}

func disc(c geometry.Circle) *geometry.Shape {
	area := geometry.Disc(c)
	return &area
}

// points returns what a model's points are called.
func points(m *sim.Model) string {
	switch m.Profile.Type {
	case sim.Warbeast:
		return sim.Fury.String()
	case sim.Horror:
		return sim.Essence.String()
	case sim.Solo, sim.Caster, sim.Junior, sim.Warjack, sim.Trooper:
	}
	return m.Profile.Resource.String()
}
