package card

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Model is a model in a position or a save: who it is, how it stands, and its card.
type Model struct {
	ID         string          `toml:"id" json:"id,omitempty"`
	Seat       string          `toml:"seat" json:"seat,omitempty"`
	Unit       string          `toml:"unit,omitempty" json:"unit,omitempty"`
	Controller string          `toml:"controller,omitempty" json:"controller,omitempty"`
	Cost       int             `toml:"cost,omitempty" json:"cost,omitempty"`
	Status     string          `toml:"status,omitempty" json:"status,omitempty"`
	At         []float64       `toml:"at,omitempty" json:"at,omitempty"`
	Facing     float64         `toml:"facing,omitempty" json:"facing,omitempty"`
	Damage     int             `toml:"damage,omitempty" json:"damage,omitempty"`
	Marked     Boxes           `toml:"marked,omitempty" json:"marked,omitempty"`
	Pool       int             `toml:"pool,omitempty" json:"pool,omitempty"`
	Conditions []string        `toml:"conditions,omitempty" json:"conditions,omitempty"`
	NoHeal     int             `toml:"no_heal,omitempty" json:"no_heal,omitempty"`
	Activated  bool            `toml:"activated,omitempty" json:"activated,omitempty"`
	Tokens     map[string]int8 `toml:"tokens,inline,omitempty" json:"tokens,omitempty"`
	Card
}

// Read returns the model, with how it stands if it is in a position.
func (c *Model) Read(inPosition bool) (sim.Recruit, error) {
	var errs [3]error
	r := sim.Recruit{Name: c.ID, Unit: c.Unit, Controller: c.Controller, Cost: c.Cost}
	if c.ID == "" {
		return r, errors.New("a model has no id")
	}
	r.Seat, errs[0] = enum.Parse[sim.Seat]("seat", c.Seat)
	r.Profile, errs[1] = c.Profile()
	if errs[1] == nil {
		r.Profile.Name = cmp.Or(r.Profile.Name, c.ID)
	}
	if inPosition {
		r.Start, errs[2] = c.start()
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return r, fmt.Errorf("model %.40q: %w", c.ID, err)
	}
	return r, nil
}

func (c *Model) start() (*sim.Start, error) {
	var errs [5]error
	s := sim.Start{Damage: c.Damage, Pool: c.Pool, HealingBan: c.NoHeal, Activated: c.Activated}
	if c.At != nil {
		s.Status = sim.OnTable
		s.At, errs[0] = Point("at", c.At)
	}
	s.Status, errs[1] = parseOr(s.Status, "status", c.Status)
	s.Facing, errs[2] = geometry.CheckedDegrees(c.Facing)
	s.Conditions, errs[3] = ParseSet[sim.Condition]("condition", c.Conditions)
	s.Marked, errs[4] = c.Marked.Read()
	for _, name := range slices.Sorted(maps.Keys(c.Tokens)) {
		token, err := enum.Parse[sim.Token]("token", name)
		if err != nil {
			return nil, err
		}
		s.Tokens[token] = c.Tokens[name]
	}
	return &s, cmp.Or(errs[:]...)
}

// ModelOf is the reverse of [Model.Read].
func ModelOf(r *sim.Recruit) Model {
	c := Model{ID: r.Name, Seat: r.Seat.String(), Unit: r.Unit, Controller: r.Controller, Cost: r.Cost, Card: Of(r.Profile)}
	if s := r.Start; s != nil {
		c.Damage = s.Damage
		c.Marked = BoxesOf(s.Marked)
		c.Pool = s.Pool
		c.Conditions = Names(s.Conditions)
		c.Facing = s.Facing.Degrees()
		c.NoHeal = s.HealingBan
		c.Activated = s.Activated
		c.Tokens = TokensOf(s.Tokens)
		if s.Status != sim.Waiting {
			c.At = Pair(s.At)
		}
		if s.Status > sim.OnTable {
			c.Status = s.Status.String()
		}
	}
	return c
}

// TokensOf returns the tokens that are held, by name, or nil.
func TokensOf(held sim.Tokens) map[string]int8 {
	if held == (sim.Tokens{}) {
		return nil
	}
	tokens := map[string]int8{}
	for token, n := range held {
		if n > 0 {
			tokens[sim.Token(token).String()] = n
		}
	}
	return tokens
}

