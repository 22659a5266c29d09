package plan

import (
	"regexp"
	"strings"
	"sync"

	"github.com/kommandant/kommandant/internal/record/narrate"
)

// A rule is written tersely. This file spells a clause out for a player who has not read the
// vocabulary. A phrase that no spelling fits is shown as it was written.

// spelling puts plain words in place of terse ones.
type spelling struct {
	terse *regexp.Regexp
	plain string
}

// spellings takes pairs of a pattern and its replacement. They apply in order, to one phrase.
func spellings(pairs ...string) func() []spelling {
	return sync.OnceValue(func() (all []spelling) {
		for i := 0; i < len(pairs); i += 2 {
			all = append(all, spelling{regexp.MustCompile("(?i)" + pairs[i]), pairs[i+1]})
		}
		return all
	})
}

const (
	number     = `(\d*d\d(?:\+\d)?|\d+(?:\.\d+)?)`
	attackKind = `(?:melee|ranged|magic|charge|power|special|slam|trample|head-butt|throw|impact|combined|basic|initial|bought)(?: attack)?`
	reachKind  = `(control range|command range|melee range|battlegroup|sight)`
	// name matches a quoted name, whose words [hideNames] has put out of the patterns' reach.
	name = `"[^"]*"`
)

// headings are for the phrases before a clause's colon.
var headings = spellings(
	`^(while marked|cast|by any means)$`, "",
	`^(optional|asking)$`, "if its player likes",
	`^nearest only$`, "if it is the nearest that can",
	`^before all others$`, "even if others are nearer",
	`^once an? \w+ as (`+name+`)$`, "as its one choice of $1",
	`^as its activation opens$`, "at the start of its activation",
	`^as its activation ends$`, "at the end of its activation",
	`^for (\d+) points?$`, "for $1 focus or fury",
	`^for its (move|action)$`, "in place of its $1",
	`^when (.*) is in its control phase$`, "in the control phase of $1",
	`^if (direct|critical)$`, "on a $1 hit",
	`^if (direct and critical|critical and direct)$`, "on a critical direct hit",
	`^if (`+attackKind+`(?: (?:or|and) `+attackKind+`)*)$`, "in a $1 attack",
	`^(in a .*) attack (or|and) `, "$1 $2 ",
	`^(in a .*) attack attack$`, "$1 attack",
	`^if (free strike|blast)$`, "in a $1",
	`^if (attack|spell)$`, "by a $1",
	`^if suffering `, "if self is ",
	`^if (.*) and normal movement$`, "if $1",
	`^if (not )?normal movement$`, "if the move is ${1}its own",
	`^if self is active$`, "in its own activation",
	`^if not ran$`, "unless it ran",
	`^if self is aimed$`, "if self aimed",
	`^if (not )?with `, "if self is ${1}with ",
	` is not with `, " does not have ",
	` is with `, " has ",
	` is (not )?suffering `, " is $1",
	` is (not )?(warjack|warbeast|warrior|caster|solo|trooper|construct|living enemy)\b`, " is ${1}a $2",
	` is (not )?enemy\b`, " is ${1}an enemy",
	`^on unseen (.*)$`, "on $1 (seen or not)",
	`^(on|when) (other )?((?:living |undead )?(?:faction|friend|enemy|model|warjack|warbeast|warrior))\b`, "$1 a $2$3",
	`^marker$`, "for marker",
	`^friend self or touching$`, "self or a friend touching it",
	`^attacker enemy\b`, "for an enemy attacker",
	`^attacker faction of \(?marker\)?`, "for an attacker that is a faction to marker",
	`^attacker\b`, "for an attacker",
)

// effects are for the phrases after it.
var effects = spellings(
	` up to 99$`, "",
	`loses 99 `, "loses all its ",
	`^-48 movement$`, "can only turn on the spot",
	`^([+-]\d+) (movement|range|control range)$`, "$1″ $2",
	`^([+-]1) (hit|damage) dice$`, "$1 $2 die",
	`^([+-]1) attacks$`, "$1 attack",
	`^weapon POW damage$`, "adds the weapon’s POW to the damage",
	`^pays nothing$`, "spends no focus or fury on it",
	`^boosted to hit$`, "boosted attack rolls",
	`^boosted damage$`, "boosted damage rolls",
	`^(boosts|buys) with `, "$1 attacks with ",
	`^deals 0 damage instead$`, "does no damage",
	`^deals damage_(\w+)`, "deals $1 damage",
	`^deals (critical_)?(fire|corrosion|disruption)$`, "causes $1$2",
	`^deals magical$`, "deals magical damage",
	`^deals (spray|blessed)$`, "counts as $1",
	`^picks the column$`, "chooses the column that it damages",
	`^fills the column$`, "fills the last column that it damages",
	`^passes obstructions$`, "moves through obstructions",
	`^cannot suffer (knocked_down|stationary)$`, "cannot become $1",
	`^inflict (stationary|disrupted) on (.*)$`, "make $1: $2",
	`^make (stationary|disrupted): (target|it|self)$`, "$2 becomes $1",
	`^end disrupted on`, "end disruption on",
	`^mark the unit of (\w+) `, "mark $1 and its unit ",
	` for upkeep\b`, " while upkept",
	`may advance fully`, "may make a full advance",
	`(may advance|push \w+) `+number+`( |$)`, "$1 $2″$3",
	` safely\b`, " with no free strikes",
	` under control\b`, " under your control",
	`\bmay (.*) without fail$`, "must $1",
	`may attack in melee\b`, "may make a melee attack",
	`may attack at range\b`, "may make a ranged attack",
	`POW weapon POW`, "the weapon’s POW",
	`^(place|make) a `+number+` `, "$1 a $2″ ",
	`^(range|blast) is `+number+`$`, "$1 is $2″",
)

