package play

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/internal/testkit/screenmap"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/render/window/internal/ui/uitest"
	"github.com/kommandant/kommandant/sim"
)

func ruled(t *testing.T, actions ...string) player {
	return sit(t, gametest.Script(t, position(t, "ruled"), actions...))
}

func ruledByTouch(t *testing.T, actions ...string) player {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	return sitWithPhone(t, uitest.Phone, gametest.Script(t, position(t, "ruled"), actions...))
}

const (
	overtaking = "dice 5 6 5 6; attack jack a"
	cleaving   = "dice 5 6 5 6; attack shade b"
	admonished = "cast mage Admonition jack; end; move e 16 24"
	blasting   = "cast mage Counterblast; end; move e 16 23"
)

func TestAFeatIsOneClickAndShowsOnTheCardsOfThoseItTouches(t *testing.T) {
	p := ruled(t)
	p.Click("model mage", "Feat: The Withering")
	a := p.named("a")
	assert.Equal(t, int(a.Profile.Stats[sim.DEF])-2, p.state().StatOf(a, sim.DEF))
	p.Hover("model a")
	p.See("On it: The Withering")
	p.See("cannot run")
}

func TestASpecialActionLightsItsTargetsAndRefusesOthers(t *testing.T) {
	p := ruled(t, "dice 6")
	p.Click("model fitter", "Repair", "model mage")
	assert.Equal(t, map[sim.ModelID]bool{p.named("jack").ID: false}, p.screen.mode.(*aiming).legal)
	p.Click("model jack")
	assert.Equal(t, 2, p.named("jack").Damage)
}

func TestASpecialAttackIsAButtonAndItsRuleIsNamedInTheOdds(t *testing.T) {
	p := ruled(t)
	p.Click("model jack", "Claw: Combo Strike", "model a")
	p.See("POW\u00a015 + Combo Strike")
	p.Click("Attack")
	assert.Equal(t, "Combo Strike", p.last().Rule)
}

func TestAnAreaIsShownTurnedAndLaidNoFartherThanItsRuleAllows(t *testing.T) {
	p := ruled(t)
	p.Key("Home")
	p.Click("model mage", "Wall of Fire")
	p.Move(p.at(16, 1))
	shown := p.screen.mode.(*placingByRule).worked.Areas
	require.Len(t, shown, 1)
	p.Key("e")
	p.ClickAt(p.at(16, 1), ui.Left)
	require.Len(t, p.state().Terrain, 1)
	wall := p.state().Terrain[0].Shape
	assert.Equal(t, shown[0].Shape.Facing().Turn(geometry.Degrees(15)), wall.Facing())
	assert.InDelta(t, 4.5, wall.Center().Y.Inches(), 0.7)
}

func TestASpellPlacesItsCaster(t *testing.T) {
	p := ruled(t)
	p.Key("Home")
	p.Click("model mage", "Teleport")
	p.ClickAt(p.at(16, 5), ui.Left)
	p.standsAt("mage", 16, 10)
}

func TestAnOfferedAdvanceIsADragThatStopsAtItsReach(t *testing.T) {
	p := ruled(t, overtaking)
	p.See("Overtake is on offer")
	p.hold("jack", 20, 24)
	p.See("Overtake: 1″ of 1″")
	p.Release(ui.Left)
	p.standsAt("jack", 20, 21)
	p.Gone("On offer")
}

func TestAnOfferLapsesOnlyAfterAWarningOrAPass(t *testing.T) {
	p := ruled(t, overtaking)
	p.drag("mage", 14, 18)
	p.See("This passes up Overtake for Jack.")
	p.Click("Overtake for jack")
	p.isIn(&placingByRule{})
	p.Key("Escape")
	p.Click("Pass", "model jack", "End activation")
	assert.False(t, p.Has("This passes up"))
}

func TestAnOfferedAttackHasItsOddsAndComesFirst(t *testing.T) {
	for _, clicks := range [][]string{{"Cleave for shade", "model d"}, {"model shade", "model d"}} {
		p := ruled(t, cleaving)
		p.Click(clicks...)
		p.See("Cleave: Axe")
		p.See("Dark Shroud\u00a02")
		p.Click("Attack")
		assert.Equal(t, []any{sim.Use, p.named("d").ID}, []any{p.last().Verb, p.last().Target})
	}
}

