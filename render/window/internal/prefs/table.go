package prefs

import (
	"crypto/sha256"
	"fmt"
)

// Kept is a value that outlasts a reload of the page or a restart of the window, such as
// something half typed at a hosted table.
type Kept[T comparable] struct {
	names  []string
	stored T
}

// KeepAt returns what is kept under a name for the link to a hosted table.
func KeepAt[T comparable](link, name string) *Kept[T] {
	// A link is a key to a seat, so it is not written down.
	k := &Kept[T]{names: []string{"tables", fmt.Sprintf("%.8x-%s.json", sha256.Sum256([]byte(link)), name)}}
	var last T
	if Recall(&last, k.names...) {
		k.stored = last
	}
	return k
}

// Get returns the value, or its zero if none has been kept.
func (k *Kept[T]) Get() T { return k.stored }

// Set keeps a value. It costs nothing while that stays the same, so it can be called in every frame.
func (k *Kept[T]) Set(value T) {
	if value != k.stored {
		k.stored = value
		_ = Remember(value, k.names...) // The screen still has it.
	}
}
