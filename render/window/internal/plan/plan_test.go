package plan

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// skirmish starts the window tests' position, and plays some typed actions.
func skirmish(t require.TestingT, lines ...string) *record.Session {
	text, err := os.ReadFile("../../testdata/skirmish.toml")
	require.NoError(t, err)
	setup, err := notation.ParsePosition(string(text), func(*sim.Settings) error { return nil })
	require.NoError(t, err)
	game, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(1))})
	require.NoError(t, err)
	for _, line := range lines {
		a, err := notation.Parse(game.State(), line)
		require.NoError(t, err)
		take(t, game, a)
	}
	return game
}

func take(t require.TestingT, game *record.Session, batch ...sim.Action) {
	do := game.Do
	for _, a := range batch {
		_, err := do(a)
		require.NoError(t, err)
		do = game.Join
	}
}

func pick(game *record.Session, name string, unit bool) *Draft {
	s := game.State()
	movers := []sim.ModelID{s.Named(name).ID}
	for mate := range s.Group(s.Named(name)) {
		if unit && mate.ID != movers[0] {
			movers = append(movers, mate.ID)
		}
	}
	return Pick(s, LastMoves(game.Record, sim.AllSeats), sim.SW, movers...)
}

func texts(remarks []Remark) (all []string) {
	for _, r := range remarks {
		all = append(all, r.Text)
	}
	return all
}

func TestADragAdvancesThenSticksAtItsLimitThenRuns(t *testing.T) {
	d := pick(skirmish(t), "scout", false)
	for y, want := range map[float64]string{
		34: "Advance 4″ of 6″", 36.9: "Advance 6″ of 6″", 37.5: "Run 7.5″ of 12″", 46: "Run 12″ of 12″",
	} {
		p := d.Plan(Request{Verb: sim.Move, To: geometry.At(11, y)})
		assert.Equal(t, want, p.Headline())
		assert.Equal(t, y == 36.9 || y == 46, p.Why != nil, "it says why only if it falls short, at %v", y)
	}
}

func TestADragPastAnAdvanceIntoReachOfAnEnemyIsACharge(t *testing.T) {
	game := skirmish(t, "place bear 29 22")
	p := pick(game, "anvil", false).Plan(Request{Verb: sim.Move, To: geometry.At(26.2, 22)})
	assert.Equal(t, "Charge 7.2″ of 9″", p.Headline())
	assert.Contains(t, texts(p.Remarks()), "For 1 focus")

	p = pick(game, "anvil", false).Plan(Request{Verb: sim.Run, Strict: true, To: geometry.At(26.2, 22)})
	assert.Equal(t, "Run 7.2″ of 12″", p.Headline())
}

func TestAChargeThatWouldFallShortSaysByHowMuch(t *testing.T) {
	s := skirmish(t, "place bear 33 22").State()
	_, err := Charge(s, s.Named("anvil"), s.Named("bear"))
	assert.ErrorContains(t, err, "2.03")
}

func TestTheRefereeTakesEveryPlanAndItEndsAsShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := skirmish(t)
		for range 3 {
			name := rapid.SampledFrom([]string{"rifle1", "rifle8", "scout", "marshal"}).Draw(t, "model")
			d := pick(game, name, rapid.Bool().Draw(t, "unit"))
			p := d.Plan(Request{
				Verb: sim.Move, Snap: geometry.Inch / 2, Formation: Formation(rapid.IntRange(0, 3).Draw(t, "formation")),
				To: geometry.At(rapid.Float64Range(-2, 40).Draw(t, "x"), rapid.Float64Range(-2, 18).Draw(t, "y")),
			})
			if len(p.Actions) == 0 {
				require.Error(t, p.Why, "a plan that does nothing says why")
				continue
			}
			if d.Amends {
				_, err := game.Undo(game.Undoable())
				require.NoError(t, err)
			}
			take(t, game, p.Actions...)
			for m := range p.After.Standing() {
				require.Equal(t, m.Base, game.State().Model(m.ID).Base, m.Name())
			}
		}
	})
}

func TestAUnitIsDrawnUpInLineAcrossItsWay(t *testing.T) {
	p := pick(skirmish(t), "rifle3", true).Plan(Request{Verb: sim.Move, To: geometry.At(24, 13), Formation: Line})
	require.Len(t, p.Legs, 10)
	for _, l := range p.Legs {
		assert.InDelta(t, 13, l.End().Y.Inches(), 0.01)
	}
}

func TestAMoveCannotBeChangedOnceDiceAreRolled(t *testing.T) {
	assert.True(t, pick(skirmish(t, "charge anvil bear"), "anvil", false).Amends)
	assert.False(t, pick(skirmish(t, "charge anvil bear", "attack anvil bear"), "anvil", false).Amends)
}

