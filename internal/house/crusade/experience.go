package crusade

// Experience is how units grow, and how they are hurt.
type Experience struct {
	TakingPart int   `toml:"taking_part"`
	EveryKills int   `toml:"every_kills"` // a point for each so many kills; 0 for none
	HonoursAt  []int `toml:"honours_at"`
	ScarOn     int   `toml:"scar_on"` // the highest d6 that fails an Out of Action test
}

// ForKills returns the experience earned as a unit's tally of kills grows.
func (e *Experience) ForKills(before, after int) int {
	if e.EveryKills == 0 {
		return 0
	}
	return after/e.EveryKills - before/e.EveryKills
}

// Honours returns how many Battle Honours a unit wins as its experience grows.
func (e *Experience) Honours(before, after int) int {
	won := 0
	for _, at := range e.HonoursAt {
		if before < at && at <= after {
			won++
		}
	}
	return won
}

// Scarred reports whether a destroyed unit's Out of Action test leaves a Battle Scar.
func (e *Experience) Scarred(d6 int) bool { return d6 <= e.ScarOn }

// DeedPoints is the Crusade Points that each use of an Epic Deed adds.
const DeedPoints = 1

// Inherit returns the Battle Honours that a unit takes over from the one that it
// replaces. One that it cannot use is swapped for another, or lost if swap finds none.
func Inherit(honours []string, usable func(string) bool, swap func(held []string) (string, bool)) []string {
	var kept []string
	for _, honour := range honours {
		if usable(honour) {
			kept = append(kept, honour)
		}
	}
	for range len(honours) - len(kept) {
		if other, found := swap(kept); found {
			kept = append(kept, other)
		}
	}
	return kept
}
