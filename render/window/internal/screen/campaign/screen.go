// Package campaign is the campaign screen: the standings, the map, the Orders of
// Battle and the matches. Every change goes straight to the campaign's file.
package campaign

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/internal/hexmap"
	"github.com/kommandant/kommandant/render/report"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// Player puts a game on the table.
type Player func(*ui.Frame, *record.Session)

// Screen is the screen of one campaign.
type Screen struct {
	path string
	play Player

	campaign  *campaign.Campaign
	standings []campaign.Standing
	shapes    []canvas.Shape
	file      watched
	fault     error // why the file cannot be read now

	// What is selected. With a player, their Order of Battle takes the place of the map.
	player, hex string
	match       int
	save        watchedSave
	bots        map[string]bool
	fresh       bool

	dialog                                               ui.Dialog
	menu                                                 ui.Menu
	playerScroll, unitScroll, matchScroll, detailsScroll ui.Scroll
}

// watched tells when a file has changed, as it does when a command works on it.
type watched struct {
	path string
	info os.FileInfo
}

func (w *watched) changed(path string) bool {
	old := *w
	w.path = path
	w.info, _ = os.Stat(path) // Nil stands for no file.
	if old.path != path || (old.info == nil) != (w.info == nil) {
		return true
	}
	return w.info != nil && (w.info.Size() != old.info.Size() || !w.info.ModTime().Equal(old.info.ModTime()))
}

// New returns the screen of the campaign at path, to be pushed.
func New(path string, play Player) *Screen {
	return &Screen{path: path, play: play, bots: map[string]bool{}}
}

// Frame implements [ui.Screen].
func (s *Screen) Frame(f *ui.Frame) {
	if s.file.changed(s.path) {
		s.show(campaign.Read(s.path))
	}
	if s.fault != nil {
		body := f.Page("Campaign").Inset(40)
		f.Paragraph(&body, escape.Line(s.fault.Error()), ui.Body.In(ui.Bad))
		return
	}
	// A dialog's Escape must not close the screen too, so it comes first.
	s.dialog.Show(f)
	f.Menu(&s.menu)
	f.Dropped(s.enterFile)
	body := f.Page(escape.Line(s.campaign.Name))
	s.bar(f, ui.Rect{X: f.Bounds.X, Y: f.Bounds.Y, W: f.Bounds.W, H: ui.BarHeight}.Pad(ui.Padding, ui.Gap))
	s.players(f, f.Panel(body.Column(270)))
	s.matches(f, body.CutRight(380))
	body.CutRight(ui.Gap)
	if p, err := s.campaign.Player(s.player); err == nil {
		s.order(f, f.Panel(body), p)
	} else {
		s.theatre(f, f.Panel(body))
	}
}

func (s *Screen) show(c *campaign.Campaign, err error) {
	s.fault = err
	if err != nil {
		return
	}
	s.campaign = c
	s.standings = c.Standings()
	s.shapes = hexmap.Shapes(c)
	if _, err := c.Match(s.match); err != nil && len(c.Matches) > 0 {
		s.match = append(c.Outstanding(), c.Matches[len(c.Matches)-1])[0].ID
	}
}

// change makes a change to the file, which may have moved on since it was shown.
// So a change looks up by name whatever it needs. It reports whether it was made.
func (s *Screen) change(f *ui.Frame, change func(*campaign.Campaign) error) bool {
	c, err := campaign.Update(s.path, change)
	if f.Failed(err) {
		return false
	}
	s.show(c, nil)
	f.Wake()
	return true
}

