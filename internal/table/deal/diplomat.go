package deal

import (
	"math/rand/v2"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// Diplomat does a bot's talking. It has no memory but the ledger, of which it
// reads only what its seat has heard, so an undo or a resumed game cannot put it
// out of step. The same seed, ledger and state always give the same moves.
type Diplomat struct {
	Seat sim.Seat
	Seed uint64
}

// Speak returns the next thing that the bot has to say, if there is one: an
// answer that it owes, or else in its own turn one offer.
func (b Diplomat) Speak(l *Ledger, s *sim.State) (Move, bool) {
	offered := false
	for i := range l.Deals {
		d := &l.Deals[i]
		if d.Awaits(s).Has(b.Seat) {
			verb := Decline
			if b.worth(d, l, s)+b.randomBelow(s.Round, d.From, 30) > 30 {
				verb = Accept
			}
			return Move{Verb: verb, Seat: b.Seat, Deal: d.ID}, true
		}
		offered = offered || d.From == b.Seat && (d.Round >= s.Round || d.Status(s) == Waiting)
	}
	if offered || s.Phase != sim.Playing || s.Turn != b.Seat || !s.InControl || s.Round >= s.LastRound {
		return Move{}, false
	}
	offer, ok := b.draft(l, s)
	return Move{Verb: Propose, Seat: b.Seat, Offer: offer}, ok
}

// draft looks for allies against the leader or, while nobody leads, for a quiet flank.
func (b Diplomat) draft(l *Ledger, s *sim.State) (Offer, bool) {
	free := s.SeatsInPlay() & s.Enemies(b.Seat)
	// With one rival, what helps either harms the other.
	if s.Rules.Sides(s.Enemies(b.Seat)).Len() < 2 {
		return Offer{}, false
	}
	for i := range l.Deals {
		d := &l.Deals[i]
		if status := d.Status(s); d.Parties().Has(b.Seat) && (status == InForce || status == Waiting) {
			free &^= d.Parties()
		} else if d.From == b.Seat && status != Kept && d.Round == s.Round-1 {
			free &^= d.To // it does not pester
		}
	}
	for seat, betrayals := range b.betrayals(l, s) {
		if betrayals > 0 {
			free = free.Without(sim.Seat(seat))
		}
	}
	offer := Offer{Until: s.Round + 2}
	if offer.Until > s.LastRound {
		offer.Until = 0
	}
	if first, ok := leader(s); ok {
		offer.To, offer.Text = free.Without(first), "We are behind. Let us stop the leader first."
		offer.Terms, offer.Private = []Term{{Kind: NoAttacks, By: offer.To.With(b.Seat)}}, offer.To.Len() == 1
		return offer, first != b.Seat && offer.To != 0
	}
	// Half the time this is one of its two neighbours, and otherwise nobody.
	draw := b.randomBelow(s.Round, b.Seat, 4)
	partner := b.Seat.Neighbours()[draw/2]
	if draw%2 == 0 || !free.Has(partner) {
		return Offer{}, false
	}
	offer.To, offer.Private = sim.SetOf(partner), b.randomBelow(s.Round, partner, 2) == 0
	offer.Terms = []Term{{Kind: NoAttacks, By: offer.To.With(b.Seat)}}
	if mine, theirs := standingFlagOf(b.Seat, s), standingFlagOf(partner, s); mine != nil && theirs != nil {
		offer.Terms = append(offer.Terms,
			Term{Kind: LeaveFlag, By: offer.To, Flag: mine.Name}, Term{Kind: LeaveFlag, By: sim.SetOf(b.Seat), Flag: theirs.Name})
	}
	return offer, true
}

// standingFlagOf returns the first flag on the table that a seat owns, or nil.
func standingFlagOf(owner sim.Seat, s *sim.State) *sim.Flag {
	for flag := range s.StandingFlags() {
		if flag.Owner == owner {
			return flag
		}
	}
	return nil
}

// Stance returns how the bot should play its turn. It keeps its word until a
// partner is a point from winning, or, if it is the faithless sort, it is itself.
func (b Diplomat) Stance(l *Ledger, s *sim.State) bot.Stance {
	var stance bot.Stance
	faithless := nearWin(s).Has(b.Seat) && b.randomBelow(0, b.Seat, 3) > 0
	for i := range l.Deals {
		d := &l.Deals[i]
		partners := d.Parties().Without(b.Seat)
		// It also honours its own offer, for the round, while a person thinks it over.
		standing := d.Status(s) == InForce || d.Status(s) == Waiting && d.From == b.Seat && d.Round == s.Round
		if !standing || faithless || partners&nearWin(s) != 0 {
			continue
		}
		for _, t := range d.Terms {
			switch {
			case !t.By.Has(b.Seat):
			case t.Kind == NoAttacks:
				stance.Spare |= partners
			case t.Kind == LeaveFlag:
				stance.LeaveFlags = stance.LeaveFlags.With(t.FlagIn(s).ID)
			default:
				stance.AvoidZone = true
			}
		}
	}
	for seat, betrayals := range b.betrayals(l, s) {
		stance.Grudge[seat] = min(100, 20*betrayals)
	}
	if first, ok := leader(s); ok && s.Opposes(b.Seat, first) {
		for seat := range s.Team(first).All() {
			stance.Grudge[seat] += 25 * s.Players[first].Points
		}
	}
	return stance
}

// betrayals counts each player's broken deals that the bot knows of. One that it was
// party to counts three times.
func (b Diplomat) betrayals(l *Ledger, s *sim.State) (betrayals [sim.SeatCount]int) {
	for i := range l.Deals {
		d := &l.Deals[i]
		if d.Breach == nil || d.Breach.Seat == b.Seat || !d.KnownTo(sim.SetOf(b.Seat), s) {
			continue
		}
		betrayals[d.Breach.Seat]++
		if d.Parties().Has(b.Seat) {
			betrayals[d.Breach.Seat] += 2
		}
	}
	return betrayals
}

// randomBelow is a number below n that depends only on the seed, the round and a player,
// so asking again in the same round does not change the bot's mind.
func (b Diplomat) randomBelow(round int, about sim.Seat, n int) int {
	var source rand.PCG
	source.Seed(b.Seed, uint64((round*sim.SeatCount+int(about))*sim.SeatCount+int(b.Seat))*0x9e3779b97f4a7c15)
	return int(source.Uint64() % uint64(n))
}
