package measure

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Blast lays a blast template of that diameter.
func Blast(s *sim.State, at geometry.Point, diameter geometry.Length) Sketch {
	disc := geometry.Disc(geometry.Circle{Center: at, Radius: diameter / 2})
	return template(s, &disc, sim.NoModel, narrate.Inches(diameter)+" blast")
}

// Spray lays a spray template from the edge of a base toward a point.
func Spray(s *sim.State, from End, toward geometry.Point, length geometry.Length) Sketch {
	base := from.In(s)
	wedge := sim.SprayTemplate(base.Center.Toward(toward, base.Radius), base.Center.BearingTo(toward), length)
	return template(s, &wedge, from.Model, narrate.Inches(length)+" spray")
}

func template(s *sim.State, area *geometry.Shape, except sim.ModelID, name string) Sketch {
	var k Sketch
	k.draw(canvas.Outline(area).Filled(palette.Alpha(palette.Warning, 0.3)).Edged(palette.Warning, 2))
	for m := range s.Standing() {
		if m.ID != except && area.Within(m.Base, 0) {
			k.light(m, chalk)
		}
	}
	k.Says = fmt.Sprintf("The %s covers %s", name, names(s, k.Lit))
	return k
}
