package sim

import "slices"

// rollOff seats the players in descending order of a d6.
func (g *Game) rollOff() error {
	s := &g.state
	ranked := g.rank(s.Rules.Seats())
	if s.Rules.Teams {
		ranked = keepPartners(ranked)
	}
	var entries []int
	for _, seat := range ranked {
		entries = append(entries, s.Players[seat].Entry)
	}
	for place, entry := range entries {
		g.emit(Event{Kind: Seated, Seat: s.Rules.Seats().nth(place), N: entry})
	}
	g.beginSetUp(s.setUpAfter(RollingOff, SE))
	return nil
}

// keepPartners reorders a ranking so that partners still face each other: the
// best of each team, and then their partners.
func keepPartners(ranked []Seat) []Seat {
	first := ranked[0]
	second := ranked[slices.IndexFunc(ranked, func(seat Seat) bool { return seat != first && seat != first.opposite() })]
	return []Seat{first, second, first.opposite(), second.opposite()}
}

// rank orders players by a d6 each. Those who tie roll again among themselves.
func (g *Game) rank(seats Set[Seat]) []Seat {
	if seat, alone := seats.Only(); alone {
		return []Seat{seat}
	}
	var byFace [dieFaces + 1]Set[Seat]
	for seat := range seats.All() {
		dice := g.roll(seat, 1)
		g.emit(Event{Kind: Rolled, Cause: ByRollOff, Seat: seat, Dice: dice})
		byFace[dice.Sum()] = byFace[dice.Sum()].With(seat)
	}
	var order []Seat
	for face := dieFaces; face > 0; face-- {
		if byFace[face] != 0 {
			order = append(order, g.rank(byFace[face])...)
		}
	}
	return order
}
