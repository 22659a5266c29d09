package rules_test

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/notation"
)

// example is a position and a script that show one rule. See testdata/README.md.
type example struct {
	file           string
	kind           rules.Kind
	name           string
	models, script []string
}

func readExamples(t *testing.T) []*example {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	var all []*example
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		var e *example
		for line := range strings.Lines(string(data)) {
			line = strings.TrimSpace(line)
			heading, isHeading := strings.CutPrefix(line, "== ")
			switch {
			case line == "" || line[0] == '#':
			case isHeading:
				kind, name, _ := strings.Cut(heading, " ")
				e = &example{file: strings.TrimSuffix(filepath.Base(path), ".txt"), kind: rules.Kind(kind), name: name}
				all = append(all, e)
			default:
				require.NotNil(t, e, "%s starts with no heading", path)
				e.add(strings.ReplaceAll(line, "@", strconv.Quote(e.name)))
			}
		}
	}
	return all
}

func (e *example) add(line string) {
	words := strings.Fields(line)
	if len(e.script) == 0 && len(words) > 1 && slices.Contains([]string{"sw", "nw", "ne", "se"}, words[1]) {
		e.models = append(e.models, line)
		return
	}
	for part := range strings.SplitSeq(line, ";") {
		e.script = append(e.script, strings.TrimSpace(part))
	}
}

// entry returns the library's entry for the example, on the first of its cards that has one.
func (e *example) entry(models []sim.Recruit) *rules.Entry {
	var plain *rules.Entry
	for _, r := range models {
		found := rules.Shipped().Find(e.kind, e.name, r.Profile.Name).Entry
		if found != nil && len(found.Cards) > 0 {
			return found
		}
		plain = cmp.Or(plain, found)
	}
	return plain
}

func (e *example) setUp() (sim.Setup, error) {
	table := card.Table{}
	// A model in each of two corners keeps the game going, whoever falls.
	for _, line := range append(slices.Clone(e.models), "far_sw sw 46 2", "far_nw nw 2 46") {
		m, err := readModel(line)
		if err != nil {
			return sim.Setup{}, fmt.Errorf("%s: %w", line, err)
		}
		table.Models = append(table.Models, m)
	}
	setup, err := table.Read(true)
	setup.Rules.PenaltyFromRound = setup.Rules.Rounds
	return setup, err
}

// shorthand is the dice of a first roll to hit, of skill 6 against DEF 14.
var shorthand = strings.NewReplacer("hit", "5 3", "crit", "4 4", "miss", "2 1")

// play runs the script, and returns the first line that fails.
func (e *example) play(library *rules.Library) (*record.Session, error) {
	setup, err := e.setUp()
	if err = cmp.Or(err, library.EquipAll(setup.Models)); err != nil {
		return nil, err
	}
	game, err := record.Start(record.Header{Setup: setup, Seed: &sim.Seed{}, Revision: sim.Revision})
	if err != nil {
		return nil, err
	}
	for _, line := range e.script {
		if err := runLine(game, line); err != nil {
			return game, fmt.Errorf("%s: %w", line, err)
		}
	}
	return game, nil
}

func runLine(game *record.Session, line string) error {
	s := game.State()
	switch verb, rest, _ := strings.Cut(line, " "); verb {
	case "but":
		return nil
	case "want":
		return checkModel(s, rest)
	case "odds":
		typed, figures, _ := strings.Cut(rest+" ", " = ")
		a, err := notation.Parse(s, typed)
		if err != nil {
			return err
		}
		forecast, err := s.Forecast(a)
		return cmp.Or(err, checkOdds(forecast.Odds, figures))
	case "can", "no":
		a, err := notation.Parse(s, rest)
		if err != nil {
			return err
		}
		if _, err = s.Try(a); verb == "can" {
			return err
		} else if err == nil {
			return errors.New("it is allowed")
		}
		return nil
	default:
		typed, dice, _ := strings.Cut(line, " / ")
		// Every die that is not written shows 3.
		return cmp.Or(do(game, "dice clear"), do(game, "dice "+shorthand.Replace(dice)+strings.Repeat(" 3", 4*sim.MaxDice)), do(game, typed))
	}
}

func do(game *record.Session, typed string) error {
	a, err := notation.Parse(game.State(), typed)
	if err == nil {
		_, err = game.Do(a)
	}
	return err
}

// story tells a game that has gone wrong.
func story(game *record.Session) string {
	if game == nil {
		return ""
	}
	var b strings.Builder
	s, _ := sim.NewState(game.Header().Setup) // The game has started from it.
	for _, step := range game.Steps() {
		for _, l := range narrate.Tell(s, step.Action, step.Events) {
			if step.Action.Verb != sim.EnterDice {
				fmt.Fprintf(&b, "%s (%s)\n", l.Headline, strings.NewReplacer("[", "", "]", "", " · dice entered", "").Replace(l.Detail))
			}
		}
		for _, event := range step.Events {
			_ = s.Apply(event) // It has been applied before.
		}
	}
	return b.String()
}

func TestExamples(t *testing.T) {
	for _, e := range readExamples(t) {
		t.Run(e.file+"/"+e.name, func(t *testing.T) {
			t.Parallel()
			game, err := e.play(rules.Shipped())
			if err != nil {
				t.Fatalf("%v\n%s", err, story(game))
			}
			if testing.Short() {
				return
			}
			_, err = game.Verify()
			require.NoError(t, err, "its save replays")

			entry := e.entry(game.Header().Setup.Models)
			require.NotNil(t, entry, "the library has it")
			limit := slices.IndexFunc(e.script, func(line string) bool { return strings.HasPrefix(line, "but") })
			require.True(t, limit >= 0 && slices.ContainsFunc(e.script[limit:], isCheck), `a check follows "but"`)
			left := rules.Entry{Name: entry.Name, Also: entry.Also, Kind: entry.Kind, Cards: entry.Cards, ByHand: "to try the example"}
			without, err := rules.Shipped().With([]rules.Entry{left})
			require.NoError(t, err)
			_, err = e.play(without)
			assert.Error(t, err, "it fails without its rule")
		})
	}
}

func isCheck(line string) bool {
	verb, _, _ := strings.Cut(line, " ")
	return slices.Contains([]string{"want", "odds", "can", "no"}, verb)
}

func TestEveryEntryIsSoundAndHasAnExample(t *testing.T) {
	shown := map[*rules.Entry]bool{}
	for _, e := range readExamples(t) {
		setup, _ := e.setUp() // TestExamples reports a mistake in it.
		shown[e.entry(setup.Models)] = true
	}
	var last *rules.Entry
	for _, entry := range rules.Shipped().Entries() {
		if err := rules.Shipped().Check(entry); err != nil {
			t.Error(err)
		}
		acts := entry.Does != "" && (strings.TrimSpace(entry.Does) != "nothing" || entry.Attack != nil || entry.Menu)
		if acts && !shown[entry] {
			t.Errorf("%s %s has no example", entry.Kind, entry.Name)
		}
		if last != nil && last.Kind == entry.Kind && last.Name == entry.Name && slices.Equal(last.Cards, entry.Cards) {
			t.Errorf("%s %s is there twice", entry.Kind, entry.Name)
		}
		last = entry
	}
}
