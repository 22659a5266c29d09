package sim

import "github.com/kommandant/kommandant/internal/support/enum"

// Token is a kind of counter that card rules give and spend.
type Token uint8

// The tokens.
const (
	Soul Token = iota
	Corpse
	PowerToken
	Rage
	tokenCount
)

var tokenNames = []string{"soul", "corpse", "power", "rage"}

func (t Token) String() string { return enum.Name(t, tokenNames) }

// Tokens holds a number for each [Token].
type Tokens [tokenCount]int8

// changeTokens gives m tokens or takes them, as far as it has any, or room for them.
func (g *Game) changeTokens(m *Model, t Token, by int) {
	held := int(m.Tokens[t])
	by = max(-held, min(by, MaxStat-held))
	if by != 0 {
		g.emit(Event{Kind: TokensChanged, Cause: ByRule, Seat: m.Seat, Model: m.ID, N: by, Bonus: int(t)})
	}
}

func (g *Game) setTokens(m *Model, a Action) error {
	if a.Token >= tokenCount || a.N < 0 || a.N > MaxStat {
		return refuse("a model holds 0 to %d tokens of a kind, not %d", MaxStat, a.N)
	}
	e := overrideEvent(TokensChanged, a.Seat, m)
	e.N = a.N - int(m.Tokens[a.Token])
	e.Bonus = int(a.Token)
	g.emit(e)
	return nil
}
