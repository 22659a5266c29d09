package plan

import (
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// clauseTest picks some of a rule's clauses.
type clauseTest func(*cardrule.Clause) bool

func isMarked(c *cardrule.Clause) bool { return c.Marked }

func isUnmarked(c *cardrule.Clause) bool { return !c.Marked }

func isAura(c *cardrule.Clause) bool { return c.Kind == cardrule.Standing && !c.Who.Empty() }

// RuleWords says all that a card rule does: then what its mark does, and last what it grants.
func RuleWords(r *cardrule.Rule) string {
	return spaced(sentences(r, isUnmarked), whileMarked(r), grantedWords(r))
}

// MarkWords says what a rule does to a model that bears its mark.
func MarkWords(r *cardrule.Rule) string { return sentences(r, isMarked) }

// AuraWords says what a rule does to models other than its bearer, if anything.
func AuraWords(r *cardrule.Rule) string { return sentences(r, isAura) }

// promptWords says what the clause in hand does, and the mark that it makes.
func promptWords(p *sim.Prompt) string {
	r, clause := cardrule.First(p.Text), clauseOf(p)
	marks := slices.ContainsFunc(clause.Effects, func(e cardrule.Effect) bool { return e.Op.Marks() })
	if clause.Marked || !marks {
		return sentence(clause.Text)
	}
	return spaced(sentence(clause.Text), whileMarked(r), grantedWords(r))
}

func sentences(r *cardrule.Rule, wanted clauseTest) string {
	var all []string
	for i := range r.Clauses {
		if c := &r.Clauses[i]; wanted(c) {
			all = append(all, sentence(c.Text))
		}
	}
	return spaced(all...)
}

func whileMarked(r *cardrule.Rule) string {
	if !r.HasMark() {
		return ""
	}
	return "While marked: " + MarkWords(r)
}

// grantedWords says what the rules do that r gives to a model, but not those that they give in turn.
func grantedWords(r *cardrule.Rule) string {
	var all []string
	for _, c := range r.Clauses {
		for _, e := range c.Effects {
			if e.Rule == nil || !e.Rule.Acts() || e.Op == cardrule.LoseRule {
				continue
			}
			words := spaced(e.Rule.Name+":", sentences(e.Rule, isUnmarked), whileMarked(e.Rule))
			if !slices.Contains(all, words) {
				all = append(all, words)
			}
		}
	}
	return spaced(all...)
}

// spaced joins those of some sentences that are not empty.
func spaced(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}
