package eval

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// chanceToClear returns roughly the chance that a seat, in its next turn, destroys every foe that holds something.
func (r *Reader) chanceToClear(seat sim.Seat, held view.Holding) int {
	var holders view.Holders
	if r.turns[seat] == 0 || !r.FindHolders(&holders, held, r.State.Enemies(seat)) {
		return 0
	}
	gone := r.Clear(&holders, seat, (*view.Model).ShareOfKill)
	chance := sure
	for i := range holders.All() {
		// Even ample force fails now and then.
		const reliability = sure * 9 / 10
		chance = chance * gone[i] / sure * gone[i] / sure * reliability / sure
	}
	return chance
}

// readZones describes a seat's hold on the zones, and returns the points to expect of them.
func (r *Reader) readZones(seat sim.Seat) (points int) {
	const usualCrowd, usualHold = 6, 20 * sure
	s, st := r.State, r.of(seat)
	team, enemies := s.Team(seat), s.Enemies(seat)
	var offered, held, foes, reaching int
	for i := range r.Zones {
		z := &r.Zones[i]
		offered += z.Points
		foes += z.Of(enemies)
		if z.Seats&team != 0 && z.Seats&enemies == 0 {
			held += z.Points
		}
		st.setIf(oneRivalInZone, (z.Seats&enemies).Len() == 1)
		near := 0
		for m := range r.Army(sim.SetOf(seat)) {
			if z.Covers(m.At, m.R+m.Speed+m.Speed) {
				near++
			}
		}
		reaching = max(reaching, near)
		if near > 0 && s.Round+1 >= z.FromRound {
			points += z.Points * r.chanceToClear(seat, view.Holding{Zones: sim.SetOf(z.ID)})
		}
	}
	var own, theirs, surviving int
	for m := range r.Army(sim.AllSeats) {
		switch {
		case m.Zones == 0:
		case team.Has(m.Seat):
			sturdy := m.Sturdiness()
			own += sturdy
			surviving += sure * sturdy / max(1, sturdy+2*r.pressure[m.ID])
		default:
			theirs += m.Sturdiness()
		}
	}
	st.set(zonePoints, offered, 2)
	st.setIf(inZone, r.InZones[seat] > 0)
	st.set(modelsInZone, r.InZones[seat], usualCrowd)
	st.set(sturdinessInZone, own, usualHold)
	st.set(survivesInZone, surviving, 2*sure)
	st.set(holdsZone, held, 1)
	st.set(foesInZone, foes, usualCrowd)
	st.set(foesSturdinessInZone, theirs, 2*usualHold)
	st.set(clearsZone, points, sure)
	st.set(reachesZone, min(reaching, usualCrowd), usualCrowd/2)
	return points
}

// readFlags describes a seat's hopes of the flags, and returns the points to expect of them.
func (r *Reader) readFlags(seat sim.Seat) (points int) {
	const usualFlags = 3
	s, st := r.State, r.of(seat)
	var offered, best, second, nearness int
	for i := range r.Flags {
		f := &r.Flags[i]
		if !s.Stands(f.ID) {
			continue
		}
		if !s.MayTake(seat, f.Flag) {
			st.setIf(ownFlagStands, true)
			continue
		}
		offered += f.Points
		st.setIf(touchesFlag, f.Touching.Seats.Has(seat))
		runs := r.runsTo(seat, f)
		nearness = max(nearness, sure*sure/(sure+runs))
		if runs > sure {
			continue
		}
		expected := f.Points * r.chanceToClear(seat, view.Holding{Contests: sim.SetOf(f.ID)})
		second = max(second, min(best, expected))
		best = max(best, expected)
	}
	st.set(flagPointsLeft, offered, usualFlags)
	st.set(bestFlag, best, sure)
	st.set(secondFlag, second, sure)
	st.set(nearestFlag, nearness, sure)
	return best + second/2
}

// runsTo returns how many turns of running a seat's nearest model is from a flag, in parts of sure.
func (r *Reader) runsTo(seat sim.Seat, f *view.Flag) int {
	fewest := 100.0
	for m := range r.Army(sim.SetOf(seat)) {
		if run := m.Speed + m.Speed; run > 0 && m.At.Within(f.At, f.R+m.R+view.Mul(run, fewest)) {
			fewest = max(0, m.At.Distance(f.At)-f.R-m.R) / run
		}
	}
	return int(view.Mul(fewest, sure))
}
