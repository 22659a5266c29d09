package plan

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
)

func TestAClauseIsSpelledOutForAPlayer(t *testing.T) {
	for terse, plain := range map[string]string{
		"cast, on faction: mark the unit of target for upkeep":        "On a friendly Faction model: mark the target and its unit while upkept.",
		"when self hits, if critical: knock down target":              "When this model hits, on a critical hit: knock down the target.",
		"while marked, if ranged or magic: +3 DEF":                    "In a ranged or magic attack: +3 DEF.",
		"if charge attack or slam: -1 hit dice":                       "In a charge or slam attack: −1 hit die.",
		"any time, for 1 point: self may advance 2 safely":            "Any time, for 1 focus or fury: this model may advance 2″ with no free strikes.",
		"if target is not with immunity_cold: target loses 99 points": "If the target does not have immunity to cold: the target loses all its points.",
		"in battlegroup in control range of (marker): gains stealth":  "Each model in its battlegroup in the control range of the mark’s maker: gains stealth.",
		`friend "Self: Target, 3" within 3: gains "Faction in sight"`: "Friendly “Self: Target, 3” within 3″: gains “Faction in sight”.",
		"self may be placed touching target without fail":             "This model must be placed touching the target.",
	} {
		assert.Equal(t, plain, sentence(terse))
	}
}

func TestARulesWordsEndWithWhatItGrants(t *testing.T) {
	r := cardrule.First("rule Mist\ncast: mark self for a turn\nwhile marked: gains \"Veil\"\nwith Veil\ngains stealth\n")
	require.NotNil(t, r)
	assert.Equal(t, "Mark this model for a turn. While marked: Gains “Veil”. Veil: Gains stealth.", RuleWords(r))
}

func TestNoRuleOfTheLibraryIsShownInItsShorthand(t *testing.T) {
	for _, e := range rules.Shipped().Entries() {
		if text, _, err := rules.Shipped().AsMark(e.Name); err == nil {
			assert.NotRegexp(t, `\bself\b|[_"#$]| -\d|\b(the the|its its|a a|friendly friendly)\b|(^|[.:] )[.:]`, RuleWords(cardrule.First(text)), e.Name)
		}
	}
}
