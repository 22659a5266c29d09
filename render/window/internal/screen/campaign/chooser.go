package campaign

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

const folder = "campaigns"

// Chooser is the screen that starts a campaign, or opens one.
type Chooser struct {
	play          Player
	kept          []kept
	listed        bool
	name          ui.Field
	columns, rows int
	scroll        ui.Scroll
}

// kept is a campaign in the user's data folder.
type kept struct{ path, name, about string }

// NewChooser returns the screen, to be pushed.
func NewChooser(play Player) *Chooser {
	return &Chooser{play: play, name: ui.Field{Hint: "Campaign name", Limit: 80}, columns: 7, rows: 5}
}

// Frame implements [ui.Screen].
func (c *Chooser) Frame(f *ui.Frame) {
	if !c.listed {
		c.list()
	}
	f.Dropped(c.openFile)
	halves := f.Page("Campaigns").Centered(900, 420).Columns(2, 2*ui.Gap)
	c.form(f, f.Panel(halves[0]))

	r := f.Panel(halves[1])
	f.Section(&r, "Your campaigns")
	if f.Button(r.CutBottom(ui.RowHeight), "Open a campaign file…") {
		f.OpenFile("Open a campaign", c.openFile)
	}
	if len(c.kept) == 0 {
		f.Paragraph(&r, "None yet. Those that you start here are kept in your data folder.", ui.Small)
	}
	f.List(r, &c.scroll, len(c.kept), 48, func(i int, r ui.Rect) {
		if f.Item(r, false) {
			c.open(f, c.kept[i].path)
		}
		r = r.Pad(ui.Gap, 5)
		f.Label(r.CutTop(20), c.kept[i].name, ui.Body.Strong())
		f.Label(r, c.kept[i].about, ui.Small)
	})
}

func (c *Chooser) form(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "A new campaign")
	f.Paragraph(&r, "Players fight for the hexes of a map, phase by phase. Their units gain experience, Battle Honours "+
		"and Battle Scars, and carry them from match to match.", ui.Small)
	r.CutTop(ui.Gap)
	f.Field(r.Row(ui.RowHeight), &c.name)
	labelled(f, &r, "Hexes across", func(r ui.Rect) { f.Number(r, &c.columns, 1, 26) })
	labelled(f, &r, "Hexes down", func(r ui.Rect) { f.Number(r, &c.rows, 1, 26) })
	if f.Button(r.CutBottom(ui.RowHeight), "Start the campaign", ui.Primary) || c.name.Entered {
		if path, err := c.create(); !f.Failed(err) {
			c.name.Text = ""
			c.open(f, path)
		}
	}
}

func (c *Chooser) create() (string, error) {
	camp, err := campaign.New(c.name.Text, c.columns, c.rows, campaign.DefaultRules(), rand.Uint64())
	if err != nil {
		return "", err
	}
	dir, err := files.DataFolder(folder)
	if err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		// The number also keeps a name such as Con from being one that Windows reserves.
		path := filepath.Join(dir, fileStem(camp.Name)+"-"+strconv.Itoa(n)+".json")
		if err := camp.Create(path); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// fileStem returns a name as it can stand in a file's.
func fileStem(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	stem := []rune(strings.Join(words, "-"))
	if len(stem) == 0 {
		return "campaign"
	}
	return string(stem[:min(len(stem), 40)])
}

func (c *Chooser) list() {
	c.kept, c.listed = nil, true
	dir, _ := files.DataPath(folder)
	files, _ := os.ReadDir(dir) // Until a campaign is started, there is no such folder.
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		if filepath.Ext(path) != ".json" {
			continue
		}
		if camp, err := campaign.Read(path); err != nil {
			c.kept = append(c.kept, kept{path, escape.Line(file.Name()), "It cannot be read: click for the reason."})
		} else {
			c.kept = append(c.kept, kept{path, escape.Line(camp.Name), camp.Phase.String() + " · " + narrate.Count(len(camp.Players), "player")})
		}
	}
}

func (c *Chooser) openFile(f *ui.Frame, file platform.File) { c.open(f, file.Path) }

func (c *Chooser) open(f *ui.Frame, path string) {
	if _, err := campaign.Read(path); !f.Failed(err) {
		c.listed = false
		f.Push(New(path, c.play))
	}
}
