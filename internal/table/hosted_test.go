package table

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
)

func TestOnlyASeatsHolderActsForIt(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, _, _ *end) {
		assert.Contains(t, r.try(nw, "sw: end"), "you do not hold that seat")
		assert.Contains(t, r.try(nw, "nw: end"), "it is sw's turn")
		assert.Contains(t, r.try(r.join(Nobody), "sw: end"), "only watch and chat")
		nw.Note(record.Note{Kind: Chat, From: sim.SW, Text: "I concede"})
		assert.Contains(t, r.refusal(nw), "only for a seat that you hold")
		assert.Empty(t, sw.Record().Steps())

		assert.True(t, sw.Room().Awaited)
		r.play(sw, "end")
		assert.Equal(t, []bool{false, true}, []bool{sw.Room().Awaited, nw.Room().Awaited})
	})
}

func TestAnActionMadeOnAStaleStateIsRefused(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, _, ne, _ *end) {
		submit(t, sw.Client, "move one 10 13")
		submit(t, ne.Client, "ne: place vex 36 36")
		assert.Equal(t, errStale.Error(), r.refusal(ne))

		// One's own actions, talk and standing orders make nothing stale.
		submit(t, sw.Client, "sw: orders reduce ask")
		sw.Note(record.Note{Kind: Chat, From: sim.SW, Text: "hm"})
		submit(t, ne.Client, "ne: place vex 36 36")
		submit(t, ne.Client, "ne: place vex 37 37")
		assert.Empty(t, r.refusal(ne))
	})
}

func TestARequestSentTwiceHappensOnceEvenAcrossARestart(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, _, _, _ *end) {
		submit(t, sw.Client, "damage kara 1")
		sw.peer.Handle(sw.up[0])
		sw.peer.Handle(sw.up[0])
		require.True(t, sw.Busy())
		r.restart()
		assert.False(t, sw.Busy())
		assert.Nil(t, refusalIn(sw.updates))
		assert.Len(t, sw.Record().Steps(), 1)
	})
}

func TestTheOwnerOfAModelMayObjectToAnOverride(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, _ *end) {
		start := sw.State().Hash()
		r.play(sw, "damage brute 3")
		r.play(sw, "move one 10 13")
		assert.Equal(t, 3, ne.State().Named("brute").Damage)
		assert.Nil(t, sw.Objectable())
		assert.Nil(t, ne.Objectable())

		nw.Object()
		require.Empty(t, r.refusal(nw))
		assert.Equal(t, start, ne.State().Hash())
		assert.Regexp(t, "^Bo objected to “.*brute.*”, which is undone.$", lastNote(ne, Notice))
		assert.Nil(t, nw.Objectable())
	})
}

func TestAnOverrideStandsOnceItsOwnerPlaysOnOrTimePasses(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, _ *end) {
		r.play(sw, "damage brute 1")
		r.play(sw, "damage vex 1")
		r.play(sw, "end")
		require.NotNil(t, nw.Objectable())
		r.play(nw, "done brute")
		assert.Nil(t, nw.Objectable())

		require.NotNil(t, ne.Objectable())
		time.Sleep(time.Minute)
		ne.Object()
		assert.Contains(t, r.refusal(ne), "too late")
	})
}

func TestTypedDiceNeedEveryonesConsent(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, se *end) {
		r.play(sw, "dice 6 6")
		assert.Equal(t, "type in real dice: 6 6", se.Vote().What)
		assert.True(t, se.Room().Awaited)
		sw.Agree(true)
		nw.Agree(true)
		ne.Agree(true)
		r.settle()
		assert.Empty(t, sw.State().Queue)
		se.Agree(true)
		r.settle()
		assert.Equal(t, []sim.Face{6, 6}, sw.State().Queue)

		assert.Contains(t, r.try(sw, "move one 10 13", "dice 1"), "must be sent alone")
		r.play(sw, "dice 1")
		time.Sleep(time.Minute)
		r.settle()
		assert.Nil(t, sw.Vote())
		assert.Len(t, sw.State().Queue, 2)
	})
}

func TestAnUndoPastDiceNeedsEveryonesConsent(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, se *end) {
		r.play(sw, "attack kara brute")
		sw.Undo()
		r.settle()
		ne.Agree(false)
		r.settle()
		assert.Contains(t, lastNote(sw, Notice), "but Cy said no")

		sw.Undo()
		r.settle()
		r.play(sw, "done kara")
		assert.Contains(t, lastNote(sw, Notice), "but the game moved on")
		sw.Undo()
		r.settle()
		require.Len(t, sw.Record().Steps(), 1)

		sw.Undo()
		r.settle()
		for _, e := range []*end{nw, ne, se} {
			e.Agree(true)
		}
		r.settle()
		assert.Empty(t, se.Record().Steps())
	})
}

func TestAWhisperReachesOnlyThoseAddressed(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, _ *end) {
		spectator := r.join(Nobody)
		sw.Note(record.Note{Kind: Chat, From: sim.SW, To: sim.SetOf(sim.NW), Text: "gang up on Cy"})
		r.settle()
		for e, hears := range map[*end]bool{sw: true, nw: true, ne: false, spectator: false, r.join(2): false} {
			save, err := r.table.Save(e.entry)
			require.NoError(t, err)
			assert.Equal(t, hears, strings.Contains(string(e.heard), "gang up"))
			assert.Equal(t, hears, strings.Contains(string(save), "gang up"))
			assert.Len(t, e.Record().Lines(), len(sw.Record().Lines()))
		}
	})
}

