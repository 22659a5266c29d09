package balance

import "github.com/kommandant/kommandant/internal/support/enum"

// Measure is something counted in each game, over all the players.
type Measure uint8

// The measures.
const (
	Rounds Measure = iota
	Turns
	WentTheDistance // 1 if the last round ran out
	SharedWins
	LeadChanges // a sole leader replaced by another
	RoundsOut   // turns skipped for want of a model
	RoundsWithoutCaster
	ZonePoints
	FlagPoints
	CasterPoints
	KillboxDamage
	AbsenceDamage
	CasterDeaths
	KillboxDeaths
	AbsenceDeaths
	ModelDeaths
	DealsMade
	DealsBroken
	WonOnPoints // 1 if somebody reached the points to win
	Scoreless   // 1 if nobody scored
	MeasureCount
)

var measureNames = []string{
	"rounds", "turns", "went_the_distance", "shared_wins", "lead_changes", "rounds_knocked_out", "rounds_without_caster",
	"zone_points", "flag_points", "caster_points", "killbox_damage", "absence_damage",
	"caster_deaths", "killbox_deaths", "absence_deaths", "model_deaths", "deals_made", "deals_broken",
	"won_on_points", "scoreless",
}

func (m Measure) String() string { return enum.Name(m, measureNames) }

// Counts holds a number for each [Measure].
type Counts [MeasureCount]int64

func (c *Counts) add(o *Counts) {
	for m, n := range o {
		c[m] += n
	}
}

// Ending is what ended a game.
type Ending uint8

// The endings. The first three name the source of the winning point.
const (
	OnZone Ending = iota
	OnFlag
	OnCaster
	OnLastRound
	Otherwise // a concession, an empty table, or a score set by hand
	EndingCount
)

// SourceCount is how many of the endings are sources of points.
const SourceCount = OnCaster + 1

func (e Ending) String() string {
	return enum.Name(e, []string{"zone", "flag", "caster", "last_round", "other"})
}
