package measure

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// Ring draws what is within d of an end, and lights the models there.
func Ring(s *sim.State, from End, d geometry.Length) Sketch {
	var k Sketch
	base := from.In(s)
	for o := range s.Standing() {
		if o.ID != from.Model && base.Within(o.Base, d) {
			k.light(o, aqua)
		}
	}
	k.ring(base, d, "", inward(s, base), aqua)
	k.Says = fmt.Sprintf("Within %s of %s: %s", narrate.Inches(d), from.Name, names(s, k.Lit))
	return k
}

// Ranges draws the ranges that bear on a model: its arcs and melee reach, its
// longest shot, its caster's control and its leader's command.
func Ranges(s *sim.State, m *sim.Model) Sketch {
	k := arcs(s, m)
	var says []string
	if reach := s.MeleeRange(m); reach > 0 {
		says = append(says, "melee "+narrate.Inches(reach))
	}
	if w := longest(m); w != nil {
		at := canvas.At(m.Base.Center)
		facing := m.Facing.Degrees()
		radius := (m.Base.Radius + w.Range).Inches()
		k.draw(canvas.Arc(at, radius, facing-90, facing+90).Edged(palette.Warning, 1.5))
		k.label(at.Step(facing-25, radius), w.Name+" "+narrate.Inches(w.Range), palette.Warning)
		says = append(says, w.Name+" "+narrate.Inches(w.Range))
	}
	caster := m
	if !m.Profile.Type.Leads() {
		caster = s.Model(m.Controller)
	}
	if caster != nil && caster.OnTable() {
		origin, reach := s.ControlOrigin(caster).Base, s.ControlRange(caster)
		k.ring(origin, reach, "Control ", inward(s, origin)+25, aqua)
		inside := s.InControlRange(m) || caster == m && origin.Within(m.Base, reach)
		says = append(says, within(inside, "control", reach))
	}
	if m.Recruit.Unit != "" {
		leader := s.Leader(m)
		command := geometry.Length(s.StatOf(leader, sim.CMD)) * geometry.Inch
		k.ring(leader.Base, command, "Command ", inward(s, leader.Base)+25, aqua)
		says = append(says, within(s.InCommand(m), "command", command))
	}
	k.Says = strings.TrimSuffix(narrate.Model(s, m)+": "+strings.Join(says, " · "), ": ")
	return k
}

func within(is bool, what string, d geometry.Length) string {
	if !is {
		return "outside the " + narrate.Inches(d) + " of " + what
	}
	return what + " " + narrate.Inches(d)
}

// arcs draws the line between front and back, and lights the enemies engaged.
func arcs(s *sim.State, m *sim.Model) Sketch {
	var k Sketch
	at, facing := canvas.At(m.Base.Center), m.Facing.Degrees()
	radius := (m.Base.Radius + s.MeleeRange(m)).Inches()
	k.draw(canvas.Line(at.Step(facing-90, radius+3), at.Step(facing+90, radius+3)).Edged(palette.Alpha(chalk, 0.8), 1.25).Dashed(4))
	if s.MeleeRange(m) > 0 {
		k.Under = append(k.Under, canvas.Sector(at, radius, facing-90, facing+90).Filled(palette.Alpha(alarm, 0.4)).Edged(alarm, 1.25))
	}
	for o := range s.Standing() {
		if s.Opposes(m.Seat, o.Seat) && s.Engages(m, o) {
			k.light(o, alarm)
		}
	}
	return k
}

func longest(m *sim.Model) *sim.Weapon {
	var best *sim.Weapon
	for i := range m.Profile.Weapons {
		if w := &m.Profile.Weapons[i]; w.Kind != sim.Melee && (best == nil || w.Range > best.Range) {
			best = w
		}
	}
	return best
}

// names lists a few models, and counts the rest.
func names(s *sim.State, ids []sim.ModelID) string {
	const most = 2
	if len(ids) == 0 {
		return "nobody"
	}
	var named []string
	for _, id := range ids[:min(most, len(ids))] {
		named = append(named, narrate.Model(s, s.Model(id)))
	}
	if len(ids) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(named, ", "), len(ids)-most)
	}
	return strings.Join(named, ", ")
}
