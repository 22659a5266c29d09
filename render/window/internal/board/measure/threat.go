package measure

import (
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/tactics"
	"github.com/kommandant/kommandant/sim"
)

// Threat draws how far one model can strike next turn, by a charge and by a shot.
func Threat(s *sim.State, m *sim.Model) Sketch {
	k := Sketch{Says: narrate.Model(s, m) + " cannot charge"}
	charge, gun := s.ChargeThreat(m), tactics.GunReach(s, m)
	if charge > 0 && !tactics.HeldBack(s, m) {
		k.Under = append(k.Under, canvas.Disc(canvas.At(m.Base.Center), (m.Base.Radius+charge).Inches()).Filled(palette.Alpha(alarm, 0.2)))
		for o := range s.Standing() {
			if s.Opposes(m.Seat, o.Seat) && m.Base.Within(o.Base, charge) {
				k.light(o, alarm)
			}
		}
		k.ring(m.Base, charge, "Charge ", inward(s, m.Base)-15, palette.Danger)
		k.Says = fmt.Sprintf("%s strikes %s with a charge", narrate.Model(s, m), narrate.Inches(charge))
	}
	if gun > 0 {
		k.ring(m.Base, gun, "Move and shoot ", inward(s, m.Base)+15, palette.Warning)
		k.Says += fmt.Sprintf(", and shoots %s after a move", narrate.Inches(gun))
	}
	return k
}

// Safety shades where m could be charged by any enemy. It does not depend on
// where m stands.
func Safety(s *sim.State, m *sim.Model) Sketch {
	var k Sketch
	danger := DangerTo(s, m.ID)
	// The two differ in more than hue, for players who cannot tell red from green.
	k.wash(danger.InReach(), canvas.Shape{}.Edged(palette.Warning, 1.5).Dashed(4))
	k.wash(danger.Charged(), canvas.Shape{}.Filled(palette.Alpha(bruise, 0.5)).Edged(palette.Mix(alarm, chalk, 0.5), 1.5))
	k.Says = fmt.Sprintf("%s can be charged in the shade, and within the dashes if a lane opens", narrate.Model(s, m))
	return k
}

// Exposure lights the enemies that can charge m where it stands.
func Exposure(s *sim.State, m *sim.Model) Sketch {
	var k Sketch
	for _, o := range DangerTo(s, m.ID).Chargers(m.Base.Center) {
		k.light(o, chalk)
	}
	k.Says = "can be charged by " + names(s, k.Lit)
	return k
}

// Lanes draws m's charge at each enemy that it might reach: a full lane if it
// lands, and a dashed line with the reason if not.
func Lanes(s *sim.State, m *sim.Model) Sketch {
	reach := s.ChargeThreat(m)
	if reach == 0 || tactics.HeldBack(s, m) {
		return Sketch{Says: narrate.Model(s, m) + " cannot charge"}
	}
	var k Sketch
	at, facing := canvas.At(m.Base.Center), m.Facing.Degrees()
	k.draw(canvas.Arc(at, (m.Base.Radius+reach).Inches(), facing-90, facing+90).Edged(palette.Alpha(chalk, 0.7), 1.25).Dashed(4))
	for o := range s.Standing() {
		if !s.Opposes(m.Seat, o.Seat) || !m.Base.Within(o.Base, reach) {
			continue
		}
		if lane := tactics.LaneTo(s, m, o); lane.Lands {
			k.lane(m, lane.Stop)
			k.light(o, palette.Good)
		} else {
			way := m.Base.Span(o.Base)
			k.draw(canvas.Line(canvas.At(way.From), canvas.At(way.To)).Edged(palette.Danger, 1.5).Dashed(3))
			k.aside(canvas.At(way.At(0.7)), failure(s, m, lane), palette.Danger)
		}
	}
	k.Says = fmt.Sprintf("%s can charge %s", narrate.Model(s, m), names(s, k.Lit))
	return k
}

func failure(s *sim.State, m *sim.Model, l tactics.Lane) string {
	if !l.Seen {
		return "unseen"
	}
	return narrate.Inches(m.StandingAt(l.Stop).Base.Gap(l.Target.Base)-s.MeleeRange(m)) + " short"
}

func (k *Sketch) lane(m *sim.Model, stop geometry.Point) {
	from := canvas.At(m.Base.Center)
	to := canvas.At(stop)
	r := m.Base.Radius.Inches()
	bearing := m.Base.Center.BearingTo(stop).Degrees()
	swept := canvas.Arc(to, r, bearing-90, bearing+90).Path
	swept = append(swept, from.Step(bearing+90, r), from.Step(bearing-90, r))
	k.Under = append(k.Under, canvas.Polygon(swept...).Filled(palette.Alpha(palette.Good, 0.22)))
	k.draw(canvas.Disc(to, r).Edged(palette.Good, 1.5))
}
