package rules_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// playWith plays an example's lines with some rules of a user's beside the library's.
func playWith(t *testing.T, lines string, own ...rules.Entry) *record.Session {
	t.Helper()
	library, err := rules.Shipped().With(own)
	require.NoError(t, err)
	var e example
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		e.add(strings.TrimSpace(line))
	}
	game, err := e.play(library)
	require.NoError(t, err, story(game))
	return game
}

func TestAUsersRuleWinsOverTheLibrarys(t *testing.T) {
	playWith(t, `
		a sw 10 5 gun("Snipe")
		t nw 10 12
		odds attack a t = hit=9`, rules.Entry{Name: "SNIPE", Kind: "Weapon", Does: "+3 to hit"})
}

func TestAMistakeInAUsersRuleSaysWhatToWrite(t *testing.T) {
	for does, want := range map[string]string{
		"+2 to hti":                                     `"hti" is no word of the rules: write "boosted to hit" or "{amount} to hit"`,
		"knock down target":                             "happens once, so it needs a moment",
		"when self hits: +2 damage":                     `on a line that starts "while marked"`,
		`gains "Nonesuch"`:                              "no rule has that name",
		"cast: mark self for a turn":                    `only a spell or a feat is "cast"`,
		"if melee: if ranged: +1 ARM":                   "one colon",
		"if any (enemy within 3: +1 ARM":                "a bracket is not closed",
		strings.Repeat("+1 ARM\n", 25):                  "more than 24 clauses",
		"any time, when self hits: nothing":             "one moment, timing or cast",
		"once a turn: +1 ARM":                           "has no limit or price",
		"cast or not, any time: nothing":                `"cast or not" goes with "when"`,
		"any time: push self 1 toward (marker or else)": "push",
		"any time: self may advance d3":                 "cannot be dice",
		"rule Other\n+1 ARM":                            `do not start with "rule"`,
		"+" + strings.Repeat("1", 300) + " ARM":         "longer than the limit",
	} {
		_, err := rules.Shipped().With([]rules.Entry{{Name: "Fine", Does: "+1 DEF"}, {Name: "Mine", Does: does}})
		var mistake *rules.EntryError
		require.ErrorAs(t, err, &mistake, does)
		assert.Equal(t, 1, mistake.Index)
		assert.Contains(t, err.Error(), want)
	}
}

func TestRulesThatSetEachOtherOffComeToAnEnd(t *testing.T) {
	game := playWith(t, `
		a sw 10 10 blade "Spite" boxes=900
		t nw 10 12 "Spite" boxes=900
		attack a t / hit`, rules.Entry{Name: "Spite", Does: "when self is damaged: attacker suffers 1 damage"})
	assert.Equal(t, 4+32, game.State().Named("a").Damage+game.State().Named("t").Damage)
}

func TestRulesThatDependOnEachOtherComeToAnEnd(t *testing.T) {
	playWith(t, `
		a sw 10 10 "Mimic"
		b sw 12 10 "Mimic"
		want a !stealth`, rules.Entry{Name: "Mimic", Does: "if any other friend with stealth: gains stealth"})
}

func TestAStandingOrderAnswersForItsRule(t *testing.T) {
	playWith(t, `
		a sw 10 5 gun(rof=4)
		t nw 10 14
		g1 nw 13 15 "Shield Guard"
		g2 nw 7 15 "Shield Guard"
		nw: orders Shield Guard never
		attack a t / hit; want t damage=4
		nw: orders "Shield Guard" always
		attack a t / hit; want t damage=4; want g1 damage=4
		nw: orders "Shield Guard" ask
		attack a t / hit; want g2 asked; answer no; want t damage=8
		nw: orders "Shield Guard" usual
		attack a t / hit; want g2 damage=4`)
}

