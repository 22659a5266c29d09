package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/house/chain"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// These queries are for planning ahead. Each is quick, and asks the code that rules.

// ChargeRunUp is how far a charge must go for its boost, and a slam to move its target.
const ChargeRunUp = chargeRunUp

// SeesPlainly reports whether m, standing at p and turned to a target, would see it by an
// obvious line: see [geometry.View.Obvious]. It is several times quicker than [State.Sees].
func (s *State) SeesPlainly(m *Model, p geometry.Point, target *Model) bool {
	axis := geometry.Segment{From: p, To: target.Base.Center}
	if s.nothingOn(axis, m, target) {
		return true
	}
	var room blockerRoom
	viewer := *m
	viewer.Base.Center = p
	view := s.view(&room, s.ignoredBy(m), &viewer, target, axis, max(m.Base.Radius, target.Base.Radius))
	return view.Obvious()
}

// HitRange returns how near m must be to hit a target with a gun or a spell.
func (s *State) HitRange(m *Model, w *Weapon, target *Model) geometry.Length {
	var room Weapon
	st := m.stepWith(w, target)
	sc := scope{step: &st, attacker: m, origin: m, target: target}
	w = s.wielded(&room, w, &sc)
	if s.traitHolds(target, Stealth, &sc) && !w.Qualities.Has(Spray) && !s.gazeIn(m, &sc).Has(stealthiness) {
		return min(w.Range, stealthRange)
	}
	return w.Range
}

// MustTouch reports whether m can attack a target in melee only from base to base.
func (s *State) MustTouch(m, target *Model) bool {
	return s.Rules.CommandGroups && (s.commandsGroup(m) || s.commandsGroup(target))
}

// CommanderRange returns how near its commander a model must start its activation to move
// freely. It is 0 if no rule asks that.
func (s *State) CommanderRange() geometry.Length {
	if !s.Rules.ChainOfCommand {
		return 0
	}
	return chain.Range
}

// MayRetreat reports whether the player whose turn it is can declare a Full Retreat.
func (s *State) MayRetreat() bool {
	return s.Rules.Surrender && s.Phase == Playing && !s.Players[s.Turn].Conceded
}

// Going is what each kind of terrain does to a model that moves under its own power.
type Going struct {
	Slows       Set[TerrainKind] // each inch in these costs two
	Stops       Set[TerrainKind]
	StopsCharge Set[TerrainKind]
}

// Going returns what terrain does to m.
func (s *State) Going(m *Model) Going {
	var going Going
	for _, kind := range enum.All[TerrainKind]() {
		piece := Terrain{Kind: kind}
		if kind.Rough() && s.slowedBy(m, gait{verb: Move}).Has(kind) {
			going.Slows = going.Slows.With(kind)
		}
		if s.passageOf(m, gait{verb: Move}).stoppedByTerrain(&piece) {
			going.Stops = going.Stops.With(kind)
		}
		if s.passageOf(m, gait{verb: Charge}).stoppedByTerrain(&piece) {
			going.StopsCharge = going.StopsCharge.With(kind)
		}
	}
	return going
}

// AllocationRoom returns how many more points a warjack or a horror could hold by being handed them.
func (s *State) AllocationRoom(m *Model) int { return max(0, s.poolLimit(m)-m.Pool) }

// ChargeTarget returns the model on which m must make its next attack because it charged, or nil.
func (s *State) ChargeTarget(m *Model) *Model {
	if m.Act.Moved != ByCharge {
		return nil
	}
	return s.boundTo(m)
}

// InReach is [State.Reaches] for one of m's options, with what a charge allows or forbids.
func (s *State) InReach(m *Model, o *ActionOption, target *Model) bool {
	st := step{model: m.ID, target: target.ID, weapon: o.Weapon, lender: o.Lender, options: o.Options}
	w := s.weapon(&st)
	switch {
	case s.book != nil:
		s.chooseRule(m, &st, o.Rule)
		if m.Act.Moved != ByCharge {
			return s.reachesByRules(m, w, target, &st)
		}
	case m.Act.Moved != ByCharge:
		return s.Reaches(m, w, target)
	}
	st.cause = s.attackCause(m, w, &st)
	return s.attackBar(m, w, &st) == "" && s.checkAfterCharge(m, w, &st) == nil && s.checkReach(w, &st) == nil &&
		(w.Kind != Melee || !s.barred(m, meleeAttack, target))
}

// IsOpen reports whether an option of [State.AppendRepertoire] is one of [State.AppendOptions].
// One who wants only a few of the options saves the cost of asking about the rest.
func (s *State) IsOpen(o *ActionOption) bool {
	m := s.Model(o.Model)
	return s.Phase == Playing && s.Question == nil && m.OnTable() && s.isOpen(m, o)
}
