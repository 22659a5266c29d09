package cardrule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
	m, ok := matcher{whole: true}.match(pattern, tokens)
	return m.Args, ok
}

// matchStart is matchAll for the first tokens. It returns the others.
func matchStart(pattern string, tokens []token) (Args, []token, bool) {
	m, ok := matcher{}.match(pattern, tokens)
	return m.Args, m.rest, ok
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
	for {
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
			return tokens
		}
	}
}

// phrase is an entry of the vocabulary.
type phrase struct{ pattern, meaning string }

// misread returns the error for text that is no phrase of a table, with the likeliest ones.
func misread(text, what string, tokens []token, table []phrase) error {
	if word := unknownWord(tokens); word != "" {
		return fmt.Errorf("%q is no %s, and %q is no word of the rules: write %s", text, what, word, likeliest(tokens, table))
	}
	return fmt.Errorf("%q is no %s: write %s", text, what, likeliest(tokens, table))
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
