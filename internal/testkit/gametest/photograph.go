package gametest

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// Photograph returns a PNG of noise, which compresses worse than any real photo.
func Photograph(t testing.TB) []byte {
	t.Helper()
	noise, random := image.NewNRGBA(image.Rect(0, 0, 160, 160)), rand.New(rand.NewPCG(1, 1))
	for i := range noise.Pix {
		noise.Pix[i] = 255 * uint8(random.IntN(2))
	}
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, noise))
	return file.Bytes()
}
