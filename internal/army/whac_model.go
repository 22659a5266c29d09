package army

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

type whacModel struct {
	Stats   map[field]field `json:"basestats"`
	Weapons struct {
		Melee  []whacWeapon `json:"melee_weapon"`
		Ranged []whacWeapon `json:"ranged_weapon"`
	} `json:"weapons"`
	Spells       []whacSpell `json:"spells"`
	Mk2Spells    []whacSpell `json:"mk2spells"`
	Abilities    []whacRule  `json:"capacities"`
	Mk2Abilities []whacRule  `json:"mk2capacities"`
}

var (
	whacStats = map[field]sim.Stat{
		"_spd": sim.SPD, "_str": sim.STR, "_mat": sim.MAT, "_rat": sim.RAT, "_def": sim.DEF, "_arm": sim.ARM,
		"_cmd": sim.CMD, "_thr": sim.Threshold,
	}
	// whacIdleFlags are of the edition before, or only say what kind of model it is.
	whacIdleFlags = []string{
		"fearless", "terror", "abomination", "commander", "myrmidon", "standardbearer", "journeymanwarcaster", "lesserwarlock",
	}
	whacRole    = regexp.MustCompile(`(?i)^$|^(?:leader|grunts?|gunner|officer|standard(?: bearer)?)$|\bgrunts?\b`)
	whacEdition = regexp.MustCompile(` ?\d$`)
)

// memberName returns the name of a model on a card, from the one that its catalog gives it.
func memberName(cardName, own string, first bool) string {
	switch {
	case first:
		return cardName
	case whacRole.MatchString(own):
		return tidy(cardName + " (" + cmp.Or(own, "Grunts") + ")")
	}
	return whacEdition.ReplaceAllString(strings.Replace(own, "#", "", 1), "")
}

// profile returns the stats of one of c's models.
func (c *whacCard) profile(m *whacModel, cardName string, first bool) *sim.Profile {
	p := &sim.Profile{Name: cardName, Type: c.modelType(), Outdated: !c.Status.is("MK3 done")}
	p.Name = memberName(cardName, m.Stats["_name"].title(), first)
	if !first && p.Type != sim.Trooper {
		p.Type = sim.Solo
	}
	p.Faction = c.faction()
	p.Keywords = c.keywords(p, cardName, first)
	for name, stat := range whacStats {
		p.Stats[stat] = int8(m.Stats[name].upTo(sim.MaxStat))
	}
	p.Stats[sim.Power] = int8(cmp.Or(m.Stats["_foc"], m.Stats["_focus"], m.Stats["_fur"]).upTo(sim.MaxStat))
	if p.Type.Leads() && (c.Type.is("warlock") || c.LesserWarlock.set()) {
		p.Resource = sim.Fury
	}
	if p.Type.Leads() && p.Stats[sim.Power] == 0 {
		p.Stats[sim.Power] = standInProfile("", p.Type, 0).Stats[sim.Power]
		if !m.hasRuleForPower(cardName) {
			p.Abilities = append(p.Abilities, sim.Ability{Name: "Power", Text: "The catalog gives no number, so this one is a guess."})
		}
	}
	m.setTrack(p)
	base, certain := c.baseOf(m, p, first)
	p.Base = base * geometry.Millimetre
	if !certain {
		p.Guessed = sim.SetOf(sim.GuessedBase)
	}
	m.setRules(p)
	if !slices.ContainsFunc(p.Abilities, isPartisan) {
		p.Abilities = append(p.Abilities, c.partisan(p.Faction)...)
	}
	m.setWeapons(p)
	m.setSpells(p)
	if first && c.Feat.Title != "" {
		feat := whacSpell{Name: c.Feat.Title, Text: c.Feat.Text, Range: "self"}.mark(rules.Feat, p)
		feat.Feat = true
		p.Spells = append(p.Spells[:min(len(p.Spells), sim.MaxSpells-1)], feat)
	}
	return p
}

// hasRuleForPower reports whether the library works out m's FOCUS or FURY in play.
func (m *whacModel) hasRuleForPower(cardName string) bool {
	setsPower := func(e cardrule.Effect) bool { return e.Op == cardrule.SetStat && sim.Stat(e.Word) == sim.Power }
	return slices.ContainsFunc(m.Abilities, func(a whacRule) bool {
		rule := rules.Shipped().Find(rules.Ability, a.Title.title(), cardName).Rule
		return rule != nil && slices.ContainsFunc(rule.Clauses, func(c cardrule.Clause) bool { return slices.ContainsFunc(c.Effects, setsPower) })
	})
}

// printRuledPower gives a card's casters the FOCUS or FURY that the referee works out for them as
// a game begins. If they can make no game, they keep what they have.
func printRuledPower(members []Member) {
	setup := sim.Setup{Rules: sim.DefaultSettings()}
	for i, member := range members {
		setup.Models = append(setup.Models, sim.Recruit{Name: fmt.Sprint("m", i), Seat: sim.SW, Profile: member.Profile})
	}
	if rules.Shipped().EquipAll(setup.Models) != nil {
		return
	}
	s, err := sim.NewState(setup)
	if err != nil {
		return
	}
	for i, member := range members {
		if member.Profile.Type.Leads() {
			member.Profile.Stats[sim.Power] = int8(s.StatOf(&s.Models[i], sim.Power))
		}
	}
}

