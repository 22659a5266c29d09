package text

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/record/narrate"
)

// Standings ranks a campaign's players.
func Standings(c *campaign.Campaign) Section {
	s := Section{
		Heading: "Standings",
		Columns: columns("#Place", "Player", "#Hexes", "#Won", "#Drawn", "#Lost", "#Points", "#Kills", "#Crusade Points", "Assets"),
	}
	for _, p := range c.Standings() {
		s.addRow(p.Place, p.Player, p.Hexes, p.Won, p.Drawn, p.Lost, p.Points, p.Kills, p.CrusadePoints, p.Assets)
	}
	return s
}

// Overview returns the standings, the map and the matches.
func Overview(c *campaign.Campaign) *Document {
	d := &Document{Title: c.Name, Subtitle: c.Phase.String()}
	d.add(Standings(c), "Nobody has joined yet.")
	last := c.Map.Hexes[len(c.Map.Hexes)-1]
	hexes := Section{Heading: "Map, A1 to " + last.ID, Columns: columns("Hex", "Held by", "Assets")}
	for _, hex := range c.Map.Hexes {
		if hex.Holder != "" || len(hex.Assets) > 0 {
			hexes.addRow(hex.ID, cmp.Or(hex.Holder, "nobody"), strings.Join(hex.Assets, ", "))
		}
	}
	d.add(hexes, "Nobody holds a hex.")
	matches := Section{Heading: "Matches", Columns: columns("#Match", "#Phase", "Hex", "Players", "Result")}
	for _, m := range c.Matches {
		matches.addRow(m.ID, m.Phase, m.Hex, strings.Join(m.Players(), " v "), Outcome(m))
	}
	d.add(matches, "None has been declared.")
	return d
}

// Divisions returns a player's units by Division, those in none first.
func Divisions(p *campaign.Player) [][]*campaign.Unit {
	units := slices.Clone(p.Units)
	slices.SortStableFunc(units, func(a, d *campaign.Unit) int { return cmp.Compare(a.Division, d.Division) })
	var divisions [][]*campaign.Unit
	for i, u := range units {
		if i == 0 || u.Division != units[i-1].Division {
			divisions = append(divisions, nil)
		}
		divisions[len(divisions)-1] = append(divisions[len(divisions)-1], u)
	}
	return divisions
}

// Card lists a unit's squadron, Honours, Scars, upgrades and Epic Deeds.
func Card(c *campaign.Campaign, u *campaign.Unit) []string {
	var lines []string
	if u.Squadron != "" {
		lines = append(lines, "Squadron: "+u.Squadron)
	}
	for _, e := range c.Entries(u) {
		line := e.Kind + ": " + e.Name
		if summary := e.Summary(); summary != "" {
			line += " (" + summary + ")"
		}
		lines = append(lines, line)
	}
	return lines
}

// Order returns a player's Order of Battle.
func Order(c *campaign.Campaign, p *campaign.Player) *Document {
	d := &Document{
		Title:    p.Name + "'s Order of Battle",
		Subtitle: strings.TrimPrefix(fmt.Sprintf("%s. %s. Assets: %s.", p.Army, narrate.Count(len(p.Units), "unit"), cmp.Or(p.Assets.String(), "none")), ". "),
	}
	for _, units := range Divisions(p) {
		s := Section{Columns: columns("Id", "Unit", "#Points", "#XP", "#Kills", "#Crusade Points", "Card")}
		if units[0].Division != "" {
			s.Heading = "Division: " + units[0].Division
		}
		for _, u := range units {
			s.addRow(u.ID, u.Name, u.Points, u.Experience, u.Kills, c.CrusadePoints(u), strings.Join(Card(c, u), "; "))
		}
		d.add(s, "")
	}
	fallen := Section{Heading: "No longer serving"}
	for _, u := range p.Fallen {
		fallen.addItem("%s, with %d experience and %s.", u.Name, u.Experience, narrate.Count(u.Kills, "kill"))
	}
	d.add(fallen, "")
	return d
}

// Force says in a line what a player brings to a match.
func Force(c *campaign.Campaign, side *campaign.Side) string {
	force := c.Force(side)
	line := fmt.Sprintf("%s, %d of %d points", narrate.Count(len(force.Units), "unit"), force.Points, force.Limit)
	if len(side.Agendas) > 0 {
		line += "; " + narrate.List(side.Agendas)
	}
	return line
}
