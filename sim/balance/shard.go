package balance

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

const (
	shardFormat  = 2
	maxShards    = 100_000
	maxShardSize = 16 << 20
)

// part says which games of which experiment a shard holds.
type part struct {
	Index      int    `json:"index"`
	Of         int    `json:"of"`
	Games      int    `json:"games"` // of the whole run
	Experiment string `json:"experiment"`
}

// span returns the part's first game, from 0, and the one after its last.
func (p *part) span() (first, end int) {
	cut := func(i int) int { return int(int64(p.Games) * int64(i) / int64(p.Of)) }
	return cut(p.Index - 1), cut(p.Index)
}

// shard is a part's totals, as its file holds them.
type shard struct {
	Format int `json:"format"`
	part
	Checksum string         `json:"checksum"`
	Study    *balance.Study `json:"study"`
}

// checksum hashes all of a shard's JSON except its checksum. It decodes and encodes
// the JSON first, so that spacing, key order and text encoding make no difference.
func checksum(data []byte) (string, error) {
	text, err := files.Decode(data)
	if err != nil {
		return "", err
	}
	var values map[string]any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&values); err != nil {
		return "", err
	}
	delete(values, "checksum")
	data, err = json.Marshal(values)
	return fmt.Sprintf("%.8x", sha256.Sum256(data)), err
}

// seal sets the checksum.
func (s *shard) seal() error {
	data, err := json.Marshal(s)
	if err == nil {
		s.Checksum, err = checksum(data)
	}
	return err
}

// fingerprint hashes all that decides the games, so that shards of different
// experiments are not merged. It takes what the files held rather than their names,
// and the program's version, since the bots may change.
func (p *plan) fingerprint() string {
	h := sha256.New()
	fmt.Fprintln(h, sim.Revision, program(), p.players, p.Effort)
	for i, set := range p.study.RuleSets {
		fmt.Fprintln(h, set.Swept, set.Deals)
		// The plan has built these tables before.
		_ = p.starters[i].eachTable(func(s *sim.State) {
			fmt.Fprintln(h, s.Hash(), s.Players[sim.SW].Army)
			for j := range s.Models {
				m := &s.Models[j]
				_ = json.NewEncoder(h).Encode([]any{card.Of(m.Profile), m.Recruit.Cost}) // Plain data, to a hash.
			}
		})
	}
	return hex.EncodeToString(h.Sum(nil)[:8])
}

func program() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return ""
}
