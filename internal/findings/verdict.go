package findings

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/story"
	"github.com/kommandant/kommandant/internal/tally"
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
	if r.Study.Saves == "" && len(t.Armies) > 1 && len(t.Bots) > 1 {
		lines = append(lines, teamVerdict("players", r.playerTeams()),
			"Each bot kept to one army, so these games cannot tell a strong army from a strong bot.")
	} else {
		lines = append(lines, teamVerdict("armies", t.Armies), teamVerdict("bots", t.Bots))
	}
	lines = append(lines, r.standInCaveat())
	return slices.DeleteFunc(append(lines, r.comparisonVerdicts()...), func(line string) bool { return line == "" })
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
	return story.List(armies) + " played with stand-ins, whose stats are a guess: a catalog gives the real ones."
}

func (r *Report) playerTeams() tally.Teams {
	teams := tally.Teams{}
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

func (s *standing) judge(name string, w tally.Wins, looks int) {
	rate := rateOf(w, looks)
	s.reach = max(s.reach, rate.High-Fair, Fair-rate.Low)
	if words := name + " at " + Percent(rate.WinRate); rate.Low > Fair {
		s.ahead = append(s.ahead, words)
	} else if rate.High < Fair {
		s.behind = append(s.behind, words)
	}
}

func (s *standing) even() bool { return len(s.ahead)+len(s.behind) == 0 }

func (s *standing) String() string {
	var sides []string
	if len(s.ahead) > 0 {
		sides = append(sides, "Above a fair 25%: "+story.List(s.ahead)+".")
	}
	if len(s.behind) > 0 {
		sides = append(sides, "Below a fair 25%: "+story.List(s.behind)+".")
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
		return fmt.Sprintf("The seats are fair: each wins within %.1f points of 25%%.", 100*s.reach)
	default:
		return fmt.Sprintf("No seat is clearly ahead, but an edge of up to %.1f points could hide in %s.", 100*s.reach, games(r.Games))
	}
}

func teamVerdict(what string, teams tally.Teams) string {
	if len(teams) < 2 {
		return ""
	}
	var s standing
	for _, name := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(teams))), func(a, b string) int {
		return cmp.Compare(rateOf(teams[b], 1).WinRate, rateOf(teams[a], 1).WinRate)
	}) {
		s.judge(cmp.Or(name, "people"), teams[name], len(teams))
	}
	if s.even() {
		return fmt.Sprintf("None of the %s is clearly stronger or weaker than a fair 25%%.", what)
	}
	return fmt.Sprintf("The %s are not equal. %v", what, &s)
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

// telling are the measures that a verdict mentions when other rules change them.
var telling = []tally.Measure{
	tally.Rounds, tally.SharedWins, tally.ZonePoints, tally.FlagPoints, tally.CasterPoints,
	tally.KillboxDamage, tally.AbsenceDamage, tally.CasterDeaths, tally.RoundsOut,
}

func (r *Report) comparisonVerdicts() []string {
	played := slices.DeleteFunc(r.Comparisons(), func(c *Comparison) bool { return c.Set.Same })
	var lines []string
	if r.Against != nil && r.Against.Set.Same {
		lines = append(lines, r.Against.Label()+" is what the scenario is already set to, so nothing differs.")
	}
	for _, c := range played {
		lines = append(lines, r.comparisonVerdict(c, len(played)))
	}
	return lines
}

func (r *Report) comparisonVerdict(c *Comparison, rivals int) string {
	line := "With " + c.Label() + ", "
	var moved []string
	for seat, d := range differenceOf(r.Study, c.Set, rivals*sim.SeatCount).Seats {
		if d.Clear() {
			moved = append(moved, fmt.Sprintf("%v %s points", sim.Seat(seat), Points(d.Mean)))
		}
	}
	switch {
	case c.Difference.OtherWinner == 0:
		line += "every game had the same winner."
	case len(moved) == 0:
		line += "no seat's win rate clearly changes."
	default:
		line += "win rates change: " + story.List(moved) + "." + r.evenness(c, rivals)
	}
	return line + r.largestChanges(c, rivals)
}

// largestChanges names the few clear changes that are largest for their size.
func (r *Report) largestChanges(c *Comparison, rivals int) string {
	const named, slight = 3, 0.02
	perGame := differenceOf(r.Study, c.Set, rivals*len(telling)).PerGame
	size := func(m tally.Measure) float64 {
		return math.Abs(perGame[m].Mean) / max(r.PerGame[m].Mean, c.PerGame[m].Mean, 1)
	}
	changed := slices.DeleteFunc(slices.Clone(telling), func(m tally.Measure) bool { return !perGame[m].Clear() || size(m) < slight })
	slices.SortStableFunc(changed, func(a, b tally.Measure) int { return cmp.Compare(size(b), size(a)) })
	var changes []string
	for _, m := range changed[:min(len(changed), named)] {
		changes = append(changes, fmt.Sprintf("%s from %s to %s",
			strings.ToLower(measureTitles[m]), amount(m, r.PerGame[m].Mean), amount(m, c.PerGame[m].Mean)))
	}
	if len(changes) == 0 {
		return ""
	}
	return " Per game, it moves " + story.List(changes) + "."
}

func (r *Report) evenness(c *Comparison, rivals int) string {
	u := unevenness(&c.Set.Pairs, r.Games, rivals)
	if r.From != "" || !u.Clear() {
		return ""
	}
	word := "fairer"
	if u.Mean > 0 {
		word = "less fair"
	}
	return fmt.Sprintf(" That is %s: the best seat leads the worst by %.1f points, not %.1f.", word, 100*c.SeatGap, 100*r.SeatGap)
}
