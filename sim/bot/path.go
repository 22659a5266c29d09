package bot

import "github.com/kommandant/kommandant/geometry"

// pointBlock is memory for paths, so that a move seldom allocates.
type pointBlock []geometry.Point

// take returns n points that will never be handed out again.
func (b *pointBlock) take(n int) []geometry.Point {
	if n > len(*b) {
		*b = make(pointBlock, max(128, n))
	}
	path := (*b)[:n:n]
	*b = (*b)[n:]
	return path
}

func (b *pointBlock) path(points ...geometry.Point) []geometry.Point {
	path := b.take(len(points))
	copy(path, points)
	return path
}
