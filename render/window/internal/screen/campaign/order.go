package campaign

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/internal/hexmap"
	armyscreen "github.com/kommandant/kommandant/render/window/internal/screen/army"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

type (
	playerChange func(*campaign.Campaign, *campaign.Player) error
	unitChange   func(*campaign.Campaign, *campaign.Player, *campaign.Unit) error
)

func (s *Screen) changePlayer(f *ui.Frame, name string, change playerChange) bool {
	return s.change(f, func(c *campaign.Campaign) error {
		p, err := c.Player(name)
		if err != nil {
			return err
		}
		return change(c, p)
	})
}

func (s *Screen) changeUnit(f *ui.Frame, player, id string, change unitChange) bool {
	return s.changePlayer(f, player, func(c *campaign.Campaign, p *campaign.Player) error {
		u, err := p.Unit(id)
		if err != nil {
			return err
		}
		return change(c, p, u)
	})
}

// order is a player's Order of Battle.
func (s *Screen) order(f *ui.Frame, r ui.Rect, p *campaign.Player) {
	top := r.Row(ui.RowHeight)
	if f.Button(top.CutRight(130), "Back to the map") {
		s.player = ""
	}
	f.Label(top, escape.Line(p.Name+"'s Order of Battle"), ui.Heading.In(hexmap.Color(s.campaign, p.Name)))
	buttons := r.CutBottom(ui.RowHeight).Columns(3, ui.Gap)
	if f.Button(buttons[0], "Enlist a list", ui.Primary.If(len(p.Units) == 0)) {
		s.chooseList(f, p.Name, func(list *army.List) {
			s.changePlayer(f, p.Name, func(_ *campaign.Campaign, p *campaign.Player) error {
				_, err := p.Enlist(list, "")
				return err
			})
		})
	}
	if f.Button(buttons[1], "Change assets") {
		s.askAssets(f, p.Name)
	}
	if f.Button(buttons[2], "Drop the player") {
		s.confirm("Drop the player?", p.Name+" and their Order of Battle leave the campaign for good.", "Drop",
			func(f *ui.Frame) { s.changePlayer(f, p.Name, (*campaign.Campaign).Drop) })
	}
	r.CutBottom(ui.Gap)
	f.Scroll(r, &s.unitScroll, func(area *ui.Rect) {
		f.Label(area.Row(18), escape.Line(p.Army)+" · click a card to change it", ui.Small)
		for _, units := range text.Divisions(p) {
			if division := units[0].Division; division != "" {
				f.Label(area.CutTop(28), escape.Line("Division: "+division), ui.Body.Strong().In(ui.Accent))
			}
			for _, u := range units {
				s.card(f, area, p, u)
			}
		}
		for _, u := range p.Fallen {
			f.Label(area.CutTop(20), escape.Line(u.Name+" no longer serves."), ui.Small.In(ui.Faint))
		}
	})
}

func (s *Screen) chooseList(f *ui.Frame, player string, chosen func(*army.List)) {
	f.Push(armyscreen.New(armyscreen.Options{Title: escape.Line("An army for " + player), Limit: s.campaign.Rules.ArmyPoints(),
		Done: func(list *army.List, _ bool) {
			if list != nil {
				chosen(list)
			}
		}}))
}

func (s *Screen) card(f *ui.Frame, area *ui.Rect, p *campaign.Player, u *campaign.Unit) {
	lines := text.Card(s.campaign, u)
	r := area.CutTop(52 + 17*float64(len(lines)))
	area.CutTop(4)
	f.Rounded(r, ui.Corner, ui.Sunken)
	if f.Item(r, false) {
		s.menu.Open(f.Pointer, s.unitMenu(f, p, u)...)
	}
	r = r.Pad(ui.Padding, 7)
	meter := r.CutRight(150)
	next := u.Experience
	if i := slices.IndexFunc(s.campaign.Rules.Experience.HonoursAt, func(at int) bool { return at > u.Experience }); i >= 0 {
		next = s.campaign.Rules.Experience.HonoursAt[i]
	}
	f.Label(meter.CutTop(22), fmt.Sprintf("%d of %d XP", u.Experience, next), ui.Small.Right())
	f.Progress(meter.CutTop(6), float64(u.Experience)/float64(max(1, next)))
	f.Label(r.CutTop(20), escape.Line(u.Name), ui.Body.Strong())
	f.Label(r.CutTop(17), fmt.Sprintf("%v · %d pts · kills %d · Crusade Points %d", u.Type(), u.Points, u.Kills, s.campaign.CrusadePoints(u)), ui.Small)
	entries := s.campaign.Entries(u)
	for i, line := range lines {
		ink := ui.Accent
		i -= len(lines) - len(entries)
		if i >= 0 {
			ink = map[string]ui.Color{"Honour": ui.Good, "Scar": ui.Bad, "Upgrade": ui.Ink, "Epic Deed": ui.Warning}[entries[i].Kind]
		}
		f.Label(r.CutTop(17), escape.Line(line), ui.Small.In(ink))
	}
}

func (s *Screen) unitMenu(f *ui.Frame, p *campaign.Player, u *campaign.Unit) []ui.MenuItem {
	do := func(change unitChange) func() { return func() { s.changeUnit(f, p.Name, u.ID, change) } }
	label := func(what, now string, set func(*campaign.Player, *campaign.Unit, string) error) ui.MenuItem {
		return ui.MenuItem{Label: what + "…", Note: escape.Line(now), Do: func() {
			s.askText(f, what+" of "+u.Name, what+", or nothing", now, func(f *ui.Frame, text string) bool {
				return s.changeUnit(f, p.Name, u.ID, func(_ *campaign.Campaign, p *campaign.Player, u *campaign.Unit) error { return set(p, u, text) })
			})
		}}
	}
	items := []ui.MenuItem{label("Division", u.Division, (*campaign.Player).Assign), label("Squadron", u.Squadron, (*campaign.Player).Form)}
	for _, upgrade := range s.campaign.Rules.Upgrades {
		has, trade := slices.Contains(u.Upgrades, upgrade.Name), (*campaign.Campaign).Upgrade
		if has {
			trade = (*campaign.Campaign).Downgrade
		}
		if upgrade.Fits(u.Type()) {
			items = append(items, ui.MenuItem{Label: escape.Line(upgrade.Name + " (" + upgrade.Summary() + ")"), Note: escape.Line(upgrade.Cost.String()), Ticked: has,
				Do: do(func(c *campaign.Campaign, p *campaign.Player, u *campaign.Unit) error {
					return trade(c, p, u, upgrade.Name)
				})})
		}
	}
	for _, old := range u.Honours {
		swap := ui.MenuItem{Label: escape.Line("Swap " + old + " for")}
		for _, honour := range s.campaign.Rules.Honours {
			if honour.Fits(u.Type()) && !slices.Contains(u.Honours, honour.Name) {
				swap.Sub = append(swap.Sub, ui.MenuItem{Label: escape.Line(honour.Name), Note: honour.Summary(),
					Do: do(func(c *campaign.Campaign, p *campaign.Player, u *campaign.Unit) error {
						return c.SwapHonour(p, u, old, honour.Name)
					})})
			}
		}
		items = append(items, swap)
	}
	return append(items, ui.MenuItem{Label: "Retire…", Do: func() {
		s.confirm("Retire the unit?", u.Name+" leaves the Order of Battle for good.", "Retire", func(f *ui.Frame) {
			s.changeUnit(f, p.Name, u.ID, func(c *campaign.Campaign, p *campaign.Player, u *campaign.Unit) error {
				c.Retire(p, u)
				return nil
			})
		})
	}})
}
