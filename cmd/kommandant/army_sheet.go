package main

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// armySheet is a list as the army command prints it.
type armySheet struct {
	*army.List
	catalog      *army.Catalog
	limit, lists int
}

type armySummary struct {
	Name     string         `json:"name"`
	Faction  string         `json:"faction"`
	Format   string         `json:"format"`
	Lists    int            `json:"lists"`
	Points   int            `json:"points"`
	Limit    int            `json:"limit"`
	Entries  []entrySummary `json:"entries"`
	Warnings []string       `json:"warnings"`
	Notes    []string       `json:"notes"`
	Rules    []ruleSummary  `json:"rules"`
}

type ruleSummary struct {
	Entry   string     `json:"entry"`
	Name    string     `json:"name"`
	Kind    rules.Kind `json:"kind"`
	Applied bool       `json:"applied"`
}

type entrySummary struct {
	Name              string   `json:"name"`
	Type              string   `json:"type"`
	Points            int      `json:"points"`
	Models            int      `json:"models"`
	BattlegroupPoints int      `json:"battlegroup_points,omitempty"`
	Under             string   `json:"under,omitempty"`
	StandIn           bool     `json:"stand_in,omitempty"`
	Outdated          bool     `json:"outdated,omitempty"`
	Card              string   `json:"card,omitempty"`
	Base              int      `json:"base"`
	Guessed           []string `json:"guessed,omitempty"`
	Near              []string `json:"near,omitempty"`
}

func (s armySheet) summary() armySummary {
	sum := armySummary{s.Name, s.Faction, s.Format, s.lists, s.Points(), s.limit, nil, warningsOf(s.List), s.remarks(), []ruleSummary{}}
	for _, e := range s.Entries {
		entry := entrySummary{
			Name: e.Name, Type: e.Type().String(), Points: e.Points, Models: e.Models(),
			BattlegroupPoints: e.BattlegroupPoints, StandIn: e.StandIn(), Outdated: e.Members[0].Profile.Outdated,
			Card: e.CardName(), Base: int(e.Members[0].Profile.Base / geometry.Millimetre), Guessed: card.Names(e.Guessed()),
		}
		if e.Under != nil {
			entry.Under = e.Under.Name
		}
		if e.StandIn() && e.CardName() == "" {
			entry.Near = s.catalog.Near(e.Name)
		}
		sum.Entries = append(sum.Entries, entry)
		for _, r := range s.RulesOn(e) {
			sum.Rules = append(sum.Rules, ruleSummary{e.Name, r.Name, r.Kind, r.Applied})
		}
	}
	return sum
}

// remarks are the list's notes that are no warnings.
func (s armySheet) remarks() []string {
	remarks := []string{}
	for _, n := range s.Notes {
		if !n.Warning {
			remarks = append(remarks, n.String())
		}
	}
	return remarks
}

// warningsOf says how the army that plays may differ from what was meant.
func warningsOf(l *army.List) []string {
	warnings, standIns := append([]string{}, l.Warnings()...), 0
	for _, e := range l.Entries {
		if e.StandIn() {
			standIns++
		}
	}
	if standIns > 0 {
		warnings = append(warnings, fmt.Sprintf("stand-ins of guessed stats play for %d of %d entries: no catalog has their stats. %s",
			standIns, len(l.Entries), howToGetStats(l)))
	}
	return warnings
}

// howToGetStats does not send someone for the public cards who has them already.
func howToGetStats(l *army.List) string {
	if l.SawPublicCards() {
		return "To give them stats, use the army screen or a --catalog of your own"
	}
	return `"kommandant catalog get" fetches the public cards, and --catalog adds your own`
}

func (c *console) warnOf(name string, l *army.List) {
	for _, warning := range warningsOf(l) {
		fmt.Fprintf(c.log, "%s: warning: %s\n", name, warning)
	}
}

func (s armySheet) print(w io.Writer, cards bool) error {
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s\n", s.Name)
	if about := strings.Trim(s.Faction+": "+s.About, ": "); about != "" {
		fmt.Fprintln(&b, about)
	}
	table := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nEntry\tType\tBase\tModels\tPoints\t")
	for _, e := range s.summary().Entries {
		if e.Under != "" {
			e.Name = "  " + e.Name
		}
		fmt.Fprintf(table, "%s\t%s\t%4d\t%6d\t%6d\t%s\n", e.Name, e.Type, e.Base, e.Models, e.Points, e.remarks())
	}
	if s.OtherPoints > 0 {
		fmt.Fprintf(table, "Command cards\t\t\t\t%6d\t\n", s.OtherPoints)
	}
	for _, e := range s.Entries {
		if e.BattlegroupPoints > 0 {
			fmt.Fprintf(table, "Battlegroup points\t\t\t\t%6d\tof %d, from %s\n", -s.BattlegroupSpent(e), e.BattlegroupPoints, e.Name)
		}
	}
	fmt.Fprintf(table, "Total\t\t\t%6d\t%6d\tof %d\n", s.Models(), s.Points(), s.limit)
	if err := table.Flush(); err != nil {
		return err
	}
	if notes := s.remarks(); len(notes) > 0 {
		fmt.Fprintf(&b, "\n%s\n", strings.Join(notes, "\n"))
	}
	s.printRuleCount(&b)
	if cards {
		s.printCards(&b)
	}
	for line := range strings.Lines(b.String()) {
		if _, err := fmt.Fprintln(w, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

func (e *entrySummary) remarks() string {
	var remarks []string
	switch {
	case e.StandIn:
		remarks = append(remarks, "stand-in")
	case e.Outdated:
		remarks = append(remarks, "card out of date")
	}
	if len(e.Guessed) > 0 {
		remarks = append(remarks, "guessed "+strings.Join(e.Guessed, ", "))
	}
	if len(e.Near) > 0 {
		remarks = append(remarks, "is it "+strings.Join(e.Near, ", or ")+"?")
	}
	return strings.Join(remarks, "; ")
}

func (s armySheet) printCards(w io.Writer) {
	printed := map[string]bool{}
	for _, e := range s.Entries {
		for _, m := range e.Members {
			if text := s.cardText(s.Equipped(m.Profile)); !printed[text] {
				printed[text] = true
				fmt.Fprintf(w, "\n%s", text)
			}
		}
	}
}

// cardText returns a card, and under it the rules that the players must apply.
func (s armySheet) cardText(p *sim.Profile) string {
	text := card.Text(p)
	for _, r := range s.Library().StatusOn(p) {
		if !r.Applied {
			text += "  " + strings.TrimSpace("By hand: "+escape.Line(r.Name+". "+r.Why)) + "\n"
		}
	}
	return text
}

// printRuleCount says how many of the list's card rules the referee applies, and names the rest.
func (s armySheet) printRuleCount(w io.Writer) {
	var byHand []string
	all := s.summary().Rules
	for _, r := range all {
		if !r.Applied {
			byHand = append(byHand, r.Name)
		}
	}
	if len(all) > 0 {
		fmt.Fprintf(w, "\nCard rules: the referee applies %d of %d.\n", len(all)-len(byHand), len(all))
	}
	if byHand != nil {
		slices.Sort(byHand)
		fmt.Fprintf(w, "By hand: %s.\n", escape.Line(strings.Join(slices.Compact(byHand), "; ")))
	}
}