func TestAnActionAsAnActivationEndsIsOfferedBeforeItCloses(t *testing.T) {
	p := ruled(t, "use fitter Repair jack")
	p.Click("model fitter", "End activation")
	p.See("Before its activation ends")
	p.Click("Go back")
	p.drag("fitter", 16, 20)
	p.standsAt("fitter", 16, 20)
	assert.Equal(t, sim.Use, p.last().Verb)
}

func TestAQuestionsMoveIsDraggedOrLeftToTheRefereeOrDeclined(t *testing.T) {
	p := ruled(t, admonished)
	p.See("Jack can use Admonition.")
	p.drag("jack", 22.5, 19)
	p.standsAt("jack", 22.5, 19)

	p = ruled(t, admonished)
	p.Click("No")
	p.standsAt("jack", 20, 20)
	assert.Nil(t, p.state().Question)

	p = ruled(t, admonished)
	p.Click("Yes, choose for me")
	assert.NotEqual(t, geometry.At(20, 20), p.named("jack").Base.Center)
}

func TestAQuestionsAttackShowsItsOddsOutOfTurn(t *testing.T) {
	p := ruled(t, blasting)
	p.Click("model e")
	p.See("Counterblast: Pistol")
	p.Click("Boost hit", "Attack")
	assert.Equal(t, sim.Answer, p.last().Verb)
	assert.True(t, p.last().Options.Has(sim.BoostHit))
}

func TestARulesAdvanceTakesWaypoints(t *testing.T) {
	p := ruled(t, admonished)
	p.hold("jack", 21.5, 20)
	p.Key("Space")
	p.Move(p.at(21.5, 19))
	p.Release(ui.Left)
	p.standsAt("jack", 21.5, 19)
	assert.Len(t, p.last().Path, 2)
}

// ambushed stops at the question whether a bull charges an elk that has walked up to it.
func ambushed(t *testing.T) *record.Session {
	return gametest.Script(t, `
flags = []
model = [
  { id = "elk", seat = "sw", at = [20, 18], facing = 0 },
  { id = "bull", seat = "nw", at = [20, 26], facing = 180, abilities = [{ name = "Countercharge" }], weapons = [{ name = "Horn", kind = "melee", range = 2, pow = 1 }] },
]`, "move elk 20 20")
}

func TestARulesChargeEndsWhereItsPlayerSays(t *testing.T) {
	p := sit(t, ambushed(t))
	p.Click("model elk")
	p.ClickAt(p.at(22, 21), ui.Left)
	p.standsAt("bull", 22, 21)

	p = sit(t, ambushed(t))
	p.Click("model elk", "model elk")
	p.standsAt("bull", 20, 21.2)

	p = sitWithPhone(t, uitest.Phone, ambushed(t))
	p.Tap("model elk", "Nudge up", "Nudge up", "Nudge up", "Nudge up", "Confirm")
	p.standsAt("bull", 20, 21.6)
}

func TestAMoveThatMustBeMadeCannotBeDeclined(t *testing.T) {
	p := ruled(t, "dice 6 5; attack wolf d")
	p.See("Wolf must use Shifter.")
	assert.False(t, slices.Contains(p.Map().Names(), "No"))
	p.Click("Yes, choose for me")
	assert.True(t, p.named("wolf").Base.Within(p.named("d").Base, sim.Contact))
}

func TestAMenuOrAnOrderIsNotPassedUpByAFirstMoveUnasked(t *testing.T) {
	p := ruled(t)
	p.drag("wolf", 32, 17)
	p.See("This passes up Warp Speed and Warp Strength for Wolf.")
	p.Click("Warp Speed for wolf")
	p.drag("wolf", 32, 17)
	assert.Equal(t, []sim.Verb{sim.Use, sim.Move}, p.verbs())

	p = ruled(t)
	p.drag("guard1", 22, 16)
	p.See("This passes up Shield Wall and Shifting for Guards.")
	p.Click("Pass it up")
	p.standsAt("guard1", 22, 16)

	p = ruled(t)
	p.Key("Home")
	p.drag("guard1", 22, 5)
	p.See("This passes up Shifting for Guards.") // a run takes the place of an order
}

func TestAnActionAndTheOfferThatItMakesShareAButton(t *testing.T) {
	p := ruled(t, "use guard1 Shifting")
	p.Click("model guard1", "Shifting")
	p.isIn(&placingByRule{})
	assert.False(t, p.Has("Shifting: Troopers"))
}

func TestAModelInAnAuraIsToldOnlyWhatThatDoesToIt(t *testing.T) {
	p := ruled(t, "place e 16 22; dice 6 5; cast mage Parasite e")
	p.Hover("model mage")
	p.See("For the mark’s maker: +1 ARM.")
	assert.NotContains(t, p.See("+1 ARM").Name, "−3 ARM")
}

