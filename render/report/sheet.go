package report

import (
	_ "embed" // for the template
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/internal/page"
	"github.com/kommandant/kommandant/sim"
)

//go:embed sheet.html
var sheetText string

// aloneStyle prints a sheet with nothing before it.
const aloneStyle = "header { display: none; } .sheet { break-before: auto; }"

// Sheet writes a page to print and hand to the players: a scenario's table, and its
// rules in words. It refuses settings that cannot make a game.
func Sheet(w io.Writer, rules sim.Settings) error {
	if err := rules.Check(); err != nil {
		return err
	}
	body, err := page.Fill(balanceTemplate.Lookup("sheet"), sheetOf(&balance.RuleSet{Rules: rules}, false))
	if err != nil {
		return err
	}
	return page.Write(w, page.Page{
		Title: scenario.Title(&rules), Style: template.CSS(balanceStyle + aloneStyle), Body: template.HTML(escape.Text(string(body))),
	})
}

// scenarioSheet is the scenario in words, with the numbers as they are set.
type scenarioSheet struct {
	Name     string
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
	return scenarioSheet{r.Name, sheetPicture(set), sections, scenario.Changes(r)}
}

func sheetSetUp(set *balance.RuleSet, fromPosition bool) []string {
	r := &set.Rules
	terrain := fmt.Sprintf("In turn order, each player places terrain in their own quadrant: %d of up to %v across, clear of flags, zones and each other.",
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
	lines := slices.Concat([]string{sheetPlayers(r)}, sheetPieces(r), []string{sheetRollOff(r), terrain, sheetDeployment(r)})
	if order := turnOrders[r.TurnOrder]; order != "" {
		lines = append(lines, order)
	}
	return lines
}

func sheetPlayers(r *sim.Settings) string {
	players := narrate.Capital(narrate.PlayerCount(r.Seats().Len()))
	line := fmt.Sprintf("%s players, with %d points each, on a table %v square.", players, r.ArmyPoints, r.TableSize)
	if r.OwnZones == "" {
		line += fmt.Sprintf(" The zone is %v across.", r.ZoneDiameter)
	}
	if r.OwnFlags == "" {
		line += fmt.Sprintf(" Each quadrant has a 40 mm flag, %v from both its edges.", r.FlagInset)
	}
	if r.Teams {
		line += " Players in opposite corners are partners. They are never enemies, they score as one, and they win together."
	}
	return line
}

func sheetRollOff(r *sim.Settings) string {
	const opening = "Roll off. The highest sits south-west and goes first"
	switch {
	case r.Teams:
		return opening + ", with their partner north-east. The higher of the others sits north-west. Turns go clockwise."
	case r.Seats().Len() == 2:
		return opening + ", and the other sits north-east."
	case r.Seats().Len() == 3:
		return opening + ", and the others follow clockwise. The south-east stays empty."
	default:
		return opening + ", and the others follow clockwise."
	}
}

func sheetDeployment(r *sim.Settings) string {
	from := map[sim.DeployShape]string{sim.DeployArc: "your corner", sim.DeploySquare: "both edges at your corner"}[r.DeployShape]
	line := fmt.Sprintf("In turn order, deploy completely within %v of %s; then Advance Deployment, within %v.",
		r.DeployRange, from, r.AdvanceDeployRange)
	for seat := range r.Seats().All() {
		if own := r.DeployArea(seat, sim.Deploying).Reach; own != r.DeployRange {
			line += fmt.Sprintf(" For %s those are %v and %v.", seatLabel(seat), own, r.DeployArea(seat, sim.AdvanceDeploying).Reach)
		}
	}
	return line
}

func seatLabel(seat sim.Seat) string { return strings.ToUpper(seat.String()) }

var turnOrders = map[sim.TurnOrder]string{
	sim.SnakeOrder:    "Even rounds run backwards, so whoever ends a round begins the next.",
	sim.RotatingOrder: "Each round begins one player further clockwise than the one before.",
	sim.TrailingOrder: "From round 2, turns go from the fewest points to the most, as they stand when the round begins. Ties go clockwise from the south-west.",
	sim.RolledOrder:   "From round 2, roll off for the order of each round. Nobody changes corner.",
}

// fromRound words a rule that starts in some round, which the game may never reach.
func fromRound(r *sim.Settings, name string, round int, rule string) string {
	if round > r.Rounds {
		return name + ": not in this game."
	}
	return fmt.Sprintf("%s, from round %d: %s", name, round, rule)
}

func sheetPenalties(r *sim.Settings) []string {
	if r.PenaltyFromRound > r.Rounds {
		return []string{"None in this game."}
	}
	var depths []string
	for round := r.PenaltyFromRound; round <= r.Rounds; round++ {
		depths = append(depths, r.Killbox(round).Decimal())
	}
	lines := []string{
		fromRound(r, "Killbox", r.PenaltyFromRound, "a caster ends its activation completely within the killbox's depth of one table edge. "+
			"Round by round that is "+strings.Join(slices.Compact(depths), ", ")+" in."),
	}
	subject := "That"
	if len(r.Zones()) > 0 {
		lines = append(lines, fromRound(r, "Absence", r.PenaltyFromRound, "you end your turn with no model of your own in "+anyZone(r)+"."))
		subject = "Each"
	}
	return append(lines, fmt.Sprintf("%s deals your caster %d damage that cannot be reduced or transferred. It cannot be healed until the %v of your next turn.",
		subject, r.PenaltyDamage, r.NoHealUntil))
}

func sheetVictory(r *sim.Settings) []string {
	tie := narrate.Capital(side(r)) + "s level at the top share the win."
	if r.Tiebreak == sim.ByArmyPoints {
		tie = "A tie goes to the most enemy points destroyed, then to the most points in " + anyZone(r) + "."
	}
	return []string{
		fmt.Sprintf("The first %s to reach %d wins at once. Otherwise the most points after round %d win. %s", side(r), r.PointsToWin, r.Rounds, tie),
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
