package bot_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

var fourGreedy = [...]string{"greedy", "greedy", "greedy", "greedy"}

// start returns a game's first state, with the sample armies from the given one on.
func start(t testing.TB, rules sim.Settings, first int) *sim.State {
	return startWith(t, rules, samples()[:plainSamples], first)
}

// plainSamples is how many of the samples have no card rules. They come first.
const plainSamples = 8

func samples() (armies []sim.Army) {
	for _, name := range army.Samples() {
		sample, _ := army.Sample(name)
		armies = append(armies, sample)
	}
	return armies
}

func startWith(t testing.TB, rules sim.Settings, armies []sim.Army, first int) *sim.State {
	u := sim.Setup{Rules: rules}
	for seat := range sim.AllSeats.All() {
		u.Enlist(seat, armies[(first+int(seat))%len(armies)])
	}
	s, err := sim.NewState(u)
	require.NoError(t, err)
	return s
}

func hire(t testing.TB, seed uint64, names [sim.SeatCount]string) (bots [sim.SeatCount]*bot.Bot) {
	for i, name := range names {
		var err error
		bots[i], err = bot.New(name, seed)
		require.NoError(t, err)
	}
	return bots
}

func game(s *sim.State, seed uint64) *sim.Game { return sim.NewGame(s, sim.NewCup(sim.SeedOf(seed))) }

// step has the bot whose go it is take one action, as a table would.
func step(t testing.TB, g *sim.Game, bots [sim.SeatCount]*bot.Bot) sim.Action {
	s := g.State()
	a := bots[s.Players[s.ToAct()].Entry].Next(s.Clone())
	_, err := g.Do(a)
	require.NoError(t, err, "%v in round %d", a.Verb, s.Round)
	return a
}

// playUntil has greedy bots play up to a round.
func playUntil(t testing.TB, g *sim.Game, seed uint64, round int) {
	for bots := hire(t, seed, fourGreedy); g.State().Round < round && g.State().Phase != sim.Over; {
		step(t, g, bots)
	}
}

func TestAnUnknownNameIsRefusedWithTheChoices(t *testing.T) {
	_, err := bot.New("clever", 1)
	require.EqualError(t, err, `unknown bot "clever": use greedy, holder, runner, assassin, search, expert, random`)
	b, err := bot.New(" Greedy", 1)
	require.NoError(t, err)
	assert.Equal(t, bot.Default, b.Name())
}

func TestNextAndPlayAndAReusedBotAllPlayTheSameGame(t *testing.T) {
	names := [...]string{"greedy", "random", "runner", "assassin"}
	used := hire(t, 99, names)
	for seed := range uint64(10) {
		s := start(t, sim.DefaultSettings(), int(seed))
		played := game(s, seed)
		stepped := game(s, seed)
		reused := game(s, seed)
		require.NoError(t, bot.Play(played, hire(t, seed, names), nil))
		for bots := hire(t, seed, names); stepped.State().Phase != sim.Over; {
			step(t, stepped, bots)
		}
		for _, b := range used {
			b.Reseed(seed)
		}
		require.NoError(t, bot.Play(reused, used, nil))
		assert.Equal(t, played.State().Hash(), stepped.State().Hash(), "seed %d", seed)
		assert.Equal(t, played.State().Hash(), reused.State().Hash(), "seed %d", seed)
	}
}

func TestAWatcherCanStopTheGame(t *testing.T) {
	enough, seen := errors.New("enough"), 0
	err := bot.Play(game(start(t, sim.DefaultSettings(), 0), 1), hire(t, 1, fourGreedy), func(sim.Action, []sim.Event) error {
		seen++
		if seen == 3 {
			return enough
		}
		return nil
	})
	require.ErrorIs(t, err, enough)
	assert.Equal(t, 3, seen)
}

var oddSettings = [][2]string{
	{"referee", "scenario"}, {"table_size", "40"}, {"table_size", "72"}, {"zone_diameter", "4"}, {"zone_diameter", "30"},
	{"flag_inset", "6"}, {"terrain_pieces", "0"}, {"terrain_pieces", "12"}, {"terrain_size", "20"}, {"terrain_size", "0.05"},
	{"deploy_range", "5"}, {"deploy_range", "30"}, {"deploy_shape", "square"}, {"flag_contest_range", "0"},
	{"penalty_from_round", "1"}, {"penalty_damage", "0"}, {"killbox_depth", "30"}, {"killbox_growth", "5"},
	{"points_to_win", "1"}, {"points_to_win", "9"}, {"rounds", "1"}, {"rounds", "12"},
	{"kill_credit", "true"}, {"surrender", "true"}, {"command_groups", "true"}, {"chain_of_command", "true"},
}

func oddRules(luck *rand.Rand) sim.Settings {
	rules := sim.DefaultSettings()
	for _, setting := range oddSettings {
		if changed := rules; luck.IntN(6) == 0 && changed.Set(setting[0], setting[1]) == nil && changed.Check() == nil {
			rules = changed
		}
	}
	return rules
}

func TestBotsFinishGamesUnderAnySettingsWithoutAnOverride(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(60) {
		rules := oddRules(luck)
		g, actions := game(start(t, rules, int(seed)), seed), 0
		names := [...]string{"greedy", "holder", "runner", []string{"assassin", "random"}[seed%2]}
		bots := hire(t, seed, names)
		err := bot.Play(g, bots, func(a sim.Action, _ []sim.Event) error {
			actions++
			if actions > 5000 || a.Verb != sim.PlaceTerrain && a.Verb != sim.RemoveTerrain && a.Overrides(g.State()) {
				return errors.New("too many actions, or an override")
			}
			return nil
		})
		require.NoError(t, err, "seed %d, %+v", seed, rules)
		for _, b := range bots[:3] {
			require.NoError(t, b.Trouble().Last, "seed %d, %+v", seed, rules)
		}
	}
}

