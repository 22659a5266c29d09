package photo

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
)

// redOverBlue is a picture whose top half is red, and whose bottom half is blue.
func redOverBlue(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(color.RGBA{B: 255, A: 255}), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, width, height/2), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	return img
}

func asPNG(t *testing.T, img image.Image) []byte {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, img))
	return file.Bytes()
}

func faceOf(t *testing.T, file []byte) *Face {
	face, err := Make(file)
	require.NoError(t, err)
	return face
}

func isRed(face *Face, x, y int) bool {
	r, _, b, _ := face.Pixels.At(x, y).RGBA()
	return r > b
}

func TestAPhonesPhotoIsTurnedUprightAndLosesItsDetails(t *testing.T) {
	var plain bytes.Buffer
	require.NoError(t, jpeg.Encode(&plain, redOverBlue(400, 300), nil))
	// One tag, which says to turn the picture a quarter clockwise, and then a place.
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00my kitchen"
	file := slices.Concat(plain.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), plain.Bytes()[2:])

	face := faceOf(t, file)
	assert.Equal(t, image.Rect(0, 0, Side, Side), face.Pixels.Bounds())
	assert.True(t, isRed(face, Side-10, Side-10), "its top is now at the right")
	assert.False(t, isRed(face, 10, 10))
	assert.NotContains(t, string(face.JPEG), "kitchen")
}

func TestAnyShapeAndAnyContentMakesAFace(t *testing.T) {
	for _, file := range [][]byte{asPNG(t, redOverBlue(1, 1)), asPNG(t, redOverBlue(3000, 2)), gametest.Photograph(t)} {
		assert.NotNil(t, faceOf(t, file))
	}
}

func TestWhatIsNoUsablePictureIsRefusedWithTheReason(t *testing.T) {
	whole := asPNG(t, redOverBlue(50, 50))
	vast := slices.Clone(whole)
	binary.BigEndian.PutUint32(vast[16:], 30_000)
	binary.BigEndian.PutUint32(vast[20:], 30_000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for want, file := range map[string][]byte{
		"not a JPEG, PNG, WebP or GIF": []byte("Cygnar Army - 25 points"),
		"limit is 64 megapixels":       vast,
		"damaged":                      whole[:len(whole)-30],
		"32 MB":                        make([]byte, MaxFile+1),
	} {
		_, err := Make(file)
		assert.ErrorContains(t, err, want)
	}
}

func TestASaveKeepsEachPlayersOwnLatestFaces(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish)
	anvil, warden := game.State().Named("anvil"), game.State().Named("warden")
	first, second := faceOf(t, asPNG(t, redOverBlue(9, 9))), faceOf(t, gametest.Photograph(t))
	saved := func(notes ...record.Note) *Album {
		for _, n := range notes {
			_, err := game.Note(n)
			require.NoError(t, err)
		}
		r, err := record.Parse(game.Bytes())
		require.NoError(t, err)
		return AlbumOf(r)
	}
	album := saved(Note(sim.SW, SubjectOf(anvil), first), Note(sim.SW, SubjectOf(anvil), second), Note(sim.SW, SubjectOf(warden), first))
	assert.Equal(t, second.JPEG, album.Face(anvil).JPEG)
	assert.Nil(t, album.Face(warden), "it is another player's")

	var large bytes.Buffer
	require.NoError(t, jpeg.Encode(&large, redOverBlue(Side+1, Side), nil))
	assert.Nil(t, saved(Note(warden.Seat, SubjectOf(warden), &Face{JPEG: large.Bytes()})).Face(warden))
	assert.Nil(t, saved(Note(sim.SW, SubjectOf(anvil), nil)).Face(anvil))
}

func TestAFaceIsKeptWithItsArmy(t *testing.T) {
	t.Setenv("KOMMANDANT_HOME", t.TempDir())
	face := faceOf(t, asPNG(t, redOverBlue(9, 9)))
	require.NoError(t, Keep("Iron Column", "Anvil / Mk 2", face))
	assert.Equal(t, face.JPEG, Kept("iron column", "Anvil / Mk 2").JPEG)
	assert.Nil(t, Kept("Another", "Anvil / Mk 2"))
	require.NoError(t, Keep("Iron Column", "Anvil / Mk 2", nil))
	assert.Nil(t, Kept("Iron Column", "Anvil / Mk 2"))
}
