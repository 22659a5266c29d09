package ruling

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/internal/house/group"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/files"
)

// What a file may leave out.
const (
	defaultBase   = 25
	defaultDie    = 10
	defaultMorale = 6
)

const (
	maxFaces = 100
	maxDice  = 20 // of a model, a bonus, or Actions
	maxItems = 20 // abilities, bonuses, upgrades or obstacles
)

type meleeFile struct {
	Die          *int            `toml:"die"`
	SpendActions *bool           `toml:"spend_actions"`
	UsualActions *int            `toml:"usual_actions"`
	Commander    *commanderEntry `toml:"commander"`
	Warriors     []modelEntry    `toml:"warriors"`
	Enemies      []modelEntry    `toml:"enemies"`
	Obstacles    []outline       `toml:"obstacles"`
	Abilities    []abilityEntry  `toml:"abilities"`
	Bonuses      []bonusEntry    `toml:"bonuses"`
	Spend        spendEntry      `toml:"spend"`
}

type valuesEntry struct {
	Attack  int `toml:"attack"`
	Defence int `toml:"defence"`
	Defense int `toml:"defense"`
	Shield  int `toml:"shield"`
	Shoot   int `toml:"shoot"`
	Morale  int `toml:"morale"`
}

type modelEntry struct {
	At   []float64 `toml:"at"`
	Base *float64  `toml:"base"`
	valuesEntry
	Dice      int     `toml:"dice"`
	Range     float64 `toml:"range"`
	Sees      *bool   `toml:"sees"`
	SingleOut *bool   `toml:"single_out"`
}

type commanderEntry struct {
	modelEntry
	Wounds   *int     `toml:"wounds"`
	Actions  int      `toml:"actions"`
	Upgrades []string `toml:"upgrades"`
}

type abilityEntry struct {
	Name   string `toml:"name"`
	Of     string `toml:"of"`
	Shared bool   `toml:"shared"`
	valuesEntry
}

type bonusEntry struct {
	Name string `toml:"name"`
	Dice *int   `toml:"dice"`
	To   string `toml:"to"`
	From string `toml:"from"`
}

type spendEntry struct {
	Attack  int    `toml:"attack"`
	Defence int    `toml:"defence"`
	Defense int    `toml:"defense"`
	To      string `toml:"to"`
}

func orDefault[T any](given *T, usual T) T {
	if given == nil {
		return usual
	}
	return *given
}

func readRound(text string) (*group.Round, error) {
	var file meleeFile
	if err := files.DecodeTOML(text, &file); err != nil {
		return nil, err
	}
	if file.Commander == nil {
		return nil, errors.New("it has no commander: add commander = { at = [x, y] }")
	}
	var in valueReader
	r := &group.Round{
		Die: in.count("die", orDefault(file.Die, defaultDie), 2, maxFaces), SpendActions: orDefault(file.SpendActions, true),
		UsualActions: in.count("usual_actions", orDefault(file.UsualActions, 1), 0, maxDice),
		Wounds:       in.count("wounds", orDefault(file.Commander.Wounds, 1), 1, maxDice),
		Actions:      in.count("actions", file.Commander.Actions, 0, maxDice), Upgrades: file.Commander.Upgrades,
	}
	in.count("the number of warriors", len(file.Warriors), 0, group.MaxModels)
	in.count("the number of enemies", len(file.Enemies), 0, group.MaxModels)
	in.count("the most abilities, bonuses, upgrades or obstacles",
		max(len(file.Abilities), len(file.Bonuses), len(r.Upgrades), len(file.Obstacles)), 0, maxItems)
	if in.err != nil {
		return nil, in.err
	}
	r.Commander = in.party(r, group.Commander, []modelEntry{file.Commander.modelEntry})[0]
	r.Warriors = in.party(r, group.Warriors, file.Warriors)
	r.Enemies = in.party(r, group.Enemies, file.Enemies)
	in.extras(r, &file)
	return r, cmp.Or(in.err, r.Check())
}