// isPeer reports whether p, a later model of a caster's card, is another such caster. The app
// gives it the first one's numbers, and leaves out the rules and spells that they all have.
func isPeer(p, first *sim.Profile) bool {
	stats := p.Stats
	stats[sim.Power] = first.Stats[sim.Power]
	return first.Type == sim.Caster && stats == first.Stats && p.Boxes == first.Boxes && len(p.Abilities) == 0 && len(p.Spells) == 0
}

// baseOf returns a size in millimetres. The app has none, but a huge model's
// follows from its type, and a warjack's or warbeast's from its weight class.
func (c *whacCard) baseOf(m *whacModel, p *sim.Profile, first bool) (base geometry.Length, certain bool) {
	said := words(string(c.Type + " " + c.Qualification))
	says := func(any ...string) bool {
		return slices.ContainsFunc(any, func(word string) bool { return slices.Contains(said, word) })
	}
	const sturdyTrooper = 8
	switch {
	case first && says("colossal", "gargantuan", "engine"):
		return 120, true
	case p.Type.Serves() && says("lesser"):
		return 30, true
	case p.Type.Serves() && says("light", "pack"):
		return 40, !says("pack")
	case p.Type.Serves():
		return 50, says("heavy")
	case m.Stats["_cavalry"].set(), first && says("cavalry", "dragoon"):
		return 50, false
	case says("trollkin", "ogrun", "gatorman"), p.Type == sim.Trooper && p.Boxes >= sturdyTrooper:
		return 40, false
	}
	return 30, false
}

func (m *whacModel) setRules(p *sim.Profile) {
	for _, flag := range slices.Sorted(maps.Keys(m.Stats)) {
		if trait, ok := rules.Advantage(string(flag)); ok && m.Stats[flag].set() {
			p.Traits = p.Traits.With(trait)
		} else if m.Stats[flag].set() && !slices.Contains(whacIdleFlags, key(string(flag))) {
			p.Abilities = append(p.Abilities, sim.Ability{Name: flagName(flag)})
		}
	}
	written := m.Abilities
	if len(written) == 0 && p.Outdated {
		written = m.Mk2Abilities
	}
	for _, a := range readRules(written, rules.Ability, p.Name) {
		if trait, isTrait := rules.Advantage(a.Name); isTrait {
			p.Traits = p.Traits.With(trait)
			a.Applied = true
		}
		p.Abilities = append(p.Abilities, a)
	}
}

func flagName(flag field) string {
	return field(strings.ToUpper(strings.ReplaceAll(string(flag), "_", " "))).title()
}

var (
	whacSpiral     = regexp.MustCompile(`^(\d+)-(\d+)-(\d+)$`)
	whacForceField = regexp.MustCompile(`^(\d+)-`)
	// A vector's interface node and a monstrosity's brain are their cortexes.
	whacBoxes = strings.NewReplacer(" ", "", "I", "C", "B", "C")
)

// setTrack gives p its grid or spiral, or failing that a plain track.
func (m *whacModel) setTrack(p *sim.Profile) {
	var err error
	if boxes := whacSpiral.FindStringSubmatch(string(m.Stats["_damage_spiral"])); boxes != nil {
		p.Grid, err = sim.NewSpiral(number(boxes[1]), number(boxes[2]), number(boxes[3]))
	} else if rows := m.gridRows(p); rows != nil {
		p.Grid, err = sim.NewGrid(rows...)
	}
	p.Boxes = max(1, m.Stats["_hitpoints"].upTo(sim.MaxBoxes))
	if p.Grid != nil {
		p.Boxes = p.Grid.Count()
	} else if err != nil {
		p.Abilities = append(p.Abilities, sim.Ability{Name: "Damage boxes", Text: tidyText("The catalog's cannot be read: " + err.Error())})
	}
}

func (m *whacModel) gridRows(p *sim.Profile) []string {
	grid := string(m.Stats["_damage_grid"])
	prefix := whacForceField.FindString(grid)
	rows := splitGrid(grid[len(prefix):])
	if left := splitGrid(string(m.Stats["_damage_grid_left"])); left != nil {
		rows = interleave(left, splitGrid(string(m.Stats["_damage_grid_right"])))
		p.Abilities = append(p.Abilities, sim.Ability{Name: "Two grids", Text: "Their rows take turns in one grid here.", Applied: true})
	}
	if prefix != "" {
		p.Abilities = append(p.Abilities, sim.Ability{Name: "Force field", Text: "Its boxes are the top rows of the grid here.", Applied: true})
	}
	return withForceField(rows, field(prefix).upTo(maxFieldBoxes))
}

func splitGrid(grid string) []string {
	const height = 6
	var rows []string
	for grid = whacBoxes.Replace(grid); len(grid) >= sim.GridColumns && len(rows) < height; grid = grid[sim.GridColumns:] {
		rows = append(rows, grid[:sim.GridColumns])
	}
	return rows
}