func TestNotesThatOpenAtTheEndReachEveryoneThen(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, se *end) {
		sw.Note(record.Note{Kind: "comment", From: sim.SW, To: sim.SetOf(sim.NW), OpenAtEnd: true, Text: "a bluff"})
		r.play(sw, "concede")
		r.play(nw, "nw: concede")
		assert.Empty(t, lastNote(se, "comment"))
		r.play(ne, "ne: concede")
		assert.Equal(t, "a bluff", lastNote(se, "comment"))
	})
}

func TestTheSecretStaysWithTheHostUntilTheEndAndThenVerifies(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, ne, se *end) {
		secret, _ := r.kept.Secret.MarshalText()
		r.play(sw, "attack kara brute")
		r.restart()
		r.play(sw, "roll 6")
		save, err := r.table.Save(0)
		require.NoError(t, err)
		assert.NotContains(t, string(save)+string(sw.heard), string(secret))
		assert.NotContains(t, string(save)+string(sw.heard), `"seed"`)
		v, err := sw.Record().Verify()
		require.NoError(t, err)
		assert.False(t, v.Dice)

		r.play(nw, "nw: concede")
		r.play(ne, "ne: concede")
		r.play(se, "se: concede")
		v, err = sw.Record().Verify()
		require.NoError(t, err)
		assert.True(t, v.Dice)
		assert.Len(t, v.Pledge.Shares, 4)
		assert.Empty(t, sw.Status().DiceError)
		se.Undo()
		assert.Contains(t, r.refusal(se), "dice have been revealed")

		// A host that rolled from anything but the pledged secret and shares is found out.
		honest := string(sw.Record().Bytes())
		share, _ := Key(v.Pledge.Shares[2]).MarshalText()
		forged, err := record.Parse([]byte(strings.Replace(honest, string(share), string(secret), 1)))
		require.NoError(t, err)
		_, err = forged.Verify()
		require.ErrorContains(t, err, "its dice are not those of the game's seed")
		_, err = record.Parse([]byte(strings.Replace(honest, string(secret), string(share), 1)))
		assert.ErrorContains(t, err, "not the one that the host committed to")
	})
}

func TestOthersSeeADragButNotOneForAnotherSeatOrFarOffTheTable(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, _, _ *end) {
		drag := Signal{Kind: Drag, Seat: sim.SW, Model: 1, Path: []geometry.Point{geometry.At(5, 5)}}
		sw.updates, nw.updates = nil, nil
		sw.Signal(drag)
		sw.Signal(Signal{Kind: Ping, Seat: sim.NE, Path: drag.Path})
		sw.Signal(Signal{Kind: Ping, Seat: sim.SW, Path: []geometry.Point{geometry.At(200, 0)}})
		r.settle()
		assert.Equal(t, []Update{{Signal: &drag}}, nw.updates)
		assert.Empty(t, sw.updates)
	})
}

func TestASpectatorWhoReadsNothingHoldsLittleAndDelaysNobody(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, _, _, _ *end) {
		asleep := r.table.Attach(Nobody)
		for range 100 {
			sw.Signal(Signal{Kind: Ping, Seat: sim.SW, Path: []geometry.Point{{}}})
			r.play(sw, "roll 1")
		}
		assert.Len(t, asleep.signals, maxWaitingSignals)
	})
}

func TestChatIsInTheNameOfWhoeverHeldTheSeat(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, _, _ *end) {
		sw.Note(record.Note{Kind: Chat, From: sim.SW, Text: "bye", Data: []byte(`{"name":"Bo"}`)})
		require.Empty(t, r.change(sw, Sit, 0, "Eve"))
		sw.Note(record.Note{Kind: Chat, From: sim.SW, Text: "hello"})
		r.settle()
		said := nw.Record().Notes(Chat)
		assert.Equal(t, []string{"Ana", "Eve"}, []string{Speaker(nw.Record(), said[0]), Speaker(nw.Record(), said[1])})
	})
}

func TestASeatsNotesHaveALimitAndANewcomerGetsThemInSmallMessages(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, nw, _, _ *end) {
		long := record.Note{Kind: "comment", Text: strings.Repeat("€", sim.MaxTextLength)}
		for range maxNotes/len(long.Text) + 1 {
			sw.Note(long)
		}
		assert.Contains(t, r.refusal(sw), "keeps 1 MB of messages from each seat")
		nw.Note(record.Note{Kind: Chat, From: sim.NW, Text: "enough"})
		assert.Empty(t, r.refusal(nw))

		late := r.join(Nobody)
		assert.Equal(t, "enough", lastNote(late, Chat))
		assert.Less(t, len(late.heard)/late.mail.serial, 2*maxBytesAtOnce)
	})
}

func TestABatchAndAMessageHaveLimits(t *testing.T) {
	atSkirmish(t, func(t *testing.T, r *rig, sw, _, _, _ *end) {
		assert.Equal(t, "a request holds 1 to 1000 actions, not 1001", r.try(sw, slices.Repeat([]string{"roll 1"}, 1001)...))
		sw.Note(record.Note{Kind: Chat, Text: strings.Repeat("a", 501)})
		assert.Equal(t, "a message has 1 to 500 characters, not 501", r.refusal(sw))
		sw.Note(record.Note{Kind: "comment", Data: []byte(`"` + strings.Repeat("a", 4096) + `"`)})
		assert.Equal(t, "the table takes no such note", r.refusal(sw))
	})
}
