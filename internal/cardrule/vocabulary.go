package cardrule

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// section is a table of the vocabulary, as the manual lists it.
type section struct {
	title   string
	phrases []phrase
}

func vocabulary() []section {
	var others, ways, factors, spans []phrase
	for _, h := range headings {
		others = append(others, h.phrase)
	}
	for _, m := range manners {
		ways = append(ways, phrase{m.words, m.meaning})
	}
	for _, m := range multipliers {
		factors = append(factors, m.phrase)
	}
	for _, d := range durations {
		spans = append(spans, phrase{pattern: d})
	}
	return []section{
		{"Moments", moments[:]},
		{"Timings of an action", timings},
		{"Other phrases before the colon", others},
		{"Sets of models", tests},
		{"Standing effects on a model", effects[:AddToHit]},
		{"Standing effects on its attacks", effects[AddToHit:Nothing]},
		{"Deeds", effects[Nothing:Choose]},
		{"Deeds with a choice", effects[Choose:]},
		{"Amounts", slices.Concat(terms, factors)},
		{"Manners", ways},
		{"Durations", spans},
	}
}

// knownWords returns the stem of every word of the vocabulary.
var knownWords = sync.OnceValue(func() map[string]bool {
	all := []string{"not or else and nearest friendly + -"}
	for _, s := range vocabulary() {
		for _, p := range s.phrases {
			all = append(all, p.pattern)
		}
	}
	for list := range maps.Values(Lists) {
		all = append(all, list...)
		all = append(all, strings.ReplaceAll(strings.Join(list, " "), "_", " "))
	}
	known := map[string]bool{}
	for word := range strings.FieldsSeq(strings.NewReplacer("[", "", "]", "").Replace(strings.Join(all, " "))) {
		known[stem(strings.ToLower(word))] = true
	}
	return known
})

// Manual returns the whole vocabulary as a page of Markdown.
func Manual() string {
	var b strings.Builder
	b.WriteString("# The vocabulary of card rules\n\n")
	b.WriteString("[writing-rules.md](writing-rules.md) says how these are put together. A part in `[brackets]` can be left out.\n")
	for _, s := range vocabulary() {
		fmt.Fprintf(&b, "\n## %s\n\n", s.title)
		for _, p := range s.phrases {
			b.WriteString(strings.TrimSpace(fmt.Sprintf("- `%s` %s", p.pattern, p.meaning)) + "\n")
		}
	}
	b.WriteString("\n## Words\n\nAn underscore can be a space.\n\n")
	for _, slot := range slices.Sorted(maps.Keys(Lists)) {
		fmt.Fprintf(&b, "- `{%s}`: %s\n", slot, strings.Join(Lists[slot], ", "))
	}
	return b.String()
}
