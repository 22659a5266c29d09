package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

var keywords = []string{"buy", "boost", "extra", "waive", "via", "from", "with", "all", "using"}

func isKeyword(name string) bool { return slices.Contains(keywords, strings.ToLower(name)) }

func readCharge(r *reader, a *sim.Action) {
	a.Model, a.Target = r.model(), r.model()
	if r.atNumber() || r.at("to") {
		a.Path = []geometry.Point{r.point()}
	}
	readOptions(r, a)
}

func writeCharge(w *writer, a *sim.Action) {
	w.add(w.model(a.Model), w.model(a.Target))
	w.path(a.Path...)
	writeOptions(w, a)
}

func readAttack(r *reader, a *sim.Action) {
	a.Model, a.Target = r.model(), r.model()
	name := r.phrase()
	all := readOptions(r, a)
	if r.err != nil {
		return
	}
	m := r.state.Model(a.Model)
	if a.Rule != "" && useInstead(r.state, a) {
		return
	}
	if name.text != "" && !findWeapon(r.state, a, name) {
		r.fail(notOnCard(m, name))
	}
	// With all of its unit, the weapon decides who can join.
	for n := range sim.WeaponNumber(len(m.Profile.Weapons)) {
		n++
		if all && len(a.With) == 0 && (a.Weapon == n || a.Weapon == sim.AnyWeapon && m.AttacksLeft(n) > 0) {
			a.With = r.state.AppendCombiners(nil, m, m.Profile.Weapon(n), r.state.Model(a.Target))
		}
	}
	if all && len(a.With) == 0 {
		r.fail(fmt.Errorf("no other trooper can join %s's attack", m.Name()))
	}
}

func writeAttack(w *writer, a *sim.Action) {
	w.add(w.model(a.Model), w.model(a.Target))
	if a.Weapon != sim.AnyWeapon {
		w.add(nameOrNumber(weaponNames(cardFor(w.state, a)), int(a.Weapon)))
	}
	writeOptions(w, a)
}

// readCast also takes an offensive spell, which makes the action an attack.
func readCast(r *reader, a *sim.Action) {
	a.Model = r.model()
	name := word{quoted: r.more() && r.words[0].quoted}
	name.text = r.text("the spell")
	// A name of several words runs up to the target or the options.
	for !name.quoted && r.more() && !r.at(keywords...) && !r.atPoint() && (!r.atModel() || r.moreOfName()) {
		name.text += " " + r.text("the spell")
	}
	readSpellTarget(r, a)
	if r.err != nil {
		return
	}
	found := onCards(r.state, a, func(card *sim.Profile) bool {
		a.Spell = sim.SpellNumber(pick(spellNames(card), name, func(int) bool { return true }))
		return a.Spell != 0
	})
	if !found && findWeapon(r.state, a, name) {
		a.Verb = sim.Attack
	} else if !found {
		r.fail(notOnCard(r.state.Model(a.Model), name))
	}
}

func (r *reader) moreOfName() bool {
	after := reader{state: r.state, words: r.words[1:]}
	return after.more() && !isKeyword(r.words[1].text) && !after.atPoint()
}

func readSpellTarget(r *reader, a *sim.Action) {
	readPick(r, a)
}

func writeCast(w *writer, a *sim.Action) {
	w.add(w.model(a.Model), nameOrNumber(spellNames(cardFor(w.state, a)), int(a.Spell)))
	writePick(w, a)
}

// readOptions reports whether the whole unit is to join in.
func readOptions(r *reader, a *sim.Action) (all bool) {
	for r.at(keywords...) && !r.at("all") {
		switch keyword := strings.ToLower(r.text("an option")); keyword {
		case "via":
			a.Via = r.model()
		case "using":
			a.Rule = r.phrase().text
			if a.Rule == "" {
				r.text("the rule")
			}
		case "from":
			a.Lender = r.model()
		case "with":
			all = r.accept("all")
			for !all && (len(a.With) == 0 || r.more() && !r.at(keywords...)) {
				a.With = append(a.With, r.model())
			}
		default:
			if keyword != "buy" {
				keyword += " " + r.text("what to "+keyword)
			}
			if readBonus(r, a, keyword) {
				continue
			}
			option, known := enum.Find[sim.Option](keyword)
			if !known {
				r.fail(fmt.Errorf("unknown option %.40q: write %s", keyword, r.usage))
			}
			if !readBoosted(r, a, option) {
				a.Options = a.Options.With(option)
			}
		}
	}
	return all
}

// readBonus reads the number of "extra hit +2", and reports whether there was one.
func readBonus(r *reader, a *sim.Action, keyword string) bool {
	bonus := map[string]*int{"extra hit": &a.HitBonus, "extra damage": &a.DamageBonus}[strings.ToLower(keyword)]
	if bonus == nil || !r.atNumber() {
		return false
	}
	*bonus = r.count("the bonus")
	return true
}

