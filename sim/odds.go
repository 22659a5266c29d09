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
	Twists
}

// Twists are the ways in which card rules change an attack's rolls, beyond adding to them.
type Twists struct {
	DropsHitDie, DropsDamageDie bool // the lowest does not count
	RerollsMiss, RerollsHit     bool
	Doubled                     bool // the damage
	Fixed                       bool // no damage is rolled, and LeastDamage is dealt
	Capped                      bool // no more than MostDamage is taken
	LeastDamage, MostDamage     int
}

// Needs returns the least total of the dice that hits. All ones always miss, and all sixes
// always hit, if there are two or more.
func (o Odds) Needs() int {
	dice := o.HitDice - oneIf(o.DropsHitDie)
	needs := max(dice+1, o.DEF-o.Skill)
	if dice > 1 {
		return min(needs, dieFaces*dice)
	}
	return needs
}

// Hit returns the chance to hit.
func (o Odds) Hit() float64 {
	if o.Certain || o.Hopeless {
		return float64(oneIf(!o.Hopeless))
	}
	p := totalsOf(o.DropsHitDie).atLeast(o.HitDice, o.Needs())
	switch {
	case o.RerollsHit && !o.RerollsMiss:
		return p * p
	case o.RerollsMiss && !o.RerollsHit:
		return 1 - float64((1-p)*(1-p))
	default:
		return p
	}
}

// damageOn returns the damage of a hit whose damage dice come to a total.
func (o *Odds) damageOn(total int) int {
	damage := max(0, total+o.POW-o.ARM) * (1 + oneIf(o.Doubled))
	if o.Fixed || damage < o.LeastDamage {
		damage = o.LeastDamage
	}
	if o.Capped {
		return min(damage, o.MostDamage)
	}
	return damage
}

func (t *Twists) changeDamage() bool {
	return t.DropsDamageDie || t.Doubled || t.Fixed || t.Capped || t.LeastDamage > 0
}

// twistedDamage returns, for a hit, the mean damage and the chance of enough to disable.
func (o *Odds) twistedDamage() (mean, enough float64) {
	table := totalsOf(o.DropsDamageDie)
	for total := range dieFaces*o.DamageDice + 1 {
		p := table.atLeast(o.DamageDice, total) - table.atLeast(o.DamageDice, total+1)
		damage := max(0, o.damageOn(total)-o.Soak)
		mean += float64(p * float64(damage))
		if damage >= o.Boxes {
			enough += p
		}
	}
	return mean, enough
}

// MeanDamage returns the damage to expect, counting misses. It is not capped by
// the target's boxes.
func (o Odds) MeanDamage() float64 {
	if o.Harmless {
		return 0
	}
	if o.changeDamage() {
		mean, _ := o.twistedDamage()
		return float64(o.Hit() * mean)
	}
	return float64(o.Hit() * totals.meanOver(o.DamageDice, o.ARM+o.Soak-o.POW))
}

// Kill returns the chance to destroy the target, counting misses.
func (o Odds) Kill() float64 {
	if o.Harmless {
		return 0
	}
	enough := totals.atLeast(o.DamageDice, o.Boxes+o.ARM+o.Soak-o.POW)
	if o.changeDamage() {
		_, enough = o.twistedDamage()
	}
	p := float64(o.Hit() * enough)
	if o.Tough {
		return p * (toughRoll - 1) / dieFaces
	}
	return p
}

// totalTable holds, for each number of dice and each total, the chance to roll at
// least that, and the mean by which a roll exceeds it.
type totalTable [MaxDice + 1][dieFaces*MaxDice + 2]struct{ atLeast, over float64 }

var (
	totals          = newTotalTable()
	totalsLessLeast = newDroppingTable()
)

func totalsOf(dropsLowest bool) *totalTable {
	if dropsLowest {
		return totalsLessLeast
	}
	return totals
}

// newDroppingTable is newTotalTable for rolls whose lowest die does not count. It leaves out the means.
func newDroppingTable() *totalTable {
	var t totalTable
	// The ways to roll each lowest die with each total of the others.
	var ways [dieFaces + 1][len(t[0])]int64
	for lowest := 1; lowest <= dieFaces; lowest++ {
		ways[lowest][0] = 1
	}
	outcomes := float64(dieFaces)
	for n := 1; n <= MaxDice; n++ {
		var next [dieFaces + 1][len(t[0])]int64
		var atLeast int64
		for total := dieFaces * (n - 1); total >= 0; total-- {
			for lowest := 1; lowest <= dieFaces; lowest++ {
				atLeast += ways[lowest][total]
				for face := 1; face <= dieFaces; face++ {
					next[min(lowest, face)][total+max(lowest, face)] += ways[lowest][total]
				}
			}
			t[n][total].atLeast = float64(atLeast) / outcomes
		}
		ways = next
		outcomes *= dieFaces
	}
	return &t
}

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
