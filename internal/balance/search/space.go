package search

import (
	"iter"
	"math/rand/v2"
)

// The limits of a space.
const (
	MaxAxes   = 24
	MaxValues = 21 // on one axis, with the value as set
)

// Axis is a setting, and the values to try for it.
type Axis struct {
	Name   string
	Values []string
	AsSet  int  // which of them the scenario has now
	Graded bool // they are numbers in order, so neighbours play most alike
}

// distance returns how unlike two values are: 1 for any two choices, and up to 2 for numbers.
func (a *Axis) distance(x, y uint8) float64 {
	steps := float64(max(x, y) - min(x, y))
	if !a.Graded {
		return min(steps, 1)
	}
	return steps / max(1, float64(len(a.Values)-1)/2)
}

// Space is all the ways to give each of its axes a value.
type Space []Axis

// Candidate is one of those ways: which value each axis has.
type Candidate [MaxAxes]uint8

// Change is a setting that a candidate has otherwise than as set.
type Change struct{ Name, Value string }

func (c Change) String() string { return c.Name + "=" + c.Value }

// AsSet returns the candidate that changes nothing.
func (s Space) AsSet() (c Candidate) {
	for i, axis := range s {
		c[i] = uint8(axis.AsSet)
	}
	return c
}

// Changes returns how a candidate differs from the scenario as set.
func (s Space) Changes(c Candidate) []Change {
	var changes []Change
	for i, axis := range s {
		if int(c[i]) != axis.AsSet {
			changes = append(changes, Change{axis.Name, axis.Values[c[i]]})
		}
	}
	return changes
}

// departure measures how far a candidate is from the scenario as set. Each change counts
// as 1, and a little more if it moves a number far.
func (s Space) departure(c Candidate) float64 {
	const perDistance = 0.2
	sum := 0.0
	for i := range s {
		if asSet := uint8(s[i].AsSet); c[i] != asSet {
			sum += 1 + perDistance*s[i].distance(c[i], asSet)
		}
	}
	return sum
}

// neighbours yields the candidates that differ from c in one setting.
func (s Space) neighbours(c Candidate) iter.Seq[Candidate] {
	return func(yield func(Candidate) bool) {
		for i, axis := range s {
			for value := range uint8(len(axis.Values)) {
				next := c
				next[i] = value
				if next != c && !yield(next) {
					return
				}
			}
		}
	}
}

// draw returns a candidate with one change or more. Several at once tell more for each
// game than one would, and show which settings work together.
func (s Space) draw(random *rand.Rand) Candidate {
	const mostChanges = 7
	c := s.AsSet()
	changes := 1 + random.IntN(min(len(s), mostChanges))
	for _, i := range random.Perm(len(s))[:changes] {
		if others := len(s[i].Values) - 1; others > 0 {
			c[i] = uint8((s[i].AsSet + 1 + random.IntN(others)) % (others + 1))
		}
	}
	return c
}
