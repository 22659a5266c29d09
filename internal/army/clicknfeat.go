package army

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// Click'n Feat, a virtual table, has a file for each faction. It gives each model's
// base and damage boxes, but no stats, weapons or costs.
type featFile struct {
	Name   string                          `json:"name"`
	Models map[string]map[string]featEntry `json:"models"` // by group, such as "jacks"
}

// featEntry is one model, or else has several in Parts.
type featEntry struct {
	featModel
	// Parts holds models by their role: "unit", "caster", "ua" for an attachment, and so on.
	Parts map[string]json.RawMessage `json:"entries"`
}

type featModel struct {
	Name string `json:"name"`
	// ListName is the name in a list builder. Some are regular expressions.
	ListName string                     `json:"fk_name"`
	Base     string                     `json:"base"`
	Focus    field                      `json:"focus"`
	Fury     field                      `json:"fury"`
	Counts   []int                      `json:"ranges"` // 1, and then the sizes in which it comes
	Damage   map[string]json.RawMessage `json:"damage"`
}

var (
	featStart = regexp.MustCompile(`^\s*\{[\s\S]*"models"\s*:\s*\{`)

	featTypes = map[string]sim.Type{
		"casters": sim.Caster, "locks": sim.Caster, "jacks": sim.Warjack, "beasts": sim.Warbeast,
		"units": sim.Trooper, "solos": sim.Solo, "battle_engines": sim.Solo, "bes": sim.Solo,
	}
	featBases = map[string]geometry.Length{"small": 30, "medium": 40, "large": 50, "huge": 120}

	featAttachmentRoles = []string{"ua", "wa", "officer"}
	featLeadingRoles    = []string{"caster", "lock", "jack", "engine"}

	featGrunts     = regexp.MustCompile(`(?i)grunt|^crew\b`)
	featDismounted = regexp.MustCompile(`(?i)\(dismount`)
	// featTagged is a caster's name after its tag: "Voss1 (Marshal Edda Voss)".
	featTagged = regexp.MustCompile(`^([^(]*\d) \((.*)\)$`)
	// featCount is the part of a regular expression that stands for a number of models.
	featCount = regexp.MustCompile(`\(\?<\w+>\\d\+?\)\+?(?:\\s\+)?|\?$`)
)

// maxFeatItems is many times what the arrays of the largest faction hold.
const maxFeatItems = 100_000

// readClickNFeat returns a faction's cards. Their stats are those of stand-ins.
func readClickNFeat(text string) ([]*catalogCard, error) {
	if err := files.CheckJSON([]byte(text), maxFeatItems); err != nil {
		return nil, err
	}
	var f featFile
	err := json.Unmarshal([]byte(text), &f)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%.80q holds a JSON %s, unlike Click'n Feat's models", wrong.Field, wrong.Value)
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged or cut short: %w", err)
	}
	var cards []*catalogCard
	for _, group := range slices.Sorted(maps.Keys(f.Models)) {
		t, known := featTypes[group]
		for _, id := range slices.Sorted(maps.Keys(f.Models[group])) {
			e := f.Models[group][id]
			if !known || featDismounted.MatchString(e.Name) {
				continue
			}
			more, err := e.toCards(t, factionOf(tidy(f.Name)))
			if err != nil {
				return nil, fmt.Errorf("%s, %.40q: %w", group, id, err)
			}
			cards = append(cards, more...)
			if len(cards) > maxCards {
				return nil, fmt.Errorf("it has more cards than the limit of %d", maxCards)
			}
		}
	}
	return cards, nil
}

// toCards returns the entry's own card, and then one for each of its attachments.
func (e *featEntry) toCards(t sim.Type, f faction) ([]*catalogCard, error) {
	models, attached, err := e.split()
	if err != nil {
		return nil, err
	}
	name, aliases := e.names()
	if key(name) == "" {
		return nil, errors.New("it has no name")
	}
	// A few casters are filed among the units and battle engines.
	if t != sim.Caster && featTagged.MatchString(e.Name) {
		t = sim.Caster
	}
	own, err := featCard(name, t, f, models)
	if err != nil {
		return nil, err
	}
	own.aliases = aliases
	cards := []*catalogCard{own}
	for _, group := range groupAttachments(name, attached) {
		o, err := featCard(group.name, sim.Trooper, f, group.models)
		if err != nil {
			return nil, err
		}
		o.attaches = true
		o.aliases = group.aliases
		cards = append(cards, o)
	}
	return cards, nil
}

