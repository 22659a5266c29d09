package army

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// The first release kept a WHAC weapon's qualities and rules as one text, in kept armies and in
// campaigns: "Open Fist. Magical. Ram: What it does. Hard Head: What that does."

// ruleTitle finds a rule's name at the start of a sentence.
var ruleTitle = regexp.MustCompile(`(?:^|[.)] )(\p{Lu}[^.:()]{1,40}): `)

// withWeaponRulesFromText returns a card whose weapons have what such a text names.
func withWeaponRulesFromText(stored *sim.Profile, library *rules.Library) *sim.Profile {
	weapons := slices.Clone(stored.Weapons)
	for i := range weapons {
		if w := &weapons[i]; w.Kind != sim.Magic && w.Rules == "" {
			readROFFromText(w)
			readQualitiesFromText(w)
			readRulesFromText(w, stored.Name, library)
		}
	}
	if slices.Equal(weapons, stored.Weapons) {
		return stored
	}
	p := *stored
	p.Weapons = weapons
	return &p
}

var meanROF = regexp.MustCompile(`^ROF (\S+), taken at its mean\. ?`)

func readROFFromText(w *sim.Weapon) {
	if m := meanROF.FindStringSubmatch(w.Text); m != nil {
		w.Rules += rolledROF(m[1])
		w.Text = w.Text[len(m[0]):]
	}
}

func readQualitiesFromText(w *sim.Weapon) {
	for w.Text != "" {
		sentence, rest, _ := strings.Cut(w.Text, ".")
		flag := "_" + strings.ReplaceAll(strings.ToLower(sentence), " ", "_")
		quality, isQuality := whacQualities[field(flag)]
		if !isQuality {
			return
		}
		w.Qualities = w.Qualities.With(quality)
		w.Text = strings.TrimSpace(rest)
	}
}

// readRulesFromText leaves alone a text that may be a player's own: one that does not start with
// a title, or has none that the library knows.
func readRulesFromText(w *sim.Weapon, cardName string, library *rules.Library) {
	titles := ruleTitle.FindAllStringSubmatch(w.Text, -1)
	isKnown := func(title []string) bool { return library.Describe(rules.Weapon, title[1], cardName) != nil }
	if !slices.ContainsFunc(titles, isKnown) || !strings.HasPrefix(w.Text, titles[0][1]+":") {
		return
	}
	for _, title := range titles {
		w.Rules += cardrule.Unapplied(title[1])
	}
}
