package campaign

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/text"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/render/internal/hexmap"
	"github.com/kommandant/kommandant/render/report"
	"github.com/kommandant/kommandant/render/window/internal/platform"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// watchedSave is the game of the match selected, if it has begun.
type watchedSave struct {
	watched
	game *record.Record
}

func (w *watchedSave) at(path string) *record.Record {
	if w.changed(path) {
		w.game, _ = record.Read(path) // Whatever is wrong with it is said on opening it.
	}
	return w.game
}

func (s *Screen) changeMatch(f *ui.Frame, id int, change func(*campaign.Campaign, *campaign.Match) error) bool {
	return s.change(f, func(c *campaign.Campaign) error {
		m, err := c.Match(id)
		if err != nil {
			return err
		}
		return change(c, m)
	})
}

func (s *Screen) matches(f *ui.Frame, r ui.Rect) {
	const rowHeight = 42
	all := s.campaign.Matches
	list := f.Panel(r.Row(2*ui.Padding + 24 + rowHeight*min(max(1, float64(len(all))), 3.5)))
	f.Section(&list, "Matches")
	if len(all) == 0 {
		f.Label(list, "None has been declared.", ui.Small)
	}
	f.List(list, &s.matchScroll, len(all), rowHeight, func(i int, r ui.Rect) {
		m := all[len(all)-1-i]
		if f.Item(r, m.ID == s.match) {
			s.match = m.ID
			s.hex = m.Hex
			s.detailsScroll.Offset = 0
		}
		r = r.Pad(ui.Gap, 3)
		style := ui.Small
		if m.Report == nil {
			style = style.In(ui.Warning)
		}
		f.Label(r.CutTop(19), escape.Line(m.String()), ui.Body)
		f.Label(r, escape.Line(fmt.Sprintf("Phase %d · %s", m.Phase, text.Outcome(m))), style)
	})
	switch m, err := s.campaign.Match(s.match); {
	case err != nil:
	case m.Report == nil:
		s.openMatch(f, f.Panel(r), m)
	default:
		s.finishedMatch(f, f.Panel(r), m)
	}
}

func (s *Screen) openMatch(f *ui.Frame, r ui.Rect, m *campaign.Match) {
	f.Section(&r, fmt.Sprint("Forces for match ", m.ID))
	game := s.save.at(campaign.SavePath(s.path, m))
	s.matchButtons(f, &r, m, game)
	f.Scroll(r, &s.detailsScroll, func(area *ui.Rect) {
		for _, side := range m.Sides {
			row := area.CutTop(28)
			// Once the game has begun, its forces are settled.
			if game == nil {
				choose := row.CutRight(80)
				toggle := row.CutRight(66)
				automatic := s.bots[side.Player]
				f.Name(choose, "Force of "+side.Player)
				if f.Button(choose, "Choose") {
					s.askForce(m, side)
				}
				f.Name(toggle, "Bot for "+side.Player)
				f.Toggle(toggle, "Bot", &automatic)
				s.bots[side.Player] = automatic
			}
			f.Label(row, escape.Line(side.Player), ui.Body.Strong().In(hexmap.Color(s.campaign, side.Player)))
			force, style := s.campaign.Force(side), ui.Small
			if force.Points > force.Limit || len(force.Units) == 0 {
				style = style.In(ui.Bad)
			}
			f.Paragraph(area, escape.Line(text.Force(s.campaign, side)), style)
			for _, reason := range force.Apart {
				f.Paragraph(area, escape.Line(reason), ui.Small.In(ui.Warning))
			}
			area.CutTop(ui.Gap)
		}
	})
}

func (s *Screen) matchButtons(f *ui.Frame, r *ui.Rect, m *campaign.Match, game *record.Record) {
	early := m.Phase == s.campaign.Phase.Number && !s.campaign.Phase.Tactical
	others := r.CutBottom(ui.RowHeight).Columns(3, ui.Gap)
	if f.Button(others[0], "Type a result", ui.Disabled.If(early)) {
		s.askResult(m)
	}
	if f.Button(others[1], "From a file…", ui.Disabled.If(early)) {
		f.OpenFile("A finished save, or a typed result", s.enterFile)
	}
	if f.Button(others[2], "Strike out") {
		s.confirm("Strike out the match?", m.String()+" will not be played.", "Strike out",
			func(f *ui.Frame) { s.changeMatch(f, m.ID, (*campaign.Campaign).Cancel) })
	}
	r.CutBottom(ui.Gap)
	main, status := r.CutBottom(ui.RowHeight), r.CutBottom(26)
	switch {
	case early:
		f.Button(main, "Played in the next phase", ui.Disabled)
	case game != nil && game.State().Phase == sim.Over:
		if gainedModels(game.State(), len(game.Header().Setup.Models)) {
			f.Toggle(r.CutBottom(28), "What an Epic Deed brought inherits nothing", &s.fresh)
		}
		f.Label(status, escape.Line(narrate.Outcome(game.State())), ui.Body.In(ui.Good))
		if f.Button(main, "Enter the result", ui.Primary) {
			s.enterGame(f, game)
		}
	case game != nil:
		f.Label(status, escape.Line(narrate.Outcome(game.State())), ui.Small)
		if f.Button(main, "Go on with the game", ui.Primary) {
			s.sitDown(f, m)
		}
	case f.Button(main, "Play at the table", ui.Primary):
		s.sitDown(f, m)
	}
}

