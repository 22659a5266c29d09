package army

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
)

func TestAnArmyKeptByTheFirstReleaseGetsTheRulesThatItsTextsName(t *testing.T) {
	lists, err := Read(`version = 1
		[[model]]
		name = "Mangle"
		spd = 5
		def = 12
		arm = 18
		abilities = [{ name = "Parry" }, { name = "Immunity Frost" }]
		weapons = [
			{ name = "Claw", kind = "melee", range = 1, pow = 15, text = "Magical. Open Fist. Beat Back: It shoves. (A little.) Odd Hum: It hums." },
			{ name = "Fist", kind = "melee", range = 1, pow = 12, text = "Open Fist." },
			{ name = "Tusk", kind = "melee", range = 1, pow = 12, text = "Ours is bent. Knockdown: ask Blue." },
			{ name = "Spitter", kind = "ranged", range = 8, pow = 10, rof = 2, text = "ROF d3, taken at its mean. Magical." },
		]`, nil)
	require.NoError(t, err)
	l := lists[0]

	p := l.Army().Models[0].Profile
	assert.Equal(t, sim.SetOf(sim.Parry, sim.ImmuneToCold), p.Traits)
	assert.Equal(t, sim.SetOf(sim.Magical, sim.OpenFist), p.Weapons[0].Qualities)
	assert.Equal(t, sim.SetOf(sim.OpenFist), p.Weapons[1].Qualities)
	applied := map[string]bool{}
	for _, rule := range l.RulesOn(l.Entries[0]) {
		applied[rule.Name] = rule.Applied
	}
	assert.Equal(t, map[string]bool{"Parry": true, "Immunity Frost": true, "Beat Back": true, "Odd Hum": false, "Tusk": false, "ROF [d3]": true}, applied)
}
