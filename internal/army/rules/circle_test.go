package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

const coven = `
	h sw 10 14 caster pool=0 boxes=8 "Coven" spell("Arcane Shield" range=30) feat("Nightfall")
	m sw 14 14 caster pool=0 boxes=8 "Coven" spell("Infernal Machine" range=30) spell("Veil of Mists") spell("Arcane Bolt" range=6 pow=12)
	s sw 20 14 caster pool=0 boxes=8 "Coven"
	e sw 22 22 name=Egregore pool=9
	j sw 28 26 warjack arc_node
	t nw 28 33 gun`

func TestACircleHasOneBattlegroupAndOneControlRange(t *testing.T) {
	playWith(t, coven+`
		cast m "Infernal Machine" j; want j spd=8
		cast m "Arcane Bolt" t via j / hit; want t damage=4
		no cast m "Veil of Mists" 5 14; cast m "Veil of Mists" 36 24; want e pool=3`)
}

func TestWhatACircleHoldsPassesOnUntilItsLastFalls(t *testing.T) {
	game := playWith(t, coven+`
		cast h "Arcane Shield" j; feat h; cast m "Veil of Mists" 16 24; end
		damage h 8 by t; want h destroyed; want t points=0 mat=4; want j !autonomous arm=17; want m power=6 terrain=1
		end; want e pool=4; want j pool=1; allocate j 1; want e pool=3
		drop s "Arcane Shield"; want e pool=4; want j arm=14`)
	text, err := notation.FormatPosition(game.State())
	require.NoError(t, err)
	setup, err := notation.ParsePosition(text, nil)
	require.NoError(t, err)
	s, err := sim.NewState(setup)
	require.NoError(t, err)
	assert.True(t, s.InControlRange(s.Named("j")))

	for _, point := range []sim.CasterPoint{sim.LastCaster, sim.EachCaster} {
		setup.Rules.CasterPoint = point
		s, err = sim.NewState(setup)
		require.NoError(t, err)
		g := sim.NewGame(s, sim.NewCup(sim.Seed{}))
		for fallen, witch := range []string{"m", "s"} {
			_, err := g.Do(sim.Action{Verb: sim.Damage, Seat: sim.NW, Model: s.Named(witch).ID, Target: s.Named("t").ID, N: 8})
			require.NoError(t, err)
			assert.Equal(t, fallen, g.State().Players[sim.NW].Points)
		}
		assert.True(t, g.State().Named("j").Conditions.Has(sim.Autonomous))
	}
}

func TestFocusOnAKeeperWardsItsCastersAndIsNotTakenAway(t *testing.T) {
	playWith(t, coven+`
		u nw 20 19 gun(pow=14) "Drain"
		end; attack u s / hit; want s damage=1; want e pool=8
		use u Drain; want e pool=8`, rules.Entry{Name: "Drain", Does: "any time: enemies lose 2 points"})
}

func TestARuleThatServesAControllerServesACircleOnce(t *testing.T) {
	playWith(t, coven+`
		a sw 22 14 "Offering"
		use a Offering; want e pool=10
		cast h "Arcane Shield" e; cast m "Infernal Machine" j; end; end; want e pool=8`,
		rules.Entry{Name: "Offering", Does: "any time: controller gains 1 point\ncontroller within 2: keeps up a spell for nothing"})
}

func TestAKeeperBeginsTheGameWithItsCastersFocus(t *testing.T) {
	setup := playWith(t, coven).Header().Setup
	setup.Position = nil
	s, err := sim.NewState(setup)
	require.NoError(t, err)
	assert.Equal(t, 9, s.Named("e").Pool)
	assert.Zero(t, s.Named("h").Pool)
}
