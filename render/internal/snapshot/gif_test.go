package snapshot

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/render/internal/golden"
)

func TestAGIFPlaysTheSamePicturesAndLingersOnAComment(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish, gametest.SkirmishPlay)
	_, err := game.Note(replay.New(game.Record).Pin(4, "Bold"))
	require.NoError(t, err)
	var file bytes.Buffer
	require.NoError(t, GIF(&file, game.Record, 0))
	film, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	reel := replay.New(game.Record)
	beats := reel.Beats()
	require.Len(t, film.Image, len(beats))
	assert.Zero(t, film.LoopCount, "for ever")
	assert.Greater(t, film.Delay[slices.Index(beats, 4)], 200)

	screen := image.NewRGBA(film.Image[0].Rect)
	for i, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		want := new(camera).shoot(At(reel, beats[max(0, i-1)], beats[i]))
		assert.Less(t, golden.Differences(want, screen, 48), 20, "frame %d", i)
	}
}

func TestALongGameSharesItsFrames(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish)
	for range maxFrames {
		gametest.Play(t, game, "place scout 20 10; place warden 28 28")
	}
	moments := frameMoments(replay.New(game.Record), 0)
	assert.Len(t, moments, maxFrames)
	assert.Equal(t, []int{0, 2 * maxFrames}, []int{moments[0], moments[maxFrames-1]})
}
