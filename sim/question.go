package sim

import (
	"slices"

	"github.com/kommandant/kommandant/internal/support/enum"
)

// Choice is a decision that can fall to a player whose turn it is not.
type Choice uint8

// The choices.
const (
	FreeStrikes Choice = iota
	Reducing
	Transferring
	choiceCount
)

var choiceNames = []string{"free_strike", "reduce", "transfer"}

func (c Choice) String() string { return enum.Name(c, choiceNames) }

// Order is a player's standing answer to a [Choice].
type Order uint8

// The standing orders.
const (
	Always Order = iota
	Never
	Ask
)

var orderNames = []string{"always", "never", "ask"}

func (o Order) String() string { return enum.Name(o, orderNames) }

// Question is an action stopped at a choice.
type Question struct {
	Seat   Seat // who must answer
	Choice Choice
	Model  ModelID // theirs: the striker, or the caster that is hurt
	Other  ModelID // the mover, or the attacker
	Damage int
	Rest   Agenda
	// Rule is set if it is about the card rule of that name, and then Choice means nothing.
	// [State.Asking] says what is to be chosen.
	Rule string
}

// asked returns the step that put q.
func (q *Question) asked() *step { return &q.Rest.steps[len(q.Rest.steps)-1] }

// Agenda is the rest of an action that has stopped at a question.
type Agenda struct {
	steps []step // the next one last: it is the one that asked
}

func (q *Question) refusal(s *State) error {
	if q.Rule != "" {
		return refuse("%v must first answer whether %v uses %s", q.Seat, s.Model(q.Model).Recruit, q.Rule)
	}
	tasks := [...]string{"takes a free strike", "spends focus to reduce damage", "passes damage on"}
	return refuse("%v must first answer whether %v %s", q.Seat, s.Model(q.Model).Recruit, tasks[q.Choice])
}

// offer puts a choice to its player's standing order, or to the player.
func (g *Game) offer(choice Choice, st *step) {
	mine, other := st.target, st.model
	if choice == FreeStrikes {
		mine, other = other, mine
	}
	seat := g.state.Model(mine).Seat
	if order := g.state.Players[seat].Orders[choice]; order != Ask {
		g.decide(choice, st, order == Always, NoModel)
		return
	}
	rest := Agenda{append(slices.Clone(g.agenda), *st)}
	q := &Question{Seat: seat, Choice: choice, Model: mine, Other: other, Damage: st.n, Rest: rest}
	g.agenda = g.agenda[:0]
	g.emit(Event{Kind: Asked, Seat: seat, Model: mine, Other: other, Detail: &Detail{Question: q}})
}

func (g *Game) decide(choice Choice, st *step, yes bool, to ModelID) {
	switch {
	case choice == FreeStrikes && yes:
		g.freeStrike(st)
	case choice == FreeStrikes:
	case !yes:
		g.passHarm(st, st.target, st.n, st.cause)
	case choice == Reducing:
		g.reduce(st)
	default:
		g.transfer(st, to)
	}
}

func (g *Game) answer(a *Action) error {
	s := &g.state
	q := s.Question
	switch {
	case q == nil:
		return refuse("there is no question to answer")
	case q.Seat != a.Seat:
		return refuse("the question is for %v, not %v", q.Seat, a.Seat)
	case q.Rule != "":
		return g.answerRule(a, a.Yes)
	case len(a.Path) > 0:
		return refuse("that question takes no point")
	case a.Target != NoModel && a.Yes:
		if to := s.Model(a.Target); q.Choice != Transferring || to == nil || !s.CanTakeFor(to, s.Model(q.Model)) {
			return refuse("%v cannot pass damage to that model", s.Model(q.Model).Recruit)
		}
	}
	g.reply(a.Yes, a.Target)
	return nil
}

func (g *Game) reply(yes bool, to ModelID) {
	q := g.state.Question
	if q.Rule != "" {
		_ = g.answerRule(&Action{Verb: Answer}, yes) // Only what an answer names can be refused.
		return
	}
	asked := *q.asked()
	g.resume(yes)
	g.decide(q.Choice, &asked, yes, to)
}

// resume ends the question, and puts the rest of its action back on the agenda.
func (g *Game) resume(yes bool) {
	q := g.state.Question
	g.emit(Event{Kind: Answered, Seat: q.Seat, Model: q.Model, N: oneIf(yes)})
	g.agenda = append(g.agenda, q.Rest.steps[:len(q.Rest.steps)-1]...)
	g.chain = q.asked().chain
}

func (g *Game) giveOrders(a *Action) error {
	if a.Choice >= choiceCount || a.Order > Ask {
		return refuse("there is no such standing order")
	}
	if a.Rule != "" {
		return g.giveRuleOrder(a)
	}
	g.emit(Event{Kind: OrdersGiven, Seat: a.Seat, N: int(a.Choice), Bonus: int(a.Order)})
	return nil
}
