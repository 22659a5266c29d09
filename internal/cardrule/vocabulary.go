package cardrule

import (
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
	all := []string{"not or and nearest friendly + -"}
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
