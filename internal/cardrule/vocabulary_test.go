package cardrule

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// filled returns a phrase with something in each slot.
func filled(p phrase) string {
	slots := []string{
		"[", "", "]", "", "{amount}", "2", "{set}", "living enemies", "{role}", "target", "{name}", `"Name"`,
		"{duration}", "for a turn", "{how}", "",
	}
	for slot, words := range Lists {
		slots = append(slots, "{"+slot+"}", words[1])
	}
	return strings.NewReplacer(slots...).Replace(p.pattern)
}

// The first pattern that fits is taken, so a careless new one could hide another.
func TestEachEffectReadsAsItself(t *testing.T) {
	for op, p := range effects {
		c := Clause{Kind: Trigger}
		if Op(op).Stands() {
			c.Kind = Standing
		}
		require.NoError(t, c.readEffect(filled(p)))
		assert.Equal(t, p.pattern, effects[c.Effects[0].Op].pattern)
	}
}

func TestEachTestAndMomentReadsAsItself(t *testing.T) {
	for check, p := range tests {
		tokens, err := tokenise(filled(p))
		require.NoError(t, err)
		set, ok := readSet(tokens)
		require.True(t, ok, p.pattern)
		assert.Equal(t, []Test{{Check: Check(check), Args: set.Tests[0].Args}}, set.Tests, p.pattern)
	}
	for moment, p := range moments {
		var c Clause
		require.NoError(t, c.readHeading(filled(p)))
		assert.Equal(t, Moment(moment), c.Moment, p.pattern)
	}
}

func TestARuleReadsAsPeopleTypeIt(t *testing.T) {
	clean := First("rule A\nenemy within 3, if melee: -2 def")
	typed := First("rule A\r\n  # why\r\nThe Enemies  within 3″ , IF melee : −2 DEF\r\n")
	require.NotNil(t, typed)
	typed.Clauses[0].Text = clean.Clauses[0].Text
	assert.Equal(t, clean.Clauses, typed.Clauses)
}

func TestARulesTextHoldsAllThatItGrants(t *testing.T) {
	rules, err := Compile("rule A\ngains \"B\"\nrule Other\n+1 SPD\nwith B\ngains \"C\"\nwith C\ngains \"B\"\nwith D\n+1 DEF")
	require.NoError(t, err)
	assert.Equal(t, "rule A\ngains \"B\"\nwith B\ngains \"C\"\nwith C\ngains \"B\"\n", rules[0].Text)
	assert.Equal(t, "rule Other\n+1 SPD\n", rules[1].Text)
}
