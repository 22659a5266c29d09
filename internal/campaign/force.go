package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/house/crusade"
	"github.com/kommandant/kommandant/sim"
)

// squadronCommand is the least CMD of a squadron's members, as a warjack has none.
const squadronCommand = 8

// openSide returns a player's side in a match that has no result yet.
func (m *Match) openSide(p *Player) (*Side, error) {
	side := m.Side(p.Name)
	switch {
	case side == nil:
		return nil, fmt.Errorf("%s is not in match %d", p.Name, m.ID)
	case m.Report != nil:
		return nil, fmt.Errorf("match %d is over", m.ID)
	}
	return side, nil
}

// Field chooses a player's force for a match, each name being of a unit, a squadron
// or a Division. With none, it is the whole Order of Battle.
func (c *Campaign) Field(m *Match, p *Player, names ...string) error {
	side, err := m.openSide(p)
	if err != nil {
		return err
	}
	var ids []string
	for _, name := range names {
		unit, err := p.Unit(name)
		before := len(ids)
		for _, u := range p.Units {
			if u == unit || err != nil && name != "" && (sameName(u.Division, name) || sameName(u.Squadron, name)) {
				ids = append(ids, u.ID)
			}
		}
		if len(ids) == before {
			return err
		}
	}
	slices.Sort(ids)
	side.Units = slices.Compact(ids)
	return nil
}

// Choose sets a player's agendas for a match.
func (c *Campaign) Choose(m *Match, p *Player, agendas ...string) error {
	side, err := m.openSide(p)
	if err = cmp.Or(err, checkRange("the number of agendas", len(agendas), 0, maxAgendas)); err != nil {
		return err
	}
	var chosen []string
	for _, name := range agendas {
		agenda, err := find("agenda", c.Rules.Agendas, name)
		if err != nil {
			return err
		}
		chosen = append(chosen, agenda.Name)
	}
	side.Agendas = slices.Compact(chosen)
	return nil
}

func (p *Player) fielded(side *Side) []*Unit {
	return slices.DeleteFunc(slices.Clone(p.Units), func(u *Unit) bool { return len(side.Units) > 0 && !slices.Contains(side.Units, u.ID) })
}

// Force is what a player would bring to a match.
type Force struct {
	Units         []*Unit
	Points, Limit int
	// Apart says why each squadron that cannot be one unit is not.
	Apart     []string
	squadrons []string // those that can
}

// Force returns a side's force, as the cards stand now.
func (c *Campaign) Force(side *Side) Force {
	p, _ := c.Player(side.Player) // Every side has its player.
	f := Force{Units: p.fielded(side), Limit: c.Rules.ArmyPoints()}
	served := map[*Unit]int{}
	seen := map[string]bool{"": true}
	for _, u := range f.Units {
		f.Points += u.Points
		if u.Type().Serves() {
			served[f.controller(u)] += u.Points
		}
		if !seen[u.Squadron] {
			seen[u.Squadron] = true
			c.fieldSquadron(&f, u.Squadron)
		}
	}
	for _, u := range f.Units {
		f.Points -= min(u.BattlegroupPoints, served[u])
	}
	return f
}

// controller returns a unit's own caster if that is fielded, or else the first that is.
func (f *Force) controller(u *Unit) *Unit {
	var first *Unit
	for _, o := range f.Units {
		if o.ID == u.Controller {
			return o
		}
		if first == nil && o.Type() == sim.Caster {
			first = o
		}
	}
	return first
}

// fieldSquadron decides whether a squadron is fielded as one unit, and notes why if it is not.
func (c *Campaign) fieldSquadron(f *Force, squadron string) {
	members := slices.DeleteFunc(slices.Clone(f.Units), func(u *Unit) bool { return u.Squadron != squadron })
	upgrades := make([][]string, len(members))
	for i, u := range members {
		for _, upgrade := range c.Rules.Upgrades {
			if upgrade.WholeUnit && indexOf(u.Upgrades, upgrade.Name) >= 0 {
				upgrades[i] = append(upgrades[i], upgrade.Name)
			}
		}
	}
	if member, upgrade, lacking := crusade.Lacking(upgrades); lacking {
		f.Apart = append(f.Apart, fmt.Sprintf("The squadron %s is fielded as separate units, since %s lacks %s.", squadron, members[member].ID, upgrade))
	} else if len(members) > 1 {
		f.squadrons = append(f.squadrons, squadron)
	}
}

// addToSetup adds a force to a set-up, and returns the ids of each unit's models.
func (c *Campaign) addToSetup(setup *sim.Setup, seat sim.Seat, f *Force) map[string][]string {
	first := len(setup.Models)
	ids := map[string][]string{}
	var owners []*Unit
	for _, u := range f.Units {
		unit := ""
		if slices.Contains(f.squadrons, u.Squadron) {
			unit = u.Squadron
		} else if u.Size() > 1 || u.Type() == sim.Trooper {
			unit = f.unitName(u)
		}
		for _, figures := range u.Models {
			profile, _ := figures.Profile.Profile()
			// A card that an earlier release stored only names its rules.
			profile = army.Equip(profile, rules.Shipped())
			entries := c.Entries(u)
			for i, e := range entries {
				// Rules of one name count once, and an Epic Deed can be earned again.
				boon := *e.Boon
				if again := countNamed(entries[:i], boon.Name); again > 0 {
					boon.Name = fmt.Sprintf("%.70s %d", boon.Name, again+1)
				}
				boon.Alter(profile, e.Kind)
			}
			for i := range c.Rules.Stratagems {
				c.Rules.Stratagems[i].Offer(profile, u.Size() == 1)
			}
			if unit != "" && unit == u.Squadron {
				profile.Stats[sim.CMD] = max(profile.Stats[sim.CMD], squadronCommand)
			}
			for _, id := range figures.IDs {
				n := len(ids[u.ID])
				// The unit's cost is split among its models, with nothing lost to rounding.
				cost := u.Points*(n+1)/u.Size() - u.Points*n/u.Size()
				r := sim.Recruit{Name: freeName(setup, id), Seat: seat, Profile: profile, Unit: unit, Cost: cost}
				setup.Models = append(setup.Models, r)
				owners = append(owners, u)
				ids[u.ID] = append(ids[u.ID], r.Name)
			}
		}
	}
	for i, u := range owners {
		if caster := f.controller(u); caster != nil && setup.Models[first+i].Profile.Type.Serves() {
			setup.Models[first+i].Controller = ids[caster.ID][0]
		}
	}
	return ids
}

// unitName returns a unit's name, with its id added if another unit has that name too.
// The referee would otherwise take the two for one unit.
func (f *Force) unitName(u *Unit) string {
	if slices.Contains(f.squadrons, u.Name) || slices.ContainsFunc(f.Units, func(o *Unit) bool { return o != u && o.Name == u.Name }) {
		return fmt.Sprintf("%.48s (%.28s)", u.Name, u.ID)
	}
	return u.Name
}

func freeName(setup *sim.Setup, id string) string {
	name := id
	for n := 2; slices.ContainsFunc(setup.Models, func(r sim.Recruit) bool { return strings.EqualFold(r.Name, name) }); n++ {
		name = id + "." + strconv.Itoa(n)
	}
	return name
}

func countNamed(entries []Entry, name string) int {
	n := 0
	for _, e := range entries {
		if e.Name == name {
			n++
		}
	}
	return n
}
