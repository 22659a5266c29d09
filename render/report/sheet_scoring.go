package report

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// side is the word for those who score.
func side(r *sim.Settings) string {
	if r.Teams {
		return "team"
	}
	return "player"
}

func anyZone(r *sim.Settings) string {
	if len(r.Zones()) == 1 {
		return "the zone"
	}
	return "a zone"
}

func points(n int) string { return narrate.Count(n, "point") }

// sheetPieces says where a scenario's own zones and flags go, well enough to lay them out with a tape.
func sheetPieces(r *sim.Settings) []string {
	var zones, flags, lines []string
	for _, zone := range r.Zones() {
		width, depth := zone.Shape.Size()
		size := width.Decimal() + " × " + depth.Decimal()
		if zone.Shape.Round() {
			size = width.Decimal() + " across"
		} else if facing := zone.Shape.Facing(); facing != 0 {
			size += ", turned " + facing.Decimal() + "° clockwise"
		}
		zones = append(zones, fmt.Sprintf("%s, %s, at %v", zone.Name, size, zone.Shape.Center()))
	}
	for _, flag := range r.Flags() {
		words := fmt.Sprintf("%s at %v", flag.Name, flag.Base.Center)
		if flag.Owner != sim.NoSeat {
			words += ", owned by " + seatLabel(flag.Owner)
		}
		flags = append(flags, words)
	}
	const measured = ", by their centres, in inches east and north of the south-west corner: "
	if r.OwnZones != "" && zones != nil {
		lines = append(lines, "Zones"+measured+strings.Join(zones, "; ")+".")
	}
	if r.OwnFlags != "" && flags != nil {
		lines = append(lines, "Flags of 40 mm"+measured+strings.Join(flags, "; ")+".")
	}
	return lines
}

var scoringTimes = map[sim.Scoring]string{
	sim.EveryTurn:  "at the end of any turn",
	sim.OwnTurn:    "at the end of your own turn",
	sim.EveryRound: "at the end of a round's last turn",
}

// worth is what some pieces have in common, so that one line does for them all.
type worth struct {
	points, fromRound int
	stays             bool
}

// byWorth words a rule once for each worth, and names the pieces if they differ.
func byWorth(r *sim.Settings, title string, names []string, worths []worth, rule func(worth) string) []string {
	var order []worth
	alike := map[worth][]string{}
	for i, w := range worths {
		if alike[w] == nil {
			order = append(order, w)
		}
		alike[w] = append(alike[w], names[i])
	}
	var lines []string
	for _, w := range order {
		heading := title
		if len(order) > 1 {
			heading += " (" + strings.Join(alike[w], ", ") + ")"
		}
		lines = append(lines, fromRound(r, heading, w.fromRound, rule(w)))
	}
	return lines
}

func sheetScoring(r *sim.Settings) []string {
	lines := append(sheetZones(r), sheetFlags(r)...)
	caster := fmt.Sprintf("Caster: %s at once for destroying an opponent's last caster.", points(r.CasterPoints()))
	if r.CasterPoint == sim.EachCaster {
		caster = fmt.Sprintf("Caster: %s at once for each enemy caster that you destroy.", points(r.CasterPoints()))
	}
	lines = append(lines, caster+" Its player plays on, and its battlegroup turns autonomous.")
	for seat := range r.Seats().All() {
		if start := r.HeadStart[seat]; start > 0 {
			lines = append(lines, fmt.Sprintf("Head start: %s begins with %s.", seatLabel(seat), points(start)))
		}
	}
	return lines
}

func sheetZones(r *sim.Settings) []string {
	var names []string
	var worths []worth
	for _, zone := range r.Zones() {
		names = append(names, zone.Name)
		worths = append(worths, worth{points: zone.Points, fromRound: zone.FromRound})
	}
	title := "Zone"
	if len(names) > 1 {
		title = "Each zone"
	}
	return byWorth(r, title, names, worths, func(w worth) string {
		return fmt.Sprintf("%s, %s to the only %s with a model in it.", scoringTimes[r.Scoring], points(w.points), side(r))
	})
}

func sheetFlags(r *sim.Settings) []string {
	var names []string
	var worths []worth
	for _, flag := range r.Flags() {
		names = append(names, flag.Name)
		worths = append(worths, worth{flag.Points, flag.FromRound, flag.Stays})
	}
	own := "your own"
	if r.Teams {
		own = "your team's"
	}
	return byWorth(r, "Flags", names, worths, func(w worth) string {
		after := "Remove the flag."
		if w.stays {
			after = "The flag stays, and can be scored again."
		}
		return fmt.Sprintf("%s, %s for touching a flag that is not %s, with no enemy model within %v of it. %s",
			scoringTimes[r.Scoring], points(w.points), own, r.FlagContestRange, after)
	})
}