func TestStrikesOfferWhatIsFreeFirstAndSayWhyNotForTheRest(t *testing.T) {
	s := skirmish(t).State()
	var labels []string
	strikes := Strikes(s, s.Named("anvil"), s.Named("bear"), 0)
	for _, k := range strikes {
		labels = append(labels, k.Label+"|"+k.Chances())
	}
	assert.Equal(t, []string{"Charge · 1 focus|hit 72% · 6.9 dmg", "Slam · 1 focus|hit 72% · 1.1 dmg", "Maul|", "Head-butt · 1 focus|"}, labels)
	assert.Equal(t, "Bear is 5.103″ from Anvil, beyond the 1″ of Maul", Reason(s, strikes[2].Err.Error()))
}

func TestTheControlPhaseOffersToShakeAndToDropAnUpkeep(t *testing.T) {
	game := skirmish(t, "cast marshal Bulwark anvil", "condition anvil knocked_down on", "end", "end", "end", "end")
	offers := map[string]Offer{}
	for _, c := range Control(game.State()) {
		for _, o := range c.Offers {
			offers[o.Label] = o
		}
	}
	take(t, game, offers["Shake"].Action, offers["Drop"].Action)
	assert.False(t, game.State().Named("anvil").Down())
	assert.Empty(t, game.State().Marks)
}

func TestAHurtCasterIsOfferedHealing(t *testing.T) {
	game := skirmish(t, "damage marshal 3")
	powers := Powers(game.State(), game.State().Named("marshal"))
	take(t, game, powers[len(powers)-1].Action)
	assert.Equal(t, 2, game.State().Named("marshal").Damage)
}

func TestTheOutlookNamesEachScoreAndPenalty(t *testing.T) {
	s := skirmish(t, "place anvil 5 5", "place marshal 5 20", "damage marshal 7", "score nw 2").State()
	assert.Equal(t, []string{
		"Marshal takes 5: in the killbox", "Marshal takes 5: none of yours in the zone", "That destroys it",
		"Orange scores the zone", "Orange wins the game",
	}, texts(Outlook(s)))
}

func TestAChanceIsNeverRoundedToCertainty(t *testing.T) {
	assert.Equal(t, []string{"0%", "<1%", "58%", ">99%", "100%"}, []string{Percent(0), Percent(0.001), Percent(7.0 / 12), Percent(0.999), Percent(1)})
}

func TestEverySampleHasAFactionToShow(t *testing.T) {
	for _, name := range army.Samples() {
		list, _ := army.SampleList(name)
		setup := sim.Setup{Rules: sim.DefaultSettings()}
		for seat := range sim.AllSeats.All() {
			setup.Enlist(seat, list.Army())
		}
		game, err := record.Start(record.Header{Setup: setup})
		require.NoError(t, err)
		require.NotEmpty(t, list.Faction)
		assert.Equal(t, list.Faction, Faction(game.State(), sim.SW))
	}
}

func TestAPairOfWeaponsHasOneLineForTheirSpecialAttack(t *testing.T) {
	const claw = `{ name = "Claw", kind = "melee", range = 1, pow = 15, abilities = [{ name = "Combo Strike" }] }`
	s := gametest.Script(t, `model = [
		{ id = "jack", seat = "sw", at = [20, 20], facing = 0, weapons = [`+claw+`, `+claw+`] },
		{ id = "foe", seat = "nw", at = [20, 22] },
	]`).State()
	lines := map[string]int{}
	for _, k := range Strikes(s, s.Named("jack"), s.Named("foe"), 0) {
		lines[k.Label]++
	}
	assert.Equal(t, 2, lines["Claw"])
	assert.Equal(t, 1, lines["Claw: Combo Strike"])
}

func TestAnAttackWithNoDamageRollShowsNoDamageDice(t *testing.T) {
	s := gametest.Script(t, `model = [
		{ id = "scout", seat = "sw", at = [20, 20], facing = 0, weapons = [{ name = "Rifle", kind = "ranged", range = 10, pow = 8 }], abilities = [{ name = "Sniper" }] },
		{ id = "foe", seat = "nw", at = [20, 26], arm = 22, boxes = 9 },
	]`).State()
	assert.Contains(t, Strikes(s, s.Named("scout"), s.Named("foe"), 0)[0].Sums()[1], "1 damage on a hit")
}

func TestAUnitsCalloutSaysOnceThatSeveralRun(t *testing.T) {
	var r remarks
	r.addFor(nil, "runs", "run")
	r.addFor([]string{"Pikes 1"}, "runs", "run")
	r.addFor([]string{"Pikes 1", "Pikes 2"}, "runs", "run")
	assert.Equal(t, remarks{{"Pikes 1 runs", Warning}, {"2 models run", Warning}}, r)
}
