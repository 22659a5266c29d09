package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

const quarry = `
flags = []
model = [
  { id = "druid", name = "Druid", seat = "sw", type = "caster", at = [16, 16], pool = 2, spells = [{ name = "Pillar of Salt", cost = 2 }] },
  { id = "ox", name = "Ox", seat = "sw", at = [20, 15], facing = 0, weapons = [{ name = "Horn", kind = "melee", range = 1, pow = 20 }] },
  { id = "gunner", name = "Gunner", seat = "nw", at = [20, 29], facing = 180, weapons = [
    { name = "Left gun", kind = "ranged", range = 14, pow = 10, rof = 2, abilities = [{ name = "ROF [d3+1]" }] },
    { name = "Right gun", kind = "ranged", range = 14, pow = 10, rof = 2, abilities = [{ name = "ROF [d3]" }] },
  ] },
]`

const raising = `cast druid "Pillar of Salt" 20 22`

func TestAStructureIsCastAndHasACard(t *testing.T) {
	p := sit(t, gametest.Script(t, quarry))
	p.Key("Home")
	p.Click("model druid", "Pillar of Salt")
	p.ClickAt(p.at(20, 22), ui.Left)
	p.Hover("model ox")
	assert.False(t, p.Has("On it: Pillar"), "its rule is on no other card")
	p.Hover("model pillar")
	p.See("3″ terrain, open to attack")
	p.See("1 of 1 boxes")
	assert.False(t, p.Has("SPD"))
	p.Key("Escape")
	p.Click("model pillar")
	p.See("The whole card")
}

func TestAStructureIsChargedAndOnceGoneCannotBeReturned(t *testing.T) {
	p := sit(t, gametest.Script(t, quarry, raising))
	p.Key("Home")
	p.drag("ox", 20, 22)
	p.See("Ox → Pillar")
	p.Click("model pillar")
	assert.Equal(t, []sim.Verb{sim.Cast, sim.Charge, sim.Attack}, p.verbs())
	assert.Empty(t, p.state().Terrain)
	p.ClickAt(p.at(22, 18), ui.Right)
	p.See("Add a model…")
	assert.False(t, p.Has("Return a model"))
}

func TestAStructuresMenuRemovesIt(t *testing.T) {
	p := sit(t, gametest.Script(t, quarry, raising))
	p.Key("Home")
	p.ClickAt(p.model("pillar"), ui.Right)
	assert.False(t, p.Has("Place anywhere"))
	p.Click("Remove from play")
	assert.Empty(t, p.state().Terrain)
}

func TestARolledRateOfFireIsOnTheCardAndEveryShotCanBeFired(t *testing.T) {
	p := sit(t, gametest.Script(t, quarry, raising, "end", "dice 6 3 3 1 1 3 3 1 1 3 3 1 1 3 3 1 1"))
	p.Key("Home")
	p.Click("model gunner")
	p.See("ROF d3+1")
	p.Click("model pillar", "Attack")
	p.See("3 attacks left · ROF d3+1")
	assert.False(t, p.Has("2 attacks left"), "the other gun has yet to roll")
	p.Click("Attack", "Attack", "Attack")
	p.See("0 attacks left · ROF d3+1")
}
