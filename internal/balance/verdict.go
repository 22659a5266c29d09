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
	lines := []string{r.noFightingCaveat(), r.incompleteCaveat()}
	if r.FixedSeats() {
		lines = append(lines, r.favouriteVerdict())
	} else {
		lines = append(lines, r.seatVerdict(), r.soleWinsVerdict(), r.endingsVerdict())
		lines = append(lines, r.playerVerdicts()...)
	}
	lines = slices.Concat(lines, r.Caveats(), r.comparisonVerdicts(), []string{r.bestValueVerdict()}, r.Stronger.verdict())
	return slices.DeleteFunc(lines, isBlank)
}

func isBlank(line string) bool { return line == "" }

// playerVerdicts judges the armies and the bots.
func (r *Report) playerVerdicts() []string {
	t := &r.Set.Totals
	switch {
	case r.nobodyFought():
		return nil
	case r.confounded():
		return []string{
			equalityVerdict("players", r.winsByPlayer(), ""),
			"Not every bot played every army, so these games cannot tell a strong army from a strong bot.",
		}
	default:
		return []string{equalityVerdict("armies", t.Armies, unnamed), equalityVerdict("bots", t.Bots, person)}
	}
}

// soleWinsVerdict speaks up if shared wins make the seats look more even than they are.
func (r *Report) soleWinsVerdict() string {
	const notable = 0.1 // of games with a shared win
	sides := r.Set.Sides()
	bySole := func(a, b sim.Seat) int { return cmp.Compare(r.Seats[a].SoleWins, r.Seats[b].SoleWins) }
	most, least := slices.MaxFunc(sides, bySole), slices.MinFunc(sides, bySole)
	if r.PerGame[SharedWins].Mean < notable || most == least {
		return ""
	}
	return fmt.Sprintf("%s of games end in a shared win. Sole wins run from %s for %s to %s for %s.", Percent(r.PerGame[SharedWins].Mean),
		Percent(r.Seats[least].SoleWins), r.Set.SideTitle(least), Percent(r.Seats[most].SoleWins), r.Set.SideTitle(most))
}

// endingsVerdict says how games end, and what decides them.
func (r *Report) endingsVerdict() string {
	line := Percent(r.PerGame[WonOnPoints].Mean) + " of games are won by reaching the points"
	if r.PerGame[Scoreless].Mean > 0 {
		line += ", and in " + Percent(r.PerGame[Scoreless].Mean) + " nobody scores at all"
	}
	var hinges []string
	for source, share := range r.HingesOn {
		if share > 0 {
			hinges = append(hinges, fmt.Sprintf("%s without %v points", Percent(share), Ending(source)))
		}
	}
	if hinges == nil {
		return line + "."
	}
	return line + ". The winners would differ in " + narrate.List(hinges) + "."
}

// confounded reports whether some bot never played some army.
func (r *Report) confounded() bool {
	pairs := map[[2]string]bool{}
	for _, p := range r.playersAsSet() {
		pairs[[2]string{p.Bot, p.Army}] = true
	}
	return r.Study.Saves == "" && r.Study.Pool == 0 && len(r.Bots) > 1 && len(r.Armies) > 1 && len(pairs) < len(r.Bots)*len(r.Armies)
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
	cause, doubt := "Turn order", ""
	if others := r.otherDifferences(); others != nil {
		cause = "The seat"
		doubt = " These games cannot tell turn order from " + strings.Join(others, ", or from ") + "."
	}
	gap := fmt.Sprintf(" The gap between the best and the worst is %s percentage points (%s).", formatGap(r.Gap.Mean), gapInterval(r.Gap))
	switch {
	case !s.even() && s.maxEdge <= fairEnough:
		return cause + " matters a little. " + s.String() + gap + doubt
	case !s.even():
		return cause + " matters. " + s.String() + gap + doubt
	case s.maxEdge <= fairEnough:
		return "The seats are fair: " + s.within()
	default:
		return fmt.Sprintf("No seat is clearly ahead, but an edge of up to %.1f percentage points could hide in %s.", 100*s.maxEdge, games(r.Games))
	}
}

// otherDifferences names what may set the seats apart, besides the order of their turns.
func (r *Report) otherDifferences() []string {
	rules, usual := &r.Set.Rules, sim.Settings{}
	var others []string
	if len(r.Set.Terrain) > 0 {
		others = append(others, "the fixed terrain")
	}
	if rules.Seats().Len()%2 == 1 {
		others = append(others, "sitting beside the empty corner")
	}
	if rules.OwnZones != "" || rules.OwnFlags != "" {
		others = append(others, "where the zones and flags lie")
	}
	if rules.HeadStart != usual.HeadStart || rules.SeatDeployRange != usual.SeatDeployRange {
		others = append(others, "the seats' own settings")
	}
	return others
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
