package balance

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/balance"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/army"
	"github.com/kommandant/kommandant/sim/bot"
)

// plan is an experiment with its files read and checked.
type plan struct {
	*Experiment
	study    *balance.Study
	players  []sim.Entrant // as many as any set of rules seats
	roster   roster
	origin   *origin // nil for whole games
	base     conditions
	starters []*starter // by rule set
}

func (e *Experiment) plan() (*plan, error) {
	p := &plan{Experiment: e, study: &balance.Study{Seed: e.Seed, From: escape.Line(e.From), Effort: e.Effort}}
	variants, err := e.variants()
	if err != nil {
		return nil, err
	}
	given := sim.DefaultSettings()
	if e.From != "" {
		if p.origin, err = readOrigin(e.From); err != nil {
			return nil, err
		}
		given = p.origin.rules
	}
	base := conditions{rules: given, terrain: layoutName(e.Terrain), deals: e.Deals}
	if e.Rules != nil {
		if err := e.Rules(&base.rules); err != nil {
			return nil, err
		}
	}
	p.base = base
	if err := p.addRuleSets(base, variants); err != nil {
		return nil, err
	}
	for _, player := range p.players {
		p.study.Players = append(p.study.Players, balance.Player{Name: player.Name, Bot: player.Bot, Army: player.Army})
	}
	p.study.Flags = p.flags(given, base)
	return p, p.starters[0].eachTable(func(s *sim.State) { p.study.Ignored = addIgnored(p.study.Ignored, s) })
}

// chooseBots makes a player for each seat of the set of rules that has the most.
func (p *plan) chooseBots() error {
	most := 0
	for _, set := range p.study.RuleSets {
		most = max(most, set.Rules.Seats().Len())
	}
	names, err := forEachPlayer(most, "bots", p.Bots, []string{bot.Default})
	if err != nil {
		return err
	}
	if err := bot.CheckEffort(cmp.Or(p.Effort, 1)); err != nil {
		return err
	}
	for i, name := range names {
		b, err := bot.New(name, 0)
		if err != nil {
			return err
		}
		p.players = append(p.players, sim.Entrant{Name: "Player " + strconv.Itoa(i+1), Bot: b.Name()})
	}
	return nil
}

func (p *plan) note(text string) {
	if !slices.Contains(p.study.Notes, text) {
		p.study.Notes = append(p.study.Notes, text)
	}
}

// flags returns what the command line needs to play the same games.
func (p *plan) flags(given sim.Settings, base conditions) []string {
	var flags, bots []string
	add := func(flag, value, usual string) {
		if value != usual {
			flags = append(flags, flag, escape.Line(value))
		}
	}
	players := base.rules.Seats().Len()
	for _, player := range p.players[:players] {
		bots = append(bots, player.Bot)
	}
	add("--bots", commaList(bots), bot.Default)
	if p.roster.pool {
		add("--armies", joinNames(p.Armies), "")
	} else if p.origin == nil {
		add("--armies", commaList(p.roster.names[:players]), commaList(army.Samples()[:players]))
	}
	add("--effort", strconv.Itoa(p.Effort), "0")
	for _, path := range p.Catalogs {
		add("--catalog", path, "")
	}
	add("--from", p.From, "")
	add("--terrain", base.terrain, placedByBots)
	was := given.List()
	for i, s := range base.rules.List() {
		add("--set", s.Name+"="+s.Value, s.Name+"="+was[i].Value)
	}
	if p.origin != nil && p.origin.save != nil && base.rules == given {
		// Comparing settings turned the save into a position for every game, so the
		// same comparison is needed to get the same games again.
		if at := slices.IndexFunc(p.study.RuleSets, func(set *balance.RuleSet) bool { return set.Rules != given }); at >= 0 {
			for _, change := range p.study.RuleSets[at].Changes {
				add("--against", change, "")
			}
		}
	}
	if p.Deals {
		flags = append(flags, "--deals")
	}
	if p.AllowOver {
		flags = append(flags, "--allow-over")
	}
	return flags
}

// commaList writes a name for each player, or one if all have the same.
func commaList(names []string) string {
	if len(slices.Compact(slices.Clone(names))) == 1 {
		names = names[:1]
	}
	return joinNames(names)
}

func joinNames(names []string) string {
	escaped := make([]string, len(names))
	for i, name := range names {
		escaped[i] = strings.ReplaceAll(name, ",", `\,`)
	}
	return strings.Join(escaped, ",")
}
