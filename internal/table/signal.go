package table

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Signal is a gesture that the others see in passing. It is never saved.
type Signal struct {
	Kind   SignalKind       `json:"kind"`
	Seat   sim.Seat         `json:"seat"`
	Model  sim.ModelID      `json:"model,omitempty"`
	Path   []geometry.Point `json:"path,omitempty"`
	Facing geometry.Bearing `json:"facing,omitempty"`
}

// SignalKind is a kind of gesture.
type SignalKind string

// The gestures, with the fields that each sets.
const (
	Ping    SignalKind = "ping"     // a Path of one point
	Arrow   SignalKind = "arrow"    // a Path of two
	Drag    SignalKind = "drag"     // Model is held at the end of Path, on Facing
	DragEnd SignalKind = "drag_end" // Model is let go
)

// maxWaitingSignals is how many signals wait for a slow reader. Older ones are dropped.
const maxWaitingSignals = 32

// drawable reports whether g has what its kind needs, on or near the table.
func (g *Signal) drawable(s *sim.State) bool {
	middle := geometry.Point{X: s.Rules.TableSize / 2, Y: s.Rules.TableSize / 2}
	for _, p := range g.Path {
		if !middle.Within(p, 2*s.Rules.TableSize) {
			return false
		}
	}
	n := len(g.Path)
	switch g.Kind {
	case Ping:
		return n == 1
	case Arrow:
		return n == 2
	case Drag:
		return s.Model(g.Model) != nil && 1 <= n && n <= sim.MaxPathPoints+1
	default:
		return g.Kind == DragEnd
	}
}

// queueSignal adds g to those waiting. It takes the place of an earlier drag of its model.
func queueSignal(waiting []Signal, g Signal) []Signal {
	waiting = slices.DeleteFunc(waiting, func(old Signal) bool {
		return old.Kind == Drag && old.Seat == g.Seat && old.Model == g.Model
	})
	return append(waiting[max(0, len(waiting)+1-maxWaitingSignals):], g)
}

func (t *Table) relay(from *Peer, g Signal) {
	if !t.begun || !t.seatsOf(from.entry).Has(g.Seat) || !g.drawable(t.session.State()) {
		return
	}
	g.Facing = g.Facing.Turn(0)
	for p := range t.peers {
		if p != from {
			p.signals = queueSignal(p.signals, g)
			p.wake()
		}
	}
}
