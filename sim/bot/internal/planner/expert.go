package planner

import (
	"math"

	"github.com/kommandant/kommandant/sim"
	"github.com/kommandant/kommandant/sim/bot/internal/eval"
	"github.com/kommandant/kommandant/sim/bot/internal/intent"
	"github.com/kommandant/kommandant/sim/bot/internal/rng"
	"github.com/kommandant/kommandant/sim/bot/internal/view"
)

// Expert plans turns by evolution, after Justesen, Mahlmann and Togelius's Online Evolutionary
// Planning. It starts from the plan of doing what greedy would, and breeds from it: each child
// has a [change] or two, is played out with the referee, and replaces its parent if the
// positions that it leaves are better for the bot's share of the win.
//
// A turn that could win the game is not left to that alone, because the steps toward a kill each
// look like a loss until the last is found. So each [aim] that would decide the game gets a line
// of its own, bred for reaching that aim, whose best plan then challenges the main line's.
type Expert struct {
	// Effort scales its budgets.
	Effort  intent.Percent
	Judge   eval.Judge
	Sandbox Sandbox

	root view.Table // of the state from which it is planning

	// The search in hand.
	from     *sim.State
	promises *intent.Promises
	choices  *rng.Stream
	dice     []luck
	sawEnd   bool // some trial has ended the game

	// What came of the last search.
	plan     intent.Plan
	expected eval.Chance
	toll     int // see [tollOf]
	replans  int
}

// The budgets of a turn at the usual effort.
const (
	// ordinaryWork is for the main line, in a game that is evenly poised.
	ordinaryWork = 1000
	// urgentWork is for the main line in a turn that can end the game.
	urgentWork = 1600
	// An aim that would win gets probeWork, and pursuitWork more once it has come near to success.
	probeWork, pursuitWork = 1600, 1600
	// leadShare is the part of that for an aim that would only take the lead.
	leadShare intent.Percent = 8
)

// Plan returns the best plan that it can find for the rest of the turn.
func (e *Expert) Plan(s *sim.State, promises *intent.Promises, choices *rng.Stream) *intent.Plan {
	e.begin(s, promises, choices)
	e.replans = 0
	e.search(e.newLine(intent.Plan{Style: intent.Veteran}, nil), e.Effort)
	return &e.plan
}

// Whim returns a plan with a change or two picked at random, and none tried.
func (e *Expert) Whim(s *sim.State, choices *rng.Stream) *intent.Plan {
	e.begin(s, &intent.Promises{}, choices)
	e.plan = intent.Plan{Style: rng.Pick(choices, []intent.Style{intent.Veteran, intent.Veteran, intent.Newcomer})}
	if choices.OneIn(2) {
		changes := e.listChanges(e.findAims(), nil, false)
		for range 1 + choices.Below(2) {
			changes.mutate(&e.plan, choices)
		}
	}
	return &e.plan
}

const (
	// surprise is how far the dice must have moved the bot's chance for it to plan again.
	surprise    = eval.Certain / 16
	mostReplans = 3
	// replanShare is the part of a turn's budget that planning again gets.
	replanShare intent.Percent = 30
)

// Reconsider returns a new plan if the dice have upset the last one, or else nil. It is
// for the moment between two activations.
func (e *Expert) Reconsider(s *sim.State, promises *intent.Promises, choices *rng.Stream) *intent.Plan {
	if tollOf(s) == e.toll || e.replans == mostReplans || !anyYetToAct(s) {
		return nil
	}
	e.toll = tollOf(s)
	// Only the chance to score, or to stop a rival, hangs so much on a few rolls.
	if !e.sawEnd && len(e.plan.Prey) == 0 {
		return nil
	}
	e.begin(s, promises, choices)
	rest := e.plan
	rest.Dismiss(func(id sim.ModelID) bool { return s.Model(id).Act.Done || s.Model(id).Group == s.Active })
	line := e.newLine(rest, nil)
	now := line.chance()
	if now >= e.expected-surprise && now <= e.expected+surprise || now == eval.Certain {
		e.sawEnd = true
		return nil
	}
	e.replans++
	// It may be time to give up what it was after.
	e.challenge(line, intent.Plan{Style: intent.Veteran})
	e.search(line, e.Effort*replanShare/100)
	return &e.plan
}

