package table

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table/clock"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim"
)

func pollAfter(c *Client, d time.Duration) {
	c.Poll()
	time.Sleep(d)
	synctest.Wait()
	c.Poll()
}

func TestABotAcceptsATruceAgainstTheLeaderAndKeepsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := local(t, skirmishSession(t, sim.NW), Options{})
		play(t, c, "score ne 1")
		truce := deal.Offer{To: sim.SetOf(sim.NW), Until: 3, Terms: []deal.Term{{By: sim.SetOf(sim.SW, sim.NW)}}}
		note, err := new(deal.Ledger).Note(deal.Move{Seat: sim.SW, Offer: truce}, c.State())
		require.NoError(t, err)
		c.Note(note)
		pollAfter(c, 0)
		play(t, c, "end")
		pollAfter(c, time.Minute)
		assert.Equal(t, sim.NE, c.State().Turn)
		assert.Equal(t, deal.InForce, deal.Read(c.Record()).Deals[0].Status(c.State()))
	})
}

func TestTheTableEndsATurnThatIsOutOfTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := local(t, skirmishSession(t), Options{})
		pollAfter(c, 0)
		c.Note(clock.Order{Change: clock.Set, Minutes: 2}.Note(sim.SW))
		pollAfter(c, 119*time.Second)
		assert.Equal(t, sim.SW, c.State().Turn)
		pollAfter(c, 2*time.Second)
		assert.Equal(t, sim.NW, c.State().Turn)
		assert.Equal(t, sim.NW, clock.Last(c.Record()).Running)
	})
}

func TestAHostSendsAPrivateDealOnlyToItsParties(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, _ *end) {
		offer := deal.Offer{To: sim.SetOf(sim.NW), Private: true, Text: "Pink first"}
		note, err := new(deal.Ledger).Note(deal.Move{Seat: sim.SW, Offer: offer}, sw.State())
		require.NoError(t, err)
		note.To = 0 // the table goes by the offer, not by the sender's word
		sw.Note(note)
		r.settle()
		assert.Len(t, deal.Read(nw.Record()).Deals, 1)
		assert.Empty(t, deal.Read(ne.Record()).Deals)
		assert.NotContains(t, string(ne.heard), "Pink first")
	})
}

func TestAHostsClockReachesAllAndIsPausedByARestart(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, _, _ *end) {
		sw.Note(clock.Order{Change: clock.Set, Minutes: 5}.Note(sim.SW))
		r.settle()
		time.Sleep(time.Minute + time.Second)
		r.restart()
		reading := clock.Last(nw.Record())
		assert.True(t, reading.Paused)
		assert.Equal(t, 4*time.Minute, reading.Left[sim.SW])
	})
}
