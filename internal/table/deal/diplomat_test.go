package deal_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// acceptances counts the seeds, of 20, at which a bot at nw accepts sw's offer.
func (g *table) acceptances(o deal.Offer) int {
	g.say(deal.Move{Seat: sim.SW, Offer: o})
	n := 0
	for seed := range uint64(20) {
		m, ok := deal.Diplomat{Seat: sim.NW, Seed: seed}.Speak(&g.Ledger, g.State())
		require.True(g.t, ok)
		if m.Verb == deal.Accept {
			n++
		}
	}
	return n
}

func TestABotTakesATruceAgainstTheLeaderButNotWithTheLeader(t *testing.T) {
	truce := withNW(deal.NoAttacks, 3)
	assert.Equal(t, 20, sit(t, "points = { ne = 1 }").acceptances(truce))
	assert.Zero(t, sit(t, "points = { sw = 1 }").acceptances(truce))
}

func TestABotDeclinesWordsItCannotReadAndPromisesThatOnlyItGives(t *testing.T) {
	nw := sim.SetOf(sim.NW)
	g := sit(t, "points = { ne = 1 }")
	assert.Zero(t, g.acceptances(deal.Offer{To: nw, Text: "Friends?"}))
	assert.Zero(t, sit(t, "points = { ne = 1 }").acceptances(deal.Offer{To: nw, Terms: []deal.Term{{Kind: deal.LeaveZone, By: nw}}}))
}

func TestABotRemembersBetrayalButOnlyWhatItKnowsOf(t *testing.T) {
	g := sit(t, "points = { ne = 1 }")
	truce := withNW(deal.NoAttacks, 3)
	truce.Private = true
	g.strike(truce)
	stance := func(seat sim.Seat) bot.Stance { return deal.Diplomat{Seat: seat}.Stance(&g.Ledger, g.State()) }
	assert.Equal(t, bot.Stance{Spare: sim.SetOf(sim.SW), Grudge: [4]int{sim.NE: 25}}, stance(sim.NW))

	g.play("attack ann bo")
	assert.Equal(t, bot.Stance{Grudge: [4]int{sim.SW: 60, sim.NE: 25}}, stance(sim.NW))
	assert.Zero(t, stance(sim.SE).Grudge[sim.SW])
	assert.Zero(t, g.acceptances(truce))
}

func TestABotDropsATruceWithAPartnerWhoIsAboutToWin(t *testing.T) {
	g := sit(t, "points = { sw = 2 }")
	g.strike(withNW(deal.NoAttacks, 3))
	assert.Zero(t, deal.Diplomat{Seat: sim.NW}.Stance(&g.Ledger, g.State()).Spare)
}

func TestABotThatIsBehindCallsTheOthersToGangUpOnceARound(t *testing.T) {
	g := sit(t, "points = { ne = 1 }")
	sw := deal.Diplomat{Seat: sim.SW}
	m, ok := sw.Speak(&g.Ledger, g.State())
	require.True(t, ok)
	assert.Equal(t, sim.SetOf(sim.NW, sim.SE), m.Offer.To)
	g.say(m)
	assert.Equal(t, m.Offer.To, sw.Stance(&g.Ledger, g.State()).Spare, "it holds its fire while they think")
	g.say(deal.Move{Verb: deal.Decline, Seat: sim.SE, Deal: g.last().ID})
	_, ok = sw.Speak(&g.Ledger, g.State())
	assert.False(t, ok)
}
