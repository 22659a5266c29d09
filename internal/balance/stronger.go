package balance

// This file sets an experiment beside its repeats with stronger bots, and says which of
// its findings are about the game, and which only about the bots.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/record/narrate"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// StrongerGames is how many games each stronger bot usually plays. It gives a seat's
// win rate to about ±4 points.
const StrongerGames = 480

// Check is one experiment as several kinds of bot played it.
type Check struct {
	Runs     []CheckRun `json:"runs"` // from the weakest bots to the strongest
	Findings []Finding  `json:"findings"`
}

// CheckRun is what one kind of bot found.
type CheckRun struct {
	Title string `json:"title"`
	Games int64  `json:"games"`
	Figures
	Against *Comparison   `json:"against,omitempty"`
	Sweep   []*Comparison `json:"sweep,omitempty"`
}

// Finding is something that at least one kind of bot clearly shows.
type Finding struct {
	Text    string    `json:"text"`
	Support []Support `json:"support"` // of each run
}

// Support is what one run says of a finding.
type Support uint8

// The kinds of support.
const (
	Unclear Support = iota // the games are too few to say
	Holds
	Fails // it is the other way, or clearly less than half as large
)

func (s Support) String() string { return enum.Name(s, []string{"unclear", "holds", "fails"}) }

// MarshalText writes s by its name.
func (s Support) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// claim is a statement that is true if a quantity is above 0.
type claim struct {
	text string
	// quantity gives it with its interval. For looks, see [criticalZ].
	quantity func(r *Report, looks int) Mean
	looks    int // how many like it the verdict chooses among
	// graded is set if it is an effect, which can also fail by shrinking.
	graded bool
}

func (r *Report) check() *Check {
	if len(r.Study.Stronger) == 0 {
		return nil
	}
	reports := []*Report{r}
	for _, study := range r.Study.Stronger {
		reports = append(reports, NewReport(study))
	}
	c := &Check{Findings: []Finding{}}
	for _, run := range reports {
		c.Runs = append(c.Runs, CheckRun{run.botsTitle(), run.Games, run.Figures, run.Against, run.Sweep})
	}
	for _, claim := range r.claims() {
		if finding, found := claim.test(reports); found {
			c.Findings = append(c.Findings, finding)
		}
	}
	return c
}

func (r *Report) botsTitle() string {
	var names []string
	for _, p := range r.playersAsSet() {
		if !slices.Contains(names, p.Bot) {
			names = append(names, p.Bot)
		}
	}
	if r.Study.Effort > 0 {
		return fmt.Sprintf("%s, effort %d", strings.Join(names, "+"), r.Study.Effort)
	}
	return strings.Join(names, "+")
}

// test finds a claim as strictly as a verdict does. The other runs are then asked this one
// question only, so their plain 95% intervals will do.
func (c *claim) test(reports []*Report) (Finding, bool) {
	finder := slices.IndexFunc(reports, func(r *Report) bool { return r.Games > 0 && c.quantity(r, c.looks).Low > 0 })
	if finder < 0 {
		return Finding{}, false
	}
	least := 0.0
	if c.graded {
		least = c.quantity(reports[finder], 1).Mean / 2
	}
	finding := Finding{Text: c.text}
	for _, r := range reports {
		support := Unclear
		switch q := c.quantity(r, 1); {
		case r.Games == 0:
		case q.Low > 0:
			support = Holds
		case q.High < least:
			support = Fails
		}
		finding.Support = append(finding.Support, support)
	}
	return finding, true
}

// less returns m less a number.
func (m Mean) less(x float64) Mean { return Mean{m.Mean - x, m.Low - x, m.High - x} }

func (m Mean) negated() Mean { return Mean{-m.Mean, -m.High, -m.Low} }

// eitherWay returns the claims that a quantity is above 0, and that it is below.
func eitherWay(above, below string, c claim) []claim {
	up, down := c, c
	up.text = above
	down.text = below
	down.quantity = func(r *Report, looks int) Mean { return c.quantity(r, looks).negated() }
	return []claim{up, down}
}

// edgeOf returns by how much a record is above its fair share.
func edgeOf(w Wins, looks int) Mean {
	rate := rateOf(w, looks)
	return Mean{rate.WinRate, rate.Low, rate.High}.less(w.fairShare())
}

