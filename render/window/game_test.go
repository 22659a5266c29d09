package window_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/internal/testkit/windowtest"
	"github.com/kommandant/kommandant/sim"
)

func TestFourPeoplePlayFromTheStartScreenToAWinnerAndItsReplay(t *testing.T) {
	t.Parallel()
	p := sit(t, windowtest.Options{Args: []string{"play", "--seed", "1", "--set", "terrain_pieces=0", "--set", "deploy_range=20"}})
	p.Click("Player 1’s name")
	p.Paste("Жанна Ώρα Nguyễn")
	p.See("Жанна Ώρα Nguyễn")
	for seat := 2; seat <= 4; seat++ {
		p.Click(fmt.Sprint("player ", seat))
		p.Click("Person")
	}
	p.Click("Settings: 2 changed")
	p.Click("points_to_win")
	p.Key("ctrl+a", "0")
	p.See("points_to_win is 0")
	p.Key("BackSpace", "1")
	p.Click("Use these")
	p.Click("Quick game")
	p.See("Жанна Ώρα Nguyễn’s turn")
	p.Click("Yes, choose for me") // a unit picks its prey
	p.stopReminders()

	// The model nearest the middle runs for the zone, and everyone else stands still.
	s := p.state()
	var runner *sim.Model
	for m := range s.Army(sim.SW) {
		if m.Recruit.Unit == "" && m.Profile.Type != sim.Caster && (runner == nil || m.Base.Gap(s.Rules.Zone()) < runner.Base.Gap(s.Rules.Zone())) {
			runner = m
		}
	}
	p.drag(runner.Name(), 24, 24)
	for _, next := range []string{"Orange’s turn", "Pink’s turn", "Yellow’s turn", "Round 2 of 7"} {
		p.Click("End turn")
		p.See(next)
	}
	p.drag(runner.Name(), 24, 24)
	p.See("Жанна Ώρα Nguyễn scores the zone")
	p.Click("End turn")
	p.Do("getmouselocation")
	if p.Has("Take the damage") {
		p.Click("Take the damage")
	}
	p.See("The game is over")

	r := p.saved("the end", func(s *sim.State) bool { return s.Phase == sim.Over })
	assert.Equal(t, sim.SetOf(sim.SW), r.State().Winners)
	assert.Equal(t, 1, r.State().Players[sim.SW].Points)
	_, err := r.Verify()
	require.NoError(t, err)
	p.Click("Watch the replay")
	p.See("Back")
}

func TestSetUpIsDoneByDraggingAndSurvivesAPowerCut(t *testing.T) {
	t.Parallel()
	p := sit(t, windowtest.Options{Args: []string{"play", "--seed", "1"}})
	for seat := 2; seat <= 4; seat++ {
		p.Click(fmt.Sprint("player ", seat))
		p.Click("Person")
		p.Click(fmt.Sprint("army ", seat))
		p.Click("Foundry Guard")
	}
	p.Click("Full set-up")
	p.Click("Roll off")
	p.Drag(p.See("Forest").Center(), p.OnTable(22, 22))
	p.See("piece must lie wholly in Blue")
	p.ClickAt(p.OnTable(6, 18), windowtest.Left)
	p.Drag(p.OnTable(6, 18), p.OnTable(18, 6))
	forest := p.state().Terrain
	require.Len(t, forest, 1)
	assert.InDelta(t, 18, forest[0].Shape.Center().X.Inches(), 0.2)

	for range sim.SeatCount {
		p.Click("Do it for me")
		p.Click("Done")
	}
	p.Drag(p.See("Gatehouse").Center(), p.OnTable(3, 9))
	p.Drag(p.See(" unit of ").Center(), p.OnTable(7, 6))
	p.drag("gatehouse", 14, 14)
	p.See("must deploy completely within 12″")
	before := p.state()
	placed := 0
	for range before.Army(sim.SW) {
		placed++
	}
	assert.Greater(t, placed, 5, "the whole unit came with one drag")

	p.Kill()
	p = sit(t, windowtest.Options{Home: p.Home})
	p.See("Person")
	assert.False(t, p.Has("Bot: Easy") || p.Has("Grey Ferrymen"), "the start screen remembers its players")
	p.Click("Resume")
	p.See("DRAG ONTO THE TABLE")
	assert.Equal(t, before.Hash(), p.state().Hash())
}

func TestBotsTakeTheirTurnsAndTheTurnComesBack(t *testing.T) {
	t.Parallel()
	p := sit(t, windowtest.Options{Args: []string{"play", "--seed", "1"}})
	p.Click("Quick game")
	p.Click("Menu")
	p.Click("Bots’ speed")
	p.Click("At once")
	p.Click("End turn")
	p.Click("End it anyway")
	p.See("Round 2 of 7")
	p.See("takes 5: in the killbox")
	p.See("takes 5: none of yours in the zone")
}

func TestTheLayoutHoldsFromTheSmallestWindowTo4K(t *testing.T) {
	t.Parallel()
	for _, size := range []image.Point{{1280, 720}, {3840, 2160}} {
		p := sit(t, windowtest.Options{Args: []string{"play", "--seed", "1"}, Size: size})
		p.Click("Quick game")
		p.Move(image.Point{}) // where it raises no tip
		end := p.See("End turn")
		assert.Greater(t, end.Area.Dy(), size.Y/30, "controls grow with the window")
		m := p.Map()
		for i, a := range m.Items {
			assert.True(t, a.Area.In(image.Rectangle{Max: size}), "%q is off the window", a.Name)
			for _, b := range m.Items[:i] {
				assert.False(t, isWords(a) && isWords(b) && a.Area.Inset(2).Overlaps(b.Area.Inset(2)), "%q is over %q at %v", a.Name, b.Name, size)
			}
		}
		p.Kill()
	}
}

func isWords(i screenmap.Item) bool {
	return !i.Control && !i.Covered && !strings.HasPrefix(i.Name, "table ")
}

func TestTheStartScreensSwitchesTurnOnTheHouseRules(t *testing.T) {
	t.Parallel()
	p := sit(t, windowtest.Options{})
	for _, name := range []string{"Kill credit", "Surrender", "Command groups", "Chain of command", "Quick game"} {
		p.Click(name)
	}
	p.See("End turn")
	r := p.state().Rules
	assert.Equal(t, []bool{true, true, true, true}, []bool{r.KillCredit, r.Surrender, r.CommandGroups, r.ChainOfCommand})
}
