// Package photo turns a picture of a miniature into a token's face, and keeps such
// faces with an army and in a game's record.
package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging itself brings the other formats

	"github.com/kommandant/kommandant/internal/support/files"
)

// Limits on a picture that a player gives.
const (
	MaxFile       = 32 << 20
	MaxMegapixels = 64
)

const (
	// Side is the width and height of a face, in pixels.
	Side = 160
	// maxFace is the most bytes that a face may take. Pure noise takes about half.
	maxFace = 48 << 10
	quality = 82
)

// formats are those that cameras, phones and web pages give, as package image names them.
var formats = []string{"jpeg", "png", "webp", "gif"}

// backdrop shows through where a picture is transparent.
var backdrop = color.Gray{Y: 0xd8}

// Face is a small square picture. It never changes.
type Face struct {
	Pixels image.Image
	JPEG   []byte
}

// Make cuts a face from the middle of a picture, turned as its camera says. The face is
// encoded anew, so nothing else of the file goes with it, such as where it was taken.
func Make(file []byte) (*Face, error) {
	if err := files.CheckSize(len(file), MaxFile); err != nil {
		return nil, err
	}
	// The size is read first, since a small file can claim to be a vast picture.
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch pixels := int64(size.Width) * int64(size.Height); {
	case err != nil || !slices.Contains(formats, format):
		return nil, errors.New("it is not a JPEG, PNG, WebP or GIF picture: save it as one of those")
	case pixels == 0 || pixels > MaxMegapixels*1_000_000:
		return nil, fmt.Errorf("it is %d by %d pixels, and the limit is %d megapixels", size.Width, size.Height, MaxMegapixels)
	}
	whole, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	side := min(whole.Bounds().Dx(), whole.Bounds().Dy())
	square := imaging.Resize(imaging.CropCenter(whole, side, side), Side, Side, imaging.Linear)
	opaque := imaging.Overlay(imaging.New(Side, Side, backdrop), square, image.Point{}, 1)
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, opaque, &jpeg.Options{Quality: quality}); err != nil {
		return nil, err
	}
	return read(encoded.Bytes())
}

// read decodes a face that [Make] encoded. It may have come from another player, so
// anything else is refused before it is decoded.
func read(encoded []byte) (*Face, error) {
	size, err := jpeg.DecodeConfig(bytes.NewReader(encoded))
	if err != nil || len(encoded) > maxFace || size.Width != Side || size.Height != Side {
		return nil, fmt.Errorf("a token's photo is a JPEG of %d by %[1]d pixels and at most %d KB", Side, maxFace>>10)
	}
	pixels, err := jpeg.Decode(bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	return &Face{Pixels: pixels, JPEG: encoded}, nil
}
