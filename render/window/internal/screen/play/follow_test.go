package play

import (
	"image"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/render/window/internal/board"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

func TestATurnOpensWithARecapThatPlaysBack(t *testing.T) {
	p := skirmish(t, "place anvil 12 22; end", "place bear 24 12.2 facing 180; dice 6 6 6 6; attack bear rifle3; end", "place horror 24 24; end", "end")
	p.See("Lost Rifles ×1 to Orange’s Bear")
	p.See("Orange scored for the zone")
	before := p.state().Hash()

	p.Click("Play those turns back")
	p.See("model rifle3")
	p.See("Bear hits Rifles 3")
	p.Key("Escape")
	p.Gone("model rifle3")
	assert.Equal(t, before, p.state().Hash())

	p.drag("scout", 11, 27)
	p.Gone("SINCE YOUR LAST TURN")
}

func TestTheViewTurnsSoThatThePlayersCornerIsNearest(t *testing.T) {
	p := skirmish(t, "end")
	p.Key("Home")
	p.Click("My corner nearest")
	corner, middle := p.at(1, 47), p.at(24, 24)
	assert.True(t, corner.X < middle.X && corner.Y > middle.Y, "Orange's corner is at %v", corner)
	p.Click("model witch")
	p.Key("ArrowUp")
	assert.Equal(t, geometry.At(25, 33), p.named("witch").Base.Center)
	p.drag("witch", 22, 31)
	p.standsAt("witch", 22, 31)
}

func TestTheFightIsFramedUntilThePlayerSetsTheView(t *testing.T) {
	p := brutes(t)
	require.True(t, p.screen.board.Zoomed())
	p.Key("Home")
	p.Click("End turn")
	assert.False(t, p.screen.board.Zoomed())
}

func TestACalloutHidesNoModel(t *testing.T) {
	p := brutes(t)
	p.Click("model gunner")
	for _, foe := range []string{"a", "b", "c", "d"} {
		p.Hover("model " + foe)
		callout := p.See("callout")
		for _, item := range p.Map().Items {
			assert.False(t, strings.HasPrefix(item.Name, "model ") && item.Area.Overlaps(callout.Area), "%s, while pointing at %s", item.Name, foe)
		}
	}
}

func TestNothingPopsUpOverATargetUntilThePointerHasLeftIt(t *testing.T) {
	p := ruled(t, "dice 1 1")
	p.Click("model shade", "model c", "model c")
	require.Equal(t, sim.Attack, p.last().Verb)
	p.Move(p.model("c").Add(image.Pt(1, 0)))
	assert.False(t, p.Has("callout"))
	p.Hover("model shade")
	p.Hover("model c")
	p.See("callout")
}

func TestASlamShowsWhereTheSlammerStops(t *testing.T) {
	p := skirmish(t)
	p.Click("model anvil", "model bear", "Slam · 1 focus")
	isSlammer := func(g board.Ghost) bool { return g.Model.ID == p.named("anvil").ID }
	ghosts := p.screen.view.Layers.Ghosts
	require.True(t, slices.ContainsFunc(ghosts, isSlammer))
	assert.True(t, ghosts[slices.IndexFunc(ghosts, isSlammer)].Model.Base.Within(p.named("bear").Base, sim.Contact))
}

func TestARefusalHasNoCoordinates(t *testing.T) {
	p := skirmish(t)
	p.menu(p.model("scout"), "Place anywhere")
	p.Move(p.at(14, 30))
	assert.NotRegexp(t, `\d`, p.See("cannot stop").Name)

	p = skirmish(t, "place anvil 19 23 facing 213.4")
	p.Click("model anvil", "model bear")
	assert.Equal(t, "Anvil cannot see Bear: Bear is behind it", p.See("is behind it").Name)
}

func TestAPlayersPanelNamesTheirArmyAndFaction(t *testing.T) {
	p := sit(t, gametest.Script(t, `players = { sw = { army = "Night Shift" } }
model = [{ id = "a", seat = "sw", type = "caster", faction = "Millers", at = [20, 20] }, { id = "b", seat = "nw", type = "caster", at = [20, 30] }]`))
	p.See("Night Shift")
	p.See("Millers")
}

func TestAPhotoDroppedOnACardIsItsTokenInThisGameAndTheNext(t *testing.T) {
	p := skirmish(t)
	p.Click("model rifle1")
	p.Drop(fstest.MapFS{"list.txt": {Data: []byte("no picture")}})
	p.See("list.txt: it is not a JPEG")
	p.Drop(fstest.MapFS{"mine.png": {Data: gametest.Photograph(t)}})
	hasFace := func(p player) func(*screenmap.Map) bool {
		return func(*screenmap.Map) bool { return p.screen.board.Photos.Face(p.named("rifle7")) != nil }
	}
	p.Until("the photo", hasFace(p))
	assert.Len(t, p.screen.client.Record().Notes(photo.Kind), 1)

	next := sitAtHome(t, gametest.Script(t, position(t, "skirmish")))
	next.Until("the kept photo", hasFace(next))
	next.menu(next.model("rifle2"), "Remove its photo")
	assert.False(t, hasFace(next)(nil))
}

func keepScore(t *testing.T, actions ...string) player {
	return sit(t, gametest.Script(t, `rules = { referee = "scenario" }`+"\n"+position(t, "skirmish"), actions...))
}

func TestKeepingScoreSpellsAndFeatsSpendPointsAndLeaveMarks(t *testing.T) {
	p := keepScore(t)
	p.Click("model marshal", "Bulwark · 2", "model rifle1")
	p.Hover("End turn") // off the trooper, so that the caster's card is back
	p.Click("Feat: Rally")
	assert.Equal(t, 4, p.named("marshal").Pool)
	assert.Equal(t, 16, p.named("rifle9").Stat(sim.ARM))
	assert.Equal(t, 7, p.named("anvil").Stat(sim.SPD))
	assert.True(t, p.See("Feat: Rally").Off)
	p.Click("Undo", "focus 1")
	assert.Equal(t, 6, p.named("anvil").Stat(sim.SPD))
	assert.Equal(t, 1, p.named("marshal").Pool)
	assert.True(t, p.See("Bulwark · 2").Off)
}

func TestKeepingScoreDamageIsNoOverride(t *testing.T) {
	p := keepScore(t)
	p.Click("model witch", "box 12")
	p.See("Witch takes 5")
	assert.False(t, p.Has("Override:"))
	p.menu(p.at(16, 14), "Correct the score", "Blue", "1")
	p.See("Override:")
}

func TestACasterFallsOnlyOnceThePlayerHasSaidWhoScores(t *testing.T) {
	p := keepScore(t)
	p.Click("model witch", "box 1", "Go back")
	assert.Empty(t, p.verbs())
	p.Click("box 1", "Pink scores for it")
	assert.Equal(t, 1, p.state().Players[sim.NE].Points)

	p.menu(p.model("master"), "Remove from play", "Yellow scores for it")
	assert.Equal(t, 1, p.state().Players[sim.SE].Points)
	p.menu(p.model("laggard"), "Remove from play", "Nobody scores for it")
	assert.False(t, p.named("laggard").InPlay())
	assert.Zero(t, p.state().Players[sim.SW].Points)
}

func TestTheWholeCardShowsEveryRuleOfTheModelPointedAt(t *testing.T) {
	p := skirmish(t)
	p.Hover("model marshal")
	p.Key("c")
	p.See("The whole card")
	p.See("Plates close ranks.")
	p.ClickAt(p.See("Close").Center(), ui.Left)
	p.Gone("The whole card")
}

func TestAStragglerIsLeftOutOfTheFrameAndPointedTo(t *testing.T) {
	p := skirmish(t, "place scout 2 46", "place laggard 28 28")
	require.False(t, p.Has("model scout"))
	p.Click("toward scout")
	p.See("model scout")
	assert.Equal(t, p.named("scout").ID, p.screen.selected)
}
