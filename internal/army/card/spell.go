package card

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Spell is a spell, animus or feat that leaves a mark.
type Spell struct {
	Name  string  `toml:"name" json:"name"`
	Cost  int     `toml:"cost,omitempty" json:"cost,omitempty"`
	Range float64 `toml:"range,omitempty" json:"range,omitempty"`
	// Blast is taken because cards print one. The spell's rule says how large its area is.
	Blast   float64 `toml:"blast,omitempty" json:"blast,omitempty"`
	Affects string  `toml:"affects,omitempty" json:"affects,omitempty"`
	Feat    bool    `toml:"feat,omitempty" json:"feat,omitempty"`
	Effect
	Text string `toml:"text,omitempty" json:"text,omitempty"`
}

// Effect is what a spell or a mark does, and for how long.
type Effect struct {
	Changes map[string]int `toml:"changes,inline,omitempty" json:"changes,omitempty"`
	Grants  []string       `toml:"grants,omitempty" json:"grants,omitempty"`
	Lasts   string         `toml:"lasts,omitempty" json:"lasts,omitempty"`
	Rule    string         `toml:"rule,omitempty" json:"rule,omitempty"`
}

func (c Spell) spell() (sim.Spell, error) {
	var errs [3]error
	s := sim.Spell{Name: c.Name, Text: c.Text, Cost: c.Cost, Feat: c.Feat}
	s.Range, errs[0] = Inches("range", c.Range)
	s.Affects, errs[1] = parseOr(sim.OnSelf, "affects", c.Affects)
	s.Effect, errs[2] = c.Read()
	if err := cmp.Or(errs[:]...); err != nil {
		return s, fmt.Errorf("spell %.40q: %w", c.Name, err)
	}
	return s, nil
}

func spellOf(s sim.Spell) Spell {
	return Spell{
		Name: s.Name, Cost: s.Cost, Range: s.Range.Inches(), Affects: s.Affects.String(), Feat: s.Feat,
		Effect: EffectOf(s.Effect), Text: s.Text,
	}
}

// Read returns the effect. It lasts a round unless it says otherwise.
func (c Effect) Read() (e sim.Effect, err error) {
	e.Rule = c.Rule
	for _, name := range slices.Sorted(maps.Keys(c.Changes)) {
		stat, err := enum.Parse[sim.Stat]("stat", name)
		if err != nil {
			return e, err
		}
		change := c.Changes[name]
		if change < -sim.MaxStat || change > sim.MaxStat {
			return e, fmt.Errorf("%v changes by %d, and the limit is %d", stat, change, sim.MaxStat)
		}
		e.Changes[stat] = int8(change)
	}
	if e.Grants, err = ParseSet[sim.Trait]("trait", c.Grants); err == nil {
		e.Lasts, err = parseOr(sim.ForRound, "duration", c.Lasts)
	}
	return e, err
}

// EffectOf is the reverse of [Effect.Read].
func EffectOf(e sim.Effect) Effect {
	c := Effect{Changes: map[string]int{}, Grants: Names(e.Grants), Lasts: e.Lasts.String(), Rule: e.Rule}
	for stat, change := range e.Changes {
		if change != 0 {
			c.Changes[sim.Stat(stat).String()] = int(change)
		}
	}
	return c
}
