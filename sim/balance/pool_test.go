package balance

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/sim"
)

func TestEveryArmyHasEverySeatEquallyAndMeetsEveryOther(t *testing.T) {
	for pool := 1; pool <= 13; pool++ {
		for players := 2; players <= sim.SeatCount; players++ {
			const decks = 60
			deck := deckSize(pool, players)
			sat, met := map[[2]int]int{}, map[[2]int]bool{}
			for seed := range uint64(decks * deck) {
				table := draw(pool, players, seed)
				for nth, army := range table[:players] {
					sat[[2]int{army, nth}]++
					for _, rival := range table[:nth] {
						require.True(t, army != rival || pool < players, "an army meets itself only if it must")
						met[[2]int{min(army, rival), max(army, rival)}] = true
					}
				}
			}
			require.Len(t, sat, pool*players)
			for _, games := range sat {
				require.Equal(t, decks*deck/pool, games)
			}
			assert.GreaterOrEqual(t, len(met), pool*(pool-1)/2)
		}
	}
}

func TestAPoolReportsEachArmyInEachSeatAndItsGamesCanBePlayedAgain(t *testing.T) {
	e := Experiment{Games: 10, Seed: 2, Armies: []string{"foundry", "fen", "pyre", "twins", "debt"}, Rules: ruled("rounds = 2")}
	var text bytes.Buffer
	r := balance.ReportOf(played(t, e, Options{CSV: &text}))
	require.Len(t, r.ArmyBySeat, 5)
	for _, army := range r.ArmyBySeat {
		for seat := range sim.AllSeats.All() {
			assert.EqualValues(t, 2, army.Seats[seat].Games)
		}
	}
	assert.Contains(t, r.ReplayCommand(), "--armies foundry,fen,pyre,twins,debt")
	assert.NotContains(t, strings.Join(r.Verdict, " "), "larger pool")

	row := rowsOf(t, &text)[7]
	seed, err := strconv.ParseUint(row["seed"], 10, 64)
	require.NoError(t, err)
	game, err := e.Game(seed)
	require.NoError(t, err)
	for seat := range sim.AllSeats.All() {
		assert.Equal(t, row[seat.String()+"_army"], game.State().Players[seat].Army)
	}
}

func TestAFolderIsAPoolThatNamesWhatItLeavesOut(t *testing.T) {
	dir := filepath.Dir(band(t, "First", ""))
	require.NoError(t, os.Rename(band(t, "Second", ""), filepath.Join(dir, "other.toml")))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "broken.toml"), []byte("version = 1\n[[model"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, ".hidden"), nil, 0o600))

	r := balance.ReportOf(played(t, Experiment{Games: 14, Armies: []string{dir, "Samples"}, Rules: ruled("rounds = 1")}, Options{}))
	assert.Len(t, r.Armies, 14)
	assert.Contains(t, strings.Join(r.Verdict, " "), "The pool lacks 1 file")
	assert.Contains(t, strings.Join(r.Notes, " "), "broken.toml")

	_, err := Run(t.Context(), Experiment{Games: 1, Armies: []string{t.TempDir()}}, Options{})
	assert.ErrorContains(t, err, "holds no list that can be played")
}

func TestTheRowsSplitEachPlayersPointsBySource(t *testing.T) {
	var text bytes.Buffer
	r := balance.ReportOf(played(t, Experiment{Games: 24}, Options{CSV: &text}))
	hinged, sole := 0, 0
	for _, row := range rowsOf(t, &text) {
		for seat := range sim.AllSeats.All() {
			sum := 0
			for _, source := range []string{"zone", "flag", "caster"} {
				points, err := strconv.Atoi(row[seat.String()+"_"+source+"_points"])
				require.NoError(t, err)
				sum += points
			}
			assert.Equal(t, row[seat.String()+"_points"], strconv.Itoa(sum))
		}
		hinged += strings.Count(row["hinges_on"], "caster")
		if row["winners"] == "se" {
			sole++
		}
	}
	assert.Positive(t, hinged)
	assert.InDelta(t, float64(hinged)/24, r.HingesOn[balance.OnCaster], 1e-9)
	assert.InDelta(t, float64(sole)/24, r.Seats[sim.SE].SoleWins, 1e-9)
}
