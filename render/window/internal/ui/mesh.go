package ui

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// mesh is a line or a polygon, as triangles with a pixel's fringe that fades out.
// Ebiten's own anti-aliasing takes several passes, too slow without a GPU.
type mesh struct {
	points []Point
	width  float64 // 0 to fill
	dash   [2]float64
	closed bool
	color  Color

	vertices []ebiten.Vertex // made when it is first painted
	indices  []uint32
}

func (f *Frame) addMesh(m mesh) {
	if len(m.points) < 2 {
		return
	}
	hash := uint64(14695981039346656037)
	mix := func(x float64) { hash = (hash ^ math.Float64bits(x) ^ hash>>29) * 1099511628211 }
	scaled := make([]Point, 0, len(m.points))
	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, p := range m.points {
		p = p.Mul(f.Scale)
		if len(scaled) == 0 || p != scaled[len(scaled)-1] {
			scaled = append(scaled, p)
		}
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		mix(p.X)
		mix(p.Y)
	}
	if last := len(scaled) - 1; m.closed && last > 0 && scaled[0].Sub(scaled[last]).Norm() < 1e-6 {
		scaled = scaled[:last]
	}
	m.points = scaled
	m.width *= f.Scale
	m.dash = [2]float64{m.dash[0] * f.Scale, m.dash[1] * f.Scale}
	mix(m.width)
	mix(m.dash[0])
	area := image.Rect(round(low.X), round(low.Y), round(high.X), round(high.Y)).Inset(-3 - int(m.width))
	if len(scaled) > 1 && f.add(look{area: area, color: m.color, hash: hash}) {
		f.meshes = append(f.meshes, m)
		f.ops[len(f.ops)-1].mesh = len(f.meshes)
	}
}

func (m *mesh) build() {
	switch {
	case m.vertices != nil:
	case m.width == 0:
		m.fill()
	case m.dash[0] > 0 && m.dash[1] > 0:
		m.strokeDashes()
	default:
		m.stroke(m.points)
	}
}

func (m *mesh) vertex(p Point, opacity float64) {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: float32(p.X), DstY: float32(p.Y), SrcX: 1.5, SrcY: 1.5,
		ColorR: float32(m.color.R) / 255, ColorG: float32(m.color.G) / 255, ColorB: float32(m.color.B) / 255,
		ColorA: float32(m.color.A) / 255 * float32(opacity),
	})
}

// rail is a line beside a path: how far to its side, and how opaque.
type rail struct{ offset, opacity float64 }

// band joins rails that run along points.
func (m *mesh) band(points []Point, rails ...rail) {
	first := uint32(len(m.vertices))
	n := uint32(len(points))
	k := uint32(len(rails))
	for i, p := range points {
		normal := mitre(points, i, m.closed)
		for _, r := range rails {
			m.vertex(p.Add(normal.Mul(r.offset)), r.opacity)
		}
	}
	for i := range n {
		if i == n-1 && !m.closed {
			break
		}
		for j := range k - 1 {
			a, b := first+i*k+j, first+(i+1)%n*k+j
			m.indices = append(m.indices, a, b, a+1, a+1, b, b+1)
		}
	}
}

// mitre returns the step to the side of point i that is one from both its edges.
func mitre(points []Point, i int, closed bool) Point {
	n := len(points)
	normal := func(from int) Point {
		d := points[(from+1)%n].Sub(points[from])
		return Point{d.Y, -d.X}.Mul(1 / max(d.Norm(), 1e-9))
	}
	switch {
	case !closed && i == 0:
		return normal(0)
	case !closed && i == n-1:
		return normal(n - 2)
	}
	mean := normal((i + n - 1) % n).Add(normal(i)).Mul(0.5)
	return mean.Mul(1 / max(0.25, mean.X*mean.X+mean.Y*mean.Y))
}

func (m *mesh) stroke(points []Point) {
	core, opacity := max(0, m.width-1)/2, min(1, m.width)
	m.band(points, rail{-core - 1, 0}, rail{-core, opacity}, rail{core, opacity}, rail{core + 1, 0})
}

func (m *mesh) strokeDashes() {
	phase, left := 0, max(1, m.dash[0])
	dash := []Point{m.points[0]}
	for _, to := range m.points[1:] {
		for from := dash[len(dash)-1]; ; {
			length := to.Sub(from).Norm()
			if length <= left {
				left, dash = left-length, append(dash, to)
				break
			}
			from = from.Add(to.Sub(from).Mul(left / length))
			if phase == 0 {
				m.stroke(append(dash, from))
			}
			phase = 1 - phase
			left, dash = max(1, m.dash[phase]), append(dash[:0], from)
		}
	}
	if phase == 0 && len(dash) > 1 {
		m.stroke(dash)
	}
}

func turn(a, b, c Point) float64 { return (b.X-a.X)*(c.Y-a.Y) - (b.Y-a.Y)*(c.X-a.X) }

func (m *mesh) fill() {
	points, area := m.points, 0.0
	for i := range points {
		area += turn(points[0], points[i], points[(i+1)%len(points)])
	}
	if area < 0 {
		slices.Reverse(points)
	}
	m.band(points, rail{-0.5, 1}, rail{0.5, 0})
	for _, corner := range triangulate(points) {
		m.indices = append(m.indices, 2*uint32(corner)) // on the inner rail
	}
}

// triangulate clips ears off a clockwise polygon, and returns their corners in threes.
func triangulate(points []Point) []int {
	left := make([]int, len(points))
	var dents, corners []int
	for i := range left {
		left[i] = i
		if turn(points[(i+len(points)-1)%len(points)], points[i], points[(i+1)%len(points)]) < 0 {
			dents = append(dents, i)
		}
	}
	for i, misses := 0, 0; len(left) > 2; i++ {
		i %= len(left)
		a := left[(i+len(left)-1)%len(left)]
		b := left[i]
		c := left[(i+1)%len(left)]
		inside := func(d int) bool {
			p := points[d]
			return d != a && d != b && d != c &&
				turn(points[a], points[b], p) >= 0 && turn(points[b], points[c], p) >= 0 && turn(points[c], points[a], p) >= 0
		}
		misses++
		if misses > len(left) || turn(points[a], points[b], points[c]) >= 0 && !slices.ContainsFunc(dents, inside) {
			corners = append(corners, a, b, c)
			left = slices.Delete(left, i, i+1)
			misses = 0
			dents = slices.DeleteFunc(dents, func(d int) bool { return d == b })
		}
	}
	return corners
}
