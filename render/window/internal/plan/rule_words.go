package plan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
)

// A rule is written tersely. These spell out what a player who has not read its vocabulary would miss.
var spellings = []struct {
	terse *regexp.Regexp
	plain string
}{
	{regexp.MustCompile(`\bself\b`), "this model"},
	{regexp.MustCompile(`\bchosen\b`), "the one chosen"},
	{regexp.MustCompile(`\b(on|when|choose|other|any|mark) faction\b`), "$1 friendly Faction"},
	{regexp.MustCompile(`^faction\b`), "friendly Faction"},
	{regexp.MustCompile(`\b(within|advance|place a) (\d+(?:\.\d+)?)([ ,:)]|$)`), "$1 $2″$3"},
	{regexp.MustCompile(`(^| )-(\d)`), "$1−$2"},
	{regexp.MustCompile(`_`), " "},
}

// sentence writes one clause of a card rule for a player.
func sentence(clause string) string {
	clause = strings.TrimLeft(strings.TrimPrefix(clause, "while marked"), ",: ")
	for _, s := range spellings {
		clause = s.terse.ReplaceAllString(clause, s.plain)
	}
	return narrate.Capital(clause) + "."
}

// RuleWords says all that a card rule does, and last what its mark does.
func RuleWords(r *cardrule.Rule) string {
	var own []string
	for _, c := range r.Clauses {
		if !c.Marked {
			own = append(own, sentence(c.Text))
		}
	}
	return withMark(strings.Join(own, " "), r)
}

func withMark(words string, r *cardrule.Rule) string {
	if !r.HasMark() {
		return words
	}
	return strings.TrimSpace(words + " While marked: " + MarkWords(r))
}

// MarkWords says what a rule does to a model that bears its mark.
func MarkWords(r *cardrule.Rule) string {
	var sentences []string
	for _, c := range r.Clauses {
		if c.Marked {
			sentences = append(sentences, sentence(c.Text))
		}
	}
	return strings.Join(sentences, " ")
}

// promptWords says what the clause in hand does, and the mark that it makes.
func promptWords(p *sim.Prompt) string {
	r := cardrule.First(p.Text)
	clause := &r.Clauses[p.Line]
	if !clause.Marked && slices.ContainsFunc(clause.Effects, func(e cardrule.Effect) bool { return e.Op.Marks() }) {
		return withMark(sentence(clause.Text), r)
	}
	return sentence(clause.Text)
}
