package deal_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

// botGame plays the sample armies with deals, and saves the game if asked.
func botGame(t *testing.T, seed uint64, save bool) (*deal.Ledger, *sim.State, *record.Session) {
	setup := sim.Setup{Rules: sim.DefaultSettings()}
	var bots [sim.SeatCount]*bot.Bot
	for seat := range sim.AllSeats.All() {
		sample, _ := army.Sample(army.Samples()[seat])
		setup.Enlist(seat, sample)
		bots[seat], _ = bot.New(bot.Default, seed)
	}
	session, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(seed))})
	require.NoError(t, err)
	var watch func(sim.Action, []sim.Event) error
	var hear func(record.Note) error
	if save {
		watch = func(a sim.Action, _ []sim.Event) error { _, err := session.Do(a); return err }
		hear = func(n record.Note) error { _, err := session.Note(n); return err }
	}
	g := sim.NewGame(session.State(), sim.NewCup(sim.SeedOf(seed)))
	ledger, err := deal.Play(g, bots, seed, watch, hear)
	require.NoError(t, err)
	return ledger, g.State(), session
}

func TestASeedGivesTheSameTalkAgainAndItsSaveReadsBackToIt(t *testing.T) {
	first, _, _ := botGame(t, 7, false)
	again, _, save := botGame(t, 7, true)
	require.NotEmpty(t, first.Deals)
	assert.Equal(t, first, again)
	assert.Equal(t, first.Deals, deal.Read(save.Record).Deals)
}

func TestBotsStrikeDeclineAndNowAndThenBreakDeals(t *testing.T) {
	count := map[deal.Status]int{}
	for seed := range uint64(40) {
		ledger, end, _ := botGame(t, seed, false)
		for _, d := range ledger.Deals {
			count[d.Status(end)]++
		}
	}
	t.Log(count)
	assert.Positive(t, count[deal.Declined])
	assert.Positive(t, count[deal.Broken])
	assert.Greater(t, count[deal.Kept], count[deal.Broken])
}
