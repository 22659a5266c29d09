package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

var barricade = rules.Entry{Name: "Barricade", Does: `
	any time: place a 3 obstruction within 12 for the game as "Heap"
	with Heap
	base DEF is 10, base ARM is 14, has 10 boxes`}

func TestAStructureHoldsNoZoneAndEngagesNobody(t *testing.T) {
	game := playWith(t, `
		k sw 24 14 "Barricade"
		t nw 24 26.5 blade gun
		use k Barricade 24 24; end
		can attack t heap gun; odds attack t heap blade = def=10`, barricade)
	s := game.State()
	assert.Equal(t, sim.SetOf(sim.NW), s.SeatsInZone())
	assert.False(t, s.InMelee(s.Named("t")))
}

func TestAStructureIsInNoRulesSet(t *testing.T) {
	playWith(t, `
		k sw 10 5 caster "Barricade" spell("Arcane Shield" range=12)
		e nw 10 16 caster gun("Anchor" rof=3) "Gloom" spell("Parasite" range=12)
		use k Barricade 10 11; no cast k "Arcane Shield" heap; end
		no cast e Parasite heap; odds attack e heap = def=10
		attack e heap / hit; want heap damage=4 !knocked_down; want e pool=6`, barricade,
		rules.Entry{Name: "Gloom", Does: "enemies within 9: -2 DEF\nmodels within 9: -2 ARM"},
		rules.Entry{Name: "Anchor", Kind: rules.Weapon, Does: "when self hits: knock down target, self loses 1 point"})
}

func TestTemplatesAndSlamsHarmAStructureAndMoveItNot(t *testing.T) {
	playWith(t, `
		k sw 10 5 "Barricade"
		f sw 12.5 11
		b nw 14 18 gun(blast=4 pow=20)
		s nw 17 11 facing=270 gun(spray range=8)
		c nw 8 20 caster
		j nw 3 11 facing=90 warjack pool=1 str=12
		use k Barricade 10 11; end
		attack b f / hit; want heap damage=2
		attack s f / miss hit; want heap damage=6
		slam j heap / hit 2 3; want heap damage=9 at=10,11 !knocked_down
		no place heap 20 20; remove heap; want heap gone; want k terrain=0`, barricade)
}

func TestAnAttackThatARuleGivesIsOnAStructureOnlyIfItIsNamed(t *testing.T) {
	playWith(t, `
		a sw 10 10 blade "Cleave" "Barricade"
		v nw 10 12 boxes=1
		t nw 8.5 11
		u nw 11.3 11.5
		use a Barricade 12.9 9.7
		attack a v / hit; want heap damage=0; use a Cleave heap / hit; want heap damage=4`, barricade)
}

func TestAPositionKeepsItsStructures(t *testing.T) {
	game := playWith(t, `
		k sw 10 5 "Barricade"
		t nw 10 18 gun
		use k Barricade 10 11; use k Barricade 16 11; end; attack t heap.2 / hit`, barricade)
	text, err := notation.FormatPosition(game.State())
	require.NoError(t, err)
	setup, err := notation.ParsePosition(text, nil)
	require.NoError(t, err)
	s, err := sim.NewState(setup)
	require.NoError(t, err)
	var damage []int
	for m := range s.Structures() {
		assert.Equal(t, game.State().Model(m.ID).Base, m.Base)
		damage = append(damage, m.Damage)
	}
	assert.Equal(t, []int{0, 4}, damage)
	assert.Len(t, s.Terrain, 2)
}
