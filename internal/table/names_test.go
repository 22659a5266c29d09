package table

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// beginWithBots starts a game between one person and three bots.
func (r *rig) beginWithBots(e *end) {
	require.Empty(r.t, r.change(e, Fill, e.entry, ""))
	require.Empty(r.t, r.change(e, Ready, e.entry, ""))
}

func TestAPlayerHasOneNameInTheRoomTheGameAndTheSave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, nil)
		ana := r.join(0)
		require.Empty(t, r.change(ana, Sit, 0, "Ana"))
		r.beginWithBots(ana)
		eve := r.join(1)
		require.Empty(t, r.change(eve, Sit, 1, "Eve"))
		r.restart()

		saved, err := record.Read(r.path)
		require.NoError(t, err)
		assert.Equal(t, "Eve", narrate.Player(ana.State(), first(eve.Seats())))
		for seat := range sim.AllSeats.All() {
			name := narrate.Player(ana.State(), seat)
			assert.Equal(t, name, ana.Room().Places[ana.State().Players[seat].Entry].Name)
			assert.Equal(t, name, narrate.Player(saved.StateAt(1), seat))
		}
		_, err = saved.Verify()
		require.NoError(t, err)

		ana.Note(record.Note{Kind: "player", From: first(ana.Seats()), Data: []byte(`{"entry":1,"name":"Oaf"}`)})
		assert.NotEmpty(t, r.refusal(ana))
	})
}

func TestTheLobbysChatGoesOnAtTheTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, nil)
		ana, spectator := r.join(0), r.join(Nobody)
		require.Empty(t, r.change(ana, Sit, 0, "Ana"))
		ana.Note(record.Note{Kind: Chat, From: sim.NoSeat, Text: "We stop at ten"})
		spectator.Note(record.Note{Kind: Chat, From: sim.NoSeat, Text: "Good luck"})
		r.settle()
		r.beginWithBots(ana)

		var chat []string
		for _, n := range spectator.Record().Notes(Chat) {
			chat = append(chat, Speaker(spectator.Record(), n)+": "+n.Text)
		}
		assert.Equal(t, []string{"Ana: We stop at ten", "A spectator: Good luck"}, chat)
	})
}
