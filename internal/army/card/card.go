// Package card is a model's card: how positions, army lists and saves write it, and
// how it is worded for a player.
package card

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Card holds the keys that were written. The rest come from a profile underneath.
type Card struct {
	Name      string    `toml:"name,omitempty" json:"name,omitempty"`
	Type      string    `toml:"type,omitempty" json:"type,omitempty"`
	Base      *int      `toml:"base,omitempty" json:"base,omitempty"`
	SPD       *int      `toml:"spd,omitempty" json:"spd,omitempty"`
	STR       *int      `toml:"str,omitempty" json:"str,omitempty"`
	MAT       *int      `toml:"mat,omitempty" json:"mat,omitempty"`
	RAT       *int      `toml:"rat,omitempty" json:"rat,omitempty"`
	DEF       *int      `toml:"def,omitempty" json:"def,omitempty"`
	ARM       *int      `toml:"arm,omitempty" json:"arm,omitempty"`
	CMD       *int      `toml:"cmd,omitempty" json:"cmd,omitempty"`
	Power     *int      `toml:"power,omitempty" json:"power,omitempty"`
	Threshold *int      `toml:"threshold,omitempty" json:"threshold,omitempty"`
	Resource  string    `toml:"resource,omitempty" json:"resource,omitempty"`
	Boxes     *int      `toml:"boxes,omitempty" json:"boxes,omitempty"`
	Grid      []string  `toml:"grid,omitempty" json:"grid,omitempty"`
	Spiral    []int     `toml:"spiral,omitempty" json:"spiral,omitempty"`
	Traits    []string  `toml:"traits,omitempty" json:"traits,omitempty"`
	StandIn   *bool     `toml:"stand_in,omitempty" json:"stand_in,omitempty"`
	Outdated  *bool     `toml:"outdated,omitempty" json:"outdated,omitempty"`
	Guessed   *[]string `toml:"guessed,omitempty" json:"guessed,omitempty"`
	Faction   string    `toml:"faction,omitempty" json:"faction,omitempty"`
	Keywords  []string  `toml:"keywords,omitempty" json:"keywords,omitempty"`
	Weapons   []Weapon  `toml:"weapons,inline,multiline,omitempty" json:"weapons,omitempty"`
	Spells    []Spell   `toml:"spells,inline,multiline,omitempty" json:"spells,omitempty"`
	Abilities []Ability `toml:"abilities,inline,multiline,omitempty" json:"abilities,omitempty"`
}

// Ability is text on a card.
type Ability struct {
	Name    string `toml:"name" json:"name"`
	Text    string `toml:"text,omitempty" json:"text,omitempty"`
	Applied bool   `toml:"applied,omitempty" json:"applied,omitempty"`
	// Rule is the whole text of the card rule that applies it. Without one, it is looked up by its name.
	Rule string `toml:"rule,omitempty" json:"rule,omitempty"`
}

// Default returns the profile of a model of which only the type is known.
func Default(t sim.Type) sim.Profile {
	p := sim.Profile{
		Type: t, Base: 30 * geometry.Millimetre, Boxes: 5,
		Stats: sim.Stats{sim.SPD: 6, sim.STR: 6, sim.MAT: 6, sim.RAT: 6, sim.DEF: 14, sim.ARM: 14, sim.CMD: 8},
	}
	switch t {
	case sim.Caster:
		p.Boxes, p.Stats[sim.Power] = 16, 6
	case sim.Junior:
		p.Stats[sim.Power] = 6
	case sim.Warbeast:
		p.Stats[sim.Power], p.Stats[sim.Threshold] = 3, 9
	default:
	}
	return p
}

// Profile returns c over the defaults of its type, which is solo if not written.
func (c *Card) Profile() (*sim.Profile, error) {
	t, err := parseOr(sim.Solo, "type", c.Type)
	if err != nil {
		return nil, err
	}
	return c.Over(Default(t))
}

// resourceOfType holds the words for a type that also say what its points are.
var resourceOfType = map[string]string{"warlock": "fury", "lesser_warlock": "fury", "infernal_master": "essence"}

// HugeBase is the largest base.
const HugeBase = 120 * geometry.Millimetre

// hugeTypes holds the words for a type that also say that its base is huge.
var hugeTypes = []string{"battle_engine", "colossal", "gargantuan"}

// Over returns p with what c writes in place of its own. A list replaces the whole list.
func (c *Card) Over(p sim.Profile) (*sim.Profile, error) {
	var errs [8]error
	p.Name = cmp.Or(c.Name, p.Name)
	p.Type, errs[0] = parseOr(p.Type, "type", c.Type)
	p.Resource, errs[1] = parseOr(p.Resource, "resource", cmp.Or(c.Resource, resourceOfType[enum.Key(c.Type)]))
	p.StandIn, p.Outdated = *cmp.Or(c.StandIn, &p.StandIn), *cmp.Or(c.Outdated, &p.Outdated)
	errs[2], errs[3] = c.setStats(&p), c.setTrack(&p)
	errs[7] = c.setGuesses(&p)
	if c.Traits != nil {
		p.Traits, errs[4] = ParseSet[sim.Trait]("trait", c.Traits)
	}
	if c.Weapons != nil {
		p.Weapons, errs[5] = convert(c.Weapons, Weapon.weapon)
	}
	if c.Spells != nil {
		p.Spells, errs[6] = convert(c.Spells, Spell.spell)
	}
	p.Faction = cmp.Or(c.Faction, p.Faction)
	if c.Keywords != nil {
		p.Keywords = c.Keywords
	}
	if c.Abilities != nil {
		p.Abilities = each(c.Abilities, func(a Ability) sim.Ability { return sim.Ability(a) })
	}
	if err := cmp.Or(cmp.Or(errs[:]...), p.Check()); err != nil {
		return nil, err
	}
	return &p, nil
}

