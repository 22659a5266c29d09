package campaign

import (
	"cmp"
	_ "embed" // for the default rules
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/campaign/match"
	"github.com/kommandant/kommandant/internal/house/crusade"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

//go:embed rules.toml
var defaultRules string

// Rules are the data that an organiser edits. The shipped ones explain each key.
type Rules struct {
	Settings      card.Rules          `toml:"settings"`
	Experience    crusade.Experience  `toml:"experience"`
	CommandPoints match.CommandPoints `toml:"command_points"`
	Assets        struct {
		Start Assets `toml:"start"`
		Play  Assets `toml:"play"`
		Win   Assets `toml:"win"`
	} `toml:"assets"`
	Outstanding struct {
		Die  int              `toml:"die"`
		Rows []outstandingRow `toml:"row"`
	} `toml:"outstanding"`
	HexAssets  []HexAsset        `toml:"hex_asset"`
	Agendas    []Agenda          `toml:"agenda"`
	Honours    []Distinction     `toml:"honour"`
	Scars      []Distinction     `toml:"scar"`
	Upgrades   []Upgrade         `toml:"upgrade"`
	Stratagems []match.Stratagem `toml:"stratagem"`

	text string
}

type outstandingRow struct {
	Margin           int    `toml:"margin"`
	Text             string `toml:"text"`
	TakesHex         bool   `toml:"takes_hex"`
	WinnerExperience int    `toml:"winner_experience"`
	LoserExperience  int    `toml:"loser_experience"`
	Assets           Assets `toml:"assets"`
}

// HexAsset is a feature of a hex.
type HexAsset struct {
	Name   string `toml:"name"`
	Yields Assets `toml:"yields"` // to whoever wins a battle there
	UsedUp bool   `toml:"used_up"`
}

// Agenda is a goal that a player chooses for a match.
type Agenda struct {
	Name       string      `toml:"name"`
	Tally      match.Tally `toml:"tally"`
	Every      int         `toml:"every"` // so many of the tally earn Experience
	Experience int         `toml:"experience"`
}

// Words says what a unit gains by a.
func (a *Agenda) Words() string {
	return fmt.Sprintf("%d XP for every %s", a.Experience, strings.TrimPrefix(a.Tally.Words(max(1, a.Every)), "1 "))
}

// Distinction is a Battle Honour or a Battle Scar.
type Distinction struct {
	match.Boon
	CrusadePoints int `toml:"crusade_points"`
}

// Upgrade is what force assets buy for a unit.
type Upgrade struct {
	match.Boon
	Cost      Assets `toml:"cost"`
	WholeUnit bool   `toml:"whole_unit"`
}

func (h HexAsset) name() string    { return h.Name }
func (a Agenda) name() string      { return a.Name }
func (d Distinction) name() string { return d.Name }
func (u Upgrade) name() string     { return u.Name }

type named interface{ name() string }

func sameName(a, b string) bool { return enum.Key(a) == enum.Key(b) }

// find returns the entry of that name, in any case, or an error that lists the choices.
func find[T named](what string, list []T, name string) (*T, error) {
	var names []string
	for i := range list {
		names = append(names, list[i].name())
		if sameName(names[i], name) {
			return &list[i], nil
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("there is no %s %.40q, nor any other", what, name)
	}
	return nil, fmt.Errorf("there is no %s %.40q: choose from %s", what, name, strings.Join(names, ", "))
}

func (r *Rules) deed(name string) (*match.Stratagem, error) {
	if s := (&match.Briefing{Stratagems: r.Stratagems}).Stratagem(name); s != nil && s.Epic() {
		return s, nil
	}
	return nil, fmt.Errorf("there is no Epic Deed %.40q in the rules", name)
}

// DefaultRules returns the rules that ship with the program.
func DefaultRules() *Rules {
	r, err := ParseRules(defaultRules)
	if err != nil {
		panic(err) // The tests have read them.
	}
	return r
}

// ParseRules reads rules from TOML. Numbers that it leaves out keep their defaults.
func ParseRules(text string) (*Rules, error) {
	r := &Rules{text: text, Experience: crusade.Experience{TakingPart: 1, EveryKills: 3, ScarOn: 1}}
	r.CommandPoints.Free = 1
	r.Outstanding.Die = d6
	if err := files.DecodeTOML(text, r); err != nil {
		return nil, err
	}
	if !strings.Contains(text, "=") {
		return nil, errors.New(`it holds no rules: start from those that "kommandant campaign rules" prints`)
	}
	if r.Experience.HonoursAt == nil {
		r.Experience.HonoursAt = []int{6, 16, 31, 51}
	}
	if len(r.Outstanding.Rows) == 0 {
		r.Outstanding.Rows = []outstandingRow{{Margin: 1, TakesHex: true}}
	}
	slices.SortStableFunc(r.Outstanding.Rows, func(a, b outstandingRow) int { return cmp.Compare(a.Margin, b.Margin) })
	if err := r.check(); err != nil {
		return nil, err
	}
	return r, nil
}

// TOML returns the text that r was read from, with its comments.
func (r *Rules) TOML() string { return r.text }

// ArmyPoints returns the most that a player may field in a match.
func (r *Rules) ArmyPoints() int {
	settings, _ := r.settings() // They were checked when they were read.
	return settings.ArmyPoints
}

func (r *Rules) settings() (sim.Settings, error) {
	settings := sim.DefaultSettings()
	if err := r.Settings.Change(&settings); err != nil {
		return settings, err
	}
	return settings, settings.Check()
}

func (r *Rules) check() error {
	_, err := r.settings()
	xp := &r.Experience
	errs := []error{
		err, checkRange("taking_part", xp.TakingPart, 0, maxAward), checkRange("every_kills", xp.EveryKills, 0, maxAward),
		checkRange("scar_on", xp.ScarOn, 0, d6), checkRange("the length of honours_at", len(xp.HonoursAt), 0, maxEntries),
		checkRange("command_points.start", r.CommandPoints.Start, 0, maxAward), checkRange("command_points.free", r.CommandPoints.Free, 0, maxAward),
		checkRange("outstanding.die", r.Outstanding.Die, 2, 100), r.Assets.Start.check(), r.Assets.Play.check(), r.Assets.Win.check(),
		checkRange("the lowest margin of the Outstanding Match Table", r.Outstanding.Rows[0].Margin, 0, 1),
		checkEach("hex asset", r.HexAssets, func(h *HexAsset) (string, error) { return h.Name, h.Yields.check() }),
		checkEach("agenda", r.Agendas, func(a *Agenda) (string, error) { return a.Name, a.check() }),
		checkEach("honour", r.Honours, (*Distinction).check), checkEach("scar", r.Scars, (*Distinction).check),
		checkEach("upgrade", r.Upgrades, func(u *Upgrade) (string, error) { return u.Name, cmp.Or(u.Check(), u.Cost.check()) }),
		checkEach("stratagem", r.Stratagems, func(s *match.Stratagem) (string, error) { return s.Name, s.Check() }),
	}
	for _, at := range xp.HonoursAt {
		errs = append(errs, checkRange("each of honours_at", at, 1, maxAmount))
	}
	for _, row := range r.Outstanding.Rows {
		errs = append(errs, row.Assets.check(), checkText(row.Text),
			checkRange("winner_experience", row.WinnerExperience, 0, maxAward), checkRange("loser_experience", row.LoserExperience, 0, maxAward))
	}
	return cmp.Or(errs...)
}

func (a *Agenda) check() error {
	if a.Tally == match.NoTally {
		return errors.New("it needs a tally to count")
	}
	return cmp.Or(checkRange("every", a.Every, 0, maxAmount), checkRange("experience", a.Experience, 0, maxAward))
}

func (d *Distinction) check() (string, error) {
	return d.Name, cmp.Or(d.Check(), checkRange("crusade_points", d.CrusadePoints, -maxAward, maxAward))
}

func checkEach[T any](what string, list []T, check func(*T) (name string, err error)) error {
	if err := checkRange("the number of entries for "+what, len(list), 0, maxEntries); err != nil {
		return err
	}
	seen := map[string]bool{}
	for i := range list {
		name, err := check(&list[i])
		if err = cmp.Or(match.CheckName("it", name), err); err == nil && seen[enum.Key(name)] {
			err = errors.New("that name is used twice")
		}
		seen[enum.Key(name)] = true
		if err != nil {
			return fmt.Errorf("%s %d (%.40q): %w", what, i+1, name, err)
		}
	}
	return nil
}
