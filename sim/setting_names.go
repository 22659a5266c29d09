package sim

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/typed"
)

// Setting is one of the [Settings] as text, for forms, files and reports.
type Setting struct {
	Name, Value, Help string
	Choices           []string // nil for a number
}

// List returns every setting, in the order of the rules.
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
		if err := f.value.set(strings.Trim(value, ` "'`)); err != nil {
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

func (r *Settings) fields() []settingField {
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

type settingValue interface {
	fmt.Stringer
	set(text string) error
	check(name string) error
	choices() []string
}

type lengthValue struct {
	*geometry.Length
	least, most geometry.Length
}

func (v lengthValue) String() string          { return v.Decimal() }
func (v lengthValue) choices() []string       { return nil }
func (v lengthValue) check(name string) error { return checkLength(name, *v.Length, v.least, v.most) }

func (v lengthValue) set(text string) (err error) {
	*v.Length, err = geometry.ParseInches(text)
	return err
}

type countValue struct {
	n           *int
	least, most int
}

func (v countValue) String() string          { return strconv.Itoa(*v.n) }
func (v countValue) choices() []string       { return nil }
func (v countValue) check(name string) error { return checkRange(name, *v.n, v.least, v.most) }

func (v countValue) set(text string) (err error) {
	if *v.n, err = typed.Int(text); err != nil {
		return fmt.Errorf("%.40q is not a whole number from %d to %d", text, v.least, v.most)
	}
	return nil
}

type choiceValue[T enum.Value] struct{ v *T }

func choose[T enum.Value](v *T) settingValue { return choiceValue[T]{v} }

func (c choiceValue[T]) String() string    { return (*c.v).String() }
func (c choiceValue[T]) choices() []string { return enum.Names[T]() }

func (c choiceValue[T]) check(name string) error {
	if c.String() == "" {
		return fmt.Errorf("%s must be %s", name, strings.Join(c.choices(), " or "))
	}
	return nil
}

func (c choiceValue[T]) set(text string) (err error) {
	*c.v, err = enum.Parse[T]("value", text)
	return err
}

type switchValue struct{ on *bool }

func (v switchValue) String() string     { return strconv.FormatBool(*v.on) }
func (v switchValue) choices() []string  { return []string{"false", "true"} }
func (v switchValue) check(string) error { return nil }

func (v switchValue) set(text string) error {
	switch enum.Key(text) {
	case "true", "on", "yes", "1":
		*v.on = true
	case "false", "off", "no", "0":
		*v.on = false
	default:
		return fmt.Errorf("%.40q is not true or false", text)
	}
	return nil
}
