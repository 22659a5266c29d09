package scenario

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/sim"
)

// nameKey is the setting that holds a scenario's name.
const nameKey = "name"

// Format writes some of a scenario's settings as a file, each with a comment on what it is.
func Format(rules *sim.Settings, settings []sim.Setting) string {
	var top, tables strings.Builder
	if rules.Name != "" {
		fmt.Fprintf(&top, "%s = %s\n", nameKey, quoted(rules.Name))
	}
	for _, s := range settings {
		switch {
		case s.Value == "" || s.Name == nameKey:
		case s.Value == "[]" || !IsList(s):
			top.WriteString(line(s))
		case s.Name == piece.ZoneKey:
			writeZones(&tables, s.Value)
		default:
			writeFlags(&tables, s.Value)
		}
	}
	// TOML takes every key after a table's heading as that table's.
	return top.String() + tables.String()
}

// IsList reports whether a setting is a list of zones or flags, which no form shows as a field.
func IsList(s sim.Setting) bool { return s.Name == piece.ZoneKey || s.Name == piece.FlagKey }

func line(s sim.Setting) string {
	value, help := s.Value, s.Help
	if s.Choices != nil && s.Choices[0] != "false" {
		value = quoted(value)
		help += ": " + strings.Join(s.Choices, " or ")
	}
	return fmt.Sprintf("%-28s # %s\n", s.Name+" = "+value, help)
}

func writeZones(b *strings.Builder, list string) {
	zones, _ := piece.Parse[piece.Zone](list) // It was read when it was set.
	for _, z := range zones {
		b.WriteString("\n[[zone]]\n")
		writeText(b, "name", z.Name)
		writeText(b, "shape", z.Shape)
		fmt.Fprintf(b, "at = %s\nsize = %s\n", numbers(z.At), numbers(z.Size))
		if z.Facing != 0 {
			fmt.Fprintf(b, "facing = %s\n", number(z.Facing))
		}
		writeWorth(b, z.Worth)
	}
}

func writeFlags(b *strings.Builder, list string) {
	flags, _ := piece.Parse[piece.Flag](list) // As for zones.
	for _, f := range flags {
		b.WriteString("\n[[flag]]\n")
		writeText(b, "name", f.Name)
		fmt.Fprintf(b, "at = %s\n", numbers(f.At))
		writeText(b, "owner", f.Owner)
		if f.Stays {
			b.WriteString("stays = true\n")
		}
		writeWorth(b, f.Worth)
	}
}

func writeWorth(b *strings.Builder, w piece.Worth) {
	if w.Points != nil {
		fmt.Fprintf(b, "points = %d\n", *w.Points)
	}
	if w.FromRound != nil {
		fmt.Fprintf(b, "from_round = %d\n", *w.FromRound)
	}
}

func writeText(b *strings.Builder, key, text string) {
	if text != "" {
		fmt.Fprintf(b, "%s = %s\n", key, quoted(text))
	}
}

// quoted writes a string of TOML, of which JSON's strings are a subset.
func quoted(text string) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // A string to memory cannot fail.
	return strings.TrimSpace(b.String())
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func numbers(xs []float64) string {
	var written []string
	for _, x := range xs {
		written = append(written, number(x))
	}
	return "[" + strings.Join(written, ", ") + "]"
}
