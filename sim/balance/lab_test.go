package balance

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// band writes a list of a caster and two solos, all with the given stats.
func band(t *testing.T, name, stats string) string {
	const model = "[[model]]\nname = %q\ntype = %q\n%s\nweapons = [{ name = \"axe\", kind = \"melee\", range = 1, pow = 13 }]\n"
	return written(t, "list.toml", fmt.Sprintf("version = 1\nname = %q\n", name)+
		fmt.Sprintf(model, "Chief", "caster", stats)+fmt.Sprintf(model, "Guard", "solo", stats)+fmt.Sprintf(model, "Scout", "solo", stats))
}

func TestFourEqualPlayersWinAQuarterEach(t *testing.T) {
	r := balance.ReportOf(played(t, Experiment{Games: 960, Seed: 1, Armies: []string{band(t, "Band", "")}}, Options{}))
	for _, p := range r.Players {
		assert.InDelta(t, 0.25, p.WinRate, 0.05, "that is over three and a half standard errors")
	}
}

func TestAPlantedAdvantageIsFound(t *testing.T) {
	usual, planted := band(t, "Band", ""), band(t, "Band", "mat = 10\ndef = 17\narm = 19")
	r := balance.ReportOf(played(t, Experiment{Games: 240, Seed: 1, Armies: []string{usual, usual, planted, usual}}, Options{}))
	assert.Greater(t, r.Players[2].Low, 0.25)
	assert.Contains(t, strings.Join(r.Verdict, " "), "The armies are not equal. Above a fair 25%: Band (3) at")
}

func TestAPositionKeepsItsSeatsAndItsFavourite(t *testing.T) {
	won := written(t, "won.toml", `round = 2
		turn = "ne"
		points = { ne = 2 }
		model = [{ id = "a", seat = "ne", at = [24, 24] }, { id = "b", seat = "sw", at = [2, 2] }]`)
	r := balance.ReportOf(played(t, Experiment{Games: 48, From: won, Bots: []string{"random", "random", "greedy", "random"}}, Options{}))
	assert.InDelta(t, 1, r.Seats[sim.NE].WinRate, 0)
	assert.Equal(t, r.Seats[sim.NE], r.Players[2].Rate)
	assert.Contains(t, r.Verdict[0], "ne is the favourite")
}

// unfinished returns a save in the middle of an activation.
func unfinished(t *testing.T) string {
	setup, err := notation.ParsePosition(duel, nil)
	require.NoError(t, err)
	session, err := record.Start(record.Header{Setup: setup})
	require.NoError(t, err)
	_, err = session.Do(sim.Action{Verb: sim.Done, Model: 1})
	require.NoError(t, err)
	return string(session.Bytes())
}

func TestGamesGoOnFromASave(t *testing.T) {
	fresh := balance.ReportOf(played(t, Experiment{Games: 200, From: written(t, "duel.toml", duel)}, Options{}))
	e := Experiment{Games: 200, From: written(t, "game.jsonl", unfinished(t))}
	r := balance.ReportOf(played(t, e, Options{}))
	assert.Less(t, r.Seats[sim.SW].High, fresh.Seats[sim.SW].Low, "sw has thrown away its attack")

	session, err := e.Game(r.Examples.Typical.Seed)
	require.NoError(t, err)
	assert.Equal(t, "done a", session.Steps()[0].Text)
	assert.Equal(t, sim.Over, session.State().Phase)

	e.Against = []Change{{"rounds", "9"}}
	assert.Contains(t, balance.ReportOf(played(t, e, Options{})).Notes[0], "read as a position")
}

func TestTheCommandForAGameFromASaveStartsWhereTheRunDid(t *testing.T) {
	e := Experiment{Games: 1, From: written(t, "game.jsonl", unfinished(t)), Against: []Change{{"deals", "on"}}}
	assert.NotContains(t, balance.ReportOf(played(t, e, Options{})).ReplayCommand(), "--against", "the save is played as it is")

	e.Sweep = Sweep{"rounds", []string{"7", "9"}}
	assert.Contains(t, balance.ReportOf(played(t, e, Options{})).ReplayCommand(), "--against rounds=9", "the save is read as a position")
}

func TestAFolderOfSavesNamesWhatItLeavesOut(t *testing.T) {
	session, err := (&Experiment{}).Game(1)
	require.NoError(t, err)
	whole, dir := string(session.Bytes()), t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, "march"), 0o700))
	for name, text := range map[string]string{
		"march/a.save": whole, "twin.jsonl": whole, "open.jsonl": unfinished(t), "empty.jsonl": "", "notes.txt": "Bring dice.",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	r, err := OfSaves(t.Context(), dir, nil)
	require.NoError(t, err)
	assert.Equal(t, 1, r.Games())
	notes := balance.ReportOf(r).Notes
	require.Len(t, notes, 3)
	assert.Contains(t, notes[0], "empty.jsonl")
	assert.Contains(t, notes[1], "open.jsonl: the game is not finished")
	assert.Contains(t, notes[2], "twin.jsonl: it is the same game as")

	_, err = OfSaves(t.Context(), t.TempDir(), nil)
	assert.ErrorContains(t, err, "holds no save of a finished game")
}

func TestAReportNamesStandInsAndIgnoredRules(t *testing.T) {
	s := &sim.State{Models: []sim.Model{
		{Recruit: &sim.Recruit{}, Profile: &sim.Profile{Name: "Guess", StandIn: true}},
		{Profile: &sim.Profile{Abilities: []sim.Ability{{Name: "Tough", Applied: true}, {Name: "Riposte"}, {Name: "Riposte"}}}},
		{Profile: &sim.Profile{
			Spells:  []sim.Spell{{Name: "Last Stand", Feat: true, Text: "Friends fight on."}},
			Weapons: []sim.Weapon{{Name: "Sword"}, {Name: "Hook", Text: "Pulls what it hits."}, {Name: "Bolt", Kind: sim.Magic}},
		}},
		{Seat: sim.NW, Profile: &sim.Profile{}},
	}}
	s.Players[sim.SW].Army = "Mine"
	assert.Equal(t, balance.Ignored{
		Army: "Mine", StandIns: []string{"Guess"}, Rules: []string{"Hook", "Last Stand", "Riposte"}, Applied: []string{"Bolt", "Tough"},
	}, addIgnored(nil, s)[0])
}

func TestAnArmyNamedAsAFormulaStaysText(t *testing.T) {
	var text bytes.Buffer
	played(t, Experiment{Games: 1, Armies: []string{band(t, "=1+1", "")}}, Options{CSV: &text})
	assert.Equal(t, "'=1+1", rowsOf(t, &text)[0]["sw_army"])
}

func TestAGameThatEveryoneWinsIsNotCalledTheBestOfASweep(t *testing.T) {
	r := played(t, Experiment{Games: 24, Sweep: Sweep{"rounds", []string{"1"}}}, Options{})
	assert.Regexp(t, `best for even seats is rounds=1.* the scenario as set looks best`, strings.Join(balance.ReportOf(r).Verdict, " "))
}