func TestBotsCarryOnAfterUndosOverridesAndOtherPlayersActions(t *testing.T) {
	luck := rand.New(rand.NewPCG(2, 2))
	for seed := range uint64(12) {
		g := game(start(t, oddRules(luck), int(seed)), seed)
		bots, meddlers := hire(t, seed, fourGreedy), hire(t, seed, [...]string{"random", "random", "random", "random"})
		s, earlier := g.State(), g.State().Clone()
		for n := 0; s.Phase != sim.Over; n++ {
			require.Less(t, n, 5000)
			m := s.Model(sim.ModelID(1 + luck.IntN(len(s.Models))))
			switch luck.IntN(40) {
			case 0:
				g.Rewind(earlier)
			case 1, 2, 3, 4, 5, 6:
				earlier = s.Clone()
			case 7:
				verb := []sim.Verb{sim.Remove, sim.Reopen, sim.Grant, sim.SetState, sim.SetPool, sim.Damage}[luck.IntN(6)]
				_, _ = g.Do(sim.Action{Verb: verb, Model: m.ID, N: 3, Yes: true})
			case 8:
				at, _ := s.NearestFit(m, s.Rules.Center())
				twin := &sim.Recruit{Name: m.Name() + "+", Seat: m.Seat, Profile: m.Profile}
				_, _ = g.Do(sim.Action{Verb: sim.Add, Recruit: twin, Path: []geometry.Point{at}})
			case 9:
				step(t, g, meddlers)
			default:
				step(t, g, bots)
			}
		}
	}
}

func TestArrangeDoesOneSeatsPlacingAndEndsNothing(t *testing.T) {
	g := game(start(t, sim.DefaultSettings(), 4), 1)
	s := g.State()
	bots := hire(t, 1, fourGreedy)
	phases := sim.Set[sim.Phase](0)
	for s.Round < 3 && s.Phase != sim.Over {
		phase, turn := s.Phase, s.Turn
		for _, a := range bot.Arrange(s, 7) {
			_, err := g.Do(a)
			require.NoError(t, err)
			phases = phases.With(phase)
		}
		require.Equal(t, [2]any{phase, turn}, [2]any{s.Phase, s.Turn})
		require.Empty(t, bot.Arrange(s, 8))
		a := step(t, g, bots)
		if phase != sim.RollingOff && phase != sim.Playing {
			require.Equal(t, sim.End, a.Verb, "nothing is left to place")
		}
	}
	assert.Equal(t, sim.SetOf(sim.PlacingTerrain, sim.Deploying, sim.AdvanceDeploying, sim.Playing), phases)
}

// census returns what is done in some games: verbs, options and the causes of events.
func census(t *testing.T, names [sim.SeatCount]string, games, fromRound int) map[string]int {
	seen := map[string]int{}
	for seed := range uint64(games) {
		g := game(start(t, sim.DefaultSettings(), int(seed)), seed)
		playUntil(t, g, seed, fromRound)
		require.NoError(t, bot.Play(g, hire(t, seed, names), func(a sim.Action, events []sim.Event) error {
			seen[a.Verb.String()]++
			for option := range a.Options.All() {
				seen[option.String()]++
			}
			seen["arc node"] += int(min(1, a.Via))
			seen["borrowed animus"] += int(min(1, a.Lender))
			for i := range events {
				seen[events[i].Kind.String()+" by "+events[i].Cause.String()]++
			}
			return nil
		}))
	}
	return seen
}

func TestRandomUsesEveryVerbOfOrdinaryPlay(t *testing.T) {
	random := [...]string{"random", "random", "random", "random"}
	// Random armies seldom come to grips, so most of the games are started for them.
	seen := census(t, random, 20, 0)
	for verb, n := range census(t, random, 100, 4) {
		seen[verb] += n
	}
	never := []sim.Verb{sim.EnterDice, sim.Concede, sim.CallTime, sim.Retreat, sim.Leave}
	noSampleCan := []sim.Verb{sim.PowerStrike, sim.Sweep, sim.Marshal, sim.Use}
	for _, verb := range enum.All[sim.Verb]() {
		a := sim.Action{Verb: verb}
		switch {
		case a.Overrides(&sim.State{Phase: sim.PlacingTerrain}) || slices.Contains(never, verb):
			assert.Zero(t, seen[verb.String()], verb)
		case !slices.Contains(noSampleCan, verb):
			assert.Positive(t, seen[verb.String()], verb)
		}
	}
}

func TestGreedyUsesTheCoreRulesAndScoresInEveryWay(t *testing.T) {
	const games = 120
	seen := census(t, fourGreedy, games, 0)
	for _, want := range []string{
		"ambush", "allocate", "leech", "sacrifice", "drop", "shake", "move", "run", "charge", "aim", "slam", "throw", "mend",
		"headbutt", "trample", "shed", "summon",
		"buy", "boost_hit", "boost_damage", "arc node", "borrowed animus", "attacked by spell", "attacked by combining",
		"spell_cast by spell", "spell_cast by feat", "pool_changed by upkeep", "template_placed by blast",
		"template_placed by spray", "scored by zone", "scored by flag", "scored by caster",
	} {
		assert.Positive(t, seen[want], want)
	}
	assert.Less(t, seen["left by tithe"], games/2, "a horror is lost only when its master cannot reach or pay it")
	assert.Less(t, seen["charge_failed by charge"], games/40, "it measures first, and only a free strike can stop it short")
	assert.Less(t, seen["killed by killbox"], games/3)
}
