package rules_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

var (
	soakGames = flag.Int("soak", 6, "how many games of random armies with random card rules to play")
	soakFrom  = flag.Uint64("soak-from", 0, "the seed of the first")
)

// soak is a game of random armies that start at close quarters, played at random.
type soak struct {
	*rand.Rand
	t     *testing.T
	names map[rules.Kind][]string
	game  *record.Session
}

func ruleNames() map[rules.Kind][]string {
	names := map[rules.Kind][]string{}
	for _, e := range rules.Shipped().Entries() {
		for _, parameter := range []string{"2", "Countercharge"} {
			name := strings.ReplaceAll(e.Name, "[X]", "["+parameter+"]")
			if rules.Shipped().Find(e.Kind, name, "").Rule != nil {
				names[e.Kind] = append(names[e.Kind], name)
				break
			}
		}
	}
	return names
}

func oneOf[T any](r *rand.Rand, all []T) T { return all[r.IntN(len(all))] }

func (k *soak) some(kind rules.Kind, most int) string {
	var quoted []string
	for range k.IntN(most + 1) {
		quoted = append(quoted, fmt.Sprintf("%q", oneOf(k.Rand, k.names[kind])))
	}
	return strings.Join(quoted, " ")
}

// card returns the words of a model's line for random weapons and rules.
func (k *soak) card() string {
	gun := oneOf(k.Rand, []string{"", "rof=2", "blast=3", "spray range=6"})
	trait := oneOf(k.Rand, []string{"", "", "tough", "undead", "stealth", "gunfighter", "arc_node", "incorporeal", "soul=2 corpse=1 power_tokens=1"})
	return fmt.Sprintf("def=12 %s blade(%s) gun(%s %s) %s", trait, k.some(rules.Weapon, 3), gun, k.some(rules.Weapon, 2), k.some(rules.Ability, 5))
}

func (k *soak) spells(n int) string {
	var words string
	for range n {
		damage := oneOf(k.Rand, []string{"", "", "pow=12", "pow=11 blast=3"})
		words += fmt.Sprintf(" spell(%q range=10 cost=1 %s)", oneOf(k.Rand, k.names[rules.Spell]), damage)
	}
	return words
}

func (k *soak) setUp() sim.Setup {
	var table card.Table
	for seat := range sim.AllSeats.All() {
		leader, servant := "caster", "warjack grid"
		if k.IntN(2) == 0 {
			leader, servant = "warlock", "warbeast spiral"+k.spells(1)
		}
		grunt := " unit=u boxes=1 " + k.card()
		feat := fmt.Sprintf(" feat(%q)", oneOf(k.Rand, k.names[rules.Feat]))
		for i, words := range []string{servant + " " + k.card(), grunt, "boxes=5 " + k.card(), grunt, grunt, leader + feat + k.spells(6) + " " + k.card()} {
			at := new(sim.DefaultSettings()).FromCorner(seat, geometry.Inches(22-2.5*float64(i/2)), geometry.Inches(22-2.5*float64(i%2)))
			line := fmt.Sprintf("%v%d %v %v %v facing=%d %s", seat, i, seat, at.X.Decimal(), at.Y.Decimal(), 45+90*int(seat), words)
			m, err := readModel(line)
			require.NoError(k.t, err, line)
			table.Models = append(table.Models, m)
		}
	}
	setup, err := table.Read(true)
	require.NoError(k.t, err)
	setup.Rules.Rounds = 3
	require.NoError(k.t, rules.Shipped().EquipAll(setup.Models))
	return setup
}

func (k *soak) near(m *sim.Model, reach geometry.Length) geometry.Point {
	far := geometry.Length(k.Int64N(int64(min(reach, 6*geometry.Inch)) + 1))
	return k.game.State().Rules.Table().Clamp(m.Base.Center.Step(geometry.Degrees(float64(k.IntN(360))), far))
}

func (k *soak) do(a sim.Action) error {
	before := k.game.State()
	hash := before.Hash()
	line, err := k.game.Do(a)
	if err != nil {
		require.Equal(k.t, hash, k.game.State().Hash(), "a refusal changes nothing: %v", err)
		return err
	}
	narrate.Tell(before, a, line.Step.Events)
	return nil
}

