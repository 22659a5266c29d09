package army

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"github.com/kommandant/kommandant/sim"
)

// whacCard is a card as the WHAC app stores it.
type whacCard struct {
	ID            field `json:"_id"`
	Name          field `json:"name"`
	FullName      field `json:"full_name"`
	Qualification field `json:"qualification"`
	Status        field `json:"status"`
	Type          field `json:"type"`
	Faction       field `json:"faction"`
	Cost          field `json:"cost"`
	MinCost       field `json:"minCost"`
	MaxCost       field `json:"maxCost"`
	MinSize       field `json:"minSize"`
	MaxSize       field `json:"maxSize"`
	JackPoints    field `json:"wj_points"`
	BeastPoints   field `json:"wb_points"`
	Companion     field `json:"_companionId"`
	Attachment    field `json:"caster_attachment"`
	LesserWarlock field `json:"lesser_warlock"`
	Journeyman    field `json:"journeyman_warcaster"`
	Feat          struct {
		Title field `json:"title"`
		Text  field `json:"text"`
	} `json:"feat"`
	Models []whacModel `json:"models"`
}

// field is a value of the app's, which writes numbers and flags with or without quotes.
type field string

// whacIcon stands in the app's text where the printed card has a symbol after a rule's name.
var whacIcon = regexp.MustCompile(` ?(?:\*ICON\*|\bICON\b)`)

func (f *field) UnmarshalJSON(data []byte) error {
	var s string
	switch data[0] {
	case '"':
		if err := json.Unmarshal(data, &s); err != nil {
			return err
		}
	case '{', '[', 'n':
	default:
		s = string(data)
	}
	if strings.Contains(s, "ICON") { // the search is too slow for every field
		s = whacIcon.ReplaceAllString(s, "")
	}
	*f = field(strings.TrimSpace(s))
	return nil
}

var leadingDigits = regexp.MustCompile(`^\d+`)

// upTo returns the number that f starts with: 0 if none, and at most limit.
func (f field) upTo(limit int) int { return min(number(leadingDigits.FindString(string(f))), limit) }

func (f field) is(word string) bool { return strings.EqualFold(string(f), word) }

func (f field) set() bool { return f.is("true") }

// title returns f as a name. The app writes many in capitals.
func (f field) title() string {
	name := tidy(string(f))
	if start, _, _ := strings.Cut(name, "["); start == strings.ToUpper(start) {
		return tidy(cases.Title(language.English).String(name))
	}
	return name
}

// maxWHACCard is several times the largest card of the app's.
const maxWHACCard = 256 << 10

// whacStart passes over a comment or a code fence above the cards.
var whacStart = regexp.MustCompile("^(?:(?://|#|```).*\\n|\\s)*(\\[\\s*\\{)")

func readWHAC(text string) ([]*catalogCard, error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	var cards []*catalogCard
	byID, companions := map[field]catalogCard{}, map[*catalogCard]field{}
	for profiles := 0; decoder.More(); {
		if len(cards) == maxCards {
			return nil, fmt.Errorf("it has more cards than the limit of %d", maxCards)
		}
		c, err := nextWHACCard(decoder)
		if err != nil {
			return nil, fmt.Errorf("card %d: %w", len(cards)+1, err)
		}
		profiles += len(c.Models)
		if profiles > maxProfiles {
			return nil, fmt.Errorf("it has more profiles than the limit of %d", maxProfiles)
		}
		o, err := c.toCard()
		if err != nil {
			return nil, fmt.Errorf("card %d, %.40q: %w", len(cards)+1, c.FullName, err)
		}
		cards = append(cards, o)
		byID[c.ID] = *o
		companions[o] = c.Companion
	}
	if _, err := decoder.Token(); err != nil {
		return nil, fmt.Errorf("it is cut short after card %d", len(cards))
	}
	for o, id := range companions {
		if companion, ok := byID[id]; ok && id != "" {
			o.members = append(slices.Clip(o.members), companion.members[0])
			o.memberNames = append(slices.Clip(o.memberNames), companion.name)
			o.models, o.maxModels = o.models+companion.members[0].Count, o.maxModels+companion.members[0].Count
		}
	}
	return cards, nil
}

func nextWHACCard(decoder *json.Decoder) (*whacCard, error) {
	var raw json.RawMessage
	if err := decoder.Decode(&raw); err != nil {
		return nil, fmt.Errorf("it is damaged or cut short: %w", err)
	}
	if len(raw) > maxWHACCard {
		return nil, fmt.Errorf("it is larger than the limit of %d KB", maxWHACCard>>10)
	}
	var c whacCard
	err := json.Unmarshal(raw, &c)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("%q holds a JSON %s, unlike the WHAC app's cards", wrong.Field, wrong.Value)
	}
	if err == nil && (key(string(cmp.Or(c.FullName, c.Name))) == "" || len(c.Models) == 0) {
		err = errors.New("it lacks the full_name or the models of a WHAC card")
	}
	return &c, cmp.Or(err, checkRange("the number of profiles", len(c.Models), 0, maxMembers))
}

