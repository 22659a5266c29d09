package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/internal/hexmap"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// theatre is the map, and under it the hex selected.
func (s *Screen) theatre(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "Map")
	s.hexBar(f, r.CutBottom(ui.RowHeight+24))
	m := &s.campaign.Map
	width, height := m.Size()
	scale := min(r.W/width, (r.H-ui.Gap)/height, 90)
	area := r.Centered(width*scale, height*scale)
	view := ui.Projection{Origin: ui.Point{X: area.X, Y: area.Y}, Scale: scale}
	f.Shapes(view, s.shapes...)
	for i, hex := range m.Hexes {
		center := view.At(hexmap.Center(m, i))
		pointed := f.Hovered(area) && f.Pointer.Sub(center).Norm() < 0.86*scale
		if pointed && f.Pressed(area, ui.Left) {
			s.pick(hex)
		}
		if hex.ID == s.hex {
			f.Shapes(view, hexmap.Outline(m, i).Stroked(ui.Ink, 0.07))
		} else if pointed {
			f.Shapes(view, hexmap.Outline(m, i).Stroked(ui.Muted, 0.05))
		}
	}
}

// pick selects a hex, and the last match there.
func (s *Screen) pick(hex *campaign.Hex) {
	s.hex = hex.ID
	for _, m := range s.campaign.Matches {
		if m.Hex == hex.ID {
			s.match = m.ID
		}
	}
}

func (s *Screen) hexBar(f *ui.Frame, r ui.Rect) {
	c := s.campaign
	hex, err := c.Map.Hex(s.hex)
	if err != nil {
		hint := "Click a hex to declare a match there. Then go on to the next phase, to play."
		if c.Phase.Tactical {
			hint = "Play the matches, or type in their results. The next phase rolls off the rest."
		}
		f.Label(r.CutBottom(ui.RowHeight), hint, ui.Body.In(ui.Muted).Centered())
		return
	}
	var assets []string
	for _, asset := range c.Rules.HexAssets {
		if hasAsset(hex, asset.Name) {
			assets = append(assets, fmt.Sprintf("%s (%s to the winner)", asset.Name, asset.Yields.Signed()))
		}
	}
	f.Label(r.CutTop(24), escape.Line(strings.Join(assets, ", ")), ui.Small.In(ui.Warning))
	declare := r.CutRight(150)
	if c.Phase.Tactical {
		f.Tip(declare, "Matches are declared in a Strategic Phase.")
	}
	if f.Button(declare, "Declare a match", ui.Primary, ui.Disabled.If(c.Phase.Tactical)) {
		s.askMatch(hex.ID)
	}
	r.CutRight(ui.Gap)
	if edit := r.CutRight(90); f.Button(edit, "Change") {
		s.menu.Open(ui.Point{X: edit.X, Y: edit.Y}, s.hexMenu(f, hex)...)
	}
	f.Label(r, escape.Line(hex.ID+", held by "+cmp.Or(hex.Holder, "nobody")), ui.Heading)
}

func hasAsset(hex *campaign.Hex, name string) bool {
	return slices.ContainsFunc(hex.Assets, func(asset string) bool { return strings.EqualFold(asset, name) })
}

func (s *Screen) hexMenu(f *ui.Frame, hex *campaign.Hex) []ui.MenuItem {
	change := func(do func(*campaign.Campaign, *campaign.Hex) error) func() {
		return func() {
			s.change(f, func(c *campaign.Campaign) error {
				hex, err := c.Map.Hex(hex.ID)
				if err != nil {
					return err
				}
				return do(c, hex)
			})
		}
	}
	give := func(label, name string) ui.MenuItem {
		return ui.MenuItem{Label: escape.Line(label), Ticked: hex.Holder == name, Do: change(func(c *campaign.Campaign, hex *campaign.Hex) error {
			p, _ := c.Player(name) // Nil is nobody.
			hex.Give(p)
			return nil
		})}
	}
	holders := []ui.MenuItem{give("Nobody", "")}
	for _, p := range s.campaign.Players {
		holders = append(holders, give(p.Name, p.Name))
	}
	items := []ui.MenuItem{{Label: "Held by", Sub: holders}}
	for _, asset := range s.campaign.Rules.HexAssets {
		there := hasAsset(hex, asset.Name)
		add := []string{asset.Name}
		remove := []string(nil)
		if there {
			add, remove = remove, add
		}
		items = append(items, ui.MenuItem{Label: escape.Line(asset.Name), Ticked: there,
			Do: change(func(c *campaign.Campaign, hex *campaign.Hex) error { return c.Build(hex, add, remove) })})
	}
	return items
}
