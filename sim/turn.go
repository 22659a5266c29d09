package sim

func (g *Game) end(a *Action) error {
	if g.state.Phase != Playing {
		return g.endSetUp(a.Seat)
	}
	g.closeControl()
	g.then(step{kind: stepEndTurn})
	return nil
}

// endTurn takes the steps at the end of a turn in order, and begins the next.
func (g *Game) endTurn() {
	s := &g.state
	g.closeActivation()
	for m := range s.Army(s.Turn) {
		if !m.Act.Done {
			g.killbox(m)
		}
	}
	g.absence()
	g.scoreZone()
	g.scoreFlags()

	if s.Rules.NoHealUntil == TurnEnd {
		g.liftBans()
	}
	g.expire(func(k *Mark) bool { return k.Lasts == ForTurn }, ByMaintenance)
	g.emit(Event{Kind: TurnEnded, Seat: s.Turn})
	g.checkVictory()
	if s.Phase == Over {
		return
	}
	if round, seat, ok := s.turnAfter(); ok {
		g.beginTurn(round, seat)
	} else {
		g.finish(s.contenders(), ByLastRound)
	}
}

// turnAfter returns the next turn of a player who has models, if the game has one.
func (s *State) turnAfter() (round int, seat Seat, ok bool) {
	round = s.Round
	seat = s.Turn
	playing := s.SeatsInPlay()
	for range SeatCount {
		seat++
		if seat > SE {
			round, seat = round+1, SW
		}
		if playing.Has(seat) {
			return round, seat, round <= s.LastRound
		}
	}
	return round, seat, false
}

func (g *Game) beginTurn(round int, seat Seat) {
	s := &g.state
	// A skipped player's effects run out when their turn would have come.
	passed := SetOf(seat)
	for t := (s.Turn + 1) % SeatCount; t != seat; t = (t + 1) % SeatCount {
		passed = passed.With(t)
	}
	g.emit(Event{Kind: TurnBegan, Seat: seat, N: round})
	if s.Rules.NoHealUntil == TurnStart {
		g.liftBans()
	}
	g.expire(func(k *Mark) bool { return k.Lasts == ForRound && passed.Has(k.Seat) }, ByMaintenance)
	if s.full() {
		g.maintain()
		g.then(step{kind: stepControl})
	}
}
