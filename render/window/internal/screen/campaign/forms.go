package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/campaign"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/window/internal/ui"
)

func labelled(f *ui.Frame, r *ui.Rect, label string, control func(ui.Rect)) {
	row := r.Row(ui.RowHeight)
	control(row.CutRight(min(row.W/2, 200)))
	f.Label(row, escape.Line(label), ui.Body)
}

func (s *Screen) confirm(title, question, yes string, do func(*ui.Frame)) {
	s.dialog = ui.Confirm(title, escape.Line(question), "Cancel", yes, do)
}

// form is a dialog with one button, which closes it if submit succeeds.
type form struct {
	title, button string
	width, height float64 // of its fields
	// fields reports whether Enter was pressed in one.
	fields func(f *ui.Frame, area *ui.Rect) bool
	submit func(*ui.Frame) bool
}

func (s *Screen) ask(o form) {
	var scroll ui.Scroll
	s.dialog = func(f *ui.Frame) (done bool) {
		height := min(o.height+ui.ModalChrome+ui.RowHeight+ui.Gap, f.Bounds.H-60)
		return f.Modal(escape.Line(o.title), o.width, height, func(body ui.Rect) {
			buttons, entered := body.CutBottom(ui.RowHeight), false
			body.CutBottom(ui.Gap)
			f.Scroll(body, &scroll, func(area *ui.Rect) { entered = o.fields(f, area) })
			done = (f.Button(buttons.CutRight(f.ButtonWidth(o.button)), o.button, ui.Primary) || entered) && o.submit(f)
		}) || done
	}
}

var row = ui.RowHeight + ui.Gap

func (s *Screen) askText(f *ui.Frame, title, hint, text string, submit func(*ui.Frame, string) bool) {
	field := &ui.Field{Text: text, Hint: hint, Limit: 80}
	f.Focus(field)
	s.ask(form{title, "Set", 440, row,
		func(f *ui.Frame, area *ui.Rect) bool {
			f.Field(area.Row(ui.RowHeight), field)
			return field.Entered
		},
		func(f *ui.Frame) bool { return submit(f, field.Text) }})
}

func (s *Screen) askAssets(f *ui.Frame, player string) {
	name, change := &ui.Field{Text: "supply", Hint: "Asset", Limit: 80}, 1
	f.Focus(name)
	s.ask(form{"Assets of " + player, "Add", 440, 2 * row,
		func(f *ui.Frame, area *ui.Rect) bool {
			f.Field(area.Row(ui.RowHeight), name)
			labelled(f, area, "Change by", func(r ui.Rect) { f.Number(r, &change, -999, 999) })
			return name.Entered
		},
		func(f *ui.Frame) bool {
			return s.changePlayer(f, player, func(_ *campaign.Campaign, p *campaign.Player) error {
				return p.Grant(campaign.Assets{name.Text: change})
			})
		}})
}

func (s *Screen) askPlayer(f *ui.Frame) {
	var lists []*army.List
	var labels []string
	for _, sample := range army.Samples() {
		list, _ := army.SampleList(sample)
		lists, labels = append(lists, list), append(labels, list.Name)
	}
	name, chosen := &ui.Field{Hint: "Player's name", Limit: 80}, len(s.campaign.Players)%len(lists)
	f.Focus(name)
	s.ask(form{"Add a player", "Join", 460, 2 * row,
		func(f *ui.Frame, area *ui.Rect) bool {
			f.Field(area.Row(ui.RowHeight), name)
			r := area.Row(ui.RowHeight)
			if f.Button(r.CutRight(110), "Own list…") {
				s.chooseList(f, cmp.Or(name.Text, "the player"), func(list *army.List) {
					lists, labels, chosen = append(lists, list), append(labels, escape.Line(cmp.Or(list.Name, "Own list"))), len(lists)
				})
			}
			r.CutRight(ui.Gap)
			f.Select(r, &chosen, labels...)
			return name.Entered
		},
		func(f *ui.Frame) bool {
			return s.change(f, func(c *campaign.Campaign) error {
				p, err := c.Join(name.Text, "")
				if err == nil {
					_, err = p.Enlist(lists[chosen], "")
				}
				return err
			})
		}})
}

// tick is a box for whether a name is in a list.
func tick(f *ui.Frame, r ui.Rect, label, name string, list *[]string) {
	on := slices.Contains(*list, name)
	if !f.Toggle(r, escape.Line(label), &on) {
		return
	}
	*list = slices.DeleteFunc(*list, func(o string) bool { return o == name })
	if on {
		*list = append(*list, name)
	}
}

func (s *Screen) askMatch(hex string) {
	var names []string
	players := s.campaign.Players
	s.ask(form{"A match at " + hex, "Declare", 420, 28 * float64(len(players)+1),
		func(f *ui.Frame, area *ui.Rect) bool {
			f.Label(area.CutTop(24), "Tick two to four players.", ui.Small)
			for _, p := range players {
				tick(f, area.CutTop(28), p.Name+", with "+cmp.Or(p.Army, "no army yet"), p.Name, &names)
			}
			return false
		},
		func(f *ui.Frame) bool {
			return s.change(f, func(c *campaign.Campaign) error {
				m, err := c.Declare(hex, names...)
				if err == nil {
					s.match = m.ID
				}
				return err
			})
		}})
}

func (s *Screen) askForce(m *campaign.Match, side *campaign.Side) {
	c, draft := s.campaign, campaign.Side{Player: side.Player, Agendas: slices.Clone(side.Agendas)}
	p, _ := c.Player(side.Player)
	for _, u := range c.Force(side).Units {
		draft.Units = append(draft.Units, u.ID)
	}
	s.ask(form{p.Name + "'s force", "Field them", 560, 28*float64(len(p.Units)+len(c.Rules.Agendas)) + 70,
		func(f *ui.Frame, area *ui.Rect) bool {
			force := c.Force(&draft)
			f.Section(area, fmt.Sprintf("Units: %d of %d points", force.Points*min(1, len(draft.Units)), force.Limit))
			for _, u := range p.Units {
				r := area.CutTop(28)
				f.Label(r.CutRight(200), escape.Line(fmt.Sprintf("%s %d pts", u.Division, u.Points)), ui.Small.Right())
				tick(f, r, u.Name, u.ID, &draft.Units)
			}
			area.CutTop(ui.Gap)
			f.Section(area, "Agendas: up to two")
			for _, agenda := range c.Rules.Agendas {
				r := area.CutTop(28)
				f.Label(r.CutRight(300), agenda.Words(), ui.Small.Right())
				tick(f, r, agenda.Name, agenda.Name, &draft.Agendas)
			}
			return false
		},
		func(f *ui.Frame) bool {
			return s.changeMatch(f, m.ID, func(c *campaign.Campaign, m *campaign.Match) error {
				p, err := c.Player(side.Player)
				if err != nil || len(draft.Units) == 0 {
					return cmp.Or(err, errors.New("tick at least one unit"))
				}
				return cmp.Or(c.Field(m, p, draft.Units...), c.Choose(m, p, draft.Agendas...))
			})
		}})
}