func (in *valueReader) values(e valuesEntry, least, most int) group.Values {
	return group.Values{
		Attack: in.count("attack", e.Attack, least, most), Defence: in.count("defence", cmp.Or(e.Defence, e.Defense), least, most),
		Shield: in.count("shield", e.Shield, least, most), Shoot: in.count("shoot", e.Shoot, least, most),
		Morale: in.count("morale", e.Morale, least, most),
	}
}

// party reads models that are equipped alike: a value given for one holds for all.
func (in *valueReader) party(r *group.Round, party group.Party, entries []modelEntry) []group.Model {
	p := &r.Profiles[party]
	models := make([]group.Model, len(entries))
	for i, e := range entries {
		var own valueReader
		models[i] = group.Model{
			Base:  own.base(own.point("at", e.At), orDefault(e.Base, defaultBase)),
			Blind: !orDefault(e.Sees, true), AtGroup: !orDefault(e.SingleOut, true),
		}
		v := own.values(e.valuesEntry, 0, r.Die)
		setShared(&own, "attack", &p.Attack, v.Attack)
		setShared(&own, "defence", &p.Defence, v.Defence)
		setShared(&own, "shield", &p.Shield, v.Shield)
		setShared(&own, "shoot", &p.Shoot, v.Shoot)
		setShared(&own, "morale", &p.Morale, v.Morale)
		setShared(&own, "dice", &p.Dice, own.count("dice", e.Dice, 0, maxDice))
		setShared(&own, "range", &p.Range, own.inches("range", e.Range, 0))
		if own.err != nil {
			in.fail("%s: %w", modelName(party, i), own.err)
		}
	}
	p.Dice = max(1, p.Dice)
	p.Morale = cmp.Or(p.Morale, min(defaultMorale, r.Die))
	p.Shoot = cmp.Or(p.Shoot, p.Attack)
	return models
}

func setShared[T comparable](in *valueReader, key string, shared *T, given T) {
	var unset T
	if given != unset && *shared != unset && given != *shared {
		in.fail("%s is %v, and an earlier model's is %v: they are all equipped alike", key, given, *shared)
	}
	*shared = cmp.Or(*shared, given)
}

func modelName(party group.Party, i int) string {
	switch party {
	case group.Warriors:
		return fmt.Sprintf("warrior %d", i+1)
	case group.Enemies:
		return fmt.Sprintf("enemy %d", i+1)
	default:
		return "the commander"
	}
}

func (in *valueReader) partyNamed(key, name string, usual group.Party) group.Party {
	if name == "" {
		return usual
	}
	party, err := enum.Parse[group.Party](key, name)
	if err != nil {
		in.fail("%w", err)
	}
	return party
}

func (in *valueReader) extras(r *group.Round, file *meleeFile) {
	for _, upgrade := range r.Upgrades {
		in.name("an upgrade", upgrade)
	}
	for _, o := range file.Obstacles {
		r.Obstacles = append(r.Obstacles, in.shape(o))
	}
	for _, a := range file.Abilities {
		if a.Of == "" {
			in.fail(`the ability %.40q needs of = "warriors", "commander" or "enemies"`, a.Name)
		}
		r.Abilities = append(r.Abilities, group.Ability{
			Name: in.name("an ability", a.Name), Of: in.partyNamed("of", a.Of, group.Warriors), Shared: a.Shared,
			Adds: in.values(a.valuesEntry, -r.Die, r.Die),
		})
	}
	for _, b := range file.Bonuses {
		from := in.partyNamed("from", b.From, group.Warriors)
		r.Bonuses = append(r.Bonuses, group.Bonus{
			Name: in.name("a bonus", b.Name), Dice: in.count("dice", orDefault(b.Dice, 1), 1, maxDice),
			Own: b.From != "", From: from, To: in.partyNamed("to", b.To, from),
		})
	}
	spender := group.Warriors
	if standing, _ := r.Standing(); standing == group.Fighting {
		spender = group.Commander
	}
	r.Spend = group.Spending{
		Attack:  in.count("spend.attack", file.Spend.Attack, 0, maxDice),
		Defence: in.count("spend.defence", cmp.Or(file.Spend.Defence, file.Spend.Defense), 0, maxDice),
		To:      in.partyNamed("to", file.Spend.To, spender),
	}
}
