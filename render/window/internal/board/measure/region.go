package measure

import "github.com/kommandant/kommandant/geometry"

// Region is a part of the table, as closed outlines that keep it on their left.
type Region [][]geometry.Point

const (
	// cells is how many samples a region takes along the table: half an inch
	// apart on the usual one. A sliver that falls between them is not drawn.
	cells = 96
	// halvings finds an outline between two samples to a 64th of their distance.
	halvings = 5
)

// node is a sample, counted from the table's south-west corner.
type node struct{ x, y int }

// crossing is where an outline passes between two neighbouring samples.
type crossing struct{ in, out node }

// trace outlines the part of a table where a ruling holds, by marching squares.
// It asks the referee's own functions, so it cannot disagree with them.
func trace(size geometry.Length, holds func(geometry.Point) bool) Region {
	table := geometry.Box{Max: geometry.Point{X: size, Y: size}}
	place := func(n node) geometry.Point {
		return table.Clamp(geometry.Point{X: size * geometry.Length(n.x) / cells, Y: size * geometry.Length(n.y) / cells}.Snap())
	}
	// A border of samples that are outside closes every outline.
	var inside [cells + 3][cells + 3]bool
	for x := range cells + 1 {
		for y := range cells + 1 {
			inside[x+1][y+1] = holds(place(node{x, y}))
		}
	}
	starts, next := link(func(n node) bool { return inside[n.x+1][n.y+1] })

	var region Region
	for _, c := range starts {
		var outline []geometry.Point
		for after, open := next[c]; open; after, open = next[c] {
			outline = append(outline, edge(place(c.in), place(c.out), holds))
			delete(next, c)
			c = after
		}
		if outline != nil {
			region = append(region, outline)
		}
	}
	return region
}

// link finds every crossing, and the one that follows it on its outline.
func link(inside func(node) bool) (all []crossing, next map[crossing]crossing) {
	next = map[crossing]crossing{}
	for x := -1; x <= cells; x++ {
		for y := -1; y <= cells; y++ {
			corners := [4]node{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}
			for i, corner := range corners {
				j := (i + 1) % 4
				if !inside(corner) || inside(corners[j]) {
					continue
				}
				from := crossing{corner, corners[j]}
				for !inside(corners[(j+1)%4]) {
					j = (j + 1) % 4
				}
				all, next[from] = append(all, from), crossing{corners[(j+1)%4], corners[j]}
			}
		}
	}
	return all, next
}

func edge(in, out geometry.Point, holds func(geometry.Point) bool) geometry.Point {
	for range halvings {
		if mid := middle(geometry.Segment{From: in, To: out}); holds(mid) {
			in = mid
		} else {
			out = mid
		}
	}
	return middle(geometry.Segment{From: in, To: out})
}

func middle(s geometry.Segment) geometry.Point { return s.At(0.5) }
