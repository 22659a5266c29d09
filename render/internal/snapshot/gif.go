package snapshot

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"slices"
	"time"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/replay"
	"github.com/kommandant/kommandant/render/internal/scene"
)

const (
	filmWidth = 900
	maxFrames = 400
)

// GIF draws the game from so many steps on, a frame for each activation. A very
// long game has several in a frame. It loops, and lingers on points, kills and
// comments.
func GIF(w io.Writer, r *record.Record, from int) error {
	reel := replay.New(r)
	moments := frameMoments(reel, min(max(0, from), reel.End()))
	var camera camera
	var samples []*image.RGBA
	for _, i := range [...]int{0, len(moments) / 8, len(moments) / 2, len(moments) - 1} {
		samples = append(samples, camera.shoot(At(reel, moments[max(0, i-1)], moments[i])))
	}
	film := film{out: w, inks: mixInks(samples)}
	since := moments[0] - 1
	for i, moment := range moments {
		p := At(reel, since, moment)
		shown := pause(p.Entries)
		since = moment
		if i == len(moments)-1 {
			shown += 4 * time.Second
		}
		if err := film.add(camera.shoot(p), shown); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, gifTrailer)
	return err
}

func frameMoments(reel *replay.Reel, from int) []int {
	from = max(from, reel.Start())
	beats := append([]int{from}, slices.DeleteFunc(reel.Beats(), func(moment int) bool { return moment <= from })...)
	if len(beats) <= maxFrames {
		return beats
	}
	moments := make([]int, maxFrames)
	for i := range moments {
		moments[i] = beats[i*(len(beats)-1)/(maxFrames-1)]
	}
	return moments
}

func pause(entries []replay.Entry) time.Duration {
	const perLetter = 50 * time.Millisecond
	shown := 350 * time.Millisecond
	for _, e := range entries {
		switch {
		case e.Kind == narrate.Comment:
			shown = max(shown, 2*time.Second+time.Duration(min(len(e.Headline), replay.MaxComment))*perLetter)
		case e.Notable():
			shown = max(shown, time.Second)
		}
	}
	return shown
}

// camera paints snapshots, and keeps the ground from one to the next.
type camera struct {
	ground scene.Ground
	back   *image.RGBA
}

func (c *camera) shoot(p Snapshot) *image.RGBA {
	img, view := p.Canvas(filmWidth)
	if ground := scene.GroundOf(p.State); c.back == nil || ground != c.ground {
		c.ground = ground
		c.back, _ = p.Canvas(filmWidth)
		canvas.Draw(c.back, view, p.Back())
	}
	copy(img.Pix, c.back.Pix)
	canvas.Draw(img, view, p.Front())
	return img
}

// film writes a GIF frame by frame. Package gif wants every frame in memory, so
// each is encoded as a GIF of its own, and its blocks are cut out and joined.
type film struct {
	out  io.Writer
	inks *inks
	last *image.RGBA
}

const (
	gifHeaderSize = 13 + 3*256 // with a full table of colours
	gifLoop       = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = "\x3b"
)

func (f *film) add(img *image.RGBA, shown time.Duration) error {
	var buf bytes.Buffer
	err := gif.EncodeAll(&buf, &gif.GIF{
		Image: []*image.Paletted{f.inks.changes(f.last, img)}, Delay: []int{int(shown / (10 * time.Millisecond))},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{ColorModel: f.inks.palette, Width: img.Rect.Dx(), Height: img.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	blocks := buf.Bytes()[gifHeaderSize : buf.Len()-len(gifTrailer)]
	if f.last == nil {
		blocks = slices.Concat(buf.Bytes()[:gifHeaderSize], []byte(gifLoop), blocks)
	}
	f.last = img
	_, err = f.out.Write(blocks)
	return err
}