// follow takes a prompt with a pick of its own. If that is refused, the usual one must do.
func (k *soak) follow(p *sim.Prompt) {
	a, s := p.Action, k.game.State()
	if len(p.Targets) > 0 {
		a.Target = oneOf(k.Rand, p.Targets)
	}
	if p.Kind == sim.Advancing || p.Kind == sim.Placing || p.Kind == sim.Laying {
		a.Path = []geometry.Point{k.near(s.Model(p.Actor), p.Reach)}
	}
	if k.do(a) != nil && a.Verb == sim.Answer {
		require.NoError(k.t, k.do(p.Action), "a bare yes")
	}
}

func (k *soak) take(o *sim.ActionOption) {
	s := k.game.State()
	if p, has := s.PromptFor(o); has {
		k.follow(&p)
		return
	}
	a, m := o.Action(), s.Model(o.Model)
	switch o.Aim {
	case sim.AtPlace:
		a.Path = []geometry.Point{k.near(m, o.Reach)}
	case sim.AtEnemy, sim.AtFriend, sim.AtModel:
		targets := slices.DeleteFunc(slices.AppendSeq(slices.Collect(s.Standing()), s.Structures()), func(t *sim.Model) bool { return !m.Base.Within(t.Base, o.Reach) })
		a.Target = oneOf(k.Rand, targets).ID
		a.Options |= oneOf(k.Rand, []sim.Set[sim.Option]{0, 0, sim.SetOf(sim.BoostHit), sim.SetOf(sim.BoostDamage)})
		_, _ = s.Forecast(a) // It must not panic.
	case sim.AtNothing:
	}
	_ = k.do(a) // A random aim is often against the rules.
}

func (k *soak) step(active *sim.ModelID) {
	s := k.game.State()
	if p, asked := s.Asking(); asked && k.IntN(4) > 0 {
		k.follow(&p)
		return
	}
	if s.Question != nil {
		require.NoError(k.t, k.do(sim.Action{Verb: sim.Answer, Seat: s.ToAct()}))
		return
	}
	options := s.AppendOffers(nil)
	if len(options) == 0 || k.IntN(4) == 0 {
		options = s.AppendOptions(nil, s.Model(*active))
	}
	if len(options) > 0 && k.IntN(12) > 0 {
		k.take(&options[k.IntN(len(options))])
		return
	}
	s.RulesOn(s.Model(*active))
	s.Auras(s.Model(*active))
	for m := range s.Army(s.Turn) {
		if m.ID > *active && s.CanActivate(m) {
			*active = m.ID
			return
		}
	}
	require.NoError(k.t, k.do(sim.Action{Verb: sim.End, Seat: s.Turn}))
	if s = k.game.State(); s.Phase == sim.Playing && s.Question == nil {
		k.checkPosition(s)
	}
	*active = 1
}

func (k *soak) checkPosition(s *sim.State) {
	for m := range s.Standing() {
		require.Positive(k.t, m.BoxesLeft(), "%v stands with no box", m)
		require.True(k.t, s.Fits(m, m.Base.Center), "%v overlaps something", m)
	}
	// A position cannot hold the last turn of a player who has lost every model in its maintenance.
	if k.IntN(8) == 0 && s.SeatsInPlay().Has(s.Turn) {
		text, err := notation.FormatPosition(s)
		require.NoError(k.t, err)
		_, err = notation.ParsePosition(text, nil)
		require.NoError(k.t, err)
	}
}

// eachSoak starts a game for each seed, has it played to the end, and checks its save.
// Tests with different streams get different armies from one seed.
func eachSoak(t *testing.T, stream uint64, play func(k *soak, seed uint64)) {
	names, games := ruleNames(), *soakGames
	if testing.Short() {
		games = 2
	}
	for seed := *soakFrom; seed < *soakFrom+uint64(games); seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			k := &soak{Rand: rand.New(rand.NewPCG(seed, stream)), t: t, names: names}
			var err error
			k.game, err = record.Start(record.Header{Setup: k.setUp(), Seed: new(sim.SeedOf(seed)), Revision: sim.Revision})
			require.NoError(t, err)
			play(k, seed)
			saved, err := record.Parse(k.game.Bytes())
			require.NoError(t, err)
			require.Equal(t, k.game.State().Hash(), saved.State().Hash())
			_, err = saved.Verify()
			require.NoError(t, err)
		})
	}
}

func TestSoakOfRandomRules(t *testing.T) {
	const mostSteps = 20_000
	eachSoak(t, 0, func(k *soak, _ uint64) {
		active := sim.ModelID(1)
		for steps := 0; k.game.State().Phase != sim.Over; steps++ {
			require.Less(k.t, steps, mostSteps, "the game does not end")
			k.step(&active)
		}
	})
}
