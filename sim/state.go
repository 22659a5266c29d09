package sim

import (
	"iter"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

// State is all that anyone at the table may know. Read its fields freely, but
// change it only by [State.Apply], and copy it only by [State.Clone].
type State struct {
	Rules     *Settings
	Phase     Phase
	Round     int // 0 during set-up
	LastRound int
	Turn      Seat
	Players   [SeatCount]Player
	Models    []Model
	Flags     Set[Seat] // the owners of the published flags still standing; see [State.StandingFlags]
	Winners   Set[Seat]

	// InControl is set until the turn's first activation, while the control
	// phase's defaults can be changed.
	InControl bool
	Active    ModelID   // the group whose activation is open
	Question  *Question // what must be answered before play goes on

	Marks []Mark

	// Events never overwrite what these two hold, so copies share them.
	Terrain []Terrain
	Queue   []Face // real dice, entered and not yet used

	objectives    *objectives
	standingFlags Set[FlagID]
	order         sequence // of this round, where play decides it

	// Card rules. Copies share the book, the offers and the orders, which are never overwritten.
	book       *book
	marked     ruleFilter // the rules that marks carry
	lastSerial markSerial
	offers     []*Question
	ruleOrders []ruleOrder
	depth      int // see [State.deeper]

	house []houseRule
	index index
}

// Phase is a stage of the game.
type Phase uint8

// The phases, in order.
const (
	RollingOff Phase = iota
	PlacingTerrain
	Deploying
	AdvanceDeploying
	Playing
	Over
)

var phaseNames = []string{"roll_off", "terrain", "deployment", "advance_deployment", "play", "over"}

func (p Phase) String() string { return enum.Name(p, phaseNames) }

// Clone returns a copy that later events on s do not change.
func (s *State) Clone() *State {
	c := &State{}
	c.copyFrom(s)
	return c
}

// copyFrom reuses the memory that s has.
func (s *State) copyFrom(from *State) {
	models := s.Models
	marks := s.Marks
	index := s.index
	*s = *from
	s.Models, s.Marks, s.Terrain = overwrite(models, from.Models), overwrite(marks, from.Marks), slices.Clip(s.Terrain)
	s.index.models, s.index.terrain = overwrite(index.models, s.index.models), overwrite(index.terrain, s.index.terrain)
}

func overwrite[S ~[]T, T any](old, with S) S { return append(old[:0], with...) }

// ToAct returns the seat for which the game is waiting.
func (s *State) ToAct() Seat {
	if s.Question != nil {
		return s.Question.Seat
	}
	return s.Turn
}

// Model returns the model of that id, or nil.
func (s *State) Model(id ModelID) *Model {
	if i := uint(int(id) - 1); i < uint(len(s.Models)) {
		return &s.Models[i]
	}
	return nil
}

// Named returns the model of that name, in any case, or nil.
func (s *State) Named(name string) *Model {
	for i := range s.Models {
		if m := &s.Models[i]; strings.EqualFold(m.Name(), name) {
			return m
		}
	}
	return nil
}

// Standing yields the models on the table, in list order.
func (s *State) Standing() iter.Seq[*Model] {
	return spatial.Tagged(s.index.models, s.Models, spatial.All)
}

// Army yields a seat's models on the table, in list order.
func (s *State) Army(seat Seat) iter.Seq[*Model] {
	return spatial.Tagged(s.index.models, s.Models, 1<<uint8(seat))
}

// Caster returns a seat's first surviving caster, or nil.
func (s *State) Caster(seat Seat) *Model {
	for m := range s.Army(seat) {
		if m.is(Caster) {
			return m
		}
	}
	return nil
}

// SeatsInPlay returns the seats with a model on the table or waiting.
func (s *State) SeatsInPlay() Set[Seat] {
	var seats Set[Seat]
	for seat := range AllSeats.All() {
		for range s.Army(seat) {
			seats = seats.With(seat)
			break
		}
	}
	for i := 0; i < len(s.Models) && seats != s.Rules.Seats(); i++ {
		if m := &s.Models[i]; m.Status == Waiting {
			seats = seats.With(m.Seat)
		}
	}
	return seats
}

// standing returns the model of that id if it is on the table.
func (s *State) standing(id ModelID) *Model {
	if m := s.Model(id); m != nil && m.OnTable() {
		return m
	}
	return nil
}

// full reports whether the core rules are refereed as well as the scenario.
func (s *State) full() bool { return s.Rules.Referee == FullReferee }
