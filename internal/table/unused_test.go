package table

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
)

func TestAnyPlacesCanStayUnusedAndEachLinkKeepsItsOwnArmy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, nil)
		absent, bo, di := r.join(0), r.join(1), r.join(3)
		require.Empty(t, r.change(bo, Sit, 1, "Bo"))
		require.Empty(t, r.change(di, Sit, 3, "Di"))
		assert.Contains(t, r.change(bo, Skip, 3, ""), "that place is Di's")
		require.Empty(t, r.change(bo, Skip, 0, ""))
		require.Empty(t, r.change(bo, Skip, 2, ""))
		assert.Contains(t, r.change(bo, Skip, 1, ""), "needs two players")
		require.Empty(t, r.change(bo, Fill, 1, ""))
		assert.Contains(t, di.Room().Lobby.Terms, "players = 2")

		r.restart()
		require.Empty(t, r.change(bo, Ready, 1, ""))
		require.Empty(t, r.change(di, Ready, 3, ""))
		r.restart()

		s := bo.State()
		assert.Equal(t, sim.SetOf(sim.SW, sim.NE), s.Rules.Seats())
		assert.Equal(t, s.Rules.Seats(), bo.Seats()|di.Seats())
		assert.Equal(t, "Bo", s.Players[first(bo.Seats())].Name)
		assert.Equal(t, "Di", s.Players[first(di.Seats())].Name)
		assert.Zero(t, absent.Seats()|bo.Bots())
		assert.Contains(t, r.change(absent, Sit, 0, "Ana"), "begun without that place")
	})
}

func TestALatecomerTakesAnUnusedPlaceBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, nil)
		ana, bo := r.join(0), r.join(1)
		require.Empty(t, r.change(ana, Skip, 1, ""))
		require.Empty(t, r.change(bo, Sit, 1, "Bo"))
		assert.NotContains(t, ana.Room().Lobby.Terms, "players")

		r.table.host.Rules.Teams = true
		assert.Contains(t, r.change(ana, Skip, 2, ""), "teams need four players")
	})
}

func duel(t *testing.T) *record.Session {
	setup := sim.Setup{Rules: sim.DefaultSettings()}
	setup.Rules.EmptySeats = 2
	sample, _ := army.Sample("fen")
	setup.Enlist(sim.SW, sample)
	setup.Enlist(sim.NE, sample)
	session, err := record.Start(record.Header{Setup: setup})
	require.NoError(t, err)
	return session
}

func TestASavedDuelWaitsForTwo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, duel(t))
		ana := r.join(0)
		require.Empty(t, r.change(ana, Sit, 0, ""))
		assert.Contains(t, r.change(ana, SeatBot, 1, ""), "no army for that place")
		require.Empty(t, r.change(ana, Fill, 0, ""))
		require.Empty(t, r.change(ana, Ready, 0, ""))
		assert.Equal(t, sim.SetOf(sim.SW, sim.NE), ana.Seats()|ana.Bots())
	})
}

func TestOneScreenHoldsNoEmptySeat(t *testing.T) {
	c := Local(duel(t), Options{})
	defer c.Close()
	assert.Equal(t, sim.SetOf(sim.SW, sim.NE), c.Seats())
}