// claims returns all that a verdict might say of the experiment.
func (r *Report) claims() []claim {
	share := func(m Measure, limit float64) claim {
		return claim{looks: 1, quantity: func(r *Report, _ int) Mean { return r.PerGame[m].less(limit) }}
	}
	var claims []claim
	for _, seat := range r.Set.Sides() {
		who := r.Set.SideTitle(seat)
		claims = append(claims, eitherWay(who+" wins too often", who+" wins too seldom", claim{
			looks: len(r.Set.Sides()), graded: true,
			quantity: func(r *Report, looks int) Mean { return edgeOf(r.Set.Totals.Seats[seat], looks) },
		})...)
	}
	claims = append(claims, claim{
		text: fmt.Sprintf("the seats are within %.0f points of each other", 100*2*fairEnough), looks: 1,
		quantity: func(r *Report, _ int) Mean { return r.Gap.less(2 * fairEnough).negated() },
	})
	claims = append(claims, eitherWay("over a tenth of wins are shared", "under a tenth of wins are shared", share(SharedWins, 0.1))...)
	claims = append(claims, eitherWay("most games are won on points", "most games are not won on points", share(WonOnPoints, 0.5))...)
	return slices.Concat(claims, r.armyClaims(), r.comparisonClaims())
}

func (r *Report) armyClaims() []claim {
	if r.FixedSeats() || r.nobodyFought() || len(r.Armies) < 2 {
		return nil
	}
	var claims []claim
	for _, army := range r.Armies {
		claims = append(claims, eitherWay(army.Name+" is strong", army.Name+" is weak", claim{
			looks: len(r.Armies), graded: true,
			quantity: func(r *Report, looks int) Mean { return edgeOf(r.Set.Totals.Armies[army.Name], looks) },
		})...)
	}
	return claims
}

func (r *Report) comparisonClaims() []claim {
	var claims []claim
	all := r.Comparisons()
	for i, c := range all {
		if c.Set.Same {
			continue
		}
		setIn := func(r *Report) *RuleSet { return r.Comparisons()[i].Set }
		if r.sameSides(c) && !r.FixedSeats() {
			claims = append(claims, eitherWay(c.Label()+" is less fair", c.Label()+" is fairer", claim{
				looks: len(all), graded: true,
				quantity: func(r *Report, looks int) Mean { return unevenness(setIn(r), r.Games, looks) },
			})...)
		}
		for _, seat := range r.SharedSides(c) {
			who := r.Set.SideName(seat)
			claims = append(claims, eitherWay(c.Label()+" helps "+who, c.Label()+" harms "+who, claim{
				looks: len(all) * len(r.SharedSides(c)), graded: true,
				quantity: func(r *Report, looks int) Mean { return differenceOf(r.Study, setIn(r), looks).Seats[seat] },
			})...)
		}
	}
	return claims
}

// verdict sorts the findings by how they fared. A nil check has none.
func (c *Check) verdict() []string {
	if c == nil {
		return nil
	}
	if len(c.Findings) == 0 {
		return []string{"No kind of bot found anything clear."}
	}
	var hold, fail, open []string
	for _, f := range c.Findings {
		switch {
		case slices.Contains(f.Support, Fails):
			fail = append(fail, fmt.Sprintf("%s (not for %s)", f.Text, narrate.List(c.titlesOf(f, Fails))))
		case slices.Contains(f.Support, Unclear):
			open = append(open, f.Text)
		default:
			hold = append(hold, f.Text)
		}
	}
	sentence := func(opening string, findings []string) string {
		if findings == nil {
			return ""
		}
		return opening + ": " + strings.Join(findings, "; ") + "."
	}
	return []string{
		sentence("Holds for every kind of bot", hold),
		sentence("Depends on the bots, so do not trust it", fail),
		sentence("Neither confirmed nor refuted, for want of games", open),
	}
}

func (c *Check) titlesOf(f Finding, support Support) []string {
	var titles []string
	for i, run := range c.Runs {
		if f.Support[i] == support {
			titles = append(titles, run.Title)
		}
	}
	return titles
}
