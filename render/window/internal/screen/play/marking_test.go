package play

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/sim"
)

// bearing returns the ids of the models that have a mark of some name.
func (p player) bearing(name string) (ids []string) {
	s := p.state()
	for m := range s.Standing() {
		if slices.ContainsFunc(s.Marks, func(k sim.Mark) bool { return k.Name == name && s.Covers(&k, m) }) {
			ids = append(ids, m.Name())
		}
	}
	return ids
}

func TestAMarkGoesOnEveryEnemyInARangeAndComesOffThemAll(t *testing.T) {
	p := skirmish(t, "place bear 20 18; place horror 14 22; place debtor 18 14")
	p.menu(p.model("marshal"), "Mark it, or change a stat…", "What the rule is called")
	p.Type("Blight")
	p.Click("Change a stat", "ARM", "-2 ARM", "who gets it", "Enemies within", "model debtor", "Mark 2 models")
	assert.Equal(t, []string{"bear", "horror"}, p.bearing("Blight"))
	assert.Equal(t, 16, p.named("bear").Stat(sim.ARM))
	p.See("Override: Blight is on several")
	p.See("2 models · By Blue · ARM -2")

	p.menu(p.model("bear"), "Take off a mark", "Blight, off everyone")
	assert.Empty(t, p.state().Marks)
	p.Click("Undo", "Undo")
	assert.Empty(t, p.state().Marks, "each was one step")
}

func TestAMarkGoesOnASelectionAndIsRepeatedWithOneKey(t *testing.T) {
	p := skirmish(t)
	p.Key("Home")
	p.Drag(p.at(12, 15), p.at(21, 24))
	p.Hover("model anvil")
	p.Key("h")
	p.Click("Give a trait", "Stealth")
	p.Key("Enter")
	assert.Equal(t, []string{"marshal", "anvil"}, p.bearing("Card rule"))

	p.Hover("model bear")
	p.Key("d")
	assert.True(t, p.state().HasTrait(p.named("bear"), sim.Stealth))
}

func TestAMarkForWholeUnitsGoesOnEachOnce(t *testing.T) {
	p := skirmish(t)
	p.Key("Home")
	p.menu(p.model("rifle1"), "Mark it, or change a stat…", "model rifle2", "And their whole units", "Mark 10 models")
	assert.Len(t, p.state().Marks, 1)
}
