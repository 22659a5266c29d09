package view

import "github.com/kommandant/kommandant/geometry"

// PointBlock is memory for paths, so that a move seldom allocates.
type PointBlock []geometry.Point

// Take returns n points that will never be handed out again.
func (b *PointBlock) Take(n int) []geometry.Point {
	if n > len(*b) {
		*b = make(PointBlock, max(128, n))
	}
	path := (*b)[:n:n]
	*b = (*b)[n:]
	return path
}

// Path returns a path of the points.
func (b *PointBlock) Path(points ...geometry.Point) []geometry.Point {
	path := b.Take(len(points))
	copy(path, points)
	return path
}
