package greedy

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Style is what a bot cares about. Its numbers are percentages of the usual,
// unless they say otherwise.
type Style struct {
	zone       view.Worth // standing in the zone
	ZoneModels int        // how many models it wants there
	StandOff   float64    // how many inches outside it the others may wait
	Clear      view.Worth // hurting the foes in it

	Flags   [sim.SeatCount]view.Worth // taking each flag
	Guard   view.Worth                // keeping others off flags
	Raiders int                       // how many models may set out for a flag that is turns away

	Stalk         view.Worth         // walking toward a caster
	Chip          view.Worth         // hurting a caster that will survive
	KillThreshold [sim.SeatCount]int // how much of a caster's stamina must be in reach to go for the kill
	Caution       view.Worth         // keeping its own caster safe

	leaderBias view.Worth                // added to hurting a seat, for each point that the seat has
	Grudge     [sim.SeatCount]view.Worth // added likewise, whatever its points
}

func Each[T any](v T) [sim.SeatCount]T { return [...]T{v, v, v, v} }

// Newcomer keeps a foot in the zone, and the rest of the army close enough to strike into it.
var Newcomer = Style{
	zone: 100, ZoneModels: 1, StandOff: 3, Clear: 100, Flags: Each[view.Worth](100), Guard: 100, Raiders: 1,
	Chip: 100, KillThreshold: Each(70), Caution: 100, leaderBias: 30,
}

// With returns a style with some changes.
func (st Style) With(change func(*Style)) Style {
	change(&st)
	return st
}

var (
	Holder = Newcomer.With(func(st *Style) {
		st.zone = 200
		st.ZoneModels = 4
		st.Clear = 150
		st.Flags = Each[view.Worth](60)
		st.Raiders = 0
		st.KillThreshold = Each(110)
	})
	Runner = Newcomer.With(func(st *Style) {
		st.Flags = Each[view.Worth](300)
		st.Raiders = 3
		st.Clear = 40
	})
	Assassin = Newcomer.With(func(st *Style) {
		st.Stalk = 400
		st.Chip = 300
		st.KillThreshold = Each(40)
		st.Clear = 40
		st.Flags = Each[view.Worth](60)
	})
)
