package balance

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/record"
	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/internal/table/deal"
	"github.com/kommandant/kommandant/sim"
)

// saveCounter counts the games in a folder of saves.
type saveCounter struct {
	study    *balance.Study
	csv      *csvWriter
	game     balance.Game
	seen     map[string]string // the file of each game, by a hash of all its steps
	settings map[sim.Settings]int
	players  map[string]balance.Player
	leftOut  []string // each file that was not counted, and why
}

// OfSaves gives the figures of the finished games in a folder and the folders
// within it. The result names each save that it leaves out. If csv is not nil, it
// gets a row for each game.
func OfSaves(ctx context.Context, dir string, csv io.Writer) (*Result, error) {
	began := time.Now()
	if info, err := os.Stat(dir); err != nil {
		return nil, files.Named(dir, err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file: name the folder that holds the saves", dir)
	}
	s := &saveCounter{
		study: &balance.Study{Saves: escape.Line(dir), RuleSets: []*balance.RuleSet{{Rules: sim.DefaultSettings()}}},
		seen:  map[string]string{}, settings: map[sim.Settings]int{}, players: map[string]balance.Player{},
	}
	var err error
	if s.csv, err = newCSVWriter(csv, s.study); err != nil {
		return nil, err
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(dir, filepath.FromSlash(name))
		switch {
		case ctx.Err() != nil:
			s.study.Interrupted = true
			return fs.SkipAll
		case err != nil:
			s.leaveOut(files.Named(path, err))
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !strings.HasPrefix(entry.Name(), "."):
			return s.read(path)
		}
		return nil
	})
	if err = cmp.Or(err, s.csv.flush()); err != nil {
		return nil, err
	}
	s.describe()
	if s.study.Games() == 0 && !s.study.Interrupted {
		return nil, errors.New(strings.Join(append([]string{dir + " holds no save of a finished game"}, s.study.Notes...), "\n"))
	}
	s.study.Seconds = time.Since(began).Seconds()
	return resultOf(s.study), nil
}

func (s *saveCounter) leaveOut(why error) { s.leftOut = append(s.leftOut, escape.Line(why.Error())) }

// looksLikeSave tells a save, even a damaged one, from the other files in a folder.
func looksLikeSave(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && (strings.EqualFold(filepath.Ext(path), ".jsonl") || record.IsSaveFile(path))
}

func (s *saveCounter) read(path string) error {
	if !looksLikeSave(path) {
		return nil
	}
	save, err := record.Read(path)
	if err == nil {
		err = files.Named(path, s.watch(save, escape.Line(path)))
	}
	if err != nil {
		s.leaveOut(err)
		return nil
	}
	end := save.State()
	s.settings[*end.Rules]++
	if s.settings[*end.Rules] > s.settings[s.study.RuleSets[0].Rules] {
		s.study.RuleSets[0].Rules = *end.Rules
	}
	s.study.Ignored = addIgnored(s.study.Ignored, end)
	for seat := range end.Rules.Seats().All() {
		who := &s.game.Seats[seat]
		who.Name = cmp.Or(escape.Line(who.Name), "unnamed")
		player := balance.Player{Name: who.Name, Bot: who.Bot, Army: who.Army}
		if before, met := s.players[who.Name]; met {
			player.Bot, player.Army = sameOrVarious(before.Bot, who.Bot), sameOrVarious(before.Army, who.Army)
		}
		s.players[who.Name] = player
	}
	games := []*balance.Game{&s.game}
	s.study.Add(games)
	return s.csv.add(games)
}

func sameOrVarious(a, b string) string {
	if a != b {
		return "various"
	}
	return a
}

func (s *saveCounter) watch(save *record.Record, path string) error {
	if save.State().Phase != sim.Over {
		return errors.New("the game is not finished")
	}
	history := sha256.New()
	for _, step := range save.Steps() {
		history.Write([]byte(step.Hash))
	}
	if twin, ok := s.seen[string(history.Sum(nil))]; ok {
		return fmt.Errorf("it is the same game as %s", twin)
	}
	state := save.StateAt(0)
	s.game.Begin(balance.GameRef{Number: int(s.study.Games()) + 1, File: path}, state)
	for _, step := range save.Steps() {
		for _, e := range step.Events {
			if err := state.Apply(e); err != nil {
				return err
			}
		}
		s.game.Watch(step.Events, state)
	}
	countDeals(&s.game, deal.Read(save).Deals, state)
	s.seen[string(history.Sum(nil))] = path
	return nil
}

// describe fills in the study's players and notes, once all saves are read.
func (s *saveCounter) describe() {
	const maxNamed = 20
	first := s.study.RuleSets[0]
	first.Deals = first.Totals.Measures[balance.DealsMade].Total > 0
	for _, name := range slices.Sorted(maps.Keys(s.players)) {
		s.study.Players = append(s.study.Players, s.players[name])
	}
	if len(s.settings) > 1 {
		s.study.Notes = append(s.study.Notes, fmt.Sprintf("The games were played under %d different sets of settings. Those shown are the commonest, of %s.",
			len(s.settings), narrate.Count(s.settings[s.study.RuleSets[0].Rules], "game")))
	}
	for _, why := range s.leftOut[:min(len(s.leftOut), maxNamed)] {
		s.study.Notes = append(s.study.Notes, "Left out: "+why)
	}
	if len(s.leftOut) > maxNamed {
		s.study.Notes = append(s.study.Notes, fmt.Sprintf("Left out: %d more.", len(s.leftOut)-maxNamed))
	}
}
