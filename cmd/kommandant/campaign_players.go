package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
	"github.com/kommandant/kommandant/internal/support/typed"
)

type campaignPlayer struct {
	campaignFile
	Player string `arg:"" help:"The player's name."`
}

// change changes a player, and prints their Order of Battle.
func (f *campaignPlayer) change(c *console, change func(*campaign.Campaign, *campaign.Player) error) error {
	return f.update(c, func(camp *campaign.Campaign) (string, error) {
		p, err := camp.Player(f.Player)
		if err == nil {
			err = change(camp, p)
		}
		if err != nil {
			return "", err
		}
		return text.Order(camp, p).Text(), nil
	})
}

type enlistFlags struct {
	Division string   `help:"The Division to put the list's units in."`
	Pick     int      `default:"1" placeholder:"N" help:"Which list, if the file has several."`
	Catalog  []string `sep:"none" placeholder:"PATH" help:"A catalog of stats, beside those remembered."`
}

func (f *enlistFlags) open(c *console, name string) (*army.List, error) {
	catalog, _, err := army.OpenCatalog(f.Catalog...)
	if err != nil {
		return nil, err
	}
	lists, err := army.Open(name, catalog)
	if err != nil {
		return nil, err
	}
	if f.Pick < 1 || f.Pick > len(lists) {
		return nil, fmt.Errorf("%s: --pick is %d, and must be from 1 to %d", name, f.Pick, len(lists))
	}
	c.warnOf(name, lists[f.Pick-1])
	return lists[f.Pick-1], nil
}

type campaignJoin struct {
	campaignPlayer
	List string `arg:"" optional:"" help:"An army list file, or a sample or kept army."`
	Home string `placeholder:"HEX" help:"The hex that they start with. By default it is far from the others."`
	enlistFlags
}

func (*campaignJoin) Help() string { return campaignExample("join club.json North foundry --home A1") }

func (j *campaignJoin) Run(c *console) (err error) {
	var list *army.List
	if j.List != "" {
		if list, err = j.open(c, j.List); err != nil {
			return err
		}
	}
	return j.update(c, func(camp *campaign.Campaign) (string, error) {
		p, err := camp.Join(j.Player, j.Home)
		if err == nil && list != nil {
			_, err = p.Enlist(list, j.Division)
		}
		if err != nil {
			return "", err
		}
		return text.Order(camp, p).Text(), nil
	})
}

type campaignEnlist struct {
	campaignPlayer
	List string `arg:"" help:"An army list file, or a sample or kept army."`
	enlistFlags
}

func (*campaignEnlist) Help() string {
	return campaignExample("enlist club.json North quarry --division Reserve")
}

func (e *campaignEnlist) Run(c *console) error {
	list, err := e.open(c, e.List)
	if err != nil {
		return err
	}
	return e.change(c, func(_ *campaign.Campaign, p *campaign.Player) error {
		_, err := p.Enlist(list, e.Division)
		return err
	})
}

type campaignDrop struct{ campaignPlayer }

func (*campaignDrop) Help() string { return campaignExample("drop club.json North") }

func (d *campaignDrop) Run(c *console) error {
	return d.update(c, func(camp *campaign.Campaign) (string, error) {
		p, err := camp.Player(d.Player)
		if err != nil {
			return "", err
		}
		return p.Name + " has left the campaign.", camp.Drop(p)
	})
}

type campaignUnit struct {
	campaignPlayer
	Units      []string `arg:"" name:"unit" help:"The units' ids, as show prints them."`
	Division   *string  `help:"Move them to a Division, or with \"\" to none."`
	Squadron   *string  `help:"Make them members of a squadron, or with \"\" of none."`
	Upgrade    []string `sep:"none" placeholder:"NAME" help:"Buy each an upgrade with force assets."`
	Downgrade  []string `sep:"none" placeholder:"NAME" help:"Take an upgrade back, and return its cost."`
	SwapHonour string   `placeholder:"OLD=NEW" help:"Choose a Battle Honour in place of one that was rolled."`
	Retire     bool     `help:"Strike them off the Order of Battle."`
}

func (*campaignUnit) Help() string {
	return campaignExample(`unit club.json North anvil bellows --squadron Hammers`, `unit club.json North anvil --upgrade "Mud Cleats"`)
}

func (f *campaignUnit) Run(c *console) error {
	if f.SwapHonour != "" && !strings.Contains(f.SwapHonour, "=") {
		return usagef("--swap-honour takes OLD=NEW, not %q", f.SwapHonour)
	}
	return f.change(c, func(camp *campaign.Campaign, p *campaign.Player) error {
		for _, id := range f.Units {
			u, err := p.Unit(id)
			if err == nil {
				err = f.alter(camp, p, u)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (f *campaignUnit) alter(camp *campaign.Campaign, p *campaign.Player, u *campaign.Unit) error {
	var errs []error
	if f.Division != nil {
		errs = append(errs, p.Assign(u, *f.Division))
	}
	if f.Squadron != nil {
		errs = append(errs, p.Form(u, *f.Squadron))
	}
	for _, name := range f.Downgrade {
		errs = append(errs, camp.Downgrade(p, u, name))
	}
	for _, name := range f.Upgrade {
		errs = append(errs, camp.Upgrade(p, u, name))
	}
	if old, chosen, swaps := strings.Cut(f.SwapHonour, "="); swaps {
		errs = append(errs, camp.SwapHonour(p, u, old, chosen))
	}
	if f.Retire {
		camp.Retire(p, u)
	}
	return cmp.Or(errs...)
}

type campaignAssets struct {
	campaignPlayer
	Changes []string `arg:"" name:"name=change" help:"What to add, such as supply=2 or renown=-1."`
}

func (*campaignAssets) Help() string { return campaignExample("assets club.json North supply=2") }

func (a *campaignAssets) Run(c *console) error {
	changes := campaign.Assets{}
	for _, pair := range a.Changes {
		name, number, _ := strings.Cut(pair, "=")
		n, err := typed.Int(strings.TrimSuffix(number, ","))
		if err != nil {
			return usagef("a change is a name and a whole number, such as supply=2, not %.40q", pair)
		}
		changes[strings.TrimSpace(name)] += n
	}
	return a.change(c, func(_ *campaign.Campaign, p *campaign.Player) error { return p.Grant(changes) })
}

type campaignHex struct {
	campaignFile
	Hex    string   `arg:"" help:"The hex, such as C3."`
	Holder *string  `placeholder:"PLAYER" help:"Who holds it now, or \"\" for nobody."`
	Add    []string `sep:"none" placeholder:"ASSET" help:"Add a hex asset of the rules."`
	Remove []string `sep:"none" placeholder:"ASSET" help:"Take a hex asset away."`
}

func (*campaignHex) Help() string {
	return campaignExample("hex club.json C3 --holder North --add Ironworks")
}

func (h *campaignHex) Run(c *console) error {
	return h.update(c, func(camp *campaign.Campaign) (string, error) {
		hex, err := camp.Map.Hex(h.Hex)
		var holder *campaign.Player
		if err == nil && h.Holder != nil && *h.Holder != "" {
			holder, err = camp.Player(*h.Holder)
		}
		if err != nil {
			return "", err
		}
		if h.Holder != nil {
			hex.Give(holder)
		}
		err = camp.Build(hex, h.Add, h.Remove)
		return fmt.Sprintf("%s is held by %s. Assets: %s.", hex.ID, cmp.Or(hex.Holder, "nobody"), cmp.Or(strings.Join(hex.Assets, ", "), "none")), err
	})
}
