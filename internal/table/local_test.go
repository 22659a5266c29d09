package table

import (
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/testkit/testenv"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
	"github.com/kommandant/kommandant/sim/notation"
)

// skirmish is sw's turn, with kara engaged by brute and two riflemen in the open.
const skirmish = `
model = [
  { id = "kara", seat = "sw", type = "caster", at = [20, 20], facing = 90, weapons = [{ name = "blade", kind = "melee", range = 1, pow = 12 }] },
  { id = "one", seat = "sw", type = "trooper", unit = "rifles", at = [10, 10] },
  { id = "two", seat = "sw", type = "trooper", unit = "rifles", at = [12, 10] },
  { id = "brute", seat = "nw", type = "caster", at = [21.5, 20], facing = 270, weapons = [{ name = "axe", kind = "melee", range = 1, pow = 1 }] },
  { id = "vex", seat = "ne", type = "caster", at = [34, 34] },
  { id = "orla", seat = "se", type = "caster", at = [34, 14] },
]`

func skirmishSession(t testing.TB, bots ...sim.Seat) *record.Session {
	setup, err := notation.ParsePosition(skirmish, func(*sim.Settings) error { return nil })
	require.NoError(t, err)
	for _, seat := range bots {
		setup.Players[seat].Bot = "greedy"
	}
	session, err := record.Start(record.Header{Setup: setup, Seed: new(sim.SeedOf(1))})
	require.NoError(t, err)
	return session
}

func local(t *testing.T, session *record.Session, o Options) *Client {
	c := Local(session, o)
	t.Cleanup(func() { assert.NoError(t, c.Close()) })
	return c
}

// submit sends typed actions as one batch.
func submit(t *testing.T, c *Client, lines ...string) {
	t.Helper()
	var actions []sim.Action
	for _, line := range lines {
		a, err := notation.Parse(c.State(), line)
		require.NoError(t, err)
		actions = append(actions, a)
	}
	c.Submit(actions...)
}

func refusalIn(updates []Update) *Refusal {
	for _, u := range updates {
		if u.Refusal != nil {
			return u.Refusal
		}
	}
	return nil
}

func play(t *testing.T, c *Client, lines ...string) {
	t.Helper()
	submit(t, c, lines...)
	require.Nil(t, refusalIn(c.Poll()))
}

func TestAnActionComesBackAsALineAndIsOnDisk(t *testing.T) {
	session, path := skirmishSession(t), filepath.Join(t.TempDir(), "game.jsonl")
	require.NoError(t, session.SaveAs(path))
	c := local(t, session, Options{})
	before := c.State()

	submit(t, c, "move one 10 13")
	assert.True(t, c.Busy())
	u := c.Poll()[0]
	assert.False(t, c.Busy())
	assert.Equal(t, "move one 10 13", u.Line.Step.Text)
	assert.Same(t, before, u.Before)
	saved, err := record.Read(c.Path())
	require.NoError(t, err)
	assert.Equal(t, c.State().Hash(), saved.State().Hash())
}

func TestARefusalKeepsItsMeasurement(t *testing.T) {
	c := local(t, skirmishSession(t), Options{})
	submit(t, c, "attack kara vex blade")
	refusal := refusalIn(c.Poll())
	require.NotNil(t, refusal)
	assert.NotZero(t, refusal.Measured)
	assert.Empty(t, c.Record().Steps())
}

func TestABatchStopsAtARefusalAndIsUndoneAsOne(t *testing.T) {
	c := local(t, skirmishSession(t), Options{})
	start := c.State().Hash()
	submit(t, c, "move one 10 13", "move two 12 13", "move kara 40 40", "end")
	require.NotNil(t, refusalIn(c.Poll()))
	assert.Len(t, c.Record().Steps(), 2)

	assert.Equal(t, FreeUndo, c.UndoCost())
	c.Undo()
	c.Poll()
	assert.Equal(t, start, c.State().Hash())
	assert.Equal(t, CannotUndo, c.UndoCost())
}

