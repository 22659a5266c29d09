package sim

import (
	"cmp"
	"fmt"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Settings are the numbers and readings of the scenario. [Settings.List]
// describes each.
type Settings struct {
	Referee            Referee
	TableSize          geometry.Length
	ZoneDiameter       geometry.Length
	FlagInset          geometry.Length
	ArmyPoints         int
	TerrainPieces      int
	TerrainSize        geometry.Length
	DeployRange        geometry.Length
	DeployShape        DeployShape
	AdvanceDeployRange geometry.Length
	ZoneFromRound      int
	FlagContestRange   geometry.Length
	FlagFromRound      int
	CasterPoint        CasterPoint
	PenaltyFromRound   int
	PenaltyDamage      int
	KillboxDepth       geometry.Length
	KillboxGrowth      geometry.Length
	NoHealUntil        BanEnd
	PointsToWin        int
	Rounds             int
	Tiebreak           Tiebreak

	KillCredit     bool
	Surrender      bool
	CommandGroups  bool
	ChainOfCommand bool

	// The rest redesign the scenario. The zero value of each leaves it as published.

	Name       string
	EmptySeats int // see [Settings.Seats]
	Teams      bool
	TurnOrder  TurnOrder
	Scoring    Scoring
	// What each gives beyond the usual one point. With -1 it gives none.
	ExtraZonePoints, ExtraFlagPoints, ExtraCasterPoints int
	SeatDeployRange                                     [SeatCount]geometry.Length // see [Settings.DeployArea]
	HeadStart                                           [SeatCount]int
	// The lists that replace the centre zone and the four flags, as [Settings.Set]
	// takes them for "zone" and "flag". See [Settings.Zones] and [Settings.Flags].
	OwnZones, OwnFlags string
}

// DefaultSettings returns the scenario as published.
func DefaultSettings() Settings {
	return Settings{
		TableSize: inches(48), ZoneDiameter: inches(12), FlagInset: inches(18), ArmyPoints: 25,
		TerrainPieces: 2, TerrainSize: inches(6), DeployRange: inches(12), AdvanceDeployRange: inches(18),
		ZoneFromRound: 2, FlagContestRange: inches(4), FlagFromRound: 1,
		PenaltyFromRound: 2, PenaltyDamage: 5, KillboxDepth: inches(12), KillboxGrowth: inches(2),
		PointsToWin: 3, Rounds: 7,
	}
}

type (
	// Referee is how much of the game is refereed.
	Referee uint8
	// DeployShape is the shape of a deployment area.
	DeployShape uint8
	// CasterPoint is which casters of an army score when destroyed.
	CasterPoint uint8
	// BanEnd is when, in a player's next turn, a healing ban ends.
	BanEnd uint8
	// Tiebreak is what happens when players are level at the top.
	Tiebreak uint8
)

// The readings. The first of each pair is the default.
const (
	FullReferee     Referee = 0
	ScenarioReferee Referee = 1

	DeployArc    DeployShape = 0
	DeploySquare DeployShape = 1

	LastCaster CasterPoint = 0
	EachCaster CasterPoint = 1

	TurnEnd   BanEnd = 0
	TurnStart BanEnd = 1

	SharedWin    Tiebreak = 0
	ByArmyPoints Tiebreak = 1
)

func (r Referee) String() string     { return enum.Name(r, []string{"full", "scenario"}) }
func (d DeployShape) String() string { return enum.Name(d, []string{"arc", "square"}) }
func (c CasterPoint) String() string { return enum.Name(c, []string{"last", "each"}) }
func (b BanEnd) String() string      { return enum.Name(b, []string{"end", "start"}) }
func (t Tiebreak) String() string    { return enum.Name(t, []string{"shared", "army_points"}) }

// Check names the settings that cannot make a game, if any.
func (r *Settings) Check() error {
	for _, s := range r.fields() {
		if err := s.value.check(s.name); err != nil {
			return err
		}
	}
	if err := cmp.Or(r.checkFlags(), r.checkZones(), r.checkSides()); err != nil {
		return err
	}
	if r.DeployRange > r.TableSize {
		return fmt.Errorf("deploy_range is %v, more than the table_size of %v", r.DeployRange, r.TableSize)
	}
	return r.checkRoomForTerrain()
}
