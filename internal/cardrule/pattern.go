package cardrule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A pattern is words, slots such as {amount}, and optional parts in [brackets]. Matching one
// fills an [Args]. It goes from left to right, and backs up only over an optional part and
// over the end of a set, which is where phrases can be read in two ways.

// matcher holds the slots that are filled so far.
type matcher struct {
	Args
	amounts, roles int
	// whole is set if no tokens may be left over.
	whole bool
	rest  []token
}

// matchAll reports whether all the tokens are that pattern.
func matchAll(pattern string, tokens []token) (Args, bool) {
	if !outlineOf(pattern).fits(tokens) {
		return Args{}, false
	}
	m, ok := matcher{whole: true}.match(pattern, tokens)
	return m.Args, ok
}

// matchStart is matchAll for the first tokens. It returns the others.
func matchStart(pattern string, tokens []token) (Args, []token, bool) {
	if !outlineOf(pattern).fits(tokens) {
		return Args{}, nil, false
	}
	m, ok := matcher{}.match(pattern, tokens)
	return m.Args, m.rest, ok
}

// outline is the words that a pattern must have. Most patterns are ruled out by those alone,
// which is far cheaper than to read their slots.
type outline struct {
	first string // the stem that it starts with, unless it starts with a slot
	stems []string
}

var outlines sync.Map // by pattern

func outlineOf(pattern string) *outline {
	if known, has := outlines.Load(pattern); has {
		return known.(*outline)
	}
	o := &outline{}
	optional, started := false, false
	for word := range strings.FieldsSeq(strings.ToLower(pattern)) {
		optional = optional || word[0] == '['
		if !optional && word[0] != '{' && !fillers[word] {
			o.stems = append(o.stems, stem(word))
			if !started {
				o.first = stem(word)
			}
		}
		started = started || !fillers[word]
		optional = optional && !strings.HasSuffix(word, "]")
	}
	outlines.Store(pattern, o)
	return o
}

