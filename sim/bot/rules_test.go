package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// The positions name rules of the library, which the bots know only by their effects.

const (
	ownHeavy   = "jack sw warjack 22 21 +sword; " + heavy
	rivalHeavy = "brute ne warjack 24 27 facing = 180; +sword; " + heavy
)

func casterWith(spells string) string {
	return "k sw caster 19 18 facing = 45; pool = 6; boxes = 20; arm = 30; weapons = []; spells = [" + spells + "]"
}

func has(rule string) string { return fmt.Sprintf("abilities = [{ name = %q }]", rule) }

func TestItUsesEachKindOfCardRule(t *testing.T) {
	for kind, c := range map[string]struct {
		models []string
		typed  string
	}{
		"an upkeep on a friend": {[]string{casterWith(`{ name = "Arcane Shield", cost = 2, range = 6 }`), ownHeavy, rivalHeavy}, `cast k "Arcane Shield" jack`},
		"a curse":               {[]string{casterWith(`{ name = "Crippling Grasp", cost = 3, range = 12 }`), ownHeavy, rivalHeavy}, `"Crippling Grasp" brute`},
		"a feat in the thick of it": {
			[]string{casterWith(`{ name = "The Withering", feat = true }`), ownHeavy, rivalHeavy, "other ne warjack 27 24 +sword; " + heavy}, `"The Withering"`},
		"a special action, after a walk": {[]string{"smith sw solo 18 19 weapons = []; " + has("Repair [d3+3]"),
			`jack sw warjack 22 21 spd = 0; boxes = 30; damage = 12; weapons = []`, rivalInZone}, `use smith "Repair [d3+3]" jack`},
		"an offer of an attack": {[]string{"axe sw solo 24 24 mat = 12; +sword; " + has("Cleave"),
			"a ne solo 23.3 25.3 boxes = 1; arm = 5; weapons = []", "b ne solo 24.7 25.3 boxes = 1; arm = 5; weapons = []", "c ne solo 25.4 24.2 boxes = 30"}, `use axe "Cleave"`},
		"a move as its activation ends": {[]string{"gun sw solo 17 24 facing = 90; +rifle; " + has("Reposition [3]"), ownAnchor,
			"foe ne solo 24 24 boxes = 30; arm = 14; facing = 270; +sword"}, `use gun "Reposition [3]"`},
		"an attack with no target": {append(line("foe%d ne solo %v 26 boxes = 1; arm = 5; weapons = []", 3, 22.7, 1.3),
			"bomb sw solo 24 24 spd = 0; weapons = []; "+has("Combustion")), `use bomb "Combustion"`},
		"a special attack": {append(line("foe%d ne solo %v 26 boxes = 1; arm = 5; weapons = []", 3, 22.7, 1.3),
			`flail sw solo 24 24 mat = 10; weapons = [{ name = "flail", kind = "melee", range = 2, pow = 14, abilities = [{ name = "Thresher" }] }]`), `using "Thresher"`},
	} {
		t.Run(kind, func(t *testing.T) {
			_, typed := greedyTurn(t, append(c.models, noFlags)...)
			assert.Contains(t, typed, c.typed)
		})
	}
}

func TestItKeepsItsFeatWhileNoFoeIsNear(t *testing.T) {
	_, typed := greedyTurn(t, noFlags, casterWith(`{ name = "The Withering", feat = true }`), ownHeavy, "far ne solo 40 40")
	assert.NotContains(t, typed, "Withering")
}

func TestNoBotCastsASpellOnAModelThatHasIt(t *testing.T) {
	const shield = `{ name = "Arcane Shield", cost = 2, range = 6 }`
	for _, name := range []string{"greedy", "expert"} {
		s, typed := turn(t, name, bot.Stance{}, draw(t, noFlags, casterWith(shield), ownHeavy, rivalHeavy,
			"cadet sw junior 20 17 facing = 20; pool = 3; weapons = []; spells = ["+shield+"]"))
		var shielded []string
		for line := range strings.Lines(typed) {
			if _, target, casts := strings.Cut(line, `"Arcane Shield" `); casts {
				assert.NotContains(t, shielded, target, typed)
				shielded = append(shielded, target)
			}
		}
		assert.NotEmpty(t, shielded, typed)
		assert.Len(t, s.Marks, len(shielded), typed)
	}
}

func TestGreedyAndExpertAreNeverRefusedWithTheCardRuleSamples(t *testing.T) {
	for seed := range uint64(12) {
		names := fourGreedy
		if seed == 0 {
			names[0] = "expert"
		}
		bots := hire(t, seed, names)
		require.NoError(t, bot.Play(game(startWith(t, sim.DefaultSettings(), samples()[plainSamples:], int(seed)), seed), bots, nil))
		for _, b := range bots {
			assert.NoError(t, b.Trouble().Last, "seed %d", seed)
		}
	}
}

func TestExpertWinsByACardRule(t *testing.T) {
	findsTheWin(t, draw(t, needsOne, ownAnchor, rivalAnchor, onlyFlag, "runner sw warjack 18 17 pool = 1; weapons = []; "+heavy,
		`k sw caster 21 15 pool = 6; spd = 3; weapons = []; spells = [{ name = "Mobility", cost = 2 }]`))
}

func TestRandomTriesEveryWayToUseARule(t *testing.T) {
	from := draw(t, noFlags, casterWith(`{ name = "Arcane Shield", cost = 2, range = 6 }, { name = "Burning Ash", cost = 1 }`), ownHeavy,
		`flail sw solo 24 25 weapons = [{ name = "flail", kind = "melee", range = 2, pow = 4, abilities = [{ name = "Thresher" }] }]; `+has("Apparition"),
		"gun sw solo 20 24 +rifle; "+has("Reposition [3]"), rivalHeavy+"; "+has("Countercharge"))
	tried := map[string]bool{}
	for seed := range uint64(40) {
		g := game(from, seed)
		require.NoError(t, bot.Play(g, hire(t, seed, [...]string{"random", "random", "random", "random"}), func(a sim.Action, _ []sim.Event) error {
			tried[fmt.Sprint(a.Verb, " ", a.Rule, " ", len(a.Path) > 0)] = true
			return nil
		}))
	}
	for _, way := range []string{
		"cast  false", "cast  true", "attack Thresher false", "use Apparition true", "use Reposition [3] true", "answer  false", "orders Countercharge false",
	} {
		assert.Contains(t, tried, way)
	}
}
