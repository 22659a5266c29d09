package sim

import (
	"github.com/kommandant/kommandant/internal/cardrule"
)

// handOn moves up to n of a model's points or tokens to another.
func (g *Game) handOn(e *cardrule.Effect, from *Model, n int, sc *scope) {
	s := &g.state
	to := s.firstOf(&e.Near, sc)
	switch {
	case to == nil || !to.OnTable() || to.ID == from.ID:
	case e.Op == cardrule.MovePoints:
		g.handOver(from, s.Keeper(to), min(n, s.losable(from), s.roomForPoints(s.Keeper(to), e, sc)), ByRule)
	default:
		token := Token(e.Word)
		n = min(n, int(from.Tokens[token]), s.tokenRoom(to, token))
		g.changeTokens(from, token, -n)
		g.changeTokens(to, token, n)
	}
}

// losable returns how many points a rule can take from m.
func (s *State) losable(m *Model) int {
	if s.under(m, cardrule.LosesNoPoints) {
		return 0
	}
	return m.Pool
}

// gainTokens gives m up to n tokens. A death yields no soul of a model that keeps it.
func (g *Game) gainTokens(c *cardrule.Clause, e *cardrule.Effect, m *Model, n int, sc *scope) {
	s, token := &g.state, Token(e.Word)
	if token == Soul && c.Kind == cardrule.Trigger && c.Moment.IsDeath() && s.keepsSoul(sc.target) {
		return
	}
	g.changeTokens(m, token, max(0, min(n, s.whole(&e.Second, sc)-int(m.Tokens[token]))))
}

// roomForPoints returns how many points an effect can give m.
func (s *State) roomForPoints(m *Model, e *cardrule.Effect, sc *scope) int {
	most := MaxStat
	switch {
	case m.is(Warbeast):
		most = s.StatOf(m, Power)
	case m.Profile.Type.Serves() && !s.takesFocus(m):
		most = 0
	case m.Profile.Type.Serves():
		most = s.poolLimit(m)
	}
	if e.Second.Given() {
		most = min(most, s.whole(&e.Second, sc))
	}
	return max(0, most-m.Pool)
}
