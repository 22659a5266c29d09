package balance

import (
	"encoding/json"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/sim"
)

// Result is what the games of a run, a search, a merge or a folder of saves show. Its
// figures are in its JSON, and package report makes a page of them.
type Result struct {
	holder
	study *balance.Study
	part  *part // nil for a whole run
}

type holder = balance.Holder

func resultOf(study *balance.Study) *Result {
	return &Result{holder: balance.Hold(study), study: study}
}

// Games returns how many games were played under each set of rules.
func (r *Result) Games() int { return int(r.study.Games()) }

// Interrupted reports whether the context ended before all the games were counted.
func (r *Result) Interrupted() bool { return r.study.Interrupted }

// String returns the report for a terminal. Its wording may change.
func (r *Result) String() string {
	report := balance.ReportOf(r)
	if tuned := report.Tuned(); tuned != nil {
		return tuned.Text()
	}
	return report.Text()
}

// Best returns the scenario that [Tune] recommends: the one as set, if nothing did clearly
// better. It reports false unless r is of a search that has finished.
func (r *Result) Best() (sim.Settings, bool) {
	tuned := balance.ReportOf(r).Tuned()
	if tuned == nil || tuned.Interrupted {
		return sim.Settings{}, false
	}
	return tuned.Scenario(), true
}

// MarshalJSON returns the figures, as "kommandant balance --json" prints them.
// Those of a shard come with the totals that [Merge] reads.
func (r *Result) MarshalJSON() ([]byte, error) {
	if r.study.Tuning != nil {
		return json.Marshal(balance.ReportOf(r).Tuned())
	}
	if r.part == nil {
		return json.Marshal(balance.ReportOf(r))
	}
	s := &shard{Format: shardFormat, part: *r.part, Study: r.study}
	if err := s.seal(); err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		*balance.Report
		Shard *shard `json:"shard"`
	}{balance.ReportOf(r), s})
}
