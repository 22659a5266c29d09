package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/sim"
)

// Unit is a card in an Order of Battle.
type Unit struct {
	ID       string `json:"id"` // one word, by which commands call it
	Name     string `json:"name"`
	Division string `json:"division,omitempty"`
	Squadron string `json:"squadron,omitempty"`

	Points            int    `json:"points"`
	BattlegroupPoints int    `json:"battlegroup_points,omitempty"`
	Controller        string `json:"controller,omitempty"` // its caster's ID

	Experience int      `json:"experience"`
	Kills      int      `json:"kills"`
	Honours    []string `json:"honours,omitempty"`
	Scars      []string `json:"scars,omitempty"`
	Upgrades   []string `json:"upgrades,omitempty"`
	Deeds      []string `json:"deeds,omitempty"` // one for each use

	Models []Figures `json:"models"`
}

// Figures are the models of a unit that share a profile, before any Honour.
type Figures struct {
	IDs     []string  `json:"ids"`
	Profile card.Card `json:"profile"`
}

func (u *Unit) name() string { return u.ID }

// Type returns the type of u's first model.
func (u *Unit) Type() sim.Type {
	p, _ := u.Models[0].Profile.Profile() // It was checked when it was read.
	return p.Type
}

// Size returns how many models u has.
func (u *Unit) Size() int {
	n := 0
	for _, f := range u.Models {
		n += len(f.IDs)
	}
	return n
}

// Unit returns the unit with that id or name, in any case.
func (p *Player) Unit(id string) (*Unit, error) {
	u, err := find("unit", p.Units, id)
	if err == nil {
		return *u, nil
	}
	named := slices.DeleteFunc(slices.Clone(p.Units), func(u *Unit) bool { return !sameName(u.Name, id) })
	if len(named) == 1 {
		return named[0], nil
	}
	return nil, fmt.Errorf("%s: %w", p.Name, err)
}

func (p *Player) freeID(stem string) string {
	taken := func(id string) bool {
		return slices.ContainsFunc(slices.Concat(p.Units, p.Fallen), func(u *Unit) bool { return sameName(u.ID, id) })
	}
	id := stem
	for n := 2; taken(id); n++ {
		id = strings.TrimRight(stem, "0123456789") + strconv.Itoa(n)
	}
	return id
}

// Enlist adds a card to the Order of Battle for each unit of a list, in a Division
// if one is named. An Order of Battle has no limit of points; a match has.
func (p *Player) Enlist(list *army.List, division string) ([]*Unit, error) {
	recruits := list.Army().Models
	if err := cmp.Or(checkLabel("a Division", division), checkRange("the number of models in the list", len(recruits), 1, sim.MaxModels/sim.SeatCount)); err != nil {
		return nil, err
	}
	first := len(p.Units)
	ids := map[string]string{}
	var u *Unit
	for i, r := range recruits {
		if r.Unit == "" || i == 0 || recruits[i-1].Unit != r.Unit {
			u = &Unit{Name: cmp.Or(r.Unit, r.Profile.Name, r.Name), Division: division, Controller: r.Controller}
			u.ID = p.freeID(idStem(recruits, i))
			u.BattlegroupPoints = battlegroupPoints(list, r.Profile)
			p.Units = append(p.Units, u)
		}
		if len(u.Models) == 0 || recruits[i-1].Profile != r.Profile {
			u.Models = append(u.Models, Figures{Profile: card.Of(r.Profile)})
		}
		last := &u.Models[len(u.Models)-1]
		last.IDs = append(last.IDs, r.Name)
		u.Points += r.Cost
		ids[r.Name] = u.ID
	}
	for _, u := range p.Units[first:] {
		u.Controller = ids[u.Controller]
		if u.Size() == 1 {
			u.Models[0].IDs[0] = u.ID
		}
	}
	if err := checkRange("the number of units in an Order of Battle", len(p.Units)+len(p.Fallen), 0, maxUnits); err != nil {
		p.Units = p.Units[:first]
		return nil, err
	}
	p.Army = cmp.Or(p.Army, list.Name, list.Faction)
	return p.Units[first:], nil
}

// idStem returns the start of a unit's id. It is named after its last trooper, since its first may be an officer.
func idStem(recruits []sim.Recruit, first int) string {
	last := first
	for unit := recruits[first].Unit; unit != "" && last+1 < len(recruits) && recruits[last+1].Unit == unit; {
		last++
	}
	if last == first {
		return recruits[first].Name
	}
	return cmp.Or(strings.TrimRight(recruits[last].Name, "0123456789"), "unit")
}

func battlegroupPoints(list *army.List, p *sim.Profile) int {
	for _, e := range list.Entries {
		if p.Type.Leads() && slices.ContainsFunc(e.Members, func(m army.Member) bool { return m.Profile.Name == p.Name }) {
			return e.BattlegroupPoints
		}
	}
	return 0
}

func checkLabel(what, name string) error {
	if name == "" {
		return nil
	}
	return match.CheckName(what, name)
}

// Retire strikes a unit off the Order of Battle. One with a battle behind it is
// kept among the fallen.
func (c *Campaign) Retire(p *Player, u *Unit) {
	p.Units = slices.DeleteFunc(p.Units, func(o *Unit) bool { return o == u })
	if slices.ContainsFunc(c.Matches, func(m *Match) bool { return m.Report != nil && m.Report.unit(p.Name, u.ID) != nil }) {
		p.Fallen = append(p.Fallen, u)
	}
}
