package bot

import "github.com/kommandant/kommandant/sim"

// kind is a way to play.
type kind struct {
	name, about      string
	random, searches bool
	style            style
}

// style is what a bot cares about. Its numbers are percentages of the usual,
// unless they say otherwise.
type style struct {
	zone    worth   // standing in the zone
	crowd   int     // how many models it wants there
	reserve float64 // how many inches outside it the others may wait
	clear   worth   // hurting the foes in it

	flags   [sim.SeatCount]worth // taking each flag
	guard   worth                // keeping others off flags
	raiders int                  // how many models may set out for a flag that is turns away

	stalk   worth              // walking toward a caster
	chip    worth              // hurting a caster that will survive
	nerve   [sim.SeatCount]int // how much of a caster's stamina must be in reach to go for the kill
	caution worth              // keeping its own caster safe

	envy   worth                // added to hurting a seat, for each point that the seat has
	grudge [sim.SeatCount]worth // added likewise, whatever its points
}

func each[T any](v T) [sim.SeatCount]T { return [...]T{v, v, v, v} }

// newcomer keeps a foot in the zone, and the rest of the army close enough to strike into it.
var newcomer = style{
	zone: 100, crowd: 1, reserve: 3, clear: 100, flags: each[worth](100), guard: 100, raiders: 1,
	chip: 100, nerve: each(70), caution: 100, envy: 30,
}

// with returns a style with some changes.
func (st style) with(change func(*style)) style {
	change(&st)
	return st
}

var (
	holder = newcomer.with(func(st *style) {
		st.zone = 200
		st.crowd = 4
		st.clear = 150
		st.flags = each[worth](60)
		st.raiders = 0
		st.nerve = each(110)
	})
	runner = newcomer.with(func(st *style) {
		st.flags = each[worth](300)
		st.raiders = 3
		st.clear = 40
	})
	assassin = newcomer.with(func(st *style) {
		st.stalk = 400
		st.chip = 300
		st.nerve = each(40)
		st.clear = 40
		st.flags = each[worth](60)
	})
)

var kinds = []kind{
	{name: Default, about: "plays like a sensible newcomer", style: newcomer},
	{name: "holder", about: "packs the zone and fights for it", style: holder},
	{name: "runner", about: "sends its fastest models after the flags", style: runner},
	{name: "assassin", about: "hunts casters", style: assassin},
	{name: "search", about: "tries its turn many ways on other dice, and plays the best", style: newcomer, searches: true},
	{name: "random", about: "does anything legal", random: true},
}
