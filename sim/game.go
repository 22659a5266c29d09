package sim

// Game is a state and the dice to come. It is for one goroutine at a time.
type Game struct {
	state State
	cup   Cup

	events   []Event
	agenda   []step // what is left to resolve, the next step last
	next     []step // what the step in hand has added, in order
	rolled   bool   // dice were rolled for the action in hand
	unjudged uint64 // a bit for each kind of event since the last look for a victory
	recorded []Face // dice to use before the cup's, when an action is run again
	backup   State

	chain     uint8    // of the step in hand
	ruleSteps int      // effects of card rules in the action in hand
	notes     []string // the card rules that change the roll in hand
}

// NewGame starts a game from copies of s and cup.
func NewGame(s *State, cup *Cup) *Game {
	g := &Game{cup: *cup}
	g.Rewind(s)
	return g
}

// State returns the game's own state, which the next action changes.
func (g *Game) State() *State { return &g.state }

// Rewind returns the game to a copy of s. The dice go on from where they were.
func (g *Game) Rewind(s *State) {
	g.state.copyFrom(s)
	g.unjudged = decisive
}

// Reseed replaces the dice to come.
func (g *Game) Reseed(seed Seed) { g.cup = Cup{seed: seed} }

// Do referees an action. It returns what happened, in a slice that the next call
// reuses, or else a *[Refusal], and then nothing has changed.
func (g *Game) Do(a Action) ([]Event, error) {
	g.events, g.rolled = g.events[:0], false
	if err := g.state.checkMoment(&a); err != nil {
		return nil, err
	}
	g.chain, g.ruleSteps = 0, 0
	lapsing := g.state.offersLapsedBy(&a)
	var err error
	if g.state.needsPrelude(&a) {
		err = g.performAfterPrelude(&a)
	} else {
		err = g.perform(&a)
	}
	if err != nil {
		return nil, err
	}
	g.closeOffers(0, min(lapsing, len(g.state.offers)))
	g.resolve()
	g.checkVictory()
	return g.events, nil
}

// checkMoment refuses an action that this seat cannot take at this point of the game.
func (s *State) checkMoment(a *Action) error {
	if a.Verb >= verbCount || !a.Seat.valid() {
		return refuse("the action has no verb or no seat")
	}
	switch rule := verbRules[a.Verb]; {
	case s.Phase == Over:
		return refuse("the game is over")
	case !s.Rules.Seats().Has(a.Seat):
		return s.Rules.checkSeated(a.Seat)
	case s.Question != nil && !rule.duringQuestion:
		return s.Question.refusal(s)
	case !rule.phases.Has(s.Phase):
		return refuse("%v is not possible now: %s", a.Verb, phaseTasks[s.Phase])
	case rule.core && !s.full():
		return refuse(`%v is not refereed with referee = "scenario": roll dice and mark damage yourselves`, a.Verb)
	case rule.ownTurn && a.Seat != s.Turn && !s.outOfTurn(a):
		return refuse("it is %v's turn, not %v's", s.Turn, a.Seat)
	}
	return s.checkPoints(a)
}

// outOfTurn reports whether a may be taken in another seat's turn after all.
func (s *State) outOfTurn(a *Action) bool {
	m := s.Model(a.Model)
	return a.Verb == Attack && m != nil && m.Act.Granted > 0 || a.Verb == Move && !s.full()
}

// perform checks an action and starts it. It emits nothing if it refuses.
func (g *Game) perform(a *Action) error {
	if len(g.state.house) > 0 {
		if err := g.state.houseRefusal(*a); err != nil {
			return err
		}
	}
	return g.dispatch(a)
}

// emit is the only way in which a game changes.
func (g *Game) emit(e Event) {
	g.events = append(g.events, e)
	g.unjudged |= 1 << (e.Kind % 64)
	g.state.apply(&g.events[len(g.events)-1])
	for _, rule := range g.state.house {
		rule.follow(g, e)
	}
}

// Trial is what an action would do, up to its first roll.
type Trial struct {
	Events []Event
	State  *State // after those events
	Rolls  bool   // it goes on with dice
}

// Try returns the referee's answer to an action without taking it.
func (s *State) Try(a Action) (Trial, error) {
	events, err := s.Rerun(a, nil)
	if err != nil {
		return Trial{}, err
	}
	t := Trial{State: s.Clone()}
	for i := range events {
		t.Rolls = events[i].Rolls()
		if t.Rolls {
			break
		}
		t.State.apply(&events[i])
		t.Events = events[:i+1]
	}
	return t, nil
}

// Rerun returns what the rules make of an action in s, given the dice in the
// events recorded for it. It leaves s alone.
func (s *State) Rerun(a Action, recorded []Event) ([]Event, error) {
	g := NewGame(s, &Cup{})
	for i := range recorded {
		if e := &recorded[i]; e.Rolls() {
			g.recorded = append(g.recorded, e.Dice.All()[e.Dice.Entered:]...)
		}
	}
	return g.Do(a)
}
