package eval

import (
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

const sure = view.Sure

// Reader describes positions. It keeps its memory from one to the next.
type Reader struct {
	*view.Table
	position *Position

	needs   [sim.SeatCount]int                // the points that would win each seat the game
	turns   [sim.SeatCount]int                // that each has left
	kills   [sim.SeatCount][sim.SeatCount]int // the share of each seat's caster that each other seat can destroy
	threats []view.Threat
	targets []*view.Model
	// pressure is the typical attacks that each model can expect, if every foe spreads its own evenly.
	pressure []int
}

// Read describes the game on a table, which must not be over.
func (r *Reader) Read(t *view.Table, position *Position) {
	r.Table = t
	r.position = position
	*position = Position{}
	for seat := range t.State.Rules.Seats().All() {
		if !t.State.Players[seat].Conceded {
			position.Contenders = position.Contenders.With(seat)
		}
	}
	r.readClock()
	r.readScore()
	r.readArmies()
	r.readCasters()
	for seat := range position.Contenders.All() {
		st := r.of(seat)
		points := r.readKills(seat) + r.readZones(seat) + r.readFlags(seat)
		if r.turns[seat] > 0 {
			st.set(pointsInReach, points, 2*sure)
			st.set(winInReach, min(sure, points-(r.needs[seat]-1)*sure), sure)
		}
	}
}

func (r *Reader) of(seat sim.Seat) *Standing { return &r.position.Standings[seat] }

func (r *Reader) readClock() {
	const usualTurns, usualRounds = 28, 7
	s := r.State
	r.turns = [sim.SeatCount]int{}
	r.turns[s.Turn] = 1
	r.of(s.Turn).setIf(playsNow, true)
	all := 1
	for _, seat := range s.TurnsAhead() {
		if r.turns[seat] == 0 {
			r.of(seat).setIf(playsNext, all == 1)
			r.of(seat).setIf(playsAfterNext, all == 2)
		}
		r.turns[seat]++
		all++
	}
	sides := s.Rules.Sides(r.position.Contenders).Len()
	for seat := range r.position.Contenders.All() {
		st := r.of(seat)
		st.set(ownTurnsLeft, r.turns[seat], usualRounds)
		st.setIf(noTurnLeft, r.turns[seat] == 0)
		st.setIf(oneTurnLeft, r.turns[seat] == 1)
		st.setIf(twoTurnsLeft, r.turns[seat] == 2)
		st.set(allTurnsLeft, all, usualTurns)
		st.setIf(firstRound, s.Round == 1)
		st.setIf(twoSides, sides == 2)
		st.setIf(threeSides, sides == 3)
		st.setIf(hasPartner, s.Rules.Teams)
		st.setIf(scoresSeldom, s.Rules.Scoring != sim.EveryTurn)
	}
}

func (r *Reader) readScore() {
	const manyPoints = 4
	s := r.State
	for seat := range r.position.Contenders.All() {
		own := &s.Players[seat]
		best, level, mostDestroyed := 0, 1, 0
		for rival := range (s.Enemies(seat) & r.position.Contenders).All() {
			other := &s.Players[rival]
			best = max(best, other.Points)
			if other.Points == own.Points {
				level++
				mostDestroyed = max(mostDestroyed, other.Destroyed)
			}
		}
		need, lead := s.Rules.PointsToWin-own.Points, own.Points-best
		r.needs[seat] = need
		st := r.of(seat)
		st.setIf(needsOne, need == 1)
		st.setIf(needsTwo, need == 2)
		st.setIf(needsThree, need == 3)
		st.set(pointsNeeded, need, manyPoints)
		st.setIf(leadsByOne, lead == 1)
		st.setIf(leadsByMore, lead > 1)
		if lead >= 0 {
			st.set(shareOfLead, 1, level)
		}
		st.setIf(trailsByOne, lead == -1)
		st.set(trailsByMore, -lead-1, 1)
		st.setIf(rivalNeedsOne, s.Rules.PointsToWin-best == 1)
		st.setIf(rivalNeedsTwo, s.Rules.PointsToWin-best == 2)
		st.setIf(winsTiebreak, s.Rules.Tiebreak == sim.ByArmyPoints && lead == 0 && own.Destroyed > mostDestroyed)
	}
}
