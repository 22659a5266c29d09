package balance

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// Whole is a win in the units in which it is counted: one, two, three or four
// winners each get a whole number of them.
const Whole = 12

// Ref is how to find a game again.
type Ref struct {
	Number int    `json:"number"` // in its run, from 1
	Seed   uint64 `json:"seed,omitempty"`
	File   string `json:"file,omitempty"`
}

// Game is what is kept of one game. Begin makes it ready for another without
// allocating.
type Game struct {
	Ref
	Seats   [sim.SeatCount]sim.Entrant
	Points  [sim.SeatCount]int
	Winners sim.Set[sim.Seat]
	Ending  Ending
	Counts  Counts
	Actions int64

	rounds    []Counts // by round, from 0
	first     int      // the round in which it began
	turn      sim.Seat
	leader    sim.Seat
	lastPoint [sim.SeatCount]Ending
	spots     []spot
}

type spot struct {
	layer Layer
	cell  uint16
}

// Begin starts to watch a game from s.
func (g *Game) Begin(ref Ref, s *sim.State) {
	*g = Game{Ref: ref, rounds: g.rounds[:0], spots: g.spots[:0], first: max(s.Round, 1), turn: sim.NoSeat, leader: sim.NoSeat}
	g.reach(s.Round)
	if s.Phase == sim.Playing {
		g.turn = s.Turn
		g.count(Turns, 1)
		g.watchLead(s)
	}
}

// Watch takes in the events of one action, and the state after them.
func (g *Game) Watch(events []sim.Event, after *sim.State) {
	g.Actions++
	for i := range events {
		switch e := &events[i]; e.Kind {
		case sim.TurnBegan:
			g.beginTurn(e.N, e.Seat)
		case sim.TurnEnded:
			g.endTurn(after, e.Seat)
		case sim.Scored:
			g.score(e)
			g.watchLead(after)
		case sim.Damaged:
			g.countPenalty(e.Cause, KillboxDamage, AbsenceDamage, e.N)
		case sim.Killed:
			g.mourn(after, e)
		case sim.GameEnded:
			g.finish(after, e.Cause)
		default:
		}
	}
}

// count adds to a measure in the round being played.
func (g *Game) count(m Measure, n int) { g.rounds[len(g.rounds)-1][m] += int64(n) }

// Share returns a seat's part of the win, out of [Whole].
func (g *Game) Share(seat sim.Seat) int64 { return ShareOf(g.Winners, seat) }

// ShareOf returns a seat's part of a win by those winners, out of [Whole].
func ShareOf(winners sim.Set[sim.Seat], seat sim.Seat) int64 {
	if !winners.Has(seat) {
		return 0
	}
	return Whole / int64(winners.Len())
}

// reach opens each round up to this one. Rounds before the game's first stay empty.
func (g *Game) reach(round int) {
	for next := len(g.rounds); next <= round; next++ {
		g.rounds = append(g.rounds, Counts{})
		if next >= g.first {
			g.count(Rounds, 1)
		}
	}
}

func (g *Game) beginTurn(round int, seat sim.Seat) {
	if round >= len(g.rounds) {
		if g.turn != sim.NoSeat {
			g.count(RoundsOut, int(sim.SE-g.turn))
		}
		g.turn = sim.NoSeat
		g.reach(round)
	}
	g.count(RoundsOut, int(seat-g.turn-1))
	g.count(Turns, 1)
	g.turn = seat
}

func (g *Game) endTurn(s *sim.State, seat sim.Seat) {
	led := false
	for m := range s.Army(seat) {
		g.mark(ModelsStand, s, m)
		if m.Profile.Type == sim.Caster {
			g.mark(CastersStand, s, m)
			led = true
		}
	}
	if !led {
		g.count(RoundsWithoutCaster, 1)
	}
}

func (g *Game) score(e *sim.Event) {
	switch e.Cause {
	case sim.ByOverride:
		g.lastPoint[e.Seat] = Otherwise
	case sim.ByZone:
		g.lastPoint[e.Seat] = OnZone
		g.count(ZonePoints, e.N)
	case sim.ByFlag:
		g.lastPoint[e.Seat] = OnFlag
		g.count(FlagPoints, e.N)
	default:
		g.lastPoint[e.Seat] = OnCaster
		g.count(CasterPoints, e.N)
	}
}

func (g *Game) watchLead(s *sim.State) {
	leader, most := sim.NoSeat, 0
	for seat := range sim.AllSeats.All() {
		if points := s.Players[seat].Points; points > most {
			leader, most = seat, points
		} else if points == most {
			leader = sim.NoSeat
		}
	}
	if leader == sim.NoSeat {
		return
	}
	if g.leader != sim.NoSeat && leader != g.leader {
		g.count(LeadChanges, 1)
	}
	g.leader = leader
}

func (g *Game) countPenalty(cause sim.Cause, killbox, absence Measure, n int) {
	switch cause {
	case sim.ByKillbox:
		g.count(killbox, n)
	case sim.ByAbsence:
		g.count(absence, n)
	default:
	}
}

func (g *Game) mourn(s *sim.State, e *sim.Event) {
	m := s.Model(e.Model)
	if m == nil || e.Cause == sim.ByAmbush {
		return
	}
	g.count(ModelDeaths, 1)
	if m.Profile.Type == sim.Caster {
		g.count(CasterDeaths, 1)
		g.countPenalty(e.Cause, KillboxDeaths, AbsenceDeaths, 1)
		g.mark(CastersDie, s, m)
	}
}

func (g *Game) mark(layer Layer, s *sim.State, m *sim.Model) {
	cell := func(l geometry.Length) geometry.Length { return min(max(l*HeatSide/s.Rules.TableSize, 0), HeatSide-1) }
	g.spots = append(g.spots, spot{layer, uint16(cell(m.Base.Center.Y)*HeatSide + cell(m.Base.Center.X))})
}

func (g *Game) finish(s *sim.State, cause sim.Cause) {
	g.Winners, g.Ending = s.Winners&sim.AllSeats, Otherwise
	for seat := range sim.AllSeats.All() {
		g.Seats[seat], g.Points[seat] = s.Players[seat].Entrant, s.Players[seat].Points
		if cause == sim.ByPoints && g.Winners.Has(seat) {
			g.Ending = g.lastPoint[seat]
		}
	}
	if cause == sim.ByLastRound {
		g.Ending = OnLastRound
		g.count(RoundsOut, int(sim.SE-g.turn))
		g.count(WentTheDistance, 1)
	}
	if g.Winners.Len() > 1 {
		g.count(SharedWins, 1)
	}
	for i := range g.rounds {
		g.Counts.add(&g.rounds[i])
	}
}
