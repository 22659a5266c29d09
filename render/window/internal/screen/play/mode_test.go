package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func TestEachModeIsEnteredByItsGestureAndLeftByEscapeWithNothingDone(t *testing.T) {
	for name, c := range map[string]struct {
		begin func(p player)
		want  mode
	}{
		"dragging a model":   {func(p player) { p.hold("scout", 11, 27) }, &moving{}},
		"asking for a run":   {func(p player) { p.Click("model scout", "Run") }, &moving{}},
		"dragging the table": {func(p player) { p.Move(p.at(16, 14)); p.Press(ui.Left); p.Move(p.at(20, 26)) }, boxing{}},
		"dragging the handle": {func(p player) {
			p.Click("model marshal")
			p.Hover("facing handle")
			p.Press(ui.Left)
			p.Move(p.at(14, 12))
		}, &turning{}},
		"taking terrain":    {func(p player) { p.menu(p.at(16, 14), "Add terrain", "Wall") }, &placingTerrain{}},
		"choosing a spell":  {func(p player) { p.Click("model marshal", "Bulwark · 2") }, &aiming{}},
		"clicking an enemy": {func(p player) { p.Click("model anvil", "model bear") }, &attacking{}},
		"making a mark":     {func(p player) { p.Hover("model bear"); p.Key("h") }, &marking{}},
		"ending too soon":   {func(p player) { p.Click("End turn") }, &confirming{}},
	} {
		t.Run(name, func(t *testing.T) {
			p := skirmish(t)
			c.begin(p)
			p.isIn(c.want)
			p.Key("Escape")
			p.Move(p.at(17, 13)) // with the button still down, if it was
			p.Release(ui.Left)
			p.isIn(selecting{})
			assert.Empty(t, p.verbs())
		})
	}
}

func TestADragCanChangeItsPaceAndPinWaypoints(t *testing.T) {
	p := skirmish(t)
	p.hold("scout", 11, 27)
	p.Key("Space")
	p.Move(p.at(13, 27))
	assert.Len(t, p.screen.hand().plan.Legs[0].Path, 3)
	p.Key("r")
	p.See("Run 3.")
	p.Release(ui.Left)
	p.standsAt("scout", 13, 27)
	assert.Equal(t, []sim.Verb{sim.Run}, p.verbs())
}

func TestDraggingAgainChangesTheMoveJustMade(t *testing.T) {
	p := skirmish(t)
	p.drag("scout", 11, 27)
	p.drag("scout", 12, 33)
	p.standsAt("scout", 12, 33)
	assert.Equal(t, []sim.Verb{sim.Move}, p.verbs())
}

func TestEveryCommandIsNamedAndNoKeyHasTwo(t *testing.T) {
	bound := map[ui.Chord]string{}
	for id, c := range commandTable() {
		assert.NotEmpty(t, c.name, id)
		assert.NotNil(t, c.run, c.name)
		for _, key := range c.keys {
			assert.Empty(t, bound[key], "%v is also %s's", key, c.name)
			assert.NotEmpty(t, c.about, c.name)
			bound[key] = c.name
		}
	}
	assert.Contains(t, Keys(), ui.Binding{Press: "Q, E", Does: "Turn 15°; with Shift, 1°"})
}
