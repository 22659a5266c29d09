package card

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

// Table is what a game starts from: a position, or the top of a save.
type Table struct {
	Round    *int              `toml:"round,omitempty" json:"round,omitempty"`
	Turn     string            `toml:"turn,omitempty" json:"turn,omitempty"`
	Flags    *[]string         `toml:"flags,omitempty" json:"flags,omitempty"`
	Points   map[string]int    `toml:"points,inline,omitempty" json:"points,omitempty"`
	Conceded []string          `toml:"conceded,omitempty" json:"conceded,omitempty"`
	Rules    Rules             `toml:"rules,inline,omitempty" json:"rules,omitempty"`
	Players  map[string]Player `toml:"players,omitempty" json:"players,omitempty"`
	Models   []Model           `toml:"model,omitempty" json:"models,omitempty"`
	Terrain  []Terrain         `toml:"terrain,omitempty" json:"terrain,omitempty"`
	Marks    []Mark            `toml:"mark,omitempty" json:"marks,omitempty"`
}

// Player is who is in a seat.
type Player struct {
	Name   string            `toml:"name,omitempty" json:"name,omitempty"`
	Army   string            `toml:"army,omitempty" json:"army,omitempty"`
	Bot    string            `toml:"bot,omitempty" json:"bot,omitempty"`
	Orders map[string]string `toml:"orders,inline,omitempty" json:"orders,omitempty"`
}

// Read returns the set-up, as a position or as a game yet to be set up.
// [sim.NewState] checks what is left.
func (c *Table) Read(inPosition bool) (u sim.Setup, err error) {
	if len(c.Models) > sim.MaxModels || len(c.Marks) > sim.MaxMarks {
		return u, fmt.Errorf("it has %d models and %d marks, and the limits are %d and %d",
			len(c.Models), len(c.Marks), sim.MaxModels, sim.MaxMarks)
	}
	if i := slices.IndexFunc(c.Models, func(m Model) bool { return m.ID == "" }); i >= 0 {
		return u, fmt.Errorf("model number %d has no id", i+1)
	}
	var errs [4]error
	u.Rules = sim.DefaultSettings()
	errs[0] = c.Rules.Change(&u.Rules)
	u.Models, errs[1] = convert(c.Models, func(m Model) (sim.Recruit, error) { return m.Read(inPosition) })
	for i, piece := range c.Terrain {
		t, err := piece.Read()
		if err != nil {
			return u, fmt.Errorf("terrain %d: %w", i+1, err)
		}
		u.Terrain = append(u.Terrain, t)
	}
	errs[2] = bySeat(c.Players, func(seat sim.Seat, p Player) error {
		u.Players[seat] = sim.Entrant{Name: p.Name, Army: p.Army, Bot: p.Bot}
		return nil
	})
	if inPosition {
		u.Position, errs[3] = c.position(u.Models)
	}
	return u, cmp.Or(errs[:]...)
}

func (c *Table) position(models []sim.Recruit) (*sim.Position, error) {
	var errs [5]error
	p := &sim.Position{Round: *cmp.Or(c.Round, new(1)), Flags: sim.AllSeats}
	p.Turn, errs[0] = parseOr(sim.SW, "turn", c.Turn)
	if c.Flags != nil {
		p.Flags, p.FlagNames = readFlags(*c.Flags)
	}
	p.Conceded, errs[1] = ParseSet[sim.Seat]("seat", c.Conceded)
	errs[2] = bySeat(c.Points, func(seat sim.Seat, n int) error {
		p.Points[seat] = n
		return nil
	})
	errs[3] = bySeat(c.Players, func(seat sim.Seat, player Player) error {
		for name, value := range player.Orders {
			choice, choiceErr := enum.Parse[sim.Choice]("choice", name)
			order, orderErr := enum.Parse[sim.Order]("order", value)
			if err := cmp.Or(choiceErr, orderErr); err != nil {
				return err
			}
			p.Orders[seat][choice] = order
		}
		return nil
	})
	id := func(name string) (sim.ModelID, error) {
		i := slices.IndexFunc(models, func(r sim.Recruit) bool { return strings.EqualFold(r.Name, name) })
		if i < 0 && name != "" {
			return sim.NoModel, fmt.Errorf("there is no model %.40q", name)
		}
		return sim.ModelID(i + 1), nil
	}
	p.Marks, errs[4] = convert(c.Marks, func(k Mark) (sim.Mark, error) { return k.Read(p.Turn, id) })
	return p, cmp.Or(errs[:]...)
}

// readFlags returns a list of flags both as the published ones and by name, since
// the scenario may yet be changed. [sim.NewState] refuses a name that it lacks.
func readFlags(names []string) (sim.Set[sim.Seat], []string) {
	var published sim.Set[sim.Seat]
	for _, name := range names {
		if owner, ok := enum.Find[sim.Seat](name); ok {
			published = published.With(owner)
		}
	}
	return published, append([]string{}, names...)
}

func bySeat[T any](values map[string]T, use func(sim.Seat, T) error) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		seat, err := enum.Parse[sim.Seat]("seat", name)
		if err == nil {
			err = use(seat, values[name])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// TableOf is the reverse of [Table.Read], with the given settings written out.
func TableOf(u *sim.Setup, settings []sim.Setting) Table {
	c := Table{
		Rules: RulesOf(settings), Players: map[string]Player{},
		Models:  each(u.Models, func(r sim.Recruit) Model { return ModelOf(&r) }),
		Terrain: each(u.Terrain, func(t sim.Terrain) Terrain { return TerrainOf(&t) }),
	}
	p := u.Position
	for seat := range sim.AllSeats.All() {
		e := u.Players[seat]
		player := Player{e.Name, e.Army, e.Bot, map[string]string{}}
		for _, choice := range enum.All[sim.Choice]() {
			if p != nil && p.Orders[seat][choice] != sim.Always {
				player.Orders[choice.String()] = p.Orders[seat][choice].String()
			}
		}
		if e != (sim.Entrant{}) || len(player.Orders) > 0 {
			c.Players[seat.String()] = player
		}
	}
	if p == nil {
		return c
	}
	c.Round = &p.Round
	c.Turn = p.Turn.String()
	c.Conceded = Names(p.Conceded)
	c.Points = map[string]int{}
	if u.Rules.OwnFlags == "" {
		c.Flags = new(append([]string{}, Names(p.Flags)...))
	} else if p.FlagNames != nil {
		c.Flags = &p.FlagNames
	}
	for seat := range sim.AllSeats.All() {
		c.Points[seat.String()] = p.Points[seat]
	}
	name := func(id sim.ModelID) string {
		if id < 1 || int(id) > len(u.Models) {
			return ""
		}
		return u.Models[id-1].Name
	}
	c.Marks = each(p.Marks, func(k sim.Mark) Mark { return MarkOf(&k, name) })
	return c
}

// FlagNames returns the names of the flags that stand. It is never nil.
func FlagNames(s *sim.State) []string {
	names := []string{}
	for flag := range s.StandingFlags() {
		names = append(names, flag.Name)
	}
	return names
}
