package replay

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/internal/testkit/gametest"
	"github.com/kommandant/kommandant/sim"
)

func won(t *testing.T) *record.Session {
	return gametest.Script(t, gametest.Skirmish, gametest.SkirmishPlay)
}

// of returns the moment of each entry of a kind, by its headline.
func of(r *record.Record, kind narrate.Kind) map[string]int {
	found := map[string]int{}
	for _, e := range New(r).Entries {
		if e.Kind == kind {
			found[e.Headline] = e.Moment
		}
	}
	return found
}

func TestTurnsCoverTheGameAndStartWhereTheRecordSays(t *testing.T) {
	game := gametest.SevenRounds(t)
	reel := New(game.Record)
	var entries []Entry
	moment := 0
	for i, turn := range reel.Turns {
		require.Equal(t, moment, turn.From)
		moment, entries = turn.To, append(entries, turn.Entries...)
		if i == 0 {
			assert.Zero(t, turn.Round)
			continue
		}
		start, _ := game.TurnStart(turn.Round, turn.Seat)
		assert.Equal(t, start, turn.From)
		assert.Equal(t, turn.Title(game.State()), turn.Entries[0].Headline)
		closing := reel.Closing(turn)
		assert.Equal(t, turn.Name(), Turn{Round: closing.Round, Seat: closing.Turn}.Name())
	}
	assert.Equal(t, reel.End(), moment)
	assert.Equal(t, reel.Entries, entries)
	assert.True(t, slices.IsSortedFunc(entries, func(a, b Entry) int { return a.Moment - b.Moment }))
}

func TestABeatIsAnActivation(t *testing.T) {
	assert.Equal(t, []int{0, 1, 4, 5, 6, 7}, New(won(t).Record).Beats())
}

func TestACommentStaysWithItsMomentInTheSave(t *testing.T) {
	game, path := won(t), filepath.Join(t.TempDir(), "game.jsonl")
	require.NoError(t, game.SaveAs(path))
	_, err := Annotate(game.Record, path, New(game.Record).Pin(2, "Too soon"))
	require.ErrorContains(t, err, "open in another")
	require.NoError(t, game.Close())

	r := game.Record
	for moment, text := range map[int]string{0: "Before it all", 2: "A bold charge", 7: "Well played"} {
		r, err = Annotate(r, path, New(r).Pin(moment, text))
		require.NoError(t, err)
	}
	saved, err := record.Read(path)
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"Before it all": 0, "A bold charge": 2, "Well played": 7}, of(saved, narrate.Comment))
	assert.Equal(t, game.State().Hash(), saved.State().Hash())
	assert.Empty(t, of(game.Record, narrate.Comment), "the record on show is left alone")

	charge := New(saved).Between(1, 2)
	r, err = Annotate(saved, "", New(saved).Unpin(&charge[len(charge)-1]))
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"Before it all": 0, "Well played": 7}, of(r, narrate.Comment))
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, saved.Bytes(), data, "with no path, no file changes")
}

func TestACommentOnAnUndoneActionDoesNotMoveToItsReplacement(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish, "move marshal 17 21; move scout 26 11")
	_, err := game.Note(New(game.Record).Pin(2, "Timid"))
	require.NoError(t, err)
	_, err = game.Undo(1)
	require.NoError(t, err)
	gametest.Play(t, game, "run scout 30 16.62")
	assert.Equal(t, map[string]int{"Timid": 1}, of(game.Record, narrate.Comment))
}

func TestABranchHasTheCommentsThatStandUpToIt(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish, "aim scout")
	write := func(moment int, text string, removes bool) {
		_, err := game.Note(New(game.Record).note(moment, text, removes))
		require.NoError(t, err)
	}
	write(1, "Kept", false)
	write(1, "Regretted", false)
	gametest.Play(t, game, "move marshal 17 21")
	write(1, "Regretted", true)
	write(0, "Hindsight", false)
	write(2, "Too late", false)
	branch, err := New(game.Record).Branch(1)
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"Hindsight": 0, "Kept": 1}, of(branch.Record, narrate.Comment))
	assert.Len(t, branch.Steps(), 1)
}

