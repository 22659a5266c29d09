package notation

import (
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Format writes an action that the referee accepts in s, as [Parse] reads it.
func Format(s *sim.State, a sim.Action) string {
	w := &writer{state: s}
	usual := s.Turn
	if a.Verb == sim.Answer || a.Verb == sim.Use {
		usual = s.ToAct()
	}
	if a.Seat != usual {
		w.add(a.Seat.String() + ":")
	}
	w.add(a.Verb.String())
	syntaxOf(a.Verb).write(w, &a)
	return strings.Join(w.words, " ")
}

type writer struct {
	state *sim.State
	words []string
}

// add leaves out empty words.
func (w *writer) add(words ...string) {
	for _, word := range words {
		if word != "" {
			w.words = append(w.words, word)
		}
	}
}

func (w *writer) model(id sim.ModelID) string {
	m := w.state.Model(id)
	switch {
	case m == nil:
		return ""
	case slices.Contains(pickKeywords, strings.ToLower(m.Name())) || strings.HasPrefix(m.Name(), "{") || strings.HasPrefix(m.Name(), "“"):
		return quote(m.Name())
	default:
		return m.Name()
	}
}

func (w *writer) modelAfter(keyword string, id sim.ModelID) string {
	return either(id == sim.NoModel, "", keyword+" "+w.model(id))
}

func (w *writer) path(points ...geometry.Point) {
	for _, p := range points {
		w.add(p.X.Decimal(), p.Y.Decimal())
	}
}

func (w *writer) facing(b geometry.Bearing, given bool) {
	if given {
		w.add("facing", b.Turn(0).Decimal())
	}
}

func count(n int) string { return strconv.Itoa(n) }

func either(yes bool, first, second string) string {
	if yes {
		return first
	}
	return second
}

func writePath(w *writer, a *sim.Action) {
	w.add(w.model(a.Model))
	w.path(a.Path...)
	w.facing(a.Facing, a.Faces)
}

func writeDice(w *writer, a *sim.Action) {
	for _, face := range a.Dice {
		w.add(count(int(face)))
	}
	w.add(either(len(a.Dice) == 0, "clear", ""))
}

func writeTerrain(w *writer, a *sim.Action) {
	shape := &a.Terrain.Shape
	width, depth := shape.Size()
	w.add(a.Terrain.Kind.String(), either(shape.Round(), "circle", "rect"))
	w.path(shape.Center())
	w.add(width.Decimal(), either(shape.Round(), "", depth.Decimal()))
	w.facing(shape.Facing(), shape.Facing() != 0)
}

func writeMark(w *writer, a *sim.Action) {
	k := a.Mark
	w.add(w.model(k.Model), quote(k.Name))
	for stat, change := range k.Changes {
		if change != 0 {
			w.add(sim.Stat(stat).String(), either(change > 0, "+", "")+count(int(change)))
		}
	}
	for trait := range k.Grants.All() {
		w.add(trait.String())
	}
	if k.Rule != "" {
		w.add(either(k.Gives, "gives", "rule"), quote(k.Rule))
	}
	w.add(either(k.Unit, "unit", ""), w.modelAfter("by", k.By), "for", k.Lasts.String())
}
