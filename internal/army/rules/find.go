package rules

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

const placeholder = "[X]"

// title is a rule's name as a card writes it.
type title struct {
	name      string // without the remark
	parameter string
	special   bool // the remark calls it a special attack
}

var (
	remark     = regexp.MustCompile(`\s*\(([^()]*)\)\s*$`)
	inBrackets = regexp.MustCompile(`\[(.*)\]`)
	inchSigns  = strings.NewReplacer("˝", "", "″", "", `"`, "", "”", "", "“", "", "''", "")
)

func readTitle(written string) title {
	t := title{name: strings.Join(strings.Fields(inchSigns.Replace(written)), " ")}
	if m := remark.FindStringSubmatch(t.name); m != nil && len(m[0]) < len(t.name) {
		t.special = cardrule.Key(m[1]) == "attack"
		t.name = strings.TrimSuffix(t.name, m[0])
	}
	if m := inBrackets.FindStringSubmatch(t.name); m != nil {
		t.parameter = strings.TrimSpace(m[1])
	}
	return t
}

func (e *Entry) isForOneParameter() bool {
	p := readTitle(e.Name).parameter
	return p != "" && "["+p+"]" != placeholder
}

// fit says how well an entry suits a title on a card: 0 for not at all.
func (e *Entry) fit(t title, cardName string) int {
	fit := 1
	if e.isForOneParameter() {
		isIt := func(name string) bool {
			return slices.Equal(cardrule.Keywords(readTitle(name).parameter), cardrule.Keywords(t.parameter))
		}
		if !isIt(e.Name) && !slices.ContainsFunc(e.Also, isIt) {
			return 0
		}
		fit++
	}
	if len(e.Cards) == 0 {
		return fit
	}
	words := cardrule.Keywords(cardName)
	for _, wanted := range e.Cards {
		if !slices.ContainsFunc(cardrule.Keywords(wanted), func(word string) bool { return !slices.Contains(words, word) }) {
			return fit + 2
		}
	}
	return 0
}

// standsIn lists the kinds under which a name is looked for. Cards put the same rule on a model
// and on a weapon, and list spells among abilities.
var standsIn = map[Kind][]Kind{Ability: {Ability, Weapon}, Weapon: {Weapon, Ability}, Spell: {Spell}, Feat: {Feat}}

// lookUp returns the entry for a title, and what stands for its [X]. A name such as
// "Granted: Stealth" is the entry "Granted: [X]", unless it has one of its own.
func (l *Library) lookUp(kind Kind, t title, cardName string) (*Entry, string) {
	for _, k := range standsIn[kind] {
		var best *Entry
		most := 0
		for _, e := range l.entries[shelf{k, cardrule.Key(t.name)}] {
			if fit := e.fit(t, cardName); fit > most {
				best, most = e, fit
			}
		}
		if best != nil {
			return best, cmp.Or(t.parameter, best.Usual)
		}
	}
	if head, rest, found := strings.Cut(t.name, ":"); found {
		inner := title{name: head, parameter: strings.TrimSpace(rest)}
		if e, parameter := l.lookUp(kind, inner, cardName); e != nil && strings.Contains(e.Name, "[") {
			return e, parameter
		}
	}
	return nil, ""
}

// Found is what the library has for a name on a card.
type Found struct {
	*Entry // nil if it has nothing
	// Rule is nil unless the referee applies it.
	Rule *cardrule.Rule
}

type query struct {
	kind           Kind
	name, cardName string
	pickedAs       string
}

// Find looks up a rule as a card names it.
func (l *Library) Find(kind Kind, name, cardName string) Found {
	return l.find(query{kind: kind, name: name, cardName: cardName})
}

func (l *Library) find(q query) Found {
	t := readTitle(q.name)
	e, parameter := l.lookUp(q.kind, t, q.cardName)
	if e == nil || e.Does == "" || parameter == "" && strings.Contains(e.Does, placeholder) {
		return Found{Entry: e}
	}
	if t.special {
		q.pickedAs = "special attack"
	}
	type key struct {
		entry          *Entry
		name, pickedAs string
	}
	at := key{e, t.name, q.pickedAs}
	if known, has := l.texts.Load(at); has {
		return known.(Found)
	}
	found := Found{Entry: e}
	// A parameter that makes no sense, or names a rule that is by hand, leaves this one by hand.
	if rule, err := l.compile(e, t.name, parameter, q.pickedAs); err == nil && !rule.ByHand {
		found.Rule = rule
	}
	l.texts.Store(at, found)
	return found
}

