package narrate

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Inches writes a length as the log does. It never rounds down onto a limit.
func Inches(l geometry.Length) string { return l.Decimal() + "″" }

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
	if d.Entered > 0 {
		l.note("dice entered")
	}
	return l
}

func place(p geometry.Point) string { return p.X.Decimal() + ", " + p.Y.Decimal() }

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
