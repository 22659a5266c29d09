package sim

// Odds are the numbers of one attack, from which its exact chances follow.
type Odds struct {
	Skill, DEF, HitDice  int  // Skill is all that is added to the dice
	Certain, Hopeless    bool // it hits, or misses, without a roll
	POW, ARM, DamageDice int
	Boxes                int  // that the target has left
	Soak                 int  // damage that the target will turn aside
	Tough                bool // the target will roll for it
	Harmless             bool // the target is immune to the damage
}

// Needs returns the least total of the dice that hits. All ones always miss, and all sixes
// always hit, if there are two or more.
func (o Odds) Needs() int {
	needs := max(o.HitDice+1, o.DEF-o.Skill)
	if o.HitDice > 1 {
		return min(needs, dieFaces*o.HitDice)
	}
	return needs
}

// Hit returns the chance to hit.
func (o Odds) Hit() float64 {
	if o.Certain || o.Hopeless {
		return float64(oneIf(!o.Hopeless))
	}
	return totals.atLeast(o.HitDice, o.Needs())
}

// MeanDamage returns the damage to expect, counting misses. It is not capped by
// the target's boxes.
func (o Odds) MeanDamage() float64 {
	if o.Harmless {
		return 0
	}
	return float64(o.Hit() * totals.meanOver(o.DamageDice, o.ARM+o.Soak-o.POW))
}

// Kill returns the chance to destroy the target, counting misses.
func (o Odds) Kill() float64 {
	if o.Harmless {
		return 0
	}
	p := float64(o.Hit() * totals.atLeast(o.DamageDice, o.Boxes+o.ARM+o.Soak-o.POW))
	if o.Tough {
		return p * (toughRoll - 1) / dieFaces
	}
	return p
}

// totalTable holds, for each number of dice and each total, the chance to roll at
// least that, and the mean by which a roll exceeds it.
type totalTable [MaxDice + 1][dieFaces*MaxDice + 2]struct{ atLeast, over float64 }

var totals = newTotalTable()

func newTotalTable() *totalTable {
	var t totalTable
	ways, outcomes := [len(t[0])]int64{1}, 1.0
	for n := range t {
		var atLeast, over int64
		for total := len(ways) - 1; total >= 0; total-- {
			over, atLeast = over+atLeast, atLeast+ways[total]
			t[n][total].atLeast, t[n][total].over = float64(atLeast)/outcomes, float64(over)/outcomes
			ways[total] = 0
			for _, w := range ways[max(0, total-dieFaces):total] {
				ways[total] += w
			}
		}
		outcomes *= dieFaces
	}
	return &t
}

func (t *totalTable) atLeast(dice, total int) float64 {
	return t[dice][min(len(t[0])-1, max(0, total))].atLeast
}

func (t *totalTable) meanOver(dice, total int) float64 {
	return t[dice][min(len(t[0])-1, max(0, total))].over - float64(min(0, total))
}
