package saves

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/screen/replay"
	"github.com/kommandant/kommandant/sim"
)

// file is a save as its folder lists it. It is a new value when the save changes.
type file struct {
	path     string
	size     int64
	modified int64 // in nanoseconds
}

// list returns the saves in a folder, the latest first.
func list(folder string) ([]file, error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	var files []file
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if !strings.EqualFold(filepath.Ext(path), ".jsonl") || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			files = append(files, file{path, info.Size(), info.ModTime().UnixNano()})
		}
	}
	slices.SortStableFunc(files, func(a, b file) int { return cmp.Compare(b.modified, a.modified) })
	return files, err
}

// game is what could be read of a save.
type game struct {
	record  *record.Record // nil if nothing could
	damaged bool           // the record is what came before the damage
	trouble string         // in a few words
	detail  string         // and in full
}

func (f file) read() game {
	content, err := platform.Read(f.path)
	if err != nil {
		return gameOf(nil, err)
	}
	return gameOf(record.Parse(content.Data))
}

// gameOf takes what [record.Parse] returned.
func gameOf(r *record.Record, err error) game {
	damage, damaged := errors.AsType[*record.DamageError](err)
	switch {
	case damaged && r != nil:
		whole := narrate.Count(len(r.Steps()), "action")
		return game{r, true, fmt.Sprintf("Damaged at line %d", damage.Line), fmt.Sprintf("%s This is what came before: %s.", narrate.Sentence(escape.Line(err.Error())), whole)}
	case err != nil:
		return game{nil, true, "Cannot be read", escape.Line(err.Error())}
	case r.Cut():
		return game{r, false, "Cut short", replay.CutNotice(r)}
	}
	return game{record: r}
}

// thumbnail paints the table, so many pixels across.
func thumbnail(s *sim.State, pixels int) *image.RGBA {
	img, side := image.NewRGBA(image.Rect(0, 0, pixels, pixels)), s.Rules.TableSize.Inches()
	shapes := append(scene.GroundOf(s).Shapes(), scene.ObjectivesOf(s).Shapes()...)
	// A true base would be a speck: each model is its seat's sign, a little larger.
	for m := range s.Standing() {
		shapes = append(shapes, scene.Glyph(m.Seat, canvas.At(m.Base.Center), max(1.2*m.Base.Radius.Inches(), side/56)))
	}
	canvas.Draw(img, canvas.View{Top: side, Scale: float64(pixels) / side, Density: float64(pixels) / 250}, shapes)
	return img
}

// roundOne returns the moment at which a game's set-up was over.
func roundOne(r *record.Record) int {
	moment, _ := r.TurnStart(1, sim.NoSeat)
	return moment
}
