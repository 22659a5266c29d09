package table

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim/bot"
)

// broker vets the players' deals, and does the bots' talking.
type broker struct{ minutes deal.Minutes }

func newBroker() adviser { return &broker{} }

func (b *broker) ledger(m moment) *deal.Ledger {
	b.minutes.Follow(m.record)
	return &b.minutes.Ledger
}

func (b *broker) check(m moment, n *record.Note) (err error) {
	if n.Kind == deal.NoteKind {
		*n, err = b.ledger(m).Vet(*n, m.record.State())
	}
	return err
}

func (b *broker) advise(m moment) advice {
	if m.bots == 0 {
		return advice{}
	}
	return advice{notes: b.ledger(m).Confer(m.bots, temper(m.record), m.record.State())}
}

func (b *broker) brief(m moment, player *bot.Bot) {
	s := m.record.State()
	player.Stance = deal.Diplomat{Seat: s.ToAct(), Seed: temper(m.record)}.Stance(b.ledger(m), s)
}

// temper is the seed of the bots' whims. It is the same when a game is resumed,
// and tells nothing of the dice.
func temper(r *record.Record) uint64 {
	h := r.Header()
	from := binary.BigEndian.AppendUint64([]byte("deals "), uint64(h.Started.Unix()))
	if h.Seed != nil {
		from = append([]byte("deals "), h.Seed[:]...)
	}
	sum := sha256.Sum256(from)
	return binary.BigEndian.Uint64(sum[:])
}
