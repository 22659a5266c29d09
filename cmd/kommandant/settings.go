package main

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// settingsFlags are embedded by each command that starts games.
type settingsFlags struct {
	Set      []string `sep:"none" placeholder:"NAME=VALUE" help:"Change a setting of the scenario. Repeatable."`
	Scenario string   `placeholder:"FILE" help:"Read settings from a TOML file. --set wins over it."`
}

func (f *settingsFlags) given() bool { return len(f.Set) > 0 || f.Scenario != "" }

// change applies the file and then each --set, and checks that they make a game.
func (f *settingsFlags) change(rules *sim.Settings) error {
	if f.Scenario != "" {
		text, err := files.ReadText(f.Scenario)
		if err != nil {
			return err
		}
		if err := notation.ParseSettings(text, rules); err != nil {
			return files.Named(f.Scenario, err)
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

type settingsCommand struct{ settingsFlags }

func (*settingsCommand) Help() string {
	return "Example:\n\n  kommandant settings --set killbox_growth=3 > club.toml"
}

func (s *settingsCommand) Run(c *console) error {
	rules, err := s.settings()
	if err != nil {
		return err
	}
	for _, setting := range rules.List() {
		if setting.Value == "" {
			continue
		}
		value, help := setting.Value, setting.Help
		if setting.Choices != nil && setting.Choices[0] != "false" {
			value, help = `"`+value+`"`, help+": "+strings.Join(setting.Choices, " or ")
		}
		fmt.Fprintf(c.out, "%-28s # %s\n", setting.Name+" = "+value, help)
	}
	return nil
}
