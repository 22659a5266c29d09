package ruling

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/house/chain"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

const (
	maxStands = 300
	maxMoves  = 20
)

type commandFile struct {
	Stands []standEntry `toml:"stand"`
	Moves  []moveEntry  `toml:"move"`
}

type standEntry struct {
	ID       label  `toml:"id"`
	Side     label  `toml:"side"`
	Corps    label  `toml:"corps"`
	Division label  `toml:"division"`
	Commands string `toml:"commands"`
	outline
	Entering   bool `toml:"entering"`
	Disordered bool `toml:"disordered"`
	Stationary bool `toml:"stationary"`
	Destroyed  bool `toml:"destroyed"`
	Routs      bool `toml:"routs"`
	Retreats   bool `toml:"retreats"`
}

// label is a name, which may be written as a bare number: division = 2.
type label struct{ text string }

func (l *label) UnmarshalText(text []byte) error {
	l.text = strings.TrimSpace(string(text))
	return nil
}

type moveEntry struct {
	Stand      label       `toml:"stand"`
	To         []float64   `toml:"to"`
	Through    [][]float64 `toml:"through"`
	Facing     *float64    `toml:"facing"`
	Allowance  float64     `toml:"allowance"`
	Unseen     []label     `toml:"unseen"`
	Recover    bool        `toml:"recover"`
	Stationary bool        `toml:"stationary"`
}

// battle is a file of stands, read.
type battle struct {
	stands             []chain.Stand
	moves              []chain.Move
	destroyed, fleeing []int
	spellings          map[string]string
}

func readBattle(text string) (*battle, error) {
	var file commandFile
	if err := files.DecodeTOML(text, &file); err != nil {
		return nil, err
	}
	switch {
	case len(file.Stands) == 0:
		return nil, errors.New("it lists no stands: give each a [[stand]] with an id, a side, at and size")
	case len(file.Stands) > maxStands || len(file.Moves) > maxMoves:
		return nil, fmt.Errorf("it has %d stands and %d moves, and the limits are %d and %d",
			len(file.Stands), len(file.Moves), maxStands, maxMoves)
	}
	b := &battle{spellings: map[string]string{}}
	for i, entry := range file.Stands {
		if err := b.addStand(entry); err != nil {
			return nil, fmt.Errorf("stand %d (%.40q): %w", i+1, entry.ID.text, err)
		}
	}
	for i, entry := range file.Moves {
		if err := b.addMove(entry); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return b, nil
}

// spelled returns a name as it was first written, so that Blue is blue.
func (b *battle) spelled(in *valueReader, key string, l label) string {
	folded := key + " " + strings.ToLower(l.text)
	if _, seen := b.spellings[folded]; !seen {
		b.spellings[folded] = in.name(key, l.text)
	}
	return b.spellings[folded]
}

func (b *battle) find(id label) int {
	return slices.IndexFunc(b.stands, func(s chain.Stand) bool { return strings.EqualFold(s.ID, id.text) })
}

func (b *battle) addStand(e standEntry) error {
	var in valueReader
	s := chain.Stand{
		ID: in.name("id", e.ID.text), Side: b.spelled(&in, "side", e.Side),
		Corps: b.spelled(&in, "corps", e.Corps), Division: b.spelled(&in, "division", e.Division),
		Shape: in.shape(e.outline), Entering: e.Entering, Disordered: e.Disordered, Stationary: e.Stationary,
	}
	if e.Commands != "" {
		s.Commands, _ = enum.Find[chain.Rank](e.Commands)
		if s.Commands == chain.Troops {
			in.fail(`commands is %.40q, and must be "army", "corps" or "division"`, e.Commands)
		}
	}
	switch flees := e.Routs || e.Retreats; {
	case s.ID == "" || s.Side == "":
		return errors.New("it needs an id and a side")
	case b.find(e.ID) >= 0:
		return errors.New("that id is used twice")
	case s.Commands == chain.Corps && s.Corps == "" || s.Commands == chain.Division && s.Division == "":
		return fmt.Errorf("it commands a %v, so it needs the key %[1]v to say which", s.Commands)
	case s.Commands != chain.Troops && (e.Destroyed || flees):
		return errors.New("destroyed, routs and retreats are for units, not for command stands")
	case e.Destroyed:
		b.destroyed = append(b.destroyed, len(b.stands))
	case flees:
		b.fleeing = append(b.fleeing, len(b.stands))
	}
	b.stands = append(b.stands, s)
	return in.err
}

func (b *battle) addMove(e moveEntry) error {
	var in valueReader
	m := chain.Move{Stand: b.find(e.Stand), Allowance: in.inches("allowance", e.Allowance, 0), Recover: e.Recover, GoStationary: e.Stationary}
	switch {
	case m.Stand < 0:
		return fmt.Errorf("there is no stand %.40q", e.Stand.text)
	case e.To == nil && e.Through != nil:
		return errors.New("through needs a place to end: add to = [x, y]")
	case e.To != nil && e.Allowance == 0:
		return errors.New("it needs the stand's full allowance in inches, as in allowance = 16")
	}
	in.count("the number of points", len(e.Through)+1, 1, sim.MaxPathPoints)
	for _, xy := range e.Through {
		m.Path = append(m.Path, in.point("each point of through", xy))
	}
	if e.To != nil {
		m.Path = append(m.Path, in.point("to", e.To))
	}
	m.Facing = b.stands[m.Stand].Shape.Facing()
	if e.Facing != nil {
		m.Facing = in.bearing(*e.Facing)
	}
	for _, id := range e.Unseen {
		m.Unseen = append(m.Unseen, b.find(id))
		if b.find(id) < 0 {
			return fmt.Errorf("unseen: there is no stand %.40q", id.text)
		}
	}
	b.moves = append(b.moves, m)
	return in.err
}
