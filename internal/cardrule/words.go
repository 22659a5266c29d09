package cardrule

import (
	"errors"
	"strings"
	"unicode"
)

// Word is the number that package sim gives to a stat, a trait or the like. The lists here
// are in its order, and a test there holds them to it.
type Word uint8

// Lists are the words that each kind of slot takes.
var Lists = map[string][]string{
	"stat": {"spd", "str", "mat", "rat", "def", "arm", "cmd", "power", "threshold"},
	"trait": {
		"tough", "stealth", "pathfinder", "ambush", "advance_deployment", "shield", "buckler", "arc_node",
		"combined_melee", "combined_ranged", "officer", "gunfighter", "eyeless_sight", "assault", "flight", "parry",
		"immunity_fire", "immunity_corrosion", "immunity_cold", "immunity_electricity", "incorporeal", "amphibious",
		"construct", "undead", "soulless", "cavalry", "jack_marshal", "marked_soul",
	},
	"quality": {
		"spray", "weapon_master", "fire", "corrosion", "open_fist", "shield", "buckler", "magical", "blessed",
		"chain_weapon", "critical_fire", "critical_corrosion", "disruption", "critical_disruption",
		"damage_fire", "damage_corrosion", "damage_cold", "damage_electricity", "mount", "point_blank",
	},
	"condition": {"knocked_down", "stationary", "fire", "corrosion", "autonomous", "feat_used", "disrupted", "corporeal"},
	"edge":      {"north", "east", "south", "west"},
	"token":     {"soul", "corpse", "power", "rage"},
	"terrain":   {"forest", "hill", "rubble", "water", "trench", "wall", "obstruction", "cloud", "rough", "hazard", "area"},
	"system": {
		"hull", "cortex", "movement", "left", "right", "head", "arc_node", "gear", "mind", "body", "spirit", "outer_ring", "middle_ring", "field",
	},
}

// Duration is how long a mark lasts, in the order of package sim's.
type Duration uint8

// The durations.
const (
	ForRound Duration = iota
	ForTurn
	ForUpkeep
	ForGame
	ForActivation
	UntilActivation
	ThroughNextTurn
)

var durations = []string{
	ForRound:        "for a round",
	ForTurn:         "for a turn",
	ForUpkeep:       "for upkeep",
	ForGame:         "for the game",
	ForActivation:   "for the activation",
	UntilActivation: "until its next activation",
	ThroughNextTurn: "through its next turn",
}

// How holds the manners that qualify an effect.
type How uint32

// The manners.
const (
	Safely How = 1 << iota
	InMelee
	AtRange
	WithThisWeapon
	BoostedRolls
	HalfIfLarger
	AsBlast
	Hostile
	Upkeeps
	Animi
	AsWall
	ClearOfBases
	UnderControl
	Compulsory
	Directly
	Following
	Boostable
	CentreInSight
	// AfterCharge is on the attack that follows a charge. Nobody writes it.
	AfterCharge
)

// Has reports whether a manner was written.
func (h How) Has(manner How) bool { return h&manner != 0 }

var manners = []struct {
	how            How
	words, meaning string
}{
	{Safely, "safely", "An advance draws no free strikes."},
	{InMelee, "in melee", "An attack is a melee attack."},
	{AtRange, "at range", "An attack is a ranged attack."},
	{WithThisWeapon, "with this weapon", "An attack is with the weapon that has the rule."},
	{BoostedRolls, "boosted", "Its rolls are boosted."},
	{HalfIfLarger, "half if larger", "A larger base is slammed half as far."},
	{AsBlast, "as blast", "The damage is blast damage."},
	{Hostile, "enemy", "Only the spells of the bearer's enemies end."},
	{Upkeeps, "upkeep", "Upkeep spells end."},
	{Animi, "animi", "Animi end."},
	{AsWall, "as a wall", "The area is a wall template: that long, and 0.75″ deep."},
	{ClearOfBases, "clear of bases", "The area may touch no base, wall or obstruction."},
	{UnderControl, "under control", "An enemy model acts for the rule's player, and its friends are its enemies."},
	{Compulsory, "even on friends", "The attack must be made, on a friend if no enemy is in reach."},
	{Directly, "directly", "An advance toward a model is along the line to it."},
	{Following, "following it", "An area stays on its model, and ends with it."},
	{Compulsory, "without fail", "A move must be made."},
	{Boostable, "boostable", "A damage roll is boosted, for a point, if the action said so."},
	{CentreInSight, "in sight", "An area's centre must be in the bearer's sight, which no base blocks."},
}

// token is a word, a quoted name, or all that stands between brackets.
type token struct {
	text   string // a word's is its stem
	quoted bool
	group  []token
}

// stem makes the forms of a word alike, so that "enemies gain" reads as "enemy gains" does.
func stem(word string) string {
	switch word {
	case "dice":
		return "die"
	case "are":
		return "is"
	case "have":
		return "has"
	case "is", "has", "as", "its", "this":
		return word
	}
	word = strings.TrimSuffix(word, "s")
	if start, plural := strings.CutSuffix(word, "mie"); plural {
		return start + "my"
	}
	return word
}

// fillers may be written anywhere, and mean nothing.
var fillers = map[string]bool{"a": true, "an": true, "the": true}

// MaxDepth is how deep brackets can nest.
const MaxDepth = 3

var plainSigns = strings.NewReplacer("−", "-", "–", "-", "“", `"`, "”", `"`, "″", "", "˝", "")

// tokenise splits one phrase.
func tokenise(text string) ([]token, error) {
	groups := [][]token{nil}
	add := func(t token) { groups[len(groups)-1] = append(groups[len(groups)-1], t) }
	for rest := plainSigns.Replace(text); ; {
		rest = strings.TrimSpace(rest)
		switch {
		case rest == "" && len(groups) > 1:
			return nil, errors.New("a bracket is not closed")
		case rest == "":
			return groups[0], nil
		case rest[0] == '"':
			name, after, closed := strings.Cut(rest[1:], `"`)
			if !closed {
				return nil, errors.New("a quote is not closed")
			}
			add(token{text: strings.TrimSpace(name), quoted: true})
			rest = after
		case rest[0] == '(' && len(groups) > MaxDepth:
			return nil, errors.New("brackets nest too deep")
		case rest[0] == '(':
			groups = append(groups, []token{})
			rest = rest[1:]
		case rest[0] == ')' && len(groups) == 1:
			return nil, errors.New("a bracket closes that was not opened")
		case rest[0] == ')':
			inner := groups[len(groups)-1]
			groups = groups[:len(groups)-1]
			add(token{group: inner})
			rest = rest[1:]
		default:
			end := strings.IndexFunc(rest+" ", func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`"()`, c) })
			if word := strings.ToLower(rest[:end]); !fillers[word] {
				add(token{text: stem(word)})
			}
			rest = rest[end:]
		}
	}
}

func (t token) is(word string) bool { return !t.quoted && t.group == nil && t.text == word }

// skip returns what follows some words, if the tokens start with them.
func skip(tokens []token, words string) ([]token, bool) {
	for word := range strings.FieldsSeq(words) {
		if fillers[word] {
			continue
		}
		if len(tokens) == 0 || !tokens[0].is(stem(word)) {
			return nil, false
		}
		tokens = tokens[1:]
	}
	return tokens, true
}

// splitOutside cuts text at each separator that is in no quotes.
func splitOutside(text string, separator rune) []string {
	var parts []string
	start, quoted := 0, false
	for i, c := range text {
		switch {
		case c == '"' || c == '“' || c == '”':
			quoted = !quoted
		case c == separator && !quoted:
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}
