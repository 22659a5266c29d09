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
	if r.FixedSeats() {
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
	for _, p := range r.playersAsSet() {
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
	for _, p := range r.playersAsSet() {
		records[r.PlayerTitle(p)] = r.Set.Totals.Players[p.Name]
	}
	return records
}

// fairness collects who is clearly above and below a fair share.
type fairness struct {
	ahead, behind []string
	maxEdge       float64 // the largest edge that the games leave possible
	share         string  // the fair share in words
}

func (s *fairness) add(name string, w Wins, looks int) {
	rate, fair := rateOf(w, looks), w.fairShare()
	s.maxEdge = max(s.maxEdge, rate.High-fair, fair-rate.Low)
	// Saved games of two, three and four players may give each a fair share of its own.
	if share := FairPercent(fair); s.share == "" || s.share == share {
		s.share = share
	} else {
		s.share = ownShare
	}
	words := name + " at " + Percent(rate.WinRate)
	if rate.Low > fair {
		s.ahead = append(s.ahead, words)
	} else if rate.High < fair {
		s.behind = append(s.behind, words)
	}
}

const ownShare = "share for the games that it played"

func (s *fairness) even() bool { return len(s.ahead)+len(s.behind) == 0 }

// within says how near all are to a fair share.
func (s *fairness) within() string {
	share := s.share
	if share == ownShare {
		share = "a fair " + share
	}
	return fmt.Sprintf("each wins within %.1f percentage points of %s.", 100*s.maxEdge, share)
}

func (s *fairness) String() string {
	var sides []string
	if len(s.ahead) > 0 {
		sides = append(sides, "Above a fair "+s.share+": "+narrate.List(s.ahead)+".")
	}
	if len(s.behind) > 0 {
		sides = append(sides, "Below a fair "+s.share+": "+narrate.List(s.behind)+".")
	}
	return strings.Join(sides, " ")
}

func (r *Report) seatVerdict() string {
	var s fairness
	sides := r.seatsByRate()
	for _, seat := range sides {
		s.add(r.Set.SideTitle(seat), r.Set.Totals.Seats[seat], len(sides))
	}
	// With more than turn order to tell the seats apart, it cannot be blamed alone.
	cause := "Turn order"
	if !alikeButForOrder(&r.Set.Rules) {
		cause = "The seat"
	}
	switch {
	case !s.even() && s.maxEdge <= fairEnough:
		return cause + " matters a little. " + s.String()
	case !s.even():
		return cause + " matters. " + s.String()
	case s.maxEdge <= fairEnough:
		return "The seats are fair: " + s.within()
	default:
		return fmt.Sprintf("No seat is clearly ahead, but an edge of up to %.1f percentage points could hide in %s.", 100*s.maxEdge, games(r.Games))
	}
}

// alikeButForOrder reports whether the rules are sure to give every seat the same place on the table.
func alikeButForOrder(r *sim.Settings) bool {
	var usual sim.Settings
	evenlySeated := r.Seats().Len()%2 == 0
	return evenlySeated && r.OwnZones == "" && r.OwnFlags == "" && r.HeadStart == usual.HeadStart && r.SeatDeployRange == usual.SeatDeployRange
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
		return fmt.Sprintf("The %s are even: %s", what, s.within())
	default:
		return fmt.Sprintf("None of the %s is clearly stronger or weaker, but an edge of up to %.1f percentage points could hide.", what, 100*s.maxEdge)
	}
}

func (r *Report) favouriteVerdict() string {
	order := r.seatsByRate()
	seats := &r.Set.Totals.Seats
	best, next := rateOf(seats[order[0]], len(order)), rateOf(seats[order[1]], len(order))
	leader, second := r.Set.SideName(order[0]), r.Set.SideName(order[1])
	opening := "From here there is no clear favourite:"
	if best.Low > next.High {
		opening = fmt.Sprintf("From here %s is the favourite:", leader)
	}
	return fmt.Sprintf("%s %s wins %s of games, and %s %s.", opening, leader, Percent(best.WinRate), second, Percent(next.WinRate))
}
