package tools

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/sim"
)

type tool uint8

const (
	ruler tool = iota
	ring
	ranges
	threat
	danger
	sight
	lanes
	blast
	spray
	ghost
	ping
	toolCount
)

// grip is what a tool needs from the pointer.
type grip uint8

const (
	onModel   grip = iota // a model
	onPoint               // a base, a flag or a point
	fromModel             // two ends, of which the first may be the model chosen already
	fromPoint             // two ends
)

type spec struct {
	name   string
	key    rune
	about  string
	prompt [2]string // before and after the first end is chosen
	grip   grip
	sizes  []int // in inches
	wash   bool  // it covers the table: one at a time, and worked out in the background
}

var specs = [toolCount]spec{
	ruler: {
		name: "Ruler", key: 'm', about: "Measure between any two bases or points", grip: fromModel,
		prompt: [2]string{"Drag from a base or a point to another", "Click to leave it there"},
	},
	ring: {
		name: "Ring", about: "A range ring round a base or a point (type its inches)", grip: onPoint,
		prompt: [2]string{"Click a base or a point"}, sizes: []int{4, 5, 6, 8, 10, 12, 14, 16},
	},
	ranges: {
		name: "Ranges", key: 'k', about: "Arcs, melee reach, gun, control and command ranges",
		prompt: [2]string{"Click a model to keep its ranges"},
	},
	threat: {
		name: "Threat", key: 't', about: "How far one model can charge and shoot",
		prompt: [2]string{"Click a model to keep its threat"},
	},
	danger: {
		name: "Danger", key: 'u', about: "Where a model, or your caster, can be charged by any enemy", wash: true,
		prompt: [2]string{"Click the model that you want to keep safe"},
	},
	sight: {
		name: "Sight", key: 'v', about: "What a model can and cannot see", wash: true,
		prompt: [2]string{"Click a model to keep its view"},
	},
	lanes: {
		name: "Lanes", key: 'l', about: "A model’s charge lanes",
		prompt: [2]string{"Click a model to keep its lanes"},
	},
	blast: {
		name: "Blast", key: 'b', about: "A blast template (again for the next size)", grip: onPoint,
		prompt: [2]string{"Click to leave it there"}, sizes: []int{3, 4, 5},
	},
	spray: {
		name: "Spray", key: 'y', about: "A spray template (again for the next size)", grip: fromModel,
		prompt: [2]string{"Click the model that sprays", "Click to leave it there"}, sizes: []int{6, 8, 10},
	},
	ghost: {
		name: "Ghost", key: 'g', about: "Try a position: the other tools then measure from there", grip: fromModel,
		prompt: [2]string{"Click the model to try a position for", "Q and E turn it · click to leave it there"},
	},
	ping: {
		name: "Ping", key: 'p', about: "Point at the table for all to see", grip: fromPoint,
		prompt: [2]string{"Click to ping, or drag to draw an arrow", "Let go to show the arrow"},
	},
}

func (p *pin) sketch(s *sim.State) measure.Sketch {
	size := geometry.Length(p.size) * geometry.Inch
	switch p.tool {
	case ruler:
		return measure.Ruler(s, p.from, p.to)
	case ring:
		return measure.Ring(s, p.from, size)
	case blast:
		return measure.Blast(s, p.from.In(s).Center, size)
	case spray:
		return measure.Spray(s, p.from, p.to.In(s).Center, size)
	default:
		return ofModel[p.tool](s, s.Model(p.from.Model))
	}
}

var ofModel = [toolCount]func(*sim.State, *sim.Model) measure.Sketch{
	ranges: measure.Ranges, threat: measure.Threat, danger: measure.Safety, sight: measure.Sight, lanes: measure.Lanes,
}

// templateOf returns the inches of a model's own blast or spray, or 0.
func templateOf(m *sim.Model, t tool) int {
	if m == nil {
		return 0
	}
	for _, w := range m.Profile.Weapons {
		if t == blast && w.Blast > 0 {
			return int(w.Blast / geometry.Inch)
		} else if t == spray && w.Qualities.Has(sim.Spray) {
			return int(w.Range / geometry.Inch)
		}
	}
	return 0
}
