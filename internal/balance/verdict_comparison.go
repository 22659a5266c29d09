package balance

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/balance/search"
	"github.com/kommandant/kommandant/internal/record/narrate"
)

// notableMeasures are the measures that a verdict mentions when other rules change them.
var notableMeasures = []Measure{
	Rounds, SharedWins, WonOnPoints, ZonePoints, FlagPoints, CasterPoints,
	KillboxDamage, AbsenceDamage, CasterDeaths, RoundsOut,
}

func (r *Report) comparisonVerdicts() []string {
	played := slices.DeleteFunc(r.Comparisons(), func(c *Comparison) bool { return c.Set.Same })
	var lines []string
	for _, c := range r.Comparisons() {
		if c.Set.Same && (c == r.Against || len(r.Sweep) == 1) {
			lines = append(lines, c.Label()+" is what the scenario is already set to, so nothing differs.")
		}
	}
	// Rules that show no effect share a sentence, or a long sweep would bury those that do.
	var quiet []string
	hidden := 0.0
	for _, c := range played {
		moved, maxShift := r.seatChanges(c, len(played))
		opening := "With " + c.Label() + ", "
		rest := r.playerChanges(c, len(played)) + r.largestChanges(c, len(played))
		switch {
		case c.Difference.OtherWinner == 0:
			lines = append(lines, opening+"every game had the same winner."+rest)
		case moved != nil:
			lines = append(lines, opening+"win rates change: "+narrate.List(moved)+"."+r.fairnessChange(c, len(played))+rest)
		case rest != "" || c == r.Against:
			lines = append(lines, opening+noShift(maxShift)+rest)
		default:
			quiet = append(quiet, c.Label())
			hidden = max(hidden, maxShift)
		}
	}
	if quiet != nil {
		lines = append(lines, "With "+strings.Join(quiet, " or ")+", "+noShift(hidden))
	}
	return lines
}

// bestValueVerdict says which value of a sweep has the most even seats, and how sure that is.
func (r *Report) bestValueVerdict() string {
	if len(r.Sweep) == 0 || r.FixedSeats() || len(r.sweptValues()) < 2 {
		return ""
	}
	title := func(c *Comparison) string { return cmp.Or(c.Label(), "the scenario as set") }
	values := r.sweptValues()
	best := slices.MinFunc(values, func(a, b *Comparison) int { return cmp.Compare(a.Gap.Mean, b.Gap.Mean) })
	line := fmt.Sprintf("The best for even seats is %s, with a gap of %s points (%s), %s shared wins and %s rounds a game.", title(best),
		formatGap(best.Gap.Mean), gapInterval(best.Gap), Percent(best.PerGame[SharedWins].Mean), formatMean(Rounds, best.PerGame[Rounds].Mean))
	var rivals []string
	for _, c := range values {
		if c != best && c.Gap.Low <= best.Gap.High {
			rivals = append(rivals, title(c))
		}
	}
	if rivals == nil {
		line += " Every other value's seats are clearly less even."
	} else {
		line += " These games are too few to rule out " + narrate.List(rivals) + "."
	}
	// Seats are even, too, in a game that is over at once or that everyone wins.
	shortfall := func(c *Comparison) float64 { return search.Shortfall(c.Set.tally(), r.Set.tally(), len(c.Set.Sides())) }
	overall := slices.MinFunc(values, func(a, b *Comparison) int { return cmp.Compare(shortfall(a), shortfall(b)) })
	if shortfall(overall) < shortfall(best) {
		line += fmt.Sprintf(" Counting shared wins, wins on points and length too, %s looks best.", title(overall))
	}
	return line
}

// seatChanges words each seat's clear change. It also returns the largest change that
// the intervals allow, clear or not.
func (r *Report) seatChanges(c *Comparison, comparisons int) (moved []string, maxShift float64) {
	sides := r.SharedSides(c)
	differences := differenceOf(r.Study, c.Set, comparisons*len(sides)).Seats
	for _, seat := range sides {
		d := differences[seat]
		maxShift = max(maxShift, d.High, -d.Low)
		if d.Significant() {
			moved = append(moved, shift(r.Set.SideName(seat), r.Seats[seat], c.Seats[seat]))
		}
	}
	return moved, min(maxShift, 1)
}

func noShift(maxShift float64) string {
	return fmt.Sprintf("no seat's win rate clearly changes, but a shift of up to %.1f percentage points could hide.", 100*maxShift)
}

func shift(who string, was, now Rate) string {
	return fmt.Sprintf("%s from %s to %s", who, Percent(was.WinRate), Percent(now.WinRate))
}

// playerChanges names those whom the rules help or harm wherever they sit.
func (r *Report) playerChanges(c *Comparison, comparisons int) string {
	if !r.playersDiffer() || !r.sameSides(c) || len(r.Armies) < 2 && len(r.Bots) < 2 {
		return ""
	}
	var moved []string
	for i, d := range differenceOf(r.Study, c.Set, comparisons*r.Set.Seats().Len()).Players {
		who := r.PlayerTitle(r.Players[i])
		if len(r.Bots) == 1 && len(r.Armies) == r.Set.Seats().Len() {
			who = r.Players[i].Army
		}
		if d.Significant() {
			moved = append(moved, shift(who, r.Players[i].Rate, c.Players[i].Rate))
		}
	}
	if moved == nil {
		return ""
	}
	return " Over all seats, it moves " + narrate.List(moved) + "."
}

// largestChanges names the few measures whose clear change is largest in proportion.
func (r *Report) largestChanges(c *Comparison, comparisons int) string {
	const (
		maxNamed  = 3
		minChange = 0.02 // as a share of the measure
	)
	perGame := differenceOf(r.Study, c.Set, comparisons*len(notableMeasures)).PerGame
	size := func(m Measure) float64 {
		return math.Abs(perGame[m].Mean) / max(r.PerGame[m].Mean, c.PerGame[m].Mean, 1)
	}
	changed := slices.DeleteFunc(slices.Clone(notableMeasures), func(m Measure) bool { return !perGame[m].Significant() || size(m) < minChange })
	slices.SortStableFunc(changed, func(a, b Measure) int { return cmp.Compare(size(b), size(a)) })
	var changes []string
	for _, m := range changed[:min(len(changed), maxNamed)] {
		changes = append(changes, fmt.Sprintf("%s from %s to %s",
			strings.ToLower(measureTitles[m]), formatMean(m, r.PerGame[m].Mean), formatMean(m, c.PerGame[m].Mean)))
	}
	if len(changes) == 0 {
		return ""
	}
	return " Per game, it moves " + narrate.List(changes) + "."
}

func (r *Report) fairnessChange(c *Comparison, comparisons int) string {
	if !r.sameSides(c) {
		return fmt.Sprintf(" A fair share is then %s, and the best seat leads the worst by %.1f percentage points.", FairPercent(c.FairShare), 100*c.SeatGap)
	}
	u := unevenness(c.Set, r.Games, comparisons)
	if r.FixedSeats() || !u.Significant() {
		return ""
	}
	word := "fairer"
	if u.Mean > 0 {
		word = "less fair"
	}
	return fmt.Sprintf(" That is %s: the best seat leads the worst by %.1f percentage points, not %.1f.", word, 100*c.SeatGap, 100*r.SeatGap)
}

func (r *Report) sameSides(c *Comparison) bool {
	return r.Set.Seats() == c.Set.Seats() && r.Set.Rules.Teams == c.Set.Rules.Teams
}
