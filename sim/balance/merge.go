package balance

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

var errNoShard = errors.New("it is not a shard: a shard is all that balance --shard I/N prints on standard output")

// Merge adds up the shards in the named files, and gives exactly the result of
// the whole run. It refuses a shard that is missing, doubled, unfinished, damaged
// or of another experiment.
func Merge(paths ...string) (*Result, error) {
	if len(paths) == 0 {
		return nil, errors.New("there are no shards to merge")
	}
	var whole *shard
	seen := map[int]string{}
	for _, path := range paths {
		s, err := readShard(path)
		if err == nil && whole != nil {
			err = s.checkBelongs(whole, paths[0])
		}
		if err != nil {
			return nil, files.Named(path, err)
		}
		if other, doubled := seen[s.Index]; doubled {
			return nil, fmt.Errorf("%s: shard %d/%d is doubled: it is also in %s", path, s.Index, s.Of, other)
		}
		seen[s.Index] = path
		switch {
		case whole == nil:
			whole = s
		case s.Index < whole.Index:
			// File names and notes come from the lowest shard, whatever the order of the paths.
			s.Study.Merge(whole.Study)
			whole = s
		default:
			whole.Study.Merge(s.Study)
		}
	}
	if err := checkAllThere(seen, whole.Of); err != nil {
		return nil, err
	}
	whole.Study.Incomplete = whole.Format < shardFormat
	return resultOf(whole.Study), nil
}

// readFile is [os.ReadFile] with a limit.
func readFile(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return files.ReadAll(f, limit)
}

func readShard(path string) (*shard, error) {
	data, err := readFile(path, maxShardSize)
	if err != nil {
		return nil, err
	}
	// Decoding takes several times the file's size, so first look at how it starts.
	if head := strings.TrimSpace(files.Head(data)); head != "" && head[0] != '{' {
		return nil, errNoShard
	}
	text, err := files.Decode(data)
	if err != nil {
		return nil, err
	}
	return parseShard(strings.TrimSpace(text))
}

func parseShard(text string) (*shard, error) {
	var file struct{ Shard json.RawMessage }
	switch err := json.Unmarshal([]byte(text), &file); {
	case text == "":
		return nil, errors.New("it is empty: run that shard again")
	case err != nil && text[0] == '{':
		return nil, fmt.Errorf("it is cut short or damaged (%w): run that shard again", err)
	case err != nil || file.Shard == nil:
		return nil, errNoShard
	}
	s := &shard{}
	err := json.Unmarshal(file.Shard, s)
	if s.Format > shardFormat {
		return nil, fmt.Errorf("it is of format %d, from a newer Kommandant, and this one reads %d", s.Format, shardFormat)
	}
	if sum, sumErr := checksum(file.Shard); err != nil || sumErr != nil || sum != s.Checksum || !s.wellFormed() {
		return nil, errors.New("its tallies have been changed or damaged: run that shard again")
	}
	if first, end := s.span(); s.Study.Games() != int64(end-first) {
		return nil, fmt.Errorf("shard %d/%d was stopped after %d of its %d games: run it again", s.Index, s.Of, s.Study.Games(), end-first)
	}
	return s, nil
}

func (s *shard) wellFormed() bool {
	return 1 <= s.Index && s.Index <= s.Of && s.Of <= maxShards && 1 <= s.Games && s.Games <= maxGames &&
		s.Study != nil && len(s.Study.Players) <= sim.SeatCount && len(s.Study.RuleSets) > 0 &&
		!slices.ContainsFunc(s.Study.RuleSets, func(set *balance.RuleSet) bool {
			return set == nil || set.Rules.Check() != nil || len(s.Study.Players) < set.Rules.Seats().Len()
		})
}

func (s *shard) checkBelongs(whole *shard, path string) error {
	var how string
	switch {
	case s.Study.Seed != whole.Study.Seed:
		how = fmt.Sprintf("its seed is %d, not %d", s.Study.Seed, whole.Study.Seed)
	case s.Games != whole.Games:
		how = fmt.Sprintf("it is part of %d games, not %d", s.Games, whole.Games)
	case s.Of != whole.Of:
		how = fmt.Sprintf("it is one of %d shards, not %d", s.Of, whole.Of)
	case s.Experiment != whole.Experiment || len(s.Study.RuleSets) != len(whole.Study.RuleSets):
		how = "its bots, armies, settings, terrain or version of the program differ"
	default:
		return nil
	}
	return fmt.Errorf("it is of another experiment than %s: %s", path, how)
}

func checkAllThere(seen map[int]string, shards int) error {
	const maxNamed = 20
	var missing []string
	for i := 1; i <= shards && len(missing) < maxNamed; i++ {
		if _, ok := seen[i]; !ok {
			missing = append(missing, strconv.Itoa(i)+"/"+strconv.Itoa(shards))
		}
	}
	switch n := shards - len(seen); {
	case n == 0:
		return nil
	case n == 1:
		return fmt.Errorf("shard %s is missing", missing[0])
	case n > maxNamed:
		return fmt.Errorf("%d shards are missing, from %s on", n, missing[0])
	default:
		return fmt.Errorf("shards %s are missing", strings.Join(missing, ", "))
	}
}
