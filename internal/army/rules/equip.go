package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// EquipAll equips each model's card. Models that shared one still do.
func (l *Library) EquipAll(models []sim.Recruit) error {
	done := map[*sim.Profile]*sim.Profile{}
	for i := range models {
		r := &models[i]
		if done[r.Profile] == nil {
			equipped, err := l.Equip(r.Profile)
			if err != nil {
				return fmt.Errorf("model %.40q: %w", r.Name, err)
			}
			done[r.Profile] = equipped
		}
		r.Profile = done[r.Profile]
	}
	return nil
}

// Equip returns a card with the library's text on each rule that has none of its own. A spell
// that says what it changes or grants keeps that. To equip a card again changes nothing.
func (l *Library) Equip(bare *sim.Profile) (*sim.Profile, error) {
	p := *bare
	p.Abilities = slices.Clone(p.Abilities)
	p.Weapons, p.Spells = nil, nil
	for _, w := range bare.Weapons {
		l.equipWeapon(&p, w)
	}
	for _, spell := range bare.Spells {
		l.equipSpell(&p, spell)
	}
	var pickedAs string
	for i := range p.Abilities {
		pickedAs = l.equipAbility(&p, &p.Abilities[i], pickedAs)
	}
	if slices.Equal(p.Weapons, bare.Weapons) && slices.Equal(p.Spells, bare.Spells) && slices.Equal(p.Abilities, bare.Abilities) {
		return bare, nil
	}
	return &p, p.Check()
}

// cardName returns the words by which an entry can be confined to a card. A list may rename a
// model, and then its card's name is among its keywords.
func cardName(p *sim.Profile) string { return p.Name + " " + strings.Join(p.Keywords, " ") }

const attackType = "attack type"

// findInMenu looks up a rule that may follow a menu's heading. It returns how the next one is picked.
func (l *Library) findInMenu(kind Kind, name, cardName, pickedAs string) (Found, string) {
	found := l.Find(kind, name, cardName)
	switch {
	case found.Entry != nil && found.Menu:
		return found, attackType
	case found.Entry != nil && pickedAs != "" && (kind == Weapon || found.Kind == Weapon):
		return l.find(query{kind, name, cardName, pickedAs}), pickedAs
	default:
		return found, pickedAs
	}
}

func (l *Library) equipAbility(p *sim.Profile, a *sim.Ability, pickedAs string) string {
	found, pickedAs := l.findInMenu(Ability, a.Name, cardName(p), pickedAs)
	advantage, isAdvantage := Advantage(a.Name)
	switch {
	case a.Rule != "":
		a.Applied = !cardrule.First(a.Rule).ByHand
	case isAdvantage && found.Entry == nil && !a.Applied:
		p.Traits = p.Traits.With(advantage)
		a.Applied = true
	case found.Entry != nil && found.ListOnly:
		a.Applied = true
	case a.Applied || found.Rule == nil:
	case found.InMelee:
		a.Applied = true
		for _, gun := range p.Weapons {
			addInMelee(p, gun, found.Rule)
		}
	case found.Attack == nil:
		a.Applied = true
		if found.Rule.Acts() {
			a.Rule = found.Rule.Text
		}
	default:
		a.Applied = addAttack(p, found, sim.Weapon{})
	}
	return pickedAs
}

// addAttack gives a card the magic attack that a rule is. What the card says of it comes first.
func addAttack(p *sim.Profile, found Found, own sim.Weapon) bool {
	written := *found.Attack
	written.Name = found.Rule.Name
	written.Kind = cmp.Or(written.Kind, sim.Magic.String())
	written.Range = cmp.Or(own.Range.Inches(), written.Range)
	written.Cost = &own.Cost
	read, err := (&card.Card{Weapons: []card.Weapon{written}}).Profile()
	if err != nil || len(p.Weapons) >= sim.MaxWeapons {
		return false
	}
	w := read.Weapons[0]
	w.Rules = found.Rule.Text
	w.Text = own.Text
	p.Weapons = append(p.Weapons, w)
	return true
}

// pointBlankRange is the melee range of a gun that is used as a melee weapon.
const pointBlankRange = geometry.Inch / 2

func (l *Library) equipWeapon(p *sim.Profile, w sim.Weapon) {
	written, _ := cardrule.Compile(w.Rules) // The profile has been checked.
	w.Rules = ""
	hasOwn := slices.ContainsFunc(written, func(r *cardrule.Rule) bool { return cardrule.SameName(r.Name, w.Name) })
	if found := l.Find(Spell, w.Name, cardName(p)); w.Kind == sim.Magic && !hasOwn && found.Rule != nil && (!found.NeedsBlast || w.Blast > 0) {
		if found.Rule.Casting() != nil {
			l.equipSpell(p, sim.Spell{Name: w.Name, Text: w.Text, Cost: w.Cost, Range: w.Range})
			return
		}
		// A rule that does nothing still shows that the card's text leaves nothing to do by hand.
		if found.Rule.Acts() || w.Text != "" {
			w.Rules = found.Rule.Text
		}
	}
	var pickedAs string
	var butt *cardrule.Rule
	for _, r := range written {
		var found Found
		found, pickedAs = l.findInMenu(Weapon, r.Name, cardName(p), pickedAs)
		switch {
		case !r.ByHand || found.Rule == nil:
			w.Rules += r.Text
		case found.InMelee && w.Kind == sim.Ranged:
			w.Rules += cardrule.Define(found.Rule.Name, "nothing")
			butt = found.Rule
		default:
			w.Rules += found.Rule.Text
		}
	}
	p.Weapons = append(p.Weapons, w)
	if butt != nil {
		addInMelee(p, w, butt)
	}
}

// addInMelee gives a card the melee weapon that a rule makes of a gun.
func addInMelee(p *sim.Profile, gun sim.Weapon, r *cardrule.Rule) {
	if gun.Kind != sim.Ranged || len(p.Weapons) >= sim.MaxWeapons {
		return
	}
	p.Weapons = append(p.Weapons, sim.Weapon{
		Name: fmt.Sprintf("%.60s in melee", gun.Name), Range: pointBlankRange, POW: gun.POW, Mount: gun.Mount,
		Qualities: gun.Qualities.Without(sim.Spray).With(sim.PointBlank), Rules: r.Text,
	})
}

func (l *Library) equipSpell(p *sim.Profile, spell sim.Spell) {
	found := l.Find(KindOf(spell), spell.Name, cardName(p))
	switch {
	case spell.Rule != "" || spell.Changes != (sim.Stats{}) || spell.Grants != 0 || found.Rule == nil:
	case found.Rule.Casting() != nil:
		spell.Rule = found.Rule.Text
	case found.Attack != nil && addAttack(p, found, sim.Weapon{Range: spell.Range, Cost: spell.Cost, Text: spell.Text}):
		return
	}
	if r := cardrule.First(spell.Rule); r != nil && r.Casting() != nil {
		describe(&spell, r)
	}
	p.Spells = append(p.Spells, spell)
}

// describe gives a spell the scope and the duration of its rule, for those who do not read that.
func describe(spell *sim.Spell, r *cardrule.Rule) {
	switch on := &r.Casting().On; {
	case on.Empty():
		spell.Affects = sim.OnSelf
	case on.Needs(cardrule.Enemy):
		spell.Affects = sim.OnEnemy
	default:
		spell.Affects = sim.OnFriend
	}
	spell.Lasts = sim.ForTurn
	if lasts, marks := r.Lasts(); marks {
		spell.Lasts = sim.Duration(lasts)
	}
	if cardrule.KeepsUp(r.Text) {
		spell.Lasts = sim.WhileUpkept
	}
}
