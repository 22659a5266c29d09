// Package enum reads and lists small enumerations by their names.
package enum

import (
	"fmt"
	"strings"
)

// Value counts up from 0, and its String is empty past the last one.
type Value interface {
	~uint8 | ~int8
	String() string
}

// Name returns names[v], or "" if there is none.
func Name[T ~uint8 | ~int8](v T, names []string) string {
	if v < 0 || int(v) >= len(names) {
		return ""
	}
	return names[v]
}

// All returns every value of T in order.
func All[T Value]() []T {
	var all []T
	for v := T(0); v.String() != ""; v++ {
		all = append(all, v)
	}
	return all
}

// Names returns the name of every value of T in order.
func Names[T Value]() []string {
	var names []string
	for _, v := range All[T]() {
		names = append(names, v.String())
	}
	return names
}

// Find returns the value of that name or of a synonym, in any case and however its
// words are joined.
func Find[T Value](name string) (T, bool) {
	for v := T(0); v.String() != ""; v++ {
		if v.String() == name {
			return v, true
		}
	}
	name = joined(name)
	for _, wanted := range []string{name, synonyms[name]} {
		for v := T(0); v.String() != ""; v++ {
			if joined(v.String()) == wanted {
				return v, true
			}
		}
	}
	return 0, false
}

func joined(name string) string { return strings.ReplaceAll(Key(name), "_", "") }

// Parse is [Find] with an error that says what was wanted and lists the choices.
func Parse[T Value](what, name string) (T, error) {
	v, ok := Find[T](name)
	if !ok {
		return 0, fmt.Errorf("unknown %s %.40q: use %s", what, name, strings.Join(Names[T](), ", "))
	}
	return v, nil
}

var separators = strings.NewReplacer(" ", "_", "-", "_")

// Key returns a name as it is compared: in lower case, joined by underscores.
func Key(name string) string { return separators.Replace(strings.ToLower(strings.TrimSpace(name))) }
