package sim

import (
	"fmt"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/scenario/piece"
	"github.com/kommandant/kommandant/internal/support/enum"
)

// Setting is one of the [Settings] as text, for forms, files and reports.
type Setting struct {
	Name, Value, Help string
	Choices           []string // nil for a number
}

// List returns every setting, in the order of the rules. The Value is empty for those
// that a scenario need not have: its name, a seat's deploy_range, and its own zones and flags.
func (r *Settings) List() []Setting {
	var list []Setting
	for _, f := range r.fields() {
		list = append(list, Setting{f.name, f.value.String(), f.help, f.value.choices()})
	}
	return list
}

// Changed returns the settings that differ from their defaults.
func (r *Settings) Changed() []Setting {
	defaults := DefaultSettings()
	if *r == defaults {
		return nil
	}
	var changed []Setting
	usual := defaults.List()
	for i, s := range r.List() {
		if s.Value != usual[i].Value {
			changed = append(changed, s)
		}
	}
	return changed
}

// Recorded returns the settings that a save spells out: those of the published scenario,
// and any others that are changed. So programs from before the others can read a game
// that uses none of them.
func (r *Settings) Recorded() []Setting {
	defaults := DefaultSettings()
	usual, published := defaults.List(), len(r.publishedFields())
	var recorded []Setting
	for i, s := range r.List() {
		if i < published || s.Value != usual[i].Value {
			recorded = append(recorded, s)
		}
	}
	return recorded
}

// Set changes the setting of that name. On an error nothing changes. Whether the
// settings make a game together is for [Settings.Check].
func (r *Settings) Set(name, value string) error {
	next := *r
	var names []string
	for _, f := range next.fields() {
		names = append(names, f.name)
		if f.name != enum.Key(name) {
			continue
		}
		if err := f.value.set(f.bare(value)); err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
		if err := f.value.check(f.name); err != nil {
			return err
		}
		*r = next
		return nil
	}
	return fmt.Errorf("unknown setting %.40q: use %s", name, strings.Join(names, ", "))
}

type settingField struct {
	name  string
	value settingValue
	help  string
}

// bare strips the spaces and quotes round a value. A name keeps its quotes, as in "Dogs' Day 'Out'".
func (f settingField) bare(value string) string {
	if _, isName := f.value.(nameValue); isName {
		return strings.TrimSpace(value)
	}
	return strings.Trim(value, ` "'`)
}

func (r *Settings) fields() []settingField { return append(r.publishedFields(), r.designFields()...) }

func (r *Settings) publishedFields() []settingField {
	const inch, table, never = geometry.Inch, geometry.MaxExtent, MaxStat
	return []settingField{
		{"referee", choose(&r.Referee), "Referee the core rules too, or only the scenario"},
		{"table_size", lengthValue{&r.TableSize, 12 * inch, table}, "Side of the table, in inches"},
		{"zone_diameter", lengthValue{&r.ZoneDiameter, inch, table}, "Inches across the centre zone"},
		{"flag_inset", lengthValue{&r.FlagInset, inch, table}, "Inches from each flag to its two table edges"},
		{"army_points", countValue{&r.ArmyPoints, 0, 1000}, "Points an army may cost, after battlegroup points"},
		{"terrain_pieces", countValue{&r.TerrainPieces, 0, MaxTerrain / 5}, "Terrain pieces that each player places"},
		{"terrain_size", lengthValue{&r.TerrainSize, inch, table}, "Longest side of a terrain piece, in inches"},
		{"deploy_range", lengthValue{&r.DeployRange, 2 * inch, table}, "Inches from its corner within which an army deploys"},
		{"deploy_shape", choose(&r.DeployShape), "Shape of the deployment area"},
		{"advance_deploy_range", lengthValue{&r.AdvanceDeployRange, 2 * inch, table}, "The same for Advance Deployment"},
		{"zone_from_round", countValue{&r.ZoneFromRound, 1, never}, "First round in which the zone scores"},
		{"flag_contest_range", lengthValue{&r.FlagContestRange, 0, table}, "Inches within which a model contests a flag"},
		{"flag_from_round", countValue{&r.FlagFromRound, 1, never}, "First round in which flags score"},
		{"caster_point", choose(&r.CasterPoint), "Which of an army's casters score when destroyed"},
		{"penalty_from_round", countValue{&r.PenaltyFromRound, 1, never}, "First round of the killbox and the absence penalty"},
		{"penalty_damage", countValue{&r.PenaltyDamage, 0, MaxBoxes}, "Damage that each penalty deals"},
		{"killbox_depth", lengthValue{&r.KillboxDepth, 0, table}, "Inches of killbox in its first round"},
		{"killbox_growth", lengthValue{&r.KillboxGrowth, 0, table}, "Inches by which the killbox grows each round"},
		{"no_heal_until", choose(&r.NoHealUntil), "When in the player's next turn the healing ban ends"},
		{"points_to_win", countValue{&r.PointsToWin, 1, MaxBoxes}, "Control points that win at once"},
		{"rounds", countValue{&r.Rounds, 1, MaxRounds}, "Rounds after which the most points win"},
		{"tiebreak", choose(&r.Tiebreak), "Share a tie, or break it by army points"},
		{"kill_credit", switchValue{&r.KillCredit}, "House rule: a caster lost to no enemy scores for its last attacker"},
		{"surrender", switchValue{&r.Surrender}, "House rule: Full and Fighting Retreats"},
		{"command_groups", switchValue{&r.CommandGroups}, "House rule: a unit with an officer is a command group"},
		{"chain_of_command", switchValue{&r.ChainOfCommand}, "House rule: models out of command are hampered"},
	}
}

func (r *Settings) designFields() []settingField {
	points := func(extra *int) offsetValue { return offsetValue{extra, usualPoints, 1, 0, MaxStat} }
	fields := []settingField{
		{"players", offsetValue{&r.EmptySeats, SeatCount, -1, minPlayers, SeatCount}, "Players: three leave se empty, and two nw as well"},
		{"teams", switchValue{&r.Teams}, "Teams: sw and ne against nw and se"},
		{"turn_order", choose(&r.TurnOrder), "Order of the turns after the first round"},
		{"scoring", choose(&r.Scoring), "When zones and flags are scored"},
		{"zone_points", points(&r.ExtraZonePoints), "Points that a zone gives"},
		{"flag_points", points(&r.ExtraFlagPoints), "Points that a flag gives"},
		{"caster_points", points(&r.ExtraCasterPoints), "Points that a caster gives"},
	}
	for seat := range AllSeats.All() {
		reach := lengthValue{&r.SeatDeployRange[seat], 2 * geometry.Inch, geometry.MaxExtent}
		fields = append(fields,
			settingField{seat.String() + ".deploy_range", seatRangeValue{reach}, "Inches within which " + seat.String() + " deploys, if not as the others"},
			settingField{seat.String() + ".head_start", countValue{&r.HeadStart[seat], 0, MaxStat}, "Points with which " + seat.String() + " begins"})
	}
	return append(fields,
		settingField{"name", nameValue{&r.Name}, "Name of the scenario"},
		settingField{piece.ZoneKey, listValue[piece.Zone]{&r.OwnZones}, "Zones in place of the centre zone"},
		settingField{piece.FlagKey, listValue[piece.Flag]{&r.OwnFlags}, "Flags in place of the four"})
}