func TestAPlayerRemovesOnlyTheirOwnComment(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish)
	write := func(n record.Note, from sim.Seat) map[string]int {
		n.From = from
		_, err := game.Note(n)
		require.NoError(t, err)
		return of(game.Record, narrate.Comment)
	}
	pin, unpin := New(game.Record).Pin(0, "Mine"), New(game.Record).Unpin(&Entry{Line: narrate.Line{Headline: "Mine"}})
	assert.Len(t, write(pin, sim.SW), 1)
	assert.Len(t, write(unpin, sim.NE), 1)
	assert.Empty(t, write(unpin, sim.SW))
	assert.Len(t, write(pin, sim.SW), 1, "it can be pinned again")
}

func FuzzACommentsData(f *testing.F) {
	for _, data := range []string{`{"after":2}`, `{"after":-9}`, `{"after":1e99}`, `{"removes":true}`, `[]`, `null`} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		game := gametest.Script(t, gametest.Skirmish, "aim scout")
		if _, err := game.Note(record.Note{Kind: commentKind, From: sim.NoSeat, Text: "x", Data: []byte(data)}); err == nil {
			for _, moment := range of(game.Record, narrate.Comment) {
				assert.Contains(t, []int{0, 1}, moment)
			}
		}
	})
}

func TestAPrivateDealShowsOnlyOnceTheGameIsOver(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish)
	say := func(m deal.Move) {
		note, err := deal.Read(game.Record).Note(m, game.State())
		require.NoError(t, err)
		_, err = game.Note(note)
		require.NoError(t, err)
	}
	terms := []deal.Term{{Kind: deal.NoAttacks, By: sim.SetOf(sim.SW, sim.NE)}}
	say(deal.Move{Verb: deal.Propose, Seat: sim.SW, Offer: deal.Offer{To: sim.SetOf(sim.NE), Private: true, Terms: terms}})
	say(deal.Move{Verb: deal.Accept, Seat: sim.NE, Deal: deal.Read(game.Record).Deals[0].ID})
	gametest.Play(t, game, gametest.SkirmishPlay[:len(gametest.SkirmishPlay)-len("; end")])
	assert.Empty(t, of(game.Record, narrate.Deal))
	assert.Empty(t, of(game.Record, narrate.Betrayal))

	gametest.Play(t, game, "end")
	assert.Len(t, of(game.Record, narrate.Deal), 2)
	assert.Len(t, of(game.Record, narrate.Betrayal), 1)
}

func TestLuckIsSetAgainstFairDice(t *testing.T) {
	// RAT 6 against DEF 14 needs 8: 15 rolls in 36. POW 10 against ARM 14 does the roll less 4: 112/36.
	reel := New(gametest.Script(t, gametest.Skirmish, "dice 6 6 6 5; attack scout warden").Record)
	luck := reel.Luck(reel.End())
	assert.Equal(t, Luck{}, luck[sim.NE])
	blue := luck[sim.SW]
	assert.Equal(t, [4]int{4, 23, 1, 7}, [4]int{blue.Dice, blue.Pips, blue.Hits, blue.Damage})
	assert.InDelta(t, 15.0/36, blue.HitsDue, 1e-9)
	assert.InDelta(t, 112.0/36, blue.DamageDue, 1e-9)
	assert.Equal(t, "very lucky", blue.Verdict())
	assert.Equal(t, "no rolls", reel.Luck(1)[sim.SW].Verdict())
	assert.Equal(t, "average", Luck{Dice: 100, Pips: 340}.Verdict())
	assert.Equal(t, "unlucky", Luck{Dice: 100, Pips: 325}.Verdict())
}

