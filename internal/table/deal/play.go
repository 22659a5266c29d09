package deal

import (
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

// BotNotes returns all that the bots in those seats have to say now, in order. It
// leaves the ledger alone.
func (l *Ledger) BotNotes(bots Seats, seed uint64, s *sim.State) []record.Note {
	var notes []record.Note
	scratch := Ledger{slices.Clone(l.Deals)}
	_ = scratch.makeBotMoves(bots, seed, s, func(n record.Note) error { // which fails only if this does
		notes = append(notes, n)
		return nil
	})
	return notes
}

// makeBotMoves enters the bots' moves until none has more to say.
func (l *Ledger) makeBotMoves(bots Seats, seed uint64, s *sim.State, onNote func(record.Note) error) error {
	for spoke := true; spoke; {
		spoke = false
		for seat := range bots.All() {
			if m, ok := (Diplomat{seat, seed}).Speak(l, s); ok && l.Check(m, s) == nil {
				if err := l.say(m, s, onNote); err != nil {
					return err
				}
				spoke = true
			}
		}
	}
	return nil
}

// Play is [bot.Play] for bots that make deals, and returns the game's ledger. If
// onNote is not nil it is given each note, after watch has had the action before it.
func Play(g *sim.Game, bots [sim.SeatCount]*bot.Bot, seed uint64,
	watch func(sim.Action, []sim.Event) error, onNote func(record.Note) error,
) (*Ledger, error) {
	l := &Ledger{}
	s := g.State()
	steps, round := 0, s.Round
	makeBotMoves := func() error {
		if err := l.makeBotMoves(s.Rules.Seats(), seed, s, onNote); err != nil {
			return err
		}
		for seat := range s.Rules.Seats().All() {
			bots[s.Players[seat].Entry].Stance = Diplomat{seat, seed}.Stance(l, s)
		}
		return nil
	}
	if err := makeBotMoves(); err != nil {
		return l, err
	}
	return l, bot.Play(g, bots, func(a sim.Action, events []sim.Event) error {
		if watch != nil {
			if err := watch(a, events); err != nil {
				return err
			}
		}
		steps++
		broken := l.Watch(steps, round, events, s)
		round = s.Round
		if len(broken) > 0 || slices.ContainsFunc(events, changesMinds) {
			return makeBotMoves()
		}
		return nil
	})
}

func changesMinds(e sim.Event) bool { return e.Kind == sim.TurnBegan || e.Kind == sim.Scored }

func (l *Ledger) say(m Move, s *sim.State, onNote func(record.Note) error) error {
	if onNote != nil {
		note, err := l.Note(m, s)
		if err == nil {
			err = onNote(note)
		}
		if err != nil {
			return err
		}
	}
	_, err := l.Make(m, s)
	return err
}
