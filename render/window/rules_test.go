package window_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

// verbs returns the verb of each action saved.
func (p player) verbs() (verbs []sim.Verb) {
	p.Do("getmouselocation")
	for _, step := range p.saved("anything", func(*sim.State) bool { return true }).Steps() {
		verbs = append(verbs, step.Action.Verb)
	}
	return verbs
}

func TestAWarjackIsGivenFocusChargesAndBoostsWithTheOddsShownAndRealDice(t *testing.T) {
	t.Parallel()
	p := skirmish(t)
	p.Click("+ anvil")
	p.Click("+ anvil")
	p.See("Anvil · 3 focus")
	p.menu(p.OnTable(5, 5), "Enter real dice…")
	p.Type("223 111 1")
	p.Key("Return")

	p.Drag(p.model("anvil"), p.model("bear"))
	p.See("2d6 + MAT\u00a06 against DEF\u00a012: needs 6")
	p.See("3d6 (charge) + POW\u00a017 against ARM\u00a018")
	p.See("hit 72%")
	p.See("hit 95%")
	p.Click("Boost hit")
	p.Click("Attack")
	p.See("[2] + [2] + [3] + MAT 6")
	s := p.state()
	assert.Equal(t, 2, s.Named("bear").Damage)
	assert.Equal(t, 1, s.Named("anvil").Pool)

	p.See("Buy Maul")
	p.Click("model bear")
	assert.Zero(t, p.state().Named("anvil").Pool)
	p.Gone("Anvil → Bear")
}

func TestTheHintThreatensNoCasterThatIsGone(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "leaderless.toml")
	require.NoError(t, os.WriteFile(path, []byte(`round = 2
model = [{ id = "a", seat = "sw", at = [5, 5] }, { id = "b", seat = "ne", at = [40, 40] }]`), 0o600))
	openPosition(t, path).See("Drag one of your models")
}

func TestSpellsFeatsArcNodesAndCombinedAttacksAreAClickAway(t *testing.T) {
	t.Parallel()
	p := skirmish(t).stopReminders()
	p.Click("model marshal")
	p.See("Plates close ranks.")
	p.Click("Bulwark · 2")
	p.Click("model anvil")
	p.Hover("End turn") // off the warjack, so that the caster's card is back
	p.Click("Feat: Rally")
	p.Click("model bear")
	p.See("through Anvil")
	p.Key("Return")
	s := p.state()
	assert.Equal(t, 16, s.Named("anvil").Stat(sim.ARM))
	assert.Equal(t, 7, s.Named("anvil").Stat(sim.SPD))
	assert.Equal(t, 2, s.Named("marshal").Pool)

	p.Click("model rifle3")
	p.Click("Aim")
	p.Click("model bear")
	p.See("aiming\u00a02")
	p.Click("All")
	p.See("combined attack")
	p.Click("Attack")
	steps := p.saved("the volley", func(s *sim.State) bool { return s.Named("rifle3").Act.Shot }).Steps()
	assert.NotEmpty(t, steps[len(steps)-1].Action.With)
}

func TestEachCastersControlPhaseAndAQuestionOutOfTurn(t *testing.T) {
	t.Parallel()
	p := skirmish(t).stopReminders()
	p.Drag(p.See("Lurker").Center(), p.OnTable(1.5, 20))
	p.Click("Menu")
	p.Click("Standing orders…")
	p.Click("Ask")
	p.Click("Close")
	p.Drag(p.model("anvil"), p.model("bear"))
	p.Click("End turn")

	p.See("Witch · 3 fury")
	p.Click("+ bear")
	p.See("may frenzy")
	p.Click("− bear")
	p.hold("bear", 30, 26)
	p.See("Free strike from Anvil")
	p.Release(windowtest.Left)
	p.See("Take a free strike?")
	p.Click("Let it go")
	p.Click("End turn")

	p.Click("Withhold")
	p.See("Horror leaves: its tithe is unpaid")
	p.Click("Pay tithe")
	p.Click("Bleed 1")
	p.Click("Sacrifice")
	p.Click("model debtor")
	s := p.state()
	standsAt(t, s, "lurker", 1.5, 20)
	standsAt(t, s, "bear", 30, 26)
	assert.Zero(t, s.Named("bear").Damage)
	assert.Equal(t, 1, s.Named("master").Damage)
	assert.Equal(t, sim.Gone, s.Named("debtor").Status)
}

func TestEveryOverrideIsOnARightClick(t *testing.T) {
	t.Parallel()
	p := skirmish(t).stopReminders()
	p.Click("model anvil")
	p.Click("box 3,1")
	p.Click("End activation")
	for _, path := range [][]string{
		{"Reopen its activation"}, {"Damage", "More, or by whom…", "Deal it"}, {"Heal", "1"}, {"Condition", "Fire"}, {"Set focus", "3"},
		{"Mark it, or change a stat…", "Change a stat", "ARM", "+1 ARM", "Mark 1 model"}, {"Take off a mark", "Card rule"}, {"Grant an attack"},
	} {
		p.menu(p.model("anvil"), path...)
	}
	p.Click("model laggard")
	p.Click("Override…")
	p.Click("Waive range")
	p.See("Anvil → Laggard")
	p.Key("Escape", "Escape")

	p.menu(p.model("debtor"), "Remove from play")
	p.menu(p.OnTable(5, 5), "Return a model", "Pink", "Debtor")
	p.ClickAt(p.OnTable(5, 40), windowtest.Left)
	p.menu(p.OnTable(5, 5), "Add a model…", "Pick it up")
	p.ClickAt(p.OnTable(8, 40), windowtest.Left)
	p.menu(p.OnTable(5, 5), "Add terrain", "Wall")
	p.ClickAt(p.OnTable(5, 5), windowtest.Left)
	p.menu(p.OnTable(14, 30), "Remove this obstruction")
	p.menu(p.OnTable(5, 10), "Roll dice", "3")
	p.menu(p.OnTable(5, 10), "Correct the score", "Yellow", "2")

	verbs := p.verbs()
	for v := sim.Place; v <= sim.Reopen; v++ {
		assert.True(t, slices.Contains(verbs, v), "no %v in %v", v, verbs)
	}
	s := p.state()
	standsAt(t, s, "debtor", 5, 40)
	require.Len(t, s.Terrain, 1)
	assert.Equal(t, sim.Wall, s.Terrain[0].Kind)
	assert.Equal(t, 2, s.Players[sim.SE].Points)
}

func TestTheMenuCallsTheLastRoundRetreatsAndConcedes(t *testing.T) {
	t.Parallel()
	p := skirmish(t, "--set", "surrender=true").stopReminders()
	for _, ending := range []string{"Make this round the last", "Fighting Retreat"} {
		p.Click("Menu")
		p.Click(ending + "…")
		p.Click(ending)
	}
	p.Click("End turn")
	p.Click("Menu")
	p.Click("Concede…")
	p.Click("Concede")
	assert.Equal(t, []sim.Verb{sim.CallTime, sim.Retreat, sim.End, sim.Concede}, p.verbs())
}
