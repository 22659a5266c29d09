package scene

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/sim"
)

const (
	// namesFrom is the zoom, in pixels to the inch, below which no name is written.
	namesFrom = 17
	// nameSize is the size of a name's letters, in pixels.
	nameSize = 11
)

// box is an upright rectangle of a drawing.
type box struct{ low, high canvas.Point }

func boxAround(at canvas.Point, halfWidth, halfHeight float64) box {
	return box{at.Shift(-halfWidth, -halfHeight), at.Shift(halfWidth, halfHeight)}
}

func (b box) overlaps(o box) bool {
	return b.low.X < o.high.X && o.low.X < b.high.X && b.low.Y < o.high.Y && o.low.Y < b.high.Y
}

// Names writes each model's name below or above it, and each unit's by one of its troopers,
// where that hides no model and no other name. So more appear as the zoom makes room. Scale
// is in pixels to the inch, and the labels are for a drawing turned clockwise by so many degrees.
func (l *Legend) Names(s *sim.State, scale, turn float64) []canvas.Shape {
	if scale < namesFrom {
		return nil
	}
	place := func(base geometry.Circle) canvas.Point { return canvas.At(base.Center).Turned(turn) }
	models := slices.Collect(Shown(s))
	var taken []box
	for _, m := range models {
		r := 0.9 * m.Base.Radius.Inches() // a name may cut the corner of a base's box
		taken = append(taken, boxAround(place(m.Base), r, r))
		if m.Recruit.Unit != "" && s.Leader(m).ID == m.ID {
			taken = append(taken, boxAround(place(m.Base).Shift(0.7*r, r+0.2), 0.25, 0.2)) // its pennant
		}
	}
	for flag := range s.StandingFlags() {
		r := flag.Base.Radius.Inches()
		taken = append(taken, boxAround(place(flag.Base), r, r))
	}
	for _, shape := range ObjectivesOf(s).Shapes() {
		if shape.Text != "" {
			taken = append(taken, boxAround(shape.Center.Turned(turn), canvas.TextWidth(shape)/2, shape.Width/2))
		}
	}
	// Casters have the first choice of room, and troopers the last.
	slices.SortStableFunc(models, func(a, b *sim.Model) int { return cmp.Compare(nameRank(a), nameRank(b)) })
	var labels []canvas.Shape
	named := map[sim.ModelID]bool{}
	for _, m := range models {
		if named[m.Group] {
			continue
		}
		label := canvas.Label(place(m.Base), l.entries[m.ID-1].name, nameSize/scale, palette.Mix(palette.Seat(m.Seat), palette.White, 0.6))
		halfWidth, halfHeight := canvas.TextWidth(label)/2+4/scale, (nameSize/2+2)/scale
		clearance := m.Base.Radius.Inches() + 0.22
		for _, by := range [...]canvas.Point{{Y: -clearance - halfHeight}, {Y: clearance + halfHeight}} {
			label.Center = place(m.Base).Add(by)
			if room := boxAround(label.Center, halfWidth, halfHeight); !slices.ContainsFunc(taken, room.overlaps) {
				label.Stroke = palette.Alpha(palette.Ink, 0.75)
				labels = append(labels, label)
				taken = append(taken, room)
				named[m.Group] = true
				break
			}
		}
	}
	return labels
}

func nameRank(m *sim.Model) int {
	switch {
	case m.Profile.Type.Leads():
		return 0
	case m.Recruit.Unit == "":
		return 1
	}
	return 2
}
