package balance

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Study is the totals of a run, with all that a report must say of how its
// games were played.
type Study struct {
	Seed    uint64   `json:"seed"`
	Players []Player `json:"players"`
	// RuleSets starts with the scenario as set. The others are compared with it.
	RuleSets []*RuleSet `json:"rule_sets"`
	From     string     `json:"from,omitempty"`     // the position from which all games began
	RollOff  bool       `json:"roll_off,omitempty"` // From is a save in which the roll-off is yet to seat the players
	Saves    string     `json:"saves,omitempty"`    // the folder, if people played the games
	Pool     int        `json:"pool,omitempty"`     // how many armies each table was drawn from, if it was
	LeftOut  int        `json:"left_out,omitempty"` // lists in the pool's folders that could not be played
	Effort   int        `json:"effort,omitempty"`
	Ignored  []Ignored  `json:"ignored,omitempty"`
	Notes    []string   `json:"notes,omitempty"`
	// Flags are those of the command line that decide how a game goes.
	Flags []string `json:"flags,omitempty"`

	// Incomplete is set if the games come from shards of format 1, which counted less.
	Incomplete bool `json:"-"`
	// Stronger holds the same experiment as other bots played it.
	Stronger []*Study `json:"-"`
	// Tuning is set if the study is the confirming run of a search for settings.
	Tuning *Tuning `json:"-"`

	Interrupted bool    `json:"interrupted,omitempty"`
	Seconds     float64 `json:"seconds"`
}

// Player is someone whose games are counted under Name.
type Player struct {
	Name string `json:"name"`
	Bot  string `json:"bot"`
	Army string `json:"army"`
}

// Ignored is what the games left out of an army.
type Ignored struct {
	Army     string   `json:"army"`
	StandIns []string `json:"stand_ins"`  // models whose stats are a guess
	Rules    []string `json:"card_rules"` // that the referee does not apply in full
	Applied  []string `json:"applied_rules"`
}

func (i Ignored) nothing() bool { return len(i.StandIns)+len(i.Rules) == 0 }

// RuleSet is one way to play, and the games played that way.
type RuleSet struct {
	// Changes are how it differs from the first, each as NAME=VALUE.
	Changes []string `json:"changes,omitempty"`
	Swept   bool     `json:"swept,omitempty"`
	// Same is set if the changes leave the first rules as they are. Its games are then
	// those of the first, and are not played again.
	Same bool `json:"same,omitempty"`

	Rules   sim.Settings `json:"rules"`
	Deals   bool         `json:"deals,omitempty"`
	Layout  string       `json:"layout,omitempty"` // the name of the fixed terrain
	Terrain []Piece      `json:"terrain,omitempty"`

	Totals Totals `json:"tally"`
	Pairs  Pairs  `json:"pairs,omitzero"`
}

// Add counts one game under each rule set.
func (s *Study) Add(games []*Game) {
	for i, set := range s.RuleSets {
		set.Totals.Add(games[i])
		if i > 0 {
			set.Pairs.Add(games[0], games[i])
		}
	}
}

// Merge adds the games of another part of the same study.
func (s *Study) Merge(o *Study) {
	s.Seconds += o.Seconds
	for i, set := range s.RuleSets {
		set.Totals.Merge(&o.RuleSets[i].Totals)
		set.Pairs.Merge(&o.RuleSets[i].Pairs)
	}
}

// Blank returns a study with room for the totals of s, and nothing else.
func (s *Study) Blank() *Study {
	blank := &Study{}
	for range s.RuleSets {
		blank.RuleSets = append(blank.RuleSets, &RuleSet{})
	}
	return blank
}

// Games returns how many games each rule set has.
func (s *Study) Games() int64 { return s.RuleSets[0].Totals.Games }

// Piece is a piece of fixed terrain.
type Piece struct {
	Kind   sim.TerrainKind  `json:"kind"`
	Round  bool             `json:"round,omitempty"`
	At     geometry.Point   `json:"at"`
	Width  geometry.Length  `json:"width"`
	Depth  geometry.Length  `json:"depth"`
	Facing geometry.Bearing `json:"facing,omitempty"`
}

// Pieces returns terrain as a study keeps it.
func Pieces(terrain []sim.Terrain) []Piece {
	var pieces []Piece
	for _, t := range terrain {
		width, depth := t.Shape.Size()
		pieces = append(pieces, Piece{t.Kind, t.Shape.Round(), t.Shape.Center(), width, depth, t.Shape.Facing()})
	}
	return pieces
}

// Terrain is the reverse of [Pieces].
func (p Piece) Terrain() sim.Terrain {
	shape := geometry.Rect(p.At, p.Width, p.Depth, p.Facing)
	if p.Round {
		shape = geometry.Disc(geometry.Circle{Center: p.At, Radius: p.Width / 2})
	}
	return sim.Terrain{Kind: p.Kind, Shape: shape, Owner: sim.NoSeat}
}