func (s *Screen) sitDown(f *ui.Frame, m *campaign.Match) {
	bots := map[string]string{}
	for player, automatic := range s.bots {
		if automatic {
			bots[player] = bot.Default
		}
	}
	if game, err := s.campaign.Play(m, campaign.SavePath(s.path, m), bots, nil); !f.Failed(err) {
		s.play(f, game)
	}
}

func (s *Screen) enterGame(f *ui.Frame, game *record.Record) {
	s.changeMatch(f, s.match, func(c *campaign.Campaign, m *campaign.Match) error {
		_, err := c.EnterGame(game, m, s.fresh)
		return err
	})
}

// enterFile takes a save or a typed result for the match selected.
func (s *Screen) enterFile(f *ui.Frame, file platform.File) {
	if record.IsSave(file.Data) {
		if game, err := record.Parse(file.Data); !f.Failed(files.Named(file.Name, err)) {
			s.enterGame(f, game)
		}
		return
	}
	s.change(f, func(c *campaign.Campaign) error {
		text, err := file.Text()
		if err != nil {
			return err
		}
		typed, err := campaign.ParseResult(text)
		if typed.Match == 0 {
			typed.Match = s.match
		}
		if err == nil {
			_, err = c.EnterTyped(typed)
			s.match = typed.Match
		}
		return files.Named(file.Name, err)
	})
}

func (s *Screen) finishedMatch(f *ui.Frame, r ui.Rect, m *campaign.Match) {
	f.Section(&r, fmt.Sprint("Battle report of match ", m.ID))
	b, buttons := text.Battle(s.campaign, m), r.CutBottom(ui.RowHeight)
	if f.Button(buttons.Column(140), "Copy as Markdown") {
		f.Copy(b.Markdown())
	}
	if f.Button(buttons.Column(96), "As a page") {
		s.publish(f, fmt.Sprint("-match-", m.ID), func(w io.Writer) error { return report.CampaignMatch(w, s.path, m.ID) })
	}
	if f.Button(buttons, "Take back") {
		s.confirm("Take the result back?", "Experience, Honours, Scars, assets and the hex go back to what they were.", "Take it back",
			func(f *ui.Frame) { s.changeMatch(f, m.ID, (*campaign.Campaign).Retract) })
	}
	r.CutBottom(ui.Gap)
	f.Scroll(r, &s.detailsScroll, func(area *ui.Rect) {
		for _, section := range b.Sections {
			f.Label(area.CutTop(22), section.Heading, ui.Body.Strong())
			for _, line := range slices.Concat(section.Paragraphs, section.Items) {
				f.Paragraph(area, escape.Line(line), ui.Small)
			}
			table(f, area, &section)
			area.CutTop(ui.Gap)
		}
	})
}

// table draws a section's table, with as much of its last column as there is room for.
func table(f *ui.Frame, area *ui.Rect, s *text.Section) {
	if len(s.Rows) == 0 {
		return
	}
	const widest = 130
	heads, widths := make([]string, len(s.Columns)), make([]float64, len(s.Columns))
	for j, column := range s.Columns {
		heads[j], widths[j] = strings.ToUpper(column.Name), f.Width(strings.ToUpper(column.Name), ui.Caption)
		for _, row := range s.Rows {
			widths[j] = min(widest, max(widths[j], f.Width(row[j], ui.Small)))
		}
	}
	for i, row := range append([][]string{heads}, s.Rows...) {
		r := area.CutTop(18)
		for j, cell := range row {
			style, box := ui.Small, r
			if i == 0 {
				style = ui.Caption.In(ui.Faint)
			}
			if s.Columns[j].Number {
				style = style.Right()
			}
			if j < len(row)-1 {
				box = r.Column(widths[j] + 1)
			}
			f.Label(box, escape.Line(cell), style)
		}
	}
}

// gainedModels reports whether a game that began with so many models has had one added.
func gainedModels(s *sim.State, began int) bool {
	return slices.ContainsFunc(s.Models[began:], func(m sim.Model) bool { return !s.IsStructure(&m) })
}
