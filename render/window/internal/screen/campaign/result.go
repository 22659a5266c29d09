package campaign

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/internal/hexmap"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

// resultForm is a game played elsewhere, as it is being typed in.
type resultForm struct {
	campaign *campaign.Campaign
	match    *campaign.Match
	won      []bool // by side: several share the win
	story    ui.Field
	points   []int
	units    [][]unitLine // by side
}

type unitLine struct {
	*campaign.Unit
	kills     int
	destroyed bool
	tallies   match.Tallies
}

func (s *Screen) askResult(m *campaign.Match) {
	r := &resultForm{campaign: s.campaign, match: m, points: make([]int, len(m.Sides)), story: ui.Field{Hint: "What happened, in a line", Limit: 2000}}
	r.won = make([]bool, len(m.Sides))
	height := 2.0 * row
	for _, side := range m.Sides {
		var lines []unitLine
		for _, u := range s.campaign.Force(side).Units {
			lines = append(lines, unitLine{Unit: u})
		}
		r.units, height = append(r.units, lines), height+row+22+30*float64(len(lines))+ui.Gap
	}
	s.ask(form{fmt.Sprint("The result of match ", m.ID), "Enter it", 760, height, r.fields, func(f *ui.Frame) bool {
		return s.change(f, func(c *campaign.Campaign) error {
			_, err := c.EnterTyped(r.result())
			return err
		})
	}})
}

// counted returns the tallies of a side's agendas that do not follow from the rest of the form.
func (r *resultForm) counted(side *campaign.Side) []match.Tally {
	var tallies []match.Tally
	for _, a := range r.campaign.Rules.Agendas {
		if slices.Contains(side.Agendas, a.Name) && a.Tally != match.Kills && a.Tally != match.Survived && !slices.Contains(tallies, a.Tally) {
			tallies = append(tallies, a.Tally)
		}
	}
	return tallies
}

func (r *resultForm) fields(f *ui.Frame, area *ui.Rect) bool {
	const cell = 104
	winners := area.Row(ui.RowHeight)
	f.Label(winners.CutRight(170), "Tick several for a shared win", ui.Small.Right())
	for i, box := range winners.Columns(len(r.won), ui.Gap) {
		f.Toggle(box, escape.Line(r.match.Sides[i].Player+" won"), &r.won[i])
	}
	f.Field(area.Row(ui.RowHeight), &r.story)
	for i, side := range r.match.Sides {
		top, tallies := area.Row(ui.RowHeight), r.counted(side)
		f.Number(top.CutRight(cell), &r.points[i], 0, 999)
		f.Label(top.CutRight(cell).Pad(ui.Gap, 0), "Points", ui.Body.Right())
		f.Label(top, escape.Line(side.Player), ui.Heading.In(hexmap.Color(r.campaign, side.Player)))
		heads := area.CutTop(22)
		f.Label(heads.CutRight(cell), "kills", ui.Small.Centered())
		for _, t := range tallies {
			f.Label(heads.CutRight(cell+ui.Gap).Pad(ui.Gap, 0), t.String(), ui.Small.Centered())
		}
		for j := range r.units[i] {
			line, cells := &r.units[i][j], area.CutTop(30).Pad(0, 2)
			f.Number(cells.CutRight(cell), &line.kills, 0, 99)
			for _, t := range tallies {
				cells.CutRight(ui.Gap)
				f.Number(cells.CutRight(cell), &line.tallies[t], 0, 999)
			}
			f.Toggle(cells.CutRight(120), "Destroyed", &line.destroyed)
			f.Label(cells, escape.Line(line.Name), ui.Body)
		}
		area.CutTop(ui.Gap)
	}
	return false
}

func (r *resultForm) result() campaign.TypedResult {
	t := campaign.TypedResult{Match: r.match.ID, Story: r.story.Text}
	var winners []string
	for i, side := range r.match.Sides {
		t.Players = append(t.Players, campaign.TypedPlayer{Name: side.Player, Points: r.points[i]})
		if r.won[i] {
			winners = append(winners, side.Player)
		}
		for _, line := range r.units[i] {
			u := campaign.TypedUnit{Player: side.Player, ID: line.ID, Kills: line.kills, Destroyed: line.destroyed, Tallies: map[string]int{}}
			for _, tally := range r.counted(side) {
				u.Tallies[tally.String()] = line.tallies[tally]
			}
			t.Units = append(t.Units, u)
		}
	}
	t.SetWinners(winners)
	return t
}
