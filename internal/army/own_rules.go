package army

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

var ruleHeading = headingOf("rule")

// ownRule is a card rule that a user wrote, in a catalog or a list.
type ownRule struct {
	rules.Entry
	file string // empty for a list's
	line int    // of its heading
	text string // as written, from there to the next rule
}

// placeRules finds the rules of a file in its text.
func placeRules(entries []rules.Entry, text string) []ownRule {
	if len(entries) == 0 {
		return nil
	}
	lineOf := tableLines(text, ruleHeading)
	lines := strings.SplitAfter(text, "\n")
	own := make([]ownRule, len(entries))
	for i, e := range entries {
		own[i] = ownRule{Entry: e, line: lineOf(i)}
		if end := lineOf(i + 1); end > own[i].line {
			own[i].text = strings.Join(lines[own[i].line-1:end-1], "")
		} else if i == len(entries)-1 {
			own[i].text = strings.Join(lines[own[i].line-1:], "")
		}
	}
	return own
}

// lineOf returns the line of the file on which one of r's clauses stands, or else that of its heading.
func (r *ownRule) lineOf(clause string) int {
	clause = strings.TrimSpace(clause)
	// The same words can stand inside an earlier line, so a whole line comes first.
	for _, holds := range []func(line, clause string) bool{func(line, clause string) bool { return line == clause }, strings.Contains} {
		for i, line := range strings.Split(r.text, "\n") {
			if clause != "" && holds(strings.TrimSpace(strings.ReplaceAll(line, `\"`, `"`)), clause) {
				return r.line + i
			}
		}
	}
	return r.line
}

func entriesOf(own []ownRule) []rules.Entry {
	var entries []rules.Entry
	for _, r := range own {
		entries = append(entries, r.Entry)
	}
	return entries
}

// libraryWith returns the built-in library with a user's rules. Of two of one name, the first wins.
func libraryWith(own []ownRule) (*rules.Library, error) {
	library, err := rules.Shipped().With(entriesOf(own))
	if mistake, is := errors.AsType[*rules.EntryError](err); is {
		r := &own[mistake.Index]
		err = fmt.Errorf("line %d: %w", r.lineOf(mistake.Line), mistake.Err)
		if r.file != "" {
			err = files.Named(r.file, err)
		}
	}
	return library, err
}

// Library returns the rules by which l's cards are equipped: its own, its catalog's, and the built-in ones.
func (l *List) Library() *rules.Library { return cmp.Or(l.ruleLibrary, rules.Shipped()) }

// useRulesOf adds a catalog's rules to l's own, which win. After an error l is as it was.
func (l *List) useRulesOf(catalog *Catalog) error {
	catalog = cmp.Or(catalog, &Catalog{})
	all, library := slices.Concat(l.written, catalog.rules), catalog.ruleLibrary
	if len(l.written) > 0 {
		var err error
		if library, err = libraryWith(all); err != nil {
			return err
		}
	}
	l.rules, l.ruleLibrary = all, library
	return nil
}

// usedRules returns those of a user's rules that l's cards may need. It errs towards too many.
func (l *List) usedRules() []rules.Entry {
	if len(l.rules) == 0 {
		return nil
	}
	var cards strings.Builder
	for _, e := range l.Entries {
		for _, m := range e.Members {
			// A built-in rule may grant one that the user has corrected, or has left by hand.
			cards.WriteString(ruleTexts(l.Equipped(m.Profile)) + ruleTexts(Equip(m.Profile, rules.Shipped())))
		}
	}
	used := make([]bool, len(l.rules))
	for texts := []string{cards.String()}; len(texts) > 0; texts = texts[1:] {
		text := cardrule.Key(strings.ReplaceAll(texts[0], "[", " "))
		mentioned := func(name string) bool { return strings.Contains(text, cardrule.Key(name)) }
		for i, r := range l.rules {
			if !used[i] && (mentioned(r.Name) || slices.ContainsFunc(r.Also, mentioned)) {
				used[i] = true
				texts = append(texts, r.Does)
			}
		}
	}
	var entries []rules.Entry
	for i, r := range l.rules {
		if used[i] && !hasEntry(entries, r.Entry) {
			entries = append(entries, r.Entry)
		}
	}
	return entries
}

func hasEntry(entries []rules.Entry, e rules.Entry) bool {
	return slices.ContainsFunc(entries, func(o rules.Entry) bool { return o.Name == e.Name && reflect.DeepEqual(o, e) })
}

// ruleTexts returns the names and the texts of all the rules on a card.
func ruleTexts(p *sim.Profile) string {
	var texts []string
	for _, a := range p.Abilities {
		texts = append(texts, a.Name, a.Rule)
	}
	for _, w := range p.Weapons {
		texts = append(texts, w.Name, w.Rules)
	}
	for _, spell := range p.Spells {
		texts = append(texts, spell.Name, spell.Rule)
	}
	return strings.Join(texts, "\n")
}

// RulesNotIn returns the names of the rules that l brings with it, and that a catalog lacks or has otherwise.
func (l *List) RulesNotIn(catalog *Catalog) []string {
	theirs := entriesOf(cmp.Or(catalog, &Catalog{}).rules)
	var names []string
	for _, r := range l.written {
		if !hasEntry(theirs, r.Entry) {
			names = append(names, r.Name)
		}
	}
	return names
}

// Rules returns the number of card rules that c adds or corrects.
func (c *Catalog) Rules() int { return len(cmp.Or(c, &Catalog{}).rules) }
