package clock

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// Keeper runs the clock of one game for the table that referees it, which must
// record every note that it returns. The zero Keeper is ready.
type Keeper struct {
	reading Reading
	awake   bool
}

// CheckNote turns a player's order into the reading that is to be saved in its place.
func (k *Keeper) CheckNote(n record.Note, game *record.Record, now time.Time) (record.Note, error) {
	var o Order
	if err := json.Unmarshal(n.Data, &o); err != nil {
		return n, fmt.Errorf("the order for the clock cannot be read: %w", err)
	}
	k.load(game, now)
	s, r := game.State(), k.reading.Until(now)
	switch {
	case n.From == sim.NoSeat:
		return n, errors.New("only a player can touch the clock")
	case o.Change == Set && (o.Minutes < 1 || o.Minutes > MaxMinutes):
		return n, fmt.Errorf("give each player 1 to %d minutes, not %d", MaxMinutes, o.Minutes)
	case o.Change == Set:
		each := time.Duration(o.Minutes) * time.Minute
		r = Reading{On: true, Running: onTheClock(s), Left: [...]time.Duration{each, each, each, each}, At: now}
	case !r.On:
		return n, errors.New("the clock has not been set")
	case o.Change == Pause || o.Change == Resume:
		r.Paused = o.Change == Pause
	case o.Change == Off:
		r = Reading{Running: sim.NoSeat, At: now}
	default:
		return n, fmt.Errorf("unknown order for the clock %.20q: use set, pause, resume or off", o.Change)
	}
	r.Why = o.Change
	return k.write(n.From, r)[0], nil
}

// Tick is to be called after every line of the game, and again after the time
// that it returns, unless that is 0. An action ends a turn that is out of time.
// The clock pauses itself at a table that nobody attends.
func (k *Keeper) Tick(game *record.Record, now time.Time, attended bool) (notes []record.Note, actions []sim.Action, again time.Duration) {
	attended = !k.load(game, now) && attended
	s, r := game.State(), k.reading.Until(now)
	next := onTheClock(s)
	switch {
	case !r.On:
		return nil, nil, 0
	case r.Ticking() && !attended:
		r.Paused, r.Why = true, Deserted
		notes = k.write(sim.NoSeat, r)
	case next != r.Running, next != sim.NoSeat && k.reading.Why == RanOut:
		r.Running = next
		if next != sim.NoSeat && r.Out[next] {
			r.Left[next] = Overtime
		}
		notes = k.write(sim.NoSeat, r)
	case r.Ticking() && r.Left[next] == 0:
		r.Out[next], r.Why = true, RanOut
		return k.write(next, r), []sim.Action{forfeit(s)}, 0
	case r.Ticking() && now.Sub(k.reading.At) >= checkpoint:
		notes = k.write(sim.NoSeat, r)
	}
	if r.Ticking() {
		again = max(time.Millisecond, min(r.Left[r.Running], checkpoint-now.Sub(k.reading.At)))
	}
	return notes, nil, again
}

// load picks up a game's clock, and reports whether it had yet to. The time for
// which the game was closed is nobody's.
func (k *Keeper) load(game *record.Record, now time.Time) bool {
	if k.awake {
		return false
	}
	k.awake, k.reading = true, Last(game)
	k.reading.At = now
	return true
}

func (k *Keeper) write(from sim.Seat, r Reading) []record.Note {
	k.reading = r
	return []record.Note{note(from, r)}
}

// onTheClock returns whose time it is. Set-up is not timed.
func onTheClock(s *sim.State) sim.Seat {
	if s.Phase != sim.Playing {
		return sim.NoSeat
	}
	return s.ToAct()
}

// forfeit is what a player does by running out. A question gets the usual answer.
func forfeit(s *sim.State) sim.Action {
	if s.Question != nil {
		return sim.Action{Verb: sim.Answer, Seat: s.ToAct(), Yes: true}
	}
	return sim.Action{Verb: sim.End, Seat: s.Turn}
}