func (o *outline) fits(tokens []token) bool {
	if o.first != "" && (len(tokens) == 0 || !tokens[0].is(o.first)) {
		return false
	}
	wanted := o.stems
	for i := 0; i < len(tokens) && len(wanted) > 0; i++ {
		if tokens[i].is(wanted[0]) {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}

func (m matcher) match(pattern string, tokens []token) (matcher, bool) {
	pattern = strings.TrimSpace(pattern)
	switch {
	case pattern == "":
		m.rest = tokens
		return m, !m.whole || len(tokens) == 0
	case pattern[0] == '[':
		optional, after, _ := strings.Cut(pattern[1:], "]")
		if with, ok := m.match(optional+after, tokens); ok {
			return with, true
		}
		return m.match(after, tokens)
	}
	part, after, _ := strings.Cut(pattern, " ")
	if part == "{set}" {
		for end := len(tokens); end > 0; end-- {
			if !outlineOf(after).fits(tokens[end:]) {
				continue
			}
			if set, ok := readSet(tokens[:end]); ok {
				m.Set = set
				if done, ok := m.match(after, tokens[end:]); ok {
					return done, true
				}
			}
		}
		return m, false
	}
	rest, ok := m.take(part, tokens)
	if !ok {
		return m, false
	}
	return m.match(after, rest)
}

// take matches one word or one slot, and returns the tokens after it.
func (m *matcher) take(part string, tokens []token) ([]token, bool) {
	switch part {
	case "{amount}":
		return m.takeAmount(tokens)
	case "{role}":
		return m.takeRole(tokens)
	case "{how}":
		return m.takeManners(tokens), true
	case "{name}":
		if len(tokens) == 0 || !tokens[0].quoted || tokens[0].text == "" {
			return nil, false
		}
		m.Name = tokens[0].text
		return tokens[1:], true
	case "{duration}":
		for i, words := range durations {
			if rest, ok := skip(tokens, words); ok {
				m.Lasts = Duration(i)
				return rest, true
			}
		}
		return nil, false
	}
	if list, isSlot := Lists[strings.Trim(part, "{}")]; isSlot && part[0] == '{' {
		word, rest, ok := takeWord(list, tokens)
		m.Word, m.HasWord = word, ok
		return rest, ok
	}
	return skip(tokens, strings.ToLower(part))
}

// takeWord takes a word of a list, written with underscores or with spaces.
func takeWord(list []string, tokens []token) (Word, []token, bool) {
	for i, name := range list {
		if len(tokens) == 0 || tokens[0].text == "" || tokens[0].text[0] != name[0] {
			continue
		}
		for _, spelling := range []string{name, strings.ReplaceAll(name, "_", " ")} {
			if rest, ok := skip(tokens, spelling); ok {
				return Word(i), rest, true
			}
		}
	}
	return 0, nil, false
}

func (m *matcher) takeAmount(tokens []token) ([]token, bool) {
	amount, rest, ok := readAmount(tokens)
	if m.amounts == 0 {
		m.Amount = amount
	} else {
		m.Second = amount
	}
	m.amounts++
	return rest, ok
}

func (m *matcher) takeRole(tokens []token) ([]token, bool) {
	role, rest, ok := readRole(tokens)
	if m.roles == 0 {
		m.Of = role
	} else {
		m.Near = role
	}
	m.roles++
	return rest, ok
}

func (m *matcher) takeManners(tokens []token) []token {
	for len(tokens) > 0 {
		before := len(tokens)
		for _, manner := range manners {
			if rest, ok := skip(tokens, manner.words); ok {
				m.How |= manner.how
				tokens = rest
			}
		}
		if quality, rest, ok := takeWord(Lists["quality"], tokens); ok {
			m.Qualities |= 1 << quality
			tokens = rest
		}
		if rest, ok := skip(tokens, "and"); ok {
			tokens = rest
		}
		if len(tokens) == before {
			break
		}
	}
	return tokens
}

// phrase is an entry of the vocabulary.
type phrase struct{ pattern, meaning string }

// misreading is the error for text that is no phrase of a table. It names the likeliest ones,
// but finds those only if someone reads it.
type misreading struct {
	text, what string
	tokens     []token
	table      func() []phrase
}

func (e *misreading) Error() string {
	advice := likeliest(e.tokens, e.table())
	if word := unknownWord(e.tokens); word != "" {
		return fmt.Sprintf("%q is no %s, and %q is no word of the rules: write %s", e.text, e.what, word, advice)
	}
	return fmt.Sprintf("%q is no %s: write %s", e.text, e.what, advice)
}

// likeliest names the patterns that share the most words with some tokens, the shortest first.
func likeliest(tokens []token, table []phrase) string {
	shared := func(p phrase) (n int) {
		words := strings.Fields(strings.NewReplacer("[", "", "]", "").Replace(strings.ToLower(p.pattern)))
		slices.Sort(words)
		for _, word := range slices.Compact(words) {
			if slices.ContainsFunc(tokens, func(t token) bool { return t.is(stem(word)) }) {
				n += len(word)
			}
		}
		return n
	}
	sorted := slices.Clone(table)
	slices.SortStableFunc(sorted, func(a, b phrase) int { return cmp.Or(shared(b)-shared(a), len(a.pattern)-len(b.pattern)) })
	return fmt.Sprintf("%q or %q, or another phrase of the vocabulary", sorted[0].pattern, sorted[1].pattern)
}

// unknownWord returns the first word that is nowhere in the vocabulary, if there is one.
func unknownWord(tokens []token) string {
	for _, t := range tokens {
		_, _, isAmount := readAmount([]token{t})
		switch {
		case t.group != nil:
			if word := unknownWord(t.group); word != "" {
				return word
			}
		case !t.quoted && !isAmount && !knownWords()[t.text]:
			return t.text
		}
	}
	return ""
}
