package table

import (
	"maps"
	"slices"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

// pledgeCheck checks, on a client, that the host rolls the dice that it committed to.
type pledgeCheck struct {
	commitment Key // as it stood when the shares were sent
	shares     map[Entry]Key
	since      int // lines in the save when it first arrived
	problem    string
}

// share returns this client's share of the dice for a place.
func (w *pledgeCheck) share(commitment Key, e Entry) Key {
	// A host that has seen a share must not be able to pick a secret to suit it.
	if w.shares == nil || commitment != w.commitment {
		w.commitment, w.shares = commitment, map[Entry]Key{}
	}
	w.shares[e] = Key(record.FreshSeed())
	return w.shares[e]
}

// keepOnlyReady forgets shares that another screen with the same link may replace.
func (w *pledgeCheck) keepOnlyReady(room *Room) {
	maps.DeleteFunc(w.shares, func(e Entry, _ Key) bool { return !e.valid() || !room.Places[e].Ready })
}

// kept reports whether a pledge is of the commitment shown, and has a share of ours.
func (w *pledgeCheck) kept(p *record.Pledge) bool {
	for _, share := range w.shares {
		if Key(p.Commitment) == w.commitment && slices.Contains(p.Shares, sim.Seed(share)) {
			return true
		}
	}
	return false
}

// check looks at a copy of the save that has just arrived.
func (w *pledgeCheck) check(r *record.Record, seated bool) {
	if p := r.Pledge(); seated && len(w.shares) > 0 && (p == nil || !w.kept(p)) {
		w.problem = "The dice are not those that the host committed to, with your share."
	}
	w.shares, w.since = nil, len(r.Lines())
}

// watch looks at each line, and at the whole game when its secret is revealed.
func (w *pledgeCheck) watch(r *record.Record, l *record.Line) {
	if w.since > 0 && l.Number > w.since && (l.Pledge != nil || l.Seed != nil) {
		w.problem = "The host has changed the dice in mid-game."
	}
	if l.Reveal == nil {
		return
	}
	if _, err := r.Verify(); err != nil {
		w.problem = "The game does not verify: " + err.Error() + "."
	}
}
