package narrate

import (
	"strings"

	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/internal/cardrule"
	"github.com/kommandant/kommandant/sim"
)

// The words for gaining and for losing each condition.
var conditions = map[sim.Condition][2]string{
	sim.KnockedDown: {"is knocked down", "stands up"},
	sim.Stationary:  {"is stationary", "can move again"},
	sim.OnFire:      {"is on fire", "is no longer on fire"},
	sim.Corroding:   {"is corroding", "is no longer corroding"},
	sim.Autonomous:  {"is autonomous", "is under control again"},
	sim.FeatUsed:    {"has used its feat", "has its feat back"},
	sim.Disrupted:   {"is disrupted", "is no longer disrupted"},
	sim.Corporeal:   {"takes solid form", "is incorporeal again"},
}

var questions = map[sim.Choice]string{
	sim.FreeStrikes: "take a free strike", sim.Reducing: "spend focus on damage", sim.Transferring: "pass damage on",
}

// upkeep tells points, conditions, spells and choices.
func (t *teller) upkeep(e *sim.Event) {
	switch name := func() string { return t.name(e.Model) }; e.Kind {
	case sim.PoolChanged:
		t.pool(e)
	case sim.ConditionGained, sim.ConditionLost:
		t.condition(e)
	case sim.SpellCast:
		t.cast(e)
	case sim.Marked:
		t.marked(e)
	case sim.Unmarked:
		switch mark := &t.marks[e.N-1]; {
		case mark.Builds():
			t.say(Ordinary, "%s is gone", name()).note("%s", mark.Name).Measure.Area = &mark.Area.Shape
		case e.Cause == sim.ByOverride && isToken(mark):
			t.aside(Minor, "%s takes %s off %s", t.player(t.by), mark.Name, name()).Seat = t.by
		case e.Cause == sim.ByOverride || mark.Origin != sim.FromLimit && e.Cause != sim.ByRenewal:
			t.say(Minor, "%s ends on %s", mark.Name, name())
		}
	case sim.HealingAllowed:
		t.say(Minor, "%s can be healed again", name())
	case sim.TitheWaived:
		t.say(Minor, "%s’s tithe %s", name(), [...]string{"will be paid", "will not be paid"}[e.N&1])
	case sim.AttackGranted:
		t.say(Ordinary, "%s gets an attack", name())
	case sim.Reopened:
		t.say(Ordinary, "%s may activate again", name())
	case sim.Asked:
		task := questions[e.Detail.Question.Choice]
		if rule := e.Detail.Question.Rule; rule != "" {
			task = "use " + rule
		}
		t.say(Minor, "%s is asked", t.player(e.Seat)).note("should %s %s?", name(), task)
	case sim.Answered:
		t.say(Minor, "%s answers %s", t.player(e.Seat), [...]string{"no", "yes"}[e.N&1])
	case sim.OrdersGiven:
		t.say(Minor, "%s gives a standing order", t.player(e.Seat)).note("%s: %v", questions[sim.Choice(e.N)], sim.Order(e.Bonus))
	default:
	}
}

func (t *teller) pool(e *sim.Event) {
	m := t.s.Model(e.Model)
	name := t.name(e.Model)
	what := points(m)
	n := max(e.N, -e.N)
	t.payer = e.Model
	// A caster whose focus is kept on a solo spends it from there.
	if e.N < 0 && e.Other != sim.NoModel && m.Profile.Type == sim.Solo && t.s.Model(e.Other).Seat == m.Seat && t.s.Model(e.Other).Profile.Type.Leads() {
		t.payer = e.Other
	}
	switch e.Cause {
	case sim.ByOverride:
		t.say(Ordinary, "%s now holds %d %s", name, m.Pool, what)
	case sim.ByRefill, sim.ByMaintenance, sim.ByPowerUp, sim.ByFrenzy, sim.ByAutonomy, sim.ByCrippling, sim.ByDisruption:
		// Routine, and plain to see on the base.
	case sim.ByAllocation, sim.ByLeeching, sim.ByReaving, sim.BySacrifice, sim.ByTithe:
		if e.N > 0 {
			l := t.say(Minor, "%s gains %d %s", name, n, what).note("%v", e.Cause)
			if e.Other != sim.NoModel {
				t.measure(l.note("from %s", t.name(e.Other)), e.Model, e.Other)
			}
		} else if e.Cause == sim.ByTithe {
			t.say(Minor, "%s pays its tithe", name)
		}
	case sim.ByRule:
		if e.Other == sim.NoModel || t.payer != e.Model {
			t.paid, t.currency = t.paid+n, what // It is the rule's price.
		} else {
			t.say(Ordinary, "%s now holds %d %s", name, m.Pool, what).note("%s", t.rule)
		}
	case sim.BySpiritBond:
		t.say(Minor, "%s gains %d %s", name, n, what).note("spirit bond")
	case sim.ByRiling:
		t.say(Ordinary, "%s is riled for %d %s", name, n, what)
	case sim.ByShedding:
		t.say(Ordinary, "%s sheds %d %s", name, n, what)
	case sim.BySummoning:
		if e.N < 0 {
			t.paid, t.currency = n, what
		}
	case sim.ByUpkeep:
		t.say(Minor, "%s keeps a spell up", t.name(t.payer)).note("%d %s", n, what)
	default:
		t.paid, t.currency = t.paid+n, what
	}
}