// sets are for the models that either kind of phrase names.
var sets = spellings(
	`(^|when |mark |\()in unit\b`, "${1}troopers of its unit",
	`(^|when |mark )in battlegroup\b`, "${1}models in battlegroup",
	`\bmodels? in unit of (\w+)`, "$1 and its unit",
	`\bmates\b`, "others of its unit",
	`\bfaction( (?:war\w+|undead|living|models?|troopers?|solos?|construct|`+name+`))`, "friendly Faction$1",
	`\b(a (?:other |living |undead )?|choose )faction\b`, "${1}friendly Faction model",
	`(^|[^y] |\()faction\b`, "${1}friendly Faction models",
	`\bfriend (`+name+`|war\w+)`, "friendly $1",
	`\bin `+reachKind+` of\b`, "in the $1 of",
	`\bin `+reachKind+`\b`, "in its $1",
	`\b(within|under a) `+number+`( |$|\))`, "$1 $2″$3",
	`\bof \((\w+)\)`, "of $1",
	`\bnot with\b`, "without",
	`(\w) not (caster)\b`, "$1 that is no $2",
	`(\w) not (target)\b`, "$1 but $2",
	`\bimmunity_(\w+)`, "immunity to $1",
	`\bdamage_(\w+)`, "$1 damage",
	`\bself\b`, "this model",
	`\bchosen\b`, "the one chosen",
	`\bmarker\b`, "the mark’s maker",
	`\bcontroller\b`, "its controller",
	`\bits its\b`, "its",
	`\b(target|attacker)\b`, "the $1",
	`\b(an|an enemy|no|ignores) the `, "$1 ",
	`\ba other\b`, "another",
	`\ba (attack|enemy|undead|impact|initial)\b`, "an $1",
	`(^| )-(\d)`, "$1−$2",
	`_`, " ",
)

// subjects put in the singular the models with which a heading begins, to agree with its
// effects. A list of kinds with "or" is left as it is.
var subjects = spellings(
	`^((?:(?:other|living|undead|friendly|Faction|enemy) )*(?:model|warjack|warbeast|warrior|warlock|trooper|solo|friend|construct))s( of\b| [^o]|,|$)`, "each $1$2",
	`^((?:(?:other|living|undead) )*)enemies( [^o]|,|$)`, "each ${1}enemy$2",
)

// sentence writes one clause of a card rule for a player.
func sentence(clause string) string {
	clause, names := hideNames(clause)
	head, body, hasHead := strings.Cut(clause, ":")
	if !hasHead {
		head, body = "", head
	}
	head, body = spell(head, headings()), spell(body, effects())
	head = respell(head, subjects())
	if head != "" && body != "" {
		head += ": "
	}
	text := quoted.ReplaceAllStringFunc(head+body, func(hidden string) string { return names[strings.Count(hidden, "#")] })
	return narrate.Capital(text) + "."
}

var quoted = regexp.MustCompile(name)

// hideNames puts so many # in place of each quoted name as is its index, since a name stays as it is.
func hideNames(clause string) (hidden string, names []string) {
	hidden = quoted.ReplaceAllStringFunc(clause, func(n string) string {
		names = append(names, "“"+strings.Trim(n, `"`)+"”")
		return `"` + strings.Repeat("#", len(names)-1) + `"`
	})
	return hidden, names
}

// spell rewrites the phrases on one side of a clause's colon.
func spell(side string, own []spelling) string {
	var phrases []string
	for phrase := range strings.SplitSeq(side, ",") {
		phrase = respell(respell(strings.TrimSpace(phrase), own), sets())
		if phrase != "" {
			phrases = append(phrases, phrase)
		}
	}
	return strings.Join(phrases, ", ")
}

func respell(text string, table []spelling) string {
	for _, s := range table {
		text = s.terse.ReplaceAllString(text, s.plain)
	}
	return text
}
