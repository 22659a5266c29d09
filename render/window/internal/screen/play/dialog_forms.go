package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/render/window/internal/plan"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// form is a dialog with one button, which calls accept. It reports whether it has closed.
func form(f *ui.Frame, title string, width float64, button string, fields func(*ui.Rect), accept func() bool) (closed bool) {
	return f.Popup(title, width, func(body *ui.Rect) {
		fields(body)
		closed = f.Buttons(body, button) == 0 && accept()
	}) || closed
}

func labelled(f *ui.Frame, body *ui.Rect, label string) ui.Rect { return f.Labelled(body, 100, label) }

// grid calls cell for each of n things, so many to a row if there is room.
func grid(body *ui.Rect, n, across int, cell func(i int, r ui.Rect)) {
	const leastWidth = 180
	across = max(1, min(across, int(body.W/leastWidth)))
	for first := 0; first < n; first += across {
		for i, r := range body.CutTop(ui.Target(28)+4).Pad(0, 2).Columns(across, 12)[:min(across, n-first)] {
			cell(first+i, r)
		}
	}
	body.CutTop(ui.Gap)
}

func statsGrid(f *ui.Frame, body *ui.Rect, stats *sim.Stats) {
	grid(body, int(sim.Threshold)+1, 3, func(i int, r ui.Rect) {
		value := int(stats[i])
		f.Label(r.CutLeft(76), statName(sim.Stat(i)), ui.Caption)
		f.Number(r, &value, 0, sim.MaxStat)
		stats[i] = int8(value)
	})
}

func statName(stat sim.Stat) string { return strings.ToUpper(stat.String()) }

func capitals(names []string) []string {
	labels := make([]string, len(names))
	for i, name := range names {
		labels[i] = plan.Capital(name)
	}
	return labels
}

// newModel is the dialog for a model that no list has, such as a summoned one.
func (s *Screen) newModel() ui.Dialog {
	name := ui.Field{Hint: "Its name", Limit: sim.MaxNameLength}
	seats := slices.Collect(s.state.Rules.Seats().All())
	seat := slices.Index(seats, s.seat())
	base := 0
	kind := int(sim.Solo)
	pow := 10
	p := sim.Profile{Boxes: 5, Stats: sim.Stats{sim.SPD: 6, sim.STR: 6, sim.MAT: 6, sim.RAT: 6, sim.DEF: 13, sim.ARM: 13, sim.CMD: 8, sim.Threshold: 9}}
	var players []string
	for _, seat := range seats {
		players = append(players, narrate.Player(s.state, seat))
	}
	return func(f *ui.Frame) bool {
		return form(f, "Add a model", 620, "Pick it up", func(body *ui.Rect) {
			f.Field(labelled(f, body, "Name"), &name)
			f.Choice(labelled(f, body, "Whose"), &seat, players...)
			f.Select(labelled(f, body, "Type"), &kind, capitals(enum.Names[sim.Type]())...)
			f.Choice(labelled(f, body, "Base"), &base, "30 mm", "40 mm", "50 mm", "80 mm", "120 mm")
			f.Number(labelled(f, body, "Boxes"), &p.Boxes, 1, sim.MaxBoxes)
			f.Number(labelled(f, body, "Melee POW"), &pow, 0, sim.MaxStat)
			statsGrid(f, body, &p.Stats)
		}, func() bool {
			p.Name, p.Type = cmp.Or(strings.TrimSpace(name.Text), "New model"), sim.Type(kind)
			p.Base = []geometry.Length{30, 40, 50, 80, 120}[base] * geometry.Millimetre
			if pow > 0 {
				p.Weapons = []sim.Weapon{{Name: "Melee weapon", Range: geometry.Inch, POW: pow}}
			}
			s.recruit(f, sim.Recruit{Seat: seats[seat], Profile: &p})
			return true
		})
	}
}

// realDice is the dialog for typing in dice that were rolled on a real table.
func (s *Screen) realDice() ui.Dialog {
	faces := ui.Field{Hint: "Faces, such as 3 5 6", Limit: 2 * sim.MaxQueuedDice}
	return func(f *ui.Frame) (closed bool) {
		enter := func() bool {
			dice, err := parseFaces(faces.Text)
			if !f.Failed(err) {
				s.act(sim.Action{Verb: sim.EnterDice, Dice: dice})
			}
			return err == nil
		}
		return form(f, "Real dice", 440, "Use these dice", func(body *ui.Rect) {
			f.Paragraph(body, fmt.Sprintf("The next rolls use these faces, in order. %d are waiting now; entering none empties the queue.", len(s.state.Queue)), ui.Small)
			body.CutTop(ui.Gap)
			if faces.Text == "" && !f.Touch {
				f.Focus(&faces)
			}
			f.Field(body.Row(ui.RowHeight), &faces)
			for i, cell := range body.Row(ui.RowHeight).Columns(6, 4) {
				if f.RepeatButton(cell, fmt.Sprint(i+1)) {
					faces.Text += fmt.Sprint(i+1, " ")
				}
			}
			closed = faces.Entered && enter()
		}, enter) || closed
	}
}

func parseFaces(text string) (dice []sim.Face, err error) {
	for _, c := range text {
		if '1' <= c && c <= '6' {
			dice = append(dice, sim.Face(c-'0'))
		} else if !strings.ContainsRune(" ,+", c) {
			return nil, fmt.Errorf("a die shows 1 to 6, not %q", c)
		}
	}
	return dice, nil
}
