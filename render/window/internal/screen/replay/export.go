package replay

import (
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/kommandant/kommandant/render/internal/battlereport"
	"github.com/kommandant/kommandant/render/internal/snapshot"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim/notation"
)

// exports lists what can be saved. Each is of the game as it is when the menu opens.
func (s *Screen) exports(app *ui.App) []ui.MenuItem {
	s.playing = false
	r := s.Record
	reel := s.reel
	moment := s.moment
	state := s.state
	chances := s.chances
	item := func(label, suffix string, write func(io.Writer) error) ui.MenuItem {
		return ui.MenuItem{Label: label, Do: func() { s.save(app, s.name()+suffix, write) }}
	}
	here := fmt.Sprintf("-action-%d", moment)
	return []ui.MenuItem{
		{Label: "This moment"},
		item("Position", here+".toml", func(w io.Writer) error {
			position, err := notation.FormatPosition(state)
			if err == nil {
				_, err = io.WriteString(w, position)
			}
			return err
		}),
		item("PNG picture", here+".png", func(w io.Writer) error { return snapshot.PNG(w, r, moment) }),
		item("SVG picture", here+".svg", func(w io.Writer) error { return snapshot.SVG(w, r, moment) }),
		{Label: "The whole game"},
		item("Animated GIF", ".gif", func(w io.Writer) error { return snapshot.GIF(w, r, 0) }),
		item("Battle report", ".html", func(w io.Writer) error { return battlereport.Write(w, reel, chances) }),
		item("Saved game", ".jsonl", func(w io.Writer) error {
			_, err := w.Write(r.Bytes())
			return err
		}),
	}
}

// save makes a file in the background, and gives it to the user.
func (s *Screen) save(app *ui.App, name string, write func(io.Writer) error) {
	s.export = name
	app.Go(func() func(*ui.Frame) {
		var file content
		err := write(&file)
		return func(f *ui.Frame) {
			s.export = ""
			if !f.Failed(err) {
				f.SaveFile(name, file.data)
			}
		}
	})
}

// content is a file being made. A browser has one thread, so there it lets the
// window have a frame at each write.
type content struct{ data []byte }

func (c *content) Write(p []byte) (int, error) {
	c.data = append(c.data, p...)
	if runtime.GOOS == "js" && len(p) > 1<<10 {
		time.Sleep(time.Millisecond)
	}
	return len(p), nil
}
