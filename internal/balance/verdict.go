package balance

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// fairEnough is the largest edge that is still called fair.
const fairEnough = 0.025

// verdict says what the figures mean. Among four seats one is always ahead, and
// one 95% interval in twenty misses, so each sentence rests on intervals that are
// widened for the number of things that it looks at.
func (r *Report) verdict() []string {
	if r.Games == 0 {
		return []string{"No game was finished."}
	}
	if r.From != "" {
		return append([]string{r.favouriteVerdict()}, r.comparisonVerdicts()...)
	}
	t := &r.Set.Totals
	lines := []string{r.seatVerdict()}
	if r.confounded() {
		lines = append(lines, equalityVerdict("players", r.winsByPlayer(), ""),
			"Not every bot played every army, so these games cannot tell a strong army from a strong bot.")
	} else {
		lines = append(lines, equalityVerdict("armies", t.Armies, unnamed), equalityVerdict("bots", t.Bots, person))
	}
	lines = append(lines, r.standInCaveat())
	return slices.DeleteFunc(append(lines, r.comparisonVerdicts()...), func(line string) bool { return line == "" })
}

// confounded reports whether some bot never played some army.
func (r *Report) confounded() bool {
	pairs := map[[2]string]bool{}
	for _, p := range r.Players {
		pairs[[2]string{p.Bot, p.Army}] = true
	}
	return r.Study.Saves == "" && len(r.Bots) > 1 && len(r.Armies) > 1 && len(pairs) < len(r.Bots)*len(r.Armies)
}

// standInCaveat warns that an army with stand-ins was judged on guessed stats.
func (r *Report) standInCaveat() string {
	var armies []string
	for _, army := range r.Ignored {
		if len(army.StandIns) > 0 {
			armies = append(armies, army.Army)
		}
	}
	if armies == nil {
		return ""
	}
	return narrate.List(armies) + " played with stand-ins, whose stats are a guess: a catalog gives the real ones."
}

func (r *Report) winsByPlayer() WinsByName {
	records := WinsByName{}
	for _, p := range r.Players {
		records[r.PlayerTitle(p)] = r.Set.Totals.Players[p.Name]
	}
	return records
}

// fairness collects who is clearly above and below a fair share.
type fairness struct {
	ahead, behind []string
	maxEdge       float64 // the largest edge that the games leave possible
}

func (s *fairness) add(name string, w Wins, looks int) {
	rate := rateOf(w, looks)
	s.maxEdge = max(s.maxEdge, rate.High-FairShare, FairShare-rate.Low)
	words := name + " at " + Percent(rate.WinRate)
	if rate.Low > FairShare {
		s.ahead = append(s.ahead, words)
	} else if rate.High < FairShare {
		s.behind = append(s.behind, words)
	}
}

func (s *fairness) even() bool { return len(s.ahead)+len(s.behind) == 0 }

func (s *fairness) String() string {
	var sides []string
	if len(s.ahead) > 0 {
		sides = append(sides, "Above a fair 25%: "+narrate.List(s.ahead)+".")
	}
	if len(s.behind) > 0 {
		sides = append(sides, "Below a fair 25%: "+narrate.List(s.behind)+".")
	}
	return strings.Join(sides, " ")
}

func (r *Report) seatVerdict() string {
	var s fairness
	for _, seat := range r.seatsByRate() {
		s.add(SeatTitle(seat), r.Set.Totals.Seats[seat], sim.SeatCount)
	}
	switch {
	case !s.even() && s.maxEdge <= fairEnough:
		return "Turn order matters a little. " + s.String()
	case !s.even():
		return "Turn order matters. " + s.String()
	case s.maxEdge <= fairEnough:
		return fmt.Sprintf("The seats are fair: each wins within %.1f percentage points of 25%%.", 100*s.maxEdge)
	default:
		return fmt.Sprintf("No seat is clearly ahead, but an edge of up to %.1f percentage points could hide in %s.", 100*s.maxEdge, games(r.Games))
	}
}

func equalityVerdict(what string, records WinsByName, nameless string) string {
	if len(records) < 2 {
		return ""
	}
	var s fairness
	names := slices.Sorted(maps.Keys(records))
	slices.SortStableFunc(names, func(a, b string) int {
		return cmp.Compare(rateOf(records[b], 1).WinRate, rateOf(records[a], 1).WinRate)
	})
	for _, name := range names {
		s.add(cmp.Or(name, nameless), records[name], len(records))
	}
	switch {
	case !s.even():
		return fmt.Sprintf("The %s are not equal. %v", what, &s)
	case s.maxEdge <= fairEnough:
		return fmt.Sprintf("The %s are even: each wins within %.1f percentage points of 25%%.", what, 100*s.maxEdge)
	default:
		return fmt.Sprintf("None of the %s is clearly stronger or weaker, but an edge of up to %.1f percentage points could hide.", what, 100*s.maxEdge)
	}
}

func (r *Report) favouriteVerdict() string {
	order := r.seatsByRate()
	seats := &r.Set.Totals.Seats
	best, next := rateOf(seats[order[0]], sim.SeatCount), rateOf(seats[order[1]], sim.SeatCount)
	opening := "From here there is no clear favourite:"
	if best.Low > next.High {
		opening = fmt.Sprintf("From here %v is the favourite:", order[0])
	}
	return fmt.Sprintf("%s %v wins %s of games, and %v %s.", opening, order[0], Percent(best.WinRate), order[1], Percent(next.WinRate))
}
