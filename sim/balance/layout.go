package balance

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/kommandant/kommandant/assets"
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// placedByBots names the absence of a layout, for a sweep or a comparison.
const placedByBots = "placed"

// layout is terrain that the organiser has fixed.
type layout struct {
	name   string
	pieces []sim.Terrain
}

func (l layout) fixed() bool { return l.name != "" }

// Layouts returns the names of the terrain layouts that come with the program.
func Layouts() []string {
	names, _ := fs.Glob(assets.Terrain(), "*.toml") // The pattern is well formed.
	for i := range names {
		names[i] = strings.TrimSuffix(names[i], ".toml")
	}
	return names
}

// layoutName spells the ways to ask for no layout alike.
func layoutName(typed string) string {
	typed = strings.TrimSpace(typed)
	if typed == "" || enum.Key(typed) == placedByBots {
		return placedByBots
	}
	return typed
}

// spread keeps a sample layout's pieces in proportion on a table of another size.
func (l layout) spread(side geometry.Length) {
	usual := sim.DefaultSettings().TableSize
	for i, piece := range balance.Pieces(l.pieces) {
		piece.At = geometry.Point{X: piece.At.X * side / usual, Y: piece.At.Y * side / usual}.Snap()
		l.pieces[i] = piece.Terrain()
	}
}

func readLayout(name string, side geometry.Length) (layout, error) {
	if name == placedByBots {
		return layout{}, nil
	}
	if data, err := fs.ReadFile(assets.Terrain(), enum.Key(name)+".toml"); err == nil {
		l, err := parseLayout(enum.Key(name), string(data))
		l.spread(side)
		return l, err
	}
	text, err := files.ReadText(name)
	if errors.Is(err, fs.ErrNotExist) {
		return layout{}, fmt.Errorf("no terrain layout or file is called %.80q: use %s, %s or a file", name, placedByBots, strings.Join(Layouts(), ", "))
	} else if err != nil {
		return layout{}, err
	}
	l, err := parseLayout(filepath.Base(name), text)
	if err == nil && len(l.pieces) == 0 {
		err = errors.New(`it has no [[terrain]]: for a table with none, use the layout "bare"`)
	}
	return l, files.Named(name, err)
}

func parseLayout(name, text string) (layout, error) {
	var file struct {
		Name    string         `toml:"name"`
		Terrain []card.Terrain `toml:"terrain"`
	}
	if err := files.DecodeTOML(text, &file); err != nil {
		return layout{}, err
	}
	if len(file.Terrain) > sim.MaxTerrain {
		return layout{}, fmt.Errorf("it has %d pieces, and the limit is %d", len(file.Terrain), sim.MaxTerrain)
	}
	l := layout{name: fmt.Sprintf("%.*s", sim.MaxNameLength, cmp.Or(escape.Line(file.Name), escape.Line(name)))}
	for i, written := range file.Terrain {
		piece, err := written.Read()
		if err != nil {
			return layout{}, fmt.Errorf("%s: %w", placeOfPiece(text, i), err)
		}
		l.pieces = append(l.pieces, piece)
	}
	return l, nil
}

func placeOfPiece(text string, i int) string {
	place, seen := fmt.Sprintf("terrain %d", i+1), 0
	for n, line := range strings.Split(text, "\n") {
		if strings.HasPrefix(strings.TrimSpace(line), "[[") {
			seen++
			if seen > i {
				return fmt.Sprintf("line %d: %s", n+1, place)
			}
		}
	}
	return place
}
