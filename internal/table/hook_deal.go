package table

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim/bot"
)

// dealHook checks the players' deals, and makes and answers the bots' offers.
type dealHook struct{ history deal.History }

func (h *dealHook) ledger(in hookInput) *deal.Ledger {
	h.history.Follow(in.record)
	return &h.history.Ledger
}

func (h *dealHook) checkNote(in hookInput, n *record.Note) (err error) {
	if n.Kind == deal.NoteKind {
		*n, err = h.ledger(in).CheckNote(*n, in.record.State())
	}
	return err
}

func (h *dealHook) update(in hookInput) hookOutput {
	if in.bots == 0 {
		return hookOutput{}
	}
	return hookOutput{notes: h.ledger(in).BotNotes(in.bots, botSeed(in.record), in.record.State())}
}

func (h *dealHook) prepareBot(in hookInput, player *bot.Bot) {
	s := in.record.State()
	player.Stance = deal.Diplomat{Seat: s.ToAct(), Seed: botSeed(in.record)}.Stance(h.ledger(in), s)
}

// botSeed is the seed of the bots' random choices in deals. It is the same when a game is resumed,
// and tells nothing of the dice.
func botSeed(r *record.Record) uint64 {
	h := r.Header()
	from := binary.BigEndian.AppendUint64([]byte("deals "), uint64(h.Started.Unix()))
	if h.Seed != nil {
		from = append([]byte("deals "), h.Seed[:]...)
	}
	sum := sha256.Sum256(from)
	return binary.BigEndian.Uint64(sum[:])
}
