package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/house/crusade"
	"github.com/kommandant/kommandant/sim"
)

// Match is a battle for a hex.
type Match struct {
	ID     int     `json:"id"`
	Phase  int     `json:"phase"`
	Hex    string  `json:"hex"`
	Sides  []*Side `json:"sides"`
	Report *Report `json:"report,omitempty"` // nil until it is finished
}

// Side is a player's part in a match.
type Side struct {
	Player  string   `json:"player"`
	Agendas []string `json:"agendas,omitempty"`
	// Units holds the ids of those fielded. Empty, it is the whole Order of Battle.
	Units []string `json:"units,omitempty"`
}

// Side returns the part of a player, named in any case, or nil.
func (m *Match) Side(player string) *Side {
	for _, side := range m.Sides {
		if sameName(side.Player, player) {
			return side
		}
	}
	return nil
}

// Players returns the names of those in the match.
func (m *Match) Players() []string {
	var names []string
	for _, side := range m.Sides {
		names = append(names, side.Player)
	}
	return names
}

func (m *Match) String() string {
	return fmt.Sprintf("Match %d at %s: %s", m.ID, m.Hex, strings.Join(m.Players(), " v "))
}

// Match returns the match of that number.
func (c *Campaign) Match(id int) (*Match, error) {
	for _, m := range c.Matches {
		if m.ID == id {
			return m, nil
		}
	}
	return nil, fmt.Errorf("there is no match %d", id)
}

// Declare sets a match of two to four players at a hex, in a Strategic Phase.
func (c *Campaign) Declare(hexID string, players ...string) (*Match, error) {
	if c.Phase.Tactical {
		return nil, fmt.Errorf("it is %v, and matches are declared in a Strategic Phase", c.Phase)
	}
	hex, err := c.Map.Hex(hexID)
	err = cmp.Or(err, checkRange("the number of players in a match", len(players), 2, sim.SeatCount),
		checkRange("the number of matches", len(c.Matches)+1, 1, maxMatches))
	if err != nil {
		return nil, err
	}
	for _, other := range c.Matches {
		if other.Hex == hex.ID && other.Report == nil {
			return nil, fmt.Errorf("%s is already to be fought for, in match %d", hex.ID, other.ID)
		}
	}
	m := &Match{ID: c.Declared + 1, Phase: c.Phase.Number, Hex: hex.ID}
	for _, name := range players {
		p, err := c.Player(name)
		if err != nil {
			return nil, err
		}
		if m.Side(name) != nil {
			return nil, fmt.Errorf("%s is named twice", p.Name)
		}
		m.Sides = append(m.Sides, &Side{Player: p.Name})
	}
	c.Matches = append(c.Matches, m)
	c.Declared = m.ID
	return m, nil
}

// Cancel strikes out a match that has no result.
func (c *Campaign) Cancel(m *Match) error {
	if m.Report != nil {
		return fmt.Errorf("match %d has a result: take that back first", m.ID)
	}
	c.Matches = slices.DeleteFunc(c.Matches, func(o *Match) bool { return o == m })
	return nil
}

// Outstanding returns the matches that have no result.
func (c *Campaign) Outstanding() []*Match {
	return slices.DeleteFunc(slices.Clone(c.Matches), func(m *Match) bool { return m.Report != nil })
}

// Advance opens the next phase. As a Strategic Phase opens, it settles the matches
// still unplayed, and returns them. Real dice, if any are given, are used first.
func (c *Campaign) Advance(dice ...int) ([]*Match, error) {
	for _, face := range dice {
		if err := checkRange("a die", face, 1, c.Rules.Outstanding.Die); err != nil {
			return nil, err
		}
	}
	outstanding := c.Outstanding()
	if len(dice) > 0 && (!c.Phase.Tactical || len(outstanding) == 0) {
		return nil, errors.New("dice settle the matches left unplayed as a Tactical Phase ends, and there are none to settle now")
	}
	if !c.Phase.Tactical {
		c.Phase.Tactical = true
		return nil, nil
	}
	for _, m := range outstanding {
		random := c.random("outstanding", m.ID)
		c.rollOff(m, func() (face int) {
			if len(dice) == 0 {
				return random.IntN(c.Rules.Outstanding.Die) + 1
			}
			face, dice = dice[0], dice[1:]
			return face
		})
	}
	c.Phase = Phase{Number: c.Phase.Number + 1}
	return outstanding, nil
}

// rollOff settles an unplayed match on the Outstanding Match Table.
func (c *Campaign) rollOff(m *Match, die func() int) {
	winner, margin, rolls := crusade.RollOff(len(m.Sides), die)
	var row outstandingRow
	for _, r := range c.Rules.Outstanding.Rows {
		if r.Margin <= margin {
			row = r
		}
	}
	report := &Report{Source: RolledOff, Winners: []string{m.Sides[winner].Player}, Story: row.Text}
	for i, side := range m.Sides {
		p, _ := c.Player(side.Player)
		force := &ForceReport{Player: p.Name, Rolls: rolls[i]}
		experience := row.LoserExperience
		if i == winner {
			force.Assets = Assets{}.plus(row.Assets, 1)
			experience = row.WinnerExperience
		}
		for _, u := range p.fielded(side) {
			if experience > 0 {
				line := &UnitReport{ID: u.ID, Name: u.Name, Awards: []Award{{"outstanding match", experience}}}
				c.rollHonours(m, p, u, line)
				force.Units = append(force.Units, line)
			}
		}
		report.Forces = append(report.Forces, force)
	}
	hex, _ := c.Map.Hex(m.Hex)
	report.Hex = HexReport{From: hex.Holder, To: hex.Holder}
	if row.TakesHex {
		report.Hex.To = report.Winners[0]
	}
	c.applyReport(m, report)
}

// GoBack returns to the phase before, if nothing has happened in this one. It takes
// back the rolls for that phase's outstanding matches.
func (c *Campaign) GoBack() error {
	if c.Phase == (Phase{Number: 1}) {
		return errors.New("this is the first phase")
	}
	var rolled []*Match
	for _, m := range c.Matches {
		switch {
		case m.Phase == c.Phase.Number && !c.Phase.Tactical:
			return fmt.Errorf("match %d was declared in this phase: cancel it first", m.ID)
		case m.Phase == c.Phase.Number && m.Report != nil:
			return fmt.Errorf("match %d has a result in this phase: take that back first", m.ID)
		case m.Phase == c.Phase.Number-1 && !c.Phase.Tactical && m.Report != nil && m.Report.Source == RolledOff:
			rolled = append(rolled, m)
		}
	}
	slices.SortFunc(rolled, func(a, b *Match) int { return b.Report.Order - a.Report.Order })
	for _, m := range rolled {
		if err := c.Retract(m); err != nil {
			return err
		}
	}
	c.Phase.Tactical = !c.Phase.Tactical
	if c.Phase.Tactical {
		c.Phase.Number--
	}
	return nil
}

// checkOpen refuses a match that cannot be played now.
func (c *Campaign) checkOpen(m *Match) error {
	switch {
	case m.Report != nil:
		return fmt.Errorf("match %d already has a result: take that back first, if it is wrong", m.ID)
	case m.Phase == c.Phase.Number && !c.Phase.Tactical:
		return fmt.Errorf("it is %v, and match %d is played in the Tactical Phase that follows: go on to the next phase", c.Phase, m.ID)
	}
	return nil
}
