package balance

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// telling are the measures that a verdict mentions when other rules change them.
var telling = []Measure{
	Rounds, SharedWins, ZonePoints, FlagPoints, CasterPoints,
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
		moved, reach := r.seatChanges(c, len(played))
		opening, rest := "With "+c.Label()+", ", r.playerChanges(c, len(played))+r.largestChanges(c, len(played))
		switch {
		case c.Difference.OtherWinner == 0:
			lines = append(lines, opening+"every game had the same winner."+rest)
		case moved != nil:
			lines = append(lines, opening+"win rates change: "+narrate.List(moved)+"."+r.evenness(c, len(played))+rest)
		case rest != "" || c == r.Against:
			lines = append(lines, opening+noShift(reach)+rest)
		default:
			quiet, hidden = append(quiet, c.Label()), max(hidden, reach)
		}
	}
	if quiet != nil {
		lines = append(lines, "With "+strings.Join(quiet, " or ")+", "+noShift(hidden))
	}
	return lines
}

// seatChanges words each seat's clear change, and returns the largest that the games leave possible.
func (r *Report) seatChanges(c *Comparison, rivals int) (moved []string, reach float64) {
	for seat, d := range differenceOf(r.Study, c.Set, rivals*sim.SeatCount).Seats {
		reach = max(reach, d.High, -d.Low)
		if d.Clear() {
			moved = append(moved, shift(sim.Seat(seat).String(), r.Seats[seat], c.Seats[seat]))
		}
	}
	return moved, min(reach, 1)
}

func noShift(reach float64) string {
	return fmt.Sprintf("no seat's win rate clearly changes, but a shift of up to %.1f percentage points could hide.", 100*reach)
}

func shift(who string, was, now Rate) string {
	return fmt.Sprintf("%s from %s to %s", who, Percent(was.WinRate), Percent(now.WinRate))
}

// playerChanges names those whom the rules help or harm wherever they sit.
func (r *Report) playerChanges(c *Comparison, rivals int) string {
	if r.From != "" || len(r.Armies) < 2 && len(r.Bots) < 2 {
		return ""
	}
	var moved []string
	for i, d := range differenceOf(r.Study, c.Set, rivals*sim.SeatCount).Players {
		who := r.PlayerTitle(r.Players[i])
		if len(r.Bots) == 1 && len(r.Armies) == sim.SeatCount {
			who = r.Players[i].Army
		}
		if d.Clear() {
			moved = append(moved, shift(who, r.Players[i].Rate, c.Players[i].Rate))
		}
	}
	if moved == nil {
		return ""
	}
	return " Over all seats, it moves " + narrate.List(moved) + "."
}

// largestChanges names the few clear changes that are largest for their size.
func (r *Report) largestChanges(c *Comparison, rivals int) string {
	const named, slight = 3, 0.02
	perGame := differenceOf(r.Study, c.Set, rivals*len(telling)).PerGame
	size := func(m Measure) float64 {
		return math.Abs(perGame[m].Mean) / max(r.PerGame[m].Mean, c.PerGame[m].Mean, 1)
	}
	changed := slices.DeleteFunc(slices.Clone(telling), func(m Measure) bool { return !perGame[m].Clear() || size(m) < slight })
	slices.SortStableFunc(changed, func(a, b Measure) int { return cmp.Compare(size(b), size(a)) })
	var changes []string
	for _, m := range changed[:min(len(changed), named)] {
		changes = append(changes, fmt.Sprintf("%s from %s to %s",
			strings.ToLower(measureTitles[m]), amount(m, r.PerGame[m].Mean), amount(m, c.PerGame[m].Mean)))
	}
	if len(changes) == 0 {
		return ""
	}
	return " Per game, it moves " + narrate.List(changes) + "."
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
	return fmt.Sprintf(" That is %s: the best seat leads the worst by %.1f percentage points, not %.1f.", word, 100*c.SeatGap, 100*r.SeatGap)
}
