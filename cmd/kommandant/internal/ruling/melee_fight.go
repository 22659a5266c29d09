package ruling

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/kommandant/kommandant/internal/house/group"
)

type odds struct {
	Rounds         int     `json:"rounds"`
	Win            float64 `json:"win"`
	Draw           float64 `json:"draw"`
	Lose           float64 `json:"lose"`
	CommanderFalls float64 `json:"commander_falls"`
	Broken         float64 `json:"broken"`
	EnemiesBroken  float64 `json:"enemies_broken"`
	WarriorsLost   float64 `json:"mean_warriors_lost"`
	EnemiesLost    float64 `json:"mean_enemies_lost"`
}

type roundResult struct {
	Rolls           []roll   `json:"rolls"`
	Winner          string   `json:"winner"`
	WarriorsLost    []int    `json:"warriors_lost"`
	EnemiesLost     []int    `json:"enemies_lost"`
	CommanderWounds int      `json:"commander_wounds"`
	CommanderFell   bool     `json:"commander_fell"`
	Broken          bool     `json:"broken"`
	EnemiesBroken   bool     `json:"enemies_broken"`
	Actions         int      `json:"actions"`
	Upgrades        []string `json:"upgrades"`
	UnusedDice      int      `json:"unused_dice,omitempty"`
}

type roll struct {
	By        string `json:"by"`
	For       string `json:"for"`
	Needs     int    `json:"needs"`
	Faces     []int  `json:"dice"`
	Successes int    `json:"successes"`
}

// checkValues names the values that a fight needs and the file does not give.
func (m *Melee) checkValues() error {
	r := m.round
	for party, models := range [...]int{group.Warriors: len(r.Warriors), group.Commander: 1, group.Enemies: len(r.Enemies)} {
		if p := r.Profiles[party]; models > 0 && (p.Attack == 0 || p.Defence == 0) {
			return fmt.Errorf("to fight the round, give the %v an attack and a defence value", group.Party(party))
		}
	}
	return nil
}

// AddOdds adds the odds, if the file gives the values for them.
func (m *Melee) AddOdds() {
	if m.checkValues() != nil {
		return
	}
	o := m.round.Odds()
	rounded := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	m.Odds = &odds{
		group.Trials, rounded(o.Win), rounded(o.Draw), rounded(o.Lose), rounded(o.CommanderFalls), rounded(o.Broken),
		rounded(o.EnemiesBroken), rounded(o.WarriorsLost), rounded(o.EnemiesLost),
	}
}

// Fight plays the round with the dice given, and after them with dice from the
// seed, if there is one.
func (m *Melee) Fight(dice []int, seed *uint64) error {
	if err := m.checkValues(); err != nil {
		return err
	}
	for _, face := range dice {
		if face < 1 || face > m.round.Die {
			return fmt.Errorf("a d%d shows 1 to %[1]d, not %d", m.round.Die, face)
		}
	}
	random := rand.New(rand.NewPCG(orDefault(seed, 0), 0))
	used := 0
	out := m.round.Fight(func() int {
		used++
		if used <= len(dice) {
			return dice[used-1]
		}
		return random.IntN(m.round.Die) + 1
	})
	if used > len(dice) && seed == nil {
		return outOfDice(out.Rolls, len(dice))
	}
	m.Round = newRoundResult(&out)
	m.Round.UnusedDice = max(0, len(dice)-used)
	figures := m.Diagram.Figures
	warriors := len(m.round.Warriors)
	for _, i := range out.WarriorsLost {
		figures[i].Removed = true
		figures[i].Caption = "falls"
	}
	for _, i := range out.EnemiesLost {
		figures[warriors+i].Removed = true
		figures[warriors+i].Caption = "falls"
	}
	figures[warriors+len(m.round.Enemies)].Removed = out.CommanderFell
	return nil
}

// outOfDice says which roll comes next, for people who are rolling as they go.
func outOfDice(rolls []group.Roll, given int) error {
	for _, r := range rolls {
		given -= len(r.Faces)
		if given < 0 {
			return fmt.Errorf("the dice run out: roll %d more for %s by the %v, or add --seed to have the rest rolled", -given, r.For, r.By)
		}
	}
	return nil
}

func newRoundResult(out *group.Outcome) *roundResult {
	fromOne := func(indexes []int) []int {
		numbers := make([]int, len(indexes))
		for i, index := range indexes {
			numbers[i] = index + 1
		}
		return numbers
	}
	f := &roundResult{
		Rolls: []roll{}, Winner: "neither", WarriorsLost: fromOne(out.WarriorsLost), EnemiesLost: fromOne(out.EnemiesLost),
		CommanderWounds: out.CommanderWounds, CommanderFell: out.CommanderFell, Broken: out.Broken,
		EnemiesBroken: out.EnemiesBroken, Actions: out.Actions, Upgrades: append([]string{}, out.Upgrades...),
	}
	if out.Margin > 0 {
		f.Winner = "group"
	} else if out.Margin < 0 {
		f.Winner = "enemies"
	}
	for _, r := range out.Rolls {
		f.Rolls = append(f.Rolls, roll{r.By.String(), r.For, r.Needs, r.Faces, r.Successes})
	}
	return f
}

func (o *odds) lines() []string {
	return []string{
		fmt.Sprintf("The odds, from %d rounds:", o.Rounds),
		fmt.Sprintf("- the group wins the melee %.1f%%, draws %.1f%% and loses %.1f%%.", 100*o.Win, 100*o.Draw, 100*o.Lose),
		fmt.Sprintf("- it loses %.2f warriors on average, and the enemies %.2f.", o.WarriorsLost, o.EnemiesLost),
		fmt.Sprintf("- the commander falls %.1f%%; the group breaks %.1f%%, and the enemies %.1f%%.",
			100*o.CommanderFalls, 100*o.Broken, 100*o.EnemiesBroken),
	}
}

func (f *roundResult) lines() []string {
	lines := []string{"The round:"}
	say := func(holds bool, format string, args ...any) {
		if holds {
			lines = append(lines, "- "+fmt.Sprintf(format, args...)+".")
		}
	}
	for _, r := range f.Rolls {
		say(true, "%s, %s on %d+: %s, %s", r.By, r.For, r.Needs, strings.Trim(fmt.Sprint(r.Faces), "[]"),
			plural(r.Successes, "success", "successes"))
	}
	say(true, "%s and %s fall", plural(len(f.WarriorsLost), "warrior", "warriors"), plural(len(f.EnemiesLost), "enemy", "enemies"))
	say(f.CommanderWounds > 0 && !f.CommanderFell, "the commander takes %s", plural(f.CommanderWounds, "wound", "wounds"))
	say(f.Winner == "neither", "the melee is drawn")
	say(f.Winner != "neither", "the melee goes to the %s", f.Winner)
	say(f.CommanderFell, "the commander falls: it is a plain group with %s, and command upgrades do nothing",
		plural(f.Actions, "Action", "Actions"))
	say(f.Broken, "the group is Broken")
	say(f.EnemiesBroken, "the enemies are Broken")
	say(f.UnusedDice > 0, "%s not needed", plural(f.UnusedDice, "die given was", "dice given were"))
	return lines
}
