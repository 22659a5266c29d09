package balance

import "github.com/kommandant/kommandant/sim"

// winnerSets is the number of possible sets of winners.
const winnerSets = 1 << sim.SeatCount

// Pairs sums how each game under other rules differs from the same game, with the
// same seating and dice, under the first rules.
type Pairs struct {
	Seats    [sim.SeatCount]Sum `json:"seats"`
	Players  map[string]Sum     `json:"players"`
	Measures [MeasureCount]Sum  `json:"measures"`
	// Winners counts games by who won under the first rules, then under the others.
	Winners [winnerSets][winnerSets]int64 `json:"winners"`
}

// Add counts one game under both rules.
func (p *Pairs) Add(first, other *Game) {
	for seat := range first.Rules.Seats().All() {
		p.Seats[seat].add(other.Share(seat) - first.Share(seat))
		// Rules with other sides seat the players differently.
		name := first.Seats[seat].Name
		if moved, played := other.seatOf(name, seat); played {
			gain := other.Share(moved) - first.Share(seat)
			p.credit(name, Sum{gain, gain * gain})
		}
	}
	for m := range p.Measures {
		p.Measures[m].add(other.Counts[m] - first.Counts[m])
	}
	p.Winners[first.Winners][other.Winners]++
}

// Merge adds all the pairs of o.
func (p *Pairs) Merge(o *Pairs) {
	for seat := range p.Seats {
		p.Seats[seat].merge(o.Seats[seat])
	}
	for name, sum := range o.Players {
		p.credit(name, sum)
	}
	for m := range p.Measures {
		p.Measures[m].merge(o.Measures[m])
	}
	for first := range p.Winners {
		for other, n := range o.Winners[first] {
			p.Winners[first][other] += n
		}
	}
}

func (p *Pairs) credit(player string, more Sum) {
	if p.Players == nil {
		p.Players = map[string]Sum{}
	}
	more.merge(p.Players[player])
	p.Players[player] = more
}

// seatOf returns where a player sat. It looks first where they are expected.
func (g *Game) seatOf(name string, expected sim.Seat) (sim.Seat, bool) {
	if g.Seats[expected].Name == name {
		return expected, true
	}
	for seat := range g.Rules.Seats().All() {
		if g.Seats[seat].Name == name {
			return seat, true
		}
	}
	return sim.NoSeat, false
}
