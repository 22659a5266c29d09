package rules_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/internal/support/files"
	"github.com/kommandant/kommandant/sim"
)

// exampleWord is a word of a model's line, with any quotes or brackets that it has.
var exampleWord = regexp.MustCompile(`(?:[^\s"(]+|"[^"]*"|\((?:[^")]|"[^"]*")*\))+`)

// readModel reads "ID SEAT X Y" and the words after it. See testdata/README.md.
func readModel(line string) (card.Model, error) {
	words := exampleWord.FindAllString(line, -1)
	if len(words) < 4 {
		return card.Model{}, fmt.Errorf("a model is ID SEAT X Y, not %q", line)
	}
	keys := map[string]string{"id": strconv.Quote(words[0]), "seat": strconv.Quote(words[1]), "at": "[" + words[2] + "," + words[3] + "]"}
	lists := map[string][]string{}
	for _, word := range words[4:] {
		if err := readModelWord(word, keys, lists); err != nil {
			return card.Model{}, err
		}
	}
	setUsualKeys(keys, words[1])
	for key, items := range lists {
		keys[key] = "[" + strings.Join(items, ",") + "]"
	}
	if tokens := lists["tokens"]; tokens != nil {
		keys["tokens"] = "{" + strings.Join(tokens, ",") + "}"
	}
	var m struct{ Model card.Model }
	err := files.DecodeTOML("model = "+inlineTable(keys), &m)
	return m.Model, err
}

func readModelWord(word string, keys map[string]string, lists map[string][]string) error {
	head, inside, hasBrackets := strings.Cut(strings.TrimSuffix(word, ")"), "(")
	key, value, isKey := strings.Cut(word, "=")
	_, isTrait := enum.Find[sim.Trait](word)
	_, isCondition := enum.Find[sim.Condition](word)
	_, isToken := enum.Find[sim.Token](key)
	add := func(list, item string) { lists[list] = append(lists[list], item) }
	switch {
	case word[0] == '"':
		add("abilities", "{name="+word+"}")
	case head == "blade" || head == "gun" || hasBrackets && (head == "spell" || head == "feat"):
		add(readWeapon(head, inside))
	case isTrait:
		add("traits", strconv.Quote(word))
	case isCondition:
		add("conditions", strconv.Quote(word))
	case isKey && isToken && key != "power":
		add("tokens", word)
	case key == "power_tokens":
		add("tokens", "power="+value)
	case key == "keyword":
		add("keywords", asValue(value))
	case isKey:
		keys[key] = asValue(value)
	case word == "grid":
		keys["grid"] = `["......", "......", "......", "LLMCRR", "xMMCCx"]`
	case word == "spiral":
		keys["spiral"] = "[6, 8, 6]"
	case slices.Contains(enum.Names[sim.Type](), word) || word == "warlock":
		keys["type"] = strconv.Quote(word)
	default:
		return fmt.Errorf("%q is no word of a model", word)
	}
	return nil
}

// readWeapon reads a blade, a gun, a spell or a feat, and returns it with the key of its list.
func readWeapon(head, inside string) (list, item string) {
	keys := map[string]map[string]string{
		"blade": {"name": `"blade"`, "kind": `"melee"`, "range": "1", "pow": "12"},
		"gun":   {"name": `"gun"`, "kind": `"ranged"`, "range": "12", "pow": "12"},
		"spell": {"cost": "2"},
		"feat":  {"feat": "true"},
	}[head]
	var abilities, qualities []string
	for _, word := range exampleWord.FindAllString(inside, -1) {
		key, value, isKey := strings.Cut(word, "=")
		switch {
		case word[0] == '"' && keys["name"] == "":
			keys["name"] = word
		case word[0] == '"':
			abilities = append(abilities, "{name="+word+"}")
		case isKey:
			keys[key] = asValue(value)
		default:
			qualities = append(qualities, strconv.Quote(word))
		}
	}
	if head == "feat" || head == "spell" && keys["pow"] == "" {
		return "spells", inlineTable(keys)
	}
	keys["kind"] = cmp.Or(keys["kind"], `"spell"`)
	keys["abilities"] = "[" + strings.Join(abilities, ",") + "]"
	keys["qualities"] = "[" + strings.Join(qualities, ",") + "]"
	return "weapons", inlineTable(keys)
}

func setUsualKeys(keys map[string]string, seat string) {
	usual := func(key, value string) { keys[key] = cmp.Or(keys[key], value) }
	if keys["unit"] != "" {
		usual("type", `"trooper"`)
	}
	if keys["grid"] == "" && keys["spiral"] == "" {
		usual("boxes", "20")
	}
	if seat != "sw" {
		usual("facing", "180")
	}
	switch strings.Trim(keys["type"], `"`) {
	case "caster", "warlock", "junior":
		usual("pool", "6")
	case "warjack", "warbeast", "horror":
		usual("base", "50")
	}
}

func asValue(word string) string {
	if _, err := strconv.ParseFloat(word, 64); err == nil || strings.ContainsAny(word[:1], `"[{`) || word == "true" {
		return word
	}
	return strconv.Quote(word)
}

func inlineTable(keys map[string]string) string {
	var pairs []string
	for key, value := range keys {
		pairs = append(pairs, key+"="+value)
	}
	return "{" + strings.Join(pairs, ",") + "}"
}
