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
		return append([]string{r.favourite()}, r.comparisonVerdicts()...)
	}
	t := &r.Set.Tally
	lines := []string{r.seatVerdict()}
	if r.confounded() {
		lines = append(lines, teamVerdict("players", r.playerTeams(), ""),
			"Not every bot played every army, so these games cannot tell a strong army from a strong bot.")
	} else {
		lines = append(lines, teamVerdict("armies", t.Armies, unnamed), teamVerdict("bots", t.Bots, person))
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

// standInCaveat keeps a list from being judged on stats that are not its own.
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

func (r *Report) playerTeams() Teams {
	teams := Teams{}
	for _, p := range r.Players {
		teams[r.PlayerTitle(p)] = r.Set.Tally.Players[p.Name]
	}
	return teams
}

// standing is who is clearly above and below a fair share.
type standing struct {
	ahead, behind []string
	reach         float64 // the largest edge that the games leave possible
}

func (s *standing) judge(name string, w Wins, looks int) {
	rate := rateOf(w, looks)
	s.reach = max(s.reach, rate.High-Fair, Fair-rate.Low)
	words := name + " at " + Percent(rate.WinRate)
	if rate.Low > Fair {
		s.ahead = append(s.ahead, words)
	} else if rate.High < Fair {
		s.behind = append(s.behind, words)
	}
}

func (s *standing) even() bool { return len(s.ahead)+len(s.behind) == 0 }

func (s *standing) String() string {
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
	var s standing
	for _, seat := range r.seatsByRate() {
		s.judge(SeatTitle(seat), r.Set.Tally.Seats[seat], sim.SeatCount)
	}
	switch {
	case !s.even() && s.reach <= fairEnough:
		return "Turn order matters a little. " + s.String()
	case !s.even():
		return "Turn order matters. " + s.String()
	case s.reach <= fairEnough:
		return fmt.Sprintf("The seats are fair: each wins within %.1f percentage points of 25%%.", 100*s.reach)
	default:
		return fmt.Sprintf("No seat is clearly ahead, but an edge of up to %.1f percentage points could hide in %s.", 100*s.reach, games(r.Games))
	}
}

func teamVerdict(what string, teams Teams, nameless string) string {
	if len(teams) < 2 {
		return ""
	}
	var s standing
	for _, name := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(teams))), func(a, b string) int {
		return cmp.Compare(rateOf(teams[b], 1).WinRate, rateOf(teams[a], 1).WinRate)
	}) {
		s.judge(cmp.Or(name, nameless), teams[name], len(teams))
	}
	switch {
	case !s.even():
		return fmt.Sprintf("The %s are not equal. %v", what, &s)
	case s.reach <= fairEnough:
		return fmt.Sprintf("The %s are even: each wins within %.1f percentage points of 25%%.", what, 100*s.reach)
	default:
		return fmt.Sprintf("None of the %s is clearly stronger or weaker, but an edge of up to %.1f percentage points could hide.", what, 100*s.reach)
	}
}

func (r *Report) favourite() string {
	order, seats := r.seatsByRate(), &r.Set.Tally.Seats
	best, next := rateOf(seats[order[0]], sim.SeatCount), rateOf(seats[order[1]], sim.SeatCount)
	opening := "From here there is no clear favourite:"
	if best.Low > next.High {
		opening = fmt.Sprintf("From here %v is the favourite:", order[0])
	}
	return fmt.Sprintf("%s %v wins %s of games, and %v %s.", opening, order[0], Percent(best.WinRate), order[1], Percent(next.WinRate))
}
