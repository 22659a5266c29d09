// Package piece holds a scenario's own zones and flags as files write them.
//
// The referee's settings keep each list as one line of JSON, so that it travels
// wherever a setting does: in saves, positions, hosted tables and balance runs.
package piece

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Limits on a list.
const (
	Max     = 16
	maxText = 1 << 16 // bytes
)

// The names of the two settings that hold lists.
const (
	ZoneKey = "zone"
	FlagKey = "flag"
)

// The shapes of a zone.
const (
	Circle = "circle"
	Rect   = "rect"
)

// Zone is a [[zone]]. Lengths are in inches.
type Zone struct {
	Name   string    `json:"name,omitempty" toml:"name,omitempty"`
	Shape  string    `json:"shape,omitempty" toml:"shape,omitempty"`
	At     []float64 `json:"at" toml:"at"`
	Size   []float64 `json:"size" toml:"size"`
	Facing float64   `json:"facing,omitempty" toml:"facing,omitempty"`
	Worth
}

// Flag is a [[flag]].
type Flag struct {
	Name  string    `json:"name,omitempty" toml:"name,omitempty"`
	At    []float64 `json:"at" toml:"at"`
	Owner string    `json:"owner,omitempty" toml:"owner,omitempty"`
	Stays bool      `json:"stays,omitempty" toml:"stays,omitempty"`
	Worth
}

// Worth is what a piece gives, and from when. What is nil follows the settings.
type Worth struct {
	Points    *int `json:"points,omitempty" toml:"points,omitempty"`
	FromRound *int `json:"from_round,omitempty" toml:"from_round,omitempty"`
}

// Format writes a list as a setting holds it.
func Format[T Zone | Flag](list []T) string {
	// It fails only for a number that is not finite, and the empty text is then no list.
	text, _ := json.Marshal(append([]T{}, list...))
	return string(text)
}

// Parse is the reverse of [Format]. Whether the values make sense is for the referee.
func Parse[T Zone | Flag](text string) ([]T, error) {
	if len(text) > maxText {
		return nil, fmt.Errorf("the list is too long: the limit is %d pieces", Max)
	}
	var entries []json.RawMessage
	if err := json.Unmarshal([]byte(text), &entries); err != nil {
		return nil, fmt.Errorf(`%.40q is not a list such as [{"name": "mill", "at": [24, 36]}]`, text)
	}
	if len(entries) > Max {
		return nil, fmt.Errorf("there are %d, and the limit is %d: %s is one too many", len(entries), Max, label(entries, Max))
	}
	list := make([]T, len(entries))
	for i, entry := range entries {
		decoder := json.NewDecoder(bytes.NewReader(entry))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&list[i]); err != nil {
			return nil, fmt.Errorf("%s: %s", label(entries, i), inPlainWords(err))
		}
	}
	return list, nil
}

// label calls an entry by its name if it has one, and else by its number.
func label(entries []json.RawMessage, i int) string {
	var entry struct{ Name string }
	if err := json.Unmarshal(entries[i], &entry); err != nil || entry.Name == "" {
		return fmt.Sprintf("number %d", i+1)
	}
	return fmt.Sprintf("%.40q", entry.Name)
}

var wanted = map[string]string{
	"name":       "text in quotes",
	"shape":      `"circle" or "rect"`,
	"owner":      `a seat, such as "nw"`,
	"at":         "two numbers, such as [24, 18.5]",
	"size":       "[diameter] or [width, depth]",
	"facing":     "a number of degrees",
	"stays":      "true or false",
	"points":     "a whole number",
	"from_round": "a whole number",
}

// inPlainWords takes Go's names out of the decoder's complaints.
func inPlainWords(err error) string {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return strings.Replace(err.Error(), "json: unknown field", "unknown key", 1)
	}
	for key := range strings.SplitSeq(mismatch.Field, ".") {
		if want, known := wanted[key]; known {
			return key + " must be " + want
		}
	}
	return "it must be a table of keys and values"
}
