// Package cardrule reads the small language in which the rules on cards are written. It
// knows the words and not the game: package sim gives them their effect.
//
// A rule is a few clauses, one to a line. A clause is some phrases that say when, for whom
// and on what conditions, then a colon, then its effects:
//
//	if melee, if any mate engaging target: +2 to hit, +2 damage
//	when self destroys, after the attack, if target is enemy: self may advance 1
//
// Every phrase comes from one of the tables in this package: [headings], [tests], [terms]
// and [effects]. A compiled rule is plain data, so the referee can stop in the middle of
// one, and a bot can read what it does.
package cardrule

import (
	"slices"
	"strings"
)

// Rule is a compiled rule. Nothing changes it.
type Rule struct {
	Name string
	// Text defines the rule and all that it grants, as [Compile] reads it. Two rules with
	// the same text are the same rule.
	Text    string
	Clauses []Clause
	// ByHand is set for a rule that is only named. The referee does not apply it.
	ByHand bool
}

// Choice returns the clause that makes the rule one to pick for an attack, or nil. All the
// other clauses of such a rule, but those that are Marked, hold only for that attack.
func (r *Rule) Choice() *Clause { return r.first(AttackType, SpecialAttack) }

// Casting returns the clause that says what the rule does as a spell or a feat, or nil.
func (r *Rule) Casting() *Clause { return r.first(Cast, Cast) }

func (r *Rule) first(one, other Kind) *Clause {
	for i := range r.Clauses {
		if c := &r.Clauses[i]; c.Kind == one || c.Kind == other {
			return c
		}
	}
	return nil
}

// HoldsUncast reports whether a spell has a clause that needs no casting.
func (r *Rule) HoldsUncast() bool {
	return slices.ContainsFunc(r.Clauses, func(c Clause) bool { return c.CastOrNot })
}

// HasMark reports whether the rule has clauses for a model that bears its mark.
func (r *Rule) HasMark() bool {
	for i := range r.Clauses {
		if r.Clauses[i].Marked {
			return true
		}
	}
	return false
}

// Clause is one line of a rule.
type Clause struct {
	Text string
	Kind Kind
	// Marked is set if the clause is for a model that bears the rule's mark, and not for
	// the model with the rule on its card.
	Marked bool
	// CastOrNot is set if a spell's clause is for a model with the spell on its card.
	CastOrNot bool

	Moment Moment // of a Trigger
	Timing Timing // of an Action
	// Who is the models that a Standing clause affects, or that a Trigger watches. If it is
	// empty, that is the rule's bearer.
	Who Set
	// On is the models at which an Action or a Cast can be aimed. It is empty if none is.
	On     Set
	Unseen bool // the target need not be in sight
	If     []Condition

	Limit Limit
	Price Price

	AfterAttack bool // its effects wait until the attack is resolved
	AnyMeans    bool // it is not tied to its weapon, nor to attacks
	Optional    bool // its player can turn it down by a standing order
	AsSpell     bool // an Action is a spell
	Asks        bool // its player decides each time, though it is free
	OneOfThem   bool // of a player's models that could use it, one does
	NearestOnly bool // of all models that could, only the nearest does
	First       bool // it comes before the nearest

	Effects []Effect
}

// Kind is what sets a clause off.
type Kind uint8

// The kinds of clause.
const (
	Standing Kind = iota // it holds all the time
	Trigger
	Action // its player uses it
	Cast
	AttackType
	SpecialAttack
)

// Limit is how often a clause can be used.
type Limit struct {
	Per  Duration
	Set  bool
	Unit bool   // the whole unit shares it
	Name string // of the menu whose entries share it, or else of the rule
}

// Price is what a clause costs to use.
type Price struct {
	Points, Tokens int
	Token          Word
	Move, Action   bool // given up
	Weapon         bool // likewise, the attacks of the one that has the rule
}

// Free reports whether nothing is paid.
func (p Price) Free() bool { return p == Price{} }

// Condition must hold for a clause to apply.
type Condition struct {
	Quantity Quantity
	Subject  Set // the role that must be in Set, for Is
	Set      Set
	Than     Amount // for Fewer
}

// Quantity is how a [Condition] uses its set.
type Quantity uint8

// The quantities.
const (
	Is Quantity = iota
	Any
	None
	Fewer
)

// Effect is one thing that a clause does.
type Effect struct {
	Op Op
	Args
	// Rule is the rule that the effect's Name stands for, if it grants or removes one.
	Rule *Rule
}

// Builds reports whether the effect places terrain that can be attacked.
func (e *Effect) Builds() bool { return e.Op == AreaAt && e.Name != "" }

// Args are what was written in the slots of a phrase.
type Args struct {
	Amount, Second Amount
	Set            Set
	Of, Near       Set  // the first and the second role
	Word           Word // a stat, trait, quality, condition, token, terrain or system
	HasWord        bool
	Lasts          Duration
	Name           string
	Keywords       []string // the Name of a Keyword test, as [Keywords] splits it
	How            How
	Qualities      uint32 // a bit for each Word of a quality that was among the manners
}

// Line returns all that the rule does on one line, for a card.
func (r *Rule) Line() string {
	var parts []string
	for i := range r.Clauses {
		parts = append(parts, r.Clauses[i].Text)
	}
	return strings.Join(parts, "; ")
}

// Acts reports whether the rule gives the referee anything to do.
func (r *Rule) Acts() bool {
	for i := range r.Clauses {
		if c := &r.Clauses[i]; c.Kind != Standing || c.Effects[0].Op != Nothing {
			return true
		}
	}
	return false
}

// Does reports whether the clause has an effect of that kind.
func (c *Clause) Does(op Op) bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Op == op })
}

// KeepsUp reports whether a text has a rule that makes a mark for upkeep.
func KeepsUp(text string) bool {
	rules, _ := Compile(text)
	return slices.ContainsFunc(rules, func(r *Rule) bool {
		return slices.ContainsFunc(r.Clauses, func(c Clause) bool {
			return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Op.Marks() && e.Lasts == ForUpkeep })
		})
	})
}

// Lasts returns the duration of the first mark or area that the rule's own bearer makes.
func (r *Rule) Lasts() (lasts Duration, marks bool) {
	for _, c := range r.Clauses {
		for _, e := range c.Effects {
			if e.Op.Marks() && !c.Marked {
				return e.Lasts, true
			}
		}
	}
	return ForRound, false
}

// IsOptional reports whether a standing order would count for the clause.
func (c *Clause) IsOptional() bool {
	chooses := slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Op.TakesChoice() })
	return c.Does(MayFixDamage) || c.Kind == Trigger && (chooses || c.Optional || c.Asks || c.OneOfThem || !c.Price.Free())
}

// IsStratagem reports whether the rule is a campaign's stratagem.
func (r *Rule) IsStratagem() bool {
	c := r.first(Action, Action)
	return c != nil && c.Timing == Stratagem
}
