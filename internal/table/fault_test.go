package table

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot"
)

var faultGames = flag.Int("fault-games", 2, "how many games the fault test plays")

// faultyNetwork plays a game over wires that lose, delay and double, to a host that dies.
type faultyNetwork struct {
	*rig
	rng *rand.Rand
	bot *bot.Bot

	told    int64          // the size of the save when anyone was last told anything
	sent    map[string]int // how many lines each request should make, by Ref
	acked   []string
	pending map[*end]string
	seen    map[int]string // the hash that some client saw on each line
	faults  map[string]int
}

func TestWholeGamesSurviveLostLateAndDoubledMessagesAndHostKills(t *testing.T) {
	testenv.Slow(t)
	for seed := range uint64(*faultGames) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := newFaultyNetwork(t, seed)
				for ticks := 0; !s.over(); ticks++ {
					require.Less(t, ticks, 500_000, "the game is stuck")
					s.tick(s.ends[s.rng.IntN(len(s.ends))])
					synctest.Wait()
				}
				s.check()
			})
		})
	}
}

func newFaultyNetwork(t *testing.T, seed uint64) *faultyNetwork {
	player, err := bot.New(bot.Default, seed)
	require.NoError(t, err)
	s := &faultyNetwork{
		rig: newRig(t, nil), rng: rand.New(rand.NewPCG(seed, 0)), bot: player,
		sent: map[string]int{}, pending: map[*end]string{}, seen: map[int]string{}, faults: map[string]int{},
	}
	for entry := range Entry(sim.SeatCount) {
		e := s.join(entry)
		s.change(e, Sit, entry, "")
		e.submit(Request{Change: &Change{Kind: Ready, Entry: entry, Share: Key(sim.SeedOf(seed))}})
		s.settle()
	}
	s.told = s.size()
	return s
}

func (s *faultyNetwork) over() bool {
	return !slices.ContainsFunc(s.ends, func(e *end) bool { return !e.Room().Revealed || e.Busy() || e.next != nil })
}

func (s *faultyNetwork) size() int64 {
	info, err := os.Stat(s.path)
	require.NoError(s.t, err)
	return info.Size()
}

func (s *faultyNetwork) fault(name string, oneIn int) bool {
	strikes := s.rng.IntN(oneIn) == 0
	if strikes {
		s.faults[name]++
	}
	return strikes
}

// carry takes something off a wire, or loses it, or leaves a copy behind. Any
// can overtake the rest.
func carry[T any](s *faultyNetwork, wire *[]*T, deliver func(*T)) {
	if len(*wire) == 0 {
		return
	}
	at := 0
	if len(*wire) > 1 && s.fault("late", 4) {
		at = s.rng.IntN(len(*wire))
	}
	item := (*wire)[at]
	if !s.fault("doubled", 8) {
		*wire = slices.Delete(*wire, at, at+1)
	}
	if !s.fault("lost", 8) {
		deliver(item)
	}
}

func (s *faultyNetwork) tick(e *end) {
	before := s.size()
	carry(s, &e.up, e.peer.Handle)
	if s.size() > before && s.fault("killed while writing", 40) || s.fault("killed", 3000) {
		s.kill()
		return
	}
	if s.rng.IntN(2) == 0 {
		s.take(e, s.rng.IntN(4) == 0)
		s.told = s.size()
	}
	carry(s, &e.down, e.mail.receive)
	switch {
	case s.fault("reconnected", 300):
		s.connect(e)
	case s.fault("reloaded", 1500):
		e.Client = newClient()
		delete(s.pending, e)
		s.connect(e)
	}
	s.poll(e)
	s.act(e)
}

// kill loses any part of what the host had written but told nobody of.
func (s *faultyNetwork) kill() {
	require.NoError(s.t, s.table.Close())
	require.NoError(s.t, os.Truncate(s.path, s.told+s.rng.Int64N(s.size()-s.told+1)))
	s.start()
}

func (s *faultyNetwork) poll(e *end) {
	updates := e.Poll()
	require.Empty(s.t, e.Status().LinkError+e.Status().DiceError)
	for _, u := range updates {
		if u.Line != nil && u.Line.Step != nil {
			s.seen[u.Line.Number] = u.Line.Step.Hash
		}
	}
	if ref, ok := s.pending[e]; ok && !e.Busy() {
		delete(s.pending, e)
		if refusalIn(updates) == nil {
			s.acked = append(s.acked, ref)
		}
	}
}

func (s *faultyNetwork) act(e *end) {
	state := e.State()
	if state == nil || state.Phase == sim.Over || e.Busy() || e.Seats() == 0 {
		return
	}
	lines := 1
	switch {
	case s.rng.IntN(200) == 0:
		e.Note(record.Note{Kind: Chat, From: first(e.Seats()), To: sim.SetOf(sim.SW), Text: "psst"})
	case !e.Seats().Has(state.ToAct()):
		return
	case e.UndoCost() == FreeUndo && s.rng.IntN(30) == 0:
		e.Undo()
	default:
		batch := []sim.Action{s.bot.Next(state)}
		if state.Phase == sim.Deploying && batch[0].Verb == sim.Deploy {
			batch = bot.Arrange(state, s.rng.Uint64())
		}
		lines = len(batch)
		e.Submit(batch...)
	}
	ref := fmt.Sprintf("%d.%s.%d", e.entry+1, e.mail.name, e.mail.lastID)
	s.sent[ref], s.pending[e] = lines, ref
}

func (s *faultyNetwork) check() {
	t := s.t
	saved, err := record.Read(s.path)
	require.NoError(t, err)
	for _, e := range s.ends {
		require.Equal(t, saved.State().Hash(), e.State().Hash())
	}
	for number, hash := range s.seen {
		require.Equal(t, hash, saved.Lines()[number-1].Step.Hash, "a client saw a line that the host lost")
	}
	made := map[string]int{}
	for _, l := range saved.Lines() {
		made[l.Ref]++
	}
	for ref, lines := range s.sent {
		require.LessOrEqual(t, made[ref], lines, "request %s happened twice", ref)
	}
	for _, ref := range s.acked {
		require.Equal(t, s.sent[ref], made[ref], "request %s was acknowledged and lost", ref)
	}
	v, err := s.ends[0].Record().Verify()
	require.NoError(t, err)
	require.True(t, v.Dice)
	for _, name := range []string{"lost", "late", "doubled", "killed while writing", "reconnected"} {
		require.Positive(t, s.faults[name], name)
	}
	t.Log(len(s.acked), "requests acknowledged through", s.faults)
}
