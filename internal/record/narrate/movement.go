package narrate

import (
	"fmt"
	"slices"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/army/card"
	"github.com/kommandant/kommandant/sim"
)

var setUpTasks = map[sim.Phase]string{
	sim.PlacingTerrain: "Terrain", sim.Deploying: "Deployment", sim.AdvanceDeploying: "Advance deployment",
}

// Heading returns the line that opens a turn.
func Heading(s *sim.State, round int, seat sim.Seat) Line {
	return Line{Kind: Turn, Seat: seat, Headline: fmt.Sprintf("Round %d · %s’s turn", round, Player(s, seat))}
}

func (t *teller) setUp(e *sim.Event) {
	switch e.Kind {
	case sim.Seated:
		t.say(Ordinary, "%s plays %s", Entrant(t.s, e.Seat), t.place(slices.Index(t.s.RoundOrder(), e.Seat))).
			note("%s, in the %s", Colour(e.Seat), [...]string{"south-west", "north-west", "north-east", "south-east"}[e.Seat])
	case sim.Ordered:
		t.say(Ordinary, "%s plays %s in round %d", t.player(e.Seat), t.place(e.N), t.s.Round+1)
	case sim.SetUpBegan:
		t.say(Turn, "%s · %s", setUpTasks[sim.Phase(e.N)], t.player(e.Seat))
	case sim.TurnBegan:
		t.lines = append(t.lines, Heading(t.s, e.N, e.Seat))
	case sim.TerrainPlaced:
		t.piece("places", *e.Detail.Terrain)
	case sim.TerrainRemoved:
		t.piece("removes", t.terrain[e.N-1])
	case sim.Added:
		// What a card rule holds in readiness is told of as it comes onto the table.
		if e.Cause != sim.ByRule {
			t.say(Ordinary, "%s joins the game", t.name(sim.ModelID(len(t.s.Models))))
		}
	case sim.Placed:
		t.placed(e)
	default:
	}
}

func (t *teller) piece(verb string, piece sim.Terrain) {
	what := map[sim.TerrainKind]string{sim.Rubble: "rubble", sim.Water: "water", sim.Obstruction: "an obstruction"}[piece.Kind]
	if what == "" {
		what = "a " + piece.Kind.String()
	}
	t.say(Ordinary, "%s %s %s", t.player(t.event.Seat), verb, what).note("%s", place(t.s, piece.Shape.Center())).
		Measure.Area = &piece.Shape
}

func (t *teller) placed(e *sim.Event) {
	var l *Line
	switch name := t.name(e.Model); e.Cause {
	case sim.ByDeployment:
		l = t.say(Minor, "%s deploys", name)
		t.together(l, "deploy")
	case sim.BySummoning:
		l = t.spent(t.say(Ordinary, "%s is summoned", name))
	case sim.ByReturning:
		what := "joins its unit"
		if t.s.Model(e.Model).Recruit.Unit == "" {
			what = "comes into play"
		}
		l = t.say(Ordinary, "%s %s", name, what).note("%s", t.rule)
	case sim.ByRule:
		l = t.say(Ordinary, "%s is placed", name).note("%s", t.rule)
	case sim.ByAmbush:
		l = t.say(Ordinary, "%s springs an ambush", name)
		t.together(l, "spring an ambush")
	default:
		l = t.say(Ordinary, "%s is placed", name)
	}
	l.note("%s", place(t.s, e.At)).Measure.Area = disc(t.s.Model(e.Model).Base)
}