// spent notes the points that were paid for what a line tells.
func (t *teller) spent(l *Line) *Line {
	if t.paid > 0 {
		l.note("%d %s", t.paid, t.currency)
	}
	t.paid = 0
	return l
}

func (t *teller) condition(e *sim.Event) {
	c, words := sim.Condition(e.N), conditions[sim.Condition(e.N)]
	switch {
	case e.Cause == sim.ByFeat && c == sim.FeatUsed, e.Cause == sim.ByFire, e.Cause == sim.ByCorrosion:
		// The feat or the roll has said it.
	case e.Kind == sim.ConditionGained:
		t.say(Ordinary, "%s %s", t.name(e.Model), words[0])
	default:
		t.spent(t.say(Ordinary, "%s %s", t.name(e.Model), words[1]))
	}
}

func (t *teller) cast(e *sim.Event) {
	spell, verb := "a spell", "casts"
	if known := t.card(e).Spell(sim.SpellNumber(e.N)); known != nil {
		spell = known.Name
		t.rule = spell
		t.attack = attack{model: e.Model, weapon: &sim.Weapon{Name: spell, Kind: sim.Magic}}
	}
	if e.Cause == sim.ByFeat {
		verb = "uses the feat"
	}
	l := t.say(Ordinary, "%s %s %s", t.name(e.Model), verb, spell)
	if e.Other != sim.NoModel && e.Other != e.Model {
		l.note("on %s", t.name(e.Other))
	}
	t.measure(t.spent(l), e.Model, e.Other)
}

// isToken reports whether a mark is only a reminder, which sets no rule aside.
func isToken(k *sim.Mark) bool {
	return k.Changes == sim.Stats{} && k.Grants == 0 && k.By == sim.NoModel && k.Rule == "" && k.Origin != sim.FromLimit
}

func (t *teller) marked(e *sim.Event) {
	var l *Line
	mark := e.Detail.Mark
	switch name := t.name(mark.Model); {
	case mark.Origin == sim.FromLimit || e.Cause == sim.ByRenewal:
		return
	case mark.Builds():
		l = t.say(Ordinary, "%s is on the table", name).note("%s", mark.Name).note("%v that can be attacked", mark.Area.Kind)
		l.Measure.Area = &mark.Area.Shape
		return
	case mark.Area != nil:
		t.say(Ordinary, "%s’s %s is on the table", name, mark.Name).note("%v", mark.Area.Kind).Measure.Area = &mark.Area.Shape
		return
	case t.stratagem:
		l = t.aside(Ordinary, "%s uses %s on %s", t.player(t.by), mark.Name, name).note("a stratagem")
	case e.Cause == sim.ByOverride && isToken(mark):
		l = t.aside(Ordinary, "%s puts %s on %s", t.player(t.by), mark.Name, name)
	case e.Cause == sim.ByMorale || e.Cause == sim.ByCommand && mark.Lasts == sim.ForGood:
		l = t.say(Ordinary, "%s is %s", name, mark.Name)
	default:
		l = t.say(Minor, "%s is on %s", mark.Name, name)
	}
	for stat, change := range mark.Changes {
		if change != 0 {
			l.note("%s %+d", strings.ToUpper(sim.Stat(stat).String()), change)
		}
	}
	if r := cardrule.First(mark.Rule); r != nil && mark.Gives && r.Name != mark.Name {
		l.note("%s", r.Name)
	}
	for trait := range mark.Grants.All() {
		l.note("%s", card.Word(trait))
	}
	if start, ok := strings.CutSuffix(l.Headline, " on "+t.name(mark.Model)); ok {
		l.troop = troop{headline: start + " on several", detail: l.Detail, models: []sim.ModelID{mark.Model}}
	}
}