func TestAnOfferLapsesWithTheNextOtherAction(t *testing.T) {
	playWith(t, `
		a sw 10 10 blade "Cleave"
		b sw 20 10
		v nw 10 12 boxes=1
		t nw 8.5 11
		u nw 11.5 11
		attack a v / hit; want a offered
		no move b 40 40; want a offered
		move b 20 12; want a !offered`)
}

func TestARolledRateOfFireCombinesWithOtherWaysToUseAGun(t *testing.T) {
	playWith(t, `
		a sw 10 5 warjack pool=1 gun(rof=2 "ROF [d3]" "Reload [1]" "Sweep the Field")
		t nw 10 12
		can use a "Sweep the Field"
		attack a t / 6 hit; no use a "Sweep the Field"
		attack a t / hit; attack a t / hit; no attack a t
		attack a t buy / hit; want t damage=16`,
		rules.Entry{Name: "Sweep the Field", Kind: rules.Weapon, Does: "any time, for this weapon: roll d6"})
}

func TestSynergyCountsHitsWhenItIsMarkedByHand(t *testing.T) {
	playWith(t, `
		k sw 10 5 caster
		j sw 14 9 warjack blade
		i sw 11 9 warjack blade
		t nw 12.5 10.5
		mark k Synergy rule; attack j t / hit; odds attack i t = hit=7 pow=13`)
}

func TestTheOverridesOfOneAttack(t *testing.T) {
	playWith(t, `
		a sw 10 5 gun(rof=3)
		t nw 10 12
		odds attack a t extra hit -1 extra damage +3 = hit=5 pow=15
		attack a t extra reroll / miss hit; want t damage=4
		attack a t waive roll; want t damage=8
		mark t "Arcane Shield" rule; want t arm=17
		mark a Reposition rule for turn; use a Reposition 10 7`)
}

var update = flag.Bool("update", false, "write the page of the vocabulary, and the save of the newest format, again")

// The save has rules that the library has not, and stops at a question with an offer open.
func TestASaveCarriesItsRulesAndCanStopAtAQuestion(t *testing.T) {
	const path = "../../record/testdata/version-2.jsonl"
	if *update {
		game := playWith(t, `
			a sw 10 10 blade "Duck Out" "Smoke Pot"
			t nw 10 12 "Flinch"
			use a "Smoke Pot"
			attack a t / hit`,
			rules.Entry{Name: "Duck Out", Does: "when self hits, after the attack: self may advance 2"},
			rules.Entry{Name: "Smoke Pot", Does: "any time, once a game: self gains 1 power token up to 3, make a 3 cloud on self for a round"},
			rules.Entry{Name: "Flinch", Does: "when self is hit, after the attack: self may advance 3 safely"})
		require.NoError(t, os.WriteFile(path, game.Bytes(), 0o666))
	}
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	saved, err := record.Parse(data)
	require.NoError(t, err)
	game := sim.NewGame(saved.State(), sim.NewCup(sim.Seed{}))
	asked, _ := game.State().Asking()
	require.Equal(t, "Flinch", asked.Rule)
	_, err = game.Do(asked.Action)
	require.NoError(t, err)
	assert.InDelta(t, 15, game.State().Named("t").Base.Center.Y.Inches(), 0.01)
	assert.Len(t, game.State().AppendOffers(nil), 1)
}

func TestThePageOfTheVocabularyIsCurrent(t *testing.T) {
	const path = "../../../docs/playing/rule-vocabulary.md"
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(cardrule.Manual()), 0o666))
	}
	page, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, cardrule.Manual(), string(page), "run this test with -update")
}

func BenchmarkCompilingTheLibrary(b *testing.B) {
	entries := rules.Shipped().Entries()
	for i := 0; b.Loop(); i++ {
		for _, e := range entries {
			// A new name each time keeps it out of the cache.
			_, _ = rules.Shipped().Compile(fmt.Sprint("Rule ", i), strings.ReplaceAll(e.Does, "[X]", "2"))
		}
	}
}