func (t *teller) movement(e *sim.Event) {
	switch e.Kind {
	case sim.MoveBegan:
		t.moveBegan(e)
	case sim.Moved:
		t.moved(e)
	case sim.ChargeLanded:
		if t.moving != none && e.N == 0 {
			t.lines[t.moving].note("too short for a boost")
		}
	case sim.Straggled:
		t.say(Minor, "%s is out of formation", t.name(e.Model)).note("it must head for its leader, and makes no attacks")
	case sim.AssaultEarned:
		t.say(Minor, "%s may shoot at %s after its charge", t.name(e.Model), t.name(e.Other)).note("assault")
	case sim.BenefitTaken:
		t.say(Ordinary, "%s marshals %s", t.name(e.Other), t.name(e.Model)).note("%s", card.Word(sim.Benefit(e.N)))
	case sim.ChargeFailed:
		l := t.say(Ordinary, "%s falls short of %s", t.name(e.Model), t.name(e.Other))
		t.measure(l.note("by %s", Inches(e.Length)), e.Model, e.Other)
	case sim.Forestalled:
		t.say(Ordinary, "%s’s action is lost", t.name(e.Model)).note("what came before it left no room")
	case sim.Left:
		if e.Cause != sim.ByConcession {
			t.say(Ordinary, "%s leaves the table", t.name(e.Model)).note("%s", t.reason(e))
		}
	default:
	}
}

func (t *teller) measure(l *Line, from, to sim.ModelID) {
	if a, b := t.s.Model(from), t.s.Model(to); a != nil && b != nil && a != b {
		l.Measure = between(a.Base, b.Base)
	}
}

func (t *teller) moveBegan(e *sim.Event) {
	var l *Line
	switch name := t.name(e.Model); e.Cause {
	case sim.ByStanding:
		return
	case sim.ByAim:
		t.together(t.say(Ordinary, "%s aims", name), "aim")
		return
	case sim.ByRun:
		l = t.say(Ordinary, "%s runs", name)
		t.together(l, "run")
	case sim.ByCharge, sim.ByFrenzy:
		l = t.say(Ordinary, "%s charges %s", name, t.name(e.Other))
	case sim.ByRuleMove:
		verb := "advances"
		if e.Other != sim.NoModel {
			verb = "charges " + t.name(e.Other)
		}
		l = t.say(Ordinary, "%s %s", name, verb).note("%s", t.rule)
	case sim.ByTrample:
		l = t.say(Ordinary, "%s tramples", name)
	case sim.BySlam:
		l = t.say(Ordinary, "%s rushes to slam %s", name, t.name(e.Other))
	default:
		if e.Length == 0 {
			t.together(t.say(Minor, "%s turns on the spot", name), "turn on the spot")
			t.moving = len(t.lines) - 1
			return
		}
		l = t.say(Ordinary, "%s advances", name)
		t.together(l, "advance")
	}
	length := Tenths(e.Length)
	if e.Other != sim.NoModel {
		length = Roughly(e.Length) // a charge needs its run-up
	}
	t.spent(l.note("%s", length))
	l.Measure = Measure{Of: Way, Path: []geometry.Point{t.was.Base.Center}, Label: length}
	t.moving = len(t.lines) - 1
}

func (t *teller) moved(e *sim.Event) {
	way := geometry.Segment{From: t.was.Base.Center, To: e.At}
	verb := "moves on"
	switch {
	case e.Cause == sim.ByPush:
		verb = "is sent flying"
	case e.Cause == sim.ByPushBack || e.Cause == sim.ByOverride:
		verb = "is pushed"
	case e.Cause == sim.ByShift:
		verb = "is shoved aside"
	case t.moving != none && t.lines[t.moving].Model == e.Model:
		m := &t.lines[t.moving].Measure
		m.Path = append(m.Path, e.At)
		return
	}
	length := Tenths(way.Length())
	t.say(Ordinary, "%s %s", t.name(e.Model), verb).note("%s", length).
		Measure = Measure{Of: Way, Path: []geometry.Point{way.From, way.To}, Label: length}
}

// place words a place in the turn order, counted from 0.
func (t *teller) place(n int) string {
	if n >= t.s.Rules.Seats().Len()-1 {
		return "last"
	}
	return [...]string{"first", "second", "third"}[n]
}
