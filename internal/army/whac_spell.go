package army

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

type whacSpell struct {
	Name      field `json:"_name"`
	Cost      field `json:"_cost"`
	Range     field `json:"_rng"`
	Area      field `json:"_aoe"`
	POW       field `json:"_pow"`
	Offensive field `json:"_off"`
	Duration  field `json:"_duration"`
	Upkeep    field `json:"_up"` // Mk2's word for a duration
	Text      field `json:"__text"`
}

func (m *whacModel) setSpells(p *sim.Profile) {
	spells := m.Spells
	if len(spells) == 0 && p.Outdated {
		spells = m.Mk2Spells
	}
	for _, s := range spells[:min(len(spells), sim.MaxSpells+sim.MaxWeapons)] {
		if s.Offensive.is("yes") && s.POW.upTo(sim.MaxStat) > 0 && !s.Range.is("self") {
			p.Weapons = append(p.Weapons, s.attack(p))
		} else {
			p.Spells = append(p.Spells, s.mark(rules.Spell, p))
		}
	}
}

var continuous = regexp.MustCompile(`(?i)(?:^|\. )(?:the |a )?models? hit (?:also )?suffers? the (fire|corrosion) continuous effect`)

func (s whacSpell) attack(caster *sim.Profile) sim.Weapon {
	w := sim.Weapon{
		Name: s.Name.title(), Kind: sim.Magic, POW: s.POW.upTo(sim.MaxStat), Cost: s.Cost.upTo(sim.MaxStat), Text: tidyText(string(s.Text)),
	}
	aim(&w, s.Range, s.Area, caster)
	if m := continuous.FindStringSubmatch(w.Text); m != nil {
		quality, _ := enum.Find[sim.Quality](m[1])
		w.Qualities = w.Qualities.With(quality)
	}
	return w
}

// mark returns a spell that is paid for and shown. Unless the library has its rule, it changes
// stats if its first sentence says so with no condition.
func (s whacSpell) mark(kind rules.Kind, caster *sim.Profile) sim.Spell {
	spell := sim.Spell{Name: cmp.Or(s.Name.title(), "Spell"), Text: tidyText(string(s.Text)), Cost: s.Cost.upTo(sim.MaxStat), Range: inches(s.Range)}
	switch {
	case spell.Range == 0:
	case s.Offensive.is("yes"):
		spell.Affects = sim.OnEnemy
	case s.Area.upTo(1) == 0:
		spell.Affects = sim.OnFriend
	}
	entry := rules.Shipped().Describe(kind, spell.Name, caster.Name)
	if scope, effect := guessEffect(spell); effect != (sim.Effect{}) && (entry == nil || entry.Does == "") {
		spell.Affects, spell.Effect = scope, effect
	}
	switch {
	case s.Duration.is("up") || s.Upkeep.is("yes"):
		spell.Lasts = sim.WhileUpkept
	case s.Duration.is("rnd") || !s.Duration.is("turn") && strings.Contains(spell.Text, " round"):
		spell.Lasts = sim.ForRound
	default:
		spell.Lasts = sim.ForTurn
	}
	return spell
}

// guessEffect returns what the first sentence of a spell's text does, and to whom, if it can tell.
func guessEffect(spell sim.Spell) (sim.Scope, sim.Effect) {
	sentence, _, _ := strings.Cut(strings.ToLower(typeset.Replace(spell.Text)), ".")
	if m := whacEffect.FindStringSubmatch(whacSpan.ReplaceAllString(sentence, "")); m != nil {
		if scope, ok := scopeOf(m[1], spell.Affects); ok {
			return scope, effectOf(m[2])
		}
	}
	return spell.Affects, sim.Effect{}
}

// isGuessed reports whether a spell's changes and grants are those that were read from its text.
func isGuessed(spell sim.Spell) bool {
	if spell.Affects == sim.OnFriends || spell.Affects == sim.OnEnemies {
		spell.Affects = sim.OnSelf // as it was before the guess
	}
	_, guess := guessEffect(spell)
	return guess != sim.Effect{} && guess.Changes == spell.Changes && guess.Grants == spell.Grants
}

var (
	whacEffect = regexp.MustCompile(`^(.*?) (?:gains?|suffers?) (.*)$`)
	whacSpan   = regexp.MustCompile(` for (?:one|1) (?:turn|round)`)
	whacTarget = regexp.MustCompile(`^target [\pL /'’-]+$`)
	whacSelf   = regexp.MustCompile(`^(?:the spellcaster|this model)$`)
	whacAura   = regexp.MustCompile(`^while (?:with)?in [\pL '’]+ control (?:range|area), (friendly|enemy) (?:faction )?models(?:/units)?$`)
	whacClause = regexp.MustCompile(`,? (?:and|but) (?:gains? |suffers? )?|, `)
	whacChange = regexp.MustCompile(`^(?:([+-])(\d) )?(spd|str|mat|rat|def|arm|cmd)$`)
)

// scopeOf reads whom a sentence is about. The referee has no scope for a battlegroup.
func scopeOf(subject string, aimed sim.Scope) (sim.Scope, bool) {
	if m := whacAura.FindStringSubmatch(subject); m != nil {
		return map[string]sim.Scope{"friendly": sim.OnFriends, "enemy": sim.OnEnemies}[m[1]], aimed == sim.OnSelf
	}
	if aimed == sim.OnSelf {
		return aimed, whacSelf.MatchString(subject)
	}
	return aimed, whacTarget.MatchString(subject)
}

// effectOf reads "+2 STR and ARM but suffers -1 SPD". It passes over other
// clauses, and gives up on all if one of them may be a condition on the rest.
func effectOf(text string) sim.Effect {
	var e sim.Effect
	change := 0
	for _, clause := range whacClause.Split(text, -1) {
		if m := whacChange.FindStringSubmatch(clause); m != nil {
			if m[1] != "" {
				change = map[string]int{"+": 1, "-": -1}[m[1]] * number(m[2])
			}
			stat, _ := enum.Find[sim.Stat](m[3])
			e.Changes[stat] = int8(change)
		} else if trait, ok := rules.Advantage(clause); ok {
			e.Grants = e.Grants.With(trait)
		} else if whacCondition.MatchString(clause) {
			return sim.Effect{}
		}
	}
	return e
}

var whacCondition = regexp.MustCompile(`\b(?:against|while|when|unless|if|for each)\b`)
