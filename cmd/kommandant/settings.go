package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/kommandant/kommandant/internal/scenario"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/render/report"
	"github.com/kommandant/kommandant/sim"
)

// settingsFlags are embedded by each command that starts games.
type settingsFlags struct {
	Set      []string `sep:"none" placeholder:"NAME=VALUE" help:"Change a setting of the scenario. Repeatable."`
	Scenario string   `placeholder:"NAME|FILE" help:"Take the settings of a scenario: one that kommandant settings --list names, or a TOML file. --set wins over it."`
}

func (f *settingsFlags) given() bool { return len(f.Set) > 0 || f.Scenario != "" }

// change applies the scenario and then each --set, and checks that they make a game.
func (f *settingsFlags) change(rules *sim.Settings) error {
	if f.Scenario != "" {
		if err := scenario.Apply(f.Scenario, rules); err != nil {
			return err
		}
	}
	for _, pair := range f.Set {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return usagef("--set takes NAME=VALUE, not %q", pair)
		}
		if err := rules.Set(name, value); err != nil {
			return fmt.Errorf("--set: %w", err)
		}
	}
	return rules.Check()
}

// settings returns the published scenario as the flags change it.
func (f *settingsFlags) settings() (sim.Settings, error) {
	rules := sim.DefaultSettings()
	err := f.change(&rules)
	return rules, err
}

type settingsCommand struct {
	List  bool   `xor:"output" help:"Name the scenarios that come with the program, and those saved by the editor."`
	Sheet string `xor:"output" placeholder:"F.html" help:"Write the scenario as a page to print."`
	settingsFlags
}

func (*settingsCommand) Help() string {
	return "Examples:\n\n  kommandant settings --set killbox_growth=3 > club.toml\n  kommandant settings --scenario two-fords --sheet fords.html"
}

func (s *settingsCommand) Run(c *console) error {
	rules, err := s.settings()
	switch {
	case err != nil:
		return err
	case s.List:
		return listScenarios(c.out)
	case s.Sheet != "":
		if err := checkOutput(s.Sheet, s.Scenario); err != nil {
			return err
		}
		return writeOutput(s.Sheet, func(w io.Writer) error { return report.Sheet(w, rules) })
	}
	_, err = io.WriteString(c.out, scenario.Format(&rules, rules.List()))
	return err
}

func listScenarios(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, e := range slices.Concat(scenario.Shipped(), scenario.Saved()) {
		about := cmp.Or(e.About, e.Path)
		if e.Err != nil {
			about = e.Err.Error()
		}
		fmt.Fprintf(table, "%s\t%s\n", escape.Line(e.Key), escape.Line(about))
	}
	return table.Flush()
}
