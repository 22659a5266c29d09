package table

import (
	"bytes"
	"os"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/sim"
)

// cutSaveAfter restarts the host as if it had died just after writing the line that has some text.
func (r *rig) cutSaveAfter(text string) {
	require.NoError(r.t, r.table.Close())
	save, err := os.ReadFile(r.path)
	require.NoError(r.t, err)
	at := bytes.LastIndex(save, []byte(text))
	require.Positive(r.t, at)
	require.NoError(r.t, os.Truncate(r.path, int64(at+bytes.IndexByte(save[at:], '\n')+1)))
	r.start()
	r.settle()
}

func TestABatchCutShortAfterANoticeIsFinished(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, _, _ *end) {
		r.play(nw, "nw: dice 6 6")
		submit(t, sw.Client, "damage kara 1", "damage kara 2", "damage kara 4")
		sw.peer.Handle(sw.up[0])
		r.cutSaveAfter("the game moved on")
		assert.False(t, sw.Busy())
		assert.Equal(t, 7, sw.State().Named("kara").Damage)
	})
}

func TestAVoteThatTheSaveCallsCarriedHasBeenActedOn(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, se *end) {
		r.play(sw, "dice 6 6")
		nw.Agree(true)
		ne.Agree(true)
		r.settle()
		se.Agree(true)
		se.peer.Handle(se.up[0])
		r.cutSaveAfter("The table let")
		assert.Len(t, sw.State().Queue, 2)
	})
}

// replies sends requests as another maker's client might, and returns the replies.
func replies(p *Peer, requests ...Request) (got []Reply) {
	for i := range requests {
		p.Handle(&requests[i])
	}
	for m, _ := p.Take(false); m != nil; m, _ = p.Take(false) {
		if m.Reply != nil {
			got = append(got, *m.Reply)
		}
	}
	return got
}

func TestEveryOrderIsAnsweredWithItsOwnID(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, _, _, _ *end) {
		p := r.table.Attach(0)
		roll := []string{"sw: roll 1"}
		assert.Empty(t, replies(p, Request{}), "the answer to a pulse is no order")
		for _, bad := range []Request{
			{Client: "no spaces", ID: 1, Actions: roll}, {ID: 2, Actions: roll}, {Client: "a", Actions: roll}, {Undo: true},
		} {
			got := replies(p, bad)
			require.Len(t, got, 1)
			assert.Equal(t, bad.ID, got[0].ID)
			assert.NotNil(t, got[0].Refusal)
		}

		refused := Request{Client: "a", ID: 1, Actions: []string{"nw: roll 1"}}
		second := Request{Client: "a", ID: 2, Actions: roll, Sync: &Sync{}}
		third := Request{Client: "a", ID: 3, Actions: roll}
		got := replies(p, refused, second, third)
		require.Len(t, got, 3)
		assert.NotNil(t, got[0].Refusal)
		assert.Equal(t, got[:2], replies(p, refused, second))

		r.restart()
		again := replies(r.table.Attach(0), second, refused)
		require.Len(t, again, 2)
		assert.Equal(t, Reply{ID: 2}, again[0])
		assert.NotNil(t, again[1].Refusal)
		assert.Len(t, sw.Record().Steps(), 2)
	})
}

func TestReadyNeedsAShareOfTheDice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, nil)
		ana := r.join(0)
		require.Empty(t, r.change(ana, Sit, 0, "Ana"))
		ana.submit(Request{Change: &Change{Kind: Ready}})
		assert.Contains(t, r.refusal(ana), "share")
		assert.False(t, ana.Room().Places[sim.SW].Ready)
	})
}
