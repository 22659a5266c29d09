package measure

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

var smallBase = sim.Profile{Base: 30 * geometry.Millimetre}

// Shadow returns where the centre of a small base would be hidden from m.
func Shadow(s *sim.State, m *sim.Model) Region {
	target := sim.Model{Profile: &smallBase, Status: sim.OnTable, Base: geometry.Circle{Radius: smallBase.Base / 2}}
	return trace(s.Rules.TableSize, func(p geometry.Point) bool {
		target.Base.Center = p
		return !target.Base.Overlaps(m.Base) && !s.Sees(m, &target)
	})
}

// Sight shades m's [Shadow], and lights the enemies that it sees.
func Sight(s *sim.State, m *sim.Model) Sketch {
	var k Sketch
	k.wash(Shadow(s, m), canvas.Shape{}.Filled(palette.Alpha(palette.Ink, 0.6)))
	enemies := 0
	for o := range s.Standing() {
		if !s.Opposes(m.Seat, o.Seat) {
			continue
		}
		enemies++
		if s.Sees(m, o) {
			k.light(o, chalk)
		}
	}
	k.Says = fmt.Sprintf("%s sees %d of %d enemies (ringed), and nothing centred in the shade",
		narrate.Model(s, m), len(k.Lit), enemies)
	return k
}
