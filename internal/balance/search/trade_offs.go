package search

import (
	"cmp"
	"slices"
)

// Estimate is what the search makes of a candidate, from its own games and those of
// its likes. No fresh games confirm it.
type Estimate struct {
	Changes []Change
	Games   int64 // of its own
	Outcome
}

func (s *Search) estimate(c Candidate) Estimate {
	return Estimate{s.Space.Changes(c), s.tallies[c].Games, s.guess(c).outcome}
}

// TradeOffs returns what each further change buys: for each number of changes, the
// candidate played that is nearest the goals, if it is nearer than all with fewer.
func (s *Search) TradeOffs() []Estimate {
	if len(s.tried) == 0 {
		return nil
	}
	changes := func(c Candidate) int { return len(s.Space.Changes(c)) }
	ranked := slices.Clone(s.tried)
	slices.SortStableFunc(ranked, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(changes(a), changes(b)), cmp.Compare(s.guess(a).shortfall, s.guess(b).shortfall))
	})
	front := []Candidate{ranked[0]}
	for _, c := range ranked[1:] {
		if last := front[len(front)-1]; s.guess(c).shortfall < s.guess(last).shortfall-changePrice/2 {
			front = append(front, c)
		}
	}
	var estimates []Estimate
	for _, c := range front {
		estimates = append(estimates, s.estimate(c))
	}
	return estimates
}

// WithoutEach returns a candidate with each of its changes undone in turn, by the setting's
// name. It leaves out those that would make no game.
func (s *Search) WithoutEach(c Candidate) map[string]Estimate {
	without := map[string]Estimate{}
	for i, axis := range s.Space {
		undone := c
		undone[i] = uint8(axis.AsSet)
		if undone != c && s.canPlay(undone) {
			without[axis.Name] = s.estimate(undone)
		}
	}
	return without
}
