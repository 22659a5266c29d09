package deal

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// worth is what a deal would gain the bot. It surely accepts above 30, and surely
// declines at 0 or less, which is what words that it cannot read are worth.
func (b Diplomat) worth(d *Deal, l *Ledger, s *sim.State) int {
	partners, worth := d.Parties().Without(b.Seat), 0
	first, led := leader(s)
	var counted []Term
	for _, t := range d.Terms {
		// Saying a thing twice does not make it worth more.
		for _, earlier := range counted {
			if earlier.Kind == t.Kind && earlier.Flag == t.Flag {
				t.By &^= earlier.By
			}
		}
		counted = append(counted, t)
		// What a teammate leaves alone is no gain.
		if t.By&s.Enemies(b.Seat) != 0 {
			worth += b.gain(t, s)
		}
		if t.By.Has(b.Seat) {
			worth -= b.cost(t, s)
		}
	}
	if worth > 0 && led && d.Parties()&s.Team(first) == 0 {
		worth += 30
	}
	betrayals := b.betrayals(l, s)
	for p := range partners.All() {
		worth -= 15 * betrayals[p]
		if betrayals[p] >= 3 || nearWin(s).Has(p) {
			return 0
		}
		if led && s.Team(first).Has(p) {
			worth -= 30
		}
	}
	if d.Until == 0 || d.Until > s.Round+3 {
		worth -= 10
	}
	return worth
}

// gain is what it is worth to the bot that others give a promise.
func (b Diplomat) gain(t Term, s *sim.State) int {
	switch {
	case t.Kind == NoAttacks:
		theirs := 0
		for p := range t.By.Without(b.Seat).All() {
			theirs = max(theirs, strength(s, p))
		}
		return 30 + 30*theirs/max(1, theirs+strength(s, b.Seat))
	case t.Kind == LeaveZone:
		return 55
	case t.By.Without(b.Seat)&^s.Team(t.FlagIn(s).Owner) == 0:
		return 0 // nobody can take their own side's flag
	default:
		return 20
	}
}

// cost is what the bot gives up by a promise of its own.
func (b Diplomat) cost(t Term, s *sim.State) int {
	switch {
	case t.Kind == NoAttacks:
		return 25
	case t.Kind == LeaveZone:
		return 90 // staying out also wounds its caster
	case !s.MayTake(b.Seat, t.FlagIn(s)):
		return 0
	}
	if s.SeatsWithin(t.FlagIn(s).Base, 8*geometry.Inch).Has(b.Seat) {
		return 35
	}
	return 15
}

// strength is the boxes that a player has left.
func strength(s *sim.State, seat sim.Seat) int {
	boxes := 0
	for m := range s.Army(seat) {
		boxes += m.BoxesLeft()
	}
	return boxes
}

// leader returns the one player, or the first of the one team, with the most points.
func leader(s *sim.State) (sim.Seat, bool) {
	var top Seats
	most := 1
	for seat := range s.Rules.Seats().All() {
		p := &s.Players[seat]
		switch {
		case p.Conceded:
		case p.Points > most:
			top, most = sim.SetOf(seat), p.Points
		case p.Points == most:
			top = top.With(seat)
		}
	}
	return s.Rules.Sides(top).Only()
}

// nearWin returns the players whom one more zone, flag or caster could give the game.
func nearWin(s *sim.State) Seats {
	best := s.Rules.CasterPoints()
	for _, zone := range s.Zones() {
		best = max(best, zone.Points)
	}
	for flag := range s.StandingFlags() {
		best = max(best, flag.Points)
	}
	var seats Seats
	for seat := range s.Rules.Seats().All() {
		if s.Players[seat].Points >= max(1, s.Rules.PointsToWin-best) {
			seats = seats.With(seat)
		}
	}
	return seats
}
