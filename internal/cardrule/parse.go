package cardrule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Limits on a text of rules. All are well above what any card needs.
const (
	MaxText    = 16_000 // bytes
	MaxRules   = 48     // with those that they grant
	MaxClauses = 24     // in one rule
	MaxEffects = 16     // in one clause
	MaxPhrase  = 200    // bytes
)

// The lines that are no clauses.
const (
	ruleHead   = "rule " // starts a rule that the card has
	helperHead = "with " // starts one that is only granted by another
	byHand     = "by hand"
)

// Define returns the text of a rule with a body of clauses, to which [Helper] texts can be added.
func Define(name, body string) string { return ruleHead + name + "\n" + strings.TrimSpace(body) + "\n" }

// Helper is [Define] for a rule that another grants.
func Helper(name, body string) string {
	return helperHead + name + "\n" + strings.TrimSpace(body) + "\n"
}

// Unapplied returns the text of a rule that is only named.
func Unapplied(name string) string { return Define(name, byHand) }

// Error is a mistake in the text of a rule.
type Error struct {
	Rule string
	Line string // as it was written
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("rule %.60q: %v", e.Rule, e.Err) }

func (e *Error) Unwrap() error { return e.Err }

// MissingError says that a rule grants another which the text does not define.
type MissingError struct{ Name string }

func (e *MissingError) Error() string {
	return fmt.Sprintf("it grants %.60q, and no rule has that name: define it, or start a line \"with %.60s\"", e.Name, e.Name)
}

// cache spares each game the reading of rules that an earlier one has read.
var cache struct {
	sync.RWMutex
	rules map[string][]*Rule
}

const maxCached = 4096

// Compile returns the rules that a text defines, without their helpers. The error is an *[Error].
func Compile(text string) ([]*Rule, error) {
	if text == "" {
		return nil, nil
	}
	cache.RLock()
	rules, known := cache.rules[text]
	cache.RUnlock()
	if known {
		return rules, nil
	}
	rules, err := compile(text)
	if err != nil {
		return nil, err
	}
	cache.Lock()
	defer cache.Unlock()
	if cache.rules == nil || len(cache.rules) >= maxCached {
		cache.rules = map[string][]*Rule{}
	}
	cache.rules[text] = rules
	return rules, nil
}

// First returns the first rule of a text that is known to compile, or nil.
func First(text string) *Rule {
	if rules, _ := Compile(text); len(rules) > 0 {
		return rules[0]
	}
	return nil
}

// block is a rule while its text is being read.
type block struct {
	*Rule
	helper bool
	lines  []string
}

func compile(text string) ([]*Rule, error) {
	blocks, err := readBlocks(text)
	if err != nil {
		return nil, err
	}
	var rules []*Rule
	for _, b := range blocks {
		if err := cmp.Or(link(b, blocks), b.check()); err != nil {
			return nil, err
		}
		if !b.helper {
			rules = append(rules, b.Rule)
		}
	}
	for _, b := range blocks {
		b.Text = Define(b.Name, strings.Join(b.lines, "\n"))
		for _, granted := range appendGranted(nil, b, blocks) {
			b.Text += Helper(granted.Name, strings.Join(granted.lines, "\n"))
		}
	}
	return rules, nil
}

func readBlocks(text string) ([]*block, error) {
	if len(text) > MaxText {
		return nil, &Error{Err: fmt.Errorf("its text has %d bytes, and the limit is %d", len(text), MaxText)}
	}
	var blocks []*block
	for line := range strings.Lines(text) {
		line = strings.Join(strings.Fields(line), " ")
		name, isRule := strings.CutPrefix(line, ruleHead)
		helper, isHelper := strings.CutPrefix(line, helperHead)
		switch {
		case line == "" || line[0] == '#':
		case len(blocks) > MaxRules:
			return nil, &Error{Line: line, Err: fmt.Errorf("a card's text defines more than %d rules", MaxRules)}
		case isRule:
			blocks = append(blocks, &block{Rule: &Rule{Name: name}})
		case isHelper:
			blocks = append(blocks, &block{Rule: &Rule{Name: helper}, helper: true})
		case len(blocks) == 0:
			return nil, &Error{Line: line, Err: errors.New(`it must start with a line "rule NAME"`)}
		default:
			b := blocks[len(blocks)-1]
			if err := b.add(line); err != nil {
				return nil, &Error{b.Name, line, err}
			}
		}
	}
	return blocks, nil
}

func (b *block) add(line string) error {
	if len(b.lines) >= MaxClauses {
		return fmt.Errorf("it has more than %d clauses", MaxClauses)
	}
	if strings.EqualFold(line, byHand) {
		b.ByHand = true
	} else {
		c, err := readClause(line)
		if err != nil {
			return err
		}
		b.Clauses = append(b.Clauses, c)
	}
	b.lines = append(b.lines, line)
	return nil
}

// check refuses a clause that no model would ever have.
func (b *block) check() error {
	for i := range b.Clauses {
		if c := &b.Clauses[i]; b.Casting() != nil && c != b.Casting() && !c.Marked && !c.CastOrNot {
			return &Error{b.Name, c.Text, errors.New(`beside its one "cast", a spell has only lines that start "while marked" or "cast or not"`)}
		}
	}
	return nil
}

// link finds the helpers that a rule's effects name.
func link(b *block, blocks []*block) error {
	for _, c := range b.Clauses {
		for i := range c.Effects {
			e := &c.Effects[i]
			if !e.Op.NamesRule() && !e.Builds() {
				continue
			}
			found := slices.IndexFunc(blocks, func(o *block) bool { return o.helper && strings.EqualFold(o.Name, e.Name) })
			if found < 0 {
				return &Error{b.Name, c.Text, &MissingError{e.Name}}
			}
			e.Rule = blocks[found].Rule
		}
	}
	return nil
}

// appendGranted adds the helpers that b needs, and those that they need, once each.
func appendGranted(found []*block, b *block, blocks []*block) []*block {
	for _, c := range b.Clauses {
		for _, e := range c.Effects {
			i := slices.IndexFunc(blocks, func(o *block) bool { return o.Rule == e.Rule })
			if i >= 0 && !slices.Contains(found, blocks[i]) {
				found = appendGranted(append(found, blocks[i]), blocks[i], blocks)
			}
		}
	}
	return found
}

// Defines reports whether a text has a rule or a helper of exactly that name.
func Defines(text, name string) bool {
	return strings.Contains(text, ruleHead+name+"\n") || strings.Contains(text, helperHead+name+"\n")
}

// Under returns some clauses with a heading put before each. It leaves the helpers after them alone.
func Under(heading, clauses string) string {
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(clauses)) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, helperHead) {
			heading = ""
		}
		switch {
		case heading == "" || line == "" || line[0] == '#':
		case len(splitOutside(line, ':')) > 1:
			line = heading + ", " + line
		default:
			line = heading + ": " + line
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