func TestATipCoversNoModel(t *testing.T) {
	p := ruled(t)
	p.Click("model mage")
	p.Hover("Feat: The Withering")
	isTip := func(i screenmap.Item) bool {
		return strings.HasPrefix(i.Name, "Mark enemies") && i.Area.Min.Y < p.Map().Pointer.Y+60
	}
	p.Until("the tip", func(m *screenmap.Map) bool { return slices.ContainsFunc(m.Items, isTip) })
	tip := p.Map().Items[slices.IndexFunc(p.Map().Items, isTip)]
	assert.Less(t, float64(tip.Area.Max.X), p.screen.board.Area.X)
}

func TestAMarkMadeByHandIsNamedInTheOddsAndTheLog(t *testing.T) {
	p := ruled(t, `mark c Hexed def -2 arm -1`, "dice 6 5 1 1")
	p.Click("model shade", "model c")
	p.See("− Hexed\u00a02")
	p.Click("Attack")
	p.See("Hexed -2 DEF")
	p.See("Hexed -1 ARM")
}

func TestAnAnswerCanBeMadeTheStandingOrder(t *testing.T) {
	for label, want := range map[string]sim.Order{"Always, as": sim.Always, "Never use it": sim.Never} {
		p := ruled(t, admonished)
		p.Click("Stop asking…", label)
		order, given := p.state().RuleOrder(sim.SW, "Admonition")
		assert.True(t, given)
		assert.Equal(t, want, order)
		assert.Nil(t, p.state().Question)
		assert.Equal(t, want == sim.Never, p.named("jack").Base.Center == geometry.At(20, 20))
	}
}

func TestEachOptionalRuleHasAStandingOrder(t *testing.T) {
	p := ruled(t)
	p.Click("Menu", "Standing orders…", "Never for Overtake")
	order, given := p.state().RuleOrder(sim.SW, "Overtake")
	assert.True(t, given)
	assert.Equal(t, sim.Never, order)
	p.Click("Usual for Overtake")
	_, given = p.state().RuleOrder(sim.SW, "Overtake")
	assert.False(t, given)
}

func TestTheCardGivesRulesInTheirOwnLinesAndAurasShowTheirReach(t *testing.T) {
	p := ruled(t, cleaving)
	p.Hover("model jack")
	p.See("this model may advance 1″")
	p.See("By hand")
	p.Hover("model c")
	p.See("On it: Dark Shroud, from Shade")
	p.See("Dark Shroud 1″")
	p.Hover("model shade")
	p.See("1 soul token")
	assert.False(t, p.Has("On it"))
}

func TestALibraryRuleIsPutOnByHand(t *testing.T) {
	p := ruled(t)
	p.menu(p.model("a"), "Mark it, or change a stat…", "What the rule is called")
	p.Type("parasi")
	p.Click("Apply Parasite", "Mark 1 model")
	a := p.named("a")
	assert.Equal(t, int(a.Profile.Stats[sim.ARM])-3, p.state().StatOf(a, sim.ARM))
}

func TestOneAttackTakesABonusARerollOrAnAutomaticHit(t *testing.T) {
	p := ruled(t)
	p.Click("model shade", "model c", "Override…", "Add to the damage roll", "+3 damage", "Override…", "Reroll a miss", "Override…", "Hit automatically")
	p.See("Hits without a roll")
	p.Click("Attack")
	assert.Equal(t, 3, p.last().DamageBonus)
	assert.Equal(t, sim.SetOf(sim.ExtraReroll, sim.WaiveRoll), p.last().Options)
}

func TestAFingerMakesARulesMoveAsADraft(t *testing.T) {
	p := ruledByTouch(t, admonished)
	p.dragTo("jack", p.at(22, 20))
	p.Tap("Nudge right", "Confirm")
	p.standsAt("jack", 22.1, 20)

	p = ruledByTouch(t, overtaking)
	p.Tap("Overtake for jack", "Nudge up", "Nudge up", "Confirm")
	assert.Equal(t, geometry.At(20, 20.2), p.named("jack").Base.Center)

	p = ruledByTouch(t)
	p.Tap("model mage", "Card tab")
	p.SwipeTo("Wall of Fire", "Advance")
	p.Tap("Wall of Fire")
	p.TapAt(p.at(14, 19))
	p.Tap("Confirm")
	assert.Len(t, p.state().Terrain, 1)
}
