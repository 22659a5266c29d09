package sim

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"

	"github.com/kommandant/kommandant/internal/support/enum"
)

// The extent of a damage grid. A spiral's branches are its columns.
const (
	GridColumns = 6
	MaxGridRows = 20
)

// System is what a damage box belongs to.
type System uint8

// A warjack's systems, and then the aspects of a spiral.
const (
	Hull System = iota // a plain box
	Cortex
	Movement
	LeftArm
	RightArm
	Head
	Node // the arc node
	Gear // any other lettered system, which the referee does not apply
	Mind
	Body
	Spirit

	// A horror's web has the boxes of a spiral, but its aspects are rings. These are in
	// [Model.Crippled] in place of Mind and Body, and no box belongs to them.

	OuterRing
	MiddleRing

	Field // a force field, whose boxes are marked before all others
)

var systemNames = []string{
	"hull", "cortex", "movement", "left", "right", "head", "arc_node", "gear", "mind", "body", "spirit",
	"outer_ring", "middle_ring", "field",
}

func (s System) String() string { return enum.Name(s, systemNames) }

// systemLetters are the boxes of a written grid, by System.
const systemLetters = ".CMLRHAG"

const fieldLetter = 'F'

// Box is a place in a grid, counted from 0 at the top left.
type Box struct{ Column, Row int }

// BoxSet holds boxes of a grid.
type BoxSet [2]uint64

// Has reports whether b is in s.
func (s BoxSet) Has(b Box) bool { return s.and(BoxSet{}.With(b)) != BoxSet{} }

// With returns s and b. A box outside every grid is ignored.
func (s BoxSet) With(b Box) BoxSet {
	if 0 <= b.Column && b.Column < GridColumns && 0 <= b.Row && b.Row < MaxGridRows {
		i := b.Column*MaxGridRows + b.Row
		s[i/64] |= 1 << (i % 64)
	}
	return s
}

func (s BoxSet) and(o BoxSet) BoxSet    { return BoxSet{s[0] & o[0], s[1] & o[1]} }
func (s BoxSet) or(o BoxSet) BoxSet     { return BoxSet{s[0] | o[0], s[1] | o[1]} }
func (s BoxSet) andNot(o BoxSet) BoxSet { return BoxSet{s[0] &^ o[0], s[1] &^ o[1]} }
func (s BoxSet) len() int               { return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) }

// Grid is a warjack's damage grid, a warbeast's spiral or a horror's web.
type Grid struct {
	all     BoxSet
	systems [Field + 1]BoxSet
	rows    int
}

// NewGrid reads a grid from rows of six characters: x for no box, a dot for a
// plain one, and C, M, L, R, H or A for the cortex, movement, left arm, right
// arm, head or arc node. F is a force field. Any other letter is a system with no effect.
func NewGrid(rows ...string) (*Grid, error) {
	if err := checkRange("the number of grid rows", len(rows), 1, MaxGridRows); err != nil {
		return nil, err
	}
	g := &Grid{}
	for row, text := range rows {
		if len(text) != GridColumns {
			return nil, fmt.Errorf("grid row %d is %.20q, and must have %d characters", row+1, text, GridColumns)
		}
		for column, c := range strings.ToUpper(text) {
			switch system := strings.IndexRune(systemLetters, c); {
			case system >= 0:
				g.add(Box{column, row}, System(system))
			case c == fieldLetter:
				g.add(Box{column, row}, Field)
			case c < 'A' || c > 'Z':
				return nil, fmt.Errorf("grid row %d holds %q: use x, a dot or a letter", row+1, c)
			case c != 'X':
				g.add(Box{column, row}, Gear)
			}
		}
	}
	if g.Count() == 0 {
		return nil, errors.New("the grid has no box")
	}
	return g, nil
}

// NewSpiral returns a spiral with that many boxes in each aspect, shared between
// the aspect's two branches.
func NewSpiral(mind, body, spirit int) (*Grid, error) {
	g := &Grid{}
	for i, n := range [...]int{mind, body, spirit} {
		aspect := Mind + System(i)
		if err := checkRange(aspect.String(), n, 1, 2*MaxGridRows); err != nil {
			return nil, err
		}
		for k := range n {
			g.add(Box{2*i + k%2, k / 2}, aspect)
		}
	}
	return g, nil
}

func (g *Grid) add(b Box, s System) {
	g.all = g.all.With(b)
	g.systems[s] = g.systems[s].With(b)
	g.rows = max(g.rows, b.Row+1)
}

// Count returns the number of boxes.
func (g *Grid) Count() int { return g.all.len() }

