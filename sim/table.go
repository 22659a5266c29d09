package sim

import "github.com/kommandant/kommandant/geometry"

// Contact is the widest gap that counts as base to base.
const Contact = 10 * geometry.Grid

// Table returns the playing surface.
func (r *Settings) Table() geometry.Box {
	return geometry.Box{Max: geometry.Point{X: r.TableSize, Y: r.TableSize}}
}

// Center returns the middle of the table.
func (r *Settings) Center() geometry.Point {
	return geometry.Point{X: r.TableSize / 2, Y: r.TableSize / 2}
}

// FromCorner returns the point that is x and y into the table from a seat's corner.
func (r *Settings) FromCorner(seat Seat, x, y geometry.Length) geometry.Point {
	if seat == NE || seat == SE {
		x = r.TableSize - x
	}
	if seat == NW || seat == NE {
		y = r.TableSize - y
	}
	return geometry.Point{X: x, Y: y}
}

// quadrant returns a seat's quarter of the table.
func (r *Settings) quadrant(seat Seat) geometry.Box {
	return geometry.BoxOf(r.FromCorner(seat, 0, 0), r.Center())
}
