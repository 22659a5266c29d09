package replay

import (
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/sim"
)

// playhead is the moment on show, and how it moves.
type playhead struct {
	reel         *replay.Reel
	beats, turns []int // moments to jump between

	moment  int
	state   *sim.State
	playing bool
	speed   float64       // 1 is the usual pace
	shown   time.Duration // how long the moment has been on show, at the usual pace
}

func (p *playhead) load(reel *replay.Reel, moment int) {
	p.reel = reel
	p.beats = slices.DeleteFunc(reel.Beats(), func(moment int) bool { return moment < reel.Start() })
	p.turns = nil
	p.state = nil
	for _, t := range reel.Turns {
		p.turns = append(p.turns, max(reel.Start(), t.From))
	}
	p.seek(moment)
}

// seek shows a moment, and pauses there.
func (p *playhead) seek(moment int) {
	p.playing = false
	p.show(moment)
}

func (p *playhead) show(moment int) {
	moment = min(max(p.reel.Start(), moment), p.reel.End())
	if moment != p.moment || p.state == nil {
		p.moment, p.state = moment, p.reel.Record.StateAt(moment)
	}
}

// jump seeks the nearest of some moments in a direction, or else that end of the game.
func (p *playhead) jump(stops []int, direction int) {
	i, on := slices.BinarySearch(stops, p.moment)
	if direction < 0 || on {
		i += direction
	}
	switch {
	case i < 0:
		p.seek(0)
	case i >= len(stops):
		p.seek(p.reel.End())
	default:
		p.seek(stops[i])
	}
}

// toggle plays or pauses. At the end it plays from the start.
func (p *playhead) toggle() {
	p.playing = !p.playing
	if p.playing && p.moment == p.reel.End() {
		p.show(0)
	}
	p.shown = p.stay(p.moment)
}

// advance plays for a time.
func (p *playhead) advance(elapsed time.Duration) {
	if !p.playing {
		return
	}
	moment := p.moment
	for p.shown += time.Duration(float64(elapsed) * p.speed); p.playing && p.shown >= p.stay(moment); {
		p.playing = moment < p.reel.End()
		if p.playing {
			p.shown -= p.stay(moment)
			moment++
		}
	}
	p.show(moment)
}

// lineTime is how long a line of the log is given, at the usual pace.
const lineTime = 400 * time.Millisecond

// stay returns how long a moment is shown at the usual pace: long enough to read it.
func (p *playhead) stay(moment int) time.Duration {
	stay := lineTime / 8
	for _, e := range p.reel.Between(moment-1, moment) {
		switch {
		case e.Kind == narrate.Comment:
			stay += 8 * lineTime
		case e.Notable():
			stay += 2 * lineTime
		case e.Kind != narrate.Minor:
			stay += lineTime
		}
	}
	return stay
}

// recent returns what the activation in hand has done so far.
func (p *playhead) recent() []replay.Entry {
	i, _ := slices.BinarySearch(p.beats, p.moment)
	return p.reel.Between(p.beats[max(0, i-1)], p.moment)
}