// split returns the models that the entry fields, its leader first and its grunts
// last, and those that can be attached to it.
func (e *featEntry) split() (own, attached []featModel, err error) {
	if len(e.Parts) == 0 {
		return []featModel{e.featModel}, nil, nil
	}
	var leaders, others, grunts []featModel
	for _, role := range slices.Sorted(maps.Keys(e.Parts)) {
		models, err := featModelsIn(e.Parts[role])
		if err != nil {
			return nil, nil, fmt.Errorf("its %.40q is unlike Click'n Feat's models", role)
		}
		for _, m := range models {
			switch {
			case slices.Contains(featAttachmentRoles, strings.ToLower(role)):
				m.Counts = nil // They are bought one by one.
				attached = append(attached, m)
			case slices.Contains(featLeadingRoles, role):
				leaders = append(leaders, m)
			case m.isGrunts():
				grunts = append(grunts, m)
			default:
				others = append(others, m)
			}
		}
	}
	own = slices.Concat(leaders, others, grunts)
	return own, attached, cmp.Or(
		checkRange("the number of profiles", len(own), 1, maxMembers),
		checkRange("the number of attachments", len(attached), 0, maxMembers))
}

// featModelsIn reads a part: models by their ids, or one model alone.
func featModelsIn(part json.RawMessage) ([]featModel, error) {
	var byID map[string]featModel
	if json.Unmarshal(part, &byID) != nil {
		var one featModel
		err := json.Unmarshal(part, &one)
		return []featModel{one}, err
	}
	var models []featModel
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		models = append(models, byID[id])
	}
	return models, nil
}

func (m *featModel) isGrunts() bool { return len(m.Counts) > 1 || featGrunts.MatchString(m.Name) }

// listName returns the model's name in a list builder, if that is plain enough to use.
func (m *featModel) listName() string {
	name := featCount.ReplaceAllString(m.ListName, "")
	if strings.ContainsAny(name, `\(|[*?+`) {
		return ""
	}
	return tidy(name)
}

// names returns the entry's full name, and the others that it goes by.
func (m *featModel) names() (name string, aliases []string) {
	name = tidy(m.Name)
	if tagged := featTagged.FindStringSubmatch(name); tagged != nil {
		name = tagged[2]
		aliases = append(aliases, tagged[1])
	}
	other := m.listName()
	if len(other) > len(name) && strings.Contains(key(other), key(name)) {
		name, other = other, name
	}
	if key(other) != "" {
		aliases = append(aliases, other)
	}
	if alone := withoutCompanions(name); m.leads() && alone != name {
		aliases = append(aliases, alone)
	}
	return name, aliases
}

func (m *featModel) leads() bool {
	return m.Focus != "" || m.Fury != "" || featTagged.MatchString(m.Name)
}

// featAttachment is the models that a list buys as one attachment.
type featAttachment struct {
	name    string
	aliases []string
	models  []featModel
}

// groupAttachments puts together the models of one name, such as an officer and a
// standard bearer. Where the file gives only a role, the unit's name goes before it.
func groupAttachments(unit string, models []featModel) (groups []featAttachment) {
	hasStandard := slices.ContainsFunc(models, func(m featModel) bool { return slices.Contains(words(m.Name), "standard") })
	for _, m := range models {
		group := featAttachment{name: cmp.Or(m.listName(), tidy(m.Name))}
		switch isRole := whacRole.MatchString(group.name); {
		case isRole && hasStandard:
			group.name = tidy(unit + " Officer & Standard")
		case isRole || len(words(group.name)) == 1:
			group.name = tidy(unit + " " + m.Name)
		case !hasStandard:
			group.aliases = []string{tidy(unit + " " + m.Name)}
		}
		i := slices.IndexFunc(groups, func(g featAttachment) bool { return g.name == group.name })
		if i < 0 {
			i = len(groups)
			groups = append(groups, group)
		}
		groups[i].models = append(groups[i].models, m)
	}
	for _, g := range groups {
		isBearer := func(m featModel) int {
			return count(words(m.Name), func(word string) bool { return word == "standard" })
		}
		slices.SortStableFunc(g.models, func(a, b featModel) int { return isBearer(a) - isBearer(b) })
	}
	return groups
}

// featCard makes a card of some models, of which the first is of type t.
func featCard(name string, t sim.Type, f faction, models []featModel) (*catalogCard, error) {
	o := &catalogCard{name: name, faction: f.name, unpriced: true, grunts: len(models) - 1}
	for i, m := range models {
		p, err := m.profile(m.typeIn(t, i == 0, f), f)
		if err != nil {
			return nil, err
		}
		least, most := m.sizes()
		if t == sim.Solo && len(models) == 1 {
			// The file does not say whether such solos are bought together.
			o.boughtTogether = most
			least, most = 1, 1
		}
		o.members = append(o.members, Member{least, p})
		o.memberNames = append(o.memberNames, tidy(m.Name))
		o.models += least
		o.maxModels += most
		p.Name = memberName(name, tidy(m.Name), i == 0)
	}
	if err := checkRange("the number of models", o.maxModels, 1, maxModels); err != nil {
		return nil, err
	}
	// Only a unit of grunts alone, or a model alone, is sure to be listed as it is bought.
	last := models[len(models)-1]
	if len(models) > 1 || last.isGrunts() && len(last.Counts) < 2 || o.boughtTogether > 1 {
		o.members[0].Profile = withGuess(o.profile(), sim.GuessedSize)
	}
	return o, nil
}

