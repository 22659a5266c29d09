package card

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// Weapon is a weapon or an offensive spell. Lengths are in inches.
type Weapon struct {
	Name      string   `toml:"name" json:"name"`
	Kind      string   `toml:"kind" json:"kind"`
	Range     float64  `toml:"range" json:"range"`
	POW       int      `toml:"pow" json:"pow"`
	ROF       int      `toml:"rof,omitempty" json:"rof,omitempty"`
	Cost      *int     `toml:"cost,omitempty" json:"cost,omitempty"`
	Blast     float64  `toml:"blast,omitempty" json:"blast,omitempty"`
	Qualities []string `toml:"qualities,omitempty" json:"qualities,omitempty"`
	Mount     string   `toml:"mount,omitempty" json:"mount,omitempty"`
	Text      string   `toml:"text,omitempty" json:"text,omitempty"`
	// Abilities are its card rules. A spell's own is found by the spell's name.
	Abilities []Ability `toml:"abilities,inline,omitempty" json:"abilities,omitempty"`
}

const usualSpellCost = 2

func (c Weapon) weapon() (sim.Weapon, error) {
	var errs [5]error
	w := sim.Weapon{POW: c.POW, ROF: c.ROF, Text: c.Text}
	w.Kind, errs[0] = parseOr(sim.Melee, "kind", c.Kind)
	w.Range, errs[1] = Inches("range", c.Range)
	w.Blast, errs[2] = Inches("blast", c.Blast)
	w.Qualities, errs[3] = ParseSet[sim.Quality]("quality", c.Qualities)
	w.Mount, errs[4] = parseOr(sim.Hull, "mount", c.Mount)
	w.Name = cmp.Or(c.Name, w.Kind.String())
	for _, a := range c.Abilities {
		w.Rules += cmp.Or(a.Rule, cardrule.Unapplied(a.Name))
		if !strings.HasSuffix(w.Rules, "\n") {
			w.Rules += "\n"
		}
		if a.Text != "" {
			w.Text = strings.TrimSpace(w.Text + " " + a.Name + ": " + a.Text)
		}
	}
	if w.Kind == sim.Magic {
		w.Cost = *cmp.Or(c.Cost, new(usualSpellCost))
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return w, fmt.Errorf("weapon %.40q: %w", w.Name, err)
	}
	return w, nil
}

func weaponOf(w sim.Weapon) Weapon {
	c := Weapon{
		Name: w.Name, Kind: w.Kind.String(), Range: w.Range.Inches(), POW: w.POW, ROF: w.ROF,
		Blast: w.Blast.Inches(), Qualities: Names(w.Qualities), Text: w.Text,
	}
	if w.Kind == sim.Magic {
		c.Cost = &w.Cost
	}
	rules, _ := cardrule.Compile(w.Rules) // The profile has been checked.
	for _, r := range rules {
		a := Ability{Name: r.Name}
		if !r.ByHand {
			a.Rule = r.Text
		}
		c.Abilities = append(c.Abilities, a)
	}
	if w.Mount != sim.Hull {
		c.Mount = w.Mount.String()
	}
	return c
}

// Inches reads the length under a key.
func Inches(key string, x float64) (geometry.Length, error) {
	l, err := geometry.CheckedInches(x)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", key, err)
	}
	return l, nil
}
