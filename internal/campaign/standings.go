package campaign

import (
	"cmp"
	"slices"
)

// Standing is a player's line in the standings.
type Standing struct {
	Place         int    `json:"place"`
	Player        string `json:"player"`
	Hexes         int    `json:"hexes"`
	Won           int    `json:"won"`
	Drawn         int    `json:"drawn"`
	Lost          int    `json:"lost"`
	Points        int    `json:"points"`
	Kills         int    `json:"kills"`
	CrusadePoints int    `json:"crusade_points"`
	Assets        Assets `json:"assets"`
}

// Standings ranks the players by hexes held, then wins, then control points.
func (c *Campaign) Standings() []Standing {
	all := []Standing{}
	for _, p := range c.Players {
		all = append(all, c.standing(p))
	}
	order := func(a, b Standing) int { return cmp.Or(b.Hexes-a.Hexes, b.Won-a.Won, b.Points-a.Points) }
	slices.SortStableFunc(all, order)
	for i := range all {
		all[i].Place = i + 1
		if i > 0 && order(all[i-1], all[i]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

func (c *Campaign) standing(p *Player) Standing {
	s := Standing{Player: p.Name, Assets: p.Assets}
	for _, hex := range c.Map.Hexes {
		if hex.Holder == p.Name {
			s.Hexes++
		}
	}
	for _, u := range p.Units {
		s.CrusadePoints += c.CrusadePoints(u)
	}
	for _, m := range c.Matches {
		i := slices.Index(m.Players(), p.Name)
		if i < 0 || m.Report == nil {
			continue
		}
		s.Points += m.Report.Forces[i].Points
		s.Kills += m.Report.Forces[i].Kills
		switch winners := m.Report.Winners; {
		case len(winners) > 0 && !slices.Contains(winners, p.Name):
			s.Lost++
		case len(winners) == 1:
			s.Won++
		default:
			s.Drawn++
		}
	}
	return s
}