func (c *Card) stats() []**int {
	return []**int{
		sim.SPD: &c.SPD, sim.STR: &c.STR, sim.MAT: &c.MAT, sim.RAT: &c.RAT, sim.DEF: &c.DEF, sim.ARM: &c.ARM,
		sim.CMD: &c.CMD, sim.Power: &c.Power, sim.Threshold: &c.Threshold,
	}
}

func (c *Card) setStats(p *sim.Profile) error {
	for stat, field := range c.stats() {
		if *field == nil {
			continue
		}
		n := **field
		if n < 0 || n > sim.MaxStat {
			return fmt.Errorf("%v is %d, and must be from 0 to %d", sim.Stat(stat), n, sim.MaxStat)
		}
		p.Stats[stat] = int8(n)
	}
	if slices.Contains(hugeTypes, enum.Key(c.Type)) {
		p.Base = HugeBase
	}
	if c.Base != nil {
		// Check refuses all but the five sizes; this only keeps the product small.
		p.Base = geometry.Length(max(-1e6, min(*c.Base, 1e6))) * geometry.Millimetre
	}
	return nil
}

// setGuesses takes what c writes for known, unless c says that it is a guess.
func (c *Card) setGuesses(p *sim.Profile) (err error) {
	if c.Type != "" {
		p.Guessed = p.Guessed.Without(sim.GuessedType)
	}
	if c.Base != nil || slices.Contains(hugeTypes, enum.Key(c.Type)) {
		p.Guessed = p.Guessed.Without(sim.GuessedBase)
	}
	if c.Guessed != nil {
		p.Guessed, err = ParseSet[sim.Guess]("guess", *c.Guessed)
	}
	return err
}

func (c *Card) setTrack(p *sim.Profile) (err error) {
	switch {
	case len(c.Grid) > 0 && len(c.Spiral) > 0:
		return errors.New("a model has a grid or a spiral, not both")
	case len(c.Grid) > 0:
		p.Grid, err = sim.NewGrid(c.Grid...)
	case len(c.Spiral) == 3:
		p.Grid, err = sim.NewSpiral(c.Spiral[0], c.Spiral[1], c.Spiral[2])
	case len(c.Spiral) > 0:
		return errors.New("a spiral is three numbers: the boxes of mind, body and spirit")
	case c.Boxes != nil && *c.Boxes != p.Boxes:
		p.Grid = nil
	}
	if c.Boxes != nil {
		p.Boxes = *c.Boxes
	} else if p.Grid != nil {
		p.Boxes = p.Grid.Count()
	}
	return err
}

// Of writes every key of p, so that the card means the same whatever the defaults become.
func Of(p *sim.Profile) Card {
	c := Card{
		Name: p.Name, Type: p.Type.String(), Base: new(int(p.Base / geometry.Millimetre)), Boxes: new(p.Boxes),
		Faction: p.Faction, Keywords: p.Keywords,
		Traits: Names(p.Traits), Weapons: each(p.Weapons, weaponOf), Spells: each(p.Spells, spellOf),
		Abilities: each(p.Abilities, func(a sim.Ability) Ability { return Ability(a) }),
	}
	usual := Default(p.Type)
	for stat, field := range c.stats() {
		if p.Stats[stat] != 0 || usual.Stats[stat] != 0 {
			*field = new(int(p.Stats[stat]))
		}
	}
	if p.Type.Leads() || p.Resource != sim.Focus {
		c.Resource = p.Resource.String()
	}
	if p.StandIn {
		c.StandIn = new(true)
	}
	// A stand-in writes even an empty list: without one, its type and base are taken for guesses.
	if p.StandIn || p.Guessed != 0 {
		c.Guessed = new(append([]string{}, Names(p.Guessed)...))
	}
	if p.Outdated {
		c.Outdated = new(true)
	}
	if p.Grid != nil {
		if aspects, spiral := p.Grid.Aspects(); spiral {
			c.Spiral, c.Boxes = aspects[:], nil
		} else {
			c.Grid, c.Boxes = p.Grid.Rows(), nil
		}
	}
	return c
}

func parseOr[T enum.Value](usual T, what, name string) (T, error) {
	if name == "" {
		return usual, nil
	}
	return enum.Parse[T](what, name)
}

// ParseSet reads a list of names.
func ParseSet[T enum.Value](what string, names []string) (sim.Set[T], error) {
	var set sim.Set[T]
	for _, name := range names {
		v, err := enum.Parse[T](what, name)
		if err != nil {
			return 0, err
		}
		set = set.With(v)
	}
	return set, nil
}

// Names is the reverse of [ParseSet].
func Names[T enum.Value](set sim.Set[T]) []string {
	var names []string
	for v := range set.All() {
		names = append(names, v.String())
	}
	return names
}

func each[A, B any](from []A, f func(A) B) []B {
	var to []B
	for _, a := range from {
		to = append(to, f(a))
	}
	return to
}

func convert[A, B any](from []A, f func(A) (B, error)) ([]B, error) {
	var to []B
	for _, a := range from {
		b, err := f(a)
		if err != nil {
			return nil, err
		}
		to = append(to, b)
	}
	return to, nil
}
