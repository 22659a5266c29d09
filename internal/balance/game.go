package balance

import (
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// WholeWin is what a sole winner gets. Wins are counted in twelfths, so that two,
// three or four sides that share one each get a whole number.
const WholeWin = 12

// GameRef is how to find a game again.
type GameRef struct {
	Number int    `json:"number"` // in its run, from 1
	Seed   uint64 `json:"seed,omitempty"`
	File   string `json:"file,omitempty"`
}

// Game is what is kept of one game. Begin makes it ready for another without
// allocating.
type Game struct {
	GameRef
	Rules   sim.Settings
	Seats   [sim.SeatCount]sim.Entrant
	Points  [sim.SeatCount]int
	Winners sim.Set[sim.Seat]
	Ending  Ending
	Counts  Counts
	Actions int64
	// PointsFrom holds each seat's points by their source. Partners both have their team's.
	PointsFrom [sim.SeatCount][SourceCount]int
	// Hinged holds the sources without whose points the game would have had other winners.
	Hinged sim.Set[Ending]

	rounds     []Counts              // by round, from 0
	firstRound int                   // the round in which it began
	turnsGone  int                   // in this round, whether taken or skipped
	leader     sim.Seat              // a seat of the last side to lead alone on points
	lastPoint  [sim.SeatCount]Ending // where each seat's latest point came from
	heatPoints []heatPoint
}

// heatPoint is one count for a heat map.
type heatPoint struct {
	layer Layer
	cell  uint16
}

// Begin starts to watch a game from s.
func (g *Game) Begin(ref GameRef, s *sim.State) {
	*g = Game{GameRef: ref, Rules: *s.Rules, rounds: g.rounds[:0], heatPoints: g.heatPoints[:0], firstRound: max(s.Round, 1), leader: sim.NoSeat}
	g.openRounds(s.Round)
	if s.Phase == sim.Playing {
		g.turnsGone = slices.Index(s.RoundOrder(), s.Turn) + 1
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
			g.beginTurn(e.N, slices.Index(after.RoundOrder(), e.Seat))
		case sim.TurnEnded:
			g.endTurn(after, e.Seat)
		case sim.Scored:
			g.score(e)
			g.watchLead(after)
		case sim.Damaged:
			g.countPenalty(e.Cause, KillboxDamage, AbsenceDamage, e.N)
		case sim.Killed:
			g.countDeath(after, e)
		case sim.GameEnded:
			g.finish(after, e.Cause)
		default:
		}
	}
}

// count adds to a measure in the round being played.
func (g *Game) count(m Measure, n int) { g.rounds[len(g.rounds)-1][m] += int64(n) }

// Share returns a seat's part of the win, out of [WholeWin].
func (g *Game) Share(seat sim.Seat) int64 { return shareOfWin(&g.Rules, g.Winners, seat) }

// openRounds adds counts for each round up to this one. Rounds before the game's first stay empty.
func (g *Game) openRounds(round int) {
	for next := len(g.rounds); next <= round; next++ {
		g.rounds = append(g.rounds, Counts{})
		if next >= g.firstRound {
			g.count(Rounds, 1)
		}
	}
}

// beginTurn counts the turn at a place in a round's order, and a round spent knocked out
// for each player skipped on the way to it.
func (g *Game) beginTurn(round, place int) {
	if round >= len(g.rounds) {
		g.skipRestOfRound()
		g.openRounds(round)
	}
	g.count(RoundsOut, place-g.turnsGone)
	g.count(Turns, 1)
	g.turnsGone = place + 1
}

func (g *Game) skipRestOfRound() {
	if g.turnsGone > 0 {
		g.count(RoundsOut, g.Rules.Seats().Len()-g.turnsGone)
	}
	g.turnsGone = 0
}

func (g *Game) endTurn(s *sim.State, seat sim.Seat) {
	hasCaster := false
	for m := range s.Army(seat) {
		g.addHeat(ModelsStand, s, m)
		if m.Profile.Type == sim.Caster {
			g.addHeat(CastersStand, s, m)
			hasCaster = true
		}
	}
	if !hasCaster {
		g.count(RoundsWithoutCaster, 1)
	}
}

func (g *Game) score(e *sim.Event) {
	source := OnCaster
	switch e.Cause {
	case sim.ByOverride:
		source = Otherwise
	case sim.ByZone:
		source = OnZone
		g.count(ZonePoints, e.N)
	case sim.ByFlag:
		source = OnFlag
		g.count(FlagPoints, e.N)
	default:
		g.count(CasterPoints, e.N)
	}
	for seat := range g.Rules.Team(e.Seat).All() {
		g.lastPoint[seat] = source
		if source < SourceCount {
			g.PointsFrom[seat][source] += e.N
		}
	}
}

func (g *Game) watchLead(s *sim.State) {
	leader, most := sim.NoSeat, 0
	for seat := range g.Rules.Sides(g.Rules.Seats()).All() {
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

func (g *Game) countDeath(s *sim.State, e *sim.Event) {
	m := s.Model(e.Model)
	// An ambusher that never arrived is destroyed by the rules, but did not die in the fight.
	if m == nil || e.Cause == sim.ByAmbush {
		return
	}
	g.count(ModelDeaths, 1)
	if m.Profile.Type == sim.Caster {
		g.count(CasterDeaths, 1)
		g.countPenalty(e.Cause, KillboxDeaths, AbsenceDeaths, 1)
		g.addHeat(CastersDie, s, m)
	}
}

func (g *Game) addHeat(layer Layer, s *sim.State, m *sim.Model) {
	cell := func(l geometry.Length) geometry.Length { return min(max(l*HeatSide/s.Rules.TableSize, 0), HeatSide-1) }
	g.heatPoints = append(g.heatPoints, heatPoint{layer, uint16(cell(m.Base.Center.Y)*HeatSide + cell(m.Base.Center.X))})
}

func (g *Game) finish(s *sim.State, cause sim.Cause) {
	g.Winners = s.Winners & sim.AllSeats
	g.Ending = Otherwise
	for seat := range g.Rules.Seats().All() {
		g.Seats[seat] = s.Players[seat].Entrant
		g.Points[seat] = s.Players[seat].Points
		if cause == sim.ByPoints && g.Winners.Has(seat) {
			g.Ending = g.lastPoint[seat]
		}
	}
	if cause == sim.ByLastRound {
		g.Ending = OnLastRound
		g.skipRestOfRound()
		g.count(WentTheDistance, 1)
	}
	if cause == sim.ByPoints {
		g.count(WonOnPoints, 1)
	}
	if g.scoreless() {
		g.count(Scoreless, 1)
	}
	if cause != sim.ByConcession {
		g.recount(s)
	}
	if g.Rules.Sides(g.Winners).Len() > 1 {
		g.count(SharedWins, 1)
	}
	for i := range g.rounds {
		g.Counts.add(&g.rounds[i])
	}
}

func (g *Game) scoreless() bool {
	for seat := range g.Rules.Seats().All() {
		if g.Points[seat] != g.Rules.StartingPoints(seat) {
			return false
		}
	}
	return true
}

// recount finds the sources on which the result hinged: it takes each one's points off
// the final scores, and asks who would then have won.
func (g *Game) recount(end *sim.State) {
	for source := range SourceCount {
		points := g.Points
		for seat := range points {
			points[seat] -= g.PointsFrom[seat][source]
		}
		if end.WinnersWith(points) != g.Winners {
			g.Hinged = g.Hinged.With(source)
		}
	}
}
