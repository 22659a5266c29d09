package eval

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// The usual full size of a caster.
const (
	usualBoxes            = 18
	usualPoints           = 6
	usualCasterSturdiness = 20 * sure
)

func (r *Reader) readCasters() {
	r.kills = [sim.SeatCount][sim.SeatCount]int{}
	s := r.State
	for seat := range r.position.Contenders.All() {
		caster := r.Caster(seat)
		if caster == nil {
			continue
		}
		st := r.of(seat)
		st.setIf(hasCaster, true)
		st.set(casterBoxes, caster.BoxesLeft(), usualBoxes)
		st.set(casterPoints, caster.Pool, usualPoints)
		st.set(casterSturdiness, caster.Sturdiness(), usualCasterSturdiness)
		st.setIf(diesOfOnePenalty, caster.BoxesLeft() <= s.Rules.PenaltyDamage)
		st.setIf(diesOfTwoPenalties, caster.BoxesLeft() <= 2*s.Rules.PenaltyDamage)
		st.setIf(hasFeat, !caster.Conditions.Has(sim.FeatUsed))
		st.setIf(casterDown, caster.Down())
		st.setIf(casterInMelee, s.InMelee(caster.Model))
		if r.turns[seat] > 0 {
			nextRound := s.LastRound + 1 - r.turns[seat]
			const tenths = 10
			depth := view.Mul(r.KillboxDepth(caster.At, caster.R, nextRound), tenths)
			st.set(farFromSafety, int(depth), int(view.Mul(caster.Speed, tenths)))
		}
		r.readThreats(caster)
	}
}

func (r *Reader) readThreats(caster *view.Model) {
	s, st := r.State, r.of(caster.Seat)
	var damage, open [sim.SeatCount]int
	r.threats = r.AppendThreats(r.threats[:0], caster, 0, s.Enemies(caster.Seat))
	for i := range r.threats {
		threat := &r.threats[i]
		damage[threat.Seat] += threat.DamageAt(caster.At)
		if threat.DamageAt(caster.At) >= sure && r.isOpen(r.Model(threat.By), caster) {
			open[threat.Seat] += threat.DamageAt(caster.At)
		}
	}
	worst, all, ofWinner := 0, 0, 0
	for rival := range s.Enemies(caster.Seat).All() {
		if r.turns[rival] == 0 {
			continue
		}
		share := damage[rival] / int(max(1, caster.Health))
		r.kills[rival][caster.Seat] = share
		r.noteOpenThreat(rival, caster, open[rival]/int(max(1, caster.Health)))
		worst = max(worst, share)
		all += share
		if r.needs[rival] <= s.Rules.CasterPoints() {
			ofWinner = max(ofWinner, share)
		}
	}
	st.set(worstThreat, worst, sure)
	st.set(allThreats, all, 2*sure)
	st.set(threatOfWinner, ofWinner, sure)
}

// isOpen reports whether nothing plainly keeps a model from attacking a caster: a screen, or another's melee.
func (r *Reader) isOpen(m, caster *view.Model) bool {
	if m.Near(m.At, caster, m.Reach) {
		return true
	}
	for foe := range r.Within(m.At, m.MeleeHorizon, r.State.Enemies(m.Seat)) {
		if foe.Threatens(m) {
			return false
		}
	}
	return r.Sees(m, m.At, caster)
}

func (r *Reader) noteOpenThreat(rival sim.Seat, caster *view.Model, share int) {
	r.of(caster.Seat).raise(worstOpenThreat, share, sure)
	r.of(rival).raise(bestOpenKill, share, sure)
	if rival == r.State.Turn {
		r.of(caster.Seat).set(nextOpenThreat, share, sure)
	}
}

// readKills describes a seat's hopes of the enemies' casters, and returns the points to expect of them.
func (r *Reader) readKills(seat sim.Seat) (points int) {
	const usualCasters = 3
	s, st := r.State, r.of(seat)
	best, second, casters, fewestBoxes := 0, 0, 0, usualBoxes
	for rival := range s.Enemies(seat).All() {
		caster := s.Caster(rival)
		if caster == nil {
			continue
		}
		casters++
		fewestBoxes = min(fewestBoxes, caster.BoxesLeft())
		share := r.kills[seat][rival]
		second = max(second, min(best, share))
		best = max(best, share)
	}
	st.set(casterPointsLeft, casters*s.Rules.CasterPoints(), usualCasters)
	st.set(bestKill, best, sure)
	st.set(secondKill, second, sure)
	st.set(weakestCaster, usualBoxes-fewestBoxes, usualBoxes)
	// Much of an army never gets through, so it takes half as much again as the caster has to be sure.
	return max(0, min(sure, best-sure/2)) * s.Rules.CasterPoints()
}
