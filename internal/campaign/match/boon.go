package match

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Boon is a named change to a unit: an Honour, a Scar, an upgrade or a stratagem.
type Boon struct {
	Name string `toml:"name" json:"name"`
	Text string `toml:"text" json:"text,omitempty"`
	// For lists the types of model that can have it. Empty, it is for all.
	For     []string       `toml:"for" json:"for,omitempty"`
	Changes map[string]int `toml:"changes" json:"changes,omitempty"`
	Grants  []string       `toml:"grants" json:"grants,omitempty"`
}

// CheckName refuses a name that is empty, too long, or not all printable.
func CheckName(what, name string) error {
	switch length := utf8.RuneCountInString(name); {
	case strings.TrimSpace(name) == "":
		return fmt.Errorf("%s needs a name", what)
	case length > sim.MaxNameLength:
		return fmt.Errorf("the name of %s has %d characters, and the limit is %d", what, length, sim.MaxNameLength)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("the name %q holds a character that cannot be shown", name)
	}
	return nil
}

// Check names the first thing wrong with b.
func (b *Boon) Check() error {
	_, typeErr := card.ParseSet[sim.Type]("type", b.For)
	_, effectErr := card.Effect{Changes: b.Changes, Grants: b.Grants}.Read()
	if utf8.RuneCountInString(b.Text) > sim.MaxTextLength/2 {
		return fmt.Errorf("its text is longer than the limit of %d characters", sim.MaxTextLength/2)
	}
	return cmp.Or(CheckName("it", b.Name), typeErr, effectErr)
}

// Fits reports whether a model of that type can have b.
func (b *Boon) Fits(t sim.Type) bool {
	return len(b.For) == 0 || slices.ContainsFunc(b.For, func(name string) bool { return enum.Key(name) == t.String() })
}

func (b *Boon) effect() sim.Effect {
	e, _ := card.Effect{Changes: b.Changes, Grants: b.Grants}.Read() // Check has passed it.
	return e
}

// Summary says what b changes: "+1 MAT, tough".
func (b *Boon) Summary() string {
	var parts []string
	e := b.effect()
	for _, stat := range enum.All[sim.Stat]() {
		name := strings.ToUpper(stat.String())
		if stat >= sim.HitBonus {
			name = "to " + stat.String()
		}
		if change := e.Changes[stat]; change != 0 {
			parts = append(parts, strings.Replace(fmt.Sprintf("%+d %s", change, name), "-", "−", 1))
		}
	}
	for trait := range e.Grants.All() {
		parts = append(parts, strings.ReplaceAll(trait.String(), "_", " "))
	}
	return strings.Join(parts, ", ")
}

// Alter writes b into a profile for good, and lists it on the card under a heading.
func (b *Boon) Alter(p *sim.Profile, heading string) {
	e := b.effect()
	clamp := func(n int) int { return min(sim.MaxStat, max(0, n)) }
	for stat := range sim.HitBonus {
		change := int(e.Changes[stat])
		if stat == sim.MAT || stat == sim.RAT {
			change += int(e.Changes[sim.HitBonus])
		}
		p.Stats[stat] = int8(clamp(int(p.Stats[stat]) + change))
	}
	p.Traits |= e.Grants
	p.Weapons = slices.Clone(p.Weapons)
	for i := range p.Weapons {
		w := &p.Weapons[i]
		change := int(e.Changes[sim.DamageBonus])
		if w.Kind == sim.Melee {
			change += int(e.Changes[sim.STR])
		}
		w.POW = clamp(w.POW + change)
	}
	if len(p.Abilities) < sim.MaxAbilities {
		text := strings.TrimSpace(heading + ": " + b.Summary() + ". " + b.Text)
		p.Abilities = append(slices.Clip(p.Abilities), sim.Ability{Name: b.Name, Text: text, Applied: true})
	}
}
