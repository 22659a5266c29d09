package sim

import (
	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/cardrule"
)

// Prompt says what a card rule's action, spell, offer or question does, and what its player
// is to choose. Windows and bots need no more than this to use a rule.
type Prompt struct {
	// Action is a bare yes. It is completed with a Target or a Path, as Kind says.
	Action Action
	Rule   string // its name
	Words  string // the line of the rule
	// Text is the whole rule. Line and Effect are the indexes of the clause and of the effect in hand.
	Text         string
	Line, Effect int

	Kind   PromptKind
	Bearer ModelID // the model that has the rule
	Actor  ModelID // the model that moves or attacks
	// Targets are the legal ones, if it takes one.
	Targets []ModelID
	// Reach is how far an advance goes, or how far from the model Around a base or an area can lie.
	Reach  geometry.Length
	Around ModelID
	// Usual is the Action with what the referee would choose.
	Usual Action

	Offered        bool // it lapses with its player's next other action
	SpendsAction   bool // it takes the place of attacks
	EndsActivation bool // the model can then do no more
}

// PromptKind is what a [Prompt] asks for.
type PromptKind uint8

// The kinds of prompt.
const (
	Confirming PromptKind = iota // nothing
	Picking                      // a Target
	Advancing                    // a Path
	Placing                      // a Path of one point
	Charging                     // a Target, and one point or none
	Attacking                    // a Target
	Laying                       // a Path of one point, for the centre of an area
)

// Asking returns the card rule that the game's question is about, if it is about one.
func (s *State) Asking() (Prompt, bool) {
	q := s.Question
	if q == nil || q.Rule == "" {
		return Prompt{}, false
	}
	return s.choicePrompt(q.asked(), Action{Verb: Answer, Seat: q.Seat, Yes: true}), true
}

// AppendOffers adds the options of [Use] that are on offer to the player whose turn it is.
// They are among their models' options too.
func (s *State) AppendOffers(options []ActionOption) []ActionOption {
	for _, q := range s.offers {
		o := s.useOption(s.Model(q.Model), q.asked())
		o.Seat = q.Seat
		if s.Question == nil && !s.callIsObsolete(q.asked()) && s.canChoose(q.asked()) {
			options = append(options, o)
		}
	}
	return options
}

// PromptFor describes an option of [Use], or of a [Cast] that a card rule defines. One that is
// aimed at a model is Picking, and what it asks after that comes as an offer.
func (s *State) PromptFor(o *ActionOption) (Prompt, bool) {
	m := s.Model(o.Model)
	var st step
	switch {
	case m == nil || s.book == nil:
		return Prompt{}, false
	case o.Verb == Use:
		var offered, found bool
		st, offered, found = s.stepFor(m, o)
		if !found {
			return Prompt{}, false
		}
		if offered {
			p := s.choicePrompt(&st, o.Action())
			p.Offered = true
			return p, true
		}
	case o.Verb == Cast:
		st = step{cause: BySpell, model: m.ID, target: m.ID, lender: o.Lender, spell: o.Spell}
		rule := s.castingOf(s.card(&st).Spell(o.Spell))
		if rule == nil {
			return Prompt{}, false
		}
		s.startCasting(&st, rule)
	default:
		return Prompt{}, false
	}
	return s.startPrompt(&st, o), true
}

func (s *State) plainPrompt(c *call, bare Action) Prompt {
	rule := s.ruleOf(c)
	return Prompt{
		Action: bare, Usual: bare, Rule: rule.Name, Words: s.clauseOf(c).Text, Text: rule.Text, Line: c.Line, Effect: c.Next,
		Bearer: c.Bearing.Model, Actor: c.Bearing.Model,
	}
}

func (s *State) choicePrompt(st *step, bare Action) Prompt {
	c := st.call
	p := s.plainPrompt(c, bare)
	p.Kind = s.kindOf(c)
	p.Targets = s.candidates(st)
	usual, _ := s.usualPick(st)
	p.Usual.Target = usual.Target
	p.Usual.Path = usual.Path
	if !c.Alone {
		return p
	}
	p.Actor = c.Actor
	p.Reach = s.reachOf(st)
	sc := s.scopeOf(st)
	actor := s.Model(c.Actor)
	if anchor := s.anchorOf(s.effectOf(c), actor, actor.Base.Center, &sc); anchor != nil && (p.Kind == Placing || p.Kind == Laying) {
		p.Around = anchor.ID
	}
	return p
}

// reachOf returns the length that bounds the choice in hand.
func (s *State) reachOf(st *step) geometry.Length {
	e, sc := s.effectOf(st.call), s.scopeOf(st)
	switch s.kindOf(st.call) {
	case Advancing:
		return s.advanceAllowed(e, s.Model(st.call.Actor), &sc)
	case Placing:
		return s.length(&e.Amount, &sc)
	case Laying:
		return s.length(&e.Second, &sc)
	case Charging:
		return s.allowanceFor(s.Model(st.call.Actor), gait{verb: Charge, given: true})
	case Confirming, Picking, Attacking:
	}
	return 0
}

// startPrompt describes an action or a spell that has yet to be started.
func (s *State) startPrompt(st *step, o *ActionOption) Prompt {
	clause := s.clauseOf(st.call)
	p := s.plainPrompt(st.call, o.Action())
	choice, has := s.firstChoice(st)
	if !clause.On.Empty() {
		p.Kind = Picking
		p.Targets = s.aimable(st, o)
	} else if has && choice.call.Alone {
		p = s.choicePrompt(&choice, o.Action())
		p.Effect = 0
	}
	p.SpendsAction = clause.Price.Action || clause.Kind == cardrule.Action && (clause.Timing == cardrule.SpecialAction || clause.Timing == cardrule.AreaAttack) ||
		s.magicAction(st) != nil
	p.EndsActivation = clause.Kind == cardrule.Action && clause.Timing == cardrule.AsActivationEnds
	return p
}

// aimable returns the models at which an action or a spell can be aimed, with no arc node.
func (s *State) aimable(st *step, o *ActionOption) []ModelID {
	var reach geometry.Length
	if spell := s.card(st).Spell(o.Spell); spell != nil {
		reach = spell.Range
	}
	clause, aimed := s.clauseOf(st.call), *st
	if reach > 0 {
		s.castFromAfar(s.Model(st.model), &aimed)
	}
	var ids []ModelID
	for m := range s.Standing() {
		aimed.target = m.ID
		// The cheap tests come first, since a refusal allocates.
		sc := s.scopeOf(&aimed)
		if (reach == 0 || sc.origin.Base.Within(m.Base, o.Reach)) && s.inSet(&clause.On, m, &sc) && s.checkAimedAt(&aimed, reach) == nil {
			ids = append(ids, m.ID)
		}
	}
	return ids
}