func TestAtOneScreenAnUndoPastDiceAsksTheOtherPeople(t *testing.T) {
	c := local(t, skirmishSession(t, sim.SE), Options{})
	play(t, c, "attack kara brute")
	assert.Equal(t, AgreedUndo, c.UndoCost())
	for _, agreed := range []bool{false, true} {
		require.Len(t, c.Record().Steps(), 1)
		c.Undo()
		c.Poll()
		assert.Equal(t, sim.SetOf(sim.NW, sim.NE), c.Vote().Waiting)
		c.Agree(agreed)
		c.Poll()
		assert.Nil(t, c.Vote())
	}
	assert.Empty(t, c.Record().Steps())
}

func TestAnUndoGoesBackPastTheBotsToThePersonsOwnAction(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := local(t, skirmishSession(t, sim.NW, sim.NE, sim.SE), Options{})
		play(t, c, "end")
		synctest.Wait()
		c.Poll()
		require.Equal(t, 2, c.State().Round)

		c.Undo()
		synctest.Wait()
		c.Poll()
		assert.Empty(t, c.Record().Steps())
	})
}

func TestAQuestionTimesOutAsAlways(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := local(t, skirmishSession(t), Options{Timeout: time.Minute})
		play(t, c, "nw: orders free_strike ask")
		play(t, c, "move kara 15 20")
		time.Sleep(59 * time.Second)
		c.Poll()
		require.NotNil(t, c.State().Question)

		time.Sleep(2 * time.Second)
		c.Poll()
		assert.Equal(t, "answer yes", c.Record().Steps()[2].Text)
	})
}

func TestBotsPlayAWholeGameAtTheirPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := sim.Setup{Rules: sim.DefaultSettings()}
		for seat := range sim.AllSeats.All() {
			sample, _ := army.Sample(army.Samples()[seat])
			setup.Players[seat].Bot = "greedy"
			setup.Enlist(seat, sample)
		}
		session, err := record.Start(record.Header{Setup: setup})
		require.NoError(t, err)
		c := local(t, session, Options{Pace: time.Second})

		time.Sleep(1500 * time.Millisecond)
		c.Poll()
		assert.Len(t, c.Record().Steps(), 2)
		assert.Zero(t, c.Seats())

		c.SetPace(0)
		synctest.Wait()
		c.Poll()
		assert.Equal(t, sim.Over, c.State().Phase)
	})
}

func TestABotWhoseActionIsRefusedFallsBackAndThePlayersAreTold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		asked := 0
		c := local(t, skirmishSession(t, sim.NW), Options{think: func(*bot.Bot, *sim.State) sim.Action {
			asked++
			return sim.Action{Verb: sim.RollOff, Seat: sim.NW}
		}})
		play(t, c, "end")
		pollAfter(c, time.Minute)
		assert.Equal(t, sim.NE, c.State().Turn)
		assert.Equal(t, 1, asked)
		require.Len(t, c.Record().Notes(Notice), 1)
		assert.Regexp(t, `^Orange, a bot, could not .*, and played “end” instead`, c.Record().Notes(Notice)[0].Text)
	})
}

func TestABotThatCannotEvenFallBackSaysSoAndWaits(t *testing.T) {
	testenv.Slow(t)
	synctest.Test(t, func(t *testing.T) {
		session := skirmishSession(t, sim.SW)
		for err := error(nil); err == nil; {
			_, err = session.Note(record.Note{Kind: Chat})
		}
		asked := 0
		c := local(t, session, Options{think: func(b *bot.Bot, s *sim.State) sim.Action {
			asked++
			return b.Next(s)
		}})
		pollAfter(c, time.Minute)
		assert.Contains(t, c.Status().SaveError, "A bot cannot go on")
		assert.Equal(t, 1, asked)
	})
}
