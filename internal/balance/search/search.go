package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Block is the number of games that give every player every seating. A candidate gets
// whole blocks, if the budget allows.
const Block = 24

// widths is how many candidates each round plays, at most. Each round has the same number of games.
var widths = [...]int{96, 48, 32, 16, 8, 4}

// MaxRounds is how many rounds a search has, unless its budget is tiny.
const MaxRounds = len(widths)

// Problem is what to search.
type Problem struct {
	Space Space
	Sides int
	Games int // that the search may use
	Seed  uint64
	// Playable reports whether a candidate's settings make a game. Those as set must.
	Playable func(Candidate) bool
}

// Trial is some games to play. No two trials have a game's number in common: the model takes
// their luck to be independent, and on the same dice it would not average out.
type Trial struct {
	Candidate    Candidate
	First, Games int
}

// Search is a search in progress. It depends only on its problem and on what is recorded.
type Search struct {
	Problem
	round, rounds int
	used          int // games
	tried         []Candidate
	tallies       map[Candidate]Tally
	finalists     []Candidate // those of the latest round
	playable      map[Candidate]bool

	model       *model
	guesses     map[Candidate]*guess // nil while the model is out of date
	roundsAsSet float64
}

// guess is what the model makes of a candidate.
type guess struct {
	outcome Outcome
	// shortfall is what to expect. Doubt raises it, as any error is likely to widen a gap.
	shortfall float64
	// loss adds the price of its changes, and hope is the loss with good luck.
	loss, hope float64
}

// New begins a search.
func New(p Problem) *Search {
	const leastOfRound = 4 * Block
	return &Search{
		Problem: p, rounds: min(max(p.Games/leastOfRound, 1), MaxRounds),
		tallies: map[Candidate]Tally{}, playable: map[Candidate]bool{}, model: newModel(p.Space),
	}
}

// Rounds returns how many rounds the search has in all.
func (s *Search) Rounds() int { return s.rounds }

// Used returns how many games it has asked for.
func (s *Search) Used() int { return s.used }

// Tried returns how many candidates have been played.
func (s *Search) Tried() int { return len(s.tried) }

// NextRound returns the trials of the next round, or none if the search is over. All the
// last round's must have been recorded.
func (s *Search) NextRound() []Trial {
	if s.round == s.rounds {
		return nil
	}
	games := (s.Games - s.used) / (s.rounds - s.round)
	width := min(widths[s.round], max(games/Block, 2))
	if s.round == 0 {
		s.finalists = s.survey(width)
	} else {
		// However small the space, each round drops its worst third.
		s.finalists = s.shortlist(min(width, max(2, len(s.finalists)*2/3)))
	}
	s.round++

	each := games / len(s.finalists)
	if each > Block {
		each -= each % Block
	}
	var trials []Trial
	for _, c := range s.finalists {
		trials = append(trials, Trial{c, s.used, each})
		s.used += each
	}
	return trials
}

// Record takes the result of a trial.
func (s *Search) Record(c Candidate, more Tally) {
	tally, known := s.tallies[c]
	if !known {
		s.tried = append(s.tried, c)
	}
	tally.Merge(more)
	s.tallies[c] = tally
	s.guesses = nil
}

func (s *Search) canPlay(c Candidate) bool {
	playable, known := s.playable[c]
	if !known {
		playable = s.Playable(c)
		s.playable[c] = playable
	}
	return playable
}

// survey returns the scenario as set, and candidates at random.
func (s *Search) survey(width int) []Candidate {
	const drawsForEach = 20 // after which there are likely no more to find
	random := rand.New(rand.NewPCG(s.Seed, 0))
	chosen := []Candidate{s.Space.AsSet()}
	for range drawsForEach * width {
		if c := s.Space.draw(random); len(chosen) < width && !slices.Contains(chosen, c) && s.canPlay(c) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// shortlist returns the most promising candidates. It looks among those tried, and a
// few changes away from the best of them.
func (s *Search) shortlist(width int) []Candidate {
	const (
		steps = 4
		beam  = 6
	)
	// At first it pays to try what might be good. At the end only what is good counts.
	promise := func(c Candidate) float64 { return s.guess(c).hope }
	if s.round == s.rounds-1 {
		promise = func(c Candidate) float64 { return s.guess(c).loss }
	}
	byPromise := func(a, b Candidate) int { return cmp.Compare(promise(a), promise(b)) }

	known := slices.Clone(s.tried)
	listed := map[Candidate]bool{}
	for _, c := range known {
		listed[c] = true
	}
	for range steps {
		slices.SortStableFunc(known, byPromise)
		for _, c := range known[:min(beam, len(known))] {
			for next := range s.Space.neighbours(c) {
				if !listed[next] && s.canPlay(next) {
					listed[next] = true
					known = append(known, next)
				}
			}
		}
	}
	slices.SortStableFunc(known, byPromise)
	return known[:min(width, len(known))]
}

func (s *Search) guess(c Candidate) *guess {
	const (
		draws    = 60
		goodLuck = draws / 6 // about one standard error
	)
	if s.guesses == nil {
		s.model.fit(s.tried, s.tallies, s.Sides)
		s.roundsAsSet = s.model.predict(s.Space.AsSet()).rounds
		s.guesses = map[Candidate]*guess{}
	}
	if known := s.guesses[c]; known != nil {
		return known
	}
	b := s.model.predict(c)
	shortfalls := b.shortfalls(lucks()[:draws], s.roundsAsSet)
	slices.Sort(shortfalls)
	expected := floats.Sum(shortfalls) / draws
	price := changePrice * s.Space.departure(c)
	s.guesses[c] = &guess{outcome: b.likeliest(), shortfall: expected, loss: expected + price, hope: shortfalls[goodLuck] + price}
	return s.guesses[c]
}

// Best returns the candidate that looks best, of those that were played to the end.
func (s *Search) Best() Candidate {
	contenders := append([]Candidate{s.Space.AsSet()}, s.finalists...)
	return s.trimmed(slices.MinFunc(contenders, func(a, b Candidate) int { return cmp.Compare(s.guess(a).loss, s.guess(b).loss) }))
}

// trimmed undoes the changes that gain no more than luck might. The best of many
// candidates often carries such a passenger.
func (s *Search) trimmed(best Candidate) Candidate {
	const (
		luckyErrors = 2       // how many standard errors luck may give the best of many
		mostLuck    = GoalGap // a larger gain is kept, however roughly it is known
	)
	kept := best
	for i, axis := range s.Space {
		undone := kept
		undone[i] = uint8(axis.AsSet)
		if undone == kept || !s.canPlay(undone) {
			continue
		}
		// A gap lies between two sides, so it has up to twice the error of one.
		gapError := 2 * s.model.wins.differenceError(undone, best)
		luck := min(max(luckyErrors*gapError, changePrice/2), mostLuck)
		with, without := s.guess(best), s.guess(undone)
		// How games end is known far better than the gap, so that luck is no excuse for losing there.
		endingsLoss := without.outcome.endingsShortfall(s.roundsAsSet) - with.outcome.endingsShortfall(s.roundsAsSet)
		if without.shortfall <= with.shortfall+luck && endingsLoss <= changePrice {
			kept = undone
		}
	}
	return kept
}
