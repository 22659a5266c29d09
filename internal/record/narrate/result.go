package narrate

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/sim"
)

// result tells what decides the scenario.
func (t *teller) result(e *sim.Event) {
	switch e.Kind {
	case sim.Scored:
		t.scored(e)
	case sim.FlagTaken:
		t.flagTaken(e)
	case sim.Conceded:
		verb := "concedes"
		if e.Cause == sim.ByRetreat {
			verb = [...]string{"begins a Fighting Retreat", "makes a Full Retreat"}[e.N&1]
		}
		t.say(Ending, "%s %s", t.player(e.Seat), verb)
	case sim.LastRoundSet:
		t.say(Ordinary, "%s calls time", t.player(e.Seat)).note("round %d is the last", e.N)
	case sim.GameEnded:
		l := t.say(Ending, "%s", Outcome(t.s)).note("%s", endings[e.Cause]).note("%s", Points(t.s))
		if winner, alone := t.s.Winners.Only(); alone {
			l.Seat = winner
		}
	default:
	}
}

var endings = map[sim.Cause]string{
	sim.ByPoints: "on points", sim.ByLastRound: "the last round is over", sim.ByWipeOut: "no rival is left",
	sim.ByConcession: "by concession",
}

// Outcome says who won, or how far the game has come.
func Outcome(s *sim.State) string {
	switch {
	case s.Phase < sim.Playing:
		return "Setting up"
	case s.Phase == sim.Playing:
		return fmt.Sprintf("Round %d, %s’s turn", s.Round, Player(s, s.Turn))
	case s.Winners.Len() == 0:
		return "Nobody wins"
	case s.Winners.Len() == 1:
		return Players(s, s.Winners) + " wins"
	case s.Rules.Sides(s.Winners).Len() == 1:
		return Players(s, s.Winners) + " win"
	}
	return Players(s, s.Winners) + " share the win"
}

// Strength says what a seat has left: "Caster 11/16 · 9 models".
func Strength(s *sim.State, seat sim.Seat) string {
	var caster *sim.Model
	models := 0
	for i := range s.Models {
		if m := &s.Models[i]; m.Seat == seat && m.InPlay() {
			models++
			if caster == nil && m.Profile.Type == sim.Caster {
				caster = m
			}
		}
	}
	switch {
	case s.Players[seat].Conceded:
		return "Conceded"
	case models == 0:
		return "No models"
	case caster == nil:
		return "No caster · " + Count(models, "model")
	}
	return fmt.Sprintf("Caster %d/%d · %s", caster.BoxesLeft(), caster.Profile.Boxes, Count(models, "model"))
}

// Points writes the score of each side in seat order: "3–1–0–2".
func Points(s *sim.State) string {
	var points []string
	for seat := range s.Rules.Sides(s.Rules.Seats()).All() {
		points = append(points, strconv.Itoa(s.Players[seat].Points))
	}
	return strings.Join(points, "–")
}

func (t *teller) scored(e *sim.Event) {
	var l *Line
	switch who := t.player(e.Seat); e.Cause {
	case sim.ByFlag:
		return // told as the flag is taken
	case sim.ByZone:
		zone := t.s.ZoneOf(e)
		l = t.say(Score, "%s scores %s", who, Zone(t.s, zone)).note("alone in it as %s’s turn ends", t.player(t.s.Turn))
		if zone != nil {
			l.Measure.Area = &zone.Shape
		}
	case sim.ByCaster:
		l = t.say(Score, "%s scores for %s", who, t.name(e.Model)).note("a caster destroyed")
	default:
		l = t.say(Score, "%s’s score changes by %+d", who, e.N)
	}
	l.note("now %s", Count(t.s.Players[e.Seat].Points, "point"))
}

func (t *teller) flagTaken(e *sim.Event) {
	taken := t.s.FlagOf(e)
	verb := "takes"
	if taken.Stays {
		verb = "scores"
	}
	l := t.say(Score, "%s %s %s", t.player(e.Seat), verb, Flag(t.s, taken))
	flag := taken.Base
	if rival := t.s.Model(e.Other); rival != nil {
		l.note("nearest enemy %s away", Inches(e.Length)).Measure = between(flag, rival.Base)
	}
	flag.Radius += t.s.Rules.FlagContestRange
	l.note("now %s", Count(t.s.Players[e.Seat].Points+taken.Points, "point")).Measure.Area = disc(flag)
}

// penalty tells the damage of the killbox or of an empty zone.
func (t *teller) penalty(e *sim.Event) *Line {
	m, r := t.s.Model(e.Model), t.s.Rules
	var l *Line
	if e.Cause == sim.ByKillbox {
		l = t.say(Penalty, "The killbox strikes %s for %d", t.name(e.Model), e.N)
		l.Measure = fromEdge(r, m.Base)
		l.note("completely within %s of the edge, and the killbox is %s deep", l.Measure.Label, Inches(r.Killbox(t.s.Round)))
	} else {
		l = t.say(Penalty, "%s takes %d for absence", t.name(e.Model), e.N).note("%s has no model in %s", t.player(m.Seat), AnyZone(t.s))
		if measure, ok := nearestToZone(t.s, m); ok {
			l.Measure = measure
			l.note("the nearest is %s off", measure.Label)
		}
	}
	l.Seat = m.Seat
	return l.note("cannot heal")
}

// fromEdge measures from the nearest table edge to the far side of a base.
func fromEdge(r *sim.Settings, base geometry.Circle) Measure {
	p := base.Center
	edge := geometry.Point{Y: p.Y}
	for _, q := range [...]geometry.Point{{X: p.X}, {X: r.TableSize, Y: p.Y}, {X: p.X, Y: r.TableSize}} {
		if p.Distance(q) < p.Distance(edge) {
			edge = q
		}
	}
	depth := p.Distance(edge) + base.Radius
	return Measure{Path: []geometry.Point{edge, edge.Toward(p, depth)}, Label: Inches(depth)}
}
