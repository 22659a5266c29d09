package sim

import (
	"cmp"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// Rules can set each other off. Past these limits, a rule that would go off does nothing.
const (
	maxRuleChain = 32   // rules in a row, each set off by the one before
	maxRuleSteps = 2000 // effects in one action
)

// call is a clause that is being carried out, one effect to a step. It rides on a copy of the
// step that set it off, from which "attacker" and "target" get their meaning.
//
// Steps share a call, so it is copied to be changed. Its keys are part of the save format.
type call struct {
	Rule    string  `json:"rule"` // its text
	Line    int     `json:"line,omitzero"`
	Next    int     `json:"next,omitzero"` // the effect in hand
	Bearing bearing `json:"bearing"`
	// Rivals are all the models that could use it, while their player has yet to pick one.
	Rivals []bearing `json:"rivals,omitempty"`
	It     ModelID   `json:"it"`
	Chosen ModelID   `json:"chosen,omitzero"`
	Actor  ModelID   `json:"actor,omitzero"`
	Origin Origin    `json:"origin,omitzero"` // of the marks that it makes
	// Pick is what its player named at the start, and no effect has used yet.
	Pick pick `json:"pick,omitzero"`

	Agreed   bool `json:"agreed,omitzero"`   // its player wants it
	Begun    bool `json:"begun,omitzero"`    // its price is paid, and its limit used
	Alone    bool `json:"alone,omitzero"`    // the effect in hand is for the Actor alone
	Outlives bool `json:"outlives,omitzero"` // it goes on though its bearer has left play
	Boosts   bool `json:"boosts,omitzero"`   // its player asked to boost damage
	RunUp    bool `json:"run_up,omitzero"`   // its charge went far enough for a boost
}

// pick is what a player names for an effect with a choice.
type pick struct {
	Target  ModelID          `json:"target,omitzero"`
	Path    []geometry.Point `json:"path,omitempty"`
	Facing  geometry.Bearing `json:"facing,omitzero"`
	Faces   bool             `json:"faces,omitzero"`
	Weapon  WeaponNumber     `json:"weapon,omitzero"`
	Options Set[Option]      `json:"options,omitzero"`
}

func pickOf(a *Action) pick {
	return pick{a.Target, slices.Clone(a.Path), a.Facing, a.Faces, a.Weapon, a.Options.Without(Buy)}
}

func (p *pick) isEmpty() bool { return p.Target == NoModel && len(p.Path) == 0 && !p.Faces }

// carrying returns a copy of st that carries out a call.
func (st *step) carrying(c call) step {
	next := *st
	next.kind = stepRule
	next.call = &c
	return next
}

func (s *State) ruleOf(c *call) *bookRule          { return s.book.known[c.Rule] }
func (s *State) clauseOf(c *call) *cardrule.Clause { return &s.ruleOf(c).Clauses[c.Line] }
func (s *State) effectOf(c *call) *cardrule.Effect { return &s.clauseOf(c).Effects[c.Next] }

func (s *State) scopeOf(st *step) scope {
	c := st.call
	outer := s.during(st)
	sc := outer.within(s, s.ruleOf(c).Rule, c.Bearing, s.Model(c.It))
	sc.chosen = c.Chosen
	sc.actor = c.Actor
	return sc
}

// doer returns the model whose doing a call is. That is its bearer, unless an enemy's mark
// has put the rule on that.
func (s *State) doer(c *call) *Model {
	self, marker := s.Model(c.Bearing.Model), s.Model(c.Bearing.Marker)
	if marker != nil && s.Opposes(marker.Seat, self.Seat) {
		return marker
	}
	return self
}

// callIsObsolete reports whether a trigger that has yet to do anything has lost its chance.
func (s *State) callIsObsolete(st *step) bool {
	c := st.call
	if c.Begun {
		return false
	}
	clause, self := s.clauseOf(c), s.Model(c.Bearing.Model)
	if clause.Moment.IsDying() && !clause.AfterAttack && !s.isDying(st.target) {
		return true
	}
	if len(c.Rivals) > 0 {
		return false
	}
	// Marks for an activation end with it, before the triggers of that moment have run.
	unmarked := c.Bearing.Mark != 0 && clause.Moment != cardrule.EndsActivation && s.markOfSerial(c.Bearing.Mark) == nil
	if !c.Outlives && (unmarked || !self.InPlay()) {
		return true
	}
	return s.clauseBar(s.ruleOf(c).Rule, clause, self) != ""
}

// isDying reports whether a model has no box left, and is still on the table.
func (s *State) isDying(id ModelID) bool {
	m := s.standing(id)
	return m != nil && m.BoxesLeft() == 0
}

// runCall takes the effect in hand.
func (g *Game) runCall(st *step) {
	s := &g.state
	g.ruleSteps++
	if g.ruleSteps > maxRuleSteps {
		return
	}
	switch e := s.effectOf(st.call); {
	case s.needsConsent(st.call), e.Op.TakesChoice() && st.call.Alone:
		g.putChoice(st)
	case e.Op.TakesChoice():
		g.fork(st, e)
	case e.Op == cardrule.OnlyOnRoll:
		g.begin(st)
		sc := s.scopeOf(st)
		if g.rollChance(e, &sc) <= s.whole(&e.Amount, &sc) {
			g.goOn(st)
		}
	default:
		g.doDeed(st, e)
		g.goOn(st)
	}
}

// rollChance rolls the dice on which the rest of a clause depends.
func (g *Game) rollChance(e *cardrule.Effect, sc *scope) int {
	if e.Second.Given() {
		return g.rollAmount(&e.Second, sc).whole()
	}
	dice := g.rollFor(sc.self, ByChance, 1, 0)
	return dice.Sum()
}

// goOn plans the effect after the one in hand.
func (g *Game) goOn(st *step) {
	c := *st.call
	c.Next++
	c.Alone = false
	if c.Next < len(g.state.clauseOf(&c).Effects) {
		g.then(st.carrying(c))
	}
}

// begin takes a trigger's price and limit, as it first does something.
func (g *Game) begin(st *step) {
	if st.call.Begun {
		return
	}
	s := &g.state
	c := *st.call
	c.Begun = true
	st.call = &c
	rule, self := s.ruleOf(&c), s.Model(c.Bearing.Model)
	g.payFor(rule.Rule, s.clauseOf(&c), self)
	g.emit(rule.used(self, c.It, 0))
}

// used returns the event of a rule's use. How is an action's timing plus 1, or else 0.
func (r *bookRule) used(m *Model, on ModelID, how int) Event {
	return Event{Kind: RuleUsed, Cause: ByRule, Seat: m.Seat, Model: m.ID, Other: on, N: how, Detail: &r.named}
}

// part is one of the two things that a model does in its activation.
type part uint8

const (
	ownMove part = iota
	ownAction
)

// clauseBar returns why m cannot meet a clause's limit or price.
func (s *State) clauseBar(r *cardrule.Rule, c *cardrule.Clause, m *Model) string {
	switch price := &c.Price; {
	case c.Limit.Set && s.hasUsed(m, cmp.Or(c.Limit.Name, r.Name)):
		return "it has been used as often as it can be"
	case price.Points > 0 && price.Points > s.Spendable(m):
		return "it cannot pay the points"
	case price.Tokens > int(m.Tokens[price.Token]):
		return "it has too few tokens"
	case price.Move && (m.Act.Moved != NoCause || m.Act.forfeits.Has(ownMove) || m.Act.usedAction()):
		return "it has no move left to give up"
	case price.Action && (m.Act.usedAction() || m.Act.forfeits.Has(ownAction) || m.Act.charging()):
		return "it has no action left to give up"
	}
	return ""
}

// A limit that is used up is a mark, so it is saved and runs out like any other.
func (s *State) hasUsed(m *Model, limit string) bool {
	for i := range s.Marks {
		if k := &s.Marks[i]; k.Origin == FromLimit && s.Covers(k, m) && cardrule.SameName(k.Name, limit) {
			return true
		}
	}
	return false
}

func (g *Game) payFor(r *cardrule.Rule, c *cardrule.Clause, m *Model) {
	g.pay(m, c.Price.Points, ByRule)
	g.changeTokens(m, Token(c.Price.Token), -c.Price.Tokens)
	if c.Price.Move {
		g.forfeit(m, ownMove)
	}
	if c.Price.Action {
		g.forfeit(m, ownAction)
	}
	if c.Limit.Set {
		used := Mark{Name: cmp.Or(c.Limit.Name, r.Name), Model: m.ID, Unit: c.Limit.Unit, Seat: m.Seat, Origin: FromLimit}
		used.Lasts = Duration(c.Limit.Per)
		g.putMark(used, ByRule)
	}
}

func (g *Game) forfeit(m *Model, p part) {
	e := m.event(Forfeited, ByRule)
	e.N = int(p)
	g.emit(e)
}

// pending returns the step whose triggers are being run, such as a hit that has yet to land.
// It is good until the agenda changes.
func (g *Game) pending() (*step, int) {
	for i := len(g.agenda) - 1; i >= 0; i-- {
		if g.agenda[i].kind != stepRule {
			return &g.agenda[i], i
		}
	}
	return &step{kind: stepKindCount}, -1
}

// callIsPlausible reports whether a saved call can be carried out without a panic.
func (s *State) callIsPlausible(c *call) bool {
	if s.book == nil || s.ruleOf(c) == nil || c.Line < 0 || c.Line >= len(s.ruleOf(c).Clauses) {
		return false
	}
	if c.Next < 0 || c.Next >= len(s.clauseOf(c).Effects) || c.Origin.String() == "" || c.Alone && c.Actor == NoModel {
		return false
	}
	for _, b := range append([]bearing{c.Bearing}, c.Rivals...) {
		card := s.Model(b.Card)
		if s.Model(b.Model) == nil || !s.knows(b.Marker) || b.Weapon != AnyWeapon && (card == nil || card.Profile.Weapon(b.Weapon) == nil) {
			return false
		}
	}
	return s.Model(c.It) != nil && s.knows(c.Chosen, c.Actor, c.Pick.Target) && s.checkPoints(&Action{Path: c.Pick.Path}) == nil
}

// setActor makes a model "that model" for the rest of a call.
func (st *step) setActor(id ModelID) {
	c := *st.call
	c.Actor = id
	st.call = &c
}
