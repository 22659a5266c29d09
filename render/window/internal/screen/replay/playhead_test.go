package replay

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/internal/snapshot"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
)

func skirmish(t *testing.T) *playhead {
	p := &playhead{speed: 1}
	p.load(replay.New(gametest.Script(t, gametest.Skirmish, gametest.SkirmishPlay).Record), 0)
	return p
}

func TestJumpsGoToTheNextStopAndEndAtTheEnds(t *testing.T) {
	p := skirmish(t)
	for _, c := range []struct{ from, direction, to int }{{0, 1, 6}, {3, 1, 6}, {6, 1, 7}, {7, 1, 7}, {7, -1, 6}, {6, -1, 0}, {3, -1, 0}, {0, -1, 0}} {
		p.seek(c.from)
		p.jump(p.turns, c.direction)
		assert.Equal(t, c.to, p.moment, "%+v", c)
		assert.Equal(t, p.reel.Record.StateAt(c.to).Hash(), p.state.Hash())
	}
}

func TestTheReplayFramesTheFightUntilItsViewerSetsTheView(t *testing.T) {
	w := uitest.Open(t, New(Options{Record: gametest.Script(t, gametest.Skirmish, gametest.SkirmishPlay).Record}))
	w.See("zoomed in")
	w.Click("Frame the fight")
	w.Key("ArrowDown", "ArrowDown")
	assert.False(t, w.Has("zoomed in"))
}

func TestPlayTakesTimeInProportionToTheSpeedAndStopsAtTheEnd(t *testing.T) {
	lasts := func(speed float64) (took time.Duration) {
		p := skirmish(t)
		p.speed = speed
		for p.toggle(); p.playing; took += time.Millisecond {
			p.advance(time.Millisecond)
		}
		assert.Equal(t, p.reel.End(), p.moment)
		p.toggle()
		assert.Zero(t, p.moment, "it plays again from the start")
		return took
	}
	assert.InEpsilon(t, lasts(1).Seconds(), 8*lasts(8).Seconds(), 0.01)
}

// BenchmarkSeek is all the work of a jump to another moment of a seven-round game,
// short of painting the window. A cold one also draws every base's sprite anew,
// at the size it has on a screen 800 pixels high.
func BenchmarkSeek(b *testing.B) {
	var p playhead
	p.load(replay.New(gametest.SevenRounds(b).Record), 0)
	for _, name := range []string{"warm", "cold"} {
		b.Run(name, func(b *testing.B) {
			legend := scene.LegendOf(p.reel.Record.State(), nil)
			const stride = 151 // a prime, to reach every moment
			for b.Loop() {
				p.seek((p.moment + stride) % (p.reel.End() + 1))
				p.reel.Luck(p.moment)
				snapshot.Trails(p.recent())
				scene.GroundOf(p.state)
				scene.ObjectivesOf(p.state).Shapes()
				for m := range p.state.Standing() {
					token := legend.Token(p.state, m)
					if name == "cold" {
						canvas.Sprite(token.Base(), token.Extent(), 12)
						canvas.Sprite(token.Badges(), token.Extent(), 12)
					}
				}
			}
		})
	}
}

func TestTheFirstFrameHasThePlayersInTheirSeats(t *testing.T) {
	var p playhead
	p.load(replay.New(gametest.SevenRounds(t).Record), 0)
	for seat, player := range p.reel.Record.State().Players {
		assert.Equal(t, player.Entry, p.state.Players[seat].Entry)
	}
	assert.Equal(t, sim.PlacingTerrain, p.state.Phase)
}
