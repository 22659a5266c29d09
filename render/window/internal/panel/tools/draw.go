package tools

import (
	"slices"

	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// draw adds the pins, the one in hand, the ghosts and the animations to the
// board's layers, and returns the words for the hint line.
func (k *Kit) draw(f *ui.Frame, v *View, inHand []pin) string {
	pins, ghosts := slices.Concat(k.pins, inHand), k.ghosts
	trying := len(inHand) > 0 && inHand[0].tool == ghost
	if trying {
		pins, ghosts = k.pins, withGhost(ghosts, inHand[0].ghost(v.State))
	}
	supposed := measure.Suppose(v.State, ghosts)
	var all measure.Sketch
	for _, g := range ghosts {
		all.Add(g.Sketch(v.State, supposed))
	}
	ghostSays := all.Says
	if d := v.Dragged; d != nil {
		supposed = measure.Suppose(supposed, []measure.Ghost{{Model: d.ID, At: d.Base.Center, Facing: d.Facing}})
		if v.State.Phase == sim.Playing {
			all.Add(measure.Distances(supposed, d, v.Board.Scale(), v.Board.Turn()))
		}
	}
	var washed []pin
	for _, p := range pins {
		if specs[p.tool].wash {
			washed = append(slices.DeleteFunc(washed, func(o pin) bool { return o.tool == p.tool }), p)
		}
	}
	wash := k.washes.show(f, v, washed, k.ghosts)
	all.Add(wash)
	for _, p := range pins {
		m := supposed.Model(p.from.Model)
		switch {
		case !specs[p.tool].wash:
			all.Add(p.sketch(supposed))
		case p.tool == danger && v.Dragged != nil && v.Dragged.ID == m.ID:
			all.Add(measure.Exposure(supposed, m))
			all.Says, k.pinnedAt = "There it "+all.Says, f.Now
		case p.tool == danger:
			all.Add(measure.Exposure(supposed, m))
			fallthrough
		default:
			all.Says = wash.Says
		}
	}
	if trying || k.ghostLast && len(inHand) == 0 && v.Dragged == nil {
		all.Says = ghostSays
	}
	if k.Motion.Advance(f.Now) {
		f.Wake()
	}
	all.Over = append(all.Over, k.Motion.Shapes(v.Board.MotionView())...)
	v.Layers.Add(all)
	v.Layers.Offset = k.Motion.Offset
	return k.hint(f, v, all.Says, len(inHand) > 0)
}

// hint prompts for the tool in hand. The reading of one that has been put down
// shows for a while, and then gives the line back to the game.
func (k *Kit) hint(f *ui.Frame, v *View, says string, reading bool) string {
	ifRoom := func(more string) string {
		if both := says + " · " + more; f.Width(both, ui.Body) < v.Board.Area.W {
			return both
		}
		return says
	}
	if k.hand == nil {
		if says != "" && f.Now.Sub(k.pinnedAt) < readingTime {
			return ifRoom("X clears")
		}
		return ""
	}
	prompt := specs[k.hand.tool].prompt[0]
	if k.hand.anchored {
		prompt = specs[k.hand.tool].prompt[1]
	}
	if reading && says != "" {
		return ifRoom(prompt)
	}
	return prompt + " · Esc puts it down"
}
