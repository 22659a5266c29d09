package play

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
)

func TestEveryPieceDraggedFromThePaletteLandsAtItsUsualSize(t *testing.T) {
	setup := sim.Setup{Rules: sim.DefaultSettings(), Seated: true}
	for seat := range sim.AllSeats.All() {
		list, _ := army.Sample(army.Samples()[0])
		setup.Enlist(seat, list)
	}
	game, err := record.Start(record.Header{Setup: setup})
	require.NoError(t, err)
	p := sit(t, game)
	for name, width := range map[string]float64{"Wall": 4, "Cloud": 3, "Obstruction": 4, "Trench": 5, "Forest": 5} {
		p.Drag(p.See(name).Center(), p.at(6, 18))
		require.Len(t, p.state().Terrain, 1, name)
		got, _ := p.state().Terrain[0].Shape.Size()
		assert.InDelta(t, width, got.Inches(), 0.01, name)
		p.Click("Undo")
	}
}

func TestAModelThatIsBoxedInStaysAsItIs(t *testing.T) {
	p := skirmish(t, "place rifle1 20.58 22", "place rifle2 17.42 22", "place rifle3 19 23.58", "place rifle4 19 20.42", "move marshal 14 18")
	before := p.state().Hash()
	p.drag("anvil", 15, 22)
	p.See("Anvil is boxed in")
	assert.Equal(t, before, p.state().Hash())
}

func TestAShuffleBackwardsKeepsTheFacing(t *testing.T) {
	p := skirmish(t)
	p.drag("anvil", 18.4, 22)
	p.standsAt("anvil", 18.4, 22)
	assert.Equal(t, geometry.Degrees(90), p.named("anvil").Facing)
}

func TestMovingOnFromACasterWithPointsIsAskedFirst(t *testing.T) {
	p := skirmish(t)
	p.drag("marshal", 14, 19)
	p.drag("scout", 11, 27)
	p.See("This ends Marshal’s activation, with 6 focus unspent.")
	p.Click("Go back")
	p.standsAt("scout", 11, 30)
	p.See("Bulwark · 2")

	p.drag("scout", 11, 27)
	p.Key("Enter")
	p.standsAt("scout", 11, 27)
	p.drag("scout", 12, 27)
	p.standsAt("scout", 12, 27) // the question is not put twice
}

func TestAWarjackWithNothingToSpendOnEndsUnasked(t *testing.T) {
	p := skirmish(t)
	p.drag("anvil", 19, 25)
	p.drag("scout", 11, 27)
	p.standsAt("scout", 11, 27)
}

func TestEndingATurnNamesTheUnusedModelsUntilRemindersAreOff(t *testing.T) {
	p := skirmish(t)
	p.drag("scout", 11, 27)
	p.Click("End turn")
	p.See("Not activated in this turn: Marshal, Anvil and Rifles.")
	p.Click("No more reminders", "End it anyway")
	assert.Equal(t, sim.NW, p.state().Turn)
	p.Click("End turn")
	assert.Equal(t, sim.NE, p.state().Turn)
}

func TestAChargeStopsAtTheChargersReachUnlessDraggedCloser(t *testing.T) {
	p := skirmish(t)
	gap := func() float64 { return p.named("anvil").Base.Gap(p.named("bear").Base).Inches() }
	p.Drag(p.model("anvil"), p.model("bear"))
	assert.InDelta(t, 1, gap(), 0.06)
	p.drag("anvil", 24, 22.7)
	assert.InDelta(t, 0, gap(), 0.06)
	assert.Equal(t, []sim.Verb{sim.Charge}, p.verbs())
}

func TestAChargeGoesOnPastItsReachToEarnTheBoost(t *testing.T) {
	p := skirmish(t, "place bear 24.5 22")
	p.Drag(p.model("anvil"), p.model("bear"))
	assert.InDelta(t, 22, p.named("anvil").Base.Center.X.Inches(), 0.06)
	p.See("3d6 (charge)")
}

func TestADropOnAnEnemyThatCannotBeChargedRunsOnlyWhenAsked(t *testing.T) {
	p := sit(t, gametest.Script(t, `flags = []
	model = [
	  { id = "axe", name = "Axe", seat = "sw", at = [20, 17], facing = 0, spd = 5, weapons = [{ name = "Axe", kind = "melee", range = 0.5, pow = 9 }] },
	  { id = "pal", seat = "sw", at = [20, 18.3] },
	  { id = "foe", seat = "nw", at = [20, 24], base = 50 },
	]`))
	p.drag("axe", 20, 24)
	p.See("its lane is blocked. Axe can run there")
	assert.Empty(t, p.verbs())
	p.Key("Enter")
	assert.Equal(t, []sim.Verb{sim.Run}, p.verbs())
}

func TestAfterASpellASecondClickDoesNotCastItAgain(t *testing.T) {
	p := skirmish(t)
	p.Click("model marshal", "model bear", "Attack")
	require.Equal(t, 4, p.named("marshal").Pool)
	p.isIn(selecting{})
	p.Key("Enter")
	p.Click("model bear")
	assert.Equal(t, 4, p.named("marshal").Pool)
}

func TestAfterASpellASecondClickDoesNotCharge(t *testing.T) {
	armed := strings.Replace(position(t, "skirmish"), `weapons = [{ name = "Spark"`, `weapons = [{ name = "Staff", kind = "melee", range = 2, pow = 9 }, { name = "Spark"`, 1)
	p := sit(t, gametest.Script(t, armed, "place bear 20 17"))
	p.Click("model marshal", "model bear")
	p.See("Charge in")
	p.Click("Spark · 2 focus", "Attack")
	p.isIn(selecting{})
}

func TestACasterIsOfferedToEndItsMoveFacingAFriendBehindIt(t *testing.T) {
	p := skirmish(t, "place scout 14 20")
	p.drag("marshal", 14, 14.5)
	p.Click("model marshal", "Feat: Rally", "Bulwark · 2", "model scout")
	p.See("Scout is behind Marshal, whose move can end facing that way instead.")
	p.Click("Turn, and go ahead")
	p.standsAt("marshal", 14, 14.5)
	assert.Equal(t, []sim.Verb{sim.Place, sim.Move, sim.Cast, sim.Cast}, p.verbs())
	assert.Equal(t, 16, p.named("scout").Stat(sim.ARM))
}

func TestTheKillboxIsAskedAboutEvenWithRemindersOff(t *testing.T) {
	p := sit(t, gametest.Script(t, position(t, "skirmish"), "move marshal 10 17"))
	p.Click("Menu", "Remind me of", "End turn")
	assert.False(t, p.Has("Models unused"))
	p.Click("Take the damage")
	assert.Equal(t, 5, p.named("marshal").Damage)
}

func TestACasterDraggedIntoARunIsToldWhatItLeavesUnspent(t *testing.T) {
	p := skirmish(t)
	p.hold("marshal", 15, 26)
	p.See("Running ends its activation, with 6 focus unspent")
}
