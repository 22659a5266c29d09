package sim

// contenders returns the players who can still win.
func (s *State) contenders() Set[Seat] {
	seats := s.Rules.Seats()
	for seat := range s.Players {
		if s.Players[seat].Conceded {
			seats = seats.Without(Seat(seat))
		}
	}
	return seats
}

// checkVictory ends the game if it is decided and no action is in hand.
func (g *Game) checkVictory() {
	s := &g.state
	if g.unjudged&decisive == 0 || s.Phase == Over || s.Question != nil {
		return
	}
	g.unjudged = 0
	contenders := s.contenders()
	for seat := range contenders.All() {
		if s.Players[seat].Points >= s.Rules.PointsToWin {
			g.finish(contenders, ByPoints)
			return
		}
	}
	left := s.SeatsInPlay() & contenders
	conceded := s.Rules.Seats() &^ contenders
	switch last, alone := s.oneSide(left); {
	case left == 0:
		g.finish(contenders, ByWipeOut)
	case alone && conceded&s.Enemies(last) != 0:
		g.finish(s.Team(last)&contenders, ByConcession)
	}
}

// decisive events are those that can end a game.
const decisive uint64 = 1<<Scored | 1<<Conceded | 1<<Killed | 1<<Left

// finish ends the game in favour of the best of the given players.
func (g *Game) finish(among Set[Seat], cause Cause) {
	s := &g.state
	for i := range s.Models {
		if m := &s.Models[i]; m.Status == Waiting && s.Phase == Playing {
			g.emit(Event{Kind: Killed, Cause: ByAmbush, Seat: NoSeat, Model: m.ID})
		}
	}
	winners := s.winnersAmong(among, func(seat Seat) int { return s.Players[seat].Points })
	for seat := range winners.All() {
		g.emit(Event{Kind: Won, Cause: cause, Seat: seat})
	}
	g.emit(Event{Kind: GameEnded, Cause: cause, Seat: NoSeat})
}

// WinnersWith returns who would win if the game ended as it stands, but with these points.
func (s *State) WinnersWith(points [SeatCount]int) Set[Seat] {
	return s.winnersAmong(s.contenders(), func(seat Seat) int { return points[seat] })
}

func (s *State) winnersAmong(among Set[Seat], points func(Seat) int) Set[Seat] {
	winners := best(among, points)
	if s.Rules.Tiebreak == ByArmyPoints {
		winners = best(winners, s.armyPointsDestroyed)
		winners = best(winners, s.armyPointsInZone)
	}
	return winners
}

// best returns the seats that are level at the top.
func best(among Set[Seat], score func(Seat) int) Set[Seat] {
	var top Set[Seat]
	highest := 0
	for seat := range among.All() {
		if n := score(seat); top == 0 || n > highest {
			top, highest = SetOf(seat), n
		} else if n == highest {
			top = top.With(seat)
		}
	}
	return top
}

// armyPointsDestroyed returns what a seat's team has destroyed.
func (s *State) armyPointsDestroyed(seat Seat) int {
	sum := 0
	for member := range s.Team(seat).All() {
		sum += s.Players[member].Destroyed
	}
	return sum
}

// armyPointsInZone returns what a seat's team has in the zones.
func (s *State) armyPointsInZone(seat Seat) int {
	sum := 0
	for m := range s.Standing() {
		if s.Team(seat).Has(m.Seat) && s.InAnyZone(m.Base) {
			sum += m.Recruit.Cost
		}
	}
	return sum
}

func (g *Game) concede(a *Action) error {
	s := &g.state
	if s.Players[a.Seat].Conceded && !s.SeatsInPlay().Has(a.Seat) {
		return refuse("%v has already conceded", a.Seat)
	}
	// The action in hand is finished first, as if its questions had timed out.
	for s.Question != nil {
		g.reply(true, NoModel)
		g.resolve()
	}
	g.checkVictory()
	if s.Phase == Over {
		return nil
	}
	g.emit(Event{Kind: Conceded, Seat: a.Seat})
	g.withdraw(a.Seat, ByConcession)
	g.checkVictory()
	switch {
	case s.Phase == Over || a.Seat != s.Turn:
		return nil
	case s.Phase == Playing:
		return g.end(a)
	default:
		g.nextSetUp()
		return nil
	}
}

// withdraw takes all of a seat's models from play. Nobody scores for them.
func (g *Game) withdraw(seat Seat, cause Cause) {
	for i := range g.state.Models {
		if m := &g.state.Models[i]; m.Seat == seat && m.InPlay() {
			g.emit(m.event(Left, cause))
			g.expireMarksOf(m)
		}
	}
}

// callTime makes this round the last. That the players agree is for the table
// to see to.
func (g *Game) callTime(a *Action) error {
	if g.state.LastRound == g.state.Round {
		return refuse("round %d is already the last", g.state.Round)
	}
	g.emit(Event{Kind: LastRoundSet, Seat: a.Seat, N: g.state.Round})
	return nil
}
