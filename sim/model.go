package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// ModelID counts the models of a game from 1, in list order.
type ModelID int16

// NoModel is the id of no model.
const NoModel ModelID = 0

// Model is one piece in a game, as it stands now.
type Model struct {
	Base   geometry.Circle
	Status Status
	Seat   Seat
	ID     ModelID
	// Group is what activates together: a unit's first trooper, or the model itself.
	Group      ModelID
	Controller ModelID
	Facing     geometry.Bearing
	Conditions Set[Condition]
	Crippled   Set[System]
	Traits     Set[Trait] // with those that marks grant
	Stats      Stats      // with the changes that marks make
	// LastAttacker is the enemy that attacked it most recently, hit or miss.
	LastAttacker ModelID

	Profile *Profile
	Recruit *Recruit // how it joined the game: its name, unit and cost

	Damage int
	Marked BoxSet // of its grid, if it has one
	Pool   int    // the focus, fury or essence that it holds
	Tokens Tokens
	Act    Activation

	reach      geometry.Length // its melee range, which every move asks for
	attackedBy Set[Seat]       // the opponent who attacked it last, even with no model named
	groupEnd   ModelID         // the last model of its group, if it is the first
	banRound   int             // the round in which its healing ban ends
	afflictors [2]ModelID      // who set it on fire, and who corroded it

	// setUpTraits are the ways to deploy that card rules give it, as the game starts.
	setUpTraits Set[Trait]

	// In a game with card rules, these follow from the book and the marks: see [State.noteMarks].
	slots  slotSet    // the standing effects that could reach it
	marked markedBits // the rules that its marks carry
}

// Status is where a model is.
type Status uint8

// The statuses.
const (
	Waiting Status = iota // to deploy, or to ambush
	OnTable
	Destroyed
	Gone  // left play without being destroyed
	Built // it is no model, and stands for terrain that can be attacked: see [State.Structures]
)

var statusNames = []string{"waiting", "on_table", "destroyed", "gone", "built"}

func (s Status) String() string { return enum.Name(s, statusNames) }

// Condition is a state that a model is in or is not.
type Condition uint8

// The conditions.
const (
	KnockedDown Condition = iota
	Stationary
	OnFire
	Corroding
	Autonomous
	FeatUsed
	Disrupted // a warjack gains no focus, and cannot channel
	Corporeal // it attacked, and so has lost Incorporeal until its next activation
)

var conditionNames = []string{"knocked_down", "stationary", "fire", "corrosion", "autonomous", "feat_used", "disrupted", "corporeal"}

func (c Condition) String() string { return enum.Name(c, conditionNames) }

// Name returns the id by which typed actions call m.
func (m *Model) Name() string { return m.Recruit.Name }

func (m *Model) String() string { return m.Recruit.Name }

// Stat returns a stat as marks leave it.
func (m *Model) Stat(s Stat) int { return int(m.Stats[s]) }

// OnTable reports whether m stands on the table.
func (m *Model) OnTable() bool { return m.Status == OnTable }

// InPlay reports whether m is on the table or waiting to join it.
func (m *Model) InPlay() bool { return m.Status <= OnTable }

// BoxesLeft returns how much more damage destroys m.
func (m *Model) BoxesLeft() int { return m.Profile.Boxes - m.Damage }

// CanHeal reports whether no penalty bans healing m.
func (m *Model) CanHeal() bool { return m.banRound == 0 }

// HealingBan returns the round in which m's healing ban ends, or 0.
func (m *Model) HealingBan() int { return m.banRound }

// Down reports whether m is knocked down or stationary.
func (m *Model) Down() bool { return m.Conditions&(1<<KnockedDown|1<<Stationary) != 0 }

// ControlRange returns how far a caster's control reaches from its base.
func (m *Model) ControlRange() geometry.Length { return inches(2 * m.Stat(Power)) }

// StandingAt returns a copy of m on the table at p, to ask what would hold there.
func (m *Model) StandingAt(p geometry.Point) *Model {
	ghost := *m
	ghost.Base.Center, ghost.Status = p, OnTable
	return &ghost
}

func (m *Model) baseAt(p geometry.Point) geometry.Circle {
	return geometry.Circle{Center: p, Radius: m.Base.Radius}
}

func (m *Model) is(t Type) bool { return m.Profile.Type == t }

func (m *Model) huge() bool { return m.Profile.Base == hugeBase }

// colossal reports whether m is a colossal or a gargantuan.
func (m *Model) colossal() bool { return m.huge() && (m.is(Warjack) || m.is(Warbeast)) }

func inches(n int) geometry.Length { return geometry.Length(n) * geometry.Inch }
