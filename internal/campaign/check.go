package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

var errEmptyEntry = errors.New("it has an empty entry")

// check returns the first inconsistency in c. It runs whenever a campaign is read or
// saved, so other code can look up the players, hexes and rules that c names without
// handling an error.
func (c *Campaign) check() error {
	if slices.Contains(c.Players, nil) || slices.Contains(c.Matches, nil) || slices.Contains(c.Map.Hexes, nil) {
		return errEmptyEntry
	}
	err := cmp.Or(match.CheckName("the campaign", c.Name), checkRange("the phase", c.Phase.Number, 1, maxAmount),
		checkRange("the number of players", len(c.Players), 0, maxPlayers), checkRange("the number of matches", len(c.Matches), 0, maxMatches),
		checkRange("the map's width", c.Map.Columns, 1, maxMapSide), checkRange("the map's height", c.Map.Rows, 1, maxMapSide),
		checkRange("the number of hexes", len(c.Map.Hexes), c.Map.Columns*c.Map.Rows, c.Map.Columns*c.Map.Rows))
	if err != nil {
		return err
	}
	for _, p := range c.Players {
		if err := c.checkPlayer(p); err != nil {
			return fmt.Errorf("player %.40q: %w", p.Name, err)
		}
	}
	for i, hex := range c.Map.Hexes {
		if err := c.checkHex(hex, hexID(i%c.Map.Columns, i/c.Map.Columns)); err != nil {
			return fmt.Errorf("hex %.20q: %w", hex.ID, err)
		}
	}
	last := 0
	for _, m := range c.Matches {
		if err := cmp.Or(checkRange("its number", m.ID, last+1, c.Declared), c.checkMatch(m)); err != nil {
			return fmt.Errorf("match %d: %w", m.ID, err)
		}
		last = m.ID
	}
	return nil
}

func (c *Campaign) checkNamed(player string) error {
	if p, err := c.Player(player); err != nil || p.Name != player {
		return fmt.Errorf("there is no player %.40q", player)
	}
	return nil
}

func (c *Campaign) checkPlayer(p *Player) error {
	all := slices.Concat(p.Units, p.Fallen)
	if first, _ := c.Player(p.Name); first != p {
		return errors.New("that name is used twice")
	}
	if slices.Contains(all, nil) {
		return errEmptyEntry
	}
	err := cmp.Or(match.CheckName("a player", p.Name), checkLabel("an army", p.Army), p.Assets.check(), checkRange("the number of units", len(all), 0, maxUnits))
	ids := map[string]bool{}
	for i, u := range all {
		problem := u.check()
		if ids[enum.Key(u.ID)] {
			problem = errors.New("that id is used twice")
		}
		ids[enum.Key(u.ID)] = true
		if problem == nil && i < len(p.Units) {
			_, problem = c.entries(u)
		}
		if problem != nil {
			err = cmp.Or(err, fmt.Errorf("unit %.40q: %w", u.ID, problem))
		}
	}
	return err
}

func (u *Unit) check() error {
	err := cmp.Or(match.CheckName("a unit", u.ID), match.CheckName("a unit", u.Name), checkLabel("a Division", u.Division),
		checkLabel("a squadron", u.Squadron), checkRange("the number of models", u.Size(), 1, sim.MaxModels),
		checkRange("points", u.Points, 0, maxAmount), checkRange("battlegroup_points", u.BattlegroupPoints, 0, maxAmount),
		checkRange("experience", u.Experience, 0, maxAmount), checkRange("kills", u.Kills, 0, maxAmount))
	for i := range u.Models {
		_, problem := u.Models[i].Profile.Profile()
		err = cmp.Or(err, problem)
	}
	return err
}

func (c *Campaign) checkHex(hex *Hex, id string) error {
	if hex.ID != id {
		return fmt.Errorf("it stands where %s should", id)
	}
	for _, name := range hex.Assets {
		if _, err := find("hex asset", c.Rules.HexAssets, name); err != nil {
			return err
		}
	}
	if hex.Holder == "" {
		return nil
	}
	return c.checkNamed(hex.Holder)
}

func (c *Campaign) checkMatch(m *Match) error {
	if slices.Contains(m.Sides, nil) {
		return errEmptyEntry
	}
	_, err := c.Map.Hex(m.Hex)
	err = cmp.Or(err, checkRange("its phase", m.Phase, 1, c.Phase.Number), checkRange("the number of players", len(m.Sides), 2, sim.SeatCount))
	for _, side := range m.Sides {
		if m.Side(side.Player) != side {
			return fmt.Errorf("%.40q is in it twice", side.Player)
		}
		err = cmp.Or(err, c.checkNamed(side.Player))
		for _, name := range side.Agendas {
			_, missing := find("agenda", c.Rules.Agendas, name)
			if m.Report == nil {
				err = cmp.Or(err, missing)
			}
		}
	}
	if err != nil || m.Report == nil {
		return err
	}
	if len(m.Report.Forces) != len(m.Sides) {
		return errors.New("its report is not of its players")
	}
	for i, force := range m.Report.Forces {
		if force == nil || force.Player != m.Sides[i].Player || slices.Contains(force.Units, nil) {
			return errors.New("its report is not of its players")
		}
	}
	return nil
}
