// Package rules is the library of card rules. It finds a rule by its kind and name, and writes
// its text onto a card, from where a game and its save carry it.
package rules

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/kommandant/kommandant/assets"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/files"
)

// Kind is where on a card a rule stands.
type Kind string

// The kinds of rule.
const (
	Ability Kind = "ability"
	Weapon  Kind = "weapon"
	Spell   Kind = "spell" // or an animus
	Feat    Kind = "feat"
)

// Kinds holds every kind.
var Kinds = []Kind{Ability, Weapon, Spell, Feat}

// Entry is a rule as the library, or a user's catalog, writes it.
type Entry struct {
	// Name can hold [X], which stands for whatever a card has there. So can Does.
	Name string `toml:"name"`
	Kind Kind   `toml:"kind"`
	// Does holds its clauses, and after them any rules that only it grants, each under "with NAME".
	Does string `toml:"does,multiline,omitempty"`
	// ByHand, in place of Does, says why the referee does not apply it.
	ByHand string `toml:"by_hand,omitempty"`
	// ListOnly is set for a rule that has no effect at the table.
	ListOnly bool `toml:"list_only,omitempty"`

	Also  []string `toml:"also,omitempty"`  // other spellings of the name
	Usual string   `toml:"usual,omitempty"` // [X], for a card that leaves it out
	// Cards confines it to the cards whose names have all the words of one of these, for a
	// name that means one thing on one card and another on the next.
	Cards []string `toml:"cards,omitempty"`
	// NeedsBlast confines a spell to the cards that give it a blast.
	NeedsBlast bool `toml:"needs_blast,omitempty"`
	// Menu is set if the weapon rules that follow it on a card are attack types.
	Menu bool `toml:"menu,omitempty"`
	// Attack is the magic attack that an ability is, or that a spell with no POW is.
	Attack *card.Weapon `toml:"attack,inline,omitempty"`
	// InMelee is set for a rule by which a gun is also a melee weapon. Does is for that one.
	InMelee bool `toml:"in_melee,omitempty"`
}

// Library holds entries by kind and name. Nothing changes one.
type Library struct {
	entries map[shelf][]*Entry
	// texts holds what [Library.find] has worked out.
	texts sync.Map
}

type shelf struct {
	kind Kind
	key  string
}

// File is a file of the library.
type File struct {
	Rules []Entry `toml:"rule"`
}

// Shipped returns the library that is built in.
var Shipped = sync.OnceValue(func() *Library {
	library, err := Read(assets.Rules())
	if err != nil {
		panic(err) // A test reads it.
	}
	return library
})

// Read returns the library of a folder's files. It compiles no rule until that is needed.
func Read(folder fs.FS) (*Library, error) {
	names, err := fs.Glob(folder, "*.toml")
	l := &Library{entries: map[shelf][]*Entry{}}
	for _, name := range names {
		var file File
		data, readErr := fs.ReadFile(folder, name)
		if err := cmp.Or(readErr, files.DecodeTOML(string(data), &file)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for i := range file.Rules {
			l.shelve(&file.Rules[i])
		}
	}
	return l, err
}

func (l *Library) shelve(e *Entry) {
	for _, name := range append([]string{e.Name}, e.Also...) {
		at := shelf{e.Kind, cardrule.Key(name)}
		if !slices.Contains(l.entries[at], e) {
			l.entries[at] = append(slices.Clip(l.entries[at]), e)
		}
	}
}

// MaxEntries is how many rules a user can add.
const MaxEntries = 2000

// EntryError is a mistake in one of the entries given to [Library.With].
type EntryError struct {
	Index int
	Line  string // of its clauses, as it was written, if one is at fault
	Err   error
}

func (e *EntryError) Error() string { return e.Err.Error() }
func (e *EntryError) Unwrap() error { return e.Err }

// With returns the library and a user's entries, which win over those of the same kind and name.
func (l *Library) With(entries []Entry) (*Library, error) {
	if len(entries) == 0 {
		return l, nil
	}
	if len(entries) > MaxEntries {
		return nil, fmt.Errorf("there are %d rules, and the limit is %d", len(entries), MaxEntries)
	}
	own := &Library{entries: map[shelf][]*Entry{}}
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i].Kind = Kind(strings.ToLower(strings.TrimSpace(string(cmp.Or(entries[i].Kind, Ability)))))
		own.shelve(&entries[i])
	}
	for at, theirs := range l.entries {
		replacesAll := slices.ContainsFunc(own.entries[at], func(e *Entry) bool { return len(e.Cards) == 0 && !e.isForOneParameter() })
		if !replacesAll {
			// Of entries that fit a card as well, the first is taken.
			own.entries[at] = append(own.entries[at], theirs...)
		}
	}
	for i := range entries {
		if err := own.Check(&entries[i]); err != nil {
			mistake := &EntryError{Index: i, Err: err}
			if inRule, is := errors.AsType[*cardrule.Error](err); is {
				mistake.Line = inRule.Line
			}
			return nil, mistake
		}
	}
	return own, nil
}

// Check returns the first mistake in an entry.
func (l *Library) Check(e *Entry) error {
	written := 0
	for _, has := range []bool{strings.TrimSpace(e.Does) != "", e.ByHand != "", e.ListOnly} {
		if has {
			written++
		}
	}
	switch {
	case cardrule.Key(e.Name) == "":
		return errors.New(`a rule has no name: write name = "…"`)
	case !slices.Contains(Kinds, e.Kind):
		return fmt.Errorf("rule %.60q: its kind is %.20q: write ability, weapon, spell or feat", e.Name, e.Kind)
	case written != 1:
		return fmt.Errorf(`rule %.60q: write one of does = "…", by_hand = "why" and list_only = true`, e.Name)
	case e.Does == "":
		return nil
	}
	rule, err := l.compile(e, e.Name, cmp.Or(e.Usual, e.sampleParameter()), "")
	switch {
	case err != nil:
		return err
	case rule.Casting() != nil && (e.Kind == Ability || e.Kind == Weapon):
		return fmt.Errorf(`rule %.60q: only a spell or a feat is "cast": write a timing, such as "special action"`, e.Name)
	case rule.Casting() == nil && e.Kind == Feat && !rule.ByHand:
		return fmt.Errorf(`rule %.60q: a feat needs a line that starts "cast"`, e.Name)
	}
	return nil
}

// sampleParameter returns something that can stand for an entry's [X].
func (e *Entry) sampleParameter() string {
	if strings.Contains(e.Does, `"`+placeholder) || strings.Contains(e.Does, placeholder+`"`) {
		return "Stealth"
	}
	return "1"
}

// Entries returns all that the library holds, by kind and name.
func (l *Library) Entries() []*Entry {
	all := slices.Concat(slices.Collect(maps.Values(l.entries))...)
	slices.SortFunc(all, func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), slices.Compare(a.Cards, b.Cards), cmp.Compare(a.Does, b.Does))
	})
	return slices.Compact(all)
}
