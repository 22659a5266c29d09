package notation

import (
	"errors"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// ParseSettings changes rules by a TOML document of setting names and values.
// They may stand under a [rules] heading, as in a position. Whether they
// fit together is for [sim.Settings.Check].
func ParseSettings(text string, rules *sim.Settings) error {
	text, err := files.Clean(text)
	if err != nil {
		return err
	}
	var values card.Rules
	if err := files.DecodeTOML(text, &values); err != nil {
		return err
	}
	if len(values) == 0 {
		return errors.New("it holds no setting")
	}
	if nested, ok := values["rules"].(map[string]any); ok && len(values) == 1 {
		values = nested
	}
	return locate(text, values.Change(rules))
}