// Aspects returns the arguments of [NewSpiral], if g is a spiral.
func (g *Grid) Aspects() (boxes [3]int, spiral bool) {
	boxes = [3]int{g.systems[Mind].len(), g.systems[Body].len(), g.systems[Spirit].len()}
	return boxes, boxes[0] > 0
}

// Rows returns g as [NewGrid] reads it. A spiral's boxes are all plain there.
func (g *Grid) Rows() []string {
	rows := make([]string, g.rows)
	for row := range rows {
		text := []byte("xxxxxx")
		for column := range text {
			switch s, ok := g.System(Box{column, row}); {
			case !ok:
			case s < Mind:
				text[column] = systemLetters[s]
			case s == Field:
				text[column] = fieldLetter
			default:
				text[column] = '.'
			}
		}
		rows[row] = string(text)
	}
	return rows
}

// System returns what b belongs to, if g has a box there.
func (g *Grid) System(b Box) (System, bool) {
	for s, boxes := range g.systems {
		if boxes.Has(b) {
			return System(s), true
		}
	}
	return Hull, false
}

// fill picks n unmarked boxes: a force field's, then down a column, then to the right, wrapping round.
func (g *Grid) fill(marked BoxSet, column, n int) BoxSet {
	var picked BoxSet
	free := g.all.andNot(marked)
	// The boxes are numbered in that very order.
	before := boxesBelow(column * MaxGridRows)
	field := free.and(g.systems[Field])
	free = free.andNot(field)
	for _, part := range [...]BoxSet{field, free.andNot(before), free.and(before)} {
		for i, word := range part {
			for ; word != 0 && n > 0; word, n = word&(word-1), n-1 {
				picked[i] |= word & -word
			}
		}
	}
	return picked
}

func boxesBelow(n int) BoxSet { return BoxSet{1<<n - 1, 1<<max(0, n-64) - 1} }

// mend picks n marked boxes: one of each crippled system, then from the bottom up.
func (g *Grid) mend(marked BoxSet, n int) BoxSet {
	var picked BoxSet
	take := func(from BoxSet, count int) {
		for i := GridColumns*g.rows - 1; i >= 0 && min(count, n) > 0; i-- {
			if b := (Box{i % GridColumns, i / GridColumns}); from.andNot(picked).Has(b) {
				picked = picked.With(b)
				n--
				count--
			}
		}
	}
	for s := range g.crippled(marked).All() {
		take(g.systems[s], 1)
	}
	take(marked, n)
	return picked
}

func (g *Grid) crippled(marked BoxSet) Set[System] {
	var crippled Set[System]
	for s := Hull + 1; s <= Spirit; s++ {
		if boxes := g.systems[s]; boxes != (BoxSet{}) && boxes.and(marked) == boxes {
			crippled = crippled.With(s)
		}
	}
	return crippled
}

// HasWeb reports whether p's spiral is a web: three rings that fill from the outermost in.
func (p *Profile) HasWeb() bool {
	return p.Type == Horror && p.Grid != nil && p.Grid.systems[Mind] != BoxSet{}
}

// crippledRings is crippled for a web.
func (g *Grid) crippledRings(marked BoxSet) Set[System] {
	aspects := g.crippled(marked)
	var rings Set[System]
	if aspects.Has(Mind) {
		rings = rings.With(OuterRing)
	}
	if aspects.Has(Body) {
		rings = rings.With(MiddleRing)
	}
	return rings
}

// fillSystem picks up to n unmarked boxes of one system.
func (g *Grid) fillSystem(marked BoxSet, s System, n int) BoxSet {
	return g.fill(marked.or(g.all.andNot(g.systems[s])), 0, n)
}

// worstColumn returns the column from which n boxes cripple the most systems, or else mark
// the most of their boxes.
func (g *Grid) worstColumn(marked BoxSet, n int) int {
	worst, most := 0, -1
	for column := range GridColumns {
		boxes := g.fill(marked, column, n)
		harm := MaxBoxes*g.crippled(marked.or(boxes)).Len() + boxes.andNot(g.systems[Hull]).len()
		if harm > most {
			worst, most = column, harm
		}
	}
	return worst
}

// completeColumns adds to some boxes the unmarked rest of each column that they touch.
func (g *Grid) completeColumns(boxes, marked BoxSet) BoxSet {
	for column := range GridColumns {
		whole := g.all.and(boxesBelow((column + 1) * MaxGridRows).andNot(boxesBelow(column * MaxGridRows)))
		if whole.and(boxes) != (BoxSet{}) {
			boxes = boxes.or(whole.andNot(marked))
		}
	}
	return boxes
}
