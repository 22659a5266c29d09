package report

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// scenarioSheet is the scenario in words, with the numbers as they are set.
type scenarioSheet struct {
	Picture  template.HTML
	Sections []sheetSection
	Changed  []sim.Setting
}

type sheetSection struct {
	Title string
	Lines []string
}

func sheetOf(set *balance.RuleSet, fromPosition bool) scenarioSheet {
	r := &set.Rules
	sections := []sheetSection{
		{"Setting up", sheetSetUp(set, fromPosition)}, {"Control points", sheetScoring(r)},
		{"Penalties", sheetPenalties(r)}, {"Victory", sheetVictory(r)},
	}
	if house := sheetHouseRules(r); len(house) > 0 {
		sections = append(sections, sheetSection{"House rules", house})
	}
	return scenarioSheet{sheetPicture(set), sections, r.Changed()}
}

func sheetSetUp(set *balance.RuleSet, fromPosition bool) []string {
	r := &set.Rules
	terrain := fmt.Sprintf("In turn order, each player places terrain in their own quadrant: %d of up to %v across, clear of the flags, the zone and each other.",
		r.TerrainPieces, r.TerrainSize)
	if len(set.Terrain) > 0 && !fromPosition {
		var pieces []string
		for _, p := range set.Terrain {
			size := p.Width.Decimal() + " × " + p.Depth.Decimal()
			if p.Round {
				size = p.Width.Decimal() + " across"
			}
			pieces = append(pieces, fmt.Sprintf("%v %s at %v", p.Kind, size, p.At))
		}
		terrain = "The terrain is fixed, as drawn. In inches from the south-west corner: " + strings.Join(pieces, ", ") + "."
	} else if r.TerrainPieces == 0 {
		terrain = "There is no terrain."
	}
	area := map[sim.DeployShape]string{sim.DeployArc: "your corner", sim.DeploySquare: "both edges at your corner"}[r.DeployShape]
	return []string{
		fmt.Sprintf("Four players, with %d points each, on a table %v square. The zone is %v across. Each quadrant has a 40 mm flag, %v from both its edges.",
			r.ArmyPoints, r.TableSize, r.ZoneDiameter, r.FlagInset),
		"Roll off. The highest sits south-west and goes first, and the others follow clockwise.",
		terrain,
		fmt.Sprintf("In turn order, deploy completely within %v of %s; then Advance Deployment, within %v.",
			r.DeployRange, area, r.AdvanceDeployRange),
	}
}

// fromRound words a rule that starts in some round, which the game may never reach.
func fromRound(r *sim.Settings, name string, round int, rule string) string {
	if round > r.Rounds {
		return name + ": not in this game."
	}
	return fmt.Sprintf("%s, from round %d: %s", name, round, rule)
}

func sheetScoring(r *sim.Settings) []string {
	caster := "Caster: 1 point at once for destroying an opponent's last caster."
	if r.CasterPoint == sim.EachCaster {
		caster = "Caster: 1 point at once for each enemy caster that you destroy."
	}
	return []string{
		fromRound(r, "Zone", r.ZoneFromRound, "at the end of any turn, 1 point to the only player with a model in it."),
		fromRound(r, "Flags", r.FlagFromRound, fmt.Sprintf("at the end of any turn, 1 point for touching another player's flag "+
			"with no other player's model within %v of it. Remove the flag.", r.FlagContestRange)),
		caster + " Its player plays on, and its battlegroup turns autonomous.",
	}
}

func sheetPenalties(r *sim.Settings) []string {
	if r.PenaltyFromRound > r.Rounds {
		return []string{"None in this game."}
	}
	var depths []string
	for round := r.PenaltyFromRound; round <= r.Rounds; round++ {
		depths = append(depths, r.Killbox(round).Decimal())
	}
	return []string{
		fromRound(r, "Killbox", r.PenaltyFromRound, "a caster ends its activation completely within the killbox's depth of one table edge. "+
			"Round by round that is "+strings.Join(slices.Compact(depths), ", ")+" in."),
		fromRound(r, "Absence", r.PenaltyFromRound, "you end your turn with no model in the zone."),
		fmt.Sprintf("Each deals your caster %d damage that cannot be reduced or transferred. It cannot be healed until the %v of your next turn.",
			r.PenaltyDamage, r.NoHealUntil),
	}
}

func sheetVictory(r *sim.Settings) []string {
	tie := "Players level at the top share the win."
	if r.Tiebreak == sim.ByArmyPoints {
		tie = "A tie goes to the most enemy points destroyed, then to the most points in the zone."
	}
	return []string{
		fmt.Sprintf("The first player to reach %d wins at once. Otherwise the most points after round %d win. %s", r.PointsToWin, r.Rounds, tie),
		"Deals are encouraged, and never bind.",
	}
}

func sheetHouseRules(r *sim.Settings) []string {
	var lines []string
	for _, s := range r.Changed() {
		if rule, ok := strings.CutPrefix(s.Help, "House rule: "); ok {
			lines = append(lines, narrate.Sentence(rule))
		}
	}
	return lines
}
