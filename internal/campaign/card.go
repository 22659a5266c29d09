package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/house/crusade"
)

// Assign puts a unit in a Division, or with "" in none.
func (p *Player) Assign(u *Unit, division string) error {
	if err := checkLabel("a Division", division); err != nil {
		return err
	}
	u.Division = p.existingSpelling(division, func(o *Unit) string { return o.Division })
	return nil
}

// existingSpelling returns a label in the spelling that another unit already uses, if one does.
func (p *Player) existingSpelling(label string, of func(*Unit) string) string {
	for _, u := range p.Units {
		if sameName(of(u), label) {
			return of(u)
		}
	}
	return strings.TrimSpace(label)
}

// Form makes a unit a member of a squadron, or with "" of none. Members are single
// models of one type, and never casters.
func (p *Player) Form(u *Unit, squadron string) error {
	if err := checkLabel("a squadron", squadron); err != nil {
		return err
	}
	squadron = p.existingSpelling(squadron, func(o *Unit) string { return o.Squadron })
	if squadron != "" && (u.Size() > 1 || u.Type().Leads()) {
		return fmt.Errorf("%s cannot join a squadron, whose members are single models and not casters", u.Name)
	}
	for _, o := range p.Units {
		if squadron != "" && o != u && o.Squadron == squadron && o.Type() != u.Type() {
			return fmt.Errorf("%s is a %v, and the squadron %s is of the type %v", u.Name, u.Type(), squadron, o.Type())
		}
	}
	u.Squadron = squadron
	return nil
}

// Upgrade buys a unit an upgrade with its player's force assets.
func (c *Campaign) Upgrade(p *Player, u *Unit, name string) error {
	upgrade, err := find("upgrade", c.Rules.Upgrades, name)
	if err == nil {
		err = cmp.Or(u.checkFits(&upgrade.Boon, u.Upgrades), p.checkCanPay(upgrade.Cost))
	}
	if err == nil {
		p.Assets = p.Assets.plus(upgrade.Cost, -1)
		u.Upgrades = append(u.Upgrades, upgrade.Name)
	}
	return err
}

// checkCanPay refuses a cost that p cannot pay. It charges a copy, so p is unchanged.
func (p *Player) checkCanPay(cost Assets) error {
	return (&Player{Name: p.Name, Assets: p.Assets}).Grant(Assets{}.plus(cost, -1))
}

// Downgrade takes an upgrade back, and returns its cost.
func (c *Campaign) Downgrade(p *Player, u *Unit, name string) error {
	upgrade, err := find("upgrade", c.Rules.Upgrades, name)
	i := indexOf(u.Upgrades, name)
	if err != nil || i < 0 {
		return fmt.Errorf("%s has no upgrade %.40q", u.Name, name)
	}
	p.Assets = p.Assets.plus(upgrade.Cost, 1)
	u.Upgrades = slices.Delete(u.Upgrades, i, i+1)
	return nil
}

func (u *Unit) checkFits(b *match.Boon, held []string) error {
	if indexOf(held, b.Name) >= 0 {
		return fmt.Errorf("%s already has %s", u.Name, b.Name)
	}
	if !b.Fits(u.Type()) {
		return fmt.Errorf("%s is a %v, and %s is only for: %s", u.Name, u.Type(), b.Name, strings.Join(b.For, ", "))
	}
	return nil
}

// SwapHonour gives a unit another Battle Honour in the place of one that was rolled.
func (c *Campaign) SwapHonour(p *Player, u *Unit, old, chosen string) error {
	i := indexOf(u.Honours, old)
	if i < 0 {
		return fmt.Errorf("%s has no Honour %.40q", u.Name, old)
	}
	honour, err := find("Honour", c.Rules.Honours, chosen)
	if err == nil {
		err = u.checkFits(&honour.Boon, u.Honours)
	}
	if err != nil {
		return err
	}
	u.Honours[i] = honour.Name
	// Change it in the report that gave it too, so that Retract removes the right one.
	for _, m := range c.Matches {
		if line := m.Report.unit(p.Name, u.ID); line != nil && indexOf(line.Honours, old) >= 0 {
			line.Honours[indexOf(line.Honours, old)] = honour.Name
		}
	}
	return nil
}

// Entry is an Honour, Scar, upgrade or Epic Deed as it stands on a card.
type Entry struct {
	Kind string
	*match.Boon
	CrusadePoints int
}

// Entries returns all that alters a unit's profile.
func (c *Campaign) Entries(u *Unit) []Entry {
	entries, _ := c.entries(u) // They were checked when they were read.
	return entries
}

func (c *Campaign) entries(u *Unit) (entries []Entry, err error) {
	distinctions := func(kind string, list []Distinction, names []string) {
		for _, name := range names {
			d, missing := find(kind, list, name)
			err = cmp.Or(err, missing)
			if missing == nil {
				entries = append(entries, Entry{kind, &d.Boon, d.CrusadePoints})
			}
		}
	}
	distinctions("Honour", c.Rules.Honours, u.Honours)
	distinctions("Scar", c.Rules.Scars, u.Scars)
	for _, name := range u.Upgrades {
		upgrade, missing := find("upgrade", c.Rules.Upgrades, name)
		err = cmp.Or(err, missing)
		if missing == nil {
			entries = append(entries, Entry{"Upgrade", &upgrade.Boon, 0})
		}
	}
	for _, name := range u.Deeds {
		deed, missing := c.Rules.deed(name)
		err = cmp.Or(err, missing)
		if missing == nil {
			entries = append(entries, Entry{"Epic Deed", &deed.Boon, crusade.DeedPoints})
		}
	}
	return entries, err
}

// CrusadePoints returns what a unit's Honours, Scars and Epic Deeds add up to.
func (c *Campaign) CrusadePoints(u *Unit) int {
	points := 0
	for _, e := range c.Entries(u) {
		points += e.CrusadePoints
	}
	return points
}