// readBoosted reads the models that a boost names, and reports whether there were any.
func readBoosted(r *reader, a *sim.Action, option sim.Option) bool {
	if option != sim.BoostHit && option != sim.BoostDamage {
		return false
	}
	ids := &a.BoostHits
	if option == sim.BoostDamage {
		ids = &a.BoostDamages
	}
	before := len(*ids)
	for r.more() && !r.at(keywords...) {
		*ids = append(*ids, r.model())
	}
	return len(*ids) > before
}

func (w *writer) modelsAfter(keyword string, ids []sim.ModelID) {
	w.add(either(len(ids) > 0, keyword, ""))
	for _, id := range ids {
		w.add(w.model(id))
	}
}

func writeOptions(w *writer, a *sim.Action) {
	for option := range a.Options.All() {
		w.add(strings.ReplaceAll(option.String(), "_", " "))
	}
	w.add(either(a.HitBonus != 0, fmt.Sprintf("extra hit %+d", a.HitBonus), ""))
	w.add(either(a.DamageBonus != 0, fmt.Sprintf("extra damage %+d", a.DamageBonus), ""))
	w.add(either(a.Verb == sim.Attack && a.Rule != "", "using "+quote(a.Rule), ""))
	w.add(w.modelAfter("via", a.Via), w.modelAfter("from", a.Lender))
	w.modelsAfter("boost hit", a.BoostHits)
	w.modelsAfter("boost damage", a.BoostDamages)
	w.modelsAfter("with", a.With)
}

// phrase takes the words up to the options, as one name.
func (r *reader) phrase() (name word) {
	for r.more() && !r.at(keywords...) {
		name.quoted = r.words[0].quoted
		name.text = strings.TrimSpace(name.text + " " + r.text("a name"))
	}
	return name
}

// findWeapon sets the action's weapon: of several of that name, one not yet used.
func findWeapon(s *sim.State, a *sim.Action, name word) bool {
	m := s.Model(a.Model)
	return onCards(s, a, func(card *sim.Profile) bool {
		a.Weapon = sim.WeaponNumber(pick(weaponNames(card), name, func(n int) bool { return s.AttacksLeft(m, sim.WeaponNumber(n)) > 0 }))
		return a.Weapon != sim.AnyWeapon && (a.Lender == sim.NoModel || card.Weapon(a.Weapon).Kind == sim.Magic)
	})
}

// onCards looks on the action's card, and then for an animus of the model's warbeasts.
func onCards(s *sim.State, a *sim.Action, holds func(*sim.Profile) bool) bool {
	if found := holds(cardFor(s, a)); found || a.Lender != sim.NoModel {
		return found
	}
	for beast := range s.Standing() {
		a.Lender = beast.ID
		if beast.Controller == a.Model && beast.Profile.Type == sim.Warbeast && holds(beast.Profile) {
			return true
		}
	}
	// A card rule can lend a model other spells too.
	for _, o := range s.AppendRepertoire(nil, s.Model(a.Model)) {
		a.Lender = o.Lender
		if o.Lender != sim.NoModel && o.Verb != sim.Summon && holds(s.Model(o.Lender).Profile) {
			return true
		}
	}
	a.Lender = sim.NoModel
	return false
}

func cardFor(s *sim.State, a *sim.Action) *sim.Profile {
	return s.Model(cmp.Or(a.Lender, a.Model)).Profile
}

// pick returns the number, from 1, of a name or of a number typed, or 0.
func pick(names []string, name word, prefer func(n int) bool) int {
	if n, err := strconv.Atoi(name.text); err == nil && !name.quoted && n >= 1 && n <= len(names) {
		return n
	}
	first := 0
	for i := range names {
		if nameKey(names[i]) == nameKey(name.text) {
			first = cmp.Or(first, i+1)
			if prefer(i + 1) {
				return i + 1
			}
		}
	}
	return first
}

var nameMarks = strings.NewReplacer(",", "", "’", "'")

// nameKey is a weapon's or a spell's name as it is compared.
func nameKey(name string) string { return enum.Key(nameMarks.Replace(name)) }

// nameOrNumber writes the nth of some names so that pick finds it and no other.
func nameOrNumber(names []string, n int) string {
	name := names[n-1]
	for i := range names {
		if nameKey(name) == "" || i != n-1 && nameKey(names[i]) == nameKey(name) {
			return count(n)
		}
	}
	return quote(name)
}

func weaponNames(card *sim.Profile) (names []string) {
	for i := range card.Weapons {
		names = append(names, card.Weapons[i].Name)
	}
	return names
}

func spellNames(card *sim.Profile) (names []string) {
	for i := range card.Spells {
		names = append(names, card.Spells[i].Name)
	}
	return names
}

func notOnCard(m *sim.Model, name word) error {
	names := strings.Join(append(weaponNames(m.Profile), spellNames(m.Profile)...), ", ")
	return fmt.Errorf("%s has no weapon or spell %.40q: it has %s", m.Name(), name.text, cmp.Or(names, "none"))
}
