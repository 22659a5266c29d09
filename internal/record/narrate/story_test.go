package narrate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
)

func told(r *record.Record) (lines []narrate.Line) {
	for i, step := range r.Steps() {
		lines = append(lines, narrate.Tell(r.StateAt(i), step.Action, step.Events)...)
	}
	return lines
}

func skirmish(t *testing.T, actions ...string) []narrate.Line {
	return told(gametest.Script(t, gametest.Skirmish, actions...).Record)
}

func words(lines []narrate.Line) (all []string) {
	for _, l := range lines {
		all = append(all, strings.TrimSuffix(l.Headline+" | "+l.Detail, " | "))
	}
	return all
}

func find(t *testing.T, lines []narrate.Line, headline string) narrate.Line {
	t.Helper()
	i := slices.IndexFunc(lines, func(l narrate.Line) bool { return l.Headline == headline })
	require.GreaterOrEqual(t, i, 0, "no %q in %q", headline, words(lines))
	return lines[i]
}

func TestARollNamesTheCoreRulesThatModifyIt(t *testing.T) {
	const position = `model = [
  { id = "a", name = "Archer", seat = "sw", at = [20, 20], rat = 5, weapons = [{ name = "Bow", kind = "ranged", range = 12, pow = 10 }] },
  { id = "b", name = "Boar", seat = "nw", at = [20, 26], def = 14 },
]`
	lines := told(gametest.Script(t, position, "aim a; dice 1 2; attack a b").Record)
	assert.Contains(t, find(t, lines, "Archer misses Boar").Detail, "aiming +2 to hit, back strike +2 to hit")
}

func TestAnAttackKeepsItsWeaponAfterAReactionComesBetween(t *testing.T) {
	const position = `model = [
  { id = "a", name = "Archer", seat = "sw", at = [20, 20], rat = 5, weapons = [{ name = "Bow", kind = "ranged", range = 12, pow = 10 }] },
  { id = "b", name = "Bandit", seat = "nw", at = [20, 26], facing = 180, abilities = [{ name = "Quick Draw" }], weapons = [
    { name = "Pistol", kind = "ranged", range = 12, pow = 10 },
  ] },
]`
	lines := told(gametest.Script(t, position, "dice 1 2 1 2; attack a b").Record)
	assert.Contains(t, find(t, lines, "Bandit misses Archer").Detail, "Pistol")
	assert.Regexp(t, "RAT 5 .*Bow", find(t, lines, "Archer misses Bandit").Detail)
}

func TestAGameReadsAsItWasPlayed(t *testing.T) {
	assert.Equal(t, []string{
		"Marshal advances | 5.1″",
		"Anvil charges Warden | 5.49″ · 1 focus",
		"Blue enters real dice | 3, 4, 2, 5, 2, 3",
		"Anvil hits Warden | [3] + [4] + [2] + MAT 6 = 15 against DEF 14 · dice entered · Maul · 1 focus",
		"Warden takes 13 | [5] + [2] + [3] + POW 17 against ARM 14 · dice entered · charge",
		"Warden is destroyed | By Anvil",
		"Scout runs | 7.7″",
		"Blue scores the zone | Alone in it as Blue’s turn ends · now 1 point",
		"Blue takes Yellow’s flag | Nearest enemy 13.92″ away · now 2 points",
		"Round 3 · Pink’s turn",
		"Seer takes 5 for absence | Pink has no model in the zone · the nearest is 6.138″ off · cannot heal · 11 boxes left",
		"Blue scores the zone | Alone in it as Pink’s turn ends · now 3 points",
		"Blue wins | On points · 3–0–1–0",
	}, words(skirmish(t, gametest.SkirmishPlay)))
}

func TestTheRefereesOwnDiceHaveNoBrackets(t *testing.T) {
	lines := skirmish(t, "dice 6; attack scout warden")
	assert.Regexp(t, `^\[6\] \+ \d \+ RAT 6`, lines[1].Detail)
	assert.Contains(t, lines[1].Detail, "dice entered")
	assert.NotRegexp(t, `\[|entered`, skirmish(t, "attack scout warden")[0].Detail)
}

func TestEveryOverrideSaysSoAndWhoMadeIt(t *testing.T) {
	for _, action := range []string{
		"place scout 20 10", "add spare 40 20 like scout", "remove scout", "damage anvil 3", "damage anvil 3; heal anvil 1",
		"mark anvil Ward def 2", "mark anvil Ward def 2; unmark anvil Ward", "knockdown anvil", "pool anvil 1", "score nw 2", "grant anvil",
		"aim scout; done scout; reopen scout", "terrain hill circle 40 40 3", "unterrain 1", "attack scout warden extra hit",
		"attack scout seer waive range",
	} {
		game := gametest.Script(t, gametest.Skirmish, action)
		last := len(game.Steps()) - 1
		step := game.Steps()[last]
		lines := narrate.Tell(game.StateAt(last), step.Action, step.Events)
		require.NotEmpty(t, lines, action)
		assert.True(t, lines[0].Override, action)
		assert.NotEqual(t, narrate.Minor, lines[0].Kind, action)
		assert.Regexp(t, "^Override: ", lines[0].Headline, action)
		assert.Regexp(t, "^By Blue", lines[0].Detail, action)
	}
	assert.Equal(t, []string{"Override: Scout is placed | By Pink · on Blue’s side"}, words(skirmish(t, "ne: place scout 20 10")))
}

