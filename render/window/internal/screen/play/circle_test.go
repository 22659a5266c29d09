package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/window/internal/board/measure"
	"github.com/kommandant/kommandant/render/window/internal/plan"
)

// The two casters have a control range of 12 inches from the orb, which reaches far and not near.
const circle = `
flags = []
model = [
  { id = "ann", name = "Ann", seat = "sw", type = "caster", at = [14, 14], pool = 0, spells = [{ name = "Veil of Mists", cost = 2 }], abilities = [
    { name = "Coven" }, { name = "Gloom", rule = "rule Gloom\nenemies in control range: -1 DEF\n" },
  ] },
  { id = "bea", name = "Bea", seat = "sw", type = "caster", at = [18, 14], pool = 0, spells = [{ name = "Veil of Mists", cost = 2 }], abilities = [{ name = "Coven" }] },
  { id = "orb", name = "Egregore", seat = "sw", at = [22, 22], pool = 6 },
  { id = "near", seat = "nw", at = [8, 12] },
  { id = "far", seat = "nw", at = [30, 28] },
]`

func TestControlRangeIsShownFromItsOrigin(t *testing.T) {
	p := sit(t, gametest.Script(t, circle))
	ann, orb := p.named("ann"), p.named("orb")
	p.Click("model ann")
	p.See("6 focus on Egregore · control 12″ from Egregore")
	assert.Contains(t, plan.Auras(p.state(), ann), plan.Aura{Rules: []string{"Gloom"}, From: orb.ID, Reach: 12 * geometry.Inch})

	var ringed []canvas.Point
	sketch := measure.Ranges(p.state(), ann)
	for _, shape := range append(sketch.Under, sketch.Over...) {
		ringed = append(ringed, shape.Center)
	}
	assert.Contains(t, ringed, canvas.At(orb.Base.Center))

	powers := plan.Powers(p.state(), ann)
	require.Len(t, powers, 1)
	assert.Equal(t, orb.ID, powers[0].Origin())

	p.screen.beginMark(ann, "Hex")
	mark := p.screen.mode.(*marking)
	mark.audience = enemiesInRange
	mark.gather(p.screen)
	require.Len(t, mark.models, 1)
	assert.Equal(t, p.named("far").ID, mark.models[0])
}

func TestOnlyTheLastOfACircleIsRemindedOfItsFocus(t *testing.T) {
	p := sit(t, gametest.Script(t, circle))
	p.drag("ann", 14, 17)
	p.drag("bea", 18, 17)
	assert.False(t, p.Has("unspent"))
	p.drag("orb", 22, 24)
	p.See("This ends Bea’s activation, with 6 focus unspent.")
}
