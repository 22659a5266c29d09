package campaign

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// Map is a grid of flat-topped hexes. A1 is at the top left, and every second
// column sits half a hex lower.
type Map struct {
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
	Hexes   []*Hex `json:"hexes"` // row by row
}

// Hex is a place on the map.
type Hex struct {
	ID     string   `json:"id"`
	Holder string   `json:"holder,omitempty"`
	Assets []string `json:"assets,omitempty"`
}

func hexID(column, row int) string { return fmt.Sprintf("%c%d", 'A'+column, row+1) }

// hexesPerAsset is how thinly a new map is strewn with hex assets.
const hexesPerAsset = 6

// newMap puts assets on random hexes, away from the map's rim if it can.
func newMap(columns, rows int, assets []HexAsset, random *rand.Rand) Map {
	m := Map{Columns: columns, Rows: rows}
	var inner []*Hex
	for i := range columns * rows {
		column, row := i%columns, i/columns
		m.Hexes = append(m.Hexes, &Hex{ID: hexID(column, row)})
		if min(columns, rows) < 3 || column > 0 && row > 0 && column < columns-1 && row < rows-1 {
			inner = append(inner, m.Hexes[i])
		}
	}
	for n, i := range random.Perm(len(inner)) {
		if n < len(m.Hexes)/hexesPerAsset && len(assets) > 0 {
			inner[i].Assets = []string{assets[n%len(assets)].Name}
		}
	}
	return m
}

// Hex returns the hex of that id, in any case.
func (m *Map) Hex(id string) (*Hex, error) {
	i := slices.IndexFunc(m.Hexes, func(h *Hex) bool { return strings.EqualFold(h.ID, strings.TrimSpace(id)) })
	if i < 0 {
		return nil, fmt.Errorf("there is no hex %.20q: the map runs from A1 to %s", id, hexID(m.Columns-1, m.Rows-1))
	}
	return m.Hexes[i], nil
}

// Center returns where the hex at an index is drawn, with y running down, if each
// has a radius of 1 and the map's top left corner is the origin.
func (m *Map) Center(i int) (x, y float64) {
	column, row := i%m.Columns, i/m.Columns
	return 1 + 1.5*float64(column), math.Sqrt(3) * (float64(row) + float64(1+column%2)/2)
}

// Size returns the extent of the drawing that [Map.Center] describes.
func (m *Map) Size() (width, height float64) {
	return 0.5 + 1.5*float64(m.Columns), math.Sqrt(3) * (float64(m.Rows) + 0.5)
}

// farthestFreeHex returns the free hex farthest from all that are held, or nil.
func (m *Map) farthestFreeHex() *Hex {
	var best *Hex
	farthest := -1
	for i, hex := range m.Hexes {
		nearest := math.MaxInt
		for j, other := range m.Hexes {
			if other.Holder != "" {
				nearest = min(nearest, m.distanceSquared(i, j))
			}
		}
		if hex.Holder == "" && nearest > farthest {
			best, farthest = hex, nearest
		}
	}
	return best
}

// distanceSquared returns the square of the distance between the hexes at two indexes.
// It measures in half the height of a hex, which makes it a whole number: one column
// is √3 such units from the next.
func (m *Map) distanceSquared(i, j int) int {
	columnI, rowI := i%m.Columns, i/m.Columns
	columnJ, rowJ := j%m.Columns, j/m.Columns
	across := columnI - columnJ
	down := 2*(rowI-rowJ) + columnI%2 - columnJ%2
	return 3*across*across + down*down
}

// Give hands a hex to a player, or with nil to nobody, at the organiser's request.
func (h *Hex) Give(p *Player) {
	h.Holder = ""
	if p != nil {
		h.Holder = p.Name
	}
}

// Build adds hex assets of the rules to a hex, and takes others away.
func (c *Campaign) Build(h *Hex, add, remove []string) error {
	assets, err := c.assetsAfter(h, add, remove)
	if err == nil {
		h.Assets = assets
	}
	return err
}

// assetsAfter returns the assets that a hex would have after such changes.
func (c *Campaign) assetsAfter(h *Hex, add, remove []string) ([]string, error) {
	assets := slices.Clone(h.Assets)
	for _, name := range remove {
		i := indexOf(assets, name)
		if i < 0 {
			return nil, fmt.Errorf("%s has no %.40s", h.ID, name)
		}
		assets = slices.Delete(assets, i, i+1)
	}
	for _, name := range add {
		asset, err := find("hex asset", c.Rules.HexAssets, name)
		if err != nil {
			return nil, err
		}
		if indexOf(assets, name) < 0 {
			assets = append(assets, asset.Name)
		}
	}
	return assets, nil
}

func indexOf(names []string, name string) int {
	return slices.IndexFunc(names, func(o string) bool { return sameName(o, name) })
}
