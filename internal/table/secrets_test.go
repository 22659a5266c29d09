package table

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim"
)

func (r *rig) offerInPrivate(from *end, to sim.Seat, text string) {
	offer := deal.Offer{To: sim.SetOf(to), Private: true, Text: text}
	note, err := new(deal.Ledger).Note(deal.Move{Seat: first(from.Seats()), Offer: offer}, from.State())
	require.NoError(r.t, err)
	from.Note(note)
	require.Empty(r.t, r.refusal(from))
}

// everythingSeen returns all that e was sent, and the save that it can download.
func (r *rig) everythingSeen(e *end) string {
	save, err := r.table.Save(e.entry)
	require.NoError(r.t, err)
	return string(e.heard) + string(save)
}

func TestAPrivateDealStaysPrivateWhileTheEndCanBeUndone(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, _, ne, _ *end) {
		spectator := r.join(Nobody)
		r.offerInPrivate(sw, sim.NW, "Pink first")
		r.play(ne, "ne: score ne 3")
		require.Equal(t, sim.Over, ne.State().Phase)
		assert.NotContains(t, r.everythingSeen(ne), "Pink first")
		sw.Object()
		require.Empty(t, r.refusal(sw))
		require.Equal(t, sim.Playing, ne.State().Phase)
		assert.NotContains(t, r.everythingSeen(spectator), "Pink first")

		r.play(ne, "ne: score ne 3")
		time.Sleep(defaultTimeout + time.Second)
		r.settle()
		require.True(t, ne.Room().Revealed)
		assert.Len(t, deal.Read(ne.Record()).Deals, 1)
		assert.Contains(t, r.everythingSeen(spectator), "Pink first")
	})
}

func TestNothingOpensUntilTheEndIsOnDiskAndNobodyLearnsTheHostsPaths(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, se *end) {
		spectator := r.join(Nobody)
		r.offerInPrivate(sw, sim.NW, "Pink first")
		folder := filepath.Dir(r.path)
		require.NoError(t, os.RemoveAll(folder))
		r.play(nw, "nw: concede")
		r.play(ne, "ne: concede")
		r.play(se, "se: concede")
		assert.Contains(t, spectator.Status().SaveError, "not being saved")
		assert.NotContains(t, string(spectator.heard)+string(sw.heard), filepath.Base(r.path))
		assert.NotContains(t, r.everythingSeen(ne), "Pink first")

		require.NoError(t, os.Mkdir(folder, 0o700))
		time.Sleep(time.Minute)
		r.settle()
		assert.Empty(t, spectator.Status().SaveError)
		assert.Contains(t, r.everythingSeen(ne), "Pink first")
	})
}
