package campaign

import (
	"fmt"
	"slices"
)

// Report is how a match ended, with every change that it made. It holds results,
// not rules, so that it can be taken back whatever the rules have become.
type Report struct {
	Source Source `json:"source"`
	// Fingerprint identifies the game, so that entering it twice changes nothing.
	Fingerprint string `json:"fingerprint,omitempty"`
	Order       int    `json:"order"` // among all the results entered

	Winners []string       `json:"winners"`
	Rounds  int            `json:"rounds,omitempty"`
	Story   string         `json:"story,omitempty"`
	Hex     HexReport      `json:"hex"`
	Forces  []*ForceReport `json:"forces"`
	Remarks []string       `json:"remarks,omitempty"`
}

// Source is where a result came from.
type Source string

// The sources.
const (
	Played    Source = "played"
	Typed     Source = "typed"
	RolledOff Source = "outstanding"
)

// HexReport is what became of the hex.
type HexReport struct {
	From   string   `json:"from,omitempty"`
	To     string   `json:"to,omitempty"`
	Gained []string `json:"gained,omitempty"` // hex assets
	Lost   []string `json:"lost,omitempty"`
}

// ForceReport is one player's part of a [Report].
type ForceReport struct {
	Player  string        `json:"player"`
	Points  int           `json:"points"`
	Kills   int           `json:"kills"` // enemy units, for objectives
	Retreat string        `json:"retreat,omitempty"`
	Agendas []string      `json:"agendas,omitempty"`
	Rolls   []int         `json:"rolls,omitempty"` // for an outstanding match
	Assets  Assets        `json:"assets,omitempty"`
	Units   []*UnitReport `json:"units,omitempty"`
}

// UnitReport is what a match added to one card.
type UnitReport struct {
	ID      string   `json:"id"`
	Name    string   `json:"name"`
	Kills   int      `json:"kills,omitempty"`
	Awards  []Award  `json:"awards,omitempty"`
	Honours []string `json:"honours,omitempty"`
	Deeds   []string `json:"deeds,omitempty"`
	// OutOfAction is the d6 of its test, if it was destroyed, and Scar what came of it.
	OutOfAction int    `json:"out_of_action,omitempty"`
	Scar        string `json:"scar,omitempty"`
	// Fell is the Epic Deed by which the unit left the Order of Battle, if it did.
	Fell string `json:"fell,omitempty"`
	// Arrived is the card that a deed brought, as it was before this report's changes.
	Arrived *Unit `json:"arrived,omitempty"`
}

// Award is some experience, and what it was for.
type Award struct {
	For        string `json:"for"`
	Experience int    `json:"experience"`
}

// Experience returns the sum of the awards.
func (u *UnitReport) Experience() int {
	sum := 0
	for _, a := range u.Awards {
		sum += a.Experience
	}
	return sum
}

// unit returns a unit's line, or nil. The report may be nil.
func (r *Report) unit(player, id string) *UnitReport {
	if r == nil {
		return nil
	}
	for _, force := range r.Forces {
		for _, line := range force.Units {
			if force.Player == player && line.ID == id {
				return line
			}
		}
	}
	return nil
}

// applyReport stores a match's report, and applies its changes to the hex, players and units.
func (c *Campaign) applyReport(m *Match, r *Report) {
	c.Entered++
	m.Report = r
	r.Order = c.Entered
	hex, _ := c.Map.Hex(m.Hex)
	hex.Holder = r.Hex.To
	hex.Assets = append(without(hex.Assets, r.Hex.Lost...), r.Hex.Gained...)
	for _, force := range r.Forces {
		p, _ := c.Player(force.Player)
		p.Assets = p.Assets.plus(force.Assets, 1)
		for _, line := range force.Units {
			if line.Arrived != nil {
				p.Units = append(p.Units, line.Arrived.clone())
			}
			u, _ := p.Unit(line.ID)
			u.Experience += line.Experience()
			u.Kills += line.Kills
			u.Honours = append(u.Honours, line.Honours...)
			u.Deeds = append(u.Deeds, line.Deeds...)
			if line.Scar != "" {
				u.Scars = append(u.Scars, line.Scar)
			}
			if line.Fell != "" {
				c.Retire(p, u)
			}
		}
	}
}

// Retract takes back a match's result, and leaves it to be played. A later result
// that built on it must be taken back first.
func (c *Campaign) Retract(m *Match) error {
	r := m.Report
	if r == nil {
		return fmt.Errorf("match %d has no result to take back", m.ID)
	}
	for _, later := range slices.Backward(c.Matches) {
		if later.Report != nil && later.Report.Order > r.Order && (later.Hex == m.Hex || sharesUnits(r, later.Report)) {
			return fmt.Errorf("match %d was entered later, and built on this result: take that back first", later.ID)
		}
	}
	hex, _ := c.Map.Hex(m.Hex)
	if hex.Holder == r.Hex.To {
		former, _ := c.Player(r.Hex.From) // Nil, for nobody, if they have since left.
		hex.Give(former)
	}
	hex.Assets = append(without(hex.Assets, slices.Concat(r.Hex.Gained, r.Hex.Lost)...), r.Hex.Lost...)
	for _, force := range r.Forces {
		p, _ := c.Player(force.Player)
		p.Assets = p.Assets.plus(force.Assets, -1)
		for _, line := range force.Units {
			p.retract(line)
		}
	}
	m.Report = nil
	return nil
}

func sharesUnits(a, b *Report) bool {
	return slices.ContainsFunc(a.Forces, func(f *ForceReport) bool {
		return slices.ContainsFunc(f.Units, func(u *UnitReport) bool { return b.unit(f.Player, u.ID) != nil })
	})
}

func (p *Player) retract(line *UnitReport) {
	same := func(u *Unit) bool { return u.ID == line.ID }
	if line.Arrived != nil {
		p.Units = slices.DeleteFunc(p.Units, same)
		p.Fallen = slices.DeleteFunc(p.Fallen, same)
		return
	}
	all := slices.Concat(p.Units, p.Fallen)
	i := slices.IndexFunc(all, same)
	if i < 0 {
		return
	}
	u := all[i]
	u.Experience -= line.Experience()
	u.Kills -= line.Kills
	u.Honours = without(u.Honours, line.Honours...)
	u.Scars = without(u.Scars, line.Scar)
	u.Deeds = without(u.Deeds, line.Deeds...)
	if line.Fell != "" && i >= len(p.Units) {
		p.Units = append(p.Units, u)
		p.Fallen = slices.DeleteFunc(p.Fallen, same)
	}
}

// without returns a list less one of each name, the last if it has several.
func without(list []string, names ...string) []string {
	list = slices.Clone(list)
	slices.Reverse(list)
	for _, name := range names {
		if i := indexOf(list, name); i >= 0 {
			list = slices.Delete(list, i, i+1)
		}
	}
	slices.Reverse(list)
	return list
}

func (u *Unit) clone() *Unit {
	twin := *u
	twin.Honours = slices.Clone(u.Honours)
	twin.Scars = slices.Clone(u.Scars)
	twin.Deeds = slices.Clone(u.Deeds)
	return &twin
}