func TestTheEstimateRepeatsOnAnyCoresAndEndsOnTheWinner(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish, "end; remove anvil; remove scout; damage marshal 11 by seer; end")
	reel := New(game.Record)
	chances, err := reel.PlayOut(t.Context(), 60, 1)
	require.NoError(t, err)
	again, err := reel.PlayOut(t.Context(), 60, 3)
	require.NoError(t, err)
	assert.Equal(t, chances, again)
	for _, p := range chances.Points {
		assert.InDelta(t, 1, p.Wins[0]+p.Wins[1]+p.Wins[2]+p.Wins[3], 1e-9)
	}
	last, _ := chances.At(reel.End())
	assert.InDelta(t, 1, last.Wins[sim.NE], 1e-9)
	assert.Greater(t, chances.Points[0].Wins[sim.SW], 0.3)
}

func TestASwingIsNamedUnlessNoiseCouldHaveMadeIt(t *testing.T) {
	reel := New(won(t).Record)
	chances := Chances{Playouts: 200, Points: []Chance{{0, [4]float64{0.5, 0, 0.5}}, {6, [4]float64{0.8, 0.1, 0.1}}, {7, [4]float64{0.85, 0.1, 0.05}}}}
	swings := reel.Swings(chances)
	require.Len(t, swings, 1)
	assert.Equal(t, "3.sw", swings[0].Turn.Name())
	assert.Equal(t, sim.NE, swings[0].Seat)
	assert.Equal(t, narrate.Score, swings[0].Cause.Kind)
	chances.Playouts = 10
	assert.Empty(t, reel.Swings(chances))
}

func TestPlayingOutStopsWhenAsked(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	_, err := New(won(t).Record).PlayOut(ctx, 1<<30, 2)
	require.ErrorIs(t, err, context.Canceled)
}

func TestTheEvaluationJudgesEveryTurnAndEndsOnTheWinner(t *testing.T) {
	reel := New(won(t).Record)
	points := reel.Chances().Points
	require.Len(t, points, len(reel.Turns)+1)
	for _, p := range points {
		assert.InDelta(t, 1, p.Wins[0]+p.Wins[1]+p.Wins[2]+p.Wins[3], 1e-3)
	}
	winner, _ := reel.Record.State().Winners.Only()
	assert.InDelta(t, 1, points[len(points)-1].Wins[winner], 1e-9)
}

func TestAGameCalledEarlyTurnsOnTheCall(t *testing.T) {
	reel := New(gametest.Script(t, gametest.Skirmish, "end; damage scout 99 by warden; lastround; end").Record)
	last := reel.Turns[len(reel.Turns)-1]
	swings := reel.Swings(Chances{Points: []Chance{{last.From, [4]float64{0.5, 0, 0.5}}, {last.To, [4]float64{0, 0, 1}}}})
	require.Len(t, swings, 1)
	assert.Contains(t, swings[0].Cause.Headline, "calls time")
}

func TestTheExpertsTurnReplacesOneTurnAndRepeats(t *testing.T) {
	reel := New(won(t).Record)
	before := reel.Record.Bytes()
	turn := reel.Turns[1]
	played, err := reel.ExpertsTurn(turn)
	require.NoError(t, err)
	assert.Equal(t, before, reel.Record.Bytes())
	assert.Equal(t, reel.Record.StateAt(turn.From).Hash(), played.StateAt(turn.From).Hash())
	assert.False(t, turn.goesOnIn(played.State()))
	again, err := reel.ExpertsTurn(turn)
	require.NoError(t, err)
	assert.Equal(t, played.State().Hash(), again.State().Hash())
}

func TestARecapSumsUpTheTurnsSinceAPlayersLast(t *testing.T) {
	game := gametest.Script(t, gametest.Skirmish)
	_, found := RecapFor(game.Record, sim.SW)
	assert.False(t, found)

	gametest.Play(t, game, "place anvil 5 30; end; damage scout 99 by warden; damage anvil 3 by warden; condition anvil knocked_down on; end")
	recap, found := RecapFor(game.Record, sim.SW)
	require.True(t, found)
	assert.Equal(t, Recap{
		From: 2, Lost: []string{"Lost Scout to Pink’s Warden"}, Hurt: []string{"Anvil took 3 from Pink’s Warden"},
		Scored: []string{"Pink scored for the zone ×2"}, Under: []string{"Knocked down: Anvil"},
	}, recap)
}
