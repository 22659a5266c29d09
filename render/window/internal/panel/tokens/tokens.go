// Package tokens puts tokens and notes on models.
package tokens

import (
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/canvas"
	"github.com/kommandant/kommandant/internal/canvas/palette"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/table"
	"github.com/kommandant/kommandant/render/internal/scene"
	"github.com/kommandant/kommandant/render/window/internal/screen/play"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
)

// Box puts tokens and notes on a model. Tokens are those that card rules give and spend, and
// notes are marks that change nothing. Both are saved, shared and undone as any action is.
type Box struct {
	table *table.Client

	model  sim.ModelID
	text   ui.Field
	lasts  int
	unit   bool
	scroll ui.Scroll
	fresh  bool
}

var (
	stockNotes = []string{"Blood", "Target"}
	durations  = []sim.Duration{sim.ForGood, sim.ForRound, sim.ForTurn}
)

// New returns the box for a table.
func New(t *table.Client) *Box { return &Box{table: t} }

// Open shows the tokens of a model.
func (t *Box) Open(id sim.ModelID) { *t = Box{table: t.table, model: id, fresh: true} }

// Frame shows the box, if it is open.
func (t *Box) Frame(f *ui.Frame) {
	s := t.table.State()
	m := s.Model(t.model)
	if m == nil || !m.OnTable() || f.Modal("Tokens and notes on "+narrate.Model(s, m), 480, ui.ModalChrome+3*ui.RowHeight+170, func(r ui.Rect) { t.box(f, r, m) }) {
		t.model = sim.NoModel
	}
}

func (t *Box) box(f *ui.Frame, r ui.Rect, m *sim.Model) {
	s := t.table.State()
	row := r.Row(ui.RowHeight)
	add := row.CutRight(70)
	row.CutRight(ui.Gap)
	t.text.Hint, t.text.Limit = "Write a note", sim.MaxNameLength
	if t.fresh && !f.Touch {
		f.Focus(&t.text)
		t.fresh = false
	}
	f.Field(row, &t.text)
	note := strings.TrimSpace(t.text.Text)
	if f.Button(add, "Add", ui.Primary, ui.Disabled.If(note == "")) || t.text.Entered && note != "" {
		t.table.Submit(t.put(m, note))
		t.model = sim.NoModel
	}
	buttons, busy := ui.Flow{Area: &r, Height: ui.RowHeight}, ui.Disabled.If(t.table.Busy())
	for _, token := range enum.All[sim.Token]() {
		if f.RepeatButton(buttons.Next(71), "+ "+narrate.Capital(token.String()), busy) {
			t.change(m, token, 1)
		}
	}
	for _, note := range stockNotes {
		if f.RepeatButton(buttons.Next(71), "+ "+note, busy) {
			t.count(m, note, 1)
		}
	}
	row = r.Row(ui.RowHeight)
	f.Select(row.Column(min(190, row.W/2)), &t.lasts, "Until taken off", "For a round", "For this turn")
	if m.Recruit.Unit != "" {
		f.Toggle(row, "On the whole unit", &t.unit)
	}
	f.Section(&r, "On it now")
	f.Scroll(r, &t.scroll, func(area *ui.Rect) {
		takenOff := func(label string) bool {
			row := area.CutTop(ui.Target(26)+4).Pad(0, 2)
			button := row.CutRight(80)
			f.Label(row, label, ui.Body)
			return f.Button(button, "Take off", busy)
		}
		for _, token := range enum.All[sim.Token]() {
			if n := int(m.Tokens[token]); n > 0 && takenOff(narrate.Capital(token.String())+pileSign+strconv.Itoa(n)) {
				t.change(m, token, -1)
			}
		}
		for k := range scene.MarksOn(s, m) {
			if takenOff(k.Name) {
				name, _ := pile(k.Name)
				t.count(m, name, -1)
			}
		}
	})
}

// change gives a model more of a token, or fewer.
func (t *Box) change(m *sim.Model, token sim.Token, by int) {
	t.table.Submit(sim.Action{Verb: sim.SetTokens, Seat: play.Acting(t.table), Model: m.ID, Token: token, N: int(m.Tokens[token]) + by})
}

func (t *Box) put(m *sim.Model, name string) sim.Action {
	mark := &sim.Mark{Name: name, Model: m.ID, Unit: t.unit, Effect: sim.Effect{Lasts: durations[t.lasts]}}
	return sim.Action{Verb: sim.PutMark, Seat: play.Acting(t.table), Model: m.ID, Mark: mark}
}

// count adds to a model's pile of one note, or takes from it.
func (t *Box) count(m *sim.Model, token string, n int) {
	s := t.table.State()
	var actions []sim.Action
	for i := range s.Marks {
		if name, has := pile(s.Marks[i].Name); name == token && s.Covers(&s.Marks[i], m) {
			off := t.put(m, s.Marks[i].Name)
			off.Verb = sim.Unmark
			actions, n = append(actions, off), n+has
		}
	}
	if n > 1 {
		token += pileSign + strconv.Itoa(n)
	}
	if n > 0 {
		actions = append(actions, t.put(m, token))
	}
	t.table.Submit(actions...)
}

// Labels writes the first few tokens and notes under each model, where a
// point of the screen is so many inches.
func Labels(s *sim.State, point float64) []canvas.Shape {
	const most, letters, lineHeight = 3, 18, 14
	var labels []canvas.Shape
	written := map[sim.ModelID]int{}
	for _, k := range s.Marks {
		m, line := s.Model(k.Model), written[k.Model]
		if !m.OnTable() || !isToken(&k) || line == most {
			continue
		}
		text := []rune(escape.Line(k.Name))
		if len(text) > letters {
			text = append(text[:letters-1], '…')
		}
		at := canvas.At(m.Base.Center).Shift(0, -m.Base.Radius.Inches()-point*float64(12+line*lineHeight))
		labels = append(labels, canvas.Label(at, string(text), 0, palette.Warning).Edged(palette.Ink, 10))
		written[k.Model]++
	}
	return labels
}

const pileSign = " ×"

// pile reads a mark's name as a token and how many there are: "Blood ×2".
func pile(mark string) (token string, n int) {
	token, count, _ := strings.Cut(mark, pileSign)
	if n, err := strconv.Atoi(count); err == nil && n > 0 {
		return token, n
	}
	return mark, 1
}

// isToken reports whether a mark is only a player's reminder.
func isToken(k *sim.Mark) bool {
	byReferee := k.By != sim.NoModel || k.Origin == sim.FromLimit || k.Origin == sim.FromCondition
	return !byReferee && k.Rule == "" && k.Changes == sim.Stats{} && k.Grants == 0
}
