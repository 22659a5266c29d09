package window_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

func TestSlamsThrowsAndTheQuestionsThatTheyRaise(t *testing.T) {
	t.Parallel()
	p := openPosition(t, "testdata/brawl.toml")
	p.Click("Shake ox")
	p.Click("model ox")
	p.Click("model mage")
	p.Click("Slam · 1 fury")
	p.Click("Attack")
	p.Click("Spend 1 focus")

	p.Click("model ape")
	p.Click("model shaman")
	p.Click("Throw · 1 fury")
	p.Click("Attack")
	p.Click("To Hound, with 30 boxes")

	s := p.saved("the damage passed on", func(s *sim.State) bool { return s.Named("hound").Damage > 0 }).State()
	assert.True(t, s.Named("mage").Down())
	assert.Equal(t, 1, s.Named("mage").Pool)
	standsAt(t, s, "shaman", 27, 30.9)
	assert.Zero(t, s.Named("shaman").Damage)
}

func TestAWarlockDropsAnUpkeepBorrowsAnAnimusHealsAndRetreats(t *testing.T) {
	t.Parallel()
	p := openPosition(t, "testdata/brawl.toml")
	p.Click("Drop witch")
	p.Click("model ox")
	p.Click("box 2,1")
	p.Click("model witch")
	p.Click("Rage · 1")
	p.Click("Heal Witch · 1")
	s := p.saved("the healing", func(s *sim.State) bool { return s.Named("witch").Damage+s.Named("ox").Damage < 4 }).State()
	assert.Equal(t, 14, s.Named("witch").Stat(sim.ARM))
	assert.Equal(t, 8, s.Named("witch").Stat(sim.STR))

	before := p.OnTable(24, 24)
	p.Move(before)
	p.Scroll(windowtest.WheelUp, 4)
	p.Press(windowtest.Middle)
	p.Move(before.Add(before.Div(8)))
	p.Release(windowtest.Middle)
	assert.Greater(t, p.OnTable(24, 24).X, before.X+20, "the table pans")

	p.Click("Menu")
	p.Click("Full Retreat…")
	p.Click("Full Retreat")
	p.saved("the retreat", func(s *sim.State) bool { return s.Players[sim.SW].Conceded })
	assert.Equal(t, []sim.Verb{sim.Drop, sim.ToggleBox, sim.Cast, sim.Mend, sim.Retreat}, p.verbs())
}