func TestTokensAndFreeRollsAreNoOverrides(t *testing.T) {
	assert.Equal(t, []string{"Blue puts Soul on Anvil", "Pink takes Soul off Anvil", "Blue enters real dice | 2, 5", "Blue rolls 7 | [2] + [5] · dice entered · a free roll"},
		words(skirmish(t, "mark anvil Soul; ne: unmark anvil Soul; dice 2 5; roll 2")))
}

func TestRulingsCarryTheirMeasurements(t *testing.T) {
	move := find(t, skirmish(t, "move scout 26 13 29 13"), "Scout advances").Measure
	assert.Equal(t, []geometry.Point{geometry.At(26, 10), geometry.At(26, 13), geometry.At(29, 13)}, move.Path)
	assert.Equal(t, "6″", move.Label)

	// 12 in from the edge, plus the radius of a 30 mm base.
	killbox := find(t, skirmish(t, "end"), "The killbox strikes Marshal for 5")
	assert.Equal(t, "12.591″", killbox.Measure.Label)
	assert.Equal(t, geometry.At(0, 22), killbox.Measure.Path[0])
	assert.Equal(t, narrate.Penalty, killbox.Kind)

	// 14 in between centres, less two such radii.
	assert.Equal(t, "12.819″", find(t, skirmish(t, "dice 1 1; attack scout warden"), "Scout misses Warden").Measure.Label)
}

func TestPlayersAreToldApart(t *testing.T) {
	s := gametest.Script(t, `players = { sw = { name = "Ann" }, nw = { name = "ann" }, ne = { name = " " }, se = { name = "Pink" } }`+gametest.Skirmish).State()
	assert.Equal(t, "Ann (Blue), ann (Orange), Pink and Pink (Yellow)", narrate.Players(s, sim.AllSeats))
}

const twins = `model = [
  { id = "a", name = "Rifle", seat = "sw", type = "trooper", unit = "line_rifles", at = [20, 20] },
  { id = "b", name = "Rifle", seat = "sw", type = "trooper", unit = "line_rifles", at = [22, 20] },
  { id = "c", name = "Lancer", seat = "sw", at = [24, 20] },
  { id = "d", name = "Lancer", seat = "ne", at = [28, 28] },
]`

func TestModelsOfOneNameAreToldApart(t *testing.T) {
	game := gametest.Script(t, twins, "move b 22 21; move c 24 21")
	assert.Equal(t, []string{"Rifle 2 advances | 1″", "Blue’s Lancer advances | 1″"}, words(told(game.Record)))
	assert.Equal(t, 2, narrate.Number(game.State(), game.State().Named("b")))
}

func TestAUnitsMovesJoinIntoOneLine(t *testing.T) {
	lines := told(gametest.Script(t, twins, "move a 20 21; move b 22 21; move c 24 21").Record)
	unit, joined := lines[0].Joined(lines[1])
	require.True(t, joined)
	assert.Equal(t, []string{"Line rifles advance | 2 models"}, words([]narrate.Line{unit}))
	_, joined = unit.Joined(lines[2])
	assert.False(t, joined)
}

func TestEveryKindOfLineInBotGamesIsWhole(t *testing.T) {
	rules := sim.DefaultSettings()
	rules.CommandGroups = true
	rules.ChainOfCommand = true
	rules.Surrender = true
	rules.KillCredit = true
	for seed, kind := range []string{"greedy", "random", "greedy"} {
		game := gametest.Bots(t, kind, [...]sim.Settings{sim.DefaultSettings(), rules}[min(seed, 1)], uint64(seed))
		for _, l := range told(game.Record) {
			assert.NotRegexp(t, `%!|[nN]obody[ ’][^w]|^\s|^$|  `, l.Headline)
			assert.NotRegexp(t, `%!|nobody|· $|· ·`, l.Detail)
		}
		// No die is rolled out of sight.
		for i, step := range game.Steps() {
			text := strings.Join(words(narrate.Tell(game.StateAt(i), step.Action, step.Events)), "\n")
			for _, e := range step.Events {
				for _, face := range e.Dice.All() {
					assert.Contains(t, text, string('0'+rune(face)), step.Text)
				}
			}
		}
	}
}

// A save is folded and not refereed, so its events can be anything that a state takes.
func TestAnyEventThatAStateTakesCanBeTold(t *testing.T) {
	s := gametest.Script(t, gametest.Skirmish).State()
	for _, kind := range enum.All[sim.EventKind]() {
		for _, cause := range enum.All[sim.Cause]() {
			for i := range 8 {
				e := sim.Event{Kind: kind, Cause: cause, Seat: sim.Seat(i%2 - 1), Model: sim.ModelID(i / 2 % 2), N: i / 4}
				assert.NotPanics(t, func() { narrate.Tell(s, sim.Action{}, []sim.Event{e, e}) }, "%+v", e)
			}
		}
	}
}

func TestALengthIsSaidToATenthButNeverRoundedOntoALimit(t *testing.T) {
	for inches, want := range map[float64]string{7.735: "7.7″", 6: "6″", 2.999: "2.99″", 3.001: "3.01″", 0.52: "0.52″"} {
		assert.Equal(t, want, narrate.Roughly(geometry.Inches(inches)))
	}
}