func (s *Screen) bar(f *ui.Frame, r ui.Rect) {
	button := func(label string, looks ...ui.Look) bool {
		return f.Button(r.CutRight(f.ButtonWidth(label)+ui.Gap).Pad(ui.Gap/2, 0), label, looks...)
	}
	at := (ui.Point{X: r.Right() - 220, Y: r.Bottom()})
	if button("More") {
		s.menu.Open(at,
			ui.MenuItem{Label: "Go back a phase", Do: func() { s.change(f, (*campaign.Campaign).GoBack) }},
			ui.MenuItem{Label: "Save the rules, to edit", Do: func() { f.SaveFile("campaign-rules.toml", []byte(s.campaign.Rules.TOML())) }},
			ui.MenuItem{Label: "Load edited rules…", Do: func() { f.OpenFile("Load campaign rules", s.loadRules) }},
			ui.MenuItem{Label: "Copy the file's path", Do: func() { f.Copy(s.path) }},
		)
	}
	if button("Standings page") {
		s.publish(f, "", func(w io.Writer) error { return report.Campaign(w, s.path) })
	}
	outstanding := len(s.campaign.Outstanding())
	if button("Next phase", ui.Primary.If(s.campaign.Phase.Tactical == (outstanding == 0))) {
		s.advance(f, outstanding)
	}
	f.Label(r.CutRight(200).Pad(ui.Gap, 0), s.campaign.Phase.String(), ui.Heading.In(ui.Warning).Right())
}

func (s *Screen) publish(f *ui.Frame, suffix string, write func(io.Writer) error) {
	f.Publish(fileStem(s.campaign.Name)+suffix+".html", write)
}

func (s *Screen) loadRules(f *ui.Frame, file platform.File) {
	if s.change(f, func(c *campaign.Campaign) error {
		text, err := file.Text()
		if err != nil {
			return err
		}
		rules, err := campaign.ParseRules(text)
		if err != nil {
			return files.Named(file.Name, err)
		}
		return c.SetRules(rules)
	}) {
		f.Toast("The new rules hold from now on.")
	}
}

func (s *Screen) advance(f *ui.Frame, outstanding int) {
	from := s.campaign.Phase
	next := func(f *ui.Frame) {
		var settled []*campaign.Match
		changed := s.change(f, func(c *campaign.Campaign) (err error) {
			if c.Phase != from {
				return fmt.Errorf("it is already %v", c.Phase)
			}
			settled, err = c.Advance()
			return err
		})
		var said []string
		for _, m := range settled {
			said = append(said, fmt.Sprintf("Match %d: %s.", m.ID, text.Outcome(m)))
		}
		if changed && len(said) > 0 {
			f.Toast(escape.Line(strings.Join(said, " ")))
		}
	}
	if !from.Tactical || outstanding == 0 {
		next(f)
		return
	}
	s.confirm("Roll off the outstanding matches?", fmt.Sprintf("Dice will settle what has no result yet: %d of the matches.", outstanding), "Roll off", next)
}

func (s *Screen) players(f *ui.Frame, r ui.Rect) {
	f.Section(&r, "Standings")
	if f.Button(r.CutBottom(ui.RowHeight), "Add a player", ui.Primary.If(len(s.standings) < 2)) {
		s.askPlayer(f)
	}
	r.CutBottom(ui.Gap)
	if len(s.standings) == 0 {
		f.Paragraph(&r, "Nobody has joined yet. Add two or more players, each with an army.", ui.Small)
	}
	f.List(r, &s.playerScroll, len(s.standings), 64, func(i int, r ui.Rect) {
		p := s.standings[i]
		if f.Item(r, p.Player == s.player) {
			s.unitScroll.Offset = 0
			if s.player == p.Player {
				s.player = ""
			} else {
				s.player = p.Player
			}
		}
		r = r.Pad(ui.Gap, 6)
		ink := hexmap.Color(s.campaign, p.Player)
		f.Label(r.CutLeft(24), fmt.Sprint(p.Place), ui.Heading.In(ui.Muted))
		top := r.CutTop(20)
		f.Label(top.CutRight(70), narrate.Count(p.Hexes, "hex"), ui.Body.Right())
		f.Label(top, escape.Line(p.Player), ui.Heading.In(ink))
		f.Label(r.CutTop(16), fmt.Sprintf("Won %d, drawn %d, lost %d · %s", p.Won, p.Drawn, p.Lost, narrate.Count(p.Points, "pt")), ui.Small)
		f.Label(r.CutTop(16), escape.Line(p.Assets.String()), ui.Small)
	})
}
