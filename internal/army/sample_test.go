package army

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

func TestEverySampleIs25PointsOf10To16ModelsAndFillsATable(t *testing.T) {
	require.Len(t, Samples(), 12)
	for _, name := range Samples() {
		l, ok := SampleList(name)
		require.True(t, ok)
		assert.Equal(t, 25, l.Points(), name)
		assert.InDelta(t, 13, l.Models(), 3, name)
		assert.Empty(t, l.Notes, name)
		setup := sim.Setup{Rules: sim.DefaultSettings()}
		for seat := range sim.AllSeats.All() {
			setup.Enlist(seat, l.Army())
		}
		_, err := sim.NewState(setup)
		assert.NoError(t, err, name)
	}
}

func TestTheSamplesBetweenThemUseEveryRule(t *testing.T) {
	used := map[string]bool{}
	use := func(rule string, when bool) { used[rule] = used[rule] || when }
	for _, name := range Samples() {
		army, _ := Sample(name)
		casters := 0
		for i, r := range army.Models {
			p := r.Profile
			use("type "+p.Type.String(), true)
			use("resource "+p.Resource.String(), p.Type == sim.Caster)
			use("grid", p.Grid != nil && p.Type == sim.Warjack)
			use("spiral", p.Grid != nil && p.Type == sim.Warbeast)
			use("animus", p.Type == sim.Warbeast && len(p.Spells) > 0)
			for trait := range p.Traits.All() {
				use("trait "+trait.String(), true)
			}
			for _, w := range p.Weapons {
				use("weapon "+w.Kind.String(), true)
				use("blast", w.Blast > 0)
				use("rate of fire", w.ROF > 1)
				use("weapon in an arm", w.Mount != sim.Hull)
				for q := range w.Qualities.All() {
					use("quality "+q.String(), true)
				}
			}
			for _, s := range p.Spells {
				use("feat", s.Feat)
				use("upkeep", s.Lasts == sim.WhileUpkept)
				use("scope "+s.Affects.String(), true)
			}
			if p.Type == sim.Caster {
				casters++
			}
			use("two casters", casters == 2)
			assert.False(t, p.StandIn, p.Name)
			assert.False(t, p.Traits.Has(sim.Officer) && army.Models[i-1].Unit == r.Unit, "%s does not lead", p.Name)
		}
	}
	for kind, names := range map[string][]string{
		"type": enum.Names[sim.Type](), "resource": enum.Names[sim.Resource](), "trait": enum.Names[sim.Trait](),
		"weapon": enum.Names[sim.WeaponKind](), "quality": enum.Names[sim.Quality](), "scope": enum.Names[sim.Scope](),
	} {
		for _, name := range names {
			use(kind+" "+name, false)
		}
	}
	delete(used, "quality "+sim.PointBlank.String()) // Only a card rule gives it.
	for rule, found := range used {
		assert.True(t, found, rule)
	}
}

func TestThePlainSamplesGetNoCardRules(t *testing.T) {
	for _, name := range PlainSamples() {
		l, _ := SampleList(name)
		for _, e := range l.Entries {
			for _, m := range e.Members {
				assert.Same(t, m.Profile, l.Equipped(m.Profile), m.Profile.Name)
				assert.False(t, m.Profile.HasCardRules(), m.Profile.Name)
			}
		}
	}
}

func TestTheRefereeAppliesEveryRuleOfTheCardRuleSamples(t *testing.T) {
	require.Len(t, CardRuleSamples(), sim.SeatCount)
	for _, name := range CardRuleSamples() {
		l, _ := SampleList(name)
		count := 0
		for _, e := range l.Entries {
			for _, rule := range l.RulesOn(e) {
				assert.True(t, rule.Applied, "%s: %s", e.Name, rule.Name)
				count++
			}
		}
		assert.Greater(t, count, 10, name)
	}
}
