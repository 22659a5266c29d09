package balance

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/balance"
)

// space is the settings that a search may change, and their values.
type space struct {
	rows []*axis
	// around is the scenario for which the rows were suggested.
	around sim.Settings
}

type axis struct {
	name   string
	ticked bool
	values ui.Field
	edited bool // so that another scenario does not replace what was typed
}

// follow suggests values near those of the scenario, when that has changed.
func (s *space) follow(rules sim.Settings) {
	if s.rows != nil && s.around == rules {
		return
	}
	s.around = rules
	for _, usual := range balance.UsualSpace(rules) {
		if row := s.row(usual.Name); !row.edited {
			row.values.Text = strings.Join(usual.Values, ", ")
		}
	}
}

// row returns a setting's row, which it adds if need be.
func (s *space) row(name string) *axis {
	if at := slices.IndexFunc(s.rows, func(a *axis) bool { return a.name == name }); at >= 0 {
		return s.rows[at]
	}
	s.rows = append(s.rows, &axis{name: name, ticked: true, values: ui.Field{Hint: "Values, or LOW..HIGH"}})
	return s.rows[len(s.rows)-1]
}

func (s *space) frame(f *ui.Frame, area *ui.Rect, settings []sim.Setting) {
	const nameWidth = 170
	var others []sim.Setting
	for _, setting := range settings {
		if balance.CanVary(setting.Name) && !slices.ContainsFunc(s.rows, func(a *axis) bool { return a.name == setting.Name }) {
			others = append(others, setting)
		}
	}
	for _, a := range s.rows {
		row := area.Row(ui.RowHeight)
		f.Toggle(row.Column(nameWidth), a.name, &a.ticked)
		if a.ticked {
			f.Name(row, "values of "+a.name)
			a.edited = f.Field(row, &a.values) || a.edited
		}
	}
	labels := []string{"Add a setting…"}
	for _, setting := range others {
		labels = append(labels, setting.Name)
	}
	row := area.Row(ui.RowHeight)
	if chosen := 0; f.Select(row.Column(nameWidth+labelWidth), &chosen, labels...) && chosen > 0 {
		s.row(others[chosen-1].Name).values.Text = suggested(others[chosen-1])
	}
	if f.Button(row, "Untick all") {
		for _, a := range s.rows {
			a.ticked = false
		}
	}
}

func (s *space) sweeps() ([]balance.Sweep, error) {
	var sweeps []balance.Sweep
	for _, a := range s.rows {
		if !a.ticked {
			continue
		}
		values, err := typedValues(a.values.Text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", a.name, err)
		}
		sweeps = append(sweeps, balance.Sweep{Name: a.name, Values: values})
	}
	if sweeps == nil {
		return nil, errors.New("tick at least one setting to vary")
	}
	return sweeps, nil
}
