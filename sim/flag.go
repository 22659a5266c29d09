package sim

import (
	"iter"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim/internal/spatial"
)

const flagRadius = 20 * geometry.Millimetre

// anyFlag is the one tag in the index of flags.
const anyFlag spatial.Tags = 1

// FlagID is a flag's place in [Settings.Flags].
type FlagID uint8

// Flag is a marker that scores for a player who touches it with no enemy near.
type Flag struct {
	ID        FlagID
	Name      string
	Base      geometry.Circle
	Owner     Seat // whose side cannot score it, or NoSeat
	Stays     bool // it is not removed when it is scored
	Points    int
	FromRound int
}

// Flag returns the base of a seat's flag in the published scenario. A scenario
// may have other flags in their place: see [Settings.Flags].
func (r *Settings) Flag(owner Seat) geometry.Circle {
	return geometry.Circle{Center: r.FromCorner(owner, r.FlagInset, r.FlagInset), Radius: flagRadius}
}

// Flags works out the scenario's flags. In a game, [State.AllFlags] has them at hand.
func (r *Settings) Flags() []Flag {
	if r.OwnFlags != "" {
		flags, _ := r.ownFlags() // What is wrong with them is for Check to say.
		return flags
	}
	flags := make([]Flag, 0, SeatCount)
	for owner := range AllSeats.All() {
		flags = append(flags, r.usualFlag(FlagID(owner), owner, r.Flag(owner).Center))
	}
	return flags
}

// usualFlag returns a flag that is named for its owner, and worth what the settings say.
func (r *Settings) usualFlag(id FlagID, owner Seat, at geometry.Point) Flag {
	return Flag{
		ID: id, Name: owner.String(), Owner: owner, Base: geometry.Circle{Center: at, Radius: flagRadius},
		Points: usualPoints + r.ExtraFlagPoints, FromRound: r.FlagFromRound,
	}
}

// AllFlags returns the flags with which the game began, by [FlagID]. The caller must not change them.
func (s *State) AllFlags() []Flag {
	if s.objectives == nil {
		return s.Rules.Flags()
	}
	return s.objectives.flags
}

// Stands reports whether a flag is still on the table.
func (s *State) Stands(id FlagID) bool { return s.standingFlags.Has(id) }

// StandingFlags yields the flags that are still on the table.
func (s *State) StandingFlags() iter.Seq[*Flag] {
	return func(yield func(*Flag) bool) {
		for id := range s.standingFlags.All() {
			if !yield(&s.objectives.flags[id]) {
				return
			}
		}
	}
}

// FlagOf returns the flag that an event takes, or nil.
func (s *State) FlagOf(e *Event) *Flag {
	if e.Kind != FlagTaken || e.N < 0 || e.N >= len(s.AllFlags()) {
		return nil
	}
	return &s.AllFlags()[e.N]
}

func (s *State) setStandingFlags(flags Set[FlagID]) {
	s.standingFlags = flags
	if s.Rules.OwnFlags == "" {
		// The published flags are numbered as their owners are.
		s.Flags = Set[Seat](flags)
	}
}

// flagUnder returns the standing flag that a base overlaps, if any. The box is the base's.
func (s *State) flagUnder(base geometry.Circle, box spatial.Box) (geometry.Circle, bool) {
	if s.standingFlags == 0 {
		return geometry.Circle{}, false
	}
	for flag := range spatial.Near(s.objectives.flagIndex, s.objectives.flags, box, anyFlag) {
		if s.Stands(flag.ID) && flag.Base.Overlaps(base) {
			return flag.Base, true
		}
	}
	return geometry.Circle{}, false
}

// MayTake reports whether a flag is one that a seat can ever score: not its own, nor its partner's.
func (s *State) MayTake(seat Seat, f *Flag) bool { return !s.Team(seat).Has(f.Owner) }

// FlagHolder returns the player who touches a flag that they may take, with no enemy
// near it, whether or not it is scored now.
func (s *State) FlagHolder(f *Flag) (Seat, bool) {
	if !s.Stands(f.ID) {
		return NoSeat, false
	}
	seat, held := s.holder(s.SeatsWithin(f.Base, Contact))
	if !held || !s.MayTake(seat, f) {
		return NoSeat, false
	}
	contested := s.SeatsWithin(f.Base, s.Rules.FlagContestRange)&s.Enemies(seat) != 0
	return seat, !contested
}

// ScorerOfFlag returns the player who would score a flag if the turn ended now.
func (s *State) ScorerOfFlag(f *Flag) (Seat, bool) {
	if s.Round < f.FromRound {
		return NoSeat, false
	}
	seat, held := s.FlagHolder(f)
	return seat, held && s.ScoredThisTurn().Has(seat)
}

// FlagScorer is [State.ScorerOfFlag] for a seat's flag in the published scenario.
func (s *State) FlagScorer(owner Seat) (Seat, bool) {
	if !s.Flags.Has(owner) {
		return NoSeat, false
	}
	return s.ScorerOfFlag(&s.AllFlags()[owner])
}

func (g *Game) scoreFlags() {
	s := &g.state
	for flag := range s.StandingFlags() {
		seat, ok := s.ScorerOfFlag(flag)
		if !ok {
			continue
		}
		taken := Event{Kind: FlagTaken, Seat: seat, N: int(flag.ID)}
		if rival := s.NearestOpponent(seat, flag.Base); rival != nil {
			taken.Other = rival.ID
			taken.Length = flag.Base.Gap(rival.Base)
		}
		g.emit(taken)
		g.emit(Event{Kind: Scored, Cause: ByFlag, Seat: seat, N: flag.Points})
	}
}

// takeFlag removes a flag that was scored, unless it stays.
func (s *State) takeFlag(n int) {
	if flag := &s.AllFlags()[n]; !flag.Stays {
		s.setStandingFlags(s.standingFlags.Without(flag.ID))
	}
}
