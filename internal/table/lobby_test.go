package table

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
)

func TestTheGameBeginsWhenEveryPlaceIsReady(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, nil)
		ana := r.join(0)
		bo := r.join(1)
		spectator := r.join(Nobody)
		require.Empty(t, r.change(ana, Sit, 0, " Ana\x1b[31m "))
		require.Empty(t, r.change(ana, Sit, 2, "Ana too"))
		require.Empty(t, r.change(bo, Sit, 1, ""))
		assert.Contains(t, r.change(bo, Sit, 2, ""), "that place is Ana too's")
		assert.Contains(t, r.change(spectator, Sit, 3, ""), "only watch")
		assert.Contains(t, r.change(bo, Enlist, 1, "nonsense"), "no list")
		assert.Contains(t, r.change(bo, Enlist, 1, ""), "empty")
		assert.Contains(t, r.change(bo, Rename, 1, strings.Repeat("o", 81)), "1 to 80 characters")
		require.Empty(t, r.change(bo, Enlist, 1, "fen"))
		bo.Note(record.Note{Kind: Chat, Text: "hello"})
		require.Empty(t, r.change(bo, Fill, 1, ""))
		assert.Equal(t, []string{"Player 2: hello"}, spectator.Room().Lobby.Chat)

		r.restart()
		assert.Equal(t, Place{Holder: 1, Name: "Player 2", Army: "fen"}, spectator.Room().Places[1])
		require.Empty(t, r.change(ana, Ready, 0, ""))
		require.Empty(t, r.change(bo, Ready, 1, ""))
		require.Nil(t, ana.Record())
		require.Empty(t, r.change(ana, Ready, 2, ""))

		s := spectator.State()
		assert.Equal(t, sim.PlacingTerrain, s.Phase)
		assert.Equal(t, []int{2, 1, 0, 1}, []int{ana.Seats().Len(), bo.Seats().Len(), spectator.Seats().Len(), bo.Bots().Len()})
		assert.Equal(t, "Ana\ufffd[31m", spectator.Record().Header().Setup.Players[0].Name)
		assert.Equal(t, "Player 2", s.Players[first(bo.Seats())].Name)
		assert.Empty(t, ana.Status().DiceError)
		assert.Equal(t, CannotUndo, ana.UndoCost())
		assert.Equal(t, CannotUndo, bo.UndoCost())
	})
}

func TestAClientNoticesWhenTheHostDropsItsShareOrChangesTheSecret(t *testing.T) {
	for _, cheat := range []func(*Seating){
		func(s *Seating) { s.Chairs[0].Share = Key{} },
		func(s *Seating) { s.Secret = Key{} },
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, skirmishSession(t, sim.NW, sim.NE))
			ana, di := r.join(0), r.join(3)
			r.change(ana, Sit, 0, "")
			r.change(di, Sit, 3, "")
			r.change(ana, Ready, 0, "")
			cheat(&r.table.seating)
			r.change(di, Ready, 3, "")
			assert.NotEmpty(t, ana.Status().DiceError)
		})
	}
}

func TestAPlayerWhoLeavesIsReplacedByABotAndCanComeBack(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, se *end) {
		assert.Contains(t, r.change(nw, SeatBot, 0, ""), "Ana is still at the table")
		r.leave(sw)
		assert.Equal(t, sim.SetOf(sim.SW), nw.Status().Away)
		require.Empty(t, r.change(nw, SeatBot, 0, ""))
		ne.Agree(true)
		se.Agree(true)
		r.settle()
		assert.Equal(t, sim.NW, nw.State().Turn)

		back := r.join(0)
		assert.Zero(t, back.Seats())
		require.Empty(t, r.change(back, Sit, 0, ""))
		assert.Equal(t, sim.SetOf(sim.SW), back.Seats())
		assert.Zero(t, nw.Bots())
	})
}

func TestANewcomerGetsANewLinkAndTheOldOneStopsWorking(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, se *end) {
		old := r.kept.Chairs[0].Token
		r.leave(sw)
		require.Empty(t, r.change(nw, Invite, 0, ""))
		ne.Agree(true)
		se.Agree(true)
		r.settle()
		r.restart()
		r.leave(sw)

		token := nw.Room().Places[0].Invite
		assert.NotContains(t, string(ne.heard), token)
		assert.Nil(t, r.table.Admit(old))
		assert.Equal(t, Entry(0), r.table.Admit(token).entry)
		newcomer := r.join(0)
		require.Empty(t, r.change(newcomer, Sit, 0, "Eve"))
		r.play(newcomer, "end")
		assert.Equal(t, "Eve", ne.Room().Places[0].Name)
	})
}

func TestTheLobbySaysHowFarASavedGameHasCome(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		assert.Equal(t, "A saved game, in round 1.", newRig(t, skirmishSession(t)).join(0).Room().Lobby.Terms)

		setup := sim.Setup{Rules: sim.DefaultSettings()}
		sample, _ := army.Sample("fen")
		setup.Enlist(sim.SW, sample)
		fresh, err := record.Start(record.Header{Setup: setup})
		require.NoError(t, err)
		assert.Equal(t, "A saved game, not yet past its set-up.", newRig(t, fresh).join(0).Room().Lobby.Terms)
	})
}
