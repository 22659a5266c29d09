package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/sim"
)

// These tests are of core rules that must ask the card rules for a stat, a trait or a system.

func TestAWayToDeployThatARuleGivesCountsInSetUp(t *testing.T) {
	setup := playWith(t, `
		l sw 10 10 unit=u advance_deployment
		a sw 12 10 unit=u "Attachment Deployment"
		m sw 10 14 unit=v ambush
		b sw 12 14 unit=v "Attachment Deployment"`).Header().Setup
	setup.Position = nil
	s, err := sim.NewState(setup)
	require.NoError(t, err)
	a, b := s.Named("a"), s.Named("b")
	assert.Equal(t, []sim.Phase{sim.AdvanceDeploying, sim.Deploying}, []sim.Phase{a.DeploysIn(), b.DeploysIn()})
	assert.Equal(t, []bool{false, true}, []bool{a.MayAmbush(), b.MayAmbush()})
}

func TestLeechingAndPassedDamageGoByFuryAsRulesLeaveIt(t *testing.T) {
	playWith(t, `
		a sw 10 5 gun "Gloom"
		k nw 10 12 warlock pool=2
		b nw 14 14 warbeast pool=3
		end; want k pool=4; want b pool=1; no leech k 1
		end; attack a k / hit; want k damage=4; want b damage=0`, rules.Entry{Name: "Gloom", Does: "enemies: -2 power"})
}

func TestAModelThatIgnoresCrippledSystemsKeepsAllThatTheyDo(t *testing.T) {
	playWith(t, `
		k sw 10 5 caster spell("Arcane Bolt" range=6 pow=12)
		j sw 10 12 warjack arc_node boxes=12 grid=["CALM..","......"] damage=8 blade(open_fist shield mount="left") "Sound"
		t nw 10 18 gun
		allocate j 2; can cast k "Arcane Bolt" t via j
		move j 10 16; can throw j t
		end; move t 13 19 facing 225 / miss; odds attack t j = arm=16; attack t j / hit; want j damage=10 pool=2`,
		rules.Entry{Name: "Sound", Does: "ignores crippled systems"})
}

func TestAGunfighterByARuleHasAMeleeRange(t *testing.T) {
	playWith(t, `
		a sw 10 5 gun "Brawl"
		t nw 10 12
		charge a t; attack a t / hit; want t damage=4`, rules.Entry{Name: "Brawl", Does: "gains gunfighter"})
}

func TestShakeEndsARuleThatCanBeShaken(t *testing.T) {
	playWith(t, `
		k sw 10 5 caster spell("Stygian Abyss" range=10 pow=1)
		t nw 10 12 caster
		cast k "Stygian Abyss" t / crit; end; want t def=10
		shake t; want t def=14 pool=5; no shake t`)
}
