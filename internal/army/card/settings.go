package card

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Rules are settings by name, with the types that TOML and JSON give them.
type Rules map[string]any

// Change sets each of the rules.
func (c Rules) Change(rules *sim.Settings) error {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		if err := set(rules, name, c[name]); err != nil {
			return err
		}
	}
	return nil
}

func set(rules *sim.Settings, name string, value any) error {
	switch value := value.(type) {
	case []any:
		if !isList(name) {
			return rules.Set(name, fmt.Sprint(value))
		}
		text, err := json.Marshal(value)
		if err != nil {
			return fmt.Errorf("%s: every number must be finite", name)
		}
		return rules.Set(name, string(text))
	case map[string]any:
		if isList(name) {
			// [zone] is an easy slip for [[zone]].
			return set(rules, name, []any{value})
		}
		// TOML reads nw.deploy_range as a key inside a table nw.
		dotted := Rules{}
		for key, inner := range value {
			dotted[name+"."+key] = inner
		}
		return dotted.Change(rules)
	default:
		return rules.Set(name, fmt.Sprint(value))
	}
}

func isList(name string) bool {
	return enum.Key(name) == piece.ZoneKey || enum.Key(name) == piece.FlagKey
}

// RulesOf is the reverse of [Rules.Change].
func RulesOf(settings []sim.Setting) Rules {
	c := Rules{}
	for _, s := range settings {
		c[s.Name] = typed(s)
	}
	return c
}

// typed returns a setting's value as a file writes it.
func typed(s sim.Setting) any {
	if s.Name == "name" {
		return s.Value
	}
	if n, err := strconv.Atoi(s.Value); err == nil {
		return n
	}
	// Lengths, switches and lists are all JSON. What is left is a word.
	var value any
	if err := json.Unmarshal([]byte(s.Value), &value); err != nil {
		return s.Value
	}
	return value
}