// Boxes are boxes of a grid, each as its column and row from 1.
type Boxes [][2]int

// Read returns the boxes as a set.
func (c Boxes) Read() (sim.BoxSet, error) {
	var set sim.BoxSet
	for _, at := range c {
		box := sim.Box{Column: at[0] - 1, Row: at[1] - 1}
		set = set.With(box)
		if !set.Has(box) {
			return set, fmt.Errorf("no grid has a box in column %d, row %d", at[0], at[1])
		}
	}
	return set, nil
}

// BoxesOf is the reverse of [Boxes.Read].
func BoxesOf(set sim.BoxSet) Boxes {
	var c Boxes
	for i := 0; set != (sim.BoxSet{}) && i < sim.GridColumns*sim.MaxGridRows; i++ {
		if box := (sim.Box{Column: i / sim.MaxGridRows, Row: i % sim.MaxGridRows}); set.Has(box) {
			c = append(c, [2]int{box.Column + 1, box.Row + 1})
		}
	}
	return c
}

// Mark is a mark on a model.
type Mark struct {
	Name  string `toml:"name" json:"name"`
	Model string `toml:"model" json:"model"`
	Unit  bool   `toml:"unit,omitempty" json:"unit,omitempty"`
	By    string `toml:"by,omitempty" json:"by,omitempty"`
	Seat  string `toml:"seat,omitempty" json:"seat,omitempty"`
	Effect
	// Origin is missing from files of the first release.
	Origin string           `toml:"origin,omitempty" json:"origin,omitempty"`
	Gives  bool             `toml:"gives,omitempty" json:"gives,omitempty"`
	Area   *Terrain         `toml:"area,inline,omitempty" json:"area,omitempty"`
	MadeIn []string         `toml:"made_in,omitempty" json:"made_in,omitempty"`
	Weapon sim.WeaponNumber `toml:"weapon,omitempty" json:"weapon,omitempty"`
}

// Read returns the mark. Unless it says otherwise, it was made by the given seat.
func (c *Mark) Read(seat sim.Seat, id func(name string) (sim.ModelID, error)) (sim.Mark, error) {
	var errs [7]error
	k := sim.Mark{Name: c.Name, Unit: c.Unit, Gives: c.Gives, Weapon: c.Weapon}
	k.Model, errs[0] = id(c.Model)
	k.By, errs[1] = id(c.By)
	k.Seat, errs[2] = parseOr(seat, "seat", c.Seat)
	k.Effect, errs[3] = c.Effect.Read()
	k.Origin, errs[4] = parseOr(c.likelyOrigin(), "origin", c.Origin)
	k.MadeIn, errs[6] = ParseSet[sim.Seat]("seat", c.MadeIn)
	if c.Area != nil {
		k.Area = new(sim.Terrain)
		*k.Area, errs[5] = c.Area.Read()
		k.Area.Owner = k.Seat
	}
	if err := cmp.Or(errs[:]...); err != nil {
		return k, fmt.Errorf("mark %.40q: %w", c.Name, err)
	}
	return k, nil
}

// firstHouseMarks are the names by which the first release's house rules knew their marks.
var firstHouseMarks = []string{
	"out of command", "in command by contact", "entering", "disordered", "supporting", "supported", "broken", "wavering",
}

// likelyOrigin is for a mark that states none. It gives an old position the meaning that it had.
func (c *Mark) likelyOrigin() sim.Origin {
	switch {
	case slices.Contains(firstHouseMarks, c.Name):
		return sim.FromHouseRule
	case c.By != "":
		return sim.FromSpell
	default:
		return sim.FromPlayer
	}
}

// MarkOf is the reverse of [Mark.Read].
func MarkOf(k *sim.Mark, name func(sim.ModelID) string) Mark {
	c := Mark{k.Name, name(k.Model), k.Unit, name(k.By), k.Seat.String(), EffectOf(k.Effect), k.Origin.String(), k.Gives, nil, Names(k.MadeIn), k.Weapon}
	if k.Area != nil {
		c.Area = new(TerrainOf(k.Area))
	}
	return c
}
