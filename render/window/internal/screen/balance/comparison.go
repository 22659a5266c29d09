package balance

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/support/typed"
	"github.com/kommandant/kommandant/render/window/internal/ui"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/balance"
)

// comparison is other values for one setting. One is played against the scenario
// as set, and several are swept.
type comparison struct {
	name   string // empty for none
	values ui.Field
}

func (c *comparison) frame(f *ui.Frame, area *ui.Rect, settings []sim.Setting) {
	names := []string{"Nothing"}
	for _, s := range settings {
		names = append(names, s.Name)
	}
	row, chosen := area.Row(ui.RowHeight), max(0, slices.Index(names, c.name))
	setting := row.Column(labelWidth + 120)
	f.Tip(setting, "Choose a setting, and each game is played again with it changed, on the same dice.")
	if f.Select(setting, &chosen, names...) {
		c.name = ""
		if chosen > 0 {
			c.name, c.values.Text = names[chosen], suggested(settings[chosen-1])
		}
	}
	if chosen == 0 {
		return
	}
	c.values.Hint = "Other values"
	f.Field(row, &c.values)
	s := settings[chosen-1]
	help := s.Help + ". Now " + s.Value + ". Give one other value, or several with commas."
	text := area.CutTop(2 * ui.Small.LineHeight())
	f.Paragraph(&text, help, ui.Small)
	area.CutTop(ui.Gap)
}

// suggested returns the other choices, or the next number.
func suggested(s sim.Setting) string {
	if s.Choices != nil {
		return strings.Join(slices.DeleteFunc(slices.Clone(s.Choices), func(c string) bool { return c == s.Value }), ", ")
	}
	now, _ := strconv.ParseFloat(s.Value, 64) // A setting with no choices is a number.
	return strconv.FormatFloat(now+1, 'f', -1, 64)
}

// list returns the values that were typed.
func (c *comparison) list() ([]string, error) { return typedValues(c.values.Text) }

func typedValues(text string) ([]string, error) {
	text = strings.TrimSpace(text)
	if typed.HasDecimalComma(text) {
		first, second, _ := strings.Cut(text, ",")
		return nil, fmt.Errorf("%s can be one value or two: write %s.%s, or %s, %s", text, first, second, first, second)
	}
	return typed.List(text)
}

func (c *comparison) addTo(e *balance.Experiment) error {
	if c.name == "" {
		return nil
	}
	values, err := c.list()
	if len(values) > 1 {
		e.Sweep = balance.Sweep{Name: c.name, Values: values}
	} else {
		e.Against = []balance.Change{{Name: c.name, Value: strings.Join(values, "")}}
	}
	return err
}
