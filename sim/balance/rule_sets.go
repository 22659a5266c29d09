package balance

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// conditions are all that sets of rules can differ in.
type conditions struct {
	rules   sim.Settings
	terrain string
	deals   bool
}

// apply makes a change, and returns it as a report should write it.
func (c *conditions) apply(change Change) (string, error) {
	name, value := enum.Key(change.Name), strings.TrimSpace(change.Value)
	switch name {
	case "terrain":
		value = layoutName(value)
		c.terrain = value
	case "deals":
		// The words alternate: off, then on.
		at := slices.Index([]string{"off", "on", "false", "true", "no", "yes", "0", "1"}, enum.Key(value))
		if at < 0 {
			return "", fmt.Errorf("deals: %.40q is not on or off", value)
		}
		c.deals = at%2 == 1
		value = []string{"off", "on"}[at%2]
	default:
		at := slices.IndexFunc(c.rules.List(), func(s sim.Setting) bool { return s.Name == name })
		if err := c.rules.Set(name, value); err != nil && at < 0 {
			return "", fmt.Errorf("%w, terrain or deals", err)
		} else if err != nil {
			return "", err
		}
		value = c.rules.List()[at].Value
	}
	return escape.Line(name + "=" + value), nil
}

func (p *plan) addRuleSets(base conditions, variants []variant) error {
	all := make([]conditions, len(variants))
	for i, v := range variants {
		all[i] = base
		set := &balance.RuleSet{Swept: v.swept}
		for n, change := range v.changes {
			written, err := all[i].apply(change)
			if err != nil {
				return err
			}
			name := enum.Key(change.Name)
			if slices.ContainsFunc(v.changes[:n], func(c Change) bool { return enum.Key(c.Name) == name }) {
				return fmt.Errorf("%s is changed twice in one set of rules: sweep it to try several values", name)
			}
			set.Changes = append(set.Changes, written)
		}
		if v.swept && slices.Contains(all[1:i], all[i]) {
			return fmt.Errorf("the sweep has %s twice", set.Changes[0])
		}
		set.Rules = all[i].rules
		set.Deals = all[i].deals
		set.Same = i > 0 && all[i] == base
		p.study.RuleSets = append(p.study.RuleSets, set)
		if p.origin != nil && set.Rules != p.origin.rules {
			p.origin.exact = false
		}
	}
	if err := p.chooseBots(); err != nil {
		return err
	}
	if p.origin == nil {
		if err := cmp.Or(base.rules.Check(), p.chooseArmies(&base.rules)); err != nil {
			return err
		}
	}
	for i, set := range p.study.RuleSets {
		err := p.addStarter(all[i], set)
		if err != nil && i > 0 {
			return fmt.Errorf("with %s: %w", strings.Join(set.Changes, ", "), err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// addStarter makes ready to play a set of rules that is already in the study.
func (p *plan) addStarter(c conditions, set *balance.RuleSet) error {
	if c.rules.Referee != sim.FullReferee {
		p.note(`With referee = "scenario" the bots only move: nobody attacks.`)
	}
	s, err := p.newStarter(c)
	if err != nil {
		return err
	}
	if err := cmp.Or(s.checkTables(), s.prepare()); err != nil {
		return err
	}
	s.describe(set)
	p.starters = append(p.starters, s)
	return nil
}
