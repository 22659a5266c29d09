package table

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/photo"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
)

func TestAPhotoReachesTheOtherPlayersAndUsesUpNoRoomForChat(t *testing.T) {
	face, err := photo.Make(gametest.Photograph(t))
	require.NoError(t, err)
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, _, _ *end) {
		kara := sw.State().Named("kara")
		send := func() string {
			sw.Note(photo.Note(sim.SW, photo.SubjectOf(kara), face))
			return r.refusal(sw)
		}
		require.Empty(t, send())
		assert.Equal(t, face.JPEG, photo.AlbumOf(nw.Record()).Face(kara).JPEG)

		for range maxNotes / len(face.JPEG) {
			send()
		}
		assert.Contains(t, send(), "1 MB of photos")
		sw.Note(record.Note{Kind: Chat, From: sim.SW, Text: "that is all of them"})
		assert.Empty(t, r.refusal(sw))
	})
}
