package sim

import (
	"cmp"

	"github.com/kommandant/kommandant/internal/cardrule"
)

func (g *Game) end(a *Action) error {
	if g.state.Phase != Playing {
		return g.endSetUp(a.Seat)
	}
	g.closeControl()
	if g.state.book != nil {
		g.then(step{kind: stepCloseTurn})
		g.thenMoment(cardrule.EndsTurn)
	}
	g.then(step{kind: stepEndTurn})
	return nil
}

// closeTurn lets card rules have their say on the end of every activation, before the turn is scored.
func (g *Game) closeTurn() {
	s := &g.state
	g.closeActivation()
	for m := range s.Army(s.Turn) {
		if !m.Act.Done {
			g.fireFor(cardrule.EndsActivation, m)
		}
	}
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
	g.collectTithes()
	g.absence()
	g.scoreZones()
	g.scoreFlags()

	if s.Rules.NoHealUntil == TurnEnd {
		g.liftBans()
	}
	if s.full() {
		g.startConditionClocks()
	}
	g.expire(func(k *Mark) bool { return k.Lasts == ForTurn || k.Lasts == ForActivation }, ByMaintenance)
	g.emit(Event{Kind: TurnEnded, Seat: s.Turn})
	g.checkVictory()
	if s.Phase != Over {
		g.nextTurn()
	}
}

// nextTurn begins the next turn of a player who has models, or ends a game that has none left.
func (g *Game) nextTurn() {
	s := &g.state
	playing := s.SeatsInPlay()
	round, order := s.Round, s.sequenceOf(s.Round)
	waiting := order.after(s.Turn)
	// A skipped player's effects run out when their turn would have come.
	var passed Set[Seat]
	if round == 0 || SetOf(waiting...)&playing == 0 {
		if round >= s.LastRound || playing == 0 {
			g.finish(s.contenders(), ByLastRound)
			return
		}
		passed = SetOf(waiting...)
		if round > 0 {
			g.decideOrder()
		}
		round++
		order = s.sequenceOf(round)
		waiting = order[:]
	}
	for _, seat := range waiting {
		passed = passed.With(seat)
		if playing.Has(seat) {
			g.beginTurn(round, seat, passed)
			return
		}
	}
}

// beginTurn also ends the effects that last until the turn of any of the passed seats.
func (g *Game) beginTurn(round int, seat Seat, passed Set[Seat]) {
	s := &g.state
	if s.Phase != Playing && s.full() {
		g.fillHorrors()
		g.thenMoment(cardrule.BeginsGame)
	}
	g.emit(Event{Kind: TurnBegan, Seat: seat, N: round})
	if s.Rules.NoHealUntil == TurnStart {
		g.liftBans()
	}
	g.expire(func(k *Mark) bool { return k.Lasts == ForRound && passed&cmp.Or(k.MadeIn, SetOf(k.Seat)) != 0 }, ByMaintenance)
	g.renewMarks(passed)
	if s.full() {
		g.maintain()
		g.thenMoment(cardrule.BeginsTurn)
		g.then(step{kind: stepControl})
		g.thenMoment(cardrule.InControlPhase)
	}
}