func (e *Entry) body(parameter string) string {
	return strings.ReplaceAll(e.Does, placeholder, parameter)
}

// compile returns an entry's rule under a name, with all the rules that it grants. If pickedAs
// is set, the rule holds only for an attack that picks it.
func (l *Library) compile(e *Entry, name, parameter, pickedAs string) (*cardrule.Rule, error) {
	rule, err := l.link(cardrule.Define(name, e.body(parameter)))
	if err != nil || pickedAs == "" || rule.Choice() != nil {
		return rule, err
	}
	if slices.ContainsFunc(rule.Clauses, func(c cardrule.Clause) bool { return c.Kind == cardrule.Action }) {
		return rule, nil
	}
	return l.link(cardrule.Define(name, pickedAs+"\n"+e.body(parameter)))
}

// link compiles a text's first rule, and adds from the library each rule that it grants.
func (l *Library) link(text string) (*cardrule.Rule, error) {
	for {
		rules, err := cardrule.Compile(text)
		if err == nil && len(rules) != 1 {
			return nil, errors.New(`a rule's lines do not start with "rule": write "with NAME" for one that it grants`)
		}
		if err == nil {
			return rules[0], nil
		}
		missing, is := errors.AsType[*cardrule.MissingError](err)
		if !is {
			return nil, err
		}
		body, known := l.granted(missing.Name)
		if !known {
			return nil, err
		}
		text += cardrule.Helper(missing.Name, body)
	}
}

// advantageNames are the names that cards and catalogs have for traits, beside the traits' own.
var advantageNames = map[string]sim.Trait{
	"cma": sim.CombinedMelee, "combinedmeleeattack": sim.CombinedMelee,
	"cra": sim.CombinedRanged, "combinedrangedattack": sim.CombinedRanged,
}

// Advantage returns the trait of the core rules that a name stands for, such as "Immunity: Fire".
func Advantage(name string) (sim.Trait, bool) {
	letters := strings.Join(strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) }), "")
	if trait, is := advantageNames[letters]; is {
		return trait, true
	}
	return enum.Find[sim.Trait](letters)
}

// granted returns the lines of a rule that another grants. That can be an advantage or a quality.
func (l *Library) granted(name string) (string, bool) {
	if e, parameter := l.lookUp(Ability, readTitle(name), ""); e != nil {
		return cmp.Or(e.body(parameter), "nothing"), e.ByHand == "" && e.Attack == nil
	}
	if trait, is := Advantage(name); is {
		return "gains " + trait.String(), true
	}
	plain := strings.NewReplacer(":", "", "Damage Type", "damage", "Continuous Effect", "").Replace(name)
	if quality, is := enum.Find[sim.Quality](plain); is {
		return "deals " + quality.String(), true
	}
	if quality, is := enum.Find[sim.Quality](strings.TrimPrefix(plain, "damage")); is && quality == sim.Magical {
		return "deals magical", true
	}
	return "", false
}

// AsMark returns the text of a rule to put on a model by hand, and whether the model then has
// the rule itself. For a spell, a feat or an action, it has their effect instead.
func (l *Library) AsMark(name string) (text string, gives bool, err error) {
	for _, kind := range []Kind{Spell, Feat, Ability} {
		r := l.Find(kind, name, "").Rule
		if r == nil || !r.Acts() {
			continue
		}
		isEffect := r.HasMark() && (kind != Ability || r.Clauses[0].Kind == cardrule.Action && r.Clauses[0].Effects[0].Op.Marks())
		if isEffect || kind == Ability {
			return r.Text, !isEffect, nil
		}
	}
	if body, known := l.granted(name); known && body != "nothing" {
		rule, err := l.link(cardrule.Define(readTitle(name).name, body))
		if err == nil {
			return rule.Text, true, nil
		}
	}
	return "", false, fmt.Errorf("the library has no rule %.80q that can be a mark", name)
}

// Compile returns a rule that is not the library's, with all that it grants from there.
func (l *Library) Compile(name, clauses string) (*cardrule.Rule, error) {
	return l.link(cardrule.Define(name, clauses))
}
