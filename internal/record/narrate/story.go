// Package narrate puts events into words: the lines of the log, and what players
// and models are called.
package narrate

import (
	"fmt"
	"slices"
	"sync"

	"github.com/kommandant/kommandant/geometry"
	"github.com/kommandant/kommandant/internal/support/escape"
	"github.com/kommandant/kommandant/sim"
)

// Line is one entry of the log. Its text is safe to print.
type Line struct {
	Kind             Kind
	Seat             sim.Seat // whose doing it is, or NoSeat
	Model            sim.ModelID
	Headline, Detail string
	// Override is set if a player set the rules aside. The headline says so too.
	Override bool
	Measure  Measure

	troop troop
}

// Kind is how much a line matters.
type Kind uint8

// The kinds of line.
const (
	Ordinary Kind = iota
	Minor         // bookkeeping, which a short log leaves out
	Turn          // a heading: a turn, or a seat's part of set-up, begins
	Score
	Kill
	Penalty
	Ending

	// What is said beside the game, which no event tells.

	Deal
	Betrayal
	Comment
)

// Measure is what a ruling rests on, to be shown on the table.
type Measure struct {
	Of    Subject
	Path  []geometry.Point // a way taken, or the two ends of a distance
	Area  *geometry.Shape  // a template, a zone or a ring
	Label string
}

// Subject is what a measure is of.
type Subject uint8

// The subjects.
const (
	Ruling Subject = iota
	Way            // that a model took
	Attack         // its line or its template
)

// Empty reports whether there is nothing to show.
func (m Measure) Empty() bool { return m.Path == nil && m.Area == nil }

// Tell returns the lines for an action and its events. It leaves before alone.
func Tell(before *sim.State, a sim.Action, events []sim.Event) []Line {
	modifiers := sync.OnceValue(func() []sim.Modifier {
		forecast, _ := before.Forecast(a) // an action that is no attack has none
		return forecast.Modifiers
	})
	return (&teller{by: a.Seat, action: a, modifiers: modifiers}).tell(before, events)
}

// TellStratagem is [Tell] for a mark that a campaign's rules allow, and so is no override.
func TellStratagem(before *sim.State, a sim.Action, events []sim.Event) []Line {
	return (&teller{by: a.Seat, stratagem: true}).tell(before, events)
}

func (t *teller) tell(before *sim.State, events []sim.Event) []Line {
	t.s = before.Clone()
	t.moving = none
	t.rolled = none
	for i := range events {
		e := &events[i]
		if was := t.s.Model(e.Model); was != nil {
			t.was = *was
		}
		t.terrain = t.s.Terrain
		if e.Kind == sim.Unmarked {
			t.marks = append(t.marks[:0], t.s.Marks...)
		}
		if t.s.Apply(*e) != nil {
			break
		}
		t.event = e
		for _, tell := range [...]func(*sim.Event){t.setUp, t.movement, t.fight, t.roll, t.upkeep, t.cardRule, t.result} {
			tell(e)
		}
	}
	return t.lines
}

const none = -1

// teller words each event just after it has happened.
type teller struct {
	s     *sim.State
	by    sim.Seat // who took the action
	event *sim.Event
	lines []Line

	stratagem bool
	action    sim.Action
	modifiers func() []sim.Modifier // of the action's attack on its target

	// As they were before the event.
	was     sim.Model
	marks   []sim.Mark
	terrain []sim.Terrain

	moving, rolled int // the lines of the move and the damage roll in hand
	damage         int // as rolled, which may be more than the boxes left
	attack         attack
	interrupted    attack // the one before, which goes on if a reaction came between
	paid           int    // points spent on what is told next
	payer          sim.ModelID
	currency       string
	rule           string // the card rule or the spell in hand
}

// say adds a line about the event in hand. The pointer is good until the next.
func (t *teller) say(kind Kind, format string, args ...any) *Line {
	line := t.aside(kind, format, args...)
	if t.event.Cause == sim.ByOverride {
		t.overridden(line)
	}
	return line
}

// aside is say for what is no override in itself, even if one was the means.
func (t *teller) aside(kind Kind, format string, args ...any) *Line {
	t.lines = append(t.lines, Line{Kind: kind, Seat: t.event.Seat, Model: t.event.Model, Headline: escape.Line(fmt.Sprintf(format, args...))})
	return &t.lines[len(t.lines)-1]
}

func (t *teller) overridden(l *Line) {
	l.Seat = t.by
	if !t.keepsBooks() {
		l.Override = true
		l.Headline = "Override: " + l.Headline
	}
	if l.Kind == Minor {
		l.Kind = Ordinary
	}
	l.note("By %s", t.player(t.by))
}

// keepsBooks reports whether the event in hand is ordinary play at a table where the referee
// only keeps score. There the players mark all damage, points and effects themselves.
func (t *teller) keepsBooks() bool {
	switch t.event.Kind {
	case sim.Damaged, sim.Healed, sim.Left, sim.PoolChanged, sim.ConditionGained, sim.ConditionLost, sim.Marked, sim.Unmarked:
		return t.s.Rules.Referee == sim.ScenarioReferee
	default:
		return false
	}
}

// note adds a part to the line's detail.
func (l *Line) note(format string, args ...any) *Line {
	part := escape.Line(fmt.Sprintf(format, args...))
	switch {
	case part == "":
	case l.Detail == "":
		l.Detail = Capital(part)
	default:
		l.Detail += " · " + part
	}
	return l
}

func (t *teller) player(seat sim.Seat) string { return Player(t.s, seat) }

// name calls a model so that it cannot be taken for another army's.
func (t *teller) name(id sim.ModelID) string {
	m := t.s.Model(id)
	if m == nil {
		return "nobody"
	}
	if _, elsewhere := namesakes(t.s, m); elsewhere {
		return t.player(m.Seat) + "’s " + Model(t.s, m)
	}
	return Model(t.s, m)
}

// troop is what the lines of models that did the same thing, or took the same mark, have in common.
type troop struct {
	group    sim.ModelID // their unit, if they must share one
	headline string
	detail   string
	models   []sim.ModelID
}

// together lets a trooper's line be joined with those of its unit.
func (t *teller) together(l *Line, verb string) {
	if m := t.s.Model(l.Model); m != nil && m.Recruit.Unit != "" && !l.Override {
		l.troop = troop{group: m.Group, headline: Unit(m) + " " + verb, models: []sim.ModelID{m.ID}}
	}
}

// Joined returns one line for l and the next, if troopers of a unit did the same
// thing in both: "Riflemen advance", "5 models". So it does for one mark on several models.
func (l Line) Joined(next Line) (Line, bool) {
	a, b := l.troop, next.troop
	if a.headline == "" || a.group != b.group || a.headline != b.headline || a.detail != b.detail || slices.Contains(a.models, next.Model) {
		return l, false
	}
	l.troop.models = slices.Concat(a.models, b.models)
	l.Headline, l.Detail = a.headline, Count(len(l.troop.models), "model")
	l.note("%s", a.detail)
	return l, true
}