// tollOf returns a number that changes whenever dice have been rolled for an attack.
func tollOf(s *sim.State) (toll int) {
	for i := range s.Models {
		m := &s.Models[i]
		toll += m.Damage + oneIf(m.Act.Fought || m.Act.Shot || m.Act.Cast)
	}
	return toll
}

func anyYetToAct(s *sim.State) bool {
	for m := range s.Army(s.Turn) {
		if m.Group != s.Active && s.CanActivate(m) {
			return true
		}
	}
	return false
}

func (e *Expert) begin(s *sim.State, promises *intent.Promises, choices *rng.Stream) {
	e.from = s
	e.promises = promises
	e.choices = choices
	e.dice = e.dice[:0]
	e.sawEnd = false
	e.toll = tollOf(s)
	e.root.Forget()
	e.root.Show(s)
}

// search breeds from a line, and keeps its best plan.
func (e *Expert) search(main *line, effort intent.Percent) {
	scale := func(work int) int { return scaleBudget(work, e.from) * int(effort) / 100 }
	aims := e.findAims()
	for i, decisive := range e.decisiveAims(aims) {
		if e.settled(main) {
			break
		}
		// The most hopeful aim comes first, and each of the others gets less.
		e.pursue(main, decisive, func(work int) int { return scale(work) / (1 + i) })
	}
	ordinary := scale(ordinaryWork) * int(e.stakes(main.chance())) / 100
	if !e.settled(main) {
		until := e.Sandbox.work() + ordinary
		changes := e.listChanges(aims, nil, false)
		e.screen(main, changes)
		e.breed(main, changes, until-e.Sandbox.work())
	}
	if e.sawEnd && !e.settled(main) && (main.canEndBadly() || e.isLastTurn()) {
		e.breed(main, e.listChanges(aims, nil, true), scale(urgentWork))
	}
	e.plan = main.best.plan
	e.expected = main.chance()
}

// pursue breeds a line for an aim, and lets its best plan challenge the main line's.
func (e *Expert) pursue(main *line, a *aim, scale func(int) int) {
	plan := intent.Plan{Style: intent.Veteran, AllIn: true}
	a.apply(&plan)
	pursuit := e.newLine(plan, a)
	changes := e.listChanges(nil, a, true)
	share := shareFor(a, main, changes.involved)
	e.breed(pursuit, changes, scale(probeWork)*share/view.Sure)
	if pursuit.successes() > 0 && pursuit.chance() > main.chance()-surprise {
		e.breed(pursuit, changes, scale(pursuitWork)*share/view.Sure)
	}
	if pursuit.successes() > 0 && pursuit.chance() > main.chance() {
		main.best = pursuit.best
	}
}

// shareFor returns how much of a pursuit's budget an aim deserves, in parts of [view.Sure].
func shareFor(a *aim, main *line, involved int) int {
	const smallArmy = 7
	share := a.hope
	if involved > smallArmy {
		// Its models are in each other's way, which hope leaves out.
		share = share * a.hope / view.Sure * a.hope / view.Sure
	}
	if !a.wins || main.mostlyWins() {
		share = share * int(leadShare) / 100
	}
	return share
}

// stakes returns the share of its usual budget that a turn deserves. There is little to gain
// where the game is all but won or lost, or before the armies have met.
func (e *Expert) stakes(chance eval.Chance) intent.Percent {
	const least, opening = 20, 30
	if e.from.Round == 1 {
		return opening
	}
	const evenChance = float64(eval.Certain) * 0.43 // the root below, for one player in four
	doubt := math.Sqrt(float64(chance) * float64(eval.Certain-chance))
	return max(least, intent.Percent(100*doubt/evenChance))
}

// isEndgame reports whether the game may soon be over, so that a few rolls can decide it.
func (e *Expert) isEndgame() bool {
	s := e.from
	for seat := range s.Rules.Seats().All() {
		if s.Players[seat].Points+1 >= s.Rules.PointsToWin {
			return true
		}
	}
	return s.Round >= s.LastRound
}

// isLastTurn reports whether the bot will have no other.
func (e *Expert) isLastTurn() bool {
	_, again := e.from.TurnsUntil(e.from.Turn)
	return !again
}
