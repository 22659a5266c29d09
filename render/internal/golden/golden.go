// Package golden compares a test's picture with one that is kept.
// After a change that was meant, run the test with -update and look at the result.
package golden

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the golden pictures")

// Picture fails the test unless got looks like the PNG at path.
func Picture(t *testing.T, path string, got image.Image) {
	t.Helper()
	if *update {
		var file bytes.Buffer
		require.NoError(t, (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, got))
		require.NoError(t, os.WriteFile(path, file.Bytes(), 0o644))
	}
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	want, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	require.Equal(t, want.Bounds(), got.Bounds())
	// Processors round differently, which may shade an edge but never moves one.
	require.Zero(t, Differences(want, got, 16), "pixels that differ from %s", path)
}

// Differences counts the pixels in which a channel differs by more than a tolerance, out of 255.
func Differences(a, b image.Image, tolerance uint32) int {
	apart := func(x, y uint32) bool { return max(x, y)-min(x, y) > tolerance*0x101 }
	count, bounds := 0, a.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			r, g, bl, _ := a.At(x, y).RGBA()
			r2, g2, bl2, _ := b.At(x, y).RGBA()
			if apart(r, r2) || apart(g, g2) || apart(bl, bl2) {
				count++
			}
		}
	}
	return count
}
