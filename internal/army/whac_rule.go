package army

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/sim"
)

// whacRule is an ability of a model or a weapon.
type whacRule struct {
	Title field `json:"_title"`
	Type  field `json:"_type"`
	Text  field `json:"__text"`
}

var (
	// whacMenuEntry is the start of an entry of a menu: a bullet, a title, perhaps a remark, and a dash.
	whacMenuEntry = regexp.MustCompile(`[•●]\s*([^•●().:–—]{2,60}?)\s*(?:\(([^()]{1,30})\)\s*[-–—]?|[–—]|\s-|-\s)`)
	// whacRemark says what it takes to use a rule, as in "(★Action)".
	whacRemark = regexp.MustCompile(`(?i)\(\s*[★*]?\s*(?:action|attack|order)\b[^()]{0,20}\)`)
)

// readRules returns the rules of a model or a weapon. A menu's entries follow its heading. A menu
// of attack types comes last, since every weapon rule after its heading is taken for one.
func readRules(written []whacRule, kind rules.Kind, cardName string) []sim.Ability {
	var plain, attackTypes []sim.Ability
	for _, menu := range menusOf(written[:min(len(written), sim.MaxAbilities)]) {
		heading := rules.Shipped().Describe(kind, menu[0].Name, cardName)
		if len(menu) > 1 && !picksAmong(heading, menu[1:]) {
			menu = []sim.Ability{asOneRule(menu)}
		}
		if heading != nil && heading.Menu {
			attackTypes = append(attackTypes, menu...)
		} else if len(menu) > 1 || !slices.Contains(plain, menu[0]) {
			// A few cards repeat a rule, word for word.
			plain = append(plain, menu...)
		}
	}
	all := slices.DeleteFunc(append(plain, attackTypes...), func(a sim.Ability) bool { return key(a.Name) == "" })
	return all[:min(len(all), sim.MaxAbilities)]
}

const bullets = "•●"

// menusOf returns each rule with its entries, if it has any. The app writes them in the heading's
// text, or as further rules with bullets on their titles.
func menusOf(written []whacRule) (menus [][]sim.Ability) {
	for _, rule := range written {
		title := rule.Title
		rule.Title = field(strings.TrimLeft(string(title), bullets+" "))
		if last := len(menus) - 1; last >= 0 && rule.Title != title {
			menus[last] = append(menus[last], rule.withEntries()...)
		} else {
			menus = append(menus, rule.withEntries())
		}
	}
	return menus
}

// asOneRule returns a menu's heading, with the entries in its text.
func asOneRule(menu []sim.Ability) sim.Ability {
	texts := []string{menu[0].Text}
	for _, a := range menu[1:] {
		texts = append(texts, "● "+a.Name+" – "+a.Text)
	}
	return sim.Ability{Name: menu[0].Name, Text: tidyText(strings.Join(texts, " "))}
}

// picksAmong reports whether the library takes a menu's entries for rules of their own. Under a
// heading that is by hand, or that defines them itself, they would all hold at once.
func picksAmong(heading *rules.Entry, entries []sim.Ability) bool {
	return heading != nil && heading.Does != "" && slices.ContainsFunc(entries, func(a sim.Ability) bool {
		return !strings.Contains(heading.Does, "\nwith "+a.Name+"\n")
	})
}

// withEntries returns a rule and, if it is a menu, its entries.
func (r whacRule) withEntries() []sim.Ability {
	text := string(r.Text)
	var all []sim.Ability
	title, remark, start := r.Title, string(r.Type), 0
	for _, m := range whacMenuEntry.FindAllStringSubmatchIndex(text, sim.MaxAbilities) {
		all = append(all, readRule(title, remark, text[start:m[0]]))
		title, remark, start = field(text[m[2]:m[3]]), "", m[1]
		if m[4] >= 0 {
			remark = text[m[4]:m[5]]
		}
	}
	return append(all, readRule(title, remark, text[start:]))
}

// readRule names a rule as the library reads it. The app says that one is a special attack in a
// key of its own, in its title or at the start of its text.
func readRule(title field, remark, text string) sim.Ability {
	text = tidyText(text)
	if at := whacRemark.FindStringIndex(text); at != nil && at[0] == 0 {
		remark = text[:at[1]]
	}
	if inTitle := whacRemark.FindString(string(title)); inTitle != "" {
		remark = inTitle
		title = field(strings.Replace(string(title), inTitle, "", 1))
	}
	name := title.title()
	if key(remark) == "attack" {
		const special = " (★Attack)"
		name = clip(name, sim.MaxNameLength-len(special)) + special
	}
	return sim.Ability{Name: name, Text: text}
}

// whacRoles are the words of a qualification that are no keywords. A model's type says them, and
// a companion does not share them with its card.
var whacRoles = []string{"unit", "solo", "attachment", "command", "warcaster", "warcasters", "warlock", "warjack", "warbeast", "epic", "ally"}

// mk2Keyword is on a card that is still the second edition's. The library has entries for such
// cards alone, where a name meant another rule then.
const mk2Keyword = "Mk2"

// keywords returns what rules can pick one of c's models by, beside its name and its faction.
func (c *whacCard) keywords(p *sim.Profile, cardName string, first bool) []string {
	var keywords []string
	if first || p.Type == sim.Trooper {
		keywords = append(keywords, cardName) // A list may call it something else.
	}
	said := slices.DeleteFunc(strings.Fields(string(c.Qualification)), func(word string) bool {
		return slices.Contains(whacRoles, key(word)) || key(word) == key(p.Faction)
	})
	if phrase := field(strings.Join(said, " ")).title(); phrase != "" {
		keywords = append(keywords, phrase)
	}
	if c.Status.is("copy of MK2") {
		keywords = append(keywords, mk2Keyword)
	}
	return keywords
}

// partisan returns the rule of a model for hire that its qualification calls another faction's ally.
func (c *whacCard) partisan(own string) []sim.Ability {
	said := words(string(c.Qualification))
	if len(said) < 2 || !slices.Contains(said, "ally") || factionOf(said[0]).name == own {
		return nil
	}
	return []sim.Ability{{Name: tidy("Partisan [" + factionOf(said[0]).name + "]")}}
}
