package scene

import (
	"image/color"
	"math"
	"math/rand/v2"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

// Ground is the layer that changes at most once a round: the field, the killbox
// now and next, the deployment areas, the zones and the terrain.
type Ground struct {
	rules         sim.Settings
	phase         sim.Phase
	killbox, next geometry.Length
	terrain       [sim.MaxTerrain]sim.Terrain
	pieces        int
	plain         bool // the grass has no patches or tufts
}

// GroundOf returns the ground of a state.
func GroundOf(s *sim.State) Ground {
	g := Ground{rules: *s.Rules, phase: min(s.Phase, sim.Playing)}
	g.pieces = copy(g.terrain[:], s.Terrain)
	if s.Phase >= sim.Playing {
		g.killbox = s.Rules.Killbox(s.Round)
	}
	if s.Phase == sim.Playing && s.Round < s.LastRound {
		g.next = s.Rules.Killbox(s.Round + 1)
	}
	return g
}

var (
	grass  = palette.RGB(0x485c3b)
	scorch = palette.Alpha(palette.RGB(0x8a3a2a), 0.16)
)

// Shapes returns the ground, in the order of painting.
func (g Ground) Shapes() []canvas.Shape {
	var d drawing
	side := g.rules.TableSize.Inches()
	depth := min(g.killbox.Inches(), side/2)
	if g.plain {
		d.add(inset(side, 0).Filled(grass))
	} else {
		d.field(side)
	}
	d.scorched(side, depth)
	d.quadrants(&g.rules)
	if g.phase == sim.Deploying || g.phase == sim.AdvanceDeploying {
		d.deployment(&g.rules, g.phase)
	}
	zones := g.rules.Zones()
	for _, zone := range zones {
		d.add(canvas.Outline(&zone.Shape).Filled(palette.Alpha(palette.White, 0.1)))
	}
	for _, t := range g.terrain[:g.pieces] {
		d.add(Piece(t)...)
	}
	// The lines that rulings rest on go over the terrain.
	if next := g.next.Inches(); next > depth && next < side/2 {
		d.add(inset(side, next).Edged(palette.Alpha(palette.Danger, 0.6), 1.2).Dashed(5))
	}
	if depth > 0 && depth < side/2 {
		d.add(inset(side, depth).Edged(palette.Danger, 2))
	}
	for _, zone := range zones {
		d.add(canvas.Outline(&zone.Shape).Edged(palette.Alpha(palette.White, 0.95), 2))
		d.add(ZoneCaption(&g.rules, &zone, captionInk)...)
	}
	return d
}

func inset(side, depth float64) canvas.Shape {
	return canvas.Rect(canvas.Point{X: depth, Y: depth}, canvas.Point{X: side - depth, Y: side - depth})
}

// chance scatters scenery the same way every time.
type chance struct{ *rand.Rand }

func newChance(a, b uint64) chance { return chance{rand.New(rand.NewPCG(a, b))} }

func (c chance) between(low, high float64) float64 { return low + float64((high-low)*c.Float64()) }

// blob returns an uneven round patch that stays within the radius.
func (c chance) blob(at canvas.Point, radius float64, corners int) canvas.Shape {
	a := c.between(0, 6)
	b := c.between(0, 6)
	path := make([]canvas.Point, corners)
	for i := range path {
		turn := float64(i) / float64(corners)
		path[i] = at.Step(360*turn, radius*(0.78+0.13*math.Sin(4*math.Pi*turn+a)+0.09*math.Sin(6*math.Pi*turn+b)))
	}
	return canvas.Polygon(path...)
}

// field is grass, with paler and darker patches and a few tufts.
func (d *drawing) field(side float64) {
	d.add(inset(side, 0).Filled(grass))
	c := newChance(1, 1)
	within := func(margin float64) canvas.Point {
		return canvas.Point{X: c.between(margin, side-margin), Y: c.between(margin, side-margin)}
	}
	tints := [...]uint32{0x7d8f4e, 0x24401f, 0x7a7344}
	for i := range 90 {
		radius := side * c.between(0.025, 0.1)
		d.add(c.blob(within(radius), radius, 24).Filled(palette.Alpha(palette.RGB(tints[i%len(tints)]), 0.06)))
	}
	for range 170 {
		at, h := within(0.4), c.between(0.16, 0.28)
		tuft := canvas.Line(at.Shift(-0.14, h*0.8), at.Shift(-0.04, 0), at.Shift(0, h), at.Shift(0.04, 0), at.Shift(0.15, h*0.7))
		d.add(tuft.Stroked(palette.Alpha(palette.RGB(0x9db56f), 0.2), 0.035))
	}
}

// scorched tints the killbox lightly, and puts teeth along the outside of its edge, so
// that which side is safe shows without colour too.
func (d *drawing) scorched(side, depth float64) {
	if depth <= 0 {
		return
	}
	outer, inner := inset(side, 0).Path, inset(side, depth).Path
	ring := canvas.Polygon(outer[0], outer[1], outer[2], outer[3], outer[0], inner[0], inner[3], inner[2], inner[1], inner[0])
	d.add(ring.Filled(scorch))
	const tooth = 0.45
	middle, half := canvas.Point{X: side / 2, Y: side / 2}, side/2-depth
	teeth := int(2 * half)
	for i := range teeth {
		x := half * (float64(2*i+1)/float64(teeth) - 1)
		north := canvas.Polygon(canvas.Point{X: x - tooth/2, Y: half}, canvas.Point{X: x + tooth/2, Y: half}, canvas.Point{X: x, Y: half + tooth})
		for quarter := range 4 {
			d.add(north.Placed(middle, 90*float64(quarter)).Filled(palette.Alpha(palette.Danger, 0.7)))
		}
	}
}

// quadrants draws the centre lines, and each seat's sign in its corner.
func (d *drawing) quadrants(r *sim.Settings) {
	side, faint := r.TableSize.Inches(), palette.Alpha(palette.White, 0.13)
	d.add(canvas.Line(canvas.Point{X: side / 2}, canvas.Point{X: side / 2, Y: side}).Edged(faint, 1),
		canvas.Line(canvas.Point{Y: side / 2}, canvas.Point{X: side, Y: side / 2}).Edged(faint, 1))
	for seat := range r.Seats().All() {
		at := canvas.At(r.FromCorner(seat, r.TableSize/36, r.TableSize/36))
		d.add(Glyph(seat, at, side/96).Filled(palette.Alpha(palette.Seat(seat), 0.45)))
	}
}

func (d *drawing) deployment(r *sim.Settings, phase sim.Phase) {
	for seat := range r.Seats().All() {
		d.add(DeployArea(r, seat, phase).Filled(palette.Alpha(palette.Seat(seat), 0.16)).Edged(deploymentEdge(seat), 1.5))
	}
}

func deploymentEdge(seat sim.Seat) color.NRGBA { return palette.Alpha(palette.Seat(seat), 0.8) }

// DeployArea returns the outline of where a seat deploys in a phase.
func DeployArea(r *sim.Settings, seat sim.Seat, phase sim.Phase) canvas.Shape {
	area := r.DeployArea(seat, phase)
	corner, reach := canvas.At(area.Corner), min(area.Reach, r.TableSize)
	if area.Shape == sim.DeploySquare {
		return canvas.Rect(corner, canvas.At(r.FromCorner(seat, reach, reach)))
	}
	inward := math.Round(area.Corner.BearingTo(r.Center()).Degrees())
	return canvas.Sector(corner, reach.Inches(), inward-45, inward+45)
}
