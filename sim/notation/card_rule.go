package notation

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/internal/army/rules"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/internal/support/enum"
	"github.com/kommandant/kommandant/sim"
)

const pickUsage = "[TARGET] [X Y …] [facing DEG]"

var pickKeywords = append([]string{"option", "weapon", "facing"}, keywords...)

func readUse(r *reader, a *sim.Action) {
	a.Model = r.model()
	quoted := r.more() && r.words[0].quoted
	a.Rule = r.text("the rule")
	// A name of several words runs up to the target, the point or the options.
	for !quoted && r.more() && !r.at(pickKeywords...) && !r.atPoint() && (!r.atModel() || r.moreOfName()) {
		a.Rule += " " + r.text("the rule")
	}
	readPick(r, a)
	if r.err == nil {
		useAsMagic(r.state, a)
	}
}

// useAsMagic makes a use of a special attack that is a spell the attack that it is.
// If that attack has been made and has left an offer, the use takes the offer.
func useAsMagic(s *sim.State, a *sim.Action) {
	isItsOffer := func(o sim.ActionOption) bool { return o.Model == a.Model && cardrule.SameName(o.Rule, a.Rule) }
	if a.N != 0 || slices.ContainsFunc(s.AppendOffers(nil), isItsOffer) {
		return
	}
	for _, w := range s.Model(a.Model).Profile.Weapons {
		if w.Kind == sim.Magic && w.Cost == 0 && a.Target != sim.NoModel && s.Question == nil && cardrule.SameName(w.Name, a.Rule) {
			a.Verb = sim.Attack
		}
	}
}

func writeUse(w *writer, a *sim.Action) {
	w.add(w.model(a.Model), quote(a.Rule))
	writePick(w, a)
}

// atPoint reports whether a point is next, and not a model whose id is a number.
func (r *reader) atPoint() bool {
	return r.atNumber() && (!r.atModel() || len(r.words) > 1 && r.numbersAhead()%2 == 0)
}

func (r *reader) numbersAhead() int {
	ahead := reader{words: r.words}
	n := 0
	for ; ahead.atNumber(); n++ {
		ahead.words = ahead.words[1:]
	}
	return n
}

// readPick reads what a spell, a card rule or an answer is aimed at.
func readPick(r *reader, a *sim.Action) {
	if !r.at(keywords...) && !r.atPoint() && (r.atModel() || !r.at(pickKeywords...)) {
		a.Target = r.optionalModel()
	}
	for r.atNumber() {
		a.Path = append(a.Path, r.point())
	}
	a.Facing, a.Faces = r.facing()
	if r.accept("option") {
		a.N = r.count("the option")
	}
	if a.Verb != sim.Cast && r.accept("weapon") {
		n := r.count("the weapon's number")
		a.Weapon = sim.WeaponNumber(max(0, min(n, sim.MaxWeapons+1)))
	}
	readOptions(r, a)
}

func writePick(w *writer, a *sim.Action) {
	w.add(w.model(a.Target))
	w.path(a.Path...)
	w.facing(a.Facing, a.Faces)
	w.add(either(a.Verb == sim.Use && a.N != 0, "option "+count(a.N), ""))
	w.add(either(a.Verb != sim.Cast && a.Weapon != sim.AnyWeapon, "weapon "+count(int(a.Weapon)), ""))
	writeOptions(w, a)
}

func readOrders(r *reader, a *sim.Action) {
	var isCore bool
	if r.more() && !r.words[0].quoted {
		a.Choice, isCore = acceptNamed[sim.Choice](r)
	}
	if !isCore {
		a.Rule = r.text("the choice or the rule")
		for len(r.words) > 1 {
			a.Rule += " " + r.text("the rule")
		}
		a.Yes = r.accept("usual")
		r.checkRuleKnown(a.Rule)
	}
	if !a.Yes {
		a.Order = named[sim.Order](r, "order")
	}
}

// checkRuleKnown refuses a standing order for a rule that nobody in the game could use.
func (r *reader) checkRuleKnown(name string) {
	if !r.state.KnowsRule(name) {
		_, err := enum.Parse[sim.Choice]("choice", name)
		if err == nil || r.state.HasCardRules() {
			err = fmt.Errorf("no model has a rule %.80q: write %s", name, r.usage)
		}
		r.fail(err)
	}
}

func writeOrders(w *writer, a *sim.Action) {
	if a.Rule == "" {
		w.add(a.Choice.String(), a.Order.String())
	} else {
		w.add(quote(a.Rule), either(a.Yes, "usual", a.Order.String()))
	}
}

// readMarkRule reads a mark's card rule: its text, or else the library's of the mark's name.
func readMarkRule(r *reader, k *sim.Mark, gives bool) {
	if r.more() && r.words[0].quoted {
		k.Rule = r.text("the rule's text")
		k.Gives = gives
		return
	}
	var err error
	k.Rule, k.Gives, err = rules.Shipped().AsMark(k.Name)
	r.fail(err)
}

// useInstead makes an attack using a rule that is an action the use that it is.
func useInstead(s *sim.State, a *sim.Action) bool {
	options := s.AppendRepertoire(nil, s.Model(a.Model))
	isIt := func(verb sim.Verb) func(sim.ActionOption) bool {
		return func(o sim.ActionOption) bool { return o.Verb == verb && cardrule.SameName(o.Rule, a.Rule) }
	}
	i := slices.IndexFunc(options, isIt(sim.Use))
	if i < 0 || slices.ContainsFunc(options, isIt(sim.Attack)) {
		return false
	}
	a.Verb = sim.Use
	if options[i].Aim == sim.AtNothing {
		a.Target = sim.NoModel
	}
	return true
}
