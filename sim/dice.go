package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"slices"
)

// Face is what a six-sided die shows.
type Face uint8

const dieFaces = 6

// Dice are the dice of one roll.
type Dice struct {
	Faces [MaxDice]Face
	Count uint8
	// Entered is how many of them, from the first, were real dice typed in.
	Entered uint8
	// DropsLowest is set if the lowest of them does not count.
	DropsLowest bool
}

// All returns the faces rolled.
func (d *Dice) All() []Face { return d.Faces[:d.Count] }

// Sum returns the total of the faces that count.
func (d *Dice) Sum() int {
	sum := 0
	for _, f := range d.All() {
		sum += int(f)
	}
	if d.DropsLowest {
		sum -= int(d.Faces[d.droppedIndex()])
	}
	return sum
}

// droppedIndex returns the place of the die that does not count, or -1.
func (d *Dice) droppedIndex() int {
	if !d.DropsLowest {
		return -1
	}
	return slices.Index(d.All(), slices.Min(d.All()))
}

// Seed decides every roll of a game.
type Seed [32]byte

// SeedOf returns the seed that a number stands for.
func SeedOf(n uint64) Seed {
	return sha256.Sum256(binary.BigEndian.AppendUint64([]byte("kommandant dice "), n))
}

// Cup holds the dice to come. Each seat has a stream for each round, so that a
// change early in a game leaves the luck of later rounds alone. The streams are
// ChaCha8: past rolls tell nothing of the next.
type Cup struct {
	seed    Seed
	drawn   [MaxRounds + 1][SeatCount]uint32
	streams [SeatCount]stream
}

type stream struct {
	rand.ChaCha8
	round int
	open  bool
}

// NewCup returns a cup from which nothing has been drawn.
func NewCup(seed Seed) *Cup { return &Cup{seed: seed} }

// Confirm draws the dice that e used in that round, and reports whether e shows
// them. Confirming every event ever played brings a new cup up to date.
func (c *Cup) Confirm(round int, e *Event) bool {
	if !e.Rolls() {
		return true
	}
	honest := true
	for _, face := range e.Dice.All()[e.Dice.Entered:] {
		honest = c.draw(round, e.Seat) == face && honest
	}
	return honest
}

func (c *Cup) draw(round int, seat Seat) Face {
	s, drawn := &c.streams[seat], &c.drawn[round][seat]
	if !s.open || s.round != round {
		key := c.seed
		key[0], key[1] = key[0]^byte(round), key[1]^byte(seat)
		s.Seed(key)
		s.round, s.open = round, true
		// An undo can come back to a round, but never to its dice.
		for range *drawn {
			s.Uint64()
		}
	}
	*drawn++
	return Face(s.Uint64()%dieFaces) + 1
}

// roll takes n dice, entered ones first. They must be emitted before the next
// roll, as it is the event that takes them from the queue.
func (g *Game) roll(seat Seat, n int) Dice {
	d := Dice{Count: uint8(n)}
	d.Entered = uint8(copy(d.All(), g.state.Queue))
	for i := d.Entered; i < d.Count; i++ {
		d.Faces[i] = g.draw(seat)
	}
	g.rolled = true
	return d
}

func (g *Game) draw(seat Seat) Face {
	if len(g.recorded) == 0 {
		return g.cup.draw(g.state.Round, seat)
	}
	face := g.recorded[0]
	g.recorded = g.recorded[1:]
	return face
}

func (g *Game) rollDropping(seat Seat, n int, dropsLowest bool) Dice {
	d := g.roll(seat, n)
	d.DropsLowest = dropsLowest
	return d
}

// rollOneMore adds a die to a roll that has yet to be emitted, if it has room for one.
func (g *Game) rollOneMore(seat Seat, d *Dice) bool {
	switch {
	case d.Count == MaxDice:
		return false
	case d.Entered == d.Count && int(d.Count) < len(g.state.Queue):
		d.Faces[d.Count] = g.state.Queue[d.Count]
		d.Entered++
	default:
		d.Faces[d.Count] = g.draw(seat)
	}
	d.Count++
	return true
}

// test rolls for m and reports whether the dice and bonus reach the target.
func (g *Game) test(m *Model, cause Cause, dice, bonus, target int) bool {
	e := m.event(Rolled, cause)
	e.Dice = g.roll(m.Seat, dice)
	e.Bonus = bonus
	e.Against = target
	e.N = oneIf(e.Dice.Sum()+bonus >= target)
	g.emit(e)
	return e.N == 1
}

// rollFor rolls dice for m that are neither a success nor a failure.
func (g *Game) rollFor(m *Model, cause Cause, dice, bonus int) Dice {
	e := m.event(Rolled, cause)
	e.Dice, e.Bonus = g.roll(m.Seat, dice), bonus
	g.emit(e)
	return e.Dice
}

func (g *Game) enterDice(a *Action) error {
	if n := len(g.state.Queue) + len(a.Dice); n > MaxQueuedDice {
		return refuse("that makes %d dice waiting, and the limit is %d", n, MaxQueuedDice)
	}
	for _, face := range a.Dice {
		if face < 1 || face > dieFaces {
			return refuse("a die shows 1 to 6, not %d", face)
		}
	}
	for rest, first := a.Dice, true; first || len(rest) > 0; first = false {
		e := Event{Kind: DiceEntered, Seat: a.Seat}
		e.Dice.Count = uint8(copy(e.Dice.Faces[:], rest))
		rest = rest[e.Dice.Count:]
		g.emit(e)
	}
	return nil
}

// asD3 halves a die, rounding up.
func asD3(face Face) int { return (int(face) + 1) / 2 }
