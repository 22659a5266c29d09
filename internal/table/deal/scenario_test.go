package deal_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

// Ann can walk to the mill, or into the second zone. The published zone is not there.
const fords = `
[rules]
zone = [{ name = "east", at = [40, 24], size = [4] }, { name = "west", at = [12, 22], size = [2, 2] }]
flag = [{ name = "mill", at = [16, 20] }]
`

func sitAtTheFords(t *testing.T) *table { return sitWithRules(t, "", fords) }

func TestADealIsAboutTheScenariosOwnZonesAndFlags(t *testing.T) {
	for play, want := range map[string]string{
		"move ann 16 21.38": "went for the mill flag",
		"move ann 12.5 22":  "stood in a zone",
		"move ann 20 24":    "Blue and Orange leave the mill flag alone; Blue and Orange stay out of the zones",
	} {
		g := sitAtTheFords(t)
		g.strike(deal.Offer{To: sim.SetOf(sim.NW), Terms: []deal.Term{{Kind: deal.LeaveFlag, By: west, Flag: "mill"}, {Kind: deal.LeaveZone, By: west}}})
		g.play(play)
		assert.Contains(t, g.log()[len(g.log())-1], want)
	}
	g := sitAtTheFords(t)
	assert.ErrorContains(t, g.Check(deal.Move{Seat: sim.SW, Offer: withNW(deal.LeaveFlag, 0)}, g.State()), "not on the table")
}

func TestADealRunsOutWithItsRoundInAnyTurnOrder(t *testing.T) {
	// Bo stands in the zone. Round 2 of a snake runs backwards, so his turn is its third.
	for until, want := range map[int]deal.Status{2: deal.Kept, 3: deal.Broken} {
		g := sitWithRules(t, `turn = "se"`, "\n[rules]\nturn_order = \"snake\"\npoints_to_win = 30\nzone = [{ at = [12, 33], size = [1] }]")
		g.strike(withNW(deal.LeaveZone, until))
		g.play("end", "end", "end", "end")
		require.Equal(t, 2, g.State().Round)
		assert.Equal(t, want, g.status())
	}
}

func TestBotsDealOnlyWithRivalsWhoAreThereAndNeverWithOneAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	offers := 0
	for seed := range uint64(24) {
		setup := sim.Setup{Rules: gametest.Redesigned(sim.DefaultSettings(), random), Seated: true}
		var bots [sim.SeatCount]*bot.Bot
		for seat := range setup.Rules.Seats().All() {
			sample, _ := army.Sample(army.Samples()[seat])
			setup.Enlist(seat, sample)
			bots[seat], _ = bot.New(bot.Default, seed)
		}
		s, err := sim.NewState(setup)
		require.NoError(t, err)
		ledger, err := deal.Play(sim.NewGame(s, sim.NewCup(sim.SeedOf(seed))), bots, seed, nil, nil)
		require.NoError(t, err)
		for _, d := range ledger.Deals {
			offers++
			assert.Zero(t, d.To&^s.Enemies(d.From))
			assert.Greater(t, s.Rules.Sides(s.Rules.Seats()).Len(), 2)
		}
	}
	assert.Positive(t, offers)
}
