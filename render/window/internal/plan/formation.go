package plan

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Formation is how models that move together end up.
type Formation uint8

// The formations. All but the first are numbered by their ranks.
const (
	AsTheyStand Formation = iota
	Line
	TwoRanks
	ThreeRanks
)

var formationNames = []string{"as they stand", "in line", "in two ranks", "in three ranks"}

func (f Formation) String() string { return enum.Name(f, formationNames) }

// Next returns the formation after f, going round.
func (f Formation) Next() Formation { return (f + 1) % (ThreeRanks + 1) }

// elbowRoom is the gap between the bases of a formation, in inches.
const elbowRoom = 0.2

// places returns where each mover belongs when the held one goes to a point.
func (d *Draft) places(to geometry.Point, r Request) map[sim.ModelID]geometry.Point {
	held := d.now.Model(d.Movers[0])
	offsets, front := map[sim.ModelID]canvas.Point{}, r.Wheel.Degrees()
	for _, id := range d.Movers {
		offsets[id] = canvas.At(d.now.Model(id).Base.Center.Sub(held.Base.Center))
	}
	if !held.OnTable() {
		r.Formation = cmp.Or(r.Formation, TwoRanks)
	}
	if r.Formation != AsTheyStand {
		from := d.From.Model(held.ID)
		switch {
		case r.Faces:
			front = r.Facing.Degrees()
		case walks(d.From, r.Verb):
			front = from.Base.Center.BearingTo(to).Degrees()
		default:
			front = to.BearingTo(d.From.Rules.Center()).Degrees()
		}
		d.drawUp(offsets, int(r.Formation), front)
	}
	places := map[sim.ModelID]geometry.Point{}
	for id, offset := range offsets {
		offset = offset.Turned(front)
		places[id] = to.Add(geometry.At(offset.X, offset.Y)).Snap()
	}
	return places
}

// drawUp replaces the offsets with ranks that face north, centred on the first.
// Each model takes a place on its own side, so that paths do not cross.
func (d *Draft) drawUp(offsets map[sim.ModelID]canvas.Point, ranks int, front float64) {
	pitch := 0.0
	for _, id := range d.Movers {
		offsets[id] = offsets[id].Turned(-front)
		pitch = max(pitch, 2*d.now.Model(id).Base.Radius.Inches()+elbowRoom)
	}
	ids := slices.SortedStableFunc(slices.Values(d.Movers), func(a, b sim.ModelID) int { return cmp.Compare(offsets[a].X, offsets[b].X) })
	file := -float64((len(ids)-1)/ranks) / 2
	for members := range slices.Chunk(ids, ranks) {
		slices.SortStableFunc(members, func(a, b sim.ModelID) int { return cmp.Compare(offsets[b].Y, offsets[a].Y) })
		for rank, id := range members {
			offsets[id] = canvas.Point{X: file * pitch, Y: -float64(rank) * pitch}
		}
		file++
	}
}
