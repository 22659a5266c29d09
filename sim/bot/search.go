package bot

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/greedy"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// searchBudget is the work that a search bot puts into a turn, in actions
// refereed. It is not a time, so that a seed gives one game on every machine.
const searchBudget = 12_000

// searcher picks a style for the turn in hand. It plays the turn in each of many
// styles with the real referee and dice of its own, lets greedy opponents answer,
// and keeps the style that leaves it likeliest to win.
type searcher struct {
	game   *sim.Game
	trial  kind
	own    Bot
	others Bot
	plans  []plan
}

// plan is a style on trial.
type plan struct {
	greedy.Style
	score float64 // the sum of its outlooks
}

// choose returns the best style for the rest of the turn. The plans are halved in
// stages, so that most of the work goes to telling the good ones apart.
func (sr *searcher) choose(s *sim.State, stance Stance, l *rng) greedy.Style {
	if sr.game == nil {
		sr.game = sim.NewGame(s, sim.NewCup(sim.Seed{}))
	}
	sr.plans = appendPlans(sr.plans[:0], s)
	stages := 0
	for n := len(sr.plans); n > 1; n = (n + 1) / 2 {
		stages++
	}
	// An action costs more on a crowded table.
	budget := searchBudget * 100 / (50 + max(50, len(s.Models)))
	plans := sr.plans
	for spent := 0; len(plans) > 1 && spent < budget; stages-- {
		for until := spent + (budget-spent)/stages; spent < until; {
			// All plans get the same dice, so that luck cancels out.
			seed := freshSeed(l)
			for i := range plans {
				outlook, work := sr.try(s, stance, plans[i].Style, seed)
				plans[i].score += outlook
				spent += work
				if spent > 2*budget {
					plans = plans[:i+1]
					break
				}
			}
		}
		slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(b.score, a.score) })
		plans = plans[:(len(plans)+1)/2]
	}
	return plans[0].Style
}

func freshSeed(l *rng) (seed sim.Seed) {
	for i := 0; i < len(seed); i += 8 {
		binary.LittleEndian.PutUint64(seed[i:], l.Uint64())
	}
	return seed
}

// try plays on until the seat's next turn, and returns its outlook and the work done.
func (sr *searcher) try(from *sim.State, stance Stance, st greedy.Style, seed sim.Seed) (float64, int) {
	g := sr.game
	g.Rewind(from)
	g.Reseed(seed)
	s := g.State()
	seat := from.Turn
	work := 1
	// Real dice that have been typed in are rolls to come, like any others.
	s.Queue = nil
	sr.trial.style = st
	sr.own.kind, sr.others.kind = &sr.trial, &kinds[0]
	sr.own.Reseed(0)
	sr.others.Reseed(0)
	sr.own.Stance = stance
	share(&sr.own.table, &sr.own, &sr.others)
	for ; s.Phase != sim.Over && (s.Round == from.Round || s.Round == from.Round+1 && s.Turn < seat); work++ {
		b := &sr.others
		if s.ToAct() == seat {
			b = &sr.own
		}
		if _, err := b.act(g); err != nil {
			break
		}
	}
	return outlook(s, seat), work
}

// patient lets the others wear each other down.
var patient = greedy.Newcomer.With(func(st *greedy.Style) {
	st.StandOff = 6
	st.Clear = 60
	st.Flags = greedy.Each[view.Worth](150)
	st.Chip = 150
})

// appendPlans adds the styles that are worth trying, the likeliest first.
func appendPlans(plans []plan, s *sim.State) []plan {
	vary := func(change func(*greedy.Style)) { plans = append(plans, plan{Style: patient.With(change)}) }
	plans = append(plans, plan{Style: patient}, plan{Style: greedy.Newcomer})
	vary(func(st *greedy.Style) { st.StandOff, st.Clear = 10, 20 })
	if s.Round == 1 {
		return plans
	}
	vary(func(st *greedy.Style) { st.ZoneModels, st.Guard = 2, 300 })
	vary(func(st *greedy.Style) { st.Caution = 10 })
	vary(func(st *greedy.Style) { st.Caution, st.Guard = 300, 30 })
	vary(func(st *greedy.Style) { st.KillThreshold, st.Chip = greedy.Each(1000), 30 })
	vary(func(st *greedy.Style) {
		st.ZoneModels = 3
		st.StandOff = 1
		st.Clear = 250
	})
	for seat := range sim.AllSeats.Without(s.Turn).All() {
		if s.Caster(seat) != nil {
			vary(func(st *greedy.Style) {
				st.KillThreshold[seat] = 0
				st.Grudge[seat] = 100
				st.Stalk = 300
				st.Caution = 30
			})
		}
		if s.Flags.Has(seat) {
			vary(func(st *greedy.Style) {
				st.Flags, st.Raiders = greedy.Each[view.Worth](50), 2
				st.Flags[seat] = 700
			})
		}
	}
	return plans
}
