package play

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func brutes(t *testing.T, actions ...string) player {
	p := sit(t, gametest.Script(t, position(t, "brutes"), actions...))
	p.screen.noReminders = true
	return p
}

func (p player) last() sim.Action {
	steps := p.screen.client.Record().Steps()
	require.NotEmpty(p.t, steps)
	return steps[len(steps)-1].Action
}

func (p player) ids(names ...string) (ids []sim.ModelID) {
	for _, name := range names {
		ids = append(ids, p.named(name).ID)
	}
	return ids
}

func TestEachPowerAttackOnOneModelIsALineOfTheAttackPanel(t *testing.T) {
	for label, want := range map[string]struct {
		model, target string
		verb          sim.Verb
	}{
		"Head-butt":    {"ram", "a", sim.HeadButt},
		"Throw":        {"ram", "a", sim.Throw},
		"Power strike": {"giant", "d", sim.PowerStrike},
	} {
		p := brutes(t)
		p.Click("model "+want.model, "model "+want.target, label+" · 1 focus", "Attack")
		assert.Equal(t, want.verb, p.last().Verb)
	}
}

func TestAModelIsThrownAtAnotherThatIsPointedAt(t *testing.T) {
	p := brutes(t)
	p.Click("model ram", "model a", "Throw · 1 focus", "Throw it at a model…", "model c")
	require.True(t, p.screen.mode.(*attacking).worked.flies)
	p.Click("Attack")
	assert.Equal(t, p.named("c").ID, p.last().Toward)
}

func TestATrampleIsAimedAtAPlaceAndBoostedModelByModel(t *testing.T) {
	p := brutes(t)
	p.Click("model ram", "Trample · 1")
	p.ClickAt(p.at(20, 31), ui.Left) // past its reach
	p.Click("boost hit on a", "boost damage on b", "Trample")
	a := p.last()
	assert.Equal(t, sim.Trample, a.Verb)
	assert.Equal(t, [][]sim.ModelID{p.ids("a"), p.ids("b")}, [][]sim.ModelID{a.BoostHits, a.BoostDamages})
	p.standsAt("ram", 20, 29)
}

func TestASweepListsThoseInItsReach(t *testing.T) {
	p := brutes(t)
	p.Click("model giant", "Sweep with Fist · 1", "boost damage on d", "Attack them all")
	assert.Equal(t, sim.Sweep, p.last().Verb)
	assert.Equal(t, p.ids("d"), p.last().BoostDamages)
}

func TestEachModelUnderABlastOrASprayHasItsOwnBoosts(t *testing.T) {
	p := brutes(t)
	p.Click("model gunner", "model b", "Mortar")
	assert.False(t, p.Has("boost hit on a"), "a blast hits all under it")
	p.Click("boost damage on a", "Flamer")
	p.Click("boost hit on c", "Attack")
	assert.Equal(t, p.ids("c"), p.last().BoostHits)
	assert.Empty(t, p.last().BoostDamages, "those were for the mortar")
}

func TestRilingSheddingAMarshalsBenefitAndSummoningAreButtons(t *testing.T) {
	p := brutes(t)
	p.Click("model drudge", "Marshal: Strike true")
	assert.Equal(t, sim.StrikeTrue, p.last().Benefit)

	p = brutes(t, "end")
	p.Click("Bleed 1", "model beast", "Rile · 1", "model witch", "Shed · 1")
	assert.Equal(t, []sim.Verb{sim.End, sim.Leech, sim.Rile, sim.Shed}, p.verbs())

	p = brutes(t, "end", "end")
	p.Click("model master", "Summon Shade", "model soul")
	assert.Equal(t, sim.Summon, p.last().Verb)
}

func TestKnockdownAndStationaryAreShakenApart(t *testing.T) {
	p := brutes(t, "end", "end", "end", "condition ram knocked_down on", "condition ram stationary on", "end")
	p.See("Ram: knocked down")
	p.See("Ram: stationary")
	p.Click("Shake ram")
	assert.Equal(t, sim.SetOf(sim.Stationary), p.named("ram").Conditions)
}

func TestAPushIsOnTheRightClick(t *testing.T) {
	p := brutes(t)
	p.menu(p.model("ram"), "Push…", "Push it")
	p.standsAt("ram", 20, 19)
}

func TestAUnitInCloseOrderMovesWithOneDragAndAFrontTrooperIsTouchedUp(t *testing.T) {
	p := skirmish(t)
	p.drag("rifle6", 21, 10.5) // the rear rank ends on the front rank's places
	require.Len(t, p.verbs(), 10)
	p.drag("rifle3", 24, 14)
	p.standsAt("rifle3", 24, 14)
	for i := range 5 {
		p.standsAt(fmt.Sprint("rifle", 6+i), 21+1.5*float64(i), 10.5)
	}
	assert.Len(t, p.verbs(), 10)
}

func TestATrooperThatRunsAloneCommitsItsUnitAndTheRestThenRun(t *testing.T) {
	p := skirmish(t)
	p.Holding("ctrl", func() { p.hold("rifle5", 29, 18) })
	p.See("The rest of the unit must run or charge too")
	p.Release(ui.Left)
	p.drag("rifle4", 26, 12)
	assert.Equal(t, []sim.Verb{sim.Run, sim.Run}, p.verbs())
	p.See("Under orders to run or charge")
}