// typeIn returns the type of a model on a card whose first is of type t.
func (m *featModel) typeIn(t sim.Type, first bool, f faction) sim.Type {
	switch {
	case t == sim.Trooper:
		return t
	case !first && string(m.Damage["type"]) == `"beast"`:
		return sim.Warbeast
	case !first:
		return sim.Solo
	case t == sim.Solo && m.leads():
		return sim.Junior
	case t.Serves() && f.resource == sim.Essence:
		return sim.Horror
	}
	return t
}

// sizes returns the fewest and the most models of this kind on its card.
func (m *featModel) sizes() (least, most int) {
	if len(m.Counts) < 2 {
		return 1, 1
	}
	counts := slices.Sorted(slices.Values(m.Counts))
	if counts[0] == 1 {
		counts = counts[1:]
	}
	least = max(1, min(counts[0], maxModels))
	return least, max(least, min(counts[len(counts)-1], maxModels))
}

func (m *featModel) profile(t sim.Type, f faction) (*sim.Profile, error) {
	base, known := featBases[cmp.Or(m.Base, "small")]
	if !known {
		return nil, fmt.Errorf("its base is %.20q, not small, medium, large or huge", m.Base)
	}
	p := standInOnBase(t, base*geometry.Millimetre)
	if m.Base == "" {
		p.Guessed = sim.SetOf(sim.GuessedBase)
	}
	if t.Leads() || t == sim.Warbeast {
		p.Stats[sim.Power] = cmp.Or(int8(cmp.Or(m.Focus, m.Fury).upTo(sim.MaxStat)), p.Stats[sim.Power])
	}
	if t.Leads() {
		p.Resource = f.resource
		if m.Fury != "" && f.resource == sim.Focus {
			p.Resource = sim.Fury
		}
	}
	if err := m.setTrack(p); err != nil {
		return nil, fmt.Errorf("its damage: %w", err)
	}
	return p, nil
}

// setTrack gives p its grid, spiral or plain track. A model without any has one box.
func (m *featModel) setTrack(p *sim.Profile) (err error) {
	p.Grid = nil
	p.Boxes = max(1, field(m.Damage["n"]).upTo(sim.MaxBoxes))
	columns := m.columns("")
	switch {
	case m.Damage["L1"] != nil:
		rows := interleave(featRows(m.columns("L")), featRows(m.columns("R")))
		p.Grid, err = sim.NewGrid(withForceField(rows, field(m.Damage["field"]).upTo(maxFieldBoxes))...)
	case m.Damage["1"] == nil:
	case p.Type == sim.Warjack:
		p.Grid, err = sim.NewGrid(withForceField(featRows(columns), field(m.Damage["field"]).upTo(maxFieldBoxes))...)
	case p.Type == sim.Warbeast, p.Type == sim.Horror:
		// Two columns make an aspect of a spiral, or a ring of a web.
		p.Grid, err = sim.NewSpiral(featBoxes(columns[0:2]), featBoxes(columns[2:4]), featBoxes(columns[4:6]))
	default:
		p.Boxes = max(1, min(featBoxes(columns), sim.MaxBoxes))
	}
	if p.Grid != nil {
		p.Boxes = p.Grid.Count()
	}
	return err
}

// columns returns a grid's six columns from the top: "b" is a plain box, another
// letter a system's, and "" no box.
func (m *featModel) columns(side string) [][]string {
	columns := make([][]string, sim.GridColumns)
	for i := range columns {
		_ = json.Unmarshal(m.Damage[fmt.Sprint(side, i+1)], &columns[i]) // What is no column has no boxes.
	}
	return columns
}

func featBoxes(columns [][]string) int {
	return count(slices.Concat(columns...), func(box string) bool { return box != "" })
}

// featLetters turns Click'n Feat's boxes into ours. A vector's interface node is its cortex.
var featLetters = map[string]string{"": "x", "b": ".", "i": "C"}

func featRows(columns [][]string) []string {
	var rows []string
	for row := range min(len(columns[0]), sim.MaxGridRows) {
		text := ""
		for _, column := range columns {
			box := ""
			if row < len(column) {
				box = column[row]
			}
			text += cmp.Or(featLetters[box], strings.ToUpper(box))
		}
		rows = append(rows, text)
	}
	return rows
}
