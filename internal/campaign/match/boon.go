package match

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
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
	// Does holds more that it does, as the clauses of a card rule.
	Does string `toml:"does" json:"does,omitempty"`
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
	if err := cmp.Or(CheckName("it", b.Name), typeErr, effectErr); err != nil {
		return err
	}
	_, err := rules.Shipped().Compile(b.Name, b.clauses(""))
	return err
}

// clauses returns what b does as the lines of a card rule, each under a heading if there is one.
func (b *Boon) clauses(heading string) string {
	var effects []string
	e := b.effect()
	for stat, change := range e.Changes {
		name := sim.Stat(stat).String()
		if sim.Stat(stat) == sim.HitBonus {
			name = "to hit"
		} else if sim.Stat(stat) < sim.Power {
			name = strings.ToUpper(name)
		}
		if change != 0 {
			effects = append(effects, fmt.Sprintf("%+d %s", change, name))
		}
	}
	for trait := range e.Grants.All() {
		effects = append(effects, "gains "+card.Word(trait))
	}
	var lines []string
	for some := range slices.Chunk(effects, cardrule.MaxEffects) {
		lines = append(lines, strings.Join(some, ", "))
	}
	return cmp.Or(cardrule.Under(heading, strings.Join(append(lines, b.Does), "\n")), "nothing")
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
	if b.Does != "" {
		parts = append(parts, strings.Join(strings.Fields(strings.ReplaceAll(strings.TrimSpace(b.Does), "\n", "; ")), " "))
	}
	return strings.Join(parts, ", ")
}

// Alter puts b on a card for good, as a rule under a heading.
func (b *Boon) Alter(p *sim.Profile, heading string) {
	// Power and traits are needed before any rule holds: for the first points, and for deployment.
	ruled := *b
	ruled.Changes = maps.Clone(b.Changes)
	maps.DeleteFunc(ruled.Changes, func(name string, _ int) bool {
		stat, _ := enum.Find[sim.Stat](name)
		return stat == sim.Power
	})
	p.Stats[sim.Power] = int8(min(sim.MaxStat, max(0, int(p.Stats[sim.Power])+int(b.effect().Changes[sim.Power]))))
	p.Traits |= b.effect().Grants
	addRule(p, b.Name, strings.TrimSpace(heading+": "+b.Summary()+". "+b.Text), ruled.clauses(""))
}

func addRule(p *sim.Profile, name, text, clauses string) {
	rule, err := rules.Shipped().Compile(name, clauses)
	if err == nil && len(p.Abilities) < sim.MaxAbilities {
		text = string([]rune(text)[:min(utf8.RuneCountInString(text), sim.MaxTextLength)])
		p.Abilities = append(slices.Clip(p.Abilities), sim.Ability{Name: name, Text: text, Applied: true, Rule: rule.Text})
	}
}