func (c *whacCard) modelType() sim.Type {
	switch strings.ToLower(string(c.Type)) {
	case "warcaster", "warlock":
		return sim.Caster
	case "warjack", "colossal":
		return sim.Warjack
	case "warbeast", "gargantuan":
		return sim.Warbeast
	case "unit", "ca", "ua", "wa":
		return sim.Trooper
	}
	if c.LesserWarlock.set() || c.Journeyman.set() {
		return sim.Junior
	}
	return sim.Solo
}

func (c *whacCard) faction() string {
	return factionOf(tidy(strings.TrimPrefix(string(c.Faction), "faction_"))).name
}

func (c *whacCard) toCard() (*catalogCard, error) {
	o := &catalogCard{
		name:              cmp.Or(c.FullName, c.Name).title(),
		faction:           c.faction(),
		points:            cmp.Or(c.MinCost, c.Cost).upTo(maxPoints),
		battlegroupPoints: cmp.Or(c.JackPoints, c.BeastPoints).upTo(maxPoints),
		attaches:          c.Attachment.set() || c.modelType() == sim.Trooper && !c.Type.is("unit"),
	}
	o.aliases = c.aliases(o.name)
	fielded, spare := c.lineUp()
	for i := range fielded {
		p := c.profile(&fielded[i], o.name, i == 0)
		if i == 0 {
			p.Abilities = append(otherForms(spare), p.Abilities...)
		} else if isPeer(p, o.members[0].Profile) {
			name := p.Name
			*p = *o.members[0].Profile
			p.Name = name
		}
		if err := trim(p); err != nil {
			return nil, err
		}
		o.members = append(o.members, Member{1, p})
		o.memberNames = append(o.memberNames, fielded[i].Stats["_name"].title())
	}
	if len(fielded) > 0 && fielded[0].hasRuleForPower(o.name) {
		printRuledPower(o.members)
	}
	o.grunts, o.models = len(fielded)-1, len(fielded)
	if size := c.MinSize.upTo(maxModels); size > o.models {
		o.members, o.models = o.sized(size), size
	}
	o.maxModels, o.maxPoints = max(o.models, c.MaxSize.upTo(maxModels)), max(o.points, c.MaxCost.upTo(maxPoints))
	return o, nil
}

// whacVersion is the end of a caster's short name: "Old Witch 1", "Kaya2" or "Axis I".
var whacVersion = regexp.MustCompile(`^(.*?(\pL+)) ?(\d| I)$`)

// aliases returns the other names under which lists buy a card.
func (c *whacCard) aliases(name string) []string {
	if !c.modelType().Leads() {
		return nil
	}
	// Lists leave out a caster's companions, and tag it with its last name and version.
	aliases := []string{withoutCompanions(name)}
	short := string(c.Name)
	if c.modelType() == sim.Caster && len(words(short)) == 1 && !whacVersion.MatchString(short) {
		short += " 1"
	}
	if m := whacVersion.FindStringSubmatch(short); m != nil {
		version := strings.Replace(m[3], " I", "1", 1)
		aliases = append(aliases, m[1]+" "+version, m[2]+" "+version)
	}
	return aliases
}

var whacGrunts = regexp.MustCompile(`(?i)grunt`)

// lineUp returns the profiles that start on the table, with a unit's grunts last,
// and those that come into play later or as another form of the first.
func (c *whacCard) lineUp() (fielded, spare []whacModel) {
	grunts := slices.IndexFunc(c.Models, func(m whacModel) bool { return whacGrunts.MatchString(string(m.Stats["_name"])) })
	for i, m := range c.Models {
		switch t := c.modelType(); {
		case i == 0, t == sim.Trooper && (grunts <= 0 || i <= grunts):
			fielded = append(fielded, m)
		case t == sim.Caster && (m.Stats["_hitpoints"] != "" || !c.Type.is("warlock")):
			fielded = append(fielded, m)
		default:
			spare = append(spare, m)
		}
	}
	if grunts == 0 {
		fielded = append(fielded[1:], fielded[0])
	}
	return fielded, spare
}

func otherForms(models []whacModel) []sim.Ability {
	var abilities []sim.Ability
	for _, m := range models {
		text := "Also on this card, but not on the table at the start:"
		for _, stat := range []string{"spd", "str", "mat", "rat", "def", "arm", "cmd", "hitpoints"} {
			if value := m.Stats[field("_"+stat)]; value != "" {
				text += " " + strings.ToUpper(strings.Replace(stat, "hitpoints", "boxes", 1)) + " " + string(value)
			}
		}
		abilities = append(abilities, sim.Ability{Name: tidy("Other profile: " + m.Stats["_name"].title()), Text: tidyText(text)})
	}
	return abilities
}

// trim cuts a profile to what a game can hold.
func trim(p *sim.Profile) error {
	p.Weapons = p.Weapons[:min(len(p.Weapons), sim.MaxWeapons)]
	p.Spells = p.Spells[:min(len(p.Spells), sim.MaxSpells)]
	p.Abilities = p.Abilities[:min(len(p.Abilities), sim.MaxAbilities)]
	return p.Check()
}
