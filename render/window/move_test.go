package window_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

func TestAUnitOfTenMovesWithOneDragIsTouchedUpAndUndoneAsOne(t *testing.T) {
	t.Parallel()
	p := skirmish(t)
	start := p.state()
	p.hold("rifle1", 21, 14)
	p.See("10 models")
	p.Release(windowtest.Left)
	p.drag("rifle5", 29, 15)

	s := p.state()
	for i := range 10 {
		if id := fmt.Sprint("rifle", i+1); id != "rifle5" {
			from := start.Named(id).Base.Center
			standsAt(t, s, id, from.X.Inches(), from.Y.Inches()+4)
		}
	}
	standsAt(t, s, "rifle5", 29, 15)

	p.Click("Undo")
	assert.Equal(t, start.Hash(), p.state().Hash())
}

func TestADragGoesRoundAnObstacleAndSnapsToTheFlag(t *testing.T) {
	t.Parallel()
	p := skirmish(t).stopReminders()
	p.hold("scout", 17.8, 30.9)
	p.See("Touching the flag")
	p.See("of 12″")
	p.Release(windowtest.Left)
	p.See("Blue takes Orange’s flag")
	p.Click("End turn")
	p.See("Blue has 1")

	run := p.saved("the point", func(s *sim.State) bool { return s.Players[sim.SW].Points == 1 }).Steps()[0].Action
	assert.Equal(t, sim.Run, run.Verb)
	assert.Greater(t, len(run.Path), 1)
}

func TestKeysStepTurnAndPinWaypointsAndABoxMovesSeveral(t *testing.T) {
	t.Parallel()
	p := skirmish(t).stopReminders()
	p.Click("model marshal")
	p.Key("Up", "Up", "shift+Right", "e")
	marshal := p.state().Named("marshal")
	assert.Equal(t, geometry.At(14.1, 19), marshal.Base.Center)
	assert.Equal(t, geometry.Degrees(60), marshal.Facing)
	p.Drag(p.See("facing handle").Center(), p.OnTable(14.1, 10))
	assert.InDelta(t, 180, p.state().Named("marshal").Facing.Degrees(), 2)
	p.Key("ctrl+z")

	p.hold("scout", 11, 27)
	p.Key("space")
	p.Move(p.OnTable(9, 27))
	p.Release(windowtest.Left)
	steps := p.saved("the scout's move", func(s *sim.State) bool { return s.Named("scout").Act.Moved != sim.NoCause }).Steps()
	require.Len(t, steps, 1)
	assert.Len(t, steps[0].Action.Path, 2)

	p.Drag(p.OnTable(12, 15), p.OnTable(21, 24))
	p.drag("anvil", 19, 25)
	s := p.state()
	standsAt(t, s, "anvil", 19, 25)
	standsAt(t, s, "marshal", 14, 20)
}

func TestACasterIsWarnedBeforeItsActivationEndsInTheKillbox(t *testing.T) {
	t.Parallel()
	p := skirmish(t).stopReminders()
	p.hold("marshal", 10, 17)
	p.See("In the killbox")
	p.Release(windowtest.Left)
	p.See("Marshal takes 5: in the killbox")
	p.drag("scout", 11, 27)
	p.Click("Go back")
	assert.Zero(t, p.state().Named("marshal").Damage)
	p.Click("End turn")
	p.Click("Take the damage")
	assert.Equal(t, 5, p.state().Named("marshal").Damage)
}

func TestWhenOnlyScoreIsKeptAnyModelGoesAnywhere(t *testing.T) {
	t.Parallel()
	p := skirmish(t, "--set", "referee=scenario")
	p.hold("laggard", 24, 28)
	p.See("Move 25.")
	p.Release(windowtest.Left)
	p.Click("box 12")
	s := p.state()
	standsAt(t, s, "laggard", 24, 28)
	assert.Equal(t, 5, s.Named("laggard").Damage)
}

func TestAUnitChargesWithOneDragAndEachTrooperAttacksInTurn(t *testing.T) {
	t.Parallel()
	p := openPosition(t, "testdata/charge.toml")
	assert.False(t, p.Has("Pink has 0"), "a seat with no army is not on the score board")
	p.Hover("model pike2")
	p.Press(windowtest.Left)
	p.Move(p.model("ogre"))
	p.See("2 models cannot reach, and run")
	p.Release(windowtest.Left)
	for _, pike := range []string{"2", "1"} {
		p.See("Pikes " + pike + " → Ogre")
		p.Click("Attack")
	}
	assert.Equal(t, append(slices.Repeat([]sim.Verb{sim.Charge}, 4), sim.Run, sim.Run, sim.Attack, sim.Attack), p.verbs())
}
